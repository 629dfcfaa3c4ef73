//! How a program is to be judged, and the limits that follow from that.

use std::sync::LazyLock;
use std::time::Duration;

use cpu_time::ThreadTime;

use super::shapes::Shape;
use crate::checker::lang::Language;
use crate::checker::run::Limits;
use crate::engine::Outcome;
use crate::map::{Allowance, Problem};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub problem: &'static Problem,
    /// `None` for a command.
    pub language: Option<&'static Language>,
    pub seed: u64,
    pub random_maps: usize,
    pub time_limit: Option<Duration>,
    /// In MiB.
    pub memory_limit: Option<u64>,
    /// Whether somebody is waiting to see the run, so that one on a small map is stopped early.
    pub is_impatient: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            problem: Problem::DEFAULT,
            language: None,
            seed: 0,
            random_maps: Self::RANDOM_MAPS as usize,
            time_limit: None,
            memory_limit: None,
            is_impatient: false,
        }
    }
}

/// A right program does no work to speak of on a map of so many cells.
pub(crate) const SMALL_MAP: usize = 400;
/// No judge says how many of the largest maps one input may have, so each gets the whole time.
const LARGEST_MAP: usize = 1_000_000;

impl Options {
    pub(crate) const RANDOM_MAPS: u32 = 100;

    /// What the judge allows for an input of so many cells, or what the user has set in its place.
    pub(crate) fn allowed(&self, cells: usize) -> Limits {
        // A command may be in any language, so it gets the most.
        let (rules, allowance) = (&self.problem.rules, self.language.map_or(Allowance::PYTHON, |it| it.allowance));
        Limits {
            time: self.time_limit.unwrap_or(rules.time(allowance) * cells.div_ceil(LARGEST_MAP).max(1) as u32),
            memory: self.memory_limit.unwrap_or(rules.megabytes(allowance)) << 20,
        }
    }

    pub(crate) fn are_limits_assumed(&self) -> bool {
        let is_stated = self.language.is_some_and(|language| self.problem.rules.are_stated_for(language.name));
        !is_stated && (self.time_limit.is_none() || self.memory_limit.is_none())
    }

    /// What a run fails by. Its time has to be clearly over, since the judge's machine is not this one.
    pub(crate) fn limits(&self, cells: usize) -> Limits {
        let allowed = self.allowed(cells);
        let time = match self.time_limit {
            Some(time) => time,
            None if self.is_impatient && cells <= SMALL_MAP => Duration::from_secs(2),
            None => (2 * allowed.time).mul_f64(*SLOWNESS),
        };
        Limits { time, ..allowed }
    }

    /// For a run that can only raise a suspicion.
    pub(crate) fn screening(&self, cells: usize) -> Limits {
        let allowed = self.allowed(cells);
        let time = if self.time_limit.is_some() { allowed.time / 2 } else { allowed.time };
        Limits { time: if cells <= SMALL_MAP { time.min(Duration::from_secs(1)) } else { time }, ..allowed }
    }

    /// The part of that time within which a program stays if it is quick enough for the largest map. Several threads
    /// may each be running one that hangs, so a suspicion is raised there.
    pub(crate) fn share(&self, cells: usize) -> Duration {
        let part = self.screening(cells).time.mul_f64((cells as f64 / LARGEST_MAP as f64).min(1.0));
        part.max(self.screening(0).time / 3)
    }
}

/// How many times as long this machine takes for a search as a judge's would, in whole halves, and at least 1.
static SLOWNESS: LazyLock<f64> = LazyLock::new(|| {
    /// The engine takes about 2 ms for this map on a server of today. The rest keeps noise from counting.
    const USUAL: Duration = Duration::from_millis(5);
    const SLOWEST: f64 = 4.0;
    let time = |map| ThreadTime::try_now().ok().filter(|_| Outcome::of(map) != Outcome::Trapped)?.try_elapsed().ok();
    let maps = Shape::Open.map(Problem::DEFAULT, 500);
    let quickest = maps.iter().cycle().take(3).filter_map(time).min().unwrap_or(USUAL);
    ((2.0 * quickest.div_duration_f64(USUAL)).floor() / 2.0).clamp(1.0, SLOWEST)
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checker::lang::language_of;
    use crate::testing::problem;

    #[test]
    fn each_language_gets_its_judges_limits() {
        for (judge, file, cells, seconds, megabytes, is_assumed) in [
            ("boj3055", "a.cpp", 2500, 1, 128, false),
            ("boj3055", "a.java", 2500, 3, 272, false),
            ("boj4179", "a.py", 1_000_000, 5, 544, false),
            ("boj5427", "a.c", 3_000_000, 3, 256, false),
            ("boj4179", "a.js", 4, 5, 544, true),
            ("cses1194", "a.cpp", 4, 1, 512, false),
            ("cses1194", "a.py", 4, 5, 1056, true),
            ("swea7793", "a.cpp", 125_000, 1, 256, true),
        ] {
            let options =
                Options { problem: problem(judge), language: language_of(file.as_ref()), ..Options::default() };
            let Limits { time, memory } = options.allowed(cells);
            assert_eq!((time.as_secs(), memory >> 20, options.are_limits_assumed()), (seconds, megabytes, is_assumed));
            assert!(options.limits(cells).time >= 2 * time, "{judge} {file}");
        }
    }
}
