//! From one log to a trace and its faults. Nothing is run here.

use crate::checker::explain::{Evidence, Fault, Kind, explain};
use crate::checker::judge::{Failure, Trial, Verdict, claim};
use crate::checker::lang::{Source, listing};
use crate::checker::probe::{Action, Journal, Model, Obstacle, Recording, Replay, Tick, write};
use crate::checker::run::{Overflow, Run};
use crate::engine::{Outcome, Side};
use crate::map::Map;
use crate::runs::algorithms::Storage;
use crate::runs::trace::{Breakdown, BySide, Commentary, Ending, Flood, Moment, Trace};
use crate::text::inert;

/// A run of the program without probes, and what the judge made of it. `map` may stand in for a larger one that failed.
#[derive(Clone, Copy)]
pub(crate) struct Judged<'a> {
    pub map: &'a Map,
    pub run: &'a Run,
    pub failure: Option<&'a Failure>,
}

impl<'a> Judged<'a> {
    pub(crate) fn of(failure: &'a Failure) -> Self {
        Self { map: failure.map(), run: &failure.run, failure: Some(failure) }
    }

    /// `None` for a stand-in.
    pub(crate) fn own_failure(self) -> Option<&'a Failure> {
        self.failure.filter(|failure| failure.map() == self.map)
    }

    /// A program that hangs on the large map may hang on its stand-in too.
    fn has_passed(self) -> bool {
        self.own_failure().is_none() && Trial(vec![self.map.clone()]).judge(self.run).is_none()
    }

    /// The maps of its input, up to this one.
    pub(super) fn maps(self) -> &'a [Map] {
        self.own_failure().map_or(std::slice::from_ref(self.map), |failure| &failure.trial.0[..=failure.case])
    }

    /// A program need not cope with a map that its judge would never give it.
    pub(super) fn blamed(self) -> Option<&'a Failure> {
        self.failure.filter(|failure| Trial::is_legal(&failure.trial))
    }
}

/// What a program did on one map.
pub(crate) struct Followed {
    pub steps: Result<Steps, Obstacle>,
    /// Where the steps of the search cannot be shown: a run without any, so that its lines can be.
    pub lines_only: Option<Steps>,
    /// Only ever for a run that failed. The one that matters most comes first.
    pub faults: Vec<Fault>,
    /// What a sanitizer has seen, if there is no fault.
    pub overflow: Option<Overflow>,
    /// Whether these are only the first steps, and the rest is to come.
    pub is_opening: bool,
}

pub(crate) struct Steps {
    /// With no commentary yet.
    pub trace: Trace,
    /// The moment that shows the first fault.
    pub flag: Option<Moment>,
    /// The run of a line that shows it, if no move does.
    pub flagged_line: Option<Tick>,
    /// That of each move of the replay.
    moments: Vec<Moment>,
    pub is_cut_short: bool,
    pub storage: Storage,
    pub journal: Option<Journal>,
}

impl Followed {
    pub(super) fn lost(obstacle: Obstacle) -> Self {
        Self::new(Err(obstacle))
    }

    fn new(steps: Result<Steps, Obstacle>) -> Self {
        Self { steps, lines_only: None, faults: Vec::new(), overflow: None, is_opening: false }
    }

    /// The first fault is marked in the listing and in time.
    pub(super) fn blame(&mut self, fault: Fault) {
        if let (Some(steps), []) = (self.steps.as_mut().ok().or(self.lines_only.as_mut()), &self.faults[..]) {
            let line = (fault.line.0 as usize).checked_sub(1).and_then(|at| steps.trace.listing.lines.get_mut(at));
            line.into_iter().for_each(|line| line.decisive = true);
            let journal = steps.journal.as_ref().filter(|_| matches!(fault.kind, Kind::ExtraOutput(..)));
            steps.flagged_line = journal.and_then(|it| it.run_of(Some(fault.line), it.first(), true));
            let of_line = journal.zip(steps.flagged_line).map(|(journal, tick)| journal.moment_at(tick));
            let of_move = fault.step.and_then(|step| steps.moments.get(step).copied());
            steps.flag = Some(of_line.or(of_move).unwrap_or(steps.trace.log.end()));
        }
        self.faults.push(fault);
    }
}

/// `alone` is the run on the same map by itself, if others come before it in `recording`.
pub(super) fn follow(
    source: &Source,
    model: &Model,
    (recording, alone): (&Recording, Option<&Recording>),
    judged: Judged,
    overflows: &[Overflow],
) -> Followed {
    let (run, is_cut_short) = (&model.replay(recording), recording.is_cut_short);
    // The copy is given no map after this one.
    let is_part = judged.own_failure().is_some_and(|it| it.case + 1 < it.trial.0.len());
    let is_alike =
        recording.output == judged.run.output || is_part && judged.run.output.starts_with(recording.output.trim_end());
    let is_steady = is_cut_short || !judged.run.is_success() || is_alike;
    let obstacle = match is_steady {
        true => model.obstacle(run, recording.claim, judged.own_failure().is_none()),
        false => Some(Obstacle::Unsteady),
    };
    let evidence = judged
        .blamed()
        .map(|failure| Evidence::new(source, model, run, failure, obstacle, is_cut_short, judged.has_passed()));
    let faults = evidence
        .map_or(Vec::new(), |evidence| explain(&evidence, overflows, alone.map(|it| model.replay(it)).as_ref()));
    // A program that is half written is played as far as it goes.
    let is_unfinished = |obstacle: &Obstacle| {
        judged.failure.is_some() && model.missing_side().map(Obstacle::NoSearch) == Some(*obstacle)
    };
    let steps_of = |run| steps(source, model, run, recording, judged);
    let steps = obstacle.filter(|it| !is_unfinished(it)).map_or_else(|| Ok(steps_of(run)), Err);
    let empty = (steps.is_err() && is_steady).then(|| run.without_steps());
    let lines_only = empty.as_ref().map(steps_of).filter(|it| it.journal.is_some());
    let mut followed = Followed { lines_only, ..Followed::new(steps) };
    faults.into_iter().for_each(|fault| followed.blame(fault));
    followed
}

pub(super) fn follow_opening(
    source: &Source,
    model: &Model,
    recording: &Recording,
    judged: Judged,
) -> Option<Followed> {
    let run = &model.replay(recording);
    let has_steps = !run.expansions.is_empty() && model.obstacle(run, None, judged.own_failure().is_none()).is_none();
    has_steps.then(|| Followed { is_opening: true, ..Followed::new(Ok(steps(source, model, run, recording, judged))) })
}

fn steps(source: &Source, model: &Model, run: &Replay, recording: &Recording, judged: Judged) -> Steps {
    let is_cut_short = recording.is_cut_short;
    let flood = if model.roles.has_table { Flood::Noted } else { Flood::Live };
    let (recorded, truth, output) = (write(run, &model.sites, flood), Outcome::of(judged.map), &judged.run.output);
    let (claim, failure) = (claim(output, judged.map.problem()), judged.map.problem().failure);
    let is_an_answer = claim != Outcome::Trapped || !failure.is_empty() && output.contains(failure);
    let ending = match judged.own_failure().map(|failure| failure.verdict) {
        None => Ending::Answered(truth),
        Some(Verdict::WrongAnswer)
            if model.missing_side() == Some(Side::Hedgehog) && run.visits_of(Side::Water).next().is_some() =>
        {
            Ending::Flooded
        }
        Some(Verdict::WrongAnswer) if is_an_answer && claim != truth => Ending::Answered(claim),
        Some(Verdict::WrongAnswer) => Ending::Broke(Breakdown::Misprint),
        Some(Verdict::Crash) => Ending::Broke(Breakdown::Crash),
        Some(Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit) => Ending::Broke(Breakdown::Limit),
    };
    let listing = listing(source);
    let last_seen = |is_wanted: fn(&Action) -> bool| {
        Some(model.sites[run.events.iter().rfind(|it| is_wanted(&it.action))?.site].line)
    };
    let last_line = match ending {
        Ending::Broke(Breakdown::Crash) => source.line_of_error(&judged.run.errors).or_else(|| last_seen(|_| true)),
        _ => last_seen(|action| *action == Action::Print).filter(|_| judged.run.is_success() && !is_cut_short),
    };
    let (title, commentary) = (inert(&source.file_name()), Commentary::default());
    let held =
        BySide::from_fn(|side| recorded.pushes[side].iter().map(|push| model.entry(&run.events[(*push)?])).collect());
    let tick = |origin: &usize| run.events.get(*origin).or(run.events.last()).map_or(0, |event| event.tick);
    let traceback = source.language.traceback.as_ref().filter(|_| ending == Ending::Broke(Breakdown::Crash));
    let crash = traceback.and_then(|it| (it.message)(&judged.run.errors));
    let journal = Journal::read(model, recording, recorded.origins.iter().map(tick), crash);
    let trace = Trace {
        held,
        title,
        listing,
        queues: recorded.queues,
        flood,
        log: recorded.log,
        ending,
        last_line,
        commentary,
    };
    Steps {
        trace,
        flag: None,
        flagged_line: None,
        moments: recorded.moments,
        is_cut_short,
        storage: model.storage(),
        journal,
    }
}
