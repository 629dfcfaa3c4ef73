//! The ways in which people write this search: right, wrong and wasteful.
//!
//! Each is a short program over the steps in [`search`], beside its pseudocode and a map that shows its character.
//! To add one, write its [`Algorithm`] in the file of its family, its texts in `text::algorithms`, and a line in
//! [`ALGORITHMS`].

mod admission;
pub(crate) mod alone;
mod breaking;
mod code;
mod dictation;
mod flood_table;
mod level_loops;
mod marking;
mod progress;
mod recursion;
mod running;
mod scribe;
mod search;
mod setup;
mod shared_queue;
mod solutions;
#[cfg(test)]
mod tests;
mod turn_order;
mod water_rules;

pub(crate) use progress::Progress;
use search::{Flow, Search};
pub(crate) use setup::{Setup, Shelter};
pub(crate) use solutions::SolutionLanguage;

use crate::engine::{Opening, Outcome, Side};
use crate::map::{Goal, Map, Problem};
use crate::runs::trace::{Commentary, Ending, Flood, Listing, NamedQueue};
use crate::text::{About, Words};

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
    &flood_table::RECURSIVE,
    &water_rules::ONE_SOURCE,
    &flood_table::SEARCH_PER_SOURCE,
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

impl Merit {
    pub(crate) fn name(self, words: Words) -> String {
        match self {
            Self::Right => words.merit_right(),
            Self::Wrong => words.merit_wrong(),
            Self::Wasteful => words.merit_wasteful(),
        }
    }
}

/// Where an algorithm keeps what it knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    TwoQueues,
    OneQueue,
    /// Two queues, and a table of flood times.
    Table,
    /// The same, with a stack for the hedgehog.
    TableAndStack,
    /// The queue of one side, in a search without the other.
    QueueAlone(Side),
    StackAlone(Side),
}

impl Storage {
    fn is_one_queue(self) -> bool {
        matches!(self, Self::OneQueue | Self::QueueAlone(_) | Self::StackAlone(_))
    }

    fn queues(self, words: Words) -> Vec<NamedQueue> {
        let name = |side| if side == Side::Water { words.water_name() } else { words.hedgehog_name() };
        let of_side = |side, is_stack| NamedQueue { name: name(side), is_stack };
        match self {
            Self::OneQueue => vec![NamedQueue { name: words.shared_queue(), is_stack: false }],
            Self::QueueAlone(side) | Self::StackAlone(side) => vec![of_side(side, self == Self::StackAlone(side))],
            _ => vec![of_side(Side::Water, false), of_side(Side::Hedgehog, self == Self::TableAndStack)],
        }
    }

    fn flood(self) -> Flood {
        if matches!(self, Self::Table | Self::TableAndStack) { Flood::Noted } else { Flood::Live }
    }
}

/// How an algorithm runs.
#[derive(Clone, Copy, Debug)]
enum Method {
    /// By [`Simulation::tick`](crate::Simulation::tick), after this has had its say in what the race starts from.
    Tick(fn(&mut Opening, Race)),
    Steps(fn(&mut Search) -> Flow),
}

/// What is to be run.
#[derive(Clone, Copy)]
struct Race<'a> {
    map: &'a Map,
    setup: Setup,
}

impl Race<'_> {
    /// The side whose search gives the answer, and keeps the clock.
    fn leader(self) -> Side {
        self.setup.algorithm.lone_side().unwrap_or(Side::Hedgehog)
    }

    /// How a run ends that has come to this outcome. A lesson shows the water of a race alone, and that has no answer.
    fn ending(self, outcome: Outcome) -> Ending {
        let is_half = self.leader() == Side::Water && self.map.hedgehog().is_some();
        if is_half { Ending::Flooded } else { Ending::Answered(outcome) }
    }
}

#[derive(Debug)]
pub(crate) struct Algorithm {
    pub name: &'static str,
    pub merit: Merit,
    pub storage: Storage,
    pub about: fn(Words) -> About,
    /// The goals under which it means what it says.
    goals: &'static [Goal],
    /// A small map that exposes it, with the den on the border so that it can be adapted to other judges.
    example: &'static str,
    code: fn() -> code::Code,
    method: Method,
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

const ANY_GOAL: &[Goal] = &[Goal::Den, Goal::StepOff, Goal::Border, Goal::Everywhere];

impl Algorithm {
    /// The search of [`Simulation::tick`](crate::Simulation::tick).
    pub(crate) const MODEL: &'static Self = &turn_order::TWO_QUEUES;

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        ALGORITHMS.iter().copied().find(|algorithm| algorithm.name == name)
    }

    /// The side that it moves, if it knows of no other.
    pub(crate) fn lone_side(&self) -> Option<Side> {
        match self.storage {
            Storage::QueueAlone(side) | Storage::StackAlone(side) => Some(side),
            _ => None,
        }
    }

    /// The right search that this one differs from.
    pub(crate) fn model(&self) -> &'static Self {
        self.lone_side().map_or(Self::MODEL, |side| alone::searches(side)[0])
    }

    /// Its form for a judge that has only one side, if it has one. For any other judge it is itself.
    pub(crate) fn for_problem(&'static self, problem: &Problem) -> &'static Self {
        let forms = Side::lone(problem).map_or(&[][..], alone::searches);
        let is_its_form = |form: &&Self| *form == self || self == Self::MODEL;
        forms.iter().copied().find(is_its_form).unwrap_or(self)
    }

    /// Those that make sense for a judge, each in its form for it.
    pub(crate) fn all_for(problem: &Problem) -> impl Iterator<Item = &'static Self> {
        ALGORITHMS.iter().filter(|algorithm| algorithm.suits(problem)).map(|algorithm| algorithm.for_problem(problem))
    }

    pub(crate) fn listing(&'static self, words: Words) -> Listing {
        (self.for_problem(words.problem()).code)().for_problem(words.problem()).listing(words)
    }

    /// How to put it right or, for a right algorithm, what must not be changed.
    pub(crate) fn advice(&self, words: Words) -> String {
        let label = if self.merit == Merit::Right { words.keep_label() } else { words.fix_label() };
        format!("{label}: {}", (self.about)(words).fix)
    }

    fn commentary(&self, words: Words) -> Commentary {
        let About { summary, explanation, .. } = (self.about)(words);
        Commentary {
            label: self.merit.name(words),
            introduction: (self != self.model()).then(|| format!("{summary}. {}", words.decisive_mark())),
            explanation,
            advice: self.advice(words),
            caveat: (self.merit == Merit::Wrong).then(|| words.ended_by_luck()),
        }
    }

    /// Why it makes no sense for a problem, if it does not.
    pub(crate) fn objection(&'static self, problem: &Problem, words: Words) -> Option<String> {
        let reason = match Side::lone(problem) {
            Some(Side::Hedgehog) => Words::needs_water,
            Some(Side::Water) => Words::needs_hedgehog,
            None if self.goals == [Goal::Den] => Words::needs_den,
            None => Words::needs_safe_goal,
        };
        (!self.suits(problem)).then(|| reason(words, self.name, problem.name))
    }

    pub(crate) fn suits(&'static self, problem: &Problem) -> bool {
        let form = self.for_problem(problem);
        form.goals.contains(&problem.goal) && Side::lone(problem).is_none_or(|side| form.lone_side() == Some(side))
    }

    /// The map that exposes this algorithm, in the symbols of `problem`.
    pub(crate) fn example(&'static self, problem: &'static Problem) -> Option<Map> {
        Map::sketch(self.for_problem(problem).example, Problem::DEFAULT)?.adapted(problem)
    }
}
