//! How the time of a slow program grows with the map.

use std::time::Duration;

use super::bench::Bench;
use super::shapes::Shape;
use crate::judge::{Failure, Trial, Verdict};
use crate::program::{End, Trouble};
use crate::text::Words;

/// Its CPU time on maps of one shape, whose side doubles from each to the next.
#[derive(Clone, Debug)]
pub(crate) struct Growth {
    pub times: Vec<(usize, Duration)>,
}

impl Growth {
    /// A program that runs out of time on a smaller map is not slow: it hangs.
    pub(super) const LEAST_CELLS: usize = 100;

    /// `failure` is the one that was found, before any shrinking.
    pub(super) fn measure(bench: &Bench, failure: &Failure) -> Result<Option<Self>, Trouble> {
        const SMALLEST_SIDE: usize = 4;
        let (failed, problem) = (failure.map(), failure.map().problem());
        if failure.verdict != Verdict::TimeLimit
            || failure.run.end == End::Asleep
            || failed.size().cells() < Self::LEAST_CELLS
        {
            return Ok(None);
        }
        let side = failed.rows().max(failed.columns());
        let shape =
            Shape::ALL.into_iter().find(|it| it.map(problem, side).as_ref() == Some(failed)).unwrap_or(Shape::Chase);
        let sides: Vec<usize> = std::iter::successors(Some(side / 2), |side| Some(side / 2))
            .take_while(|it| *it >= SMALLEST_SIDE)
            .collect();
        let mut times = Vec::new();
        for map in sides.into_iter().rev().filter_map(|side| shape.map(problem, side)) {
            let (side, trial) = (map.rows(), Trial(vec![map]));
            let run = bench.run_alone(&trial.input(), failed.size().cells())?;
            if trial.judge(&run).is_some() {
                break;
            }
            times.push((side, run.cpu));
            // The next would take very long, and add nothing.
            if run.cpu > bench.options.limits(failed.size().cells()).time / 4 {
                break;
            }
        }
        Ok((times.len() > 1).then_some(Self { times }))
    }

    pub(crate) fn describe(&self, words: Words) -> String {
        const SHOWN: usize = 4;
        /// A shorter time is mostly noise.
        const MEASURABLE: Duration = Duration::from_millis(10);
        let shown = self.times.iter().skip(self.times.len().saturating_sub(SHOWN));
        let list: Vec<String> =
            shown.map(|(side, time)| words.time_on(*side, &format!("{:.2}", time.as_secs_f64()))).collect();
        let mut text = words.time_grows(&list.join(", "));
        // The time on the smallest map is that of starting up.
        if let [(_, start), .., (_, before), (_, last)] = self.times[..]
            && before > start + MEASURABLE
        {
            let factor = last.saturating_sub(start).div_duration_f64(before - start);
            text = format!("{text} {}", words.time_factor(factor.round() as u64));
        }
        text
    }
}
