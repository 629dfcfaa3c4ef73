//! Which keys a page may have. One that would be ignored is most likely a mistake.

use std::ops::Range;

use toml::Spanned;

use super::PageReader;
use crate::view::lessons::mistake::{FileMistake, at};
use crate::view::lessons::written::{Show, WrittenPage, WrittenTask};

fn span<T>(written: &Option<Spanned<T>>) -> Option<Range<usize>> {
    written.as_ref().map(Spanned::span)
}

impl PageReader<'_> {
    pub(super) fn check_keys(&self, written: &Spanned<WrittenPage>) -> Result<(), FileMistake> {
        use WrittenTask::*;
        let page = written.get_ref();
        let task = page.task.as_ref().map(|task| *task.get_ref());
        let has_map = page.map.is_some() || page.map_file.is_some();
        let has_search = has_map && task != Some(Steer);
        let has_run = has_search && task != Some(Break);
        let has_player = has_run && page.against.is_none();
        let has_panels = has_player && page.show.as_ref().is_none_or(|show| *show.get_ref() != Show::Map);
        let has_moment = has_run && task != Some(Parents);
        // Each key with the version that brought it, and whether this page has a use for it.
        let keys = [
            ("map", 1, span(&page.map), task != Some(Order)),
            ("algorithm", 1, span(&page.algorithm), has_search),
            ("against", 1, span(&page.against), has_map && task.is_none()),
            ("code", 1, span(&page.code), has_panels),
            ("ahead", 1, span(&page.ahead), task == Some(Pop)),
            ("answer", 1, span(&page.answer), task == Some(Break)),
            ("step", 1, span(&page.step), has_moment),
            ("second", 1, span(&page.second), has_moment),
            ("skip", 1, span(&page.skip), has_moment),
            ("task", if task > Some(Break) { 2 } else { 1 }, span(&page.task), true),
            ("id", 2, span(&page.id), true),
            ("map_file", 2, span(&page.map_file), task != Some(Order) && page.map.is_none()),
            ("alone", 2, span(&page.alone), has_search),
            ("show", 2, span(&page.show), has_player),
            ("view", 2, span(&page.view), has_run),
            ("overlay", 2, span(&page.overlay), has_run),
            ("cells", 2, span(&page.cells), has_run || task == Some(Steer)),
            ("lines", 2, span(&page.lines), has_panels),
            ("clicks", 2, span(&page.clicks), has_map && task.is_none()),
            ("cell", 2, span(&page.cell), matches!(task, Some(Distance | Parents))),
            ("queue", 2, span(&page.queue), task == Some(Order)),
            ("question", 2, span(&page.question), task == Some(Choose)),
            ("choice", 2, span(&page.choice), task == Some(Choose)),
            ("why", 2, span(&page.why), task.is_some_and(|task| task != Choose)),
        ];
        for (key, version, span, is_used) in keys {
            match span {
                Some(span) if version > 1 && self.is_version_1 => {
                    return Err(FileMistake { span, cause: self.words.course_needs_version_2(key) });
                }
                Some(span) if !is_used => return Err(FileMistake { span, cause: self.words.course_key_unused(key) }),
                Some(span) if key == "clicks" && !self.is_deck => {
                    return Err(FileMistake { span, cause: self.words.course_needs_deck(key) });
                }
                _ => {}
            }
        }
        if self.is_version_1 && !has_map { Err(at(written, self.words.course_map_in_version_1())) } else { Ok(()) }
    }
}
