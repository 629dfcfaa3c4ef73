//! The line to blame for a slow run, from its times on a smaller and a larger map.

use std::cmp::Reverse;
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

/// The lines whose time grows beyond the map's cells, the worst first, if together they take a good part of the whole.
pub(crate) fn slow_lines(tree: &Tree, [small, large]: [&Profile; 2]) -> Vec<Fault> {
    /// A line that is in step with the cells can seem half as slow again, by chance or for the cache.
    const CLEARLY: f64 = 1.6;
    /// Of one line, and of them all. The same slow step often stands once for each side.
    const LEAST_SHARES: (u32, u32) = (10, 25);
    const MAY_TAKE_LONG: [Tag; 5] = [Tag::Call, Tag::Searched, Tag::Assignment, Tag::Declared, Tag::Return];
    let cells = large.map.size().cells() as f64 / small.map.size().cells() as f64;
    // A set or a dictionary is asked in the same words, and is not looked through.
    let variables = Variables::of(tree);
    let is_list =
        |list: Syntax| variables.named(list.text()).filter_map(|it| it.value).any(|value| value.is(Tag::Sequence));
    let growing = |(&line, &(runs, time)): (&LineNumber, &(u64, Duration))| {
        let &(runs_before, time_before) = small.lines.get(&line)?;
        let is_oftener = runs as f64 > CLEARLY * cells * runs_before as f64;
        // A count is exact, so it needs no share to vouch for it.
        let is_counted = is_oftener && runs as usize > 4 * large.map.size().cells();
        (is_counted || time.div_duration_f64(time_before) > CLEARLY * cells).then_some(())?;
        let why = match tree.all(Tag::Searched).filter(|it| it.line() == line).collect::<Vec<_>>()[..] {
            _ if is_oftener => Excess::Oftener,
            [list] if is_list(list) => Excess::Searches(list.text().to_owned()),
            // A line that only compares numbers can seem slower on a large map, for the cache alone.
            _ if !tree.root().descendants().any(|it| it.line() == line && it.is_any(&MAY_TAKE_LONG)) => return None,
            _ => Excess::Longer,
        };
        let cost = cost(line, [small, large], why).filter(|cost| is_counted || cost.share > LEAST_SHARES.0)?;
        Some((time.saturating_sub(time_before.mul_f64(cells)), line, cost, is_counted))
    };
    let mut lines: Vec<_> = large.lines.iter().filter_map(growing).collect();
    let share: u32 = lines.iter().map(|(_, _, cost, _)| cost.share).sum();
    lines.retain(|(.., is_counted)| *is_counted || share > LEAST_SHARES.1);
    lines.sort_by_key(|(excess, ..)| Reverse(*excess));
    lines.into_iter().filter_map(|(_, line, cost, _)| Kind::SlowLine(cost).at(line, None)).collect()
}

/// For where no line grows too fast: the one that takes the most time, if that is much.
pub(crate) fn heaviest_line(profiles: [&Profile; 2]) -> Option<Fault> {
    const MUCH: u32 = 40;
    let (&line, _) = profiles[1].lines.iter().max_by_key(|(_, (_, time))| *time)?;
    Kind::SlowLine(cost(line, profiles, Excess::Heaviest).filter(|cost| cost.share >= MUCH)?).at(line, None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checker::judge::Shape;
    use crate::checker::lang::language_of;
    use crate::map::Problem;

    /// The lines that are blamed, where each of four lines takes so many milliseconds at a side of 50, and of 100.
    fn blamed(times: [[u64; 2]; 4]) -> Vec<u32> {
        let tree = Tree::parse(&"row = list(row)\n".repeat(4), language_of("a.py".as_ref()).unwrap()).unwrap();
        let [small, large] = [(0, 50), (1, 100)].map(|(index, side)| {
            let map = Shape::Open.map(Problem::DEFAULT, side).unwrap();
            let costs = times.map(|it| ((side * side) as u64, Duration::from_millis(it[index])));
            Profile { map, lines: (1..).map(LineNumber).zip(costs).collect() }
        });
        slow_lines(&tree, [&small, &large]).iter().map(|fault| fault.line.0).collect()
    }

    #[test]
    fn lines_that_grow_are_blamed_only_if_together_they_take_much() {
        assert_eq!(blamed([[100, 400], [15, 110], [20, 80], [15, 120]]), [4, 2]);
        assert_eq!(blamed([[100, 400], [15, 110], [20, 80], [30, 120]]), [0; 0]);
    }
}
