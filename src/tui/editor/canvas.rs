//! The map being edited, and its history.

use std::collections::VecDeque;
use std::sync::Arc;

use embedded_graphics::geometry::Point;
use embedded_graphics::primitives::{Line, PointsIter};

use crate::map::{Map, Position, Size, Tile};

/// The history holds whole maps, and forgets its oldest beyond this many cells.
const MOST_CELLS_KEPT: usize = 1 << 28;

pub(super) struct Canvas {
    map: Arc<Map>,
    saved: Arc<Map>,
    undone: Vec<Arc<Map>>,
    history: VecDeque<Arc<Map>>,
    /// Whether the next change continues the last one, as in one drag of the mouse.
    is_in_stroke: bool,
}

impl Canvas {
    pub(super) fn new(map: Arc<Map>) -> Self {
        Self { saved: Arc::clone(&map), map, undone: Vec::new(), history: VecDeque::new(), is_in_stroke: false }
    }

    pub(super) fn map(&self) -> &Arc<Map> {
        &self.map
    }

    pub(super) fn is_modified(&self) -> bool {
        !Arc::ptr_eq(&self.map, &self.saved)
    }

    pub(super) fn mark_saved(&mut self) {
        self.saved = Arc::clone(&self.map);
    }

    pub(super) fn end_stroke(&mut self) {
        self.is_in_stroke = false;
    }

    /// Replaces the map, as one step to undo.
    pub(super) fn replace(&mut self, map: Map) {
        self.end_stroke();
        self.change(map);
        self.end_stroke();
    }

    fn change(&mut self, map: Map) {
        let old = std::mem::replace(&mut self.map, Arc::new(map));
        if !std::mem::replace(&mut self.is_in_stroke, true) {
            self.history.push_back(old);
        }
        self.undone.clear();
        while self.history.iter().map(|map| map.size().cells()).sum::<usize>() > MOST_CELLS_KEPT {
            self.history.pop_front();
        }
    }

    /// Paints a line without gaps, not even diagonal ones that water could pass. Says whether anything changed.
    pub(super) fn paint(&mut self, from: Position, to: Position, tile: Tile) -> bool {
        let point = |at: Position| Point::new(at.column as i32, at.row as i32);
        // The hedgehog and the den jump, or they would wipe out what lies on their way.
        let from = if matches!(tile, Tile::Start | Tile::Den) { to } else { from };
        let (mut map, mut changed, mut last) = (Map::clone(&self.map), false, from);
        for at in Line::new(point(from), point(to)).points().map(|at| Position::new(at.y as usize, at.x as usize)) {
            changed |= map.paint(Position::new(last.row, at.column), tile) | map.paint(at, tile);
            last = at;
        }
        if changed {
            self.change(map);
        }
        changed
    }

    /// Keeps the top left. A hedgehog or a den that would be cut off moves inside. Fails if they do not fit.
    pub(super) fn resize(&mut self, size: Size) -> Option<()> {
        let old = &self.map;
        let kept = |at: Position| if old.size().contains(at) { old.tile(at) } else { Tile::Open };
        let mut tiles: Vec<Tile> = size.positions().map(kept).collect();
        for (at, tile) in [(old.hedgehog(), Tile::Start), (old.den(), Tile::Den)] {
            if let Some(edge) = at.filter(|at| !size.contains(*at)).map(|at| size.clamp(at)) {
                let is_free = |at: &Position| !matches!(tiles[size.index(*at)], Tile::Start | Tile::Den);
                let place = [edge].into_iter().chain(size.neighbors(edge)).find(is_free)?;
                tiles[size.index(place)] = tile;
            }
        }
        if let Some(last) = tiles.last_mut().filter(|_| old.problem().has_fixed_corners()) {
            *last = Tile::Den;
        }
        if size != old.size() {
            self.replace(Map::new(size, tiles, old.problem())?);
        }
        Some(())
    }

    pub(super) fn undo(&mut self) -> Option<()> {
        self.end_stroke();
        self.undone.push(std::mem::replace(&mut self.map, self.history.pop_back()?));
        Some(())
    }

    pub(super) fn redo(&mut self) -> Option<()> {
        self.end_stroke();
        self.history.push_back(std::mem::replace(&mut self.map, self.undone.pop()?));
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Outcome;
    use crate::testing::map;

    #[test]
    fn a_diagonal_drag_is_one_watertight_step() {
        let mut canvas = Canvas::new(Arc::new(map("....D/...../...../S....")));
        canvas.paint(Position::new(0, 0), Position::new(1, 1), Tile::Rock);
        canvas.paint(Position::new(1, 1), Position::new(3, 3), Tile::Rock);
        assert_eq!(**canvas.map(), map("XX..D/.XX../..XX./S..X."));
        assert_eq!(Outcome::of(canvas.map()), Outcome::Trapped);
        canvas.undo().unwrap();
        assert!(!canvas.is_modified() && canvas.undo().is_none());
        canvas.redo().unwrap();
        assert!(canvas.is_modified());
    }

    #[test]
    fn shrinking_keeps_the_hedgehog_and_the_den() {
        let mut canvas = Canvas::new(Arc::new(map("*../.../.SD")));
        canvas.resize(Size::new(2, 2)).unwrap();
        assert_eq!(**canvas.map(), map("*./DS"));
        assert!(canvas.resize(Size::new(1, 1)).is_none());
        canvas.resize(Size::new(2, 3)).unwrap();
        assert_eq!(**canvas.map(), map("*../DS."));
    }
}
