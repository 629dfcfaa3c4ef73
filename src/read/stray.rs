//! Text outside the maps: whether it may be skipped, and the note that says it was.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::classify::tokens;
use super::error::{Fault, ParseMapError, Place};
use super::symbols::Symbols;
use super::tidy::{Glyph, glyphs_of, tidy};
use crate::map::{Problem, Tile};

/// A line of the input, kept for error messages.
#[derive(Clone, Debug)]
pub(super) struct SourceLine {
    pub line: usize,
    pub text: Rc<str>,
}

impl SourceLine {
    pub(super) fn place(&self, offset: usize) -> Place {
        Place::new(self.line, &self.text, offset)
    }

    /// The place of the first thing on the line.
    pub(super) fn start(&self) -> Place {
        self.place(self.text.len() - self.text.trim_start().len())
    }

    /// What could be a whole row, with a label, a line number or a remark beside it. It cannot repeat a hedgehog or a den
    /// that is among the `taken` symbols.
    pub(super) fn row_within(&self, problem: &Problem, width: usize, taken: Symbols) -> Option<(Place, Symbols)> {
        let is_free = |tile| !(matches!(tile, Tile::Start | Tile::Den) && taken.has(tile, problem));
        let is_cell =
            |glyph: &Glyph| u8::try_from(glyph.meaning).ok().and_then(|it| problem.tile(it)).is_some_and(is_free);
        let could_be_row = |row: &&[Glyph]| {
            let (before, after) = (&self.text[..row[0].offset], &self.text[row[row.len() - 1].offset..]);
            let is_word =
                !before.ends_with(char::is_alphanumeric) && !after.chars().nth(1).is_some_and(char::is_alphanumeric);
            let is_small = |glyph: &Glyph| self.text[glyph.offset..].starts_with(char::is_lowercase);
            // Any sentence has a full stop, and words that hold the letters of a map.
            match row {
                [_] => is_word,
                _ if row.iter().any(|glyph| !glyph.meaning.is_alphabetic()) => true,
                _ => !row.iter().any(is_small) || (is_word && row.iter().all(is_small)),
            }
        };
        let glyphs = tokens(&glyphs_of(&self.text)).concat();
        let row = glyphs.split(|glyph| !is_cell(glyph)).find_map(|run| run.windows(width.max(1)).find(could_be_row))?;
        let cells: Vec<u8> = row.iter().map(|glyph| glyph.meaning as u8).collect();
        Some((self.place(row[0].offset), Symbols::of(&cells)))
    }

    /// Refuses a line of text that might be a mistyped row. `width` is that of a map which has room for it.
    pub(super) fn refuse_if_row(&self, problem: &'static Problem, width: Option<usize>) -> Result<(), ParseMapError> {
        let glyphs = tidy(&self.text).glyphs;
        let words = tokens(&glyphs);
        let cells: Vec<Glyph> = words.concat();
        let is_symbol = |glyph: &Glyph| u8::try_from(glyph.meaning).is_ok_and(|byte| problem.tile(byte).is_some());
        let foreign: Vec<Glyph> = cells.iter().copied().filter(|glyph| !is_symbol(glyph)).collect();
        let Some(first) = foreign.first() else { return Ok(()) };

        if let Some((place, _)) = width.and_then(|width| self.row_within(problem, width, Symbols::default())) {
            return Err(Fault::RowInText.at(place).for_problem(problem));
        }

        let letters: Vec<char> = foreign.iter().map(|glyph| glyph.meaning).filter(|it| it.is_alphabetic()).collect();
        let is_prose = letters.len() * 2 >= cells.len() && letters.iter().collect::<BTreeSet<_>>().len() > 1;
        // Away from a map with room, only a row with a hedgehog in it could be a map of its own, or one row too many.
        let has_start = self.text.contains(problem.symbol(Tile::Start));
        let is_stray_word = width.is_none() && !has_start && (foreign.len() > 1 || !self.text.contains('.'));
        // The dots of an ellipsis are no cells.
        let worded = self.text.trim().trim_matches(['.', '…', '?', '!']);
        let has_ellipsis = self.text.contains("..") || self.text.contains('…');
        let is_remark = has_ellipsis
            && !has_start
            && !worded.contains(['.', '*', '#'])
            && !letters.is_empty()
            && (letters.len() > 1 || width != Some(cells.len()));
        let is_spaced_as_a_row = words.len() == 1 || words.len() == cells.len();
        let symbols = cells.len() - foreign.len();
        let mostly_symbols =
            if is_spaced_as_a_row { symbols * 2 >= cells.len() } else { symbols * 3 >= cells.len() * 2 };
        // "1." heads a list and "12" is an answer, unless the map is just that narrow.
        let is_short_label =
            cells.len() <= 3 && first.meaning.is_ascii_digit() && (symbols == 0 || width != Some(cells.len()));
        let fits = is_spaced_as_a_row
            && width.is_some_and(|width| width == cells.len() || (symbols > 0 && width.abs_diff(cells.len()) == 1));
        if is_prose || is_remark || is_stray_word || is_short_label || !(mostly_symbols || fits) {
            return Ok(());
        }
        let symbol = self.text[first.offset..].chars().next().unwrap_or(first.meaning);
        Err(Fault::UnknownSymbol { symbol, fits: None }.at(self.place(first.offset)).for_problem(problem))
    }

    /// Whether the line announces an answer, so that a number after it is not a count of maps.
    pub(super) fn announces_answer(&self) -> bool {
        let text = self.text.to_lowercase();
        ["ans", "output", "expect", "result", "답", "출력", "결과"].iter().any(|word| text.contains(word))
    }
}

/// What the reader did that its user should hear of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// How many lines had text that was skipped.
    pub skipped: usize,
    /// The first few of them, by number.
    pub examples: Vec<(usize, String)>,
    /// A character that was taken for a symbol which it resembles.
    pub lookalike: Option<(char, &'static str)>,
    /// A symbol before each row that was taken for a comment mark, with no header to confirm it.
    pub comment_mark: Option<char>,
    /// A line whose words were taken for rows, with no header to confirm it.
    pub line_of_rows: Option<usize>,
    /// Whether a line such as `***` was taken for a row, with no header to confirm it.
    pub has_rule_as_row: bool,
    /// Whether a number above a single map was not taken for a count, although maps may be missing.
    pub has_unmet_count: bool,
    /// The first line of code out of whose strings a map was read.
    pub line_of_code: Option<usize>,
    /// The judge that a grid of digits was taken to be for.
    pub judge: Option<&'static str>,
}

impl Notes {
    /// Whether the input had no text besides its maps, so that writing maps over it loses no words.
    pub(crate) fn is_only_maps(&self) -> bool {
        self.skipped == 0 && self.line_of_code.is_none()
    }

    pub(super) fn skip(&mut self, source: &SourceLine) {
        if self.examples.iter().any(|(line, _)| *line == source.line) {
            return;
        }
        self.skipped += 1;
        self.examples.push((source.line, source.text.trim().chars().take(200).collect()));
        self.examples.sort();
        self.examples.truncate(3);
    }
}
