//! The `generate` command.

use std::io::Write;

use super::arguments::Generate;
use super::console::Console;
use super::{Done, Status, Stop};
use crate::map::Map;
use crate::runs::algorithms::{Algorithm, Merit, Setup};
use crate::runs::generate::{Dice, Recipe, Unmet};

pub(super) fn run(arguments: &Generate, console: &mut Console) -> Done {
    let &Generate { size, style, springs, outcome, breaks, seed, problem } = arguments;
    let words = console.words.about(problem);
    let recipe = Recipe { size, style, springs, wish: outcome, problem, seed: seed.unwrap_or_else(Dice::fresh_seed) };
    let map = match breaks {
        Some(algorithm) => breaking_map(algorithm, recipe, console)?,
        None => usual_map(recipe, console)?,
    };
    if seed.is_none() {
        console.tell(&words.chosen_seed(recipe.seed));
    }
    console.out.write_all(Map::judge_input(&[map]).as_bytes())?;
    Ok(Status::Done)
}

fn breaking_map(algorithm: &'static Algorithm, recipe: Recipe, console: &Console) -> Result<Map, Stop> {
    let words = console.words.about(recipe.problem);
    let never_fails = (algorithm.merit == Merit::Right).then(|| words.cannot_be_broken(algorithm.name));
    if let Some(reason) = never_fails.or_else(|| algorithm.objection(recipe.problem, words)) {
        return Err(console.refuse(&reason));
    }
    Setup::of(algorithm)
        .breaking_map(recipe)
        .ok_or_else(|| console.refuse(&words.no_breaking_map(algorithm.name, recipe.size)))
}

fn usual_map(recipe: Recipe, console: &Console) -> Result<Map, Stop> {
    let (words, size) = (console.words.about(recipe.problem), recipe.size);
    recipe.generate().map_err(|unmet| {
        console.refuse(&match unmet {
            Unmet::NoRoom { needed } => words.no_room(size, size.cells(), needed),
            Unmet::NotAtThisJudge => words.not_at_this_judge(recipe.problem.name),
            Unmet::CloseWithoutWater => words.close_without_water(),
            Unmet::TooSmallForOutcome => words.too_small_for_outcome(size),
        })
    })
}
