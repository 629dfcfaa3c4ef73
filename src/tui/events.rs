//! Everything that can wake the program, as one channel.
//!
//! Each source blocks in a thread of its own. So a paused player never wakes, and a signal is seen even while
//! crossterm spins on a terminal that has gone away.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crossterm::event::{self, Event, MouseEvent, MouseEventKind};

pub(super) enum Wake {
    Input(Event),
    /// The process was stopped and has been continued.
    #[cfg_attr(not(unix), expect(dead_code))]
    Resumed,
    /// It must end, with this exit status.
    End(u8),
}

/// What a shell reports for a process that SIGHUP ended.
pub(super) const TERMINAL_LOST: u8 = 129;

pub(super) fn listen() -> io::Result<Receiver<Wake>> {
    let (sender, receiver) = channel();
    #[cfg(unix)]
    {
        forward_signals(sender.clone())?;
        watch_for_hangup(sender.clone())?;
    }
    thread::Builder::new().spawn(move || forward_input(&sender))?;
    Ok(receiver)
}

fn forward_input(sender: &Sender<Wake>) {
    while let Ok(event) = event::read() {
        let is_hover = matches!(event, Event::Mouse(MouseEvent { kind: MouseEventKind::Moved, .. }));
        if !is_hover && sender.send(Wake::Input(event)).is_err() {
            return;
        }
    }
    let _ = sender.send(Wake::End(TERMINAL_LOST));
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
