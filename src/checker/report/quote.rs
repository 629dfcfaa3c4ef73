//! The program's own text and lines, as a report quotes them.

use crate::checker::lang::Source;
use crate::runs::trace::LineNumber;
use crate::text::{Words, inert, shortened};

/// Some of the program's own text, fit to stand in a sentence.
pub(super) fn quoted(text: &str, longest: usize) -> String {
    shortened(&inert(&text.split_whitespace().collect::<Vec<_>>().join(" ")), longest)
}

/// What follows the word "line": its number, and in a notebook its cell.
pub(crate) fn line_name(line: LineNumber, source: &Source, words: Words) -> String {
    match source.place(line) {
        (Some(cell), line) => words.line_of_cell(line, cell),
        (None, line) => line.to_string(),
    }
}

/// A line of the source, with its number.
pub(crate) fn quote_line(line: LineNumber, source: &Source, words: Words) -> String {
    const WIDEST: usize = 160;
    format!("    {} | {}", line_name(line, source, words), shortened(&inert(source.line(line).trim()), WIDEST))
}
