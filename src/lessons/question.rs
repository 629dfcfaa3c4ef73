//! Asks what the next step of a run does, and grades the answer.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::engine::Side;
use crate::map::{Position, Tile};
use crate::narration;
use crate::scene::{Lens, Scene};
use crate::text::Words;
use crate::timeline::{StepSize, Stride, Timeline, Wetness};
use crate::trace::{Entry, Moment, Second};

/// No screen has room for more remarks on missing cells than this.
const MOST_MISSED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Which cells flood next?
    Flood,
    /// Where can the hedgehog be next?
    Reach,
    /// Which entry is popped next?
    NextPop,
    /// Which is popped so many pops from now?
    LaterPop(u32),
    /// Which cells are pushed more than once?
    Repeats,
}

/// What to ask about, at whatever moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    NextStep(StepSize),
    LaterPop(u32),
    Repeats,
}

impl Ask {
    /// The size of the step that shows the answer.
    pub(crate) fn size(self) -> StepSize {
        match self {
            Self::NextStep(size) => size,
            Self::LaterPop(_) => StepSize::Pop,
            Self::Repeats => StepSize::Second,
        }
    }

    pub(crate) fn at(self, timeline: &Timeline, before: Moment) -> Option<Question> {
        match self {
            Self::NextStep(size) => Question::at(timeline, before, size),
            Self::LaterPop(ahead) => {
                let pop = pops_after(timeline, before).nth(ahead.checked_sub(1)? as usize)?;
                Some(Question { task: if ahead > 1 { Task::LaterPop(ahead) } else { Task::NextPop }, before, ..pop })
            }
            Self::Repeats => {
                let question = Question { task: Task::Repeats, ..Question::at(timeline, before, StepSize::Second)? };
                (!question.answer(timeline, usize::MAX).is_empty()).then_some(question)
            }
        }
    }
}

/// A question on each pop that is still to come.
fn pops_after(timeline: &Timeline, moment: Moment) -> impl Iterator<Item = Question> {
    let next = |at: &Moment| Some(timeline.step(*at, StepSize::Pop, 1)).filter(|next| next != at);
    std::iter::successors(Some(moment), next).filter_map(|at| Question::at(timeline, at, StepSize::Pop))
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub task: Task,
    pub before: Moment,
    pub after: Moment,
    side: Side,
    /// The entries whose cells are the answer. There can be millions, so they are never listed.
    answer: Range<Entry>,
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
    /// It is popped so many pops from now.
    PoppedAs(Position, u32),
    PoppedLater(Position),
    PoppedBefore(Position),
    PushedOnce(Position),
}

impl Task {
    pub(crate) fn describe(self, Second(second): Second, words: Words) -> String {
        match self {
            Self::Flood => words.task_flood(second),
            Self::Reach => words.task_reach(second),
            Self::NextPop => words.task_pop(),
            Self::LaterPop(ahead) => words.task_later_pop(ahead),
            Self::Repeats => words.task_repeats(second),
        }
    }

    /// Whether its answer is a single cell.
    pub(crate) fn takes_one(self) -> bool {
        matches!(self, Self::NextPop | Self::LaterPop(_))
    }
}

impl Mistake {
    pub(crate) fn describe(self, words: Words) -> String {
        match self {
            Self::Rock(at) => words.mistake_rock(at),
            Self::Den(at) => words.mistake_den(at),
            Self::AlreadyWet(at) => words.mistake_wet(at),
            Self::FloodsThisSecond(at) => words.mistake_tie(at),
            Self::Visited(at) => words.mistake_visited(at),
            Self::TooFar(side, at) => words.mistake_far(at, &narration::side(side, words)),
            Self::NotThisAlgorithm(at) => words.mistake_algorithm(at),
            Self::MissedBeside(at) => words.mistake_missed(at),
            Self::PoppedAs(at, number) => words.mistake_popped_as(at, number),
            Self::PoppedLater(at) => words.mistake_popped_later(at),
            Self::PoppedBefore(at) => words.mistake_popped_before(at),
            Self::PushedOnce(at) => words.mistake_pushed_once(at),
            Self::NotWaiting(at) => words.mistake_not_waiting(at),
            Self::NotTheOldest(at) => words.mistake_not_oldest(at),
            Self::NotTheNewest(at) => words.mistake_not_newest(at),
        }
    }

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
            | PoppedAs(at, _)
            | PoppedLater(at)
            | PoppedBefore(at)
            | PushedOnce(at)
            | NotWaiting(at)
            | NotTheOldest(at)
            | NotTheNewest(at) => Some(at),
        }
    }
}

impl Question {
    /// The question on the step after `before`, if that step has one.
    fn at(timeline: &Timeline, before: Moment, size: StepSize) -> Option<Self> {
        let after = Some(timeline.step(before, size, 1)).filter(|after| *after != before)?;
        let (now, next) = (timeline.snapshot(before), timeline.snapshot(after));
        let side = if size == StepSize::Second { Side::Hedgehog } else { next.side? };
        if size >= StepSize::Pop {
            let (Stride::Pop { entry, queue: Some(_), .. } | Stride::Drop { entry, queue: Some(_) }) = next.stride
            else {
                return None;
            };
            timeline.position(side, entry)?;
            return Some(Self { task: Task::NextPop, before, after, side, answer: entry..Entry(entry.0 + 1) });
        }
        let answer = now.pushed[side]..next.pushed[side];
        // The goal cuts the last level short, at a point that only the order of the neighbours decides.
        if (now.waiting[side] == 0 && answer.is_empty()) || (next.finished && timeline.escaped()) {
            return None;
        }
        Some(Self { task: if side == Side::Water { Task::Flood } else { Task::Reach }, before, after, side, answer })
    }

    /// How many of the entries in question stand on a cell.
    fn pushes_onto(&self, cell: Position, timeline: &Timeline) -> usize {
        let entries = timeline.entries_on(self.side, timeline.cell(cell));
        let before = |limit: Entry| entries.partition_point(|entry| *entry < limit);
        before(self.answer.end) - before(self.answer.start)
    }

    pub(crate) fn has_in_answer(&self, cell: Position, timeline: &Timeline) -> bool {
        self.pushes_onto(cell, timeline) > usize::from(self.task == Task::Repeats)
    }

    /// The cells of the answer, thinned to about `most`.
    pub(crate) fn answer(&self, timeline: &Timeline, most: usize) -> BTreeSet<Position> {
        let entries = self.answer.start.0..self.answer.end.0;
        let stride = entries.len().div_ceil(most).max(1);
        entries
            .step_by(stride)
            .filter_map(|entry| timeline.position(self.side, Entry(entry)))
            .filter(|cell| self.has_in_answer(*cell, timeline))
            .collect()
    }

    /// What is wrong with a guess. Nothing means that it is right.
    pub(crate) fn grade(&self, timeline: &Timeline, guess: &BTreeSet<Position>) -> Vec<Mistake> {
        let [now, next] = [self.before, self.after].map(|moment| Scene::new(timeline, moment, Lens::default()));
        let wrong = guess.iter().filter(|cell| !self.has_in_answer(**cell, timeline));
        let mut mistakes: Vec<Mistake> = wrong.map(|cell| self.why_not(*cell, &now, &next)).collect();
        if !self.task.takes_one() {
            let missed = self.answer.start.until(self.answer.end).filter_map(|entry| {
                let cell = timeline
                    .position(self.side, entry)
                    .filter(|cell| !guess.contains(cell) && self.has_in_answer(*cell, timeline))?;
                let parent = timeline.log().parent(self.side, entry);
                Some(parent.and_then(|parent| timeline.position(self.side, parent)).unwrap_or(cell))
            });
            mistakes.extend(missed.take(MOST_MISSED).collect::<BTreeSet<_>>().into_iter().map(Mistake::MissedBeside));
        }
        mistakes
    }

    fn why_not(&self, cell: Position, now: &Scene, next: &Scene) -> Mistake {
        let (timeline, side) = (now.timeline, self.side);
        let is_waiting = |side, cell| timeline.frontier_on(side, cell, &now.now).is_some();
        if let Task::LaterPop(ahead) = self.task {
            let mut pops = (1..ahead).zip(pops_after(timeline, self.before));
            return match pops.find(|(_, pop)| pop.has_in_answer(cell, timeline)) {
                Some((number, _)) => Mistake::PoppedAs(cell, number),
                None if timeline.first_entry(side, cell) < now.now.pushed[side] && !is_waiting(side, cell) => {
                    Mistake::PoppedBefore(cell)
                }
                None => Mistake::PoppedLater(cell),
            };
        } else if self.pushes_onto(cell, timeline) == 1 {
            return Mistake::PushedOnce(cell);
        } else if self.task == Task::NextPop {
            let queue = next.now.stride.queue().and_then(|queue| timeline.trace.queues.get(queue.0 as usize));
            return match queue {
                _ if !Side::BOTH.iter().any(|side| is_waiting(*side, cell)) => Mistake::NotWaiting(cell),
                Some(queue) if queue.is_stack => Mistake::NotTheNewest(cell),
                _ => Mistake::NotTheOldest(cell),
            };
        }
        let was_pushed = timeline.first_entry(side, cell) < now.now.pushed[side];
        let wetness = timeline.wetness(timeline.first_entry(Side::Water, cell), &next.now);
        match (timeline.map.tile(cell), self.task) {
            (Tile::Rock, _) => Mistake::Rock(cell),
            (Tile::Den, Task::Flood) => Mistake::Den(cell),
            (tile, Task::Flood) if was_pushed || tile == Tile::Water => Mistake::AlreadyWet(cell),
            _ if was_pushed => Mistake::Visited(cell),
            (tile, Task::Reach | Task::Repeats) if wetness == Wetness::Old || tile == Tile::Water => {
                Mistake::AlreadyWet(cell)
            }
            _ if !timeline.map.size().neighbors(cell).any(|neighbor| is_waiting(side, neighbor)) => {
                Mistake::TooFar(side, cell)
            }
            (_, Task::Reach | Task::Repeats) if wetness == Wetness::New => Mistake::FloodsThisSecond(cell),
            _ => Mistake::NotThisAlgorithm(cell),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{map, run};

    #[test]
    fn each_wrong_cell_gets_its_own_reason() {
        let timeline = run(map("D*X./..../.S.."), "two-queues");
        let at = |row, column| Position::new(row, column);
        let grade = |size, cells: &[Position]| {
            Question::at(&timeline, timeline.start(), size).unwrap().grade(&timeline, &cells.iter().copied().collect())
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
