//! What can keep a program from being built or run.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::source::{Dialect, EXTENSIONS};
use crate::text::{Words, excerpt, inert, inert_path};

/// Why there is no verdict.
#[derive(Debug)]
pub(crate) enum Trouble {
    Unreadable {
        path: PathBuf,
        cause: io::Error,
    },
    UnknownLanguage(PathBuf),
    /// The names that were looked for.
    NoCompiler(String),
    /// What the compiler said.
    DoesNotCompile(String),
    CannotStart {
        command: OsString,
        cause: io::Error,
    },
    Scratch(io::Error),
    Interrupted,
}

impl Trouble {
    pub(crate) fn describe(&self, words: Words) -> String {
        match self {
            Self::Unreadable { path, cause } => words.cannot_read(&inert_path(path), &cause.to_string()),
            Self::UnknownLanguage(path) => words.unknown_language(&inert_path(path), EXTENSIONS),
            Self::NoCompiler(names) => words.no_compiler(&inert(names)),
            Self::DoesNotCompile(messages) => words.does_not_compile(&excerpt(messages.trim_end(), 40, 200)),
            Self::CannotStart { command, cause }
                if Path::new(command).is_file() && Dialect::of(Path::new(command)).is_some() =>
            {
                let name = inert_path(Path::new(command));
                format!(
                    "{}\n{}: {}",
                    words.cannot_start(&name, &cause.to_string()),
                    words.help_label(),
                    words.source_as_command(&name)
                )
            }
            Self::CannotStart { command, cause } => {
                words.cannot_start(&inert(&command.to_string_lossy()), &cause.to_string())
            }
            Self::Scratch(cause) => words.no_scratch(&inert(&cause.to_string())),
            Self::Interrupted => words.interrupted(),
        }
    }
}
