//! What is shown of a program whose steps cannot be: its answer, and the true times of both sides.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::checker::probe::Obstacle;
use crate::checker::report::Viewing;
use crate::engine::Side;
use crate::map::Position;
use crate::runs::algorithms::Setup;
use crate::runs::timeline::Timeline;
use crate::text::{Words, inert};
use crate::tui::draw;
use crate::tui::forest::{self, Camera};
use crate::tui::panels::header;
use crate::tui::ui::Ui;
use crate::view::narration;
use crate::view::scene::{Ink, Lens, Overlay, Scene};

pub(super) struct Tables {
    name: String,
    /// The model's run.
    timeline: Timeline,
    paragraphs: Vec<(String, Ink)>,
}

impl Tables {
    pub(super) fn new(viewing: &Viewing, obstacle: Obstacle, words: Words) -> Self {
        let (map, words) = (&viewing.map, words.about(viewing.map.problem()));
        let mut paragraphs = vec![
            (viewing.outputs(words), if viewing.failure.is_some() { Ink::Bad } else { Ink::Good }),
            (words.not_followed(&viewing.program_name(), &obstacle.describe(words)), Ink::Text),
        ];
        if let Some(finding) = &viewing.fault {
            paragraphs.extend([
                (finding.describe(&viewing.source, words), Ink::Accent),
                (format!("  {} │ {}", finding.line.0, inert(viewing.source.line(finding.line).trim())), Ink::Text),
            ]);
        }
        paragraphs.push((words.watch_tables(), Ink::Dim));
        Self {
            name: viewing.program_name(),
            timeline: Timeline::new(Arc::clone(map), Setup::default().trace(map, words)),
            paragraphs,
        }
    }

    pub(super) fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let (map, mut area) = (&self.timeline.map, draw::inset(area, 1, 0));
        let ui = &ui.about(map.problem());
        let subject = [(self.name.clone(), Ink::Text), (format!("{}×{}", map.rows(), map.columns()), Ink::Dim)];
        header::draw(&subject, &[], draw::cut_top(&mut area, 2), buffer, ui);
        for (text, ink) in &self.paragraphs {
            draw::paragraph(buffer, &mut area, text, ui.ink(*ink));
        }
        draw::cut_top(&mut area, 1);
        let width = area.width.saturating_sub(2) / 2;
        let halves = [draw::cut_left(&mut area, width), draw::cut_right(&mut area, width)];
        for (mut half, side) in halves.into_iter().zip(Side::all_of(map.problem())) {
            let overlay = if side == Side::Water { Overlay::Water } else { Overlay::Hedgehog };
            draw::heading(buffer, &mut half, &narration::side(side, ui.words), ui);
            let scene = Scene::new(
                &self.timeline,
                self.timeline.start(),
                Lens { overlay, looks_ahead: true, ..Lens::default() },
            );
            forest::draw(&scene, &Camera::default().viewport(map.size(), half, Position::default()), &[], buffer, ui);
        }
    }
}
