//! The stack of screens, and what all of them share: the footer, the help, and quitting.

use std::time::Duration;

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::keys::{self, Action, Binding, Key};
use super::panels::{footer, help, notes};
use super::screen::{Input, Request, Screen};
use super::ui::Ui;
use super::{draw, hangul};
use crate::map::Map;
use crate::scene::Ink;

const SMALLEST: (u16, u16) = (40, 12);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Continue,
    Suspend,
    Exit,
}

/// Something that lies over the screen until a key is pressed.
enum Sheet {
    Help { scroll: usize },
    Message(String),
}

pub(super) struct App {
    /// The last is on top. With none left, the program is over.
    screens: Vec<Box<dyn Screen>>,
    sheet: Option<Sheet>,
    ui: Ui,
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
    pub(super) fn new(first: Box<dyn Screen>, ui: Ui, message: Option<String>) -> Self {
        Self { screens: vec![first], sheet: message.map(Sheet::Message), ui, area: Rect::ZERO, interrupted: false }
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
        self.sheet.is_some() || self.is_too_small()
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        if !self.is_covered() {
            self.screens.last_mut().into_iter().for_each(|screen| screen.advance(elapsed));
        }
    }

    pub(super) fn wake_in(&self) -> Option<Duration> {
        self.screens.last().filter(|_| !self.is_covered())?.wake_in()
    }

    pub(super) fn bindings(&self) -> Vec<&'static Binding> {
        let Some(screen) = self.screens.last() else { return Vec::new() };
        let shared: &[&Binding] = if screen.takes_text() { &[] } else { &[&keys::HELP, &keys::QUIT] };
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
            // Windows reports releases as well.
            Event::Key(event) if event.kind != KeyEventKind::Release => match Key::of(event) {
                Key::Ctrl('z') => return Control::Suspend,
                // A second Ctrl-C insists. The unsaved map then goes to a recovery file.
                Key::Ctrl('c') if self.interrupted => return Control::Exit,
                Key::Ctrl('c') => {
                    (self.sheet, self.interrupted) = (None, true);
                    self.quit();
                }
                key => {
                    self.interrupted = false;
                    self.press(key);
                }
            },
            Event::Mouse(mouse) if !self.is_too_small() => self.point(mouse),
            Event::Paste(text) if self.sheet.is_none() => self.send(Input::Paste(text)),
            Event::Resize(width, height) => self.resize(Rect::new(0, 0, width, height)),
            _ => {}
        }
        if self.screens.is_empty() { Control::Exit } else { Control::Continue }
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Char(character)
                if self.sheet.is_none() && self.screens.last().is_some_and(|screen| screen.takes_text()) =>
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
        if self.sheet.is_some() && action != Some(Action::Quit) {
            let scroll = match key {
                keys::named::DOWN | Key::Char('j') => 1,
                keys::named::UP | Key::Char('k') => -1,
                _ => 0,
            };
            return self.scroll_or_close_sheet(scroll);
        }
        match (action, key) {
            (Some(action), _) => self.act(action),
            (None, Key::Char(character)) => self.send(Input::Text(character)),
            (None, _) => {}
        }
    }

    fn scroll_or_close_sheet(&mut self, by: isize) {
        let most = help::hidden_rows(&self.bindings(), self.area, &self.ui);
        match &mut self.sheet {
            Some(Sheet::Help { scroll }) if by != 0 && most > 0 => *scroll = scroll.saturating_add_signed(by).min(most),
            sheet => *sheet = None,
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let Some(screen) = self.screens.last() else { return };
        let footer = self.areas(screen.as_ref()).footer;
        match mouse.kind {
            MouseEventKind::ScrollDown if self.sheet.is_some() => self.scroll_or_close_sheet(1),
            MouseEventKind::ScrollUp if self.sheet.is_some() => self.scroll_or_close_sheet(-1),
            MouseEventKind::Down(_) if self.sheet.is_some() => self.sheet = None,
            _ if self.sheet.is_some() => {}
            MouseEventKind::Down(MouseButton::Left) if mouse.row == footer.y => {
                footer::action_at(mouse.column, &self.bindings(), footer, &self.ui)
                    .into_iter()
                    .for_each(|action| self.act(action));
            }
            _ => self.send(Input::Mouse(mouse)),
        }
    }

    fn act(&mut self, action: Action) {
        self.sheet = None;
        match action {
            Action::Quit => self.quit(),
            Action::Help => self.sheet = Some(Sheet::Help { scroll: 0 }),
            _ => self.send(Input::Act(action)),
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
            Some(Request::Open(screen)) => self.screens.push(screen),
            Some(Request::Close(choice)) => {
                self.screens.pop();
                choice.into_iter().for_each(|choice| self.send(Input::Chosen(choice)));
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
        match &self.sheet {
            None => {}
            Some(Sheet::Help { scroll }) => help::draw(&bindings, *scroll, self.area, buffer, ui),
            Some(Sheet::Message(text)) => notes::dialog(&ui.words.any_key_closes(), text, self.area, buffer, ui),
        }
    }
}
