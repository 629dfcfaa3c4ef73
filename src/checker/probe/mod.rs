//! Follows someone's program through a map: from a source to a probed copy, its events, and a trace.
//!
//! 1. [`rewrite`] puts probes into a copy, and the language's shim writes what they see into a log.
//! 2. [`record`] reads the log. [`decoder`] works out which numbers are cells, and [`roles`] what each site is for.
//!    Both learn that from three calibration maps, and together they are the program's [`model`].
//! 3. [`replay`] makes a search of the events, and writes it as a trace.
//! 4. For `watch`, the copy also [`looks`] at its variables before each line. They go into a [`journal`].

mod coord;
mod decoder;
mod directions;
mod encoding;
mod event;
mod fills;
mod journal;
mod looks;
mod model;
mod profile;
mod program;
mod record;
mod replay;
mod rewrite;
mod roles;
mod site;
mod times;
mod value;

pub(crate) use coord::Coord;
pub(crate) use directions::Directions;
pub(crate) use event::{Action, Event};
pub(crate) use fills::only_assigns;
pub(crate) use journal::{Grid, Journal, Print, Tick};
pub(crate) use model::{Model, Obstacle, Recording};
pub(crate) use profile::{Profile, TimedProgram};
pub(crate) use program::ProbedProgram;
pub(crate) use replay::{Attempt, Expansion, Replay, Visit, pops_newest, write};
pub(crate) use rewrite::Coverage;
#[cfg(test)]
pub(crate) use rewrite::rewrite;
pub(crate) use roles::calibration_maps;
pub(crate) use roles::{Role, Roles};
pub(crate) use site::{Site, SiteId, SiteKind, Sites};
pub(crate) use times::TrueTimes;
