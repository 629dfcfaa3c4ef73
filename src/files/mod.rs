//! Maps on disk: opening, saving without loss, and recovering unsaved work.

mod open;
mod progress;
pub(crate) mod recovery;
mod save;

pub(crate) use open::{MapSource, OpenError, Opened, Original};
pub(crate) use progress::CourseProgress;
pub(crate) use save::{Hazard, hazard, save_map, write_atomically};

/// Where floodstep keeps what it has to remember.
pub(crate) fn state_folder() -> Option<std::path::PathBuf> {
    dirs::state_dir().or_else(dirs::data_local_dir).map(|folder| folder.join("floodstep"))
}

/// A text file in UTF-8, in UTF-16, or in CP949, which Korean editors on Windows save.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let text = match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => text,
        _ => encoding_rs::EUC_KR.decode(bytes).0,
    };
    text.replace("\r\n", "\n")
}
