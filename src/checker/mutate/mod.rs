//! Tries small changes to a wrong program, to find one line that is to blame for all of its failures.
//!
//! The steps of a run show where a slip does its harm, which may be far from where it stands. A change that makes the
//! program pass every map shows the line itself. No [operator](operators) knows which change is right: [`search`] runs
//! them, and reports one only if it passes.

mod additions;
mod conditions;
mod context;
mod mutation;
mod names;
mod operators;
mod regularity;
mod rounds;
mod search;
mod statements;
mod switches;
#[cfg(test)]
mod tests;
mod tokens;
mod variants;

pub(crate) use mutation::{Edit, Place};
pub(crate) use search::{Effort, Fix, Fixing, find_fix};
