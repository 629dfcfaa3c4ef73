//! The lines in which two listings differ.

use super::{Algorithm, Line};

impl Algorithm {
    /// For each of the two listings, the lines that the other does not have in that place, numbered from 1.
    pub(crate) fn differing_lines(&self, other: &Self) -> [Vec<(usize, Line)>; 2] {
        let listings = [self.code(), other.code()];
        // A line that is only indented differently is the same line.
        let [own, others] =
            listings.each_ref().map(|code| code.iter().map(|line| line.text.trim()).collect::<Vec<_>>());
        let mut differing: [Vec<usize>; 2] = Default::default();
        for change in similar::capture_diff_slices(similar::Algorithm::Myers, &own, &others) {
            if change.tag() != similar::DiffTag::Equal {
                differing[0].extend(change.old_range());
                differing[1].extend(change.new_range());
            }
        }
        // A block that has moved would be the same lines on both sides. What stands in its place says more.
        if differing[0].iter().any(|index| differing[1].iter().any(|other| own[*index] == others[*other]))
            && own.len().abs_diff(others.len()) <= 1
        {
            let head = own.iter().zip(&others).take_while(|(own, other)| own == other).count();
            let tail = own.iter().rev().zip(others.iter().rev()).take_while(|(own, other)| own == other).count();
            differing = [own.len(), others.len()].map(|length| (head..length - tail).collect());
        }
        [0, 1].map(|side| differing[side].iter().map(|index| (index + 1, listings[side][*index])).collect())
    }
}
