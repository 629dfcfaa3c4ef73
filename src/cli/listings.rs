//! The commands that describe floodstep itself.

use std::io::Write;

use clap::{CommandFactory, ValueEnum};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::arguments::{Algorithms, Cli, EXAMPLES};
use super::console::{Console, padded};
use super::{Done, Status};
use crate::runs::algorithms::{ALGORITHMS, Algorithm, Setup};
use crate::runs::gallery::GALLERY;
use crate::view::narration;

pub(super) fn maps(console: &mut Console) -> Done {
    for built_in in GALLERY {
        let size = built_in.map().map(|map| map.size().to_string()).unwrap_or_default();
        writeln!(console.out, "{:14} {size:6} {}", built_in.name, (built_in.blurb)(console.words))?;
    }
    Ok(Status::Done)
}

pub(super) fn algorithms(&Algorithms { name: chosen, code, problem }: &Algorithms, console: &mut Console) -> Done {
    let words = console.words.about(problem);
    if let Some(language) = code {
        if chosen.is_some_and(|chosen| chosen != Algorithm::MODEL) {
            return Err(console.refuse(&words.only_model_has_code(Algorithm::MODEL.name)));
        }
        console.out.write_all(language.model_solution().as_bytes())?;
        return Ok(Status::Done);
    }
    if let Some(reason) = chosen.and_then(|chosen| chosen.objection(problem, words)) {
        return Err(console.refuse(&reason));
    }
    let chosen = chosen.map(|chosen| chosen.for_problem(problem));
    for algorithm in Algorithm::all_for(problem).filter(|algorithm| chosen.is_none_or(|chosen| chosen == *algorithm)) {
        writeln!(
            console.out,
            "{:17} {} {}",
            algorithm.name,
            padded(&algorithm.merit.name(words), 9),
            (algorithm.about)(words).summary
        )?;
    }
    let Some(algorithm) = chosen else { return Ok(Status::Done) };
    console.paragraph(&format!("\n{}\n{}\n", (algorithm.about)(words).explanation, algorithm.advice(words)))?;
    for (number, line) in algorithm.listing(words).numbered() {
        writeln!(console.out, "  {} {:2} {}", if line.decisive { '>' } else { ' ' }, number.0, line.text)?;
    }
    if let Some(map) = algorithm.example(problem) {
        let [claim, right] =
            [Setup::of(algorithm), Setup::default()].map(|setup| narration::ending(setup.ending(&map), words));
        writeln!(console.out, "\n{map}{}", words.answer_beside(algorithm.name, &claim, &right))?;
    }
    Ok(Status::Done)
}

pub(super) fn completions(shell: clap_complete::Shell, console: &mut Console) -> Done {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "floodstep", &mut script);
    if shell == clap_complete::Shell::Fish {
        // For fish the generator completes options only, and no operands.
        let names = ALGORITHMS.iter().map(|algorithm| algorithm.name).collect::<Vec<_>>().join(" ");
        let has_none = format!("not __fish_seen_subcommand_from {names}");
        let shells =
            clap_complete::Shell::value_variants().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        for (condition, words) in [
            (format!("__fish_floodstep_using_subcommand compare algorithms; and {has_none}"), names),
            ("__fish_floodstep_using_subcommand completions".to_owned(), shells),
        ] {
            writeln!(script, "complete -c floodstep -n \"{condition}\" -f -a \"{words}\"")?;
        }
    }
    console.out.write_all(&script)?;
    Ok(Status::Done)
}

/// One page for the player and every command.
pub(super) fn manual(console: &mut Console) -> Done {
    let (mut command, out) = (Cli::command().disable_help_subcommand(true), &mut console.out);
    command.build();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    let mut examples = Roff::new();
    examples.control("SH", ["EXAMPLES"]).control("nf", []);
    EXAMPLES.lines().skip(1).for_each(|line| _ = examples.text([roman(line.trim())]));
    examples.control("fi", []).to_writer(out)?;
    page.render_options_section(out)?;

    for subcommand in command.get_subcommands() {
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        Roff::new()
            .control("SH", [&*format!("floodstep {}", subcommand.get_name())])
            .text([roman(about + ".")])
            .to_writer(out)?;
        let own = subcommand
            .get_arguments()
            .filter(|argument| !argument.is_global_set() && argument.get_id() != "help")
            .cloned();
        let mut options = Vec::new();
        Man::new(clap::Command::new("floodstep").disable_help_flag(true).args(own))
            .render_options_section(&mut options)?;
        String::from_utf8_lossy(&options)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(out, "{line}"))?;
    }
    let statuses = "0 on success, whether or not the hedgehog escapes. 1 if check finds a counterexample. 2 for bad usage, \
        bad input, or something that cannot be read, written or started. 3 if a wasteful algorithm runs into its budget.";
    Roff::new().control("SH", ["EXIT STATUS"]).text([roman(statuses)]).to_writer(out)?;
    Ok(Status::Done)
}
