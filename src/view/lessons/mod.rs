//! Lessons, as data. They hold maps and moments, and the engine works out the answers.

mod choices;
mod distance;
mod file;
mod mistake;
mod page;
mod parents;
mod question;
#[cfg(test)]
mod tests;
mod walk;
mod written;

use std::path::Path;
use std::sync::Arc;

pub(crate) use choices::Choices;
pub(crate) use distance::Distance;
pub(crate) use mistake::FileMistake;
pub(crate) use parents::Parents;
pub(crate) use question::{Ask, Mistake, Question};
pub(crate) use walk::{Obstruction, Walk, WalkEnd};
pub(crate) use written::Show;

use crate::map::{Map, Position};
use crate::runs::algorithms::Setup;
use crate::runs::timeline::StepSize;
use crate::runs::trace::{LineNumber, Moment};
use crate::text::{RichText, Words};
use crate::view::scene::Lens;

/// For a student alone.
pub(crate) const BUILT_IN_COURSE: &str = include_str!("course.toml");
/// For a lecturer and a projector.
pub(crate) const BUILT_IN_CLASS: &str = include_str!("class.toml");

/// At least one lesson, each with at least one page, in one language.
#[derive(Debug)]
pub(crate) struct Syllabus {
    /// What its progress is kept under.
    pub identity: String,
    /// Whether it is shown to a class. Then a clicker drives it, and no progress is kept.
    pub is_deck: bool,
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
    /// What the progress calls it.
    pub id: String,
    pub text: RichText,
    pub activity: Activity,
    pub hints: Vec<RichText>,
    /// Said once the task is done.
    pub why: Option<RichText>,
}

/// A run, and how a page shows it.
#[derive(Debug)]
pub(crate) struct Figure {
    pub map: Map,
    pub setup: Setup,
    pub step: StepSize,
    pub start: Moment,
    /// Where a clicker turns the page, if that is before the run's end.
    pub stop: Option<Moment>,
    pub lens: Lens,
    pub show: Show,
    pub has_code: bool,
    /// What the text points at.
    pub cells: Vec<Position>,
    pub lines: Vec<LineNumber>,
}

#[derive(Debug)]
pub(crate) enum Activity {
    Read,
    /// Step through the run.
    Watch(Figure),
    /// Watch the run beside that of another algorithm.
    Compare(Figure, Setup),
    /// Steer the hedgehog by hand.
    Steer(Figure),
    Question(Figure, Ask),
    Distance(Figure, Distance),
    Parents(Figure, Parents),
    Choose(Option<Figure>, Choices),
    /// Edit the map until the algorithm fails on it, as it does on this other map.
    Break(Figure, Map),
}

impl Activity {
    pub(crate) fn figure(&self) -> Option<&Figure> {
        match self {
            Self::Read => None,
            Self::Choose(figure, _) => figure.as_ref(),
            Self::Watch(figure)
            | Self::Compare(figure, _)
            | Self::Steer(figure)
            | Self::Question(figure, _)
            | Self::Distance(figure, _)
            | Self::Parents(figure, _)
            | Self::Break(figure, _) => Some(figure),
        }
    }

    pub(crate) fn is_task(&self) -> bool {
        !matches!(self, Self::Read | Self::Watch(_) | Self::Compare(..))
    }
}

impl Syllabus {
    /// The identity of the built-in course.
    pub(crate) const BUILT_IN: &str = "built-in";

    pub(crate) fn built_in(words: Words) -> Option<Arc<Self>> {
        Self::parse(BUILT_IN_COURSE, Self::BUILT_IN.to_owned(), Path::new(""), words).ok().map(Arc::new)
    }

    /// The index of the lesson with this name, or with this number counted from 1.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        (0..self.lessons.len()).find(|index| self.lessons[*index].name == name || (index + 1).to_string() == name)
    }
}
