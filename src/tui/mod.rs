//! The interactive screens, and the loop that runs them.

mod app;
mod burst;
mod compare;
mod controls;
mod course;
mod draw;
mod editor;
mod events;
mod forest;
mod hangul;
mod hover;
mod keys;
mod motion;
mod navigation;
mod panels;
mod picker;
mod playable;
mod playback;
mod player;
mod quiz;
mod recording;
mod screen;
mod steering;
mod terminal;
#[cfg(test)]
mod tests;
mod transport;
mod ui;
mod watcher;
mod welcome;

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use app::{App, Control};
pub(crate) use events::Doorbell;
use events::Wake;
pub(crate) use playback::Playback;
pub(crate) use screen::{Destination, Launcher};
use terminal::Terminal;
pub(crate) use transport::Speed;
pub(crate) use ui::{Charset, ColorDepth, Ui};

use crate::files::recovery::Standby;
use crate::map::Map;

const PAUSE_IN_EDITING: Duration = Duration::from_millis(150);

/// How a run of the screens ended. The terminal has been restored by then.
pub(crate) struct Ended {
    pub status: io::Result<u8>,
    /// Edited maps that nobody saved or chose to discard.
    pub unsaved: Vec<Map>,
}

/// `message` is shown over the first screen.
pub(crate) fn run(start: Destination, ui: Ui, has_mouse: bool, message: Option<String>, doorbell: &Doorbell) -> Ended {
    const PANICKED: u8 = 101;
    terminal::restore_on_panic();
    let mut app = App::new(start, ui, message, crate::files::state_folder());
    let session = AssertUnwindSafe(|| {
        // Signals are caught before the terminal is taken, so that none can leave it in raw mode.
        let wakes = events::listen(doorbell)?;
        let mut terminal = Terminal::enter(has_mouse)?;
        // A write fails only when there is no terminal left to complain to.
        Ok(drive(&mut app, &mut terminal, &wakes).unwrap_or(events::TERMINAL_LOST))
    });
    let status = catch_unwind(session).unwrap_or(Ok(PANICKED));
    Ended { status, unsaved: app.unsaved().cloned().collect() }
}

fn drive(app: &mut App, terminal: &mut Terminal, wakes: &Receiver<Wake>) -> io::Result<u8> {
    let mut clock = Instant::now();
    let (mut is_stale, mut standby) = (true, Standby::default());
    // For news that came before anyone listened to the doorbell.
    app.advance(Duration::ZERO);
    loop {
        if is_stale {
            terminal.draw(app)?;
        }
        is_stale = app.wake_in().is_some();
        let first = match app.wake_in() {
            Some(wait) => wakes.recv_timeout(wait.saturating_sub(clock.elapsed())).ok(),
            // Closing a console window ends its program at once, so there each pause in the editing is saved.
            None if cfg!(windows) && !standby.holds(app.unsaved()) => {
                wakes.recv_timeout(PAUSE_IN_EDITING).inspect_err(|_| standby.hold(app.unsaved())).ok()
            }
            None => wakes.recv().ok(),
        };
        // The run moves on by the time that really passed, so a slow terminal loses frames and not time.
        app.advance(std::mem::replace(&mut clock, Instant::now()).elapsed());
        for wake in first.into_iter().chain(wakes.try_iter()) {
            let was_stale = std::mem::replace(&mut is_stale, true);
            match wake {
                Wake::End(status) => return Ok(status),
                Wake::News => app.advance(Duration::ZERO),
                Wake::Resumed => terminal.resume()?,
                Wake::User(event) => match app.handle(event) {
                    Control::Continue => {
                        // A screen that has just come to the top may have news waiting.
                        app.advance(Duration::ZERO);
                        continue;
                    }
                    Control::Ignore => {
                        is_stale = was_stale;
                        continue;
                    }
                    Control::Repaint => terminal.repaint()?,
                    Control::Suspend => {
                        if let Some(status) = suspend(app, terminal, wakes)? {
                            return Ok(status);
                        }
                    }
                    Control::Exit => return Ok(0),
                },
            }
            clock = Instant::now();
        }
    }
}

/// Stops until `fg`. Returns an exit status if the program is told to end meanwhile.
fn suspend(app: &App, terminal: &mut Terminal, wakes: &Receiver<Wake>) -> io::Result<Option<u8>> {
    /// A shell's `kill` also continues a stopped job, and the two signals come together.
    const PATIENCE: Duration = Duration::from_millis(100);
    // A stopped process cannot save anything, and `kill -9` may be its end.
    let mut standby = Standby::default();
    standby.hold(app.unsaved());
    let mut status = None;
    while status.is_none() && !terminal.suspend()? {
        let mut wakes = std::iter::from_fn(|| wakes.recv_timeout(PATIENCE).ok());
        status = wakes.find_map(|wake| if let Wake::End(status) = wake { Some(status) } else { None });
    }
    if status.is_none() {
        terminal.resume()?;
    }
    Ok(status)
}
