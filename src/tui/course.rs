//! The lessons. Each page is one of the other screens, with a few sentences beside it.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::challenge::Challenge;
use super::compare::Comparison;
use super::input::Key::{Char, Named};
use super::input::Special;
use super::keys::{self, Action, Binding, Way, bindings};
use super::playback::Playback;
use super::player::{Panels, Player, Showing, Staging, Use};
use super::quiz::Quiz;
use super::screen::{Choice, Destination, Input, Note, Request, Screen, Tone};
use super::ui::Ui;
use crate::files::{CourseProgress, Opened};
use crate::lessons::{Activity, Lesson, Page, Syllabus};

bindings! {
    PAGE = key_page, hint_page: { Action::Page(Way::Back) => Char('['), Named(Special::PageUp); Action::Page(Way::On) => Char(']'), Named(Special::PageDown), Char('n') }
    LIST = key_lessons, hint_lessons: { Action::Maps => Char('m') }
    HINT = key_hint, hint_hint: { Action::Hint => Char('i') }
    ANSWER = key_skip, hint_skip: { Action::Skip => Char('a'), Named(Special::F(4)) }
    LEAVE = key_leave_course: { Action::Learn => Char('t') }
}

enum Exhibit {
    Run(Player),
    Question(Quiz),
    Runs(Comparison),
    Breaking(Challenge),
}

impl Exhibit {
    fn of(page: &Page, ui: &Ui) -> Self {
        let opened = Opened::of_map(String::new(), page.map.clone());
        let playback = Playback { paused: true, ..Playback::of(page.setup) };
        match &page.activity {
            Activity::Watch { has_code } => {
                let panels = Panels {
                    code: if *has_code { Showing::On } else { Showing::Off },
                    queues: Showing::On,
                    ..Panels::NONE
                };
                let mut player =
                    Player::new(opened, playback, Staging { purpose: Use::Exhibit, panels, ..Staging::default() }, ui);
                player.show(page.start.max(player.moment()), page.step);
                Self::Run(player)
            }
            Activity::Question(ask) => Self::Question(Quiz::single(opened, playback, *ask, page.start, ui)),
            Activity::Compare(against) => {
                let mut comparison = Comparison::new(&opened, playback, *against, ui);
                comparison.show(page.start, page.step);
                Self::Runs(comparison)
            }
            Activity::Break { answer } => Self::Breaking(Challenge::new(opened, page.setup, answer.clone(), ui)),
        }
    }

    /// A page without a task is done once it has been seen.
    fn is_done(&self) -> bool {
        match self {
            Self::Question(quiz) => quiz.is_solved(),
            Self::Breaking(challenge) => challenge.is_solved(),
            Self::Run(_) | Self::Runs(_) => true,
        }
    }

    fn wants_hints(&self) -> bool {
        match self {
            Self::Question(quiz) => !quiz.is_done(),
            Self::Breaking(challenge) => challenge.is_open(),
            Self::Run(_) | Self::Runs(_) => true,
        }
    }

    fn screen(&self) -> &dyn Screen {
        match self {
            Self::Run(screen) => screen,
            Self::Question(screen) => screen,
            Self::Runs(screen) => screen,
            Self::Breaking(challenge) => &challenge.editor,
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Run(screen) => screen,
            Self::Question(screen) => screen,
            Self::Runs(screen) => screen,
            Self::Breaking(challenge) => &mut challenge.editor,
        }
    }
}

/// A lesson's index, and a page's within it.
type PageId = (usize, usize);

pub(super) struct Course {
    syllabus: Arc<Syllabus>,
    progress: CourseProgress,
    place: PageId,
    /// The pages opened so far, so that going back loses nothing.
    exhibits: HashMap<PageId, Exhibit>,
    hints_given: HashMap<PageId, usize>,
    has_way_back: bool,
}

impl Course {
    pub(super) fn new(
        syllabus: Arc<Syllabus>,
        lesson: Option<usize>,
        state_folder: Option<&Path>,
        has_way_back: bool,
        ui: &Ui,
    ) -> Self {
        let progress = CourseProgress::load(state_folder, &syllabus.identity);
        let mut course = Self {
            syllabus,
            progress,
            place: (0, 0),
            exhibits: HashMap::new(),
            hints_given: HashMap::new(),
            has_way_back,
        };
        let first_open =
            || course.syllabus.lessons.iter().position(|lesson| course.pages_done(lesson) < lesson.pages.len());
        course.open((lesson.or_else(first_open).unwrap_or(0), 0), ui);
        course
    }

    fn lesson(&self) -> &Lesson {
        &self.syllabus.lessons[self.place.0]
    }

    fn page(&self) -> &Page {
        &self.lesson().pages[self.place.1]
    }

    fn exhibit(&self) -> Option<&Exhibit> {
        self.exhibits.get(&self.place)
    }

    fn pages_done(&self, lesson: &Lesson) -> usize {
        (0..lesson.pages.len()).filter(|page| self.progress.is_done(&lesson.page_name(*page))).count()
    }

    fn note_progress(&mut self) {
        if self.exhibit().is_some_and(Exhibit::is_done) {
            self.progress.mark_done(self.lesson().page_name(self.place.1));
        }
    }

    fn open(&mut self, place: PageId, ui: &Ui) {
        self.place = place;
        if self.exhibit().is_none() {
            self.exhibits.insert(place, Exhibit::of(self.page(), ui));
        }
        self.note_progress();
    }

    fn turn(&mut self, way: Way, ui: &Ui) {
        let lessons = self.syllabus.lessons.iter().enumerate();
        let mut places = lessons.flat_map(|(index, lesson)| (0..lesson.pages.len()).map(move |page| (index, page)));
        let next = match way {
            Way::On => places.find(|place| *place > self.place),
            Way::Back => places.rfind(|place| *place < self.place),
        };
        self.open(next.unwrap_or(self.place), ui);
    }

    fn list(&self) -> Request {
        let done = self.syllabus.lessons.iter().map(|lesson| self.pages_done(lesson)).collect();
        Request::open(Destination::Lessons(Arc::clone(&self.syllabus), done, self.place.0))
    }
}

impl Screen for Course {
    fn bindings(&self) -> Vec<&'static Binding> {
        let mut bindings = vec![&PAGE];
        bindings.extend((!self.page().hints.is_empty()).then_some(&HINT));
        bindings.extend(matches!(self.exhibit(), Some(Exhibit::Breaking(_))).then_some(&ANSWER));
        bindings.extend(self.exhibit().into_iter().flat_map(|exhibit| exhibit.screen().bindings()));
        bindings.insert(bindings.len().min(5), &LIST);
        let is_esc_free = keys::action_for(keys::named::ESC, &bindings).is_none();
        if self.has_way_back {
            bindings.insert(1, if is_esc_free { &keys::BACK } else { &LEAVE });
        }
        bindings
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        let owns_cancel = self
            .exhibit()
            .is_some_and(|exhibit| keys::action_for(keys::named::ESC, &exhibit.screen().bindings()).is_some());
        match (input, self.exhibits.get_mut(&self.place)) {
            (Input::Act(Action::Page(way)), _) => self.turn(way, ui),
            (Input::Act(Action::Confirm), Some(Exhibit::Question(quiz))) if quiz.is_done() => self.turn(Way::On, ui),
            (Input::Act(Action::Maps), _) => return self.list(),
            (Input::Chosen(Choice::Lesson(lesson)), _) => self.open((lesson, 0), ui),
            (Input::Act(Action::Learn), _) => return Request::Close(None),
            (Input::Act(Action::Cancel), _) if !owns_cancel => return Request::Close(None),
            (Input::Act(Action::Hint), _) => *self.hints_given.entry(self.place).or_default() += 1,
            (Input::Act(Action::Skip), Some(Exhibit::Breaking(challenge))) => challenge.show_answer(),
            (input, Some(exhibit)) => {
                let request = exhibit.screen_mut().update(input, area, ui);
                self.note_progress();
                return request;
            }
            (_, None) => {}
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        if let Some(exhibit) = self.exhibit() {
            exhibit.screen().draw(area, buffer, ui);
        }
    }

    fn hover(&mut self, point: Point, area: Rect, ui: &Ui) -> bool {
        self.exhibits.get_mut(&self.place).is_some_and(|exhibit| exhibit.screen_mut().hover(point, area, ui))
    }

    fn advance(&mut self, elapsed: Duration) {
        if let Some(exhibit) = self.exhibits.get_mut(&self.place) {
            exhibit.screen_mut().advance(elapsed);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.exhibit()?.screen().wake_in()
    }

    fn takes_text(&self) -> bool {
        self.exhibit().is_some_and(|exhibit| exhibit.screen().takes_text())
    }

    fn least_width(&self) -> u16 {
        self.exhibit().map_or(0, |exhibit| exhibit.screen().least_width())
    }

    fn notes(&self, ui: &Ui) -> Vec<Note> {
        let (words, lesson, page) = (ui.words, self.lesson(), self.page());
        let title = words.page_title(self.place.0 + 1, &lesson.title, self.place.1 + 1, lesson.pages.len());
        let is_task = matches!(page.activity, Activity::Question(_) | Activity::Break { .. });
        let tick = if is_task && self.progress.is_done(&lesson.page_name(self.place.1)) { " ✓" } else { "" };
        let mut notes = vec![Tone::Title.note(title + tick), Tone::Background.note(page.text.clone())];
        match self.exhibit() {
            Some(Exhibit::Breaking(challenge)) => notes.extend(challenge.notes(words)),
            Some(exhibit) => notes.extend(exhibit.screen().notes(ui)),
            None => {}
        }
        let given = self.hints_given.get(&self.place).filter(|_| self.exhibit().is_some_and(Exhibit::wants_hints));
        notes.extend(
            page.hints.iter().take(given.copied().unwrap_or(0)).map(|hint| Tone::Detail.note(words.hint(hint))),
        );
        notes
    }
}
