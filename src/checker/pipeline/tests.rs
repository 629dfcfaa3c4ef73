//! Decoding and explaining, tested on logs that the corpus's programs have written, so that no toolchain is needed.
//!
//! After a change to the probes: `UPDATE_LOGS=1 cargo test --lib pipeline -- --include-ignored`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};

use super::follow::{Followed, Judged, follow};
use super::stages::{First, Judge, Pipeline, Subject};
use crate::checker::judge::{Grounds, Options, Trial, claim};
use crate::checker::lang::Source;
use crate::checker::probe::{Coverage, Model, ProbedProgram, Recording, calibration_maps, rewrite};
use crate::checker::run::{Confinement, End, Run};
use crate::engine::{FloodTimes, Side};
use crate::map::{Map, Problem, Tile};
use crate::runs::trace::Entry;
use crate::testing::problem;
use crate::text::Words;

#[path = "../../../tests/corpus/manifest.rs"]
#[allow(dead_code, reason = "the corpus's benchmark reads the rest")]
mod manifest;

use manifest::{Case, Truth};

#[derive(Serialize, Deserialize)]
struct Recorded {
    name: String,
    /// The copy with probes, whose numbers the logs use.
    probed_code: String,
    /// On the calibration maps, and then on the smallest map that it fails, or for a right program on the first again.
    logs: Vec<Log>,
    /// Of the program without probes, on the last of those maps.
    ending: Ending,
    output: String,
    errors: String,
}

#[derive(Serialize, Deserialize)]
struct Log {
    map: String,
    text: String,
    output: String,
    has_answered: bool,
    is_cut_short: bool,
}

#[derive(Serialize, Deserialize)]
enum Ending {
    Well,
    Crash,
    Limit,
}

fn path() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus/logs.json.gz")
}

fn source_of(case: &Case) -> Source {
    Source::new(case.file.clone().into(), case.text.clone()).unwrap()
}

/// `None` if it fails only on a large map or on several, whose logs would be long.
fn record(case: &Case) -> Option<Recorded> {
    let (source, options) = (
        source_of(case),
        Options { time_limit: Some(Duration::from_secs(1)), problem: problem(&case.judge), ..Options::default() },
    );
    let work = |pipeline: &mut Pipeline| {
        let mut maps = calibration_maps(options.problem);
        let trial = pipeline.search()?.found.map_or(Trial(vec![maps[0].clone()]), |found| found.smallest.trial);
        if trial.0.len() > 1 || trial.cells() > 400 {
            return Ok(None);
        }
        maps.push(trial.0[0].clone());
        let (probed, (run, _)) = (
            ProbedProgram::build(&pipeline.workspace, &source, &options, Coverage::Everything)?.unwrap(),
            pipeline.judge(&trial)?,
        );
        let log = |map: &Map| {
            let Recording { log, output, claim, is_cut_short, .. } =
                probed.record(&pipeline.workspace, std::slice::from_ref(map), options.limits(0)).unwrap();
            Log {
                map: map.text_rows().collect::<Vec<_>>().join("/").replace("-1", "-").replace(' ', ""),
                text: log,
                output,
                has_answered: claim.is_some(),
                is_cut_short,
            }
        };
        Ok(Some(Recorded {
            name: case.name.clone(),
            probed_code: rewrite(&probed.model.tree, Coverage::Everything).0,
            logs: maps.iter().map(log).collect(),
            ending: if run.is_success() {
                Ending::Well
            } else if run.has_crashed() {
                Ending::Crash
            } else {
                Ending::Limit
            },
            output: run.output,
            errors: run.errors,
        }))
    };
    Pipeline::with(
        Subject::Source(source.clone()),
        (options, Judge::Given(Grounds::Named)),
        &Confinement::Waived,
        &|| false,
        First::Search(None),
        work,
    )
    .unwrap()
}

#[test]
#[ignore = "writes the logs anew, if UPDATE_LOGS is set"]
fn the_logs_are_of_every_language() {
    if std::env::var_os("UPDATE_LOGS").is_some() {
        let all: Vec<Recorded> = manifest::cases().iter().step_by(4).filter_map(record).collect();
        serde_json::to_writer(GzEncoder::new(File::create(path()).unwrap(), Compression::best()), &all).unwrap();
    }
    let names: Vec<String> = replayed().into_iter().map(|(case, ..)| case.file).collect();
    assert!([".py", ".c", ".cpp", ".java", ".js"].iter().all(|ending| names.iter().any(|name| name.ends_with(ending))));
}

fn failed_status() -> ExitStatus {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::from_raw(1 << 8);
    #[cfg(windows)]
    std::os::windows::process::ExitStatusExt::from_raw(1)
}

fn replay(case: &Case, recorded: Recorded, problem: &'static Problem) -> (Map, Followed) {
    let source = source_of(case);
    let (tree, name) = (source.tree().unwrap(), &recorded.name);
    let (code, sites, looks) = rewrite(&tree, Coverage::Everything);
    assert!(code == recorded.probed_code, "the probes of {name} have changed, so the logs have to be written anew");
    let recording = |Log { map, text, output, has_answered, is_cut_short }| {
        let (map, claim) = (Map::sketch(&map, problem).unwrap(), has_answered.then(|| claim(&output, problem)));
        Recording { map, log: text, earlier_log: String::new(), errors: String::new(), output, claim, is_cut_short }
    };
    let mut recordings: Vec<Recording> = recorded.logs.into_iter().map(recording).collect();
    let last = recordings.pop().unwrap();
    let end = match recorded.ending {
        Ending::Well => End::Exited(ExitStatus::default()),
        Ending::Crash => End::Exited(failed_status()),
        Ending::Limit => End::OutOfTime,
    };
    let run = &Run {
        end,
        output: recorded.output,
        errors: recorded.errors,
        cpu: Duration::ZERO,
        memory: None,
        has_read: true,
    };
    let failure = Trial(vec![last.map.clone()]).judge(run);
    let judged = Judged { map: &last.map, run, failure: failure.as_ref() };
    let followed = follow(&source, &Model::learn(tree, sites, looks, &recordings), (&last, None), judged, &[]);
    (last.map, followed)
}

fn replayed() -> Vec<(Case, Map, Followed)> {
    let all: Vec<Recorded> =
        serde_json::from_reader(std::io::BufReader::new(GzDecoder::new(&fs::read(path()).unwrap()[..]))).unwrap();
    let mut cases = manifest::cases().into_iter();
    let one = |recorded: Recorded| {
        let case = cases.find(|case| case.name == recorded.name).unwrap();
        let (map, followed) = replay(&case, recorded, problem(&case.judge));
        (case, map, followed)
    };
    all.into_iter().map(one).collect()
}

#[test]
fn right_programs_are_decoded_to_the_true_times_and_wrong_ones_are_explained() {
    let mut findings = String::new();
    for (case, map, followed) in replayed() {
        if !matches!(case.truth, Truth::Right) {
            let (words, rows) = (Words::default().about(map.problem()), map.text_rows().collect::<Vec<_>>().join("/"));
            findings += &format!("{} on {rows}\n", case.name);
            findings.extend(followed.faults.iter().map(|it| {
                format!("  {} {}: {}\n", it.line.0, it.kind.summary().0, it.describe(&source_of(&case), words))
            }));
            continue;
        }
        assert!(followed.faults.is_empty(), "{}", case.name);
        let Ok(steps) = followed.steps else {
            findings += &format!("{} is not followed\n", case.name);
            continue;
        };
        let (log, side) = (steps.trace.log, if map.problem().has(Tile::Water) { Side::Water } else { Side::Hedgehog });
        // A runner alone gets to each cell just when water from its start would.
        let as_water = |at| match map.tile(at) {
            Tile::Start => Tile::Water,
            Tile::Den => Tile::Open,
            tile => tile,
        };
        let lone = Map::from_fn(map.size(), problem("boj7576"), as_water).filter(|_| side == Side::Hedgehog);
        let flood = FloodTimes::of(lone.as_ref().unwrap_or(&map));
        let mut seen = std::collections::HashMap::new();
        for entry in (0..log.entries(side).0).map(Entry) {
            seen.entry(log.cell(side, entry).index()).or_insert((log.cell(side, entry), log.second(side, entry).0));
        }
        // A program may push every neighbour, rock too, and sort them out afterwards.
        assert!(
            seen.len() > 10
                && seen.values().all(|(cell, second)| [*second, FloodTimes::NEVER].contains(&flood.of_cell(*cell))),
            "{}",
            case.name
        );
    }
    insta::assert_snapshot!(findings);
}
