//! The pseudocode is a program: put into Python word for word, it gives its algorithm's answers.

mod support;

use std::process::Command;

use support::{floodstep, outcome};

/// What the pseudocode takes for granted.
const PRELUDE: &str = r##"
import collections, sys
judge, rows = sys.argv[2], sys.argv[1].splitlines()[1:]
letters = {"boj2178": {"1": ".", "0": "X"}, "boj7576": {"1": "*", "0": ".", "-1": "X"}, "cses1193": {"#": "X", "A": "S", "B": "D"}}
cells = lambda row: row.split() if judge == "boj7576" else row
grid = {(r, c): letters.get(judge, {}).get(tile, tile) for r, row in enumerate(rows) for c, tile in enumerate(cells(row))}
if judge == "boj2178": grid.update({min(grid): "S", max(grid): "D"})
springs = [cell for cell in grid if grid[cell] == "*"]
start = next((cell for cell in grid if grid[cell] == "S"), None)
flooded, dist, seen, infinity, true, KAKTUS, NO = set(springs), {}, collections.defaultdict(bool), 1e9, True, "KAKTUS", "NO"
time = {}
rock = wall = lambda cell: grid.get(cell, "X") == "X"
den = exit = lambda cell: grid.get(cell) == "D"
open = lambda cell: not rock(cell) and not den(cell)
wet, dry, flood = lambda cell: cell in flooded, lambda cell: cell not in flooded, flooded.add
unripe, ripen = dry, flood
around = lambda at: [(at[0], at[1] + 1), (at[0] + 1, at[1]), (at[0], at[1] - 1), (at[0] - 1, at[1])]
class Queue(collections.deque):
    pop_front, pop_back = collections.deque.popleft, collections.deque.pop
    def push(self, *entry): self.append(entry if entry[1:] else entry[0])
def below(length):
    i = 0
    while i < length(): yield i; i += 1
def search():
    global time
    water, hedgehog = "water", "hedgehog"
"##;

const WORDS: &[(&str, &str)] = &[
    ("ripe tomato", "spring"),
    ("for each spring s", "for s in springs"),
    ("queue of s\n", "Queue([s])\n"),
    ("stop with dist[n] + 1", "sys.exit(print(dist[n] + 1))"),
    ("stop with dist[n]", "sys.exit(print(dist[n]))"),
    ("any cell is unripe", "any(open(cell) and dry(cell) for cell in grid)"),
    ("the largest time", "max(time.values())"),
    ("queue of every spring", "Queue(springs)"),
    ("queue of last spring", "Queue(springs[-1:])"),
    ("queue of the start", "Queue([start])"),
    ("all springs, then start", "Queue([(water, cell) for cell in springs] + [(hedgehog, start)])"),
    ("both, in reading order", "Queue((water if wet(cell) else hedgehog, cell) for cell in sorted(springs + [start]))"),
    ("a hedgehog is in the queue", "any(who is hedgehog for who, _ in queue)"),
    ("time[every cell] =", "time = collections.defaultdict(lambda: default); default ="),
    ("time[every spring] = 0", "time.update(dict.fromkeys(springs, 0))"),
    ("time[den] = infinity", "time.update(dict.fromkeys(filter(den, grid), infinity))"),
    (" is not empty", ""),
    ("repeat size times", "for _ in range(size)"),
    ("for (i=0; i < len(water); i++)", "for i in below(lambda: len(water))"),
    ("for (i=0; i < len(hedgehog); i++)", "for i in below(lambda: len(hedgehog))"),
    ("next to water.pop_front()", "in around(water.pop_front())"),
    ("next to cell", "in around(cell)"),
    ("if n has no time", "if n not in time"),
    ("if n has a dist", "if n in dist"),
];

#[test]
#[ignore = "needs the languages"]
fn each_listing_computes_what_its_algorithm_answers() {
    let output = |arguments: &[&str]| outcome(&mut floodstep(arguments)).1;
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap().stdout;
    let python = String::from_utf8(python).unwrap();
    let listed = |judge| {
        let names = output(&["algorithms", "--problem", judge]);
        Vec::from_iter(names.lines().map(|line| (judge, line.split(' ').next().unwrap().to_owned())))
    };
    let all = ["boj3055", "boj2178", "cses1193", "boj7576"].map(listed).concat();
    assert_eq!(all.len(), 18 + 5 + 5 + 6);
    for (judge, name) in all {
        let (name, problem) = (&*name, &*format!("--problem={judge}"));
        let page = output(&["algorithms", name, problem]);
        let is_numbered =
            |line: &&str| line.starts_with("  ") && line.get(4..6).is_some_and(|it| it.trim().parse::<u8>().is_ok());
        let code: String = page.lines().filter(is_numbered).map(|line| format!("    {}\n", &line[7..])).collect();
        let code = WORDS.iter().fold(code, |code, (words, python)| code.replace(words, python));
        let program = format!("{PRELUDE}{code}print(search())");
        let generated = (0..9).map(|seed| {
            let kind = ["escape", "trapped", "close"][seed % 3];
            let springs = if ["boj3055", "boj7576"].contains(&judge) { "2" } else { "0" };
            output(&[
                "generate",
                problem,
                "--size",
                "4x6",
                "--springs",
                springs,
                "--outcome",
                kind,
                "--seed",
                &seed.to_string(),
            ])
        });
        let example = page.rsplit("\n\n").next().unwrap().trim_end().rsplit_once('\n').unwrap().0.to_owned();
        for map in generated.filter(|map| !map.is_empty()).chain([example]) {
            let (status, answer, _) = outcome(floodstep(&["solve", problem, "--algorithm", name]).write_stdin(&*map));
            // Otherwise it would never end.
            if status == 0 {
                let run = Command::new(python.trim()).args(["-c", &program, &map, judge]).output().unwrap();
                assert_eq!(
                    String::from_utf8_lossy(&run.stdout).trim(),
                    answer.lines().find(|line| *line != "YES").unwrap(),
                    "{name}\n{map}\n{code}\n{run:?}"
                );
            }
        }
    }
}
