//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout};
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

/// The terminal in raw mode, on its alternate screen. Dropping it restores the terminal.
pub(super) struct Terminal {
    // ratatui's own clean-up prints to standard error when it fails, which aborts if the terminal is gone.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Terminal {
    pub(super) fn enter() -> io::Result<Self> {
        // An explicit --theme overrides NO_COLOR, and the monochrome theme sets no colour anyway.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout()));
        let terminal = Self { inner: ManuallyDrop::new(ratatui::Terminal::new(backend)?) };
        take()?;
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
        take()?;
        // `Terminal::clear` would ask for the cursor's position, and the input thread would swallow the reply.
        self.inner.swap_buffers();
        Ok(())
    }

    /// Does what Ctrl-Z does outside raw mode.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            crate::program::with_programs_stopped(|| {
                rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)
            })?;
        }
        self.resume()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), cursor::Hide, EnableMouseCapture)?;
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
