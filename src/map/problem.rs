//! The judges that set this search, as one table. Another judge is another row.

use std::ops::RangeInclusive;

use super::rules::Rules;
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
    /// Open ground, rock, water, the hedgehog and the den: the order of [`Tile::ALL`]. What the judge does not have is
    /// left off the end, or repeats the open ground.
    symbols: &'static [u8],
    pub notation: Notation,
    pub answer: AnswerFormat,
    pub spacing: Spacing,
    /// What the judge wants when there is no escape. It is empty if the judge promises that there is one.
    pub failure: &'static str,
    /// The side lengths that the judge's own data may have.
    pub sides: RangeInclusive<usize>,
    pub rules: Rules,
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
    Maze,
    Tomatoes,
}

/// How the judge's input spells a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// A symbol for each cell.
    Letters,
    /// `1011`. The start and the goal are the first cell and the last, and are written as open ground.
    Digits,
    /// `1 0 -1`, where the symbol `-` stands for `-1`.
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Den,
    /// Leave the grid, which takes one more second from the border.
    StepOff,
    /// Stand on any cell of the border.
    Border,
    /// There is no hedgehog, and the water has to get to every open cell.
    Everywhere,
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
    /// `4` for three moves, since both ends of the route count.
    Cells,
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

use {AnswerFormat::*, Cast::*, Goal::*, HeaderOrder::*, Notation::*, Spacing::*};

/// Where judges share their symbols, the first of them is the one that the symbols select.
#[rustfmt::skip]
pub(crate) static PROBLEMS: &[Problem] = &[
    Problem { name: "boj3055",    cast: Flood,     goal: Den,        header: RowsFirst,    counted: false, symbols: b".X*SD", notation: Letters, answer: Time,         spacing: Lines,  failure: "KAKTUS",     sides: 1..=50,   rules: Rules::baekjoon(128) },
    Problem { name: "jungol1082", cast: HouseFire, goal: Den,        header: RowsFirst,    counted: false, symbols: b".X*SD", notation: Letters, answer: Time,         spacing: Tokens, failure: "impossible", sides: 1..=50,   rules: Rules::ASSUMED },
    Problem { name: "swea7793",   cast: Flood,     goal: Den,        header: RowsFirst,    counted: true,  symbols: b".X*SD", notation: Letters, answer: NumberedTime, spacing: Lines,  failure: "GAME OVER",  sides: 2..=50,   rules: Rules::ASSUMED },
    Problem { name: "boj4179",    cast: Fire,      goal: StepOff,    header: RowsFirst,    counted: false, symbols: b".#FJ",  notation: Letters, answer: Time,         spacing: Lines,  failure: "IMPOSSIBLE", sides: 1..=1000, rules: Rules::baekjoon(256) },
    Problem { name: "uva11624",   cast: Fire,      goal: StepOff,    header: RowsFirst,    counted: true,  symbols: b".#FJ",  notation: Letters, answer: Time,         spacing: Lines,  failure: "IMPOSSIBLE", sides: 1..=1000, rules: Rules::ASSUMED },
    Problem { name: "boj5427",    cast: Fire,      goal: StepOff,    header: ColumnsFirst, counted: true,  symbols: b".#*@",  notation: Letters, answer: Time,         spacing: Lines,  failure: "IMPOSSIBLE", sides: 1..=1000, rules: Rules::baekjoon(256) },
    Problem { name: "cses1194",   cast: Monsters,  goal: Border,     header: RowsFirst,    counted: false, symbols: b".#MA",  notation: Letters, answer: Path,         spacing: Tokens, failure: "NO",         sides: 1..=1000, rules: Rules::CSES },
    Problem { name: "boj2178",    cast: Maze,      goal: Den,        header: RowsFirst,    counted: false, symbols: b"101SD", notation: Digits,  answer: Cells,        spacing: Lines,  failure: "",           sides: 2..=100,  rules: Rules::baekjoon(192) },
    Problem { name: "cses1193",   cast: Maze,      goal: Den,        header: RowsFirst,    counted: false, symbols: b".#.AB", notation: Letters, answer: Path,         spacing: Tokens, failure: "NO",         sides: 1..=1000, rules: Rules::ASSUMED },
    Problem { name: "boj7576",    cast: Tomatoes,  goal: Everywhere, header: ColumnsFirst, counted: false, symbols: b"0-1",   notation: Numbers, answer: Time,         spacing: Lines,  failure: "-1",         sides: 2..=1000, rules: Rules::baekjoon(256) },
];

impl Problem {
    pub(crate) const DEFAULT: &'static Self = &PROBLEMS[0];

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        PROBLEMS.iter().find(|problem| problem.name == name)
    }

    /// The judges whose maps tell by their symbols what they are.
    pub(crate) fn lettered() -> impl DoubleEndedIterator<Item = &'static Self> {
        PROBLEMS.iter().filter(|problem| problem.notation == Letters)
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

    pub(crate) fn has(&self, tile: Tile) -> bool {
        self.tile(self.symbol(tile) as u8) == Some(tile)
    }

    /// Whether it has both sides.
    pub(crate) fn is_race(&self) -> bool {
        self.has(Tile::Water) && self.has(Tile::Start)
    }

    /// Whether the start and the goal are always the first cell and the last.
    pub(crate) fn has_fixed_corners(&self) -> bool {
        self.notation == Digits
    }

    /// Whether its goal lies on the border, or beyond it.
    pub(crate) fn has_exits(&self) -> bool {
        matches!(self.goal, StepOff | Border)
    }

    /// Whether a route that is longer than it need be is accepted.
    pub(crate) fn takes_any_path(&self) -> bool {
        self.answer == Path && self.is_race()
    }

    /// What its answer counts before the first move.
    pub(crate) fn first_count(&self) -> u32 {
        u32::from(self.answer == Cells)
    }

    /// A row as a picture in text, in which the start and the goal always show.
    pub(crate) fn drawn(&self, tiles: impl Iterator<Item = Tile>) -> String {
        let mut row = String::new();
        for symbol in tiles.map(|tile| self.symbol(tile)) {
            row.extend((self.notation == Numbers && !row.is_empty()).then_some(' '));
            row.push(symbol);
            row.extend((symbol == '-').then_some('1'));
        }
        row
    }

    /// A row as the judge's input has it.
    pub(crate) fn written(&self, tiles: &[Tile]) -> String {
        let is_unwritten = |tile| self.has_fixed_corners() && matches!(tile, Tile::Start | Tile::Den);
        self.drawn(tiles.iter().map(|&tile| if is_unwritten(tile) { Tile::Open } else { tile }))
    }

    pub(crate) fn has_den(&self) -> bool {
        self.goal == Den
    }

    /// Whether a file in this judge's format is taken for this judge's without `--problem`.
    pub(crate) fn is_selected_by_symbols(&self) -> bool {
        Self::lettered().find(|problem| problem.symbols == self.symbols) == Some(self)
    }
}
