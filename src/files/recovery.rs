//! Where an unsaved map goes when the program cannot ask. A recovery file is an ordinary map.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::state_folder;
use crate::map::Map;

const PREFIX: &str = "floodstep-recovered-";

/// Writes to the user's state folder or, if that fails, to the temporary folder.
pub(crate) fn keep(map: &Map) -> io::Result<PathBuf> {
    let write = |folder: PathBuf| -> io::Result<PathBuf> {
        fs::create_dir_all(&folder)?;
        let mut file = tempfile::Builder::new().prefix(PREFIX).suffix(".txt").tempfile_in(folder)?;
        file.write_all(Map::judge_input(std::slice::from_ref(map)).as_bytes())?;
        file.as_file().sync_all()?;
        Ok(file.keep()?.1)
    };
    state_folder().and_then(|folder| write(folder).ok()).map_or_else(|| write(std::env::temp_dir()), Ok)
}

/// Takes back a copy that was kept in case the program would not go on, unless another window has told of it meanwhile.
pub(crate) fn withdraw(copy: &Path) {
    if !copy.with_extension("mentioned").exists() {
        let _ = fs::remove_file(copy);
    }
}

/// The recovery files that no start has mentioned yet. Each is marked as mentioned by an empty file beside it.
pub(crate) fn unmentioned() -> Vec<PathBuf> {
    let is_recovery = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // The temporary folder may hold other users' files, which cannot be opened.
        name.starts_with(PREFIX) && name.ends_with(".txt") && path.is_file() && fs::File::open(path).is_ok()
    };
    let is_new = |path: &PathBuf| {
        !fs::File::create_new(path.with_extension("mentioned"))
            .is_err_and(|error| error.kind() == io::ErrorKind::AlreadyExists)
    };
    let entries = state_folder()
        .into_iter()
        .chain([std::env::temp_dir()])
        .filter_map(|folder| folder.read_dir().ok())
        .flatten()
        .flatten();
    entries.map(|entry| entry.path()).filter(is_recovery).filter(is_new).collect()
}
