//! A failed check as text: first the input and both answers, and when it is ready the explanation.

use std::io::{self, Write};
use std::path::Path;
use std::slice;

use super::console::{Console, shell_word};
use super::quoting::{is_printable, write_finding, write_source_line, write_tables};
use crate::checker::judge::{Failure, Shape, Slip, Verdict};
use crate::checker::lang::Source;
use crate::checker::mutate::Effort;
use crate::checker::pipeline::{Counterexample, Finding, Report, Shrunk};
use crate::checker::probe::Obstacle;
use crate::checker::report::line_name;
use crate::map::{Map, NeighborOrder, Problem};
use crate::runs::algorithms::Setup;
use crate::text::{excerpt, inert, inert_path, shortened};

/// The files that the commands in a report name, as the user wrote them.
#[derive(Clone, Copy)]
pub(super) struct Paths<'a> {
    pub program: Option<&'a Path>,
    pub saved: Option<&'a Path>,
}

fn write_input(maps: &[Map], console: &mut Console) -> io::Result<()> {
    writeln!(console.out, "\n{}\n", excerpt(&Map::judge_input(maps), 80, 110))
}

/// The input and both answers.
fn write_failure(failure: &Failure, console: &mut Console) -> io::Result<()> {
    let words = console.words;
    if is_printable(&failure.trial.0) {
        write_input(&failure.trial.0, console)?;
    } else {
        let shape = Shape::of(failure.map()).map_or(String::new(), |shape| shape.describe(words) + " ");
        console.paragraph(&format!("\n{shape}{}", words.too_large_to_print()))?;
        writeln!(console.out)?;
    }
    let out = &mut console.out;
    for (label, text) in
        [(words.right_answer(), failure.trial.expected()), (words.your_answer(), failure.run.output.clone())]
    {
        match text.trim() {
            _ if failure.differs_invisibly() => writeln!(out, "{label} {}", shortened(&format!("{text:?}"), 100))?,
            "" => writeln!(out, "{label} {}", words.nothing_printed())?,
            line if !line.contains('\n') => writeln!(out, "{label} {}", excerpt(line, 1, 60).trim_start())?,
            lines => writeln!(out, "{label}\n{}", excerpt(lines, 12, 75))?,
        }
    }
    if failure.verdict != Verdict::WrongAnswer && !failure.run.errors.trim().is_empty() {
        writeln!(out, "{}\n{}", words.error_output(), excerpt(failure.run.errors.trim_end(), 12, 110))?;
    }
    writeln!(out)?;
    if failure.differs_invisibly() {
        console.paragraph(&words.spelled_out())?;
    }
    Ok(())
}

pub(super) fn write_counterexample(
    Shrunk { options, grounds, failure }: &Shrunk,
    console: &mut Console,
) -> io::Result<()> {
    console.words = console.words.about(options.problem);
    let words = console.words;
    console.paragraph(&grounds.describe(words))?;
    console.paragraph(&failure.headline(options, words))?;
    write_failure(failure, console)?;
    if failure.is_over_a_limit() && options.are_limits_assumed() {
        console.paragraph(&words.limits_assumed())?;
    }
    console.out.flush()
}

pub(super) fn write_explanation(
    found: &Counterexample,
    report: &Report,
    effort: Effort,
    paths: Paths,
    console: &mut Console,
) -> io::Result<()> {
    let (failure, words) = (&found.failure, console.words);
    let names_cells = found.findings.all.iter().any(|finding| !finding.fault.facts().is_empty());
    let counts_cells = names_cells && words.problem().first_count() > 0;
    let legend = [names_cells.then(|| words.cells_are_counted()), counts_cells.then(|| words.answer_counts_cells())];
    let legend = Vec::from_iter(legend.into_iter().flatten());
    let mut remarks = [legend, found.paragraphs(words), report.reminders(words)].concat();
    remarks
        .extend((!found.is_minimal && !found.is_unsteady && !failure.is_over_a_limit()).then(|| words.not_minimal()));
    // Whatever else is seen follows from that.
    if found.diagnosis.slips.contains(&Slip::SwappedHeader) && found.names_a_line() && found.fault().is_none() {
        console.paragraph(&Slip::SwappedHeader.describe(words))?;
        writeln!(console.out)?;
    }
    if let Some(unfinished) = &found.findings.unfinished {
        console.paragraph(&unfinished.describe(words))?;
        writeln!(console.out)?;
    }
    if let Some(source) = report.source.as_ref().filter(|_| found.names_a_line()) {
        write_findings(found, effort, source, console)?;
        remarks.first().map_or(Ok(()), |_| writeln!(console.out))?;
    }
    remarks.iter().try_for_each(|remark| console.paragraph(remark))?;
    if let Some(source) = report.source.as_ref().filter(|_| found.fault().is_none() && found.misfit.is_none()) {
        write_what_is_known(found, source, console)?;
    }
    if let Some(path) = paths.saved {
        writeln!(console.out, "\n{}", words.saved(&inert_path(path)))?;
    }
    let can_be_watched = found.findings.obstacle != Some(Obstacle::Language) && !found.is_unsteady;
    // The map on which a cause was seen is the one worth watching.
    let explained = found.findings.all.first().and_then(|it| it.failure.as_ref()).filter(|_| paths.saved.is_none());
    let commands = commands(
        explained.unwrap_or(failure),
        found.fitting().next(),
        Paths { program: paths.program.filter(|_| can_be_watched), ..paths },
    );
    let lead = if commands.is_empty() { words.too_large_to_paste() } else { words.watch_it() };
    writeln!(console.out, "\n{lead}")?;
    commands.iter().try_for_each(|command| writeln!(console.out, "    {command}"))
}

/// Each fault stands under the map on which it was seen.
fn write_findings(found: &Counterexample, effort: Effort, source: &Source, console: &mut Console) -> io::Result<()> {
    let (words, all, mut above) = (console.words, &found.findings.all, found.failure.map());
    for (index, Finding { fault, map, failure }) in all.iter().enumerate() {
        if index > 0 {
            writeln!(console.out)?;
        }
        match failure {
            _ if std::mem::replace(&mut above, map) == map => {}
            Some(other) => {
                console.paragraph(&if index == 0 { words.on_a_clearer_map() } else { words.on_another_map() })?;
                write_failure(other, console)?;
            }
            None => console
                .paragraph(&words.on_a_smaller_map())
                .and_then(|()| write_input(slice::from_ref(map), console))?,
        }
        write_finding(Some(fault), (index + 1 == all.len()).then_some((&found.fixing, effort)), source, console)?;
    }
    if all.is_empty() {
        write_finding(None, Some((&found.fixing, effort)), source, console)?;
    }
    found.findings.unexplained.iter().try_for_each(|other| {
        console.paragraph(&format!("\n{}", words.on_another_map()))?;
        write_failure(other, console)?;
        write_tables(other.map(), words, console)
    })
}

/// With no fault to tell, there are the true times, and perhaps a sanitizer's word.
fn write_what_is_known(found: &Counterexample, source: &Source, console: &mut Console) -> io::Result<()> {
    let (words, findings) = (console.words, &found.findings);
    if let Some(overflow) = &findings.overflow {
        let report = words.found_sanitized(line_name(overflow.line, source, words), &inert(&overflow.message));
        console.paragraph(&format!("\n{report}"))?;
        write_source_line(overflow.line, source, console)?;
    }
    // A run that is stopped for its memory may not even have begun its search.
    if found.failure.verdict == Verdict::MemoryLimit {
        return Ok(());
    } else if let Some(obstacle) = findings.obstacle {
        console.paragraph(&words.not_followed(&inert(&source.file_name()), &obstacle.describe(words)))?;
    }
    let is_of_use = !found.names_a_line()
        && !found.is_unsteady
        && !found.failure.is_too_large_for_it()
        && !found.diagnosis.slips.iter().any(|it| matches!(it, Slip::Format | Slip::LeftoverState));
    if is_of_use { write_tables(found.failure.map(), words, console) } else { Ok(()) }
}

/// What to paste to see the failure.
fn commands(failure: &Failure, resembles: Option<Setup>, Paths { program, saved }: Paths) -> Vec<String> {
    let (map, problem) = (failure.map(), failure.map().problem());
    // A program is given the whole input, and the player only the map that fails.
    let maps = if program.is_some() { &failure.trial.0[..] } else { slice::from_ref(map) };
    let (pipe, mut operand) = match saved {
        Some(path) if failure.trial.0.len() > maps.len() => {
            (String::new(), format!("{} --case {}", shell_word(path), failure.case + 1))
        }
        Some(path) => (String::new(), shell_word(path)),
        None if !is_printable(maps) && program.is_some() => (String::new(), String::new()),
        None if !is_printable(maps) => return Vec::new(),
        None => {
            let input = if maps.len() > 1 { failure.trial.input() } else { map.to_string() };
            (format!("echo '{}' | ", input.trim().replace('\n', " ")), "-".to_owned())
        }
    };
    if !problem.is_selected_by_symbols() || (operand.is_empty() && problem != Problem::DEFAULT) {
        operand += &format!(" --problem {}", problem.name);
    }
    if let Some(program) = program {
        return vec![format!("{pipe}floodstep watch {} {}", shell_word(program), operand.trim()).trim_end().to_owned()];
    }
    let play = format!("{pipe}floodstep {operand} --paused");
    let Some(Setup { algorithm, order, .. }) = resembles else { return vec![play] };
    // The program's habits may be what makes this map fail. The mistake's own map then shows it better.
    if !(Setup { order, ..Setup::of(algorithm) }).fails_on(map) {
        return vec![play, format!("floodstep compare {}", algorithm.name)];
    }
    let order = if order == NeighborOrder::default() { String::new() } else { format!(" --neighbors {order}") };
    vec![format!("{pipe}floodstep compare {} {operand}{order}", algorithm.name)]
}
