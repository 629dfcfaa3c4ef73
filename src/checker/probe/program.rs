//! A program with probes in it: building it, and running it for its log.

use std::time::Duration;

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::model::{Model, Obstacle, Recording};
use super::replay::Replay;
use super::rewrite::{Coverage, rewrite};
use super::roles::calibration_maps;
use super::value::Field;
use crate::checker::judge::{Options, claim};
use crate::checker::lang::Source;
use crate::checker::run::{ERROR_OUTPUT_KEPT, End, Error, Limits, Mode, Program, Run, Workspace, build};
use crate::engine::{Outcome, Side};
use crate::map::{Map, Problem};

pub(crate) struct ProbedProgram {
    program: Program,
    has_looks: bool,
    pub model: Model,
}

impl ProbedProgram {
    /// Builds it with as much as it will take of `wanted`, and runs it on the calibration maps.
    pub(crate) fn build(
        workspace: &Workspace,
        source: &Source,
        options: &Options,
        wanted: Coverage,
    ) -> Result<Result<Self, Obstacle>, Error> {
        let Some(tree) = source.tree() else { return Ok(Err(Obstacle::Language)) };
        for coverage in Coverage::ALL.into_iter().filter(|coverage| *coverage >= wanted) {
            let (code, sites, looks) = rewrite(&tree, coverage);
            let shims =
                if coverage == Coverage::Values { tree.grammar.values.shims } else { tree.grammar.probes.shims };
            let program = match build(workspace, source, Mode::Rewritten { code: &code, shims }) {
                Err(error) if error.is_build_error() => continue,
                built => built?,
            };
            let calibrate = |map: &Map| {
                record(&program, workspace, std::slice::from_ref(map), options.screening(0), Extent::of_steps(map))
            };
            let recordings: Vec<_> =
                calibration_maps(options.problem).par_iter().map(calibrate).collect::<Result<_, _>>()?;
            let mut model = Model::learn(tree, sites, looks, &recordings);
            if let Some(side) = model.missing_side() {
                let maps = witnesses(options.problem, side);
                let runs: Vec<_> = maps.iter().map(calibrate).collect::<Result<_, _>>()?;
                model.hides_a_side =
                    model.draws(side) || runs.len() > 1 && runs.iter().all(|it| it.claim == Some(Outcome::of(&it.map)));
            }
            return Ok(Ok(Self { model, program, has_looks: coverage == Coverage::Values }));
        }
        Ok(Err(Obstacle::Rewriting))
    }

    /// What it does on the last of these maps, when it is given them all in one input.
    pub(crate) fn record(&self, workspace: &Workspace, maps: &[Map], limits: Limits) -> Result<Recording, Error> {
        self.record_up_to(log_limit(maps, self.has_looks), workspace, maps, limits)
    }

    /// The same with a short log, which holds the scan of the map and the first steps.
    pub(crate) fn record_opening(&self, workspace: &Workspace, map: &Map, limits: Limits) -> Result<Recording, Error> {
        const FOR_EACH_CELL: usize = 36;
        self.record_up_to(FOR_EACH_CELL * map.size().cells(), workspace, std::slice::from_ref(map), limits)
    }

    fn record_up_to(
        &self,
        most_lines: usize,
        workspace: &Workspace,
        maps: &[Map],
        limits: Limits,
    ) -> Result<Recording, Error> {
        /// Reading larger grids again after each write would take too long.
        const LARGEST_SIDE: usize = 64;
        // With room for a frame round the map.
        let side = maps.iter().map(|map| map.rows().max(map.columns()) + 2).max().filter(|side| *side <= LARGEST_SIDE);
        let extent = Extent { most_lines, side: self.has_looks.then_some(side.unwrap_or(0)) };
        let record = |maps| record(&self.program, workspace, maps, limits, extent);
        let mut whole = record(maps)?;
        if let Some((_, earlier @ [_, ..])) = maps.split_last() {
            let before = record(earlier)?.log;
            // The count of the maps is the one value that differs from the start.
            let is_common = |line: &&str| !line.starts_with('=');
            let (mut before, mut end) = (before.split_inclusive('\n').filter(is_common), 0);
            let is_earlier = |line: &&str| {
                !is_common(line) || before.next().is_some_and(|it| steady_words(it).eq(steady_words(line)))
            };
            for line in whole.log.split_inclusive('\n').take_while(is_earlier) {
                end += line.len();
            }
            whole.earlier_log = whole.log.drain(..end).collect();
        }
        Ok(whole)
    }

    /// The steps alone, on one map.
    pub(crate) fn replay(&self, workspace: &Workspace, map: &Map, limits: Limits) -> Result<Option<Replay>, Error> {
        let recording = record(&self.program, workspace, std::slice::from_ref(map), limits, Extent::of_steps(map))?;
        Ok((!recording.is_cut_short).then(|| self.model.replay(&recording)))
    }
}

/// The words of a log's line that are the same in every run. The padding of a struct may hold anything.
fn steady_words(line: &str) -> impl Iterator<Item = &str> {
    line.split_ascii_whitespace().filter(|word| Field::parse(word).is_none_or(Field::is_known))
}

/// Two maps that no program answers rightly unless this side moves in it.
fn witnesses(problem: &'static Problem, side: Side) -> Vec<Map> {
    let other = if side == Side::Water { "S....D/....../..*..." } else { "S.../XXX./D..." };
    ["S....D/....../..X...", other]
        .iter()
        .filter_map(|it| Map::sketch(it, Problem::DEFAULT)?.adapted(problem))
        .collect()
}

/// How much is logged.
#[derive(Clone, Copy)]
struct Extent {
    most_lines: usize,
    /// With one, the looks are logged too, and grids are read so far along each index.
    side: Option<usize>,
}

impl Extent {
    fn of_steps(map: &Map) -> Self {
        Self { most_lines: log_limit(std::slice::from_ref(map), false), side: None }
    }
}

/// The lines that a log may have: enough for a program that scans the whole map in every second.
fn log_limit(maps: &[Map], has_looks: bool) -> usize {
    const LEAST: usize = 20_000;
    const FOR_EACH_CELL: usize = 600;
    const MOST: usize = 2_000_000;
    let lines = maps.iter().map(|map| LEAST + FOR_EACH_CELL * map.size().cells()).sum::<usize>();
    (if has_looks { 2 * lines } else { lines }).min(MOST)
}

fn record(
    program: &Program,
    workspace: &Workspace,
    maps: &[Map],
    limits: Limits,
    Extent { most_lines, side }: Extent,
) -> Result<Recording, Error> {
    // Probes take time and memory of their own.
    const EXTRA_MEMORY: u64 = 256 << 20;
    const EXTRA_TIME: Duration = Duration::from_secs(2);
    let limits = Limits { time: limits.time + EXTRA_TIME, memory: limits.memory + EXTRA_MEMORY };
    let mut program = program.clone();
    program.environment.push(("FLOODSTEP_LOG_LIMIT", most_lines.to_string().into()));
    program.environment.extend(side.map(|side| ("FLOODSTEP_SIDE", side.to_string().into())));
    let (run, log) = run_for_log(program, workspace, |it| workspace.run(it, &Map::judge_input(maps), limits))?;
    let is_cut_short = log.lines().count() >= most_lines || !matches!(run.end, End::Exited(_));
    let has_answered = run.is_success() && !is_cut_short && !run.output.trim().is_empty();
    Ok(Recording {
        map: maps[maps.len() - 1].clone(),
        log,
        earlier_log: String::new(),
        claim: has_answered.then(|| claim(&run.output, maps[0].problem())),
        errors: if run.errors.len() < ERROR_OUTPUT_KEPT as usize / 2 { run.errors } else { String::new() },
        output: run.output,
        is_cut_short,
    })
}

/// A run of a rewritten copy, and what its shim has written.
pub(super) fn run_for_log(
    mut program: Program,
    workspace: &Workspace,
    run: impl FnOnce(&Program) -> Result<Run, Error>,
) -> Result<(Run, String), Error> {
    let log = tempfile::NamedTempFile::new_in(workspace.scratch.path()).map_err(Error::Scratch)?.into_temp_path();
    program.environment.push(("FLOODSTEP_LOG", log.as_os_str().into()));
    let run = run(&program)?;
    Ok((run, String::from_utf8_lossy(&std::fs::read(&log).map_err(Error::Scratch)?).into_owned()))
}
