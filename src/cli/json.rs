//! The JSON in which `check` and `watch` tell what they have found.

use serde::Serialize;
use serde_json::{Value, json};

use crate::checker::explain::{self, Arrival, Fact, Fault, Reading};
use crate::checker::lang::Source;
use crate::checker::mutate::Fix;
use crate::checker::pipeline::{Counterexample, Finding, Report};
use crate::checker::probe::Coord;
use crate::map::Map;
use crate::runs::trace::LineNumber;
use crate::text::Words;

/// Fields may be added, but none may go or change.
#[derive(Serialize)]
pub(super) struct JsonReport {
    verdict: &'static str,
    problem: &'static str,
    /// Why that judge was taken.
    problem_by: &'static str,
    limits: JsonLimits,
    /// For a pass.
    used: Option<JsonUsed>,
    /// What has to change before it is submitted.
    reminders: Vec<String>,
    seed: u64,
    tried: usize,
    #[serde(flatten)]
    counterexample: Option<JsonCounterexample>,
    finding: Option<JsonFinding>,
    /// The line that opens an input file.
    input_file_line: Option<u32>,
}

#[derive(Serialize)]
struct JsonLimits {
    seconds: f64,
    megabytes: u64,
    assumed: bool,
}

#[derive(Serialize)]
struct JsonUsed {
    seconds: f64,
    megabytes: Option<u64>,
    close: bool,
}

#[derive(Serialize)]
struct JsonCounterexample {
    map: Vec<String>,
    input: String,
    expected: String,
    got: String,
    resembles: Vec<&'static str>,
    slips: Vec<&'static str>,
    minimal: bool,
    repeats: bool,
    only_with: Vec<&'static str>,
    other_findings: Vec<JsonFinding>,
}

impl JsonReport {
    pub(super) fn of(report: &Report, words: Words) -> Self {
        let (found, options) = (report.counterexample.as_ref(), report.options);
        let (source, cells) =
            (report.source.as_ref(), found.map(|it| it.failure.trial.cells()).or(report.cost.map(|it| it.cells)));
        let allowed = options.allowed(cells.unwrap_or(0));
        let json = |other: &Finding| JsonFinding::of(Some(&other.fault), None, &other.map, source?, words);
        let counterexample =
            found.map(|Counterexample { failure, is_minimal, is_unsteady, diagnosis, in_common, findings, .. }| {
                JsonCounterexample {
                    map: failure.map().text_rows().collect(),
                    input: failure.trial.input(),
                    expected: failure.trial.expected().trim().to_owned(),
                    got: cut_output(&failure.run.output),
                    resembles: diagnosis.resembles.iter().map(|setup| setup.algorithm.name).collect(),
                    slips: diagnosis.slips.iter().map(|slip| slip.name()).collect(),
                    minimal: *is_minimal,
                    repeats: !is_unsteady,
                    only_with: in_common.iter().flat_map(|it| &it.traits).map(|it| it.name()).collect(),
                    other_findings: findings.all.iter().skip(1).filter_map(json).collect(),
                }
            });
        Self {
            verdict: found.map_or("passed", |found| found.failure.verdict.name()),
            problem: options.problem.name,
            problem_by: report.grounds.name(),
            limits: JsonLimits {
                seconds: allowed.time.as_secs_f64(),
                megabytes: allowed.memory >> 20,
                assumed: options.are_limits_assumed(),
            },
            used: report.cost.map(|cost| JsonUsed {
                seconds: cost.cpu.as_millis() as f64 / 1000.0,
                megabytes: cost.memory.map(|bytes| bytes.div_ceil(1 << 20)),
                close: report.is_close(),
            }),
            reminders: report.reminders(words),
            seed: options.seed,
            tried: report.tried,
            counterexample,
            finding: found.and_then(|it| {
                let map = it.findings.all.first().map_or(it.failure.map(), |first| &first.map);
                JsonFinding::of(it.fault(), it.fixing.fix(), map, source?, words)
            }),
            input_file_line: source.and_then(|source| Some(source.place(source.input_file?).1)),
        }
    }
}

/// Fields may be added, but none may go or change.
#[derive(Serialize)]
pub(super) struct JsonFinding {
    line: u32,
    /// In a notebook, the code cell in which `line` is counted.
    cell: Option<usize>,
    text: String,
    /// The rows of the map on which it was seen.
    map: Vec<String>,
    /// The change to `line` that has passed every map, in a sentence.
    fix: Option<String>,
    /// The fault's kind, and the name of the mutation that makes the fix.
    kind: Option<&'static str>,
    mutation: Option<&'static str>,
    /// The lesson of the built-in course that teaches the idea.
    lesson: Option<&'static str>,
    /// What the fault rests on.
    evidence: Vec<Value>,
}

fn json_fact(fact: Fact, map: &Map, source: &Source) -> Value {
    let place = |cell: Coord| [cell.row, cell.column];
    let arrival = |name, it: Arrival| json!({ "fact": name, "side": it.side.name(), "cell": place(it.cell), "second": it.second });
    let access = |name, line: Option<LineNumber>, it: Reading| {
        let value = match it.value {
            explain::Value::Number(number) => json!(number),
            explain::Value::Truth(truth, _) => json!(u8::from(truth)),
            explain::Value::Symbol(symbol) => json!(symbol),
        };
        json!({ "fact": name, "line": line.map(|line| source.place(line).1), "name": it.name, "cell": place(it.cell), "value": value })
    };
    match fact {
        Fact::Reached(it) => arrival("reached", it),
        Fact::Due(it) => arrival("due", it),
        Fact::Ground(cell, tile) => {
            json!({ "fact": "ground", "cell": place(cell), "symbol": tile.map(|it| map.problem().symbol(it)) })
        }
        Fact::Tested(it) => {
            json!({ "fact": "tested", "line": source.place(it.line).1, "code": it.code, "outcome": it.outcome })
        }
        Fact::Read(it) => access("read", None, it),
        Fact::Wrote(line, it) => access("wrote", Some(line), it),
    }
}

impl JsonFinding {
    /// `None` if there is neither. The line of a fix is the surer one.
    pub(super) fn of(
        fault: Option<&Fault>,
        fix: Option<&Fix>,
        map: &Map,
        source: &Source,
        words: Words,
    ) -> Option<Self> {
        let (cell, line) = source.place(fix.map(|fix| fix.mutation.line).or(fault.map(|fault| fault.line))?);
        let sentences: Vec<String> = fault
            .map(|it| it.describe(source, words))
            .into_iter()
            .chain(fix.map(|it| it.hint(source, words)))
            .collect();
        Some(Self {
            line,
            cell,
            text: sentences.join(" "),
            map: map.text_rows().collect(),
            fix: fix.map(|fix| fix.describe(source, words)),
            kind: fault.map(|fault| fault.kind.summary().0),
            mutation: fix.map(|fix| fix.mutation.operator),
            lesson: fault.and_then(|fault| fault.kind.lesson()),
            evidence: fault.iter().flat_map(|fault| fault.facts()).map(|fact| json_fact(fact, map, source)).collect(),
        })
    }
}

/// An output for JSON, where a flood of it is of no use.
pub(super) fn cut_output(output: &str) -> String {
    const MOST_CHARACTERS: usize = 2000;
    output.trim().chars().take(MOST_CHARACTERS).collect()
}
