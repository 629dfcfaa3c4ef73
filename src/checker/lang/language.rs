//! All that floodstep knows of a programming language, as one row of facts.

use std::sync::OnceLock;
use std::time::Duration;

use tree_sitter::Query;

use crate::map::Allowance;

/// A file of floodstep's own that is built or run with a program: its name and its text.
pub(crate) type Shim = (&'static str, &'static str);

pub(crate) struct Language {
    pub name: &'static str,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    /// Those of the files that a source may import or include.
    pub module_extensions: &'static [&'static str],
    pub toolchain: Toolchain,
    pub allowance: Allowance,
    /// A program that only prints 1, by its file's name and its text. If that fails, the toolchain is broken.
    pub trivial: (&'static str, &'static str),
    /// `None` if a program that dies does not say where.
    pub traceback: Option<Traceback>,
    /// For a language with no grammar: what stands before the path of a file that is read.
    pub input_openers: &'static [&'static str],
    /// `None` for a language whose programs can be judged, but not followed or changed.
    pub grammar: Option<Grammar>,
}

impl Language {
    pub(crate) fn is_script(&self) -> bool {
        self.grammar.as_ref().is_some_and(|grammar| grammar.is_script)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

/// Which tools build it. A `host` runs a program many times in one process.
#[derive(Clone, Copy)]
pub(crate) enum Toolchain {
    Python {
        host: Shim,
    },
    Node {
        host: Shim,
    },
    /// A compiler of C or C++, with the standards that are tried in turn.
    Gcc {
        standards: &'static [Standard],
    },
    Java {
        host: Shim,
    },
    Kotlin,
    Rust,
}

/// One of the ways in which a judge offers to build a file.
#[derive(Clone, Copy)]
pub(crate) enum Standard {
    C(&'static str),
    Cpp(&'static str, WholeLibrary),
}

/// Our versions of GCC's header that includes all the others.
#[derive(Clone, Copy)]
pub(crate) struct WholeLibrary {
    /// For a compiler that lacks it.
    pub stand_in: Shim,
    /// Has only the usual parts, and builds sooner.
    pub lean: Shim,
}

/// How to read what a program prints when it dies.
pub(crate) struct Traceback {
    /// The innermost line of the source, given that output and the source's file name.
    pub line: fn(&str, &str) -> Option<u32>,
    pub message: fn(&str) -> Option<&str>,
}

/// The number that follows `mark`.
pub(crate) fn number_after(text: &str, mark: &str) -> Option<u32> {
    text.split_once(mark)?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

pub(crate) struct Grammar {
    pub parser: fn() -> tree_sitter::Language,
    /// Queries that give each node its [tags](super::Tag).
    pub tags: &'static str,
    /// The same, once they have been compiled.
    pub query: OnceLock<Option<Query>>,
    /// Whether its variables have no types, and its source is run as it is.
    pub is_script: bool,
    pub probes: Probes,
    pub profile: Profile,
    pub values: Values,
    pub variants: Variants,
    pub spelling: Spelling,
}

// In the templates below, `$_` is the program's own code, `$N` a probe's number, and `$F` a function of the shim.

/// How a copy is made to log what it does.
pub(crate) struct Probes {
    /// The first is their entry point.
    pub shims: &'static [Shim],
    pub call: &'static str,
    pub test: &'static str,
    pub print: &'static str,
    /// For a statement, with a probe after it. A script needs none, since each of its calls has a value.
    pub after: Option<&'static str>,
    /// Whether the index -1 is a list's last place, and no error.
    pub wraps_negative_index: bool,
    /// Whether a write into a string does nothing, and is no error.
    pub ignores_writes_to_strings: bool,
}

/// How a copy is made to time its lines. `$N` is the line that begins.
pub(crate) struct Profile {
    pub shims: &'static [Shim],
    pub call: &'static str,
}

/// How a copy is made to log its variables before each line, besides what its probes see.
pub(crate) struct Values {
    pub shims: &'static [Shim],
    /// `$N` is the look, `$W` is 1 if the line may change a grid or print, and `$_` is the variables.
    pub call: &'static str,
    /// `$N` is the variable's slot, and `$I` how many indices a grid takes.
    pub scalar: &'static str,
    pub grid: &'static str,
    /// Whether the compiler refuses to read a variable that may have no value yet.
    pub needs_sure_value: bool,
}

/// How one copy is made to run as any of many mutations.
pub(crate) struct Variants {
    /// For a script, the one shim is run in its place.
    pub shims: &'static [Shim],
    /// The number of the mutation that is to run. A script needs none.
    pub number: &'static str,
    /// The field of a loop that counts its rounds, and the template for it.
    pub round: (&'static str, &'static str),
    /// Whether a call may give a global variable its first value.
    pub can_switch_globals: bool,
    /// The CPU time of one run on a small map, starting up included.
    pub time: Duration,
}

/// How a mutation writes its code.
#[derive(Clone, Copy)]
pub(crate) struct Spelling {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
    /// What ends a statement. Without it, the indentation makes the blocks.
    pub end: &'static str,
    pub nothing: &'static str,
    /// A call that ends the program, if one needs no import.
    pub exit: Option<&'static str>,
    pub push: &'static str,
    /// The head of a loop that pops one level of the queue `$_`.
    pub level_loop: &'static str,
    /// Calls that get written where another was meant, each with that other.
    pub methods: &'static [(&'static str, &'static str)],
}

impl Spelling {
    /// What the languages with braces have in common.
    pub(super) const BRACES: Self = Self {
        and: "&&",
        or: "||",
        not: "!",
        yes: "true",
        no: "false",
        end: ";",
        nothing: ";",
        exit: None,
        push: "push",
        level_loop: "for (int left = $_.size(); left > 0; left--)",
        methods: &[],
    };
}
