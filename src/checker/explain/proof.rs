//! The facts that a fault rests on. A fault is told only if the log and the rules bear out every one.

use super::evidence::Evidence;
use super::fault::{
    Arrival, Breach, Cause, Count, Coverage, Crash, Dive, Early, Fault, Found, Idle, Kind, Lapse, Late, Missed, Origin,
    Reading, Start, Step, TableFault, Test, Turn, WaterFault,
};
use crate::checker::probe::{Action, Coord, Obstacle, Replay, Visit};
use crate::engine::Side;
use crate::map::Tile;
use crate::runs::trace::LineNumber;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fact {
    /// The program has brought a side to a cell, so many steps from where it began.
    Reached(Arrival),
    /// By the rules, that is the first second in which the side can be there.
    Due(Arrival),
    /// What the map has on a cell. `None` is off the map.
    Ground(Coord, Option<Tile>),
    Tested(Test),
    Read(Reading),
    Wrote(LineNumber, Reading),
}

fn late_facts(late: &Option<Late>) -> Vec<Fact> {
    late.iter()
        .flat_map(|&Late { arrival, best, .. }| {
            [Fact::Reached(arrival), Fact::Due(Arrival { second: best, ..arrival })]
        })
        .collect()
}

fn lapse_facts(lapse: &Option<Lapse>) -> Vec<Fact> {
    match lapse {
        Some(Lapse::Erased(line, reading)) => vec![Fact::Wrote(*line, reading.clone()), Fact::Read(reading.clone())],
        _ => Vec::new(),
    }
}

impl Fault {
    pub(crate) fn facts(&self) -> Vec<Fact> {
        facts(&self.kind, self.line)
    }

    pub(super) fn is_proven(&self, evidence: &Evidence) -> bool {
        let facts = self.facts();
        let is_of_steps = !facts.is_empty() && !matches!(self.kind, Kind::Start(_) | Kind::Table(_));
        let names_a_cell = !facts.is_empty()
            || matches!(self.kind, Kind::Start(Start::LoosePick { .. } | Start::StrayCells(..) | Start::ShortScan(..)));
        let is_in_doubt = names_a_cell && evidence.obstacle == Some(Obstacle::Incoherent)
            || !facts.is_empty() && (begins_off_the_map(evidence) || goes_backwards(evidence))
            || is_of_steps && has_an_orphan(evidence)
            || facts.iter().any(|fact| matches!(fact, Fact::Reached(it) if is_guessed(evidence, *it)));
        !is_in_doubt && facts.iter().all(|fact| holds(fact, evidence))
    }
}

/// A search that seems to begin off the map has more likely been read with a wrong offset, and then so has every cell.
/// It is different if the program has looked for its start and found none, or has its row and column swapped.
fn begins_off_the_map(evidence: &Evidence) -> bool {
    let mut firsts = evidence.run.visits.iter().filter(|it| it.parent.is_none() && !it.is_call);
    firsts.any(|first| {
        let mut tests =
            (0..first.event).filter(|it| evidence.seeks(evidence.site_of(*it), first.side.source())).peekable();
        let has_found_none = tests.peek().is_some() && tests.all(|it| *evidence.action(it) == Action::Test(false));
        evidence.tile(first.cell).is_none() && !has_found_none && !evidence.is_swapped_source(first)
    })
}

/// With no water, a search from the goal to the start is as good as any. Its steps are not those of the rules.
fn goes_backwards(evidence: &Evidence) -> bool {
    let begins_on_goal = |run: &Replay| {
        let first = run.events.iter().find(|it| matches!(it.action, Action::Take(_)));
        first.and_then(|it| it.action.cell()?.tile(&run.map)) == Some(Tile::Den)
    };
    !evidence.run.map.problem().is_race() && evidence.runs().skip(1).all(begins_on_goal)
}

/// Whether the way to a cell has a step that was put down to a scan, though its line otherwise goes on from a pop. The
/// second is then counted from the wrong neighbour.
fn is_guessed(evidence: &Evidence, Arrival { side, cell, second }: Arrival) -> bool {
    let run = evidence.run;
    let is_popped = |visit: &Visit| run.expansion_behind(visit).is_some_and(|pop| pop.site.is_some());
    let is_guess = |step: &&Visit| {
        let has_popped = || run.visits.iter().any(|it| it.site == step.site && it.side == side && is_popped(it));
        step.second > 1 && !step.is_queued && !is_popped(step) && has_popped()
    };
    run.visits_on(side, cell).find(|it| it.second == second).is_some_and(|it| run.ancestry(it).iter().any(is_guess))
}

/// Whether an entry comes from nowhere, and stands on no source of its side. Either the start is wrong, which is a fault
/// of its own, or the steps have been misread.
fn has_an_orphan(evidence: &Evidence) -> bool {
    let mut firsts = evidence.run.visits.iter().filter(|it| it.parent.is_none());
    firsts.any(|first| evidence.tile(first.cell) != Some(first.side.source()))
}

fn facts(kind: &Kind, line: LineNumber) -> Vec<Fact> {
    use Fact::*;
    let water = |cell, second| Arrival { side: Side::Water, cell, second };
    match kind {
        Kind::PushedAgain { again, lapse, .. } => [vec![Reached(*again)], lapse_facts(lapse)].concat(),
        Kind::Miscount { goal, count: Count::WalkEnds(test), .. } => vec![Reached(*goal), Tested(test.clone())],
        Kind::Miscount { goal, .. } => vec![Reached(*goal)],
        Kind::DepthFirst { dive: Dive::Recursion(lapse), late } => [late_facts(late), lapse_facts(lapse)].concat(),
        Kind::DepthFirst { dive: Dive::Pop { popped, waiting }, late } => {
            [vec![Reached(*popped), Reached(*waiting)], late_facts(late)].concat()
        }
        Kind::SearchPerSource { spring, late } => {
            [vec![Reached(water(*spring, 0)), Due(water(*spring, 0))], late_facts(late)].concat()
        }
        Kind::Coverage { coverage, test, .. } => {
            let of_coverage = match *coverage {
                Coverage::Lacks(cell) | Coverage::Unscanned(cell) | Coverage::Forgotten(cell, _) => {
                    vec![Ground(cell, Some(Tile::Open))]
                }
                Coverage::Overcounted { .. } => Vec::new(),
                Coverage::Whole(last) => last.into_iter().flat_map(|last| [Reached(last), Due(last)]).collect(),
            };
            of_coverage.into_iter().chain(test.clone().map(Tested)).collect()
        }
        Kind::GoalMissed(arrival, test) => [Reached(*arrival)].into_iter().chain(test.clone().map(Tested)).collect(),
        Kind::TestedAfterwards { arrival, due, test } => {
            vec![Reached(*arrival), Due(water(arrival.cell, *due)), Tested(test.clone())]
        }
        Kind::AnswerReplaced { first, last, .. } => vec![Reached(*first), Reached(*last)],
        Kind::FartherExit { nearest, farther } => vec![Reached(*nearest), Due(*nearest), Reached(*farther)],
        Kind::EarlyEnd(Early::Answer(test, _)) => vec![Tested(test.clone())],
        Kind::ByteOverflow(readings) => readings.iter().cloned().map(Read).collect(),
        Kind::Start(Start::WholeRow(reading) | Start::Misread(reading, _)) => vec![Read(reading.clone())],
        Kind::FalseGoal(arrival, test) => vec![Reached(*arrival), Tested(test.clone())],
        Kind::SharedRows { read, written, writer } => {
            vec![Read(read.clone()), Wrote(*writer, Reading { cell: *written, ..read.clone() })]
        }
        Kind::LostWrite { written, read, .. } => vec![Wrote(line, written.clone()), Read(read.clone())],
        Kind::ShallowCopy { mark, other, writer } => {
            vec![Wrote(*writer, mark.clone()), Read(Reading { name: other.clone(), ..mark.clone() })]
        }
        Kind::Table(TableFault::Formula { written, writer, due }) => {
            [Wrote(*writer, written.clone())].into_iter().chain(due.map(|due| Due(water(written.cell, due)))).collect()
        }
        &Kind::Table(TableFault::FixedOrder(_, Step { side, from, to, second, .. })) => {
            vec![Due(Arrival { side, cell: from, second: second - 1 }), Due(Arrival { side, cell: to, second })]
        }
        Kind::StartNotTested(start) => vec![Ground(*start, Some(Tile::Start))],
        Kind::RunnerFirst { arrival, .. } => vec![Reached(*arrival), Due(water(arrival.cell, arrival.second))],
        Kind::Clock(
            Turn::TooLong { entry, .. } | Turn::TooShort(entry) | Turn::SpreadsAgain { waiting: entry, .. },
        ) => {
            vec![Reached(*entry)]
        }
        Kind::Clock(Turn::WaterAhead(entry, _) | Turn::WaterBehind(entry, _)) => vec![Reached(*entry), Due(*entry)],
        Kind::Clock(Turn::LiveSize(_, seen)) => {
            seen.iter().flat_map(|it| facts(&Kind::Clock((**it).clone()), line)).collect()
        }
        Kind::Clock(Turn::WrongTime { written, .. }) => vec![Wrote(line, written.clone())],
        Kind::Clock(Turn::LateSpring(written, writer)) => {
            vec![Due(water(written.cell, 0)), Wrote(*writer, written.clone())]
        }
        Kind::LeftoverState { name, found: Found::Value(cell, value), .. } => {
            vec![Read(Reading { name: name.clone(), cell: *cell, value: *value })]
        }
        &Kind::Start(Start::WrongCell { side, cell, is_swapped: true }) => {
            vec![Due(Arrival { side, cell: cell.swapped(), second: 0 })]
        }
        Kind::Start(Start::WrongCell { side, cell, .. }) => {
            vec![Reached(Arrival { side: *side, cell: *cell, second: 0 })]
        }
        Kind::Start(Start::NoSpring(cell)) => vec![Reached(water(*cell, 0))],
        Kind::Start(Start::Overwritten(_, cell) | Start::FirstOfRow(_, cell)) => vec![Due(water(*cell, 0))],
        Kind::Start(Start::Unpushed(side, cell)) => vec![Due(Arrival { side: *side, cell: *cell, second: 0 })],
        &Kind::IllegalStep(Step { side, to, second, .. }, ref breach) => {
            let why = match breach {
                Breach::NoNeighbor | Breach::RowEnd | Breach::OtherCell { .. } => vec![],
                Breach::OffMap { .. } => vec![Ground(to, None)],
                Breach::Rock(read) => {
                    [Ground(to, Some(Tile::Rock))].into_iter().chain(read.clone().map(|it| Read(it.0))).collect()
                }
                Breach::Den => vec![Ground(to, Some(Tile::Den))],
                Breach::Wet { due, water: WaterFault::IdleMark(mark) } => {
                    vec![Due(water(to, *due)), Read(mark.clone()), Wrote(line, mark.clone())]
                }
                Breach::Wet { due, water: WaterFault::Misled(read, writer) } => {
                    vec![Due(water(to, *due)), Read(read.clone()), Wrote(*writer, read.clone())]
                }
                Breach::Wet { due, water: WaterFault::Unmarked | WaterFault::MarkedLate } => {
                    vec![Due(water(to, *due)), Reached(water(to, *due))]
                }
                Breach::Wet { due, .. } => vec![Due(water(to, *due))],
            };
            [vec![Reached(Arrival { side, cell: to, second })], why].concat()
        }
        &Kind::MissedStep(Step { side, from, to, second, .. }, ref missed) => {
            let why = match missed {
                Missed::NeverPushed | Missed::Copied(..) => {
                    vec![Reached(Arrival { side, cell: from, second: second.saturating_sub(1) })]
                }
                Missed::Refused(test, Some((read, Origin::Written(writer)))) => {
                    vec![Tested(test.clone()), Read(read.clone()), Wrote(*writer, read.clone())]
                }
                Missed::Refused(test, Some((read, Origin::LaterWater(writer, due)))) => {
                    let seen = [Tested(test.clone()), Read(read.clone()), Due(water(to, *due))];
                    seen.into_iter().chain(writer.map(|line| Wrote(line, read.clone()))).collect()
                }
                Missed::Refused(test, Some((read, _)))
                | Missed::PassedOver(test, Some((read, _)))
                | Missed::Dropped { test, read: Some(read), .. } => {
                    vec![Tested(test.clone()), Read(read.clone())]
                }
                Missed::Refused(test, None)
                | Missed::PassedOver(test, None)
                | Missed::Dropped { test, read: None, .. }
                | Missed::LoopLeft(test)
                | Missed::InElse(test, _)
                | Missed::Stopped(test, _) => vec![Tested(test.clone())],
                Missed::Bounds { .. } | Missed::NoDirection { .. } => vec![],
            };
            [vec![Due(Arrival { side, cell: to, second })], why].concat()
        }
        Kind::Crash(Crash::Died { cause: Some(Cause::Earlier(kind)), .. }) => facts(kind, line),
        Kind::Crash(Crash::Died { cause: Some(Cause::OffMap { cell, .. }), .. }) => vec![Ground(*cell, None)],
        Kind::EndlessLoop(Idle::Rewritten(_, note)) => vec![Wrote(line, note.clone()), Read(note.clone())],
        // These quote the source, the output, a tool's report or a measurement, and say nothing of a step.
        Kind::Start(_)
        | Kind::LeftoverState { .. }
        | Kind::NeverReset { .. }
        | Kind::SlowLine(_)
        | Kind::HungryLines { .. }
        | Kind::ExtraOutput(..)
        | Kind::Misprint(_)
        | Kind::Crash(_)
        | Kind::EarlyEnd(Early::Exit)
        | Kind::EndlessLoop(_) => vec![],
    }
}

fn holds(fact: &Fact, evidence: &Evidence) -> bool {
    let mut events = 0..evidence.run.events.len();
    let shows = |event: usize, reading: &Reading| {
        evidence.action(event).cell() == Some(reading.cell) && evidence.reading(event).as_ref() == Some(reading)
    };
    match fact {
        Fact::Reached(it) => evidence.run.visits_on(it.side, it.cell).any(|visit| visit.second == it.second),
        Fact::Due(it) => evidence.earliest(it.side, it.cell) == Some(it.second),
        Fact::Ground(cell, tile) => evidence.tile(*cell) == *tile,
        Fact::Tested(test) => events.any(|event| {
            evidence.site_of(event).line >= test.line && evidence.settled(event).is_some_and(|it| it.test() == *test)
        }),
        Fact::Read(reading) => {
            events.any(|event| matches!(evidence.action(event), Action::Read(..)) && shows(event, reading))
        }
        Fact::Wrote(line, reading) => events.any(|event| {
            matches!(evidence.action(event), Action::Write(..))
                && evidence.site_of(event).line == *line
                && shows(event, reading)
        }),
    }
}
