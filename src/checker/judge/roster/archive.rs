//! Unpacks zip files into a temporary folder, within limits that hold for all of them together.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;
use zip::ZipArchive;

use crate::files::decode_text;

/// A class of hundreds, each with a whole project, is far below these.
pub(crate) const MOST_BYTES: u64 = 512 << 20;
pub(crate) const MOST_FILES: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ArchiveError {
    TooLarge,
    /// An entry of this name would lie outside the archive's folder.
    Escapes(String),
    /// With the reader's or the system's words.
    Unreadable(String),
}

impl From<io::Error> for ArchiveError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && path.is_file()
}

/// Dropping it removes all that was unpacked.
#[derive(Debug)]
pub(super) struct Staging {
    root: TempDir,
    pub bytes_left: u64,
    files_left: usize,
}

impl Staging {
    pub(super) fn new() -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("floodstep-class-").tempdir()?;
        Ok(Self { root, bytes_left: MOST_BYTES, files_left: MOST_FILES })
    }

    pub(super) fn folder(&self) -> io::Result<PathBuf> {
        Ok(tempfile::tempdir_in(&self.root)?.keep())
    }

    /// One that fails leaves nothing behind, so it costs the others nothing.
    pub(super) fn unpack(&mut self, archive: &Path) -> Result<PathBuf, ArchiveError> {
        let (folder, before) = (self.folder()?, (self.bytes_left, self.files_left));
        let unpacked = self.unpack_into(archive, &folder);
        if unpacked.is_err() {
            (self.bytes_left, self.files_left) = before;
            fs::remove_dir_all(&folder)?;
        }
        unpacked.map(|()| folder)
    }

    fn unpack_into(&mut self, archive: &Path, folder: &Path) -> Result<(), ArchiveError> {
        let mut zip = ZipArchive::new(io::BufReader::new(File::open(archive)?)).map_err(io::Error::from)?;
        self.files_left = self.files_left.checked_sub(zip.len()).ok_or(ArchiveError::TooLarge)?;
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(io::Error::from)?;
            // Windows writes Korean names in CP949, and sometimes with backslashes.
            let name = decode_text(entry.name_raw()).replace('\\', "/");
            if !Path::new(&name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
                return Err(ArchiveError::Escapes(name));
            }
            let path = folder.join(&name);
            if name.ends_with('/') {
                fs::create_dir_all(&path)?;
            } else if !entry.is_symlink() {
                fs::create_dir_all(path.parent().unwrap_or(folder))?;
                // The size that an entry states may be false, so the bytes are counted too.
                self.bytes_left.checked_sub(entry.size()).ok_or(ArchiveError::TooLarge)?;
                let written = io::copy(&mut entry.take(self.bytes_left + 1), &mut File::create(&path)?)?;
                self.bytes_left = self.bytes_left.checked_sub(written).ok_or(ArchiveError::TooLarge)?;
            }
        }
        Ok(())
    }
}
