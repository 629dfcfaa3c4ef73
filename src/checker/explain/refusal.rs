//! An entry is popped, and a neighbour that the rules allow is not entered. This finds the test that has decided so.

use std::collections::BTreeSet;
use std::ops::Range;

use super::condition::{Condition, digit_of_other_type};
use super::evidence::Evidence;
use super::fault::{Arrival, Count, Fault, Kind, Missed, Origin, Reading, Step, Value};
use super::{output, water};
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::{Action, Attempt, Coord, Expansion, Replay, Role, SiteKind};
use crate::engine::Side::{self, Hedgehog};
use crate::engine::{FloodTimes, Outcome};
use crate::map::Tile;
use crate::runs::trace::LineNumber;

/// The bytes at which a side's pushes stand, and the calls of the functions that have one.
pub(super) fn pushes_of(evidence: &Evidence, side: Side) -> Vec<usize> {
    let (tree, sites) = (&evidence.model.tree, evidence.sites);
    let mut own: BTreeSet<_> =
        evidence.runs().flat_map(|run| run.visits_of(side)).filter_map(|it| it.parent.and(it.site)).collect();
    // The step onto the goal is put down to its test. A side that never moves may have any push.
    own.retain(|site| sites[*site].kind != SiteKind::Test && evidence.roles.side(*site).is_none_or(|own| own == side));
    let is_own = |(id, kind)| own.contains(&id) || own.is_empty() && kind == SiteKind::Put;
    let nodes: Vec<Syntax> =
        sites.iter().filter(|(id, site)| is_own((*id, site.kind))).map(|(_, site)| evidence.syntax(site)).collect();
    let has_push = |call: &Syntax| call.callee().is_some_and(|it| nodes.iter().any(|node| it.contains(*node)));
    nodes.iter().copied().chain(tree.all(Tag::Call).filter(has_push)).map(|node| node.span().start).collect()
}

/// If this event is a test that keeps the program from all of these pushes.
pub(super) fn barring<'a>(evidence: &Evidence<'a>, pushes: &[usize], event: usize) -> Option<(usize, Condition<'a>)> {
    let bars = |it: &Condition| it.bars(|span| pushes.iter().any(|push| span.contains(push)));
    evidence.settled(event).filter(bars).map(|condition| (event, condition))
}

pub(super) fn refusal(evidence: &Evidence, pop: &Expansion, step: Step) -> Option<Fault> {
    let pushes = pushes_of(evidence, step.side);
    let barring = |event: usize| barring(evidence, &pushes, event);
    // Where the grid tells whose an entry is, that may be asked anew for each neighbour.
    let asks_of_entry = |it: &Condition| {
        let reads_only_entry = |run: &Replay, pop: &Expansion| {
            let own = run.events[pop.events.clone()]
                .iter()
                .filter(|read| it.part.span().contains(&evidence.sites[read.site].span.start));
            own.filter_map(|read| read.action.cell()).all(|cell| cell == run[pop.visit].cell)
        };
        let is_always_so = || evidence.runs().all(|run| run.expansions.iter().all(|pop| reads_only_entry(run, pop)));
        it.part.has(Tag::Subscript) && it.part.symbols().next().is_some() && is_always_so()
    };
    let is_for_own_side = |it: &Condition| {
        it.owner.field("consequence").is_some_and(|body| pushes.iter().any(|push| body.span().contains(push)))
    };
    if let Some((test, only)) =
        pop.events.clone().filter_map(barring).find(|it| is_for_own_side(&it.1) && asks_of_entry(&it.1))
    {
        return dropped(evidence, pop, step, test, only);
    }
    let index = pop.attempts.iter().position(|attempt| attempt.cell == step.to)?;
    let attempt = &pop.attempts[index];
    let events = attempt.first_read..pop.attempts.get(index + 1).map_or(pop.events.end, |it| it.first_read);
    let last = events.clone().find_map(barring)?;
    // In a chain of `else if`, each branch with a push has turned the cell down, but some are for other tiles.
    let chain = (events.start..last.0).filter_map(|event| Some((event, evidence.settled(event)?)));
    let skips_a_push = |it: &Condition| {
        !it.holds
            && it.owner.field("consequence").is_some_and(|body| pushes.iter().any(|push| body.span().contains(push)))
    };
    let own = evidence.tile(step.to).map(|tile| evidence.symbol(tile));
    let is_for_others =
        |it: &Condition| it.part.operator().starts_with("==") && it.part.symbols().any(|symbol| Some(symbol) != own);
    let (test, condition) =
        chain.filter(|(_, it)| skips_a_push(it)).chain([last]).min_by_key(|(_, it)| is_for_others(it))?;
    let read = read_for(evidence, attempt.first_read..test, condition, step.to);
    let follows_read = (attempt.first_read..test).any(|it| {
        evidence.action(it).cell() == Some(step.to)
            && condition
                .owner
                .field("condition")
                .is_some_and(|whole| whole.contains(evidence.syntax(evidence.site_of(it))))
    });
    let reads_back = |read: usize| {
        evidence.action(read).cell() == Some(step.from)
            && condition.part.contains(evidence.syntax(evidence.site_of(read)))
    };
    // That may be the next neighbour's, or even one that the neighbour makes of this entry.
    let is_of_a_scan = pop.site.is_none() && (attempt.first_read..test).any(reads_back);
    if read.is_none() && !follows_read && (is_of_bounds(condition) || is_of_a_scan) {
        return None;
    }
    if let Some(branch) = condition.branch().filter(|it| step.to.is_goal(&evidence.run.map) && gives_answer(*it)) {
        let line = branch.descendants().find(|it| it.is_statement() && !it.is(Tag::Block)).unwrap_or(branch).line();
        let goal = Arrival { side: Hedgehog, cell: step.from, second: step.second - 1 };
        return Kind::Miscount {
            goal,
            printed: evidence.failure.run.output.trim().to_owned(),
            count: Count::AtGoal(step.to),
        }
        .at(line, attempt.refusal)
        .filter(|_| !evidence.failure.run.output.trim().is_empty())
        .or_else(|| output::silence(evidence));
    }
    // A test that finds the den has let the hedgehog arrive, whatever becomes of that.
    let finds_den =
        |it: usize| *evidence.action(it) == Action::Test(true) && evidence.seeks(evidence.site_of(it), Tile::Den);
    if step.side == Hedgehog && events.clone().any(finds_den) {
        return None;
    }
    if evidence.tile(step.to) == Some(Tile::Den)
        && (always_refuses_den(evidence, test) || looks_round(evidence, test, step.to))
    {
        return None;
    }
    // The test may have its value through a variable.
    let any_read = read.or(Some(attempt.first_read)).filter(|_| step.side == Hedgehog);
    if let Some(fault) = any_read.and_then(|read| water::in_the_way(evidence, read, step.to, step.second)) {
        return Some(fault);
    }
    let (test, reading) = (condition.test(), read.and_then(|read| Some((read, evidence.reading(read)?))));
    let with_origin = |(read, reading): (usize, Reading)| match digit_of_other_type(condition.part, reading.value) {
        Some(digit) => (None, (reading, Origin::OtherType(digit))),
        None => origin(evidence, step, read, reading),
    };
    let (line, read) = reading.map(with_origin).unzip();
    Kind::MissedStep(step, Missed::Refused(test.clone(), read)).at(line.flatten().unwrap_or(test.line), attempt.refusal)
}

/// Whether a test has come out the same for the den in a run that ends rightly. The answer is then found in another way.
fn always_refuses_den(evidence: &Evidence, test: usize) -> bool {
    let own = &evidence.run.events[test];
    evidence.model.calibration.iter().filter(|(run, claim)| *claim == Some(Outcome::of(&run.map))).any(|(run, _)| {
        let pops = run.expansions.iter().filter(|it| run[it.visit].side == Hedgehog);
        let mut tries =
            pops.flat_map(|it| &it.attempts).filter(|it| it.cell.tile(&run.map) == Some(Tile::Den)).peekable();
        let is_refused = |it: &Attempt| {
            run.events.get(it.last_read + 1).is_some_and(|it| it.site == own.site && it.action == own.action)
        };
        tries.peek().is_some() && tries.all(is_refused)
    })
}

/// Whether, once the loops round a test are over, the program reads cells beside the den and never the den itself.
fn looks_round(evidence: &Evidence, test: usize, den: Coord) -> bool {
    let search = evidence.syntax(evidence.site_of(test)).ancestors().filter(|it| it.is(Tag::Loop)).last();
    let is_outside = |event: &usize| search.is_some_and(|it| it.span().end <= evidence.site_of(*event).span.start);
    let mut later =
        (test..evidence.run.events.len()).filter(is_outside).filter_map(|it| evidence.action(it).cell()).peekable();
    later.peek().is_some() && later.all(|cell| cell.touches(den))
}

/// By itself, or by a function that ends the program.
pub(super) fn gives_answer(branch: Syntax) -> bool {
    let exits = |it: Syntax| it.callee().is_some_and(|function| function.has(Tag::Exit));
    branch.descendants().any(|it| it.is_any(&[Tag::Return, Tag::Print, Tag::Exit, Tag::Break]) || exits(it))
}

pub(super) fn is_of_bounds(condition: Condition) -> bool {
    !condition.part.has(Tag::Subscript) && condition.part.compares_by_size()
}

/// The last read of a cell that a condition has made, by itself or in a function that it calls.
pub(super) fn read_for(evidence: &Evidence, events: Range<usize>, condition: Condition, cell: Coord) -> Option<usize> {
    let calls_own = condition.part.descendants().any(|it| it.callee().is_some());
    let is_its_own = |read: &usize| {
        let read = evidence.syntax(evidence.site_of(*read));
        condition.part.contains(read)
            || calls_own && read.enclosing(Tag::Function) != condition.part.enclosing(Tag::Function)
    };
    events.filter(|it| matches!(evidence.action(*it), Action::Read(at, Some(_)) if *at == cell)).rfind(is_its_own)
}

/// Where a value comes from, and that line again if the value does not belong there.
pub(super) fn origin(
    evidence: &Evidence,
    step: Step,
    read: usize,
    reading: Reading,
) -> (Option<LineNumber>, (Reading, Origin)) {
    let run = evidence.run;
    let write = evidence.write_behind(read);
    let is_filling = |write: &usize| evidence.roles.role(run.events[*write].site) == Some(Role::Sweeps);
    let (line, origin) = match (write.filter(|write| !is_filling(write)), reading.value) {
        (Some(write), _) => {
            let (writer, is_reached) = (
                evidence.site_of(write).line,
                Side::BOTH.iter().any(|it| run.visits_on(*it, reading.cell).next().is_some()),
            );
            (Some(writer).filter(|_| !is_reached), Origin::Written(writer))
        }
        // A time that stands for "never" has to be later than any arrival.
        (None, Value::Number(value))
            if evidence.roles.time_tables.contains(&reading.name)
                && evidence.due(reading.cell) == FloodTimes::NEVER
                && run.visits_on(Side::Water, reading.cell).next().is_none() =>
        {
            let filling = filling_line(evidence, &reading.name, write, value);
            (filling.filter(|_| value > 0), Origin::Filling(filling))
        }
        (None, _) => (None, write.map_or(Origin::Unknown, |write| Origin::Written(evidence.site_of(write).line))),
    };
    let is_of_water = reading.value == Value::Symbol(evidence.symbol(Tile::Water))
        || write.is_some_and(|it| evidence.roles.side(run.events[it].site) == Some(Side::Water) && !is_filling(&it));
    let due = evidence.due(reading.cell);
    let is_early = step.side == Hedgehog && is_of_water && (step.second + 1..FloodTimes::NEVER).contains(&due);
    let origin = match origin {
        Origin::Written(writer) if is_early => Origin::LaterWater(Some(writer), due),
        Origin::Unknown if is_early => Origin::LaterWater(None, due),
        _ => origin,
    };
    (line, (reading, origin))
}

/// The line that gives an array the value that it starts with, or that names that value.
fn filling_line(evidence: &Evidence, name: &str, write: Option<usize>, value: i64) -> Option<LineNumber> {
    let variables = &evidence.variables;
    let filling = match write {
        Some(write) => variables.named(name).find(|it| it.target.line() == evidence.site_of(write).line),
        None => variables.named(name).rfind(|it| !it.is_element()),
    }?;
    let is_its_name = |it: &&Definition| it.constant() == Some(value) && value > 1 && filling.uses().contains(&it.name);
    let has_value = write.is_some() || filling.node.descendants().any(|it| it.integer() == Some(value)) || value == 0;
    variables.all.iter().find(is_its_name).or(has_value.then_some(filling)).map(|it| it.target.line())
}

/// The test gives up the entry itself.
fn dropped(evidence: &Evidence, pop: &Expansion, step: Step, test: usize, condition: Condition) -> Option<Fault> {
    let read = read_for(evidence, pop.events.start..test, condition, step.from);
    let own_read = read.filter(|_| step.side == Hedgehog);
    own_read.and_then(|read| water::in_the_way(evidence, read, step.from, step.second)).or_else(|| {
        let is_just_flooded =
            own_read.is_some_and(|it| evidence.reads_water(it)) && evidence.due(step.from) == step.second;
        let missed =
            Missed::Dropped { test: condition.test(), read: read.and_then(|it| evidence.reading(it)), is_just_flooded };
        Kind::MissedStep(step, missed).at(condition.part.line(), pop.step)
    })
}

/// The entry tries no neighbour, because of one test in the loop that pops it.
pub(super) fn given_up(evidence: &Evidence, pop: &Expansion, step: Step) -> Option<Fault> {
    let pushes = pushes_of(evidence, step.side);
    let barring: Vec<_> = pop.events.clone().filter_map(|event| barring(evidence, &pushes, event)).collect();
    let [(test, only)] = barring[..] else { return None };
    let pop_loop = pop.site.and_then(|site| evidence.sites[site].loop_line);
    // A test that ends the search at a way out has given the answer.
    let is_answer = evidence.tile(step.to).is_none() && only.jump().is_some_and(|jump| !jump.is(Tag::Continue));
    let is_dropped = pop.attempts.is_empty() && evidence.site_of(test).loop_line == pop_loop && !is_answer;
    is_dropped.then(|| dropped(evidence, pop, step, test, only))?
}
