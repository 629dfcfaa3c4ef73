use super::java;
use super::language::{Language, Toolchain, Traceback, number_after};
use crate::map::Allowance;

pub(crate) static KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    module_extensions: &[],
    toolchain: Toolchain::Kotlin,
    allowance: Allowance::JAVA,
    trivial: ("trivial.kt", "fun main() { println(1) }"),
    traceback: Some(Traceback {
        line: |errors, file| errors.lines().find_map(|line| number_after(line, &format!("{file}:"))),
        message: java::message,
    }),
    input_openers: &["FileInputStream(\"", "FileReader(\"", "File(\""],
    grammar: None,
};
