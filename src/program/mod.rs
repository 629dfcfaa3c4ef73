//! Someone's program: reading its source, building it, and running it within limits.

mod build;
mod family;
mod input_file;
mod java;
mod process;
mod source;
mod trouble;

use std::path::{Path, PathBuf};

pub(crate) use build::{Flavor, Workshop};
pub(crate) use process::{End, Limits, OUTPUT_LIMIT, Program, Run};
pub(crate) use source::{Dialect, Source, descendants};
pub(crate) use trouble::Trouble;

/// A temporary folder to build and run in. Dropping it ends whatever was left running, and removes the folder.
pub(crate) struct Scratch {
    // Dropped in this order: first the processes, then the folder that they use.
    guardian: family::Guardian,
    _folder: tempfile::TempDir,
    path: PathBuf,
}

impl Scratch {
    pub(crate) fn new() -> Result<Self, Trouble> {
        let folder = tempfile::Builder::new().prefix("floodstep-check-").tempdir().map_err(Trouble::Scratch)?;
        let path = std::path::absolute(folder.path()).map_err(Trouble::Scratch)?;
        Ok(Self { guardian: family::Guardian::new(), _folder: folder, path })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Ends the processes that earlier runs have left behind. No program may be running.
    pub(crate) fn sweep(&self) {
        self.guardian.sweep();
    }
}

/// Does two jobs at once, or one after the other if no thread can be had.
pub(crate) fn side_by_side<A, B: Send>(first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, &second).ok();
        (first(), thread.and_then(|thread| thread.join().ok()).unwrap_or_else(&second))
    })
}
