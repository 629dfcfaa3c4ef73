//! A course as its TOML file has it. Version 1 is the same without the keys that came later.

use std::num::NonZeroU8;

use serde::Deserialize;
use toml::Spanned;

use crate::runs::timeline::StepSize;
use crate::text::{Language, Words};
use crate::view::scene::{Overlay, View};

#[derive(Deserialize)]
pub(super) struct VersionOnly {
    pub version: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenCourse {
    #[serde(rename = "version")]
    _version: i64,
    pub deck: Option<Spanned<bool>>,
    #[serde(default)]
    pub lesson: Vec<Spanned<WrittenLesson>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenLesson {
    pub name: Option<Spanned<String>>,
    pub title: Prose,
    #[serde(default)]
    pub page: Vec<Spanned<WrittenPage>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenPage {
    pub text: Spanned<Prose>,
    pub map: Option<Spanned<String>>,
    pub algorithm: Option<Spanned<String>>,
    pub step: Option<Spanned<StepSize>>,
    pub second: Option<Spanned<u32>>,
    pub skip: Option<Spanned<u16>>,
    pub code: Option<Spanned<bool>>,
    pub against: Option<Spanned<String>>,
    pub task: Option<Spanned<WrittenTask>>,
    pub ahead: Option<Spanned<NonZeroU8>>,
    pub answer: Option<Spanned<String>>,
    #[serde(default)]
    pub hints: Vec<Spanned<Prose>>,

    // From version 2 on.
    pub id: Option<Spanned<String>>,
    pub map_file: Option<Spanned<String>>,
    pub alone: Option<Spanned<WrittenSide>>,
    pub show: Option<Spanned<Show>>,
    pub view: Option<Spanned<View>>,
    pub overlay: Option<Spanned<Overlay>>,
    pub cells: Option<Spanned<Vec<WrittenCell>>>,
    pub lines: Option<Spanned<Vec<u32>>>,
    pub clicks: Option<Spanned<u16>>,
    pub cell: Option<Spanned<WrittenCell>>,
    pub queue: Option<Spanned<Vec<u16>>>,
    pub question: Option<Spanned<Prose>>,
    pub choice: Option<Spanned<Vec<WrittenChoice>>>,
    pub why: Option<Spanned<Prose>>,
}

/// A row and a column. An array of two would let a third number pass unnoticed.
pub(super) type WrittenCell = Vec<usize>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenChoice {
    pub text: Spanned<Prose>,
    pub reply: Spanned<Prose>,
    #[serde(default)]
    pub right: bool,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub(super) enum WrittenTask {
    Predict,
    Pop,
    Repeats,
    Break,

    // From version 2 on.
    Steer,
    Distance,
    Parents,
    Choose,
    Order,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum WrittenSide {
    Hedgehog,
    Water,
}

/// How much of a run a page shows, so that nothing need appear before it has been taught.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Show {
    /// The forest, and nothing on it to read.
    Map,
    /// Its numbers too.
    Numbers,
    /// The queues too, and the sentences that speak of them.
    #[default]
    Queues,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a text in quotes, or one for each of `en` and `ko`")]
pub(super) enum Prose {
    Plain(String),
    Translated { en: Option<String>, ko: Option<String> },
}

impl Prose {
    /// In the reader's language if it has that one, and then in the other.
    pub(super) fn translations(&self, words: Words) -> impl Iterator<Item = &str> {
        let texts = match self {
            Self::Plain(text) => [Some(text), None],
            Self::Translated { en, ko } if words.language == Language::Korean => [ko.as_ref(), en.as_ref()],
            Self::Translated { en, ko } => [en.as_ref(), ko.as_ref()],
        };
        texts.into_iter().flatten().map(|text| text.trim())
    }
}
