//! Draws the player from its state.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::layout::Layout;
use super::{Mode, Player, Use};
use crate::algorithms::Merit;
use crate::map::{NeighborOrder, Position};
use crate::scene::{self, Ink, Overlay, Scene, Spot};
use crate::timeline::{Event, Snapshot, StepSize, Timeline};
use crate::tui::draw;
use crate::tui::forest::{self, Mark, Viewport};
use crate::tui::panels::scrubber::Scrubber;
use crate::tui::panels::{chart, code, header, inspector, legend, queues};
use crate::tui::ui::Ui;

impl Player {
    pub(super) fn draw_run(&self, timeline: &Timeline, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let layout = self.layout(timeline, area, ui);
        let scene = Scene::new(timeline, self.moment, self.lens);
        let (now, view) = (&scene.now, self.viewport_in(&scene, &layout));

        header::draw(&self.subject(timeline, ui), &self.status(timeline, now, ui), layout.header, buffer, ui);
        forest::draw(&scene, &view, &self.all_marks(now), buffer, ui);
        match (self.inspected, self.lens.overlay) {
            (Some(cell), _) => inspector::draw(timeline, cell, layout.legend, buffer, ui),
            (None, Overlay::None) => legend::draw(&self.legend(ui), layout.legend, buffer, ui),
            (None, overlay) => legend::draw_overlay(
                overlay,
                forest::uses_ramp(&scene, &view).then(|| overlay.greatest(timeline)),
                layout.legend,
                buffer,
                ui,
            ),
        }
        if !layout.code.is_empty() {
            code::draw(timeline, now, self.step, layout.code, buffer, ui);
        }
        if !layout.chart.is_empty() {
            chart::draw(timeline, now, layout.chart, buffer, ui);
        }
        if !layout.about.is_empty() {
            self.draw_about(layout.about, buffer, ui);
        }
        if !layout.queues.is_empty() {
            queues::draw(timeline, now, self.step, layout.queues, buffer, ui);
        }
        let (sentence, ink) = self.sentence(timeline, now, ui);
        draw::paragraph(buffer, &mut { layout.sentence }, &sentence, ui.ink(ink));
        self.scrubber(timeline, &layout).draw(
            now.beat,
            None,
            &self.transport,
            &ui.words.step_size(self.step),
            buffer,
            ui,
        );
    }

    pub(super) fn viewport(&self, timeline: &Timeline, area: Rect, ui: &Ui) -> Viewport {
        self.viewport_in(&Scene::new(timeline, self.moment, self.lens), &self.layout(timeline, area, ui))
    }

    fn viewport_in(&self, scene: &Scene, layout: &Layout) -> Viewport {
        let action = self.inspected.unwrap_or_else(|| scene.action(self.step >= StepSize::Pop));
        self.camera.viewport(scene.timeline.map.size(), layout.forest, action)
    }

    pub(super) fn scrubber(&self, timeline: &Timeline, layout: &Layout) -> Scrubber {
        Scrubber {
            row: layout.scrubber,
            last_beat: timeline.last_beat(),
            last_second: timeline.last_second(),
            remark_width: 17,
        }
    }

    pub(super) fn legend(&self, ui: &Ui) -> Vec<(Spot, String)> {
        scene::legend(ui.words, self.opened.map().problem(), self.lens.view, self.setup.algorithm.merit)
    }

    /// The panel knows where its entries go only by drawing them, so it is drawn aside.
    pub(super) fn queue_entry_at(
        &self,
        point: Point,
        timeline: &Timeline,
        layout: &Layout,
        ui: &Ui,
    ) -> Option<Position> {
        let placed = queues::draw(
            timeline,
            &timeline.snapshot(self.moment),
            self.step,
            layout.queues,
            &mut Buffer::empty(layout.queues),
            ui,
        );
        placed.into_iter().find(|(rect, _)| rect.contains(point)).map(|(_, cell)| cell)
    }

    fn subject(&self, timeline: &Timeline, ui: &Ui) -> Vec<(String, Ink)> {
        let (map, opened, algorithm) = (&timeline.map, &self.opened, self.setup.algorithm);
        let merit_ink = if algorithm.merit == Merit::Right { Ink::Good } else { Ink::Bad };
        let parts = [
            (!self.setup.is_model()).then(|| (algorithm.name.to_owned(), merit_ink)),
            (!opened.name.is_empty()).then(|| (opened.name.clone(), Ink::Text)),
            (opened.maps.len() > 1).then(|| (ui.words.case_of(opened.case + 1, opened.maps.len()), Ink::Accent)),
            (self.setup.order != NeighborOrder::default()).then(|| (self.setup.order.to_string(), Ink::Accent)),
            self.camera.is_zoomed().then(|| {
                (if self.camera.is_following() { ui.words.following() } else { ui.words.not_following() }, Ink::Accent)
            }),
            Some((format!("{}×{}", map.rows(), map.columns()), Ink::Dim)),
        ];
        parts.into_iter().flatten().collect()
    }

    fn status(&self, timeline: &Timeline, now: &Snapshot, ui: &Ui) -> Vec<(String, Ink)> {
        let second = (ui.words.second_number(now.second), Ink::Text);
        match now.side.filter(|_| self.step > StepSize::Second && self.purpose != Use::Question) {
            _ if now.finished => vec![second, header::result(timeline, ui)],
            Some(side) => vec![(ui.words.turn_of(&ui.words.side(side)), Ink::Dim), second],
            None => vec![second],
        }
    }

    fn sentence(&self, timeline: &Timeline, now: &Snapshot, ui: &Ui) -> (String, Ink) {
        let skipped = || ui.words.notes(&self.opened.notes).filter(|_| self.is_fresh);
        match (&self.mode, self.notice.clone().or_else(skipped)) {
            (Mode::Typing(digits), _) => (ui.words.go_to_second(timeline.latest_second(), digits), Ink::Accent),
            (_, Some(notice)) => (notice, Ink::Accent),
            _ if now.side.is_none() && !self.setup.is_model() => {
                (format!("{}. {}", (self.setup.algorithm.about)(ui.words).summary, ui.words.decisive_mark()), Ink::Text)
            }
            _ => (ui.words.narrate(timeline, now, self.step), Ink::Text),
        }
    }

    fn all_marks(&self, now: &Snapshot) -> Vec<(Position, Mark)> {
        let mut marks = Vec::new();
        match &now.event {
            _ if self.step < StepSize::Pop => {}
            Event::Drop { at, .. } => marks.push((*at, Mark::Refused)),
            Event::Pop { at, looks, .. } => {
                let shown = looks
                    .iter()
                    .rev()
                    .take(if self.step == StepSize::Pop { 4 } else { 1 })
                    .filter(|_| self.purpose != Use::Question);
                marks.extend(shown.filter_map(|look| {
                    Some((look.position?, if look.verdict.is_push() { Mark::Accepted } else { Mark::Refused }))
                }));
                marks.push((*at, Mark::Popped));
            }
            Event::Start | Event::Begin => {}
        }
        marks.extend(&self.marks);
        marks.extend(self.inspected.map(|cell| (cell, Mark::Cursor)));
        marks
    }

    fn draw_about(&self, mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let algorithm = self.setup.algorithm;
        draw::heading(buffer, &mut area, &format!("{} · {}", algorithm.name, ui.words.merit(algorithm.merit)), ui);
        draw::paragraph(buffer, &mut area, &(algorithm.about)(ui.words).explanation, ui.ink(Ink::Dim));
        draw::paragraph(buffer, &mut area, &ui.words.mend(algorithm), ui.ink(Ink::Text));
        draw::paragraph(buffer, &mut area, &ui.words.decisive_mark(), ui.ink(Ink::Accent));
    }
}
