//! A student's solution, written without the engine. Its arguments name the judge and its habits and mistakes.

use std::collections::VecDeque;
use std::io::Read;

fn has(word: &str) -> bool {
    std::env::args().any(|argument| argument == word)
}

struct Forest {
    grid: Vec<Vec<u8>>,
    steps: [(isize, isize, char); 4],
}

impl Forest {
    fn find(&self, symbols: &[u8]) -> Vec<(usize, usize)> {
        let cells = (0..self.grid.len()).flat_map(|r| (0..self.grid[r].len()).map(move |c| (r, c)));
        cells.filter(|&(r, c)| symbols.contains(&self.grid[r][c])).collect()
    }

    fn around(&self, (r, c): (usize, usize)) -> Vec<((usize, usize), char)> {
        let moved = self.steps.iter().map(|&(dr, dc, letter)| ((r.wrapping_add_signed(dr), c.wrapping_add_signed(dc)), letter));
        moved.filter(|&((r, c), _)| self.grid.get(r).and_then(|row| row.get(c)).is_some_and(|cell| !b"X#".contains(cell))).collect()
    }

    fn on_border(&self, (r, c): (usize, usize)) -> bool {
        r == 0 || c == 0 || r + 1 == self.grid.len() || c + 1 == self.grid[0].len()
    }

    fn flood(&mut self, water: &mut VecDeque<(usize, usize)>) {
        let [drain, live, den, polite] = ["drain-water", "live-size", "den-floods", "dry-start"].map(has);
        let (size, mut popped) = (water.len(), 0);
        while popped < if live { water.len() } else if drain { usize::MAX } else { size } {
            let Some(cell) = water.pop_front() else { break };
            popped += 1;
            for ((r, c), _) in self.around(cell) {
                if self.grid[r][c] == b'.' || (self.grid[r][c] == b'S' && !polite) || (self.grid[r][c] == b'D' && den) {
                    self.grid[r][c] = b'*';
                    water.push_back((r, c));
                }
            }
        }
    }

    fn by_levels(&mut self) -> Option<usize> {
        let mut water: VecDeque<_> = self.find(b"*").into();
        if has("one-source") {
            water = water.pop_back().into_iter().collect();
        } else if has("first-of-each-row") {
            water = self.grid.iter().enumerate().filter_map(|(r, row)| Some((r, row.iter().position(|cell| *cell == b'*')?))).collect();
        }
        let start = self.find(b"S")[0];
        let mut seen = vec![vec![false; self.grid[0].len()]; self.grid.len()];
        let mut queue = VecDeque::from([(start, 0)]);
        let [late, never, per_pop, live] = ["mark-on-pop", "no-visited", "flood-per-pop", "live-size"].map(has);
        let moves_first = has("hedgehog-first") || has("move-then-check");
        let checks = has("move-then-check") || has("flood-then-check");
        seen[start.0][start.1] = !never;
        let mut rounds = 0;
        while !queue.is_empty() {
            rounds += 1;
            if !moves_first {
                self.flood(&mut water);
            }
            let (size, mut popped) = (if per_pop { 1 } else { queue.len() }, 0);
            while popped < if live { queue.len() } else { size } {
                let (cell, time) = queue.pop_front()?;
                popped += 1;
                seen[cell.0][cell.1] |= late;
                if checks && self.grid[cell.0][cell.1] == b'*' {
                    continue;
                }
                for ((r, c), _) in self.around(cell) {
                    if self.grid[r][c] == b'D' {
                        return Some(if has("outer-counter") { rounds } else { time + 1 });
                    } else if self.grid[r][c] != b'*' && !seen[r][c] {
                        seen[r][c] = !late && !never;
                        queue.push_back(((r, c), time + 1));
                    }
                }
            }
            if moves_first {
                self.flood(&mut water);
            }
        }
        None
    }

    fn by_one_queue(&mut self) -> Option<usize> {
        let first = if has("mixed-queue") { self.find(b"*S") } else { [self.find(b"*"), self.find(b"S")].concat() };
        let mut queue: VecDeque<_> = first.into_iter().map(|(r, c)| ((r, c), self.grid[r][c], 0)).collect();
        while let Some((cell, who, time)) = queue.pop_front() {
            for ((r, c), _) in self.around(cell) {
                match (who, self.grid[r][c]) {
                    (b'S', b'D') => return Some(time + 1),
                    (_, b'.') | (b'*', b'S') => {
                        self.grid[r][c] = who;
                        queue.push_back(((r, c), who, time + 1));
                    }
                    _ => {}
                }
            }
        }
        None
    }

    /// Works for every judge, and returns the moves. `seen` may come from the case before.
    fn by_table(&self, seen: &mut [Vec<bool>]) -> Option<String> {
        let unflooded = if has("never-flooded") { -1 } else { i32::MAX };
        let mut time = vec![vec![unflooded; self.grid[0].len()]; self.grid.len()];
        let mut water: VecDeque<_> = self.find(b"*FM").into();
        water.iter().for_each(|&(r, c)| time[r][c] = 0);
        while let Some(cell) = water.pop_front() {
            for ((r, c), _) in self.around(cell) {
                if time[r][c] == unflooded && self.grid[r][c] != b'D' {
                    time[r][c] = time[cell.0][cell.1] + 1;
                    water.push_back((r, c));
                }
            }
        }
        let (start, has_den, stack) = (self.find(b"SJ@A")[0], !self.find(b"D").is_empty(), has("stack"));
        let mut trail = vec![(0, ' ')];
        let mut queue = VecDeque::from([(start, 0, 0)]);
        seen[start.0][start.1] = true;
        while let Some((cell, now, mut step)) = if stack { queue.pop_back() } else { queue.pop_front() } {
            let door = self.around(cell).into_iter().find(|((r, c), _)| self.grid[*r][*c] == b'D');
            if door.is_some() || (!has_den && self.on_border(cell)) {
                let mut moves: Vec<char> = door.map(|(_, letter)| letter).into_iter().collect();
                while step > 0 {
                    moves.push(trail[step].1);
                    step = trail[step].0;
                }
                return Some(if has("backwards") { moves.iter().collect() } else { moves.iter().rev().collect() });
            }
            for ((r, c), letter) in self.around(cell) {
                if !seen[r][c] && now + 1 < time[r][c] {
                    seen[r][c] = true;
                    trail.push((step, letter));
                    queue.push_back(((r, c), now + 1, trail.len() - 1));
                }
            }
        }
        None
    }
}

fn misbehave() {
    if has("child") || has("daemon") {
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        #[cfg(unix)]
        if has("daemon") {
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
        }
        let id = child.arg("hang").spawn().unwrap().id();
        std::fs::write(format!("{}/{id}", std::env::var("CHILDREN").unwrap()), "").unwrap();
        std::fs::write(std::env::temp_dir().join(id.to_string()), "litter").unwrap();
    }
    while has("hang") {
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
    while has("spin") {}
    if has("nap") {
        std::thread::sleep(std::time::Duration::from_millis(500));
    }
    if has("deaf") {
        println!("KAKTUS");
        std::process::exit(0);
    }
    if has("bom") {
        print!("\u{feff}");
    }
    if has("once") && std::fs::File::create_new(std::env::temp_dir().join("once")).is_ok() {
        std::process::exit(1);
    }
    while has("shout") {
        println!("{}", "\x1b[2J".repeat(1000));
    }
    while has("hoard") {
        std::hint::black_box(vec![1u8; 8 << 20].leak());
    }
}

fn main() {
    misbehave();
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let counted = ["swea7793", "uva11624", "boj5427"].into_iter().any(has);
    let mut seen = Vec::new();
    for case in 1..=if counted { words.next().unwrap().parse().unwrap() } else { 1 } {
        let mut size = [0; 2].map(|_| words.next().unwrap().parse::<usize>().unwrap());
        if has("boj5427") != has("swapped") {
            size.reverse();
        }
        let grid: Vec<Vec<u8>> = (0..size[0]).map(|_| words.next().unwrap().as_bytes()[..size[1]].to_vec()).collect();
        assert!(!has("small-array") || size[0] < 50);
        let steps = if has("up-first") { [(-1, 0, 'U'), (1, 0, 'D'), (0, -1, 'L'), (0, 1, 'R')] } else { [(0, 1, 'R'), (1, 0, 'D'), (0, -1, 'L'), (-1, 0, 'U')] };
        let mut forest = Forest { grid, steps };
        if case == 1 || !has("stale") {
            let side = if has("stale") { 1000 } else { size[0].max(size[1]) };
            seen = vec![vec![false; side]; side];
        }
        for cell in 0..if has("quadratic") { (size[0] * size[1]).pow(2) * 200 } else { 0 } {
            std::hint::black_box(cell);
        }
        let is_fire = ["boj4179", "uva11624", "boj5427"].into_iter().any(has);
        let mut moves = None;
        let time = if ["table", "stack", "never-flooded"].into_iter().any(has) {
            moves = forest.by_table(&mut seen);
            moves.as_ref().map(|moves| moves.len() + usize::from(is_fire))
        } else if has("one-queue") || has("mixed-queue") {
            forest.by_one_queue()
        } else {
            forest.by_levels()
        };
        if has("debug") {
            println!("size {size:?}");
        }
        let time = time.map(|time| time + usize::from(has("plus-one") || (has("superstition") && time == 5)));
        match time {
            Some(time) if has("cses1194") => println!("YES\n{time}\n{}", moves.unwrap()),
            None if has("cses1194") => println!("NO"),
            _ if has("swea7793") => println!("#{} {}", case - usize::from(has("from-zero")), time.map_or("GAME OVER".to_owned(), |time| time.to_string())),
            Some(time) if has("one-line") => print!("{time} "),
            Some(time) => println!("{time}"),
            None if has("jungol1082") || has("impossible") => println!("impossible"),
            None => println!("{}", if is_fire { "IMPOSSIBLE" } else { "KAKTUS" }),
        }
    }
}
