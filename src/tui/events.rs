//! Everything that can wake the program, as one channel.
//!
//! Each source blocks in a thread of its own. So a paused player never wakes, and a signal is seen even while
//! crossterm spins on a terminal that has gone away.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, MouseEventKind};

use super::burst;

pub(super) enum Wake {
    User(Event),
    /// Another thread has something for a screen.
    News,
    /// The process was stopped and has been continued.
    #[cfg_attr(not(unix), expect(dead_code))]
    Resumed,
    /// It must end, with this exit status.
    End(u8),
}

/// What a shell reports for a process that SIGHUP ended.
pub(super) const TERMINAL_LOST: u8 = 129;

/// Lets another thread wake the screens.
#[derive(Clone, Default)]
pub(crate) struct Doorbell(Arc<OnceLock<Sender<Wake>>>);

impl Doorbell {
    pub(crate) fn ring(&self) {
        if let Some(sender) = self.0.get() {
            let _ = sender.send(Wake::News);
        }
    }
}

pub(super) fn listen(doorbell: &Doorbell) -> io::Result<Receiver<Wake>> {
    let (sender, receiver) = channel();
    doorbell.0.get_or_init(|| sender.clone());
    #[cfg(unix)]
    {
        forward_signals(sender.clone())?;
        watch_for_hangup(sender.clone())?;
    }
    thread::Builder::new().spawn(move || forward_input(&sender))?;
    Ok(receiver)
}

fn forward_input(sender: &Sender<Wake>) {
    while let Ok(events) = next_events() {
        if events.into_iter().try_for_each(|event| sender.send(Wake::User(event))).is_err() {
            return;
        }
    }
    let _ = sender.send(Wake::End(TERMINAL_LOST));
}

fn next_events() -> io::Result<Vec<Event>> {
    /// No hand types two keys this close together. Once a burst is under way, it may pause for longer.
    const FIRST_GAP: Duration = Duration::from_millis(2);
    const LATER_GAP: Duration = Duration::from_millis(15);
    let mut events: Vec<Event> = read()?.into_iter().collect();
    if !cfg!(windows) {
        return Ok(events);
    }
    while matches!(events.last(), Some(Event::Key(_)))
        && event::poll(if events.len() > 2 { LATER_GAP } else { FIRST_GAP })?
    {
        events.extend(read()?);
    }
    Ok(burst::recognized(events))
}

/// Waits for an event, and gives `None` if no screen has a use for it.
fn read() -> io::Result<Option<Event>> {
    Ok(Some(event::read()?).filter(|event| match event {
        // Windows reports releases as well.
        Event::Key(key) => !key.is_release(),
        Event::Mouse(mouse) => !matches!(mouse.kind, MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight),
        Event::Paste(_) | Event::Resize(..) => true,
        Event::FocusGained | Event::FocusLost => false,
    }))
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Wake>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGCONT])?;
    thread::Builder::new().spawn(move || {
        let wake = |signal| if signal == SIGCONT { Wake::Resumed } else { Wake::End(128 + signal as u8) };
        signals.forever().try_for_each(|signal| sender.send(wake(signal)))
    })?;
    Ok(())
}

/// SIGHUP does not come if the terminal is not the controlling one, or if a parent keeps the signal to itself.
#[cfg(unix)]
fn watch_for_hangup(sender: Sender<Wake>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    thread::Builder::new().spawn(move || {
        let output = io::stdout();
        let mut watched = [PollFd::new(&output, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = sender.send(Wake::End(TERMINAL_LOST));
        }
    })?;
    Ok(())
}
