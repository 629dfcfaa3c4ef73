//! Writing a file so that it is either whole and new, or untouched.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::open::{Original, fingerprint, short_name};
use crate::map::Map;
use crate::text::Words;

/// Something on disk that a save would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hazard {
    OtherFile,
    ChangedOnDisk,
    HoldsMore,
    OtherOwner,
}

impl Hazard {
    pub(crate) fn question(self, path: &str, words: Words) -> String {
        match self {
            Self::OtherFile => words.ask_other_file(path),
            Self::ChangedOnDisk => words.ask_changed(path),
            Self::OtherOwner => words.ask_other_owner(path),
            Self::HoldsMore => words.ask_holds_more(path),
        }
    }
}

/// What saving a map that came from `original` to `path` would destroy, if anything.
pub(crate) fn hazard(path: &Path, original: Option<&Original>) -> Option<Hazard> {
    let on_disk = fs::canonicalize(path).ok().filter(|path| path.is_file())?;
    match original.filter(|original| fs::canonicalize(&original.path).is_ok_and(|own| own == on_disk)) {
        _ if would_change_owner(path) => Some(Hazard::OtherOwner),
        None | Some(Original { fingerprint: None, .. }) => Some(Hazard::OtherFile),
        Some(original) if original.fingerprint != fingerprint(path) => Some(Hazard::ChangedOnDisk),
        Some(original) => original.holds_more.then_some(Hazard::HoldsMore),
    }
}

/// Saves in the judge's plain format, with a leading count if the judge or the map's `original` file has one.
pub(crate) fn save_map(path: &Path, map: &Map, original: Option<&Original>) -> io::Result<Original> {
    let is_counted = map.problem().counted || original.is_some_and(|original| original.is_counted);
    write_atomically(path, |file| write!(file, "{}{map}", if is_counted { "1\n" } else { "" }))?;
    Ok(Original { path: path.to_owned(), fingerprint: fingerprint(path), holds_more: false, is_counted })
}

/// A save makes a new file, which only root can give to somebody else.
fn would_change_owner(#[cfg_attr(not(unix), expect(unused_variables))] path: &Path) -> bool {
    #[cfg(unix)]
    return fs::metadata(path)
        .is_ok_and(|file| std::os::unix::fs::MetadataExt::uid(&file) != rustix::process::geteuid().as_raw());
    #[cfg(not(unix))]
    false
}

impl Original {
    pub(crate) fn name(&self) -> String {
        short_name(&self.path)
    }
}

/// Writes beside the file and then renames, so that a failure leaves no part of a file and harms no old one.
pub(crate) fn write_atomically(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // A rename would replace a link, a device or a read-only file, none of which is meant by saving to it.
    let target = link_target(path);
    match fs::metadata(&target) {
        Ok(existing) if existing.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(existing) if !existing.is_file() => return Err(io::Error::other("not a regular file")),
        Ok(existing) if existing.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let mut file = BufWriter::new(AtomicWriteFile::open(target)?);
    write(&mut file)?;
    file.into_inner().map_err(io::IntoInnerError::into_error)?.commit()
}

/// Follows symbolic links, even to a file that does not exist yet.
fn link_target(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Whether writing to one would write to the other. Neither has to exist yet.
pub(crate) fn is_same_place(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = std::path::absolute(link_target(path)).ok()?;
        // Many systems take names that differ only in case for the same.
        Some((path.parent()?.canonicalize().ok()?, path.file_name()?.to_ascii_lowercase()))
    };
    place(one).is_some_and(|one| Some(one) == place(other))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MapSource;

    #[test]
    fn only_the_unchanged_file_of_just_this_map_is_safe_to_overwrite() {
        let folder = tempfile::tempdir().unwrap();
        let (path, other) = (folder.path().join("a.txt"), folder.path().join("b.txt"));
        let open = |text: &str| {
            fs::write(&path, text).unwrap();
            MapSource::File(path.clone()).open(None).unwrap().original
        };
        assert_eq!(hazard(&path, open("1 2\nSD\n1 2\nDS\n").as_ref()), Some(Hazard::HoldsMore));
        assert_eq!(hazard(&path, open("Week two\n1 2\nSD\n").as_ref()), Some(Hazard::HoldsMore));
        let original = open("1 2\nSD\n");
        assert_eq!([hazard(&path, original.as_ref()), hazard(&other, original.as_ref())], [None, None]);
        fs::write(&other, "notes").unwrap();
        fs::write(&path, "1 2\nDS\n").unwrap();
        assert_eq!(hazard(&other, original.as_ref()), Some(Hazard::OtherFile));
        assert_eq!(hazard(&path, original.as_ref()), Some(Hazard::ChangedOnDisk));
    }

    #[test]
    fn a_leading_count_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.txt");
        for text in ["1\n1 2\nJF\n", "1 2\nJF\n", "1\n1 2\nSD\n"] {
            fs::write(&path, text).unwrap();
            let opened = MapSource::File(path.clone()).open(None).unwrap();
            save_map(&path, opened.map(), opened.original.as_ref()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.txt");
        fs::write(&path, "old").unwrap();
        let error =
            write_atomically(&path, |file| file.write_all(&[b'x'; 1 << 16]).and(Err(ErrorKind::StorageFull.into())));
        assert_eq!(error.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(
            (fs::read_to_string(&path).unwrap().as_str(), folder.path().read_dir().unwrap().count()),
            ("old", 1)
        );
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.txt");
        std::os::unix::fs::symlink("real.txt", &link).unwrap();
        save_map(&link, &crate::testing::map("SD"), None).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(folder.path().join("real.txt")).unwrap(), "1 2\nSD\n");
    }
}
