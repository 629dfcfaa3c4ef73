//! Reads `corpus.toml`, for the benchmark that scores the corpus and for the tests of its recorded logs.

use std::fs;
use std::path::Path;

use serde::Deserialize;

/// One program, with a slip already made in it if it has one.
pub(crate) struct Case {
    pub name: String,
    /// The name of its file, with no folder.
    pub file: String,
    pub text: String,
    pub judge: String,
    pub truth: Truth,
}

pub(crate) enum Truth {
    Right,
    Slip { line: u32 },
    Idea { idea: String, lines: Vec<u32> },
}

#[derive(Deserialize)]
struct Manifest {
    right: Vec<Right>,
    wrong: Vec<Wrong>,
}

#[derive(Deserialize)]
struct Right {
    file: String,
    judge: String,
    slips: Vec<Slip>,
}

#[derive(Deserialize)]
struct Slip {
    line: u32,
    from: String,
    to: String,
}

#[derive(Deserialize)]
struct Wrong {
    file: String,
    judge: String,
    idea: String,
    lines: Vec<u32>,
}

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus").join(name)).unwrap().replace('\r', "")
}

fn case(path: &str, judge: &str, truth: Truth) -> Case {
    let file = path.rsplit('/').next().unwrap().to_owned();
    Case { name: path.to_owned(), file, text: read(path), judge: judge.to_owned(), truth }
}

pub(crate) fn cases() -> Vec<Case> {
    let Manifest { right, wrong } = toml::from_str(&read("corpus.toml")).unwrap();
    let mut cases = Vec::new();
    for Right { file, judge, slips } in right {
        cases.push(case(&file, &judge, Truth::Right));
        for (number, Slip { line, from, to }) in (1..).zip(slips) {
            let mut lines: Vec<String> = read(&file).split_inclusive('\n').map(str::to_owned).collect();
            let slipped = &mut lines[line as usize - 1];
            assert_eq!(slipped.matches(&from).count(), 1, "{from} on line {line} of {file}");
            *slipped = slipped.replace(&from, &to);
            let name = format!("slip/{}#{number}", file.trim_start_matches("right/"));
            cases.push(Case { name, text: lines.concat(), ..case(&file, &judge, Truth::Slip { line }) });
        }
    }
    cases.extend(
        wrong.into_iter().map(|Wrong { file, judge, idea, lines }| case(&file, &judge, Truth::Idea { idea, lines })),
    );
    cases
}
