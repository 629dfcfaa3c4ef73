//! What is said about two runs side by side.

use super::{all_pushes, ending, result};
use crate::engine::Side;
use crate::runs::timeline::{Cause, Parting, Timeline};
use crate::runs::trace::Differences;
use crate::text::Words;

pub(crate) fn parting(runs: [&Timeline; 2], parting: Option<Parting>, words: Words) -> String {
    let Some(Parting { second, run, cause, at, .. }) = parting else { return words.never_part() };
    let what = match cause {
        Cause::FloodedEarly => Words::parted_flooded_early,
        Cause::FloodedDen => Words::parted_flooded_den,
        Cause::NotFlooded => Words::parted_not_flooded,
        Cause::SteppedIntoFlood => Words::parted_stepped_into_flood,
        Cause::PushedAgain => Words::parted_pushed_again,
        Cause::Dropped => Words::parted_dropped,
        Cause::RefusedAsNeverFlooding => Words::parted_never_floods,
        Cause::PassedOver => Words::parted_passed_over,
        Cause::NotReached => Words::parted_not_reached,
    };
    let at = at.map_or_else(|| words.the_outside(), |at| at.to_string());
    words.parted(second.0, &runs[run].trace.title, &what(words, &at))
}

/// A line for each of two loops that have changed places.
pub(crate) fn swapped_loops(differences: &Differences, words: Words) -> Vec<(String, Side)> {
    let loops = differences.swapped.iter().zip([Words::loop_first, Words::loop_then]);
    loops.map(|(&(side, [from, to]), phrase)| (phrase(words, &super::side(side, words), from.0, to.0), side)).collect()
}

/// Both answers, and a remark if they agree although the runs did not.
pub(crate) fn conclusion(runs: [&Timeline; 2], parted: bool, words: Words) -> String {
    let [left, right] = runs.map(|run| &run.trace.title);
    let [left_answer, right_answer] =
        runs.map(|run| if run.has_answer() { ending(run.ending(), words) } else { result(run, words) });
    if !runs.iter().all(|run| run.has_answer()) {
        return words.answers_with_budget(left, &left_answer, right, &right_answer);
    }
    let answers = words.answers(left, &left_answer, right, &right_answer);
    if !parted || runs[0].ending() != runs[1].ending() {
        return answers;
    }
    let remark = if runs.iter().any(|run| run.trace.commentary.caveat.is_some()) {
        words.agree_by_luck()
    } else if runs.iter().any(|run| run.has_repeats() || run.floods_twice()) {
        let [left, right] = runs.map(all_pushes);
        words.agree_at_a_cost(left, right)
    } else {
        words.agree_all_the_same()
    };
    format!("{answers} {remark}")
}
