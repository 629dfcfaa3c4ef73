//! The player with its next step hidden behind a question.

use std::collections::BTreeSet;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::forest::{Mark, Viewport};
use super::keys::{self, Action, Binding, Way, bindings};
use super::playback::Playback;
use super::player::{Options, Panels, Player, Purpose, Visibility};
use super::screen::{Input, Note, Request, Screen, Tone};
use super::ui::Ui;
use crate::files::Opened;
use crate::map::Position;
use crate::runs::timeline::{StepSize, Timeline};
use crate::runs::trace::Moment;
use crate::view::lessons::{Ask, Mistake, Question};
use crate::view::narration;
use crate::view::scene::Lens;

bindings! {
    MARK = key_mark, hint_mark: { Action::Apply => Char(' ') }
    ANSWER = key_skip, hint_skip: { Action::Skip => Char('a'), Char('s'), F(4) }
    NEXT = key_next_question, hint_next: { Action::Confirm => Enter, Char(' ') }
    PREVIOUS = key_previous_question: { Action::Step(Way::Back) => Backspace, Char(',') }
    KIND = key_question_kind, hint_kind: { Action::StepSize(Way::On) => Tab }
}

enum Stage {
    /// The run is still being recorded.
    Waiting,
    Asking {
        question: Question,
        guess: BTreeSet<Position>,
        mistakes: Vec<Mistake>,
    },
    Answered(Question),
    Shown(Question),
    Over,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Length {
    OneQuestion,
    WholeRun,
}

pub(super) struct Quiz {
    player: Player,
    ask: Ask,
    length: Length,
    stage: Stage,
    cursor: Position,
}

impl Quiz {
    /// Asks about every step of a run.
    pub(super) fn open_ended(opened: Opened, playback: Playback, ui: &Ui) -> Self {
        // An overlay or the route would give the answers away.
        let playback = Playback { paused: true, lens: Lens::default(), ..playback };
        let panels = Panels { queues: Visibility::On, ..Panels::NONE };
        let player =
            Player::new(opened, playback, Options { purpose: Purpose::Question, panels, ..Options::default() }, ui);
        Self::new(player, Ask::NextStep(StepSize::Phase), Moment(0), Length::WholeRun)
    }

    /// Asks one question, at the moment `start`.
    pub(super) fn single(player: Player, ask: Ask, start: Moment) -> Self {
        Self::new(player, ask, start, Length::OneQuestion)
    }

    fn new(player: Player, ask: Ask, start: Moment, length: Length) -> Self {
        let cursor = player.map().hedgehog().unwrap_or_default();
        let mut quiz = Self { player, ask, length, stage: Stage::Waiting, cursor };
        if let Some(timeline) = quiz.player.timeline() {
            quiz.ask(&timeline, start.max(timeline.start()), Way::On);
        }
        quiz
    }

    pub(super) fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Answered(_))
    }

    pub(super) fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Answered(_) | Stage::Shown(_))
    }

    /// Asks the first question at `from` or beyond it.
    fn ask(&mut self, timeline: &Timeline, from: Moment, way: Way) {
        let (ask, size) = (self.ask, self.ask.size());
        // The entry popped before would look like the head of the queue, so single pops are shown only with the answer.
        let shown_size = size.min(StepSize::Phase);
        let mut moments = std::iter::successors(Some(from), |at| {
            Some(timeline.step(*at, size, way.sign())).filter(|next| next != at)
        });
        match (moments.find_map(|moment| ask.at(timeline, moment)), way) {
            (Some(question), _) => {
                self.player.show(question.before, shown_size);
                // It stands on the cell that is popped next.
                self.player.has_hero = size < StepSize::Pop;
                self.stage = Stage::Asking { question, guess: BTreeSet::new(), mistakes: Vec::new() };
            }
            (None, Way::On) => {
                self.player.show(timeline.end(), shown_size);
                self.stage = Stage::Over;
            }
            (None, Way::Back) => {}
        }
    }

    fn toggle_guess(&mut self) {
        let Stage::Asking { question, guess, .. } = &mut self.stage else { return };
        if !guess.remove(&self.cursor) {
            if question.task.takes_one() {
                guess.clear();
            }
            guess.insert(self.cursor);
        }
    }

    fn check(&mut self, timeline: &Timeline) {
        let Stage::Asking { question, guess, mistakes } = &mut self.stage else { return };
        if guess.is_empty() && question.task.takes_one() {
            guess.insert(self.cursor);
        }
        *mistakes = question.grade(timeline, guess);
        if mistakes.is_empty() {
            self.reveal(Stage::Answered);
        }
    }

    fn reveal(&mut self, stage: fn(Question) -> Stage) {
        if let Stage::Asking { question, .. } = &self.stage {
            self.player.reveal(question.after, self.ask.size());
            self.player.has_hero = true;
            self.stage = stage(question.clone());
        }
    }

    fn marks(&self, view: &Viewport) -> Vec<(Position, Mark)> {
        /// Zoomed out, a sample of a long answer covers it just as well.
        const MOST_MARKS: usize = 1 << 11;
        match (&self.stage, self.player.timeline()) {
            (Stage::Asking { guess, mistakes, .. }, _) => {
                let is_wrong = |cell| mistakes.iter().any(|mistake| mistake.wrong_cell() == Some(cell));
                let marks =
                    guess.iter().map(|cell| (*cell, if is_wrong(*cell) { Mark::WrongGuess } else { Mark::Guess }));
                marks.chain([(self.cursor, Mark::Cursor)]).collect()
            }
            (Stage::Answered(question) | Stage::Shown(question), Some(timeline)) => {
                let cells = match view.tiled_cells() {
                    Some(cells) => cells.filter(|cell| question.has_in_answer(*cell, &timeline)).collect(),
                    None => question.answer(&timeline, MOST_MARKS),
                };
                cells.into_iter().map(|cell| (cell, Mark::Answer)).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Screen for Quiz {
    fn bindings(&self) -> Vec<&'static Binding> {
        let mut bindings: Vec<&Binding> = match self.stage {
            Stage::Asking { .. } => vec![&MARK, &keys::CHECK, &ANSWER, &keys::CURSOR],
            Stage::Answered(_) | Stage::Shown(_) if self.length == Length::WholeRun => vec![&NEXT],
            Stage::Answered(_) | Stage::Shown(_) => vec![&keys::NEXT_PAGE],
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
        let moment = self.player.moment();
        match input {
            Input::Act(Action::Cursor(direction)) => {
                self.cursor = timeline.map.size().step(self.cursor, direction).unwrap_or(self.cursor);
                self.player.keep_in_view(self.cursor, area, ui);
            }
            Input::Act(Action::Apply) => self.toggle_guess(),
            Input::Act(Action::Confirm) if !self.is_done() => self.check(&timeline),
            Input::Act(Action::Confirm) => self.ask(&timeline, moment, Way::On),
            Input::Act(Action::Skip) => self.reveal(Stage::Shown),
            Input::Act(Action::Step(_)) => self.ask(&timeline, timeline.step(moment, self.ask.size(), -1), Way::Back),
            Input::Act(Action::StepSize(way)) => {
                let size = StepSize::ALL[way.cycle(self.ask.size() as usize, StepSize::Neighbor as usize)];
                self.ask = Ask::NextStep(size);
                self.ask(&timeline, timeline.snap(moment, size), Way::On);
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
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        self.player.draw_marked(&|view| self.marks(view), area, buffer, ui);
    }

    fn hover(&mut self, point: Point, area: Rect, ui: &Ui) -> bool {
        self.player.hover(point, area, ui)
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed);
        if let (Stage::Waiting, Some(timeline)) = (&self.stage, self.player.timeline()) {
            self.ask(&timeline, timeline.start(), Way::On);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.player.wake_in()
    }

    fn least_width(&self) -> u16 {
        self.player.least_width()
    }

    fn notes(&self, ui: &Ui) -> Vec<Note> {
        let Some(timeline) = self.player.timeline() else { return Vec::new() };
        let words = ui.words.about(timeline.map.problem());
        let story = || {
            let now = timeline.snapshot(self.player.moment());
            Tone::Detail.note(match self.ask {
                Ask::Repeats => words.repeats_shown(now.second.0),
                _ => narration::narrate(&timeline, &now, self.player.step_size(), words),
            })
        };
        let mut notes =
            if self.length == Length::WholeRun { vec![Tone::Title.note(words.quiz_title())] } else { Vec::new() };
        match &self.stage {
            Stage::Waiting => {}
            Stage::Asking { question, mistakes, .. } => {
                notes.push(Tone::Task.note(question.task.describe(timeline.snapshot(question.after).second, words)));
                notes.extend((!mistakes.is_empty()).then(|| Tone::Bad.note(words.try_again())));
                notes.extend(mistakes.iter().map(|mistake| Tone::Detail.note(mistake.describe(words))));
            }
            Stage::Answered(_) => notes.extend([Tone::Good.note(words.well_done()), story()]),
            Stage::Shown(_) => notes.extend([Tone::Task.note(words.answer_shown()), story()]),
            Stage::Over => notes.extend([Tone::Task.note(words.quiz_over()), story()]),
        }
        notes
    }
}
