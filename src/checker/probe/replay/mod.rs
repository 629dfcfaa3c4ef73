//! Makes a search of a program's events, and writes it as a trace.

mod builder;
mod clocks;
mod goal;
mod search;
mod writing;

use search::VisitId;
pub(crate) use search::{Attempt, Expansion, Replay, Visit};
pub(crate) use writing::{pops_newest, write};

use super::event::Event;
use super::roles::Roles;
use super::site::Sites;
use crate::engine::{Outcome, Side};
use crate::map::Map;

/// `claim` is the answer that the program gave, if it gave one.
pub(super) fn replay(map: &Map, events: Vec<Event>, claim: Option<Outcome>, sites: &Sites, roles: &Roles) -> Replay {
    let mut builder = builder::Builder::through(map, events, sites, roles);
    if matches!(claim, Some(Outcome::Escaped { .. })) {
        goal::complete_escape(&mut builder, claim != Some(Outcome::of(map)));
    }
    let mut replay = builder.replay;
    let arrivals =
        (0..).map(VisitId).zip(&replay.visits).filter(|(_, it)| it.side == Side::Hedgehog && it.cell.is_goal(map));
    replay.goal =
        arrivals.min_by_key(|(_, it)| claim != Some(Outcome::Escaped { seconds: it.second })).map(|(id, _)| id);
    replay.goal = replay.goal.or_else(|| goal::last_flooded(&replay));
    clocks::set_clocks(&mut replay, roles.has_table);
    // One function may pop for two queues, and then it is their first entries that tell them apart.
    let has_common_pop = replay.expansions.iter().filter_map(|it| it.site).any(|site| roles.side(site).is_none());
    replay.is_queue_shared = has_common_pop && map.problem().is_race() && !roles.has_table && !roles.has_two_seed_lists;
    replay
}
