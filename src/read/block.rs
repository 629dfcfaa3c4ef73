//! A header and the rows after it, and the checks that make a map of them.

use std::rc::Rc;

use super::classify::{Header, Margin, RowShape};
use super::error::{Fault, ParseMapError, Place};
use super::stray::{Notes, Source};
use super::symbols::Symbols;
use super::tidy::tidy;
use crate::map::{MAX_SIDE, Map, Position, Problem, Size, Tile};

#[derive(Clone, Debug)]
pub(super) struct RowSource {
    pub line: usize,
    /// `None` for a line that is exactly its cells, which saves a copy of a large map.
    pub text: Option<Rc<str>>,
    pub shape: RowShape,
}

#[derive(Clone, Debug)]
struct Row {
    source: RowSource,
    cells: std::ops::Range<usize>,
    /// The cells before `cells` that turned out to be a comment mark.
    dropped: usize,
    symbols: Symbols,
    blank_lines_before: usize,
}

#[derive(Debug, Default)]
pub(super) struct Block {
    pub header: Option<(Header, Source)>,
    /// The text that stands directly before the first row, and directly after the last.
    pub before: Option<Source>,
    pub after: Option<Source>,
    pub blank_lines: usize,
    cells: Vec<u8>,
    rows: Vec<Row>,
    rows_since_blank: usize,
}

impl Block {
    pub(super) fn push(&mut self, cells: &[u8], symbols: Symbols, source: RowSource) {
        let start = self.cells.len();
        self.cells.extend_from_slice(cells);
        self.rows_since_blank = if self.blank_lines > 0 { 1 } else { self.rows_since_blank + 1 };
        let blank_lines_before = std::mem::take(&mut self.blank_lines);
        self.rows.push(Row { source, cells: start..self.cells.len(), dropped: 0, symbols, blank_lines_before });
    }

    pub(super) fn has_rows(&self) -> bool {
        !self.rows.is_empty()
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

    /// The one line of a block that is only a rule of `*` or `#`, such as an empty line of a comment.
    pub(super) fn as_ornament(&self) -> Option<Source> {
        let is_rule = self.cells.iter().all(|cell| *cell == self.cells[0] && b"*#".contains(cell));
        let [row] = &self.rows[..] else { return None };
        (self.header.is_none() && is_rule).then(|| self.source(row))
    }

    /// The maps in it: one, unless blank lines part maps that have no headers.
    pub(super) fn into_maps(
        mut self,
        chosen: Option<&'static Problem>,
        notes: &mut Notes,
    ) -> Result<Vec<Map>, ParseMapError> {
        self.drop_comment_marks(notes);
        let Some(groups) = self.groups(chosen) else { return Ok(vec![self.into_map(chosen, notes)?]) };
        let mut parts: Vec<Self> = groups.into_iter().map(|rows| self.part(rows)).collect();
        if let [first, .., last] = &mut parts[..] {
            (first.header, first.before, last.after) = (self.header, self.before, self.after);
        }
        parts.into_iter().map(|part| part.into_map(chosen, notes)).collect()
    }

    fn part(&self, rows: &[Row]) -> Self {
        let mut part = Self::default();
        for row in rows {
            let start = part.cells.len();
            part.cells.extend_from_slice(&self.cells[row.cells.clone()]);
            part.rows.push(Row { cells: start..part.cells.len(), ..row.clone() });
        }
        part
    }

    /// `#` and `*` are symbols, so they are comment marks only if every row has one and the spacing or the header says so.
    fn drop_comment_marks(&mut self, notes: &mut Notes) {
        let in_comment = self.header.as_ref().is_some_and(|(header, _)| header.in_comment);
        let is_marked = |row: &Row| {
            row.source.shape.margin == Margin::Likely || (in_comment && row.source.shape.margin == Margin::Possible)
        };
        let is_bare_mark = |row: &Row| matches!(self.cells[row.cells.clone()], [b'#' | b'*']);
        let Some(first) = self.rows.iter().find(|row| is_marked(row)) else { return };
        let mark = self.cells[first.cells.start];
        if !self.rows.iter().all(|row| self.cells[row.cells.start] == mark && (is_marked(row) || is_bare_mark(row))) {
            return;
        }
        if self.header.is_none() {
            notes.comment_mark = Some(char::from(mark));
        }
        let mut rows: Vec<Row> = self.rows.iter().filter(|row| is_marked(row)).cloned().collect();
        for row in &mut rows {
            row.cells.start += 1;
            row.dropped = 1;
            row.symbols = Symbols::of(&self.cells[row.cells.clone()]);
        }
        let Self { cells, rows, .. } = self.part(&rows);
        (self.cells, self.rows) = (cells, rows);
    }

    /// Splits at blank lines if that leaves one hedgehog in each part. A double-spaced file splits at its wider gaps.
    fn groups(&self, chosen: Option<&'static Problem>) -> Option<Vec<&[Row]>> {
        let has_start =
            |row: &&Row| row.symbols.has(Tile::Start, chosen.unwrap_or_else(|| row.symbols.likeliest_problem()));
        let narrowest = self.rows.iter().skip(1).map(|row| row.blank_lines_before).min()?;
        [0, narrowest].into_iter().find_map(|gap| {
            let groups: Vec<&[Row]> = self.rows.chunk_by(|_, next| next.blank_lines_before <= gap).collect();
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

    fn check(&self, problem: &'static Problem, symbols: Symbols) -> Result<Size, ParseMapError> {
        let promised =
            self.header.as_ref().map(|(header, _)| header.named_order.unwrap_or(problem.header).size(header.numbers));
        let width = self.usual_width().or(promised.map(|size| size.columns));
        let has_room = promised.is_none_or(|size| self.rows.len() * width.unwrap_or(0) < size.cells());
        for text in self.before.iter().chain(&self.after) {
            text.refuse_if_row(problem, width.filter(|_| has_room))?;
        }
        if !symbols.fit(problem) {
            return Err(self.foreign_symbol(problem, symbols));
        }
        self.check_spreadsheet_cells()?;
        let size = self.check_shape(promised)?;
        for tile in [Tile::Start, Tile::Den].into_iter().filter(|tile| *tile == Tile::Start || problem.has_den()) {
            let mut found =
                memchr::memchr_iter(problem.symbol(tile) as u8, &self.cells).map(|index| size.position(index));
            let place = |at: Position| self.place(&self.rows[at.row], at.column);
            match (found.next(), found.next()) {
                (None, _) => return Err(Fault::Missing(tile).at(place(Position::default()))),
                (Some(first), Some(second)) => {
                    return Err(Fault::Second { tile, first, second }.at(place(second)).against(Some(place(first))));
                }
                (Some(_), None) => {}
            }
        }
        Ok(size)
    }

    /// The width that most rows have.
    fn usual_width(&self) -> Option<usize> {
        let mut counts = std::collections::BTreeMap::new();
        self.rows.iter().for_each(|row| *counts.entry(row.cells.len()).or_insert(0) += 1);
        counts.into_iter().max_by_key(|(_, count)| *count).map(|(width, _)| width)
    }

    fn foreign_symbol(&self, problem: &Problem, symbols: Symbols) -> ParseMapError {
        let other = symbols.likeliest_problem();
        let fits = (symbols.fit(other) && symbols.has(Tile::Start, other)).then_some(other);
        let found = self.rows.iter().find_map(|row| {
            let cells = &self.cells[row.cells.clone()];
            let place = self.place(row, cells.iter().position(|symbol| problem.tile(*symbol).is_none())?);
            Some(Fault::UnknownSymbol { symbol: place.text.chars().nth(place.column - 1)?, fits }.at(place))
        });
        found.unwrap_or_else(|| Fault::NoMap.nowhere())
    }

    fn check_spreadsheet_cells(&self) -> Result<(), ParseMapError> {
        let indent = self.rows.iter().map(|row| row.source.shape.indent).min();
        // Rows of a nested list start after a comma or do not, which is no empty cell.
        let is_indented =
            |row: &Row| Some(row.source.shape.indent) != indent && !self.source(row).text.contains(['[', '{']);
        match self.rows.iter().find(|row| row.source.shape.hole.is_some() || is_indented(row)) {
            Some(row) => Err(Fault::EmptyCell.at(self.source(row).place(row.source.shape.hole.unwrap_or(0)))),
            None => Ok(()),
        }
    }

    fn check_shape(&self, promised: Option<Size>) -> Result<Size, ParseMapError> {
        let header = self.header.as_ref().map(|(_, source)| source.start());
        let at_header =
            |fault: Fault| header.clone().map_or_else(|| fault.clone().nowhere(), |place| fault.clone().at(place));
        let found = Size::new(self.rows.len(), self.usual_width().unwrap_or(0));
        let expected = promised.unwrap_or(found);

        // Without a header, words are rows only on a line that stands alone.
        let is_one_line = self.rows.iter().all(|row| row.source.line == self.rows[0].source.line);
        if let Some(row) = self.rows.iter().find(|row| row.source.shape.shares_line && !is_one_line) {
            let second_word =
                self.rows.iter().filter(|other| other.source.line == row.source.line).nth(1).unwrap_or(row);
            return Err(Fault::EmptyCell.at(self.source(row).place(second_word.source.shape.offset.saturating_sub(1))));
        }
        let is_even = self.has_rows() && self.rows.iter().all(|row| row.cells.len() == found.columns);
        if is_even && found.columns != expected.columns {
            if found == Size::new(expected.columns, expected.rows) {
                return Err(at_header(Fault::Swapped { found }));
            } else if self.rows.len() > 1 {
                return Err(at_header(Fault::HeaderWidth { found: found.columns, expected: expected.columns }));
            }
        }
        if let Some(row) = self.rows.iter().find(|row| row.cells.len() != expected.columns) {
            let fault = Fault::RowWidth { found: row.cells.len(), expected: expected.columns };
            return Err(fault.at(self.place(row, row.cells.len().min(expected.columns))).against(header));
        }
        match self.rows.get(expected.rows.min(MAX_SIDE)) {
            Some(row) if promised.is_some() => Err(Fault::ExtraRows { found: found.rows, expected: expected.rows }
                .at(self.place(row, 0))
                .against(header)),
            Some(row) => Err(Fault::TooLarge.at(self.place(row, 0))),
            None if found.rows < expected.rows => {
                Err(at_header(Fault::MissingRows { found: found.rows, expected: expected.rows }))
            }
            None if found.columns > MAX_SIDE => Err(Fault::TooLarge.at(self.place(&self.rows[0], MAX_SIDE))),
            None => Ok(found),
        }
    }

    fn source(&self, row: &Row) -> Source {
        let text =
            row.source.text.clone().unwrap_or_else(|| String::from_utf8_lossy(&self.cells[row.cells.clone()]).into());
        Source { line: row.source.line, text }
    }

    /// Where a row's cell stands in the input. One past the last cell is the end of the row.
    fn place(&self, row: &Row, column: usize) -> Place {
        let source = self.source(row);
        let glyphs = tidy(&source.text).glyphs;
        let mut cells = glyphs.iter().filter(|glyph| glyph.offset >= row.source.shape.offset && !glyph.is_separator());
        let last = row.cells.len() - 1;
        let mut place = source.place(cells.nth(row.dropped + column.min(last)).map_or(0, |glyph| glyph.offset));
        place.column += usize::from(column > last);
        place
    }
}
