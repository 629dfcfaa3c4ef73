//! One run of a program, ready to be shown.

use std::sync::Arc;

use super::quote::quoted;
use crate::checker::explain::Fault;
use crate::checker::judge::{Failure, Grounds, Trial, Verdict};
use crate::checker::lang::Source;
use crate::checker::mutate::Fixing;
use crate::checker::pipeline::{Followed, Judged};
use crate::checker::probe::{Journal, Obstacle, Tick};
use crate::checker::run::Run;
use crate::map::Map;
use crate::runs::timeline::Timeline;
use crate::runs::trace::{Commentary, Moment, Trace};
use crate::text::{Many, Words, inert};

pub(crate) struct Viewing {
    pub source: Source,
    pub map_name: String,
    pub map: Arc<Map>,
    pub grounds: Grounds,
    pub run: Run,
    /// Of `map`, or of a larger one for which it stands in.
    pub failure: Option<Failure>,
    /// Why the steps of the search cannot be shown. Its lines may be played all the same.
    pub obstacle: Option<Obstacle>,
    pub played: Option<Played>,
    pub fault: Option<Fault>,
    /// Looked for only after the run has been shown, or on request.
    pub fixing: Fixing,
    /// What else there is to say about this map.
    pub remark: Option<String>,
}

pub(crate) struct Played {
    pub timeline: Arc<Timeline>,
    pub journal: Option<Arc<Journal>>,
    /// The moment that shows the fault.
    pub flag: Option<Moment>,
    pub flagged_line: Option<Tick>,
    pub is_cut_short: bool,
}

impl Viewing {
    /// The steps of the search.
    pub(crate) fn timeline(&self) -> Result<&Arc<Timeline>, Obstacle> {
        let played = self.played.as_ref().filter(|_| self.obstacle.is_none());
        played.map(|it| &it.timeline).ok_or(self.obstacle.unwrap_or(Obstacle::Language))
    }

    pub(crate) fn new(
        source: &Source,
        map_name: &str,
        judged: Judged,
        followed: Followed,
        grounds: Grounds,
        words: Words,
    ) -> Self {
        let (map, fault, problem) =
            (Arc::new(judged.map.clone()), followed.faults.into_iter().next(), judged.map.problem());
        let (obstacle, is_opening) = (followed.steps.as_ref().err().copied(), followed.is_opening);
        let played = followed.steps.ok().or(followed.lines_only).map(|steps| {
            let cut_at = (steps.is_cut_short && !is_opening).then(|| steps.trace.log.end());
            let mut commentary = commentary(
                judged.own_failure().map(|failure| failure.verdict),
                fault.as_ref().map(|it| it.describe(source, words)),
                cut_at,
                words,
            );
            if let Some(obstacle) = obstacle {
                commentary.introduction = Some(words.watch_lines_only(&obstacle.describe(words)));
            } else if is_opening {
                (commentary.introduction, commentary.advice) = (Some(words.watch_opening()), words.watch_opening());
            }
            let timeline = Arc::new(Timeline::new(Arc::clone(&map), Trace { commentary, ..steps.trace }));
            let flag = steps.flag.map(|flag| flag.max(timeline.start()));
            let (journal, flagged_line) = (steps.journal.map(Arc::new), steps.flagged_line);
            Played { timeline, journal, flag, flagged_line, is_cut_short: cut_at.is_some() }
        });
        let remark = judged.failure.and_then(|failure| match failure.trial.0.len() {
            _ if !failure.trial.is_legal() => {
                Some(words.watch_unfair_map(problem.name, *problem.sides.start(), *problem.sides.end()))
            }
            _ if judged.own_failure().is_none() => Some(words.watch_stand_in(failure.map().size(), map.size())),
            maps => (maps > 1).then(|| words.watch_case(failure.case + 1, maps)),
        });
        let cut_short = played.as_ref().is_some_and(|it| it.is_cut_short).then(|| words.watch_log_full());
        let remark = [remark, cut_short].into_iter().flatten().reduce(|one, other| format!("{one} {other}"));
        Self {
            source: source.clone(),
            map_name: map_name.to_owned(),
            run: judged.run.clone(),
            failure: judged.failure.cloned(),
            fixing: Fixing::NoneFound,
            remark,
            map,
            grounds,
            played,
            obstacle,
            fault,
        }
    }

    pub(crate) fn program_name(&self) -> String {
        inert(&self.source.file_name())
    }

    pub(crate) fn expected(&self) -> String {
        let own = self.failure.as_ref().filter(|it| *it.map() == *self.map).map(|it| it.trial.clone());
        own.unwrap_or_else(|| Trial(vec![Map::clone(&self.map)])).expected().trim().to_owned()
    }

    /// One sentence with both answers.
    pub(crate) fn outputs(&self, words: Words) -> String {
        let [got, expected] = &[&self.run.output, &self.expected()].map(|text| quoted(text, 30));
        match self.failure.as_ref().filter(|it| *it.map() == *self.map).map(|failure| failure.verdict) {
            None => words.watch_outputs_right(got),
            Some(Verdict::WrongAnswer) if got.is_empty() => words.watch_outputs_nothing(expected),
            Some(Verdict::WrongAnswer) => words.watch_outputs(got, expected),
            Some(Verdict::Crash) => words.watch_outputs_crash(expected),
            Some(_) => words.watch_outputs_limit(expected),
        }
    }
}

fn commentary(verdict: Option<Verdict>, fault: Option<String>, cut_at: Option<Moment>, words: Words) -> Commentary {
    let is_wrong = verdict.is_some();
    let (label, introduction, advice) = match fault {
        Some(fault) if verdict == Some(Verdict::WrongAnswer) => (words.merit_wrong(), words.watch_is_wrong(), fault),
        Some(fault) if is_wrong => (words.merit_wrong(), words.watch_has_failed(), fault),
        Some(fault) => (words.merit_wrong(), words.watch_finding(), fault),
        None if is_wrong => (words.merit_wrong(), words.watch_is_unexplained(), words.watch_is_unexplained()),
        None => (words.merit_right(), words.watch_is_right(), String::new()),
    };
    let caveat = cut_at.filter(|_| !is_wrong).map(|end| words.watch_cut_short(Many(end.0.into())));
    Commentary { label, introduction: Some(introduction), explanation: String::new(), advice, caveat }
}
