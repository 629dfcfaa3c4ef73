use std::sync::OnceLock;
use std::time::Duration;

use super::language::{
    Grammar, Language, Probes, Profile, Spelling, Toolchain, Traceback, Values, Variants, number_after,
};
use crate::map::Allowance;

pub(crate) static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    module_extensions: &["py", "so", "pyd"],
    toolchain: Toolchain::Python { host: ("warm.py", include_str!("warm.py")) },
    allowance: Allowance::PYTHON,
    trivial: ("trivial.py", "import collections\nprint(1)"),
    traceback: Some(Traceback {
        line: |errors, file| errors.lines().rev().find_map(|line| number_after(line, &format!("{file}\", line "))),
        message: |errors| errors.trim().lines().next_back(),
    }),
    input_openers: &[],
    grammar: Some(Grammar {
        parser: || tree_sitter_python::LANGUAGE.into(),
        tags: include_str!("tags.scm"),
        query: OnceLock::new(),
        is_script: true,
        // The outer brackets keep a call apart from a keyword, where a space would be taken for indentation.
        probes: Probes {
            shims: &[("probe.py", include_str!("probe.py"))],
            call: "(_floodstep.$F($N, $_))",
            test: "(_floodstep.truth($N, ($_)))",
            print: "(_floodstep.value($N, ($_)))",
            after: None,
            wraps_negative_index: true,
            ignores_writes_to_strings: false,
        },
        profile: Profile { shims: &[("profile.py", include_str!("profile.py"))], call: "_floodstep_at($N)" },
        values: Values {
            shims: &[("values.py", include_str!("values.py")), ("probe.py", include_str!("probe.py"))],
            call: "_floodstep.at($N, $W, '$_')",
            scalar: " $N:$_",
            grid: " $N:$_:$I",
            needs_sure_value: false,
        },
        variants: Variants {
            shims: &[("variant.py", include_str!("variant.py"))],
            number: "",
            round: ("condition", "(floodstep_round() and ($_))"),
            can_switch_globals: true,
            time: Duration::from_millis(300),
        },
        spelling: Spelling {
            and: "and",
            or: "or",
            not: "not ",
            yes: "True",
            no: "False",
            end: "",
            nothing: "pass",
            exit: Some("exit()"),
            push: "append",
            level_loop: "for _ in range(len($_))",
            methods: &[
                ("pop", "popleft"),
                ("pop()", "pop(0)"),
                ("appendleft", "append"),
                ("append", "appendleft"),
                ("insert(0, ", "append("),
                ("split", "strip"),
                ("extend", "append"),
            ],
        },
    }),
};
