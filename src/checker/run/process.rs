//! Running someone's program once, within limits, and leaving nothing of it behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use wait4::Wait4;

use super::confine::{Sandbox, launch_failure, own_program};
use super::error::Error;
use super::group::{self, ProcessGroup};
use super::limits::{Limits, OUTPUT_LIMIT};
use super::meter::Meter;
use super::result::{End, Run};
use super::scratch::check_room;
use crate::checker::lang::INPUT_NAME;

/// Judges ignore standard error, so it is only kept from filling the disk.
const ERROR_OUTPUT_LIMIT: u64 = 64 << 20;
pub(crate) const ERROR_OUTPUT_KEPT: u64 = 16 << 10;

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub command: OsString,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub liberties: Vec<Liberty>,
    pub(super) start: Start,
    /// The folder of the copy that it was built from, which is left out of its messages.
    pub(super) build_folder: Option<PathBuf>,
    /// `None` if it runs with all of the user's rights.
    pub(super) sandbox: Option<Sandbox>,
}

/// The folder in which a program runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Start {
    /// The user's own, where their relative paths mean what they expect.
    Home,
    /// An empty one for each run.
    Fresh,
    In(PathBuf),
}

/// What works here, and would not at a judge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Liberty {
    /// A class from another file.
    Borrowed { class: String, file: String },
    /// A Java program is started by this class, with its package.
    MainClass(String),
    /// An import of what this JDK lacks, which nothing uses.
    UnusedImport(String),
}

/// One run that is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub input: &'a str,
    pub limits: Limits,
    pub scratch: &'a Path,
    pub is_called_off: &'a dyn Fn() -> bool,
    /// For a program of floodstep's own making, which reads them from a file in its folder.
    pub orders: Option<&'a str>,
}

impl Job<'_> {
    pub(super) fn leave_orders(&self, folder: &Path) -> io::Result<()> {
        self.orders.map_or(Ok(()), |orders| fs::write(folder.join("floodstep-orders.txt"), orders))
    }
}

/// The three streams are files. Unlike pipes, those cannot block a program that ignores its input, nor be held open by
/// a child that it leaves.
pub(super) struct Streams {
    input: File,
    output: File,
    errors: File,
}

impl Streams {
    pub(super) fn new(files: [io::Result<File>; 3], text: &str) -> io::Result<Self> {
        let [input, output, errors] = files;
        let mut input = input?;
        input.write_all(text.as_bytes())?;
        input.rewind()?;
        Ok(Self { input, output: output?, errors: errors? })
    }

    fn connect(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.input.try_clone()?).stdout(self.output.try_clone()?).stderr(self.errors.try_clone()?);
        Ok(())
    }

    /// Why a run that is still going on has to be stopped, if it has.
    pub(super) fn reason_to_stop(&self, meter: &mut Meter, job: Job) -> Option<End> {
        let called_off = (job.is_called_off)().then_some(End::CalledOff);
        called_off.or_else(|| self.is_flooded().then_some(End::TooMuchOutput)).or_else(|| meter.overrun())
    }

    fn is_flooded(&self) -> bool {
        length(&self.output) > OUTPUT_LIMIT || length(&self.errors) > ERROR_OUTPUT_LIMIT
    }

    pub(super) fn finish(mut self, program: &Program, end: End, cpu: Duration, job: Job) -> io::Result<Run> {
        let end = match end {
            End::Exited(_) if self.is_flooded() => End::TooMuchOutput,
            End::Exited(_) if cpu > job.limits.time => End::OutOfTime,
            end => end,
        };
        if end != End::TooMuchOutput {
            check_room(job.scratch)?;
        }
        let errors_from = length(&self.errors).saturating_sub(ERROR_OUTPUT_KEPT);
        let mut errors = read(self.errors, errors_from, ERROR_OUTPUT_KEPT)?;
        if let Some(folder) = &program.build_folder {
            errors = errors.replace(&*folder.join("").to_string_lossy(), "");
        }
        let has_read = self.input.stream_position()? > 0;
        Ok(Run { end, output: read(self.output, 0, OUTPUT_LIMIT)?, errors, cpu, memory: None, has_read })
    }
}

impl Program {
    /// A command of the user's own, with its arguments.
    pub(crate) fn command(words: Vec<OsString>) -> Self {
        let mut words = words.into_iter();
        let (command, arguments) = (words.next().unwrap_or_default(), words.collect());
        Self {
            command,
            arguments,
            environment: Vec::new(),
            liberties: Vec::new(),
            start: Start::Home,
            build_folder: None,
            sandbox: None,
        }
    }

    /// floodstep itself, in a sandbox.
    pub(super) fn floodstep(sandbox: Sandbox, arguments: Vec<OsString>) -> Self {
        let (own, sandbox) = (own_program(), Some(sandbox.with_floodstep()));
        Self { sandbox, start: Start::Fresh, arguments, ..Self::command(vec![own.into()]) }
    }

    pub(super) fn to_command(&self, scratch: &Path) -> Command {
        let mut command =
            self.sandbox.as_ref().map_or_else(|| Command::new(&self.command), |it| it.command(&self.command, scratch));
        command.args(&self.arguments).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
        command.envs(self.environment.iter().cloned());
        command
    }

    /// In a fresh process.
    pub(crate) fn run(&self, job: Job) -> Result<Run, Error> {
        let mut command = self.to_command(job.scratch);
        let streams = Streams::new([(); 3].map(|()| tempfile::tempfile_in(job.scratch)), job.input);
        let streams = streams.and_then(|it| it.connect(&mut command).map(|()| it)).map_err(Error::Scratch)?;
        let own_folder = (self.start == Start::Fresh).then(|| tempfile::tempdir_in(job.scratch));
        let own_folder = own_folder.transpose().map_err(Error::Scratch)?;
        if let Some(folder) = &own_folder {
            fs::write(folder.path().join(INPUT_NAME), job.input).map_err(Error::Scratch)?;
            job.leave_orders(folder.path()).map_err(Error::Scratch)?;
            command.current_dir(folder);
        }
        if let Start::In(folder) = &self.start {
            command.current_dir(folder);
        }
        let cannot_start = |cause| Error::CannotStart { command: self.command.clone(), cause };
        let (child, group) = ProcessGroup::start(&mut command, self.sandbox.is_some()).map_err(cannot_start)?;
        let (end, cpu, memory) = wait(child, group, &streams, job).map_err(cannot_start)?;
        let run = Run { memory, ..streams.finish(self, end, cpu, job).map_err(Error::Scratch)? };
        self.sandbox
            .as_ref()
            .and_then(|_| launch_failure(&run))
            .map_or(Ok(run), |cause| Err(Error::CannotConfine(cause)))
    }
}

/// How the run ended, its CPU time, and its peak of memory.
fn wait(
    mut child: Child,
    group: ProcessGroup,
    streams: &Streams,
    job: Job,
) -> io::Result<(End, Duration, Option<u64>)> {
    let (started, mut meter) = (Instant::now(), Meter::new(&group, job.limits));
    loop {
        if let Some(wait4::ResUse { status, rusage }) = child.try_wait4()? {
            let memory = Some(rusage.maxrss)
                .filter(|peak| *peak > 0 && group::is_own_peak(*peak))
                .or(Some(meter.memory).filter(|it| *it > 0));
            let is_too_large = memory.is_some_and(|peak| peak > job.limits.memory);
            return Ok((
                if is_too_large { End::OutOfMemory } else { End::Exited(status) },
                // Only the meter has seen the children that it did not wait for.
                group.whole_cpu(Some(rusage.utime + rusage.stime)).unwrap_or_default().max(meter.cpu),
                memory,
            ));
        }
        if let Some(end) = streams.reason_to_stop(&mut meter, job) {
            let _ = child.kill();
            let _ = child.wait();
            return Ok((end, meter.cpu, None));
        }
        std::thread::sleep((started.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(4)));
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
