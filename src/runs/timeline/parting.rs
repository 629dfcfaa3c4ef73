//! The very push or pop at which two runs on the same map part.
//!
//! Two runs agree for as long as each side gets to the same cells in the same seconds, in whatever order. So they part
//! at the earliest entry that only one of them has.

use super::{StepSize, Timeline};
use crate::engine::{Cell, FloodTimes, Side};
use crate::map::Position;
use crate::runs::trace::{Beat, Deed, Entry, Flood, Moment, Reason, Second};

/// What one run did that the other did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    FloodedEarly,
    /// The water entered a cell that the rules keep dry.
    FloodedDen,
    NotFlooded,
    /// The hedgehog entered a cell that floods in that second.
    SteppedIntoFlood,
    PushedAgain,
    /// The hedgehog's entry on this cell was dropped, where the other run went on from it.
    Dropped,
    /// The cell was refused because it never floods.
    RefusedAsNeverFlooding,
    /// The hedgehog's entry on this cell was left waiting, where the other run popped it.
    PassedOver,
    /// The other run got here, and this one turned elsewhere or stopped.
    NotReached,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parting {
    pub second: Second,
    /// Which of the two runs the cause describes: 0 or 1.
    pub run: usize,
    pub cause: Cause,
    /// `None` is off the map.
    pub at: Option<Position>,
    /// For each run, the moment just after it has done its own thing about that cell.
    pub moments: [Moment; 2],
}

/// An entry that one run has and the other lacks.
#[derive(Clone, Copy)]
struct Extra<'a> {
    owner: &'a Timeline,
    other: &'a Timeline,
    side: Side,
    entry: Entry,
}

impl Parting {
    pub(crate) fn find(runs: [&Timeline; 2]) -> Option<Self> {
        let mut candidates = Vec::new();
        for side in Side::BOTH {
            let shared = shared_entries(runs, side);
            for owner in 0..2 {
                let entries = shared.until(runs[owner].log().entries(side));
                let mut extras = entries.map(|entry| Extra { owner: runs[owner], other: runs[1 - owner], side, entry });
                candidates.extend(extras.find(Extra::is_real).map(|extra| (extra.turn(), extra.parting(owner))));
            }
        }
        // Within a second the water comes first. A cause with a name says more than one without.
        let rank = |(turn, parting): &((Beat, Side), Self)| {
            (*turn, parting.cause == Cause::NotReached, runs[parting.run].is_right())
        };
        candidates.into_iter().min_by_key(rank).map(|(_, parting)| parting)
    }
}

/// How many of a side's entries are the same in both runs, from the first on.
fn shared_entries(runs: [&Timeline; 2], side: Side) -> Entry {
    let [own, other] = runs.map(|run| run.log().cells(side).iter().zip(run.log().seconds(side).iter()));
    Entry(own.zip(other).take_while(|(own, other)| own == other).count() as u32)
}

impl Extra<'_> {
    fn cell(&self) -> Cell {
        self.owner.log().cell(self.side, self.entry)
    }

    fn second(&self) -> Second {
        self.owner.log().second(self.side, self.entry)
    }

    fn turn(&self) -> (Beat, Side) {
        (self.owner.beat_of_entry(self.side, self.entry), self.side)
    }

    fn is_real(&self) -> bool {
        // A spring is wet from the start, whether or not it is pushed.
        self.second() > Second(0) && !self.is_past_an_end() && !self.has_twin()
    }

    /// Whether the other run comes to this cell as often, and this time in the same second and beat.
    fn has_twin(&self) -> bool {
        let visit = self.owner.entries_on(self.side, self.cell()).partition_point(|earlier| *earlier < self.entry);
        let twin = match self.side {
            // Any way out is as good as another.
            Side::Hedgehog if self.owner.goal_entry() == Some(self.entry) => self.other.goal_entry(),
            _ => self.other.entries_on(self.side, self.cell()).get(visit).copied(),
        };
        twin.is_some_and(|twin| {
            self.other.log().second(self.side, twin) == self.second()
                && self.other.beat_of_entry(self.side, twin) == self.turn().0
        })
    }

    /// An end cuts a run short wherever it happens to be, and what it leaves undone is no difference worth the name.
    fn is_past_an_end(&self) -> bool {
        let (second, other) = (self.second(), self.other);
        let is_cut_short = other.escaped() && second >= other.latest_second();
        match self.side {
            // Alone, it runs until it has nowhere left to go.
            Side::Water if other.is_only_flood() => false,
            Side::Hedgehog => is_cut_short && self.owner.goal_entry() != Some(self.entry),
            Side::Water => {
                let is_too_late = second > self.owner.latest_second().min(other.latest_second());
                is_too_late || (is_cut_short && !other.floods_in_its_last_second())
            }
        }
    }

    /// `owner` is the number of the run that has the entry.
    fn parting(&self, owner: usize) -> Parting {
        let reaction = self.reaction();
        let own_fault = |cause| (owner, cause, self.cell());
        let others_fault = |cause| (1 - owner, cause, self.cell());
        let mut shown = self.owner.after_push(self.side, self.entry);
        let true_flood = self.owner.truth.flood.of_cell(self.cell());
        let (run, cause, cell) = match (self.side, reaction.map(|event| self.other.log().event(event).deed)) {
            _ if !self.owner.is_first(self.side, self.entry) => own_fault(Cause::PushedAgain),
            (Side::Water, _) if true_flood == FloodTimes::NEVER => own_fault(Cause::FloodedDen),
            (Side::Water, _) if true_flood > self.second().0 => own_fault(Cause::FloodedEarly),
            (Side::Water, _) => others_fault(Cause::NotFlooded),
            _ if self.owner.is_drowned(self.entry) => own_fault(Cause::SteppedIntoFlood),
            (_, Some(Deed::Drop { entry, .. })) => (1 - owner, Cause::Dropped, self.other.log().cell(self.side, entry)),
            (_, Some(Deed::TurnDown { reason: Reason::NeverFloods, .. })) => {
                others_fault(Cause::RefusedAsNeverFlooding)
            }
            _ => match self.passed_over() {
                Some(parent) => {
                    shown = self
                        .owner
                        .pop_of(self.side, parent)
                        .map_or(shown, |pop| self.owner.log().popped_at(self.side, pop).next());
                    (1 - owner, Cause::PassedOver, self.owner.log().cell(self.side, parent))
                }
                None => others_fault(Cause::NotReached),
            },
        };
        let mut moments = [shown; 2];
        moments[1 - owner] = reaction.map_or_else(|| self.others_turn(), Moment::next);
        Parting { second: self.second(), run, cause, at: self.owner.log().grid().position(cell), moments }
    }

    /// The event, in the same second, in which the other run turns the cell down or drops the entry that leads to it.
    fn reaction(&self) -> Option<Moment> {
        let (side, other) = (self.side, self.other);
        let from = self.owner.log().cell(side, self.owner.log().parent(side, self.entry)?);
        let pop = other.pop_of(side, *other.entries_on(side, from).first()?)?;
        let first = other.log().popped_at(side, pop);
        let mut stride = (first.0..other.snap(first.next(), StepSize::Pop).0).map(Moment);
        stride.find(|moment| match other.log().event(*moment) {
            event if event.clock != self.second() => false,
            event => match event.deed {
                Deed::Drop { .. } => true,
                Deed::TurnDown { cell, .. } => cell == self.cell(),
                _ => false,
            },
        })
    }

    /// The entry's parent, if the other run has it waiting all through its turn in that second.
    fn passed_over(&self) -> Option<Entry> {
        let (side, other) = (self.side, self.other);
        let parent = self.owner.log().parent(side, self.entry)?;
        let twin = *other.entries_on(side, self.owner.log().cell(side, parent)).first()?;
        let turn = other.snapshot(other.end_of_beat(other.beat_of_second(self.second())?));
        let was_waiting = twin < turn.pushed_before_beat[side];
        (was_waiting && other.pop_of(side, twin).is_none_or(|pop| pop >= turn.popped[side])).then_some(parent)
    }

    /// What the other run does in that second instead: the hedgehog's first pop, or the water's whole turn.
    fn others_turn(&self) -> Moment {
        let (side, other) = (self.side, self.other);
        let Some(beat) = other.beat_of_second(self.second()) else { return other.end() };
        let end = other.end_of_beat(beat);
        let pop = other.log().pops_before(side, other.first_event_of_step(end, StepSize::Second).unwrap_or(end));
        if pop == other.log().pops_before(side, end) {
            return end;
        }
        let first_pop = other.log().popped_at(side, pop).next();
        if side == Side::Water { other.snap(first_pop, StepSize::Phase) } else { first_pop }
    }
}

impl Timeline {
    /// The beat in which an entry shows. Water that is noted in a table shows when the clock gets to it.
    fn beat_of_entry(&self, side: Side, entry: Entry) -> Beat {
        match side {
            Side::Water => Beat(self.log().second(side, entry).0),
            Side::Hedgehog => self.beat_at(self.after_push(side, entry)),
        }
    }

    /// A search that moves first has escaped before the water's last turn.
    fn floods_in_its_last_second(&self) -> bool {
        let first = self.first_event_of_step(self.end(), StepSize::Second);
        self.trace.flood == Flood::Noted || first.is_some_and(|first| self.log().event(first).side == Side::Water)
    }
}
