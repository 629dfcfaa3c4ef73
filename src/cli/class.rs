//! `check` on a whole class: a table, a CSV file, or a JSON object for each submission.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::console::{Console, padded, unless_pipe_closed, write_json};
use super::json::{JsonReport, cut_output};
use super::output::{OutputFile, OutputKind};
use super::progress::Tracker;
use super::{Done, Status};
use crate::checker::judge::{Grounds, Group, Options, Roster, Score, Submission, Tally};
use crate::checker::lang::usual_extensions;
use crate::checker::pipeline::{self, Counterexample, Grade};
use crate::checker::run::{Confinement, Error};
use crate::files::write_atomically;
use crate::text::{Words, inert, inert_path, shortened};

struct GradeRow<'a> {
    submission: &'a Submission,
    /// Its file, without the class's folder.
    name: String,
    grade: &'a Grade,
    finding: String,
}

impl GradeRow<'_> {
    fn counterexample(&self) -> Option<&Counterexample> {
        let Grade::Checked(report, _) = self.grade else { return None };
        report.counterexample.as_ref()
    }

    fn tally(&self) -> Option<&[Score; Group::ALL.len()]> {
        if let Grade::Checked(_, tally) = self.grade { Some(&tally.scores) } else { None }
    }

    /// As its author counts it.
    fn line(&self) -> Option<u32> {
        let (source, line) = match self.grade {
            Grade::Unchecked(Error::Violation(violation)) => (&violation.source, violation.evidence?.line()),
            Grade::Checked(report, _) => (report.source.as_ref()?, self.counterexample()?.fault()?.line),
            _ => return None,
        };
        Some(source.place(line).1)
    }

    /// The rows of the smallest failing input, with `/` between them.
    fn map(&self) -> Option<String> {
        let maps = self.counterexample()?.failure.trial.0.iter();
        Some(maps.map(|map| map.text_rows().collect::<Vec<_>>().join("/")).collect::<Vec<_>>().join(" "))
    }
}

fn finding(grade: &Grade, words: Words) -> String {
    let text = match grade {
        Grade::Checked(_, Tally { only_wrong_word: Some(word), .. }) => {
            words.only_the_word(&shortened(&inert(word), 40))
        }
        Grade::Checked(report, _) => match &report.counterexample {
            Some(found) => found.gist(report, words),
            None => report
                .is_close()
                .then(|| report.costs(words))
                .into_iter()
                .flatten()
                .chain(report.reminders(words))
                .collect::<Vec<_>>()
                .join(" "),
        },
        Grade::NoSource(None) => words.nothing_to_run(&usual_extensions()),
        Grade::NoSource(Some(error)) => error.describe(words),
        Grade::Unchecked(Error::DoesNotCompile(messages)) => {
            let error = messages.lines().find(|line| line.to_lowercase().contains("error")).unwrap_or(messages);
            format!("{} {}", words.mistake_build(), shortened(&inert(error.trim()), 200))
        }
        Grade::Unchecked(Error::Interrupted) => words.row_interrupted(),
        // The help for these is for the program's author. A teacher must not be told to let a submission through.
        Grade::Unchecked(error @ (Error::Violation(_) | Error::BuildDenied(_))) => error.cause(words),
        Grade::Unchecked(error) => error.describe(words),
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// How the class is to be run and reported.
#[derive(Clone, Copy)]
pub(super) struct ClassOptions<'a> {
    pub csv: Option<&'a Path>,
    pub is_forced: bool,
    pub is_unconfined: bool,
    /// If `--problem` has named the judge.
    pub named: Option<Grounds>,
    pub json: bool,
}

pub(super) fn run(paths: Vec<PathBuf>, options: Options, request: ClassOptions, console: &mut Console) -> Done {
    let (ClassOptions { csv, is_forced, is_unconfined, named, json }, words, paths) = (request, console.words, &paths);
    if let Some((path, cause)) = paths.iter().find_map(|path| Some((path, path.metadata().err()?))) {
        return Err(console.refuse(&words.cannot_read(&inert_path(path), &cause.to_string())));
    }
    let roster = Roster::of(paths).map_err(|error| console.refuse(&error.describe(words)))?;
    let (submissions, mut left_out) = (&roster.submissions, roster.left_out.clone());
    let programs = || submissions.iter().filter_map(|it| it.program.as_ref().ok()?.as_deref());
    if programs().next().is_none() {
        return Err(console.refuse(&words.no_submissions(&usual_extensions())));
    }
    let cannot_write = |path: &Path, cause: io::Error| words.cannot_write(&inert_path(path), &cause.to_string());
    if let Some(csv) = csv {
        let sources = programs().chain(paths.iter().map(PathBuf::as_path).filter(|path| path.is_file()));
        OutputFile { path: csv, kind: OutputKind::Table(&csv_columns()), is_forced }
            .require_harmless(sources, console)?;
        // Before the minutes of work, and not after them.
        let folder = csv.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        tempfile::tempfile_in(folder).map_err(|cause| console.refuse(&cannot_write(csv, cause)))?;
        left_out.retain(|path| path.canonicalize().ok() != csv.canonicalize().ok());
    }
    if !left_out.is_empty() {
        let names: Vec<String> = left_out.iter().map(|path| inert_path(path)).collect();
        console.note(&words.files_left_out(names.len(), &shortened(&names.join(", "), 300)));
    }
    let mut confinement =
        Confinement::establish(is_unconfined).map_err(|error| console.refuse(&error.describe(words)))?;
    if let Err(error) = confinement.permit_foreign_code() {
        return Err(console
            .refuse_with_help(&words.class_needs_confinement(&error.cause(words)), &words.class_unconfined_help()));
    }

    confinement.hide(programs());
    let (class, (chosen, choice)) = (submissions.clone(), channel());
    let work = move |tracker: &Tracker, sender: Sender<(usize, Grade)>| {
        let own = || pipeline::judge_of_class(&class, options, &confinement, tracker);
        let (problem, grounds) = named.map_or_else(own, |grounds| (options.problem, grounds));
        _ = chosen.send((problem, grounds));
        let judging = (Options { problem, ..options }, grounds);
        pipeline::grade(&class, judging, &confinement, tracker, |index, grade| _ = sender.send((index, grade)));
    };
    let mut finished = Vec::new();
    let interruption = Tracker::attend(words, work, |grade| finished.push(grade))?;
    let (problem, grounds) = choice.try_recv().unwrap_or((options.problem, Grounds::Default));
    console.words = words.about(problem);
    let words = console.words;
    let mut grades: Vec<Grade> = submissions.iter().map(|_| Grade::Unchecked(Error::Interrupted)).collect();
    // A table with no finished row is not worth an earlier one.
    let csv = csv.filter(|path| !(finished.is_empty() && path.exists()));
    finished.into_iter().for_each(|(index, grade)| grades[index] = grade);
    let row = |(submission, grade)| GradeRow {
        submission,
        name: name_of(submission, paths),
        grade,
        finding: finding(grade, words),
    };
    let rows: Vec<GradeRow> = submissions.iter().zip(&grades).map(row).collect();

    let saved = csv.map(|path| (path, write_atomically(path, |file| write_csv(&rows, file))));
    let written = match json {
        true => rows.iter().try_for_each(|row| write_json(&JsonRow::of(row, words), &mut console.out)),
        false => console
            .paragraph(&format!("{}\n", grounds.describe(words)))
            .and_then(|()| write_table(&rows, console))
            .and_then(|()| write_summary(&rows, console)),
    };
    unless_pipe_closed(written.and_then(|()| console.out.flush()))?;
    if let Some((path, result)) = saved {
        result.map_err(|cause| console.refuse(&cannot_write(path, cause)))?;
        console.tell(&words.wrote_table(&inert_path(path)));
    }
    Ok(interruption.unwrap_or(match grades.iter().map(Grade::verdict).collect::<Vec<_>>() {
        verdicts if verdicts.contains(&"not-checked") => Status::Refused,
        verdicts if verdicts.iter().all(|verdict| *verdict == "passed") => Status::Done,
        _ => Status::Counterexample,
    }))
}

fn name_of(Submission { shown, .. }: &Submission, given: &[PathBuf]) -> String {
    let within = if let [class] = given { shown.strip_prefix(class).ok() } else { None };
    let name = inert_path(within.filter(|name| !name.as_os_str().is_empty()).unwrap_or(shown));
    let is_folder = |name: &str| name.ends_with(std::path::is_separator);
    if is_folder(&shown.to_string_lossy()) && !is_folder(&name) { name + "/" } else { name }
}

fn write_table(rows: &[GradeRow], console: &mut Console) -> io::Result<()> {
    const LONGEST_MAP: usize = 60;
    const INDENT: &str = "    ";
    let words = console.words;
    let score =
        |score: &Score| format!("{}/{}{}", score.passed, score.total, if score.unjudged > 0 { "?" } else { "" });
    // A maze has no ties, for one.
    let has_maps = |group: &usize| rows.iter().any(|row| row.tally().is_some_and(|scores| scores[*group].total > 0));
    let groups: Vec<usize> = (0..Group::ALL.len()).filter(has_maps).collect();
    let heading = |line: usize| {
        let titles =
            [words.column_student(), words.column_verdict()].map(|title| if line == 0 { String::new() } else { title });
        let part = |group: &usize| Group::ALL[*group].heading(words).split('\n').nth(line).unwrap_or("").to_owned();
        titles.into_iter().chain(groups.iter().map(part)).collect::<Vec<_>>()
    };
    let cells = |row: &GradeRow| {
        let scores = row.tally().into_iter().flat_map(|scores| groups.iter().map(|group| score(&scores[*group])));
        [inert(&row.submission.student), row.grade.verdict().to_owned()].into_iter().chain(scores).collect::<Vec<_>>()
    };
    let lines: Vec<Vec<String>> = [0, 1].map(heading).into_iter().chain(rows.iter().map(cells)).collect();
    let width =
        |column: usize| lines.iter().filter_map(|line| line.get(column)).map(|cell| cell.width()).max().unwrap_or(0);
    let aligned = |(column, cell): (usize, &String)| match column {
        0 | 1 => padded(cell, width(column)),
        _ => " ".repeat(width(column) - cell.width()) + cell,
    };
    for (line, row) in lines.iter().zip([None, None].into_iter().chain(rows.iter().map(Some))) {
        writeln!(console.out, "{}", line.iter().enumerate().map(aligned).collect::<Vec<_>>().join("  ").trim_end())?;
        let Some(row) = row else { continue };
        // A row says which file was taken, unless the student's name does.
        if row.submission.sources > 1
            || row.submission.sources == 1 && !row.name.starts_with(&format!("{}.", row.submission.student))
        {
            writeln!(console.out, "{INDENT}{}", words.took_program(&row.name, row.submission.sources))?;
        }
        if let Some((map, found)) = row.map().zip(row.counterexample()) {
            let expected = found.failure.trial.expected().split_whitespace().collect::<Vec<_>>().join(" ");
            writeln!(
                console.out,
                "{INDENT}{}",
                words.fails_on(&shortened(&map, LONGEST_MAP), &shortened(&expected, 20))
            )?;
        }
        if !row.finding.is_empty() {
            let options = textwrap::Options::new(79).initial_indent(INDENT).subsequent_indent(INDENT);
            writeln!(console.out, "{}", textwrap::fill(&row.finding, options))?;
        }
    }
    Ok(())
}

fn write_summary(rows: &[GradeRow], console: &mut Console) -> io::Result<()> {
    let words = console.words;
    if rows.iter().filter_map(GradeRow::tally).flatten().any(|score| score.unjudged > 0) {
        writeln!(console.out, "\n{}", words.unjudged_mark())?;
    }
    let passed = rows.iter().filter(|row| row.grade.verdict() == "passed").count();
    writeln!(console.out, "\n{}", words.class_passed(passed, rows.len()))?;
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for row in rows {
        let does_not_build =
            matches!(row.grade, Grade::Unchecked(Error::DoesNotCompile(_))).then(|| words.mistake_build());
        let mistakes = row.counterexample().into_iter().flat_map(|found| found.mistakes(words));
        mistakes.chain(does_not_build).for_each(|mistake| *counts.entry(mistake).or_default() += 1);
    }
    let mut counts: Vec<(String, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    if !counts.is_empty() {
        writeln!(console.out, "{}", words.common_mistakes())?;
    }
    for (mistake, count) in counts {
        let lead = format!("{count:4}  ");
        let options = textwrap::Options::new(79).initial_indent(&lead).subsequent_indent("      ");
        writeln!(console.out, "{}", textwrap::fill(&mistake, options))?;
    }
    Ok(())
}

/// Columns may be added at the end, but none may go or change. A score takes two, since Excel reads `3/4` as a date.
fn csv_columns() -> Vec<String> {
    let scores =
        Group::ALL.into_iter().flat_map(|group| ["passed", "total"].map(|part| format!("{}_{part}", group.name())));
    let [first, last] = [&["file", "verdict"][..], &["map", "line", "finding", "student"]]
        .map(|names| names.iter().map(|name| name.to_string()));
    first.chain(scores).chain(last).collect()
}

fn write_csv(rows: &[GradeRow], file: &mut dyn Write) -> io::Result<()> {
    /// A little less than a cell of Excel holds.
    const LONGEST_CELL: usize = 30_000;
    // Without this mark, Excel reads the file in the system's old code page.
    file.write_all("\u{feff}".as_bytes())?;
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(file);
    csv.write_record(csv_columns())?;
    // A spreadsheet would take a text that starts like this for a formula.
    let as_text = |text: &str| {
        let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{}", if is_formula { "'" } else { "" }, shortened(text, LONGEST_CELL))
    };
    for row in rows {
        let score = |index: usize| {
            row.tally().map(|tally| [tally[index].passed, tally[index].total].map(|count| count.to_string()))
        };
        let scores = (0..Group::ALL.len()).flat_map(|index| score(index).unwrap_or_default());
        let line = row.line().map(|line| line.to_string());
        let last = [
            as_text(&row.map().unwrap_or_default()),
            line.unwrap_or_default(),
            as_text(&row.finding),
            as_text(&inert(&row.submission.student)),
        ];
        csv.write_record([as_text(&row.name), row.grade.verdict().to_owned()].into_iter().chain(scores).chain(last))?;
    }
    csv.flush()
}

/// Fields may be added, but none may go or change.
#[derive(Serialize)]
struct JsonRow {
    file: String,
    student: String,
    #[serde(flatten)]
    result: JsonResult,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonResult {
    Checked {
        #[serde(flatten)]
        report: Box<JsonReport>,
        groups: BTreeMap<&'static str, Score>,
    },
    Unchecked {
        verdict: &'static str,
        error: String,
    },
}

impl JsonRow {
    fn of(row: &GradeRow, words: Words) -> Self {
        let verdict = row.grade.verdict();
        let result = match row.grade {
            Grade::Checked(report, tally) => JsonResult::Checked {
                report: Box::new(JsonReport::of(report, words)),
                groups: Group::ALL.map(Group::name).into_iter().zip(tally.scores).collect(),
            },
            Grade::Unchecked(Error::DoesNotCompile(messages)) => {
                JsonResult::Unchecked { verdict, error: cut_output(messages) }
            }
            _ => JsonResult::Unchecked { verdict, error: row.finding.clone() },
        };
        Self {
            file: row.submission.shown.to_string_lossy().into_owned(),
            student: row.submission.student.clone(),
            result,
        }
    }
}
