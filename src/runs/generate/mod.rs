//! Random maps that are worth watching.
//!
//! A seed names its map for good. The tests pin the output, so any change to the choices made here, or to their order,
//! must come as a new style.

mod alone;
mod dice;
mod race;
mod terrain;

pub(crate) use dice::Dice;
use terrain::Field;
pub(crate) use terrain::Style;

use crate::engine::{Guarantee, Outcome, Simulation};
use crate::map::{Map, Problem, Size, Tile};

/// How the race is to end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Wish {
    /// The hedgehog gets away
    #[default]
    Escape,
    /// It does not
    Trapped,
    /// It gets away, but would not if it started one second later
    Close,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub size: Size,
    pub style: Style,
    /// `None` is a number that suits the size.
    pub springs: Option<usize>,
    pub wish: Wish,
    pub problem: &'static Problem,
    pub seed: u64,
}

/// Why a recipe cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unmet {
    NoRoom {
        needed: usize,
    },
    CloseWithoutWater,
    /// The judge has no water, no race, or no map without a way out.
    NotAtThisJudge,
    TooSmallForOutcome,
}

impl Recipe {
    /// Fills an 80×24 terminal, and is legal for every judge.
    pub(crate) const DEFAULT_SIZE: Size = Size::new(17, 35);

    pub(crate) fn new(problem: &'static Problem, seed: u64) -> Self {
        Self { size: Self::DEFAULT_SIZE, style: Style::default(), springs: None, wish: Wish::default(), problem, seed }
    }

    /// The cells taken by the hedgehog and the den.
    fn figures(&self) -> usize {
        usize::from(self.problem.has(Tile::Start)) + usize::from(self.problem.has_den())
    }

    fn springs(&self) -> usize {
        let suitable = if self.problem.has(Tile::Water) { (self.size.cells().isqrt() / 8).clamp(1, 12) } else { 0 };
        self.springs.unwrap_or(suitable.min(self.size.cells().saturating_sub(self.figures())))
    }

    pub(crate) fn generate(&self) -> Result<Map, Unmet> {
        let needed = self.springs().saturating_add(self.figures());
        let is_foreign = match self.wish {
            Wish::Escape => self.springs() == 0 && !self.problem.has(Tile::Start),
            Wish::Trapped => self.problem.failure.is_empty(),
            Wish::Close => !self.problem.is_race(),
        };
        if is_foreign || self.springs() > 0 && !self.problem.has(Tile::Water) {
            return Err(Unmet::NotAtThisJudge);
        } else if needed > self.size.cells() {
            return Err(Unmet::NoRoom { needed });
        } else if self.wish == Wish::Close && self.springs() == 0 {
            return Err(Unmet::CloseWithoutWater);
        }
        let mut dice = Dice::new(self.seed);
        let mut attempt = |reach| {
            let ground = Field::new(self.style, self.size, &mut dice);
            let map = match self.problem.has(Tile::Start) {
                false => alone::flood(ground, self, &mut dice),
                true if self.problem.has_fixed_corners() => alone::maze(ground, self, &mut dice),
                true => race::stage(ground, self, reach, &mut dice),
            };
            map.filter(|map| self.is_met_by(map))
        };
        // A small map is the best of many. Many springs leave room only for a shorter race.
        let attempts = (100_000 / self.size.cells()).clamp(1, 120);
        [70, 55, 25, 0]
            .into_iter()
            .find_map(|reach| {
                (0..attempts)
                    .filter_map(|_| attempt(reach))
                    .max_by_key(|map| if attempts > 1 { self.drama(map) } else { 0 })
            })
            .or_else(|| race::bare(self).filter(|map| self.is_met_by(map)))
            .ok_or(Unmet::TooSmallForOutcome)
    }

    fn is_met_by(&self, map: &Map) -> bool {
        match (self.wish, Outcome::of(map)) {
            _ if Guarantee::broken_by(map).is_some() => false,
            (Wish::Trapped, Outcome::Trapped) | (Wish::Escape, Outcome::Escaped { .. }) => true,
            (Wish::Close, Outcome::Escaped { seconds: 1.. }) => a_late_start_loses(map),
            _ => false,
        }
    }

    /// Higher for a longer race, and much higher if the water changes its result.
    fn drama(&self, map: &Map) -> u32 {
        let mut simulation = Simulation::new(map);
        let water_matters = simulation.finish() != Outcome::of(&map.drained());
        simulation.second() * if water_matters { 3 } else { 1 }
    }
}

/// Whether the hedgehog is lost if it waits for one second before it sets out.
pub(crate) fn a_late_start_loses(map: &Map) -> bool {
    let mut later = map.clone();
    let mut simulation = Simulation::new(map);
    simulation.tick().flooded().any(|at| !later.paint(at, Tile::Water)) || Outcome::of(&later) == Outcome::Trapped
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{lone_judges, map, problem, races, seeded};

    fn pick<T: ValueEnum + std::fmt::Debug + 'static>() -> impl Strategy<Value = T> {
        prop::sample::select(T::value_variants())
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn a_map_is_what_was_asked_for(
            (rows, columns, springs) in (4..16usize, 4..16usize, 1..9usize),
            (style, wish, judge, seed) in (pick::<Style>(), pick::<Wish>(), prop::sample::select(races()), any::<u64>()),
        ) {
            let recipe = Recipe { size: Size::new(rows, columns), style, springs: Some(springs), wish, problem: judge, seed };
            let map = recipe.generate().unwrap();
            prop_assert_eq!((map.size(), map.springs().count(), map.problem()), (recipe.size, springs, recipe.problem));
            prop_assert_eq!(Outcome::of(&map) == Outcome::Trapped, wish == Wish::Trapped);
            prop_assert!(wish != Wish::Close || a_late_start_loses(&map));
        }

        #[test]
        fn a_map_with_one_side_keeps_its_judges_guarantee(
            (rows, columns, is_trapped) in (4..16usize, 4..16usize, any::<bool>()),
            (style, judge, seed) in (pick::<Style>(), prop::sample::select(lone_judges()), any::<u64>()),
        ) {
            let wish = if is_trapped && !judge.failure.is_empty() { Wish::Trapped } else { Wish::Escape };
            let recipe = Recipe { size: Size::new(rows, columns), style, wish, ..Recipe::new(judge, seed) };
            let map = recipe.generate().unwrap();
            prop_assert_eq!((map.size(), map.problem(), Guarantee::broken_by(&map)), (recipe.size, judge, None));
            prop_assert_eq!(Outcome::of(&map) == Outcome::Trapped, wish == Wish::Trapped);
        }
    }

    #[test]
    fn a_late_start_loses_only_a_photo_finish() {
        assert_eq!(
            ["*S.D", "*.S.D", "S.D", "S...D/XX.XX/XX.XX/XX*XX"].map(|rows| a_late_start_loses(&map(rows))),
            [true, false, false, true]
        );
    }

    #[test]
    fn the_default_is_a_long_race_in_which_the_water_forces_a_detour() {
        for seed in 0..20 {
            let map = Recipe::new(Problem::DEFAULT, seed).generate().unwrap();
            assert!(matches!(Outcome::of(&map), Outcome::Escaped { seconds: 20.. }), "{map}");
            assert_ne!(Outcome::of(&map), Outcome::of(&map.drained()), "{map}");
        }
    }

    #[test]
    fn what_cannot_be_met_says_why() {
        let unmet = |rows, columns, springs, wish, name| {
            Recipe { size: Size::new(rows, columns), springs: Some(springs), wish, ..Recipe::new(problem(name), 1) }
                .generate()
                .err()
        };
        assert_eq!(unmet(2, 2, 3, Wish::Escape, "boj3055"), Some(Unmet::NoRoom { needed: 5 }));
        assert_eq!(unmet(9, 9, 0, Wish::Close, "boj3055"), Some(Unmet::CloseWithoutWater));
        assert_eq!(unmet(1, 2, 0, Wish::Trapped, "boj3055"), Some(Unmet::TooSmallForOutcome));
        assert_eq!(unmet(2, 9, 1, Wish::Trapped, "boj4179"), Some(Unmet::TooSmallForOutcome));
        assert_eq!(
            [
                unmet(1, 3, 1, Wish::Close, "boj3055"),
                unmet(5, 5, 23, Wish::Escape, "boj3055"),
                unmet(9, 9, 0, Wish::Trapped, "cses1194")
            ],
            [None; 3]
        );
    }

    /// These maps are a promise. A change to this snapshot breaks every seed that a teacher has written down.
    #[test]
    fn seeds_are_pinned() {
        let mut maps = String::new();
        for (seed, &style) in (1..).zip(Style::value_variants()) {
            for (name, wish) in [("boj3055", Wish::Escape), ("boj3055", Wish::Trapped), ("boj4179", Wish::Close)] {
                let recipe = Recipe { style, wish, ..Recipe::new(problem(name), seed) };
                maps += &format!("{style:?} {wish:?} {seed}\n{}", recipe.generate().unwrap());
            }
        }
        insta::assert_snapshot!(maps);
    }
}
