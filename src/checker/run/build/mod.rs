//! From a source to a program, with the user's own compiler. What is built is always a copy.

/// A list of command-line arguments, from strings and paths alike.
macro_rules! arguments {
    ($($argument:expr),*) => { vec![$(std::ffi::OsString::from($argument)),*] };
}

mod folder;
mod java_classes;
mod jvm;
mod native;
mod scripts;
mod toolchain;

use folder::Build;
pub(crate) use folder::Mode;

use super::error::Error;
use super::process::Program;
use super::warm::WarmPool;
use super::workspace::Workspace;
use crate::checker::lang::{Source, Toolchain};

pub(crate) fn build(workspace: &Workspace, source: &Source, mode: Mode) -> Result<Program, Error> {
    let build = &Build::begin(workspace, source, mode)?;
    match source.language.toolchain {
        Toolchain::Python { .. } => scripts::python(build),
        Toolchain::Node { .. } => scripts::node(build),
        Toolchain::Gcc { standards } => native::gcc(build, standards),
        Toolchain::Rust => native::rust(build),
        Toolchain::Java { .. } => jvm::java(build),
        Toolchain::Kotlin => jvm::kotlin(build),
    }
}

/// A quicker way to run a source many times, if its toolchain has one.
pub(crate) fn build_host(workspace: &Workspace, source: &Source, mode: Mode) -> Result<Option<WarmPool>, Error> {
    let build = || Build::begin(workspace, source, mode);
    let host = match source.language.toolchain {
        // It forks.
        Toolchain::Python { host } if cfg!(unix) => Some(scripts::python_host(&build()?, host)?),
        Toolchain::Node { host } => Some(scripts::node_host(&build()?, host)?),
        Toolchain::Java { host } => jvm::java_host(&build()?, host)?,
        Toolchain::Python { .. } | Toolchain::Gcc { .. } | Toolchain::Kotlin | Toolchain::Rust => None,
    };
    Ok(host.map(WarmPool::new))
}
