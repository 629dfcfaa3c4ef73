//! The search is right, and the number that is printed is not the one that it found.

use std::collections::BTreeSet;

use super::{Finding, Inquiry};
use crate::engine::Outcome;
use crate::engine::Side::{Hedgehog, Water};
use crate::follow::clues::{Clue, Seen};
use crate::follow::outline::{Definition, added_in};
use crate::follow::replay::{Replay, Visit, is_goal};
use crate::follow::site::{Site, SiteKind};
use crate::program::Syntax;
use crate::trace::LineNumber;

/// Where a program keeps its own count of the seconds.
struct Counter {
    /// The value at the start, and the line that gives it.
    start: Option<(i64, LineNumber)>,
    /// The line that counts on.
    step_line: LineNumber,
    is_set_in_loop_head: bool,
}

/// The values that one number takes along a route, from the first step on.
struct Series {
    /// Where the start gets its value, if it has one.
    start_line: Option<LineNumber>,
    values: Vec<i64>,
    step_line: LineNumber,
}

impl Inquiry<'_> {
    pub(super) fn miscount(&self, printed: u32, goal: &Visit) -> Option<Finding> {
        let error = i64::from(printed) - i64::from(goal.second);
        let error_on = |(run, claim): &(Replay, Option<Outcome>)| match (*claim)? {
            Outcome::Escaped { seconds } => Some(i64::from(seconds) - i64::from(run[run.goal?].second)),
            Outcome::Trapped => None,
        };
        let is_constant = self.calibration.iter().filter_map(error_on).all(|other| other == error);
        let print = self.last_print()?;
        let chain = self.answer_chain(print);
        let counter = self.counter(&chain);
        let lead = self.words.found_miscount(&goal.cell.to_string(), goal.second, print.line.0, printed);
        let finding = |line: LineNumber, sentence: String| Some(Finding::new(line, None, lead.clone()).and(&sentence));
        if let Some(line) = self.uneven_stride() {
            return finding(line, self.words.found_counted_on(line.0));
        }
        if !is_constant {
            let counts_turns = counter.as_ref().is_none_or(|_| self.carried_counter().is_none());
            let turns = self.broken_level().or_else(|| self.broken_level_elsewhere()).filter(|_| counts_turns);
            if let Some(turns) = turns {
                return Some(Finding { text: format!("{lead} {}", turns.text), ..turns });
            }
            return match (self.standing_count(), counter) {
                (Some(line), _) => finding(line, self.words.found_not_counted(line.0)),
                (None, Some(counter)) => finding(counter.step_line, self.words.found_counted_on(counter.step_line.0)),
                (None, None) => finding(print.line, self.words.found_worked_out(print.line.0)),
            };
        }
        // Of the lines that could be off by so much, the one is named that would be plainest without it.
        let results: Vec<(LineNumber, Option<i64>)> = self.result_lines(print, &chain);
        let plainer_result = results.iter().find(|(_, added)| {
            *added == Some(error) || added.is_some_and(|added| added.abs() > 1 && (added - error).abs() == 1)
        });
        let start = counter.as_ref().and_then(|it| {
            it.start.filter(|(value, _)| *value != 0 && (0..=1).contains(&(value - error)) || it.is_set_in_loop_head)
        });
        let odd_start = counter.as_ref().and_then(|it| it.start).filter(|start| self.is_odd_start(*start, error));
        let line = odd_start
            .map(|(_, line)| line)
            .or(plainer_result.map(|(line, _)| *line))
            .or(start.map(|(_, line)| line))
            .or(results.first().map(|(line, _)| *line))?;
        match counter.and_then(|it| it.start) {
            Some((value, start_line)) if start_line == line || line == print.line => {
                finding(line, self.words.found_count_starts(value, start_line.0))
            }
            _ => finding(line, self.words.found_worked_out(line.0)),
        }
    }

    /// A table of times that is filled with -1 starts its count at 0. One that is filled with 0 starts it at 1.
    fn is_odd_start(&self, (value, line): (i64, LineNumber), error: i64) -> bool {
        let writes = |clue: &&Clue| self.sites[clue.site].line == line && matches!(clue.seen, Seen::Write(..));
        let Some(table) = self.run.clues.iter().find(writes).map(|clue| &self.sites[clue.site].name) else {
            return false;
        };
        let fresh = self.runs().flat_map(|run| &run.clues).find_map(|clue| match clue.seen {
            Seen::Read(_, Some(read)) if read <= 0 && self.sites[clue.site].name == *table => Some(read),
            _ => None,
        });
        fresh.is_some_and(|fresh| value - error == fresh + 1)
    }

    /// It prints a time, although the hedgehog never got there.
    pub(super) fn answer_without_arrival(&self, printed: u32) -> Option<Finding> {
        let last = self.run.expansions.last()?;
        let has_arrived =
            |clue: &usize| self.run.clues[*clue].seen == Seen::Test(true) && self.site_of(*clue).guarded.is_some();
        let sees_goal = |cell| {
            is_goal(cell, &self.run.map) || cell.on(self.run.map.size()).is_some_and(|at| self.run.map.is_exit(at))
        };
        let water_at_goal = self.run.expansions.iter().filter(|it| self.run[it.visit].side == Water).find_map(|it| {
            // The run ends on that very look, and in a branch that gives the answer.
            let attempt = it.attempts.last().filter(|attempt| sees_goal(attempt.cell) && it.step == last.step)?;
            let print = self.last_print()?;
            it.clues.clone().rfind(|test| {
                has_arrived(test)
                    && self.guards_result(self.site_of(*test), print)
                    && self.site_of(*test).loop_line.is_some()
            })?;
            Some((attempt, self.line_of(attempt.decisive)?))
        });
        if let Some((attempt, line)) = water_at_goal {
            return Some(Finding::new(
                line,
                attempt.refusal,
                self.words.found_water_arrives(line.0, &attempt.cell.to_string(), printed),
            ));
        }
        let in_den = self.run.visits_of(Water).find(|water| is_goal(water.cell, &self.run.map));
        if let Some(found) = in_den.and_then(|water| self.illegal_step_on(water)) {
            return Some(found);
        }
        let print = self.last_print()?;
        let test = last.clues.clone().rfind(has_arrived).filter(|test| self.guards_result(self.site_of(*test), print));
        let line = test.map_or(print.line, |test| self.site_of(test).line);
        Some(Finding::new(line, None, self.words.found_no_arrival(line.0, printed)))
    }

    fn guards_result(&self, test: &Site, print: &Site) -> bool {
        let Some(body) = &test.guarded else { return false };
        body.contains(&print.span.start) || self.answer_chain(print).iter().any(|it| body.contains(&it.span.start))
    }

    pub(super) fn last_print(&self) -> Option<&Site> {
        let prints =
            || self.run.clues.iter().filter(|clue| clue.seen == Seen::Print).map(|clue| &self.sites[clue.site]);
        // A last statement may only print the line's end, or flush.
        prints().rfind(|site| !self.names_in(site).is_empty()).or_else(|| prints().next_back())
    }

    /// The program's own variables and functions that a statement uses.
    fn names_in(&self, site: &Site) -> Vec<String> {
        let words = site.name.split(|it: char| !it.is_alphanumeric() && it != '_');
        words
            .filter(|word| {
                self.outline.definitions_of(word).next().is_some()
                    && !self
                        .sites
                        .iter()
                        .any(|(_, it)| it.kind == SiteKind::Print && it.name.starts_with(&format!("{word}.")))
            })
            .map(str::to_owned)
            .collect()
    }

    /// The statements that the printed value may come from, nearest first.
    pub(super) fn answer_chain(&self, print: &Site) -> Vec<&Definition> {
        /// Further back lie the coordinates and the input.
        const DEEPEST: usize = 4;
        let mut names = self.names_in(print);
        let (mut seen, mut chain): (BTreeSet<String>, Vec<&Definition>) = Default::default();
        for _ in 0..DEEPEST {
            names.retain(|name| seen.insert(name.clone()));
            let found: Vec<&Definition> =
                self.outline.definitions.iter().filter(|it| names.contains(&it.name)).collect();
            names = found.iter().flat_map(|it| it.uses.clone()).collect();
            chain.extend(found);
        }
        chain
    }

    /// The lines that hand the answer on, from where it is found to where it is printed, and what each adds to it.
    fn result_lines(&self, print: &Site, chain: &[&Definition]) -> Vec<(LineNumber, Option<i64>)> {
        let searched =
            self.run.expansions.iter().rfind(|it| self.run[it.visit].side == Hedgehog).map_or(0, |it| it.clues.start);
        let goal_clue = self.run.goal.map_or(searched, |goal| self.run[goal].clue).min(searched);
        let passed = self.run.clues[goal_clue..].iter().filter(|clue| clue.seen == Seen::Test(true));
        let branches: Vec<_> = passed.filter_map(|clue| self.sites[clue.site].guarded.clone()).collect();
        let is_taken = |it: &&&Definition| {
            !it.is_element && it.constant.is_none() && !it.uses.contains(&it.name) && !it.uses.is_empty()
        };
        let innermost =
            |it: &Definition| branches.iter().filter(|body| body.contains(&it.span.start)).map(|body| body.len()).min();
        let at_goal = chain
            .iter()
            .filter(is_taken)
            .filter(|it| it.is_return || self.is_named_by(print, it, chain))
            .filter_map(|it| Some((innermost(it)?, it)))
            .min_by_key(|(size, _)| *size);
        let tree = self.source.dialect.parse(&self.source.code);
        let printed = tree.as_ref().and_then(|tree| {
            let node = tree.root_node().descendant_for_byte_range(print.span.start, print.span.end)?;
            added_in(Syntax::new(node, &self.source.code))
        });
        at_goal.map(|(_, it)| (it.line, it.added)).into_iter().chain([(print.line, printed)]).collect()
    }

    /// Whether a definition is of what is printed, or of what a function returns to be printed.
    fn is_named_by(&self, print: &Site, definition: &Definition, chain: &[&Definition]) -> bool {
        self.names_in(print).contains(&definition.name)
            || chain.iter().any(|it| it.is_return && it.uses == [definition.name.clone()])
    }

    fn counter(&self, chain: &[&Definition]) -> Option<Counter> {
        let is_loop_index = |name: &str| {
            self.outline.definitions_of(name).filter(|it| it.is_in_loop_head).count() > 2
                || self.sites.iter().any(|(_, it)| {
                    it.kind == SiteKind::LoopTest && it.name.replace(' ', "").starts_with(&format!("{name}<"))
                })
        };
        let step = chain.iter().find(|it| {
            !it.is_element
                && it.uses.contains(&it.name)
                && it.added.is_some_and(|step| step > 0)
                && !is_loop_index(&it.name)
        });
        let Some(step) = step else { return self.carried_counter() };
        let start = self.outline.definitions_of(&step.name).rfind(|it| it.constant.is_some());
        Some(Counter {
            start: start.and_then(|it| Some((it.constant?, it.line))),
            step_line: step.line,
            is_set_in_loop_head: start.is_some_and(|it| it.is_in_loop_head),
        })
    }

    /// The numbers that go with an entry: its fields, and what is written on its cell beside the push.
    fn numbers_with(&self, run: &Replay, visit: &Visit) -> Vec<((String, usize), i64, LineNumber)> {
        const NEAR: usize = 4;
        let near = run.clues.iter().take(visit.clue + NEAR).skip(visit.clue.saturating_sub(NEAR));
        let clues: Vec<_> =
            if visit.parent.is_none() { run.clues.iter().take(visit.clue + NEAR).collect() } else { near.collect() };
        let numbers = |clue: &&Clue| {
            let site = &self.sites[clue.site];
            match &clue.seen {
                Seen::Put(cell, fields) if *cell == visit.cell => fields
                    .iter()
                    .enumerate()
                    .map(|(index, value)| ((String::new(), index), *value, site.line))
                    .collect(),
                Seen::Write(cell, Some(value)) if *cell == visit.cell => {
                    vec![((site.name.clone(), 0), *value, site.line)]
                }
                _ => Vec::new(),
            }
        };
        clues.iter().rev().flat_map(numbers).collect()
    }

    /// For each number that goes with all the entries of a long route, its values along that route.
    fn series(&self) -> Vec<Series> {
        let Some((run, last)) = self
            .calibration
            .iter()
            .filter_map(|(run, _)| {
                Some((run, run.visits_of(Hedgehog).filter(|it| it.is_queued).max_by_key(|it| it.second)?))
            })
            .max_by_key(|(_, last)| last.second)
        else {
            return Vec::new();
        };
        let route = run.ancestry(last);
        let series = |(key, _, line): ((String, usize), i64, LineNumber)| {
            let on = |visit: &Visit| {
                self.numbers_with(run, visit)
                    .into_iter()
                    .find(|(other, ..)| *other == key)
                    .map(|(_, value, line)| (value, line))
            };
            let values =
                route[1..].iter().map(|visit| on(visit).map(|(value, _)| value)).collect::<Option<Vec<i64>>>()?;
            Some(Series { start_line: on(route[0]).map(|(_, line)| line), values, step_line: line })
        };
        self.numbers_with(run, last).into_iter().filter_map(series).collect()
    }

    /// A field of the entries, or a table, that grows by one with each step.
    fn carried_counter(&self) -> Option<Counter> {
        let Series { start_line, values, step_line } = self
            .series()
            .into_iter()
            .find(|Series { values, .. }| values.len() > 4 && values.windows(2).all(|pair| pair[1] == pair[0] + 1))?;
        Some(Counter { start: start_line.map(|line| (values[0] - 1, line)), step_line, is_set_in_loop_head: false })
    }

    /// The line of a number that grows with each step, but not by one.
    fn uneven_stride(&self) -> Option<LineNumber> {
        let grows_evenly = |values: &[i64]| {
            values.len() > 4
                && values.windows(2).all(|pair| pair[1] - pair[0] == values[1] - values[0])
                && ![0, 1].contains(&(values[1] - values[0]))
        };
        let uneven = self.series().into_iter().find(|series| grows_evenly(&series.values));
        let Series { values, step_line: line, .. } = uneven.filter(|_| self.carried_counter().is_none())?;
        // The number may be worked out some lines before it is pushed.
        let adds_it = |it: &&Definition| it.added == Some(values[1] - values[0]) && it.line <= line;
        let is_pushed_as_is = |it: &&Definition| self.source.line(line.0).contains(&it.name);
        Some(self.outline.definitions.iter().filter(adds_it).rfind(is_pushed_as_is).map_or(line, |it| it.line))
    }

    /// A count that stands still looks like any other mark. It is the one that the answer is taken from.
    fn standing_count(&self) -> Option<LineNumber> {
        let chain = self.answer_chain(self.last_print()?);
        let grown = self
            .run
            .visits_of(Hedgehog)
            .chain(self.calibration.iter().flat_map(|(run, _)| run.visits_of(Hedgehog)))
            .find(|it| it.is_queued && it.parent.is_some())?;
        let is_copied = |it: &&&Definition| it.is_element && it.uses.contains(&it.name);
        let Site { line: pushed, loop_line: step_loop, .. } = self.sites[grown.site?];
        // `next = current.time`, in the lines that lead up to the push.
        let is_handed_on = |it: &&&Definition| {
            let is_in_step = step_loop.is_some_and(|head| (head..=pushed).contains(&it.line));
            is_in_step && it.added.is_none() && it.constant.is_none() && !it.is_return && !it.uses.is_empty()
        };
        let copy = chain.iter().find(is_copied).or(chain.iter().find(is_handed_on));
        self.counter(&chain).is_none().then(|| copy.map_or(pushed, |it| it.line))
    }
}
