//! Running someone's program once, within limits, and leaving nothing of it behind. This is no sandbox.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use wait4::Wait4;

use super::family;
use super::input_file::INPUT_NAME;

/// Enough for the longest path that CSES can ask for.
pub(crate) const OUTPUT_LIMIT: u64 = 4 << 20;
/// Judges ignore standard error, so it is only kept from filling the disk.
const ERROR_OUTPUT_LIMIT: u64 = 64 << 20;
const ERROR_OUTPUT_KEPT: u64 = 16 << 10;

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub command: OsString,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// Whether it runs in the user's own folder, where their relative paths mean what they expect. If not, each run
    /// gets an empty folder.
    pub(super) is_at_home: bool,
    /// The folder of the copy that it was built from, which is left out of its messages.
    pub(super) build_folder: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    CalledOff,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub end: End,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
}

impl Run {
    pub(crate) fn is_success(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }
}

impl Program {
    /// A command of the user's own.
    pub(crate) fn command(command: OsString, arguments: Vec<OsString>) -> Self {
        Self { command, arguments, environment: Vec::new(), is_at_home: true, build_folder: None }
    }

    /// The three streams are files in `scratch`. Unlike pipes, those cannot block a program that ignores its input,
    /// nor be held open by a child that it leaves.
    pub(crate) fn run(
        &self,
        input: &str,
        limits: Limits,
        scratch: &Path,
        is_called_off: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let [stdin, stdout, stderr] = [(); 3].map(|()| tempfile::tempfile_in(scratch));
        let (mut stdin, stdout, stderr) = (stdin?, stdout?, stderr?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;

        let mut command = Command::new(&self.command);
        command.args(&self.arguments).stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
        command.envs(self.environment.iter().cloned());
        let own_folder = (!self.is_at_home).then(|| tempfile::tempdir_in(scratch)).transpose()?;
        if let Some(folder) = &own_folder {
            std::fs::write(folder.path().join(INPUT_NAME), input)?;
            command.current_dir(folder);
        }
        let mut child = family::spawn(&mut command)?;

        let is_flooding = || {
            [(&stdout, OUTPUT_LIMIT), (&stderr, ERROR_OUTPUT_LIMIT)].iter().any(|(file, limit)| length(file) > *limit)
        };
        let (started, mut next_weighing) = (Instant::now(), Duration::from_millis(20));
        let end = loop {
            let elapsed = started.elapsed();
            let is_weighed = elapsed > next_weighing;
            next_weighing = if is_weighed { elapsed + Duration::from_millis(10) } else { next_weighing };
            let end = match child.try_wait4() {
                Ok(Some(usage)) => {
                    family::kill(&child);
                    break match () {
                        () if usage.rusage.maxrss > limits.memory => End::OutOfMemory,
                        () if is_flooding() => End::TooMuchOutput,
                        () => End::Exited(usage.status),
                    };
                }
                Err(error) => Err(error),
                Ok(None) if is_called_off() => Ok(End::CalledOff),
                Ok(None) if is_flooding() => Ok(End::TooMuchOutput),
                Ok(None) if is_weighed && family::memory(&child) > limits.memory => Ok(End::OutOfMemory),
                Ok(None) if elapsed > limits.time => Ok(End::OutOfTime),
                Ok(None) => {
                    std::thread::sleep((elapsed / 8).clamp(Duration::from_micros(200), Duration::from_millis(4)));
                    continue;
                }
            };
            family::kill(&child);
            let _ = child.kill();
            let _ = child.wait();
            break end?;
        };
        let errors_from = length(&stderr).saturating_sub(ERROR_OUTPUT_KEPT);
        let mut errors = read(stderr, errors_from, ERROR_OUTPUT_KEPT)?;
        if let Some(folder) = &self.build_folder {
            errors = errors.replace(&*folder.join("").to_string_lossy(), "");
        }
        Ok(Run { end, output: read(stdout, 0, OUTPUT_LIMIT)?, errors })
    }
}

fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn read(mut file: File, from: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
