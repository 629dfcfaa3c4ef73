//! Reads a course from TOML, and tries every page out, so that no mistake waits for the class to find it.

use std::collections::HashSet;
use std::path::Path;

use toml::Spanned;

use super::mistake::{FileMistake, at};
use super::page::PageReader;
use super::written::{VersionOnly, WrittenCourse, WrittenLesson};
use super::{Lesson, Syllabus};
use crate::text::{RichText, Words, inert};

const NEWEST_VERSION: i64 = 2;

impl Syllabus {
    /// `folder` is where the names of its map files start from.
    pub(crate) fn parse(text: &str, identity: String, folder: &Path, words: Words) -> Result<Self, FileMistake> {
        let syntax =
            |error: toml::de::Error| FileMistake { span: error.span().unwrap_or(0..0), cause: inert(error.message()) };
        // A later version may have other keys, so its number is looked at first.
        let version = toml::from_str::<VersionOnly>(text).map_err(syntax)?.version;
        let version = version.ok_or_else(|| FileMistake { span: 0..0, cause: words.course_without_version() })?;
        if !(1..=NEWEST_VERSION).contains(version.get_ref()) {
            return Err(at(&version, words.course_version(*version.get_ref(), NEWEST_VERSION)));
        }
        let (course, is_version_1) = (toml::from_str::<WrittenCourse>(text).map_err(syntax)?, *version.get_ref() == 1);
        if let Some(deck) = course.deck.as_ref().filter(|_| is_version_1) {
            return Err(at(deck, words.course_needs_version_2("deck")));
        }
        let is_deck = course.deck.is_some_and(Spanned::into_inner);
        let reader = PageReader { is_version_1, is_deck, folder, words };

        let (mut lessons, mut names, mut ids) = (Vec::new(), HashSet::new(), HashSet::new());
        for (number, written) in (1..).zip(&course.lesson) {
            let WrittenLesson { name: written_name, title, page: written_pages } = written.get_ref();
            let name = written_name.as_ref().map_or_else(|| format!("{number}"), |name| inert(name.get_ref()));
            if written_pages.is_empty() {
                return Err(at(written, words.course_empty()));
            } else if !names.insert(name.clone()) {
                let span = written_name.as_ref().map_or(written.span(), Spanned::span);
                return Err(FileMistake { span, cause: words.course_same_name(&name) });
            }
            let mut pages = Vec::new();
            for (number, written) in (1..).zip(written_pages) {
                let page = reader.read(written, format!("{name}/{number}"))?;
                if !ids.insert(page.id.clone()) {
                    let span = written.get_ref().id.as_ref().map_or(written.span(), Spanned::span);
                    return Err(FileMistake { span, cause: words.course_same_id(&page.id) });
                }
                pages.push(page);
            }
            let title = RichText::plain(title.translations(words).next().unwrap_or(""));
            lessons.push(Lesson { name, title: title.to_string().replace('\n', " "), pages });
        }
        match lessons.is_empty() {
            true => Err(FileMistake { span: 0..0, cause: words.course_empty() }),
            false => Ok(Self { identity, is_deck, lessons }),
        }
    }
}
