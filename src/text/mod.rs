//! Every sentence that a user reads, in English and Korean.
//!
//! A phrase is a method of [`Words`], declared with both of its translations by `phrases!`. Leaving one out, or
//! naming an argument that does not exist, is a compile error.

/// Declares phrases as `name(arguments) "English" "Korean"`. See [`Words::fill`] for what the texts may hold.
macro_rules! phrases {
    ($($name:ident($($argument:ident: $type:ty),*) $english:literal $korean:literal)*) => {
        impl $crate::text::Words {
            $(pub(crate) fn $name(self $(, $argument: $type)*) -> String {
                // Never run: it has the compiler check the names in both texts.
                let _ = || (format!($english), format!($korean));
                self.fill($english, $korean, &[$((stringify!($argument), &$argument)),*])
            })*
        }
    };
}

mod algorithms;
mod cast;
mod check;
mod class;
mod commands;
mod editor;
mod faults;
mod follow;
mod help;
mod inert;
mod keys;
mod lessons;
mod maps;
mod narration;
mod player;
mod refusals;
mod rich;
mod safety;

use std::fmt::{self, Display};

pub(crate) use algorithms::About;
pub(crate) use help::korean_help;
pub(crate) use inert::{excerpt, inert, inert_path, shortened};
pub(crate) use rich::{Emphasis, RichText};

use crate::map::Problem;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Language {
    #[default]
    #[cfg_attr(feature = "cli", value(name = "en"))]
    English,
    #[cfg_attr(feature = "cli", value(name = "ko"))]
    Korean,
}

/// A language, and the problem whose nouns it uses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words {
    pub language: Language,
    problem: &'static Problem,
}

/// A phrase that needs no arguments, for tables.
pub(crate) type Phrase = fn(Words) -> String;

impl Default for Words {
    fn default() -> Self {
        Self::new(Language::English)
    }
}

impl Words {
    pub(crate) fn new(language: Language) -> Self {
        Self { language, problem: Problem::DEFAULT }
    }

    /// The same language, speaking of fire where `problem` has fire.
    pub(crate) fn about(self, problem: &'static Problem) -> Self {
        Self { problem, ..self }
    }

    pub(crate) fn problem(self) -> &'static Problem {
        self.problem
    }

    /// A line of pseudocode, which is English in every language.
    pub(crate) fn code(self, line: &str) -> String {
        Self { language: Language::English, ..self }.fill(line, line, &[])
    }

    /// Picks the translation and fills it in. `{name}` is an argument, `$water` and its kin are the problem's words,
    /// and `$s` is a plural ending for the argument before it. Arguments are copied as they are.
    fn fill(self, english: &str, korean: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let mut rest = if self.language == Language::English { english } else { korean };
        let mut text = String::new();
        let mut last_argument = String::new();
        while let Some(start) = rest.find(['{', '$']) {
            text += &rest[..start];
            let is_argument = rest[start..].starts_with('{');
            rest = &rest[start + 1..];
            let (name, after) =
                rest.split_at(rest.find(|it: char| !it.is_ascii_alphabetic() && it != '_').unwrap_or(rest.len()));
            rest = after;
            if is_argument {
                rest = rest.strip_prefix('}').unwrap_or(rest);
                last_argument = arguments
                    .iter()
                    .find(|(known, _)| *known == name)
                    .map(|(_, value)| value.to_string())
                    .unwrap_or_default();
                text += &last_argument;
                // An argument may be a side's name.
                if let Some((ending, after)) = cast::plural(&last_argument, rest) {
                    text += ending;
                    rest = after;
                }
            } else if name == "s" {
                text += if last_argument == "1" { "" } else { "s" };
            } else {
                let word = cast::word(name, self.language, self.problem);
                text += &word;
                if let Some((ending, after)) = cast::particle(&word, rest).or_else(|| cast::plural(&word, rest)) {
                    text += ending;
                    rest = after;
                }
            }
        }
        text + rest
    }
}

/// A count with its thousands set apart: 1,000,000.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Many(pub u64);

impl Display for Many {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            count @ ..1000 => write!(formatter, "{count}"),
            count => write!(formatter, "{},{:03}", Self(count / 1000), count % 1000),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::problem;

    #[test]
    fn nouns_and_their_particles_follow_the_problem() {
        let say = |language, name| {
            Words::new(language).about(problem(name)).fill("$Water, $den", "$water이 $den로, $hedgehog가", &[])
        };
        assert_eq!(say(Language::English, "boj3055"), "Water, den");
        assert_eq!(say(Language::English, "boj4179"), "Fire, exit");
        assert_eq!(say(Language::Korean, "boj3055"), "물이 비버의 굴로, 고슴도치가");
        assert_eq!(say(Language::Korean, "cses1194"), "몬스터가 출구로, 사람이");
    }

    #[test]
    fn the_monsters_are_many() {
        let words = Words::default().about(problem("cses1194"));
        assert_eq!(
            words.welcome_turns(),
            "Each second the monsters spread one cell, and then the runner takes a step."
        );
        assert_eq!(words.flood_over(), "The monsters have stopped");
        assert_eq!(words.turn_of(&words.water_name()), "monsters' turn");
        assert_eq!(words.legend_water_second(), "monsters' second");
    }

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!(
            [0, 999, 1000, 12_003_040].map(|count| Many(count).to_string()),
            ["0", "999", "1,000", "12,003,040"]
        );
    }

    #[test]
    fn arguments_stay_text() {
        assert_eq!(
            Words::default().fill("{a} cell$s {b}", "", &[("a", &1), ("b", &"$water {a}")]),
            "1 cell $water {a}"
        );
    }

    /// The compiler checks `{arguments}` but not `$words`.
    #[test]
    fn every_cast_word_in_the_tables_exists() {
        let folders = ["src/text", "src/runs/algorithms"]
            .map(|folder| std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        let mut checked = 0;
        for file in folders
            .iter()
            .flat_map(|folder| folder.read_dir().unwrap())
            .map(|file| file.unwrap().path())
            .filter(|path| path.is_file())
        {
            let source = std::fs::read_to_string(&file).unwrap();
            let strings = source
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"))
                .flat_map(|line| line.split('"').skip(1).step_by(2));
            for after in strings.flat_map(|string| string.split('$').skip(1)) {
                let name: String = after.chars().take_while(|it| it.is_ascii_alphabetic() || *it == '_').collect();
                assert!(
                    matches!(&*name, "" | "s" | "plus_first")
                        || !cast::word(&name, Language::English, Problem::DEFAULT).is_empty(),
                    "${name} in {file:?}"
                );
                checked += 1;
            }
        }
        assert!(checked > 100);
    }
}
