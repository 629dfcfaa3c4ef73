//! The lines in which two listings differ.

use super::{Algorithm, Line};

impl Algorithm {
    /// For each of the two listings, the lines that the other does not have in that place.
    pub(crate) fn differing_lines(&self, other: &Self) -> [Vec<Line>; 2] {
        let listings = [self.code(), other.code()];
        // A line that is only indented differently is the same line.
        let [own, others] =
            listings.each_ref().map(|code| code.iter().map(|line| line.text.trim()).collect::<Vec<_>>());
        let mut differing = [Vec::new(), Vec::new()];
        for change in similar::capture_diff_slices(similar::Algorithm::Myers, &own, &others) {
            if change.tag() != similar::DiffTag::Equal {
                differing[0].extend(&listings[0][change.old_range()]);
                differing[1].extend(&listings[1][change.new_range()]);
            }
        }
        differing
    }
}
