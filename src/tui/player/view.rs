//! Draws the player from its state.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::parts::Layout;
use super::{Debugger, Marking, Mode, Player, Purpose};
use crate::engine::Side;
use crate::map::{NeighborOrder, Position};
use crate::runs::timeline::{Snapshot, StepSize, Timeline};
use crate::runs::trace::{Flood, Moment, Trace};
use crate::tui::draw;
use crate::tui::forest::{self, Mark, Viewport};
use crate::tui::panels::queues::{QueuePanel, Queues};
use crate::tui::panels::{chart, code, header, inspector, legend, source};
use crate::tui::ui::Ui;
use crate::view::narration;
use crate::view::scene::{Film, Ink, Picture, Scene};

impl Player {
    pub(super) fn draw_run(&self, timeline: &Timeline, marking: Marking, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let (layout, scene) = (self.layout(timeline, area, ui), self.scene(timeline, self.told()));
        let pointed = self.controls.hovered.or(self.inspected);
        let way =
            pointed.filter(|_| self.purpose != Purpose::Question).and_then(|at| self.ways.to(timeline, at, &scene.now));
        let scene = if let Some(way) = &way { scene.with_way(way) } else { scene };
        let (now, view) = (&scene.now, self.viewport_in(timeline, &layout));

        header::draw(&self.subject(timeline, &view, ui), &self.status(timeline, ui), layout.header, buffer, ui);
        self.draw_forest(&scene, &view, marking, buffer, ui);
        match self.inspected {
            Some(cell) => inspector::draw(timeline, cell, layout.legend, buffer, ui),
            None => legend::draw(std::slice::from_ref(&scene), &view, layout.legend, buffer, ui),
        }
        if let Some(debugger) = &self.debugger {
            let time @ (moment, step) = (self.told(), self.controls.step);
            source::draw(&timeline.trace.listing, debugger.marks(timeline, moment, step), layout.code, buffer, ui);
            debugger.draw_values(timeline, time, self.inspected, layout.values, buffer, ui);
            debugger.draw_grid(timeline, time, &view, buffer, ui);
        } else if !layout.code.is_empty() {
            code::draw(timeline, now, self.controls.step, &self.highlights.lines, layout.code, buffer, ui);
        }
        if !layout.chart.is_empty() {
            chart::draw(timeline, now, layout.chart, buffer, ui);
        }
        if !layout.about.is_empty() {
            draw_commentary(&timeline.trace, layout.about, buffer, ui);
        }
        let (sentence, ink) = self.sentence(timeline, now, pointed.filter(|_| way.is_some()), ui);
        draw::paragraph(buffer, &mut { layout.sentence }, &sentence, ui.ink(ink));
        let flag = self.flag.map(|flag| timeline.beat_at(flag));
        let scrubber = self.controls.scrubber(timeline, layout.scrubber);
        scrubber.draw(now.beat, flag, &self.controls.transport, &self.controls.step.name(ui.words), buffer, ui);
        // Last, since their entries fly over everything else.
        let queues =
            Queues { scene: &scene, size: self.controls.step, glide: self.controls.motion.glide(), lit: pointed };
        queues.draw(layout.queues, &view, buffer, ui);
    }

    pub(super) fn scene<'a>(&'a self, timeline: &'a Timeline, moment: Moment) -> Scene<'a> {
        let scene = Scene::new(timeline, moment, self.controls.lens)
            .after_step(self.controls.step)
            .walked_back(self.controls.motion.finale());
        let scene = match &self.highlights.way {
            Some((way, steps)) => scene.with_way(way).traced_back_to(*steps),
            None => scene,
        };
        match self.purpose {
            Purpose::Showcase => scene.without_annotations(),
            _ if self.debugger.as_ref().is_some_and(|it| it.has_grid()) => scene.without_annotations(),
            _ if !self.has_hero => scene.without_hero(),
            _ => scene,
        }
    }

    pub(super) fn viewport(&self, timeline: &Timeline, area: Rect, ui: &Ui) -> Viewport {
        self.viewport_in(timeline, &self.layout(timeline, area, ui))
    }

    pub(super) fn viewport_in(&self, timeline: &Timeline, layout: &Layout) -> Viewport {
        let action = || self.scene(timeline, self.controls.now).action(self.controls.step >= StepSize::Pop);
        self.controls.viewport(timeline.map.size(), layout.forest, self.inspected.unwrap_or_else(action))
    }

    pub(super) fn queue_panel(&self, timeline: &Timeline, layout: &Layout, ui: &Ui) -> QueuePanel {
        QueuePanel::new(timeline, &timeline.snapshot(self.controls.now), self.controls.step, layout.queues, ui)
    }

    fn draw_forest(&self, scene: &Scene, view: &Viewport, marking: Marking, buffer: &mut Buffer, ui: &Ui) {
        let timeline = scene.timeline;
        let draw = |picture: &dyn Picture, marks: &[_], buffer: &mut Buffer| match self.purpose {
            Purpose::Showcase => forest::draw_cells(picture, view, marks, buffer, ui),
            _ => forest::draw(picture, view, marks, buffer, ui),
        };
        let mut marks: Vec<_> = self.highlights.cells.iter().map(|at| (*at, Mark::Pointed)).collect();
        marks.extend(self.controls.hovered.into_iter().chain(self.inspected).map(|at| (at, Mark::Cursor)));
        if let Some(glide) = self.controls.motion.glide() {
            let [before, after] = &glide.ends.map(|moment| self.scene(timeline, moment));
            return draw(&Film { before, after, shares: glide.shares(timeline, self.controls.step) }, &marks, buffer);
        }
        marks.splice(
            ..0,
            forest::marks_of_step(timeline, &scene.now, self.controls.step, self.purpose != Purpose::Question),
        );
        marks.splice(..0, marking(view));
        draw(scene, &marks, buffer);
    }

    pub(super) fn is_at_flag(&self) -> bool {
        self.flag == Some(self.controls.now) && self.controls.step == StepSize::Neighbor
    }

    fn subject(&self, timeline: &Timeline, view: &Viewport, ui: &Ui) -> Vec<(String, Ink)> {
        let (map, opened, trace) = (&timeline.map, &self.opened, &timeline.trace);
        let order = self.source.setup().unwrap_or_default().order;
        let title_ink = if timeline.is_right() && trace.commentary.caveat.is_none() { Ink::Good } else { Ink::Bad };
        let parts = [
            trace.commentary.introduction.as_ref().map(|_| (trace.title.clone(), title_ink)),
            (!opened.name.is_empty()).then(|| (opened.name.clone(), Ink::Text)),
            (opened.maps.len() > 1).then(|| (ui.words.case_of(opened.case + 1, opened.maps.len()), Ink::Accent)),
            (order != NeighborOrder::default()).then(|| (order.to_string(), Ink::Accent)),
            view.is_zoomed().then(|| {
                (
                    if self.controls.camera.is_following() { ui.words.following() } else { ui.words.not_following() },
                    Ink::Accent,
                )
            }),
            self.controls.lens.looks_ahead.then(|| (ui.words.looking_ahead(), Ink::Accent)),
            Some((format!("{}×{}", map.rows(), map.columns()), Ink::Dim)),
        ];
        parts.into_iter().flatten().collect()
    }

    pub(in crate::tui) fn status(&self, timeline: &Timeline, ui: &Ui) -> Vec<(String, Ink)> {
        let now = timeline.snapshot(self.told());
        // While a program fills its table of times, the clock has not started, and the second is that of the table.
        let noted = now.stride.entry().filter(|_| {
            now.side == Some(Side::Water) && timeline.trace.flood == Flood::Noted && self.controls.step >= StepSize::Pop
        });
        let own = |it: &Debugger| {
            it.second(now.moment, self.controls.step)
                .or(noted.map(|entry| timeline.log().second(Side::Water, entry).0 + 1))
        };
        let second = (ui.words.second_number(self.debugger.as_ref().and_then(own).unwrap_or(now.second.0)), Ink::Text);
        let has_turns = timeline.map.problem().is_race()
            && self.source.setup().is_none_or(|setup| setup.algorithm.lone_side().is_none());
        match now
            .side
            .filter(|_| has_turns && self.controls.step > StepSize::Second && self.purpose != Purpose::Question)
        {
            _ if now.finished => vec![second, header::result(timeline, ui)],
            Some(side) => vec![(ui.words.turn_of(&narration::side(side, ui.words)), Ink::Dim), second],
            None => vec![second],
        }
    }

    /// `pointed` is the cell whose way back is shown.
    fn sentence(&self, timeline: &Timeline, now: &Snapshot, pointed: Option<Position>, ui: &Ui) -> (String, Ink) {
        let way_back = || {
            let entry = *timeline.pushed_onto(pointed?, now).last()?;
            Some(ui.words.way_back(pointed?, timeline.log().second(Side::Hedgehog, entry).0))
        };
        let opening = || self.opened.notes.summary(ui.words).or(self.greeting.map(|greeting| greeting(ui.words)));
        match (&self.mode, self.notice.clone().or_else(way_back).or_else(|| self.is_fresh.then(opening)?)) {
            (Mode::Typing(digits), _) => (ui.words.go_to_second(digits), Ink::Accent),
            (_, Some(notice)) => (notice, Ink::Accent),
            _ if self.is_at_flag() => (timeline.trace.commentary.advice.clone(), Ink::Accent),
            _ => {
                let introduction = timeline.trace.commentary.introduction.clone().filter(|_| now.side.is_none());
                // It is of the last step, while the next is on its way.
                let ink = if self.controls.transport.playing && self.controls.motion.glide().is_some() {
                    Ink::Dim
                } else {
                    Ink::Text
                };
                (introduction.unwrap_or_else(|| narration::narrate(timeline, now, self.controls.step, ui.words)), ink)
            }
        }
    }
}

fn draw_commentary(trace: &Trace, mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
    draw::heading(buffer, &mut area, &format!("{} · {}", trace.title, trace.commentary.label), ui);
    draw::paragraph(buffer, &mut area, &trace.commentary.explanation, ui.ink(Ink::Dim));
    draw::paragraph(buffer, &mut area, &trace.commentary.advice, ui.ink(Ink::Text));
    if trace.listing.lines.iter().any(|line| line.decisive) {
        draw::paragraph(buffer, &mut area, &ui.words.decisive_mark(), ui.ink(Ink::Accent));
    }
}
