//! What each kind of fault is called, and which lesson teaches it.

use crate::checker::explain::{Excess, Kind, LineCost, TableFault};
use crate::text::{Phrase, Words};

impl Kind {
    /// Its name in JSON, and a sentence that is the same for everyone who makes this mistake.
    pub(crate) fn summary(&self) -> (&'static str, Phrase) {
        match self {
            Self::PushedAgain { .. } => ("pushed-again", Words::kind_pushed_again),
            Self::DepthFirst { .. } => ("depth-first", Words::kind_depth_first),
            Self::SearchPerSource { .. } => ("search-per-source", Words::kind_search_per_source),
            Self::Table(TableFault::FixedOrder(..)) => ("fixed-order", Words::kind_fixed_order),
            Self::Table(TableFault::Formula { .. }) => ("formula", Words::kind_formula),
            Self::StartNotTested(_) => ("start-not-tested", Words::kind_start_not_tested),
            Self::RunnerFirst { .. } => ("runner-first", Words::kind_runner_first),
            Self::Clock(_) => ("hazard-clock", Words::kind_clock),
            Self::LeftoverState { .. } | Self::NeverReset { .. } => ("leftover-state", Words::kind_leftover),
            Self::SlowLine(_) => ("slow-line", Words::kind_slow_line),
            Self::HungryLines { .. } => ("hungry-lines", Words::kind_hungry_line),
            Self::Start(_) => ("wrong-start", Words::kind_start),
            Self::IllegalStep(..) => ("illegal-step", Words::kind_illegal_step),
            Self::MissedStep(..) => ("missed-step", Words::kind_missed_step),
            Self::GoalMissed(..) | Self::TestedAfterwards { .. } => ("goal-missed", Words::kind_goal_missed),
            Self::EarlyEnd(_) => ("early-end", Words::kind_early_end),
            Self::FalseGoal(..) => ("false-goal", Words::kind_false_goal),
            Self::SharedRows { .. } | Self::ShallowCopy { .. } => ("shared-rows", Words::kind_shared_rows),
            Self::Miscount { .. } | Self::AnswerReplaced { .. } | Self::FartherExit { .. } | Self::ByteOverflow(_) => {
                ("miscount", Words::kind_miscount)
            }
            Self::LostWrite { .. } => ("lost-write", Words::kind_lost_write),
            Self::Coverage { .. } => ("coverage", Words::kind_coverage),
            Self::ExtraOutput(..) => ("extra-output", Words::slip_extra),
            Self::Misprint(_) => ("misprint", Words::kind_misprint),
            Self::Crash(_) => ("crash", Words::mistake_crash),
            Self::EndlessLoop(_) => ("endless-loop", Words::kind_endless_loop),
        }
    }

    /// The lesson of the built-in course that teaches it, for a fault that is an idea.
    pub(crate) fn lesson(&self) -> Option<&'static str> {
        Some(match self {
            Self::PushedAgain { .. } => "marking",
            Self::DepthFirst { .. } => "stack",
            Self::SearchPerSource { .. } => "springs",
            Self::RunnerFirst { .. } => "tie",
            Self::Clock(_) => "clock",
            // Some line takes the most time in any program.
            Self::SlowLine(LineCost { why: Excess::Heaviest, .. }) => return None,
            Self::StartNotTested(_) | Self::LeftoverState { .. } | Self::NeverReset { .. } | Self::SlowLine(_) => {
                "pitfalls"
            }
            _ => return None,
        })
    }
}
