//! The lessons. Each page is a few sentences, and mostly one of the other screens beside them.

mod activity;
mod challenge;
mod distance_task;
mod exhibit;
mod multiple_choice;
mod parent_task;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{KeyCode, MouseEvent, MouseEventKind};
use exhibit::{Exhibit, Status};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::draw;
use super::keys::{self, Action, Binding, Way, bindings};
use super::panels::notes;
use super::screen::{Choice, Destination, Input, Note, Request, Screen, Tone};
use super::ui::Ui;
use crate::files::CourseProgress;
use crate::text::RichText;
use crate::view::lessons::{Lesson, Page, Syllabus};

bindings! {
    PAGE = key_page, hint_page: { Action::Page(Way::Back) => Char('['), PageUp; Action::Page(Way::On) => Char(']'), PageDown, Char('n') }
    CLICKER = key_clicker, hint_clicker: { Action::Advance(Way::Back) => PageUp; Action::Advance(Way::On) => PageDown }
    PAGE_OF_DECK = key_page: { Action::Page(Way::Back) => Char('['); Action::Page(Way::On) => Char(']'), Char('n') }
    SCROLL = key_scroll: { Action::Scroll(Way::Back) => Up, Char('k'); Action::Scroll(Way::On) => Down, Char('j') }
    LIST = key_lessons, hint_lessons: { Action::Maps => Char('m') }
    HINT = key_hint, hint_hint: { Action::Hint => Char('i') }
    LEAVE = key_leave_course: { Action::Learn => Char('t') }
}

/// A lesson's index, and a page's within it.
type Place = (usize, usize);

/// What the learner has done on a page.
struct Visit {
    /// `None` for a page that is only read.
    exhibit: Option<Box<dyn Exhibit>>,
    hints_given: usize,
    /// The rows of a long text that have gone off the top.
    scroll: usize,
}

pub(super) struct Course {
    syllabus: Arc<Syllabus>,
    progress: CourseProgress,
    place: Place,
    /// The pages opened so far, so that going back loses nothing.
    visits: HashMap<Place, Visit>,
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
        // A deck is shown to one class after another, so it always starts afresh.
        let progress = CourseProgress::load(state_folder.filter(|_| !syllabus.is_deck), &syllabus.identity);
        let mut course = Self { syllabus, progress, place: (0, 0), visits: HashMap::new(), has_way_back };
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

    fn exhibit(&self) -> Option<&dyn Exhibit> {
        self.visits.get(&self.place)?.exhibit.as_deref()
    }

    fn exhibit_mut(&mut self) -> Option<&mut Box<dyn Exhibit>> {
        self.visits.get_mut(&self.place)?.exhibit.as_mut()
    }

    fn status(&self) -> Status {
        self.exhibit().map_or(Status::NoTask, Exhibit::status)
    }

    fn is_unfolding(&self) -> bool {
        self.exhibit().is_some_and(Exhibit::is_unfolding)
    }

    fn pages_done(&self, lesson: &Lesson) -> usize {
        lesson.pages.iter().filter(|page| self.progress.is_done(&page.id)).count()
    }

    /// A page without a task is done once it has been seen.
    fn note_progress(&mut self) {
        if matches!(self.status(), Status::NoTask | Status::Solved) {
            self.progress.mark_done(self.page().id.clone());
        }
    }

    fn open(&mut self, place: Place, ui: &Ui) {
        self.place = place;
        if !self.visits.contains_key(&place) {
            let exhibit = activity::exhibit(&self.page().activity, self.syllabus.is_deck, ui);
            self.visits.insert(place, Visit { exhibit, hints_given: 0, scroll: 0 });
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

    /// What a clicker does: it steps through a run or shows an answer, and then turns the page.
    fn click(&mut self, way: Way, area: Rect, ui: &Ui) {
        let can_step =
            self.exhibit().zip(self.page().activity.figure()).is_some_and(|(it, figure)| it.can_step(way, figure));
        match (self.status(), way) {
            (Status::NoTask, _) if can_step => _ = self.pass_on(Input::Act(Action::Step(way)), area, ui),
            (Status::Open, Way::On) => _ = self.pass_on(Input::Act(Action::Skip), area, ui),
            (_, Way::On) if self.is_unfolding() => _ = self.pass_on(Input::Act(Action::ToEnd(way)), area, ui),
            (Status::Solved | Status::Shown, Way::Back) => {
                self.visits.remove(&self.place);
                self.open(self.place, ui);
            }
            _ => self.turn(way, ui),
        }
    }

    fn pass_on(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        let [_, area] = self.areas(area, ui);
        let request = self.exhibit_mut().map_or(Request::Stay, |exhibit| exhibit.update(input, area, ui));
        self.note_progress();
        request
    }

    fn scroll(&mut self, way: Way, area: Rect, ui: &Ui) {
        let [text, _] = self.areas(area, ui);
        let hidden = notes::page_height(&self.texts(ui), text.width).saturating_sub(text.height);
        if let Some(visit) = self.visits.get_mut(&self.place) {
            visit.scroll = visit.scroll.saturating_add_signed(way.sign() as isize).min(hidden.into());
        }
    }

    fn list(&self) -> Request {
        let done = self.syllabus.lessons.iter().map(|lesson| self.pages_done(lesson)).collect();
        Request::open(Destination::Lessons(Arc::clone(&self.syllabus), done, self.place.0))
    }

    /// The page's own text, what its task has to say, and the hints that were asked for.
    fn texts(&self, ui: &Ui) -> Vec<Note> {
        let (words, lesson, page) = (ui.words, self.lesson(), self.page());
        let title = words.page_title(self.place.0 + 1, &lesson.title, self.place.1 + 1, lesson.pages.len());
        let tick = if page.activity.is_task() && self.progress.is_done(&page.id) { " ✓" } else { "" };
        let mut notes = vec![Tone::Title.note(title + tick), Tone::Background.note(page.text.clone())];
        notes.extend(self.exhibit().into_iter().flat_map(|exhibit| exhibit.notes(ui)));
        if matches!(self.status(), Status::Solved | Status::Shown) {
            notes.extend(page.why.clone().filter(|_| !self.is_unfolding()).map(|why| Tone::Detail.note(why)));
            notes.extend(self.exhibit().and_then(Exhibit::advice).map(|advice| Tone::Detail.note(advice)));
        } else {
            let given = page.hints.iter().take(self.visits.get(&self.place).map_or(0, |visit| visit.hints_given));
            notes.extend(given.map(|hint| Tone::Detail.note(RichText::from(words.hint()).then(hint))));
        }
        notes
    }

    /// Those of the text and of the exhibit. Beside a map the text is the screen's notes, and needs no area here.
    fn areas(&self, area: Rect, ui: &Ui) -> [Rect; 2] {
        /// Longer lines are hard to read.
        const TEXT_WIDTH: u16 = 78;
        if self.page().activity.figure().is_some() {
            return [Rect::ZERO, area];
        }
        let mut area = draw::middle(area, TEXT_WIDTH.min(area.width.saturating_sub(2)), area.height);
        let below = self.exhibit().map_or(0, |exhibit| exhibit.height(area.width, ui).saturating_add(1));
        let text = notes::page_height(&self.texts(ui), area.width).min(area.height.saturating_sub(below));
        let spare = area.height.saturating_sub(text).saturating_sub(below);
        draw::cut_top(&mut area, spare / 3);
        let text = draw::cut_top(&mut area, text);
        draw::cut_top(&mut area, 1);
        [text, area]
    }
}

impl Screen for Course {
    fn bindings(&self) -> Vec<&'static Binding> {
        let mut bindings = if self.syllabus.is_deck { vec![&CLICKER, &PAGE_OF_DECK] } else { vec![&PAGE] };
        bindings.extend((!self.page().hints.is_empty()).then_some(&HINT));
        bindings.extend(self.exhibit().map_or(vec![&keys::NEXT_PAGE, &SCROLL], |exhibit| exhibit.bindings()));
        bindings.insert(bindings.len().min(5), &LIST);
        let is_esc_free = keys::action_for(KeyCode::Esc.into(), &bindings).is_none();
        if self.has_way_back {
            bindings.insert(1, if is_esc_free { &keys::BACK } else { &LEAVE });
        }
        bindings
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        let owns_cancel =
            self.exhibit().is_some_and(|it| keys::action_for(KeyCode::Esc.into(), &it.bindings()).is_some());
        let is_read = self.exhibit().is_none();
        match input {
            Input::Act(Action::Page(way)) => self.turn(way, ui),
            Input::Act(Action::Advance(way)) => self.click(way, area, ui),
            Input::Act(Action::Scroll(way)) => self.scroll(way, area, ui),
            Input::Mouse(MouseEvent { kind: MouseEventKind::ScrollDown, .. }) if is_read => {
                self.scroll(Way::On, area, ui)
            }
            Input::Mouse(MouseEvent { kind: MouseEventKind::ScrollUp, .. }) if is_read => {
                self.scroll(Way::Back, area, ui)
            }
            Input::Act(Action::Maps) => return self.list(),
            Input::Chosen(Choice::Lesson(lesson)) => self.open((lesson, 0), ui),
            Input::Act(Action::Learn) => return Request::Close(None),
            Input::Act(Action::Cancel) if !owns_cancel => return Request::Close(None),
            Input::Act(Action::Hint) => self.visits.get_mut(&self.place).into_iter().for_each(|it| it.hints_given += 1),
            input => return self.pass_on(input, area, ui),
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let [text, area] = self.areas(area, ui);
        if !text.is_empty() {
            let scroll = self.visits.get(&self.place).map_or(0, |visit| visit.scroll);
            notes::draw_page(&self.texts(ui), scroll, text, buffer, ui);
        }
        self.exhibit().into_iter().for_each(|exhibit| exhibit.draw(area, buffer, ui));
    }

    fn hover(&mut self, point: Point, area: Rect, ui: &Ui) -> bool {
        let [_, area] = self.areas(area, ui);
        self.exhibit_mut().is_some_and(|exhibit| exhibit.hover(point, area, ui))
    }

    fn advance(&mut self, elapsed: Duration) {
        self.exhibit_mut().into_iter().for_each(|exhibit| exhibit.advance(elapsed));
    }

    fn wake_in(&self) -> Option<Duration> {
        self.exhibit()?.wake_in()
    }

    fn takes_text(&self) -> bool {
        self.exhibit().is_some_and(|exhibit| exhibit.takes_text())
    }

    fn least_width(&self) -> u16 {
        self.exhibit().map_or(0, |exhibit| exhibit.least_width())
    }

    fn notes(&self, ui: &Ui) -> Vec<Note> {
        if self.page().activity.figure().is_some() { self.texts(ui) } else { Vec::new() }
    }
}
