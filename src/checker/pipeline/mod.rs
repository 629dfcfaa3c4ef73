//! The one way from a file to a result. `check`, a class and `watch` all go through the same [`Pipeline`].

mod check;
mod class;
mod findings;
mod follow;
mod slow;
mod stages;
#[cfg(test)]
mod tests;
mod unfinished;

pub(crate) use check::{Counterexample, Report, Shrunk, check};
pub(crate) use class::{Grade, grade, judge_of_class};
pub(crate) use findings::Finding;
pub(crate) use follow::{Followed, Judged};
pub(crate) use slow::StandIn;
pub(crate) use stages::{First, Judge, Pipeline, Subject};
pub(crate) use unfinished::Unfinished;
