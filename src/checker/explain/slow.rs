//! The line to blame for a slow run, from its times on a smaller and a larger map.

use std::time::Duration;

use super::fault::{Excess, Fault, Kind, LineCost};
use crate::checker::lang::{Syntax, Tag, Tree, Variables};
use crate::checker::probe::Profile;
use crate::runs::trace::LineNumber;

/// One interruption by the system could make up a shorter time.
const MEASURABLE: Duration = Duration::from_millis(10);

fn cost(line: LineNumber, [small, large]: [&Profile; 2], why: Excess) -> Option<LineCost> {
    let (before, after) = (small.lines.get(&line)?, large.lines.get(&line)?);
    let total: Duration = large.lines.values().map(|(_, time)| *time).sum();
    Some(LineCost {
        sizes: [small.map.size(), large.map.size()],
        runs: [before.0, after.0],
        factor: after.1.div_duration_f64(before.1).round() as u32,
        share: (100.0 * after.1.div_duration_f64(total)).round() as u32,
        why,
    })
    .filter(|_| after.1 > MEASURABLE && !before.1.is_zero())
}

/// The line whose time grows most beyond the map's cells, if it takes a good part of the whole.
pub(crate) fn slow_line(tree: &Tree, [small, large]: [&Profile; 2]) -> Option<Fault> {
    /// A line that is in step with the cells can seem half as slow again, by chance or for the cache.
    const CLEARLY: f64 = 1.6;
    const LEAST_SHARE: u32 = 25;
    const MAY_TAKE_LONG: [Tag; 5] = [Tag::Call, Tag::Searched, Tag::Assignment, Tag::Declared, Tag::Return];
    let cells = large.map.size().cells() as f64 / small.map.size().cells() as f64;
    let pairs = large.lines.iter().filter_map(|(line, &after)| Some((*line, *small.lines.get(line)?, after)));
    let excess = |(_, (_, before), (_, after)): &(_, (u64, Duration), (u64, Duration))| {
        after.as_secs_f64() - cells * before.as_secs_f64()
    };
    let (line, before, after) = pairs.max_by(|one, other| excess(one).total_cmp(&excess(other)))?;
    // A set or a dictionary is asked in the same words, and is not looked through.
    let variables = Variables::of(tree);
    let is_list =
        |list: Syntax| variables.named(list.text()).filter_map(|it| it.value).any(|value| value.is(Tag::Sequence));
    let why = match tree.all(Tag::Searched).filter(|it| it.line() == line).collect::<Vec<_>>()[..] {
        _ if after.0 as f64 > CLEARLY * cells * before.0 as f64 => Excess::Oftener,
        [list] if is_list(list) => Excess::Searches(list.text().to_owned()),
        // A line that only compares numbers can seem slower on a large map, for the cache alone.
        _ if !tree.root().descendants().any(|it| it.line() == line && it.is_any(&MAY_TAKE_LONG)) => return None,
        _ => Excess::Longer,
    };
    let cost = cost(line, [small, large], why)?;
    let is_clear = after.1.div_duration_f64(before.1) > CLEARLY * cells && cost.share > LEAST_SHARE;
    // A count is exact, so it needs no share to vouch for it.
    let is_counted = cost.why == Excess::Oftener && after.0 as usize > 4 * large.map.size().cells();
    Kind::SlowLine(cost).at(line, None).filter(|_| is_clear || is_counted)
}

/// For where no line grows too fast: the one that takes the most time, if that is much.
pub(crate) fn heaviest_line(profiles: [&Profile; 2]) -> Option<Fault> {
    const MUCH: u32 = 40;
    let (&line, _) = profiles[1].lines.iter().max_by_key(|(_, (_, time))| *time)?;
    Kind::SlowLine(cost(line, profiles, Excess::Heaviest).filter(|cost| cost.share >= MUCH)?).at(line, None)
}
