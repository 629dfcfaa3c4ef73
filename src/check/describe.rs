//! Puts what a check found into words.

use std::path::Path;
use std::process::ExitStatus;

use super::build::EXTENSIONS;
use super::diagnose::{Diagnosis, Slip};
use super::process::{End, Limits, OUTPUT_LIMIT};
use super::{Failure, Trouble, Verdict};
use crate::algorithms::Merit;
use crate::map::HeaderOrder;
use crate::text::{Words, excerpt, inert, inert_path, shortened};

impl Trouble {
    pub(crate) fn describe(&self, words: Words) -> String {
        match self {
            Trouble::Unreadable { path, cause } => words.cannot_read(&inert_path(path), &cause.to_string()),
            Trouble::UnknownLanguage(path) => words.unknown_language(&inert_path(path), EXTENSIONS),
            Trouble::NoCompiler(names) => words.no_compiler(&inert(names)),
            Trouble::DoesNotCompile(messages) => words.does_not_compile(&excerpt(messages.trim_end(), 40, 200)),
            Trouble::CannotStart { command, cause }
                if Path::new(command).is_file()
                    && Path::new(command).extension().is_some_and(|it| EXTENSIONS.contains(&*it.to_string_lossy())) =>
            {
                let name = inert_path(Path::new(command));
                format!(
                    "{}\n{}: {}",
                    words.cannot_start(&name, &cause.to_string()),
                    words.help_label(),
                    words.source_as_command(&name)
                )
            }
            Trouble::CannotStart { command, cause } => {
                words.cannot_start(&inert(&command.to_string_lossy()), &cause.to_string())
            }
            Trouble::Scratch(cause) => words.no_scratch(&inert(&cause.to_string())),
            Trouble::Interrupted => words.interrupted(),
        }
    }
}

impl Failure {
    pub(crate) fn headline(&self, limits: Limits, words: Words) -> String {
        let maps = self.trial.0.len();
        let place = &if maps > 1 { words.on_case(self.case + 1, maps) } else { words.on_map(self.map().size()) };
        let how = |status: ExitStatus| status.code().map_or_else(|| status.to_string(), |code| words.exit_status(code));
        match (self.verdict, self.run.end) {
            (Verdict::Crash, End::Exited(status)) => words.failed_crash(place, &how(status)),
            (Verdict::WrongAnswer | Verdict::Crash, _) => words.failed_wrong(place),
            (Verdict::TimeLimit, _) => words.failed_time(place, limits.time.as_secs_f64()),
            (Verdict::MemoryLimit, _) => words.failed_memory(place, limits.memory >> 20),
            (Verdict::OutputLimit, _) => words.failed_output(place, OUTPUT_LIMIT >> 20),
        }
    }
}

impl Diagnosis {
    pub(crate) fn paragraphs(&self, words: Words) -> Vec<String> {
        let mut paragraphs: Vec<String> = self.slips.iter().map(|slip| slip.describe(words)).collect();
        if let Some((best, others)) = self.resembles.split_first() {
            let algorithm = best.algorithm;
            let lead = if algorithm.merit == Merit::Wasteful {
                words.wastes_like(algorithm.name)
            } else {
                words.answers_like(algorithm.name, self.evidence)
            };
            paragraphs.extend([lead, (algorithm.about)(words).explanation, algorithm.advice(words)]);
            let others: Vec<&str> = others.iter().map(|setup| setup.algorithm.name).collect();
            paragraphs.extend((!others.is_empty()).then(|| words.also_like(&others.join(", "))));
        }
        if paragraphs.is_empty() { vec![words.no_known_mistake()] } else { paragraphs }
    }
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
