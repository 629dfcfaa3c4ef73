//! Crashes whose own message gives their cause away. Each is asked with the line that has crashed.

use super::evidence::Evidence;
use super::fault::{Blame, Cause, Crash, Fault, Kind};
use crate::checker::lang::{Definition, Syntax, Tag};
use crate::checker::probe::{Action, Site};
use crate::map::Tile;
use crate::runs::trace::LineNumber;

/// Java tells the index and the length. A line with just one array, of one dimension, leaves no doubt about its name.
pub(super) fn short_list(evidence: &Evidence, at: LineNumber, message: &str) -> Option<Fault> {
    let (index, length) = message.split_once("Index ")?.1.split_once(" out of bounds for length ")?;
    let (index, length) = (index.parse().ok()?, length.parse().ok()?);
    let mut subscripts = evidence.model.tree.all(Tag::Subscript).filter(|it| it.line() == at);
    let only = subscripts.next().filter(|_| subscripts.next().is_none() && index >= length)?;
    // A list that is handed in, or that grows, has no line that gives its size.
    let (name, is_made) = (only.variable(), |it: Syntax| it.text().starts_with("new ") && it.text().ends_with(']'));
    let mut values = evidence.variables.named(name).filter(|it| !it.is_element()).filter_map(|it| it.value).peekable();
    let made = evidence.sizing(name).filter(|_| values.peek().is_some() && values.all(is_made))?;
    // A queue that overflows has more likely been given too many entries.
    let is_queue =
        evidence.run.expansions.iter().filter_map(|it| it.site).any(|site| evidence.sites[site].name == name);
    // A grid in one array that has room for every cell is long enough.
    let is_whole_grid = length >= evidence.run.map.size().cells() as i64
        && evidence
            .run
            .events
            .iter()
            .any(|it| matches!(it.action, Action::Read(..)) && evidence.sites[it.site].name == name);
    Kind::Crash(Crash::Overflow { at, name: name.to_owned(), index, length })
        .at(made.line(), None)
        .filter(|_| !is_queue && !is_whole_grid)
}

/// The language has no room for another call, and just one function calls itself.
pub(super) fn too_deep(evidence: &Evidence, message: &str) -> Option<Blame> {
    ["RecursionError", "StackOverflowError", "call stack size"].iter().find(|words| message.contains(*words))?;
    let own_name = |call: Syntax<'_>| {
        let name = call.call()?.name.text();
        (call.enclosing(Tag::Function)?.function_name() == Some(name)).then(|| (name.to_owned(), call.line()))
    };
    let calls: Vec<(String, LineNumber)> = evidence.model.tree.all(Tag::Call).filter_map(own_name).collect();
    let (function, line) = calls.first().filter(|(first, _)| calls.iter().all(|(name, _)| name == first))?;
    Some((Cause::TooDeep(function.clone()), *line))
}

/// A variable has no value, since only one branch gives it one. That is often the one for a spring, on a map with none.
pub(super) fn never_set(evidence: &Evidence, message: &str) -> Option<Blame> {
    if message.contains("NullPointerException") {
        return null_spring(evidence);
    }
    ["NameError", "UnboundLocalError"].iter().find(|error| message.starts_with(*error))?;
    let name = message.split('\'').nth(1)?;
    let mut definitions = evidence.variables.named(name);
    let only = definitions.next().filter(|_| definitions.next().is_none())?;
    let is_for_springs = |test: &Site| {
        let test = evidence.syntax(test);
        ["==", "in"].contains(&test.operator()) && test.symbols().eq([evidence.symbol(Tile::Water)])
    };
    let is_for_springs = evidence.run.map.springs().next().is_none()
        && evidence.sites.0.iter().any(|it| is_for_springs(it) && evidence.guards(it, only.target));
    let cause = Cause::NeverSet { name: name.to_owned(), is_for_springs };
    evidence.is_skipped(only.target).then(|| (cause, only.target.line()))
}

/// Java's message seldom names the variable. This is one that gets an object only for a spring, on a map with none.
fn null_spring(evidence: &Evidence) -> Option<Blame> {
    let is_for_springs = |it: &&Definition| {
        let above = it.target.ancestors().find(|above| above.is_any(&[Tag::If, Tag::Case]));
        let test = above.and_then(|above| above.children().first().copied());
        let is_in_branch =
            above.is_some_and(|above| above.field("consequence").is_none_or(|body| body.contains(it.target)));
        is_in_branch
            && test.is_some_and(|test| !test.text().contains("!=") && test.symbols().eq([evidence.symbol(Tile::Water)]))
    };
    let is_object = |it: &&Definition| it.value.is_some_and(|value| value.text().starts_with("new "));
    let is_only = |it: &&Definition| {
        let others = || evidence.variables.named(it.name).filter(|other| other.target != it.target);
        !it.is_element()
            && it.scope.is_none()
            && others().all(|other| other.value.is_none_or(|value| value.text() == "null"))
    };
    let only = evidence.variables.all.iter().filter(is_object).filter(is_for_springs).find(is_only)?;
    let cause = Cause::NeverSet { name: only.name.to_owned(), is_for_springs: true };
    evidence.run.map.springs().next().is_none().then(|| (cause, only.target.line()))
}
