//! The hidden command through which a confined program starts:
//!
//! ```text
//! floodstep --launch MODE SCRATCH READABLE... -- PROGRAM ARGUMENTS...
//! ```

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use serde::{Deserialize, Serialize};

use crate::checker::run::denial::Denial;
use crate::checker::run::result::{End, Run};

const FLAG: &str = "--launch";
/// How a launcher that has failed is told from a program that has.
const FAILURE_STATUS: u8 = 125;
const FAILURE_MARK: &str = "floodstep launcher: ";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LaunchMode {
    Run,
    /// Prints each [`Denial`] as a line of JSON, in place of the program's output.
    Trace {
        /// Here the program is aborted, so that a sanitizer in it prints the line that it is on.
        abort_at: Option<Denial>,
    },
    /// The process that `Trace` starts and follows.
    Traced,
}

/// What a launcher is asked for.
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "not every system has a use for all of it"))]
pub(crate) struct Launch<'a> {
    pub mode: LaunchMode,
    pub scratch: &'a Path,
    pub readable: Vec<PathBuf>,
    pub program: &'a OsStr,
    pub arguments: &'a [OsString],
}

impl<'a> Launch<'a> {
    /// `None` if these are not the arguments of a launcher.
    pub(crate) fn parse(arguments: &'a [OsString]) -> Option<Self> {
        let [flag, mode, scratch, rest @ ..] = arguments else { return None };
        let (readable, command) = rest.split_at(rest.iter().position(|word| word == "--").filter(|_| flag == FLAG)?);
        Some(Self {
            mode: serde_json::from_str(mode.to_str()?).ok()?,
            scratch: Path::new(scratch),
            readable: readable.iter().map(PathBuf::from).collect(),
            program: command.get(1)?,
            arguments: command.get(2..)?,
        })
    }

    /// Says why the program could not be started, in the way that [`launch_failure`] reads.
    pub(crate) fn fail(cause: &dyn std::error::Error) -> ExitCode {
        let _ = writeln!(io::stderr(), "{FAILURE_MARK}{cause}");
        FAILURE_STATUS.into()
    }
}

pub(super) fn command(mode: &LaunchMode, scratch: &Path, readable: &[PathBuf], program: &OsStr) -> Command {
    let mut command = Command::new(own_program());
    command.arg(FLAG).arg(serde_json::to_string(mode).unwrap_or_default());
    command.arg(scratch).args(readable).arg("--").arg(program);
    command
}

pub(crate) fn own_program() -> PathBuf {
    // This name still holds when an upgrade has replaced the file under a running `watch`.
    if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe().unwrap_or_default() }
}

/// Why a run never got as far as its program.
pub(crate) fn launch_failure(run: &Run) -> Option<String> {
    let has_status = matches!(run.end, End::Exited(status) if status.code() == Some(FAILURE_STATUS.into()));
    Some(run.errors.strip_prefix(FAILURE_MARK).filter(|_| has_status)?.trim().to_owned())
}
