//! How whoever opens a player sets it up.

use crate::runs::timeline::StepSize;
use crate::runs::trace::Moment;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Options {
    pub purpose: Purpose,
    pub step: StepSize,
    pub panels: Panels,
    /// The moment that the trace's advice is about.
    pub flag: Option<Moment>,
    /// Whether to leave out the sentence on each step.
    pub is_silent: bool,
}

impl Options {
    pub(in crate::tui) fn trial() -> Self {
        Self { purpose: Purpose::Trial, ..Self::default() }
    }
}

/// Why the player is open, which decides the keys that lead away from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Purpose {
    #[default]
    Watching,
    /// To try the editor's map.
    Trial,
    /// As part of another screen, which has chosen the run.
    Exhibit,
    /// As the picture of a question, which must not give its answer away.
    Question,
    /// As the forest alone, with no panel and no number.
    Showcase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Visibility {
    #[default]
    WhenUseful,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Panels {
    pub code: Visibility,
    pub queues: Visibility,
    pub chart: Visibility,
}

impl Panels {
    pub(in crate::tui) const NONE: Self =
        Self { code: Visibility::Off, queues: Visibility::Off, chart: Visibility::Off };
}
