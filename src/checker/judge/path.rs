//! The path that a judge asks for after `YES`: where one goes wrong, and what would put it right.

use crate::engine::FloodTimes;
use crate::map::{Direction, Map, Position, Tile};

/// The first thing that is wrong with a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NoLetter(char),
    /// The letter at this place, counted from 1, leads from a cell to where the rules forbid.
    Step {
        place: u32,
        letter: char,
        from: Position,
        into: Barrier,
    },
    /// It is no way out.
    EndsAt(Position),
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Barrier {
    Edge,
    Rock,
    Water,
}

/// `None` if a path stays ahead of the monsters, and ends on a goal.
pub(crate) fn flaw(map: &Map, path: &str) -> Option<Flaw> {
    let monsters = FloodTimes::of(map);
    let step = |from: Position, (place, letter): (u32, char)| {
        let barred = |into| Flaw::Step { place, letter, from, into };
        let way = Direction::from_letter(letter).ok_or(Flaw::NoLetter(letter))?;
        match map.size().step(from, way).ok_or(barred(Barrier::Edge))? {
            next if map.tile(next) == Tile::Rock => Err(barred(Barrier::Rock)),
            next if monsters.at(next) <= place => Err(barred(Barrier::Water)),
            next => Ok(next),
        }
    };
    match (1..).zip(path.chars()).try_fold(map.hedgehog()?, step) {
        Err(flaw) => Some(flaw),
        Ok(end) if !map.is_exit(end) && map.den() != Some(end) => Some(Flaw::EndsAt(end)),
        Ok(_) => (path.len() > map.size().cells()).then_some(Flaw::TooLong),
    }
}

/// The letters of an output that has the judge's three lines. In any other form, it is not known which words are meant.
pub(crate) fn printed_path(output: &str) -> Option<(&str, String)> {
    let ["YES", length, path] = output.lines().map(str::trim).collect::<Vec<_>>()[..] else { return None };
    Some((length, path.replace(' ', "")))
}

/// Another way to read a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rereading {
    pub is_backwards: bool,
    /// Each letter that stands for another, with that one.
    pub letters: Vec<(char, char)>,
}

impl Rereading {
    /// The plainest one under which every path is a way out of its map.
    pub(super) fn that_mends(paths: &[(&Map, String)]) -> Option<Self> {
        let own = Direction::ALL.map(Direction::letter);
        let orders = crate::map::NeighborOrder::all().map(|order| order.directions().map(Direction::letter));
        let mut all: Vec<Self> = orders
            .map(|meant| own.into_iter().zip(meant).filter(|(own, meant)| own != meant).collect::<Vec<_>>())
            .flat_map(|letters| [false, true].map(|is_backwards| Self { is_backwards, letters: letters.clone() }))
            .filter(|it| it.is_backwards || !it.letters.is_empty())
            .collect();
        all.sort_by_key(|it| (it.letters.len(), it.is_backwards));
        all.into_iter().find(|it| paths.iter().all(|(map, path)| flaw(map, &it.of(path)).is_none()))
    }

    fn of(&self, path: &str) -> String {
        let meant = path.chars().map(|own| self.letters.iter().find(|it| it.0 == own).map_or(own, |it| it.1));
        if self.is_backwards { meant.rev().collect() } else { meant.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::problem;

    fn map() -> Map {
        Map::sketch("#####/#A.M#/#.###/#..../#####", problem("cses1194")).unwrap()
    }

    #[test]
    fn the_first_flaw_of_a_path_is_found() {
        let step =
            |place, letter, row, column, into| Flaw::Step { place, letter, from: Position::new(row, column), into };
        for (path, first) in [
            ("DDRRR", None),
            ("DDRR", Some(Flaw::EndsAt(Position::new(3, 3)))),
            ("DDRRRR", Some(step(6, 'R', 3, 4, Barrier::Edge))),
            ("DR", Some(step(2, 'R', 2, 1, Barrier::Rock))),
            ("R", Some(step(1, 'R', 1, 1, Barrier::Water))),
            ("Dd", Some(Flaw::NoLetter('d'))),
        ] {
            assert_eq!(flaw(&map(), path), first, "{path}");
        }
    }

    #[test]
    fn the_plainest_rereading_is_taken() {
        let mend = |path: &str| Rereading::that_mends(&[(&map(), path.to_owned())]);
        assert_eq!(mend("RRRDD"), Some(Rereading { is_backwards: true, letters: vec![] }));
        assert_eq!(mend("UURRR"), Some(Rereading { is_backwards: false, letters: vec![('D', 'U'), ('U', 'D')] }));
        assert_eq!(mend("DDR"), None);
    }
}
