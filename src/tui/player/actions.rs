//! What each input does to the player.

use crossterm::event::{MouseEvent, MouseEventKind};
use ratatui::layout::{Position as Point, Rect};

use super::{Mode, Player, Purpose};
use crate::files::Opened;
use crate::map::Position;
use crate::runs::algorithms::{Algorithm, Setup};
use crate::runs::generate::Recipe;
use crate::runs::timeline::{StepSize, Timeline};
use crate::runs::trace::{Moment, Second};
use crate::tui::keys::Action;
use crate::tui::playback::{Playback, RunSource};
use crate::tui::screen::{Choice, Destination, Input, Request};
use crate::tui::ui::Ui;

impl Player {
    pub(super) fn act(&mut self, action: Action, timeline: &Timeline, area: Rect, ui: &Ui) -> Request {
        let (map, setup) = (&timeline.map, self.source.setup().unwrap_or_default());
        let rows = self.debugger.as_ref().map_or(0, |_| self.layout(timeline, area, ui).code.height);
        if let Some(notice) = self
            .debugger
            .as_mut()
            .and_then(|it| it.act(action, self.inspected, rows, &mut self.controls, timeline, ui.words))
        {
            self.notice = notice;
            return Request::Stay;
        }
        match action {
            Action::ToParting => {
                if let Some(flag) = self.flag {
                    self.show(flag, StepSize::Neighbor);
                }
            }
            Action::GoToSecond => self.mode = Mode::Typing(String::new()),
            Action::Neighbors => {
                self.change_setup(|setup| setup.order = setup.order.next());
                self.notice = self.source.setup().map(|setup| ui.words.order_changed(setup.order));
                let now = timeline.snapshot(self.controls.now);
                self.record(if now.finished { Second(u32::MAX) } else { now.second }, ui);
            }
            Action::Toggle(panel) => self.panels.toggle(panel, &self.layout(timeline, area, ui)),
            Action::ToggleAllPanels => self.panels.toggle_all(&self.layout(timeline, area, ui)),
            Action::Inspect => {
                self.inspected = self.inspected.or(Some(self.scene(timeline, self.controls.now).action(false)));
                self.mode = Mode::Inspecting;
            }
            Action::Cursor(direction) => {
                let cursor = self.inspected.map(|at| map.size().step(at, direction).unwrap_or(at));
                self.inspected = cursor;
                if let Some(cell) = cursor {
                    self.keep_in_view(cell, area, ui);
                }
            }
            Action::Confirm => self.jump_to_inspected(timeline, ui),
            Action::Cancel if self.inspected.is_some() => (self.inspected, self.mode) = (None, Mode::Playing),
            Action::Cancel | Action::Try if self.purpose == Purpose::Trial => return Request::Close(None),
            Action::Case(way) => {
                self.opened.case = way.cycle(self.opened.case, self.opened.maps.len());
                self.restart(ui);
            }
            Action::Follow if !self.viewport(timeline, area, ui).is_zoomed() => {
                self.notice = Some(ui.words.nothing_to_follow())
            }
            Action::Roll => self.roll(ui),
            Action::Maps => return Request::open(Destination::Maps(self.opened.name.clone())),
            Action::Algorithms => return Request::open(Destination::Algorithms(setup.algorithm, map.problem())),
            Action::Compare if self.source.setup().is_some_and(|setup| setup.is_model()) => {
                self.notice = Some(ui.words.nothing_to_compare());
            }
            Action::Compare => {
                let playback = Playback {
                    source: self.source.clone(),
                    lens: self.controls.lens,
                    paused: self.flag.is_some(),
                    ..Playback::default()
                };
                let model = Setup { algorithm: Algorithm::MODEL, ..setup };
                return Request::open(Destination::Compare(self.opened.clone(), playback, model));
            }
            Action::Steer => {
                let known = self.timeline().filter(|_| setup.is_model());
                let playback = Playback {
                    source: known.map_or_else(RunSource::default, RunSource::Recorded),
                    ..Playback::default()
                };
                return Request::open(Destination::Steering(self.opened.clone(), playback));
            }
            Action::Edit => return Request::open(Destination::Editor(self.opened.clone(), setup)),
            Action::Learn => return Request::open(Destination::Course(None, None)),
            _ => self.controls.act(action, timeline, &self.viewport(timeline, area, ui)),
        }
        Request::Stay
    }

    pub(in crate::tui) fn keep_in_view(&mut self, cell: Position, area: Rect, ui: &Ui) {
        if let Some(timeline) = self.timeline() {
            self.controls.camera.keep_in_view(cell, &self.viewport(&timeline, area, ui));
        }
    }

    /// Goes to the hedgehog's arrival on the inspected cell and, from there, to the water's.
    fn jump_to_inspected(&mut self, timeline: &Timeline, ui: &Ui) {
        let Some(story) = self.inspected.map(|cell| timeline.story(cell)) else { return };
        let arrivals: Vec<Moment> = [story.hedgehog, story.water]
            .into_iter()
            .filter_map(|arrival| Some(timeline.snap(arrival?.moment?, self.controls.step)))
            .collect();
        match arrivals.iter().find(|moment| **moment != self.controls.now).or(arrivals.first()) {
            Some(moment) => self.controls.seek(*moment),
            None => self.notice = Some(ui.words.nothing_arrives()),
        }
    }

    fn roll(&mut self, ui: &Ui) {
        let recipe = Recipe::new(self.opened.map().problem(), self.dice.seed());
        if let Ok(map) = recipe.generate() {
            self.load(Opened::of_map(ui.words.seed_name(recipe.seed), map), ui);
        }
    }

    pub(super) fn type_second(&mut self, input: &Input, timeline: &Timeline, ui: &Ui) {
        const MOST_DIGITS: usize = 9;
        let Mode::Typing(digits) = &mut self.mode else { return };
        match input {
            Input::Text(digit @ '0'..='9') if digits.len() < MOST_DIGITS => digits.push(*digit),
            Input::Text('0'..='9') | Input::Mouse(_) => {}
            Input::Act(Action::Erase) => _ = digits.pop(),
            Input::Act(Action::Confirm) => {
                if let Ok(second) = digits.parse() {
                    let beat = timeline.beat_of_second(Second(second));
                    self.notice = beat.is_none().then(|| ui.words.no_such_second(second));
                    self.controls.seek(beat.map_or(timeline.end(), |beat| timeline.end_of_beat(beat)));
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
        if self.debugger.as_mut().is_some_and(|it| it.point(mouse, layout.code, &mut self.controls, &timeline)) {
            return None;
        }
        let view = self.viewport_in(&timeline, &layout);
        let clicked = self.controls.point(mouse, &timeline, layout.scrubber, &view);
        let point = Point::new(mouse.column, mouse.row);
        if matches!(mouse.kind, MouseEventKind::Down(_)) && layout.queues.contains(point) {
            return self.queue_panel(&timeline, &layout, ui).cell_at(point);
        }
        clicked
    }

    pub(super) fn choose(&mut self, choice: Choice, ui: &Ui) {
        match choice {
            Choice::Maps(opened) => self.load(*opened, ui),
            Choice::Algorithm(algorithm) => {
                self.change_setup(|setup| setup.algorithm = algorithm);
                self.record(Second(0), ui);
            }
            Choice::Example(algorithm) => {
                self.change_setup(|setup| setup.algorithm = algorithm);
                if let Some(example) = Opened::example(algorithm, self.opened.map().problem()) {
                    self.load(example, ui);
                }
            }
            Choice::Lesson(_) => {}
        }
    }
}
