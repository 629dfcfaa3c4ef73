//! Why a run ends as it does.

use crate::engine::{Guarantee, Side};
use crate::runs::timeline::{Crux, CruxKind, Fate, Timeline};
use crate::runs::trace::Ending;
use crate::text::Words;

pub(crate) fn epilogue(timeline: &Timeline, words: Words) -> String {
    let commentary = &timeline.trace.commentary;
    if timeline.ending() == Ending::Flooded {
        return words.ended_flooded();
    } else if !timeline.is_right() && timeline.truth.broken.is_none() {
        return commentary.advice.clone();
    }
    let crux = timeline.crux.map(|crux| explain(crux, words));
    let sentences = match timeline.truth.fate {
        _ if let Some(broken) = timeline.truth.broken => vec![Some(unanswerable(broken, words))],
        _ if commentary.caveat.is_some() => vec![commentary.caveat.clone()],
        Fate::Escapes(0) if timeline.is_only_flood() => vec![Some(words.ended_all_wet_at_once())],
        Fate::Escapes(seconds) if timeline.is_only_flood() => {
            vec![crux, Some(words.ended_last_level(seconds, seconds + 1))]
        }
        _ if timeline.is_only_flood() => vec![crux],
        Fate::Escapes(seconds) if words.problem().first_count() > 0 => {
            vec![Some(words.ended_counting_cells(seconds, seconds + 1)), Some(why_shortest(timeline, seconds, words))]
        }
        Fate::Escapes(seconds) => vec![Some(why_shortest(timeline, seconds, words)), crux],
        Fate::CutOff => vec![crux.or_else(|| Some(words.ended_cut_off())), Some(words.failure_means())],
        Fate::WalledIn => vec![crux.or_else(|| Some(words.ended_walled_in())), Some(words.failure_means())],
    };
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Why a map has no answer.
pub(crate) fn unanswerable(broken: Guarantee, words: Words) -> String {
    let phrase = if broken == Guarantee::Path { Words::promises_a_path } else { Words::promises_ground };
    phrase(words, words.problem().name)
}

fn why_shortest(timeline: &Timeline, seconds: u32, words: Words) -> String {
    let goal = timeline.goal_entry().map(|goal| timeline.log().second(Side::Hedgehog, goal).0);
    // The argument is about a queue, and somebody's program may have found its answer in another way.
    let holds = timeline.is_in_levels(Side::Hedgehog) && goal == Some(seconds);
    match seconds.checked_sub(2).filter(|_| holds) {
        Some(0) => format!("{} {}", words.ended_route(), words.ended_not_beside()),
        Some(earlier) => format!("{} {}", words.ended_route(), words.ended_shortest(earlier, earlier + 1)),
        None => words.ended_escaped(),
    }
}

fn explain(Crux { cell, kind, seconds, .. }: Crux, words: Words) -> String {
    let [hedgehog, water] = seconds.unwrap_or_default();
    match kind {
        CruxKind::ClosestCall => words.ended_closest_call(cell, water - hedgehog),
        CruxKind::Tie => words.ended_tie(cell, hedgehog),
        CruxKind::TooLate => words.ended_too_late(cell, hedgehog, water),
        CruxKind::Wall if words.problem().is_race() => words.ended_wall(cell),
        CruxKind::Wall => words.ended_wall_alone(cell),
        CruxKind::Last => words.ended_last(cell),
        CruxKind::Never => words.ended_never(cell),
    }
}

/// The word on the cell itself.
pub(crate) fn crux_name(kind: CruxKind, words: Words) -> String {
    [Words::crux_close, Words::crux_tie, Words::crux_late, Words::crux_wall, Words::crux_last, Words::crux_never]
        [kind as usize](words)
}
