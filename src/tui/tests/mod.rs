//! The screens without a terminal: events go in, and a buffer comes out.

mod any_trace;
mod comparing;
mod lessons;
mod moving;
mod numbers;
mod one_side;
mod pictures;
mod playing;
mod snapshots;
mod storms;

use std::sync::Arc;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::app::{App, Control};
use super::playback::RunSource;
use super::{Charset, ColorDepth, Destination, Playback, Ui};
use crate::files::Opened;
use crate::map::Map;
use crate::runs::algorithms::{Algorithm, Setup};
use crate::runs::gallery::BuiltIn;
use crate::runs::timeline::Timeline;
use crate::text::{Language, Words};
use crate::view::scene::ThemeName;

fn ui(language: Language) -> Ui {
    Ui::new(Words::new(language), ThemeName::Dark, ColorDepth::TrueColor, Charset::Unicode)
}

/// Without colour, the characters are all that there is to see.
fn mono(language: Language) -> Ui {
    Ui::new(Words::new(language), ThemeName::Mono, ColorDepth::Indexed, Charset::Unicode)
}

fn built_in(name: &str) -> Opened {
    Opened::of_map(name.to_owned(), BuiltIn::named(name).unwrap().map().unwrap())
}

fn opened(map: Map) -> Opened {
    Opened::of_map("map".to_owned(), map)
}

fn setup(algorithm: &str) -> Setup {
    Setup::of(Algorithm::named(algorithm).unwrap())
}

fn paused(algorithm: &str) -> Playback {
    Playback { paused: true, ..Playback::of(setup(algorithm)) }
}

fn recorded(timeline: Timeline) -> (Opened, Playback) {
    let map = opened(Map::clone(&timeline.map));
    (map, Playback { source: RunSource::Recorded(Arc::new(timeline)), paused: true, ..Playback::default() })
}

fn player(name: &str) -> Destination {
    Destination::Player(built_in(name), paused("two-queues"))
}

fn comparison(name: &str) -> Destination {
    let playback = paused(name);
    Destination::Compare(
        Opened::example(setup(name).algorithm, crate::map::Problem::DEFAULT).unwrap(),
        playback,
        Setup::default(),
    )
}

fn key(name: &str) -> Event {
    use KeyCode::*;
    let named = [Left, Right, Up, Down, Home, End, Tab, BackTab, Enter, Esc, Backspace, Delete, PageUp, PageDown];
    let special = |name| named.into_iter().find(|special| format!("{special:?}") == name);
    let first = |name: &str| name.chars().next().unwrap();
    Event::Key(match (name.strip_prefix("C-"), name.strip_prefix("S-")) {
        (Some(name), _) => KeyEvent::new(Char(first(name)), KeyModifiers::CONTROL),
        (_, Some(name)) => KeyEvent::new(special(name).unwrap(), KeyModifiers::SHIFT),
        _ if name == "Space" => Char(' ').into(),
        _ => special(name).unwrap_or(Char(first(name))).into(),
    })
}

struct Session {
    app: App,
    area: Rect,
    is_over: bool,
}

impl Session {
    fn new(start: Destination, ui: Ui) -> Self {
        let mut session = Self { app: App::new(start, ui, None, None), area: Rect::ZERO, is_over: false };
        session.resize(80, 24);
        session
    }

    /// Waits until a run that is recorded in the background is ready.
    fn settled(&mut self) -> &mut Self {
        while self.app.wake_in().is_some() {
            self.app.advance(std::time::Duration::ZERO);
        }
        self
    }

    fn send(&mut self, event: Event) {
        self.is_over |= self.app.handle(event) == Control::Exit;
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.area = Rect::new(0, 0, width, height);
        self.send(Event::Resize(width, height));
        self
    }

    /// Keys by name, with spaces between. `Right*3` is three of them.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let (name, times) =
                word.split_once('*').and_then(|(name, times)| Some((name, times.parse().ok()?))).unwrap_or((word, 1));
            (0..times).for_each(|_| self.send(key(name)));
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
        self
    }

    fn click(&mut self, at: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at).mouse(MouseEventKind::Up(MouseButton::Left), at)
    }

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&self) -> String {
        let buffer = self.buffer();
        let line = |y| {
            let mut line = String::new();
            while line.width() < buffer.area.width.into() {
                line += buffer[(line.width() as u16, y)].symbol();
            }
            assert_eq!(line.width(), usize::from(buffer.area.width), "a wide character hangs over the edge");
            line.trim_end().to_owned() + "\n"
        };
        (0..buffer.area.height).map(line).collect()
    }

    /// Where some text starts on the screen.
    fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let found =
            screen.lines().zip(0..).find_map(|(line, row)| Some((line[..line.find(text)?].width() as u16, row)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in\n{}", self.text());
        self
    }

    /// Looks for a sentence in the lesson's column or band, however it is wrapped.
    #[track_caller]
    fn says(&mut self, sentence: &str) -> &mut Self {
        let (text, has_column) = (self.text(), self.text().lines().next().is_some_and(|row| row.contains('│')));
        let rows = text.lines().map(|row| if has_column { row.split('│').next().unwrap() } else { row });
        let notes: String = rows.flat_map(str::split_whitespace).collect();
        assert!(
            notes.contains(&sentence.split_whitespace().collect::<String>()),
            "no {sentence:?} in\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in\n{}", self.text());
        self
    }
}
