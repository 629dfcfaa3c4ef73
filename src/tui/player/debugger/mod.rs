//! The player on someone's own program: its lines one by one, with its own values.

mod layout;
mod values;

use std::sync::Arc;

use crossterm::event::{MouseEvent, MouseEventKind};
use ratatui::layout::{Position as Point, Rect};

use crate::checker::probe::{Grid, Journal, Tick};
use crate::map::Position;
use crate::runs::timeline::{StepSize, Timeline};
use crate::runs::trace::{LineNumber, Moment};
use crate::text::Words;
use crate::tui::controls::Controls;
use crate::tui::keys::{Action, Binding, Topic, Way, bindings};
use crate::tui::panels::source::{self, Marks};

bindings! {
    LINE = key_line_step, hint_line: { Action::StepLine(Way::Back) => Char(','); Action::StepLine(Way::On) => Char('.') }
    CHOOSE = key_choose_line: { Action::ChooseLine(Way::Back) => Up, Char('k'); Action::ChooseLine(Way::On) => Down, Char('j') }
    PAGE = key_page_code: { Action::PageCode(Way::Back) => PageUp; Action::PageCode(Way::On) => PageDown }
    RUN = key_line_run, hint_line_run: { Action::RunOfLine(Way::Back) => Char('['); Action::RunOfLine(Way::On) => Char(']') }
    GRID = key_own_grid, hint_grids: { Action::OwnGrid => Char('m') }
    WIDE = key_wide_code, hint_code: { Action::WideCode => Char('c') }
    WRITER = key_to_writer, hint_writer: { Action::ToWriter => Enter }
}

/// When the fault shows.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Finding {
    pub moment: Moment,
    /// The run of a line, for a fault that is no step of the search.
    pub line: Option<Tick>,
    /// The second that it is about.
    pub second: Option<u32>,
}

pub(in crate::tui) struct Debugger {
    /// `None` if the copy would not build with its looks.
    journal: Option<Arc<Journal>>,
    finding: Option<Finding>,
    /// A line that was stepped to, which holds for as long as the run stays at this moment.
    pinned: Option<(Moment, Tick)>,
    chosen: Option<LineNumber>,
    /// The moment at which the code was scrolled. Until the run moves on, it stays there.
    scrolled_at: Option<Moment>,
    /// The index of the grid that lies over the forest.
    grid: Option<usize>,
    is_wide: bool,
}

impl Debugger {
    /// What the viewer has chosen in the run `before` holds in this one too.
    pub(in crate::tui) fn new(journal: Option<Arc<Journal>>, finding: Option<Finding>, before: Option<&Self>) -> Self {
        let name = before.and_then(Self::grid).map(|grid| &grid.name);
        let grid = journal.as_ref().and_then(|it| it.grids.iter().position(|grid| Some(&grid.name) == name));
        Self {
            journal,
            finding,
            pinned: None,
            chosen: None,
            scrolled_at: None,
            grid,
            is_wide: before.is_some_and(|it| it.is_wide),
        }
    }

    /// For a longer recording of the same run.
    pub(in crate::tui) fn extend(&mut self, journal: Option<Arc<Journal>>, finding: Option<Finding>) {
        // A program that goes by chance may have run fewer lines this time.
        let pinned = self.pinned.filter(|(_, tick)| journal.as_ref().is_some_and(|it| *tick <= it.last()));
        *self = Self { pinned, chosen: self.chosen, ..Self::new(journal, finding, Some(self)) };
    }

    pub(super) fn bindings(&self, is_inspecting: bool, has_cell: bool) -> Vec<&'static Binding> {
        let of_values = [has_cell.then_some(&WRITER), Some(&LINE), self.chosen.map(|_| &RUN), Some(&GRID)];
        let mut bindings: Vec<_> = of_values.into_iter().flatten().filter(|_| self.journal.is_some()).collect();
        bindings.extend([&WIDE, &PAGE].into_iter().chain((!is_inspecting).then_some(&CHOOSE)));
        bindings.extend((self.journal.is_some() && self.chosen.is_none()).then_some(&RUN));
        bindings
    }

    fn grid(&self) -> Option<&Grid> {
        self.journal.as_ref()?.grids.get(self.grid?)
    }

    pub(super) fn has_grid(&self) -> bool {
        self.grid().is_some()
    }

    fn pinned(&self, now: Moment) -> Option<Tick> {
        self.pinned.filter(|(moment, _)| *moment == now).map(|(_, tick)| tick)
    }

    fn is_at_finding(&self, now: Moment, step: StepSize) -> bool {
        self.finding.is_some_and(|it| it.moment == now) && step == StepSize::Neighbor
    }

    /// The second that the finding on show is about.
    pub(super) fn second(&self, now: Moment, step: StepSize) -> Option<u32> {
        self.finding.filter(|_| self.is_at_finding(now, step))?.second
    }

    fn tick(&self, now: Moment) -> Option<Tick> {
        self.pinned(now).or(self.journal.as_ref().map(|journal| journal.tick_at(now)))
    }

    pub(super) fn marks(&self, timeline: &Timeline, now: Moment, step: StepSize) -> Marks {
        let running = match self.journal.as_ref().zip(self.tick(now)) {
            Some((journal, tick)) => journal.line(tick),
            None => timeline.line_at(&timeline.snapshot(now), step),
        };
        // The line to blame need not be the one that has just run.
        let blamed = timeline
            .trace
            .listing
            .decisive_line()
            .filter(|_| self.is_at_finding(now, step) && self.pinned(now).is_none());
        let in_view = self.chosen.filter(|_| self.scrolled_at == Some(now)).or(blamed).or(running);
        Marks { running, chosen: self.chosen, in_view }
    }

    fn go_to(&mut self, tick: Tick, controls: &mut Controls<Timeline>, timeline: &Timeline) {
        let moment = self
            .journal
            .as_ref()
            .map_or(controls.now, |journal| journal.moment_at(tick))
            .clamp(timeline.start(), timeline.end());
        controls.show(moment, StepSize::Neighbor);
        (self.pinned, self.scrolled_at) = (Some((moment, tick)), None);
    }

    fn choose(&mut self, line: i64, now: Moment, timeline: &Timeline) {
        let last = timeline.trace.listing.lines.len().max(1) as i64;
        (self.chosen, self.scrolled_at) = (Some(LineNumber(line.clamp(1, last) as u32)), Some(now));
    }

    fn scroll(&mut self, lines: i64, controls: &mut Controls<Timeline>, timeline: &Timeline) {
        controls.transport.pause();
        let from = self.marks(timeline, controls.now, controls.step).in_view.map_or(1, |line| line.0.into());
        self.choose(from + lines, controls.now, timeline);
    }

    /// `None` if the action is not one of these. Otherwise there may be something to say of it.
    pub(super) fn act(
        &mut self,
        action: Action,
        cell: Option<Position>,
        rows: u16,
        controls: &mut Controls<Timeline>,
        timeline: &Timeline,
        words: Words,
    ) -> Option<Option<String>> {
        let (journal, tick) = (self.journal.clone(), self.tick(controls.now));
        let has_only_lines = timeline.start() == timeline.end();
        match (action, journal.as_deref().zip(tick)) {
            (Action::ToParting, _) if let Some(tick) = self.finding.and_then(|it| it.line) => {
                self.go_to(tick, controls, timeline)
            }
            (Action::WideCode, _) => self.is_wide ^= true,
            (Action::ChooseLine(way), _) => self.scroll(way.sign().into(), controls, timeline),
            (Action::PageCode(way), _) => {
                self.scroll(i64::from(way.sign()) * i64::from(rows / 2).max(1), controls, timeline)
            }
            (Action::OwnGrid, Some((journal, _))) => {
                self.grid = Some(self.grid.map_or(0, |index| index + 1)).filter(|index| *index < journal.grids.len());
                self.is_wide &= self.grid.is_none();
                return Some(journal.grids.is_empty().then(|| words.no_grids()));
            }
            (Action::StepLine(way) | Action::Step(way), Some((journal, tick)))
                if has_only_lines || action != Action::Step(way) =>
            {
                self.go_to(journal.run_of(None, tick, way == Way::On).unwrap_or(tick), controls, timeline);
            }
            (Action::ToEnd(Way::Back), Some((journal, _))) if has_only_lines => {
                self.go_to(journal.first(), controls, timeline)
            }
            (Action::RunOfLine(way), Some((journal, tick))) => {
                let line = self.chosen.or(self.marks(timeline, controls.now, controls.step).in_view)?;
                // The head of a `for`, or an `else`, stands for what is under it.
                let line = *self.chosen.insert(journal.line_that_runs(line)?);
                let Some(tick) = journal.run_of(Some(line), tick, way == Way::On) else {
                    return Some(Some(words.no_other_run(line.0)));
                };
                self.go_to(tick, controls, timeline);
            }
            (Action::ToWriter, Some((journal, tick))) => {
                let grids = self.grid().map_or(&journal.grids[..], std::slice::from_ref);
                let changes = grids.iter().filter_map(|grid| journal.history(grid, cell?, tick)).flatten();
                // From one write, it goes on to the one before.
                let write = changes
                    .filter_map(|change| change.by)
                    .map(|(at, _)| at)
                    .filter(|at| *at < tick && *at >= journal.first())
                    .max();
                self.go_to(write.unwrap_or(tick), controls, timeline);
            }
            _ => {
                self.pinned.take_if(|_| action.topic() == Topic::Time && !matches!(action, Action::Speed(_)));
                return None;
            }
        }
        Some(None)
    }

    /// The wheel scrolls the code, and a click chooses a line. Returns whether the mouse is over it.
    pub(super) fn point(
        &mut self,
        mouse: MouseEvent,
        area: Rect,
        controls: &mut Controls<Timeline>,
        timeline: &Timeline,
    ) -> bool {
        const WHEEL_LINES: i64 = 3;
        let is_over = area.contains(Point::new(mouse.column, mouse.row));
        match mouse.kind {
            _ if !is_over => {}
            MouseEventKind::ScrollUp => self.scroll(-WHEEL_LINES, controls, timeline),
            MouseEventKind::ScrollDown => self.scroll(WHEEL_LINES, controls, timeline),
            MouseEventKind::Down(_) => {
                let in_view = self.marks(timeline, controls.now, controls.step).in_view;
                self.chosen = source::line_at(&timeline.trace.listing, in_view, area, mouse.row).or(self.chosen);
                self.scrolled_at = None;
            }
            _ => return false,
        }
        is_over
    }
}
