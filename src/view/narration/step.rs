//! The sentence that says what just happened, and why.

use super::epilogue;
use crate::engine::{Outcome, Side};
use crate::map::{Direction, Tile};
use crate::runs::timeline::{Look, LookResult, Snapshot, StepSize, Stride, Timeline, Wetness};
use crate::runs::trace::{Ending, Entry, Flood, Reason};
use crate::text::{Many, Words};

/// The last step of the given size, in one sentence.
pub(crate) fn narrate(timeline: &Timeline, now: &Snapshot, size: StepSize, words: Words) -> String {
    let Some(side) = now.side else {
        return match timeline.is_only_flood() {
            _ if now.finished => epilogue(timeline, words),
            true => words.at_start_of_flood(),
            false => words.at_start(),
        };
    };
    let narrator = Narrator { timeline, now, side, words };
    let step = match size {
        // The last step of a wrong run may be the very one that is wrong.
        _ if now.finished && (size < StepSize::Pop || timeline.is_right() || timeline.ending() == Ending::Flooded) => {
            return epilogue(timeline, words);
        }
        StepSize::Second => return narrator.second(),
        StepSize::Phase => return narrator.phase(),
        StepSize::Pop => narrator.counted_pop().unwrap_or_else(|| narrator.whole_stride()),
        StepSize::Neighbor => {
            now.stride.looks().last().map_or_else(|| narrator.opening(), |look| narrator.one_look(look))
        }
    };
    let has_run_dry = now.finished
        && !timeline.is_only_flood()
        && timeline.ending() == Ending::Answered(Outcome::Trapped)
        && now.waiting[Side::Hedgehog] == 0;
    if has_run_dry { format!("{step} {}", words.nothing_left()) } else { step }
}

fn many(count: u32) -> Many {
    Many(count.into())
}

struct Narrator<'a> {
    timeline: &'a Timeline,
    now: &'a Snapshot,
    side: Side,
    words: Words,
}

impl Narrator<'_> {
    fn side_name(&self) -> String {
        if self.timeline.map.hedgehog().is_none() {
            self.words.spring_name()
        } else {
            super::side(self.side, self.words)
        }
    }

    fn is_noting(&self) -> bool {
        self.side == Side::Water && self.timeline.trace.flood == Flood::Noted
    }

    fn second(&self) -> String {
        let Self { timeline, now, words, .. } = *self;
        let places = many(timeline.places(now));
        let places = match self.level() {
            Some(distance) => words.places_at(places, distance),
            None => words.places(places),
        };
        let state = match timeline.newly_flooded(now) {
            flooded if timeline.map.hedgehog().is_none() => words.cells_flooded(many(flooded)),
            flooded if timeline.is_only_flood() => words.water_took(many(flooded)),
            0 => places,
            flooded => format!("{} {places}", words.water_took(many(flooded))),
        };
        match super::repetition(timeline, words).filter(|_| now.beat == timeline.last_beat_of_interest()) {
            Some(repetition) => repetition,
            None => state,
        }
    }

    /// The distance of the hedgehog's waiting entries, if they all have the same.
    fn level(&self) -> Option<u32> {
        let (timeline, side) = (self.timeline, Side::Hedgehog);
        let (oldest, newest) = (self.now.popped[side].0, self.now.pushed[side].0.checked_sub(1)?);
        let second = |entry| timeline.log().second(side, Entry(entry)).0;
        (timeline.is_in_levels(side) && oldest <= newest && second(oldest) == second(newest)).then(|| second(newest))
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

    /// A pop of the hedgehog's, by what it does to the distances.
    fn counted_pop(&self) -> Option<String> {
        let Self { timeline, now, side, words } = *self;
        let Stride::Pop { entry, queue: Some(queue), looks } = &now.stride else { return None };
        let distance = Some(timeline.log().second(side, *entry).0).filter(|_| side == Side::Hedgehog)?;
        let is_counted = |look: &&Look| matches!(look.result, LookResult::Pushed { entry, queue: Some(_) } if timeline.is_first(side, entry) && !timeline.is_drowned(entry));
        let pushes = looks.iter().filter(|look| matches!(look.result, LookResult::Pushed { .. })).count();
        // Anything unusual is told look by look.
        if looks.iter().filter(is_counted).count() < pushes || looks.iter().any(|look| look.direction.is_none()) {
            return None;
        }
        let lost = looks.iter().find(|look| look.result == LookResult::TurnedDown(Reason::Wet) && self.is_tie(look));
        let sequel = match (lost.and_then(|look| look.position), pushes) {
            (Some(cell), _) => Some(words.pop_lost_tie(cell)),
            (None, 0) => None,
            _ if timeline.is_in_levels(side) => {
                self.level().is_none().then(|| words.pop_waits_behind(distance + 1, distance))
            }
            _ => timeline.trace.queues.get(queue.0 as usize).filter(|it| it.is_stack).map(|_| words.pop_goes_on_top()),
        };
        let popped = words.popped_at(&self.origin(), distance);
        let pushed = if pushes == 0 { words.pop_pushes_none() } else { words.pop_pushes(pushes, distance + 1) };
        Some([popped, pushed].into_iter().chain(sequel).collect::<Vec<_>>().join(" "))
    }

    /// Whether the water has only just taken a cell that the hedgehog has never been on.
    fn is_tie(&self, look: &Look) -> bool {
        let Self { timeline, now, .. } = *self;
        self.is_new_water(look) && look.position.is_some_and(|at| timeline.pushed_onto(at, now).is_empty())
    }

    fn is_new_water(&self, look: &Look) -> bool {
        let entry = look.position.map(|at| self.timeline.first_entry(Side::Water, at));
        entry.is_some_and(|entry| self.timeline.wetness(entry, self.now) == Wetness::New)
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
        match look.result {
            LookResult::Pushed { entry, .. } if side == Side::Hedgehog && timeline.goal_entry() == Some(entry) => {
                (words.legend_den(), if now.finished { words.why_goal() } else { words.why_goal_reached() })
            }
            LookResult::Pushed { entry, queue: Some(_) } => (words.short_pushed(), self.why_pushed(entry, look)),
            LookResult::Pushed { queue: None, .. } => (words.short_marked(), words.why_marked()),
            LookResult::TurnedDown(Reason::OffMap) => (words.short_off_map(), words.why_off_map()),
            LookResult::TurnedDown(Reason::Rock) => (words.legend_rock(), words.why_rock()),
            LookResult::TurnedDown(Reason::Visited) => (words.short_visited(), words.why_visited()),
            LookResult::TurnedDown(Reason::Wet) if side == Side::Hedgehog && self.is_new_water(look) => {
                (words.short_just_flooded(), words.why_just_flooded())
            }
            LookResult::TurnedDown(Reason::Wet) if !words.problem().is_race() => {
                (words.legend_wet(), words.why_wet_alone())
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
            Side::Water if !words.problem().is_race() => words.why_flooded_alone(),
            Side::Water => words.why_flooded(),
            Side::Hedgehog => words.why_pushed(timeline.log().second(side, entry).0),
        }
    }
}
