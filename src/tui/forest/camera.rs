//! Which part of a map is on screen, and how large.

use std::ops::Range;

use ratatui::layout::{Position as Point, Rect};

use crate::map::{Direction, Position, Size};
use crate::runs::timeline::{Area, StepSize};
use crate::tui::draw;
use crate::tui::keys::Way;

/// One cell to a pixel, in the fixed-point unit of [`Scale::Pixels`].
const ONE: usize = 256;
pub(super) const TALLEST_TILE: u16 = 14;
/// The smallest tile with room for both sides' numbers.
const READABLE: Scale = Scale::Tiles(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Scale {
    /// A cell is this many rows tall, and twice as many columns wide so that it looks square.
    Tiles(u16),
    /// A pixel is half a character, and spans this many 256ths of a cell.
    Pixels(usize),
}

/// What a scale has room for, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::tui) enum Detail {
    /// Some cells have to share a pixel.
    Merged,
    Dots,
    Digits,
    Numbers,
    /// Arrows and words fit round the numbers.
    Rim,
    /// It is pixel art.
    Hedgehog,
}

impl Scale {
    /// The largest scale that shows the whole map.
    pub(in crate::tui) fn fitting(size: Size, area: Rect) -> Self {
        let room = room(size, area);
        let (rows, columns) = (usize::from(room.height.max(1)), usize::from(room.width.max(1)));
        match (rows / size.rows).min(columns / 2 / size.columns) {
            0 => {
                let span = (size.rows * ONE).div_ceil(2 * rows).max((size.columns * ONE).div_ceil(columns));
                // Cells of uneven size are worth it only if they make the picture a good deal larger.
                Self::Pixels(if (ONE * 3 / 4..ONE).contains(&span) { ONE } else { span })
            }
            height => Self::Tiles(height.min(TALLEST_TILE.into()) as u16),
        }
    }

    pub(in crate::tui) fn detail(self) -> Detail {
        match self {
            Self::Pixels(span) if span > ONE => Detail::Merged,
            Self::Pixels(_) => Detail::Dots,
            Self::Tiles(..2) => Detail::Digits,
            Self::Tiles(2) => Detail::Numbers,
            Self::Tiles(3) => Detail::Rim,
            Self::Tiles(4..) => Detail::Hedgehog,
        }
    }

    /// How many cells one column of characters spans. A row spans twice that.
    fn cells_per_column(self) -> f64 {
        match self {
            Self::Tiles(height) => 0.5 / f64::from(height),
            Self::Pixels(span) => span as f64 / ONE as f64,
        }
    }

    /// From the largest cells to the smallest.
    fn ladder() -> impl DoubleEndedIterator<Item = Self> {
        [TALLEST_TILE, 8, 6, 4, 3, 2, 1]
            .into_iter()
            .map(Self::Tiles)
            .chain((0..13).map(|level| Self::Pixels(ONE << level)))
    }
}

/// The columns taken by the numbers of the rows.
pub(super) fn gutter(size: Size) -> u16 {
    (size.rows - 1).to_string().len() as u16 + 1
}

/// The area that gives a forest all of `cells`, if its coordinates are not drawn.
pub(in crate::tui) fn with_margins(size: Size, cells: Rect) -> Rect {
    let (left, top) = (gutter(size).min(cells.x), cells.y.min(1));
    Rect::new(cells.x - left, cells.y - top, cells.width + left, cells.height + top)
}

/// What is left of `area` for cells, after the coordinates.
fn room(size: Size, mut area: Rect) -> Rect {
    draw::cut_top(&mut area, 1);
    draw::cut_left(&mut area, gutter(size));
    area
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Camera {
    /// `None` fits the whole map.
    zoom: Option<Scale>,
    /// Whether the viewer has asked for the whole map, which then holds for single pops too.
    is_fitted: bool,
    /// The (row, column) in the middle, as set by hand. `None` follows the action.
    center: Option<[f64; 2]>,
}

impl Camera {
    pub(in crate::tui) fn fitted() -> Self {
        Self { is_fitted: true, ..Self::default() }
    }

    /// The camera for steps of this size. A single pop cannot be seen among dots, so it is followed from closer up.
    pub(in crate::tui) fn for_steps(self, step: StepSize, size: Size, area: Rect) -> Self {
        let is_close = step >= StepSize::Pop && !self.is_fitted && Scale::fitting(size, area).detail() <= Detail::Dots;
        Self { zoom: self.zoom.or(is_close.then_some(READABLE)), ..self }
    }

    pub(in crate::tui) fn is_following(&self) -> bool {
        self.center.is_none()
    }

    /// `action` is the cell to follow.
    pub(in crate::tui) fn viewport(&self, size: Size, area: Rect, action: Position) -> Viewport {
        let fitting = Scale::fitting(size, area);
        let room = room(size, area);
        let zoom = self.zoom.map(|zoom| match zoom {
            // Only whole tiles are drawn, so one that is larger than the room would leave it empty.
            Scale::Tiles(height) => Scale::Tiles(height.min(room.height).min(room.width / 2).max(1)),
            Scale::Pixels(_) => zoom,
        });
        let scale = zoom.filter(|zoom| zoom.cells_per_column() < fitting.cells_per_column()).unwrap_or(fitting);
        let (span, capacity) = match scale {
            Scale::Tiles(height) => (ONE, [room.height / height, room.width / 2 / height].map(usize::from)),
            Scale::Pixels(span) => (span, [2 * usize::from(room.height), room.width.into()]),
        };
        let axis = |index: usize, cells: usize, action: usize| {
            let all = (cells * ONE).div_ceil(span);
            let shown = all.min(capacity[index]);
            // Following moves by a third of the view at a time, so that the picture does not shake with every step.
            let stride = (shown / 3).max(1);
            let followed = action * ONE / span / stride * stride + stride / 2;
            let first = match self.center {
                Some(center) => (center[index] * ONE as f64 / span as f64 - shown as f64 / 2.0).round() as usize,
                None => followed.saturating_sub(shown / 2),
            };
            Axis { first: first.min(all - shown), shown, span, cells }
        };
        let (down, across) = (axis(0, size.rows, action.row), axis(1, size.columns, action.column));
        let (width, height) = match scale {
            Scale::Tiles(height) => (across.shown as u16 * 2 * height, down.shown as u16 * height),
            Scale::Pixels(_) => (across.shown as u16, down.shown.div_ceil(2) as u16),
        };
        Viewport { rect: draw::middle(room, width, height), area, scale, down, across }
    }

    /// `anchor` is a point of the screen that keeps its cell, as under a mouse wheel.
    pub(in crate::tui) fn zoom(&mut self, way: Way, view: &Viewport, anchor: Option<Point>) {
        let now = view.scale.cells_per_column();
        let next = match way {
            Way::On => Scale::ladder().rfind(|scale| scale.cells_per_column() < now),
            Way::Back => Scale::ladder().find(|scale| scale.cells_per_column() > now),
        };
        let fitting = Scale::fitting(view.size(), view.area).cells_per_column();
        match next.filter(|next| next.cells_per_column() < fitting) {
            None if way == Way::Back => *self = Self::fitted(),
            None => {}
            Some(next) => {
                self.zoom = Some(next);
                if let Some(cell) = anchor.and_then(|point| view.cell_at(point)) {
                    let (center, shrink) = (view.center(), next.cells_per_column() / now);
                    let held = [cell.row, cell.column].map(|at| at as f64 + 0.5);
                    self.center = Some([0, 1].map(|axis| held[axis] + (center[axis] - held[axis]) * shrink));
                }
            }
        }
    }

    pub(in crate::tui) fn pan(&mut self, direction: Direction, view: &Viewport) {
        let (down, right) = direction.offset();
        let stride = |axis: &Axis| ((axis.shown / 4).max(1) * axis.span) as f64 / ONE as f64;
        let [row, column] = view.center();
        self.look_at([row + down as f64 * stride(&view.down), column + right as f64 * stride(&view.across)], view);
    }

    /// Moves the map with the mouse, from where it was in `view` when the button went down at `from`.
    pub(in crate::tui) fn drag(&mut self, view: &Viewport, from: Point, to: Point) {
        let moved = |from: u16, to: u16| (f64::from(to) - f64::from(from)) * view.scale.cells_per_column();
        let [row, column] = view.center();
        self.look_at([row - 2.0 * moved(from.y, to.y), column - moved(from.x, to.x)], view);
    }

    pub(in crate::tui) fn toggle_following(&mut self, view: &Viewport) {
        self.center = (self.is_following() && view.is_zoomed()).then(|| view.center());
    }

    /// Holds the view still, unless `cell` is outside it.
    pub(in crate::tui) fn keep_in_view(&mut self, cell: Position, view: &Viewport) {
        let on_cell = [cell.row, cell.column].map(|at| at as f64 + 0.5);
        self.look_at(if view.rect_of(cell).is_some() { view.center() } else { on_cell }, view);
    }

    fn look_at(&mut self, center: [f64; 2], view: &Viewport) {
        self.center = view.is_zoomed().then_some(center);
    }
}

/// The visible units, tiles or pixels, along one side of the map.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    first: usize,
    pub shown: usize,
    span: usize,
    cells: usize,
}

impl Axis {
    /// The cells of the visible unit with this index.
    pub(super) fn cells(&self, unit: usize) -> Range<usize> {
        let start = ((self.first + unit) * self.span / ONE).min(self.cells - 1);
        start..((self.first + unit + 1) * self.span / ONE).clamp(start + 1, self.cells)
    }

    /// The visible unit that shows a cell.
    pub(super) fn unit(&self, cell: usize) -> Option<usize> {
        (((cell + 1) * ONE - 1) / self.span).checked_sub(self.first).filter(|unit| *unit < self.shown)
    }

    /// The whole cells to a unit, which is 0 where a cell has more than one unit.
    pub(super) fn side(&self) -> usize {
        self.span / ONE
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Viewport {
    /// Where the cells are.
    pub rect: Rect,
    area: Rect,
    pub scale: Scale,
    pub(super) down: Axis,
    pub(super) across: Axis,
}

impl Viewport {
    pub(super) fn size(&self) -> Size {
        Size::new(self.down.cells, self.across.cells)
    }

    pub(in crate::tui) fn is_zoomed(&self) -> bool {
        self.scale != Scale::fitting(self.size(), self.area)
    }

    fn center(&self) -> [f64; 2] {
        [self.down, self.across]
            .map(|axis| (axis.first as f64 + axis.shown as f64 / 2.0) * axis.span as f64 / ONE as f64)
    }

    pub(in crate::tui) fn cell_at(&self, point: Point) -> Option<Position> {
        let (x, y) = self.rect.contains(point).then(|| (point.x - self.rect.x, point.y - self.rect.y))?;
        let (down, across) = match self.scale {
            Scale::Tiles(height) => (y / height, x / 2 / height),
            Scale::Pixels(_) => (2 * y, x),
        };
        Some(Position::new(self.down.cells(down.into()).start, self.across.cells(across.into()).start))
    }

    /// The visible cell that is nearest to a point anywhere on the screen.
    pub(in crate::tui) fn cell_nearest(&self, point: Point) -> Option<Position> {
        let inside = |at: u16, start: u16, end: u16| at.min(end.saturating_sub(1)).max(start);
        self.cell_at(Point::new(
            inside(point.x, self.rect.x, self.rect.right()),
            inside(point.y, self.rect.y, self.rect.bottom()),
        ))
    }

    /// The cells in view, if each has a tile of its own.
    pub(in crate::tui) fn tiled_cells(&self) -> Option<impl Iterator<Item = Position>> {
        let cells = |axis: Axis| axis.first..axis.first + axis.shown;
        let area = Area { rows: cells(self.down), columns: cells(self.across) };
        matches!(self.scale, Scale::Tiles(_)).then(|| area.positions())
    }

    /// The characters that show a cell, if it is in view.
    pub(in crate::tui) fn rect_of(&self, cell: Position) -> Option<Rect> {
        Some(self.rect_of_unit(self.down.unit(cell.row)?, self.across.unit(cell.column)?))
    }

    pub(super) fn rect_of_unit(&self, down: usize, across: usize) -> Rect {
        let (down, across) = (down as u16, across as u16);
        match self.scale {
            Scale::Tiles(height) => {
                Rect::new(self.rect.x + across * 2 * height, self.rect.y + down * height, 2 * height, height)
            }
            Scale::Pixels(_) => Rect::new(self.rect.x + across, self.rect.y + down / 2, 1, 1),
        }
    }

    /// Whether a label of this many characters fits on a cell, with a gap before the next.
    pub(in crate::tui) fn fits_label(&self, width: usize) -> bool {
        matches!(self.scale, Scale::Tiles(height) if width < 2 * usize::from(height))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_first_view_shows_every_cell(rows in 1..=4096usize, columns in 1..=4096usize, shrink in 0..10u32, width in 12..220u16, height in 3..70u16) {
            let size = Size::new(rows.div_ceil(1 << shrink), columns.div_ceil(1 << shrink));
            let area = Rect::new(3, 2, width, height);
            let view = Camera::default().viewport(size, area, Position::default());
            prop_assert_eq!(view.rect.intersection(area), view.rect);
            for axis in [view.down, view.across] {
                prop_assert!((0..axis.cells).all(|cell| axis.unit(cell).is_some_and(|unit| axis.cells(unit).contains(&cell))));
            }
        }

        #[test]
        fn following_keeps_the_action_in_view(row in 0..300usize, column in 0..300usize, zooms in 1..16, height in 2..30u16) {
            let (size, area, action) = (Size::new(300, 300), Rect::new(0, 0, 80, height), Position::new(row, column));
            let mut camera = Camera::default();
            for _ in 0..zooms {
                camera.zoom(Way::On, &camera.viewport(size, area, action), None);
            }
            prop_assert!(camera.viewport(size, area, action).rect_of(action).is_some());
        }
    }
}
