//! The player with its next step hidden behind a question.

use std::collections::BTreeSet;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::forest::Mark;
use super::keys::Key::{Char, Named};
use super::keys::named::{ENTER, SPACE};
use super::keys::{self, Action, Binding, Way, bindings};
use super::player::{Panels, Playback, Player, Showing, Use};
use super::screen::{Input, Note, Request, Screen, Tone};
use super::ui::Ui;
use crate::files::Opened;
use crate::lessons::{Mistake, Question, Task};
use crate::map::Position;
use crate::scene::Lens;
use crate::timeline::{Moment, StepSize, Timeline};

bindings! {
    MARK = key_mark, hint_mark: { Action::Apply => SPACE }
    CHECK = key_check, hint_check: { Action::Confirm => ENTER }
    SKIP = key_skip, hint_skip: { Action::Skip => Char('s') }
    NEXT = key_next_question, hint_next: { Action::Confirm => ENTER, SPACE }
    PREVIOUS = key_previous_question: { Action::Step(Way::Back) => Named(KeyCode::Backspace), Char(',') }
    KIND = key_question_kind, hint_kind: { Action::StepSize(Way::On) => Named(KeyCode::Tab) }
}

enum Stage {
    /// The run is still being recorded.
    Waiting,
    Asking {
        question: Question,
        guess: BTreeSet<Position>,
        mistakes: Vec<Mistake>,
    },
    Answered,
    Shown,
    Over,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Length {
    OneQuestion,
    WholeRun,
}

pub(super) struct Quiz {
    player: Player,
    /// The size of the steps that it asks about.
    size: StepSize,
    length: Length,
    stage: Stage,
    cursor: Position,
}

impl Quiz {
    /// Asks about every step of a run.
    pub(super) fn open_ended(opened: Opened, playback: Playback) -> Self {
        Self::new(opened, playback, StepSize::Phase, 0, Length::WholeRun)
    }

    /// Asks about the step that follows so many steps.
    pub(super) fn single(opened: Opened, playback: Playback, size: StepSize, steps: i32) -> Self {
        Self::new(opened, playback, size, steps, Length::OneQuestion)
    }

    fn new(opened: Opened, playback: Playback, size: StepSize, steps: i32, length: Length) -> Self {
        let cursor = opened.map().start();
        // An overlay or the route would give the answers away.
        let mut player = Player::new(opened, Playback { paused: true, lens: Lens::default(), ..playback });
        (player.purpose, player.step, player.panels) =
            (Use::Question, size, Panels { queues: Showing::On, ..Panels::NONE });
        let mut quiz = Self { player, size, length, stage: Stage::Waiting, cursor };
        if let Some(timeline) = quiz.player.timeline() {
            quiz.ask(&timeline, timeline.step(Moment::START, size, steps), Way::On);
        }
        quiz
    }

    pub(super) fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Answered | Stage::Shown)
    }

    /// Asks the first question at `from` or beyond it.
    fn ask(&mut self, timeline: &Timeline, from: Moment, way: Way) {
        let size = self.size;
        // The entry popped before would look like the head of the queue, so single pops are shown only with the answer.
        self.player.step = size.min(StepSize::Phase);
        let mut moments = std::iter::successors(Some(from), |at| {
            Some(timeline.step(*at, size, way.sign())).filter(|next| next != at)
        });
        match (moments.find_map(|moment| Question::at(timeline, moment, size)), way) {
            (Some(question), _) => {
                self.player.seek(question.before);
                self.stage = Stage::Asking { question, guess: BTreeSet::new(), mistakes: Vec::new() };
            }
            (None, Way::On) => {
                self.player.seek(timeline.end());
                self.stage = Stage::Over;
            }
            (None, Way::Back) => {}
        }
        self.show_marks();
    }

    fn toggle_guess(&mut self) {
        let Stage::Asking { question, guess, .. } = &mut self.stage else { return };
        if !guess.remove(&self.cursor) {
            if matches!(question.task, Task::NextPop(_)) {
                guess.clear();
            }
            guess.insert(self.cursor);
        }
    }

    fn check(&mut self, timeline: &Timeline) {
        let Stage::Asking { question, guess, mistakes } = &mut self.stage else { return };
        if guess.is_empty() && matches!(question.task, Task::NextPop(_)) {
            guess.insert(self.cursor);
        }
        *mistakes = question.grade(timeline, guess);
        if mistakes.is_empty() {
            self.reveal(Stage::Answered);
        }
    }

    fn reveal(&mut self, stage: Stage) {
        if let Stage::Asking { question, .. } = &self.stage {
            self.player.seek(question.after);
            self.player.step = self.size;
            self.player.marks = question.answer().into_iter().map(|cell| (cell, Mark::Accepted)).collect();
            self.stage = stage;
        }
    }

    fn show_marks(&mut self) {
        match &self.stage {
            Stage::Asking { guess, mistakes, .. } => {
                let mark = |cell: &Position| {
                    if mistakes.iter().any(|mistake| mistake.wrong_cell() == Some(*cell)) {
                        Mark::Refused
                    } else {
                        Mark::Guess
                    }
                };
                self.player.marks =
                    guess.iter().map(|cell| (*cell, mark(cell))).chain([(self.cursor, Mark::Cursor)]).collect();
            }
            Stage::Waiting | Stage::Over => self.player.marks.clear(),
            Stage::Answered | Stage::Shown => {}
        }
    }
}

impl Screen for Quiz {
    fn bindings(&self) -> Vec<&'static Binding> {
        let mut bindings: Vec<&Binding> = match self.stage {
            Stage::Asking { .. } => vec![&MARK, &CHECK, &SKIP, &keys::CURSOR],
            Stage::Answered | Stage::Shown => vec![&NEXT],
            Stage::Waiting | Stage::Over => Vec::new(),
        };
        if self.length == Length::WholeRun {
            bindings.insert(bindings.len().min(3), &KIND);
            bindings.push(&PREVIOUS);
        }
        [&bindings[..], &[&keys::ZOOM, &keys::PAN]].concat()
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        let Some(timeline) = self.player.timeline() else { return Request::Stay };
        let moment = self.player.moment;
        match input {
            Input::Act(Action::Cursor(direction)) => {
                self.cursor = timeline.map.size().step(self.cursor, direction).unwrap_or(self.cursor);
                self.player.keep_in_view(self.cursor, area, ui);
            }
            Input::Act(Action::Apply) => self.toggle_guess(),
            Input::Act(Action::Confirm) if !self.is_done() => self.check(&timeline),
            Input::Act(Action::Confirm) if self.length == Length::WholeRun => self.ask(&timeline, moment, Way::On),
            Input::Act(Action::Skip) => self.reveal(Stage::Shown),
            Input::Act(Action::Step(_)) => self.ask(&timeline, timeline.step(moment, self.size, -1), Way::Back),
            Input::Act(Action::StepSize(way)) => {
                self.size = StepSize::ALL[way.cycle(self.size as usize, StepSize::Neighbor as usize)];
                self.ask(&timeline, timeline.snap(moment, self.size), Way::On);
            }
            Input::Act(Action::Zoom(_) | Action::Fit | Action::Pan(_)) => return self.player.update(input, area, ui),
            Input::Mouse(mouse) => {
                if let Some(cell) = self.player.point(mouse, area, ui) {
                    self.cursor = cell;
                    self.toggle_guess();
                }
            }
            _ => {}
        }
        self.show_marks();
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        self.player.draw(area, buffer, ui);
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed);
        if let (Stage::Waiting, Some(timeline)) = (&self.stage, self.player.timeline()) {
            self.ask(&timeline, Moment::START, Way::On);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.player.wake_in()
    }

    fn notes(&self, ui: &Ui) -> Vec<Note> {
        let Some(timeline) = self.player.timeline() else { return Vec::new() };
        let words = ui.words.about(timeline.map.problem());
        let story =
            || Tone::Detail.note(words.narrate(&timeline, &timeline.snapshot(self.player.moment), self.player.step));
        let mut notes =
            if self.length == Length::WholeRun { vec![Tone::Title.note(words.quiz_title())] } else { Vec::new() };
        match &self.stage {
            Stage::Waiting => {}
            Stage::Asking { question, mistakes, .. } => {
                notes.push(Tone::Task.note(words.task(question.task, timeline.snapshot(question.after).second)));
                notes.extend((!mistakes.is_empty()).then(|| Tone::Bad.note(words.try_again())));
                notes.extend(mistakes.iter().take(40).map(|mistake| Tone::Detail.note(words.mistake(*mistake))));
            }
            Stage::Answered => notes.extend([Tone::Good.note(words.well_done()), story()]),
            Stage::Shown => notes.extend([Tone::Task.note(words.answer_shown()), story()]),
            Stage::Over => notes.extend([Tone::Task.note(words.quiz_over()), story()]),
        }
        notes
    }
}
