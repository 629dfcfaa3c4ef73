//! Building a source, and running a program confined and within limits.

mod build;
mod confine;
mod confinement;
mod denial;
mod error;
mod group;
mod launcher;
mod limits;
mod lock;
mod meter;
mod process;
#[cfg(target_os = "linux")]
mod procfs;
mod progress;
mod repeater;
mod result;
mod sanitizer;
mod scratch;
#[cfg(not(target_os = "linux"))]
mod system;
mod vetting;
mod warm;
mod workspace;

pub(crate) use build::{Mode, build, build_host};
pub(crate) use confinement::Confinement;
pub(crate) use denial::Denial;
pub(crate) use error::{Error, LineEvidence, Violation};
#[cfg(unix)]
pub(crate) use group::with_programs_stopped;
pub(crate) use launcher::run_if_launcher;
pub(crate) use limits::{COMPILING, Limits, MOST_FILE_BYTES, MOST_TASKS, OUTPUT_LIMIT};
pub(crate) use lock::locked;
pub(crate) use process::{ERROR_OUTPUT_KEPT, Job, Liberty, Program};
pub(crate) use progress::{Progress, Stage};
pub(crate) use result::{End, Run};
pub(crate) use sanitizer::{Overflow, overflows};
pub(crate) use scratch::{Scratch, abandon_everything};
pub(crate) use vetting::{build_vetted, vet};
pub(crate) use warm::WarmPool;
pub(crate) use workspace::Workspace;
