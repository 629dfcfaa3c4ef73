//! A lesson's task to edit a map until an algorithm fails on it.

use std::sync::Arc;

use super::editor::{Editor, Purpose};
use super::screen::{Note, Tone};
use super::ui::Ui;
use crate::algorithms::Setup;
use crate::files::Opened;
use crate::map::Map;
use crate::narration;
use crate::text::Words;
use crate::timeline::{Parting, Timeline};

pub(super) struct Challenge {
    pub editor: Editor,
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

    pub(super) fn show_answer(&mut self) {
        self.editor.replace(self.answer.clone());
        self.has_seen_answer = true;
    }

    pub(super) fn is_solved(&self) -> bool {
        self.editor.run().is_some_and(|run| !(run.is_right() || (self.has_seen_answer && *run.map == self.answer)))
    }

    pub(super) fn is_open(&self) -> bool {
        self.editor.run().is_none_or(Timeline::is_right)
    }

    pub(super) fn notes(&self, words: Words) -> Vec<Note> {
        let task = Tone::Task.note(words.break_it(self.setup.algorithm.name));
        let Some(run) = self.editor.run().filter(|run| run.map != self.given) else { return vec![task] };
        let words = words.about(run.map.problem());
        let (claim, right) = (narration::ending(run.ending(), words), run.truth.fate.outcome().brief(words.problem()));
        let advice = Tone::Detail.note(run.trace.commentary.advice.clone());
        match () {
            () if self.is_solved() => vec![Tone::Good.note(words.broken(&claim, &right)), advice],
            () if !run.is_right() => vec![Tone::Task.note(words.breaking_map_shown(&claim, &right)), advice],
            () => [task, Tone::Detail.note(words.still_right(&right))]
                .into_iter()
                .chain(why_still_right(run, words))
                .collect(),
        }
    }
}

fn why_still_right(run: &Timeline, words: Words) -> Option<Note> {
    /// The right search is run anew for each frame, which only a small map allows.
    const MOST_CELLS: usize = 2500;
    let map = Some(&run.map).filter(|map| map.size().cells() <= MOST_CELLS)?;
    let runs = [run, &Timeline::new(Arc::clone(map), Setup::default().trace(map, words))];
    Some(Tone::Detail.note(match Parting::find(runs) {
        None => words.mistake_does_not_show(),
        parting => words.mistake_does_no_harm(&narration::parting(runs, parting, words)),
    }))
}
