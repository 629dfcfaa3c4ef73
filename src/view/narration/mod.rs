//! Says in words what a run does. The sentences themselves are in [`crate::text`].

mod comparison;
mod ending;
mod step;

pub(crate) use comparison::{conclusion, parting, swapped_loops};
pub(crate) use ending::{crux_name, epilogue, unanswerable};
pub(crate) use step::narrate;

use crate::engine::{Outcome, Side};
use crate::runs::timeline::{Fate, QueueView, Timeline, Waiting};
use crate::runs::trace::{Breakdown, BySide, Ending, Entry};
use crate::text::{Many, Words};

pub(crate) fn side(side: Side, words: Words) -> String {
    if side == Side::Water { words.water_name() } else { words.hedgehog_name() }
}

fn escape(seconds: u32, words: Words) -> String {
    match Side::lone(words.problem()) {
        None => words.escaped(seconds),
        Some(Side::Water) => words.all_wet(seconds),
        Some(Side::Hedgehog) if words.problem().first_count() > 0 => words.arrived_over_cells(seconds + 1, seconds),
        Some(Side::Hedgehog) => words.arrived(seconds),
    }
}

/// How the map of a run ends by the rules.
pub(crate) fn fate(timeline: &Timeline, words: Words) -> String {
    match timeline.truth.fate {
        _ if timeline.truth.broken.is_some() => words.breaks_guarantee(),
        Fate::Escapes(seconds) => escape(seconds, words),
        Fate::CutOff => words.cut_off(),
        Fate::WalledIn if timeline.is_only_flood() => words.not_all_wet(),
        Fate::WalledIn => words.walled_in(),
    }
}

/// A run's answer in a word or two.
pub(crate) fn ending(ending: Ending, words: Words) -> String {
    match ending {
        Ending::Answered(Outcome::Trapped) if words.problem().failure.is_empty() => words.no_answer(),
        Ending::Answered(outcome) => outcome.brief(words.problem()),
        Ending::OverBudget(_) | Ending::Cancelled => words.no_answer(),
        Ending::Flooded => words.flood_over(),
        Ending::Broke(Breakdown::Crash) => words.ended_crashed(),
        Ending::Broke(Breakdown::Limit) => words.ended_over_limit(),
        Ending::Broke(Breakdown::Misprint) => words.ended_misprinted(),
    }
}

/// How a run ended, and what is right if that is something else.
pub(crate) fn result(timeline: &Timeline, words: Words) -> String {
    let right = timeline.truth.fate.outcome().brief(words.problem());
    match timeline.ending() {
        _ if timeline.is_right() || timeline.truth.broken.is_some() => fate(timeline, words),
        Ending::Answered(Outcome::Escaped { seconds }) => words.wrong_answer(&escape(seconds, words), &right),
        trapped @ Ending::Answered(_) => words.wrong_answer(&ending(trapped, words), &right),
        Ending::OverBudget(budget) => words.over_budget(Many(budget.into())),
        unfinished @ (Ending::Cancelled | Ending::Flooded) => ending(unfinished, words),
        broken @ Ending::Broke(_) => words.ended_without_answer(&ending(broken, words), &right),
    }
}

/// Says that a run without an answer goes round in circles, if it does.
pub(crate) fn repetition(timeline: &Timeline, words: Words) -> Option<String> {
    let repetition = timeline.repetition()?;
    let [second, earlier] = [repetition.beat, repetition.earlier].map(|beat| timeline.second_of_beat(beat).0);
    Some(words.repeats_itself(second, earlier))
}

/// Which distances a queue of the leading side holds, and whether they come out in order. `None` if it is not known.
pub(crate) fn queue_order(timeline: &Timeline, queue: &QueueView, words: Words) -> Option<(String, bool)> {
    let stretches = || queue.this_level.iter().chain([&queue.rest]);
    let seconds = |entries: Vec<&Waiting>| -> Vec<u32> {
        entries.into_iter().map(|it| timeline.log().second(it.side, it.entry).0).collect()
    };
    let shown = seconds(stretches().flat_map(|stretch| &stretch.front).collect());
    let (first, last) = (*shown.first()?, *seconds(stretches().flat_map(|stretch| &stretch.back).collect()).last()?);
    let is_known = timeline.is_in_levels(timeline.leading_side()) || shown.len() == queue.length() as usize;
    match last.checked_sub(first).filter(|_| shown.is_sorted()) {
        _ if queue.side != Some(timeline.leading_side()) => None,
        None => Some((words.queue_out_of_order(), false)),
        Some(0) if is_known => Some((words.queue_of_one_level(first), true)),
        Some(1) if is_known => Some((words.queue_of_two_levels(first, last), true)),
        Some(_) => None,
    }
}

/// How often the leading side has been pushed, its first entries aside.
pub(crate) fn pushes(timeline: &Timeline, pushed: BySide<Entry>) -> Many {
    let side = timeline.leading_side();
    Many(timeline.log().steps_before(side, pushed[side]).into())
}

/// The same for a whole run.
pub(crate) fn all_pushes(timeline: &Timeline) -> Many {
    pushes(timeline, BySide::from_fn(|side| timeline.log().entries(side)))
}
