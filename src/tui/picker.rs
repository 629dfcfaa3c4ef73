//! A list with a preview: of the built-in maps, the algorithms or the lessons.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::draw;
use super::forest::{self, Camera};
use super::keys::{Action, Binding, Way, bindings};
use super::panels::{code, header};
use super::screen::{Choice, Input, Request, Screen};
use super::ui::Ui;
use crate::files::Opened;
use crate::map::{Map, Position, Problem};
use crate::runs::algorithms::{ALGORITHMS, Algorithm, Merit};
use crate::runs::gallery::GALLERY;
use crate::text::shortened;
use crate::view::lessons::Syllabus;
use crate::view::scene::{Draft, Ink};

bindings! {
    MOVE = key_choose, hint_choose: { Action::Step(Way::Back) => Up, Char('k'); Action::Step(Way::On) => Down, Char('j') }
    ENDS = key_list_ends: { Action::ToEnd(Way::Back) => Home, Char('g'); Action::ToEnd(Way::On) => End, Char('G') }
    OPEN = key_open, hint_open: { Action::Confirm => Enter, Char(' ') }
    EXAMPLE = key_example, hint_example: { Action::Example => Char('x') }
    CLOSE = key_back: { Action::Cancel => Esc, Char('m'), Char('a') }
}

struct Item {
    name: String,
    tag: (String, Ink),
    /// Paragraphs above the preview.
    about: Vec<(String, Ink)>,
    preview: Preview,
    /// `None` if it cannot be chosen.
    choice: Option<Choice>,
}

enum Preview {
    Map(Map),
    Code(&'static Algorithm),
    Nothing,
}

pub(super) struct Picker {
    title: String,
    items: Vec<Item>,
    selected: usize,
    problem: &'static Problem,
}

impl Picker {
    pub(super) fn maps(current: &str, ui: &Ui) -> Self {
        let items = GALLERY.iter().filter_map(|built_in| {
            let map = built_in.map()?;
            Some(Item {
                name: built_in.name.to_owned(),
                tag: (format!("{}×{}", map.rows(), map.columns()), Ink::Dim),
                about: vec![((built_in.blurb)(ui.words), Ink::Text)],
                choice: Some(Choice::Maps(Box::new(Opened::of_map(built_in.name.to_owned(), map.clone())))),
                preview: Preview::Map(map),
            })
        });
        let selected = GALLERY.iter().position(|built_in| built_in.name == current).unwrap_or(0);
        Self { title: ui.words.maps_title(), items: items.collect(), selected, problem: Problem::DEFAULT }
    }

    pub(super) fn algorithms(current: &Algorithm, problem: &'static Problem, ui: &Ui) -> Self {
        let words = ui.words.about(problem);
        let items = ALGORITHMS.iter().copied().map(|algorithm| {
            let form = algorithm.for_problem(problem);
            let ink = match algorithm.merit {
                Merit::Right => Ink::Good,
                Merit::Wrong => Ink::Bad,
                Merit::Wasteful => Ink::Accent,
            };
            let about = match algorithm.objection(problem, words) {
                Some(reason) => vec![(reason, Ink::Bad)],
                None => vec![((form.about)(words).explanation, Ink::Text), (form.advice(words), ink)],
            };
            let choice = algorithm.suits(problem).then_some(Choice::Algorithm(algorithm));
            Item {
                name: form.name.to_owned(),
                tag: (algorithm.merit.name(words), ink),
                about,
                preview: Preview::Code(algorithm),
                choice,
            }
        });
        let selected = ALGORITHMS.iter().position(|algorithm| *algorithm == current).unwrap_or(0);
        Self { title: words.algorithms_title(), items: items.collect(), selected, problem }
    }

    /// `done` has the number of pages that are done in each lesson.
    pub(super) fn lessons(syllabus: &Syllabus, done: &[usize], selected: usize, ui: &Ui) -> Self {
        let items = syllabus.lessons.iter().zip(done).enumerate().map(|(index, (lesson, done))| {
            let figure = lesson.pages.iter().find_map(|page| page.activity.figure());
            Item {
                name: shortened(&format!("{} {}", index + 1, lesson.title), 44),
                tag: match lesson.pages.len() {
                    pages if pages == *done => ("✓".to_owned(), Ink::Good),
                    pages => (format!("{done}/{pages}"), Ink::Dim),
                },
                about: vec![(lesson.title.clone(), Ink::Accent)],
                preview: figure.map_or(Preview::Nothing, |figure| Preview::Map(figure.map.clone())),
                choice: Some(Choice::Lesson(index)),
            }
        });
        Self { title: ui.words.lessons_title(), items: items.collect(), selected, problem: Problem::DEFAULT }
    }

    /// The header, the list and the preview, and the first item that the list shows.
    fn layout(&self, area: Rect) -> ([Rect; 3], usize) {
        let mut area = draw::inset(area, 1, 0);
        let header = draw::cut_top(&mut area, 2);
        let width =
            self.items.iter().map(|item| draw::width_of(&item.name) + draw::width_of(&item.tag.0)).max().unwrap_or(0)
                + 5;
        let list = draw::cut_left(&mut area, width);
        draw::cut_left(&mut area, 2);
        ([header, list, area], (self.selected + 1).saturating_sub(list.height.into()))
    }

    fn choose(&self, action: Action) -> Request {
        match self.items[self.selected].choice.clone() {
            Some(Choice::Algorithm(algorithm)) if action == Action::Example => {
                Request::Close(Some(Choice::Example(algorithm)))
            }
            Some(choice) => Request::Close(Some(choice)),
            None => Request::Stay,
        }
    }
}

impl Screen for Picker {
    fn bindings(&self) -> Vec<&'static Binding> {
        let example = matches!(self.items[self.selected].preview, Preview::Code(_)).then_some(&EXAMPLE);
        [&MOVE, &OPEN].into_iter().chain(example).chain([&ENDS, &CLOSE]).collect()
    }

    fn update(&mut self, input: Input, area: Rect, _ui: &Ui) -> Request {
        let ([_, list, preview], first) = self.layout(area);
        let last = self.items.len() - 1;
        match input {
            Input::Act(Action::Step(way)) => self.selected = way.cycle(self.selected, self.items.len()),
            Input::Act(Action::ToEnd(way)) => self.selected = if way == Way::On { last } else { 0 },
            Input::Act(action @ (Action::Confirm | Action::Example)) => return self.choose(action),
            Input::Act(Action::Cancel) => return Request::Close(None),
            Input::Mouse(mouse) => {
                let point = Point::new(mouse.column, mouse.row);
                let clicked =
                    list.contains(point).then(|| first + usize::from(point.y - list.y)).filter(|index| *index <= last);
                match mouse.kind {
                    MouseEventKind::ScrollDown => self.selected = last.min(self.selected + 1),
                    MouseEventKind::ScrollUp => self.selected = self.selected.saturating_sub(1),
                    MouseEventKind::Down(MouseButton::Left)
                        if clicked == Some(self.selected) || preview.contains(point) =>
                    {
                        return self.choose(Action::Confirm);
                    }
                    MouseEventKind::Down(MouseButton::Left) => self.selected = clicked.unwrap_or(self.selected),
                    _ => {}
                }
            }
            _ => {}
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let ui = &ui.about(self.problem);
        let ([header, list, mut preview], first) = self.layout(area);
        header::draw(&[(self.title.clone(), Ink::Text)], &[], header, buffer, ui);
        for ((index, item), mut row) in self.items.iter().enumerate().skip(first).zip(list.rows()) {
            let is_selected = index == self.selected;
            if is_selected {
                draw::fill(buffer, row, ' ', ui.on(Ink::Text, Ink::Highlight));
            }
            draw::write(buffer, &mut row, if is_selected { "▶ " } else { "  " }, ui.bold(Ink::Accent));
            draw::write(
                buffer,
                &mut row,
                &item.name,
                if item.choice.is_some() { ui.ink(Ink::Text) } else { ui.ink(Ink::Rule) },
            );
            draw::write_right(buffer, &mut row, &format!("{} ", item.tag.0), ui.ink(item.tag.1));
        }
        let item = &self.items[self.selected];
        let mut text = Rect { width: preview.width.min(90), ..preview };
        item.about.iter().for_each(|(paragraph, ink)| draw::paragraph(buffer, &mut text, paragraph, ui.ink(*ink)));
        draw::cut_top(&mut preview, text.y - header.bottom() + 1);
        match &item.preview {
            Preview::Nothing => {}
            Preview::Map(map) => draw_map(map, preview, buffer, ui),
            Preview::Code(algorithm) => {
                let listing = algorithm.listing(ui.words);
                let focus = code::Focus::Running(listing.decisive_line());
                code::draw_around(&listing, focus, true, draw::cut_left(&mut preview, code::WIDTH + 4), buffer, ui);
                if let Some(example) = algorithm.example(self.problem).filter(|_| preview.width >= 30) {
                    draw_map(&example, Rect { height: preview.height.min(20), ..preview }, buffer, ui);
                }
            }
        }
    }
}

fn draw_map(map: &Map, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let view = Camera::default().viewport(map.size(), area, Position::default());
    forest::draw(&Draft::new(map, None), &view, &[], buffer, &ui.about(map.problem()));
}
