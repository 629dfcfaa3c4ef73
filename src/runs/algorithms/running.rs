//! The ways of running an algorithm.

use super::dictation::Dictation;
use super::progress::Progress;
use super::scribe::Scribe;
use super::search::Search;
use super::setup::{LiveLoops, LoneSpring, Setup};
use super::{Algorithm, Method, Race, level_loops, water_rules};
use crate::engine::{Answer, Observer, Opening, Outcome, Side, Simulation};
use crate::map::{AnswerFormat, Map, Problem};
use crate::runs::trace::{Ending, Entry, Trace, WORTH_A_THREAD};
use crate::text::Words;

/// The pushes that the hedgehog's side may make on any map.
pub(super) const PUSH_BUDGET: u32 = 1_000_000;
/// A large map gets this many for each cell, if that is more.
const PUSHES_A_CELL: u32 = 2;

fn usual_budget(map: &Map) -> u32 {
    PUSH_BUDGET.max(PUSHES_A_CELL * map.size().cells() as u32)
}

impl Setup {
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
        self.algorithm == self.algorithm.model()
    }

    pub(crate) fn for_problem(self, problem: &Problem) -> Self {
        Self { algorithm: self.algorithm.for_problem(problem), ..self }
    }

    /// Runs the algorithm and writes down all that it does.
    pub(crate) fn trace(self, map: &Map, words: Words) -> Trace {
        self.trace_with_progress(map, words, &Progress::default())
    }

    pub(crate) fn trace_with_progress(self, map: &Map, words: Words, progress: &Progress) -> Trace {
        self.trace_within(map, words, usual_budget(map), progress)
    }

    pub(super) fn trace_within(self, map: &Map, words: Words, budget: u32, progress: &Progress) -> Trace {
        let race = Race { map, setup: self.for_problem(map.problem()) };
        let mut scribe = Scribe::new(race, progress);
        let ending = match race.setup.algorithm.method {
            Method::Tick(prepare) => {
                let tick =
                    |deliver: &mut dyn FnMut(_)| tick_to_the_end(race, prepare, Dictation::new(deliver), progress);
                let mut take_down = |batch| scribe.take_down(&batch, self.order);
                if map.size().cells() <= WORTH_A_THREAD {
                    tick(&mut take_down)
                } else {
                    // One core ticks, and the other writes.
                    const MOST_WAITING: usize = 16;
                    let (sender, batches) = std::sync::mpsc::sync_channel(MOST_WAITING);
                    std::thread::scope(|scope| {
                        let ticking = scope.spawn(move || tick(&mut |batch| _ = sender.send(batch)));
                        batches.into_iter().for_each(take_down);
                        ticking.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                    })
                }
            }
            Method::Steps(steps) => Search::run(race, steps, budget, Some(&mut scribe)),
        };
        scribe.finish(ending, words.about(map.problem()))
    }

    /// How the run ends if it may make only `budget` pushes. Nothing is written down.
    pub(crate) fn ending_within(self, map: &Map, budget: u32) -> Ending {
        let race = Race { map, setup: self.for_problem(map.problem()) };
        match race.setup.algorithm.method {
            Method::Tick(prepare) => tick_to_the_end(race, prepare, (), &Progress::default()),
            Method::Steps(steps) => Search::run(race, steps, budget, None),
        }
    }

    pub(crate) fn ending(self, map: &Map) -> Ending {
        self.ending_within(map, usual_budget(map))
    }

    /// What a program that follows this algorithm would answer, or the budget at which it was stopped.
    pub(crate) fn answer(self, map: &Map) -> Result<Answer, u32> {
        if self.is_model() {
            return Ok(Answer::of(map, self.order));
        }
        let Ending::Answered(outcome) = self.ending(map) else { return Err(usual_budget(map)) };
        let mut moves = Vec::new();
        if map.problem().answer == AnswerFormat::Path && outcome != Outcome::Trapped {
            let log = self.trace(map, Words::default()).log;
            let route = log.ancestry(Side::Hedgehog, Entry(log.entries(Side::Hedgehog).0 - 1));
            let cell = |entry| log.cell(Side::Hedgehog, entry);
            moves.extend(route.windows(2).filter_map(|step| log.grid().direction(cell(step[0]), cell(step[1]))));
        }
        Ok(Answer { outcome, moves })
    }
}

fn tick_to_the_end(
    race: Race,
    prepare: fn(&mut Opening, Race),
    observer: impl Observer,
    progress: &Progress,
) -> Ending {
    let mut opening = Opening::of(race.map);
    prepare(&mut opening, race);
    // A side that is alone leaves the other's queue empty.
    match race.setup.algorithm.lone_side() {
        Some(Side::Hedgehog) => opening.springs.clear(),
        Some(Side::Water) => opening.start = None,
        None => {}
    }
    let mut simulation = Simulation::observed(opening, race.setup.order, observer);
    while !progress.is_cancelled() {
        if let Some(outcome) = simulation.outcome() {
            return race.ending(outcome);
        }
        simulation.tick();
    }
    Ending::Cancelled
}
