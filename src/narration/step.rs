//! The sentence that says what just happened, and why.

use crate::engine::{Outcome, Side};
use crate::map::{Direction, Tile};
use crate::text::{Many, Words};
use crate::timeline::{Fate, Look, LookResult, Snapshot, StepSize, Stride, Timeline, Wetness};
use crate::trace::{Ending, Entry, Flood, Reason};

/// The last step of the given size, in one sentence.
pub(crate) fn narrate(timeline: &Timeline, now: &Snapshot, size: StepSize, words: Words) -> String {
    let Some(side) = now.side else {
        return match timeline.newly_flooded(now) {
            _ if now.finished => epilogue(timeline, words),
            0 if timeline.map.springs().next().is_none() => words.at_dry_start(),
            springs => words.at_start(many(springs)),
        };
    };
    let narrator = Narrator { timeline, now, side, words };
    let step = match size {
        StepSize::Second | StepSize::Phase if now.finished => return epilogue(timeline, words),
        StepSize::Second => return narrator.second(),
        StepSize::Phase => return narrator.phase(),
        StepSize::Pop => narrator.whole_stride(),
        StepSize::Neighbor => {
            now.stride.looks().last().map_or_else(|| narrator.opening(), |look| narrator.one_look(look))
        }
    };
    let has_run_dry =
        now.finished && timeline.ending() == Ending::Answered(Outcome::Trapped) && now.waiting[Side::Hedgehog] == 0;
    if has_run_dry { format!("{step} {}", words.nothing_left()) } else { step }
}

fn many(count: u32) -> Many {
    Many(count.into())
}

fn epilogue(timeline: &Timeline, words: Words) -> String {
    let commentary = &timeline.trace.commentary;
    if !timeline.is_right() {
        return commentary.advice.clone();
    }
    commentary.caveat.clone().unwrap_or_else(|| match timeline.truth.fate {
        Fate::Escapes(_) => words.ended_escaped(),
        Fate::CutOff => words.ended_cut_off(),
        Fate::WalledIn => words.ended_walled_in(),
    })
}

struct Narrator<'a> {
    timeline: &'a Timeline,
    now: &'a Snapshot,
    side: Side,
    words: Words,
}

impl Narrator<'_> {
    fn side_name(&self) -> String {
        super::side(self.side, self.words)
    }

    fn is_noting(&self) -> bool {
        self.side == Side::Water && self.timeline.trace.flood == Flood::Noted
    }

    fn second(&self) -> String {
        let Self { timeline, now, words, .. } = *self;
        let places = many(timeline.places(now));
        let state = match timeline.newly_flooded(now) {
            0 => words.after_dry_second(places),
            flooded => words.after_second(many(flooded), places),
        };
        match super::repetition(timeline, words).filter(|_| now.beat == timeline.last_beat_of_interest()) {
            Some(repetition) => repetition,
            None => state,
        }
    }

    fn phase(&self) -> String {
        let Self { timeline, now, side, words } = *self;
        if matches!(now.stride, Stride::Loop(_)) {
            return self.opening();
        }
        let began = timeline.first_event_of_step(now.moment, StepSize::Phase).unwrap_or_default();
        let pushed = many(now.pushed[side].0 - timeline.log().entries_before(side, began).0);
        match now.popped[side].0 - timeline.log().pops_before(side, began).0 {
            _ if self.is_noting() => words.after_survey_level(pushed),
            _ if now.stride.queue().is_none() => words.after_scan(&self.side_name(), pushed),
            popped => words.after_phase(&self.side_name(), many(popped), pushed),
        }
    }

    /// Where the stride starts from.
    fn origin(&self) -> String {
        self.timeline.cell_at_work(self.now).map_or_else(|| self.words.the_outside(), |at| at.to_string())
    }

    /// The stride's first event.
    fn opening(&self) -> String {
        let (words, side, at) = (self.words, &self.side_name(), &self.origin());
        match (&self.now.stride, self.timeline.running_loop(self.now)) {
            (Stride::Loop(_), Some(running)) if running.size == 0 => words.queue_is_empty(side),
            (Stride::Loop(_), Some(running)) if running.saves_size => words.size_saved(side, many(running.size)),
            (Stride::Loop(_), Some(running)) => words.size_not_saved(side, many(running.size)),
            (Stride::Drop { .. }, _) if self.is_origin_wet() => words.dropped(side, at),
            (Stride::Drop { .. }, _) => words.dropped_plainly(side, at),
            (Stride::Pop { queue: Some(queue), .. }, _) => {
                let is_stack = self.timeline.trace.queues.get(queue.0 as usize).is_some_and(|queue| queue.is_stack);
                match self.timeline.popped_end(self.now) {
                    Some([_, true]) if is_stack => words.popped_top(side, at),
                    Some([true, _]) => words.popped_front(side, at),
                    _ => words.popped_between(side, at),
                }
            }
            _ => words.turned_to(side, at),
        }
    }

    fn is_origin_wet(&self) -> bool {
        let entry = self.timeline.cell_at_work(self.now).map(|at| self.timeline.first_entry(Side::Water, at));
        self.side == Side::Hedgehog
            && entry.is_some_and(|entry| matches!(self.timeline.wetness(entry, self.now), Wetness::New | Wetness::Old))
    }

    fn whole_stride(&self) -> String {
        let (words, stride) = (self.words, &self.now.stride);
        let brief = |look: &Look| words.short_look(&self.way(look), &self.result(look).0);
        let looks = stride.looks().iter().map(brief).collect::<Vec<_>>().join(", ");
        match stride.looks() {
            [] => self.opening(),
            [.., look] if stride.entry().is_none() => self.one_look(look),
            _ if stride.queue().is_some() => words.whole_pop(&self.side_name(), &self.origin(), &looks),
            _ => words.whole_scan(&self.side_name(), &self.origin(), &looks),
        }
    }

    fn one_look(&self, look: &Look) -> String {
        let (words, why) = (self.words, &self.result(look).1);
        match (look.direction, look.position) {
            (Some(_), Some(next)) => words.one_look_at(&self.origin(), &self.way(look), next, why),
            (Some(_), None) => words.one_look(&self.origin(), &self.way(look), why),
            _ if self.now.stride.entry().is_some() => words.one_leap(&self.origin(), &self.way(look), why),
            _ => words.one_find(&self.side_name(), &self.way(look), why),
        }
    }

    /// The direction of a look or, if it is to no neighbour, its cell.
    fn way(&self, look: &Look) -> String {
        match (look.direction, look.position) {
            (Some(Direction::Right), _) => self.words.right(),
            (Some(Direction::Down), _) => self.words.down(),
            (Some(Direction::Left), _) => self.words.left(),
            (Some(Direction::Up), _) => self.words.up(),
            (None, Some(at)) => at.to_string(),
            (None, None) => self.words.the_outside(),
        }
    }

    /// What came of a look, in a word and in a clause.
    fn result(&self, look: &Look) -> (String, String) {
        let Self { timeline, now, side, words } = *self;
        let is_new_water = || {
            look.position.is_some_and(|at| timeline.wetness(timeline.first_entry(Side::Water, at), now) == Wetness::New)
        };
        match look.result {
            LookResult::Pushed { entry, .. } if side == Side::Hedgehog && timeline.goal_entry() == Some(entry) => {
                (words.legend_den(), if now.finished { words.why_goal() } else { words.why_goal_reached() })
            }
            LookResult::Pushed { entry, queue: Some(_) } => (words.short_pushed(), self.why_pushed(entry, look)),
            LookResult::Pushed { queue: None, .. } => (words.short_marked(), words.why_marked()),
            LookResult::TurnedDown(Reason::OffMap) => (words.short_off_map(), words.why_off_map()),
            LookResult::TurnedDown(Reason::Rock) => (words.legend_rock(), words.why_rock()),
            LookResult::TurnedDown(Reason::Visited) => (words.legend_visited(), words.why_visited()),
            LookResult::TurnedDown(Reason::Wet) if side == Side::Hedgehog && is_new_water() => {
                (words.short_just_flooded(), words.why_just_flooded())
            }
            LookResult::TurnedDown(Reason::Wet) => (words.legend_water(), words.why_wet()),
            LookResult::TurnedDown(Reason::Den) => (words.legend_den(), words.why_den()),
            LookResult::TurnedDown(Reason::Answered) => (words.legend_den(), words.why_goal_reached()),
            LookResult::TurnedDown(Reason::Unexplained) => (words.short_turned_down(), words.why_unexplained()),
            LookResult::TurnedDown(Reason::NeverFloods) => (words.short_never_floods(), words.why_never_floods()),
        }
    }

    fn why_pushed(&self, entry: Entry, look: &Look) -> String {
        let Self { timeline, side, words, .. } = *self;
        let is_open = look.position.is_some_and(|at| match timeline.map.tile(at) {
            Tile::Open | Tile::Start => true,
            Tile::Den => side == Side::Hedgehog,
            _ => false,
        });
        match side {
            _ if !timeline.is_first(side, entry) => words.why_pushed_again(),
            Side::Hedgehog if timeline.is_drowned(entry) => words.why_pushed_too_late(),
            _ if !is_open => words.why_pushed_plainly(),
            Side::Water if self.is_noting() => words.why_noted(),
            Side::Water => words.why_flooded(),
            Side::Hedgehog => words.why_pushed(),
        }
    }
}
