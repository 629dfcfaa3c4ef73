//! The ways in which people write this search: right, wrong and wasteful.
//!
//! Each is a short program over the steps in [`search`], beside its pseudocode and a map that shows its character.
//! To add one, write its [`Algorithm`] in the file of its family, its texts in `text::algorithms`, and a line in
//! [`ALGORITHMS`].

mod code;
mod diff;
mod flood_table;
mod level_loops;
mod marking;
mod search;
mod shared_queue;
#[cfg(test)]
mod tests;
mod turn_order;
mod water_rules;

pub(crate) use code::{Line, Role};
use level_loops::LiveLoops;
pub(crate) use search::Progress;
use search::{Flow, Search};
use water_rules::LoneSpring;

use crate::engine::{Answer, Outcome};
use crate::map::{AnswerFormat, Goal, Map, NeighborOrder, Problem};
use crate::record::{Ending, Record, Side};
use crate::text::Words;

pub(crate) static ALGORITHMS: &[&Algorithm] = &[
    &turn_order::TWO_QUEUES,
    &shared_queue::ONE_QUEUE,
    &flood_table::FLOOD_TIMES,
    &turn_order::MOVE_THEN_CHECK,
    &turn_order::HEDGEHOG_FIRST,
    &shared_queue::MIXED_QUEUE,
    &level_loops::DRAIN_WATER,
    &level_loops::FLOOD_PER_POP,
    &level_loops::LIVE_SIZE,
    &turn_order::FLOOD_THEN_CHECK,
    &flood_table::STACK,
    &water_rules::ONE_SOURCE,
    &flood_table::NEVER_FLOODED,
    &water_rules::DEN_FLOODS,
    &marking::MARK_ON_POP,
    &marking::NO_VISITED,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merit {
    Right,
    Wrong,
    Wasteful,
}

/// Where the waiting entries are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    TwoQueues,
    /// One queue, which starts with the springs and then the hedgehog.
    OneQueue,
    /// One queue, which starts in reading order.
    OneQueueAsRead,
    /// A queue for the water and a stack for the hedgehog.
    Stack,
}

/// An algorithm's texts, in the reader's language.
#[derive(Clone, Debug)]
pub(crate) struct About {
    /// One line for a list.
    pub summary: String,
    pub explanation: String,
    /// How to put it right. For a right algorithm, what must not be changed.
    pub mend: String,
}

#[derive(Debug)]
pub(crate) struct Algorithm {
    pub name: &'static str,
    pub merit: Merit,
    pub storage: Storage,
    pub about: fn(Words) -> About,
    /// The goals under which it means what it says.
    goals: &'static [Goal],
    /// A small map that exposes it, with the den on the border so that it can be restaged for other judges.
    example: &'static str,
    code: fn() -> code::Code,
    program: fn(&mut Search) -> Flow,
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

const ANY_GOAL: &[Goal] = &[Goal::Den, Goal::StepOff, Goal::Border];

impl Algorithm {
    /// The search of [`Simulation::tick`](crate::Simulation::tick).
    pub(crate) const MODEL: &'static Self = &turn_order::TWO_QUEUES;

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        ALGORITHMS.iter().copied().find(|algorithm| algorithm.name == name)
    }

    pub(crate) fn code(&self) -> Vec<Line> {
        (self.code)().0
    }

    pub(crate) fn suits(&self, problem: &Problem) -> bool {
        self.goals.contains(&problem.goal)
    }

    /// The map that exposes this algorithm, in the symbols of `problem`.
    pub(crate) fn example(&self, problem: &'static Problem) -> Option<Map> {
        Map::sketch(self.example, Problem::DEFAULT)?.restaged(problem)
    }
}

/// The cells that a program keeps the water off. The rules keep it off none, but many accepted programs do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shelter {
    #[default]
    Nothing,
    Start,
    Visited,
}

/// An algorithm, and the habits in which two programs that follow it may still differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setup {
    pub algorithm: &'static Algorithm,
    pub order: NeighborOrder,
    pub shelter: Shelter,
    pub lone_spring: LoneSpring,
    pub live_loops: LiveLoops,
}

impl Default for Setup {
    fn default() -> Self {
        Self::of(Algorithm::MODEL)
    }
}

/// The pushes that the hedgehog's side may make on any map. A large map gets two a cell, if that is more.
pub(crate) const PUSH_BUDGET: u32 = 1_000_000;

impl Setup {
    pub(crate) fn of(algorithm: &'static Algorithm) -> Self {
        Self {
            algorithm,
            order: NeighborOrder::default(),
            shelter: Shelter::default(),
            lone_spring: LoneSpring::default(),
            live_loops: LiveLoops::default(),
        }
    }

    /// The algorithm as defined, and then the other forms that its mistake takes in real programs.
    pub(crate) fn variants(algorithm: &'static Algorithm) -> Vec<Self> {
        let plain = Self::of(algorithm);
        if *algorithm == water_rules::ONE_SOURCE {
            LoneSpring::ALL.map(|lone_spring| Self { lone_spring, ..plain }).into()
        } else if *algorithm == level_loops::LIVE_SIZE {
            LiveLoops::all().map(|live_loops| Self { live_loops, ..plain }).collect()
        } else {
            vec![plain]
        }
    }

    pub(crate) fn is_model(&self) -> bool {
        self.algorithm == Algorithm::MODEL
    }

    pub(crate) fn record(self, map: &Map, progress: &Progress) -> Record {
        Search::run(map, self, PUSH_BUDGET.max(2 * map.size().cells() as u32), progress)
    }

    /// How the run ends if it may make only `budget` pushes.
    pub(crate) fn ending_within(self, map: &Map, budget: u32) -> Ending {
        Search::run(map, self, budget, &Progress::default()).ending
    }

    pub(crate) fn ending(self, map: &Map) -> Ending {
        self.record(map, &Progress::default()).ending
    }

    /// What a program that follows this algorithm would answer, or the budget at which it was stopped.
    pub(crate) fn answer(self, map: &Map) -> Result<Answer, u32> {
        if self.is_model() {
            return Ok(Answer::of(map, self.order));
        }
        let record = self.record(map, &Progress::default());
        let outcome = match record.ending {
            Ending::Answered(outcome) => outcome,
            Ending::OverBudget(budget) => return Err(budget),
        };
        let mut moves = Vec::new();
        if map.problem().answer == AnswerFormat::Path && outcome != Outcome::Trapped {
            let lane = &record.lanes[Side::Hedgehog];
            let route = record.ancestry(lane.pushes.len() as u32 - 1);
            moves.extend(
                route.windows(2).filter_map(|step| record.grid.direction(lane.cell(step[0]), lane.cell(step[1]))),
            );
        }
        Ok(Answer { outcome, moves })
    }
}
