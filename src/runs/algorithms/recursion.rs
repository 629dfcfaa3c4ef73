//! A function that calls itself for each neighbour. Its call stack takes it deep before it goes wide.

use super::admission::Admission;
use super::code::{Pseudo, Role, line};
use super::search::{Flow, Queued, Search};
use crate::engine::Side::{Hedgehog, Water};
use crate::engine::{Board, Cell};

pub(super) const WALK: &[Pseudo] = &[
    line("def go(cell):", &[Role::Pop(Hedgehog)]),
    line("  for n next to cell:", &[]),
    line("    if $rock(n): continue", &[Role::Test(Hedgehog)]),
    line("    if n has a dist: continue", &[Role::TestSeen]),
    line("    dist[n] = dist[cell] + 1", &[]),
    line("    if $den(n): stop with dist[n]$plus_first", &[Role::Goal]),
    Pseudo { decisive: true, ..line("    go(n)", &[Role::Push(Hedgehog)]) },
    line("go(start)", &[Role::Start]),
];

pub(super) const SPREAD: &[Pseudo] = &[
    line("def go(cell):", &[Role::Pop(Water)]),
    line("  for n next to cell:", &[]),
    line("    if open(n) and $dry(n):", &[Role::Test(Water)]),
    line("      time[n] = time[cell] + 1", &[]),
    Pseudo { decisive: true, ..line("      $flood(n); go(n)", &[Role::Push(Water)]) },
    line("for each $spring s: go(s)", &[Role::Setup]),
];

/// Calls on from `first` until that call returns. `test` is given each neighbour with the second of the step.
///
/// The calls are kept in a list, since a long corridor would overflow the real stack.
pub(super) fn descend(search: &mut Search, first: Queued, test: impl Fn(&mut Board, Cell, u32) -> Admission) -> Flow {
    let directions = search.race.setup.order.directions();
    let mut calls = vec![(first, directions.into_iter())];
    while let Some((entry, untried)) = calls.last_mut() {
        let (entry, mut callee) = (*entry, None);
        if untried.len() > 0 {
            search.turn_to(entry)?;
        }
        while callee.is_none()
            && let Some(direction) = untried.next()
        {
            callee = search.try_neighbor(entry, direction, |board, next| test(board, next, entry.second + 1))?;
        }
        match callee {
            Some(callee) => calls.push((callee, directions.into_iter())),
            None => {
                calls.pop();
                search.pop(entry)?;
            }
        }
    }
    Ok(())
}
