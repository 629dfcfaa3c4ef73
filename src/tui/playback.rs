//! Whose run is to be played, and how.

use std::sync::Arc;

use super::transport::Speed;
use crate::runs::algorithms::Setup;
use crate::runs::timeline::Timeline;
use crate::text::Phrase;
use crate::view::scene::Lens;

#[derive(Clone, Debug, Default)]
pub(crate) struct Playback {
    pub source: RunSource,
    pub lens: Lens,
    pub paused: bool,
    /// Said during the first seconds, in place of their sentences.
    pub greeting: Option<Phrase>,
    pub speed: Option<Speed>,
    /// The random maps that the viewer asks for follow from this.
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub(crate) enum RunSource {
    /// It can be run again, on any map.
    Algorithm(Setup),
    /// It has run, and this is all that is known of it.
    Recorded(Arc<Timeline>),
}

impl Default for RunSource {
    fn default() -> Self {
        Self::Algorithm(Setup::default())
    }
}

impl RunSource {
    pub(super) fn setup(&self) -> Option<Setup> {
        match self {
            Self::Algorithm(setup) => Some(*setup),
            Self::Recorded(_) => None,
        }
    }
}

impl Playback {
    pub(crate) fn of(setup: Setup) -> Self {
        Self { source: RunSource::Algorithm(setup), ..Self::default() }
    }
}
