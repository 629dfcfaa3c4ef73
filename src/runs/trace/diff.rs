//! The lines in which two listings differ.

use similar::DiffTag;

use super::{Line, LineNumber, Listing};
use crate::engine::Side;

/// A line that the other listing does not have in that place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Difference<'a> {
    pub number: LineNumber,
    pub line: &'a Line,
    /// Whether it is the first listing's decisive line, or the one that is most like that.
    pub is_key: bool,
}

/// How one listing differs from another.
#[derive(Clone, Debug)]
pub(crate) struct Differences<'a> {
    /// Each side's loop by its first and last line, if the other listing has them in the other order.
    pub swapped: Vec<(Side, [LineNumber; 2])>,
    /// In the order of their numbers. Lines that have only moved with their loop are not among them.
    pub lines: Vec<Difference<'a>>,
}

impl Differences<'_> {
    pub(crate) fn is_empty(&self) -> bool {
        self.swapped.is_empty() && self.lines.is_empty()
    }
}

impl Listing {
    fn turns(&self) -> Vec<(Side, [LineNumber; 2])> {
        let lines: Vec<_> = self.numbered().collect();
        let turns = lines.chunk_by(|(_, one), (_, next)| one.turn == next.turn);
        turns.filter_map(|turn| Some((turn[0].1.turn?, [turn[0].0, turn.last()?.0]))).collect()
    }

    /// The differences of this listing and of the other.
    pub(crate) fn differences<'a>(&'a self, other: &'a Self) -> [Differences<'a>; 2] {
        let (listings, turns) = ([self, other], [self, other].map(Self::turns));
        let is_swap = matches!((&turns[0][..], &turns[1][..]), ([(own, _), _], [(other, _), _]) if own != other);
        let mut lines = listings.map(|listing| listing.numbered().collect::<Vec<_>>());
        if let [(_, [first, end]), (_, [_, last])] = turns[0][..]
            && is_swap
        {
            lines[0][first.0 as usize - 1..last.0 as usize].rotate_left((end.0 + 1 - first.0) as usize);
        }
        // A line that is only indented differently is the same line.
        let texts = lines.each_ref().map(|lines| lines.iter().map(|(_, line)| line.text.trim()).collect::<Vec<_>>());
        let mut indices = [Vec::new(), Vec::new()];
        for change in similar::capture_diff_slices(similar::Algorithm::Myers, &texts[0], &texts[1]) {
            if change.tag() != DiffTag::Equal {
                indices[0].extend(change.old_range());
                indices[1].extend(change.new_range());
            }
        }
        [0, 1].map(|side| {
            let key = most_like_the_decisive(self, &texts[side], &indices[side]).filter(|_| side == 1);
            let difference = |index: &usize| {
                let (number, line) = lines[side][*index];
                Difference { number, line, is_key: key.map_or(line.decisive, |key| key == *index) }
            };
            let mut lines: Vec<Difference> = indices[side].iter().map(difference).collect();
            lines.sort_by_key(|difference| difference.number);
            Differences { swapped: if is_swap { turns[side].clone() } else { Vec::new() }, lines }
        })
    }
}

/// Which of the `candidates` among `texts` is most like the decisive line of `other`.
fn most_like_the_decisive(other: &Listing, texts: &[&str], candidates: &[usize]) -> Option<usize> {
    let decisive = other.lines.iter().find(|line| line.decisive)?.text.trim();
    candidates.iter().copied().min_by_key(|index| strsim::levenshtein(texts[*index], decisive))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A line that starts with w is the water's, and one with h the hedgehog's.
    fn compared(own: &str, other: &str) -> [(usize, Vec<u32>); 2] {
        let turn = |text: &str| Side::BOTH.into_iter().find(|side| text.starts_with(&side.name()[..1]));
        let line = |text: &str| Line { turn: turn(text), ..Line::new(text) };
        let [own, other] = [own, other].map(|it| Listing { lines: it.split('/').map(line).collect(), is_file: false });
        own.differences(&other).map(|it| (it.swapped.len(), it.lines.iter().map(|it| it.number.0).collect()))
    }

    #[test]
    fn changed_and_added_lines_differ_and_indentation_does_not() {
        assert_eq!(compared("a/b/c", "a/x/  c"), [(0, vec![2]), (0, vec![2])]);
        assert_eq!(compared("a/b/c", "a/c"), [(0, vec![2]), (0, vec![])]);
    }

    #[test]
    fn loops_that_changed_places_are_a_swap_and_no_differing_lines() {
        assert_eq!(compared("top/h/h2/h3/w/w2/end", "top/w/w2/h/h2/h3/end"), [(2, vec![]), (2, vec![])]);
        assert_eq!(compared("top/h/h new/h2/w/w2/end", "top/w/w2/h/h2/end"), [(2, vec![3]), (2, vec![])]);
    }
}
