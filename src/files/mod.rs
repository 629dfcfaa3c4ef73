//! Maps on disk: opening, saving without loss, and recovering unsaved work.

mod open;
pub(crate) mod recovery;
mod save;

pub(crate) use open::{MapSource, OpenError, Opened, Original};
pub(crate) use save::{Hazard, hazard, save_map, write_atomically};
