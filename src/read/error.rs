//! Why a text is not a map, and where.

use crate::map::{Position, Problem, Size, Tile};
use crate::text::Words;

/// A text that could not be read as a map. Its message names the place, the cause and the fix.
///
/// ```
/// let error = "2 3\nS.D\n.?.".parse::<floodstep::Map>().unwrap_err();
/// assert!(error.to_string().starts_with("line 3, column 2: `?` is not a symbol"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_one_line(Words::default()))]
pub struct ParseMapError(pub(crate) Box<Refusal>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub fault: Fault,
    /// The judge that the map was taken to be for.
    pub problem: &'static Problem,
    pub place: Option<Place>,
    /// An earlier place that the fault contradicts.
    pub earlier: Option<Place>,
}

/// A spot in a line of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub text: String,
}

impl Place {
    pub(super) fn new(line: usize, text: &str, offset: usize) -> Self {
        let column = 1 + text.char_indices().take_while(|(at, _)| *at < offset).count();
        Self { line, column, text: text.to_owned() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Io(String),
    Binary,
    Encoding,
    TooManyBytes,
    LineTooLong,
    TooMuchText,
    TooManyMaps,
    NoMap,
    /// There are rows that would make a map, but too little says that they are meant as one.
    Doubtful,
    MovingAi,
    /// No judge is named, and none fits, or more than one.
    NumericGrid,
    /// In a grid of digits or numbers.
    NoCell(String),
    /// The start or the goal, which stand in the corners, is missing.
    BlockedCorner,
    /// The library's maps have a hedgehog.
    NoRunner,
    SeveralMaps(usize),
    TooLarge,
    ZeroSize,
    /// `fits` is another judge whose symbols the whole map has.
    UnknownSymbol {
        symbol: char,
        fits: Option<&'static Problem>,
    },
    EmptyCell,
    /// A row in several words, of which one may be no part of it.
    Gap,
    RowInText,
    RowWidth {
        found: usize,
        expected: usize,
    },
    /// Every row has the same width, but it is not the header's.
    HeaderWidth {
        found: usize,
        expected: usize,
    },
    Swapped {
        found: Size,
    },
    MissingRows {
        found: usize,
        expected: usize,
    },
    ExtraRows {
        found: usize,
        expected: usize,
    },
    Missing(Tile),
    Second {
        tile: Tile,
        first: Position,
        second: Position,
    },
    Count {
        found: usize,
        expected: usize,
    },
}

impl Fault {
    pub(super) fn nowhere(self) -> ParseMapError {
        ParseMapError(Box::new(Refusal { fault: self, problem: Problem::DEFAULT, place: None, earlier: None }))
    }

    pub(super) fn at(self, place: Place) -> ParseMapError {
        let mut error = self.nowhere();
        error.0.place = Some(place);
        error
    }
}

impl ParseMapError {
    pub(crate) fn unreadable(cause: &std::io::Error) -> Self {
        Fault::Io(cause.to_string()).nowhere()
    }

    /// Whether it found a map with something wrong in it, and not merely none.
    pub(super) fn is_about_a_map(&self) -> bool {
        !matches!(self.0.fault, Fault::NoMap | Fault::Doubtful | Fault::NumericGrid | Fault::TooMuchText)
    }

    /// Two strings from one line of code cannot be shown as one line.
    pub(super) fn against(mut self, earlier: Option<Place>) -> Self {
        let is_apart = |earlier: &Place| {
            self.0
                .place
                .as_ref()
                .is_some_and(|it| earlier.line < it.line || (earlier.line, &earlier.text) == (it.line, &it.text))
        };
        self.0.earlier = earlier.filter(is_apart);
        self
    }

    pub(super) fn for_problem(mut self, problem: &'static Problem) -> Self {
        self.0.problem = problem;
        self
    }
}
