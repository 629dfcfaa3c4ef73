//! A passing change in words.

use super::quote::{line_name, quoted};
use crate::checker::lang::Source;
use crate::checker::mutate::{Edit, Fix, Fixing, Place};
use crate::checker::run::Error;
use crate::text::Words;

impl Fix {
    /// Its line, without what is to be done there.
    pub(crate) fn hint(&self, source: &Source, words: Words) -> String {
        self.with_caveat(words.fix_exists(line_name(self.mutation.line, source, words), self.maps), words)
    }

    fn with_caveat(&self, text: String, words: Words) -> String {
        if self.has_skipped_large { format!("{text} {}", words.fix_on_small_maps()) } else { text }
    }

    pub(crate) fn describe(&self, source: &Source, words: Words) -> String {
        let (line, maps, code) = (line_name(self.mutation.line, source, words), self.maps, |text| quoted(text, 90));
        let text = match &self.mutation.edit {
            Edit::Replace { old, new } => words.fix_replace(&code(new), &code(old), line, maps),
            Edit::Remove(text) => words.fix_remove(&code(text), line, maps),
            Edit::Extend(test) => words.fix_extend(&code(test), line, maps),
            Edit::Add(statement, Place::AfterLine) => words.fix_add(&code(statement), line, maps),
            Edit::Add(statement, Place::AfterLoop) => words.fix_add_after_loop(&code(statement), line, maps),
            Edit::Add(statement, Place::After(other)) => {
                words.fix_add_within(&code(statement), &code(other), line, maps)
            }
            Edit::Indent => words.fix_indent(line, maps),
            Edit::Dedent => words.fix_dedent(line, maps),
        };
        self.with_caveat(text, words)
    }
}

impl Fixing {
    /// The fix, or why none was looked for.
    pub(crate) fn describe(&self, source: &Source, words: Words) -> Option<String> {
        match self {
            Self::NoneFound => None,
            Self::Found(fix) => Some(fix.describe(source, words)),
            Self::Unconfined(reason) => {
                Some(words.changes_need_confinement(&Error::NoConfinement(reason.clone()).cause(words)))
            }
        }
    }
}
