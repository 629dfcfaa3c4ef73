//! How long work tells how far it is, and is called off.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    Building,
    Searching { trials: usize },
    Shrinking,
    Explaining,
    Following,
    Fixing,
    Grading { submissions: usize },
}

pub(crate) trait Progress: Sync {
    fn begin(&self, _stage: Stage) {}
    /// One of the stage's trials or submissions is done.
    fn advance(&self) {}
    fn is_interrupted(&self) -> bool;
}

/// A test for being called off, by itself, is a progress that shows nothing.
impl<F: Fn() -> bool + Sync> Progress for F {
    fn is_interrupted(&self) -> bool {
        self()
    }
}
