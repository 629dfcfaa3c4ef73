//! Someone's own program in the player, kept up to date as its file is saved.

mod tables;

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use tables::Tables;

use super::draw;
use super::input::Key::Char;
use super::keys::{Action, Binding, bindings};
use super::playback::{Performer, Playback};
use super::player::{Panels, Player, Showing, Staging, Use};
use super::screen::{Input, Request, Screen};
use super::ui::Ui;
use crate::files::Opened;
use crate::map::Map;
use crate::scene::Ink;
use crate::watch::{News, Session, Viewing};

bindings! {
    WRONG_STEP = key_wrong_step, hint_wrong_step: { Action::ToParting => Char('d'), Char('!') }
    BESIDE = key_beside, hint_beside: { Action::Compare => Char('w'), Char('|') }
}

enum Shown {
    Nothing,
    Run { player: Box<Player>, has_finding: bool },
    Tables(Box<Tables>),
    Trouble(String),
}

pub(super) struct ProgramScreen {
    session: Session,
    shown: Shown,
    /// What is said of the run, and what is being done meanwhile.
    remark: Option<String>,
    work: Option<String>,
    /// Kept for the runs that arrive between two inputs.
    ui: Ui,
}

impl ProgramScreen {
    pub(super) fn new(session: Session, ui: &Ui) -> Self {
        Self { session, shown: Shown::Nothing, remark: None, work: None, ui: *ui }
    }

    fn take_news(&mut self) {
        while let Ok(news) = self.session.news.try_recv() {
            self.work = None;
            match news {
                News::Working(work) => self.work = Some(work),
                News::Remark(remark) => self.remark = Some(remark),
                News::Fix(None) => {}
                News::Fix(Some(fix)) => {
                    self.remark =
                        Some([self.remark.take(), Some(fix)].into_iter().flatten().collect::<Vec<_>>().join(" "))
                }
                News::Trouble(text) => (self.shown, self.remark) = (Shown::Trouble(text), None),
                News::Run(viewing) => self.show(&viewing),
            }
        }
    }

    fn show(&mut self, viewing: &Viewing) {
        self.remark.clone_from(&viewing.remark);
        let steps = match &viewing.followed.steps {
            Ok(steps) => steps,
            Err(obstacle) => {
                return self.shown = Shown::Tables(Box::new(Tables::new(viewing, *obstacle, self.ui.words)));
            }
        };
        let opened = Opened::of_map(viewing.map_name.clone(), Map::clone(&viewing.map));
        // A wrong run waits, so that its first sentence can be read.
        let playback = Playback {
            performer: Performer::Recorded(Arc::clone(&steps.timeline)),
            paused: viewing.failure.is_some(),
            ..Playback::default()
        };
        let step = self.player().map(Player::step_size).unwrap_or_default();
        let panels = Panels { code: Showing::On, queues: Showing::On, chart: Showing::Off };
        let player =
            Player::new(opened, playback, Staging { purpose: Use::Exhibit, step, panels, flag: steps.flag }, &self.ui);
        self.shown = Shown::Run { player: Box::new(player), has_finding: steps.flag.is_some() };
    }

    fn player(&self) -> Option<&Player> {
        match &self.shown {
            Shown::Run { player, .. } => Some(player),
            _ => None,
        }
    }

    /// Takes the rows for the remark off the bottom of `area`.
    fn cut_banner(&self, area: &mut Rect) -> (Rect, String) {
        let work = self.work.as_ref().filter(|_| !matches!(self.shown, Shown::Nothing)).map(|work| format!("{work}…"));
        let text = [self.remark.clone(), work].into_iter().flatten().collect::<Vec<_>>().join(" ");
        let rows = if text.is_empty() { 0 } else { draw::wrapped(&text, area.width.saturating_sub(2)).len().min(2) };
        (draw::cut_bottom(area, rows as u16), text)
    }
}

impl Screen for ProgramScreen {
    fn bindings(&self) -> Vec<&'static Binding> {
        let Shown::Run { player, has_finding } = &self.shown else { return Vec::new() };
        let mut bindings = player.bindings();
        if !player.is_typing() {
            bindings.insert(bindings.len().min(3), &BESIDE);
            bindings.splice(..0, has_finding.then_some(&WRONG_STEP));
        }
        bindings
    }

    fn update(&mut self, input: Input, mut area: Rect, ui: &Ui) -> Request {
        self.cut_banner(&mut area);
        match &mut self.shown {
            Shown::Run { player, .. } => player.update(input, area, ui),
            _ => Request::Stay,
        }
    }

    fn draw(&self, mut area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let (banner, text) = self.cut_banner(&mut area);
        draw::fill(buffer, banner, ' ', ui.on(Ink::Text, Ink::Highlight));
        draw::paragraph(buffer, &mut draw::inset(banner, 1, 0), &text, ui.bold(Ink::Text));
        match &self.shown {
            Shown::Nothing => {
                draw::centered(buffer, area, &format!("{}…", self.work.as_deref().unwrap_or("")), ui.ink(Ink::Text))
            }
            Shown::Run { player, .. } => player.draw(area, buffer, ui),
            Shown::Tables(tables) => tables.draw(area, buffer, ui),
            Shown::Trouble(text) => {
                let mut area = draw::inset(area, 1, 1);
                draw::paragraph(
                    buffer,
                    &mut draw::cut_bottom(&mut area, 1),
                    &ui.words.watch_waiting(),
                    ui.bold(Ink::Accent),
                );
                for (index, line) in text.lines().enumerate() {
                    draw::paragraph(
                        buffer,
                        &mut area,
                        line,
                        if index == 0 { ui.bold(Ink::Bad) } else { ui.ink(Ink::Text) },
                    );
                }
            }
        }
    }

    fn hover(&mut self, point: Point, mut area: Rect, ui: &Ui) -> bool {
        self.cut_banner(&mut area);
        match &mut self.shown {
            Shown::Run { player, .. } => player.hover(point, area, ui),
            _ => false,
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        if let Shown::Run { player, .. } = &mut self.shown {
            player.advance(elapsed);
        }
        self.take_news();
    }

    fn wake_in(&self) -> Option<Duration> {
        self.player()?.wake_in()
    }
}
