//! The search itself. Start with [`Simulation::tick`]. Nothing here reads, prints or draws.

mod answer;
mod board;
mod flood_times;
mod observer;
mod queue;
mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use answer::{Answer, Guarantee};
pub(crate) use board::{Board, Cell, Grid};
pub(crate) use flood_times::FloodTimes;
pub(crate) use observer::{Observer, Side};
pub(crate) use simulation::Opening;
pub use simulation::{Outcome, Simulation, Tick};
