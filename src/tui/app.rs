//! The stack of screens, and what all of them share: the footer, the help, and quitting.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::input::{Button, Gesture, Mouse};
use super::input::{Key, UserEvent};
use super::keys::{self, Action, Binding};
use super::navigation::{self, Opener};
use super::panels::{footer, help, notes};
use super::screen::{Destination, Input, Request, Screen};
use super::ui::Ui;
use super::{draw, hangul};
use crate::map::Map;
use crate::scene::Ink;

const SMALLEST: (u16, u16) = (40, 12);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Continue,
    /// Go on, with no need for a new frame.
    Ignore,
    Repaint,
    Suspend,
    Exit,
}

/// Something that lies over the screen until a key is pressed.
enum Cover {
    Help { scroll: usize },
    Message(String),
}

pub(super) struct App {
    /// The last is on top. With none left, the program is over.
    screens: Vec<Box<dyn Screen>>,
    cover: Option<Cover>,
    ui: Ui,
    state_folder: Option<PathBuf>,
    area: Rect,
    /// Whether the key before was Ctrl-C, and met a question about unsaved work.
    interrupted: bool,
}

struct Areas {
    notes: Rect,
    screen: Rect,
    footer: Rect,
}

impl App {
    pub(super) fn new(start: Destination, ui: Ui, message: Option<String>, state_folder: Option<PathBuf>) -> Self {
        let first = navigation::open(start, Opener::CommandLine, state_folder.as_deref(), &ui);
        Self {
            screens: vec![first],
            cover: message.map(Cover::Message),
            ui,
            state_folder,
            area: Rect::ZERO,
            interrupted: false,
        }
    }

    pub(super) fn resize(&mut self, area: Rect) {
        self.area = area;
    }

    pub(super) fn unsaved(&self) -> impl Iterator<Item = &Map> {
        self.screens.iter().filter_map(|screen| screen.unsaved())
    }

    fn is_too_small(&self) -> bool {
        self.area.width < SMALLEST.0 || self.area.height < SMALLEST.1
    }

    /// Time stands still while the screen cannot be seen.
    fn is_covered(&self) -> bool {
        self.cover.is_some() || self.is_too_small()
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        if !self.is_covered()
            && let Some(screen) = self.screens.last_mut()
        {
            screen.advance(elapsed);
        }
    }

    pub(super) fn wake_in(&self) -> Option<Duration> {
        self.screens.last().filter(|_| !self.is_covered())?.wake_in()
    }

    pub(super) fn bindings(&self) -> Vec<&'static Binding> {
        let Some(screen) = self.screens.last() else { return Vec::new() };
        let leave = if self.screens.len() > 1 { &keys::GO_BACK } else { &keys::QUIT };
        let shared: &[&Binding] = if screen.takes_text() { &[] } else { &[&keys::HELP, leave] };
        [&screen.bindings(), shared].concat()
    }

    fn areas(&self, screen: &dyn Screen) -> Areas {
        let mut area = self.area;
        let footer = draw::inset(draw::cut_bottom(&mut area, 1), 1, 0);
        let notes = notes::cut(&mut area, &screen.notes(&self.ui), screen.least_width());
        Areas { notes, screen: area, footer }
    }

    pub(super) fn handle(&mut self, event: UserEvent) -> Control {
        match event {
            UserEvent::Key(key) => match key {
                Key::Ctrl('z') => return Control::Suspend,
                Key::Ctrl('l') => return Control::Repaint,
                // A second Ctrl-C insists. The unsaved map then goes to a recovery file.
                Key::Ctrl('c') if self.interrupted => return Control::Exit,
                Key::Ctrl('c') => {
                    (self.cover, self.interrupted) = (None, true);
                    self.quit();
                }
                key => {
                    self.interrupted = false;
                    self.press(key);
                }
            },
            UserEvent::Mouse(Mouse { kind: Gesture::Move, column, row }) => return self.hover(Point::new(column, row)),
            UserEvent::Mouse(mouse) if !self.is_too_small() => self.point(mouse),
            UserEvent::Paste(text) if self.cover.is_none() => self.send(Input::Paste(text)),
            UserEvent::Resize(width, height) => self.resize(Rect::new(0, 0, width, height)),
            UserEvent::Mouse(_) | UserEvent::Paste(_) => {}
        }
        if self.screens.is_empty() { Control::Exit } else { Control::Continue }
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Char(character)
                if self.cover.is_none() && self.screens.last().is_some_and(|screen| screen.takes_text()) =>
            {
                self.send(Input::Text(character))
            }
            Key::Char(character) => {
                hangul::keys_of(character).chars().for_each(|latin| self.press_latin(Key::Char(latin)))
            }
            _ => self.press_latin(key),
        }
    }

    fn press_latin(&mut self, key: Key) {
        let action = keys::action_for(key, &self.bindings());
        if self.cover.is_some() && (action != Some(Action::Quit) || matches!(self.cover, Some(Cover::Help { .. }))) {
            let scroll = match key {
                keys::named::DOWN | Key::Char('j') => 1,
                keys::named::UP | Key::Char('k') => -1,
                _ => 0,
            };
            return self.scroll_or_close_cover(scroll);
        }
        match (action, key) {
            (Some(action), _) => self.act(action),
            (None, Key::Char(character)) => self.send(Input::Text(character)),
            (None, _) => {}
        }
    }

    fn scroll_or_close_cover(&mut self, by: isize) {
        let most = help::hidden_rows(&self.bindings(), self.area, &self.ui);
        match &mut self.cover {
            Some(Cover::Help { scroll }) if by != 0 && most > 0 => *scroll = scroll.saturating_add_signed(by).min(most),
            cover => *cover = None,
        }
    }

    fn hover(&mut self, point: Point) -> Control {
        let area = self.screens.last().filter(|_| !self.is_covered()).map(|screen| self.areas(screen.as_ref()).screen);
        let has_changed =
            area.zip(self.screens.last_mut()).is_some_and(|(area, screen)| screen.hover(point, area, &self.ui));
        if has_changed { Control::Continue } else { Control::Ignore }
    }

    fn point(&mut self, mouse: Mouse) {
        let Some(screen) = self.screens.last() else { return };
        let footer = self.areas(screen.as_ref()).footer;
        match mouse.kind {
            Gesture::ScrollDown if self.cover.is_some() => self.scroll_or_close_cover(1),
            Gesture::ScrollUp if self.cover.is_some() => self.scroll_or_close_cover(-1),
            Gesture::Down(_) if self.cover.is_some() => self.cover = None,
            _ if self.cover.is_some() => {}
            Gesture::Down(Button::Left) if mouse.row == footer.y => {
                if let Some(action) = footer::action_at(mouse.column, &self.bindings(), footer, &self.ui) {
                    self.act(action);
                }
            }
            _ => self.send(Input::Mouse(mouse)),
        }
    }

    fn act(&mut self, action: Action) {
        self.cover = None;
        match action {
            Action::Quit => self.quit(),
            Action::GoBack => self.go_back(),
            Action::Help => self.cover = Some(Cover::Help { scroll: 0 }),
            _ => self.send(Input::Act(action)),
        }
    }

    /// Closes the screen on top. One with unsaved work asks first, as it does at Esc.
    fn go_back(&mut self) {
        if self.screens.pop_if(|screen| screen.unsaved().is_none() && !screen.has_answer()).is_none() {
            self.send(Input::Act(Action::Cancel));
        }
    }

    /// Closes screens until one has unsaved work, and lets that one ask.
    fn quit(&mut self) {
        while self.screens.pop_if(|screen| screen.unsaved().is_none()).is_some() {}
        self.send(Input::Act(Action::Quit));
    }

    fn send(&mut self, input: Input) {
        let Some(area) = self.screens.last().map(|screen| self.areas(screen.as_ref()).screen) else { return };
        match self.screens.last_mut().map(|screen| screen.update(input, area, &self.ui)) {
            None | Some(Request::Stay) => {}
            Some(Request::Open(destination)) => self.screens.push(navigation::open(
                *destination,
                Opener::Screen,
                self.state_folder.as_deref(),
                &self.ui,
            )),
            Some(Request::Replace(destination)) => {
                self.screens.pop();
                self.screens.push(navigation::open(
                    *destination,
                    Opener::CommandLine,
                    self.state_folder.as_deref(),
                    &self.ui,
                ))
            }
            Some(Request::Close(choice)) => {
                self.screens.pop();
                if let Some(choice) = choice {
                    self.send(Input::Chosen(choice));
                }
            }
            Some(Request::Quit) => {
                self.screens.pop();
                self.quit();
            }
        }
    }

    pub(super) fn draw(&self, buffer: &mut Buffer) {
        let ui = &self.ui;
        buffer.set_style(self.area, ui.on(Ink::Text, Ink::Paper));
        match self.screens.last() {
            Some(screen) if !self.is_too_small() => self.draw_screen(screen.as_ref(), buffer),
            _ => {
                let message = ui.words.too_small(self.area.width, self.area.height, SMALLEST.0, SMALLEST.1);
                draw::centered(buffer, self.area, &message, ui.ink(Ink::Text));
            }
        }
        ui.restrict(buffer);
    }

    fn draw_screen(&self, screen: &dyn Screen, buffer: &mut Buffer) {
        let (ui, areas, bindings) = (&self.ui, self.areas(screen), self.bindings());
        notes::draw(&screen.notes(ui), areas.notes, buffer, ui);
        screen.draw(areas.screen, buffer, ui);
        footer::draw(&bindings, areas.footer, buffer, ui);
        match &self.cover {
            None => {}
            Some(Cover::Help { scroll }) => help::draw(&bindings, *scroll, self.area, buffer, ui),
            Some(Cover::Message(text)) => notes::dialog(&ui.words.any_key_closes(), text, self.area, buffer, ui),
        }
    }
}
