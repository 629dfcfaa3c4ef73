//! All that is known of a wrong run, and the questions that several faults ask of it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::condition::Condition;
use super::fault::{Reading, Step, Value};
use crate::checker::judge::Failure;
use crate::checker::lang::{Definition, Source, Syntax, Tag, Variables};
use crate::checker::probe::{
    Action, Coord, Directions, Expansion, Model, Obstacle, Replay, Role, Roles, Site, SiteId, SiteKind, Sites,
    TrueTimes, Visit,
};
use crate::engine::{FloodTimes, Outcome, Side};
use crate::map::{Notation, Tile};
use crate::runs::trace::LineNumber;

/// Where a function takes an `event`, a `read` or a `test`, that is its place among the events of `run`.
pub(crate) struct Evidence<'a> {
    pub(super) source: &'a Source,
    pub(super) model: &'a Model,
    pub(super) sites: &'a Sites,
    pub(super) roles: &'a Roles,
    pub(super) variables: Variables<'a>,
    pub(super) directions: Directions<'a>,
    pub(super) run: &'a Replay,
    /// Of the program without probes.
    pub(super) failure: &'a Failure,
    times: TrueTimes,
    pub(super) truth: Outcome,
    /// Why the steps of the search could not be made out, if they could not.
    pub(super) obstacle: Option<Obstacle>,
    /// Whether the log ends before the run does.
    pub(super) is_cut_short: bool,
    /// Whether it has answered this map rightly. The map then stands in for a larger one, on which it has failed.
    pub(super) has_passed: bool,
}

impl<'a> Evidence<'a> {
    pub(crate) fn new(
        source: &'a Source,
        model: &'a Model,
        run: &'a Replay,
        failure: &'a Failure,
        obstacle: Option<Obstacle>,
        is_cut_short: bool,
        has_passed: bool,
    ) -> Self {
        let (Model { tree, sites, roles, .. }, times) = (model, TrueTimes::of(&run.map));
        let (variables, truth) = (Variables::of(tree), times.outcome);
        let directions = Directions::of(tree, &variables);
        Self {
            source,
            model,
            sites,
            roles,
            variables,
            directions,
            run,
            failure,
            times,
            truth,
            obstacle,
            is_cut_short,
            has_passed,
        }
    }

    /// This run, and those on the calibration maps.
    pub(super) fn runs(&self) -> impl Iterator<Item = &'a Replay> + use<'a> {
        [self.run].into_iter().chain(self.model.calibration.iter().map(|(run, _)| run))
    }

    /// The side whose search gives the answer.
    pub(super) fn leader(&self) -> Side {
        Side::leading(self.run.map.problem())
    }

    pub(super) fn action(&self, event: usize) -> &'a Action {
        &self.run.events[event].action
    }

    pub(super) fn site_of(&self, event: usize) -> &'a Site {
        &self.sites[self.run.events[event].site]
    }

    pub(super) fn is_test(&self, event: usize) -> bool {
        self.site_of(event).kind == SiteKind::Test
    }

    pub(super) fn line_of(&self, site: Option<SiteId>) -> Option<LineNumber> {
        site.map(|site| self.sites[site].line)
    }

    pub(super) fn syntax(&self, site: &Site) -> Syntax<'a> {
        self.model.tree.at(&site.span)
    }

    /// What the `if` of a test runs when it holds.
    pub(super) fn guarded_by(&self, test: &Site) -> Option<Syntax<'a>> {
        self.syntax(test).tested_by()?.field("consequence")
    }

    pub(super) fn guards(&self, test: &Site, node: Syntax) -> bool {
        self.guarded_by(test).is_some_and(|body| body.contains(node))
    }

    /// Whether a test holds numbers against each other by their size, as those of the bounds do.
    pub(super) fn compares(&self, test: &Site) -> bool {
        self.syntax(test).compares_by_size()
    }

    /// Whether a test holds for just the symbol of this tile.
    pub(super) fn seeks(&self, test: &Site, tile: Tile) -> bool {
        let number = self.run.map.problem().drawn([tile].into_iter()).parse::<i64>().ok();
        let has_number = |it: Syntax| number.is_some() && it.children().iter().any(|it| it.integer() == number);
        let is_for_it =
            |it: Syntax| it.operator().starts_with("==") && (it.symbols().eq([self.symbol(tile)]) || has_number(it));
        test.kind == SiteKind::Test && self.run.map.problem().has(tile) && is_for_it(self.syntax(test))
    }

    pub(super) fn symbol(&self, tile: Tile) -> char {
        self.run.map.problem().symbol(tile)
    }

    pub(super) fn tile(&self, cell: Coord) -> Option<Tile> {
        cell.tile(&self.run.map)
    }

    pub(super) fn step(&self, side: Side, from: Coord, to: Coord, second: u32) -> Step {
        Step { side, from, to, second, is_outward: self.tile(to).is_none() }
    }

    pub(super) fn is_at_edge(&self, cell: Coord) -> bool {
        self.tile(cell).is_some() && cell.neighbors().iter().any(|next| self.tile(*next).is_none())
    }

    /// Whether an entry is on no source of its side, but would be with its row for its column.
    pub(super) fn is_swapped_source(&self, first: &Visit) -> bool {
        let is_source = |cell| self.tile(cell) == Some(first.side.source());
        !is_source(first.cell) && is_source(first.cell.swapped())
    }

    /// When the rules have the water on a cell.
    pub(super) fn due(&self, cell: Coord) -> u32 {
        self.times.at(Side::Water, cell).unwrap_or(FloodTimes::NEVER)
    }

    /// The first second in which the rules let a side be on a cell. For the hedgehog it is known only up to its escape.
    pub(super) fn earliest(&self, side: Side, cell: Coord) -> Option<u32> {
        let is_last_step = |second: &u32| {
            cell.neighbors().iter().any(|from| self.times.at(side, *from).map(|it| it + 1) == Some(*second))
        };
        self.times.at(side, cell).or(match (side, self.truth) {
            // The engine stops at the first way out, and has no cell for the step off the grid.
            (Side::Hedgehog, Outcome::Escaped { seconds })
                if cell.is_goal(&self.run.map) && self.due(cell) > seconds =>
            {
                Some(seconds).filter(is_last_step)
            }
            _ => None,
        })
    }

    /// If this event is a test that settles a whole condition.
    pub(super) fn settled(&self, event: usize) -> Option<Condition<'a>> {
        let Action::Test(outcome) = *self.action(event) else { return None };
        Condition::settled_by(self.syntax(self.site_of(event)), outcome)
    }

    /// Whether a node stands under an `if` that has never held in this run.
    pub(super) fn is_skipped(&self, node: Syntax) -> bool {
        let outcomes: BTreeSet<(SiteId, bool)> = (self.run.events.iter())
            .filter_map(|it| if let Action::Test(outcome) = it.action { Some((it.site, outcome)) } else { None })
            .collect();
        let taken = |&(site, outcome): &(SiteId, bool)| {
            Condition::settled_by(self.syntax(&self.sites[site]), outcome)?.branch()
        };
        let taken: Vec<Syntax> = outcomes.iter().filter_map(taken).collect();
        let tests = self.sites.0.iter().filter(|it| it.kind == SiteKind::Test);
        tests.filter_map(|it| self.guarded_by(it)).any(|branch| branch.contains(node) && !taken.contains(&branch))
    }

    /// Whether so many events are far more than going over the map takes. On a large map, that alone fills the log.
    pub(super) fn outlasts_a_scan(&self, events: usize) -> bool {
        const FOR_EACH_CELL: usize = 20;
        events > FOR_EACH_CELL * self.run.map.size().cells()
    }

    /// Whether an event comes while the program works on a popped entry of this side. The water may do so in the
    /// middle of the hedgehog's pop.
    pub(super) fn is_during(&self, side: Side, event: usize) -> bool {
        let last = self.run.expansions.iter().rfind(|it| it.events.contains(&event));
        last.is_some_and(|it| it.site.is_some() && self.run[it.visit].side == side)
    }

    /// The definition that gives an array its size: its own, or that of a constant which is the whole of a size.
    pub(super) fn sizing(&self, name: &str) -> Option<Syntax<'a>> {
        let variables = &self.variables;
        let array = variables.named(name).rfind(|it| !it.is_element() && !it.node.is(Tag::Return))?;
        let is_whole = |name: &str| {
            let is_sum = |it: Syntax| it.is(Tag::Binary) && !it.has(Tag::List);
            array.node.find_all(Tag::Name).all(|it| it.text() != name || !it.parent().is_some_and(is_sum))
        };
        // A constant may be right for the map's side, and too small for a queue.
        let is_of_a_grid =
            |name: &str| variables.all.iter().any(|it| it.dimensions > array.dimensions && it.uses().contains(&name));
        let is_size = |it: &&Definition| it.constant().is_some_and(|size| size > 1) && array.uses().contains(&it.name);
        let size = variables.all.iter().find(is_size).filter(|it| is_whole(it.name) && !is_of_a_grid(it.name));
        Some(size.unwrap_or(array).node)
    }

    /// The loop that makes a pop, or that is one.
    pub(super) fn pop_loop(&self, expansion: &Expansion) -> Option<Syntax<'a>> {
        let pop = self.syntax(&self.sites[expansion.site?]);
        Some(pop).filter(|it| it.is(Tag::Loop)).or(pop.loop_round())
    }

    /// The head of the loop that makes a pop.
    pub(super) fn loop_line(&self, expansion: &Expansion) -> Option<LineNumber> {
        let site = &self.sites[expansion.site?];
        Some(site.loop_line.unwrap_or(site.line))
    }

    /// The test that is made of what has been read.
    pub(super) fn test_after(&self, read: usize) -> &'a Site {
        let is_near = |event: &usize| !matches!(self.action(*event), Action::Take(_) | Action::Put(..));
        let test = (read..self.run.events.len()).take_while(is_near).find(|event| self.is_test(*event));
        self.site_of(test.unwrap_or(read))
    }

    /// The tests among some events that read no grid, as those of the bounds do.
    pub(super) fn plain_tests(&self, events: Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        let reads = |test: &Site| {
            self.sites.iter().any(|(_, it)| it.kind == SiteKind::Read && test.span.contains(&it.span.start))
        };
        events.filter(move |event| self.is_test(*event) && !reads(self.site_of(*event)))
    }

    /// The test of the bounds that a cell got past, among the events up to its first use. `is_low` says on which side of
    /// the map the cell lies, if that is known.
    pub(super) fn bounds_line(&self, events: Range<usize>, is_low: Option<bool>) -> Option<LineNumber> {
        let compares = |event: &usize| self.is_test(*event) && self.compares(self.site_of(*event));
        let last = self.plain_tests(events.clone()).rfind(compares)?;
        let mut four_sides: Vec<usize> = (events.start..=last).rev().take_while(compares).take(4).collect();
        let is_of_that_side = |test: &usize| {
            let sides = self.syntax(self.site_of(*test)).children();
            is_low == Some(sides.iter().any(|it| it.integer().is_some()))
        };
        if four_sides.iter().any(is_of_that_side) {
            four_sides.retain(is_of_that_side);
        }
        Some(self.site_of(*four_sides.get(four_sides.len() / 2)?).line)
    }

    /// Whether a read is of an array that the water writes to, or finds the water's symbol under some other name.
    pub(super) fn reads_water(&self, read: usize) -> bool {
        self.reading(read).is_some_and(|it| it.value == Value::Symbol(self.symbol(Tile::Water)))
            || self.sites.iter().any(|(id, site)| self.marks_water(id) && site.name == self.site_of(read).name)
    }

    pub(super) fn marks_water(&self, site: SiteId) -> bool {
        self.roles.role(site) == Some(Role::Marks) && self.roles.side(site) != Some(Side::Hedgehog)
    }

    /// The last write to what a read reads, if the value is still the one that it has left.
    pub(super) fn write_behind(&self, read: usize) -> Option<usize> {
        let reading = self.reading(read)?;
        let is_to_it = |event: &usize| {
            matches!(self.action(*event), Action::Write(at, _) if *at == reading.cell)
                && self.site_of(*event).name == reading.name
        };
        (0..read).rfind(is_to_it).filter(|write| self.reading(*write).as_ref() == Some(&reading))
    }

    /// A write may only copy a cell from another grid. This is the write that the value comes from, or else the same.
    pub(super) fn origin_of(&self, write: usize) -> usize {
        let copied = |read: usize| {
            let (own, source) = (self.reading(write)?, self.reading(read)?);
            let is_copy = matches!(self.action(read), Action::Read(..))
                && self.site_of(read).line == self.site_of(write).line
                && own.name != source.name
                && (own.cell, own.value) == (source.cell, source.value);
            self.write_behind(read).filter(|_| is_copy)
        };
        write.checked_sub(1).and_then(copied).unwrap_or(write)
    }

    pub(super) fn truth_value(&self, number: i64) -> Value {
        let spelling = &self.model.tree.grammar.spelling;
        Value::Truth(number != 0, if number == 0 { spelling.no } else { spelling.yes })
    }

    /// The value of a read or a write, as the program would spell it.
    pub(super) fn reading(&self, event: usize) -> Option<Reading> {
        let (Action::Read(cell, value) | Action::Write(cell, value)) = *self.action(event) else { return None };
        let (name, number) = (self.site_of(event).name.clone(), value?);
        if matches!(self.run.events[event].fields[..], [field] if field.is_truth()) {
            return Some(Reading { name, cell, value: self.truth_value(number) });
        }
        let (map, problem) = (&self.run.map, self.run.map.problem());
        let is_symbol = |byte: &u8| {
            // The code of a digit could be a count, but not on a map with fewer cells than that.
            problem.tile(*byte).is_some()
                && (problem.notation == Notation::Letters || map.size().cells() < (*byte).into())
                || self.model.tree.root().symbols().any(|it| it == *byte as char)
        };
        let symbol =
            u8::try_from(number).ok().filter(|byte| is_symbol(byte) && !self.roles.time_tables.contains(&name));
        Some(Reading { name, cell, value: symbol.map_or(Value::Number(number), |byte| Value::Symbol(byte.into())) })
    }
}
