//! Reads a course from TOML, and tries every page out, so that no mistake waits for the class to find it.

use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::{Activity, Ask, Lesson, Page, Syllabus};
use crate::algorithms::{Algorithm, Merit, Setup};
use crate::gallery::BuiltIn;
use crate::map::{Map, Problem};
use crate::read::read_all;
use crate::text::{Language, Words, inert};
use crate::timeline::{StepSize, Timeline};
use crate::trace::{Moment, Second};

const VERSION: i64 = 1;
const LONGEST_SIDE: usize = 100;

#[derive(Debug)]
pub(crate) struct FileMistake {
    /// The bytes that it is about.
    pub span: Range<usize>,
    pub cause: String,
}

fn at<T>(value: &Spanned<T>, cause: String) -> FileMistake {
    FileMistake { span: value.span(), cause }
}

#[derive(Deserialize)]
struct VersionOnly {
    version: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenCourse {
    #[serde(rename = "version")]
    _version: i64,
    #[serde(default)]
    lesson: Vec<Spanned<WrittenLesson>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenLesson {
    name: Option<Spanned<String>>,
    title: Prose,
    #[serde(default)]
    page: Vec<WrittenPage>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPage {
    text: Prose,
    map: Spanned<String>,
    algorithm: Option<Spanned<String>>,
    step: Option<Spanned<StepSize>>,
    second: Option<Spanned<u32>>,
    skip: Option<Spanned<u16>>,
    code: Option<Spanned<bool>>,
    against: Option<Spanned<String>>,
    task: Option<Spanned<WrittenTask>>,
    ahead: Option<Spanned<std::num::NonZeroU8>>,
    answer: Option<Spanned<String>>,
    #[serde(default)]
    hints: Vec<Prose>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
enum WrittenTask {
    Predict,
    Pop,
    Repeats,
    Break,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a text in quotes, or one for each of `en` and `ko`")]
enum Prose {
    Plain(String),
    Translated { en: Option<String>, ko: Option<String> },
}

impl Prose {
    /// In the reader's language if it has that one.
    fn said(&self, words: Words) -> String {
        let text = match self {
            Self::Plain(text) => Some(text),
            Self::Translated { en, ko } if words.language == Language::Korean => ko.as_ref().or(en.as_ref()),
            Self::Translated { en, ko } => en.as_ref().or(ko.as_ref()),
        };
        text.map_or("", |text| text.trim()).lines().map(inert).collect::<Vec<_>>().join("\n")
    }
}

impl Syllabus {
    pub(crate) fn parse(text: &str, identity: String, words: Words) -> Result<Self, FileMistake> {
        let syntax =
            |error: toml::de::Error| FileMistake { span: error.span().unwrap_or(0..0), cause: inert(error.message()) };
        // A later version may have other keys, so its number is looked at first.
        match toml::from_str::<VersionOnly>(text).map_err(syntax)?.version {
            None => return Err(FileMistake { span: 0..0, cause: words.course_without_version() }),
            Some(version) if *version.get_ref() != VERSION => {
                return Err(at(&version, words.course_version(*version.get_ref(), VERSION)));
            }
            Some(_) => {}
        }
        let mut lessons: Vec<Lesson> = Vec::new();
        for written in &toml::from_str::<WrittenCourse>(text).map_err(syntax)?.lesson {
            let WrittenLesson { name: written_name, title, page: pages } = written.get_ref();
            let name =
                written_name.as_ref().map_or_else(|| (lessons.len() + 1).to_string(), |name| inert(name.get_ref()));
            if pages.is_empty() {
                return Err(at(written, words.course_empty()));
            } else if lessons.iter().any(|lesson| lesson.name == name) {
                let span = written_name.as_ref().map_or(written.span(), Spanned::span);
                return Err(FileMistake { span, cause: words.course_same_name(&name) });
            }
            let pages = pages.iter().map(|page| page.read(words)).collect::<Result<_, _>>()?;
            lessons.push(Lesson { name, title: title.said(words).replace('\n', " "), pages });
        }
        match lessons.is_empty() {
            true => Err(FileMistake { span: 0..0, cause: words.course_empty() }),
            false => Ok(Self { identity, lessons }),
        }
    }
}

fn read_map(written: &Spanned<String>, words: Words) -> Result<Map, FileMistake> {
    let text = written.get_ref().trim();
    let known =
        BuiltIn::named(text).and_then(BuiltIn::map).or_else(|| Map::sketch(&text.replace('\n', "/"), Problem::DEFAULT));
    let read = || read_all(text.as_bytes(), None).map(|mut contents| contents.maps.swap_remove(0));
    match known.map_or_else(read, Ok) {
        Ok(map) if map.rows().max(map.columns()) > LONGEST_SIDE => {
            Err(at(written, words.course_map_too_large(LONGEST_SIDE)))
        }
        Ok(map) => Ok(map),
        Err(error) => Err(at(written, words.course_bad_map(&error.in_one_line(words)))),
    }
}

fn read_setup(written: &Spanned<String>, map: &Map, words: Words) -> Result<Setup, FileMistake> {
    let algorithm = Algorithm::named(written.get_ref())
        .ok_or_else(|| at(written, words.course_no_algorithm(&inert(written.get_ref()))))?;
    algorithm.objection(map.problem(), words).map_or(Ok(Setup::of(algorithm)), |reason| Err(at(written, reason)))
}

fn value_or<T: Copy>(written: &Option<Spanned<T>>, usual: T) -> T {
    written.as_ref().map_or(usual, |value| *value.get_ref())
}

impl WrittenPage {
    fn read(&self, words: Words) -> Result<Page, FileMistake> {
        let task = self.task.as_ref().map(|task| *task.get_ref());
        self.refuse_unused_keys(task, words)?;
        let map = read_map(&self.map, words)?;
        let setup = self.algorithm.as_ref().map_or(Ok(Setup::default()), |name| read_setup(name, &map, words))?;
        let step = value_or(&self.step, if task == Some(WrittenTask::Pop) { StepSize::Pop } else { StepSize::Second });
        // A wasteful run takes a while, so it is made only if something depends on it.
        let needs_run =
            self.second.is_some() || self.skip.is_some() || task.is_some_and(|task| task != WrittenTask::Break);
        let run = needs_run.then(|| Timeline::new(Arc::new(map.clone()), setup.trace(&map, words)));
        let start = run.as_ref().map_or(Ok(Moment(0)), |run| self.start(run, step, words))?;
        let ask = match task {
            Some(WrittenTask::Predict) => Some(Ask::NextStep(step)),
            Some(WrittenTask::Pop) => {
                Some(Ask::LaterPop(self.ahead.as_ref().map_or(1, |ahead| ahead.get_ref().get().into())))
            }
            Some(WrittenTask::Repeats) => Some(Ask::Repeats),
            Some(WrittenTask::Break) | None => None,
        };
        let activity = match (&self.task, ask.zip(run), &self.against) {
            (Some(task), Some((ask, run)), _) => ask
                .at(&run, start)
                .map(|_| Activity::Question(ask))
                .ok_or_else(|| at(task, words.course_nothing_to_ask()))?,
            (Some(task), None, _) => Activity::Break { answer: self.breaking_map(task, setup, &map, words)? },
            (None, _, Some(against)) => Activity::Compare(read_setup(against, &map, words)?),
            (None, _, None) => Activity::Watch { has_code: value_or(&self.code, false) },
        };
        let hints = self.hints.iter().map(|hint| hint.said(words)).collect();
        Ok(Page { text: self.text.said(words), setup, map, step, start, activity, hints })
    }

    /// A key that would be ignored is most likely a mistake.
    fn refuse_unused_keys(&self, task: Option<WrittenTask>, words: Words) -> Result<(), FileMistake> {
        fn span<T>(written: &Option<Spanned<T>>) -> Option<Range<usize>> {
            written.as_ref().map(Spanned::span)
        }
        let is_break = task == Some(WrittenTask::Break);
        let keys = [
            ("against", span(&self.against), task.is_none()),
            ("code", span(&self.code), task.is_none() && self.against.is_none()),
            ("ahead", span(&self.ahead), task == Some(WrittenTask::Pop)),
            ("answer", span(&self.answer), is_break),
            ("step", span(&self.step), !is_break),
            ("second", span(&self.second), !is_break),
            ("skip", span(&self.skip), !is_break),
        ];
        let unused = keys.into_iter().find_map(|(key, span, is_used)| Some((key, span.filter(|_| !is_used)?)));
        unused.map_or(Ok(()), |(key, span)| Err(FileMistake { span, cause: words.course_key_unused(key) }))
    }

    fn start(&self, run: &Timeline, step: StepSize, words: Words) -> Result<Moment, FileMistake> {
        let too_late = || words.course_past_the_end(run.latest_second().0);
        let mut start = run.start();
        if let Some(second) = &self.second {
            start =
                run.end_of_beat(run.beat_of_second(Second(*second.get_ref())).ok_or_else(|| at(second, too_late()))?);
        }
        match &self.skip {
            Some(skip) if run.steps_by(start, step) + u32::from(*skip.get_ref()) > run.steps_by(run.end(), step) => {
                Err(at(skip, too_late()))
            }
            skip => Ok(run.step(start, step, value_or(skip, 0).into())),
        }
    }

    /// The page's own answer, or else the map that exposes the algorithm.
    fn breaking_map(
        &self,
        task: &Spanned<WrittenTask>,
        setup: Setup,
        map: &Map,
        words: Words,
    ) -> Result<Map, FileMistake> {
        let algorithm = setup.algorithm;
        if algorithm.merit == Merit::Right {
            return Err(at(task, words.cannot_be_broken(algorithm.name)));
        } else if setup.fails_on(map) {
            return Err(at(&self.map, words.course_already_broken(algorithm.name)));
        }
        let answer = self
            .answer
            .as_ref()
            .map(|answer| read_map(answer, words))
            .transpose()?
            .or_else(|| algorithm.example(map.problem()));
        let span = self.answer.as_ref().map_or(task.span(), Spanned::span);
        answer
            .filter(|answer| setup.fails_on(answer))
            .ok_or_else(|| FileMistake { span, cause: words.course_answer_is_none(algorithm.name) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_is_told_with_its_line() {
        let page = "version = 1\n[[lesson]]\ntitle = 't'\n[[lesson.page]]\ntext = '{$water}'\nmap = 'S..D'\n";
        let parse = |text: &str| Syllabus::parse(text, String::new(), Words::default());
        assert_eq!(parse(page).unwrap().lessons[0].pages[0].text, "{$water}");
        for (text, line, cause) in [
            (page.replace("version = 1", "version = 2\nnew = 1"), 1, "reads version 1"),
            (page.replace("version = 1", ""), 1, "must begin"),
            (page.replace("S..D", "S..."), 6, "neither a map"),
            (page.replace("'t'", "'t"), 3, "string"),
            (format!("{page}algoritm = 'stack'"), 7, "unknown field `algoritm`"),
            (format!("{page}algorithm = 'heap'"), 7, "no algorithm `heap`"),
            (format!("{page}step = 'minute'"), 7, "unknown variant"),
            (format!("{page}second = 4"), 7, "last second is 3"),
            (format!("{page}skip = 4"), 7, "last second is 3"),
            (format!("{page}second = 3\ntask = 'predict'"), 8, "no such step"),
            (format!("{page}task = 'break'"), 7, "a right algorithm"),
            (format!("{page}task = 'break'\nalgorithm = 'stack'\nanswer = 'SD'"), 9, "no answer"),
            (format!("{page}ahead = 2"), 7, "no meaning"),
        ] {
            let mistake = parse(&text).unwrap_err();
            assert_eq!(text[..mistake.span.start].matches('\n').count() + 1, line, "{mistake:?}");
            assert!(mistake.cause.contains(cause), "{mistake:?}");
        }
    }
}
