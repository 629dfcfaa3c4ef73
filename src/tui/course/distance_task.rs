//! A lesson's task to type the number that a cell will get.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::exhibit::{Exhibit, Status};
use crate::engine::Side;
use crate::runs::timeline::StepSize;
use crate::tui::forest::Mark;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::player::Player;
use crate::tui::screen::{Input, Note, Request, Screen, Tone};
use crate::tui::ui::Ui;
use crate::view::lessons::Distance;

/// Enough for the longest way on a lesson's map.
const MOST_DIGITS: usize = 4;

pub(super) struct DistanceTask {
    player: Player,
    distance: Distance,
    typed: String,
    wrong_guess: Option<u32>,
    status: Status,
}

impl DistanceTask {
    pub(super) fn new(player: Player, distance: Distance) -> Self {
        Self { player, distance, typed: String::new(), wrong_guess: None, status: Status::Open }
    }

    /// Goes to the second in which the cell gets its number.
    fn reveal(&mut self, status: Status) {
        let Distance { side, entry, .. } = self.distance;
        if let Some(run) = self.player.timeline() {
            self.player.show(run.snap(run.after_push(side, entry), StepSize::Second), StepSize::Second);
            self.player.highlights.way = (side == Side::Hedgehog).then(|| (run.way_to(entry), 0));
            self.player.has_hero = false;
        }
        self.status = status;
    }
}

impl Screen for DistanceTask {
    fn bindings(&self) -> Vec<&'static Binding> {
        match self.status {
            Status::Open => vec![&keys::CHECK, &keys::ANSWER, &keys::PROMPT_ERASE, &keys::ZOOM, &keys::PAN],
            _ => vec![&keys::NEXT_PAGE, &keys::ZOOM, &keys::PAN],
        }
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        match input {
            Input::Text(digit @ '0'..='9') if self.typed.len() < MOST_DIGITS => self.typed.push(digit),
            Input::Act(Action::Erase) => _ = self.typed.pop(),
            Input::Act(Action::Confirm) => match std::mem::take(&mut self.typed).parse() {
                Ok(guess) if guess == self.distance.answer => self.reveal(Status::Solved),
                guess => self.wrong_guess = guess.ok().or(self.wrong_guess),
            },
            Input::Act(Action::Skip) => self.reveal(Status::Shown),
            Input::Act(Action::Zoom(_) | Action::Fit | Action::Pan(_)) => return self.player.update(input, area, ui),
            _ => {}
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let mark = if self.status == Status::Open { Mark::Guess } else { Mark::Answer };
        self.player.draw_marked(&|_| vec![(self.distance.cell, mark)], area, buffer, ui);
    }

    fn notes(&self, ui: &Ui) -> Vec<Note> {
        let words = ui.words.about(self.player.map().problem());
        let reply = |guess| self.distance.reply(guess, words);
        match self.status {
            Status::Solved => {
                vec![Tone::Good.note(words.well_done()), Tone::Detail.note(reply(self.distance.answer))]
            }
            Status::Shown => {
                vec![Tone::Task.note(words.answer_shown()), Tone::Detail.note(reply(self.distance.answer))]
            }
            _ => {
                let task = Tone::Task.note(format!("{} {}_", self.distance.task(words), self.typed));
                [task].into_iter().chain(self.wrong_guess.map(|guess| Tone::Bad.note(reply(guess)))).collect()
            }
        }
    }

    fn least_width(&self) -> u16 {
        self.player.least_width()
    }
}

impl Exhibit for DistanceTask {
    fn status(&self) -> Status {
        self.status
    }
}
