//! Which of one student's sources is the program.

use std::path::Path;

use super::names::without_version;
use crate::checker::judge::choice::Clues;
use crate::checker::lang::Source;

fn stem(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().split('.').next().unwrap_or("").to_owned()
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').any(|it| it == word)
}

fn is_test(source: &Source) -> bool {
    let stem = stem(&source.path).to_lowercase();
    stem.starts_with("test") || stem.ends_with("test") || stem.ends_with("tests")
}

/// Whether it cannot be started, or is imported by one of `all` that is no test.
pub(super) fn is_helper(source: &Source, all: &[Source]) -> bool {
    let name = &stem(&source.path);
    let imports_it = |line: &str| (has_word(line, "import") || has_word(line, "require")) && has_word(line, name);
    match source.language.is_script() {
        true => all.iter().any(|it| it.path != source.path && !is_test(it) && it.text.lines().any(imports_it)),
        false => !has_word(&source.text, "main"),
    }
}

/// The greatest is the program. Each part counts only where all before it are equal.
pub(super) fn rank(source: &Source, all: &[Source]) -> impl Ord + use<> {
    let (stem, clues) = (stem(&source.path), Clues::of(Some(source)));
    let stem = stem.replace("_v", "-");
    let (name, copy) = without_version(&stem, true);
    let is_a_solution = clues.point_to(clues.likeliest());
    (
        !is_helper(source, all),
        is_a_solution,
        !is_test(source),
        name.eq_ignore_ascii_case("main"),
        copy,
        clues.strongest(),
    )
}
