//! The one reader of maps. It takes them as people paste them, and never guesses silently.
//!
//! Bytes become [`lines`] of text. Their [`structure`] is taken out first: the strings and the lists of JSON or code. Each plain
//! line is [`tidy`]-ed and [`classify`]-ed on its own, and [`gather`] collects headers and rows into a [`block`], which
//! is checked and weighed, and compared with its [`neighbors`]. At the end, the [`findings`] that have enough evidence
//! are the maps. The rest is [`stray`] text.
//!
//! A grid of [`digits`] has a reader of its own, which sees the same lines.

mod block;
mod classify;
mod digits;
mod encoding;
mod error;
mod findings;
mod foreign;
mod gather;
mod lexer;
mod lines;
mod neighbors;
mod report;
mod stray;
mod structure;
mod symbols;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_digits;
mod tidy;

use std::io::Read;
use std::str::FromStr;

use digits::Digits;
pub(crate) use encoding::decode;
pub use error::ParseMapError;
pub(crate) use error::{Fault, Place, Refusal};
use gather::Gathered;
pub(crate) use lines::{MAX_BYTES, MAX_LINE_BYTES};
pub(crate) use stray::Notes;

use crate::map::{Map, Notation, Problem};

pub(crate) const MAX_MAPS: usize = 10_000;
/// The most text that may stand between two rows.
pub(crate) const MAX_STRAY_LINES: usize = 10_000;
pub(crate) const MAX_STRAY_BYTES: usize = 1 << 20;

/// Everything in one input. There is at least one map.
#[derive(Debug)]
pub(crate) struct Contents {
    pub maps: Vec<Map>,
    /// Whether a count of maps stood before them.
    pub is_counted: bool,
    pub notes: Notes,
}

/// Reads to the end. Without a `problem`, each map's symbols decide.
pub(crate) fn read_all(input: impl Read, problem: Option<&'static Problem>) -> Result<Contents, ParseMapError> {
    let mut reader = Reader::new(input, problem, Pace::WholeInput);
    let maps = std::iter::from_fn(|| reader.next_map().transpose()).collect::<Result<_, _>>()?;
    Ok(Contents { maps, is_counted: reader.gathered.is_counted, notes: reader.take_notes() })
}

impl FromStr for Map {
    type Err = ParseMapError;

    fn from_str(text: &str) -> Result<Self, ParseMapError> {
        let maps = read_all(text.as_bytes(), None)?.maps;
        if maps.iter().any(|map| map.hedgehog().is_none()) {
            return Err(Fault::NoRunner.nowhere());
        }
        <[Self; 1]>::try_from(maps).map(|[map]| map).map_err(|maps| Fault::SeveralMaps(maps.len()).nowhere())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    /// A map is over when something else begins, so that a row too many is noticed.
    WholeInput,
    /// A map is over with its last row, and the input with its last map, as for a judge's program.
    Typed,
}

pub(crate) struct Reader<'a> {
    lines: lines::Lines<'a>,
    line: usize,
    problem: Option<&'static Problem>,
    pace: Pace,
    gathered: Gathered,
    /// `None` once the input is known to be no grid of digits.
    digits: Option<Digits>,
    at_end: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(input: impl Read + 'a, problem: Option<&'static Problem>, pace: Pace) -> Self {
        let digits = problem.is_none_or(|problem| problem.notation != Notation::Letters).then(Digits::default);
        let (lines, gathered) = (lines::Lines::new(input), Gathered::new(problem, pace));
        Self { lines, line: 0, problem, pace, gathered, digits, at_end: false }
    }

    pub(crate) fn take_notes(&mut self) -> Notes {
        std::mem::take(&mut self.gathered.notes)
    }

    pub(crate) fn next_map(&mut self) -> Result<Option<Map>, ParseMapError> {
        while self.gathered.ready.is_empty() && !self.at_end && !self.gathered.is_typed_out() {
            self.line += 1;
            let is_for_digits = self.problem.is_some() && self.digits.is_some();
            let Some(bytes) = self.lines.next_line().map_err(Fault::nowhere)? else {
                self.finish(is_for_digits)?;
                break;
            };
            let is_digit_row = match self.digits.as_mut().map(|digits| digits.take_line(self.line, bytes)) {
                Some(Err(error)) if is_for_digits || error.0.fault == Fault::TooLarge => return Err(error),
                Some(Ok(is_row)) => is_row,
                _ => false,
            };
            // Numbers above a map of letters are stray text. But a long row of them would take long to tidy.
            const SHORT_LINE: usize = 80;
            if !is_for_digits && !(is_digit_row && (self.pace == Pace::Typed || bytes.len() > SHORT_LINE)) {
                self.gathered.take_line(self.line, bytes)?;
                self.digits.take_if(|_| self.gathered.has_grid());
            } else if self.pace == Pace::Typed && self.digits.as_ref().is_some_and(|it| it.is_typed_out(self.problem)) {
                self.finish(true)?;
            }
        }
        Ok(self.gathered.ready.pop_front())
    }

    /// Digits are read only where there is no map of letters.
    fn finish(&mut self, is_for_digits: bool) -> Result<(), ParseMapError> {
        self.at_end = true;
        let of_letters = if is_for_digits { Err(Fault::NoMap.nowhere()) } else { self.gathered.finish() };
        let digits = self.digits.take().filter(|_| of_letters.is_err() && !self.gathered.has_grid());
        let Some(read) = digits.and_then(|digits| digits.maps(self.problem)) else { return of_letters };
        let (maps, notes) = read?;
        (self.gathered.ready, self.gathered.notes) = (maps.into(), notes);
        Ok(())
    }
}
