//! Finds the students of a class, and the program of each, among files, folders and zip files.

mod archive;
mod main_program;
mod names;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{fs, io};

use archive::Staging;
pub(crate) use archive::{ArchiveError, MOST_BYTES, MOST_FILES, is_archive};
use names::Name;

use crate::checker::lang::{Ownership, Source, SourceError, language_of, may_hold_source};

/// All that one student has handed in.
#[derive(Clone, Debug)]
pub(crate) struct Submission {
    pub student: String,
    /// The program, or what was handed in if there is none. A file in an archive is named as if that were a folder.
    pub shown: PathBuf,
    /// Where the program is on the disk. An error is that of an archive which may have had one.
    pub program: Result<Option<PathBuf>, ArchiveError>,
    /// How many sources it was chosen from.
    pub sources: usize,
    ownership: Ownership,
    /// Whether a link leads from it to what may be a classmate's file, or the teacher's.
    leads_out: bool,
}

impl Submission {
    /// `None` if there is no program.
    pub(crate) fn read(&self) -> Option<Result<Source, SourceError>> {
        let path = self.program.as_ref().ok()?.as_ref()?;
        let read = || Ok(Source { ownership: self.ownership, ..Source::read(path)? });
        Some(if self.leads_out { Err(SourceError::Linked) } else { read() })
    }
}

/// What was unpacked lives as long as this does.
#[derive(Debug)]
pub(crate) struct Roster {
    pub submissions: Vec<Submission>,
    /// The files among the submissions that are the teacher's, such as a table of grades.
    pub left_out: Vec<PathBuf>,
    staging: Staging,
}

/// A file or a folder: by the name that the user knows, and where it really is.
#[derive(Clone)]
struct Entry {
    shown: PathBuf,
    real: PathBuf,
}

impl Entry {
    fn at(path: &Path) -> Self {
        Self { shown: path.to_owned(), real: path.to_owned() }
    }

    fn file_name(&self) -> String {
        self.shown.file_name().unwrap_or(self.shown.as_os_str()).to_string_lossy().into_owned()
    }

    fn name(&self) -> Name {
        Name::of(&self.file_name(), self.real.is_dir())
    }

    /// Files before folders, each in the order of their names. Links to folders are not followed.
    fn contents(&self) -> Vec<Self> {
        /// What archivers, editors and build tools leave behind.
        const LITTER: [&str; 7] =
            ["__MACOSX", "__pycache__", "node_modules", "CMakeFiles", "venv", "Thumbs.db", "desktop.ini"];
        let all = self.real.read_dir().into_iter().flatten().flatten();
        let mut all: Vec<Self> =
            all.map(|it| Self { shown: self.shown.join(it.file_name()), real: it.path() }).collect();
        all.retain(|it| !it.file_name().starts_with('.') && !LITTER.contains(&&*it.file_name()));
        all.retain(|it| it.real.is_file() || it.real.is_dir() && !it.real.is_symlink());
        all.sort_by_key(|it| (it.real.is_dir(), it.real.clone()));
        all
    }

    fn is_teachers(&self) -> bool {
        let name = self.file_name().to_lowercase();
        let is_table = [".csv", ".tsv", ".xlsx", ".xls"].iter().any(|ending| name.ends_with(ending));
        self.name().id.is_none()
            && self.real.is_file()
            && (is_table || name.starts_with("readme") || name == "index.html")
    }
}

/// One of a student's sources.
struct Candidate {
    entry: Entry,
    version: (u64, u64),
    ownership: Ownership,
    leads_out: bool,
}

impl Roster {
    /// One folder or zip file is a class. Of several paths, each is a student, unless it is a folder with folders in it.
    pub(crate) fn of(paths: &[PathBuf]) -> Result<Self, ArchiveError> {
        let mut roster = Self { submissions: Vec::new(), left_out: Vec::new(), staging: Staging::new()? };
        let entries: Vec<Entry> = paths.iter().map(|path| Entry::at(path)).collect();
        for entry in &entries {
            if let ([_], true) = (paths, is_archive(&entry.real)) {
                let mut class = Entry { real: roster.staging.unpack(&entry.real)?, ..entry.clone() };
                // A folder that was zipped whole.
                while let [only] = &class.contents()[..]
                    && only.real.is_dir()
                    && only.name().id.is_none()
                {
                    class = only.clone();
                }
                roster.add_class(&class)?;
            } else if entry.real.is_dir() && (paths.len() == 1 || entry.contents().iter().any(|it| it.real.is_dir())) {
                roster.add_class(entry)?;
            } else {
                roster.add_student(std::slice::from_ref(entry), &entries)?;
            }
        }
        Ok(roster)
    }

    fn add_class(&mut self, class: &Entry) -> io::Result<()> {
        let (teachers, everyone): (Vec<Entry>, Vec<Entry>) = class.contents().into_iter().partition(Entry::is_teachers);
        self.left_out.extend(teachers.into_iter().map(|entry| entry.shown));
        if is_one_program(&everyone) {
            return self.add_student(std::slice::from_ref(class), &[]);
        }
        let mut students: Vec<Vec<Entry>> = Vec::new();
        for entry in &everyone {
            let Name { student, id, .. } = entry.name();
            match students.iter_mut().find(|own| own[0].name().student == student && own[0].name().id == id) {
                Some(own) => own.push(entry.clone()),
                None => students.push(vec![entry.clone()]),
            }
        }
        students.iter().try_for_each(|own| self.add_student(own, &everyone))
    }

    fn add_student(&mut self, own: &[Entry], everyone: &[Entry]) -> io::Result<()> {
        let (mut own, mut candidates, mut broken) = (own.to_vec(), Vec::new(), None);
        own.sort_by_key(|entry| entry.name().version);
        let gathered = self.staging.folder()?;
        for entry in &own {
            let Name { original, version, .. } = entry.name();
            match original.filter(|_| !is_archive(&entry.real) && !entry.real.is_symlink()) {
                // Under the names that they were handed in with, the files find each other. A later one replaces an earlier.
                Some(name) => {
                    let copy = Entry { real: gathered.join(name), ..entry.clone() };
                    fs::copy(&entry.real, &copy.real)?;
                    candidates.retain(|it: &Candidate| it.entry.real != copy.real);
                    candidates.push(Candidate {
                        entry: copy,
                        version: (0, 0),
                        ownership: Ownership::Folder,
                        leads_out: false,
                    });
                }
                None => {
                    let is_alone =
                        everyone.iter().all(|it| it.real == entry.real || !lies_beside(&entry.real, &it.real));
                    let ownership =
                        if entry.real.is_file() && !is_alone { Ownership::Nothing } else { Ownership::Folder };
                    let home = real_place(&entry.real);
                    broken = self.gather(entry, &home, (version, ownership), 0, &mut candidates).err().or(broken);
                }
            }
        }
        candidates.retain(|it| may_hold_source(&it.entry.real));
        let read = |it: &Candidate| {
            Some(Source { ownership: it.ownership, ..Source::read(&it.entry.real).ok().filter(|_| !it.leads_out)? })
        };
        // A note with no code is no source. Any other file that cannot be read is one, and its row says why.
        candidates.retain(|it| language_of(&it.entry.real).is_some() || read(it).is_some());
        let sources: Vec<Source> = candidates.iter().filter_map(read).collect();
        let program =
            candidates.iter().max_by_key(|it| (it.version, read(it).map(|own| main_program::rank(&own, &sources))));
        let last = &own[own.len() - 1];
        let Name { student, id, .. } = last.name();
        let has_namesake = everyone.iter().map(Entry::name).any(|it| it.student == student && it.id != id);
        self.submissions.push(Submission {
            student: id.filter(|_| has_namesake).map_or(student.clone(), |id| format!("{student} ({id})")),
            shown: program.map_or(if last.real.is_dir() { last.shown.join("") } else { last.shown.clone() }, |it| {
                it.entry.shown.clone()
            }),
            program: broken.filter(|_| program.is_none()).map_or(Ok(program.map(|it| it.entry.real.clone())), Err),
            sources: candidates.len(),
            ownership: program.map_or(Ownership::Nothing, |it| it.ownership),
            leads_out: program.is_some_and(|it| it.leads_out),
        });
        Ok(())
    }

    /// Every file in `entry`, at any depth. `home` is what no link may lead out of.
    fn gather(
        &mut self,
        entry: &Entry,
        home: &Path,
        (version, ownership): ((u64, u64), Ownership),
        archives: u32,
        found: &mut Vec<Candidate>,
    ) -> Result<(), ArchiveError> {
        /// An archive can be made to hold itself.
        const DEEPEST: u32 = 3;
        let leads_out = entry.real.canonicalize().is_ok_and(|real| !real.starts_with(home));
        if is_archive(&entry.real) && !leads_out && archives < DEEPEST {
            let folder = Entry { real: self.staging.unpack(&entry.real)?, ..entry.clone() };
            return self.gather(&folder, &real_place(&folder.real), (version, Ownership::Folder), archives + 1, found);
        }
        found.extend(entry.real.is_file().then(|| Candidate { entry: entry.clone(), version, ownership, leads_out }));
        let inner: Vec<_> =
            entry.contents().iter().map(|it| self.gather(it, home, (version, ownership), archives, found)).collect();
        inner.into_iter().collect()
    }
}

/// Whether a folder that was taken for a class is one program with its helpers.
fn is_one_program(entries: &[Entry]) -> bool {
    let is_plain = |it: &Entry| it.real.is_file() && !is_archive(&it.real) && it.name().id.is_none();
    let sources: Vec<Source> = entries.iter().filter_map(|it| Source::read(&it.real).ok()).collect();
    let mut programs = sources.iter().filter(|source| !main_program::is_helper(source, &sources));
    let is_main = |it: &Source| it.path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main"));
    entries.iter().all(is_plain) && programs.next().is_some_and(is_main) && programs.next().is_none()
}

/// Links on the way to a student's file or folder are the teacher's own, and its last part is the student's.
fn real_place(path: &Path) -> PathBuf {
    let place = match path.parent().zip(path.file_name()) {
        Some((class, name)) => Path::new(".").join(class).canonicalize().map(|class| class.join(name)),
        None => path.canonicalize(),
    };
    place.unwrap_or_else(|_| path.to_owned())
}

/// Whether `other` lies in the folder of `file`, at any depth.
fn lies_beside(file: &Path, other: &Path) -> bool {
    real_place(file).parent().is_some_and(|folder| real_place(other).starts_with(folder))
}
