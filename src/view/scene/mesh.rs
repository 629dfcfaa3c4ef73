//! Cuts a picture into as many spots as a screen or a file has room for.

use std::ops::Range;

use super::{Picture, Spot, Terrain};
use crate::map::{Position, Size};
use crate::runs::timeline::Area;

/// The cells that each row and each column of spots stands for.
#[derive(Clone)]
pub(crate) struct Mesh {
    pub rows: Vec<Range<usize>>,
    pub columns: Vec<Range<usize>>,
    /// The usual number of cells across a spot, rounded down.
    pub side: usize,
}

impl Mesh {
    /// The whole map in at most `most` spots a side.
    pub(crate) fn covering(size: Size, most: usize) -> Self {
        let side = size.rows.max(size.columns).div_ceil(most);
        let spans = |cells: usize| (0..cells).step_by(side).map(|start| start..cells.min(start + side)).collect();
        Self { rows: spans(size.rows), columns: spans(size.columns), side }
    }

    pub(crate) fn size(&self) -> Size {
        Size::new(self.rows.len(), self.columns.len())
    }

    /// The spots, row by row. Merged cells have no labels.
    pub(crate) fn sample(&self, picture: &dyn Picture, labelled: bool) -> Vec<Spot> {
        let is_merging = self.rows.iter().chain(&self.columns).any(|cells| cells.len() > 1);
        let mut spots = Vec::with_capacity(self.size().cells());
        for rows in &self.rows {
            spots.extend(self.columns.iter().map(|columns| match is_merging {
                true => picture.block(&Area { rows: rows.clone(), columns: columns.clone() }, self.side),
                false => picture.spot(Position::new(rows.start, columns.start), labelled),
            }));
        }
        let find = |spans: &[Range<usize>], cell: usize| {
            Some(spans.partition_point(|span| span.end <= cell))
                .filter(|index| spans.get(*index).is_some_and(|span| span.contains(&cell)))
        };
        for (at, landmark) in if is_merging { picture.landmarks() } else { Vec::new() } {
            let Some((row, column)) = find(&self.rows, at.row).zip(find(&self.columns, at.column)) else { continue };
            let spot = &mut spots[row * self.columns.len() + column];
            *spot = Spot {
                terrain: if landmark.terrain == Terrain::Open && spot.terrain != Terrain::Rock {
                    spot.terrain
                } else {
                    landmark.terrain
                },
                water: landmark.water.or(spot.water),
                footprint: landmark.footprint.or(spot.footprint),
                hero: landmark.hero.or(spot.hero),
                trail: landmark.trail.or(spot.trail),
                crux: landmark.crux.or(spot.crux),
                ..*spot
            };
        }
        spots
    }
}
