//! Before a failure is held against a program, rules out that it comes from the toolchain or from the confinement.

use std::sync::Mutex;
use std::time::Duration;

use super::build::{Mode, build};
use super::confine::LaunchMode;
use super::denial::Denial;
use super::error::{Error, LineEvidence, Violation};
use super::limits::Limits;
use super::lock::locked;
use super::process::Program;
use super::result::{End, Run};
use super::sanitizer::{build_sanitized, line_in_report};
use super::workspace::Workspace;
use crate::checker::lang::{Language, Ownership, Source, Syntax, Tag, Tree};
use crate::runs::trace::LineNumber;

/// The user's source as the judge would build it. If this says that it does not compile, the source is to blame.
pub(crate) fn build_vetted(workspace: &Workspace, source: &Source) -> Result<Program, Error> {
    match build(workspace, source, Mode::Plain) {
        Err(Error::DoesNotCompile(messages)) => {
            test_toolchain(workspace, source.language)?;
            let is_denied = workspace.confinement.is_on() && Denial::reported_in(&messages).is_some();
            Err(if is_denied { Error::BuildDenied(messages) } else { Error::DoesNotCompile(messages) })
        }
        built => built,
    }
}

/// Fails unless the program alone is to blame for `run`, in which it has failed on `input`.
pub(crate) fn vet(
    workspace: &Workspace,
    source: &Source,
    program: &Program,
    input: &str,
    run: &Run,
) -> Result<(), Error> {
    if run.has_crashed() {
        test_toolchain(workspace, source.language)?;
    }
    if !workspace.confinement.is_on() {
        return Ok(());
    }
    // One that hangs or hoards is not waited for again.
    let time =
        if matches!(run.end, End::Exited(_)) { 2 * run.cpu } else { Duration::ZERO } + Duration::from_millis(600);
    let limits = Limits { time, memory: 2 * workspace.memory };
    let mut denials = match run.end {
        End::TooManyTasks => vec![Denial::ManyTasks],
        _ => denials_in(traced(workspace, program, input, limits, None)?),
    };
    if !denials.is_empty() {
        let usual = test_toolchain(workspace, source.language)?;
        denials.retain(|denial| !usual.contains(denial));
    }
    let variable = || Denial::variable_missed(&source.text, &run.errors).filter(|_| run.has_crashed());
    let Some(denial) = denials.pop().or_else(|| run.reported_denial()).or_else(variable) else { return Ok(()) };
    let stopped_at = match source.language.traceback.is_none() {
        true => aborted_at(workspace, source, input, limits, &denial)?,
        // A later crash for another reason has another line.
        false => source.line_of_error(&run.errors).filter(|_| match denial.path() {
            Some(path) if run.errors.contains(path) => true,
            _ => matches!(denial, Denial::Variable(_)) || Denial::reported_in(&run.errors).is_some(),
        }),
    };
    let evidence =
        stopped_at.map(LineEvidence::Call).or_else(|| line_naming(denial.path()?, source).map(LineEvidence::Path));
    Err(Error::Violation(Box::new(Violation { denial, evidence, source: source.clone() })))
}

/// Fails if even a trivial program does. Returns what is denied to that one, and so says nothing of any other.
fn test_toolchain(workspace: &Workspace, language: &'static Language) -> Result<Vec<Denial>, Error> {
    static WORKING: Mutex<Vec<(&Language, Vec<Denial>)>> = Mutex::new(Vec::new());
    if let Some((_, usual)) = locked(&WORKING).iter().find(|(known, _)| *known == language) {
        return Ok(usual.clone());
    }
    let (name, text) = language.trivial;
    let source = Source { ownership: Ownership::Nothing, ..Source::new(name.into(), text.to_owned())? };
    let broken = |messages| Error::BrokenToolchain { messages, is_confined: workspace.confinement.is_on() };
    let program = match build(workspace, &source, Mode::Plain) {
        Err(Error::DoesNotCompile(messages)) => return Err(broken(messages)),
        built => built?,
    };
    let limits = Limits { time: Duration::from_secs(10), memory: u64::MAX };
    let run = workspace.run(&program, "", limits)?;
    if !run.is_success() || run.output.trim() != "1" {
        return Err(broken(run.output + &run.errors));
    }
    let usual = denials_in(traced(workspace, &program, "", limits, None)?);
    locked(&WORKING).push((language, usual.clone()));
    Ok(usual)
}

/// `None` where programs cannot be traced.
fn traced(
    workspace: &Workspace,
    program: &Program,
    input: &str,
    limits: Limits,
    abort_at: Option<&Denial>,
) -> Result<Option<Run>, Error> {
    let mut program = program.clone();
    let Some(sandbox) = &mut program.sandbox else { return Ok(None) };
    sandbox.mode = LaunchMode::Trace { abort_at: abort_at.cloned() };
    match workspace.run(&program, input, limits) {
        Err(Error::CannotConfine(_)) => Ok(None),
        run => run.map(Some),
    }
}

/// C has no tracebacks. A sanitizer prints one when the program is aborted in the call that was denied.
fn aborted_at(
    workspace: &Workspace,
    source: &Source,
    input: &str,
    limits: Limits,
    denial: &Denial,
) -> Result<Option<LineNumber>, Error> {
    let Some(mut program) = build_sanitized(workspace, source)? else { return Ok(None) };
    // The quick way of unwinding loses the program's frame behind those of the C library.
    program.environment.push(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:fast_unwind_on_fatal=0".into()));
    let errors = traced(workspace, &program, input, limits, Some(denial))?.map_or(String::new(), |run| run.errors);
    Ok(errors.split_once("AddressSanitizer: ABRT").and_then(|(_, stack)| line_in_report(stack, source)))
}

fn denials_in(traced: Option<Run>) -> Vec<Denial> {
    traced.iter().flat_map(|run| run.output.lines()).flat_map(serde_json::from_str).collect()
}

/// The first line with a string that ends in the file's name.
fn line_naming(path: &str, source: &Source) -> Option<LineNumber> {
    let (tree, name) =
        (Tree::parse(&source.text, source.language)?, path.rsplit('/').next().filter(|name| !name.is_empty())?);
    let is_naming = |node: &Syntax| {
        // The text of a `#define` is not parsed.
        (node.is(Tag::Text) || node.parent().is_some_and(|it| it.tokens().iter().any(|word| word.is(Tag::Immutable))))
            && node.text().trim().trim_end_matches(['"', '\'', '`']).rsplit(['/', '"', '\'', '`']).next() == Some(name)
    };
    tree.root().descendants().find(is_naming).map(Syntax::line)
}
