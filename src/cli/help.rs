//! `--help` in the user's language.

use std::ffi::OsString;

use clap::builder::{Resettable, StyledStr};
use clap::{Arg, Command, CommandFactory, ValueEnum};

use super::arguments::Cli;
use super::console::usual_language;
use crate::text::{Language, Words, korean_help};

/// The help for a command line that asks for it, unless clap's own English will do.
pub(super) fn translated(arguments: &[OsString]) -> Option<StyledStr> {
    let words: Vec<&str> =
        arguments.iter().skip(1).filter_map(|word| word.to_str()).take_while(|word| *word != "--").collect();
    let named = words.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    let named = named.chain(words.iter().filter_map(|word| word.strip_prefix("--lang="))).next_back();
    let language = named
        .and_then(|name| Language::from_str(name, false).ok())
        .unwrap_or_else(|| usual_language(words.contains(&"--ascii")));
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let command = words.iter().find_map(|word| root.find_subcommand(word)).unwrap_or(&root);
    (language == Language::Korean).then(|| in_korean(command.clone()).render_help())
}

fn in_korean(command: Command) -> Command {
    let (words, name) = (Words::new(Language::Korean), command.get_name().to_owned());
    let about = |command: Command| {
        let text = korean_help(command.get_name());
        command.about(text.unwrap_or_default())
    };
    let argument = |argument: Arg| {
        let id = argument.get_id().as_str();
        let mut help = korean_help(&format!("{name}.{id}")).or_else(|| korean_help(id)).unwrap_or_default().to_owned();
        if argument.get_action().takes_values() {
            help.extend(argument.get_default_values().first().map(|value| words.usual_value(&value.to_string_lossy())));
            let values: Vec<String> =
                argument.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
            help.extend(
                (!values.is_empty() && !argument.is_hide_possible_values_set())
                    .then(|| words.possible_values(&values.join(", "))),
            );
        }
        let heading = match () {
            () if argument.is_positional() => words.arguments_heading(),
            () if argument.is_global_set() => words.display_heading(),
            () => words.options_heading(),
        };
        argument.help(help).long_help(None).hide_default_value(true).hide_possible_values(true).help_heading(heading)
    };
    let part = |part: &str| Resettable::from(korean_help(&format!("{name}.{part}")).map(StyledStr::from));
    let template =
        format!("{{about}}\n\n{{before-help}}{} {{usage}}\n\n{{all-args}}{{after-help}}", words.usage_heading());
    about(command)
        .before_help(part("before"))
        .after_help(part("after"))
        .help_template(template)
        .subcommand_help_heading(words.commands_heading())
        .mut_subcommands(about)
        .mut_args(argument)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_option_has_its_korean() {
        let mut root = Cli::command().disable_help_subcommand(true);
        root.build();
        for command in root.get_subcommands().chain([&root]) {
            let korean = in_korean(command.clone());
            let starts_translated = |text: Option<&StyledStr>| {
                text.is_some_and(|text| !text.to_string().split(" [").next().unwrap().is_ascii())
            };
            assert!(starts_translated(korean.get_about()), "{command}");
            assert_eq!(korean.get_after_help().is_some(), command.get_after_help().is_some(), "{command}");
            for argument in korean.get_arguments() {
                assert!(starts_translated(argument.get_help()), "{command} {}", argument.get_id());
            }
        }
    }
}
