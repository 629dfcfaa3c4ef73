//! Why a program has no verdict, in words.

use std::path::Path;

use super::quote::{line_name, quote_line};
use crate::checker::judge::{ArchiveError, MOST_BYTES, MOST_FILES};
use crate::checker::lang::{DocumentError, SourceError, language_of, usual_extensions};
use crate::checker::run::{COMPILING, Denial, Error, LineEvidence, MOST_FILE_BYTES, MOST_TASKS, Violation};
use crate::map::PROBLEMS;
use crate::text::{Words, excerpt, inert, inert_path, shortened};

impl Denial {
    /// `who` is a line of the source, or the program.
    fn describe(&self, who: &str, words: Words) -> String {
        let quoted = |text: &str| shortened(&inert(text), 200);
        match self {
            Self::Write(path) => words.denied_write(who, &quoted(path)),
            Self::Read(path) => words.denied_read(who, &quoted(path)),
            Self::Metadata => words.denied_metadata(who),
            Self::Variable(name) => words.denied_variable(who, &quoted(name)),
            Self::Socket => words.denied_socket(who),
            Self::Signal => words.denied_signal(who),
            Self::LargeFile => words.denied_large_file(who, MOST_FILE_BYTES >> 20),
            Self::ManyTasks => words.denied_many_tasks(who, MOST_TASKS),
            Self::Reported(message) => words.denied_other(who, &quoted(message)),
        }
    }
}

impl Violation {
    fn describe(&self, words: Words) -> String {
        let who = if let Some(LineEvidence::Call(line)) = self.evidence {
            words.the_line(line_name(line, &self.source, words))
        } else {
            words.the_program()
        };
        let mut text = format!("{} {}", self.denial.describe(&who, words), words.denied_no_verdict());
        if let Some(LineEvidence::Path(line)) = self.evidence {
            text += &format!(" {}", words.denied_path_on(line_name(line, &self.source, words)));
        }
        text.extend(self.evidence.map(|it| format!("\n{}", quote_line(it.line(), &self.source, words))));
        text
    }
}

impl Error {
    /// With what its author can do about it.
    pub(crate) fn describe(&self, words: Words) -> String {
        let help = match self {
            Self::BuildDenied(_) => words.build_denied_help(),
            Self::BrokenToolchain { is_confined: true, .. } | Self::CannotConfine(_) => words.toolchain_help(),
            Self::Violation(_) => words.denied_help(),
            Self::NoJudge => words.no_judge_help(&PROBLEMS.iter().map(|it| it.name).collect::<Vec<_>>().join(", ")),
            Self::CannotStart { command, .. }
                if Path::new(command).is_file() && language_of(Path::new(command)).is_some() =>
            {
                words.source_as_command(&inert_path(Path::new(command)))
            }
            _ => return self.cause(words),
        };
        format!("{}\n{}: {help}", self.cause(words), words.help_label())
    }

    pub(crate) fn cause(&self, words: Words) -> String {
        let quoted = |messages: &str| excerpt(messages.trim_end(), 40, 200);
        let brief = |reason: &str| shortened(&inert(reason), 200);
        match self {
            Self::Source(SourceError::Unreadable { path, cause }) => {
                words.cannot_read(&inert_path(path), &cause.to_string())
            }
            Self::Source(SourceError::UnknownLanguage(path)) => {
                words.unknown_language(&inert_path(path), &usual_extensions())
            }
            Self::Source(SourceError::Document(path, DocumentError::NoNotebook(cause))) => {
                words.no_notebook(&inert_path(path), &brief(cause))
            }
            Self::Source(SourceError::Document(path, DocumentError::Blocks(0))) => words.no_code(&inert_path(path)),
            Self::Source(SourceError::Document(path, DocumentError::Blocks(count))) => {
                words.several_blocks(&inert_path(path), *count)
            }
            Self::NoJudge => words.no_judge(),
            Self::ForeignMap { judge, of_map } => words.foreign_map(judge, of_map),
            Self::NoCompiler(names) => words.no_compiler(&inert(names)),
            Self::DoesNotCompile(messages) => words.does_not_compile(&quoted(messages)),
            Self::BuildTooLarge => words.build_too_large(COMPILING.memory >> 20, COMPILING.time.as_secs()),
            Self::BuildDenied(messages) => words.build_denied(&quoted(messages)),
            Self::BrokenToolchain { messages, .. } => words.broken_toolchain(&quoted(messages)),
            Self::Violation(violation) => violation.describe(words),
            Self::NoConfinement(None) => words.no_confinement(),
            Self::NoConfinement(Some(reason)) => format!("{} ({})", words.no_confinement(), brief(reason)),
            Self::CannotConfine(reason) => words.cannot_confine(&brief(reason)),
            Self::Source(SourceError::Linked) => words.linked_submission(),
            Self::CannotStart { command, cause } => {
                words.cannot_start(&inert(&command.to_string_lossy()), &cause.to_string())
            }
            Self::Scratch(cause) => words.no_scratch(&inert(&cause.to_string())),
            Self::NoThreads(cause) => words.no_threads(&cause.to_string()),
            Self::Interrupted => words.interrupted(),
        }
    }
}

impl ArchiveError {
    pub(crate) fn describe(&self, words: Words) -> String {
        match self {
            Self::TooLarge => words.archive_too_large(MOST_BYTES >> 20, MOST_FILES),
            Self::Escapes(name) => words.archive_escapes(&shortened(&inert(name), 100)),
            Self::Unreadable(cause) => words.archive_unreadable(&shortened(&inert(cause), 200)),
        }
    }
}
