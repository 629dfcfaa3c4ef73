//! How the time of a slow program grows with the map.

use std::time::Duration;

use super::runner::Runner;
use super::shapes::Shape;
use super::verdict::{Failure, Trial, Verdict};
use crate::checker::run::Error;

/// Its CPU time on maps of one shape, whose side doubles from each to the next.
#[derive(Clone, Debug)]
pub(crate) struct Growth {
    pub times: Vec<(usize, Duration)>,
}

impl Growth {
    /// For a program whose lines cannot be timed.
    pub(crate) fn measure(runner: &Runner, failure: &Failure) -> Result<Option<Self>, Error> {
        /// The next would take very long, and add nothing.
        const ENOUGH: Duration = Duration::from_millis(400);
        let failed = failure.map();
        if failure.verdict != Verdict::TimeLimit || !failure.is_too_large_for_it() {
            return Ok(None);
        }
        let mut times = Vec::new();
        for map in Shape::of(failed)
            .unwrap_or(Shape::Chase)
            .leading_up_to(failed)
            .filter(|map| map.size().cells() < failed.size().cells())
        {
            let (side, trial) = (map.rows(), Trial(vec![map]));
            let run = runner.run_alone(&trial.input(), failed.size().cells())?;
            if trial.judge(&run).is_some() {
                break;
            }
            times.push((side, run.cpu));
            if run.cpu > times[0].1 + ENOUGH {
                break;
            }
        }
        Ok((times.len() > 1).then_some(Self { times }))
    }
}
