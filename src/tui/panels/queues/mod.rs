//! The queues in order, with the boundary between this level and the next.

mod arrange;
mod glide;
mod panel;
mod piece;

pub(in crate::tui) use arrange::{CardSize, height};
pub(in crate::tui) use glide::Queues;
pub(in crate::tui) use panel::QueuePanel;
