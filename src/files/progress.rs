//! The pages of each course that are done. Nothing that goes wrong with this file may stop a lesson.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::write_atomically;

const VERSION: u32 = 1;

#[derive(Default, Deserialize, Serialize)]
struct StoredProgress {
    version: u32,
    #[serde(default)]
    done: BTreeMap<String, BTreeSet<String>>,
}

pub(crate) struct CourseProgress {
    /// `None` keeps it only for as long as the program runs.
    path: Option<PathBuf>,
    course: String,
    done: BTreeSet<String>,
}

/// `None` for a file that must be left as it is: one of a later version, or one that cannot be read.
fn read(path: &Path) -> Option<StoredProgress> {
    let fresh = StoredProgress { version: VERSION, ..StoredProgress::default() };
    let Ok(bytes) = fs::read(path) else { return (!path.exists()).then_some(fresh) };
    let version =
        serde_json::from_slice::<serde_json::Value>(&bytes).ok().and_then(|json| json.get("version")?.as_u64());
    match serde_json::from_slice::<StoredProgress>(&bytes) {
        _ if version.is_some_and(|version| version > VERSION.into()) => None,
        Ok(stored) => Some(stored),
        Err(_) => fs::rename(path, path.with_extension("damaged")).ok().map(|()| fresh),
    }
}

impl CourseProgress {
    pub(crate) fn load(folder: Option<&Path>, course: &str) -> Self {
        let path = folder.map(|folder| folder.join("progress.json"));
        let done = path.as_deref().and_then(read).and_then(|mut stored| stored.done.remove(course));
        Self { path, course: course.to_owned(), done: done.unwrap_or_default() }
    }

    pub(crate) fn is_done(&self, page: &str) -> bool {
        self.done.contains(page)
    }

    pub(crate) fn mark_done(&mut self, page: String) {
        let is_new = self.done.insert(page);
        let Some(path) = self.path.as_deref().filter(|_| is_new) else { return };
        // It is read again, since another window may have added to it.
        if let Some(mut stored) = read(path) {
            stored.done.entry(self.course.clone()).or_default().extend(self.done.iter().cloned());
            let _ = path.parent().map(fs::create_dir_all);
            let _ = write_atomically(path, |file| Ok(serde_json::to_writer_pretty(file, &stored)?));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_is_kept_and_no_file_is_lost() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("progress.json");
        let is_kept = |folder: &Path| {
            let mut progress = CourseProgress::load(Some(folder), "a");
            progress.mark_done("tie/1".to_owned());
            assert!(progress.is_done("tie/1") && !CourseProgress::load(Some(folder), "b").is_done("tie/1"));
            CourseProgress::load(Some(folder), "a").is_done("tie/1")
        };
        assert!(is_kept(&folder.path().join("new")));

        fs::write(&path, r#"{"version":1,"done":{"a":["levels/2"]}}"#).unwrap();
        assert!(is_kept(folder.path()) && CourseProgress::load(Some(folder.path()), "a").is_done("levels/2"));

        fs::write(&path, "{\"vers").unwrap();
        assert!(is_kept(folder.path()));
        assert_eq!(fs::read_to_string(path.with_extension("damaged")).unwrap(), "{\"vers");

        fs::write(&path, r#"{"version":2,"done":7}"#).unwrap();
        assert!(!is_kept(folder.path()) && !is_kept(&path));
        assert_eq!(fs::read_to_string(&path).unwrap(), r#"{"version":2,"done":7}"#);
    }
}
