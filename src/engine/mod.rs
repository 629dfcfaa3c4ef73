//! The search itself. Start with [`Simulation::tick`]. Nothing here reads, prints or draws.

mod answer;
mod board;
mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use answer::Answer;
pub(crate) use board::{Board, Cell, Grid};
pub use simulation::{Outcome, Simulation, Tick};
