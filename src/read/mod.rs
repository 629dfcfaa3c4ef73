//! The one reader of maps. It takes them as people paste them, and never guesses silently.
//!
//! Bytes become [`lines`]. Their [`structure`] is taken out first: the strings and the lists of JSON or code. Each plain
//! line is [`tidy`]-ed and [`classify`]-ed on its own, and [`gather`] collects headers and rows into a [`block`], which
//! is checked and weighed. At the end, the [`findings`] that have enough evidence are the maps. The rest is [`stray`] text.

mod block;
mod classify;
mod error;
mod findings;
mod foreign;
mod gather;
mod lexer;
mod lines;
mod report;
mod stray;
mod structure;
mod symbols;
#[cfg(test)]
mod tests;
mod tidy;

use std::io::Read;
use std::str::FromStr;

pub use error::ParseMapError;
pub(crate) use error::{Fault, Place, Refusal};
use gather::Gathered;
pub(crate) use lines::{MAX_BYTES, MAX_LINE_BYTES};
pub(crate) use stray::Notes;

use crate::map::{Map, Problem};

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

pub(crate) struct Reader<R> {
    lines: lines::Lines<R>,
    line: usize,
    gathered: Gathered,
    at_end: bool,
}

impl<R: Read> Reader<R> {
    pub(crate) fn new(input: R, problem: Option<&'static Problem>, pace: Pace) -> Self {
        Self { lines: lines::Lines::new(input), line: 0, gathered: Gathered::new(problem, pace), at_end: false }
    }

    pub(crate) fn take_notes(&mut self) -> Notes {
        std::mem::take(&mut self.gathered.notes)
    }

    pub(crate) fn next_map(&mut self) -> Result<Option<Map>, ParseMapError> {
        while self.gathered.ready.is_empty() && !self.at_end && !self.gathered.is_typed_out() {
            self.line += 1;
            match self.lines.next_line().map_err(Fault::nowhere)? {
                Some(bytes) => self.gathered.take_line(self.line, bytes)?,
                None => {
                    self.at_end = true;
                    self.gathered.finish()?;
                }
            }
        }
        Ok(self.gathered.ready.pop_front())
    }
}
