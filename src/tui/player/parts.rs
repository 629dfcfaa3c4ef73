//! The place of each of the player's parts.

use ratatui::layout::Rect;

/// A part that is not shown has an empty area.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub header: Rect,
    pub forest: Rect,
    pub code: Rect,
    /// A real program's own.
    pub values: Rect,
    pub chart: Rect,
    /// The algorithm's explanation.
    pub about: Rect,
    pub queues: Rect,
    pub legend: Rect,
    pub sentence: Rect,
    pub scrubber: Rect,
}
