use std::sync::OnceLock;
use std::time::Duration;

use super::language::{
    Grammar, Language, Probes, Profile, Spelling, Toolchain, Traceback, Values, Variants, number_after,
};
use crate::map::Allowance;

pub(crate) static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    module_extensions: &["js", "cjs", "mjs"],
    toolchain: Toolchain::Node { host: ("warm.js", include_str!("warm.js")) },
    allowance: Allowance::PYTHON,
    trivial: ("trivial.js", "console.log(1);"),
    traceback: Some(Traceback {
        line: |errors, file| errors.lines().find_map(|line| number_after(line, &format!("{file}:"))),
        message: |errors| errors.lines().find(|line| line.contains("Error: ")),
    }),
    input_openers: &[],
    grammar: Some(Grammar {
        parser: || tree_sitter_javascript::LANGUAGE.into(),
        tags: include_str!("tags.scm"),
        query: OnceLock::new(),
        is_script: true,
        // The space keeps a call apart from a keyword, as in `return(x)`.
        probes: Probes {
            shims: &[("probe.js", include_str!("probe.js"))],
            call: " _floodstep.$F($N, $_)",
            test: " _floodstep.truth($N, ($_))",
            print: " _floodstep.value($N, ($_))",
            after: None,
            wraps_negative_index: false,
            ignores_writes_to_strings: true,
        },
        profile: Profile { shims: &[("profile.js", include_str!("profile.js"))], call: "_floodstep_at($N)" },
        values: Values {
            shims: &[("values.js", include_str!("values.js")), ("probe.js", include_str!("probe.js"))],
            call: "_floodstep_values.at($N, $W)$_",
            scalar: " && _floodstep_values.scalar($N, () => $_)",
            grid: " && _floodstep_values.grid($N, () => $_, $I)",
            needs_sure_value: false,
        },
        variants: Variants {
            shims: &[("variant.js", include_str!("variant.js"))],
            number: "",
            round: ("body", "{floodstep_round(); $_}"),
            can_switch_globals: true,
            time: Duration::from_millis(300),
        },
        spelling: Spelling {
            exit: Some("process.exit(0)"),
            level_loop: "for (let left = $_.length; left > 0; left--)",
            methods: &[("pop", "shift"), ("unshift", "push"), ("push", "unshift")],
            ..Spelling::BRACES
        },
    }),
};
