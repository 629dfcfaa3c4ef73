//! A compiler's own checks of array bounds, for the languages whose programs die without a word.

use super::build::{Mode, build};
use super::error::Error;
use super::limits::Limits;
use super::process::Program;
use super::workspace::Workspace;
use crate::checker::lang::{Source, number_after};
use crate::runs::trace::LineNumber;

/// A bad access, as a sanitizer reports it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Overflow {
    pub line: LineNumber,
    /// The index and the array's length, where it says them.
    pub index: Option<(i64, i64)>,
    pub message: String,
}

/// `None` if the language needs no sanitizers, or the compiler lacks them.
pub(super) fn build_sanitized(workspace: &Workspace, source: &Source) -> Result<Option<Program>, Error> {
    match source.language.traceback.is_none().then(|| build(workspace, source, Mode::Sanitized)) {
        Some(Err(error)) if error.is_build_error() => Ok(None),
        built => built.transpose(),
    }
}

pub(super) fn line_in_report(report: &str, source: &Source) -> Option<LineNumber> {
    let mark = &format!("{}:", source.copy_name());
    report.lines().find_map(|line| number_after(line, mark)).map(LineNumber)
}

/// Every report on a line of the source, in order.
pub(crate) fn overflows(
    workspace: &Workspace,
    source: &Source,
    input: &str,
    limits: Limits,
) -> Result<Vec<Overflow>, Error> {
    let Some(program) = build_sanitized(workspace, source)? else { return Ok(Vec::new()) };
    // The sanitizers take memory of their own.
    let errors = workspace.run(&program, input, Limits { memory: 2 * limits.memory, ..limits })?.errors;
    let bounds = errors.lines().filter_map(|report| {
        let message = report.split_once("runtime error: ")?.1;
        let index: i64 = message.strip_prefix("index ")?.split(' ').next()?.parse().ok()?;
        let index = number_after(message, "[").map(|length| (index, length.into()));
        Some(Overflow { line: line_in_report(report, source)?, index, message: message.to_owned() })
    });
    let address = errors.split_once("AddressSanitizer: ").and_then(|(_, report)| {
        let message = report.split_whitespace().next()?.to_owned();
        Some(Overflow { line: line_in_report(report, source)?, index: None, message })
    });
    Ok(bounds.chain(address).collect())
}
