//! Puts probes into a copy of a source. It only inserts, and never a line break, so every line keeps its number.

mod containers;
mod recursion;
mod rewriter;
mod subscripts;
mod tests_and_prints;

pub(crate) use rewriter::Coverage;
use rewriter::Rewriter;

use super::directions::Directions;
use super::fills::fills;
use super::looks::{Looks, looks};
use super::site::Sites;
use crate::checker::lang::{Tag, Tree, Variables, with_wraps};

/// The code with probes in it, and where they are.
pub(crate) fn rewrite(tree: &Tree, coverage: Coverage) -> (String, Sites, Looks) {
    let (has_looks, coverage) = (coverage == Coverage::Values, coverage.max(Coverage::Everything));
    let variables = Variables::of(tree);
    let (directions, fills) = (Directions::of(tree, &variables), fills(tree, &variables));
    let rewriter = &mut Rewriter { tree, directions, coverage, sites: Sites::default(), wraps: Vec::new() };
    for node in tree
        .root()
        .descendants()
        .filter(|it| !it.is_token() && !it.is(Tag::Comment) && it.runs_as_code() && tree.is_reachable(*it))
        .filter(|it| !fills.iter().any(|fill| fill.contains(*it)))
    {
        // The earlier probe goes outside. In `if seen[r][c]`, the read has to be logged before the test, with its own value.
        if coverage == Coverage::Everything {
            tests_and_prints::probe(rewriter, node);
        }
        if coverage != Coverage::Queues {
            subscripts::probe(rewriter, node);
        }
        if coverage != Coverage::Grids {
            containers::probe(rewriter, node);
        }
        if coverage == Coverage::Everything {
            recursion::probe(rewriter, node);
        }
    }
    // A look comes before all else on its line.
    let (looks, mut wraps) = if has_looks { looks(tree, &rewriter.sites, &fills) } else { Default::default() };
    wraps.append(&mut rewriter.wraps);
    (with_wraps(&tree.code, &wraps), std::mem::take(&mut rewriter.sites), looks)
}
