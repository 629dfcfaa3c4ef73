//! Times each line of a program, on maps that are just large enough to show which line's work grows too fast.

use std::collections::BTreeMap;
use std::time::Duration;

use super::program::run_for_log;
use crate::checker::lang::{Hook, Source, Tree, with_wraps};
use crate::checker::run::{Error, Limits, Mode, Program, Workspace, build};
use crate::map::Map;
use crate::runs::trace::LineNumber;

/// The bytes in which the system counts a peak of memory.
const PEAK_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// One run.
pub(crate) struct Profile {
    pub map: Map,
    /// How often each line has begun, and the time from then until the next did.
    pub lines: BTreeMap<LineNumber, (u64, Duration)>,
    /// By how many bytes the peak of memory has grown in each. A collector of garbage would blur that, so it is empty
    /// for a language that has one.
    pub memory: BTreeMap<LineNumber, u64>,
    /// Of the whole program, without the timers as far as that can be told.
    pub time: Duration,
    /// Whether a run on a map with twice the side would be stopped before its end.
    pub is_near_the_limit: bool,
}

impl Profile {
    /// With a second run on the same map. A busy machine can make any line seem slow once, but never quick.
    pub(crate) fn keep_least(&mut self, again: &Self) {
        for (line, (_, time)) in &mut self.lines {
            *time = again.lines.get(line).map_or(*time, |(_, other)| *other).min(*time);
        }
    }
}

/// Each statement and each condition gets a timer of its own. They are numbered from 1.
fn with_timers(tree: &Tree) -> String {
    let timer =
        |(number, hook): (usize, Hook)| hook.wrap(&tree.grammar.profile.call.replace("$N", &number.to_string()), tree);
    with_wraps(&tree.code, &(1..).zip(Hook::all(tree)).map(timer).collect::<Vec<_>>())
}

/// From each timer's line, count and time. A line runs as often as its busiest part, so `if a: continue` counts once.
fn by_line(timers: &[(LineNumber, u64, Duration)]) -> BTreeMap<LineNumber, (u64, Duration)> {
    const OFTEN: u64 = 100;
    // The quickest of the parts that run often does next to nothing, so its time is that of a timer.
    let each = timers
        .iter()
        .filter(|(_, count, _)| *count >= OFTEN)
        .map(|(_, count, time)| time.as_secs_f64() / *count as f64);
    let (timer, mut lines) = (each.min_by(f64::total_cmp).unwrap_or(0.0), BTreeMap::new());
    for &(line, count, time) in timers {
        let (runs, all): &mut (u64, Duration) = lines.entry(line).or_default();
        *runs = count.max(*runs);
        *all = all.saturating_add(time.saturating_sub(Duration::from_secs_f64(timer * count as f64)));
    }
    lines
}

/// A copy with timers.
pub(crate) struct TimedProgram {
    program: Program,
    /// That of each timer.
    lines: Vec<LineNumber>,
}

impl TimedProgram {
    /// `None` if it does not build with them.
    pub(crate) fn build(workspace: &Workspace, source: &Source, tree: &Tree) -> Result<Option<Self>, Error> {
        match build(workspace, source, Mode::Rewritten { code: &with_timers(tree), shims: tree.grammar.profile.shims })
        {
            Err(error) if error.is_build_error() => Ok(None),
            built => Ok(Some(Self { program: built?, lines: Hook::all(tree).map(|it| it.node.line()).collect() })),
        }
    }

    /// `None` if the run has not ended well.
    pub(crate) fn profile(&self, workspace: &Workspace, map: Map) -> Result<Option<Profile>, Error> {
        let limits = Limits { time: Duration::from_secs(5), memory: 2 * workspace.memory };
        let input = &Map::judge_input(std::slice::from_ref(&map));
        let (run, log) = run_for_log(self.program.clone(), workspace, |it| workspace.run_apart(it, input, limits))?;
        let numbers = |text: &str| text.split(' ').map_while(|word| word.parse().ok()).collect::<Vec<u64>>();
        let (mut timers, mut memory) = (Vec::new(), BTreeMap::<LineNumber, u64>::new());
        for numbers in log.lines().map(numbers) {
            let [timer, count, time, ref grown @ ..] = numbers[..] else { continue };
            let Some(&line) = (timer as usize).checked_sub(1).and_then(|at| self.lines.get(at)) else { continue };
            timers.push((line, count, Duration::from_nanos(time)));
            if let [grown] = grown {
                let bytes = memory.entry(line).or_default();
                *bytes = bytes.saturating_add(grown.saturating_mul(PEAK_UNIT));
            }
        }
        let lines = by_line(&timers);
        let own = lines.values().fold(Duration::ZERO, |sum, (_, time)| sum.saturating_add(*time));
        // Most of a run's time is that of the timers.
        let (time, is_near_the_limit) = (own.max(run.cpu / 5), 4 * run.cpu > limits.time);
        Ok(run.is_success().then_some(Profile { map, lines, memory, time, is_near_the_limit }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_two_statements_runs_once_and_takes_the_time_of_both() {
        let timer = |line, count, milliseconds| (LineNumber(line), count, Duration::from_millis(milliseconds));
        let lines = by_line(&[timer(1, 50, 7), timer(1, 40, 2), timer(2, 10, 1)]);
        assert_eq!(
            Vec::from_iter(lines.into_values().map(|(runs, time)| (runs, time.as_millis()))),
            [(50, 9), (10, 1)]
        );
    }
}
