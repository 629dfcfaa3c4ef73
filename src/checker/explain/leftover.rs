//! A map is answered rightly alone, and wrongly after another. This finds what the other has left behind.

use std::collections::HashMap;

use super::evidence::Evidence;
use super::fault::{Fault, Found, Kind, Making, Value};
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::{Action, Replay, SiteKind, only_assigns};
use crate::runs::trace::LineNumber;

/// Holds each site's events against those of the run `alone`, up to where the two runs part.
pub(super) fn leftover(evidence: &Evidence, alone: &Replay) -> Option<Fault> {
    let mut usual: HashMap<_, Vec<&Action>> = HashMap::new();
    alone.events.iter().rev().for_each(|event| usual.entry(event.site).or_default().push(&event.action));
    let found = |action: &Action| match *action {
        Action::Take(cell) => Some(Found::Entry(cell)),
        Action::Size(size) => Some(Found::Size(size)),
        Action::Read(cell, value) => Some(Found::Value(cell, Value::Number(value?))),
        _ => None,
    };
    let (mut suspect, mut parting) = (None, None);
    for (index, event) in evidence.run.events.iter().enumerate() {
        let other = usual.get_mut(&event.site).and_then(Vec::pop);
        if other == Some(&event.action) || is_clearing(evidence, index) {
            continue;
        }
        // The loop over the maps goes round once more, but no flag decides that.
        let site = evidence.site_of(index);
        let has_flag =
            || evidence.variables.all.iter().any(|it| is_flag(it) && evidence.syntax(site).mentions(it.name));
        let is_of_a_map =
            other.is_some() && (site.kind == SiteKind::Test || site.kind == SiteKind::LoopTest && has_flag());
        parting = parting.or(is_of_a_map.then(|| evidence.syntax(site)));
        if let Some(fault) = parting
            .filter(|_| suspect.is_none() && is_of_a_map)
            .and_then(|it| never_reset(evidence, Some(it)).or_else(|| never_emptied(evidence, it)))
        {
            return Some(fault);
        }
        suspect = found(&event.action).map(|own| (index, own, other.and_then(found))).or(suspect);
        // A value may differ and do no harm, as where a program marks its cells with the number of the case.
        if let (Some((index, own, alone)), Action::Test(_) | Action::Take(_) | Action::Size(_)) =
            (suspect, &event.action)
        {
            // The runs have parted before, where no probe saw it.
            if matches!((own, alone), (Found::Value(one, _), Some(Found::Value(other, _))) if one != other) {
                return None;
            }
            let (site, reading) = (evidence.site_of(index), evidence.reading(index));
            let spelled = |found| match (found, reading.as_ref().map(|it| it.value)) {
                (Found::Value(cell, Value::Number(code)), Some(Value::Symbol(_)))
                    if let Ok(byte @ b'!'..=b'~') = u8::try_from(code) =>
                {
                    Found::Value(cell, Value::Symbol(byte.into()))
                }
                (Found::Value(cell, Value::Number(number)), Some(Value::Truth(..))) => {
                    Found::Value(cell, evidence.truth_value(number))
                }
                _ => found,
            };
            let declared = evidence.variables.named(&site.name).find(|it| it.scope.is_some());
            // What is made anew for each map can differ only by what has been read into it.
            if declared
                .is_some_and(|it| it.target.loop_round().is_some() && it.value.is_some_and(|it| !it.is(Tag::Name)))
            {
                return None;
            }
            let clearing = clearing(evidence, &site.name);
            let is_parameter = declared.is_some_and(|it| parameter_place(it).is_some());
            let declared = if is_parameter { declared.and_then(|it| handed_in(evidence, it)) } else { declared };
            let line = clearing.or(declared.map(|it| it.target.line())).unwrap_or(site.line);
            let step = evidence.run.expansions.iter().find(|it| it.events.end > index).map(|it| it.step);
            return Kind::LeftoverState {
                name: site.name.clone(),
                at: site.line,
                found: spelled(own),
                alone: alone.map(spelled),
                making: match declared {
                    _ if clearing.is_some() => Making::Cleared,
                    Some(outer) if outer.name != site.name => Making::Handed(outer.name.to_owned()),
                    _ => Making::Declared,
                },
            }
            .at(line, step);
        }
    }
    never_reset(evidence, None).filter(|_| parting.is_none())
}

/// For a parameter with no value of its own: its function, and its place among the others.
fn parameter_place<'a>(variable: &Definition<'a>) -> Option<(Syntax<'a>, usize)> {
    let function = variable
        .target
        .enclosing(Tag::Function)
        .filter(|it| it.field("body").is_some_and(|body| !body.contains(variable.target)))?;
    let list = function.descendants().find_map(|it| it.field("parameters"))?;
    Some((function, list.children().iter().position(|it| it.contains(variable.target))?))
}

/// Of the variables that the calls hand to a parameter, the only one that is neither made nor emptied for each map.
fn handed_in<'a>(evidence: &'a Evidence<'a>, parameter: &Definition<'a>) -> Option<&'a Definition<'a>> {
    let (function, place) = parameter_place(parameter)?;
    let calls = evidence.model.tree.all(Tag::Call).filter(|it| it.callee() == Some(function));
    let handed = calls.filter_map(|it| evidence.variables.declaration_of(*it.call()?.arguments.get(place)?));
    let mut kept: Vec<&Definition> =
        handed.filter(|it| it.target.loop_round().is_none() && !is_renewed(evidence, it)).collect();
    kept.dedup_by_key(|it| it.name);
    kept.pop().filter(|_| kept.is_empty())
}

/// Whether some line gives a container a new value, or may take something out of it by its own name.
fn is_renewed(evidence: &Evidence, container: &Definition) -> bool {
    const EMPTYING: [&str; 5] = ["clear", "swap", "discard", "delete", "erase"];
    let empties = |it: Syntax| it.is(Tag::Take) || it.call().is_some_and(|call| EMPTYING.contains(&call.name.text()));
    let mut calls =
        evidence.model.tree.all(Tag::Call).filter(|it| it.container().is_some_and(|own| own.text() == container.name));
    evidence.variables.named(container.name).count() > 1 || calls.any(empties)
}

/// A set that the first test to come out otherwise asks, and that only ever grows.
fn never_emptied(evidence: &Evidence, test: Syntax) -> Option<Fault> {
    let mut marks = evidence.sites.0.iter().filter(|it| it.kind == SiteKind::Mark && test.mentions(&it.name));
    let mark = marks.next()?;
    let made = evidence.variables.named(&mark.name).find(|it| it.value.is_some())?;
    // Python makes a default value once, however often the function is called.
    let is_once = made.target.enclosing(Tag::Loop).is_none()
        && (made.target.enclosing(Tag::Function).is_none() || parameter_place(made).is_some());
    Kind::NeverReset { name: mark.name.clone(), changed: mark.line }
        .at(made.target.line(), 0)
        .filter(|_| is_once && !is_renewed(evidence, made))
}

/// The outer one of two loops that do nothing but give a grid's cells a constant, if they have run for this map.
fn clearing(evidence: &Evidence, name: &str) -> Option<LineNumber> {
    let writes = (0..evidence.run.events.len()).map(|it| evidence.site_of(it)).filter(|it| it.kind == SiteKind::Write);
    writes.filter(|it| it.name == name).find_map(|write| {
        let outer = evidence.syntax(write).loop_round()?.loop_round()?;
        only_assigns(outer).then(|| outer.line())
    })
}

fn is_flag(variable: &Definition) -> bool {
    variable.holds_truths() && !variable.is_array()
}

/// Whether an event is of a loop that only empties a queue.
fn is_clearing(evidence: &Evidence, event: usize) -> bool {
    let round = evidence.syntax(evidence.site_of(event)).enclosing(Tag::Loop).and_then(|it| it.field("body"));
    round.is_some_and(|body| {
        body.has(Tag::Take) && body.descendants().filter(|it| it.is_statement() && !it.is(Tag::Block)).count() == 1
    })
}

/// The one plain variable that keeps its value from map to map, of those in the first `test` that comes out otherwise.
/// Where none does, it has to be one that builds on its old value.
fn never_reset(evidence: &Evidence, test: Option<Syntax>) -> Option<Fault> {
    let (variables, tree) = (&evidence.variables, &evidence.model.tree);
    let bounds_a_loop =
        |name: &str| tree.all(Tag::Loop).filter_map(|it| it.field("condition")).any(|it| it.mentions(name));
    let kept = |first: &Definition| {
        let mut all = variables.named(first.name);
        let function = first.target.enclosing(Tag::Function).and_then(Syntax::function_name);
        let is_once = all.next()?.target == first.target
            && first.target.enclosing(Tag::Loop).is_none()
            && function.is_none_or(|name| name == "main")
            && (first.value.is_some() || is_flag(first) || !bounds_a_loop(first.name));
        let later: Vec<&Definition> = all.collect();
        let starts = first.value.map_or(vec!["0", "false"], |value| vec![value.text()]);
        let builds_on = |it: &Definition| it.uses().contains(&it.name);
        // A value that is given whatever happens is as good as a fresh start.
        let is_fresh = |it: &&Definition| {
            let is_back = !it.is_step() && it.value.is_some_and(|value| starts.contains(&value.text()));
            is_back || it.is_element() || !builds_on(it) && it.target.enclosing(Tag::If).is_none()
        };
        let is_asked = test.map_or(!bounds_a_loop(first.name), |test| test.mentions(first.name));
        let changed = later.iter().find(|it| test.is_some() || builds_on(it))?.target.line();
        let is_number = first.value.is_none_or(|it| !it.has(Tag::Text) && !it.has(Tag::List)) && !first.is_array();
        // A place in the input, which has been read all at once, has to carry on from map to map.
        let is_never_written = |list: Syntax| {
            let is_grown = tree.all(Tag::Put).filter_map(Syntax::container).any(|it| it.text() == list.text());
            !is_grown && list.is(Tag::Name) && variables.named(list.text()).all(|it| !it.is_element())
        };
        let mut subscripts = tree.all(Tag::Subscript).filter_map(Syntax::subscript);
        let is_cursor = subscripts.any(|(list, index)| index.mentions(first.name) && is_never_written(list));
        (is_once && !is_cursor && is_asked && is_number && !later.iter().any(is_fresh)).then_some(())?;
        Kind::NeverReset { name: first.name.to_owned(), changed }.at(first.target.line(), 0)
    };
    let mut all = variables.all.iter().filter(|it| it.scope.is_some()).filter_map(kept);
    all.next().filter(|_| all.next().is_none())
}
