//! What a program was seen to do, in terms of the map.

use super::coord::Coord;
use super::site::SiteId;
use super::value::Field;

/// One execution of a site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub site: SiteId,
    pub action: Action,
    /// Whether an index was below 0 as the program wrote it, whichever cell it stands for.
    pub has_negative_index: bool,
    /// The value, as the program holds it.
    pub fields: Vec<Field>,
    /// How many lines had begun, in a log that has looks.
    pub tick: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Read(Coord, Option<i64>),
    Write(Coord, Option<i64>),
    /// With all the numbers of the entry.
    Put(Coord, Vec<i64>),
    Take(Coord),
    /// A call that was seen as a put has ended.
    Return,
    Size(i64),
    Test(bool),
    Print,
}

impl Action {
    pub(crate) fn cell(&self) -> Option<Coord> {
        match self {
            Self::Read(cell, _) | Self::Write(cell, _) | Self::Put(cell, _) | Self::Take(cell) => Some(*cell),
            _ => None,
        }
    }
}
