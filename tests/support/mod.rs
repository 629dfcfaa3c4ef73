//! Runs the real program, plainly or on a pseudo-terminal.
#![allow(dead_code, unreachable_pub, reason = "each test and benchmark uses its own part of this")]

pub mod programs;

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_floodstep");
pub const WORKED_EXAMPLE: &str = "3 3\nD.*\n...\n.S.\n";

/// Only a test that is going to fail waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

const LOCALE: [&str; 4] = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"];

pub fn floodstep(arguments: &[&str]) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(arguments).envs(LOCALE.map(|name| (name, "C"))).timeout(3 * PATIENCE);
    command
}

/// The exit status, the output and the messages.
pub fn outcome(command: &mut assert_cmd::Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub child: Box<dyn Child + Send + Sync>,
    pub emulator: vt100::Parser,
    /// Everything that the program has written.
    pub written: Vec<u8>,
}

impl Terminal {
    pub fn floodstep(arguments: &[&str], folder: &Path) -> Self {
        Self::start(PROGRAM, arguments, folder, (80, 24))
    }

    /// A shell script in which `$0` is the program.
    pub fn script(script: &str, folder: &Path) -> Self {
        Self::start("sh", &["-c", script, PROGRAM], folder, (80, 24))
    }

    /// Runs in `folder`, which also stands in for the user's home and temporary folders.
    pub fn start(program: &str, arguments: &[&str], folder: &Path, (cols, rows): (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(folder);
        LOCALE.iter().for_each(|name| command.env(name, "C.UTF-8"));
        command.env("TERM", "xterm-256color");
        ["HOME", "XDG_STATE_HOME", "TMPDIR"].iter().for_each(|name| command.env(name, folder));
        ["NO_COLOR", "COLORTERM", "WT_SESSION"].iter().for_each(|name| command.env_remove(name));
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut chunk)
                && sender.send(chunk[..count].to_vec()).is_ok()
            {}
        });
        let child = pair.slave.spawn_command(command).unwrap();
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            child,
            emulator: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            written: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    /// The next bytes that the program writes, unseen by the emulator.
    pub fn receive(&self, within: Duration) -> Option<Vec<u8>> {
        self.output.recv_timeout(within).ok()
    }

    /// Takes in what the program writes next, and says whether it wrote anything.
    pub fn listen(&mut self, within: Duration) -> bool {
        let bytes = self.receive(within);
        bytes.iter().for_each(|bytes| self.emulator.process(bytes));
        self.written.extend(bytes.iter().flatten());
        bytes.is_some()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "never {what}:\n{}", self.text());
            self.listen(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        self.until("exited", |terminal| terminal.child.try_wait().unwrap().is_some());
        while self.listen(Duration::from_millis(200)) {}
        self.child.wait().unwrap().exit_code()
    }

    /// Whether a shell could be used again: the normal screen, a cursor, no mouse, and lines with echo.
    #[cfg(unix)]
    pub fn is_restored(&self) -> bool {
        let (screen, modes) = (self.emulator.screen(), format!("{:?}", self.master.get_termios().unwrap().local_flags));
        let is_cooked = modes.contains("ICANON") && modes.contains("ECHO |");
        is_cooked
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    #[cfg(unix)]
    pub fn signal(&mut self, signal: rustix::process::Signal) -> &mut Self {
        let id = rustix::process::Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        rustix::process::kill_process(id, signal).unwrap();
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
