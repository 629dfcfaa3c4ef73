use std::sync::OnceLock;
use std::time::Duration;

use super::language::{
    Grammar, Language, Probes, Profile, Spelling, Standard, Toolchain, Values, Variants, WholeLibrary,
};
use crate::map::Allowance;

pub(crate) static C: Language = Language {
    name: "C",
    extensions: &["c"],
    module_extensions: HEADERS,
    // Students save C++ in a `.c` file.
    toolchain: Toolchain::Gcc { standards: &[Standard::C("gnu11"), Standard::Cpp("gnu++17", ALL_OF_CPP)] },
    allowance: Allowance::C,
    trivial: ("trivial.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }"),
    traceback: None,
    input_openers: &[],
    grammar: Some(Grammar {
        parser: || tree_sitter_c::LANGUAGE.into(),
        tags: include_str!("tags.scm"),
        query: OnceLock::new(),
        is_script: false,
        probes: PROBES,
        profile: PROFILE,
        values: VALUES,
        variants: VARIANTS,
        spelling: Spelling { yes: "1", no: "0", ..Spelling::BRACES },
    }),
};

// C++ shares these.

pub(super) const HEADERS: &[&str] = &["h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tpp", "c", "cc", "cpp", "cxx"];
pub(super) const ALL_OF_CPP: WholeLibrary = WholeLibrary {
    stand_in: ("bits/stdc++.h", include_str!("../cpp/stdc++.h")),
    lean: ("bits/stdc++.h", include_str!("../cpp/lean.h")),
};
pub(super) const PROBES: Probes = Probes {
    shims: &[("probe.h", include_str!("probe.h")), ("probe.c", include_str!("probe.c"))],
    call: " floodstep_$F($N, $_)",
    test: " floodstep_truth($N, !!($_))",
    print: "(floodstep_truth($N, 1), $_)",
    after: Some("{ $_ floodstep_truth($N, 1); }"),
    wraps_negative_index: false,
    ignores_writes_to_strings: false,
};
pub(super) const PROFILE: Profile = Profile {
    shims: &[("profile.h", include_str!("profile.h")), ("profile.c", include_str!("profile.c"))],
    call: "floodstep_at($N)",
};
pub(super) const VALUES: Values = Values {
    shims: &[PROBES.shims[0], PROBES.shims[1], ("values.c", include_str!("values.c"))],
    call: "floodstep_at($N, $W)$_",
    scalar: " && floodstep_scalar($N, $_)",
    grid: " && floodstep_grid$I($N, $_)",
    needs_sure_value: false,
};
pub(super) const VARIANTS: Variants = Variants {
    shims: &[("variant.h", include_str!("variant.h")), ("variant.c", include_str!("variant.c"))],
    number: "floodstep_variant()",
    round: ("body", "{floodstep_round(); $_}"),
    can_switch_globals: false,
    time: Duration::from_millis(300),
};
