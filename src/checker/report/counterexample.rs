//! Puts what a check found into words.

use super::status::describe_status;
use super::verdict::describe_misfit;
use crate::checker::explain::{Kind, Misprint};
use crate::checker::judge::{Failure, Options, Rereading, Slip, Verdict};
use crate::checker::pipeline::{Counterexample, Report};
use crate::checker::run::{End, OUTPUT_LIMIT};
use crate::map::{HeaderOrder, Tile};
use crate::runs::algorithms::{Algorithm, Merit, Setup, Storage};
use crate::text::{Words, inert, shortened};

impl Failure {
    pub(crate) fn headline(&self, options: &Options, words: Words) -> String {
        let (limits, allowed) = (options.limits(self.trial.cells()), options.allowed(self.trial.cells()).time);
        let (maps, size) = (self.trial.0.len(), self.map().size());
        // A run that breaks down may lose what it has printed, so its output does not tell how far it has come.
        let place = &match maps {
            // `2x3` has the rows first, and would stand right above `3 2`.
            1 if words.problem().header == HeaderOrder::ColumnsFirst && size.rows != size.columns => {
                words.on_spelled_map(size.rows, size.columns)
            }
            1 => words.on_map(size),
            _ if self.verdict == Verdict::WrongAnswer => words.on_case(self.case + 1, maps),
            _ => words.on_cases(maps),
        };
        match (self.verdict, self.run.end) {
            (Verdict::Crash, End::Exited(status)) => words.failed_crash(place, &describe_status(status, words)),
            (Verdict::WrongAnswer | Verdict::Crash, _) => words.failed_wrong(place),
            (_, End::Asleep) => words.failed_asleep(place, limits.sleep().as_secs_f64()),
            (Verdict::TimeLimit, _) if limits.time > allowed => {
                words.failed_time_clearly(place, allowed.as_secs_f64(), limits.time.as_secs_f64())
            }
            (Verdict::TimeLimit, _) => words.failed_time(place, limits.time.as_secs_f64()),
            (Verdict::MemoryLimit, _) => words.failed_memory(place, limits.memory >> 20),
            (Verdict::OutputLimit, _) => words.failed_output(place, OUTPUT_LIMIT >> 20),
        }
    }
}

impl Counterexample {
    /// What its answers show, in paragraphs. The findings of its steps come on top of these.
    pub(crate) fn paragraphs(&self, words: Words) -> Vec<String> {
        let diagnosis = &self.diagnosis;
        if let Some(own) = self.misfit {
            return vec![describe_misfit(own, words)];
        }
        if self.is_unsteady {
            return vec![words.unsteady()];
        }
        // A finding says the same, and names the line.
        let is_told = |is_it: fn(&Kind) -> bool| self.findings.has(is_it);
        let is_news = |slip: &&Slip| match slip {
            Slip::ExtraOutput => !is_told(|kind| matches!(kind, Kind::ExtraOutput(..))),
            Slip::FailureWord(_) => !is_told(|kind| matches!(kind, Kind::Misprint(_))),
            Slip::BadPath(None) => !is_told(|kind| matches!(kind, Kind::Misprint(Misprint::BadPath(_)))),
            Slip::LeftoverState => !is_told(|kind| {
                matches!(
                    kind,
                    Kind::LeftoverState { .. }
                        | Kind::NeverReset { .. }
                        | Kind::EarlyEnd(_)
                        | Kind::Misprint(Misprint::Repeats)
                )
            }),
            Slip::Format => !is_told(|kind| matches!(kind, Kind::Misprint(_))),
            // It stands before the lines.
            Slip::SwappedHeader => !self.names_a_line(),
            _ => true,
        };
        let mut paragraphs: Vec<String> =
            diagnosis.slips.iter().filter(is_news).map(|slip| slip.describe(words)).collect();
        // A line says more than a likeness does.
        let mut fitting = self.fitting().map(|setup| setup.algorithm).filter(|_| !self.names_a_line());
        let named = |it: &Algorithm| format!("`{}` ({})", it.name, (it.about)(words).summary);
        if let Some(algorithm) = fitting.next() {
            let lead = match algorithm.merit {
                Merit::Wasteful => words.wastes_like(&named(algorithm)),
                _ => words.answers_like(&named(algorithm), diagnosis.evidence),
            };
            paragraphs.extend([
                lead,
                words.if_written_so(),
                (algorithm.about)(words).explanation,
                algorithm.advice(words),
            ]);
            let others: Vec<String> = fitting.map(named).collect();
            paragraphs.extend((!others.is_empty()).then(|| words.also_like(&others.join(", "))));
        }
        paragraphs.extend(self.growth.as_ref().map(|growth| growth.describe(words)));
        paragraphs.extend((self.failure.run.end == End::Asleep).then(|| words.asleep_causes()));
        paragraphs.extend((self.ignores_input && !self.names_a_line()).then(|| words.ignores_input()));
        if paragraphs.is_empty() && !self.names_a_line() && self.findings.unfinished.is_none() {
            paragraphs.push(words.no_cause());
        }
        paragraphs.extend(
            self.in_common.iter().filter(|_| self.fault().is_none()).map(|in_common| in_common.describe(words)),
        );
        paragraphs
    }

    /// The known mistakes whose answers it gives, and which it may be built like. Two mistakes can give the same
    /// answers, and the advice on one is of no use for the other.
    pub(crate) fn fitting(&self) -> impl Iterator<Item = Setup> {
        let plain = |storage| match storage {
            Storage::TableAndStack => Storage::Table,
            Storage::StackAlone(side) => Storage::QueueAlone(side),
            _ => storage,
        };
        let setups = self.diagnosis.resembles.iter().copied();
        setups.filter(move |Setup { algorithm, .. }| {
            self.findings.storage.is_none_or(|own| own == plain(algorithm.storage))
        })
    }

    fn known_mistake(&self, words: Words) -> Option<String> {
        let algorithm = self.fitting().next()?.algorithm;
        Some(words.mistake_like(algorithm.name, &(algorithm.about)(words).summary))
    }

    /// The most telling sentence about it.
    pub(crate) fn gist(&self, report: &Report, words: Words) -> String {
        let misfit = self.misfit.map(|own| describe_misfit(own, words));
        let misfit =
            misfit.or(self.findings.unfinished.as_ref().filter(|it| it.is_absent).map(|it| it.describe(words)));
        let finding =
            misfit.or(self.fault().zip(report.source.as_ref()).map(|(fault, source)| fault.describe(source, words)));
        let unsteady = || self.is_unsteady.then(|| words.unsteady());
        let slip = || self.diagnosis.slips.first().map(|slip| slip.describe(words));
        let known = || self.known_mistake(words);
        finding.or_else(unsteady).or_else(slip).or_else(known).unwrap_or_else(|| {
            format!("{}.", self.failure.headline(&report.options, words).trim_end_matches([':', '.']))
        })
    }

    /// Its mistakes, in words that are the same for everyone who makes them.
    pub(crate) fn mistakes(&self, words: Words) -> Vec<String> {
        let slips = self.diagnosis.slips.iter().map(|slip| match slip {
            Slip::FailureWord(_) => words.mistake_word(),
            _ => slip.describe(words),
        });
        let mistakes: Vec<String> = self.known_mistake(words).into_iter().chain(slips).collect();
        let finding = self.fault().map(|fault| fault.kind.summary().1(words));
        let other = match self.failure.verdict {
            _ if self.misfit.is_some() => words.mistake_misfit(),
            Verdict::WrongAnswer => finding.unwrap_or_else(|| words.mistake_other()),
            Verdict::Crash => words.mistake_crash(),
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
                finding.unwrap_or_else(|| words.mistake_limit())
            }
        };
        if mistakes.is_empty() { vec![other] } else { mistakes }
    }
}

impl Slip {
    pub(crate) fn describe(&self, words: Words) -> String {
        match self {
            Slip::FailureWord(word) if word.is_empty() => words.slip_silent(),
            Slip::FailureWord(word) => words.slip_word(&shortened(&inert(word), 40)),
            Slip::OffBy(offset) if words.problem().first_count() > 0 => words.slip_counting_cells(*offset),
            Slip::OffBy(offset) if !words.problem().has(Tile::Start) => words.slip_last_level(*offset),
            Slip::OffBy(1..) => words.slip_too_high(),
            Slip::OffBy(_) => words.slip_too_low(),
            Slip::SwappedHeader if words.problem().header == HeaderOrder::RowsFirst => words.slip_rows_first(),
            Slip::SwappedHeader => words.slip_columns_first(),
            Slip::ExtraOutput => words.slip_extra(),
            Slip::Format => words.slip_format(),
            Slip::BadPath(None) => words.slip_path(),
            Slip::BadPath(Some(Rereading { is_backwards, letters })) => {
                let pairs: Vec<String> = letters.iter().map(|&(own, meant)| words.letter_for(meant, own)).collect();
                match is_backwards {
                    true if pairs.is_empty() => words.slip_path_backwards(),
                    true => words.slip_path_both(&pairs.join(", ")),
                    false => words.slip_path_letters(&pairs.join(", ")),
                }
            }
            Slip::LeftoverState => words.slip_state(),
        }
    }
}
