//! The lessons. Each page is one of the other screens, with a few sentences beside it.

use std::collections::HashMap;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::compare::Comparison;
use super::editor::{Editor, Purpose};
use super::input::Key::{Char, Named};
use super::input::Special;
use super::keys::{self, Action, Binding, Way, bindings};
use super::playback::Playback;
use super::player::{Panels, Player, Showing, Staging, Use};
use super::quiz::Quiz;
use super::screen::{Choice, Destination, Input, Note, Request, Screen, Tone};
use super::ui::Ui;
use crate::algorithms::{Algorithm, Setup};
use crate::files::Opened;
use crate::lessons::{Activity, LESSONS, Page};
use crate::map::{Map, Problem};
use crate::narration;
use crate::text::Phrase;

bindings! {
    PAGE = key_page, hint_page: { Action::Page(Way::Back) => Char('['), Named(Special::PageUp); Action::Page(Way::On) => Char(']'), Named(Special::PageDown), Char('n') }
    LIST = key_lessons: { Action::Maps => Char('m') }
    HINT = key_hint, hint_hint: { Action::Hint => Char('i') }
    LEAVE = key_leave_course: { Action::Learn => Char('t') }
}

enum Exhibit {
    Run(Player),
    Question(Quiz),
    Runs(Comparison),
    Challenge { editor: Editor, hints: &'static [Phrase], hints_given: usize },
}

impl Exhibit {
    fn of(page: &Page, ui: &Ui) -> Option<Self> {
        let opened = Opened::of_map(String::new(), Map::sketch(page.map, Problem::DEFAULT)?);
        let setup = Setup::of(Algorithm::named(page.algorithm)?);
        let playback = Playback { paused: true, ..Playback::of(setup) };
        Some(match page.activity {
            Activity::Watch(step) | Activity::ReadCode(step) => {
                let code = if matches!(page.activity, Activity::ReadCode(_)) { Showing::On } else { Showing::Off };
                let panels = Panels { code, queues: Showing::On, ..Panels::NONE };
                Self::Run(Player::new(
                    opened,
                    playback,
                    Staging { purpose: Use::Exhibit, step, panels, flag: None },
                    ui,
                ))
            }
            Activity::Predict(size, steps) => Self::Question(Quiz::single(opened, playback, size, steps, ui)),
            Activity::Compare(against) => {
                Self::Runs(Comparison::new(&opened, playback, Setup::of(Algorithm::named(against)?), ui))
            }
            Activity::Break { hints } => {
                Self::Challenge { editor: Editor::new(opened, setup, Purpose::Challenge, ui), hints, hints_given: 0 }
            }
        })
    }

    fn screen(&self) -> &dyn Screen {
        match self {
            Self::Run(screen) => screen,
            Self::Question(screen) => screen,
            Self::Runs(screen) => screen,
            Self::Challenge { editor, .. } => editor,
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Run(screen) => screen,
            Self::Question(screen) => screen,
            Self::Runs(screen) => screen,
            Self::Challenge { editor, .. } => editor,
        }
    }
}

/// A lesson's index, and a page's within it.
type PageId = (usize, usize);

fn places() -> Vec<PageId> {
    LESSONS
        .iter()
        .enumerate()
        .flat_map(|(index, lesson)| (0..lesson.pages.len()).map(move |page| (index, page)))
        .collect()
}

pub(super) struct Course {
    place: PageId,
    /// The pages opened so far, so that going back loses nothing.
    exhibits: HashMap<PageId, Exhibit>,
    has_way_back: bool,
}

impl Course {
    pub(super) fn new(lesson: usize, has_way_back: bool, ui: &Ui) -> Self {
        let mut course = Self { place: (0, 0), exhibits: HashMap::new(), has_way_back };
        course.open((lesson, 0), ui);
        course
    }

    fn page(&self) -> &'static Page {
        &LESSONS[self.place.0].pages[self.place.1]
    }

    fn exhibit(&self) -> Option<&Exhibit> {
        self.exhibits.get(&self.place)
    }

    fn open(&mut self, place: PageId, ui: &Ui) {
        self.place = place;
        if self.exhibit().is_none() {
            self.exhibits.extend(Exhibit::of(self.page(), ui).map(|exhibit| (place, exhibit)));
        }
    }

    fn turn(&mut self, way: Way, ui: &Ui) {
        let next = match way {
            Way::On => places().into_iter().find(|place| *place > self.place),
            Way::Back => places().into_iter().rfind(|place| *place < self.place),
        };
        self.open(next.unwrap_or(self.place), ui);
    }
}

impl Screen for Course {
    fn bindings(&self) -> Vec<&'static Binding> {
        let mut bindings = vec![&PAGE];
        bindings.extend(matches!(self.exhibit(), Some(Exhibit::Challenge { .. })).then_some(&HINT));
        bindings.extend(self.exhibit().into_iter().flat_map(|exhibit| exhibit.screen().bindings()));
        bindings.push(&LIST);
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
            (Input::Act(Action::Maps), _) => return Request::open(Destination::Lessons(self.place.0)),
            (Input::Chosen(Choice::Lesson(lesson)), _) => self.open((lesson, 0), ui),
            (Input::Act(Action::Learn), _) => return Request::Close(None),
            (Input::Act(Action::Cancel), _) if !owns_cancel => return Request::Close(None),
            (Input::Act(Action::Hint), Some(Exhibit::Challenge { hints, hints_given, .. })) => {
                *hints_given = hints.len().min(*hints_given + 1)
            }
            (input, Some(exhibit)) => return exhibit.screen_mut().update(input, area, ui),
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
        let (words, lesson) = (ui.words, &LESSONS[self.place.0]);
        let title = words.page_title(self.place.0 + 1, &(lesson.title)(words), self.place.1 + 1, lesson.pages.len());
        let mut notes = vec![Tone::Title.note(title), Tone::Background.note((self.page().text)(words))];
        match self.exhibit() {
            Some(Exhibit::Challenge { editor, hints, hints_given }) => match editor.run().filter(|run| !run.is_right())
            {
                Some(run) => {
                    let (claim, right) =
                        (narration::ending(run.ending(), words), run.truth.fate.outcome().brief(words.problem()));
                    notes.extend([
                        Tone::Good.note(words.broken(&claim, &right)),
                        Tone::Detail.note(run.trace.commentary.advice.clone()),
                    ]);
                }
                None => {
                    notes.push(Tone::Task.note(words.break_it(self.page().algorithm)));
                    notes.extend(hints[..*hints_given].iter().map(|hint| Tone::Detail.note(words.hint(&hint(words)))));
                }
            },
            Some(exhibit) => notes.extend(exhibit.screen().notes(ui)),
            None => {}
        }
        notes
    }
}
