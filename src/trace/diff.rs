//! The lines in which two listings differ.

use similar::DiffTag;

use super::{Line, LineNumber, Listing};

/// A line that the other listing does not have in that place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Difference<'a> {
    pub number: LineNumber,
    pub line: &'a Line,
    /// Whether it is a decisive line, or the one that is most like the other listing's.
    pub is_key: bool,
}

impl Listing {
    /// The differing lines of this listing and of the other, each in the order of their numbers.
    pub(crate) fn differences<'a>(&'a self, other: &'a Self) -> [Vec<Difference<'a>>; 2] {
        let listings = [self, other];
        // A line that is only indented differently is the same line.
        let texts = listings.map(|listing| listing.lines.iter().map(|line| line.text.trim()).collect::<Vec<_>>());
        let mut indices = [Vec::new(), Vec::new()];
        for change in similar::capture_diff_slices(similar::Algorithm::Myers, &texts[0], &texts[1]) {
            if change.tag() != DiffTag::Equal {
                indices[0].extend(change.old_range());
                indices[1].extend(change.new_range());
            }
        }
        if let Some(heads) = swapped_blocks(&texts) {
            // Twelve lines that have only changed places say less than the first line of each block does.
            for side in 0..2 {
                indices[side].retain(|index| !texts[1 - side].contains(&texts[side][*index]));
                indices[side].extend(heads[side]);
            }
        }
        [0, 1].map(|side| {
            let key = most_like_the_decisive(listings[1 - side], &texts[side], &indices[side]);
            let differing = listings[side].numbered().enumerate().filter(|(index, _)| indices[side].contains(index));
            let difference = |(index, (number, line)): (usize, (_, &'a Line))| Difference {
                number,
                line,
                is_key: line.decisive || key == Some(index),
            };
            differing.map(difference).collect()
        })
    }
}

/// Which of the `candidates` among `texts` is most like the decisive line of `other`.
fn most_like_the_decisive(other: &Listing, texts: &[&str], candidates: &[usize]) -> Option<usize> {
    let decisive = other.lines.iter().find(|line| line.decisive)?.text.trim();
    candidates.iter().copied().min_by_key(|index| strsim::levenshtein(texts[*index], decisive))
}

/// If each listing starts, where the two part, with a block that the other has later on: where both blocks start in each.
fn swapped_blocks(texts: &[Vec<&str>; 2]) -> Option<[[usize; 2]; 2]> {
    let fork = texts[0].iter().zip(&texts[1]).position(|(own, other)| own != other)?;
    let later = |side: usize| Some(fork + texts[side][fork..].iter().position(|text| *text == texts[1 - side][fork])?);
    Some([[fork, later(0)?], [fork, later(1)?]])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(own: &str, other: &str) -> [Vec<u32>; 2] {
        let [own, other] =
            [own, other].map(|text| Listing { lines: text.split('/').map(Line::new).collect(), is_numbered: false });
        own.differences(&other).map(|lines| lines.iter().map(|it| it.number.0).collect())
    }

    #[test]
    fn changed_and_added_lines_differ_and_indentation_does_not() {
        assert_eq!(numbers("a/b/c", "a/x/  c"), [vec![2], vec![2]]);
        assert_eq!(numbers("a/b/c", "a/c"), [vec![2], vec![]]);
    }

    #[test]
    fn blocks_that_changed_places_are_shown_by_their_first_lines() {
        assert_eq!(numbers("top/a/a2/a3/b/b2/end", "top/b/b2/a/a2/a3/end"), [vec![2, 5], vec![2, 4]]);
        assert_eq!(numbers("top/a/new/a2/b/b2/end", "top/b/b2/a/a2/end"), [vec![2, 3, 5], vec![2, 4]]);
    }
}
