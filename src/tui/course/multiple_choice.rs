//! A question with answers to choose from, under its picture or its text.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::exhibit::{Exhibit, Status};
use crate::text::RichText;
use crate::tui::draw;
use crate::tui::keys::{self, Action, Binding, Way, bindings};
use crate::tui::player::Player;
use crate::tui::screen::{Input, Request, Screen};
use crate::tui::ui::Ui;
use crate::view::lessons::Choices;
use crate::view::scene::Ink;

bindings! {
    IN_LIST = key_choose, hint_choose: { Action::Step(Way::Back) => Up, Char('k'), Left; Action::Step(Way::On) => Down, Char('j'), Right }
    IN_ROW = key_choose, hint_choose: { Action::Step(Way::Back) => Left, Char('h'), Up; Action::Step(Way::On) => Right, Char('l'), Down }
    CHECK = key_check, hint_check: { Action::Confirm => Enter, Char(' ') }
}

/// The columns before a choice's text, for its mark and its number.
const MARGIN: u16 = 5;
/// An entry of a queue, with its mark in a row below it.
const CARD: [u16; 2] = [7, 4];

pub(super) struct MultipleChoice {
    picture: Option<Player>,
    choices: Choices,
    selected: usize,
    /// The last is the one that the reply is to.
    tried: Vec<usize>,
    status: Status,
}

struct Parts {
    picture: Rect,
    question: Rect,
    choices: Vec<Rect>,
    reply: Rect,
}

impl MultipleChoice {
    pub(super) fn new(picture: Option<Player>, choices: Choices) -> Self {
        Self { picture, choices, selected: 0, tried: Vec::new(), status: Status::Open }
    }

    fn select(&mut self, index: usize) {
        if self.status == Status::Open && index < self.choices.texts.len() {
            self.selected = index;
        }
    }

    fn pick(&mut self, index: usize) {
        if self.status == Status::Open && index < self.choices.texts.len() {
            self.selected = index;
            self.tried.push(index);
            self.status = if index == self.choices.right { Status::Solved } else { Status::Open };
        }
    }

    fn reply(&self, index: usize, ui: &Ui) -> RichText {
        let verdict = match index == self.choices.right {
            true if self.status == Status::Shown => ui.words.answer_shown(),
            true => ui.words.well_done(),
            false => ui.words.not_this_one(),
        };
        RichText::from(verdict).then(&self.choices.replies[index])
    }

    /// The rows of the question, of each choice, of the gap between the parts, and of the longest reply.
    fn rows(&self, width: u16, ui: &Ui) -> (u16, Vec<u16>, u16, u16) {
        let choices = match self.choices.queue {
            Some(_) => vec![CARD[1]],
            None => self.choices.texts.iter().map(|text| draw::rows_of(text, width.saturating_sub(MARGIN))).collect(),
        };
        let replies = (0..self.choices.replies.len()).map(|index| draw::rows_of(&self.reply(index, ui), width));
        let gap = self.picture.is_none().into();
        (draw::rows_of(&self.choices.question, width), choices, gap, replies.max().unwrap_or(0))
    }

    fn parts(&self, mut area: Rect, ui: &Ui) -> Parts {
        let mut picture = Rect::ZERO;
        if self.picture.is_some() {
            let below = self.height(area.width.saturating_sub(2), ui);
            picture = area;
            area = draw::inset(draw::cut_bottom(&mut picture, below), 1, 0);
        }
        let (question, rows, gap, _) = self.rows(area.width, ui);
        let question = draw::cut_top(&mut area, question.saturating_add(gap));
        let mut choices: Vec<Rect> = rows.into_iter().map(|rows| draw::cut_top(&mut area, rows)).collect();
        if let (Some(queue), [row]) = (&self.choices.queue, &choices[..]) {
            let width = CARD[0].min(row.width / queue.len() as u16);
            let mut row = draw::middle(*row, width * queue.len() as u16, row.height);
            choices = queue.iter().map(|_| draw::cut_left(&mut row, width)).collect();
        }
        draw::cut_top(&mut area, gap);
        Parts { picture, question, choices, reply: area }
    }

    fn mark(&self, index: usize, cursor: char) -> (char, Ink) {
        match self.tried.contains(&index) {
            true if index == self.choices.right => ('✓', Ink::Good),
            _ if index == self.selected && self.tried.last() != Some(&index) => (cursor, Ink::Accent),
            true => ('✗', Ink::Bad),
            false => (' ', Ink::Text),
        }
    }

    fn draw_queue(&self, queue: &[u16], cards: &[Rect], area: Rect, buffer: &mut Buffer, ui: &Ui) {
        for (index, (distance, mut card)) in queue.iter().zip(cards.iter().copied()).enumerate() {
            draw::cut_right(&mut card, 1);
            let ((mark, ink), below) = (self.mark(index, '↑'), draw::cut_bottom(&mut card, 1));
            draw::centered(buffer, below, &mark.to_string(), ui.bold(ink));
            // One colour for all, since a level's shade would give the answer away.
            draw::fill(buffer, card, ' ', ui.badge(Ink::Waiting));
            draw::centered(buffer, card, &distance.to_string(), ui.badge(Ink::Waiting));
        }
        if let (Some(first), Some(last)) = (cards.first().filter(|card| card.height > 1), cards.last()) {
            let row = |from: u16, to: u16| Rect::new(from, first.y + 1, to.saturating_sub(from), 1);
            draw::write_right(buffer, &mut row(area.x, first.x), &(ui.words.queue_front() + " "), ui.ink(Ink::Dim));
            draw::write(buffer, &mut row(last.right(), area.right()), &ui.words.queue_back(), ui.ink(Ink::Dim));
        }
    }

    fn draw_list(&self, rows: &[Rect], buffer: &mut Buffer, ui: &Ui) {
        for (index, (text, mut area)) in self.choices.texts.iter().zip(rows.iter().copied()).enumerate() {
            let (mark, ink) = self.mark(index, '▶');
            draw::write(
                buffer,
                &mut draw::cut_left(&mut area, MARGIN),
                &format!("{mark} {}.", index + 1),
                ui.bold(ink),
            );
            draw::rich_paragraph(buffer, &mut area, text, ui.ink(if mark == '✗' { Ink::Dim } else { ink }), ui);
        }
    }
}

impl Screen for MultipleChoice {
    fn bindings(&self) -> Vec<&'static Binding> {
        match self.status {
            Status::Open => {
                vec![if self.choices.queue.is_some() { &IN_ROW } else { &IN_LIST }, &CHECK, &keys::ANSWER]
            }
            _ => vec![&keys::NEXT_PAGE],
        }
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        match input {
            Input::Act(Action::Step(way)) => self.selected = way.cycle(self.selected, self.choices.texts.len()),
            Input::Act(Action::Confirm) => self.pick(self.selected),
            Input::Act(Action::Skip) => {
                self.pick(self.choices.right);
                self.status = Status::Shown;
            }
            // In a queue a digit would be taken for a distance.
            Input::Text(digit @ '1'..='9') if self.choices.queue.is_none() => {
                self.select(digit as usize - '1' as usize)
            }
            Input::Mouse(MouseEvent { kind: MouseEventKind::Down(MouseButton::Left), column, row, .. }) => {
                let clicked = self.parts(area, ui).choices.iter().position(|it| it.contains(Point::new(column, row)));
                clicked.into_iter().for_each(|index| self.pick(index));
            }
            _ => {}
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let Parts { picture, mut question, choices, mut reply } = self.parts(area, ui);
        self.picture.iter().for_each(|player| player.draw(picture, buffer, ui));
        draw::rich_paragraph(buffer, &mut question, &self.choices.question, ui.bold(Ink::Accent), ui);
        match &self.choices.queue {
            Some(queue) => self.draw_queue(queue, &choices, area, buffer, ui),
            None => self.draw_list(&choices, buffer, ui),
        }
        if let Some(&last) = self.tried.last() {
            let ink = if last == self.choices.right { Ink::Good } else { Ink::Bad };
            draw::rich_paragraph(buffer, &mut reply, &self.reply(last, ui), ui.ink(ink), ui);
        }
    }

    fn least_width(&self) -> u16 {
        self.picture.as_ref().map_or(0, Screen::least_width)
    }
}

impl Exhibit for MultipleChoice {
    fn status(&self) -> Status {
        self.status
    }

    fn height(&self, width: u16, ui: &Ui) -> u16 {
        let (question, choices, gap, reply) = self.rows(width, ui);
        choices.into_iter().chain([question, 2 * gap, reply]).fold(0, u16::saturating_add)
    }
}
