//! Goes through the events once, and keeps track of which entry the program is working on.

use std::collections::{HashMap, VecDeque};

use super::search::{Attempt, Expansion, Move, MoveKind, Replay, Visit, VisitId};
use crate::checker::probe::coord::Coord;
use crate::checker::probe::event::{Action, Event};
use crate::checker::probe::roles::{Role, Roles};
use crate::checker::probe::site::{Site, SiteId, SiteKind, Sites};
use crate::engine::Side;
use crate::map::{Map, Tile};
use crate::runs::trace::{BySide, Reason};

/// An entry that the program has looked at. It counts as popped only once something comes of that, since a program
/// may peek at the next level's first entry, or pop it and put it back.
#[derive(Clone, Copy)]
struct InHand {
    visit: VisitId,
    site: SiteId,
    event: usize,
    is_removed: bool,
}

pub(super) struct Builder<'a> {
    pub replay: Replay,
    pub sites: &'a Sites,
    roles: &'a Roles,
    /// The event that is being read.
    pub now: usize,
    in_hand: Option<InHand>,
    /// Each side's latest expansion, and the one of them that is still going on.
    latest: BySide<Option<usize>>,
    active: Option<(usize, Option<InHand>)>,
    is_attempt_open: bool,
    recent_reads: VecDeque<Coord>,
    /// The last size that was kept of each variable, where, and in which event.
    sizes: HashMap<&'a str, (SiteId, i64, usize)>,
    /// Pushes that started nothing when they were seen, each with the neighbouring entry that was at work.
    stray_puts: HashMap<Coord, (SiteId, Option<VisitId>)>,
    waiting: BySide<i64>,
    /// The calls that have not returned. `None` is one of a function that spreads no side.
    calls: Vec<Option<VisitId>>,
    /// An entry of the hedgehog's that was popped, and then had to wait for the water before it tried anything.
    suspended: Option<(usize, InHand)>,
}

impl<'a> Builder<'a> {
    pub(super) fn through(map: &Map, events: Vec<Event>, sites: &'a Sites, roles: &'a Roles) -> Self {
        let replay = Replay {
            map: map.clone(),
            events: Vec::new(),
            visits: Vec::new(),
            expansions: Vec::new(),
            moves: Vec::new(),
            by_cell: BySide::default(),
            goal: None,
            is_queue_shared: false,
        };
        let mut builder = Builder {
            replay,
            sites,
            roles,
            now: 0,
            in_hand: None,
            latest: BySide::default(),
            active: None,
            is_attempt_open: false,
            recent_reads: VecDeque::new(),
            sizes: HashMap::new(),
            stray_puts: HashMap::new(),
            waiting: BySide::default(),
            calls: Vec::new(),
            suspended: None,
        };
        builder.plant_unpushed_seeds();
        for (index, event) in events.iter().enumerate() {
            builder.now = index;
            builder.read(event);
        }
        builder.now = events.len();
        builder.confirm();
        builder.end_expansion();
        builder.replay.events = events;
        builder
    }
}

fn side_of_seed(tile: Option<Tile>) -> Option<Side> {
    match tile? {
        Tile::Water => Some(Side::Water),
        Tile::Start => Some(Side::Hedgehog),
        _ => None,
    }
}

impl Builder<'_> {
    /// A side without a queue finds its springs, or its start, on the map.
    fn plant_unpushed_seeds(&mut self) {
        let springs = self.replay.map.springs().map(|spring| (Side::Water, spring));
        let seeds: Vec<_> = springs.chain(self.replay.map.hedgehog().map(|start| (Side::Hedgehog, start))).collect();
        for (side, position) in seeds {
            if !self.roles.has_queue[side] && self.roles.has_marks[side] {
                self.add_visit(side, Coord::of(position), None, None, false);
            }
        }
    }

    fn read(&mut self, Event { site, action, .. }: &Event) {
        let (site, role) = (*site, self.roles.role(*site));
        self.resume_after_water(site);
        match *action {
            Action::Put(cell, _) if self.sites[site].kind == SiteKind::Call => self.call(site, cell),
            Action::Return => self.leave_call(site),
            Action::Take(cell) if role == Some(Role::Expands) => self.take(site, cell),
            Action::Put(cell, _) | Action::Write(cell, _) if role == Some(Role::Marks) => self.mark(site, cell),
            Action::Put(cell, _) if !matches!(role, Some(Role::Lists | Role::Sweeps)) => self.put(site, cell),
            Action::Read(cell, _) => self.look(site, cell),
            Action::Test(_) => self.test(site),
            Action::Size(size) => _ = self.sizes.insert(&self.sites[site].name, (site, size, self.now)),
            _ => {}
        }
    }

    /// The water may spread between the pop of an entry and the loop over its neighbours.
    fn resume_after_water(&mut self, site: SiteId) {
        let Some((index, hand)) = self.suspended else { return };
        let loop_of = |pop: SiteId| self.sites[pop].loop_span.clone().unwrap_or_default();
        let of_water =
            self.latest[Side::Water].and_then(|it| self.replay.expansions[it].site).map(loop_of).unwrap_or_default();
        let (own, at) = (loop_of(hand.site), self.sites[site].span.start);
        let is_back = own.contains(&at) && !of_water.contains(&at) && self.sites[site].loop_span.as_ref() != Some(&own);
        let is_in_scan = |scan: &SiteId| {
            loop_of(*scan) != own && loop_of(*scan).contains(&at)
                || loop_of(site).contains(&self.sites[*scan].span.start)
        };
        if is_back
            && self.roles.side(site) != Some(Side::Water)
            && !self.roles.scans.iter().any(is_in_scan)
            && self.latest[Side::Hedgehog] == Some(index)
            && self.in_hand.is_none_or(|it| self.replay[it.visit].side == Side::Water)
        {
            self.confirm();
            self.resume(index, Some(hand));
            self.suspended = None;
        }
    }

    fn resume(&mut self, index: usize, hand: Option<InHand>) {
        self.end_expansion();
        let id = self.replay.expansions[index].visit;
        let side = self.replay[id].side;
        self.add_move(side, hand.map(|hand| hand.site).or(self.replay[id].site), MoveKind::Pop(id, false));
        (self.latest[side], self.active) = (Some(index), Some((index, hand)));
    }

    fn call(&mut self, site: SiteId, cell: Coord) {
        let caller = self.calls.last().copied().flatten();
        let side = caller
            .map(|caller| self.replay[caller].side)
            .or(side_of_seed(cell.tile(&self.replay.map)))
            .or(self.roles.side(site));
        let spreads =
            |(id, own): (SiteId, &Site)| own.name == self.sites[site].name && self.roles.role(id) == Some(Role::Pushes);
        let id = side.filter(|_| self.sites.iter().any(spreads)).map(|side| {
            let caller = caller.or_else(|| self.start_beside(side, cell));
            let id = self.arrive(side, cell, caller, site, true);
            self.replay.visits[id.0].is_call = true;
            self.begin_expansion(id, None);
            id
        });
        self.calls.push(id);
    }

    /// A program may take its first step by hand, and push the neighbours of the start, or call itself for them.
    fn start_beside(&mut self, side: Side, cell: Coord) -> Option<VisitId> {
        let start = Coord::start(&self.replay.map).filter(|start| side == Side::Hedgehog && start.touches(cell))?;
        let known = self.replay.ids_on(side, start).first().copied();
        let id = known.unwrap_or_else(|| self.add_visit(side, start, None, None, false));
        match self.replay[id].expansion {
            Some(index) if self.active.is_some_and(|(active, _)| active == index) => {}
            Some(index) => self.resume(index, None),
            None => self.begin_expansion(id, None),
        }
        Some(id)
    }

    fn leave_call(&mut self, site: SiteId) {
        let Some(id) = self.calls.pop().flatten() else { return };
        self.end_expansion();
        let side = self.replay[id].side;
        self.waiting[side] -= 1;
        self.add_move(side, Some(site), MoveKind::Pop(id, true));
        if let Some(index) = self.calls.last().copied().flatten().and_then(|caller| self.replay[caller].expansion) {
            self.resume(index, None);
        }
    }

    fn cell_of(&self, hand: InHand) -> Coord {
        self.replay[hand.visit].cell
    }

    fn take(&mut self, site: SiteId, cell: Coord) {
        let is_removal = self.sites[site].kind == SiteKind::Take;
        // `front()` and `pop()` are about the same entry, even if its neighbours are tried in between.
        let (replay, sites) = (&self.replay, self.sites);
        let held = self.in_hand.as_mut().or(self.active.as_mut().and_then(|(_, hand)| hand.as_mut()));
        if let Some(hand) = held.filter(|hand| !hand.is_removed && replay[hand.visit].cell == cell)
            && (sites[hand.site].name == sites[site].name
                || self.roles.side(site).is_none_or(|side| side == replay[hand.visit].side))
        {
            hand.is_removed = is_removal;
            // The line that calls a hand-made queue's `pop` says more than the line inside it.
            if is_removal && sites[hand.site].kind == SiteKind::Load {
                hand.site = site;
            }
            return;
        }
        match self.in_hand {
            Some(hand) if hand.is_removed || hand.site == site => self.confirm(),
            _ => self.in_hand = None,
        }
        self.end_expansion();
        self.in_hand =
            self.entry_for(site, cell).map(|visit| InHand { visit, site, event: self.now, is_removed: is_removal });
    }

    /// The entry that a take is of: the oldest that waits on its cell, or else one that was there before.
    fn entry_for(&mut self, site: SiteId, cell: Coord) -> Option<VisitId> {
        let sides = Side::BOTH.into_iter().filter(|side| self.roles.side(site).is_none_or(|own| own == *side));
        let on_cell: Vec<&[VisitId]> = sides.map(|side| self.replay.ids_on(side, cell)).collect();
        let oldest_waiting =
            |ids: &&[VisitId]| ids.get(ids.partition_point(|id| self.replay[*id].expansion.is_some())).copied();
        let seed_side = side_of_seed(cell.tile(&self.replay.map))
            .filter(|side| self.roles.side(site).is_none_or(|own| own == *side));
        let is_new_seed = seed_side.is_some_and(|side| self.replay.ids_on(side, cell).is_empty());
        let earlier = on_cell.iter().filter_map(|ids| ids.last().copied()).max().filter(|_| !is_new_seed);
        // Both sides may wait on one cell, each in a queue of its own.
        let is_elsewhere =
            |id: &VisitId| self.replay[*id].site.is_some_and(|push| self.sites[push].name != self.sites[site].name);
        // And one function may search twice, with entries left over from its first search.
        let is_left_over = |id: &VisitId| self.replay.expansions.last().is_some_and(|last| *id < last.visit);
        let waiting = on_cell.iter().filter_map(oldest_waiting);
        if let Some(known) = waiting.min_by_key(|id| (is_elsewhere(id), is_left_over(id), *id)).or(earlier) {
            return Some(known);
        }
        // Nothing was seen to push it. That is so for a queue's first entries, and for a start in the wrong place.
        let leader = Side::leading(self.replay.map.problem());
        let has_started = self.replay.visits_of(leader).next().is_some();
        let (pusher, parent) = self.stray_puts.get(&cell).copied().unzip();
        if let Some(parent) = parent.flatten().filter(|_| seed_side.is_none()) {
            return Some(self.add_visit(self.replay[parent].side, cell, Some(parent), pusher, true));
        }
        let side =
            seed_side.or(self.roles.side(site).filter(|_| pusher.is_some())).or((!has_started).then_some(leader))?;
        Some(self.add_visit(side, cell, None, Some(pusher.unwrap_or(site)), true))
    }

    /// The entry in hand has been popped for good.
    fn confirm(&mut self) {
        let Some(hand) = self.in_hand.take() else { return };
        let side = self.replay[hand.visit].side;
        let waiting = [self.waiting[side], self.waiting.0.iter().sum()];
        if let Some((site, size, event)) = self.sizes.remove(self.sites[hand.site].name.as_str())
            && waiting.contains(&size)
            && self.replay[hand.visit].is_queued
        {
            let step = self.add_move(side, Some(site), MoveKind::Level(hand.visit));
            self.replay.moves[step].event = event;
        }
        self.begin_expansion(hand.visit, Some(hand));
    }

    fn begin_expansion(&mut self, id: VisitId, hand: Option<InHand>) {
        self.end_expansion();
        let (index, site) = (self.replay.expansions.len(), hand.map(|hand| hand.site));
        let visit = &mut self.replay.visits[id.0];
        let (side, leaves_queue) = (visit.side, visit.is_queued && !visit.is_call && visit.expansion.is_none());
        visit.expansion = visit.expansion.or(Some(index));
        self.waiting[side] -= i64::from(leaves_queue);
        let step = self.add_move(side, site, MoveKind::Pop(id, leaves_queue));
        let first_clue = hand.map_or(self.now, |hand| hand.event);
        self.replay.moves[step].event = first_clue;
        self.replay.expansions.push(Expansion {
            visit: id,
            site,
            events: first_clue..self.now,
            step,
            attempts: Vec::new(),
        });
        (self.latest[side], self.active) = (Some(index), Some((index, hand)));
    }

    fn end_expansion(&mut self) {
        self.refuse_attempt();
        if let Some((index, hand)) = self.active.take() {
            let Expansion { visit, attempts, .. } = &self.replay.expansions[index];
            if self.replay[*visit].side == Side::Hedgehog {
                self.suspended = hand.filter(|_| attempts.is_empty()).map(|hand| (index, hand));
            }
            self.replay.expansions[index].events.end = self.now;
        }
    }

    fn active_visit(&self) -> Option<&Visit> {
        self.active.map(|(index, _)| &self.replay[self.replay.expansions[index].visit])
    }

    fn open_attempt(&mut self) -> Option<&mut Attempt> {
        let (index, _) = self.active.filter(|_| self.is_attempt_open)?;
        self.replay.expansions[index].attempts.last_mut()
    }

    fn look(&mut self, site: SiteId, cell: Coord) {
        /// A scan reads a cell and its four neighbours, each perhaps twice.
        const REMEMBERED: usize = 10;
        if self.recent_reads.front() != Some(&cell) {
            self.recent_reads.truncate(REMEMBERED);
            self.recent_reads.push_front(cell);
        }
        if self.sites[site].kind == SiteKind::Call && self.calls.is_empty() {
            self.start_beside(self.roles.side(site).unwrap_or(Side::Hedgehog), cell);
        }
        // A scan of the whole map passes by the neighbours of the last pop, and does not try them.
        if self.roles.scans.contains(&site) {
            if self.in_hand.is_some_and(|hand| hand.is_removed && self.replay[hand.visit].is_queued) {
                self.confirm();
            }
            if self.in_hand.is_none() && self.active.is_some_and(|(_, hand)| hand.is_some()) {
                return self.end_expansion();
            }
        }
        if self.in_hand.is_some_and(|hand| self.cell_of(hand).touches(cell)) {
            self.confirm();
        }
        let (Some(from), Some((index, _)), now) = (self.active_visit().map(|visit| visit.cell), self.active, self.now)
        else {
            return;
        };
        match self.open_attempt() {
            Some(attempt) if attempt.cell == cell => (attempt.last_read, attempt.decisive) = (now, None),
            _ if from.touches(cell) => {
                self.refuse_attempt();
                let attempts = &mut self.replay.expansions[index].attempts;
                if attempts.iter().all(|earlier| earlier.cell != cell) {
                    attempts.push(Attempt { cell, first_read: now, last_read: now, decisive: None, refusal: None });
                    self.is_attempt_open = true;
                }
            }
            // The program has gone on to other work.
            _ if from.row.abs_diff(cell.row) + from.column.abs_diff(cell.column) > 2 => self.end_expansion(),
            _ => {}
        }
    }

    fn test(&mut self, site: SiteId) {
        let (sites, own) = (self.sites, &self.sites[site]);
        // The loop that popped an entry goes round or ends. It may also pop in its very head.
        let is_done_with = |hand: InHand| {
            let pop = &sites[hand.site];
            own.kind == SiteKind::LoopTest && own.loop_line == pop.loop_line && own.line != pop.line
        };
        if self.in_hand.is_some_and(|hand| hand.is_removed && is_done_with(hand)) {
            self.confirm();
        }
        if self.active.and_then(|(_, hand)| hand).is_some_and(is_done_with) {
            self.end_expansion();
        } else if let Some(attempt) = self.open_attempt().filter(|_| own.kind == SiteKind::Test) {
            attempt.decisive = attempt.decisive.or(Some(site));
        }
    }

    /// The open attempt has come to nothing.
    fn refuse_attempt(&mut self) {
        let Some(attempt) = self.open_attempt().cloned() else { return };
        let Some((side, second)) = self.active_visit().map(|visit| (visit.side, visit.second + 1)) else { return };
        let is_flooded = |water: &Visit| !self.roles.has_table || side == Side::Water || water.second <= second;
        let reason = match attempt.cell.tile(&self.replay.map) {
            None => Reason::OffMap,
            Some(Tile::Rock) => Reason::Rock,
            Some(Tile::Den) if side == Side::Water => Reason::Den,
            Some(Tile::Water) => Reason::Wet,
            _ if self.replay.visits_on(Side::Water, attempt.cell).any(is_flooded) => Reason::Wet,
            _ if !self.replay.ids_on(Side::Hedgehog, attempt.cell).is_empty() => Reason::Visited,
            _ => Reason::Unexplained,
        };
        let step = self.add_move(side, attempt.decisive, MoveKind::TurnDown(attempt.cell, reason));
        self.replay.moves[step].event = attempt.last_read;
        if let Some(attempt) = self.open_attempt() {
            attempt.refusal = Some(step);
        }
        self.is_attempt_open = false;
    }

    /// Whose a growing site is just now.
    fn side_at(&self, site: SiteId) -> Option<Side> {
        let holder = self.in_hand.map(|hand| &self.replay[hand.visit]).or(self.active_visit());
        let last_at_work = || Some(self.replay[self.replay.expansions.last()?.visit].side);
        self.roles.side(site).or(holder.map(|visit| visit.side)).or_else(last_at_work)
    }

    fn put(&mut self, site: SiteId, cell: Coord) {
        let is_growth = self.roles.role(site) == Some(Role::Pushes);
        if !is_growth && self.in_hand.is_some_and(|hand| self.cell_of(hand) == cell) {
            self.in_hand = None;
            return;
        }
        if is_growth
            && self.replay.visits_of(Side::Hedgehog).next().is_none()
            && self.roles.side(site) == Some(Side::Hedgehog)
            && self.open_attempt().is_none_or(|attempt| attempt.cell != cell)
        {
            self.start_beside(Side::Hedgehog, cell);
        }
        // A second search may start from a spring that the first has run over.
        let is_new = |side: &Side| {
            self.replay.ids_on(*side, cell).is_empty()
                || !is_growth && self.roles.has_queue[*side] && self.waiting[*side] == 0 && self.roles.is_seeding(site)
        };
        let seed_side = side_of_seed(cell.tile(&self.replay.map)).filter(is_new);
        let is_at_work = (self.in_hand.is_some() || self.active.is_some()) && !self.begins_another_search(site, cell);
        // A slip can hide from the calibration that one line pushes for both sides.
        let is_being_tried = self.open_attempt().is_some_and(|attempt| attempt.cell == cell);
        let trier = self.active_visit().filter(|visit| is_being_tried && visit.is_queued).map(|visit| visit.side);
        match (seed_side, trier.or(self.side_at(site))) {
            (Some(side), _) if !(is_growth && is_at_work) => {
                // The last pop of one search may be of the very cell on which the next begins.
                if !is_at_work && self.in_hand.is_none() {
                    self.end_expansion();
                }
                self.drop_replaced(side, site);
                self.add_visit(side, cell, None, Some(site), true);
            }
            (_, Some(side)) if is_growth && self.replay.visits_of(side).next().is_some() => {
                self.grow(side, site, cell, true)
            }
            _ => {
                let at_work = self.active.map(|(index, _)| self.replay.expansions[index].visit);
                self.stray_puts.insert(cell, (site, at_work.filter(|id| self.replay[*id].cell.touches(cell))));
            }
        }
    }

    /// What this line has put into the queue before is gone if it makes a new one.
    fn drop_replaced(&mut self, side: Side, site: SiteId) {
        let is_gone = |it: &Visit| it.site == Some(site) && it.side == side && it.is_queued && it.expansion.is_none();
        if self.sites[site].replaces
            && let Some(index) = self.replay.visits.iter().rposition(is_gone)
        {
            let lost = &mut self.replay.visits[index];
            lost.is_queued = false;
            // A later pop of its cell is of another entry.
            self.replay.by_cell[side].entry(lost.cell).or_default().retain(|id| id.0 != index);
            self.waiting[side] -= 1;
        }
    }

    /// One `enqueue` may serve two searches in turn. The second begins on a cell that the first is not trying.
    fn begins_another_search(&self, site: SiteId, cell: Coord) -> bool {
        let is_trying = match (self.in_hand, self.active) {
            (Some(hand), _) => self.cell_of(hand).touches(cell),
            (None, Some((index, _))) => {
                let Expansion { visit, attempts, .. } = &self.replay.expansions[index];
                let is_refused = attempts.iter().any(|it| it.cell == cell && it.refusal.is_some());
                self.replay[*visit].cell.touches(cell) && !is_refused
            }
            (None, None) => false,
        };
        self.roles.side(site).is_none() && !is_trying
    }

    fn mark(&mut self, site: SiteId, cell: Coord) {
        let Some(side) = self.side_at(site).filter(|side| !self.roles.has_queue[*side]) else { return };
        // Marking a cell again is a new visit only for a hedgehog that has since moved on from it.
        let is_old_news =
            |visit: &Visit| side == Side::Water || visit.expansion.is_none() || visit.expansion == self.latest[side];
        if !self.replay.visits_on(side, cell).next_back().is_some_and(is_old_news) {
            self.grow(side, site, cell, false);
        }
    }

    fn grow(&mut self, side: Side, site: SiteId, cell: Coord, is_queued: bool) {
        if self.in_hand.is_some_and(|hand| self.replay[hand.visit].side == side) {
            self.confirm();
        }
        let latest = self.latest[side].map(|index| &self.replay.expansions[index]);
        let is_popped = |it: &&Expansion| it.site.is_some() && (is_queued || self.replay[it.visit].cell.touches(cell));
        let parent = latest.filter(is_popped).map(|it| it.visit).or_else(|| self.source_in_scan(side, cell));
        if let Some(parent) = parent.filter(|parent| latest.map(|it| it.visit) != Some(*parent)) {
            self.begin_expansion(parent, None);
        }
        // A program's own queue class may be seen twice over, from outside and from inside.
        let is_echo =
            |last: &Visit| last.cell == cell && last.parent == parent && last.side == side && last.site != Some(site);
        if self.replay.visits.last().is_some_and(is_echo) {
            return;
        }
        self.arrive(side, cell, parent, site, is_queued);
    }

    /// A push that the entry at work has made.
    fn arrive(&mut self, side: Side, cell: Coord, parent: Option<VisitId>, site: SiteId, is_queued: bool) -> VisitId {
        if self.open_attempt().is_some_and(|attempt| attempt.cell == cell) {
            self.is_attempt_open = false;
        }
        self.refuse_attempt();
        let id = self.add_visit(side, cell, parent, Some(site), is_queued);
        // Whatever else is read of this cell is no new attempt.
        if let Some((index, _)) = self.active {
            let attempts = &mut self.replay.expansions[index].attempts;
            if attempts.iter().all(|attempt| attempt.cell != cell) {
                attempts.push(Attempt {
                    cell,
                    first_read: self.now,
                    last_read: self.now,
                    decisive: None,
                    refusal: None,
                });
            }
        }
        id
    }

    /// The neighbour that a scan has just read, or else the one that its side came to first.
    fn source_in_scan(&self, side: Side, cell: Coord) -> Option<VisitId> {
        // A scan may mark a cell again and again, but a first arrival comes of a first arrival.
        let is_first = self.replay.ids_on(side, cell).is_empty();
        let entry_on = |at: &Coord| {
            let ids = self.replay.ids_on(side, *at);
            if is_first { ids.first() } else { ids.last() }.copied()
        };
        // A read from before the program turned to other cells is no source.
        let reads = &self.recent_reads;
        let is_current = |(age, at): &(usize, &Coord)| {
            reads.iter().take(*age).all(|later| *later == cell || later.touches(**at) || later.touches(cell))
        };
        let just_read = reads
            .iter()
            .enumerate()
            .filter(is_current)
            .filter(|(_, at)| at.touches(cell))
            .find_map(|(_, at)| entry_on(at));
        just_read.or_else(|| cell.neighbors().iter().filter_map(entry_on).min())
    }

    pub(crate) fn add_visit(
        &mut self,
        side: Side,
        cell: Coord,
        parent: Option<VisitId>,
        site: Option<SiteId>,
        is_queued: bool,
    ) -> VisitId {
        let id = VisitId(self.replay.visits.len());
        let step = self.add_move(side, site, MoveKind::Push(id));
        let second = parent.map_or(0, |parent| self.replay[parent].second + 1);
        self.replay.visits.push(Visit {
            side,
            cell,
            second,
            parent,
            site,
            is_queued,
            is_call: false,
            event: self.now,
            step,
            expansion: None,
        });
        self.replay.by_cell[side].entry(cell).or_default().push(id);
        self.waiting[side] += i64::from(is_queued);
        id
    }

    fn add_move(&mut self, side: Side, site: Option<SiteId>, kind: MoveKind) -> usize {
        self.replay.moves.push(Move { side, site, clock: 0, event: self.now, kind });
        self.replay.moves.len() - 1
    }
}
