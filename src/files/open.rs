//! From a name on the command line to maps.

use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::map::{Map, Problem};
use crate::read::{Contents, MAX_BYTES, Notes, ParseMapError, read_all};
use crate::runs::algorithms::Algorithm;
use crate::runs::gallery::BuiltIn;
use crate::text::{inert, inert_path};

#[derive(Clone)]
pub(crate) enum MapSource {
    Stdin,
    File(PathBuf),
    BuiltIn(&'static BuiltIn),
}

#[derive(Debug)]
pub(crate) enum OpenError {
    NotFound { name: String, nearest: &'static str },
    Refused { name: String, error: ParseMapError },
}

impl MapSource {
    /// `-` is standard input. A file wins over a built-in map of the same name, and a folder does not.
    pub(crate) fn named(name: &Path) -> Self {
        match name.to_str().and_then(BuiltIn::named) {
            _ if name == Path::new("-") => Self::Stdin,
            Some(built_in) if !name.is_file() => Self::BuiltIn(built_in),
            _ => Self::File(name.to_owned()),
        }
    }

    /// What error messages call it.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => inert_path(path),
            Self::BuiltIn(built_in) => built_in.name.to_owned(),
        }
    }

    pub(crate) fn read(&self, problem: Option<&'static Problem>) -> Result<Contents, OpenError> {
        let contents = match self {
            Self::Stdin => read_all(io::stdin().lock(), problem),
            Self::BuiltIn(built_in) => read_all(built_in.text.as_bytes(), problem.or(built_in.problem())),
            Self::File(path) => match File::open(path) {
                Ok(file) => read_all(file, problem),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                    return Err(OpenError::NotFound {
                        name: self.name(),
                        nearest: BuiltIn::nearest(&stem).map_or("", |it| it.name),
                    });
                }
                Err(error) => Err(ParseMapError::unreadable(&error)),
            },
        };
        contents.map_err(|error| OpenError::Refused { name: self.name(), error })
    }

    /// Reads it for a screen, which may later save over it.
    pub(crate) fn open(&self, problem: Option<&'static Problem>) -> Result<Opened, OpenError> {
        let Self::File(path) = self else { return Ok(Opened::new(self.name(), self.read(problem)?)) };
        // Taken first, so that a change during the reading counts as a change.
        let fingerprint = fingerprint(path);
        let contents = self.read(problem)?;
        let holds_more = contents.maps.len() > 1 || !contents.notes.is_only_maps();
        let original = fingerprint.map(|_| Original {
            path: path.clone(),
            fingerprint,
            holds_more,
            is_counted: contents.is_counted,
        });
        Ok(Opened { original, ..Opened::new(short_name(path), contents) })
    }
}

pub(super) fn short_name(path: &Path) -> String {
    inert(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// A digest of a regular file's bytes.
pub(super) fn fingerprint(path: &Path) -> Option<u64> {
    let mut file = path.is_file().then(|| File::open(path).ok())??.take(MAX_BYTES as u64 + 1);
    let (mut hasher, mut chunk) = (DefaultHasher::new(), vec![0; 1 << 16]);
    loop {
        match file.read(&mut chunk).ok()? {
            0 => return Some(hasher.finish()),
            count => hasher.write(&chunk[..count]),
        }
    }
}

/// The file that a map belongs to, as it was when last read or written.
#[derive(Clone, Debug)]
pub(crate) struct Original {
    pub path: PathBuf,
    /// `None` if it did not exist yet.
    pub(super) fingerprint: Option<u64>,
    /// Whether it has other maps or text, which saving one map would lose.
    pub(super) holds_more: bool,
    /// Whether it begins with a count of maps, as the input of UVa and SWEA does.
    pub(super) is_counted: bool,
}

/// One or more maps, of which one is selected.
#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub name: String,
    pub maps: Vec<Arc<Map>>,
    pub case: usize,
    pub notes: Notes,
    pub original: Option<Original>,
}

impl Opened {
    pub(crate) fn new(name: String, contents: Contents) -> Self {
        Self {
            name,
            maps: contents.maps.into_iter().map(Arc::new).collect(),
            case: 0,
            notes: contents.notes,
            original: None,
        }
    }

    pub(crate) fn of_map(name: String, map: Map) -> Self {
        Self::new(name, Contents { maps: vec![map], is_counted: false, notes: Notes::default() })
    }

    /// A map that is to be saved as a file which is empty or does not exist yet.
    pub(crate) fn for_new_file(path: &Path, map: Map) -> Self {
        let original =
            Original { path: path.to_owned(), fingerprint: fingerprint(path), holds_more: false, is_counted: false };
        Self { original: Some(original), ..Self::of_map(short_name(path), map) }
    }

    /// The map that exposes an algorithm.
    pub(crate) fn example(algorithm: &'static Algorithm, problem: &'static Problem) -> Option<Self> {
        algorithm.example(problem).map(|map| Self::of_map(String::new(), map))
    }

    pub(crate) fn map(&self) -> &Arc<Map> {
        &self.maps[self.case]
    }
}
