//! A lesson's task to edit a map until an algorithm fails on it.

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::exhibit::{Exhibit, Status};
use crate::files::Opened;
use crate::map::Map;
use crate::runs::algorithms::Setup;
use crate::runs::timeline::{Parting, Timeline};
use crate::text::Words;
use crate::tui::editor::{Editor, Purpose};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::screen::{Input, Note, Request, Screen, Tone};
use crate::tui::ui::Ui;
use crate::view::narration;

pub(super) struct Challenge {
    editor: Editor,
    given: Arc<Map>,
    setup: Setup,
    answer: Map,
    has_seen_answer: bool,
}

impl Challenge {
    pub(super) fn new(opened: Opened, setup: Setup, answer: Map, ui: &Ui) -> Self {
        let given = Arc::clone(opened.map());
        Self {
            editor: Editor::new(opened, setup, Purpose::Challenge, ui),
            given,
            setup,
            answer,
            has_seen_answer: false,
        }
    }
}

impl Exhibit for Challenge {
    fn status(&self) -> Status {
        match self.editor.run().filter(|run| !run.is_right()) {
            None => Status::Open,
            Some(run) if self.has_seen_answer && *run.map == self.answer => Status::Shown,
            Some(_) => Status::Solved,
        }
    }

    fn advice(&self) -> Option<String> {
        self.editor.run().map(|run| run.trace.commentary.advice.clone())
    }
}

impl Screen for Challenge {
    fn bindings(&self) -> Vec<&'static Binding> {
        [&keys::ANSWER].into_iter().chain(self.editor.bindings()).collect()
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        if !matches!(input, Input::Act(Action::Skip)) {
            return self.editor.update(input, area, ui);
        }
        self.editor.replace(self.answer.clone());
        self.has_seen_answer = true;
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        self.editor.draw(area, buffer, ui);
    }

    fn advance(&mut self, elapsed: Duration) {
        self.editor.advance(elapsed);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.editor.wake_in()
    }

    fn takes_text(&self) -> bool {
        self.editor.takes_text()
    }

    fn least_width(&self) -> u16 {
        self.editor.least_width()
    }

    fn notes(&self, ui: &Ui) -> Vec<Note> {
        let task = Tone::Task.note(ui.words.break_it(self.setup.algorithm.name));
        let Some(run) = self.editor.run().filter(|run| run.map != self.given) else { return vec![task] };
        let words = ui.words.about(run.map.problem());
        let (claim, right) = (narration::ending(run.ending(), words), run.truth.fate.outcome().brief(words.problem()));
        match self.status() {
            Status::Solved => vec![Tone::Good.note(words.broken(&claim, &right))],
            Status::Shown => vec![Tone::Task.note(words.breaking_map_shown(&claim, &right))],
            _ => [task, Tone::Detail.note(words.still_right(&right))]
                .into_iter()
                .chain(why_still_right(run, self.setup, words))
                .collect(),
        }
    }
}

fn why_still_right(run: &Timeline, setup: Setup, words: Words) -> Option<Note> {
    /// The right search is run anew for each frame, which only a small map allows.
    const MOST_CELLS: usize = 2500;
    let map = Some(&run.map).filter(|map| map.size().cells() <= MOST_CELLS)?;
    let runs = [run, &Timeline::new(Arc::clone(map), Setup::of(setup.algorithm.model()).trace(map, words))];
    Some(Tone::Detail.note(match Parting::find(runs) {
        None => words.mistake_does_not_show(),
        parting => words.mistake_does_no_harm(&narration::parting(runs, parting, words)),
    }))
}
