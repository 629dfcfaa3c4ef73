//! Whether a block is a map, and if not, what is wrong and where.

use super::{Block, BlockRow};
use crate::map::{MAX_SIDE, Position, Problem, Size, Tile};
use crate::read::error::{Fault, ParseMapError, Place};
use crate::read::symbols::Symbols;
use crate::read::tidy::tidy;

impl Block {
    pub(in crate::read) fn check_header(&self) -> Result<(), ParseMapError> {
        match &self.header {
            Some((header, source)) if header.numbers.contains(&0) => Err(Fault::ZeroSize.at(source.start())),
            Some((header, source)) if header.numbers.iter().any(|side| *side > MAX_SIDE) => {
                Err(Fault::TooLarge.at(source.start()))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn check(&self, problem: &'static Problem, symbols: Symbols) -> Result<Size, ParseMapError> {
        self.check_header()?;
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
        let is_indented = |row: &BlockRow| Some(row.source.shape.indent) != indent;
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
            return Err(Fault::Gap.at(self.source(row).place(second_word.source.shape.offset.saturating_sub(1))));
        }
        // Only a header can confirm that all the words of a line are cells, and none is a prompt or a label.
        let gap = |row: &BlockRow| row.source.shape.gap.filter(|_| promised.is_none());
        if let Some(place) = self.rows.iter().find_map(|row| gap(row).map(|gap| self.source(row).place(gap))) {
            return Err(Fault::Gap.at(place));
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

    /// Where a row's cell stands in the input. One past the last cell is the end of the row.
    fn place(&self, row: &BlockRow, column: usize) -> Place {
        let source = self.source(row);
        let glyphs = tidy(&source.text).glyphs;
        let mut cells = glyphs.iter().filter(|glyph| glyph.offset >= row.source.shape.offset && !glyph.is_separator());
        let last = row.cells.len() - 1;
        let mut place = source.place(cells.nth(row.dropped + column.min(last)).map_or(0, |glyph| glyph.offset));
        place.column += usize::from(column > last);
        place
    }
}
