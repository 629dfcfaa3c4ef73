//! Runs of a search: the ways of writing one, the trace that each leaves, and that trace at any moment.

pub(crate) mod algorithms;
pub(crate) mod gallery;
pub(crate) mod generate;
pub(crate) mod timeline;
pub(crate) mod trace;
