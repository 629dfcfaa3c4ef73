//! A source file as text.

use std::io;
use std::path::{Path, PathBuf};

use super::document::{DocumentError, Extract, reader_for};
use super::input_file::redirect;
use super::language::Language;
use super::syntax::Tree;
use super::table::{language_of, true_language};
use crate::runs::trace::LineNumber;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    /// Absolute. The file is only ever read.
    pub path: PathBuf,
    pub language: &'static Language,
    /// As its author sees it.
    pub text: String,
    /// The same, line for line, as it is built.
    pub code: String,
    /// The line that opens an input file, if `code` has been made to open ours.
    pub input_file: Option<LineNumber>,
    /// For a notebook of several code cells, the line on which each begins.
    pub cells: Vec<u32>,
    pub ownership: Ownership,
}

/// Which of the files round a source are its author's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ownership {
    /// It lies among other students' work.
    Nothing,
    /// A student's folder. A link that leads out of it may lead to a classmate.
    Folder,
    /// The user's own program.
    FolderAndLinks,
}

#[derive(Debug)]
pub(crate) enum SourceError {
    Unreadable {
        path: PathBuf,
        cause: io::Error,
    },
    UnknownLanguage(PathBuf),
    Document(PathBuf, DocumentError),
    /// A student's source is a link that leads out of their folder.
    Linked,
}

/// Whether its name is that of a source, a notebook or a note.
pub(crate) fn may_hold_source(path: &Path) -> bool {
    language_of(path).is_some() || reader_for(path).is_some()
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, SourceError> {
        let unreadable = |cause| SourceError::Unreadable { path: path.to_owned(), cause };
        let (bytes, path) = (std::fs::read(path).map_err(unreadable)?, std::path::absolute(path).map_err(unreadable)?);
        // Some compilers refuse CP949. The judge gets the text, not the file.
        Self::new(path, crate::files::decode_text(&bytes))
    }

    pub(crate) fn new(path: PathBuf, text: String) -> Result<Self, SourceError> {
        let Extract { language, text, cells } = match (reader_for(&path), language_of(&path)) {
            (Some(read), _) => read(&text).map_err(|error| SourceError::Document(path.clone(), error))?,
            (None, Some(language)) => Extract { language, text, cells: Vec::new() },
            (None, None) => return Err(SourceError::UnknownLanguage(path)),
        };
        let (language, code) = (true_language(language, &text), text.clone());
        Ok(Self { path, language, text, code, input_file: None, cells, ownership: Ownership::FolderAndLinks })
    }

    /// The same, made to open a file of ours in place of each that it reads. `None` if it opens none.
    pub(crate) fn with_our_input_file(&self) -> Option<Self> {
        let (code, input_file) = redirect(&self.text, self.language);
        (code != self.code).then(|| Self { code, input_file, ..self.clone() })
    }

    /// Of its `code`.
    pub(crate) fn tree(&self) -> Option<Tree> {
        Tree::parse(&self.code, self.language)
    }

    pub(crate) fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The name of the copy that is built. That is the file's own, with an extension of its language.
    pub(crate) fn copy_name(&self) -> String {
        let is_own = self.path.extension().is_some_and(|it| self.language.extensions.iter().any(|own| it == *own));
        let stem = self.path.file_stem().map_or(Path::new(""), Path::new);
        let stem = if language_of(stem).is_some() { stem.with_extension("") } else { stem.to_owned() };
        if is_own { self.file_name() } else { format!("{}.{}", stem.to_string_lossy(), self.language.extensions[0]) }
    }

    /// A line as its author sees it: in a notebook, which code cell it is in, and its number there.
    pub(crate) fn place(&self, line: LineNumber) -> (Option<usize>, u32) {
        let cell = self.cells.partition_point(|first| *first <= line.0);
        cell.checked_sub(1).map_or((None, line.0), |index| (Some(cell), line.0 - self.cells[index] + 1))
    }

    /// The folder in which its own files are.
    pub(crate) fn home(&self) -> Option<&Path> {
        self.path.parent().filter(|_| self.ownership != Ownership::Nothing)
    }

    pub(crate) fn line(&self, number: LineNumber) -> &str {
        self.text.lines().nth((number.0 as usize).saturating_sub(1)).unwrap_or("")
    }

    /// The innermost of its own lines in what the program has printed as it died.
    pub(crate) fn line_of_error(&self, errors: &str) -> Option<LineNumber> {
        (self.language.traceback.as_ref()?.line)(errors, &self.copy_name()).map(LineNumber)
    }
}
