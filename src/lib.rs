//! The flood-escape problem (Baekjoon 3055), one second at a time.
//!
//! A hedgehog runs for a beaver's den while water spreads. Read a [`Map`], give it to a [`Simulation`], and call
//! [`Simulation::tick`] until there is an [`Outcome`]:
//!
//! ```
//! let map: floodstep::Map = "3 3\nD.*\n...\n.S.\n".parse()?;
//! let mut simulation = floodstep::Simulation::new(&map);
//! while simulation.outcome().is_none() { simulation.tick(); }
//! assert_eq!(simulation.second(), 3);
//! # Ok::<(), floodstep::ParseMapError>(())
//! ```
//!
//! The default feature `cli` adds the whole program as the function `run`. The library alone, with
//! `default-features = false`, has far fewer dependencies.

// Nothing that a user does may cause a panic, and printing panics on a closed pipe.
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::print_stdout, clippy::print_stderr)]
// Much of the library's inside serves only the program. The default build finds what nothing uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod checker;
#[cfg(feature = "cli")]
mod cli;
mod engine;
#[cfg(feature = "cli")]
mod files;
mod map;
mod read;
#[cfg(feature = "cli")]
mod runs;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "cli")]
mod tui;
#[cfg(feature = "cli")]
mod view;

#[cfg(feature = "cli")]
pub use cli::run;
pub use engine::{Outcome, Simulation, Tick};
pub use map::{Map, Position};
pub use read::ParseMapError;
