//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;

use super::app::App;

/// Global, because the panic hook has to restore the terminal too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Collects a frame, so that it is written at once.
struct Output {
    frame: Vec<u8>,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = std::mem::take(&mut self.frame);
        io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
    }
}

/// The terminal in raw mode, on its alternate screen. Dropping it restores the terminal.
pub(super) struct Terminal {
    // ratatui's own clean-up prints to standard error when it fails, which aborts if the terminal is gone.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<Output>>>,
    has_mouse: bool,
}

impl Terminal {
    pub(super) fn enter(has_mouse: bool) -> io::Result<Self> {
        // An explicit --theme overrides NO_COLOR, and the monochrome theme sets no colour anyway.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(Output { frame: Vec::new() });
        let terminal = Self { inner: ManuallyDrop::new(ratatui::Terminal::new(backend)?), has_mouse };
        take(has_mouse)?;
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, app: &mut App) -> io::Result<()> {
        queue!(self.inner.backend_mut(), BeginSynchronizedUpdate)?;
        self.inner.draw(|frame| {
            app.resize(frame.area());
            app.draw(frame.buffer_mut());
        })?;
        execute!(self.inner.backend_mut(), EndSynchronizedUpdate)
    }

    /// Takes the terminal again after something else has used it. The next frame is drawn whole.
    pub(super) fn resume(&mut self) -> io::Result<()> {
        restore();
        take(self.has_mouse)?;
        // `Terminal::clear` would ask for the cursor's position, and the input thread would swallow the reply.
        self.inner.swap_buffers();
        Ok(())
    }

    /// Has the next frame drawn whole, over whatever has garbled the screen.
    pub(super) fn repaint(&mut self) -> io::Result<()> {
        self.inner.swap_buffers();
        queue!(self.inner.backend_mut(), Clear(ClearType::All))
    }

    /// Does what Ctrl-Z does outside raw mode. When it goes on, it says whether it may take the terminal again.
    pub(super) fn suspend(&mut self) -> io::Result<bool> {
        #[cfg(unix)]
        {
            use rustix::process::{Signal, getpgrp, kill_current_process_group};
            restore();
            crate::checker::run::with_programs_stopped(|| kill_current_process_group(Signal::TSTP))?;
            Ok(rustix::termios::tcgetpgrp(io::stdout()).map_or(true, |foreground| foreground == getpgrp()))
        }
        #[cfg(not(unix))]
        Ok(true)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take(has_mouse: bool) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), cursor::Hide)?;
    if has_mouse {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    // The legacy Windows console has no bracketed paste, and can do without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Safe to call at any time and more than once. Errors are ignored, since the terminal may be gone.
pub(super) fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), EndSynchronizedUpdate, DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Has a panic's message printed on the normal screen, where it stays.
pub(super) fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
}
