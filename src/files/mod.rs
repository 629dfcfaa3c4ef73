//! Maps on disk: opening, saving without loss, and recovering unsaved work.

mod open;
mod progress;
pub(crate) mod recovery;
mod save;

pub(crate) use open::{MapSource, OpenError, Opened, Original};
pub(crate) use progress::CourseProgress;
pub(crate) use save::{Hazard, hazard, is_same_place, save_map, write_atomically};

/// Where floodstep keeps what it has to remember.
pub(crate) fn state_folder() -> Option<std::path::PathBuf> {
    dirs::state_dir().or_else(dirs::data_local_dir).map(|folder| folder.join("floodstep"))
}

/// A text file in any encoding that a map may have, with `\n` at the end of each line.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    crate::read::decode(bytes).replace("\r\n", "\n")
}
