//! Random choices that are the same on every platform and in every release.
//!
//! PCG's output is fixed by its definition. The ways in which libraries cut it to a range are not, so that is done here.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

#[derive(Clone)]
pub(crate) struct Dice(Pcg32);

/// Seeds below this are short enough to type.
const SHORT_SEEDS: u64 = 1_000_000;

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 3055))
    }

    /// A seed that differs from run to run, and is short enough to type.
    pub(crate) fn fresh_seed() -> u64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % SHORT_SEEDS
    }

    /// The same, but following from these dice.
    pub(crate) fn seed(&mut self) -> u64 {
        self.below(SHORT_SEEDS as usize) as u64
    }

    /// A number from 0 up to, but not including, `limit`.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub(crate) fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Removes and returns a random item.
    pub(crate) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
