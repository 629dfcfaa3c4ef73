//! Whose work a file or a folder is, going by its name.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Name {
    pub student: String,
    /// The number that a learning platform gives the student. Two students may have one name.
    pub id: Option<u64>,
    /// The file's name as it was handed in, if a platform has put its own words before it.
    pub original: Option<String>,
    /// Higher for a later submission.
    pub version: (u64, u64),
}

/// `main (2)` is the second copy of `main`. So is `main-2`, if `has_dash` allows it, as it does for Canvas's names.
pub(super) fn without_version(stem: &str, has_dash: bool) -> (&str, u64) {
    let in_brackets = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let split = in_brackets.or(stem.rsplit_once('-').filter(|_| has_dash));
    split.and_then(|(base, number)| Some((base.trim_end(), number.parse().ok()?))).unwrap_or((stem, 0))
}

impl Name {
    pub(super) fn of(name: &str, is_folder: bool) -> Self {
        let of_platform = |student: &str, id: &str, submission, original: &str| {
            let (stem, extensions) = original.split_at(original.find('.').unwrap_or(original.len()));
            let (stem, copy) = without_version(stem, true);
            let original = Some(format!("{stem}{extensions}")).filter(|it| !it.is_empty() && !is_folder);
            Some(Self {
                student: student.to_owned(),
                id: Some(id.parse().ok()?),
                original,
                version: (submission, copy),
            })
        };
        // `Kim Minjun_123456_assignsubmission_file_main.py`
        let moodle = || {
            let (owner, rest) = name.split_once("_assignsubmission_")?;
            let (student, id) = owner.rsplit_once('_')?;
            of_platform(student, id, 0, rest.split_once('_').map_or("", |(_, original)| original))
        };
        // `kimminjun_LATE_12345_67890_main-1.py`
        let canvas = || {
            let (student, rest) = name
                .split_once('_')
                .filter(|(student, _)| student.chars().all(|it| it.is_alphabetic() || it == '-'))?;
            let (id, rest) =
                rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest).split_once('_')?;
            let (submission, original) = rest.split_once('_')?;
            of_platform(student, id, submission.parse().ok()?, original)
        };
        moodle().or_else(canvas).unwrap_or_else(|| {
            let file =
                if is_folder { name } else { name.strip_suffix(".txt").filter(|it| it.contains('.')).unwrap_or(name) };
            let stem = file.rsplit_once('.').filter(|_| !is_folder).map_or(file, |(stem, _)| stem);
            let (student, copy) = without_version(stem, false);
            Self { student: student.to_owned(), id: None, original: None, version: (0, copy) }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_the_student_and_the_file_as_it_was_handed_in() {
        for (name, student, original, version) in [
            ("Kim Minjun_123456_assignsubmission_file_", "Kim Minjun", None, (0, 0)),
            ("김민준_7_assignsubmission_file_my_main.py", "김민준", Some("my_main.py"), (0, 0)),
            ("kimminjun_LATE_12345_67890_main-1.py.txt", "kimminjun", Some("main.py.txt"), (67890, 1)),
            ("kim (2).zip", "kim", None, (0, 2)),
            ("kim.py.txt", "kim", None, (0, 0)),
            ("student-2.py", "student-2", None, (0, 0)),
            ("boj_3055_kim.py", "boj_3055_kim", None, (0, 0)),
        ] {
            let found = Name::of(name, false);
            assert_eq!(
                (found.student.as_str(), found.original.as_deref(), found.version),
                (student, original, version)
            );
        }
    }
}
