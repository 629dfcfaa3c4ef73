//! Draws the player from its state.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::layout::Layout;
use super::{Marking, Mode, Player, Use};
use crate::map::NeighborOrder;
use crate::narration;
use crate::scene::{self, Film, Ink, Overlay, Scene, Share, Spot};
use crate::timeline::{Snapshot, StepSize, Timeline};
use crate::trace::{Moment, Trace};
use crate::tui::draw;
use crate::tui::forest::{self, Mark, Viewport};
use crate::tui::panels::queues::QueuePanel;
use crate::tui::panels::scrubber::Scrubber;
use crate::tui::panels::{chart, code, header, inspector, legend};
use crate::tui::stage::{self, Queues};
use crate::tui::ui::Ui;

impl Player {
    pub(super) fn draw_run(&self, timeline: &Timeline, marking: Marking, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let layout = self.layout(timeline, area, ui);
        let scene = self.scene(timeline, self.moment);
        let (now, view) = (&scene.now, self.viewport_in(&scene, &layout));

        header::draw(&self.subject(timeline, ui), &self.status(timeline, now, ui), layout.header, buffer, ui);
        self.draw_forest(&scene, &view, marking, buffer, ui);
        self.draw_key(&scene, &view, layout.legend, buffer, ui);
        if !layout.code.is_empty() {
            // The line to blame need not be the one that has just run.
            let decisive = timeline.trace.listing.numbered().find(|(_, line)| line.decisive && self.is_at_flag());
            code::draw(timeline, now, self.step, decisive.map(|(number, _)| number), layout.code, buffer, ui);
        }
        if !layout.chart.is_empty() {
            chart::draw(timeline, now, layout.chart, buffer, ui);
        }
        if !layout.about.is_empty() {
            draw_commentary(&timeline.trace, layout.about, buffer, ui);
        }
        let (sentence, ink) = self.sentence(timeline, now, ui);
        draw::paragraph(buffer, &mut { layout.sentence }, &sentence, ui.ink(ink));
        let flag = self.flag.map(|flag| timeline.beat_at(flag));
        self.scrubber(timeline, &layout).draw(now.beat, flag, &self.transport, &self.step.name(ui.words), buffer, ui);
        // Last, since their entries fly over everything else.
        let (glide, lit) = (self.motion.glide(), self.hovered.or(self.inspected));
        Queues { scene: &scene, size: self.step, glide, lit }.draw(layout.queues, &view, buffer, ui);
    }

    fn scene<'a>(&self, timeline: &'a Timeline, moment: Moment) -> Scene<'a> {
        Scene::new(timeline, moment, self.lens).annotated(self.purpose != Use::Showcase)
    }

    pub(super) fn viewport(&self, timeline: &Timeline, area: Rect, ui: &Ui) -> Viewport {
        self.viewport_in(&self.scene(timeline, self.moment), &self.layout(timeline, area, ui))
    }

    fn viewport_in(&self, scene: &Scene, layout: &Layout) -> Viewport {
        let action = self.inspected.unwrap_or_else(|| scene.action(self.step >= StepSize::Pop));
        self.camera.viewport(scene.timeline.map.size(), layout.forest, action)
    }

    pub(super) fn scrubber(&self, timeline: &Timeline, layout: &Layout) -> Scrubber {
        Scrubber { row: layout.scrubber, last_beat: timeline.last_beat(), last_second: timeline.last_second() }
    }

    pub(super) fn legend(&self, timeline: &Timeline, ui: &Ui) -> Vec<(Spot, String)> {
        scene::legend(ui.words, &[timeline], self.lens.view)
    }

    pub(super) fn queue_panel(&self, timeline: &Timeline, layout: &Layout, ui: &Ui) -> QueuePanel {
        QueuePanel::new(timeline, &timeline.snapshot(self.moment), self.step, layout.queues, ui)
    }

    fn draw_forest(&self, scene: &Scene, view: &Viewport, marking: Marking, buffer: &mut Buffer, ui: &Ui) {
        let timeline = scene.timeline;
        let draw = if self.purpose == Use::Showcase { forest::draw_cells } else { forest::draw };
        // The looks come once the popped entry has landed on its cell.
        let has_landed =
            self.step != StepSize::Pop || self.motion.glide().is_none_or(|glide| glide.share >= Share::HALF);
        let mut marks =
            forest::marks_of_step(timeline, &scene.now, self.step, has_landed && self.purpose != Use::Question);
        marks.extend(marking(view));
        marks.extend(self.hovered.into_iter().chain(self.inspected).map(|cell| (cell, Mark::Cursor)));
        match self.motion.glide() {
            Some(glide) => {
                let [before, after] = &glide.ends.map(|moment| self.scene(timeline, moment));
                draw(
                    &Film { before, after, shares: stage::shares(timeline, glide, self.step) },
                    view,
                    &marks,
                    buffer,
                    ui,
                );
            }
            None => draw(scene, view, &marks, buffer, ui),
        }
        stage::draw_finale(scene, self.motion.finale(), view, buffer, ui);
    }

    fn draw_key(&self, scene: &Scene, view: &Viewport, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let timeline = scene.timeline;
        match (self.inspected, self.lens.overlay) {
            (Some(cell), _) => inspector::draw(timeline, cell, area, buffer, ui),
            (None, Overlay::None) => {
                let mut entries = self.legend(timeline, ui);
                if let Some(key) = scene::crossing_key(scene, ui.words).filter(|_| view.fits_label("0<0".len())) {
                    entries.retain(|(spot, _)| spot.trail.is_none());
                    entries.insert(0, key);
                }
                legend::draw(&entries, area, buffer, ui);
            }
            (None, overlay) => {
                let ramp_to = forest::uses_ramp(scene, view).then(|| overlay.greatest(timeline));
                legend::draw_overlay(overlay, ramp_to, area, buffer, ui);
            }
        }
    }

    fn is_at_flag(&self) -> bool {
        self.flag == Some(self.moment) && self.step == StepSize::Neighbor
    }

    fn subject(&self, timeline: &Timeline, ui: &Ui) -> Vec<(String, Ink)> {
        let (map, opened, trace) = (&timeline.map, &self.opened, &timeline.trace);
        let order = self.performer.setup().unwrap_or_default().order;
        let title_ink = if timeline.is_right() && trace.commentary.caveat.is_none() { Ink::Good } else { Ink::Bad };
        let parts = [
            trace.commentary.introduction.as_ref().map(|_| (trace.title.clone(), title_ink)),
            (!opened.name.is_empty()).then(|| (opened.name.clone(), Ink::Text)),
            (opened.maps.len() > 1).then(|| (ui.words.case_of(opened.case + 1, opened.maps.len()), Ink::Accent)),
            (order != NeighborOrder::default()).then(|| (order.to_string(), Ink::Accent)),
            self.camera.is_zoomed().then(|| {
                (if self.camera.is_following() { ui.words.following() } else { ui.words.not_following() }, Ink::Accent)
            }),
            Some((format!("{}×{}", map.rows(), map.columns()), Ink::Dim)),
        ];
        parts.into_iter().flatten().collect()
    }

    pub(in crate::tui) fn status(&self, timeline: &Timeline, now: &Snapshot, ui: &Ui) -> Vec<(String, Ink)> {
        let second = (ui.words.second_number(now.second.0), Ink::Text);
        match now.side.filter(|_| self.step > StepSize::Second && self.purpose != Use::Question) {
            _ if now.finished => vec![second, header::result(timeline, ui)],
            Some(side) => vec![(ui.words.turn_of(&narration::side(side, ui.words)), Ink::Dim), second],
            None => vec![second],
        }
    }

    fn sentence(&self, timeline: &Timeline, now: &Snapshot, ui: &Ui) -> (String, Ink) {
        let skipped = || self.opened.notes.summary(ui.words).filter(|_| self.is_fresh);
        match (&self.mode, self.notice.clone().or_else(skipped)) {
            (Mode::Typing(digits), _) => (ui.words.go_to_second(timeline.latest_second().0, digits), Ink::Accent),
            (_, Some(notice)) => (notice, Ink::Accent),
            _ if self.is_at_flag() => (timeline.trace.commentary.advice.clone(), Ink::Accent),
            _ => {
                let introduction = timeline.trace.commentary.introduction.clone().filter(|_| now.side.is_none());
                (introduction.unwrap_or_else(|| narration::narrate(timeline, now, self.step, ui.words)), Ink::Text)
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
