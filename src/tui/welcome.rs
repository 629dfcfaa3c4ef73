//! The first screen: the rules in three sentences, one escape, and four ways to go on.

use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::MouseEventKind;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};

use super::draw;
use super::keys::{self, Action, Binding, Way, bindings};
use super::playback::Playback;
use super::player::{Options, Player, Purpose};
use super::screen::{Choice, Destination, Input, Launcher, Request, Screen};
use super::transport::Speed;
use super::ui::Ui;
use crate::checker::lang::language_of;
use crate::files::Opened;
use crate::text::{Words, inert_path};
use crate::view::scene::{Ink, Lens, View};

bindings! {
    SEARCH = key_search, hint_search: { Action::Confirm => Enter, Right, Tab }
    LESSONS = key_course, hint_lessons: { Action::Learn => Char('t') }
    MAPS = key_gallery, hint_maps: { Action::Maps => Char('m') }
    WATCH = key_watch, hint_watch: { Action::Watch => Char('w') }
    CHOOSE = key_choose, hint_choose: { Action::Step(Way::Back) => Up, Char('k'); Action::Step(Way::On) => Down, Char('j') }
    OPEN = key_open, hint_open: { Action::Confirm => Enter }
}

static OFFERS: [&Binding; 4] = [&SEARCH, &LESSONS, &MAPS, &WATCH];

/// What lies over the screen once the user has asked to watch a program.
enum SourceBox {
    Sources { paths: Vec<PathBuf>, selected: usize },
    Message(String),
}

pub(super) struct Welcome {
    opened: Opened,
    /// For the player that takes this screen's place.
    playback: Playback,
    escape: Player,
    /// The time that is left for reading before the hedgehog sets off.
    patience: Duration,
    launcher: Launcher,
    popup: Option<SourceBox>,
}

struct WelcomeLayout {
    rules: Rect,
    forest: Rect,
    offers: [Rect; 4],
}

impl Welcome {
    pub(super) fn new(opened: Opened, playback: Playback, launcher: Launcher, ui: &Ui) -> Self {
        let lens = Lens { view: View::Route, ..Lens::default() };
        let options = Options { purpose: Purpose::Showcase, ..Options::default() };
        let escape =
            Player::new(opened.clone(), Playback { lens, speed: Some(Speed::BRISK), ..playback.clone() }, options, ui);
        Self { opened, playback, escape, patience: Duration::from_millis(1500), launcher, popup: None }
    }

    fn rules(ui: &Ui) -> [String; 3] {
        [ui.words.welcome_goal(), ui.words.welcome_turns(), ui.words.welcome_obstacles()]
    }

    fn layout(area: Rect, ui: &Ui) -> WelcomeLayout {
        const TEXT_WIDTH: u16 = 78;
        let air = u16::from(area.height >= 28);
        let mut area = draw::inset(area, 1, air);
        let text = |rows: Rect| draw::middle(rows, TEXT_WIDTH, rows.height);
        let width = area.width.min(TEXT_WIDTH);
        let rows: usize = Self::rules(ui).iter().map(|rule| draw::wrapped(rule, width).len()).sum();
        let rules = text(draw::cut_top(&mut area, rows as u16));
        let mut menu = text(draw::cut_bottom(&mut area, 2));
        let mut left = draw::cut_left(&mut menu, width * 3 / 5);
        let [search, maps] = [draw::cut_top(&mut left, 1), draw::cut_top(&mut menu, 1)];
        WelcomeLayout { rules, forest: draw::inset(area, 0, air), offers: [search, left, maps, menu] }
    }

    fn is_over(&self) -> bool {
        self.escape.timeline().is_some_and(|timeline| self.escape.told() == timeline.end())
    }

    fn act(&mut self, action: Action, area: Rect, ui: &Ui) -> Request {
        match action {
            Action::Confirm => {
                self.playback.greeting = Some(Words::welcome_search);
                return self.play(self.opened.clone());
            }
            Action::Learn => return Request::open(Destination::Course(None, None)),
            Action::Maps => return Request::open(Destination::Maps(self.opened.name.clone())),
            Action::Watch => {
                let paths = sources_here();
                self.popup = Some(match paths.is_empty() {
                    true => SourceBox::Message(ui.words.welcome_no_source()),
                    false => SourceBox::Sources { paths, selected: 0 },
                });
            }
            _ => {
                self.patience = Duration::ZERO;
                self.escape.update(Input::Act(action), area, ui);
            }
        }
        Request::Stay
    }

    fn play(&self, opened: Opened) -> Request {
        Request::Replace(Box::new(Destination::Player(opened, self.playback.clone())))
    }

    fn choose_source(&mut self, action: Action) -> Request {
        match (&mut self.popup, action) {
            (Some(SourceBox::Sources { paths, selected }), Action::Step(way)) => {
                *selected = way.cycle(*selected, paths.len())
            }
            (Some(SourceBox::Sources { paths, selected }), Action::Confirm) => match (self.launcher)(&paths[*selected])
            {
                Ok(session) => return Request::Replace(Box::new(Destination::Watch(session))),
                Err(reason) => self.popup = Some(SourceBox::Message(reason)),
            },
            _ => self.popup = None,
        }
        Request::Stay
    }
}

/// The programs in the current folder that can be followed.
fn sources_here() -> Vec<PathBuf> {
    let is_followed = |path: &PathBuf| language_of(path).is_some_and(|it| it.grammar.is_some());
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.file_name().into()).filter(is_followed).collect();
    paths.sort();
    paths
}

impl SourceBox {
    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let title = ui.words.key_watch();
        let (paths, selected) = match self {
            Self::Sources { paths, selected } => (paths, *selected),
            Self::Message(text) => {
                return super::panels::notes::dialog(&title, text, draw::middle(area, 70, area.height), buffer, ui);
            }
        };
        let question = ui.words.welcome_pick_source();
        let mut inside =
            draw::popup(buffer, area, [draw::width_of(&question), paths.len().min(12) as u16 + 1], &title, ui);
        draw::paragraph(buffer, &mut inside, &question, ui.ink(Ink::Dim));
        let first = (selected + 1).saturating_sub(inside.height.into());
        for ((index, path), mut row) in paths.iter().enumerate().skip(first).zip(inside.rows()) {
            draw::write(buffer, &mut row, if index == selected { "▶ " } else { "  " }, ui.bold(Ink::Accent));
            draw::write(buffer, &mut row, &inert_path(path), ui.ink(Ink::Text));
        }
    }
}

impl Screen for Welcome {
    fn bindings(&self) -> Vec<&'static Binding> {
        match self.popup {
            Some(SourceBox::Sources { .. }) => vec![&CHOOSE, &OPEN, &keys::CANCEL],
            Some(SourceBox::Message(_)) => vec![&keys::CANCEL],
            None => OFFERS.into_iter().chain(self.escape.bindings().first().copied()).collect(),
        }
    }

    fn update(&mut self, input: Input, area: Rect, ui: &Ui) -> Request {
        let layout = Self::layout(area, ui);
        match input {
            Input::Act(action) if self.popup.is_some() => self.choose_source(action),
            Input::Act(action) => self.act(action, layout.forest, ui),
            Input::Chosen(Choice::Maps(opened)) => self.play(*opened),
            Input::Paste(text) => match crate::read::read_all(text.as_bytes(), None) {
                Ok(contents) => self.play(Opened::new(ui.words.pasted_name(), contents)),
                Err(error) => {
                    self.popup = Some(SourceBox::Message(error.in_one_line(ui.words)));
                    Request::Stay
                }
            },
            Input::Mouse(mouse)
                if matches!(mouse.kind, MouseEventKind::Down(_)) && self.popup.is_none() && self.is_over() =>
            {
                let clicked = layout.offers.iter().position(|rect| rect.contains(Point::new(mouse.column, mouse.row)));
                clicked.map_or(Request::Stay, |index| self.act(OFFERS[index].actions[0].0, layout.forest, ui))
            }
            _ => Request::Stay,
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let WelcomeLayout { mut rules, forest, offers } = Self::layout(area, ui);
        let [goal, turns, obstacles] = Self::rules(ui);
        let mut spare = Rect { height: 1, ..rules };
        draw::cut_left(&mut spare, draw::width_of(&goal) + 2);
        draw::paragraph(buffer, &mut rules, &goal, ui.bold(Ink::Accent));
        draw::paragraph(buffer, &mut rules, &turns, ui.ink(Ink::Text));
        draw::paragraph(buffer, &mut rules, &obstacles, ui.ink(Ink::Text));
        if let Some((status, ink)) = self.escape.timeline().and_then(|run| self.escape.status(&run, ui).pop()) {
            draw::write_right(buffer, &mut spare, &status, ui.bold(ink));
        }
        self.escape.draw(forest, buffer, ui);
        for (index, (offer, mut row)) in OFFERS.iter().zip(offers).enumerate().filter(|_| self.is_over()) {
            let key = format!(" {} ", offer.label(ui, false));
            draw::write(
                buffer,
                &mut draw::cut_left(&mut row, if index < 2 { 8 } else { 4 }),
                &key,
                ui.badge(Ink::Accent),
            );
            draw::write(buffer, &mut row, &(offer.help)(ui.words), ui.bold(Ink::Text));
        }
        if let Some(popup) = &self.popup {
            popup.draw(area, buffer, ui);
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        if self.popup.is_none() {
            self.escape.advance(elapsed.saturating_sub(self.patience));
            self.patience = self.patience.saturating_sub(elapsed);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        Some(self.patience + self.escape.wake_in().filter(|_| self.popup.is_none())?)
    }
}
