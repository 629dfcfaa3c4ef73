//! What can keep a program from being built or run.

use std::ffi::OsString;
use std::io;

use super::denial::Denial;
use crate::checker::lang::{Source, SourceError};
use crate::runs::trace::LineNumber;

/// Why there is no verdict.
#[derive(Debug)]
pub(crate) enum Error {
    Source(SourceError),
    /// The names that were looked for.
    NoCompiler(String),
    /// What the compiler said.
    DoesNotCompile(String),
    /// The compiler has run into its own limits.
    BuildTooLarge,
    /// The compiler was kept from a file, and has said this.
    BuildDenied(String),
    /// Even a trivial program fails.
    BrokenToolchain {
        messages: String,
        is_confined: bool,
    },
    /// The program has failed after something was denied to it.
    Violation(Box<Violation>),
    /// This system confines no program, for this reason.
    NoConfinement(Option<String>),
    /// This one program could not be started confined.
    CannotConfine(String),
    CannotStart {
        command: OsString,
        cause: io::Error,
    },
    Scratch(io::Error),
    NoThreads(io::Error),
    /// It answers no judge's sample, and its source names none.
    NoJudge,
    /// The map that it is to be run on cannot be given to a program for this judge.
    ForeignMap {
        judge: &'static str,
        of_map: &'static str,
    },
    Interrupted,
}

#[derive(Debug)]
pub(crate) struct Violation {
    pub denial: Denial,
    pub evidence: Option<LineEvidence>,
    pub source: Source,
}

/// What is known of the line on which something was denied.
#[derive(Clone, Copy, Debug)]
pub(crate) enum LineEvidence {
    /// It was running.
    Call(LineNumber),
    /// It has the file's name in it.
    Path(LineNumber),
}

impl LineEvidence {
    pub(crate) fn line(self) -> LineNumber {
        let (Self::Call(line) | Self::Path(line)) = self;
        line
    }
}

impl From<SourceError> for Error {
    fn from(error: SourceError) -> Self {
        Self::Source(error)
    }
}

impl Error {
    pub(crate) fn is_build_error(&self) -> bool {
        matches!(self, Self::DoesNotCompile(_) | Self::BuildTooLarge)
    }
}
