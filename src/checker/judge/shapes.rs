//! The worst cases for time and memory.

use crate::map::{Map, Position, Problem, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Open,
    /// The longest route: one corridor that winds through every other row.
    Winding,
    /// The water's queue starts as long as it can be.
    Springs,
    /// The whole forest is searched in vain.
    Walled,
    /// Both queues sweep the whole forest, the water one step behind. Without a hedgehog, a whole row of springs does.
    Chase,
    /// The water has half of the forest to itself, and a long queue. The hedgehog winds through the other half.
    Apart,
}

impl Shape {
    pub(crate) const ALL: [Self; 6] =
        [Self::Open, Self::Winding, Self::Springs, Self::Walled, Self::Chase, Self::Apart];

    pub(crate) fn of(map: &Map) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.map(map.problem(), map.rows()).as_ref() == Some(map))
    }

    /// Maps that are no larger than `large`, each with twice the side of the one before.
    pub(crate) fn leading_up_to(self, large: &Map) -> impl Iterator<Item = Map> + use<> {
        const SMALLEST_SIDE: usize = 6;
        let problem = large.problem();
        let halves = std::iter::successors(Some(large.rows().max(large.columns())), |side| Some(side / 2));
        let sides: Vec<usize> = halves.take_while(|side| *side >= SMALLEST_SIDE).collect();
        sides.into_iter().rev().filter_map(move |side| self.map(problem, side))
    }

    pub(crate) fn map(self, problem: &'static Problem, side: usize) -> Option<Map> {
        self.sized(problem, Size::new(side, side))
    }

    fn sized(self, problem: &'static Problem, size: Size) -> Option<Map> {
        let tile = |at: Position, size: Size| {
            let gap = if at.row % 4 == 1 { size.columns - 1 } else { 0 };
            // The wall between the halves is one of the corridor's, with its gap in the first column.
            let wall = (size.rows / 2).saturating_sub(1) | 3;
            match self {
                Self::Apart if at.row < wall => match at.column {
                    1 => Tile::Rock,
                    2.. if [wall / 4, 3 * wall / 4].contains(&at.row) => Tile::Water,
                    _ => Tile::Open,
                },
                Self::Winding | Self::Apart if at.row % 2 == 1 && at.column != gap && at.row + 1 < size.rows => {
                    Tile::Rock
                }
                Self::Chase if at.row == 0 && !problem.has(Tile::Start) => Tile::Water,
                Self::Springs if at.row + at.column >= 3 => Tile::Water,
                Self::Walled if at.row + at.column + 3 == size.rows + size.columns => Tile::Rock,
                _ => Tile::Open,
            }
        };
        let mut map = crossing(problem, size, tile)?;
        if let Some(corner) = map.hedgehog().filter(|_| self == Self::Chase && problem.is_race()) {
            map.paint(Position::new(corner.row, corner.column + 1), Tile::Start);
            map.paint(corner, Tile::Water);
        }
        Some(map)
    }
}

/// A forest with the hedgehog at the top left and the goal at the bottom right, and `fill` everywhere else.
fn crossing(problem: &'static Problem, size: Size, fill: impl Fn(Position, Size) -> Tile) -> Option<Map> {
    let wall = if problem.has_exits() { 2 } else { 0 };
    let size = Size::new(
        size.rows.checked_sub(wall).filter(|rows| *rows > 0)?,
        size.columns.checked_sub(wall).filter(|columns| *columns > 0)?,
    );
    let tile = |at: Position| match size.index(at) {
        0 => Tile::Start,
        index if index + 1 == size.cells() => Tile::Den,
        _ => fill(at, size),
    };
    Map::from_fn(size, Problem::DEFAULT, tile)?.adapted(problem)
}

/// A corridor through a wide map and through a tall one, on which rows cannot be taken for columns without harm.
pub(super) fn oblong(problem: &'static Problem) -> impl Iterator<Item = Map> {
    [Size::new(7, 13), Size::new(13, 7)].into_iter().filter_map(move |size| Shape::Winding.sized(problem, size))
}

/// Up to the judge's full size.
pub(crate) fn heavy(problem: &'static Problem) -> impl Iterator<Item = Map> {
    use Shape::*;
    let (thin, full) = (*problem.sides.start() + if problem.has_exits() { 2 } else { 0 }, *problem.sides.end());
    let strips = [Size::new(thin, full), Size::new(full, thin)].map(|size| crossing(problem, size, |_, _| Tile::Open));
    let squares = [
        (Open, 10),
        (Open, 18),
        (Open, 50),
        (Winding, 50),
        (Springs, full),
        (Walled, 50),
        (Winding, full),
        (Chase, full),
    ];
    // A slow program shows on these that it is, at a small part of the cost.
    let lesser =
        [(Winding, full / 4), (Chase, full / 4), (Springs, full / 3)].into_iter().filter(|(_, side)| *side > 50);
    let apart = problem.is_race().then_some((Apart, (full / 4).max(50)));
    let squares = squares.into_iter().chain(lesser).chain(apart).map(move |(shape, side)| shape.map(problem, side));
    strips.into_iter().chain(squares).flatten()
}
