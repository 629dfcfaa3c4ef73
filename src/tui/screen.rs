//! What every screen is: state that input changes, and a picture that follows from the state.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::keys::{Action, Binding};
use super::playback::Playback;
use super::ui::Ui;
use crate::checker::watch::Session;
use crate::files::Opened;
use crate::map::{Map, Problem};
use crate::runs::algorithms::{Algorithm, Setup};
use crate::text::RichText;
use crate::view::lessons::Syllabus;
use crate::view::scene::Ink;

pub(super) enum Input {
    Act(Action),
    /// A character that is no key of the screen, or any character while it takes text.
    Text(char),
    Mouse(MouseEvent),
    Paste(String),
    /// The answer of a screen that this one opened.
    Chosen(Choice),
}

#[derive(Clone)]
pub(super) enum Choice {
    Maps(Box<Opened>),
    Algorithm(&'static Algorithm),
    /// An algorithm, on the map that exposes it.
    Example(&'static Algorithm),
    Lesson(usize),
}

/// Starts to watch a source file, or says why it cannot.
pub(crate) type Launcher = Box<dyn Fn(&Path) -> Result<Session, String>>;

/// A screen to open, as plain data, so that no screen has to know how another is made.
pub(crate) enum Destination {
    /// The rules, one escape, and where to go from there.
    Welcome(Opened, Playback, Launcher),
    Player(Opened, Playback),
    /// The player, to try the editor's map.
    Trial(Opened, Playback),
    Quiz(Opened, Playback),
    /// The viewer's own try at a map, and then the playback of the right search.
    Steering(Opened, Playback),
    /// The run of the playback's algorithm beside another's.
    Compare(Opened, Playback, Setup),
    Editor(Opened, Setup),
    /// The runs of someone's own program, as they come.
    Watch(Session),
    /// A course or, for `None`, the built-in one. It opens at a lesson's index, or else at the first that is not done.
    Course(Option<Arc<Syllabus>>, Option<usize>),
    /// The list of built-in maps, at the one with this name.
    Maps(String),
    Algorithms(&'static Algorithm, &'static Problem),
    /// The list of lessons, with the number of pages done in each, at the one with this index.
    Lessons(Arc<Syllabus>, Vec<usize>, usize),
}

/// What a screen wants after an input.
pub(super) enum Request {
    Stay,
    Open(Box<Destination>),
    /// Close this screen, with an answer for the one below.
    Close(Option<Choice>),
    /// Close this screen, and open another in its place.
    Replace(Box<Destination>),
    /// Close this screen, and go on with quitting.
    Quit,
}

impl Request {
    pub(super) fn open(destination: Destination) -> Self {
        Self::Open(Box::new(destination))
    }
}

/// A paragraph of a lesson or a task.
#[derive(Clone, Debug)]
pub(super) struct Note {
    pub text: RichText,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Title,
    /// Left out first when there is no room.
    Background,
    Task,
    Good,
    Bad,
    Detail,
}

impl Tone {
    pub(super) fn note(self, text: impl Into<RichText>) -> Note {
        Note { text: text.into(), tone: self }
    }

    pub(super) fn ink(self) -> Ink {
        match self {
            Self::Title | Self::Task => Ink::Accent,
            Self::Background | Self::Detail => Ink::Text,
            Self::Good => Ink::Good,
            Self::Bad => Ink::Bad,
        }
    }
}

pub(super) trait Screen {
    /// The keys that work now, the most useful first.
    fn bindings(&self) -> Vec<&'static Binding>;

    /// `area` is where the screen is drawn, which gives the mouse its meaning.
    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request;

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui);

    /// The mouse has come to `point`. Returns whether that changes the picture.
    fn hover(&mut self, _point: Point, _area: Rect, _ui: &Ui) -> bool {
        false
    }

    /// Lets real time pass.
    fn advance(&mut self, _elapsed: Duration) {}

    /// When it next changes by itself. `None` lets the program sleep until there is input.
    fn wake_in(&self) -> Option<Duration> {
        None
    }

    /// Whether every character is text to it, and none a key.
    fn takes_text(&self) -> bool {
        false
    }

    /// Work that would be lost if the program ended now.
    fn unsaved(&self) -> Option<&Map> {
        None
    }

    /// Whether it has something for the screen below, which only its own closing hands over.
    fn has_answer(&self) -> bool {
        false
    }

    /// Text to be shown beside it.
    fn notes(&self, _ui: &Ui) -> Vec<Note> {
        Vec::new()
    }

    /// The columns that it needs. Its notes go above it if they do not fit beside.
    fn least_width(&self) -> u16 {
        48
    }
}
