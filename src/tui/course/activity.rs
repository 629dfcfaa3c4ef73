//! Makes the screen for a page's activity.

use super::challenge::Challenge;
use super::distance_task::DistanceTask;
use super::exhibit::Exhibit;
use super::multiple_choice::MultipleChoice;
use super::parent_task::ParentTask;
use crate::files::Opened;
use crate::tui::compare::Comparison;
use crate::tui::playback::Playback;
use crate::tui::player::{Options, Panels, Player, Purpose, Visibility};
use crate::tui::quiz::Quiz;
use crate::tui::steering::{self, Steering};
use crate::tui::ui::Ui;
use crate::view::lessons::{Activity, Figure, Show};

/// `None` for a page that is only read.
pub(super) fn exhibit(activity: &Activity, is_deck: bool, ui: &Ui) -> Option<Box<dyn Exhibit>> {
    let asking = |figure| player(figure, Purpose::Question, ui);
    Some(match activity {
        Activity::Read => return None,
        Activity::Watch(figure) => Box::new(player(figure, Purpose::Exhibit, ui)),
        Activity::Compare(figure, against) => {
            let mut comparison = Comparison::new(&opened(figure), playback(figure), *against, ui);
            comparison.show(figure.start, figure.step);
            comparison.pointed_cells = figure.cells.clone();
            comparison.has_keyboard = !is_deck;
            Box::new(comparison)
        }
        Activity::Steer(figure) => {
            let mut steering = Steering::new(opened(figure), Playback::default(), steering::Purpose::Lesson, ui);
            steering.pointed_cells = figure.cells.clone();
            Box::new(steering)
        }
        Activity::Question(figure, ask) => Box::new(Quiz::single(asking(figure), *ask, figure.start)),
        Activity::Distance(figure, distance) => Box::new(DistanceTask::new(asking(figure), *distance)),
        Activity::Parents(figure, parents) => Box::new(ParentTask::new(asking(figure), parents.clone())),
        Activity::Choose(figure, choices) => {
            Box::new(MultipleChoice::new(figure.as_ref().map(asking), choices.clone()))
        }
        Activity::Break(figure, answer) => Box::new(Challenge::new(opened(figure), figure.setup, answer.clone(), ui)),
    })
}

fn opened(figure: &Figure) -> Opened {
    Opened::of_map(String::new(), figure.map.clone())
}

fn playback(figure: &Figure) -> Playback {
    Playback { paused: true, lens: figure.lens, ..Playback::of(figure.setup) }
}

fn player(figure: &Figure, purpose: Purpose, ui: &Ui) -> Player {
    let visibility = |is_on| if is_on { Visibility::On } else { Visibility::Off };
    let has_queues = figure.show == Show::Queues;
    let options = Options {
        purpose: if figure.show == Show::Map { Purpose::Showcase } else { purpose },
        panels: Panels { code: visibility(figure.has_code), queues: visibility(has_queues), ..Panels::NONE },
        is_silent: !has_queues,
        ..Options::default()
    };
    let mut player = Player::new(opened(figure), playback(figure), options, ui);
    player.show(figure.start.max(player.moment()), figure.step);
    (player.highlights.cells, player.highlights.lines) = (figure.cells.clone(), figure.lines.clone());
    player
}
