//! What a log shows: the parts that the evidence for a fault is made of.

use crate::checker::probe::{Coord, Visit};
use crate::engine::Side;
use crate::runs::trace::LineNumber;

/// A test, as it has come out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Test {
    pub line: LineNumber,
    pub code: String,
    pub outcome: bool,
}

/// A side is on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrival {
    pub side: Side,
    pub cell: Coord,
    pub second: u32,
}

impl Arrival {
    pub(crate) fn of(visit: &Visit) -> Self {
        Self { side: visit.side, cell: visit.cell, second: visit.second }
    }
}

/// A side goes from one cell to another in this second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    /// Whether `to` is off the map.
    pub is_outward: bool,
    pub side: Side,
    pub from: Coord,
    pub to: Coord,
    pub second: u32,
}

/// A side comes to a cell from `by`, later than in the `best` second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Late {
    pub arrival: Arrival,
    pub by: Coord,
    pub best: u32,
}

/// A value in one of the program's grids.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub name: String,
    pub cell: Coord,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    Symbol(char),
    /// With the language's word for it.
    Truth(bool, &'static str),
}

/// What a line finds in a queue or a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Found {
    Entry(Coord),
    Size(i64),
    Value(Coord, Value),
}
