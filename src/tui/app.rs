//! The stack of screens, and what all of them share: the footer, the help, and quitting.

use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::keys::{self, Action, Binding};
use super::navigation::{self, Opener};
use super::panels::{footer, help, notes};
use super::screen::{Destination, Input, Request, Screen};
use super::ui::Ui;
use super::{draw, hangul};
use crate::map::Map;
use crate::view::scene::Ink;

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
enum Popup {
    Help { scroll: usize },
    Message(String),
}

pub(super) struct App {
    /// The last is on top. With none left, the program is over.
    screens: Vec<Box<dyn Screen>>,
    popup: Option<Popup>,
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
            popup: message.map(Popup::Message),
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
        self.popup.is_some() || self.is_too_small()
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

    pub(super) fn handle(&mut self, event: Event) -> Control {
        match event {
            Event::Key(key) => {
                let key = keys::normalized(key);
                match (key.modifiers, key.code) {
                    (KeyModifiers::CONTROL, KeyCode::Char('z')) => return Control::Suspend,
                    (KeyModifiers::CONTROL, KeyCode::Char('l')) => return Control::Repaint,
                    // A second Ctrl-C insists. The unsaved map then goes to a recovery file.
                    (KeyModifiers::CONTROL, KeyCode::Char('c')) if self.interrupted => return Control::Exit,
                    (KeyModifiers::CONTROL, KeyCode::Char('c')) => {
                        (self.popup, self.interrupted) = (None, true);
                        self.quit();
                    }
                    _ => {
                        self.interrupted = false;
                        self.press(key);
                    }
                }
            }
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {
                return self.hover(Point::new(mouse.column, mouse.row));
            }
            Event::Mouse(mouse) if !self.is_too_small() => self.point(mouse),
            Event::Paste(text) if self.popup.is_none() => self.send(Input::Paste(text)),
            Event::Resize(width, height) => self.resize(Rect::new(0, 0, width, height)),
            _ => {}
        }
        if self.screens.is_empty() { Control::Exit } else { Control::Continue }
    }

    fn press(&mut self, key: KeyEvent) {
        let takes_text = self.popup.is_none() && self.screens.last().is_some_and(|screen| screen.takes_text());
        match keys::typed(key) {
            Some(character) if takes_text => self.send(Input::Text(character)),
            Some(character) => {
                hangul::keys_of(character).chars().for_each(|latin| self.press_latin(KeyCode::Char(latin).into()))
            }
            None => self.press_latin(key),
        }
    }

    fn press_latin(&mut self, key: KeyEvent) {
        let action = keys::action_for(key, &self.bindings());
        if self.popup.is_some() && (action != Some(Action::Quit) || matches!(self.popup, Some(Popup::Help { .. }))) {
            let scroll = match (key.modifiers, key.code) {
                (KeyModifiers::NONE, KeyCode::Down | KeyCode::Char('j')) => 1,
                (KeyModifiers::NONE, KeyCode::Up | KeyCode::Char('k')) => -1,
                _ => 0,
            };
            return self.scroll_or_close_popup(scroll);
        }
        match (action, keys::typed(key)) {
            (Some(action), _) => self.act(action),
            (None, Some(character)) => self.send(Input::Text(character)),
            (None, None) => {}
        }
    }

    fn scroll_or_close_popup(&mut self, by: isize) {
        let most = help::hidden_rows(&self.bindings(), self.area, &self.ui);
        match &mut self.popup {
            Some(Popup::Help { scroll }) if by != 0 && most > 0 => *scroll = scroll.saturating_add_signed(by).min(most),
            popup => *popup = None,
        }
    }

    fn hover(&mut self, point: Point) -> Control {
        let area = self.screens.last().filter(|_| !self.is_covered()).map(|screen| self.areas(screen.as_ref()).screen);
        let has_changed =
            area.zip(self.screens.last_mut()).is_some_and(|(area, screen)| screen.hover(point, area, &self.ui));
        if has_changed { Control::Continue } else { Control::Ignore }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let Some(screen) = self.screens.last() else { return };
        let footer = self.areas(screen.as_ref()).footer;
        match mouse.kind {
            MouseEventKind::ScrollDown if self.popup.is_some() => self.scroll_or_close_popup(1),
            MouseEventKind::ScrollUp if self.popup.is_some() => self.scroll_or_close_popup(-1),
            MouseEventKind::Down(_) if self.popup.is_some() => self.popup = None,
            _ if self.popup.is_some() => {}
            MouseEventKind::Down(MouseButton::Left) if mouse.row == footer.y => {
                if let Some(action) = footer::action_at(mouse.column, &self.bindings(), footer, &self.ui) {
                    self.act(action);
                }
            }
            _ => self.send(Input::Mouse(mouse)),
        }
    }

    fn act(&mut self, action: Action) {
        self.popup = None;
        match action {
            Action::Quit => self.quit(),
            Action::GoBack => self.go_back(),
            Action::Help => self.popup = Some(Popup::Help { scroll: 0 }),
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
        match &self.popup {
            None => {}
            Some(Popup::Help { scroll }) => help::draw(&bindings, *scroll, self.area, buffer, ui),
            Some(Popup::Message(text)) => notes::dialog(&ui.words.any_key_closes(), text, self.area, buffer, ui),
        }
    }
}
