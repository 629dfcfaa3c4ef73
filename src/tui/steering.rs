//! The viewer steers one hedgehog against the flood, and then sees how the search does.

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::draw;
use super::forest::{self, Camera, Mark, Viewport};
use super::keys::{self, Action, Binding, Way, bindings};
use super::motion::{Motion, Trigger};
use super::panels::legend;
use super::playback::{Playback, RunSource};
use super::player::{self, Player};
use super::recording::Recording;
use super::screen::{Input, Note, Request, Screen, Tone};
use super::transport::Speed;
use super::ui::Ui;
use crate::files::Opened;
use crate::map::{Direction, Position};
use crate::runs::timeline::{Fate, StepSize, Timeline};
use crate::runs::trace::BySide;
use crate::text::Words;
use crate::view::lessons::{Obstruction, Walk, WalkEnd};
use crate::view::scene::{Film, Steered};

bindings! {
    SEARCH = key_see_search, hint_search: { Action::Skip => Enter, Char('a'), F(4) }
    UNDO = key_undo, hint_undo: { Action::Undo => Backspace, Char('u') }
    AGAIN = key_start_again, hint_again: { Action::ToEnd(Way::Back) => Char('r'), Home }
    ZOOM = key_zoom, hint_zoom: { Action::Zoom(Way::On) => Char('z'), Char(')'); Action::Zoom(Way::Back) => Char('x'), Char('('); Action::Fit => Char('Z'), Char('/') }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It has been opened from the player.
    OwnScreen,
    Lesson,
}

pub(super) struct Steering {
    opened: Opened,
    /// Of the right search.
    recording: Recording,
    /// `None` until the recording is ready.
    walk: Option<Walk>,
    /// The walk as it was before the step that is gliding.
    earlier: Option<Walk>,
    motion: Motion<u32>,
    obstruction: Option<Obstruction>,
    has_finished_a_walk: bool,
    search: Option<Player>,
    camera: Camera,
    purpose: Purpose,
    /// What a lesson points at once the search is over.
    pub pointed_cells: Vec<Position>,
}

/// The legend's row, if it can be spared, and the forest's area.
fn split(mut area: Rect) -> [Rect; 2] {
    const LEAST_HEIGHT: u16 = 10;
    let rows = u16::from(area.height >= LEAST_HEIGHT);
    [draw::cut_top(&mut area, rows), area]
}

fn picture<'a>(walk: &'a Walk, run: &'a Timeline) -> Steered<'a> {
    let lost_tie = if let Some(WalkEnd::Tie(cell)) = walk.end { Some(cell) } else { None };
    Steered::new(run, &walk.route, walk.second(&run.map), lost_tie)
}

impl Steering {
    /// `playback` must be of the right search.
    pub(super) fn new(opened: Opened, playback: Playback, purpose: Purpose, ui: &Ui) -> Self {
        let mut steering = Self {
            recording: Recording::of_run(opened.map(), &playback.source, ui.words),
            opened,
            walk: None,
            earlier: None,
            motion: Motion::new(ui.has_motion),
            obstruction: None,
            has_finished_a_walk: false,
            search: None,
            camera: Camera::default(),
            purpose,
            pointed_cells: Vec::new(),
        };
        steering.advance(Duration::ZERO);
        steering
    }

    pub(super) fn is_showing_search(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn has_shown_whole_search(&self) -> bool {
        self.search.as_ref().zip(self.recording.ready()).is_some_and(|(search, run)| search.told() == run.end())
    }

    pub(super) fn has_finished_a_walk(&self) -> bool {
        self.has_finished_a_walk
    }

    /// On a large map it follows the hedgehog from close up.
    fn viewport(&self, walk: &Walk, area: Rect) -> Viewport {
        let size = self.opened.map().size();
        let area = forest::with_margins(size, area);
        self.camera.for_steps(StepSize::Pop, size, area).viewport(size, area, walk.here())
    }

    fn step(&mut self, direction: Direction, run: &Timeline) {
        let Some(walk) = &mut self.walk else { return };
        let earlier = walk.clone();
        self.obstruction = walk.step(direction, &run.map, &run.truth.flood).err();
        self.has_finished_a_walk |= walk.end.is_some();
        self.motion.begin([&earlier, walk].map(|walk| walk.second(&run.map)), None, Trigger::Key(Way::On));
        self.earlier = Some(earlier);
    }

    fn show_search(&mut self, run: &Arc<Timeline>, ui: &Ui) {
        /// A longer run has a speed that suits it.
        const SHORT: u32 = 25;
        let speed = (run.last_second().0 <= SHORT).then_some(Speed::BRISK);
        let playback = Playback { source: RunSource::Recorded(Arc::clone(run)), speed, ..Playback::default() };
        let options = player::Options { purpose: player::Purpose::Showcase, ..player::Options::default() };
        self.search = Some(Player::new(self.opened.clone(), playback, options, ui));
    }

    fn status(&self, walk: &Walk, run: &Timeline, words: Words) -> Note {
        let second = walk.second(&run.map);
        match (walk.end, self.obstruction) {
            (Some(WalkEnd::Escaped), _) => Tone::Good.note(words.steered_home(second)),
            (Some(WalkEnd::Tie(_)), _) => Tone::Bad.note(words.steered_into_tie(second)),
            (Some(WalkEnd::Stuck), _) if second == 0 => Tone::Bad.note(words.steered_stuck_at_start()),
            (Some(WalkEnd::Stuck), _) => Tone::Bad.note(words.steered_stuck(second)),
            (None, None) => Tone::Task.note(words.steer(second)),
            (None, Some(Obstruction::Edge)) => Tone::Task.note(words.steered_at_edge(second)),
            (None, Some(Obstruction::Rock)) => Tone::Task.note(words.steered_at_rock(second)),
            (None, Some(Obstruction::Water)) => Tone::Task.note(words.steered_at_water(second)),
        }
    }
}

/// Only those that this map has a use for.
fn rules(run: &Timeline, words: Words) -> String {
    match (run.truth.has_springs, run.map.den()) {
        _ if !run.map.problem().is_race() => words.steering_in_maze(),
        (false, _) => words.steering_without_water(),
        (true, None) => words.welcome_turns(),
        (true, Some(_)) => format!("{} {}", words.welcome_turns(), words.worksheet_den()),
    }
}

/// How the walk compares with the search.
fn verdict(walk: &Walk, run: &Timeline, words: Words) -> String {
    let own = (walk.end == Some(WalkEnd::Escaped)).then(|| walk.second(&run.map));
    match (run.truth.fate, own) {
        (Fate::Escapes(best), Some(own)) if own == best => words.search_agrees(best),
        (Fate::Escapes(best), Some(own)) => words.search_is_faster(own, best),
        (Fate::Escapes(best), None) => words.search_escapes(best),
        (Fate::CutOff | Fate::WalledIn, _) => words.search_finds_no_way(),
    }
}

impl Screen for Steering {
    fn bindings(&self) -> Vec<&'static Binding> {
        let mut bindings = match (&self.search, self.purpose) {
            _ if self.walk.is_none() => Vec::new(),
            (None, Purpose::Lesson) => vec![&keys::WALK, &SEARCH, &UNDO, &AGAIN, &ZOOM],
            // A large map opens zoomed in, so that key comes before the footer runs out of room.
            (None, Purpose::OwnScreen) => vec![&keys::WALK, &SEARCH, &UNDO, &ZOOM, &AGAIN],
            (Some(_), Purpose::Lesson) => vec![&keys::NEXT_PAGE, &AGAIN, &keys::STEP],
            (Some(search), Purpose::OwnScreen) => vec![&AGAIN, search.play_key(), &keys::STEP],
        };
        bindings.extend((self.purpose == Purpose::OwnScreen).then_some(&keys::BACK));
        bindings
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        if matches!(input, Input::Act(Action::Cancel)) {
            return Request::Close(None);
        }
        let Some((run, walk)) = self.recording.ready().cloned().zip(self.walk.as_ref()) else { return Request::Stay };
        let [_, area] = split(area);
        let (here, view) = (walk.here(), self.viewport(walk, area));
        self.motion.finish();
        self.obstruction = None;
        match (input, &mut self.search) {
            (Input::Act(Action::ToEnd(Way::Back)), _) => {
                (self.walk, self.search) = (Some(Walk::new(&run.map, &run.truth.flood)), None);
            }
            (input @ Input::Act(_), Some(search)) => return search.update(input, area, ui),
            (_, Some(_)) => {}
            (Input::Act(Action::Cursor(direction)), _) => self.step(direction, &run),
            (Input::Act(Action::Undo), _) => self.walk.iter_mut().for_each(|it| it.undo(&run.map, &run.truth.flood)),
            (Input::Act(Action::Skip), _) => self.show_search(&run, ui),
            (Input::Act(action), _) => self.camera.act(action, &view),
            (Input::Mouse(MouseEvent { kind: MouseEventKind::Down(MouseButton::Left), column, row, .. }), _) => {
                let direction = view.cell_at(Point::new(column, row)).and_then(|cell| Direction::between(here, cell));
                direction.into_iter().for_each(|direction| self.step(direction, &run));
            }
            _ => {}
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let Some((run, walk)) = self.recording.ready().zip(self.walk.as_ref()) else {
            return self.recording.draw_progress(area, buffer, ui);
        };
        let [row, area] = split(area);
        let (ui, view, after) = (&ui.about(run.map.problem()), self.viewport(walk, area), &picture(walk, run));
        legend::draw_scenery(run, self.search.is_some(), &view, row, buffer, ui);
        if let Some(search) = &self.search {
            let pointed = self.pointed_cells.iter().filter(|_| self.has_shown_whole_search());
            return search.draw_marked(&|_| pointed.clone().map(|at| (*at, Mark::Pointed)).collect(), area, buffer, ui);
        }
        match self.motion.glide().zip(self.earlier.as_ref()) {
            Some((glide, earlier)) => {
                let shares = BySide([glide.share.within(0.0, 0.5), glide.share.within(0.5, 1.0)]);
                forest::draw_cells(&Film { before: &picture(earlier, run), after, shares }, &view, &[], buffer, ui);
            }
            None => forest::draw_cells(after, &view, &[], buffer, ui),
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.recording.poll();
        if let Some(run) = self.recording.ready() {
            self.walk.get_or_insert_with(|| Walk::new(&run.map, &run.truth.flood));
        }
        self.motion.advance(elapsed);
        self.search.iter_mut().for_each(|search| search.advance(elapsed));
    }

    fn wake_in(&self) -> Option<Duration> {
        self.recording.wake_in().or(self.motion.wake_in(self.search.as_ref().and_then(Screen::wake_in)))
    }

    fn notes(&self, ui: &Ui) -> Vec<Note> {
        let Some((run, walk)) = self.recording.ready().zip(self.walk.as_ref()) else { return Vec::new() };
        let words = ui.words.about(run.map.problem());
        let mut notes = match self.purpose {
            Purpose::OwnScreen => {
                vec![Tone::Title.note(words.steering_title()), Tone::Background.note(rules(run, words))]
            }
            Purpose::Lesson => Vec::new(),
        };
        notes.push(match &self.search {
            None => self.status(walk, run, words),
            Some(_) if self.has_shown_whole_search() => Tone::Good.note(verdict(walk, run, words)),
            Some(search) => Tone::Task.note(words.search_spreads(run.snapshot(search.told()).second.0)),
        });
        notes
    }
}
