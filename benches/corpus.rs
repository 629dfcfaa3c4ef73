//! Scores `check` and `watch` on the programs in `tests/corpus`: `cargo bench --bench corpus -- [PART OF A NAME]...`
//!
//! It needs Python, C, C++, Java and Node. `FLOODSTEP` names another build to score. With `--fix`, a mutation also wins
//! if only the longer search finds it.

#[path = "../tests/corpus/manifest.rs"]
mod manifest;

use std::collections::BTreeMap;
use std::process::{Command, Stdio};
use std::{env, fs, io};

use manifest::{Case, Truth};
use serde_json::Value;
use wait4::Wait4;

/// What a command prints for a case, and the seconds of CPU time that it takes.
fn ask(command: &[&str], case: &Case) -> io::Result<(Value, f64)> {
    let folder = tempfile::tempdir()?;
    let (program, output) = (folder.path().join(&case.file), folder.path().join("output"));
    fs::write(&program, &case.text)?;
    let mut floodstep = Command::new(env::var_os("FLOODSTEP").unwrap_or(env!("CARGO_BIN_EXE_floodstep").into()));
    floodstep.args(command).args(["--json", "--lang=en", "--problem", &case.judge]).arg(&program);
    let used = floodstep.stdin(Stdio::null()).stdout(fs::File::create(&output)?).spawn()?.wait4()?.rusage;
    Ok((serde_json::from_slice(&fs::read(output)?).unwrap_or_default(), (used.utime + used.stime).as_secs_f64()))
}

/// What is counted of a case, each with whether it holds.
fn marks(case: &Case, report: &Value) -> io::Result<Vec<(&'static str, bool)>> {
    let (finding, has_failed) = (&report["finding"], report["verdict"].is_string() && report["verdict"] != "passed");
    Ok(match &case.truth {
        Truth::Right => {
            vec![
                ("right: passed", report["verdict"] == "passed"),
                ("right: followed", ask(&["watch"], case)?.0["followed"] == true),
            ]
        }
        Truth::Slip { line } => vec![
            ("slip: caught", has_failed),
            ("slip: on its line", finding["line"] == *line),
            ("slip: with a fix", finding["fix"].is_string()),
        ],
        Truth::Idea { idea, lines } => vec![
            ("idea: caught", has_failed),
            ("idea: on a line of its cause", lines.iter().any(|line| finding["line"] == *line)),
            ("idea: named", finding["kind"] == **idea),
        ],
    })
}

fn main() -> io::Result<()> {
    let wanted: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let has_fix_flag = env::args().any(|word| word == "--fix");
    let (mut totals, mut wins) = (BTreeMap::<&str, [u32; 2]>::new(), BTreeMap::<String, u32>::new());
    let (mut passing, mut ratios) = (BTreeMap::<String, f64>::new(), BTreeMap::<&str, Vec<f64>>::new());
    for case in
        manifest::cases().iter().filter(|case| wanted.is_empty() || wanted.iter().any(|it| case.name.contains(it)))
    {
        let (report, seconds) = ask(&["check"], case)?;
        let (marks, finding) = (marks(case, &report)?, &report["finding"]);
        for (name, holds) in &marks {
            let [held, all] = totals.entry(name).or_default();
            (*held, *all) = (*held + u32::from(*holds), *all + 1);
        }
        // A slip comes after the right program that it is made in.
        if let Truth::Right = case.truth {
            passing.insert(case.file.clone(), seconds);
        } else if let Some(passing) = passing.get(&case.file) {
            // To show that a program breaks a limit takes at least as long as that limit.
            let is_over = report["verdict"].as_str().is_some_and(|verdict| verdict.ends_with("-limit"));
            for group in ["all", if is_over { "over a limit" } else { "wrong or crashing" }] {
                ratios.entry(group).or_default().push(seconds / passing);
            }
        }
        // A mutation wins where it is the fix that is told, and stands on the slip's line or beside it, as a new statement may.
        if let Truth::Slip { line } = case.truth {
            let is_worth_more = has_fix_flag && finding["fix"].is_null();
            let finding = &if is_worth_more { ask(&["check", "--fix"], case)?.0 } else { report.clone() }["finding"];
            if let Some(mutation) = finding["mutation"].as_str() {
                *wins.entry(mutation.to_owned()).or_default() +=
                    u32::from((line - 1..=line + 1).any(|near| finding["line"] == near));
            }
        }
        let signs: String = marks.iter().map(|(_, holds)| if *holds { '+' } else { '-' }).collect();
        let (verdict, text) =
            (report["verdict"].as_str().unwrap_or("no verdict"), finding["text"].as_str().unwrap_or(""));
        println!("{signs:3} {seconds:5.1} s  {}: {verdict}. {text}", case.name);
    }
    println!();
    totals.iter().for_each(|(name, [held, all])| println!("{name:30} {held:3} of {all}"));
    for (group, mut ratios) in ratios {
        ratios.sort_by(f64::total_cmp);
        let (count, over) = (ratios.len(), ratios.iter().filter(|ratio| **ratio > 6.0).count());
        let (median, most) = (ratios[count / 2], ratios[count - 1]);
        println!(
            "CPU beside a pass, {group}: {median:.1} times at the median, {most:.1} at most, {over} of {count} over 6"
        );
    }
    wins.iter().for_each(|(name, count)| println!("mutation {name:21} {count:3}"));
    Ok(())
}
