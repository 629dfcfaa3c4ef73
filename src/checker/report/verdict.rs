//! Which judge was taken, and what a pass has cost, in words.

use super::quote::line_name;
use crate::checker::judge::Grounds;
use crate::checker::pipeline::Report;
use crate::checker::run::Liberty;
use crate::map::Problem;
use crate::text::{Words, inert};

impl Grounds {
    /// `words` have to be about the judge.
    pub(crate) fn describe(self, words: Words) -> String {
        let judge = words.problem().name;
        match self {
            Self::Named => words.judge_named(judge),
            Self::Sample => words.judge_by_sample(judge),
            Self::Source => words.judge_by_source(judge),
            Self::Map => words.judge_by_map(judge),
            Self::Class { votes, asked } => words.judge_of_class(judge, votes, asked),
            Self::Default => words.judge_by_default(judge),
        }
    }
}

/// For a program that is not written for the judge of `words`, but for its `own` or for none.
pub(crate) fn describe_misfit(own: Option<&Problem>, words: Words) -> String {
    own.map_or_else(|| words.misfit(words.problem().name), |own| words.misfit_for(words.problem().name, own.name))
}

impl Report {
    /// Whether it has passed with a run that took longer than the judge allows.
    pub(crate) fn is_close(&self) -> bool {
        self.cost.is_some_and(|cost| cost.cpu > self.options.allowed(cost.cells).time)
    }

    /// The time and the memory of a pass, beside the limits.
    pub(crate) fn costs(&self, words: Words) -> Vec<String> {
        let Some(cost) = self.cost else { return Vec::new() };
        let allowed = self.options.allowed(cost.cells);
        let time = words.cost_time(&format!("{:.2}", cost.cpu.as_secs_f64()), allowed.time.as_secs_f64());
        let memory = match cost.memory {
            Some(bytes) => words.cost_memory(bytes.div_ceil(1 << 20), allowed.memory >> 20),
            None => words.cost_memory_unknown(allowed.memory >> 20),
        };
        let assumed = self.options.are_limits_assumed().then(|| words.limits_assumed());
        [format!("{time} {memory}")]
            .into_iter()
            .chain(assumed)
            .chain(self.is_close().then(|| words.close_to_limit()))
            .collect()
    }

    /// What works here, and would not at the judge.
    pub(crate) fn reminders(&self, words: Words) -> Vec<String> {
        let remind = |liberty: &Liberty| match liberty {
            Liberty::Borrowed { class, file } => Some(words.borrowed_class(&inert(class), &inert(file))),
            Liberty::UnusedImport(import) => Some(words.unused_import(&inert(import))),
            Liberty::MainClass(own) => self
                .options
                .problem
                .rules
                .java_class
                .filter(|it| it != own)
                .map(|wanted| words.java_class(&inert(own), wanted)),
        };
        let input_file =
            self.source.iter().filter_map(|it| Some(words.opens_input_file(line_name(it.input_file?, it, words))));
        self.liberties.iter().filter_map(remind).chain(input_file).collect()
    }
}
