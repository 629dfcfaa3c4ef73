//! A list of numbers that is small in memory, since a large map has hundreds of millions of events.

use std::marker::PhantomData;

use bitpacking::{BitPacker, BitPacker4x};

const BLOCK: usize = BitPacker4x::BLOCK_LEN;
/// A packed block deals its numbers out to this many lanes, whose 32-bit words take turns.
const LANES: usize = 4;
/// The bytes of one word of each lane.
const LAYER: usize = 4 * LANES;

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
    packed: Vec<u8>,
    /// The numbers after the last whole block.
    tail: [u32; BLOCK],
    kind: PhantomData<T>,
}

#[derive(Clone, Copy, Debug)]
struct PackedBlock {
    /// Where it starts, in layers.
    start: u32,
    /// Each number is stored as what it has more than this.
    least: u32,
    bits: u8,
}

impl<T> Default for Column<T> {
    fn default() -> Self {
        let (blocks, packed) = (Vec::new(), Vec::new());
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
        let (packer, least, start) =
            (BitPacker4x::new(), self.tail.into_iter().fold(u32::MAX, u32::min), self.packed.len());
        self.tail.iter_mut().for_each(|value| *value -= least);
        let bits = packer.num_bits(&self.tail);
        self.packed.resize(start + usize::from(bits) * LAYER, 0);
        packer.compress(&self.tail, &mut self.packed[start..], bits);
        self.blocks.push(PackedBlock { start: (start / LAYER) as u32, least, bits });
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
        if bits == 0 {
            return T::from(least);
        }
        let first_bit = place / LANES * usize::from(bits);
        let word = |layer: usize| {
            let bytes = self.packed.get((start as usize + layer) * LAYER + 4 * (place % LANES)..);
            bytes.and_then(|bytes| bytes.first_chunk()).map_or(0, |bytes| u64::from(u32::from_ne_bytes(*bytes)))
        };
        // A number may go on in its lane's next word.
        let words = word(first_bit / 32) | word(first_bit / 32 + 1) << 32;
        T::from(least + (words >> (first_bit % 32) & ((1 << bits) - 1)) as u32)
    }

    fn unpacked(&self, block: usize) -> [u32; BLOCK] {
        match block.checked_sub(self.counted).map(|block| self.blocks.get(block)) {
            None => std::array::from_fn(|place| (block * BLOCK + place) as u32),
            Some(None) => self.tail,
            Some(Some(&PackedBlock { start, least, bits })) => {
                let mut values = [0; BLOCK];
                BitPacker4x::new().decompress(&self.packed[start as usize * LAYER..], &mut values, bits);
                values.map(|value| least + value)
            }
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = T> {
        let length = self.length as usize;
        let block = move |block| self.unpacked(block).into_iter().take(length - block * BLOCK);
        (0..length.div_ceil(BLOCK)).flat_map(block).map(T::from)
    }

    /// How many numbers are less than `limit`, in a column that never falls.
    pub(crate) fn count_below(&self, limit: T) -> u32 {
        if self.is_counting() {
            return limit.into().min(self.length);
        }
        // A block starts with its least number, so only one block has to be unpacked.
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
