//! What each input does to the player.

use super::{Mode, Playback, Player, Use};
use crate::algorithms::{Algorithm, Setup};
use crate::files::Opened;
use crate::generate::{Dice, Request as MapRequest};
use crate::map::Position;
use crate::timeline::{Moment, StepSize, Timeline};
use crate::tui::compare::Comparison;
use crate::tui::course::Course;
use crate::tui::editor::{Editor, Purpose};
use crate::tui::keys::{Action, Way};
use crate::tui::picker::Picker;
use crate::tui::screen::{Choice, Input, Request};
use crate::tui::ui::Ui;
use crossterm::event::{MouseEvent, MouseEventKind};
use ratatui::layout::{Position as Point, Rect};
use std::sync::Arc;

impl Player {
    pub(super) fn act(&mut self, action: Action, timeline: &Timeline, area: Rect, ui: &Ui) -> Request {
        let map = &timeline.map;
        match action {
            Action::PlayPause => {
                if self.transport.toggle() && self.moment == timeline.end() {
                    self.moment = Moment::START;
                }
            }
            Action::Step(way) => self.seek(timeline.step(self.moment, self.step, way.sign())),
            Action::ToEnd(way) => self.seek(if way == Way::On { timeline.end() } else { Moment::START }),
            Action::Speed(way) => self.transport.change_speed(way),
            Action::StepSize(way) => {
                self.step = StepSize::ALL[way.cycle(self.step as usize, StepSize::ALL.len())];
                self.moment = timeline.snap(self.moment, self.step);
            }
            Action::GoToSecond => self.mode = Mode::Typing(String::new()),
            Action::View => self.lens.view = self.lens.view.other(),
            Action::Overlay => self.lens.overlay = self.lens.overlay.next(),
            Action::Neighbors => {
                self.setup.order = self.setup.order.next();
                self.notice = Some(ui.words.order_changed(self.setup.order));
                self.record(if self.moment == timeline.end() {
                    u32::MAX
                } else {
                    timeline.second_of_beat(timeline.beat_at(self.moment))
                });
            }
            Action::Toggle(panel) => self.panels.toggle(panel, &self.layout(timeline, area, ui)),
            Action::ToggleAllPanels => self.panels.toggle_all(&self.layout(timeline, area, ui)),
            Action::Inspect => {
                self.inspected = self.inspected.or(Some(map.start()));
                self.mode = Mode::Steering;
            }
            Action::Cursor(direction) => {
                let cursor = self.inspected.map(|at| map.size().step(at, direction).unwrap_or(at));
                self.inspected = cursor;
                cursor.into_iter().for_each(|cell| self.keep_in_view(cell, area, ui));
            }
            Action::Confirm => self.jump_to_inspected(timeline, ui),
            Action::Cancel if self.inspected.is_some() => (self.inspected, self.mode) = (None, Mode::Playing),
            Action::Cancel | Action::Try if self.purpose == Use::Trial => return Request::Close(None),
            Action::Case(way) => {
                self.opened.case = way.cycle(self.opened.case, self.opened.maps.len());
                self.restart(ui);
            }
            Action::Follow if !self.camera.is_zoomed() => self.notice = Some(ui.words.nothing_to_follow()),
            Action::Roll => self.roll(ui),
            Action::Maps => return Request::Open(Box::new(Picker::maps(&self.opened.name, ui))),
            Action::Algorithms => {
                return Request::Open(Box::new(Picker::algorithms(self.setup.algorithm, map.problem(), ui)));
            }
            Action::Compare if self.setup.is_model() => self.notice = Some(ui.words.nothing_to_compare()),
            Action::Compare => {
                let playback = Playback { setup: self.setup, lens: self.lens, ..Playback::default() };
                let comparison = Comparison::new(
                    &self.opened.name,
                    Arc::clone(map),
                    playback,
                    Setup { algorithm: Algorithm::MODEL, ..self.setup },
                );
                return Request::Open(Box::new(comparison.with_way_back()));
            }
            Action::Edit => {
                return Request::Open(Box::new(Editor::new(self.opened.clone(), self.setup, Purpose::FromPlayer)));
            }
            Action::Learn => return Request::Open(Box::new(Course::new(0).with_way_back())),
            _ => self.camera.act(action, &self.viewport(timeline, area, ui)),
        }
        Request::Stay
    }

    pub(in crate::tui) fn keep_in_view(&mut self, cell: Position, area: Rect, ui: &Ui) {
        if let Some(timeline) = self.timeline() {
            self.camera.keep_in_view(cell, &self.viewport(&timeline, area, ui));
        }
    }

    /// Goes to the hedgehog's arrival on the inspected cell and, from there, to the water's.
    fn jump_to_inspected(&mut self, timeline: &Timeline, ui: &Ui) {
        let Some(story) = self.inspected.map(|cell| timeline.story(cell)) else { return };
        let arrivals: Vec<Moment> = [story.hedgehog, story.water]
            .into_iter()
            .filter_map(|arrival| Some(timeline.snap(arrival?.moment?, self.step)))
            .collect();
        match arrivals.iter().find(|moment| **moment != self.moment).or(arrivals.first()) {
            Some(moment) => self.seek(*moment),
            None => self.notice = Some(ui.words.nothing_arrives()),
        }
    }

    fn roll(&mut self, ui: &Ui) {
        let request = MapRequest::new(self.opened.map().problem(), Dice::fresh_seed());
        if let Ok(map) = request.generate() {
            self.load(Opened::of_map(ui.words.seed_name(request.seed), map), ui);
        }
    }

    pub(super) fn type_second(&mut self, input: &Input, timeline: &Timeline, ui: &Ui) {
        let Mode::Typing(digits) = &mut self.mode else { return };
        match input {
            Input::Text(digit @ '0'..='9') if digits.len() < 9 => digits.push(*digit),
            Input::Text('0'..='9') | Input::Mouse(_) => {}
            Input::Act(Action::Erase) => drop(digits.pop()),
            Input::Act(Action::Confirm) => {
                if let Ok(second) = digits.parse() {
                    let beat = timeline.beat_of_second(second);
                    self.notice = beat.is_none().then(|| ui.words.no_such_second(second));
                    self.seek(beat.map_or(timeline.end(), |beat| timeline.end_of_beat(beat)));
                }
                self.mode = Mode::Playing;
            }
            _ => self.mode = Mode::Playing,
        }
    }

    /// Zooms, pans and seeks, and returns the cell that was clicked, on the forest or in a queue.
    pub(in crate::tui) fn point(&mut self, mouse: MouseEvent, area: Rect, ui: &Ui) -> Option<Position> {
        let timeline = self.timeline()?;
        let layout = self.layout(&timeline, area, ui);
        if let Some(beat) = self.scrubber(&timeline, &layout).seek(mouse, &mut self.is_scrubbing) {
            self.seek(timeline.end_of_beat(beat));
            return None;
        }
        let point = Point::new(mouse.column, mouse.row);
        if matches!(mouse.kind, MouseEventKind::Down(_)) && layout.queues.contains(point) {
            return self.queue_entry_at(point, &timeline, &layout, ui);
        }
        let view = self.viewport(&timeline, area, ui);
        self.pointer.handle(mouse, &mut self.camera, &view)
    }

    pub(super) fn choose(&mut self, choice: Choice, ui: &Ui) {
        match choice {
            Choice::Maps(opened) => self.load(opened, ui),
            Choice::Algorithm(algorithm) => {
                self.setup.algorithm = algorithm;
                self.record(0);
            }
            Choice::Example(algorithm) => {
                self.setup.algorithm = algorithm;
                Opened::example(algorithm, self.opened.map().problem())
                    .into_iter()
                    .for_each(|example| self.load(example, ui));
            }
            Choice::Lesson(_) => {}
        }
    }
}
