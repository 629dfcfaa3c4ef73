//! The key to a scene.

use super::{Flooding, Footprint, Label, Overlay, Picture, Scene, Spot, Terrain, Trail, View};
use crate::engine::Side;
use crate::map::{Direction, Tile};
use crate::runs::timeline::{CruxKind, Timeline};
use crate::runs::trace::Entry;
use crate::text::Words;

/// What the cells of a picture have room for.
#[derive(Clone, Copy)]
pub(crate) struct CellRoom {
    pub has_numbers: bool,
    /// Whether each is only one colour.
    pub is_dotted: bool,
}

/// A sample of each thing that these scenes of one map show, with its name. The least obvious come first. It tells
/// nothing that is still to come.
pub(crate) fn legend(words: Words, scenes: &[Scene], room: CellRoom) -> Vec<(Spot, String)> {
    let overlay = scenes.first().map_or(Overlay::None, |scene| scene.lens.overlay);
    // An overlay takes the place of both sides' numbers.
    let (has_numbers, is_dotted) = (room.has_numbers && overlay == Overlay::None, room.is_dotted);
    let any = |has: fn(&Scene) -> bool| scenes.iter().any(has);
    let reached = |footprint| Spot { footprint: Some(footprint), ..Spot::default() };
    let plain = Footprint { ring: 2, distance: Some(2), ..Footprint::default() };
    let water = Spot { water: Some(Flooding { ring: 1, second: Some(1), ..Flooding::default() }), ..Spot::default() };
    let trail =
        Trail { back: Some(Direction::Left), on: Some(Direction::Right), has_arrow: !is_dotted, is_wrong: false };
    let goal = goal(any(|it| it.map().problem().has_den()));
    let [distance, flooded] = match has_numbers {
        true => [words.legend_distance(), words.legend_water_second()],
        false => [words.legend_rings(), words.legend_water()],
    };
    let is_alone = any(|it| it.map().hedgehog().is_none());
    let flooded = if !is_alone {
        flooded
    } else if has_numbers {
        words.legend_wet_since()
    } else {
        words.legend_wet()
    };
    let has_hedgehog = any(|it| !it.timeline.is_only_flood());
    let is_search = has_hedgehog && any(|it| it.lens.view == View::Frontier);
    let has_drowned = any(|it| it.timeline.first_drowned() < it.now.pushed[Side::Hedgehog]);
    let is_unordered = scenes.len() > 1 && has_hedgehog && any(|it| !it.timeline.is_in_levels(Side::Hedgehog));
    let crux = scenes.iter().find_map(Scene::crux).map(|crux| crux.kind);
    let crux_name = match crux {
        Some(CruxKind::ClosestCall) => words.legend_closest_call(),
        Some(CruxKind::Last) => words.legend_last(),
        Some(CruxKind::Never) => words.legend_never(),
        _ => words.legend_lost(),
    };
    let has_flooded_way =
        any(|it| it.trails.way.len() > 1 && it.map().hedgehog().is_some_and(|at| it.spot(at, false).is_wet()));
    let entries = [
        (is_search || (has_hedgehog && has_numbers), reached(plain), distance),
        (any(|it| it.timeline.truth.has_springs || it.now.pushed[Side::Water] > Entry(0)), water, flooded),
        (
            is_search && any(|it| !(it.now.finished && it.timeline.has_answer())),
            reached(Footprint { is_waiting: true, ring: 0, distance: Some(3), ..plain }),
            words.legend_waiting(),
        ),
        (has_drowned, reached(Footprint { is_wrong: true, distance: None, ..plain }), words.legend_drowned()),
        (
            is_unordered && !has_drowned,
            reached(Footprint { is_wrong: true, distance: None, ..plain }),
            words.legend_not_shortest(),
        ),
        (
            is_search && any(|it| it.timeline.has_repeated_by(&it.now)),
            reached(Footprint { pushes: Some(2), distance: None, ..plain }),
            words.legend_pushes(),
        ),
        (
            is_dotted && has_flooded_way,
            Spot { trail: Some(trail), ..water.without_numbers() },
            words.legend_flooded_way(),
        ),
        (any(|it| it.trails.way.len() > 1), Spot { trail: Some(trail), ..Spot::default() }, words.legend_way_back()),
        (crux.is_some() && !has_drowned, Spot { crux, ..Spot::default() }, crux_name),
        (scenes.len() > 1, Spot { differs: true, ..Spot::default() }, words.legend_differs()),
        (
            scenes.iter().any(|it| it.hero().is_some_and(|at| has_numbers || Some(at) != it.map().den())),
            Spot::unplayed(Tile::Start),
            words.legend_hedgehog(),
        ),
        (any(|it| it.map().den().is_some() || it.map().exits().next().is_some()), Spot::of(goal), words.legend_den()),
        (is_alone, Spot::default(), words.legend_open()),
        (any(|it| it.timeline.truth.has_rocks), Spot::of(Terrain::Rock), words.legend_rock()),
    ];
    let shown = entries.into_iter().filter(|(is_shown, ..)| *is_shown);
    let shown = shown.map(|(_, spot, name)| (if has_numbers { spot } else { spot.without_numbers() }, name));
    overlay_sample(overlay, words).filter(|_| room.has_numbers).into_iter().chain(shown).collect()
}

fn goal(has_den: bool) -> Terrain {
    if has_den { Terrain::Den } else { Terrain::Exit(Direction::Right) }
}

fn overlay_sample(overlay: Overlay, words: Words) -> Option<(Spot, String)> {
    let number = Label::Number { value: 2, past: true };
    let (label, name) = match overlay {
        Overlay::None => return None,
        Overlay::Water => (number, words.legend_water_second()),
        Overlay::Hedgehog => (number, words.legend_distance()),
        Overlay::Order => (number, words.legend_pop_number()),
        Overlay::Tree => (Label::Arrow { to_parent: Direction::Left, past: true }, words.legend_parent()),
    };
    Some((Spot { label: Some(label), ..Spot::default() }, name))
}

/// The key to a map alone, in words that need no lesson.
pub(crate) fn scenery_legend(words: Words, run: &Timeline, has_search: bool) -> Vec<(Spot, String)> {
    let searched = Spot { footprint: Some(Footprint { ring: 1, ..Footprint::default() }), ..Spot::default() };
    let entries = [
        (run.map.hedgehog().is_some(), Spot::unplayed(Tile::Start), words.legend_hedgehog()),
        (run.truth.has_springs, Spot::unplayed(Tile::Water), words.legend_water()),
        (run.truth.has_rocks, Spot::of(Terrain::Rock), words.legend_rock()),
        (run.map.hedgehog().is_some(), Spot::of(goal(run.map.problem().has_den())), words.legend_den()),
        (has_search, searched, words.legend_searched()),
    ];
    entries.into_iter().filter_map(|(is_shown, spot, name)| is_shown.then_some((spot, name))).collect()
}
