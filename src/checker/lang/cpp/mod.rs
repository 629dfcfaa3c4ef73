use std::sync::OnceLock;

use super::c::{ALL_OF_CPP, HEADERS, PROBES, PROFILE, VALUES, VARIANTS};
use super::language::{Grammar, Language, Spelling, Standard, Toolchain, Variants};
use crate::map::Allowance;

pub(crate) static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    module_extensions: HEADERS,
    // From 17 on, a global `size` or `visit` clashes with the library's.
    toolchain: Toolchain::Gcc {
        standards: &[
            Standard::Cpp("gnu++17", ALL_OF_CPP),
            Standard::Cpp("gnu++14", ALL_OF_CPP),
            Standard::Cpp("gnu++20", ALL_OF_CPP),
        ],
    },
    allowance: Allowance::C,
    trivial: ("trivial.cpp", "#include <cstdio>\nint main() { std::puts(new char[2]{'1'}); }"),
    traceback: None,
    input_openers: &[],
    grammar: Some(Grammar {
        parser: || tree_sitter_cpp::LANGUAGE.into(),
        tags: concat!(include_str!("../c/tags.scm"), include_str!("tags.scm")),
        query: OnceLock::new(),
        is_script: false,
        probes: PROBES,
        profile: PROFILE,
        values: VALUES,
        variants: Variants { can_switch_globals: true, ..VARIANTS },
        spelling: Spelling {
            methods: &[
                ("back", "front"),
                ("pop_back", "pop_front"),
                ("push_front", "push_back"),
                ("push_back", "push_front"),
            ],
            ..Spelling::BRACES
        },
    }),
};

/// Whether a `.c` file is really C++. C has neither namespaces nor headers without an extension.
pub(super) fn is_in_disguise(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| {
        let header = line.strip_prefix('#').and_then(|rest| rest.trim_start().strip_prefix("include"));
        let header = header.and_then(|rest| rest.trim_start().strip_prefix('<')?.split_once('>'));
        line.starts_with("using namespace ")
            || header.is_some_and(|(name, _)| !name.contains('.') || name.contains("++"))
    })
}
