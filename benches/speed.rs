//! Times the real program, through a pseudo-terminal where it has a screen. docs/performance.md has the figures.

#[path = "../tests/support/mod.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use support::{PATIENCE, PROGRAM, Terminal};
use wait4::Wait4;

const SHAPES: [&str; 3] = ["open", "rocks", "corridor"];
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

/// A square that the hedgehog crosses in full, with the water close behind. It is written row by row, because a
/// child's peak memory is reported as at least its parent's.
fn write_map(folder: &Path, shape: &str, side: usize) -> PathBuf {
    use std::io::Write;
    let path = folder.join(format!("{shape}-{side}.txt"));
    let (mut file, mut random) = (fs::File::create(&path).unwrap(), Pcg32::new(7, 7));
    writeln!(file, "{side} {side}").unwrap();
    for row in 0..side {
        let symbol = |column: usize| match (row, column) {
            (0, 0) => b'*',
            (0, 3) => b'S',
            _ if (row, column) == (side - 1, side - 1) => b'D',
            _ if shape == "springs" && row.is_multiple_of(2) && column.is_multiple_of(2) && row + column > 40 => b'*',
            _ if shape == "corridor" && row % 2 == 1 && row < side - 1 && column != [side - 1, 0][row / 2 % 2] => b'X',
            _ if shape == "rocks" && (40..2 * side - 40).contains(&(row + column)) && random.next_u32() % 4 == 0 => {
                b'X'
            }
            _ => b'.',
        };
        file.write_all(&(0..side).map(symbol).chain([b'\n']).collect::<Vec<u8>>()).unwrap();
    }
    path
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    times[times.len() / 2]
}

/// Prints this build's median time. With `BESIDE=path`, also that of another build. The two take turns, since a
/// machine's speed drifts.
fn print_median(name: &str, runs: usize, time: impl Fn(&str) -> Option<Duration>) {
    let programs: Vec<String> = [PROGRAM.to_owned()].into_iter().chain(std::env::var("BESIDE")).collect();
    let round = |_| programs.iter().map(|program| time(program)).collect::<Option<Vec<_>>>();
    let Some(rounds) = (0..runs).map(round).collect::<Option<Vec<_>>>() else { return };
    let column = |index| format!(" {:7.0} ms", milliseconds(median(rounds.iter().map(|round: &Vec<_>| round[index]))));
    println!("{name:14}{}", (0..programs.len()).map(column).collect::<String>());
}

/// Waits for the end of a frame that holds `text`.
fn frame(terminal: &Terminal, text: &str) {
    let mut bytes = Vec::new();
    while !bytes.ends_with(END_OF_FRAME) || !(text.is_empty() || String::from_utf8_lossy(&bytes).contains(text)) {
        bytes.extend(terminal.receive(PATIENCE).unwrap());
    }
}

/// The player, and how long it took to its first frame and to its first forest.
fn open(program: &str, arguments: &[&str], folder: &Path) -> (Terminal, Duration, Duration) {
    let started = Instant::now();
    let terminal = Terminal::start(
        "env",
        &[&["COLORTERM=truecolor", program], arguments, &["--paused"]].concat(),
        folder,
        (200, 60),
    );
    let ready = if arguments.contains(&"--quiz") { "Mark" } else { "paused" };
    let (mut first, mut bytes) = (None, Vec::new());
    while !bytes.ends_with(END_OF_FRAME) || !String::from_utf8_lossy(&bytes).contains(ready) {
        if bytes.ends_with(END_OF_FRAME) {
            bytes.clear();
        }
        bytes.extend(terminal.receive(PATIENCE).unwrap());
        first =
            first.or(bytes.windows(END_OF_FRAME.len()).any(|window| window == END_OF_FRAME).then(|| started.elapsed()));
    }
    (terminal, first.unwrap(), started.elapsed())
}

/// The time of each input in a round that comes back to where it began, as the median of seven rounds.
fn round(terminal: &mut Terminal, inputs: &[&str]) -> Vec<Duration> {
    let mut press = |input: &str| {
        let started = Instant::now();
        frame(terminal.send(input), "");
        started.elapsed()
    };
    let rounds: Vec<Vec<Duration>> = (0..7).map(|_| inputs.iter().map(|input| press(input)).collect()).collect();
    (0..inputs.len()).map(|index| median(rounds.iter().map(|round| round[index]))).collect()
}

/// Only Linux tells this of a running process.
fn peak_bytes(terminal: &Terminal) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", terminal.child.process_id()?)).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0)
}

fn player(folder: &Path) {
    println!(
        "Start to first frame, built-in map: {:.1} ms\n",
        milliseconds(median((0..21).map(|_| open(PROGRAM, &["two-ways"], folder).1)))
    );
    println!("Player at 200x60. Times are in ms, and each key's is that of its slowest use.");
    println!(
        "{:14} {:>7} {:>7} {:>7} {:>6} {:>6} {:>6} {:>7} {:>6} {:>7}",
        "map", "first", "open", "B/cell", "step", "seek", "zoom", "overlay", "way", "panels"
    );
    for (side, shape) in [200, 1000, 4096].into_iter().flat_map(|side| SHAPES.map(|shape| (side, shape))) {
        let path = write_map(folder, shape, side);
        let openings: Vec<_> =
            (0..if side > 1000 { 1 } else { 5 }).map(|_| open(PROGRAM, &[path.to_str().unwrap()], folder)).collect();
        let [first, opened] =
            [0, 1].map(|which| milliseconds(median(openings.iter().map(|(_, first, opened)| *[first, opened][which]))));
        let (mut terminal, ..) = openings.into_iter().next().unwrap();
        let middle = "\x1b[<0;100;59M";
        let zooms = [["z"; 14], ["x"; 14]].concat();
        let rounds: [&[&str]; 6] = [
            &[middle, "l", "l", "h", "h"],
            &["G", "g", middle],
            &zooms,
            &["o"; 5],
            &["i", "h", "k", "l", "j", "i"],
            &["\t", "l", "\t", "l", "\t", "l", "s", "s", "\t"],
        ];
        let [step, seek, zoom, overlay, way, panels] =
            rounds.map(|inputs| milliseconds(round(&mut terminal, inputs).into_iter().max().unwrap()));
        let memory = peak_bytes(&terminal).map_or(f64::NAN, |bytes| bytes / (side * side) as f64);
        println!(
            "{:14} {first:7.1} {opened:7.1} {memory:7.1} {step:6.2} {seek:6.2} {zoom:6.2} {overlay:7.2} {way:6.2} {panels:7.2}",
            format!("{shape}-{side}")
        );
    }
}

fn opening(folder: &Path) {
    println!("\nTime until the player is ready at 4096x4096, median of 5.");
    for shape in SHAPES {
        let path = write_map(folder, shape, 4096);
        print_median(shape, 5, |program| Some(open(program, &[path.to_str().unwrap()], folder).2));
    }
}

fn other_screens(folder: &Path) {
    println!("\nOther screens and algorithms at 4096x4096. The key is the slowest of a round, in ms.");
    println!("{:50} {:>7} {:>7} {:>6}", "arguments", "open", "B/cell", "key");
    for shape in ["open", "springs"] {
        write_map(folder, shape, 4096);
    }
    let stepping: &[&str] = &["\x1b[<0;100;59M", "l", "\t", "l", "\t", "l", "\t", "l", "G", "\t", "g"];
    let screens: [(&str, &[&str]); 7] = [
        ("open-4096.txt --algorithm one-queue", stepping),
        ("open-4096.txt --algorithm flood-times", stepping),
        ("open-4096.txt --algorithm stack", stepping),
        ("open-4096.txt --algorithm mark-on-pop", stepping),
        ("springs-4096.txt", stepping),
        ("springs-4096.txt --quiz", &[" ", "\r", "s", ","]),
        ("compare hedgehog-first open-4096.txt", stepping),
    ];
    for (line, keys) in screens {
        let (mut terminal, _, opened) = open(PROGRAM, &line.split(' ').collect::<Vec<_>>(), folder);
        let key = milliseconds(round(&mut terminal, keys).into_iter().max().unwrap());
        let memory = peak_bytes(&terminal).map_or(f64::NAN, |bytes| bytes / (4096.0 * 4096.0));
        println!("{line:50} {:7.0} {memory:7.1} {key:6.2}", milliseconds(opened));
    }
}

fn solve(folder: &Path) {
    println!("solve, whole process, median of 7. The second side has ten times the cells of the first.");
    println!("{:14} {:>7} {:>7} {:>7}", "map", "ms", "MB", "B/cell");
    for (shape, side) in SHAPES.into_iter().flat_map(|shape| [(shape, 1295), (shape, 4096)]) {
        let path = write_map(folder, shape, side);
        let run = |_| {
            let started = Instant::now();
            let usage =
                Command::new(PROGRAM).arg("solve").arg(&path).stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
            assert!(usage.status.success());
            (started.elapsed(), usage.rusage.maxrss as f64)
        };
        let runs: Vec<(Duration, f64)> = (0..7).map(run).collect();
        let (time, bytes) = (milliseconds(median(runs.iter().map(|run| run.0))), runs[0].1);
        println!(
            "{:14} {time:7.1} {:7.1} {:7.2}",
            format!("{shape}-{side}"),
            bytes / 1e6,
            bytes / (side * side) as f64
        );
    }
    println!();
}

/// A map of `write_map` for another judge, which has `symbols` in place of `*S.XD`.
fn for_judge(path: &Path, symbols: [&str; 5]) -> String {
    let text = fs::read_to_string(path).unwrap();
    let (header, rows) = text.split_once('\n').unwrap();
    let cell = |symbol| "*S.XD".find(symbol).map_or("\n", |index| symbols[index]);
    format!("{header}\n{}", rows.chars().map(cell).collect::<String>().replace(" \n", "\n"))
}

/// Needs `c++`.
fn beside_cpp(folder: &Path) {
    println!("solve beside a plain C++ solution at 1000x1000, whole process, in turns, median of 31.");
    println!("{:9} {:9} {:>7} {:>7} {:>6}", "judge", "map", "ms", "C++", "ratio");
    let judges = [
        ("boj3055", "src/runs/algorithms/solutions/main.cpp", ["*", "S", ".", "X", "D"]),
        ("boj2178", "benches/baselines/boj2178.cpp", ["1", "1", "1", "0", "1"]),
        ("cses1193", "benches/baselines/cses1193.cpp", [".", "A", ".", "#", "B"]),
        ("boj7576", "benches/baselines/boj7576.cpp", ["1 ", "0 ", "0 ", "-1 ", "0 "]),
    ];
    for (judge, source, symbols) in judges {
        let (plain, input) = (folder.join(judge), folder.join("input.txt"));
        assert!(
            Command::new("c++").args(["-O2", "-std=gnu++17", source, "-o"]).arg(&plain).status().unwrap().success()
        );
        for shape in SHAPES {
            fs::write(&input, for_judge(&write_map(folder, shape, 1000), symbols)).unwrap();
            let run = |command: &mut Command| {
                let started = Instant::now();
                let output = command.stdin(fs::File::open(&input).unwrap()).output().unwrap();
                // Two shortest paths may differ, so the third line is left out.
                (started.elapsed(), String::from_utf8(output.stdout).unwrap().lines().take(2).collect::<String>())
            };
            let round = |_| {
                let (own, other) =
                    (run(Command::new(PROGRAM).args(["solve", "--problem", judge])), run(&mut Command::new(&plain)));
                assert_eq!(own.1, other.1, "{judge} {shape}");
                (own.0, other.0)
            };
            let (own, other): (Vec<_>, Vec<_>) = (0..31).map(round).unzip();
            let [own, other] = [own, other].map(|times| milliseconds(median(times)));
            println!("{judge:9} {shape:9} {own:7.1} {other:7.1} {:6.1}", other / own);
        }
    }
}

/// A language whose tools are missing is left out.
fn check(folder: &Path) {
    println!("check of a right program, whole process, median of 11.");
    let models = [("python", "main.py"), ("cpp", "main.cpp"), ("java", "Main.java")]
        .map(|(language, name)| support::programs::write(folder, name, &support::programs::model(language)));
    let others = ["reused.c", "scan.js", "student.rs"].map(|name| Path::new("tests/programs").join(name));
    for path in models.iter().chain(&others) {
        print_median(&path.file_name().unwrap().to_string_lossy(), 11, |program| {
            let started = Instant::now();
            let status = Command::new(program).arg("check").arg(path).output().unwrap().status;
            assert_ne!(status.code(), Some(1), "{path:?} is right");
            status.success().then(|| started.elapsed())
        });
    }
}

fn watch(folder: &Path) {
    println!(
        "watch with a map, in ms: until its first steps are on screen as the median of 3, and the slowest key of a round."
    );
    let large = write_map(folder, "rocks", 50);
    let keys = ["l", ".", ".", ",", "m", "m", "G", "\x1b[A", "[", "]", "c", "\x1b[5~", "c", "i", "\r", "\x1b[C"];
    for name in [
        "flood_table_first.py",
        "ring_buffer_struct.c",
        "sized_levels_pairs.cpp",
        "point_class_levels.java",
        "shift_queues.js",
    ] {
        let program = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus/right").join(name);
        for map in ["two-ways", large.to_str().unwrap()] {
            let run = || {
                let started = Instant::now();
                let mut terminal =
                    Terminal::start(PROGRAM, &["watch", program.to_str().unwrap(), map], folder, (200, 60));
                let shown = (terminal.shows("by second"), started.elapsed()).1;
                terminal.send(" ");
                while terminal.listen(Duration::from_millis(300)) {}
                let slowest = round(&mut terminal, &keys).into_iter().max().unwrap();
                assert_eq!(terminal.send("q").exit_status(), 0);
                (shown, slowest)
            };
            let (shown, key): (Vec<_>, Vec<_>) = (0..3).map(|_| run()).unzip();
            let map = Path::new(map).file_stem().unwrap().to_string_lossy();
            println!("{name:26} {map:10} {:7.0} {:6.2}", milliseconds(median(shown)), milliseconds(median(key)));
        }
    }
}

fn learn(folder: &Path) {
    println!("learn --list of so many lessons, whole process, median of 7.");
    for lessons in [1000, 10_000] {
        let lesson = "[[lesson]]\ntitle = 't'\n[[lesson.page]]\ntext = 'x'\nmap = 'S..D'\n";
        let path = support::programs::write(folder, "course.toml", &format!("version = 1\n{}", lesson.repeat(lessons)));
        print_median(&lessons.to_string(), 7, |program| {
            let started = Instant::now();
            let is_listed =
                Command::new(program).args(["learn", "--list"]).arg(&path).output().unwrap().status.success();
            is_listed.then(|| started.elapsed())
        });
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag, on a build that is not worth timing.
    if arguments.contains(&"--bench".to_owned()) {
        let folder = tempfile::tempdir().unwrap();
        let parts = [
            ("solve", solve as fn(&Path)),
            ("baselines", beside_cpp),
            ("player", player),
            ("opening", opening),
            ("screens", other_screens),
            ("learn", learn),
            ("check", check),
            ("watch", watch),
        ];
        // `cargo bench check` runs only that part.
        let is_wanted = |name: &str| arguments.len() == 1 || arguments.iter().any(|argument| argument == name);
        parts.into_iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, part)| part(folder.path()));
    }
}
