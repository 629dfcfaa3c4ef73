//! Draws a comparison from its state.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Comparison;
use super::layout::{self, Half, Layout};
use super::pair::Pair;
use crate::map::Position;
use crate::runs::timeline::{Moments, StepSize};
use crate::runs::trace::{Differences, Moment};
use crate::text::Many;
use crate::tui::draw;
use crate::tui::forest::{self, Mark, Viewport};
use crate::tui::motion::Glide;
use crate::tui::panels::chart::Bars;
use crate::tui::panels::queues::Queues;
use crate::tui::panels::{code, header, legend, side_ink};
use crate::tui::playable::Playable;
use crate::tui::ui::Ui;
use crate::view::narration;
use crate::view::scene::{Film, Ink, Scene, Versus};

impl Comparison {
    pub(super) fn draw_pair(&self, pair: &Pair, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let (layout, runs, told) = (layout::arrange(pair, area), pair.lockstep(), self.controls.told());
        let (views, beat, scenes) = (self.viewports(pair, &layout), runs.beat_at(told), self.scenes_at(pair, told));
        let ways =
            [0, 1].map(|index| self.ways[index].to(pair.both()[index], self.controls.hovered?, &scenes[index].now));
        let mut each_way = ways.iter();
        let scenes = scenes.map(|it| if let Some(Some(way)) = each_way.next() { it.with_way(way) } else { it });
        let subject = [(ui.words.compare_title(), Ink::Text), (self.name.clone(), Ink::Dim)];
        let status = [(ui.words.second_number(pair.longest().second_of_beat(beat).0), Ink::Text)];
        header::draw(&subject, &status, layout.header, buffer, ui);

        let differences = pair.differences();
        for (index, (scene, half)) in scenes.iter().zip(layout.halves).enumerate() {
            self.draw_title(scene, half.title, buffer, ui);
            self.draw_forest(pair, &scenes, index, &views[index], buffer, ui);
            self.draw_effort(pair, scene, half, buffer, ui);
            match &differences {
                _ if half.code.is_empty() => {}
                Some(differences) => draw_differences(&differences[index], half.code, buffer, ui),
                None => code::draw(scene.timeline, &scene.now, self.controls.step, &[], half.code, buffer, ui),
            }
        }
        let legend_row = Rect { height: layout.legend.height.min(1), ..layout.legend };
        legend::draw(&scenes, &views[0], legend_row, buffer, ui);
        let (sentence, ink) = self.sentence(pair, ui);
        draw::paragraph(buffer, &mut { layout.sentence }, &sentence, ui.ink(ink));
        let flag = runs.parting_at(StepSize::Second).map(|parting| runs.beat_at(parting));
        let scrubber = self.controls.scrubber(pair, layout.scrubber);
        scrubber.draw(beat, flag, &self.controls.transport, &self.controls.step.name(ui.words), buffer, ui);
        for (index, (scene, half)) in scenes.iter().zip(layout.halves).enumerate() {
            let queues =
                Queues { scene, size: self.controls.step, glide: self.glide(index), lit: self.controls.hovered };
            queues.draw(half.queues, &views[index], buffer, ui);
        }
    }

    fn glide(&self, index: usize) -> Option<Glide<Moment>> {
        self.controls.motion.glide().map(|Glide { ends, share }| Glide { ends: ends.map(|both| both[index]), share })
    }

    fn draw_forest(
        &self,
        pair: &Pair,
        scenes: &[Scene; 2],
        index: usize,
        view: &Viewport,
        buffer: &mut Buffer,
        ui: &Ui,
    ) {
        let (scene, pointed) = (&scenes[index], self.pointed_cells.iter().map(|cell| (*cell, Mark::Pointed)));
        let cursor: Vec<_> = pointed.chain(self.controls.hovered.map(|cell| (cell, Mark::Cursor))).collect();
        if let Some((both, own)) = self.controls.motion.glide().zip(self.glide(index)) {
            let ends = both.ends.map(|moments| self.scenes_at(pair, moments));
            let [before, after] = &ends.each_ref().map(|scenes| Versus::among(scenes, index));
            let film = Film { before, after, shares: own.shares(scene.timeline, self.controls.step) };
            return forest::draw(&film, view, &cursor, buffer, ui);
        }
        let mut marks = forest::marks_of_step(scene.timeline, &scene.now, self.controls.step, true);
        marks.extend(self.parting_cell(pair).map(|cell| (cell, Mark::Cursor)).into_iter().chain(cursor));
        forest::draw(&Versus::among(scenes, index), view, &marks, buffer, ui);
    }

    fn scenes_at<'a>(&self, pair: &'a Pair, moments: Moments) -> [Scene<'a>; 2] {
        [0, 1].map(|index| {
            Scene::new(&pair.timelines[index], moments[index], self.controls.lens).after_step(self.controls.step)
        })
    }

    /// The cell over which the runs part, while that is the step on screen.
    fn parting_cell(&self, pair: &Pair) -> Option<Position> {
        pair.parting?.at.filter(|_| pair.lockstep().parting_at(self.controls.step) == Some(self.controls.now))
    }

    pub(super) fn viewports(&self, pair: &Pair, layout: &Layout) -> [Viewport; 2] {
        let action = || self.scenes_at(pair, self.controls.now)[0].action(self.controls.step >= StepSize::Pop);
        let (action, size) = (self.parting_cell(pair).unwrap_or_else(action), pair.longest().map.size());
        layout.halves.map(|half| self.controls.viewport(size, half.forest, action))
    }

    fn sentence(&self, pair: &Pair, ui: &Ui) -> (String, Ink) {
        let (words, both, runs) = (ui.words, pair.both(), pair.lockstep());
        let now = self.controls.told();
        let is_over = now == runs.end();
        let parting = narration::parting(both, pair.parting, words);
        let conclusion = || narration::conclusion(both, pair.parting.is_some(), words);
        match runs.parting_at(self.controls.step) {
            Some(there) if is_over && there != now => (conclusion(), Ink::Accent),
            _ if is_over => (format!("{parting} {}", conclusion()), Ink::Accent),
            Some(there) if there == now => (parting, Ink::Accent),
            Some(there) if now[0] <= there[0] && now[1] <= there[1] => {
                let hint = if self.has_keyboard { words.parting_hint() } else { String::new() };
                (format!("{} {hint}", words.in_step_so_far()), Ink::Text)
            }
            _ => (parting, Ink::Text),
        }
    }

    fn draw_title(&self, scene: &Scene, mut row: Rect, buffer: &mut Buffer, ui: &Ui) {
        let (run, now, words) = (scene.timeline, &scene.now, ui.words);
        let mut rule = draw::heading(buffer, &mut row, &run.trace.title, ui);
        let answer = narration::ending(run.ending(), words);
        let answer = if run.has_answer() { words.answer_is(&answer) } else { answer };
        let (status, ink) = match now.side.filter(|_| self.has_turns && self.controls.step > StepSize::Second) {
            _ if now.finished && run.is_right() => (format!("{answer} ✓"), Ink::Good),
            _ if now.finished => (format!("{answer} ✗"), Ink::Bad),
            Some(side) => (words.turn_of(&narration::side(side, words)), Ink::Dim),
            None => (words.second_number(now.second.0), Ink::Dim),
        };
        draw::write_right(buffer, &mut rule, &format!(" {status}"), ui.on(ink, Ink::Paper).patch(ui.bold(ink)));
    }

    /// How much the hedgehog's side has pushed, and the length of its queue over the run.
    fn draw_effort(&self, pair: &Pair, scene: &Scene, half: Half, buffer: &mut Buffer, ui: &Ui) {
        let (now, side) = (&scene.now, scene.timeline.leading_side());
        let counters = ui.words.counters(narration::pushes(scene.timeline, now.pushed), Many(now.waiting[side].into()));
        draw::write(buffer, &mut { half.counters }, &counters, ui.bold(side_ink(side)));
        let ceiling = pair.both().iter().map(|run| run.log().most_waiting(side)).max().unwrap_or(1);
        let bars = Bars { timeline: scene.timeline, side, last_beat: pair.longest().last_beat(), ceiling };
        bars.draw(now.beat, half.chart, buffer, ui);
    }
}

fn draw_differences(differences: &Differences, mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let words = ui.words;
    let title = if differences.swapped.is_empty() { words.lines_that_differ() } else { words.loops_are_swapped() };
    let mut rule = draw::heading(buffer, &mut area, &title, ui);
    for (text, side) in narration::swapped_loops(differences, words) {
        draw::write(buffer, &mut draw::cut_top(&mut area, 1), &format!(" {text}"), ui.bold(side_ink(side)));
    }
    if differences.is_empty() {
        draw::write(buffer, &mut area, &format!(" {}", words.no_such_lines()), ui.ink(Ink::Dim));
    }
    let left_out = code::draw_differences(&differences.lines, area, buffer, ui);
    if left_out > 0 {
        draw::write_right(buffer, &mut rule, &format!(" {}", words.more_lines(left_out)), ui.on(Ink::Dim, Ink::Paper));
    }
}
