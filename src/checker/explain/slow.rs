//! The line to blame for a slow run, from its times on a smaller and a larger map.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::fault::{Excess, Fault, Kind, LineCost};
use crate::checker::lang::{Syntax, Tag, Tree, Variables};
use crate::checker::probe::Profile;
use crate::runs::trace::LineNumber;

/// One interruption by the system could make up a shorter time.
const MEASURABLE: Duration = Duration::from_millis(10);

fn cost(line: LineNumber, [small, large]: [&Profile; 2], why: Excess) -> Option<LineCost> {
    /// A line that runs so often is worth a word, even if it is too quick to be timed.
    const MANY_RUNS: u64 = 200_000;
    let (before, after) = (small.lines.get(&line)?, large.lines.get(&line)?);
    let is_counted = why == Excess::Oftener && after.0 > MANY_RUNS;
    let total: Duration = large.lines.values().map(|(_, time)| *time).sum();
    Some(LineCost {
        sizes: [small.map.size(), large.map.size()],
        runs: [before.0, after.0],
        factor: after.1.div_duration_f64(before.1).round() as u32,
        share: (100.0 * after.1.div_duration_f64(total)).round() as u32,
        why,
    })
    .filter(|_| is_counted || after.1 > MEASURABLE && !before.1.is_zero())
}

/// The lines whose time grows beyond the map's cells, the worst first, if together they take a good part of the whole.
pub(crate) fn slow_lines(tree: &Tree, [small, large]: [&Profile; 2]) -> Vec<Fault> {
    const MAY_TAKE_LONG: [Tag; 5] = [Tag::Call, Tag::Searched, Tag::Assignment, Tag::Declared, Tag::Return];
    let cells = large.map.size().cells() as f64 / small.map.size().cells() as f64;
    // A line that is in step with the cells can seem half as slow again each time that the side doubles, by chance or
    // for the cache.
    let clearly = cells.cbrt() * cells;
    // Of one line, and of them all. The same slow step often stands once for each side, but it takes maps that differ
    // much to tell so small a share from the cache.
    let least_shares = (if cells > 9.0 { 10 } else { 25 }, 25);
    // A set or a dictionary is asked in the same words, and is not looked through.
    let variables = Variables::of(tree);
    let is_list =
        |list: Syntax| variables.named(list.text()).filter_map(|it| it.value).any(|value| value.is(Tag::Sequence));
    let growing = |(&line, &(runs, time)): (&LineNumber, &(u64, Duration))| {
        let &(runs_before, time_before) = small.lines.get(&line)?;
        let is_oftener = runs as f64 > clearly * runs_before as f64;
        // A count is exact, so it needs no share to vouch for it.
        let is_counted = is_oftener && runs as usize > 4 * large.map.size().cells();
        (is_counted || time.div_duration_f64(time_before) > clearly).then_some(())?;
        let why = match tree.all(Tag::Searched).filter(|it| it.line() == line).collect::<Vec<_>>()[..] {
            _ if is_oftener => Excess::Oftener,
            [list] if is_list(list) => Excess::Searches(list.text().to_owned()),
            // A line that only compares numbers can seem slower on a large map, for the cache alone.
            _ if !tree.root().descendants().any(|it| it.line() == line && it.is_any(&MAY_TAKE_LONG)) => return None,
            _ => Excess::Longer,
        };
        let cost = cost(line, [small, large], why).filter(|cost| is_counted || cost.share > least_shares.0)?;
        Some((time.saturating_sub(time_before.mul_f64(cells)), line, cost, is_counted))
    };
    let mut lines: Vec<_> = large.lines.iter().filter_map(growing).collect();
    let share: u32 = lines.iter().map(|(_, _, cost, _)| cost.share).sum();
    lines.retain(|(.., is_counted)| *is_counted || share > least_shares.1);
    // Of lines that run equally often the first is named, and not the one that has happened to take longest.
    let excess_of = |own: &LineCost, is_counted: bool, excess: Duration| {
        let fellows = lines.iter().filter(|it| is_counted && it.3 && it.2.runs == own.runs);
        fellows.map(|it| it.0).max().unwrap_or(excess)
    };
    let mut lines: Vec<_> = lines
        .iter()
        .map(|(excess, line, cost, is_counted)| (excess_of(cost, *is_counted, *excess), *line, cost.clone()))
        .collect();
    lines.sort_by_key(|(excess, ..)| Reverse(*excess));
    lines.into_iter().filter_map(|(_, line, cost)| Kind::SlowLine(cost).at(line, None)).collect()
}

/// For where no line grows too fast: the one that takes the most time, if that is much.
pub(crate) fn heaviest_line(profiles: [&Profile; 2]) -> Option<Fault> {
    const MUCH: u32 = 40;
    let (&line, _) = profiles[1].lines.iter().max_by_key(|(_, (_, time))| *time)?;
    Kind::SlowLine(cost(line, profiles, Excess::Heaviest).filter(|cost| cost.share >= MUCH)?).at(line, None)
}

/// The shortest statement in which most of the memory grows, if that is more than on the smaller map. The fault's line
/// is its hungriest.
pub(crate) fn hungriest_lines(tree: &Tree, [small, large]: [&Profile; 2]) -> Option<Fault> {
    const MOST_LINES: u32 = 10;
    const MEASURABLE: u64 = 2 << 20;
    let sum = |lines: RangeInclusive<LineNumber>, profile: &Profile| {
        profile.memory.range(lines).fold(0, |sum: u64, (_, bytes)| sum.saturating_add(*bytes))
    };
    let total = sum(LineNumber(0)..=LineNumber(u32::MAX), large);
    let statements = tree.root().descendants().filter(|it| it.is_statement());
    let spans = statements.map(|it| (it.line(), it.text().trim_end().matches('\n').count() as u32));
    let is_hungry = |lines: &RangeInclusive<LineNumber>| {
        sum(lines.clone(), large) > MEASURABLE.max(total / 2).max(sum(lines.clone(), small).saturating_mul(2))
    };
    let spans = spans.filter(|(_, more)| *more < MOST_LINES).map(|(first, more)| first..=LineNumber(first.0 + more));
    let lines = spans.filter(is_hungry).min_by_key(|it| it.end().0 - it.start().0)?;
    let (&line, _) = large.memory.range(lines.clone()).max_by_key(|(_, bytes)| **bytes)?;
    let bytes = sum(lines.clone(), large);
    let share = (100.0 * bytes as f64 / total as f64) as u64;
    Kind::HungryLines { lines, size: large.map.size(), megabytes: bytes >> 20, share }.at(line, None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checker::judge::Shape;
    use crate::checker::lang::language_of;
    use crate::map::Problem;

    /// A program of four lines, which take so many milliseconds and megabytes on two maps with these sides.
    fn profiles(sides: [usize; 2], costs: [[u64; 2]; 4]) -> [Profile; 2] {
        [0, 1].map(|index| {
            let map = Shape::Open.map(Problem::DEFAULT, sides[index]).unwrap();
            let costs = || (1..).map(LineNumber).zip(costs.map(|it| it[index]));
            let runs = map.size().cells() as u64;
            let lines = costs().map(|(line, cost)| (line, (runs, Duration::from_millis(cost)))).collect();
            Profile {
                map,
                lines,
                memory: costs().map(|(line, cost)| (line, cost << 20)).collect(),
                time: Duration::ZERO,
                is_near_the_limit: false,
            }
        })
    }

    fn tree() -> Tree {
        let code = "row = list(row)\nif f(row):\n  row = list(row)\n  row = list(row)\n";
        Tree::parse(code, language_of("a.py".as_ref()).unwrap()).unwrap()
    }

    #[test]
    fn lines_that_grow_are_blamed_only_if_together_they_take_much() {
        let blamed = |sides, costs| -> Vec<u32> {
            slow_lines(&tree(), profiles(sides, costs).each_ref()).iter().map(|fault| fault.line.0).collect()
        };
        assert_eq!(blamed([25, 100], [[25, 400], [2, 110], [5, 80], [2, 120]]), [4, 2]);
        assert_eq!(blamed([25, 100], [[25, 400], [2, 110], [5, 80], [4, 120]]), [0; 0]);
        assert_eq!(blamed([50, 100], [[100, 400], [15, 110], [20, 80], [15, 120]]), [0; 0]);
        assert_eq!(blamed([50, 100], [[100, 400], [15, 110], [20, 80], [50, 400]]), [4]);
    }

    #[test]
    fn memory_is_put_down_to_the_shortest_statement_that_takes_most_of_it() {
        let blamed = |costs| match hungriest_lines(&tree(), profiles([50, 100], costs).each_ref())? {
            Fault { kind: Kind::HungryLines { lines, share, .. }, line, .. } => Some((lines.start().0, line.0, share)),
            _ => None,
        };
        assert_eq!(blamed([[1, 10], [0, 0], [1, 80], [1, 10]]), Some((3, 3, 80)));
        assert_eq!(blamed([[1, 30], [0, 0], [1, 30], [1, 40]]), Some((2, 4, 70)));
        assert_eq!(blamed([[80, 80], [0, 0], [1, 10], [1, 10]]), None);
    }
}
