//! Build, search, follow and fix: the stages that one version of a program goes through.

use std::ffi::OsString;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

use rayon::{ThreadPoolBuilder, join};

use super::follow::{Followed, Judged, follow, follow_opening};
use crate::checker::explain::Fault;
use crate::checker::judge::{
    Attempt, Clues, Failure, Grounds, Options, Pools, Runner, SMALL_MAP, Search, Suite, Trial, Verdict, choose_judge,
    search, try_sample,
};
use crate::checker::lang::Source;
use crate::checker::mutate::{Effort, Fixing, find_fix};
use crate::checker::probe::{Coverage, Obstacle, ProbedProgram, Recording};
use crate::checker::run::{
    Confinement, Error, Mode, Overflow, Program, Progress, Run, Scratch, Stage, WarmPool, Workspace, build_host,
    build_vetted, locked, overflows, vet,
};
use crate::map::{Map, Notation, Problem};

/// A log of a larger map is full before the search has got anywhere.
pub(super) const WORTH_A_LOG: usize = 2500;

#[derive(Clone)]
pub(crate) enum Subject {
    Source(Source),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Subject {
    fn source(&self) -> Option<&Source> {
        if let Self::Source(source) = self { Some(source) } else { None }
    }
}

/// Which judge a program is held to.
#[derive(Clone, Copy)]
pub(crate) enum Judge {
    /// That of the options, on these grounds.
    Given(Grounds),
    /// The program's own. One that fits none is held to that of the options on these grounds, or else has no verdict.
    Own { otherwise: Option<Grounds> },
}

/// The stage that follows the build. What it needs is made ready meanwhile.
#[derive(Clone, Copy)]
pub(crate) enum First<'a> {
    /// A class shares one suite.
    Search(Option<&'a Suite>),
    Follow,
    Nothing,
}

pub(crate) struct Pipeline<'a> {
    /// `None` for a command.
    pub source: Option<&'a Source>,
    pub options: Options,
    pub grounds: Grounds,
    pub(super) workspace: Workspace<'a>,
    pub(super) program: Program,
    shared_suite: Option<&'a Suite>,
    parts: Parts,
}

/// What only some stages need, each made once.
#[derive(Default)]
struct Parts {
    suite: OnceLock<Suite>,
    pools: OnceLock<Pools>,
    probed: OnceLock<Result<ProbedProgram, Obstacle>>,
    /// A run of the probed copy that was made before it was asked for.
    ahead: Mutex<Option<Recording>>,
    /// Whether somebody will look at the program's own values.
    wants_values: bool,
}

impl Parts {
    fn suite(&self, options: &Options) -> &Suite {
        self.suite.get_or_init(|| Suite::new(options.problem, options.seed, options.random_maps))
    }

    fn probed(
        &self,
        workspace: &Workspace,
        source: &Source,
        options: &Options,
    ) -> Result<&Result<ProbedProgram, Obstacle>, Error> {
        let Some(probed) = self.probed.get() else {
            let built = ProbedProgram::build(
                workspace,
                source,
                options,
                if self.wants_values { Coverage::Values } else { Coverage::Everything },
            )?;
            return Ok(self.probed.get_or_init(|| built));
        };
        Ok(probed)
    }
}

fn host(workspace: &Workspace, source: Option<&Source>) -> Option<WarmPool> {
    build_host(workspace, source?, Mode::Plain).ok()?
}

impl Pipeline<'_> {
    /// Builds the subject, and hands it to `work`. Afterwards nothing of it is left, running or on the disk.
    pub(crate) fn with<T: Send>(
        mut subject: Subject,
        (mut options, mut judge): (Options, Judge),
        confinement: &Confinement,
        progress: &dyn Progress,
        first: First,
        work: impl FnOnce(&mut Pipeline) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        // As large as the main thread's, since the work walks syntax trees.
        let threads = ThreadPoolBuilder::new().stack_size(8 << 20).build();
        let (threads, scratch) =
            (threads.map_err(|cause| Error::NoThreads(io::Error::other(cause)))?, &Scratch::new()?);
        let (clues, given) = (Clues::of(subject.source()), options.problem);
        options.language = subject.source().map(|source| source.language);
        if let Judge::Own { .. } = judge {
            options.problem = clues.likeliest();
        }
        progress.begin(Stage::Building);
        // The first guess is the untouched source and the judge that its words suggest. A wrong one costs a build.
        threads.install(|| {
            loop {
                let workspace = Workspace { scratch, memory: options.allowed(0).memory, confinement, progress };
                let mut pipeline = Pipeline::build(&subject, options, workspace, first)?;
                if let Some(source) = pipeline.needing_a_file()? {
                    drop(pipeline);
                    subject = Subject::Source(source);
                    continue;
                }
                let (problem, grounds) = match judge {
                    Judge::Given(grounds) => (options.problem, grounds),
                    Judge::Own { otherwise } => {
                        let own = choose_judge(&workspace, &pipeline.program, &clues, &options)?;
                        own.or(otherwise.map(|grounds| (given, grounds))).ok_or_else(|| pipeline.why_no_judge())?
                    }
                };
                if problem == options.problem || matches!(first, First::Nothing) {
                    (pipeline.grounds, pipeline.options.problem) = (grounds, problem);
                    return work(&mut pipeline);
                }
                (options.problem, judge) = (problem, Judge::Given(grounds));
            }
        })
    }

    fn build<'a>(
        subject: &'a Subject,
        options: Options,
        workspace: Workspace<'a>,
        first: First<'a>,
    ) -> Result<Pipeline<'a>, Error> {
        let (source, parts, is_broken) = (
            subject.source(),
            Parts { wants_values: matches!(first, First::Follow), ..Parts::default() },
            AtomicBool::new(false),
        );
        // There is no use in going on with the rest once the source itself has failed to build.
        let is_needless = || workspace.progress.is_interrupted() || is_broken.load(Ordering::SeqCst);
        let aside = &Workspace { progress: &is_needless, ..workspace };
        let build = || match subject {
            Subject::Source(source) => {
                build_vetted(&workspace, source).inspect_err(|_| is_broken.store(true, Ordering::SeqCst))
            }
            Subject::Command(words) => Ok(Program::command(words.clone())),
        };
        let (program, host) = join(build, || match first {
            First::Search(shared) => {
                Some(join(|| host(aside, source), || shared.unwrap_or_else(|| parts.suite(&options))).0)
            }
            First::Follow => source.map(|source| parts.probed(aside, source, &options)).and(None),
            First::Nothing => None,
        });
        let (program, shared_suite) = (program?, if let First::Search(suite) = first { suite } else { None });
        if let Some(host) = host {
            parts.pools.get_or_init(|| Pools::new(&program, host));
        }
        Ok(Pipeline { source, options, grounds: Grounds::Default, workspace, program, shared_suite, parts })
    }

    /// The source with our file in place of its own, if it opens one and takes nothing from standard input.
    fn needing_a_file(&self) -> Result<Option<Source>, Error> {
        let Some(source) = self.source.and_then(Source::with_our_input_file) else { return Ok(None) };
        let Attempt { run, is_right, .. } = try_sample(&self.workspace, &self.program, &self.options)?;
        if is_right || run.has_read {
            return Ok(None);
        }
        // Opening `/dev/stdin` afresh is not seen as reading, but the program then does something else without input.
        let starved = self.workspace.run(&self.program, "", self.options.screening(0))?;
        Ok(((starved.end, starved.output) == (run.end, run.output)).then_some(source))
    }

    /// A program that is blocked, or whose toolchain is broken, answers no sample either.
    fn why_no_judge(&self) -> Error {
        let vetted =
            try_sample(&self.workspace, &self.program, &self.options).and_then(|Attempt { input, run, .. }| {
                self.source.map_or(Ok(()), |source| vet(&self.workspace, source, &self.program, &input, &run))
            });
        vetted.err().unwrap_or(Error::NoJudge)
    }

    /// `Some` for a source that is not written for this judge, with the judge that it is for if there is one.
    pub(crate) fn misfit(&self) -> Result<Option<Option<&'static Problem>>, Error> {
        let (clues, problem) = (Clues::of(self.source), self.options.problem);
        let is_known_to_fit = self.source.is_none() || self.grounds == Grounds::Sample || clues.point_to(problem);
        if is_known_to_fit || try_sample(&self.workspace, &self.program, &self.options)?.is_right {
            return Ok(None);
        }
        let own = choose_judge(&self.workspace, &self.program, &clues, &self.options)?.map(|(own, _)| own);
        // Judges that share their symbols differ only in what is printed, and that has a line. A judge of digits has no
        // symbols by which a program that fails its sample could be known.
        let is_foreign = own.map_or(problem.notation == Notation::Letters, |own| own.symbols() != problem.symbols());
        Ok(is_foreign.then_some(own))
    }

    pub(super) fn suite(&self) -> &Suite {
        self.shared_suite.unwrap_or_else(|| self.parts.suite(&self.options))
    }

    pub(super) fn runner(&self) -> Runner<'_> {
        let pools = self.parts.pools.get_or_init(|| Pools::new(&self.program, host(&self.workspace, self.source)));
        Runner::new(&self.program, pools, &self.options, self.workspace)
    }

    pub(super) fn vet(&self, failure: &Failure) -> Result<(), Error> {
        self.source
            .map_or(Ok(()), |source| vet(&self.workspace, source, &self.program, &failure.trial.input(), &failure.run))
    }

    /// Looks for the smallest input on which it fails.
    pub(crate) fn search(&self) -> Result<Search, Error> {
        let (runner, suite) = join(|| self.runner(), || self.suite());
        search(&runner, suite, |failure| self.vet(failure))
    }

    /// Runs it on one input.
    pub(crate) fn judge(&self, trial: &Trial) -> Result<(Run, Option<Failure>), Error> {
        let run = self.workspace.run(&self.program, &trial.input(), self.options.limits(trial.cells()))?;
        let failure = trial.judge(&run);
        failure.iter().try_for_each(|failure| self.vet(failure))?;
        Ok((run, failure))
    }

    /// Runs the probed copy on a map that is about to be followed, so that this can be done while it is judged.
    pub(crate) fn record_ahead(&self, map: &Map) -> Result<(), Error> {
        let cells = map.size().cells();
        if let Some(probed) = self.probed()?.filter(|_| cells <= WORTH_A_LOG) {
            let recording = probed.record(&self.workspace, std::slice::from_ref(map), self.options.screening(cells))?;
            *locked(&self.parts.ahead) = Some(recording);
        }
        Ok(())
    }

    /// The first steps of a run that takes long to record. It is too early to look for a fault in them.
    pub(crate) fn opening(&self, judged: Judged) -> Result<Option<Followed>, Error> {
        let cells = judged.map.size().cells();
        let is_long = (SMALL_MAP..=WORTH_A_LOG).contains(&cells) && locked(&self.parts.ahead).is_none();
        let has_ended = judged.failure.is_none_or(|it| !it.is_too_large_for_it());
        let Some((source, probed)) = self.source.zip(self.probed()?).filter(|_| is_long && has_ended) else {
            return Ok(None);
        };
        let recording = probed.record_opening(&self.workspace, judged.map, self.options.screening(cells))?;
        Ok(recording.is_cut_short.then(|| follow_opening(source, &probed.model, &recording, judged)).flatten())
    }

    pub(super) fn overflows(&self, failure: &Failure) -> Result<Vec<Overflow>, Error> {
        let Failure { trial, verdict, .. } = failure;
        let may_overflow = matches!(verdict, Verdict::WrongAnswer | Verdict::Crash | Verdict::TimeLimit);
        let Some(source) = self.source.filter(|_| may_overflow) else { return Ok(Vec::new()) };
        overflows(&self.workspace, source, &trial.input(), self.options.screening(trial.cells()))
    }

    /// `None` for a command, and for a source that takes no probes.
    pub(super) fn probed(&self) -> Result<Option<&ProbedProgram>, Error> {
        let probed = self.source.map(|source| self.parts.probed(&self.workspace, source, &self.options)).transpose()?;
        Ok(probed.and_then(|probed| probed.as_ref().ok()))
    }

    /// Runs a copy with probes on the input of a run that has been judged.
    pub(super) fn trace(&self, judged: Judged, overflows: &[Overflow]) -> Result<Followed, Error> {
        let Some(source) = self.source else { return Ok(Followed::lost(Obstacle::Language)) };
        let probed = match self.parts.probed(&self.workspace, source, &self.options)? {
            Ok(probed) => probed,
            Err(obstacle) => return Ok(Followed::lost(*obstacle)),
        };
        let record = |maps: &[Map]| {
            let ahead = locked(&self.parts.ahead).take_if(|it| maps == std::slice::from_ref(&it.map));
            let limits = self.options.screening(judged.map.size().cells());
            ahead.map_or_else(|| probed.record(&self.workspace, maps, limits), Ok)
        };
        let alone = (judged.maps().len() > 1).then(|| record(std::slice::from_ref(judged.map))).transpose()?;
        Ok(follow(source, &probed.model, (&record(judged.maps())?, alone.as_ref()), judged, overflows))
    }

    /// The same, with the help of a sanitizer.
    pub(crate) fn follow(&self, judged: Judged) -> Result<Followed, Error> {
        /// On a smaller map no array is too small.
        const WORTH_SANITIZING: usize = 8;
        self.workspace.progress.begin(Stage::Following);
        let sanitize = || judged.blamed().map_or(Ok(Vec::new()), |failure| self.overflows(failure));
        let is_suspect = judged.blamed().is_some_and(|it| it.verdict == Verdict::Crash)
            || judged.map.rows().max(judged.map.columns()) >= WORTH_SANITIZING;
        let overflows = join(|| self.probed(), || is_suspect.then(sanitize)).1.transpose()?;
        let followed = self.trace(judged, overflows.as_deref().unwrap_or_default())?;
        // Where the steps explain nothing, a read outside an array may.
        let overflows = if followed.faults.is_empty() { overflows.map_or_else(sanitize, Ok)? } else { Vec::new() };
        Ok(Followed { overflow: overflows.into_iter().next(), ..followed })
    }

    /// Looks for a change to one line with which it passes. Those near the line of `fault` are tried first.
    pub(crate) fn fix(&self, failure: &Failure, fault: Option<&Fault>, effort: Effort) -> Result<Fixing, Error> {
        let is_in_vain =
            effort == Effort::Quick && fault.is_some_and(|it| it.kind.needs_no_fix()) || self.lacks_a_side()?;
        let Some(source) = self.source.filter(|_| failure.trial.is_legal() && !is_in_vain) else {
            return Ok(Fixing::NoneFound);
        };
        find_fix(&self.workspace, source, (&self.options, self.suite()), failure, fault.map(|it| it.line), effort)
    }
}
