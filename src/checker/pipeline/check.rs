//! A whole check: the smallest failure, and all that can be said of it.

use super::findings::Findings;
use super::stages::{First, Judge, Pipeline, Subject};
use crate::checker::explain::Fault;
use crate::checker::judge::{
    Cost, Diagnosis, Failure, Found, Grounds, Growth, InCommon, Options, Search, Slip, diagnose, sample, samples,
};
use crate::checker::lang::Source;
use crate::checker::mutate::{Effort, Fixing};
use crate::checker::probe::calibration_maps;
use crate::checker::run::{Confinement, Error, Liberty, Progress, Stage};
use crate::map::Problem;

pub(crate) struct Report {
    pub options: Options,
    /// The inputs tried, up to and including the first that failed.
    pub tried: usize,
    pub counterexample: Option<Counterexample>,
    /// `None` for a command.
    pub source: Option<Source>,
    pub liberties: Vec<Liberty>,
    pub grounds: Grounds,
    /// For a program that has passed.
    pub cost: Option<Cost>,
}

pub(crate) struct Counterexample {
    pub failure: Failure,
    /// Whether shrinking went on until nothing could be taken away.
    pub is_minimal: bool,
    /// Whether the program has also passed on this very input.
    pub is_unsteady: bool,
    pub ignores_input: bool,
    /// `Some` if it is not written for this judge, with the judge that it is for if there is one.
    pub misfit: Option<Option<&'static Problem>>,
    pub growth: Option<Growth>,
    pub diagnosis: Diagnosis,
    pub in_common: Option<InCommon>,
    pub findings: Findings,
    pub fixing: Fixing,
}

/// The part of a counterexample that is known as soon as it has been shrunk.
pub(crate) struct Shrunk {
    pub options: Options,
    pub grounds: Grounds,
    pub failure: Failure,
}

impl Counterexample {
    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.findings.all.first().map(|finding| &finding.fault)
    }

    pub(crate) fn names_a_line(&self) -> bool {
        self.fault().is_some() || self.fixing.fix().is_some()
    }
}

/// A counterexample is handed to `announce` before it is explained.
pub(crate) fn check(
    subject: Subject,
    judging: (Options, Judge),
    effort: Effort,
    confinement: &Confinement,
    progress: &dyn Progress,
    announce: impl FnOnce(Shrunk) + Send,
) -> Result<Report, Error> {
    Pipeline::with(subject, judging, confinement, progress, First::Search(None), |pipeline| {
        let search = pipeline.search()?;
        if let Some(found) = &search.found {
            announce(Shrunk { options: pipeline.options, grounds: pipeline.grounds, failure: found.smallest.clone() });
        }
        let mut report = report(pipeline, search)?;
        if let Some(found) = report.counterexample.as_mut().filter(|found| !found.is_unsteady && found.misfit.is_none())
        {
            found.fixing = pipeline.fix(&found.failure, found.fault(), effort)?;
            // If one change is enough, then what looked like other faults followed from the same one.
            if found.fixing.fix().is_some() {
                found.findings.keep_first();
            }
        }
        Ok(report)
    })
}

/// All but the fix.
pub(super) fn report(pipeline: &Pipeline, Search { tried, found, cost }: Search) -> Result<Report, Error> {
    Ok(Report {
        options: pipeline.options,
        tried,
        counterexample: found.map(|found| examine(pipeline, found)).transpose()?,
        source: pipeline.source.cloned(),
        liberties: pipeline.program.liberties.clone(),
        grounds: pipeline.grounds,
        cost,
    })
}

fn examine(pipeline: &Pipeline, Found { smallest: failure, is_minimal, .. }: Found) -> Result<Counterexample, Error> {
    let runner = &pipeline.runner();
    runner.workspace.progress.begin(Stage::Explaining);
    let mut found = Counterexample {
        is_minimal,
        is_unsteady: runner.is_unsteady(&failure)?,
        ignores_input: false,
        misfit: pipeline.misfit()?,
        growth: None,
        diagnosis: Diagnosis::default(),
        in_common: None,
        findings: Findings::default(),
        fixing: Fixing::NoneFound,
        failure,
    };
    if found.misfit.is_some() {
        return Ok(found);
    }
    let failure = &found.failure;
    // Answers that change from run to run are no evidence of anything, but a sanitizer may see why.
    if found.is_unsteady {
        found.findings.overflow = pipeline.overflows(failure)?.into_iter().next();
        return Ok(found);
    }
    let mut samples = samples(runner, failure, pipeline.suite())?;
    // A file that is opened by its name is read unseen, so the output has to bear this out.
    found.ignores_input = pipeline.source.is_none_or(|source| source.input_file.is_none())
        && samples.iter().all(|sample| sample.output == failure.run.output)
        && runner.ignores_input(failure)?;
    found.diagnosis = diagnose(runner, failure, &pipeline.suite().telling, &samples)?;
    // The maps that the probes learn from are larger than the rest, and so fail in other ways.
    if !samples.is_empty() && samples.iter().filter_map(|it| it.failure.as_ref()).all(|it| !it.run.is_too_slow()) {
        samples.extend(sample(runner, calibration_maps(pipeline.options.problem).into_iter())?);
    }
    found.in_common = InCommon::find(runner, pipeline.suite(), &mut samples)?;
    let is_leftover = found.diagnosis.slips.contains(&Slip::LeftoverState) && failure.case + 1 == failure.trial.0.len();
    let is_of_one_map = failure.trial.0.len() == 1 || is_leftover || failure.differs_invisibly();
    if pipeline.source.is_some() && (is_of_one_map || failure.is_too_large_for_it()) {
        found.findings = Findings::of(pipeline, failure, &samples, &found.diagnosis.slips)?;
    } else {
        found.findings.overflow = pipeline.overflows(failure)?.into_iter().next();
    }
    if found.diagnosis.resembles.is_empty() && found.findings.all.is_empty() {
        found.growth = Growth::measure(runner, failure)?;
    }
    Ok(found)
}
