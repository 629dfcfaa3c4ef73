//! The code that a trace's events point into. It may be any text.

use unicode_width::UnicodeWidthStr;

use super::LineNumber;
use crate::text::inert;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listing {
    pub lines: Vec<Line>,
    /// Whether it is a file, whose lines are known by their numbers.
    pub is_numbered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Safe to show as it is.
    pub text: String,
    /// Whether this is the line that makes the search what it is.
    pub decisive: bool,
}

impl Line {
    pub(crate) fn new(text: &str) -> Self {
        const TAB_STOP: usize = 4;
        let mut expanded = String::new();
        for (index, piece) in text.trim_end().split('\t').enumerate() {
            let gap = if index > 0 { TAB_STOP - expanded.width() % TAB_STOP } else { 0 };
            expanded += &(" ".repeat(gap) + &inert(piece));
        }
        Self { text: expanded, decisive: false }
    }

    /// The number of spaces that it starts with.
    pub(crate) fn indentation(&self) -> usize {
        self.text.len() - self.text.trim_start_matches(' ').len()
    }
}

impl Listing {
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (LineNumber, &Line)> {
        (1..).map(LineNumber).zip(&self.lines)
    }
}
