//! The table of mutations. Each row undoes one kind of slip, and has to earn its place on the corpus.

use std::collections::HashSet;

use super::context::Context;
use super::mutation::{Mutation, Proposal};
use super::regularity::Regularity;
use super::{additions, conditions, names, statements, tokens};
use crate::checker::lang::{Syntax, Tag, Tree};
use crate::map::Problem;

pub(super) struct Operator {
    pub name: &'static str,
    /// A bold change can patch over a slip that is elsewhere, so it counts as odd.
    oddness: i32,
    /// It is asked about every node.
    propose: for<'a> fn(&Context<'a>, Syntax<'a>) -> Option<Vec<Proposal>>,
}

/// What stands there is a slip in nearly any program, so this outweighs all that the program's habits can say.
const CORRECTION: i32 = -16;
/// One sign, number or name for another.
const SWAP: i32 = 0;
/// Something is taken away, or is off by one.
const TRIM: i32 = 1;
/// A test or a statement that was not there.
const INVENTION: i32 = 2;

/// Each with the slip that it undoes.
pub(super) const OPERATORS: &[Operator] = &[
    // `[[0] * C] * R` for `[[0] * C for _ in range(R)]`
    Operator { name: "shared-rows", oddness: CORRECTION, propose: statements::shared_rows },
    // `<` for `<=`, `and` for `or`, `+` for `-`
    Operator { name: "sign", oddness: SWAP, propose: tokens::sign },
    // `++head` for `head++`
    Operator { name: "update", oddness: SWAP, propose: tokens::update },
    // `1` for `0`, or a "never" that is too small
    Operator { name: "number", oddness: SWAP, propose: tokens::number },
    // `false` for `true`
    Operator { name: "truth", oddness: SWAP, propose: tokens::truth },
    // `'X'` for `'*'`, or a misspelt word for failure
    Operator { name: "text", oddness: SWAP, propose: tokens::text },
    // `pop` for `popleft`
    Operator { name: "method", oddness: SWAP, propose: tokens::method },
    // `t + 1` for `t`
    Operator { name: "needless-offset", oddness: SWAP, propose: tokens::needless_offset },
    // `x` for `nx`, or one queue for the other
    Operator { name: "variable", oddness: SWAP, propose: names::variable },
    // `at.x` for `at.y`
    Operator { name: "field", oddness: SWAP, propose: names::field },
    // `k < queue.size()` for `k < size`
    Operator { name: "fresh-size", oddness: SWAP, propose: names::fresh_size },
    // `(x, y)` for `(y, x)`
    Operator { name: "swapped", oddness: SWAP, propose: names::swapped },
    // `seen` for `not seen`
    Operator { name: "negation", oddness: SWAP, propose: conditions::negation },
    // `break` for `continue`
    Operator { name: "jump", oddness: SWAP, propose: statements::jump },
    // a line inside a block that belongs after it
    Operator { name: "indentation", oddness: SWAP, propose: statements::indentation },
    // `water = [cell]` for `water.append(cell)`
    Operator { name: "only-last-entry", oddness: SWAP, propose: statements::only_last_entry },
    // `t` for `t + 1`
    Operator { name: "missing-offset", oddness: TRIM, propose: tokens::missing_offset },
    // `dist[ny][nx]` for `dist[y][x]`
    Operator { name: "cell", oddness: TRIM, propose: names::cell },
    // `a and b` for `a`
    Operator { name: "needless-test", oddness: TRIM, propose: conditions::needless_test },
    // a statement that should not be there
    Operator { name: "needless-statement", oddness: TRIM, propose: statements::needless_statement },
    // `while water` for a loop over one level
    Operator { name: "whole-queue", oddness: TRIM, propose: statements::whole_queue },
    // `c == '.'` for `c == '.' or c == 'S'`
    Operator { name: "missing-value", oddness: INVENTION, propose: conditions::missing_value },
    // a side of the map that is not tested
    Operator { name: "missing-bound", oddness: INVENTION, propose: conditions::missing_bound },
    // no test of `visited`
    Operator { name: "missing-grid-test", oddness: INVENTION, propose: conditions::missing_grid_test },
    // a push with no mark
    Operator { name: "missing-mark", oddness: INVENTION, propose: additions::mark },
    // a search that goes on after its answer
    Operator { name: "missing-exit", oddness: INVENTION, propose: additions::exit },
    // a next level that never takes the place of the last
    Operator { name: "missing-handover", oddness: INVENTION, propose: additions::handover },
];

/// Every mutation worth trying, in no useful order.
pub(super) fn mutations(tree: &Tree, problem: &'static Problem) -> Vec<Mutation> {
    /// A solution has about 3,000 bytes.
    const LONGEST: usize = 30_000;
    if tree.code.len() > LONGEST {
        return Vec::new();
    }
    let (context, mut mutations) = (&Context::new(tree, problem), Vec::new());
    for node in
        tree.root().descendants().filter(|node| !node.is_token() && !node.is(Tag::Comment) && tree.is_reachable(*node))
    {
        for Operator { name, oddness, propose } in OPERATORS {
            let proposals = propose(context, node).into_iter().flatten();
            mutations.extend(proposals.filter_map(|proposal| Mutation::new(name, *oddness, proposal, tree)));
        }
    }
    let (regularity, mut seen) = (Regularity::of(context), HashSet::from([tree.code.clone()]));
    mutations.sort_by_key(|mutation| mutation.oddness);
    mutations.retain(|mutation| seen.insert(mutation.applied_to(&tree.code)));
    mutations.iter_mut().for_each(|mutation| mutation.oddness += regularity.oddness_of(mutation));
    mutations
}
