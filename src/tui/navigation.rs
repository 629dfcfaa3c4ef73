//! The one place that opens screens.

use std::path::Path;

use super::compare::Comparison;
use super::course::Course;
use super::editor::{self, Editor};
use super::picker::Picker;
use super::player::{Options, Player};
use super::quiz::Quiz;
use super::screen::{Destination, Screen};
use super::steering::{self, Steering};
use super::ui::Ui;
use super::watcher::ProgramScreen;
use super::welcome::Welcome;
use crate::view::lessons::Syllabus;

/// Who asks for a screen. One that another screen opened has a way back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opener {
    CommandLine,
    Screen,
}

/// `state_folder` is where a course keeps its progress.
pub(super) fn open(destination: Destination, opener: Opener, state_folder: Option<&Path>, ui: &Ui) -> Box<dyn Screen> {
    let has_way_back = opener == Opener::Screen;
    match destination {
        Destination::Welcome(opened, playback, launcher) => Box::new(Welcome::new(opened, playback, launcher, ui)),
        Destination::Player(opened, playback) => Box::new(Player::new(opened, playback, Options::default(), ui)),
        Destination::Trial(opened, playback) => Box::new(Player::new(opened, playback, Options::trial(), ui)),
        Destination::Quiz(opened, playback) => Box::new(Quiz::open_ended(opened, playback, ui)),
        Destination::Steering(opened, playback) => {
            Box::new(Steering::new(opened, playback, steering::Purpose::OwnScreen, ui))
        }
        Destination::Compare(opened, playback, against) => {
            Box::new(Comparison::new(&opened, playback, against, ui).with_way_back(has_way_back))
        }
        Destination::Editor(opened, setup) => {
            let purpose = if has_way_back { editor::Purpose::FromPlayer } else { editor::Purpose::File };
            Box::new(Editor::new(opened, setup, purpose, ui))
        }
        Destination::Watch(session) => Box::new(ProgramScreen::new(session, ui)),
        Destination::Course(syllabus, lesson) => match syllabus.or_else(|| Syllabus::built_in(ui.words)) {
            Some(syllabus) => Box::new(Course::new(syllabus, lesson, state_folder, has_way_back, ui)),
            None => Box::new(Picker::maps("", ui)),
        },
        Destination::Maps(current) => Box::new(Picker::maps(&current, ui)),
        Destination::Algorithms(current, problem) => Box::new(Picker::algorithms(current, problem, ui)),
        Destination::Lessons(syllabus, done, current) => Box::new(Picker::lessons(&syllabus, &done, current, ui)),
    }
}
