//! Reads what a page shows: its map, its search, the moment and what the text points at.

use std::fs::File;
use std::io;

use toml::Spanned;

use super::PageReader;
use crate::engine::{Guarantee, Side};
use crate::map::{Map, Position, Problem, Tile};
use crate::read::read_all;
use crate::runs::algorithms::{Algorithm, Setup, alone};
use crate::runs::gallery::BuiltIn;
use crate::runs::timeline::{StepSize, Timeline};
use crate::runs::trace::{LineNumber, Moment, Second};
use crate::text::{inert, inert_path, shortened};
use crate::view::lessons::Figure;
use crate::view::lessons::mistake::{FileMistake, at};
use crate::view::lessons::written::{WrittenPage, WrittenSide, WrittenTask};
use crate::view::narration;
use crate::view::scene::Lens;

const LONGEST_SIDE: usize = 100;

fn value_or<T: Copy>(written: &Option<Spanned<T>>, usual: T) -> T {
    written.as_ref().map_or(usual, |value| *value.get_ref())
}

fn lone_side(page: &WrittenPage) -> Option<Side> {
    page.alone.as_ref().map(|side| match side.get_ref() {
        WrittenSide::Hedgehog => Side::Hedgehog,
        WrittenSide::Water => Side::Water,
    })
}

/// The rows of a map, or the name of a built-in one.
pub(super) fn read_rows(reader: &PageReader, text: &str) -> Result<Map, String> {
    let (text, words) = (text.trim(), reader.words);
    let known =
        BuiltIn::named(text).and_then(BuiltIn::map).or_else(|| Map::sketch(&text.replace('\n', "/"), Problem::DEFAULT));
    let read = || read_all(text.as_bytes(), None).map(|mut contents| contents.maps.swap_remove(0));
    let is_name =
        text.starts_with(char::is_lowercase) && text.chars().all(|it| it.is_alphanumeric() || "-_ ".contains(it));
    known.map_or_else(read, Ok).map_err(|error| match is_name.then(|| BuiltIn::nearest(text)).flatten() {
        Some(nearest) => words.course_no_such_map(&shortened(text, 40), nearest.name),
        None => words.course_bad_map(&error.in_one_line(words)),
    })
}

fn read_file(reader: &PageReader, name: &str) -> Result<Map, String> {
    let (path, words) = (reader.folder.join(name), reader.words);
    let cannot_read = |cause: String| words.cannot_read(&inert_path(&path), &cause);
    // Opening a pipe could wait for ever.
    let file = path
        .metadata()
        .and_then(|it| if it.is_file() { File::open(&path) } else { Err(io::ErrorKind::InvalidInput.into()) });
    let file = file.map_err(|error| match error.kind() {
        io::ErrorKind::InvalidInput => cannot_read(words.course_no_plain_file()),
        _ => cannot_read(error.to_string()),
    })?;
    let mut maps = read_all(file, None).map_err(|error| cannot_read(error.in_one_line(words)))?.maps;
    if maps.len() > 1 {
        Err(words.course_several_maps(&inert_path(&path), maps.len()))
    } else {
        Ok(maps.swap_remove(0))
    }
}

impl PageReader<'_> {
    /// `None` for a page without a map.
    pub(super) fn figure(&self, page: &WrittenPage) -> Result<Option<Figure>, FileMistake> {
        let map = match (&page.map, &page.map_file) {
            (Some(rows), _) => self.map(page, rows, read_rows)?,
            (None, Some(name)) => self.map(page, name, read_file)?,
            (None, None) => return Ok(None),
        };
        let setup = self.setup(page, page.algorithm.as_ref(), &map)?;
        let is_about_pops = page.task.as_ref().is_some_and(|task| *task.get_ref() == WrittenTask::Pop);
        let cells = page.cells.iter().flat_map(|all| all.get_ref().iter().map(|it| self.cell(it, all, &map)));
        let (cells, lines) = (cells.collect::<Result<_, _>>()?, self.lines(page, setup, &map)?);
        let mut figure = Figure {
            step: value_or(&page.step, if is_about_pops { StepSize::Pop } else { StepSize::Second }),
            start: Moment(0),
            stop: None,
            lens: Lens {
                view: value_or(&page.view, Lens::default().view),
                overlay: value_or(&page.overlay, Lens::default().overlay),
                looks_ahead: false,
            },
            show: value_or(&page.show, Default::default()),
            has_code: value_or(&page.code, !lines.is_empty()),
            map,
            setup,
            cells,
            lines,
        };
        // A wasteful run takes a while, so it is made only if something depends on it.
        let is_question = page.task.as_ref().is_some_and(|task| *task.get_ref() != WrittenTask::Break);
        if page.second.is_some() || page.skip.is_some() || page.clicks.is_some() || is_question {
            let run = self.run(&figure);
            figure.start = self.start(page, &run, figure.step)?;
            figure.stop = page.clicks.as_ref().map(|it| run.step(figure.start, figure.step, (*it.get_ref()).into()));
        }
        Ok(Some(figure))
    }

    pub(super) fn map(
        &self,
        page: &WrittenPage,
        written: &Spanned<String>,
        read: fn(&Self, &str) -> Result<Map, String>,
    ) -> Result<Map, FileMistake> {
        let map = read(self, written.get_ref()).map_err(|cause| at(written, cause))?;
        let has_water = map.springs().next().is_some();
        let is_its_task =
            |task: &Spanned<WrittenTask>| matches!(task.get_ref(), WrittenTask::Steer | WrittenTask::Parents);
        let needs_hedgehog = lone_side(page) == Some(Side::Hedgehog) || page.task.as_ref().is_some_and(is_its_task);
        let cause = match (lone_side(page), has_water) {
            _ if map.rows().max(map.columns()) > LONGEST_SIDE => self.words.course_map_too_large(LONGEST_SIDE),
            _ if let Some(broken) = Guarantee::broken_by(&map) => {
                narration::unanswerable(broken, self.words.about(map.problem()))
            }
            _ if needs_hedgehog && map.hedgehog().is_none() => self.words.course_no_hedgehog(),
            (Some(Side::Hedgehog), true) => self.words.course_hedgehog_not_alone(),
            (Some(Side::Water), false) => self.words.course_no_spring(),
            _ => return Ok(map),
        };
        Err(at(written, cause))
    }

    /// The search with this name, or else the right one.
    pub(super) fn setup(
        &self,
        page: &WrittenPage,
        name: Option<&Spanned<String>>,
        map: &Map,
    ) -> Result<Setup, FileMistake> {
        let (words, searches) = (self.words, lone_side(page).map(alone::searches));
        let Some(name) = name else { return Ok(searches.map_or_else(Setup::default, |it| Setup::of(it[0]))) };
        let algorithm = match searches {
            None => Algorithm::named(name.get_ref()).ok_or_else(|| words.course_no_algorithm(&inert(name.get_ref()))),
            Some(searches) => searches.iter().copied().find(|it| it.name == name.get_ref()).ok_or_else(|| {
                words.course_no_lone_search(&searches.iter().map(|it| it.name).collect::<Vec<_>>().join(", "))
            }),
        };
        let algorithm = algorithm.map_err(|cause| at(name, cause))?;
        algorithm.objection(map.problem(), words).map_or(Ok(Setup::of(algorithm)), |reason| Err(at(name, reason)))
    }

    /// `key` is where it is written.
    fn cell<T>(&self, written: &[usize], key: &Spanned<T>, map: &Map) -> Result<Position, FileMistake> {
        match *written {
            [row, column] if map.size().contains(Position::new(row, column)) => Ok(Position::new(row, column)),
            _ => Err(at(key, self.words.course_bad_cell(map.rows() - 1, map.columns() - 1))),
        }
    }

    /// The cell that a task asks about.
    pub(super) fn asked_cell(&self, written: &Spanned<Vec<usize>>, map: &Map) -> Result<Position, FileMistake> {
        let cell = self.cell(written.get_ref(), written, map)?;
        if map.tile(cell) == Tile::Rock { Err(at(written, self.words.course_cell_is_rock(cell))) } else { Ok(cell) }
    }

    fn lines(&self, page: &WrittenPage, setup: Setup, map: &Map) -> Result<Vec<LineNumber>, FileMistake> {
        let Some(lines) = &page.lines else { return Ok(Vec::new()) };
        let last = setup.algorithm.listing(self.words.about(map.problem())).lines.len() as u32;
        match lines.get_ref().iter().all(|line| (1..=last).contains(line)) {
            true => Ok(lines.get_ref().iter().copied().map(LineNumber).collect()),
            false => Err(at(lines, self.words.course_bad_line(last))),
        }
    }

    fn start(&self, page: &WrittenPage, run: &Timeline, step: StepSize) -> Result<Moment, FileMistake> {
        let too_late = || self.words.course_past_the_end(run.latest_second().0);
        let mut start = run.start();
        if let Some(second) = &page.second {
            start =
                run.end_of_beat(run.beat_of_second(Second(*second.get_ref())).ok_or_else(|| at(second, too_late()))?);
        }
        match &page.skip {
            Some(skip) if run.steps_by(start, step) + u32::from(*skip.get_ref()) > run.steps_by(run.end(), step) => {
                Err(at(skip, too_late()))
            }
            skip => Ok(run.step(start, step, value_or(skip, 0).into())),
        }
    }
}
