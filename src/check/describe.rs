//! Puts what a check found into words.

use super::diagnose::Slip;
use super::{Counterexample, Stage};
use crate::algorithms::Merit;
use crate::follow::Aspect;
use crate::judge::{Failure, Verdict};
use crate::map::HeaderOrder;
use crate::program::{End, Limits, OUTPUT_LIMIT, describe_status};
use crate::text::{Words, inert, shortened};

impl Stage {
    pub(crate) fn describe(self, words: Words) -> String {
        match self {
            Self::Building => words.stage_building(),
            Self::Searching { .. } => words.stage_searching(),
            Self::Shrinking => words.stage_shrinking(),
            Self::Explaining => words.stage_explaining(),
            Self::Grading { .. } => words.stage_grading(),
            Self::Following => words.stage_following(),
            Self::Fixing => words.stage_fixing(),
        }
    }
}

impl Failure {
    pub(crate) fn headline(&self, limits: Limits, words: Words) -> String {
        let maps = self.trial.0.len();
        let place = &if maps > 1 { words.on_case(self.case + 1, maps) } else { words.on_map(self.map().size()) };
        match (self.verdict, self.run.end) {
            (Verdict::Crash, End::Exited(status)) => words.failed_crash(place, &describe_status(status, words)),
            (Verdict::WrongAnswer | Verdict::Crash, _) => words.failed_wrong(place),
            (_, End::Asleep) => words.failed_asleep(place, limits.sleep().as_secs_f64()),
            (Verdict::TimeLimit, _) => words.failed_time(place, limits.time.as_secs_f64()),
            (Verdict::MemoryLimit, _) => words.failed_memory(place, limits.memory >> 20),
            (Verdict::OutputLimit, _) => words.failed_output(place, OUTPUT_LIMIT >> 20),
        }
    }
}

impl Counterexample {
    /// What its answers show, in paragraphs. The findings of its steps come on top of these.
    pub(crate) fn paragraphs(&self, words: Words) -> Vec<String> {
        let Self { diagnosis, explanation, .. } = self;
        if self.is_unsteady {
            return vec![words.unsteady()];
        }
        let has_finding =
            |aspect| explanation.finding.iter().chain(&explanation.others).any(|it| it.finding.aspect == aspect);
        // A finding says the same, and names the line.
        let is_news = |slip: &&Slip| match slip {
            Slip::ExtraOutput => explanation.others.is_empty() || !has_finding(Aspect::ExtraOutput),
            Slip::FailureWord(_) => explanation.others.is_empty() || !has_finding(Aspect::Wording),
            _ => true,
        };
        let mut paragraphs: Vec<String> =
            diagnosis.slips.iter().filter(is_news).map(|slip| slip.describe(words)).collect();
        // Two mistakes can give the same answers, and the advice on one is of no use for the other.
        let mut fitting =
            diagnosis.resembles.iter().map(|it| it.algorithm).filter(|it| explanation.is_built_like(it) != Some(false));
        if let Some(algorithm) = fitting.next() {
            let lead = match algorithm.merit {
                Merit::Wasteful => words.wastes_like(algorithm.name),
                _ => words.answers_like(algorithm.name, diagnosis.evidence),
            };
            paragraphs.push(lead);
            if !explanation.names_a_line() {
                paragraphs.extend([
                    words.if_written_so(),
                    (algorithm.about)(words).explanation,
                    algorithm.advice(words),
                ]);
                let others: Vec<&str> = fitting.map(|algorithm| algorithm.name).collect();
                paragraphs.extend((!others.is_empty()).then(|| words.also_like(&others.join(", "))));
            }
        }
        paragraphs.extend(self.growth.as_ref().map(|growth| growth.describe(words)));
        paragraphs.extend((self.failure.run.end == End::Asleep).then(|| words.asleep_causes()));
        paragraphs.extend((self.ignores_input && !explanation.names_a_line()).then(|| words.ignores_input()));
        if paragraphs.is_empty() && !explanation.names_a_line() {
            paragraphs.push(words.no_known_mistake());
        }
        paragraphs.extend(self.in_common.as_ref().map(|in_common| in_common.describe(words)));
        paragraphs
    }
}

impl Counterexample {
    /// The known mistake that it fits best.
    fn known_mistake(&self, words: Words) -> Option<String> {
        let mut algorithms = self.diagnosis.resembles.iter().map(|setup| setup.algorithm);
        let algorithm = algorithms.find(|it| self.explanation.is_built_like(it) != Some(false))?;
        Some(words.mistake_like(algorithm.name, &(algorithm.about)(words).summary))
    }

    /// The most telling sentence about it.
    pub(crate) fn gist(&self, limits: Limits, words: Words) -> String {
        let finding = self.explanation.finding.as_ref().map(|fault| fault.finding.text.clone());
        let unsteady = || self.is_unsteady.then(|| words.unsteady());
        let slip = || self.diagnosis.slips.first().map(|slip| slip.describe(words));
        let known = || self.known_mistake(words);
        finding
            .or_else(unsteady)
            .or_else(slip)
            .or_else(known)
            .unwrap_or_else(|| format!("{}.", self.failure.headline(limits, words).trim_end_matches([':', '.'])))
    }

    /// Its mistakes, in words that are the same for everyone who makes them.
    pub(crate) fn mistakes(&self, words: Words) -> Vec<String> {
        let slips = self.diagnosis.slips.iter().map(|slip| match slip {
            Slip::FailureWord(_) => words.mistake_word(),
            _ => slip.describe(words),
        });
        let mistakes: Vec<String> = self.known_mistake(words).into_iter().chain(slips).collect();
        let finding = self.explanation.finding.as_ref().map(|fault| without_particulars(&fault.finding.text));
        let other = match self.failure.verdict {
            Verdict::WrongAnswer => finding.unwrap_or_else(|| words.mistake_other()),
            Verdict::Crash => words.mistake_crash(),
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => words.mistake_limit(),
        };
        if mistakes.is_empty() { vec![other] } else { mistakes }
    }
}

/// A finding's first sentence with `…` for its numbers, cells and code, which is the same for all who make that mistake.
fn without_particulars(finding: &str) -> String {
    let without_code = finding.split('`').step_by(2).collect::<Vec<_>>().join("…");
    let mut general =
        without_code.split_inclusive(". ").next().unwrap_or("").trim().replace(|it: char| it.is_ascii_digit(), "…");
    while general.contains("……") {
        general = general.replace("……", "…");
    }
    general.replace("(…,…)", "…")
}

impl Slip {
    fn describe(&self, words: Words) -> String {
        match self {
            Slip::FailureWord(word) if word.is_empty() => words.slip_silent(),
            Slip::FailureWord(word) => words.slip_word(&shortened(&inert(word), 40)),
            Slip::OffBy(1..) => words.slip_too_high(),
            Slip::OffBy(_) => words.slip_too_low(),
            Slip::SwappedHeader if words.problem().header == HeaderOrder::RowsFirst => words.slip_rows_first(),
            Slip::SwappedHeader => words.slip_columns_first(),
            Slip::ExtraOutput => words.slip_extra(),
            Slip::Format => words.slip_format(),
            Slip::BadPath => words.slip_path(),
            Slip::LeftoverState => words.slip_state(),
        }
    }
}
