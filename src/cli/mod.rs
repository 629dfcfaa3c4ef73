//! Arguments in, exit status out.

mod answers;
mod arguments;
mod check;
mod class;
mod console;
mod counterexample;
mod export;
mod frames;
mod generate;
mod help;
mod input;
mod json;
mod learn;
mod listings;
mod output;
mod progress;
mod quoting;
mod screens;
mod watch;
mod watched;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::{Cli, Command, Play};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use console::Console;

use crate::checker::run::run_if_launcher;
use crate::text::inert;

/// The exit statuses. They are a promise to scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Done,
    Counterexample,
    /// Bad usage, bad input, or something that could not be read, written or started.
    Refused,
    OverBudget,
    /// 128 plus a signal's number, or 101 after a panic.
    Abnormal(u8),
}

/// Why a command ended early.
enum Stop {
    /// A whole report for standard error.
    Refused(String),
    Output(io::Error),
    Interrupted(Status),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

type Done = Result<Status, Stop>;

/// Runs the `floodstep` program on this process's arguments.
pub fn run() -> ExitCode {
    if let Some(status) = run_if_launcher() {
        return status;
    }
    let status = match parse() {
        Ok(cli) => execute(cli),
        Err(error) => report_usage(&error),
    };
    ExitCode::from(match status {
        Status::Done => 0,
        Status::Counterexample => 1,
        Status::Refused => 2,
        Status::OverBudget => 3,
        Status::Abnormal(status) => status,
    })
}

fn parse() -> Result<Cli, clap::Error> {
    let mut command = Cli::command();
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    match misplaced_option(&command, &matches) {
        Some(message) => Err(command.error(ErrorKind::ArgumentConflict, message)),
        None => Ok(Cli { is_bare: Play::is_bare(&matches), ..Cli::from_arg_matches(&matches)? }),
    }
}

/// The player's own options mean nothing before a command, and must not be ignored in silence.
fn misplaced_option(command: &clap::Command, matches: &ArgMatches) -> Option<String> {
    let name = matches.subcommand_name()?;
    let mut own = command
        .get_arguments()
        .filter(|argument| !argument.is_global_set() && matches.ids().any(|id| id == argument.get_id()));
    let given =
        own.find(|argument| matches.value_source(argument.get_id().as_str()) == Some(ValueSource::CommandLine))?;
    Some(format!("'{given}' cannot come before '{name}': write the command first"))
}

fn report_usage(error: &clap::Error) -> Status {
    let arguments: Vec<_> = std::env::args_os().collect();
    if let Some(help) = (error.kind() == ErrorKind::DisplayHelp).then(|| help::translated(&arguments)).flatten() {
        let _ = write!(io::stdout(), "{help}");
        return Status::Done;
    }
    // clap repeats a bad argument as it is, which may be a file's name with control characters in it.
    let has_controls = arguments.iter().any(|argument| argument.to_string_lossy().contains(char::is_control));
    let _ = if has_controls && error.use_stderr() {
        error.to_string().lines().try_for_each(|line| writeln!(io::stderr(), "{}", inert(line)))
    } else {
        error.print()
    };
    if error.use_stderr() { Status::Refused } else { Status::Done }
}

fn execute(cli: Cli) -> Status {
    let console = &mut Console::new(&cli.look);
    let done = match cli.command {
        None => screens::play(cli.play, cli.is_bare, console),
        Some(Command::Solve(solve)) => answers::solve(&solve, console),
        Some(Command::Trace(trace)) => frames::run(&trace, console),
        Some(Command::Compare(compare)) => screens::compare(&compare, console),
        Some(Command::Watch(watch)) => watch::run(&watch, console),
        Some(Command::Check(check)) => check::run(check, console),
        Some(Command::Learn(learn)) => learn::run(&learn, console),
        Some(Command::Edit(edit)) => screens::edit(&edit, console),
        Some(Command::Generate(generate)) => generate::run(&generate, console),
        Some(Command::Export(export)) => export::run(&export, console),
        Some(Command::Maps) => listings::maps(console),
        Some(Command::Algorithms(algorithms)) => listings::algorithms(&algorithms, console),
        Some(Command::Completions { shell }) => listings::completions(shell, console),
        Some(Command::Man) => listings::manual(console),
    };
    let flushed = console.out.flush();
    let report = match (done, flushed) {
        (Ok(status), Ok(())) | (Ok(status @ Status::Abnormal(_)) | Err(Stop::Interrupted(status)), _) => return status,
        // Whoever reads the output has seen enough.
        (Ok(status), Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => return status,
        (Err(Stop::Output(error)), _) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Done,
        (Err(Stop::Refused(report)), _) => report,
        (Err(Stop::Output(error)), _) | (Ok(_), Err(error)) => {
            console.error(&console.words.cannot_write_output(&error.to_string()))
        }
    };
    console.tell(&report);
    Status::Refused
}
