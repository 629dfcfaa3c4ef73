//! The screen within a page, and what the course has to know of it.

use crate::tui::compare::Comparison;
use crate::tui::keys::Way;
use crate::tui::player::Player;
use crate::tui::quiz::Quiz;
use crate::tui::screen::Screen;
use crate::tui::steering::Steering;
use crate::tui::ui::Ui;
use crate::view::lessons::Figure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    NoTask,
    Open,
    Solved,
    /// The learner has asked for the answer.
    Shown,
}

impl Status {
    fn of_task(is_done: bool, is_solved: bool) -> Self {
        match (is_done, is_solved) {
            (false, _) => Self::Open,
            (true, true) => Self::Solved,
            (true, false) => Self::Shown,
        }
    }
}

/// One with a task shows its answer at `Action::Skip`.
pub(super) trait Exhibit: Screen {
    fn status(&self) -> Status {
        Status::NoTask
    }

    /// Whether its answer is still being played out. `Action::ToEnd` cuts that short.
    fn is_unfolding(&self) -> bool {
        false
    }

    /// What to say last, after the page's own reason for the answer.
    fn advice(&self) -> Option<String> {
        None
    }

    /// Whether the figure has another step that way for a clicker.
    fn can_step(&self, _way: Way, _figure: &Figure) -> bool {
        false
    }

    /// The rows that it needs below a text, if it has no map.
    fn height(&self, _width: u16, _ui: &Ui) -> u16 {
        0
    }
}

impl Exhibit for Player {
    fn can_step(&self, way: Way, figure: &Figure) -> bool {
        self.timeline().is_some_and(|run| match way {
            Way::On => self.moment() < figure.stop.unwrap_or(run.end()),
            Way::Back => self.moment() > figure.start.max(run.start()),
        })
    }
}

impl Exhibit for Comparison {
    fn can_step(&self, way: Way, figure: &Figure) -> bool {
        self.progress().is_some_and(|[first, now, last]| match way {
            Way::On => now != last && figure.stop.is_none_or(|stop| now[0] < stop),
            Way::Back => now != first && (now[0] > figure.start || now[0] == first[0]),
        })
    }
}

impl Exhibit for Quiz {
    fn status(&self) -> Status {
        Status::of_task(self.is_done(), self.is_solved())
    }
}

impl Exhibit for Steering {
    fn status(&self) -> Status {
        Status::of_task(self.is_showing_search(), self.has_finished_a_walk())
    }

    fn is_unfolding(&self) -> bool {
        self.is_showing_search() && !self.has_shown_whole_search()
    }
}
