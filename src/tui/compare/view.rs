//! Draws a comparison from its state.

use super::{Comparison, Runs};
use crate::algorithms::Merit;
use crate::record::Side;
use crate::scene::{self, Ink, Overlay, Scene, Spot, Versus};
use crate::text::Many;
use crate::timeline::Parting;
use crate::tui::draw;
use crate::tui::forest::{self, Mark, Viewport};
use crate::tui::panels::chart::Bars;
use crate::tui::panels::scrubber::Scrubber;
use crate::tui::panels::{code, header, legend};
use crate::tui::ui::Ui;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

#[derive(Clone, Copy, Default)]
pub(super) struct Half {
    title: Rect,
    pub forest: Rect,
    counters: Rect,
    chart: Rect,
    code: Rect,
}

pub(super) struct Layout {
    header: Rect,
    pub halves: [Half; 2],
    legend: Rect,
    sentence: Rect,
    pub scrubber: Scrubber,
}

impl Comparison {
    fn legend(&self, runs: &Runs, ui: &Ui) -> Vec<(Spot, String)> {
        let merit = if runs.has(Merit::Wrong) { Merit::Wrong } else { Merit::Right };
        let mut entries = scene::legend(ui.words, runs.longer().map.problem(), self.lens.view, merit);
        entries.insert(0, (Spot { differs: true, ..Spot::default() }, ui.words.legend_differs()));
        entries
    }

    pub(super) fn layout(&self, runs: &Runs, area: Rect) -> Layout {
        let mut area = draw::inset(area, 1, 0);
        let air = u16::from(area.height >= 32);
        // In a lesson there is a title already, and no row to spare.
        let header_rows = u16::from(area.height >= 21) + air;
        let header = draw::cut_top(&mut area, header_rows);
        let longer = runs.longer();
        let scrubber = Scrubber {
            row: draw::cut_bottom(&mut area, 1),
            last_beat: longer.last_beat(),
            last_second: longer.last_second(),
            remark_width: 0,
        };
        let sentence = draw::cut_bottom(&mut area, 2 + air);
        let legend = draw::cut_top(&mut area, 1 + air);
        let [left, right] = runs.both().map(|run| run.setup.algorithm);
        let code_rows = left.differing_lines(right).iter().map(Vec::len).max().unwrap_or(0) as u16 + 1;
        let code_rows = code_rows.min(area.height / 3) + air;
        let chart_rows = if runs.has(Merit::Wasteful) || air > 0 { (area.height / 7).min(4) } else { 0 };
        let width = area.width.saturating_sub(1 + 2 * air) / 2;
        let halves = [draw::cut_left(&mut area, width), draw::cut_right(&mut area, width)].map(|mut half| Half {
            title: draw::cut_top(&mut half, 1),
            code: draw::cut_bottom(&mut half, code_rows),
            chart: draw::cut_bottom(&mut half, chart_rows),
            counters: draw::cut_bottom(&mut half, u16::from(chart_rows > 0)),
            forest: half,
        });
        Layout { header, halves, legend, sentence, scrubber }
    }

    fn scenes<'a>(&self, runs: &'a Runs) -> [Scene<'a>; 2] {
        runs.both().map(|run| Scene::new(run, run.end_of_beat(self.beat), self.lens))
    }

    /// The parting, while it is the moment on screen.
    fn parting_now(&self, runs: &Runs) -> Option<Parting> {
        runs.parting.filter(|parting| parting.beat == self.beat)
    }

    pub(super) fn viewports(&self, runs: &Runs, layout: &Layout) -> [Viewport; 2] {
        let action =
            self.parting_now(runs).and_then(|parting| parting.at).unwrap_or_else(|| self.scenes(runs)[0].action(false));
        layout.halves.map(|half| self.camera.viewport(runs.longer().map.size(), half.forest, action))
    }

    fn sentence(&self, runs: &Runs, ui: &Ui) -> (String, Ink) {
        let (words, both) = (ui.words, runs.both());
        let is_over = self.beat == runs.longer().last_beat();
        match runs.parting {
            Some(parting) if parting.beat == self.beat && is_over => {
                (format!("{} {}", words.parting(both, runs.parting), words.conclusion(both, true)), Ink::Accent)
            }
            Some(_) if is_over => (words.conclusion(both, true), Ink::Accent),
            None if is_over => (format!("{} {}", words.never_part(), words.conclusion(both, false)), Ink::Accent),
            Some(parting) if parting.beat <= self.beat => {
                (words.parting(both, runs.parting), if parting.beat == self.beat { Ink::Accent } else { Ink::Text })
            }
            Some(_) => (format!("{} {}", words.in_step_so_far(), words.parting_hint()), Ink::Text),
            None => (words.never_part(), Ink::Text),
        }
    }

    fn draw_half(&self, runs: &Runs, scene: &Scene, half: Half, buffer: &mut Buffer, ui: &Ui) {
        let (run, now) = (scene.timeline, &scene.now);
        let algorithm = run.setup.algorithm;
        let mut rule = draw::heading(buffer, &mut { half.title }, algorithm.name, ui);
        let (status, ink) = match () {
            () if now.finished => {
                (ui.words.final_answer(run.ending()), if run.is_right() { Ink::Good } else { Ink::Bad })
            }
            () => (ui.words.second_number(now.second), Ink::Dim),
        };
        let verdict = if !now.finished {
            ""
        } else if run.is_right() {
            " ✓"
        } else {
            " ✗"
        };
        draw::write_right(
            buffer,
            &mut rule,
            &format!(" {status}{verdict}"),
            ui.on(ink, Ink::Paper).patch(ui.bold(ink)),
        );

        let counters =
            ui.words.counters(Many((now.pushed[Side::Hedgehog] - 1).into()), Many(now.waiting(Side::Hedgehog).into()));
        draw::write(buffer, &mut { half.counters }, &counters, ui.bold(Ink::HedgehogText));
        let ceiling = runs.both().iter().map(|run| run.longest_queue(Side::Hedgehog)).max().unwrap_or(1);
        Bars { timeline: run, side: Side::Hedgehog, last_beat: runs.longer().last_beat(), ceiling }
            .draw(self.beat, half.chart, buffer, ui);
    }

    fn draw_code(runs: &Runs, layout: &Layout, buffer: &mut Buffer, ui: &Ui) {
        let algorithms = runs.both().map(|run| run.setup.algorithm);
        for (lines, Half { mut code, .. }) in algorithms[0].differing_lines(algorithms[1]).iter().zip(layout.halves) {
            draw::heading(buffer, &mut code, &ui.words.lines_that_differ(), ui);
            if lines.is_empty() {
                draw::write(buffer, &mut code, &format!(" {}", ui.words.no_such_lines()), ui.ink(Ink::Dim));
            }
            code::draw_excerpt(lines, code, buffer, ui);
        }
    }

    pub(super) fn draw_all(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let Some(runs) = &self.runs else {
            return self
                .recordings
                .iter()
                .filter(|it| it.ready().is_none())
                .take(1)
                .for_each(|it| it.draw_progress(area, buffer, ui));
        };
        let ui = &ui.about(runs.longer().map.problem());
        let (layout, scenes) = (self.layout(runs, area), self.scenes(runs));
        let views = self.viewports(runs, &layout);
        let subject = [(ui.words.compare_title(), Ink::Text), (self.name.clone(), Ink::Dim)];
        header::draw(
            &subject,
            &[(ui.words.second_number(runs.longer().second_of_beat(self.beat)), Ink::Text)],
            layout.header,
            buffer,
            ui,
        );

        let marks =
            Vec::from_iter(self.parting_now(runs).and_then(|parting| parting.at).map(|cell| (cell, Mark::Cursor)));
        for side in 0..2 {
            self.draw_half(runs, &scenes[side], layout.halves[side], buffer, ui);
            forest::draw(&Versus { own: &scenes[side], other: &scenes[1 - side] }, &views[side], &marks, buffer, ui);
        }
        Self::draw_code(runs, &layout, buffer, ui);
        let legend_row = Rect { height: layout.legend.height.min(1), ..layout.legend };
        match self.lens.overlay {
            Overlay::None => legend::draw(&self.legend(runs, ui), legend_row, buffer, ui),
            overlay => legend::draw_overlay(
                overlay,
                forest::uses_ramp(&scenes[0], &views[0]).then(|| overlay.greatest(scenes[0].timeline)),
                legend_row,
                buffer,
                ui,
            ),
        }
        let (sentence, ink) = self.sentence(runs, ui);
        draw::paragraph(buffer, &mut { layout.sentence }, &sentence, ui.ink(ink));
        layout.scrubber.draw(self.beat, runs.parting.map(|parting| parting.beat), &self.transport, "", buffer, ui);
    }
}
