//! The only place where what the checker has found becomes a sentence.

mod counterexample;
mod error;
mod fault;
mod fix;
mod measures;
mod quote;
mod status;
mod verdict;
mod viewing;

pub(crate) use quote::{line_name, quote_line};
pub(crate) use verdict::describe_misfit;
pub(crate) use viewing::{Played, Viewing};
