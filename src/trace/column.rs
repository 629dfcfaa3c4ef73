//! A list of numbers that is small in memory, since a large map has hundreds of millions of events.

use std::marker::PhantomData;

use tantivy_bitpacker::BlockedBitpacker;

/// It takes no memory for as long as it counts 0, 1, 2 and so on, and after that only the bits in which numbers
/// that stand near each other differ.
#[derive(Clone, Debug, Default)]
pub(crate) struct Column<T> {
    length: u32,
    /// How many numbers at the start are their own index.
    counted: u32,
    rest: BlockedBitpacker,
    kind: PhantomData<T>,
}

impl<T: Copy + From<u32> + Into<u32>> Column<T> {
    #[inline]
    pub(crate) fn push(&mut self, value: T) {
        if self.is_counting() && value.into() == self.length {
            self.counted += 1;
        } else {
            self.rest.add(value.into().into());
        }
        self.length += 1;
    }

    pub(crate) fn len(&self) -> u32 {
        self.length
    }

    /// Whether every number is its own index.
    pub(crate) fn is_counting(&self) -> bool {
        self.counted == self.length
    }

    #[inline]
    pub(crate) fn get(&self, index: u32) -> T {
        T::from(index.checked_sub(self.counted).map_or(index, |index| self.rest.get(index as usize) as u32))
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = T> + ExactSizeIterator {
        (0..self.length).map(|index| self.get(index))
    }

    /// How many numbers are less than `limit`, in a column that never falls.
    pub(crate) fn count_below(&self, limit: T) -> u32 {
        let (mut low, mut high) = (0, self.length);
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
        fn a_column_is_a_list(counted in 0..300u32, mut rest in prop::collection::vec(300..=u32::MAX, 0..300), limit in any::<u32>()) {
            rest.sort();
            let numbers: Vec<u32> = (0..counted).chain(rest).collect();
            let mut column = Column::<u32>::default();
            numbers.iter().for_each(|number| column.push(*number));
            prop_assert!(column.iter().eq(numbers.iter().copied()));
            prop_assert_eq!(column.count_below(limit) as usize, numbers.partition_point(|number| *number < limit));
        }
    }
}
