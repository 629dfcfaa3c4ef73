//! Weighs the evidence that a block is meant as a map, and that each of its lines is meant as a row.

use super::{Block, BlockRow};
use crate::map::{Problem, Tile};
use crate::read::classify::Margin;
use crate::read::findings::Extent;
use crate::read::findings::{Candidate, Certainty};
use crate::read::lexer::has_quotes_or_brackets;
use crate::read::stray::{Notes, SourceLine};
use crate::read::symbols::Symbols;

impl Block {
    pub(in crate::read) fn into_candidates(
        mut self,
        chosen: Option<&'static Problem>,
        notes: &mut Notes,
    ) -> Vec<Candidate> {
        let rules: Vec<usize> = (0..self.rows.len()).filter(|index| self.may_be_rule(*index)).collect();
        if rules.is_empty() {
            self.drop_comment_marks(notes);
            return self.maps(chosen, notes);
        }
        // Both readings are tried: with those lines as rows, and without them.
        let (mut plain, mut notes_with, mut notes_without) = (self.without(&rules), notes.clone(), notes.clone());
        rules.iter().for_each(|index| notes_without.skip(&self.source(&self.rows[*index])));
        if !plain.has_rows() && plain.header.is_none() {
            *notes = notes_without;
            return Vec::new();
        }
        let is_set_off = rules.iter().all(|index| self.is_set_off(*index)) && !plain.is_double_spaced(chosen);
        let has_header = self.header.is_some();
        self.drop_comment_marks(&mut notes_with);
        plain.drop_comment_marks(&mut notes_without);
        let (with, without) = (self.maps(chosen, &mut notes_with), plain.maps(chosen, &mut notes_without));
        let are_maps = |all: &[Candidate]| all.iter().all(|it| it.map.is_ok());
        let are_rows = match (are_maps(&with), are_maps(&without)) {
            (_, false) => true,
            (false, _) => false,
            _ if has_header || is_set_off => has_header,
            // A line that touches a map and is just as wide is one of its rows.
            _ => {
                notes_with.has_rule_as_row = true;
                true
            }
        };
        *notes = if are_rows { notes_with } else { notes_without };
        if are_rows { with } else { without }
    }

    fn is_set_off(&self, index: usize) -> bool {
        let has_gap = |index: usize| index == 0 || self.rows.get(index).is_none_or(|row| row.blank_lines_before > 0);
        has_gap(index) && has_gap(index + 1)
    }

    /// Whether a row is one symbol repeated, as in Markdown's `***`, an ellipsis or a comment's banner, and is unlike the
    /// rows round it in its width or its place.
    fn may_be_rule(&self, index: usize) -> bool {
        let has_gap = |index: usize| index == 0 || self.rows.get(index).is_none_or(|row| row.blank_lines_before > 0);
        let cells = &self.cells[self.rows[index].cells.clone()];
        let shape = self.rows[index].source.shape;
        if !(has_gap(index) || has_gap(index + 1))
            || (shape.gap.is_some() && shape.margin != Margin::Likely)
            || !b"*#.".contains(&cells[0])
            || cells.iter().any(|cell| *cell != cells[0])
        {
            return false;
        }
        let beside = [index.checked_sub(1), Some(index + 1)].into_iter().filter_map(|at| self.rows.get(at?));
        let difference = beside.map(|row| row.cells.len().abs_diff(cells.len())).min();
        match difference {
            None => cells[0] != b'.' && self.header.is_none(),
            Some(_) if cells == b"***" => true,
            Some(0) => cells[0] == b'*' && cells.len() >= 3 && self.is_set_off(index),
            Some(difference) => difference > 2 || self.header.is_some() || self.is_set_off(index),
        }
    }

    fn without(&self, dropped: &[usize]) -> Self {
        let (mut rows, mut gap): (Vec<BlockRow>, usize) = (Vec::new(), 0);
        for (index, row) in self.rows.iter().enumerate() {
            gap = gap.max(row.blank_lines_before);
            if dropped.binary_search(&index).is_ok() {
                gap += 1;
            } else {
                rows.push(BlockRow { blank_lines_before: std::mem::take(&mut gap), ..row.clone() });
            }
        }
        let Self { header, before, after, is_in_comment, .. } = self;
        Self {
            header: header.clone(),
            before: before.clone(),
            after: after.clone(),
            is_in_comment: *is_in_comment,
            ..self.part(&rows)
        }
    }

    fn is_double_spaced(&self, chosen: Option<&'static Problem>) -> bool {
        let groups = self.groups(chosen).unwrap_or_else(|| vec![&self.rows]);
        groups.iter().any(|rows| rows.iter().skip(1).any(|row| row.blank_lines_before > 0))
    }

    fn evidence(&self, problem: &Problem) -> Certainty {
        if self.header.is_some() || !self.has_rows() {
            return if self.has_rows() { Certainty::Strong } else { Certainty::UnlessCode };
        }
        let texts = || self.rows.iter().filter_map(|row| row.source.text.as_deref());
        let is_lower_case = |text: &str| {
            let cells = text.split("//").next().unwrap_or(text).replace("\\n", "").replace("\\r", "");
            cells.contains(|it: char| it.is_ascii_lowercase()) && !cells.contains(['&', '<', '>'])
        };
        let symbols = self.rows.iter().fold(Symbols::default(), |all, row| all.union(row.symbols));
        let marks = self.cells.iter().filter(|cell| b".*#".contains(cell)).take(2).count();
        let is_thin = self.rows.len() == 1 || self.rows.iter().all(|row| row.cells.len() == 1);
        let has_figures = symbols.has(Tile::Start, problem) && (symbols.has(Tile::Den, problem) || !problem.has_den());
        match () {
            () if is_thin && !(has_figures && (problem.has_den() || marks > 1)) => Certainty::OnlyAlone,
            () if texts().any(is_lower_case) => {
                if marks > 0 {
                    Certainty::UnlessCode
                } else {
                    Certainty::OnlyAlone
                }
            }
            () if !symbols.has(Tile::Start, problem) => Certainty::UnlessCode,
            () if is_thin && (marks == 0 || self.is_quoted || texts().any(has_quotes_or_brackets)) => {
                Certainty::UnlessCode
            }
            () => Certainty::Strong,
        }
    }

    fn extent(&self, symbols: Symbols) -> Option<Extent> {
        let (None, Some(first), Some(last)) = (&self.header, self.rows.first(), self.rows.last()) else { return None };
        let step = 1 + self.rows[1..].iter().map(|row| row.blank_lines_before).min().unwrap_or(0);
        let lines = first.source.line.saturating_sub(step)..=last.source.line.max(first.source.line) + step;
        Some(Extent { size: self.rough_size(), symbols, lines })
    }

    pub(super) fn into_candidate(self, chosen: Option<&'static Problem>, notes: &mut Notes) -> Candidate {
        let symbols = self.rows.iter().fold(Symbols::default(), |all, row| all.union(row.symbols));
        let evidence = if self.is_overgrown() { Certainty::Strong } else { self.evidence(symbols.likeliest_problem()) };
        let header = self.header.as_ref().map(|(_, source)| source.clone());
        let first_row = self.rows.first().map(|row| self.source(row));
        let extent = self.extent(symbols);
        let first_line = header.or(first_row).unwrap_or(SourceLine { line: 0, text: "".into() });
        Candidate { evidence, first_line, extent, numbers: Vec::new(), map: self.into_map(chosen, notes) }
    }
}
