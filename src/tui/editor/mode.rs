//! Whether the editor is drawing or asking a question.

use std::path::PathBuf;

use crate::files::Hazard;

#[derive(Clone, Debug)]
pub(super) enum Mode {
    Drawing,
    Sizing(String),
    Naming {
        name: String,
        then: Then,
    },
    Overwriting {
        path: PathBuf,
        hazard: Hazard,
        then: Then,
    },
    /// Asks whether to save first.
    Leaving(Then),
}

/// What the user was about to do when the editor asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Then {
    Stay,
    Close,
    Quit,
}
