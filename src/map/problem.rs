//! The judges that set this search, as one table. Another judge is another row.

use std::ops::RangeInclusive;

use super::{Size, Tile};

/// One judge's way of writing the map and the answer.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub name: &'static str,
    pub cast: Cast,
    pub goal: Goal,
    pub header: HeaderOrder,
    /// Whether the input starts with the number of maps in it.
    pub counted: bool,
    /// Open ground, rock, water, the hedgehog and, where there is one, the den: the order of [`Tile::ALL`].
    symbols: &'static [u8],
    pub answer: AnswerFormat,
    pub spacing: Spacing,
    /// What the judge wants when there is no escape.
    pub failure: &'static str,
    /// The side lengths that the judge's own data may have.
    pub sides: RangeInclusive<usize>,
}

/// Who runs from what. This picks the words and the colours, and changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Cast {
    #[default]
    Flood,
    Fire,
    Monsters,
    /// A fire, and a house to be safe in.
    HouseFire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Den,
    /// Leave the grid, which takes one more second from the border.
    StepOff,
    /// Stand on any cell of the border.
    Border,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeaderOrder {
    RowsFirst,
    ColumnsFirst,
}

impl HeaderOrder {
    pub(crate) fn size(self, [first, second]: [usize; 2]) -> Size {
        match self {
            Self::RowsFirst => Size::new(first, second),
            Self::ColumnsFirst => Size::new(second, first),
        }
    }

    pub(crate) fn numbers(self, size: Size) -> [usize; 2] {
        match self {
            Self::RowsFirst => [size.rows, size.columns],
            Self::ColumnsFirst => [size.columns, size.rows],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerFormat {
    /// `3`
    Time,
    /// `#1 3`
    NumberedTime,
    /// `YES`, `3` and `LUU` on three lines.
    Path,
}

/// What a judge makes of white space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spacing {
    /// Each line must be the same, but for spaces at its end and blank lines after the last.
    Lines,
    /// Any white space will do between the words.
    Tokens,
}

use {AnswerFormat::*, Cast::*, Goal::*, HeaderOrder::*, Spacing::*};

/// Where judges share their symbols, the first of them is the one that the symbols select.
#[rustfmt::skip]
pub(crate) static PROBLEMS: &[Problem] = &[
    Problem { name: "boj3055",    cast: Flood,    goal: Den,     header: RowsFirst,    counted: false, symbols: b".X*SD", answer: Time,         spacing: Lines,  failure: "KAKTUS",     sides: 1..=50 },
    Problem { name: "jungol1082", cast: HouseFire, goal: Den,     header: RowsFirst,    counted: false, symbols: b".X*SD", answer: Time,         spacing: Tokens, failure: "impossible", sides: 1..=50 },
    Problem { name: "swea7793",   cast: Flood,    goal: Den,     header: RowsFirst,    counted: true,  symbols: b".X*SD", answer: NumberedTime, spacing: Lines,  failure: "GAME OVER",  sides: 2..=50 },
    Problem { name: "boj4179",    cast: Fire,     goal: StepOff, header: RowsFirst,    counted: false, symbols: b".#FJ",  answer: Time,         spacing: Lines,  failure: "IMPOSSIBLE", sides: 1..=1000 },
    Problem { name: "uva11624",   cast: Fire,     goal: StepOff, header: RowsFirst,    counted: true,  symbols: b".#FJ",  answer: Time,         spacing: Lines,  failure: "IMPOSSIBLE", sides: 1..=1000 },
    Problem { name: "boj5427",    cast: Fire,     goal: StepOff, header: ColumnsFirst, counted: true,  symbols: b".#*@",  answer: Time,         spacing: Lines,  failure: "IMPOSSIBLE", sides: 1..=1000 },
    Problem { name: "cses1194",   cast: Monsters, goal: Border,  header: RowsFirst,    counted: false, symbols: b".#MA",  answer: Path,         spacing: Tokens, failure: "NO",         sides: 1..=1000 },
];

impl Problem {
    pub(crate) const DEFAULT: &'static Self = &PROBLEMS[0];

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        PROBLEMS.iter().find(|problem| problem.name == name)
    }

    pub(crate) fn symbols(&self) -> &'static [u8] {
        self.symbols
    }

    pub(crate) fn symbol(&self, tile: Tile) -> char {
        char::from(*self.symbols.get(tile as usize).unwrap_or(&b'.'))
    }

    pub(crate) fn tile(&self, symbol: u8) -> Option<Tile> {
        self.symbols.iter().position(|known| *known == symbol).map(|index| Tile::ALL[index])
    }

    pub(crate) fn has_den(&self) -> bool {
        self.goal == Den
    }

    /// Whether a file in this judge's format is taken for this judge's without `--problem`.
    pub(crate) fn is_selected_by_symbols(&self) -> bool {
        PROBLEMS.iter().find(|problem| problem.symbols == self.symbols) == Some(self)
    }
}
