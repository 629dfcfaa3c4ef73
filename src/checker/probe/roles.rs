//! Works out what each site is for, from runs on maps where the water and the hedgehog have separate rooms.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::coord::Coord;
use super::event::{Action, Event};
use super::site::{Site, SiteId, SiteKind, Sites};
use crate::engine::Side;
use crate::map::{Map, Problem, Tile};
use crate::runs::trace::BySide;

/// Wide, tall and square, with the springs and the start away from the corners and the diagonal.
const ROOMS: [&str; 3] = [
    "..*.X...../.X..X.XX../....X..S.X/*..XX.XXX./....X.X.../..X.X...XD",
    ".X...X./...X.../XX.S.X./...XX../.X..X.X/..X...D/XXXXXXX/...X.*./.X...../..*..X.",
    "D..X..*./X..X.X../..XX..../.X..XX.*/...X.XX./.X....XX/...X.S.X/X....X..",
];

/// The same for a judge that fixes the start and the goal. Only the rock can tell the rows from the columns.
const CORNER_TO_CORNER: [&str; 3] = [
    "S..X....X./X..X.XX.../X....X..X./.XXX.XX.X./..X..X..XX/X.X.XX...D",
    "S.XX.../X..X.X./XX...X./...XXX./.X.X.../..XX.XX/XXX..X./...X..X/.X.XX../..X..XD",
    "S..XX.../XX..X.X./..X...X./.XXX.XX./...X..X./X...X.XX/XX.XX.../X....XXD",
];

pub(crate) fn calibration_maps(problem: &'static Problem) -> Vec<Map> {
    let rooms = if problem.has_fixed_corners() { CORNER_TO_CORNER } else { ROOMS };
    rooms.iter().filter_map(|rows| Map::sketch(rows, Problem::DEFAULT)?.adapted(problem)).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It pushes cells that its side has just come to.
    Pushes,
    /// It marks such cells in a grid, or lists them to be marked once a scan is over.
    Marks,
    /// It takes the entry whose neighbours are tried next.
    Expands,
    /// It goes over the map row by row, to fill a table.
    Sweeps,
    /// What it puts or takes is no entry: a neighbour before any test of it, or a sentinel between two levels.
    Lists,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Roles {
    by_site: BTreeMap<SiteId, Role>,
    /// For the sites that serve only one side.
    sides: BTreeMap<SiteId, Side>,
    /// Whether a side has any site that pushes. One that has none is followed by its marks.
    pub has_queue: BySide<bool>,
    pub has_marks: BySide<bool>,
    /// Whether the whole flood is written into a table of times before the hedgehog moves.
    pub has_table: bool,
    /// The arrays into which the water writes its times.
    pub time_tables: BTreeSet<String>,
    /// The sites that read the map row by row.
    pub scans: BTreeSet<SiteId>,
    /// The sites that push nothing but springs or the start, each once.
    seeding: BTreeSet<SiteId>,
    /// Whether the springs and the start are never put into the same variable.
    pub has_two_seed_lists: bool,
}

/// What one site did on the calibration maps.
#[derive(Clone, Debug, Default)]
struct Tally {
    events: usize,
    /// The different cells, by map, and how many of them lie in each side's room.
    cells: HashSet<(usize, Coord)>,
    in_room: BySide<usize>,
    seeds: usize,
    /// Its events on rock, or off the map.
    blocked: usize,
    /// Its events on a way out through the border.
    exits: usize,
    values: BTreeSet<Option<i64>>,
    /// The cells that it was the first to name, and those of them beside a cell that had been reached.
    introduced: usize,
    connected: usize,
    /// Its takes after which a neighbour was tried.
    expansions: usize,
    is_sweep: bool,
    is_put: bool,
}

/// A program may look at an entry this often for one pop: at each field, and then to remove it.
pub(super) const LOOKS_FOR_A_POP: usize = 4;

impl Tally {
    fn side(&self) -> Option<Side> {
        // A slip can carry a side a few cells into the other's room. A site that serves both has about as many in each.
        let outweighs = |own: Side, other: Side| self.in_room[own] > 6 * self.in_room[other];
        [(Side::Water, Side::Hedgehog), (Side::Hedgehog, Side::Water)]
            .into_iter()
            .find(|(own, other)| outweighs(*own, *other))
            .map(|(own, _)| own)
    }

    /// Whether most of what it names is rock or has been named before, as in a list of a cell's neighbours.
    fn is_unfiltered(&self) -> bool {
        self.in_room.0.iter().sum::<usize>() * 2 < self.events
    }

    fn is_sentinel(&self) -> bool {
        let cells: HashSet<Coord> = self.cells.iter().map(|(_, cell)| *cell).collect();
        self.is_put && self.blocked == self.events && self.events > 2 * self.cells.len() && cells.len() == 1
    }

    fn mostly_expands(&self) -> bool {
        self.expansions * LOOKS_FOR_A_POP >= self.events
    }

    /// Whether it names many cells, nearly all in one side's room.
    fn fills_a_room(&self) -> bool {
        self.side().is_some_and(|side| self.in_room[side] > SWEEP)
    }

    /// A site that spreads a side is the first to name its cells. With one site for each direction, or a second that
    /// marks on the pop, each is still the first for a third.
    fn grows(&self) -> bool {
        self.introduced > 0 && self.introduced * 3 >= self.cells.len() - self.seeds
    }
}

impl Roles {
    pub(crate) fn learn(runs: &[(&Map, &[Event])], sites: &Sites) -> Self {
        let mut tallies = tally(runs, sites);
        let mut ignored: HashSet<SiteId> = tallies
            .keys()
            .copied()
            .filter(|site| {
                tallies[site].is_sweep || tallies[site].is_sentinel() || is_list_for_later(*site, &tallies, sites)
            })
            .collect();
        ignored.extend(takes_from_lists(&ignored, &tallies, sites));
        for (map, events) in runs {
            count_introductions(map, events, &ignored, &mut tallies);
            count_expansions(events, sites, &mut tallies);
        }

        let read = |it: &Event| if let Action::Read(cell, _) = it.action { Some((it.site, cell)) } else { None };
        let scans = runs.iter().flat_map(|(_, events)| scans(events.iter().filter_map(read))).collect();
        let mut roles = Self { scans, ..Self::default() };
        let takers =
            || sites.iter().filter(|(_, site)| matches!(site.kind, SiteKind::Take | SiteKind::Peek | SiteKind::Load));
        // A slip may keep a side from ever trying a neighbour. Its pops are pops all the same.
        let expands_for = |side: Option<Side>| {
            let mut own = takers().filter_map(|(id, _)| tallies.get(&id));
            own.any(|tally| {
                tally.mostly_expands() && (side.is_none() || tally.side().is_none() || tally.side() == side)
            })
        };
        // A side that fills its room though no entry of its list is ever gone on from finds its cells in another way.
        let is_for_marking = |name: &str, side: Option<Side>| {
            let own = || tallies.iter().filter(|(id, it)| sites[**id].name == name && it.side() == side);
            own().any(|(_, it)| it.is_put && it.fills_a_room())
                && own().any(|(id, it)| !it.is_put && only_marks(&sites[*id], sites))
                && !expands_for(side)
        };
        for (site, tally) in &tallies {
            let role = match tally {
                Tally { is_sweep: true, .. } => Some(Role::Sweeps),
                _ if ignored.contains(site) => Some(Role::Lists),
                _ if is_for_marking(&sites[*site].name, tally.side()) => {
                    Some(if tally.is_put { Role::Marks } else { Role::Lists })
                }
                // A slip may let the other side come to all of a recursion's cells first.
                Tally { is_put: true, .. } if sites[*site].kind == SiteKind::Call && tally.fills_a_room() => {
                    Some(Role::Pushes)
                }
                Tally { is_put: true, .. } => tally.grows().then_some(Role::Pushes),
                // Marks spread from cell to cell, but for the few that a slip puts elsewhere.
                _ if tally.grows() && tally.connected * 4 >= tally.introduced * 3 => Some(Role::Marks),
                _ if tally.mostly_expands() => Some(Role::Expands),
                _ => (sites[*site].kind == SiteKind::Take && !expands_for(tally.side())).then_some(Role::Expands),
            };
            roles.by_site.extend(role.map(|role| (*site, role)));
            roles.seeding.extend((tally.is_put && tally.seeds == tally.events).then_some(*site));
            roles.sides.extend(tally.side().map(|side| (*site, side)));
            for side in Side::BOTH
                .into_iter()
                .filter(|side| tally.side().is_none_or(|own| own == *side) && tally.in_room[*side] > 0)
            {
                roles.has_queue[side] |= role == Some(Role::Pushes);
                roles.has_marks[side] |= role == Some(Role::Marks);
            }
        }
        // A grid of marks has at most three values: unseen, the water's and the hedgehog's. One with four, beside
        // one with more, holds directions.
        let has_more = |(site, tally): (&SiteId, &Tally)| {
            roles.role(*site) == Some(Role::Marks) && tally.in_room[Side::Water] > 0 && tally.values.len() > 4
        };
        let most_marks = 3 + usize::from(tallies.iter().any(has_more));
        for (site, tally) in &tallies {
            let holds_times =
                tally.values.len() > most_marks || tally.values.contains(&None) && sites[*site].kind != SiteKind::Mark;
            if roles.role(*site) == Some(Role::Marks) && tally.in_room[Side::Water] > 0 && holds_times {
                roles.time_tables.insert(sites[*site].name.clone());
            }
        }
        // Water that leaves no mark to be seen may keep its times where there are no probes.
        roles.has_table = roles.sees(Side::Hedgehog)
            && (!roles.time_tables.is_empty() || roles.has_queue[Side::Water] && !roles.has_marks[Side::Water])
            && runs.iter().any(|(map, events)| floods_first(map, events, &roles));
        let seed_lists = |side| {
            let holds_seeds = |tally: &Tally| tally.is_put && tally.seeds > 0 && tally.in_room[side] > 0;
            tallies
                .iter()
                .filter(|(_, tally)| holds_seeds(tally))
                .map(|(site, _)| &sites[*site].name)
                .collect::<BTreeSet<_>>()
        };
        roles.has_two_seed_lists = seed_lists(Side::Water).is_disjoint(&seed_lists(Side::Hedgehog));
        roles
    }

    pub(crate) fn role(&self, site: SiteId) -> Option<Role> {
        self.by_site.get(&site).copied()
    }

    pub(crate) fn side(&self, site: SiteId) -> Option<Side> {
        self.sides.get(&site).copied()
    }

    pub(crate) fn is_seeding(&self, site: SiteId) -> bool {
        self.seeding.contains(&site)
    }

    /// Whether a side was seen to get anywhere.
    pub(crate) fn sees(&self, side: Side) -> bool {
        self.has_queue[side] || self.has_marks[side]
    }
}

/// Whether the loop round a site writes to a grid, and pushes nothing.
fn only_marks(site: &Site, sites: &Sites) -> bool {
    let inside =
        || sites.0.iter().filter(|it| site.loop_span.as_ref().is_some_and(|round| round.contains(&it.span.start)));
    inside().any(|it| it.kind == SiteKind::Write) && inside().all(|it| it.kind != SiteKind::Put)
}

/// Whose room each open cell is in.
fn rooms(map: &Map) -> HashMap<Coord, Side> {
    let mut waiting: Vec<(Coord, Side)> = map.springs().map(|spring| (Coord::of(spring), Side::Water)).collect();
    waiting.extend(Coord::start(map).map(|start| (start, Side::Hedgehog)));
    let mut rooms = HashMap::new();
    while let Some((cell, side)) = waiting.pop() {
        if cell.tile(map).is_some_and(|tile| tile != Tile::Rock) && rooms.insert(cell, side).is_none() {
            waiting.extend(cell.neighbors().map(|next| (next, side)));
        }
    }
    rooms
}

fn is_seed(cell: Coord, map: &Map) -> bool {
    matches!(cell.tile(map), Some(Tile::Start | Tile::Water))
}

/// No search names this many cells in reading order before it first turns back.
const SWEEP: usize = 10;

/// The sites that begin with so many cells in reading order.
pub(super) fn scans(uses: impl Iterator<Item = (SiteId, Coord)>) -> Vec<SiteId> {
    let mut reads: BTreeMap<SiteId, Vec<Coord>> = BTreeMap::new();
    uses.for_each(|(site, cell)| reads.entry(site).or_default().push(cell));
    let is_scan = |cells: &[Coord]| cells.get(..SWEEP).is_some_and(|first| first.is_sorted_by(|one, next| one < next));
    reads.into_iter().filter(|(_, cells)| is_scan(cells)).map(|(site, _)| site).collect()
}

fn tally(runs: &[(&Map, &[Event])], sites: &Sites) -> BTreeMap<SiteId, Tally> {
    let mut tallies: BTreeMap<SiteId, Tally> = BTreeMap::new();
    for (index, (map, events)) in runs.iter().enumerate() {
        let rooms = rooms(map);
        let mut first_cells: BTreeMap<SiteId, Vec<Coord>> = BTreeMap::new();
        let mut taken: Option<Coord> = None;
        let mut last_reads: BTreeMap<SiteId, Coord> = BTreeMap::new();
        for Event { site, action, .. } in *events {
            let Some(cell) = action.cell() else { continue };
            if let Action::Read(..) = action {
                last_reads.insert(*site, cell);
                continue;
            }
            let tally = tallies.entry(*site).or_default();
            tally.events += 1;
            tally.blocked += usize::from(cell.tile(map).is_none_or(|tile| tile == Tile::Rock));
            tally.exits += usize::from(cell.is_exit(map));
            tally.is_put = matches!(action, Action::Put(..));
            if tally.cells.insert((index, cell)) {
                tally.seeds += usize::from(is_seed(cell, map));
                if let Some(side) = rooms.get(&cell) {
                    tally.in_room[*side] += 1;
                }
            }
            if let Action::Write(_, value) = action {
                tally.values.insert(*value);
            }
            // A scan that marks the neighbours of what it finds comes to those of one direction in reading order.
            let is_found_beside = |(read, at): (&SiteId, &Coord)| {
                let (read, own) = (&sites[*read], &sites[*site]);
                read.name == own.name && read.loop_span == own.loop_span && read.line < own.line && at.touches(cell)
            };
            let is_spread = matches!(action, Action::Write(..)) && last_reads.iter().any(is_found_beside);
            let cells = first_cells.entry(*site).or_default();
            if matches!(action, Action::Take(_)) || sites[*site].kind == SiteKind::Call {
                taken = Some(cell);
            // From a corner, the pushes in one direction may well come in reading order.
            } else if cells.len() < SWEEP && !is_spread && !taken.is_some_and(|taken| taken.touches(cell)) {
                cells.push(cell);
                let is_in_order = cells.is_sorted_by(|one, next| one < next)
                    || cells.is_sorted_by(|one, next| (one.column, one.row) < (next.column, next.row));
                tally.is_sweep |= cells.len() == SWEEP && is_in_order;
            }
        }
    }
    tallies
}

/// Whether a site only lists cells for later, such as candidates, of which another site pushes those that pass.
fn is_list_for_later(site: SiteId, tallies: &BTreeMap<SiteId, Tally>, sites: &Sites) -> bool {
    let (list, own) = (&tallies[&site], &sites[site]);
    // The ways out may be listed beforehand, though a line for one direction may push nothing else either.
    if list.is_put
        && list.exits == list.events
        && tallies.keys().all(|id| *id == site || !tallies[id].is_put || sites[*id].name != own.name)
    {
        return true;
    }
    // A line for each direction fills it, and then a loop inside the same round goes through it.
    let is_fellow = |it: &&Site| it.kind == SiteKind::Put && it.name == own.name && it.loop_span == own.loop_span;
    let goes_through_it = |take: &Site| {
        let is_inside = own.loop_span.as_ref().zip(take.loop_span.as_ref());
        take.kind == SiteKind::Take
            && take.name == own.name
            && is_inside.is_some_and(|(round, inner)| own.span.end <= inner.start && inner.end <= round.end)
    };
    if list.is_put && sites.0.iter().filter(is_fellow).count() == 4 && sites.0.iter().any(goes_through_it) {
        return true;
    }
    // With a line for each direction no cell comes twice, but rock does, which the real queue never gets.
    let is_sifted_into = |(id, other): (&SiteId, &Tally)| {
        let is_clean = other.is_put && other.blocked == 0 && other.cells.len() > other.seeds;
        is_clean
            && sites[*id].name != sites[site].name
            && other.cells.intersection(&list.cells).count() * 2 > other.cells.len()
    };
    if list.is_put && list.blocked * 8 > list.events && tallies.iter().any(is_sifted_into) {
        return true;
    }
    let picks_from_it = |other: &Tally| {
        let shared = other.cells.intersection(&list.cells).count();
        // A search that backtracks comes to its cells again and again, but never to rock.
        let is_filtered = !other.is_unfiltered() || other.blocked == 0 && list.blocked > 0;
        other.is_put && is_filtered && shared > other.seeds && shared * 2 > other.cells.len()
    };
    list.is_put && list.is_unfiltered() && tallies.values().any(picks_from_it)
}

/// The loops over a variable that gets nothing but such candidates. What they take is no entry either.
fn takes_from_lists(ignored: &HashSet<SiteId>, tallies: &BTreeMap<SiteId, Tally>, sites: &Sites) -> Vec<SiteId> {
    let is_list = |name: &str| {
        let mut puts = tallies.iter().filter(|(id, it)| it.is_put && sites[**id].name == name).peekable();
        puts.peek().is_some() && puts.all(|(id, it)| ignored.contains(id) && !it.is_sweep && !it.is_sentinel())
    };
    tallies.keys().copied().filter(|id| sites[*id].kind == SiteKind::Take && is_list(&sites[*id].name)).collect()
}

fn count_introductions(map: &Map, events: &[Event], ignored: &HashSet<SiteId>, tallies: &mut BTreeMap<SiteId, Tally>) {
    let mut reached: HashSet<Coord> = map.springs().chain(map.hedgehog()).map(Coord::of).collect();
    // The mark and the push of a new cell come together, and both count as its introduction.
    let mut newest: Option<(Coord, Vec<SiteId>)> = None;
    for Event { site, action, .. } in events.iter().filter(|event| !ignored.contains(&event.site)) {
        let (Action::Put(cell, _) | Action::Write(cell, _)) = *action else {
            newest = newest
                .filter(|(cell, _)| !matches!(action, Action::Take(taken) if taken == cell || !taken.touches(*cell)));
            continue;
        };
        // A program may well note where the den is before it starts.
        let is_early_den =
            cell.tile(map) == Some(Tile::Den) && !cell.neighbors().iter().any(|next| reached.contains(next));
        if !is_early_den && reached.insert(cell) {
            newest = Some((cell, Vec::new()));
        }
        if let (Some((new, counted)), Some(tally)) = (&mut newest, tallies.get_mut(site))
            && *new == cell
            && !counted.contains(site)
        {
            counted.push(*site);
            tally.introduced += 1;
            tally.connected += usize::from(cell.neighbors().iter().any(|next| reached.contains(next)));
        }
    }
}

fn count_expansions(events: &[Event], sites: &Sites, tallies: &mut BTreeMap<SiteId, Tally>) {
    // For each variable, the cell that was last taken from it, and the sites that wait to see what comes of that.
    let mut taken: BTreeMap<&str, (Coord, Vec<SiteId>)> = BTreeMap::new();
    for Event { site, action, .. } in events {
        let Some(cell) = action.cell() else { continue };
        let (name, is_take) = (sites[*site].name.as_str(), matches!(action, Action::Take(_)));
        if is_take {
            // A loop that only marks the sources is over before the search takes the same cell from its queue.
            let is_over = |other: &SiteId| {
                let rounds = sites[*other].loop_span.as_ref().zip(sites[*site].loop_span.as_ref());
                sites[*other].name != name
                    && rounds.is_some_and(|(earlier, own)| earlier.end <= own.start)
                    && only_marks(&sites[*other], sites)
            };
            taken.values_mut().for_each(|(_, waiting)| waiting.retain(|other| !is_over(other)));
            let last = taken.entry(name).or_insert((cell, Vec::new()));
            if last.0 != cell {
                *last = (cell, Vec::new());
            }
            last.1.push(*site);
            continue;
        }
        for (at_work, waiting) in taken.values_mut() {
            if at_work.touches(cell) {
                for site in waiting.drain(..) {
                    tallies.entry(site).or_default().expansions += 1;
                }
            } else if (at_work.row.abs_diff(cell.row), at_work.column.abs_diff(cell.column)) == (1, 1) {
                // A search may try the corners too, and one of those first.
            } else if *at_work != cell || matches!(action, Action::Put(..)) {
                // The program has gone on to something else, or has only moved the entry to another list.
                waiting.clear();
            }
        }
    }
}

/// Whether the water has filled its room before the hedgehog takes a step. Three quarters will do, since a slip may
/// keep it from some cells, and one level of it is never so much.
fn floods_first(map: &Map, events: &[Event], roles: &Roles) -> bool {
    let rooms = rooms(map);
    let is_growth = |event: &&Event| matches!(roles.role(event.site), Some(Role::Pushes | Role::Marks));
    let cells =
        events.iter().filter(is_growth).filter_map(|event| event.action.cell()).filter(|cell| !is_seed(*cell, map));
    let flooded: HashSet<Coord> = cells.take_while(|cell| rooms.get(cell) != Some(&Side::Hedgehog)).collect();
    flooded.len() * 4 >= rooms.values().filter(|side| **side == Side::Water).count() * 3
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{FloodTimes, Outcome};
    use crate::map::PROBLEMS;

    #[test]
    fn for_every_judge_the_rooms_are_apart_and_the_way_out_is_long() {
        for problem in PROBLEMS {
            let maps = calibration_maps(problem);
            assert_eq!(maps.len(), ROOMS.len());
            for map in maps {
                assert!(map.hedgehog().is_none_or(|start| FloodTimes::of(&map).at(start) == FloodTimes::NEVER));
                assert!(matches!(Outcome::of(&map), Outcome::Escaped { seconds: 8.. }), "{map}");
            }
        }
    }
}
