//! Someone's own program in the player, kept up to date as its file is saved.

mod tables;

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use tables::Tables;

use super::draw;
use super::keys::{Action, Binding, bindings};
use super::playback::{Playback, RunSource};
use super::player::{Debugger, Finding, Options, Player, Purpose};
use super::screen::{Input, Request, Screen};
use super::ui::Ui;
use crate::checker::explain::Fault;
use crate::checker::probe::Obstacle;
use crate::checker::report::{Played, Viewing};
use crate::checker::watch::{Session, Update};
use crate::files::Opened;
use crate::map::Map;
use crate::view::scene::Ink;

bindings! {
    WRONG_STEP = key_wrong_step, hint_wrong_step: { Action::ToParting => Char('d'), Char('!') }
    FIX = key_fix, hint_fix: { Action::Hint => Char('F'), Char('#') }
    BESIDE = key_beside, hint_beside: { Action::Compare => Char('w'), Char('|') }
}

enum Shown {
    Nothing,
    Run { player: Box<Player>, has_finding: bool },
    Tables(Box<Tables>),
    Error(String),
}

/// What is known of a change that makes the program pass. The change itself is told only on request.
#[derive(Default)]
struct FixNote {
    hint: Option<String>,
    change: Option<String>,
    is_told: bool,
}

pub(super) struct ProgramScreen {
    session: Session,
    shown: Shown,
    /// What is said of the run, and what is being done meanwhile.
    remark: Option<String>,
    work: Option<String>,
    fix: FixNote,
    /// Which judge it is held to. That is said of the first run, until a key is pressed.
    judge: Option<String>,
    /// The version of the program whose run has only its first steps so far.
    opening_of: Option<String>,
    /// Kept for the runs that arrive between two inputs.
    ui: Ui,
}

impl ProgramScreen {
    pub(super) fn new(session: Session, ui: &Ui) -> Self {
        Self {
            session,
            shown: Shown::Nothing,
            remark: None,
            work: None,
            fix: FixNote::default(),
            judge: None,
            opening_of: None,
            ui: *ui,
        }
    }

    fn take_updates(&mut self) {
        while let Ok(update) = self.session.updates.try_recv() {
            self.work = None;
            match update {
                Update::Working(work) => self.work = Some(work),
                Update::Remark(remark) => self.remark = Some(remark),
                Update::Fix { hint, change } => self.fix = FixNote { hint, change, is_told: false },
                Update::Error(text) => {
                    (self.shown, self.remark, self.fix) = (Shown::Error(text), None, FixNote::default())
                }
                Update::Run(viewing) => self.show(&viewing, false),
                Update::Opening(viewing) => self.show(&viewing, true),
            }
        }
    }

    fn show(&mut self, viewing: &Viewing, is_opening: bool) {
        let (words, opening) = (self.ui.words.about(viewing.map.problem()), self.opening_of.take());
        let is_the_rest = !is_opening && opening.is_some_and(|text| text == viewing.source.text);
        self.opening_of = is_opening.then(|| viewing.source.text.clone());
        if !is_the_rest {
            self.judge = matches!(self.shown, Shown::Nothing).then(|| viewing.grounds.describe(words));
        }
        (self.remark, self.fix) = (viewing.remark.clone(), FixNote::default());
        let Some(Played { timeline, journal, flag, flagged_line, .. }) = &viewing.played else {
            let obstacle = viewing.obstacle.unwrap_or(Obstacle::Language);
            return self.shown = Shown::Tables(Box::new(Tables::new(viewing, obstacle, self.ui.words)));
        };
        let finding = flag.map(|moment| Finding {
            moment,
            line: *flagged_line,
            second: viewing.fault.as_ref().and_then(Fault::second),
        });
        // A wrong run waits, so that its first sentence can be read.
        let waits = viewing.failure.is_some() || is_opening;
        if let (true, Shown::Run { player, has_finding }) = (is_the_rest, &mut self.shown) {
            player.extend(timeline, *flag, waits, &self.ui);
            player.debugger.iter_mut().for_each(|debugger| debugger.extend(journal.clone(), finding));
            return *has_finding = flag.is_some();
        }
        let opened = Opened::of_map(viewing.map_name.clone(), Map::clone(&viewing.map));
        let playback =
            Playback { source: RunSource::Recorded(Arc::clone(timeline)), paused: waits, ..Playback::default() };
        let step = self.player().map(Player::step_size).unwrap_or_default();
        let mut player = Player::new(
            opened,
            playback,
            Options { purpose: Purpose::Exhibit, step, flag: *flag, ..Options::default() },
            &self.ui,
        );
        player.debugger =
            Some(Debugger::new(journal.clone(), finding, self.player().and_then(|it| it.debugger.as_ref())));
        self.shown = Shown::Run { player: Box::new(player), has_finding: flag.is_some() };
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
        let parts = if self.fix.is_told {
            [None, None, self.fix.change.clone(), None]
        } else {
            [self.remark.clone(), self.judge.clone(), self.fix.hint.clone(), work]
        };
        let text = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let rows = if text.is_empty() { 0 } else { draw::wrapped(&text, area.width.saturating_sub(2)).len().min(3) };
        (draw::cut_bottom(area, rows as u16), text)
    }
}

impl Screen for ProgramScreen {
    fn bindings(&self) -> Vec<&'static Binding> {
        let fix = self.fix.change.is_some().then_some(&FIX);
        let Shown::Run { player, has_finding } = &self.shown else { return Vec::from_iter(fix) };
        let mut bindings = player.bindings();
        if !player.is_typing() {
            bindings.insert(bindings.len().min(5), &BESIDE);
            bindings.splice(..0, has_finding.then_some(&WRONG_STEP).into_iter().chain(fix));
        }
        bindings
    }

    fn update(&mut self, input: Input, mut area: Rect, ui: &Ui) -> Request {
        if matches!(input, Input::Act(Action::Hint)) {
            self.fix.is_told = !self.fix.is_told;
            return Request::Stay;
        }
        self.cut_banner(&mut area);
        self.judge.take_if(|_| matches!(input, Input::Act(_)));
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
            Shown::Error(text) => {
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
        self.take_updates();
    }

    fn wake_in(&self) -> Option<Duration> {
        self.player()?.wake_in()
    }
}
