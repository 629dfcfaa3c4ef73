//! A header and the rows after it, on their way to becoming maps.

mod checks;
mod weighing;

use std::rc::Rc;

use super::classify::{Header, Margin, RowShape};
use super::error::{Fault, ParseMapError};
use super::findings::Candidate;
use super::stray::{Notes, SourceLine};
use super::symbols::Symbols;
use crate::map::{MAX_SIDE, Map, Problem, Size, Tile};

#[derive(Clone, Debug)]
pub(super) struct RowSource {
    pub line: usize,
    /// `None` for a line that is exactly its cells, which saves a copy of a large map.
    pub text: Option<Rc<str>>,
    pub shape: RowShape,
}

#[derive(Clone, Debug)]
struct BlockRow {
    source: RowSource,
    cells: std::ops::Range<usize>,
    /// The cells before `cells` that turned out to be a comment mark.
    dropped: usize,
    symbols: Symbols,
    blank_lines_before: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub header: Option<(Header, SourceLine)>,
    /// The text that stands directly before the first row, and directly after the last.
    pub before: Option<SourceLine>,
    pub after: Option<SourceLine>,
    pub blank_lines: usize,
    /// Whether its rows stand between `/*` and `*/`.
    pub is_in_comment: bool,
    /// Whether its rows come out of strings that are not known to be a list of rows.
    pub is_quoted: bool,
    cells: Vec<u8>,
    rows: Vec<BlockRow>,
    rows_since_blank: usize,
}

impl Block {
    pub(super) fn push(&mut self, cells: &[u8], symbols: Symbols, source: RowSource) {
        let start = self.cells.len();
        self.cells.extend_from_slice(cells);
        self.rows_since_blank = if self.blank_lines > 0 { 1 } else { self.rows_since_blank + 1 };
        let blank_lines_before = std::mem::take(&mut self.blank_lines);
        self.rows.push(BlockRow { source, cells: start..self.cells.len(), dropped: 0, symbols, blank_lines_before });
    }

    pub(super) fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    pub(super) fn row_lines(&self) -> Vec<usize> {
        self.rows.iter().map(|row| row.source.line).collect()
    }

    /// The rows and the width of the first, before any check.
    pub(super) fn rough_size(&self) -> Size {
        Size::new(self.rows.len(), self.rows.first().map_or(0, |row| row.cells.len()))
    }

    /// Whether more rows can only make it worse, so that an endless stream is refused early.
    pub(super) fn is_overgrown(&self) -> bool {
        self.rows_since_blank > MAX_SIDE
            || self.rows.len() > 16 * MAX_SIDE
            || self.rows.last().is_some_and(|row| row.cells.len() > MAX_SIDE + 1)
    }

    /// Whether a long series of maps without headers has come to a gap between two of them.
    pub(super) fn is_due_for_a_cut(&self) -> bool {
        self.rows.len() > 2 * MAX_SIDE
            && self.rows.last().is_some_and(|last| last.blank_lines_before < self.blank_lines)
    }

    /// Whether someone who types the map has nothing more to type: it is whole, or already wrong.
    pub(super) fn is_typed_out(&self) -> bool {
        let (Some((header, _)), Some(last)) = (&self.header, self.rows.last()) else { return false };
        let width = last.cells.len() - usize::from(header.in_comment && last.source.shape.margin != Margin::None);
        match header.numbers {
            _ if last.cells.len() != self.rows[0].cells.len() => true,
            [rows, columns] | [columns, rows] if width == columns => self.rows.len() >= rows,
            _ => true,
        }
    }

    /// The maps in it: one, unless blank lines part maps that have no headers.
    fn maps(self, chosen: Option<&'static Problem>, notes: &mut Notes) -> Vec<Candidate> {
        let Some(groups) = self.groups(chosen) else { return vec![self.into_candidate(chosen, notes)] };
        let mut parts: Vec<Self> = groups.into_iter().map(|rows| self.part(rows)).collect();
        if let [first, .., last] = &mut parts[..] {
            (first.header, first.before, last.after) = (self.header, self.before, self.after);
        }
        parts.into_iter().map(|part| part.into_candidate(chosen, notes)).collect()
    }

    fn part(&self, rows: &[BlockRow]) -> Self {
        let mut part = Self { is_quoted: self.is_quoted, ..Self::default() };
        for row in rows {
            let start = part.cells.len();
            part.cells.extend_from_slice(&self.cells[row.cells.clone()]);
            part.rows.push(BlockRow { cells: start..part.cells.len(), ..row.clone() });
        }
        part
    }

    /// `#` and `*` are symbols, so they are comment marks only if every row has one and the spacing or the header says so.
    fn drop_comment_marks(&mut self, notes: &mut Notes) {
        let in_comment = self
            .header
            .as_ref()
            .map_or(self.is_in_comment && self.cells.first() == Some(&b'*'), |(header, _)| header.in_comment);
        let is_marked = |row: &BlockRow| {
            row.source.shape.margin == Margin::Likely || (in_comment && row.source.shape.margin == Margin::Possible)
        };
        let is_bare_mark = |row: &BlockRow| matches!(self.cells[row.cells.clone()], [b'#' | b'*']);
        let Some(first) = self.rows.iter().find(|row| is_marked(row)) else { return };
        let mark = self.cells[first.cells.start];
        if !self.rows.iter().all(|row| self.cells[row.cells.start] == mark && (is_marked(row) || is_bare_mark(row))) {
            return;
        }
        if self.header.is_none() {
            notes.comment_mark = Some(char::from(mark));
        }
        let mut rows: Vec<BlockRow> = self.rows.iter().filter(|row| is_marked(row)).cloned().collect();
        for row in &mut rows {
            row.cells.start += 1;
            row.dropped = 1;
            row.source.shape.gap.take_if(|_| row.source.shape.margin == Margin::Likely);
            row.symbols = Symbols::of(&self.cells[row.cells.clone()]);
        }
        let Self { cells, rows, .. } = self.part(&rows);
        (self.cells, self.rows) = (cells, rows);
    }

    /// Splits at blank lines if that leaves one hedgehog in each part. A double-spaced file splits at its wider gaps.
    fn groups(&self, chosen: Option<&'static Problem>) -> Option<Vec<&[BlockRow]>> {
        let has_start =
            |row: &&BlockRow| row.symbols.has(Tile::Start, chosen.unwrap_or_else(|| row.symbols.likeliest_problem()));
        let narrowest = self.rows.iter().skip(1).map(|row| row.blank_lines_before).min()?;
        [0, narrowest].into_iter().find_map(|gap| {
            let groups: Vec<&[BlockRow]> = self.rows.chunk_by(|_, next| next.blank_lines_before <= gap).collect();
            let honours_header =
                self.header.as_ref().is_none_or(|(header, _)| header.numbers.contains(&groups[0].len()));
            (groups.len() > 1 && honours_header && groups.iter().all(|rows| rows.iter().any(|row| has_start(&row))))
                .then_some(groups)
        })
    }

    fn into_map(self, chosen: Option<&'static Problem>, notes: &mut Notes) -> Result<Map, ParseMapError> {
        let symbols = self.rows.iter().fold(Symbols::default(), |all, row| all.union(row.symbols));
        let problem = chosen.unwrap_or_else(|| symbols.likeliest_problem());
        let size = self.check(problem, symbols).map_err(|error| error.for_problem(problem))?;
        if self.header.is_none() && self.rows[0].source.shape.shares_line {
            notes.line_of_rows.get_or_insert(self.rows[0].source.line);
        }
        let tile_of: [Tile; 256] = std::array::from_fn(|symbol| problem.tile(symbol as u8).unwrap_or(Tile::Open));
        let tiles = self.cells.into_iter().map(|symbol| tile_of[usize::from(symbol)]).collect();
        Map::new(size, tiles, problem).ok_or_else(|| Fault::NoMap.nowhere())
    }

    fn source(&self, row: &BlockRow) -> SourceLine {
        let text =
            row.source.text.clone().unwrap_or_else(|| String::from_utf8_lossy(&self.cells[row.cells.clone()]).into());
        SourceLine { line: row.source.line, text }
    }
}
