//! A step that the rules call for and the program does not take.

use std::collections::{BTreeSet, HashMap, VecDeque};

use super::blunders::quoted_characters;
use super::{Finding, Inquiry};
use crate::engine::Side::{self, Hedgehog, Water};
use crate::follow::clues::Seen;
use crate::follow::layout::Coord;
use crate::follow::outline::Definition;
use crate::follow::replay::{Attempt, Expansion, Replay, Visit, is_goal};
use crate::follow::roles::Duty;
use crate::follow::site::{Site, SiteId, SiteKind};
use crate::map::Tile;
use crate::trace::LineNumber;

/// A side should have gone from one cell to the next in this second.
#[derive(Clone, Copy)]
pub(super) struct DueStep {
    pub side: Side,
    pub from: Coord,
    pub to: Coord,
    pub second: u32,
}

impl Inquiry<'_> {
    /// Takes a true shortest route as far as the program did in time, and asks why it went no farther.
    pub(super) fn missed_route(&self) -> Option<Finding> {
        let times = self.true_times();
        let arrival =
            times.iter().filter(|(cell, _)| is_goal(**cell, &self.run.map)).map(|(_, second)| *second).min()?;
        let mut level: BTreeSet<Coord> =
            times.keys().copied().filter(|cell| is_goal(*cell, &self.run.map) && times[cell] == arrival).collect();
        let in_time =
            |cell: Coord| self.run.visits_on(Hedgehog, cell).find(|visit| Some(&visit.second) == times.get(&cell));
        if let Some(goal) = level.iter().find_map(|cell| in_time(*cell)) {
            return self.unnoticed_goal(goal);
        }
        for second in (1..=arrival).rev() {
            let steps = level
                .iter()
                .flat_map(|to| to.neighbors().map(|from| DueStep { side: Hedgehog, from, to: *to, second }));
            let steps: Vec<DueStep> = steps.filter(|step| times.get(&step.from) == Some(&(second - 1))).collect();
            if let Some(step) = steps.iter().find(|step| in_time(step.from).is_some()) {
                return self.missed_step(*step);
            }
            level = steps.iter().map(|step| step.from).collect();
        }
        self.unpushed_seed(Hedgehog, Coord::of(self.run.map.start()))
    }

    /// When the hedgehog can first be on each cell, by the rules.
    fn true_times(&self) -> HashMap<Coord, u32> {
        let (map, start) = (&self.run.map, Coord::of(self.run.map.start()));
        let (mut times, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([(start, 0)]));
        while let Some((cell, second)) = queue.pop_front().filter(|(cell, _)| !is_goal(*cell, map)) {
            for next in cell.neighbors() {
                let is_open = next.tile(map).map_or(is_goal(next, map), |tile| tile != Tile::Rock);
                if is_open && self.true_flood(next) > second + 1 && !times.contains_key(&next) {
                    times.insert(next, second + 1);
                    queue.push_back((next, second + 1));
                }
            }
        }
        times
    }

    /// Follows the true flood back from a cell, to the first step that the program's water missed.
    pub(super) fn missed_flood(&self, cell: Coord) -> Option<Finding> {
        let in_time = |cell: Coord| {
            let second = |water: &Visit| {
                if self.roles.has_table { water.second } else { water.second.max(self.run.clock_of(water)) }
            };
            self.run
                .visits_on(Water, cell)
                .any(|water| water.parent.is_none() || second(water) <= self.true_flood(cell))
        };
        let mut to = cell;
        while let Some(before) = self.true_flood(to).checked_sub(1) {
            let sources = || to.neighbors().into_iter().filter(|from| self.true_flood(*from) == before);
            if let Some(from) = sources().find(|from| in_time(*from)) {
                return self.missed_step(DueStep { side: Water, from, to, second: before + 1 });
            }
            to = sources().next()?;
        }
        self.unpushed_seed(Water, to)
    }

    pub(super) fn unpushed_seed(&self, side: Side, cell: Coord) -> Option<Finding> {
        let symbol = self.run.map.problem().symbol(cell.tile(&self.run.map)?);
        let pusher = self
            .runs()
            .flat_map(|run| run.visits_of(side))
            .find(|visit| visit.parent.is_none())
            .and_then(|visit| Some((visit.site?, visit.cell)));
        // The line that looks for the symbol is where a seed gets lost, even if another line pushes it later.
        let seeks =
            |site: &&Site| site.kind == SiteKind::Test && site.name.contains(symbol) && !site.name.contains("!=");
        let in_setup = self.run.clues.iter().take(self.run.expansions.first().map_or(usize::MAX, |it| it.clues.start));
        let seeker = in_setup.map(|clue| &self.sites[clue.site]).find(seeks);
        let pusher = pusher.map(|(site, _)| &self.sites[site]);
        let is_beside = |push: &&Site| {
            seeker.is_none_or(|test| test.guarded.as_ref().is_some_and(|body| body.contains(&push.span.start)))
        };
        let line = pusher.filter(is_beside).or(seeker).or(pusher)?.line;
        Some(Finding::new(line, Some(0), self.words.found_unpushed(line.0, &self.side_name(side), &cell.to_string())))
    }

    fn missed_step(&self, step: DueStep) -> Option<Finding> {
        let visit = self.run.visits_on(step.side, step.from).min_by_key(|visit| visit.second)?;
        let Some(expansion) = visit.expansion.map(|index| &self.run.expansions[index]) else {
            return self.never_popped(visit);
        };
        // Water that has no business there may be what stops the hedgehog, on its own cell or on the next.
        let waters = [step.to, step.from].into_iter().flat_map(|cell| self.run.visits_on(Water, cell));
        let mut in_the_way = waters.filter(|water| {
            step.side == Hedgehog && water.clue < expansion.clues.end && water.second < self.true_flood(water.cell)
        });
        if let Some(found) = in_the_way.find_map(|water| self.illegal_step_on(water)) {
            return Some(found);
        }
        let is_late = self.run.moves[expansion.step].clock > step.second && !self.roles.has_table;
        let attempt = expansion.attempts.iter().find(|attempt| attempt.cell == step.to);
        match attempt {
            _ if is_late || self.run.visits_on(step.side, step.to).any(|it| it.step < expansion.step) => {
                self.broken_level().or_else(|| self.late_pop(expansion, step)).or_else(|| self.refusal(attempt?, step))
            }
            Some(attempt) => self.refusal(attempt, step),
            None => self.never_tried(expansion, step),
        }
    }

    fn late_pop(&self, expansion: &Expansion, step: DueStep) -> Option<Finding> {
        let (line, clock) = (self.loop_line(expansion)?, self.run.moves[expansion.step].clock);
        let text =
            self.words.found_late_pop(line.0, &self.side_name(step.side), &step.from.to_string(), clock, step.second);
        (clock > step.second).then(|| Finding::new(line, Some(expansion.step), text))
    }

    fn never_popped(&self, visit: &Visit) -> Option<Finding> {
        let (words, side, at) = (self.words, &self.side_name(visit.side), &visit.cell.to_string());
        let pushed = self.line_of(visit.site);
        let later_pops = || self.run.expansions.iter().filter(|it| it.step > visit.step);
        if let Some(found) =
            self.broken_level().filter(|_| later_pops().any(|it| self.run[it.visit].side == visit.side))
        {
            return Some(found);
        }
        if !visit.is_queued {
            // It was marked, and so the program has no way back to it.
            let line = pushed.or_else(|| self.line_of(self.run.visits_of(visit.side).find_map(|it| it.site)))?;
            return Some(Finding::new(line, Some(visit.step), words.found_never_left(line.0, side, at)));
        }
        let taker = self.taker_of(visit.side).map(|site| &self.sites[site]);
        let putter = &self.sites[visit.site?];
        // The water's loop never gets another turn, while the hedgehog's goes on for seconds.
        let runs_on =
            later_pops().find(|it| self.run[it.visit].side == Hedgehog && self.run[it.visit].second >= visit.second);
        if let (Water, Some(pop), Some(taker)) = (visit.side, runs_on, taker.filter(|it| it.name == putter.name))
            && let Some(line) = self.loop_line(pop).filter(|line| Some(*line) != taker.loop_line)
            && visit.parent.is_some()
            && (visit.clue + 1..pop.clues.start)
                .all(|clue| self.site_of(clue).kind != SiteKind::Size || self.site_of(clue).name != taker.name)
            && self.sites.iter().any(|(_, it)| it.kind == SiteKind::Size && it.name == taker.name)
        {
            let text = words.found_long_level(line.0, &self.side_name(Hedgehog), &self.run[pop.visit].cell.to_string());
            return Some(Finding::new(line, Some(pop.step), text));
        }
        let rebinding = |name: &str| {
            let mut definitions = self.outline.definitions_of(name);
            definitions.rfind(|it| !it.is_element && it.uses.iter().all(|used| used != name)).map(|it| it.line)
        };
        let line = if visit.parent.is_none()
            && self.run.visits_of(visit.side).any(|it| it.parent.is_none() && it.expansion.is_some())
        {
            // Other first entries were popped, so this one was lost where they were gathered.
            putter.line
        } else if let Some(taker) = taker.filter(|taker| taker.name != putter.name && visit.parent.is_some()) {
            rebinding(&taker.name).filter(|&line| line > putter.line).or(rebinding(&putter.name)).unwrap_or(putter.line)
        } else if let Some(last) = self
            .last_test()
            .filter(|_| later_pops().all(|it| self.run[it.visit].second <= visit.second + 1) && visit.side == Hedgehog)
        {
            let line = self.site_of(last).line;
            return Some(Finding::new(
                line,
                None,
                words.found_stopped_early(line.0, &self.quoted(&self.site_of(last).name), at),
            ));
        } else {
            taker.map_or(putter.line, |taker| taker.loop_line.unwrap_or(taker.line))
        };
        Some(Finding::new(line, Some(visit.step), words.found_never_popped(putter.line.0, side, at, line.0)))
    }

    /// The test that ended the search: the last one of a loop, or one that follows it at once.
    fn last_test(&self) -> Option<usize> {
        let searched = self.run.expansions.last().map_or(0, |it| it.clues.start);
        let tests: Vec<usize> = (searched..self.run.clues.len())
            .filter(|clue| matches!(self.run.clues[*clue].seen, Seen::Test(_)))
            .collect();
        // A test that is made only once, after the search, merely picks what to print.
        let is_repeated = |test: &&usize| self.site_of(**test).loop_line.is_some();
        tests.iter().rfind(is_repeated).or(tests.last()).copied()
    }

    /// The site that pops a side's entries, on this map or on another.
    fn taker_of(&self, side: Side) -> Option<SiteId> {
        let pop_in = |run: &Replay| run.expansions.iter().find(|it| run[it.visit].side == side).and_then(|it| it.site);
        pop_in(self.run).or_else(|| self.calibration.iter().find_map(|(run, _)| pop_in(run))).or_else(|| {
            let name = &self.sites[self.run.visits_of(side).next()?.site?].name;
            self.sites
                .iter()
                .find(|(_, site)| site.name == *name && matches!(site.kind, SiteKind::Take | SiteKind::Peek))
                .map(|(id, _)| id)
        })
    }

    fn refusal(&self, attempt: &Attempt, step: DueStep) -> Option<Finding> {
        let (words, read, at) = (self.words, attempt.last_read, &step.to.to_string());
        let mut reads = (attempt.first_read..=read).filter(|clue| matches!(self.run.clues[*clue].seen, Seen::Read(..)));
        let last_read = reads.clone().next_back()?;
        // Any other cell fails the test for the den, and rightly so.
        let is_den = step.to.tile(&self.run.map) == Some(Tile::Den);
        let is_for_den = |read: &usize| self.seeks_den(self.source.line(self.test_after(*read).0));
        let read = reads.rfind(|read| is_den || !is_for_den(read)).unwrap_or(last_read);
        let is_water_read = step.side == Hedgehog && self.reads_water(read);
        let own_water = self.run.visits_on(Water, step.to).find(|water| water.clue < read && is_water_read);
        if let Some(found) =
            own_water.and_then(|water| self.wrong_note(water).or_else(|| self.early_water(step.to, step.second)))
        {
            return Some(found);
        }
        let den_test = self.den_test(read).filter(|_| step.side == Hedgehog && is_goal(step.to, &self.run.map));
        let line =
            den_test.or(self.line_of(attempt.decisive).filter(|_| read == last_read)).unwrap_or(self.test_after(read));
        let found = Finding::new(
            line,
            attempt.refusal,
            words.found_refusal(line.0, &self.side_name(step.side), at, step.second),
        );
        let (name, Seen::Read(_, Some(value))) = (self.quoted(&self.site_of(read).name), &self.run.clues[read].seen)
        else {
            return Some(found);
        };
        let shown = self.value_text(*value, read);
        let write = self.write_behind(read);
        let writer = write.filter(|write| self.roles.duty(self.run.clues[*write].site) != Some(Duty::Sweeps));
        Some(match writer {
            // A write that goes with no push of that cell has put something there that does not belong.
            Some(write) if self.is_stray(write, step.to) => Finding {
                line: self.site_of(write).line,
                ..found.and(&words.found_set_by(&name, &shown, self.site_of(write).line.0))
            },
            Some(write) => found.and(&words.found_set_by(&name, &shown, self.site_of(write).line.0)),
            None => match self.origin_of_value(read, write, *value).filter(|_| self.roles.has_table && is_water_read) {
                // A time that stands for "never" has to be later than any arrival.
                Some(origin) => Finding {
                    line: if *value > 0 { origin } else { line },
                    ..found.and(&words.found_first_value(&name, &shown, origin.0))
                },
                None => found.and(&words.found_value(&name, &shown)),
            },
        })
    }

    fn seeks_den(&self, code: &str) -> bool {
        code.contains("==") && quoted_characters(code).eq([self.run.map.problem().symbol(Tile::Den)])
    }

    /// The line that looks for the den, in the same loop as a read, if its test was cut short before it did.
    fn den_test(&self, read: usize) -> Option<LineNumber> {
        let own = self.site_of(read);
        let (id, test) = self
            .sites
            .iter()
            .find(|(_, it)| it.kind == SiteKind::Test && it.loop_line == own.loop_line && self.seeks_den(&it.name))?;
        let is_begun = self.run.clues.iter().any(|clue| self.sites[clue.site].line == test.line);
        (is_begun && self.run.clues.iter().all(|clue| clue.site != id)).then_some(test.line)
    }

    fn is_stray(&self, write: usize, cell: Coord) -> bool {
        let is_in_search = self.run.expansions.first().is_some_and(|first| write > first.clues.start);
        is_in_search && Side::BOTH.iter().all(|side| self.run.visits_on(*side, cell).next().is_none())
    }

    /// A value as the program would write it.
    pub(super) fn value_text(&self, value: i64, read: usize) -> String {
        let symbols = self.run.map.problem().symbols();
        let is_of_the_map = !self.roles.time_tables.contains(&self.site_of(read).name);
        let is_own_mark = |mark: char| {
            let is_quoted = |quote| self.source.code.contains(&format!("{quote}{mark}{quote}"));
            mark.is_ascii_graphic() && ['\'', '"'].into_iter().any(is_quoted)
        };
        u8::try_from(value)
            .ok()
            .filter(|byte| is_of_the_map && (symbols.contains(byte) || is_own_mark(char::from(*byte))))
            .map_or(value.to_string(), |byte| format!("'{}'", char::from(byte)))
    }

    /// The line that gives an array the value that it starts with, or that names that value.
    fn origin_of_value(&self, read: usize, write: Option<usize>, value: i64) -> Option<LineNumber> {
        let name = &self.site_of(read).name;
        let filling = match write {
            Some(write) => self.outline.definitions_of(name).find(|it| it.line == self.site_of(write).line),
            None => self.outline.definitions_of(name).rfind(|it| !it.is_element),
        };
        let is_the_value = |it: &&Definition| it.constant == Some(value) && value > 1;
        let is_used = |it: &&Definition| filling.is_some_and(|filling| filling.uses.contains(&it.name));
        let named = || self.outline.definitions.iter().filter(is_the_value);
        named().find(is_used).or(named().find(|it| !it.is_element && write.is_none())).or(filling).map(|it| it.line)
    }

    /// The hedgehog got there in time, and the program says that it did not.
    fn unnoticed_goal(&self, goal: &Visit) -> Option<Finding> {
        let clues = goal.expansion.map(|index| self.run.expansions[index].clues.clone());
        let is_test = |clue: &usize| self.site_of(*clue).kind == SiteKind::Test;
        let den = self.run.map.problem().symbol(Tile::Den);
        let tests = || clues.clone().into_iter().flatten().filter(is_test);
        let is_of_goal = |clue: &usize| {
            self.site_of(*clue).name.contains(den)
                || self.site_of(*clue).name.contains("==") && !self.site_of(*clue).name.contains(['\'', '"'])
        };
        let gives_answer = |clue: &usize| {
            let body = self.site_of(*clue).guarded.clone().map_or("", |body| &self.source.code[body]);
            ["return", "print", "cout", "log("].iter().any(|word| body.contains(word))
        };
        let line = self
            .site_of(
                (goal.clue..self.run.clues.len())
                    .filter(is_test)
                    .find(gives_answer)
                    .or_else(|| tests().find(is_of_goal))
                    .or_else(|| (0..self.run.clues.len()).rfind(is_test))?,
            )
            .line;
        Some(Finding::new(
            line,
            Some(goal.step),
            self.words.found_unnoticed(line.0, &goal.cell.to_string(), goal.second),
        ))
    }
}
