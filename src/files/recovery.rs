//! Where an unsaved map goes when the program cannot ask. A recovery file is an ordinary map.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use tempfile::NamedTempFile;

use super::state_folder;
use crate::map::Map;

const PREFIX: &str = "floodstep-recovered-";

/// Writes to the user's state folder or, if that fails, to the temporary folder.
fn write(map: &Map) -> io::Result<NamedTempFile> {
    let write = |folder: PathBuf| -> io::Result<NamedTempFile> {
        fs::create_dir_all(&folder)?;
        let mut file = tempfile::Builder::new().prefix(PREFIX).suffix(".txt").tempfile_in(folder)?;
        file.write_all(Map::judge_input(std::slice::from_ref(map)).as_bytes())?;
        file.as_file().sync_all()?;
        Ok(file)
    };
    state_folder().and_then(|folder| write(folder).ok()).map_or_else(|| write(std::env::temp_dir()), Ok)
}

pub(crate) fn keep(map: &Map) -> io::Result<PathBuf> {
    Ok(write(map)?.keep()?.1)
}

/// Recovery files for a program that may be killed without warning. They are removed if it lives to drop this.
#[derive(Default)]
pub(crate) struct Standby {
    maps: Vec<Map>,
    files: Vec<NamedTempFile>,
}

impl Standby {
    pub(crate) fn holds<'a>(&self, maps: impl Iterator<Item = &'a Map>) -> bool {
        self.maps.iter().eq(maps)
    }

    pub(crate) fn hold<'a>(&mut self, maps: impl Iterator<Item = &'a Map>) {
        self.maps = maps.cloned().collect();
        self.files = self.maps.iter().filter_map(|map| write(map).ok()).collect();
        // The lock ends with the process, and until then tells other windows that the map is not lost.
        self.files.iter().for_each(|file| _ = file.as_file().try_lock_shared());
    }
}

/// The recovery files that no start has mentioned yet. Each is marked as mentioned by an empty file beside it.
pub(crate) fn unmentioned() -> Vec<PathBuf> {
    let is_abandoned = |file: fs::File| !matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
    let is_recovery = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // The temporary folder may hold other users' files, which cannot be opened.
        name.starts_with(PREFIX)
            && name.ends_with(".txt")
            && path.is_file()
            && fs::File::open(path).is_ok_and(is_abandoned)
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
