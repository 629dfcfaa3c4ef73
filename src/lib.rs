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

// Nothing that a user does may cause a panic, and printing panics on a closed pipe.
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::print_stdout, clippy::print_stderr)]

mod algorithms;
mod changes;
mod check;
mod cli;
mod engine;
mod export;
mod files;
mod follow;
mod gallery;
mod generate;
mod judge;
mod lessons;
mod map;
mod narration;
mod program;
mod read;
mod scene;
#[cfg(test)]
mod testing;
mod text;
mod threads;
mod timeline;
mod trace;
mod tui;
mod watch;

pub use cli::run;
pub use engine::{Outcome, Simulation, Tick};
pub use map::{Map, Position};
pub use read::ParseMapError;
