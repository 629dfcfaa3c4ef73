//! What a confined program has tried to do, and was not allowed to.

use serde::{Deserialize, Serialize};

use super::limits::VARIABLES;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Denial {
    /// To create, write, rename or delete a file, by the path that the program gave.
    Write(String),
    Read(String),
    /// To change the mode, the owner or the times of a file, or to make a link or a pipe.
    Metadata,
    /// One of the user's environment variables.
    Variable(String),
    Socket,
    Signal,
    LargeFile,
    ManyTasks,
    /// Only the program's own error message is known.
    Reported(String),
}

impl Denial {
    /// The first of a program's error messages that tells of a denial.
    pub(crate) fn reported_in(errors: &str) -> Option<Self> {
        const SYSTEM_MESSAGES: [&str; 8] = [
            "Permission denied",
            "Operation not permitted",
            "Function not implemented",
            "EACCES",
            "EPERM",
            "File too large",
            "EFBIG",
            "AccessDeniedException",
        ];
        let line = errors.lines().find(|line| SYSTEM_MESSAGES.iter().any(|message| line.contains(message)))?;
        Some(Self::Reported(line.trim().to_owned()))
    }

    /// A variable that is withheld, if both the source and its last words have that name in quotes.
    pub(crate) fn variable_missed(source: &str, errors: &str) -> Option<Self> {
        /// Shorter ones would be taken for the symbols of a map.
        const SHORTEST: usize = 3;
        let last_words = errors.lines().next_back()?;
        let quotes = |text: &str, name: &str| text.split(['"', '\'']).any(|part| part == name);
        let mut names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        let is_withheld = |name: &str| name.len() >= SHORTEST && !VARIABLES.contains(&name);
        names.find(|name| is_withheld(name) && quotes(source, name) && quotes(last_words, name)).map(Self::Variable)
    }

    pub(crate) fn path(&self) -> Option<&str> {
        if let Self::Write(path) | Self::Read(path) = self { Some(path) } else { None }
    }
}
