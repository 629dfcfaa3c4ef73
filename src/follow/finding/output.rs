//! Output that is not as the judge wants it, whatever the search has found.

use super::{Aspect, Finding, Inquiry};
use crate::engine::Outcome;
use crate::follow::clues::Seen;
use crate::judge::claim;
use crate::map::AnswerFormat;

impl Inquiry<'_> {
    pub(super) fn extra_output(&self) -> Option<Finding> {
        let (output, expected) = (self.failure.run.output.trim(), self.failure.trial.expected());
        let mut prints =
            self.run.clues.iter().filter(|clue| clue.seen == Seen::Print).map(|clue| self.sites[clue.site].line);
        let (first, last) = (prints.next()?, prints.next_back()?);
        let is_after = output.starts_with(&expected) && !output.ends_with(expected.trim());
        let (line, extra) = if is_after { (last, output.lines().last()?) } else { (first, output.lines().next()?) };
        let finding = Finding::new(line, None, self.words.found_extra_output(line.0, &self.quoted(extra)));
        self.failure.has_extra_output().then_some(Finding { aspect: Aspect::ExtraOutput, ..finding })
    }

    /// Whether it has found no way out, and says so with a number that no escape takes.
    pub(super) fn gives_up_by_number(&self, truth: Outcome) -> bool {
        let is_zero = claim(&self.failure.run.output) == Outcome::Escaped { seconds: 0 };
        // One that prints the word anywhere knows it, so its number means something else.
        let knows_the_word = self.source.code.contains(self.run.map.problem().failure);
        truth == Outcome::Trapped && is_zero && self.run.goal.is_none() && self.is_followed && !knows_the_word
    }

    pub(super) fn wording(&self, truth: Outcome, is_search_wrong: bool) -> Option<Finding> {
        let (words, problem) = (self.words, self.run.map.problem());
        let (printed, expected) =
            (self.failure.run.output.trim().lines().last().unwrap_or("").trim(), self.failure.trial.expected());
        let has_wrong_word = self.failure.has_wrong_word() || self.gives_up_by_number(truth);
        let is_the_only_fault = !is_search_wrong && !self.failure.has_extra_output();
        if !(has_wrong_word && !printed.is_empty() || is_the_only_fault) {
            return None;
        }
        let expected = if has_wrong_word && truth != Outcome::Trapped { problem.failure } else { expected.trim() };
        let finding = |line, text| Some(Finding { aspect: Aspect::Wording, ..Finding::new(line, None, text) });
        let Some(print) = self.last_print() else {
            let line = self.run.clues.last().map(|clue| self.sites[clue.site].line)?;
            return finding(line, words.found_silence(line.0, expected));
        };
        if problem.answer == AnswerFormat::Path && truth != Outcome::Trapped && printed != "YES" && !has_wrong_word {
            return finding(print.line, words.found_bad_path(print.line.0));
        }
        // The word may be written in one place and printed in another.
        let mut lines = [print.line].into_iter().chain(self.answer_chain(print).into_iter().map(|it| it.line));
        let line = lines
            .find(|line| has_wrong_word && self.source.line(line.0).contains(printed) && printed.len() > 1)
            .unwrap_or(print.line);
        finding(line, words.found_misprint(line.0, &self.quoted(printed), &self.quoted(expected)))
    }
}
