//! The editor's questions about files, which see to it that nothing is lost unasked.

use std::path::{Path, PathBuf};

use super::Editor;
use super::mode::{Mode, Then};
use crate::files::{self, Opened};
use crate::map::Map;
use crate::text::inert_path;
use crate::tui::screen::{Choice, Request};
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

impl Editor {
    pub(super) fn leave(&mut self, then: Then) -> Request {
        if self.canvas.is_modified() {
            self.mode = Mode::Leaving(then);
            return Request::Stay;
        }
        self.carry_on(then)
    }

    pub(super) fn carry_on(&mut self, then: Then) -> Request {
        self.mode = Mode::Drawing;
        match then {
            Then::Stay => Request::Stay,
            Then::Close => Request::Close(self.last_saved.take().map(Box::new).map(Choice::Maps)),
            Then::Quit => Request::Quit,
        }
    }

    pub(super) fn save(&mut self, then: Then, ui: &Ui) -> Request {
        match self.original.as_ref().map(|original| original.path.clone()) {
            Some(path) => self.save_unless_harmful(path, then, ui),
            None => self.ask_for_name(then),
        }
    }

    pub(super) fn ask_for_name(&mut self, then: Then) -> Request {
        self.mode = Mode::Naming { name: String::new(), then };
        Request::Stay
    }

    /// No shell has seen a name typed here, so `~` is expanded by hand.
    pub(super) fn save_under(&mut self, name: &str, then: Then, ui: &Ui) -> Request {
        let in_home = name
            .strip_prefix('~')
            .and_then(|rest| rest.strip_prefix(std::path::is_separator))
            .and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        self.save_unless_harmful(in_home.unwrap_or_else(|| name.into()), then, ui)
    }

    fn save_unless_harmful(&mut self, path: PathBuf, then: Then, ui: &Ui) -> Request {
        match files::hazard(&path, self.original.as_ref()) {
            Some(hazard) => {
                self.mode = Mode::Overwriting { path, hazard, then };
                Request::Stay
            }
            None => self.write(&path, then, ui),
        }
    }

    pub(super) fn write(&mut self, path: &Path, then: Then, ui: &Ui) -> Request {
        match files::save_map(path, self.canvas.map(), self.original.as_ref()) {
            Ok(original) => {
                self.canvas.mark_saved();
                self.name = original.name();
                self.message = Some((ui.words.saved(&inert_path(path)), Ink::Good));
                self.original = Some(original);
                self.last_saved = Some(Opened {
                    original: self.original.clone(),
                    ..Opened::of_map(self.name.clone(), Map::clone(self.canvas.map()))
                });
                self.carry_on(then)
            }
            Err(error) => {
                self.message = Some((ui.words.not_saved(&error.to_string(), &inert_path(path)), Ink::Bad));
                self.carry_on(Then::Stay)
            }
        }
    }
}
