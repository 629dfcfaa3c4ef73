//! Runs a program on many maps without starting its interpreter for each, which is where nearly all the time goes.
//!
//! A host is a Python that forks, a JVM that loads the classes afresh, a Node that makes a new context, or the
//! [`repeater`]. It works in a folder of its own, which holds the three streams of the next run. For each line that it
//! is sent, it answers with two:
//!
//! ```text
//! started
//! ended MICROSECONDS STATUS [BYTES]   of the CPU, the exit status, and the peak of memory if the host can tell
//! ```
//!
//! Only a pass is believed. A failure here is run again in a fresh process before it is shown to anyone.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use super::group::ProcessGroup;
use super::lock::locked;
use super::meter::Meter;
use super::process::{Job, Program, Streams};
use super::repeater;
use super::result::{End, Run};
use crate::checker::lang::INPUT_NAME;

const STREAM_NAMES: [&str; 3] = [INPUT_NAME, "floodstep-output.txt", "floodstep-errors.txt"];

/// As many hosts as there are threads that ask.
pub(crate) struct WarmPool {
    host_program: Program,
    idle: Mutex<Vec<Host>>,
    is_trusted: AtomicBool,
}

impl WarmPool {
    pub(super) fn new(host_program: Program) -> Self {
        Self { host_program, idle: Mutex::default(), is_trusted: AtomicBool::new(true) }
    }

    /// Each of its runs is a fresh process, whose memory it measures exactly. `None` for a program that is not confined,
    /// and so starts quickly by itself.
    pub(crate) fn repeating(program: &Program) -> Option<Self> {
        let arguments = [vec![repeater::FLAG.into(), program.command.clone()], program.arguments.clone()].concat();
        let repeater = Program::floodstep(program.sandbox.clone()?, arguments);
        Some(Self::new(Program { environment: program.environment.clone(), ..repeater }))
    }

    /// `None` if the hosts do not work for this program.
    pub(crate) fn run(&self, job: Job) -> Option<Run> {
        if !self.is_trusted.load(Ordering::SeqCst) {
            return None;
        }
        let idle = locked(&self.idle).pop();
        let ran = idle.map_or_else(|| Host::start(&self.host_program, job.scratch), Ok).and_then(|mut host| {
            let run = host.run(&self.host_program, job)?;
            locked(&self.idle).extend(host.is_free.then_some(host));
            Ok(run)
        });
        ran.inspect_err(|_| _ = self.distrust()).ok()
    }

    /// Says whether it was still in use.
    pub(crate) fn distrust(&self) -> bool {
        locked(&self.idle).clear();
        self.is_trusted.swap(false, Ordering::SeqCst)
    }
}

struct Host {
    process: Child,
    group: ProcessGroup,
    requests: ChildStdin,
    replies: Receiver<String>,
    is_free: bool,
    folder: tempfile::TempDir,
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Host {
    fn start(program: &Program, scratch: &Path) -> io::Result<Self> {
        let (folder, mut command) = (tempfile::tempdir_in(scratch)?, program.to_command(scratch));
        command
            .args(STREAM_NAMES)
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let (mut process, group) = ProcessGroup::start(&mut command, program.sandbox.is_some())?;
        let (requests, pipe) = process.stdin.take().zip(process.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = channel();
        // The program can write into this pipe too, and must not fill floodstep's memory.
        const MOST_BYTES: u64 = 4 << 20;
        let forward = move || {
            BufReader::new(pipe.take(MOST_BYTES)).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        };
        std::thread::Builder::new().spawn(forward)?;
        Ok(Self { process, group, requests, replies, is_free: true, folder })
    }

    fn run(&mut self, program: &Program, job: Job) -> io::Result<Run> {
        // No file of the last run may be there for this one.
        for path in fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path()) {
            fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
        }
        let streams =
            Streams::new(STREAM_NAMES.map(|name| File::create_new(self.folder.path().join(name))), job.input)?;
        job.leave_orders(self.folder.path())?;
        self.is_free = false;
        self.requests.write_all(b"\n")?;

        let mut meter = Meter::from_now_on(&self.group, job.limits);
        match self.reply(&streams, &mut meter, job)? {
            Ok(reply) if reply == "started" => {}
            Err(End::CalledOff) => return streams.finish(program, End::CalledOff, Duration::ZERO, job),
            _ => return Err(io::ErrorKind::InvalidData.into()),
        }
        let mut meter = Meter::from_now_on(&self.group, job.limits);
        let ended = match self.reply(&streams, &mut meter, job)? {
            Ok(reply) => reply,
            Err(end) => return streams.finish(program, end, meter.cpu, job),
        };
        // Nobody measures a host while it is idle, so one with a child left running is ended.
        self.is_free = !self.group.has_children();
        let numbers: Vec<u64> = ended.split(' ').skip(1).map_while(|word| word.parse().ok()).collect();
        let [microseconds, status, ref peak @ ..] = numbers[..] else {
            return streams.finish(program, End::Failed, meter.cpu, job);
        };
        let (cpu, memory) = (Duration::from_micros(microseconds).max(meter.cpu), peak.first().copied());
        let end = match status {
            _ if memory.is_some_and(|peak| peak > job.limits.memory) => End::OutOfMemory,
            0 => End::Exited(ExitStatus::default()),
            _ => End::Failed,
        };
        Ok(Run { memory, ..streams.finish(program, end, cpu, job)? })
    }

    /// The host's next line, or else why it was not waited for.
    fn reply(&self, streams: &Streams, meter: &mut Meter, job: Job) -> io::Result<Result<String, End>> {
        // Stopping a host costs more than letting a short run end.
        const GRACE: Duration = Duration::from_millis(15);
        loop {
            match self.replies.recv_timeout(GRACE) {
                Ok(line) => return Ok(Ok(line)),
                Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Some(end) = streams.reason_to_stop(meter, job) {
                return Ok(Err(end));
            }
        }
    }
}
