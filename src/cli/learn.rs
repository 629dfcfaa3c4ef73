//! The `learn` command: the built-in course, or a teacher's own.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::arguments::Learn;
use super::console::{Console, padded};
use super::{Done, Status, Stop, screens};
use crate::files::decode_text;
use crate::lessons::{BUILT_IN_COURSE, FileMistake, Syllabus};
use crate::text::{inert, inert_path, shortened};
use crate::tui::Destination;

pub(super) fn run(arguments: &Learn, console: &mut Console) -> Done {
    let (Learn { lesson, lesson_of_file, list, print }, words) = (arguments, console.words);
    if *print {
        console.out.write_all(BUILT_IN_COURSE.as_bytes())?;
        return Ok(Status::Done);
    }
    let is_file =
        |path: &&Path| path.extension().is_some() || path.components().count() > 1 || lesson_of_file.is_some();
    let (syllabus, name) = match lesson.as_deref().filter(is_file) {
        Some(path) => (read(path, console)?, lesson_of_file.clone()),
        None => {
            let syllabus = parse(BUILT_IN_COURSE, Path::new("course.toml"), Syllabus::BUILT_IN.to_owned(), console)?;
            (syllabus, lesson.as_ref().map(|name| name.to_string_lossy().into_owned()))
        }
    };
    if *list && name.is_some() {
        return Err(console.refuse(&words.lesson_and_list()));
    } else if *list {
        for (number, lesson) in (1..).zip(&syllabus.lessons) {
            writeln!(console.out, "{number}  {}  {}", padded(&lesson.name, 8), lesson.title)?;
        }
        return Ok(Status::Done);
    }
    let find = |name: String| {
        let help = words.lessons_help(syllabus.lessons.len());
        syllabus.find(&name).ok_or_else(|| console.refuse_with_help(&words.no_such_lesson(&inert(&name)), &help))
    };
    let lesson = name.map(find).transpose()?;
    screens::show(Destination::Course(Some(Arc::new(syllabus)), lesson), console)
}

fn read(path: &Path, console: &Console) -> Result<Syllabus, Stop> {
    let cannot_read =
        |cause: std::io::Error| console.refuse(&console.words.cannot_read(&inert_path(path), &cause.to_string()));
    let text = decode_text(&std::fs::read(path).map_err(cannot_read)?);
    parse(&text, path, path.canonicalize().as_deref().unwrap_or(path).to_string_lossy().into_owned(), console)
}

fn parse(text: &str, path: &Path, identity: String, console: &Console) -> Result<Syllabus, Stop> {
    Syllabus::parse(text, identity, console.words).map_err(|FileMistake { span, cause }| {
        let index = text.bytes().take(span.start).filter(|byte| *byte == b'\n').count();
        let line = shortened(&inert(text.lines().nth(index).unwrap_or("")), 100);
        console.refuse(&format!("{}:{}: {cause}\n\n    {1} | {line}", inert_path(path), index + 1))
    })
}
