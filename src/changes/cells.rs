//! The cells of a grid that a change can name.

use std::collections::BTreeSet;

use super::Proposer;
use super::variables::DataStructure;
use crate::program::Syntax;

/// `grid[row][column]`, taken apart.
#[derive(Clone, Copy)]
pub(super) struct GridCell<'a> {
    pub grid: Syntax<'a>,
    pub row: Syntax<'a>,
    pub column: Syntax<'a>,
}

impl<'a> GridCell<'a> {
    pub(super) fn of(node: Syntax<'a>) -> Option<Self> {
        let (line, column) = node.subscript().filter(|_| node.call().is_none())?;
        let (grid, row) = line.subscript().filter(|_| line.call().is_none())?;
        // A number in the brackets picks a field or a direction, and not a cell.
        let is_cell = grid.is_identifier() && row.integer().is_none() && column.integer().is_none();
        is_cell.then_some(Self { grid, row, column })
    }

    pub(super) fn all_in(node: Syntax<'a>) -> impl Iterator<Item = Self> {
        node.descendants().filter_map(Self::of)
    }

    /// The same cell of another grid.
    pub(super) fn in_grid(self, grid: &str) -> String {
        format!("{grid}[{}][{}]", self.row.text(), self.column.text())
    }
}

impl<'a> Proposer<'a> {
    /// The cells that are named in the two innermost loops, as far as their names can be seen from a node.
    pub(super) fn cells_near(&self, node: Syntax<'a>) -> Vec<GridCell<'a>> {
        const MOST: usize = 3;
        let visible: BTreeSet<&str> = self.variables.visible_at(node).iter().map(|it| it.name).collect();
        let can_be_named = |index: Syntax| {
            let is_variable = |it: &Syntax| {
                it.is(&["identifier"])
                    && it.parent().is_none_or(|above| above.member().is_none_or(|(owner, _)| owner == *it))
            };
            index.is_repeatable() && index.descendants().filter(is_variable).all(|it| visible.contains(it.text()))
        };
        let mut places = node.ancestors().filter(|above| above.is_loop() || above.is_function());
        let place = places.by_ref().take(2).last().unwrap_or(self.root);
        let mut cells: Vec<GridCell> =
            GridCell::all_in(place).filter(|it| can_be_named(it.row) && can_be_named(it.column)).collect();
        cells.sort_by_key(|cell| cell.grid.span().start.abs_diff(node.span().start));
        let mut seen = BTreeSet::new();
        cells.retain(|cell| seen.insert(cell.in_grid("").replace(' ', "")));
        cells.truncate(MOST);
        cells
    }

    /// The cell whose neighbour this is: `[r][c]`, where `nr = r + dr[i]` and `nc = c + dc[i]`.
    pub(super) fn cell_before(&self, neighbor: GridCell<'a>) -> Option<GridCell<'a>> {
        let before = |index: Syntax| {
            let sum = self.variables.named_by(index)?.origin().any_field(&["right", "value"])?;
            let terms = Some(sum.children()).filter(|_| sum.operator() == "+")?;
            terms.into_iter().find(|term| term.subscript().is_none_or(|(_, index)| index.integer().is_some()))
        };
        Some(GridCell { row: before(neighbor.row)?, column: before(neighbor.column)?, ..neighbor })
    }

    /// The cell that two loops round a node have come to.
    pub(super) fn cell_scanned(&self, node: Syntax<'a>) -> Option<GridCell<'a>> {
        let mut counters = self.variables.used_as(DataStructure::Plain, node);
        counters.retain(|it| it.counting_loop().is_some_and(|round| round.contains(node)));
        counters.sort_by_key(|it| it.node.span().start);
        let [.., row, column] = counters[..] else { return None };
        let grid = self.variables.used_as(DataStructure::Grid, node).first()?.node;
        Some(GridCell { grid, row: row.node, column: column.node })
    }
}
