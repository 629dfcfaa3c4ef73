//! The `check` command, and its report for people and for programs.

use std::io::{self, Write};
use std::path::Path;

use indicatif::ProgressBar;
use serde::Serialize;

use super::arguments::Check;
use super::console::{Console, Interruption, begin_stage, progress_bar, shell_word};
use super::{Done, Status};
use crate::algorithms::Setup;
use crate::check::{self, Failure, Finding, Options, Report, Stage, Subject, Verdict, Watcher};
use crate::engine::Outcome;
use crate::files::write_atomically;
use crate::map::NeighborOrder;
use crate::text::{Words, excerpt, inert_path};
use crate::trace::Ending;

struct Spectator {
    bar: ProgressBar,
    interruption: Interruption,
    words: Words,
}

impl Watcher for Spectator {
    fn begin(&self, stage: Stage) {
        let (message, length) = match stage {
            Stage::Building => (self.words.stage_building(), None),
            Stage::Searching { trials } => (self.words.stage_searching(), Some(trials)),
            Stage::Shrinking => (self.words.stage_shrinking(), None),
            Stage::Explaining => (self.words.stage_explaining(), None),
        };
        begin_stage(&self.bar, message, length);
    }

    fn ran(&self) {
        self.bar.inc(1);
    }

    fn is_interrupted(&self) -> bool {
        self.interruption.status().is_some()
    }
}

pub(super) fn run(arguments: Check, console: &mut Console) -> Done {
    let Check { file, command, problem, seed, random, time_limit, memory_limit, save, json } = arguments;
    console.words = console.words.about(problem);
    let words = console.words;
    let same_file = |one: &Path, other: &Path| {
        one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
    };
    let mut sources = file.iter().map(|file| file.as_path()).chain(command.iter().map(Path::new));
    if let Some(save) = save.as_deref().filter(|save| sources.any(|source| same_file(source, save))) {
        return Err(console.refuse(&words.would_overwrite_program(&inert_path(save))));
    }
    let subject = match command.split_first() {
        Some((command, arguments)) => Subject::Command(command.clone(), arguments.to_vec()),
        None => Subject::Source(file.unwrap_or_default()),
    };
    let options = Options { problem, seed, random_maps: random as usize, time_limit, memory_limit };

    let spectator = Spectator { bar: progress_bar(), interruption: Interruption::catch()?, words };
    let report = check::check(subject, &options, &spectator);
    spectator.bar.finish_and_clear();
    if let Some(status) = spectator.interruption.status() {
        return Ok(status);
    }
    let report = report.map_err(|trouble| console.refuse(&trouble.describe(words)))?;

    let saved = report.finding.as_ref().zip(save.as_deref()).map(|(finding, path)| {
        let written = write_atomically(path, |file| file.write_all(finding.failure.trial.input().as_bytes()));
        written
            .map(|()| path)
            .map_err(|error| console.refuse(&words.cannot_write(&inert_path(path), &error.to_string())))
    });
    let written = match (&report.finding, json) {
        (_, true) => write_json(&report, &options, &mut console.out),
        (None, false) => console.paragraph(&words.passed(report.tried, problem.name)),
        (Some(finding), false) => write_finding(
            finding,
            report.tried,
            &options,
            saved.as_ref().and_then(|saved| saved.as_deref().ok()),
            console,
        ),
    };
    saved.transpose()?;
    // A closed pipe must not turn a counterexample into a pass.
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })?;
    Ok(if report.finding.is_some() { Status::Counterexample } else { Status::Done })
}

/// Fields may be added, but none may go or change.
#[derive(Serialize)]
struct JsonReport {
    verdict: &'static str,
    problem: &'static str,
    seed: u64,
    tried: usize,
    #[serde(flatten)]
    finding: Option<JsonFinding>,
}

#[derive(Serialize)]
struct JsonFinding {
    map: Vec<String>,
    input: String,
    expected: String,
    got: String,
    resembles: Vec<&'static str>,
    slips: Vec<&'static str>,
    minimal: bool,
}

fn write_json(report: &Report, options: &Options, out: &mut impl Write) -> io::Result<()> {
    /// A flood of output is cut to this many characters.
    const MOST_OUTPUT: usize = 2000;
    let finding = report.finding.as_ref().map(|Finding { failure, is_minimal, diagnosis }| JsonFinding {
        map: failure.map().text_rows().collect(),
        input: failure.trial.input(),
        expected: failure.trial.expected().trim().to_owned(),
        got: failure.run.output.trim().chars().take(MOST_OUTPUT).collect(),
        resembles: diagnosis.resembles.iter().map(|setup| setup.algorithm.name).collect(),
        slips: diagnosis.slips.iter().map(|slip| slip.name()).collect(),
        minimal: *is_minimal,
    });
    let verdict = report.finding.as_ref().map_or("passed", |finding| finding.failure.verdict.name());
    let json = serde_json::to_string(&JsonReport {
        verdict,
        problem: options.problem.name,
        seed: options.seed,
        tried: report.tried,
        finding,
    })?;
    // JSON allows these control characters raw, but a terminal would act on them.
    let escaped = |character: char| {
        if character.is_control() { format!("\\u{:04x}", character as u32) } else { character.to_string() }
    };
    writeln!(out, "{}", json.chars().map(escaped).collect::<String>())
}

fn write_finding(
    finding: &Finding,
    tried: usize,
    options: &Options,
    saved: Option<&Path>,
    console: &mut Console,
) -> io::Result<()> {
    let (Finding { failure, is_minimal, diagnosis }, words) = (finding, console.words);
    console.paragraph(&failure.headline(options.limits(failure.trial.cells()), words))?;
    let out = &mut console.out;
    writeln!(out, "\n{}\n", excerpt(&failure.trial.input(), 60, 110))?;
    for (label, text) in
        [(words.right_answer(), failure.trial.expected()), (words.your_answer(), failure.run.output.clone())]
    {
        match text.trim() {
            "" => writeln!(out, "{label} {}", words.nothing_printed())?,
            line if !line.contains('\n') => writeln!(out, "{label} {}", excerpt(line, 1, 60).trim_start())?,
            lines => writeln!(out, "{label}\n{}", excerpt(lines, 12, 75))?,
        }
    }
    if failure.verdict != Verdict::WrongAnswer && !failure.run.errors.trim().is_empty() {
        writeln!(out, "{}\n{}", words.error_output(), excerpt(failure.run.errors.trim_end(), 12, 110))?;
    }
    writeln!(out)?;
    if !is_minimal {
        console.paragraph(&words.not_minimal())?;
    }
    diagnosis.paragraphs(words).iter().try_for_each(|paragraph| console.paragraph(paragraph))?;
    if tried == 1 && diagnosis.resembles.is_empty() && diagnosis.slips.is_empty() {
        console.paragraph(&words.failed_at_once(options.problem.name))?;
    }
    if let Some(path) = saved {
        writeln!(console.out, "\n{}", words.saved(&inert_path(path)))?;
    }
    let commands = commands(failure, diagnosis.resembles.first().copied(), saved);
    let lead = if commands.is_empty() { words.too_large_to_paste() } else { words.watch_it() };
    writeln!(console.out, "\n{lead}")?;
    commands.iter().try_for_each(|command| writeln!(console.out, "    {command}"))
}

/// What to paste to see the failure.
fn commands(failure: &Failure, resembles: Option<Setup>, saved: Option<&Path>) -> Vec<String> {
    const MOST_CELLS_PASTED: usize = 2500;
    let (map, problem) = (failure.map(), failure.map().problem());
    let (pipe, mut operand) = match saved {
        Some(path) if failure.trial.0.len() > 1 => {
            (String::new(), format!("{} --case {}", shell_word(path), failure.case + 1))
        }
        Some(path) => (String::new(), shell_word(path)),
        None if map.size().cells() > MOST_CELLS_PASTED => return Vec::new(),
        None => (format!("echo '{}' | ", map.to_string().trim().replace('\n', " ")), "-".to_owned()),
    };
    if !problem.is_selected_by_symbols() {
        operand += &format!(" --problem {}", problem.name);
    }
    let play = format!("{pipe}floodstep {operand} --paused");
    let Some(Setup { algorithm, order, .. }) = resembles else { return vec![play] };
    // The program's habits may be what makes this map fail. The mistake's own map then shows it better.
    if (Setup { order, ..Setup::of(algorithm) }).ending(map) == Ending::Answered(Outcome::of(map)) {
        return vec![play, format!("floodstep compare {}", algorithm.name)];
    }
    let order = if order == NeighborOrder::default() { String::new() } else { format!(" --neighbors {order}") };
    vec![format!("{pipe}floodstep compare {} {operand}{order}", algorithm.name)]
}
