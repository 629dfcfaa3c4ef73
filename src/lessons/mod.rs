//! Lessons, as data. They hold maps and moments, and the engine works out the answers.

mod file;
mod question;

use std::sync::Arc;

pub(crate) use file::FileMistake;
pub(crate) use question::{Ask, Mistake, Question};

use crate::algorithms::Setup;
use crate::map::Map;
use crate::text::Words;
use crate::timeline::StepSize;
use crate::trace::Moment;

pub(crate) const BUILT_IN_COURSE: &str = include_str!("course.toml");

/// At least one lesson, each with at least one page, in one language.
#[derive(Debug)]
pub(crate) struct Syllabus {
    /// What its progress is kept under.
    pub identity: String,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug)]
pub(crate) struct Lesson {
    pub name: String,
    pub title: String,
    pub pages: Vec<Page>,
}

#[derive(Debug)]
pub(crate) struct Page {
    pub text: String,
    pub setup: Setup,
    pub map: Map,
    pub step: StepSize,
    pub start: Moment,
    pub activity: Activity,
    pub hints: Vec<String>,
}

#[derive(Debug)]
pub(crate) enum Activity {
    /// Step through the run, with the queues on screen.
    Watch {
        has_code: bool,
    },
    Question(Ask),
    /// Watch the run beside that of another algorithm.
    Compare(Setup),
    /// Edit the map until the algorithm fails on it.
    Break {
        answer: Map,
    },
}

impl Syllabus {
    /// The identity of the built-in course.
    pub(crate) const BUILT_IN: &str = "built-in";

    pub(crate) fn built_in(words: Words) -> Option<Arc<Self>> {
        Self::parse(BUILT_IN_COURSE, Self::BUILT_IN.to_owned(), words).ok().map(Arc::new)
    }

    /// The index of the lesson with this name, or with this number counted from 1.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        (0..self.lessons.len()).find(|index| self.lessons[*index].name == name || (index + 1).to_string() == name)
    }
}

impl Lesson {
    /// What the progress calls one of its pages.
    pub(crate) fn page_name(&self, page: usize) -> String {
        format!("{}/{}", self.name, page + 1)
    }
}
