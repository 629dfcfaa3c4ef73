//! A run as pictures, sentences and lessons, for any screen or file.

pub(crate) mod export;
pub(crate) mod lessons;
pub(crate) mod narration;
pub(crate) mod scene;
