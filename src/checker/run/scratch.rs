//! The temporary folder that a program is built and run in.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use super::error::Error;
use super::group;
use super::lock::locked;

static IN_USE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Dropping it ends whatever was left running, and removes the folder.
pub(crate) struct Scratch {
    _folder: tempfile::TempDir,
    path: PathBuf,
    /// Which of a language's standards has taken the source that is built here.
    pub(super) standard: OnceLock<usize>,
    /// Whether a rewritten copy of it builds with the lean header of C++.
    pub(super) is_lean_enough: OnceLock<bool>,
}

impl Scratch {
    pub(crate) fn new() -> Result<Self, Error> {
        let folder = tempfile::Builder::new().prefix("floodstep-check-").tempdir().map_err(Error::Scratch)?;
        let path = std::path::absolute(folder.path()).map_err(Error::Scratch)?;
        group::prepare();
        locked(&IN_USE).push(path.clone());
        Ok(Self { _folder: folder, path, standard: OnceLock::new(), is_lean_enough: OnceLock::new() })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Ends the processes that earlier runs have left behind.
    pub(crate) fn sweep(&self) {
        group::end_orphans();
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.sweep();
        locked(&IN_USE).retain(|path| *path != self.path);
    }
}

/// Ends every program and removes every folder, for a process that must exit without waiting for its threads.
pub(crate) fn abandon_everything() {
    group::end_all_for_good();
    for path in locked(&IN_USE).iter() {
        let _ = std::fs::remove_dir_all(path);
    }
}

/// Fails if the disk is full, in which case a program's failure says nothing about the program.
pub(super) fn check_room(folder: &Path) -> io::Result<()> {
    const ONE_BLOCK: [u8; 4096] = [1; 4096];
    tempfile::tempfile_in(folder)?.write_all(&ONE_BLOCK)
}
