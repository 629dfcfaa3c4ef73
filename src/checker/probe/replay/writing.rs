//! Writes a replay down in the format that every view reads.

use std::collections::BTreeMap;

use super::search::{MoveKind, Replay, Visit, VisitId};
use crate::checker::probe::event::Action;
use crate::checker::probe::site::{SiteId, SiteKind, Sites};
use crate::engine::{Grid, Side};
use crate::runs::trace::{BySide, Deed, Entry, Event, Flood, Log, Moment, NamedQueue, Push, QueueId, Second};
use crate::text::inert;

pub(crate) struct Recorded {
    pub log: Log,
    pub queues: Vec<NamedQueue>,
    /// For each move, the moment just after it.
    pub moments: Vec<Moment>,
    /// For each event of the log, the event of the replay that makes it.
    pub origins: Vec<usize>,
    /// For each entry of the log, the event of its push, if it is in a queue.
    pub pushes: BySide<Vec<Option<usize>>>,
}

pub(crate) fn write(replay: &Replay, sites: &Sites, flood: Flood) -> Recorded {
    let grid = Grid::new(replay.map.size());
    let (queues, queue_of_side) = queues(replay, sites);
    let queue = |visit: &Visit| queue_of_side.get(&visit.side).copied().filter(|_| visit.is_queued);
    // An entry far off the map has no cell to be drawn on, and is left out.
    let mut entries: Vec<Option<Entry>> = vec![None; replay.visits.len()];
    let (mut log, mut moments, mut origins) = (Log::new(grid), Vec::new(), Vec::new());
    let mut pushes: BySide<Vec<Option<usize>>> = BySide::default();
    for step in &replay.moves {
        let deed = match step.kind {
            MoveKind::Level(id) => queue(&replay[id]).map(|queue| Deed::Loop { queue, saves_size: true }),
            MoveKind::Push(id) => grid.cell_near(replay[id].cell.row, replay[id].cell.column).map(|cell| {
                let visit = &replay[id];
                entries[id.0] = Some(log.entries(visit.side));
                let is_its_push = |event: &usize| {
                    replay
                        .events
                        .get(*event)
                        .is_some_and(|it| matches!(it.action, Action::Put(at, _) if at == visit.cell))
                };
                pushes[visit.side].push(Some(visit.event).filter(is_its_push));
                let is_live = visit.side == Side::Water && flood == Flood::Live && visit.parent.is_some();
                let second = Second(if is_live { step.clock } else { visit.second });
                Deed::Push(Push {
                    cell,
                    second,
                    parent: visit.parent.and_then(|parent| entries[parent.0]),
                    queue: queue(visit),
                })
            }),
            MoveKind::Pop(id, leaves_queue) => {
                entries[id.0].map(|entry| Deed::Pop { entry, queue: queue(&replay[id]).filter(|_| leaves_queue) })
            }
            MoveKind::TurnDown(at, reason) => {
                grid.cell_near(at.row, at.column).map(|cell| Deed::TurnDown { cell, reason })
            }
        };
        if let Some(deed) = deed {
            origins.push(step.event);
            log.append(Event {
                clock: Second(step.clock),
                side: step.side,
                line: step.site.map(|site| sites[site].line),
                deed,
            });
        }
        moments.push(log.end());
    }
    Recorded { log, queues, moments, origins, pushes }
}

/// Each side's queue, under the names that its entries go in and come out by. A list for each level has two.
fn queues(replay: &Replay, sites: &Sites) -> (Vec<NamedQueue>, BTreeMap<Side, QueueId>) {
    let groups: &[&[Side]] = if replay.is_queue_shared { &[&Side::BOTH] } else { &[&[Side::Water], &[Side::Hedgehog]] };
    let (mut queues, mut ids) = (Vec::new(), BTreeMap::new());
    for sides in groups {
        let queued = || replay.visits.iter().filter(|visit| visit.is_queued && sides.contains(&visit.side));
        let popped_by = queued().find_map(|visit| replay.expansions[visit.expansion?].site);
        let pushed_by = queued().find(|visit| visit.second > 0).or(queued().next().filter(|_| popped_by.is_none()));
        // The array inside a queue class is no second name for the queue.
        let is_popped_by_call = popped_by.is_some_and(|site| sites[site].kind == SiteKind::Take);
        let is_inside = |site: &SiteId| is_popped_by_call && sites[*site].kind == SiteKind::Store;
        let mut names: Vec<&str> = [popped_by, pushed_by.and_then(|visit| visit.site).filter(|it| !is_inside(it))]
            .into_iter()
            .flatten()
            .map(|site: SiteId| &*sites[site].name)
            .collect();
        names.dedup();
        if !names.is_empty() {
            ids.extend(sides.iter().map(|side| (*side, QueueId(queues.len() as u32))));
            let is_stack = sides.iter().any(|side| pops_newest(replay, *side));
            queues.push(NamedQueue { name: inert(&names.join("/")), is_stack });
        }
    }
    (queues, ids)
}

/// Whether a side always pops its newest entry, and has had the choice.
pub(crate) fn pops_newest(replay: &Replay, side: Side) -> bool {
    let (mut stack, mut had_choice): (Vec<VisitId>, bool) = (Vec::new(), false);
    for step in replay.moves.iter().filter(|step| step.side == side) {
        match step.kind {
            MoveKind::Push(id) if replay[id].is_queued => stack.push(id),
            MoveKind::Pop(id, true) if stack.pop() != Some(id) => return false,
            MoveKind::Pop(_, true) => had_choice |= !stack.is_empty(),
            _ => {}
        }
    }
    had_choice
}
