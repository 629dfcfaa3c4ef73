//! The code that a trace's events point into. It may be any text.

use unicode_width::UnicodeWidthStr;

use super::LineNumber;
use crate::engine::Side;
use crate::text::inert;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listing {
    pub lines: Vec<Line>,
    /// Whether it is somebody's program, and no pseudocode.
    pub is_file: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Safe to show as it is.
    pub text: String,
    /// One for each character.
    pub hues: Vec<Hue>,
    /// Whether this is the line that makes the search what it is.
    pub decisive: bool,
    /// The side whose loop over one level it is part of, if that is known.
    pub turn: Option<Side>,
}

/// What kind of word a character belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hue {
    Plain,
    Keyword,
    Number,
    Text,
    Comment,
}

impl Line {
    pub(crate) fn new(text: &str) -> Self {
        Self::with_hues(text.chars().map(|character| (character, Hue::Plain)))
    }

    pub(crate) fn with_hues(characters: impl Iterator<Item = (char, Hue)>) -> Self {
        const TAB_STOP: usize = 4;
        let (mut text, mut hues, mut width) = (String::new(), Vec::new(), 0);
        for (character, hue) in characters.filter(|(character, _)| *character != '\n') {
            let shown =
                if character == '\t' { " ".repeat(TAB_STOP - width % TAB_STOP) } else { inert(&character.to_string()) };
            hues.extend(shown.chars().map(|_| hue));
            width += shown.width();
            text += &shown;
        }
        text.truncate(text.trim_end().len());
        Self { text, hues, decisive: false, turn: None }
    }

    /// Each character after the indentation, with its hue.
    pub(crate) fn words(&self) -> impl Iterator<Item = (char, Hue)> {
        self.text.chars().zip(self.hues.iter().copied()).skip(self.indentation())
    }

    /// The number of spaces that it starts with.
    pub(crate) fn indentation(&self) -> usize {
        self.text.len() - self.text.trim_start_matches(' ').len()
    }
}

impl Listing {
    /// The first, if there are several.
    pub(crate) fn decisive_line(&self) -> Option<LineNumber> {
        self.numbered().find(|(_, line)| line.decisive).map(|(number, _)| number)
    }

    pub(crate) fn numbered(&self) -> impl Iterator<Item = (LineNumber, &Line)> {
        (1..).map(LineNumber).zip(&self.lines)
    }
}
