//! Asks what the next step of a run does, and grades the answer.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::engine::Side;
use crate::map::{Position, Tile};
use crate::runs::timeline::{StepSize, Stride, Timeline, Wetness};
use crate::runs::trace::{Entry, Moment, Second};
use crate::text::Words;
use crate::view::narration;
use crate::view::scene::{Lens, Scene};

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
    /// So many neighbours of this cell are missing. They are not named, so that there is still a task.
    MissedBeside(Position, usize),
    NotWaiting(Position),
    NotTheOldest(Position),
    NotTheNewest(Position),
    /// It is popped so many pops from now.
    PoppedAs(Position, u32),
    /// At the pop in question it still waits in a queue, or on a stack, or has yet to be pushed.
    StillBehind(Position),
    StillBeneath(Position),
    NotYetPushed(Position),
    PoppedBefore(Position),
    PushedOnce(Position),
    /// The same as `Visited`, for a search that does push cells twice.
    PushedEarlier(Position),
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
            Self::MissedBeside(at, cells) => words.mistake_missed(at, cells),
            Self::PoppedAs(at, number) => words.mistake_popped_as(at, number),
            Self::StillBehind(at) => words.mistake_still_behind(at),
            Self::StillBeneath(at) => words.mistake_still_beneath(at),
            Self::NotYetPushed(at) => words.mistake_not_yet_pushed(at),
            Self::PushedEarlier(at) => words.mistake_pushed_earlier(at),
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
            MissedBeside(..) => None,
            Rock(at)
            | Den(at)
            | AlreadyWet(at)
            | FloodsThisSecond(at)
            | Visited(at)
            | TooFar(_, at)
            | NotThisAlgorithm(at)
            | PoppedAs(at, _)
            | StillBehind(at)
            | StillBeneath(at)
            | NotYetPushed(at)
            | PushedEarlier(at)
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
        let side = if size == StepSize::Second && !timeline.is_only_flood() { Side::Hedgehog } else { next.side? };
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
            mistakes
                .extend(self.missed(timeline, guess).into_iter().map(|(at, cells)| Mistake::MissedBeside(at, cells)));
        }
        mistakes
    }

    /// How many cells a guess lacks, by the cell that pushes them first.
    fn missed(&self, timeline: &Timeline, guess: &BTreeSet<Position>) -> BTreeMap<Position, usize> {
        let (mut missed, mut counted) = (BTreeMap::new(), guess.clone());
        for entry in self.answer.start.until(self.answer.end) {
            let cell = timeline.position(self.side, entry);
            let Some(cell) = cell.filter(|cell| counted.insert(*cell) && self.has_in_answer(*cell, timeline)) else {
                continue;
            };
            let parent = timeline.log().parent(self.side, entry);
            let parent = parent.and_then(|parent| timeline.position(self.side, parent)).unwrap_or(cell);
            if missed.len() == MOST_MISSED && !missed.contains_key(&parent) {
                break;
            }
            *missed.entry(parent).or_default() += 1;
        }
        missed
    }

    fn why_not(&self, cell: Position, now: &Scene, next: &Scene) -> Mistake {
        let (timeline, side) = (now.timeline, self.side);
        let is_waiting = |side, cell| timeline.frontier_on(side, cell, &now.now).is_some();
        let queue = next.now.stride.queue().and_then(|queue| timeline.trace.queues.get(queue.0 as usize));
        let is_stack = queue.is_some_and(|queue| queue.is_stack);
        if let Task::LaterPop(ahead) = self.task {
            let then = timeline.snapshot(timeline.step(self.after, StepSize::Pop, -1));
            let mut pops = (1..ahead).zip(pops_after(timeline, self.before));
            return match pops.find(|(_, pop)| pop.has_in_answer(cell, timeline)) {
                Some((number, _)) => Mistake::PoppedAs(cell, number),
                None if timeline.first_entry(side, cell) < now.now.pushed[side] && !is_waiting(side, cell) => {
                    Mistake::PoppedBefore(cell)
                }
                None if timeline.map.tile(cell) == Tile::Rock => Mistake::Rock(cell),
                None if timeline.first_entry(side, cell) >= then.pushed[side] => Mistake::NotYetPushed(cell),
                None if is_stack => Mistake::StillBeneath(cell),
                None => Mistake::StillBehind(cell),
            };
        } else if self.pushes_onto(cell, timeline) == 1 {
            return Mistake::PushedOnce(cell);
        } else if self.task == Task::NextPop {
            return match is_stack {
                _ if !Side::BOTH.iter().any(|side| is_waiting(*side, cell)) => Mistake::NotWaiting(cell),
                true => Mistake::NotTheNewest(cell),
                false => Mistake::NotTheOldest(cell),
            };
        }
        let was_pushed = timeline.first_entry(side, cell) < now.now.pushed[side];
        let wetness = timeline.wetness(timeline.first_entry(Side::Water, cell), &next.now);
        match (timeline.map.tile(cell), self.task) {
            (Tile::Rock, _) => Mistake::Rock(cell),
            (Tile::Den, Task::Flood) => Mistake::Den(cell),
            (tile, Task::Flood) if was_pushed || tile == Tile::Water => Mistake::AlreadyWet(cell),
            _ if was_pushed && timeline.has_repeats() => Mistake::PushedEarlier(cell),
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
            Mistake::MissedBeside(at(0, 1), 1),
        ];
        assert_eq!(grade(StepSize::Phase, &[at(0, 0), at(0, 1), at(0, 2), at(1, 2)]), flood);

        assert_eq!(grade(StepSize::Second, &[at(2, 0), at(2, 2)]), []);
        let reach = [
            Mistake::AlreadyWet(at(0, 1)),
            Mistake::FloodsThisSecond(at(1, 1)),
            Mistake::Visited(at(2, 1)),
            Mistake::MissedBeside(at(2, 1), 1),
        ];
        assert_eq!(grade(StepSize::Second, &[at(0, 1), at(1, 1), at(2, 0), at(2, 1)]), reach);
        assert_eq!(grade(StepSize::Second, &[]), [Mistake::MissedBeside(at(2, 1), 2)]);
    }

    #[test]
    fn a_cell_that_is_popped_too_late_is_told_where_it_is_by_then() {
        for (algorithm, cell, mistake) in [
            ("two-queues", [1, 0], Mistake::StillBehind as fn(_) -> _),
            ("two-queues", [1, 3], Mistake::NotYetPushed),
            ("two-queues", [0, 0], Mistake::Rock),
            ("stack", [1, 2], Mistake::StillBeneath),
        ] {
            let (timeline, cell) = (run(map("X.../.S../...D"), algorithm), Position::new(cell[0], cell[1]));
            let question = Ask::LaterPop(2).at(&timeline, timeline.start()).unwrap();
            assert_eq!(question.grade(&timeline, &BTreeSet::from([cell])), [mistake(cell)]);
        }
    }
}
