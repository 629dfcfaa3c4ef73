//! A step that the rules do not allow: off the map, over a gap, into rock, or into the water.

use super::blunders::quoted_characters;
use super::{Finding, Inquiry};
use crate::engine::Side::{self, Hedgehog, Water};
use crate::follow::clues::{Clue, Seen};
use crate::follow::layout::Coord;
use crate::follow::replay::Visit;
use crate::follow::roles::Duty;
use crate::follow::site::{Site, SiteId, SiteKind};
use crate::map::Tile;
use crate::trace::LineNumber;

impl Inquiry<'_> {
    /// The first such step on the way to an entry.
    pub(super) fn illegal_step_on(&self, last: &Visit) -> Option<Finding> {
        let is_wet = |visit: &Visit| visit.side == Hedgehog && self.true_flood(visit.cell) <= visit.second;
        self.run
            .ancestry(last)
            .into_iter()
            .find_map(|visit| self.trespass(visit).or_else(|| is_wet(visit).then(|| self.drowning(visit))?))
    }

    /// The first step off the map, which in C lands on some other cell without a crash.
    pub(super) fn stray_step(&self) -> Option<Finding> {
        let is_astray = |visit: &&Visit| {
            visit.cell.tile(&self.run.map).is_none() && visit.expansion.is_some() && self.run.map.problem().has_den()
        };
        self.run.visits_of(Hedgehog).filter(is_astray).find_map(|visit| self.trespass(visit))
    }

    /// A search that starts from the wrong cell.
    pub(super) fn false_start(&self) -> Option<Finding> {
        self.run.visits.iter().filter(|visit| visit.parent.is_none()).find_map(|seed| self.trespass(seed))
    }

    pub(super) fn trespass(&self, visit: &Visit) -> Option<Finding> {
        let (words, side, at) = (self.words, &self.side_name(visit.side), &visit.cell.to_string());
        let (own_line, tile, second) = (self.line_of(visit.site)?, visit.cell.tile(&self.run.map), visit.second);
        let finding = |line: LineNumber, text: String| Some(Finding::new(line, Some(visit.step), text));
        let Some(parent) = visit.parent.map(|parent| &self.run[parent]) else {
            let is_right = tile == Some(if visit.side == Water { Tile::Water } else { Tile::Start });
            let line = self.line_that_finds_seed(visit).unwrap_or(own_line);
            return if is_right { None } else { finding(line, words.found_false_start(line.0, side, at)) };
        };
        match tile {
            _ if !parent.cell.touches(visit.cell) => {
                let mirrored = Coord { row: visit.cell.column, column: visit.cell.row };
                let last_tried = self.run.clues[..visit.clue].iter().rev().find_map(|clue| clue.seen.cell());
                if last_tried == Some(mirrored) && parent.cell.touches(mirrored) {
                    return finding(own_line, words.found_swapped(own_line.0, side, &mirrored.to_string(), at, second));
                }
                let line = self.direction_line(visit.site?).unwrap_or(own_line);
                finding(line, words.found_leap(line.0, side, &parent.cell.to_string(), at, second))
            }
            None if self.run.goal.is_some_and(|goal| self.run[goal].step == visit.step) => None,
            None => {
                let first_read = self.reads_before(visit).first().copied();
                let tests = self
                    .run
                    .expansion_behind(visit)
                    .and_then(|it| self.bounds_line(it.clues.start..first_read.unwrap_or(visit.clue)));
                let push = self.sites[visit.site?].span.start;
                let guards_push = |(_, test): &(_, &Site)| {
                    test.kind == SiteKind::Test
                        && test.name.contains(['<', '>'])
                        && test.guarded.as_ref().is_some_and(|body| body.contains(&push))
                };
                // Where each direction has a block of its own, the test before the read is of another block.
                let reads_first = |line: &LineNumber| first_read.is_some_and(|read| self.site_of(read).line == *line);
                let own_guard = self.sites.iter().rfind(guards_push).map(|(_, test)| test.line).filter(reads_first);
                let line = own_guard.or(tests).or(first_read.map(|read| self.test_after(read))).unwrap_or(own_line);
                finding(line, words.found_off_map(line.0, side, at, second))
            }
            Some(Tile::Rock) => {
                let line = self.obstacle_line(visit).unwrap_or(own_line);
                finding(line, words.found_in_rock(line.0, side, at, second))
            }
            Some(Tile::Den) if visit.side == Water => {
                let line = self.obstacle_line(visit).unwrap_or(own_line);
                finding(line, words.found_in_den(line.0, at, second))
            }
            _ => None,
        }
    }

    /// The line that works out where a step leads.
    pub(super) fn direction_line(&self, near: SiteId) -> Option<LineNumber> {
        self.outline.faulty_table().or_else(|| self.outline.table_use_before(self.sites[near].span.end))
    }

    /// Where the numbers of a first entry come from, if they were noted down earlier.
    fn line_that_finds_seed(&self, seed: &Visit) -> Option<LineNumber> {
        let symbol = self.run.map.problem().symbol(if seed.side == Water { Tile::Water } else { Tile::Start });
        let finds_it =
            |clue: &usize| self.run.clues[*clue].seen == Seen::Test(true) && self.site_of(*clue).name.contains(symbol);
        let Some(test) = (0..seed.clue).find(finds_it) else {
            // The symbol is looked for and never found, so the numbers are those that the variables began with.
            let seeks_it =
                |clue: &usize| self.site_of(*clue).kind == SiteKind::Test && self.site_of(*clue).name.contains(symbol);
            return (0..seed.clue).find(seeks_it).map(|test| self.site_of(test).line);
        };
        let guarded = self.site_of(test).guarded.as_ref()?;
        let is_pushed_there = guarded.contains(&self.sites[seed.site?].span.start);
        self.outline
            .definitions
            .iter()
            .find(|it| guarded.contains(&it.span.start) && !it.is_element && !is_pushed_there)
            .map(|it| it.line)
    }

    /// The reads of an entry's cell that led to its push.
    fn reads_before(&self, visit: &Visit) -> Vec<usize> {
        /// A scan has no pop to start from, and needs no more clues than these for one cell.
        const SCAN_REACH: usize = 12;
        let first = match self.run.expansion_behind(visit) {
            Some(expansion) if expansion.site.is_some() => expansion.clues.start,
            Some(expansion) => expansion.clues.start.min(visit.clue.saturating_sub(SCAN_REACH)),
            None => 0,
        };
        let last = (visit.clue + 1).min(self.run.clues.len());
        (first..last)
            .filter(|clue| matches!(self.run.clues[*clue].seen, Seen::Read(at, _) if at == visit.cell))
            .collect()
    }

    fn reads_symbol(&self, read: usize) -> bool {
        let Seen::Read(cell, Some(value)) = self.run.clues[read].seen else { return false };
        cell.tile(&self.run.map).is_some_and(|tile| i64::from(self.run.map.problem().symbol(tile) as u32) == value)
    }

    /// The test that let an entry through: the one on the read that could have told, or else on any read.
    fn guard_line(&self, visit: &Visit, could_tell: impl Fn(usize) -> bool) -> Option<LineNumber> {
        let reads = self.reads_before(visit);
        let tested = |read: &usize| (*read..visit.clue).any(|clue| matches!(self.run.clues[clue].seen, Seen::Test(_)));
        let reads: Vec<usize> = reads.into_iter().filter(tested).collect();
        reads.iter().rfind(|read| could_tell(**read)).or(reads.last()).map(|read| self.test_after(*read))
    }

    /// The test that should have kept an entry out of rock or the den: best one that names such a thing.
    fn obstacle_line(&self, visit: &Visit) -> Option<LineNumber> {
        let obstacles = [Tile::Rock, Tile::Den].map(|tile| self.run.map.problem().symbol(tile));
        let obstacles = &obstacles[..if visit.side == Water { 2 } else { 1 }];
        let names_one = |read: usize| {
            quoted_characters(self.source.line(self.test_after(read).0)).any(|it| obstacles.contains(&it))
        };
        match self.reads_before(visit).into_iter().any(names_one) {
            true => self.guard_line(visit, names_one),
            false => self.guard_line(visit, |read| self.reads_symbol(read)),
        }
    }

    /// Whether a read is of an array that the water writes to.
    pub(super) fn reads_water(&self, read: usize) -> bool {
        let marks_water =
            |(id, _): &(_, _)| self.roles.duty(*id) == Some(Duty::Marks) && self.roles.side(*id) != Some(Hedgehog);
        self.sites.iter().filter(marks_water).any(|(_, site)| site.name == self.site_of(read).name)
    }

    /// The hedgehog stands where the water is by the rules. Either the program's water is there too, or it is late.
    fn drowning(&self, visit: &Visit) -> Option<Finding> {
        let (words, at, due) = (self.words, &visit.cell.to_string(), self.true_flood(visit.cell));
        let water = self.run.visits_on(Water, visit.cell).min_by_key(|water| water.second);
        let is_known = due == 0
            || water.is_some_and(|water| {
                water.clue < visit.clue && (!self.roles.has_table || water.second <= visit.second)
            });
        let let_in = || {
            let line = self.guard_line(visit, |read| self.reads_water(read)).or(self.line_of(visit.site))?;
            Some(Finding::new(line, Some(visit.step), words.found_drowning(line.0, at, visit.second, due)))
        };
        if is_known {
            return water
                .and_then(|water| {
                    self.wrong_note(water).or_else(|| self.idle_mark(water)).or_else(|| self.unwritten_water(water))
                })
                .or_else(let_in);
        }
        let is_a_moment_late =
            water.is_some_and(|water| self.run.clock_of(water) <= visit.second && !self.roles.has_table);
        let cause = match is_a_moment_late {
            true => self.broken_level().or_else(|| self.moves_first(visit)),
            false => self.missed_flood(visit.cell),
        };
        cause.or_else(let_in)
    }

    /// The water marks a cell with the very value that it has just read there.
    fn idle_mark(&self, water: &Visit) -> Option<Finding> {
        let clues = self.run.expansion_behind(water)?.clues.clone();
        let write =
            clues.clone().find(|clue| matches!(self.run.clues[*clue].seen, Seen::Write(at, _) if at == water.cell))?;
        let (site, Seen::Write(_, Some(value))) = (self.site_of(write), &self.run.clues[write].seen) else {
            return None;
        };
        let was_there = |read: &usize| {
            self.run.clues[*read].seen == Seen::Read(water.cell, Some(*value)) && self.site_of(*read).name == site.name
        };
        let value = self.value_text(*value, (clues.start..write).find(was_there)?);
        let (at, name) = (water.cell.to_string(), self.quoted(&site.name));
        let text = self.words.found_idle_mark(site.line.0, &at, water.second, &value, &name);
        Some(Finding::new(site.line, Some(water.step), text))
    }

    /// The water was pushed, but nothing that the hedgehog could read says so.
    fn unwritten_water(&self, water: &Visit) -> Option<Finding> {
        let is_written = self.run.clues.iter().any(|clue| {
            matches!(clue.seen, Seen::Write(at, _) if at == water.cell)
                && self.roles.duty(clue.site) == Some(Duty::Marks)
                && self.roles.side(clue.site) != Some(Hedgehog)
        });
        let line = self.line_of(water.site).filter(|_| !is_written && water.second > 0)?;
        Some(Finding::new(
            line,
            Some(water.step),
            self.words.found_unwritten(line.0, &water.cell.to_string(), water.second),
        ))
    }

    /// The hedgehog moves before the water, and is not stopped afterwards.
    fn moves_first(&self, visit: &Visit) -> Option<Finding> {
        let (words, at) = (self.words, &visit.cell.to_string());
        let expansion = visit.expansion.map(|index| &self.run.expansions[index]);
        let is_own_read = |clue: &usize| {
            matches!(self.run.clues[*clue].seen, Seen::Read(cell, _) if cell == visit.cell) && self.reads_water(*clue)
        };
        let own_read = expansion.and_then(|it| (it.clues.start..it.attempts.first()?.first_read).rfind(is_own_read));
        let guard = self.guard_line(visit, |read| self.reads_water(read)).or(self.line_of(visit.site))?;
        let drowning = Finding::new(
            guard,
            Some(visit.step),
            words.found_drowning(guard.0, at, visit.second, self.true_flood(visit.cell)),
        );
        if self.run.is_queue_shared && own_read.is_none() {
            let line = self.line_of(self.run.visits_of(Hedgehog).next()?.site)?;
            return Some(Finding { line, ..drowning.and(&words.found_queued_first(line.0)) });
        }
        let line = own_read.map(|read| self.test_after(read)).or(self.line_of(expansion?.site))?;
        Some(Finding { line, ..drowning.and(&words.found_moves_first(line.0)) })
    }

    /// The first time in the table, on the way to some water, that is not its parent's plus one.
    pub(super) fn wrong_note(&self, water: &Visit) -> Option<Finding> {
        let note = |visit: &Visit| {
            let is_note = |clue: &&Clue| self.roles.duty(clue.site) != Some(Duty::Sweeps);
            let notes = self.run.clues.iter().filter(is_note).filter(|clue| self.is_time_table(clue.site, Water));
            notes
                .filter_map(|clue| match clue.seen {
                    Seen::Write(at, Some(value)) if at == visit.cell => Some((clue.site, value)),
                    _ => None,
                })
                .next_back()
        };
        self.run.ancestry(water).windows(2).filter(|_| self.roles.has_table).find_map(|pair| {
            let ((_, before), (site, value)) = (note(pair[0])?, note(pair[1])?);
            let (line, name) = (self.sites[site].line, self.quoted(&self.sites[site].name));
            let text = self.words.found_wrong_note(
                line.0,
                value,
                &name,
                &pair[1].cell.to_string(),
                before,
                &pair[0].cell.to_string(),
            );
            (value != before + 1).then(|| Finding::new(line, Some(pair[1].step), text))
        })
    }

    /// Whether a site writes to an array in which a side keeps its times.
    fn is_time_table(&self, site: SiteId, side: Side) -> bool {
        self.roles.side(site) != Some(Hedgehog)
            && side == Water
            && self.roles.time_tables.contains(&self.sites[site].name)
    }

    /// Why the program's water is on a cell sooner than the rules have it.
    pub(super) fn early_water(&self, cell: Coord, by: u32) -> Option<Finding> {
        let is_there = |water: &&Visit| if self.roles.has_table { water.second <= by } else { true };
        let water = self.run.visits_on(Water, cell).find(is_there)?;
        self.illegal_step_on(water).or_else(|| self.broken_level()).or_else(|| {
            let early = self
                .run
                .ancestry(water)
                .into_iter()
                .find(|it| self.run.clock_of(it) < it.second && !self.roles.has_table)?;
            let line = self.loop_line(self.run.expansion_behind(early)?).or(self.line_of(early.site))?;
            let text = self.words.found_early(line.0, &early.cell.to_string(), self.run.clock_of(early), early.second);
            Some(Finding::new(line, Some(early.step), text))
        })
    }
}
