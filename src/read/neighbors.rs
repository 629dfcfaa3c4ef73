//! The lines round a map that has no size line. Nothing else would notice that one of them holds a row of it.

use std::collections::BTreeMap;

use super::findings::{Candidate, Certainty, Extent};
use super::stray::SourceLine;
use super::{Fault, MAX_STRAY_LINES};
use crate::map::{Problem, Tile};

/// The latest lines that are more than bare cells, as they were written. It does not matter what they were taken for.
#[derive(Default)]
pub(super) struct Neighbors(BTreeMap<usize, SourceLine>);

impl Neighbors {
    pub(super) fn remember(&mut self, source: &SourceLine) {
        self.0.insert(source.line, source.clone());
        if self.0.len() > 2 * MAX_STRAY_LINES {
            self.0.pop_first();
        }
    }

    /// Turns a candidate into a refusal if one of its rows may be hidden in the text that touches it. `own_lines` are
    /// those that were read as rows of its block, in order.
    pub(super) fn check(&self, candidate: &mut Candidate, own_lines: &[usize], chosen: Option<&'static Problem>) {
        let Some(Extent { size, symbols, lines }) = candidate.extent.clone() else { return };
        let touching = self.0.range(lines).filter(|(line, _)| own_lines.binary_search(line).is_err());
        let known = candidate.map.as_ref().map_or(chosen, |map| Some(map.problem()));
        for problem in Problem::lettered().filter(|it| known.map_or(symbols.fit(it), |known| known == *it)) {
            let mut rows = touching.clone().filter_map(|(_, source)| source.row_within(problem, size.columns, symbols));
            // Only with a hedgehog do the two look like a map.
            let Some((place, _)) = rows.find(|(_, row)| symbols.union(*row).has(Tile::Start, problem)) else {
                continue;
            };
            // Prose has lines such as `J`, and code has lines such as `...` and `s.x`.
            let text = candidate.first_line.text.trim();
            let is_like_code = size.rows == 1 && (text == "..." || text.contains(char::is_lowercase));
            candidate.evidence = match candidate.evidence {
                evidence if size.columns == 1 => evidence,
                Certainty::OnlyAlone | Certainty::UnlessCode if is_like_code => Certainty::UnlessCode,
                _ => Certainty::Strong,
            };
            candidate.map = Err(Fault::RowInText.at(place).for_problem(problem));
            return;
        }
    }
}
