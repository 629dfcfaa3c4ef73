//! The languages, and which of them a file is in.

use std::path::Path;

use super::language::Language;
use super::{c, cpp, java, javascript, kotlin, python, rust};

pub(crate) static LANGUAGES: [&Language; 7] =
    [&python::PYTHON, &c::C, &cpp::CPP, &java::JAVA, &javascript::JAVASCRIPT, &kotlin::KOTLIN, &rust::RUST];

/// By an extension, or by its name as a code block or a notebook gives it, such as `python3`.
pub(super) fn language_named(name: &str) -> Option<&'static Language> {
    let name = name.trim_end_matches(|it: char| it.is_ascii_digit()).to_ascii_lowercase();
    LANGUAGES.into_iter().find(|it| it.extensions.contains(&name.as_str()) || it.name.eq_ignore_ascii_case(&name))
}

/// By a file's name alone. Notepad adds `.txt` to it.
pub(crate) fn language_of(path: &Path) -> Option<&'static Language> {
    let is_text = path.extension()?.eq_ignore_ascii_case("txt");
    let extension =
        if is_text { Path::new(path.file_stem()?) } else { path }.extension()?.to_str()?.to_ascii_lowercase();
    LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
}

/// The language of a text that is said to be in `named`.
pub(super) fn true_language(named: &'static Language, text: &str) -> &'static Language {
    if *named == c::C && cpp::is_in_disguise(text) { &cpp::CPP } else { named }
}

/// `.py, .c, …`
pub(crate) fn usual_extensions() -> String {
    LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(", ")
}
