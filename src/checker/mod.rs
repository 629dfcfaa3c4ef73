//! Someone else's program: building it, judging it, and explaining what it gets wrong.
//!
//! Each part uses only those before it. docs/architecture.md says how to add a language, a fault or a mutation.

pub(crate) mod lang;

pub(crate) mod run;

pub(crate) mod judge;

pub(crate) mod probe;

pub(crate) mod explain;

pub(crate) mod mutate;

pub(crate) mod pipeline;

pub(crate) mod report;

pub(crate) mod watch;
