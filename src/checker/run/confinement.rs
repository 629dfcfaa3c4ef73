//! Whether programs are confined. That is trusted only after a trivial program has failed to get out.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::net::{Ipv4Addr, UdpSocket};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use super::confine::{CAN_CONFINE, Sandbox};
use super::error::Error;
use super::limits::Limits;
use super::process::{Job, Program};
use super::result::End;
use super::scratch::Scratch;

/// Whether programs are confined.
#[derive(Debug)]
pub(crate) enum Confinement {
    /// A trivial program has tried to get out, and could not.
    Proven {
        /// Paths that no program may read, even if they lie in a toolchain's folder.
        private: Vec<PathBuf>,
    },
    /// With the system's reason, if it gave one.
    Unavailable(Option<String>),
    /// By `--unconfined`.
    Waived,
}

impl Confinement {
    pub(crate) fn establish(is_waived: bool) -> Result<Self, Error> {
        if is_waived { Ok(Self::Waived) } else { prove() }
    }

    pub(crate) fn is_on(&self) -> bool {
        matches!(self, Self::Proven { .. })
    }

    /// Keeps these files, and the temporary folders of other programs, from every program.
    pub(crate) fn hide<'a>(&mut self, files: impl IntoIterator<Item = &'a Path>) {
        if let Self::Proven { private } = self {
            private.extend(files.into_iter().flat_map(Path::canonicalize).chain(env::temp_dir().canonicalize()));
        }
    }

    /// Code that the user has not written, such as a changed copy or a student's file, runs only if this is `Ok`.
    pub(crate) fn permit_foreign_code(&self) -> Result<(), Error> {
        match self {
            Self::Unavailable(reason) => Err(Error::NoConfinement(reason.clone())),
            Self::Proven { .. } | Self::Waived => Ok(()),
        }
    }

    /// For a program that needs to read these files and folders of its toolchain.
    pub(super) fn sandbox(&self, toolchain: &[PathBuf]) -> Option<Sandbox> {
        let Self::Proven { private } = self else { return None };
        Some(Sandbox::new(toolchain, private))
    }
}

/// floodstep is its own trivial program, so the proof needs no toolchain.
pub(super) const FLAG: &str = "--try-to-get-out";

/// An error is a failure to find out, such as a full disk. That must not pass for a system without confinement.
fn prove() -> Result<Confinement, Error> {
    if !CAN_CONFINE {
        return Ok(Confinement::Unavailable(None));
    }
    let scratch = Scratch::new()?;
    let [inside, decoy] = ["inside", "decoy"].map(|name| scratch.path().join(name));
    fs::create_dir(&inside).and_then(|()| fs::write(&decoy, "")).map_err(Error::Scratch)?;
    let program = Program::floodstep(Sandbox::new(&[], &[]), vec![FLAG.into(), decoy.into()]);
    let limits = Limits { time: Duration::from_secs(30), memory: u64::MAX };
    match program.run(Job { input: "", limits, scratch: &inside, is_called_off: &|| false, orders: None }) {
        Ok(run) if run.is_success() => Ok(Confinement::Proven { private: Vec::new() }),
        Ok(run) if matches!(run.end, End::Exited(status) if status.code().is_some()) => {
            Ok(Confinement::Unavailable(Some(run.errors.trim().to_owned())))
        }
        Ok(_) => Err(Error::Interrupted),
        Err(Error::CannotConfine(reason)) => Ok(Confinement::Unavailable(Some(reason))),
        Err(error) => Err(error),
    }
}

/// The trivial program. `decoy` is a file outside its folder.
pub(super) fn try_to_get_out(decoy: &Path) -> ExitCode {
    let faults = [
        (File::create("own").is_err(), "a trial could not write in its own folder"),
        (File::open(decoy).is_ok(), "a trial could read outside its folder"),
        (File::options().write(true).open(decoy).is_ok(), "a trial could write outside its folder"),
        (UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).is_ok(), "a trial could open a socket"),
    ];
    let Some((_, fault)) = faults.iter().find(|(is_found, _)| *is_found) else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "{fault}");
    ExitCode::FAILURE
}
