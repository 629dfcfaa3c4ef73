//! What one program may reach, and the command that starts it so.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::launch::{self, LaunchMode};
use super::platform;
use crate::checker::run::limits::VARIABLES;

/// What one program may read besides its scratch folder.
#[derive(Clone, Debug)]
pub(crate) struct Sandbox {
    readable: Vec<PathBuf>,
    pub mode: LaunchMode,
}

impl Sandbox {
    pub(crate) fn new(toolchain: &[PathBuf], private: &[PathBuf]) -> Self {
        let mut readable: Vec<PathBuf> =
            platform::system_paths().iter().chain(toolchain).flat_map(|path| path.canonicalize()).collect();
        readable.retain(|folder| !private.iter().any(|path| path.starts_with(folder)));
        // Each rule costs time at every start, and one for a folder covers all that is in it.
        readable.sort();
        readable.dedup_by(|path, folder| path.starts_with(folder));
        Self { readable, mode: LaunchMode::Run }
    }

    pub(crate) fn with_floodstep(mut self) -> Self {
        self.readable.extend(launch::own_program().canonicalize());
        self
    }

    /// A command that starts `program` inside. It takes the program's arguments.
    pub(crate) fn command(&self, program: &OsStr, scratch: &Path) -> Command {
        let mut command = launch::command(&self.mode, scratch, &self.readable, program);
        command.env_clear().envs(VARIABLES.into_iter().filter_map(|name| Some((name, env::var_os(name)?))));
        // A denial is known by the system's English words for it. ccache would write into the user's home.
        command.env("HOME", scratch).env("LANGUAGE", "en").env("CCACHE_DISABLE", "1");
        command
    }
}
