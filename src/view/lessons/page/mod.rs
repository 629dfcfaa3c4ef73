//! Turns a written page into one that can be played.

mod figure;
mod keys;

use std::path::Path;
use std::sync::Arc;

use toml::Spanned;

use super::mistake::{FileMistake, at};
use super::written::{Prose, WrittenPage, WrittenTask};
use super::{Activity, Ask, Choices, Distance, Figure, Page, Parents};
use crate::map::Map;
use crate::runs::algorithms::Merit;
use crate::runs::timeline::Timeline;
use crate::text::{RichText, Words, inert};

/// What the pages of one file have in common.
pub(super) struct PageReader<'a> {
    pub is_version_1: bool,
    pub is_deck: bool,
    pub folder: &'a Path,
    pub words: Words,
}

impl PageReader<'_> {
    /// `usual_id` is the page's id unless it names another.
    pub(super) fn read(&self, written: &Spanned<WrittenPage>, usual_id: String) -> Result<Page, FileMistake> {
        self.check_keys(written)?;
        let page = written.get_ref();
        let mut why = page.why.as_ref().map(|why| self.prose(why)).transpose()?;
        let activity = match (&page.task, self.figure(page)?, &page.against) {
            (None, None, _) => Activity::Read,
            (None, Some(figure), None) => Activity::Watch(figure),
            (None, Some(figure), Some(against)) => {
                let against = self.setup(page, Some(against), &figure.map)?;
                Activity::Compare(figure, against)
            }
            (Some(task), figure, _) => self.task(page, task, figure, &mut why)?,
        };
        Ok(Page {
            id: page.id.as_ref().map_or(usual_id, |id| inert(id.get_ref())),
            text: self.prose(&page.text)?,
            activity,
            hints: page.hints.iter().map(|hint| self.prose(hint)).collect::<Result<_, _>>()?,
            why,
        })
    }

    /// Every translation is read, so that a mistake in one shows in any language.
    fn prose(&self, written: &Spanned<Prose>) -> Result<RichText, FileMistake> {
        let read = |text| if self.is_version_1 { Ok(RichText::plain(text)) } else { RichText::parse(text) };
        let texts: Result<Vec<RichText>, _> = written.get_ref().translations(self.words).map(read).collect();
        Ok(texts.map_err(|mark| at(written, self.words.course_open_mark(mark)))?.into_iter().next().unwrap_or_default())
    }

    fn run(&self, figure: &Figure) -> Timeline {
        Timeline::new(Arc::new(figure.map.clone()), figure.setup.trace(&figure.map, self.words))
    }

    /// A task that has its own place for the `why` takes it.
    fn task(
        &self,
        page: &WrittenPage,
        task: &Spanned<WrittenTask>,
        figure: Option<Figure>,
        why: &mut Option<RichText>,
    ) -> Result<Activity, FileMistake> {
        let words = self.words;
        let needs = |key| at(task, words.course_key_missing(key));
        let question = |figure: Figure, ask: Ask| match ask.at(&self.run(&figure), figure.start) {
            Some(_) => Ok(Activity::Question(figure, ask)),
            None => Err(at(task, words.course_nothing_to_ask())),
        };
        let right_run = |figure: &Figure| match figure.setup.algorithm.merit {
            Merit::Right => Ok(self.run(figure)),
            _ => Err(at(task, words.course_needs_right_search())),
        };
        match (task.get_ref(), figure) {
            (WrittenTask::Choose, figure) => Ok(Activity::Choose(figure, self.choices(page, task)?)),
            (WrittenTask::Order, _) => {
                let queue = page.queue.as_ref().ok_or_else(|| needs("queue"))?;
                let choices = Choices::of_queue(queue.get_ref(), why.take(), words);
                Ok(Activity::Choose(None, choices.ok_or_else(|| at(queue, words.course_bad_queue(Choices::MOST)))?))
            }
            (_, None) => Err(needs("map")),
            (WrittenTask::Steer, Some(figure)) => Ok(Activity::Steer(figure)),
            (WrittenTask::Predict, Some(figure @ Figure { step, .. })) => question(figure, Ask::NextStep(step)),
            (WrittenTask::Repeats, Some(figure)) => question(figure, Ask::Repeats),
            (WrittenTask::Pop, Some(figure)) => {
                question(figure, Ask::LaterPop(page.ahead.as_ref().map_or(1, |ahead| ahead.get_ref().get().into())))
            }
            (WrittenTask::Distance, Some(figure)) => {
                let written = page.cell.as_ref().ok_or_else(|| needs("cell"))?;
                let cell = self.asked_cell(written, &figure.map)?;
                let distance = Distance::new(&right_run(&figure)?, cell, figure.start);
                Ok(Activity::Distance(figure, distance.ok_or_else(|| at(written, words.course_no_distance(cell)))?))
            }
            (WrittenTask::Parents, Some(figure)) => {
                let cell = page.cell.as_ref().map(|it| self.asked_cell(it, &figure.map)).transpose()?;
                let parents = Parents::new(&right_run(&figure)?, cell);
                Ok(Activity::Parents(figure, parents.ok_or_else(|| at(task, words.course_no_parents()))?))
            }
            (WrittenTask::Break, Some(figure)) => {
                let answer = self.breaking_map(page, task, &figure)?;
                Ok(Activity::Break(figure, answer))
            }
        }
    }

    fn choices(&self, page: &WrittenPage, task: &Spanned<WrittenTask>) -> Result<Choices, FileMistake> {
        let question = page.question.as_ref().ok_or_else(|| at(task, self.words.course_key_missing("question")))?;
        let written = page.choice.as_ref().map_or(&[][..], |choices| choices.get_ref());
        let rights: Vec<usize> = (0..written.len()).filter(|index| written[*index].right).collect();
        let (&[right], 2..=Choices::MOST) = (&rights[..], written.len()) else {
            return Err(at(task, self.words.course_bad_choices(Choices::MOST)));
        };
        Ok(Choices {
            question: self.prose(question)?,
            texts: written.iter().map(|choice| self.prose(&choice.text)).collect::<Result<_, _>>()?,
            replies: written.iter().map(|choice| self.prose(&choice.reply)).collect::<Result<_, _>>()?,
            right,
            queue: None,
        })
    }

    /// The page's own answer, or else the map that exposes the algorithm.
    fn breaking_map(
        &self,
        page: &WrittenPage,
        task: &Spanned<WrittenTask>,
        &Figure { ref map, setup, .. }: &Figure,
    ) -> Result<Map, FileMistake> {
        let (words, algorithm) = (self.words, setup.algorithm);
        if algorithm.merit == Merit::Right {
            return Err(at(task, words.cannot_be_broken(algorithm.name)));
        } else if setup.fails_on(map) {
            let span = page.map.as_ref().or(page.map_file.as_ref()).map_or(task.span(), Spanned::span);
            return Err(FileMistake { span, cause: words.course_already_broken(algorithm.name) });
        }
        let answer = page.answer.as_ref().map(|answer| self.map(page, answer, figure::read_rows)).transpose()?;
        let span = page.answer.as_ref().map_or(task.span(), Spanned::span);
        (answer.or_else(|| algorithm.example(map.problem())))
            .filter(|answer| setup.fails_on(answer))
            .ok_or_else(|| FileMistake { span, cause: words.course_answer_is_none(algorithm.name) })
    }
}
