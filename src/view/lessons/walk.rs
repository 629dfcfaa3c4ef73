//! One hedgehog, steered by hand under the rules.

use crate::engine::FloodTimes;
use crate::map::{Direction, Goal, Map, Position, Tile};

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    /// From the start to where it stands.
    pub route: Vec<Position>,
    pub end: Option<WalkEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WalkEnd {
    Escaped,
    /// It went for this cell in the very second in which the water took it.
    Tie(Position),
    /// There is nothing but rock and water round it.
    Stuck,
}

/// Why a step is not even tried. It costs no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstruction {
    Edge,
    Rock,
    Water,
}

impl Walk {
    pub(crate) fn new(map: &Map, flood: &FloodTimes) -> Self {
        let mut walk = Self { route: vec![map.start()], end: None };
        walk.judge(map, flood);
        walk
    }

    pub(crate) fn here(&self) -> Position {
        self.route.last().copied().unwrap_or_default()
    }

    /// A lost tie and a step off the map take a second too, and add no cell to the route.
    pub(crate) fn second(&self, map: &Map) -> u32 {
        let has_left = self.end == Some(WalkEnd::Escaped) && map.problem().goal == Goal::StepOff;
        self.route.len() as u32 - 1 + u32::from(has_left || matches!(self.end, Some(WalkEnd::Tie(_))))
    }

    /// The cell that lies that way, or `None` if it leads off the map to safety.
    fn target(&self, direction: Direction, map: &Map, flood: &FloodTimes) -> Result<Option<Position>, Obstruction> {
        match map.size().step(self.here(), direction) {
            None if map.problem().goal == Goal::StepOff => Ok(None),
            None => Err(Obstruction::Edge),
            Some(next) if map.tile(next) == Tile::Rock => Err(Obstruction::Rock),
            Some(next) if flood.at(next) <= self.second(map) => Err(Obstruction::Water),
            next => Ok(next),
        }
    }

    /// Plays one second, unless the walk is over.
    pub(crate) fn step(&mut self, direction: Direction, map: &Map, flood: &FloodTimes) -> Result<(), Obstruction> {
        if self.end.is_none() {
            match self.target(direction, map, flood)? {
                None => self.end = Some(WalkEnd::Escaped),
                Some(next) if flood.at(next) == self.second(map) + 1 => self.end = Some(WalkEnd::Tie(next)),
                Some(next) => {
                    self.route.push(next);
                    self.judge(map, flood);
                }
            }
        }
        Ok(())
    }

    /// Takes the last second back.
    pub(crate) fn undo(&mut self, map: &Map, flood: &FloodTimes) {
        self.route.truncate((self.second(map) as usize).max(1));
        self.end = None;
        self.judge(map, flood);
    }

    fn judge(&mut self, map: &Map, flood: &FloodTimes) {
        let here = self.here();
        if map.den() == Some(here) || (map.problem().goal == Goal::Border && map.is_exit(here)) {
            self.end = Some(WalkEnd::Escaped);
        } else if Direction::ALL.into_iter().all(|direction| self.target(direction, map, flood).is_err()) {
            self.end = Some(WalkEnd::Stuck);
        }
    }
}
