use std::sync::OnceLock;
use std::time::Duration;

use super::language::{
    Grammar, Language, Probes, Profile, Spelling, Toolchain, Traceback, Values, Variants, number_after,
};
use crate::map::Allowance;

pub(crate) static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    // Its other classes are found by their names, and not by their files'.
    module_extensions: &[],
    toolchain: Toolchain::Java { host: ("Warm.java", include_str!("Warm.java")) },
    allowance: Allowance::JAVA,
    // Java's file classes look for a network as they load.
    trivial: (
        "Trivial.java",
        "class Trivial { public static void main(String[] none) throws Exception { \
         new java.io.FileInputStream(java.io.FileDescriptor.in).getChannel(); System.out.println(1); } }",
    ),
    traceback: Some(Traceback { line: innermost_own_line, message }),
    input_openers: &[],
    grammar: Some(Grammar {
        parser: || tree_sitter_java::LANGUAGE.into(),
        tags: include_str!("tags.scm"),
        query: OnceLock::new(),
        is_script: false,
        probes: Probes {
            shims: &[("Probe.java", include_str!("Probe.java"))],
            call: " floodstep_shim.Probe.$F($N, $_)",
            test: " floodstep_shim.Probe.truth($N, ($_))",
            print: "{ floodstep_shim.Probe.truth($N, true); $_ }",
            after: Some("{ $_ floodstep_shim.Probe.truth($N, true); }"),
            wraps_negative_index: false,
            ignores_writes_to_strings: false,
        },
        profile: Profile {
            shims: &[("Profile.java", include_str!("Profile.java"))],
            call: "floodstep_shim.Profile.at($N)",
        },
        values: Values {
            shims: &[("Values.java", include_str!("Values.java")), ("Probe.java", include_str!("Probe.java"))],
            call: "floodstep_shim.Values.all(floodstep_shim.Values.at($N, $W)$_)",
            scalar: " && floodstep_shim.Values.scalar($N, $_)",
            grid: " && floodstep_shim.Values.grid($N, $_, $I)",
            needs_sure_value: true,
        },
        variants: Variants {
            shims: &[("Variant.java", include_str!("Variant.java"))],
            number: "floodstep_variant.Variant.NUMBER",
            round: ("body", "{floodstep_variant.Variant.round(); $_}"),
            can_switch_globals: true,
            time: Duration::from_millis(1000),
        },
        spelling: Spelling {
            exit: Some("System.exit(0)"),
            methods: &[
                ("pollLast", "pollFirst"),
                ("removeLast", "removeFirst"),
                ("peek", "poll"),
                ("push", "add"),
                ("addFirst", "addLast"),
                ("addLast", "addFirst"),
                ("offerFirst", "offerLast"),
                ("nextLine", "next"),
            ],
            ..Spelling::BRACES
        },
    }),
};

/// The copy is named after its public class, so its frames are known by not being the library's.
fn innermost_own_line(errors: &str, _file: &str) -> Option<u32> {
    let frames = errors.lines().filter_map(|line| line.trim_start().strip_prefix("at "));
    let is_own = |frame: &&str| !["java.", "javax.", "jdk.", "sun."].iter().any(|package| frame.starts_with(package));
    frames.filter(is_own).find_map(|frame| number_after(frame, ".java:"))
}

/// What follows `Exception in thread "main"`.
pub(super) fn message(errors: &str) -> Option<&str> {
    errors.lines().find_map(|line| line.split_once("\" ")).map(|(_, rest)| rest.trim_start_matches("java.lang."))
}
