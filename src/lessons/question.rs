//! Asks what the next step of a run does, and grades the answer.

use std::collections::BTreeSet;

use crate::algorithms::Storage;
use crate::map::{Position, Tile};
use crate::record::Side;
use crate::scene::{Ground, Lens, Picture, Scene};
use crate::timeline::{Event, Moment, StepSize, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Which cells flood next?
    Flood,
    /// Where can the hedgehog be next?
    Reach,
    /// Which entry is popped next?
    NextPop(Side),
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub task: Task,
    pub before: Moment,
    pub after: Moment,
    /// Each cell of the answer, and the cell that pushes it.
    answer: Vec<(Position, Position)>,
}

/// What is wrong about one cell of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Rock(Position),
    Den(Position),
    AlreadyWet(Position),
    FloodsThisSecond(Position),
    Visited(Position),
    TooFar(Side, Position),
    /// The rules allow it, but the algorithm on screen does not go there.
    NotThisAlgorithm(Position),
    /// Something is missing beside this cell. The missing cell is not named, so that there is still a task.
    MissedBeside(Position),
    NotWaiting(Position),
    NotTheOldest(Position),
    NotTheNewest(Position),
}

impl Mistake {
    /// The cell that should not have been in the answer.
    pub(crate) fn wrong_cell(self) -> Option<Position> {
        use Mistake::*;
        match self {
            MissedBeside(_) => None,
            Rock(at)
            | Den(at)
            | AlreadyWet(at)
            | FloodsThisSecond(at)
            | Visited(at)
            | TooFar(_, at)
            | NotThisAlgorithm(at)
            | NotWaiting(at)
            | NotTheOldest(at)
            | NotTheNewest(at) => Some(at),
        }
    }
}

impl Question {
    /// The question on the step after `before`, if that step has one.
    pub(crate) fn at(timeline: &Timeline, before: Moment, size: StepSize) -> Option<Self> {
        let after = Some(timeline.step(before, size, 1)).filter(|after| *after != before)?;
        let (now, next) = (timeline.snapshot(before), timeline.snapshot(after));
        let side = if size == StepSize::Second { Side::Hedgehog } else { next.side? };
        if size >= StepSize::Pop {
            let (Event::Pop { at, .. } | Event::Drop { at, .. }) = next.event else { return None };
            return Some(Self { task: Task::NextPop(side), before, after, answer: vec![(at, at)] });
        }
        // The goal cuts the last level short, at a point that only the order of the neighbours decides.
        if now.waiting(side) == 0 || (next.finished && timeline.escaped()) {
            return None;
        }
        let cells = |entry| {
            Some((timeline.position(side, entry)?, timeline.position(side, timeline.lane(side).parent(entry)?)?))
        };
        let task = if side == Side::Water { Task::Flood } else { Task::Reach };
        Some(Self { task, before, after, answer: (now.pushed[side]..next.pushed[side]).filter_map(cells).collect() })
    }

    pub(crate) fn answer(&self) -> BTreeSet<Position> {
        self.answer.iter().map(|(cell, _)| *cell).collect()
    }

    /// Everything that is wrong with a guess. Nothing means that it is right.
    pub(crate) fn grade(&self, timeline: &Timeline, guess: &BTreeSet<Position>) -> Vec<Mistake> {
        let [now, next] = [self.before, self.after].map(|moment| Scene::new(timeline, moment, Lens::default()));
        let mut mistakes: Vec<Mistake> =
            guess.difference(&self.answer()).map(|cell| self.why_not(*cell, &now, &next)).collect();
        if !matches!(self.task, Task::NextPop(_)) {
            let missed: BTreeSet<Position> =
                self.answer.iter().filter(|(cell, _)| !guess.contains(cell)).map(|(_, from)| *from).collect();
            mistakes.extend(missed.into_iter().map(Mistake::MissedBeside));
        }
        mistakes
    }

    fn why_not(&self, cell: Position, now: &Scene, next: &Scene) -> Mistake {
        let timeline = now.timeline;
        let is_waiting = |side, cell| {
            let entry = timeline.first_entry(side, cell);
            if side == Side::Water {
                (now.now.popped[side]..now.now.pushed[side]).contains(&entry)
            } else {
                now.spot(cell, false).is_occupied()
            }
        };
        let side = match self.task {
            Task::NextPop(_) if !Side::BOTH.iter().any(|side| is_waiting(*side, cell)) => {
                return Mistake::NotWaiting(cell);
            }
            Task::NextPop(Side::Hedgehog) if timeline.setup.algorithm.storage == Storage::Stack => {
                return Mistake::NotTheNewest(cell);
            }
            Task::NextPop(_) => return Mistake::NotTheOldest(cell),
            Task::Flood => Side::Water,
            Task::Reach => Side::Hedgehog,
        };
        let was_pushed = timeline.first_entry(side, cell) < now.now.pushed[side];
        let ground_after = next.spot(cell, false).ground;
        match (timeline.map.tile(cell), self.task) {
            (Tile::Rock, _) => Mistake::Rock(cell),
            (Tile::Den, Task::Flood) => Mistake::Den(cell),
            (tile, Task::Flood) if was_pushed || tile == Tile::Water => Mistake::AlreadyWet(cell),
            _ if was_pushed => Mistake::Visited(cell),
            (_, Task::Reach) if ground_after == Ground::OldWater => Mistake::AlreadyWet(cell),
            _ if !timeline.map.size().neighbors(cell).any(|neighbor| is_waiting(side, neighbor)) => {
                Mistake::TooFar(side, cell)
            }
            (_, Task::Reach) if ground_after == Ground::NewWater => Mistake::FloodsThisSecond(cell),
            _ => Mistake::NotThisAlgorithm(cell),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::algorithms::Setup;
    use crate::testing::map;

    #[test]
    fn each_wrong_cell_gets_its_own_reason() {
        let timeline = Timeline::new(Arc::new(map("D*X./..../.S..")), Setup::default());
        let at = |row, column| Position::new(row, column);
        let grade = |size, cells: &[Position]| {
            Question::at(&timeline, Moment::START, size).unwrap().grade(&timeline, &cells.iter().copied().collect())
        };

        assert_eq!(grade(StepSize::Phase, &[at(1, 1)]), []);
        let flood = [
            Mistake::Den(at(0, 0)),
            Mistake::AlreadyWet(at(0, 1)),
            Mistake::Rock(at(0, 2)),
            Mistake::TooFar(Side::Water, at(1, 2)),
            Mistake::MissedBeside(at(0, 1)),
        ];
        assert_eq!(grade(StepSize::Phase, &[at(0, 0), at(0, 1), at(0, 2), at(1, 2)]), flood);

        assert_eq!(grade(StepSize::Second, &[at(2, 0), at(2, 2)]), []);
        let reach = [
            Mistake::AlreadyWet(at(0, 1)),
            Mistake::FloodsThisSecond(at(1, 1)),
            Mistake::Visited(at(2, 1)),
            Mistake::MissedBeside(at(2, 1)),
        ];
        assert_eq!(grade(StepSize::Second, &[at(0, 1), at(1, 1), at(2, 0), at(2, 1)]), reach);
    }
}
