//! The lines in which two listings differ.

use std::collections::BTreeSet;

use similar::DiffTag;

use super::{Algorithm, Line, Merit};

impl Algorithm {
    /// For each of the two listings, the lines that the other does not have in that place, numbered from 1.
    pub(crate) fn differing_lines(&self, other: &Self) -> [Vec<(usize, Line)>; 2] {
        let listings = [self.code(), other.code()];
        // A line that is only indented differently is the same line.
        let [own, others] =
            listings.each_ref().map(|code| code.iter().map(|line| line.text.trim()).collect::<Vec<_>>());
        let mut differing: [BTreeSet<usize>; 2] = Default::default();
        for change in similar::capture_diff_slices(similar::Algorithm::Myers, &own, &others) {
            // Lines that only one side has are shown after the line that both have before them.
            let context = usize::from(change.tag() != DiffTag::Replace);
            for (lines, range) in differing.iter_mut().zip([change.old_range(), change.new_range()]) {
                lines.extend(
                    (range.start.saturating_sub(context)..range.end).filter(|_| change.tag() != DiffTag::Equal),
                );
            }
        }
        // A block that has only moved would be the same lines on both sides. What stands in its place says more.
        let is_within = |some: &[&str], all: &[&str]| some.iter().all(|line| all.contains(line));
        if (is_within(&own, &others) || is_within(&others, &own)) && own.len().abs_diff(others.len()) <= 1 {
            let head = own.iter().zip(&others).take_while(|(own, other)| own == other).count();
            let tail = own.iter().rev().zip(others.iter().rev()).take_while(|(own, other)| own == other).count();
            if head + tail < own.len().min(others.len()) {
                differing = [own.len(), others.len()].map(|length| (head..length - tail).collect());
            }
        }
        // The mistake is what is compared, so its decisive line is shown and so is the line with that role opposite.
        let suspect = usize::from(self.merit == Merit::Right && other.merit != Merit::Right);
        let roles: Vec<_> = listings[suspect].iter().filter(|line| line.decisive).flat_map(|line| line.roles).collect();
        [0, 1].map(|side| {
            let marked = listings[side]
                .iter()
                .map(|line| Line { decisive: line.roles.iter().any(|role| roles.contains(&role)), ..*line });
            (1..)
                .zip(marked)
                .filter(|(number, line)| differing[side].contains(&(number - 1)) || (line.decisive && self != other))
                .collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_comes_with_the_lines_that_explain_it() {
        let numbers = |name, against| {
            Algorithm::named(name)
                .unwrap()
                .differing_lines(Algorithm::named(against).unwrap())
                .map(|lines| lines.into_iter().map(|(number, _)| number).collect::<Vec<_>>())
        };
        assert_eq!(numbers("stack", "flood-times"), [vec![9], vec![9]]);
        assert_eq!(numbers("flood-then-check", "two-queues"), [vec![11, 12], vec![11]]);
        assert_eq!(numbers("flood-per-pop", "two-queues"), [vec![8, 9], vec![8, 9, 10, 11]]);
        assert_eq!(numbers("hedgehog-first", "two-queues"), [Vec::from_iter(4..=15), Vec::from_iter(4..=15)]);
    }
}
