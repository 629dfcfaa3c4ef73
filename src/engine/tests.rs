//! The engine against a reading of the rules that shares nothing with it: no queues, no levels, only text.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::map::{Goal, Map, NeighborOrder, Position, Problem, Tile};
use crate::testing::{any_map, every_map, map, problem, races, seeded};

type Cells = BTreeSet<(i32, i32)>;

/// The outcome, and for each second the cells that flood and the cells that are first reached.
fn literal_reading(map: &Map) -> (Outcome, Vec<(Cells, Cells)>) {
    let text: Vec<Vec<char>> = map.text_rows().map(|row| row.chars().collect()).collect();
    let (rows, columns) = (text.len() as i32, text[0].len() as i32);
    let all = || (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
    let holding = |tile| -> Cells {
        all().filter(|&(r, c)| text[r as usize][c as usize] == map.problem().symbol(tile)).collect()
    };
    let touches =
        |cells: &Cells, (r, c)| [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)].iter().any(|n| cells.contains(n));
    let on_border = |cells: &Cells| cells.iter().any(|&(r, c)| r == 0 || c == 0 || r == rows - 1 || c == columns - 1);
    let goal = map.problem().goal;
    let den = if goal == Goal::Den { holding(Tile::Den) } else { Cells::new() };
    let (rocks, mut water, mut here) = (holding(Tile::Rock), holding(Tile::Water), holding(Tile::Start));
    let mut visited = here.clone();
    let mut seconds = Vec::new();
    let mut left = false;
    loop {
        if left || !here.is_disjoint(&den) || (goal == Goal::Border && on_border(&here)) {
            return (Outcome::Escaped { seconds: seconds.len() as u32 }, seconds);
        }
        if here.is_empty() {
            return (Outcome::Trapped, seconds);
        }
        left = goal == Goal::StepOff && on_border(&here);
        let dry = |water: &Cells, cell| !rocks.contains(&cell) && !water.contains(&cell);
        let flooded: Cells = all().filter(|&n| dry(&water, n) && !den.contains(&n) && touches(&water, n)).collect();
        water.extend(&flooded);
        here = all().filter(|&n| dry(&water, n) && !visited.contains(&n) && touches(&here, n)).collect();
        visited.extend(&here);
        seconds.push((flooded, here.clone()));
    }
}

fn assert_follows_the_rules(map: &Map, order: NeighborOrder) {
    let set = |cells: &mut dyn Iterator<Item = Position>| -> Cells {
        cells.map(|p| (p.row as i32, p.column as i32)).collect()
    };
    let (outcome, seconds) = literal_reading(map);
    let mut simulation = Simulation::with_order(map, order);
    for (flooded, reached) in &seconds {
        assert_eq!(simulation.outcome(), None, "{map}");
        let tick = simulation.tick();
        assert_eq!(&set(&mut tick.flooded()), flooded, "{map}");
        let found = set(&mut tick.reached());
        // The last level stops short at the goal.
        let escaped = matches!(simulation.outcome(), Some(Outcome::Escaped { .. }));
        assert!(if escaped { found.is_subset(reached) } else { found == *reached }, "{map}");
    }
    assert_eq!((simulation.outcome(), simulation.second()), (Some(outcome), seconds.len() as u32), "{map}");
}

#[test]
fn follows_the_rules_on_every_map_of_up_to_8_cells() {
    let count =
        every_map(8, Problem::DEFAULT).inspect(|map| assert_follows_the_rules(map, NeighborOrder::default())).count();
    // For n cells: the shapes, times n(n-1) places for the hedgehog and the den, times 3^(n-2) for the rest.
    assert_eq!(count, 4 + 36 + 324 + 1080 + 9720 + 20_412 + 163_296);
}

#[test]
fn follows_the_rules_of_the_siblings_on_every_map_of_up_to_6_cells() {
    for name in ["boj4179", "cses1194"] {
        every_map(6, problem(name)).for_each(|map| assert_follows_the_rules(&map, NeighborOrder::default()));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn follows_the_rules_on_random_maps_in_any_order(map in any_map(14), order in 0..24usize) {
        assert_follows_the_rules(&map, NeighborOrder::all().nth(order).unwrap());
    }
}

#[test]
fn a_tick_after_the_end_changes_nothing() {
    for rows in ["D.*/.../.S.", "S.D/.*."] {
        let mut simulation = Simulation::new(&map(rows));
        simulation.finish();
        let before = format!("{simulation:?}");
        let tick = simulation.tick();
        assert_eq!((tick.flooded().count(), tick.reached().count()), (0, 0));
        assert_eq!(format!("{simulation:?}"), before);
    }
}

#[test]
fn each_judge_gets_its_own_output() {
    let expected = [
        ("boj3055", "2\n", "KAKTUS\n"),
        ("jungol1082", "2\n", "impossible\n"),
        ("swea7793", "#7 2\n", "#7 GAME OVER\n"),
        ("boj4179", "4\n", "IMPOSSIBLE\n"),
        ("uva11624", "4\n", "IMPOSSIBLE\n"),
        ("boj5427", "4\n", "IMPOSSIBLE\n"),
        ("cses1194", "YES\n3\nRRR\n", "NO\n"),
    ];
    assert_eq!(expected.len(), races().len());
    for (name, escaped, trapped) in expected {
        let judge = problem(name);
        let output =
            |rows| Answer::of(&map(rows).restaged(judge).unwrap(), NeighborOrder::default()).judge_output(judge, 7);
        assert_eq!((output("S.D").as_str(), output("SXD").as_str()), (escaped, trapped));
    }
}

#[test]
fn a_runner_on_the_cses_border_is_out_at_once() {
    let cses = problem("cses1194");
    let answer = Answer::of(&Map::sketch("AM", cses).unwrap(), NeighborOrder::default());
    assert_eq!(answer.judge_output(cses, 1), "YES\n0\n\n");
}

/// The statements of the three judges, on nothing but the judge's own text: whole grids, one day after another.
fn literal_answer(judge: &str, input: &str) -> Option<i64> {
    let cells = |line: &str| -> Vec<String> {
        if judge == "boj7576" {
            line.split(' ').map(String::from).collect()
        } else {
            line.chars().map(String::from).collect()
        }
    };
    let grid: Vec<Vec<String>> = input.lines().skip(1).map(cells).collect();
    let (rows, columns) = (grid.len() as i32, grid[0].len() as i32);
    let holding = |texts: &[&str]| -> Cells {
        let all = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        all.filter(|&(r, c)| texts.contains(&&*grid[r as usize][c as usize])).collect()
    };
    let (mut reached, open, wanted) = match judge {
        "boj2178" => (Cells::from([(0, 0)]), holding(&["1"]), Cells::from([(rows - 1, columns - 1)])),
        "cses1193" => (holding(&["A"]), holding(&[".", "B"]), holding(&["B"])),
        _ => (holding(&["1"]), holding(&["0"]), holding(&["0"])),
    };
    (0..=rows * columns)
        .find(|_| {
            let is_done = wanted.is_subset(&reached);
            let touches = |(r, c): &&(i32, i32)| {
                [(r + 1, *c), (r - 1, *c), (*r, c + 1), (*r, c - 1)].iter().any(|n| reached.contains(n))
            };
            let next: Cells = open.iter().filter(touches).copied().collect();
            reached.extend(next);
            is_done
        })
        .map(|days| i64::from(days) + i64::from(judge == "boj2178"))
}

#[test]
fn one_side_alone_follows_its_judges_statement_on_every_small_map() {
    for (judge, most, maps) in [("boj2178", 16, 100_000), ("cses1193", 9, 30_000), ("boj7576", 9, 90_000)] {
        let check = |map: &Map| {
            let output = Answer::of(map, NeighborOrder::default()).judge_output(map.problem(), 1);
            let number = output.split_whitespace().find_map(|word| word.parse::<i64>().ok()).filter(|it| *it >= 0);
            assert_eq!(number, literal_answer(judge, &map.to_string()), "{map}");
            assert_eq!(Guarantee::broken_by(map) == Some(Guarantee::Path), judge == "boj2178" && number.is_none());
        };
        let count = every_map(most, problem(judge)).inspect(check).count();
        assert!(count > maps, "{judge}: {count}");
    }
}
