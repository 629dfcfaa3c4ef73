//! Which symbols a map uses, and which judge that points to.

use std::sync::LazyLock;

use crate::map::{Problem, Tile};

/// A set of symbols, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Symbols(u32);

/// The bit that stands for every byte which is no judge's symbol.
const FOREIGN: u32 = 1 << 31;

static BITS: LazyLock<[u32; 256]> = LazyLock::new(|| {
    let mut bits = [FOREIGN; 256];
    let mut next = 1;
    for symbol in Problem::lettered().flat_map(Problem::symbols) {
        if bits[usize::from(*symbol)] == FOREIGN {
            bits[usize::from(*symbol)] = next;
            next <<= 1;
        }
    }
    bits
});

impl Symbols {
    pub(super) fn of(bytes: &[u8]) -> Self {
        let bits = &*BITS;
        Self(bytes.iter().fold(0, |set, byte| set | bits[usize::from(*byte)]))
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether each is a symbol of some judge, though maybe not of the same one.
    pub(super) fn are_known(self) -> bool {
        self.0 & FOREIGN == 0
    }

    pub(super) fn fit(self, problem: &Problem) -> bool {
        self.0 & !Self::of(problem.symbols()).0 == 0
    }

    pub(super) fn has(self, tile: Tile, problem: &Problem) -> bool {
        self.0 & Self::of(&[problem.symbol(tile) as u8]).0 != 0
    }

    /// The judge that explains most of them. The runner's symbol weighs most, since judges share the others.
    pub(super) fn likeliest_problem(self) -> &'static Problem {
        let score = |problem: &&Problem| {
            (self.0 & Self::of(problem.symbols()).0).count_ones() + 2 * u32::from(self.has(Tile::Start, problem))
        };
        // Of equals the last wins, and the table lists the preferred judge first.
        Problem::lettered().rev().max_by_key(score).unwrap_or(Problem::DEFAULT)
    }
}
