//! The other files that belong to a source: the modules and headers beside it that it names.
//!
//! They are copied next to the source's own copy, so that a program needs no right to read the folder it came from.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::source::{Ownership, Source};

/// A package is named by its folder, and starts in one of these.
const ENTRY_FILES: [&str; 3] = ["__init__", "index", "mod"];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

/// The files and folders in `folder` that are its author's.
pub(crate) fn own_entries(source: &Source, folder: &Path) -> Vec<PathBuf> {
    let Some(Ok(home)) = source.home().map(Path::canonicalize) else { return Vec::new() };
    let may_follow = |link: &Path, target: PathBuf| {
        target.starts_with(&home)
            || source.ownership == Ownership::FolderAndLinks && target.extension() == link.extension()
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let own = entries.filter(|entry| {
        entry.file_type().is_ok_and(|kind| !kind.is_symlink())
            || entry.path().canonicalize().is_ok_and(|target| may_follow(&entry.path(), target))
    });
    own.map(|entry| entry.path()).filter(|path| *path != source.path).collect()
}

/// Each file whose name is a word in the source or in another of these, by its path from the source's folder.
/// That needs no knowledge of how a language imports, and a file too many is only copied.
pub(crate) fn own_files(source: &Source) -> Vec<(PathBuf, Vec<u8>)> {
    let extensions = source.language.module_extensions;
    let Some(home) = source.home().filter(|_| !extensions.is_empty()) else { return Vec::new() };
    let mut named: HashSet<String> = words(&source.text).chain(ENTRY_FILES).map(str::to_owned).collect();
    let (mut offered, mut entered, mut files) = (own_entries(source, home), HashSet::new(), Vec::new());
    entered.extend(home.canonicalize());
    loop {
        let is_named = |path: &mut PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let stem = name.split('.').next().unwrap_or("");
            !stem.is_empty() && words(stem).all(|word| named.contains(word))
        };
        let taken: Vec<PathBuf> = offered.extract_if(.., is_named).collect();
        if taken.is_empty() {
            return files;
        }
        for path in taken {
            let is_module =
                path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)));
            if path.is_dir() && path.canonicalize().is_ok_and(|real| entered.insert(real)) {
                offered.extend(own_entries(source, &path));
            } else if is_module
                && path.is_file()
                && let (Ok(bytes), Ok(name)) = (fs::read(&path), path.strip_prefix(home))
            {
                named.extend(words(&String::from_utf8_lossy(&bytes)).map(str::to_owned));
                files.push((name.to_owned(), bytes));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn own_files(path: &Path, ownership: Ownership) -> Vec<PathBuf> {
        let source = Source { ownership, ..Source::read(path).unwrap() };
        let mut names: Vec<PathBuf> = super::own_files(&source).into_iter().map(|(name, _)| name).collect();
        names.sort();
        names
    }

    #[test]
    fn only_the_modules_that_are_named_are_taken() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [
            ("main.py", "from lib.grid import read  # secret"),
            ("lib/__init__.py", ""),
            ("lib/grid.py", "import steps"),
            ("lib/other.py", ""),
            ("steps.py", ""),
            ("typing.py", ""),
            ("secret.txt", ""),
        ] {
            fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            fs::write(folder.path().join(name), text).unwrap();
        }
        let main = &folder.path().join("main.py");
        assert_eq!(own_files(main, Ownership::Folder), ["lib/__init__.py", "lib/grid.py", "steps.py"].map(Path::new));
        assert!(own_files(main, Ownership::Nothing).is_empty());
    }

    #[cfg(unix)]
    #[test]
    fn a_link_leads_no_student_out_of_their_folder() {
        let (own, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let main = &own.path().join("main.py");
        fs::write(main, "import a, b, again").unwrap();
        for (link, target) in [("a.py", "shared.py"), ("b.py", "notes.txt")] {
            fs::write(other.path().join(target), "").unwrap();
            std::os::unix::fs::symlink(other.path().join(target), own.path().join(link)).unwrap();
        }
        std::os::unix::fs::symlink(".", own.path().join("again")).unwrap();
        assert!(own_files(main, Ownership::Folder).is_empty());
        assert_eq!(own_files(main, Ownership::FolderAndLinks), [Path::new("a.py")]);
    }
}
