//! The key to a scene.

use super::{Figure, Ground, Label, Scene, Spot, Trail, View};
use crate::engine::Side;
use crate::map::Direction;
use crate::text::Words;
use crate::timeline::Timeline;
use crate::trace::{Entry, Flood};

fn route() -> Spot {
    Spot {
        trail: Some(Trail { ends: [Some(Direction::Left), Some(Direction::Right)], drowned: false }),
        ..Spot::default()
    }
}

/// A sample of each thing that this view of these runs on one map can show, with its name.
pub(crate) fn legend(words: Words, runs: &[&Timeline], view: View) -> Vec<(Spot, String)> {
    let any = |has: fn(&Timeline) -> bool| runs.iter().any(|run| has(run));
    let ground = |ground| Spot::of(ground, None);
    let figure = |figure| Spot { outward: Some(Direction::Right), ..Spot::of(Ground::Open, Some(figure)) };
    let has_water = any(|run| run.truth.has_springs || run.log().entries(Side::Water) > Entry(0));
    let is_water_queued = !any(|run| run.trace.flood == Flood::Noted || run.has_unqueued(Side::Water));
    let new_water = if is_water_queued { words.legend_queued_water() } else { words.legend_new_water() };
    let moves = any(|run| run.log().entries(Side::Hedgehog) > Entry(1));
    let is_search = view == View::Frontier;
    let goal = if any(|run| run.map.problem().has_den()) { Figure::Den } else { Figure::Exit };
    let entries = [
        (runs.len() > 1, Spot { differs: true, ..Spot::default() }, words.legend_differs()),
        (has_water, ground(Ground::OldWater), words.legend_water()),
        (any(|run| run.log().entries(Side::Water) > Entry(0)), ground(Ground::NewWater), new_water),
        (is_search, figure(Figure::Frontier), words.legend_frontier()),
        (is_search && any(|run| run.last_beat().0 > 0), ground(Ground::Visited), words.legend_visited()),
        (!is_search, figure(Figure::Hedgehog), words.legend_hedgehog()),
        (any(Timeline::has_drownings), figure(Figure::Drowned), words.legend_drowned()),
        (any(|run| run.map.den().is_some() || run.map.exits().next().is_some()), figure(goal), words.legend_den()),
        (moves && (!is_search || any(Timeline::escaped)), route(), words.legend_route()),
        (any(|run| run.truth.has_rocks), ground(Ground::Rock), words.legend_rock()),
    ];
    entries.into_iter().filter(|(is_shown, ..)| *is_shown).map(|(_, spot, name)| (spot, name)).collect()
}

/// Explains the numbers on the route, if the scene has any.
pub(crate) fn crossing_key(scene: &Scene, words: Words) -> Option<(Spot, String)> {
    let label @ Label::Crossing { hedgehog, water } = scene.first_crossing()? else { return None };
    Some((route(), words.legend_crossing(&label.text(), hedgehog, water)))
}
