//! A result as a judge wants to read it.

use super::{Outcome, Simulation};
use crate::map::{AnswerFormat, Direction, Map, NeighborOrder, Problem, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub outcome: Outcome,
    /// The route. It is only filled in for a judge that asks for it.
    pub moves: Vec<Direction>,
}

impl Answer {
    /// The right answer.
    pub(crate) fn of(map: &Map, order: NeighborOrder) -> Self {
        let mut simulation = Simulation::with_order(map, order);
        let outcome = simulation.finish();
        let wants_route = map.problem().answer == AnswerFormat::Path;
        Self { outcome, moves: if wants_route { simulation.moves() } else { Vec::new() } }
    }

    /// The judge's exact output for the map numbered `case` from 1, with its last line ending.
    pub(crate) fn judge_output(&self, problem: &Problem, case: usize) -> String {
        let result = self.outcome.brief(problem);
        match (problem.answer, self.outcome) {
            (AnswerFormat::NumberedTime, _) => format!("#{case} {result}\n"),
            (AnswerFormat::Path, Outcome::Escaped { .. }) => {
                let mut text = format!("YES\n{result}\n");
                text.extend(self.moves.iter().map(|step| step.letter()).chain(['\n']));
                text
            }
            _ => format!("{result}\n"),
        }
    }
}

/// What a judge promises of its maps, besides their size. A map that breaks it has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guarantee {
    /// There is a way to the goal.
    Path,
    /// Not every cell is rock.
    Ground,
}

impl Guarantee {
    pub(crate) fn broken_by(map: &Map) -> Option<Self> {
        let has_no_path = map.problem().failure.is_empty() && Outcome::of(map) == Outcome::Trapped;
        let has_no_ground = map.tile_rows().flatten().all(|tile| *tile == Tile::Rock);
        has_no_path.then_some(Self::Path).or(has_no_ground.then_some(Self::Ground))
    }
}

impl Outcome {
    /// How the race on `map` really ends.
    pub(crate) fn of(map: &Map) -> Self {
        Simulation::new(map).finish()
    }

    /// The judge's number, or its word for failure.
    pub(crate) fn brief(self, problem: &Problem) -> String {
        match self {
            Self::Escaped { seconds } => (seconds + problem.first_count()).to_string(),
            Self::Trapped => problem.failure.to_owned(),
        }
    }
}
