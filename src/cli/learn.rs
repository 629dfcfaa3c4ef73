//! The `learn` command: the built-in course, or a teacher's own.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

use super::arguments::Learn;
use super::console::{Console, padded};
use super::{Done, Status, Stop, screens};
use crate::files::decode_text;
use crate::text::{inert, inert_path, shortened};
use crate::tui::Destination;
use crate::view::lessons::{BUILT_IN_CLASS, BUILT_IN_COURSE, FileMistake, Syllabus};

/// The name of the built-in deck.
const CLASS: &str = "class";
const MOST_MIB: u64 = 16;

pub(super) fn run(arguments: &Learn, console: &mut Console) -> Done {
    let (Learn { lesson, lesson_of_file, list, print }, words) = (arguments, console.words);
    let is_class =
        lesson.as_deref().is_some_and(|it| it.as_os_str() == CLASS && !(lesson_of_file.is_some() && it.is_file()));
    if *print && (lesson_of_file.is_some() || (lesson.is_some() && !is_class)) {
        return Err(console.refuse(&words.print_takes_no_lesson()));
    } else if *print {
        console.out.write_all(if is_class { BUILT_IN_CLASS } else { BUILT_IN_COURSE }.as_bytes())?;
        return Ok(Status::Done);
    }
    let is_file =
        |path: &&Path| path.extension().is_some() || path.components().count() > 1 || lesson_of_file.is_some();
    let (syllabus, name) = match lesson.as_deref().filter(is_file) {
        _ if is_class => {
            (parse(BUILT_IN_CLASS, Path::new("class.toml"), CLASS.to_owned(), console)?, lesson_of_file.clone())
        }
        Some(path) => (read(path, console)?, lesson_of_file.clone()),
        None => {
            let syllabus = parse(BUILT_IN_COURSE, Path::new("course.toml"), Syllabus::BUILT_IN.to_owned(), console)?;
            (syllabus, lesson.as_ref().map(|name| name.to_string_lossy().into_owned()))
        }
    };
    if *list && name.is_some() {
        return Err(console.refuse(&words.lesson_and_list()));
    } else if *list {
        let digits = syllabus.lessons.len().to_string().len();
        for (number, lesson) in (1..).zip(&syllabus.lessons) {
            writeln!(console.out, "{number:<digits$}  {}  {}", padded(&lesson.name, 8), lesson.title)?;
        }
        return Ok(Status::Done);
    }
    let find = |name: String| {
        let course = lesson.as_deref().filter(|_| lesson_of_file.is_some());
        let course = course.map_or(String::new(), |path| format!(" {}", inert_path(path)));
        let help = words.lessons_help(syllabus.lessons.len(), &format!("floodstep learn{course}"));
        syllabus.find(&name).ok_or_else(|| console.refuse_with_help(&words.no_such_lesson(&inert(&name)), &help))
    };
    let lesson = name.map(find).transpose()?;
    screens::show(Destination::Course(Some(Arc::new(syllabus)), lesson), console)
}

fn read(path: &Path, console: &Console) -> Result<Syllabus, Stop> {
    let cannot_read = |cause: &str| console.refuse(&console.words.cannot_read(&inert_path(path), cause));
    let (mut bytes, most) = (Vec::new(), MOST_MIB << 20);
    let length = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    if length.map_err(|error| cannot_read(&error.to_string()))? as u64 > most {
        return Err(cannot_read(&console.words.course_too_large(MOST_MIB)));
    }
    let text = decode_text(&bytes);
    parse(&text, path, path.canonicalize().as_deref().unwrap_or(path).to_string_lossy().into_owned(), console)
}

fn parse(text: &str, path: &Path, identity: String, console: &Console) -> Result<Syllabus, Stop> {
    let folder = path.parent().unwrap_or(path);
    Syllabus::parse(text, identity, folder, console.words).map_err(|FileMistake { span, cause }| {
        let index = text.bytes().take(span.start).filter(|byte| *byte == b'\n').count();
        let line = shortened(&inert(text.lines().nth(index).unwrap_or("")), 100);
        console.refuse(&format!("{}:{}: {cause}\n\n    {1} | {line}", inert_path(path), index + 1))
    })
}
