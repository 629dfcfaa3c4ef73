use super::language::{Language, Toolchain, Traceback, number_after};
use crate::map::Allowance;

pub(crate) static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    module_extensions: &["rs"],
    toolchain: Toolchain::Rust,
    allowance: Allowance::C,
    trivial: ("trivial.rs", "fn main() { println!(\"1\"); }"),
    traceback: Some(Traceback {
        line: |errors, file| errors.lines().find_map(|line| number_after(line, &format!("{file}:"))),
        message: |errors| errors.lines().skip_while(|line| !line.contains(" panicked at ")).nth(1),
    }),
    input_openers: &[],
    grammar: None,
};
