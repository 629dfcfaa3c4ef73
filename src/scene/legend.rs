//! The key to a scene.

use super::{Figure, Ground, Spot, Trail, View};
use crate::map::{Direction, Problem};
use crate::text::Words;

/// A sample of each thing that the view can show, with its name.
pub(crate) fn legend(words: Words, problem: &Problem, view: View, has_drownings: bool) -> Vec<(Spot, String)> {
    let ground = |ground| Spot::of(ground, None);
    let figure = |figure| Spot { outward: Some(Direction::Right), ..Spot::of(Ground::Open, Some(figure)) };
    let trail = Trail { ends: [Some(Direction::Left), Some(Direction::Right)], drowned: false };
    let mut entries =
        vec![(ground(Ground::OldWater), words.legend_water()), (ground(Ground::NewWater), words.legend_new_water())];
    match view {
        View::Frontier => entries.extend([
            (figure(Figure::Frontier), words.legend_frontier()),
            (ground(Ground::Visited), words.legend_visited()),
        ]),
        View::Route => entries.push((figure(Figure::Hedgehog), words.legend_hedgehog())),
    }
    if has_drownings {
        entries.push((figure(Figure::Drowned), words.legend_drowned()));
    }
    entries.extend([
        (figure(if problem.has_den() { Figure::Den } else { Figure::Exit }), words.legend_den()),
        (Spot { trail: Some(trail), ..Spot::default() }, words.legend_route()),
        (ground(Ground::Rock), words.legend_rock()),
    ]);
    entries
}
