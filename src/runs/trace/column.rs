//! A list of numbers that is small in memory, since a large map has hundreds of millions of events.

use std::marker::PhantomData;

const BLOCK: usize = 128;
/// The bytes that a block takes for each bit of its numbers' width.
const BYTES_A_BIT: usize = BLOCK / 8;
/// Numbers are written and read through a window of so many bytes.
const WINDOW: usize = size_of::<u64>();

/// It takes no memory for as long as it counts 0, 1, 2 and so on, and after that only the bits in which numbers
/// that stand near each other differ.
#[derive(Clone, Debug)]
pub(crate) struct Column<T> {
    length: u32,
    /// Not 0 once any number has differed from its index.
    miscount: u32,
    /// How many blocks at the start only count, and are not stored.
    counted: usize,
    blocks: Vec<PackedBlock>,
    /// The numbers of the blocks, bit against bit, and then a spare window.
    packed: Vec<u8>,
    /// The numbers after the last whole block.
    tail: [u32; BLOCK],
    kind: PhantomData<T>,
}

#[derive(Clone, Copy, Debug)]
struct PackedBlock {
    /// Where it starts, in units of `BYTES_A_BIT`.
    start: u32,
    /// Each number is stored as what it has more than this.
    least: u32,
    bits: u8,
}

impl<T> Default for Column<T> {
    fn default() -> Self {
        let (blocks, packed) = (Vec::new(), vec![0; WINDOW]);
        Self { length: 0, miscount: 0, counted: 0, blocks, packed, tail: [0; BLOCK], kind: PhantomData }
    }
}

impl<T: Copy + From<u32> + Into<u32>> Column<T> {
    #[inline(always)]
    pub(crate) fn push(&mut self, value: T) {
        self.tail[self.length as usize % BLOCK] = value.into();
        self.miscount |= value.into() ^ self.length;
        self.length += 1;
        if (self.length as usize).is_multiple_of(BLOCK) {
            self.pack_tail();
        }
    }

    #[cold]
    fn pack_tail(&mut self) {
        if self.is_counting() {
            return self.counted += 1;
        }
        let (mut least, mut most) = (u32::MAX, 0);
        for &value in &self.tail {
            (least, most) = (least.min(value), most.max(value));
        }
        let bits = (u32::BITS - (most - least).leading_zeros()) as usize;
        let start = self.packed.len() - WINDOW;
        self.blocks.push(PackedBlock { start: (start / BYTES_A_BIT) as u32, least, bits: bits as u8 });
        if bits == 0 {
            return;
        }
        self.packed.resize(start + bits * BYTES_A_BIT + WINDOW, 0);
        let (bytes, mut at, mut window, mut filled) = (&mut self.packed[start..], 0, 0, 0);
        for &value in &self.tail {
            window |= u64::from(value - least) << filled;
            bytes[at..at + WINDOW].copy_from_slice(&window.to_le_bytes());
            filled += bits;
            // Slide the window past the bytes that are full.
            (at, window, filled) = (at + filled / 8, window >> (filled / 8 * 8), filled % 8);
        }
    }

    pub(crate) fn len(&self) -> u32 {
        self.length
    }

    /// Whether every number is its own index.
    pub(crate) fn is_counting(&self) -> bool {
        self.miscount == 0
    }

    #[inline]
    pub(crate) fn get(&self, index: u32) -> T {
        let (block, place) = (index as usize / BLOCK, index as usize % BLOCK);
        let Some(block) = block.checked_sub(self.counted) else { return T::from(index) };
        let Some(&PackedBlock { start, least, bits }) = self.blocks.get(block) else {
            return T::from(self.tail[place]);
        };
        let first_bit = place * usize::from(bits);
        let bytes = self.packed[start as usize * BYTES_A_BIT + first_bit / 8..].first_chunk();
        let window = bytes.map_or(0, |bytes| u64::from_le_bytes(*bytes));
        T::from(least + (window >> (first_bit % 8) & ((1 << bits) - 1)) as u32)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = T> {
        (0..self.length).map(|index| self.get(index))
    }

    /// How many numbers are less than `limit`, in a column that never falls.
    pub(crate) fn count_below(&self, limit: T) -> u32 {
        if self.is_counting() {
            return limit.into().min(self.length);
        }
        // A block starts with its least number, so only one block has to be searched.
        let begun = self.blocks.partition_point(|block| block.least < limit.into());
        let start_of = |block: usize| ((self.counted + block) * BLOCK) as u32;
        let mut low = begun.checked_sub(1).map_or(0, start_of);
        let mut high = if begun < self.blocks.len() { start_of(begun) } else { self.length };
        while low < high {
            let middle = low.midpoint(high);
            if self.get(middle).into() < limit.into() { low = middle + 1 } else { high = middle }
        }
        low
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Column;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_column_is_a_list(counted in 0..300u32, mut rest in prop::collection::vec(any::<u32>(), 0..400), shift in 0..=32u32, limit in any::<u32>()) {
            rest.iter_mut().for_each(|number| *number = number.unbounded_shr(shift).saturating_add(300));
            rest.sort();
            let numbers: Vec<u32> = (0..counted).chain(rest).collect();
            let mut column = Column::<u32>::default();
            numbers.iter().for_each(|number| column.push(*number));
            prop_assert!(column.iter().eq(numbers.iter().copied()));
            prop_assert!((0..column.len()).map(|index| column.get(index)).eq(numbers.iter().copied()));
            prop_assert_eq!(column.count_below(limit) as usize, numbers.partition_point(|number| *number < limit));
        }
    }
}
