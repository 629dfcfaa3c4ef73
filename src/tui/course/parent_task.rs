//! A lesson's task to walk from a cell back to the start, parent by parent.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::exhibit::{Exhibit, Status};
use crate::map::Position;
use crate::runs::timeline::StepSize;
use crate::tui::forest::Mark;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::player::Player;
use crate::tui::screen::{Input, Note, Request, Screen, Tone};
use crate::tui::ui::Ui;
use crate::view::lessons::Parents;

pub(super) struct ParentTask {
    player: Player,
    parents: Parents,
    /// That of the cell whose parent is asked for.
    distance: usize,
    objection: Option<String>,
    status: Status,
}

impl ParentTask {
    pub(super) fn new(mut player: Player, parents: Parents) -> Self {
        player.show(parents.moment, StepSize::Second);
        player.has_hero = false;
        let distance = parents.way.len() - 1;
        let mut task = Self { player, parents, distance, objection: None, status: Status::Open };
        task.go_to(distance);
        task
    }

    fn here(&self) -> Position {
        self.parents.way[self.distance]
    }

    fn go_to(&mut self, distance: usize) {
        // The line on the cell itself would point at its parent.
        let shown_from = if distance == 0 { 0 } else { distance + 1 };
        self.player.highlights.way = self.player.timeline().map(|run| (run.way_to(self.parents.last), shown_from));
        (self.distance, self.objection) = (distance, None);
        self.status = if distance == 0 { Status::Solved } else { Status::Open };
    }

    fn pick(&mut self, cell: Position, ui: &Ui) {
        let Some(run) = self.player.timeline().filter(|_| self.status == Status::Open && cell != self.here()) else {
            return;
        };
        match self.parents.objection(&run, self.distance, cell, ui.words.about(run.map.problem())) {
            None => self.go_to(self.distance - 1),
            objection => self.objection = objection,
        }
    }
}

impl Screen for ParentTask {
    fn bindings(&self) -> Vec<&'static Binding> {
        match self.status {
            Status::Open => vec![&keys::WALK, &keys::ANSWER, &keys::ZOOM, &keys::PAN],
            _ => vec![&keys::NEXT_PAGE, &keys::ZOOM, &keys::PAN],
        }
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        match input {
            Input::Act(Action::Cursor(direction)) => {
                match self.player.map().size().step(self.here(), direction) {
                    Some(cell) => self.pick(cell, ui),
                    None => self.objection = Some(ui.words.parent_off_map()),
                }
                self.player.keep_in_view(self.here(), area, ui);
            }
            Input::Mouse(mouse) => self.player.point(mouse, area, ui).into_iter().for_each(|cell| self.pick(cell, ui)),
            Input::Act(Action::Skip) => {
                self.go_to(0);
                self.status = Status::Shown;
            }
            Input::Act(Action::Zoom(_) | Action::Fit | Action::Pan(_)) => return self.player.update(input, area, ui),
            _ => {}
        }
        Request::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let cursor = (self.status == Status::Open).then(|| (self.here(), Mark::Cursor));
        self.player.draw_marked(&|_| Vec::from_iter(cursor), area, buffer, ui);
    }

    fn notes(&self, ui: &Ui) -> Vec<Note> {
        let why = Tone::Detail.note(ui.words.parents_traced(self.parents.way.len() - 1));
        match self.status {
            Status::Solved => vec![Tone::Good.note(ui.words.well_done()), why],
            Status::Shown => vec![Tone::Task.note(ui.words.answer_shown()), why],
            _ => {
                // A row is kept for the objection, so that the picture does not move.
                let objection = Tone::Bad.note(self.objection.clone().unwrap_or_default());
                vec![Tone::Task.note(ui.words.task_parent(self.here())), objection]
            }
        }
    }

    fn least_width(&self) -> u16 {
        self.player.least_width()
    }
}

impl Exhibit for ParentTask {
    fn status(&self) -> Status {
        self.status
    }
}
