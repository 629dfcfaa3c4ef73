//! The sentence that says what just happened, and why.

use super::{Many, Words};
use crate::algorithms::{Merit, Storage};
use crate::engine::Outcome;
use crate::map::{Direction, Position};
use crate::record::{Ending, Looping, Side, Verdict};
use crate::timeline::{Event, Fate, Look, Snapshot, StepSize, Timeline};

phrases! {
    second_number(second: u32) "second {second}" "{second}초"
    escaped(seconds: u32) "Escaped in {seconds} second$s" "{seconds}초 만에 탈출"
    cut_off() "$KAKTUS: cut off by the $water" "$KAKTUS: $water에 길이 막힘"
    walled_in() "$KAKTUS: walled in by $rocks" "$KAKTUS: $rock에 막혀 길이 없음"
    wrong_answer(claim: &str, right: &str) "{claim}, but should be {right}" "{claim} (정답은 {right})"

    at_start(springs: Many) "The $hedgehog waits, and the $water will spread from {springs} cell$s." "$hedgehog는 출발점에 있고, $water은 {springs}곳에서 퍼지기 시작합니다."
    at_dry_start() "The $hedgehog waits. There is no $water on this map." "$hedgehog가 기다립니다. 이 지도에는 $water이 없습니다."
    after_second(flooded: Many, places: Many)
        "The $water took {flooded} more cell$s. The $hedgehog could be on {places} cell$s."
        "$water이 {flooded}칸 더 퍼졌습니다. $hedgehog가 있을 수 있는 곳은 {places}칸입니다."
    after_dry_second(places: Many) "The $hedgehog could be on {places} cell$s." "$hedgehog가 있을 수 있는 곳은 {places}칸입니다."
    nothing_left() "No $hedgehog is left to pop." "이제 꺼낼 $hedgehog가 없습니다."
    after_water_phase(popped: Many, pushed: Many)
        "The $water's turn: {popped} popped, and {pushed} new cell$s pushed."
        "$water 차례: {popped}개를 꺼내고 새로 {pushed}칸을 넣었습니다."
    after_hedgehog_phase(popped: Many, pushed: Many)
        "The $hedgehog's turn: {popped} popped, and {pushed} new cell$s pushed."
        "$hedgehog 차례: {popped}개를 꺼내고 새로 {pushed}칸을 넣었습니다."
    after_survey_level(pushed: Many)
        "Before anyone moves, {pushed} more cell$s had a time written into the table."
        "아무도 움직이기 전에, 표에 {pushed}칸의 시각을 더 적었습니다."
    water_name() "$water" "$water"
    hedgehog_name() "$hedgehog" "$hedgehog"
    queue_is_empty(side: &str) "The {side}'s queue is empty, so its loop does nothing." "{side} 큐가 비어 있어 반복문이 돌지 않습니다."
    size_saved(side: &str, size: Many)
        "The {side}'s loop saves size = {size}. Whatever it pushes now waits for the next level."
        "{side} 반복문이 size = {size} 값을 저장합니다. 지금부터 넣는 칸은 다음 단계에서 꺼냅니다."
    size_not_saved(side: &str, size: Many)
        "The {side}'s loop starts with {size} in the queue, and saves no size."
        "{side} 큐에 {size}개가 있는 채로 반복을 시작합니다. 크기는 저장하지 않습니다."
    popped_front(side: &str, at: Position) "Popped the {side} at {at}, the oldest entry of its queue." "큐에 가장 먼저 들어간 {side} {at} 칸을 꺼냈습니다."
    popped_top(at: Position) "Popped the $hedgehog at {at}, the newest entry on the stack." "스택에 가장 나중에 들어간 $hedgehog {at} 칸을 꺼냈습니다."
    dropped(at: Position) "Popped the $hedgehog at {at}. That cell is $wet by now, so the entry is dropped." "$hedgehog {at} 칸을 꺼냈지만 이미 $wet 칸이라 버립니다."
    whole_pop(side: &str, at: Position, looks: &str) "Popped the {side} at {at}, and looked {looks}." "{side} {at} 칸을 꺼내 이웃을 봅니다. {looks}"
    short_look(direction: &str, what: &str) "{direction} ({what})" "{direction}({what})"
    one_look(at: Position, direction: &str, what: &str) "From {at}, {direction} is {what}." "{at}의 {direction}: {what}."
    one_look_at(at: Position, direction: &str, next: Position, what: &str) "From {at}, {direction} is {next}: {what}." "{at}의 {direction} {next}: {what}."
    right() "right" "오른쪽"
    down() "down" "아래"
    left() "left" "왼쪽"
    up() "up" "위"

    why_flooded() "$dry and open, so it $floods and is pushed" "$dry 빈 칸이므로 $water이 퍼지고 큐에 넣습니다"
    why_noted() "open and without a time, so it gets one and is pushed" "아직 시각이 없는 빈 칸이므로 시각을 적고 큐에 넣습니다"
    why_pushed() "$dry and not visited, so it is pushed" "아직 방문하지 않은 $dry 칸이므로 큐에 넣습니다"
    why_pushed_again() "not marked, so it is pushed again" "방문 표시가 없어서 큐에 또 넣습니다"
    why_pushed_too_late() "pushed, although by the rules the $hedgehog is $drowned by then" "큐에 넣지만, 규칙대로라면 $hedgehog는 이미 $drowned 뒤입니다"
    why_goal() "the $den, so the search is over" "$den에 도착했으므로 탐색이 끝납니다"
    why_off_map() "off the map, so it is turned down" "지도 밖이므로 넣지 않습니다"
    why_rock() "$rock, so it is turned down" "$rock이므로 넣지 않습니다"
    why_visited() "visited already, so it is turned down" "이미 방문한 칸이므로 넣지 않습니다"
    why_wet() "already $water, so it is turned down" "이미 $wet 칸이므로 넣지 않습니다"
    why_just_flooded() "the $water took it this very second, so it is turned down" "바로 이번 초에 $flooded 칸이므로 넣지 않습니다"
    why_den() "the den, which water cannot enter" "비버의 굴에는 물이 들어갈 수 없습니다"
    why_never_floods() "its time is -1, which no arrival beats, so it is turned down" "표의 시각이 -1이라 더 일찍 도착할 수 없으므로 넣지 않습니다"
    short_pushed() "pushed" "넣음"
    short_off_map() "off the map" "지도 밖"
    short_just_flooded() "new $water" "방금 $flooded 칸"
    short_never_floods() "time -1" "시각 -1"

    ended_escaped() "The first arrival is the earliest, so no route is shorter than this one." "처음 도착한 때가 가장 이른 때이므로 이보다 짧은 길은 없습니다."
    ended_cut_off() "The $hedgehog's queue is empty. There was a way, but the $water cut it off." "$hedgehog의 큐가 비었습니다. 길은 있었지만 $water에 막혔습니다."
    ended_walled_in() "The queue is empty. The $hedgehog is walled in, whatever the $water does." "큐가 비었습니다. $water과 상관없이 $rock에 막혀 길이 없습니다."
    ended_by_luck() "This answer is right, but on other maps this algorithm is not." "이 지도에서는 답이 맞지만 다른 지도에서는 틀리는 알고리즘입니다."
}

impl Words {
    pub(crate) fn side(self, side: Side) -> String {
        if side == Side::Water { self.water_name() } else { self.hedgehog_name() }
    }

    pub(crate) fn fate(self, fate: Fate) -> String {
        match fate {
            Fate::Escapes(seconds) => self.escaped(seconds),
            Fate::CutOff => self.cut_off(),
            Fate::WalledIn => self.walled_in(),
        }
    }

    /// How a run ended, and what is right if that is something else.
    pub(crate) fn result(self, timeline: &Timeline) -> String {
        let right = timeline.fate.outcome();
        match timeline.ending() {
            Ending::OverBudget(budget) => self.over_budget(Many(budget.into())),
            Ending::Answered(outcome) if outcome == right => self.fate(timeline.fate),
            Ending::Answered(Outcome::Escaped { seconds }) => {
                self.wrong_answer(&self.escaped(seconds), &right.brief(self.problem))
            }
            Ending::Answered(outcome) => self.wrong_answer(&outcome.brief(self.problem), &right.brief(self.problem)),
        }
    }

    /// The last step of the given size, in one sentence.
    pub(crate) fn narrate(self, timeline: &Timeline, now: &Snapshot, size: StepSize) -> String {
        let step = self.last_step(timeline, now, size);
        let has_run_dry =
            size >= StepSize::Pop && now.finished && timeline.ending() == Ending::Answered(Outcome::Trapped);
        if has_run_dry { format!("{step} {}", self.nothing_left()) } else { step }
    }

    fn last_step(self, timeline: &Timeline, now: &Snapshot, size: StepSize) -> String {
        let many = |count: u32| Many(count.into());
        let Some(side) = now.side else {
            return match (now.finished, now.pushed[Side::Water]) {
                (true, _) => self.epilogue(timeline),
                (_, 0) => self.at_dry_start(),
                (_, springs) => self.at_start(many(springs)),
            };
        };
        let looping = timeline.lane(side).looping;
        let (popped, pushed) = (many(now.pops_in_loop(side)), many(now.pushes_in_loop(side)));
        match (size, &now.event) {
            (StepSize::Second | StepSize::Phase, _) if now.finished => self.epilogue(timeline),
            (StepSize::Second, _) if now.new_water.is_empty() => {
                self.after_dry_second(many(now.waiting(Side::Hedgehog)))
            }
            (StepSize::Second, _) => {
                self.after_second(many(now.new_water.len() as u32), many(now.waiting(Side::Hedgehog)))
            }
            (_, Event::Start | Event::Begin) => match (now.level_size(side), looping) {
                (0, _) => self.queue_is_empty(&self.side(side)),
                (size, Looping::SavedSize) => self.size_saved(&self.side(side), many(size)),
                (size, _) => self.size_not_saved(&self.side(side), many(size)),
            },
            (StepSize::Phase, _) if looping == Looping::Survey => self.after_survey_level(pushed),
            (StepSize::Phase, _) if side == Side::Water => self.after_water_phase(popped, pushed),
            (StepSize::Phase, _) => self.after_hedgehog_phase(popped, pushed),
            (_, Event::Drop { at, .. }) => self.dropped(*at),
            (StepSize::Pop, Event::Pop { at, looks, .. }) => {
                let brief = |look: &Look| {
                    self.short_look(&self.direction(look.direction), &self.verdict(timeline, now, side, look).0)
                };
                self.whole_pop(&self.side(side), *at, &looks.iter().map(brief).collect::<Vec<_>>().join(", "))
            }
            (StepSize::Neighbor, Event::Pop { at, looks, .. }) => match looks.last() {
                None if side == Side::Hedgehog && timeline.setup.algorithm.storage == Storage::Stack => {
                    self.popped_top(*at)
                }
                None => self.popped_front(&self.side(side), *at),
                Some(look) => {
                    let (direction, why) = (self.direction(look.direction), self.verdict(timeline, now, side, look).1);
                    look.position.map_or_else(
                        || self.one_look(*at, &direction, &why),
                        |next| self.one_look_at(*at, &direction, next, &why),
                    )
                }
            },
        }
    }

    fn epilogue(self, timeline: &Timeline) -> String {
        let algorithm = timeline.setup.algorithm;
        match timeline.fate {
            _ if !timeline.is_right() => self.mend(algorithm),
            _ if algorithm.merit == Merit::Wrong => self.ended_by_luck(),
            Fate::Escapes(_) => self.ended_escaped(),
            Fate::CutOff => self.ended_cut_off(),
            Fate::WalledIn => self.ended_walled_in(),
        }
    }

    fn direction(self, direction: Direction) -> String {
        [Self::right, Self::down, Self::left, Self::up][direction as usize](self)
    }

    /// What came of a look, in a word and in a clause. The clause is only right for the newest look.
    fn verdict(self, timeline: &Timeline, now: &Snapshot, side: Side, look: &Look) -> (String, String) {
        let first_entry = |side| look.position.map(|at| timeline.first_entry(side, at));
        let newest = now.pushed[side].saturating_sub(1);
        match look.verdict {
            Verdict::Pushed if timeline.lane(side).looping == Looping::Survey => {
                (self.short_pushed(), self.why_noted())
            }
            Verdict::Pushed if side == Side::Water => (self.short_pushed(), self.why_flooded()),
            Verdict::Pushed if first_entry(side) != Some(newest) => (self.short_pushed(), self.why_pushed_again()),
            Verdict::Pushed if timeline.is_drowned(newest) => (self.short_pushed(), self.why_pushed_too_late()),
            Verdict::Pushed => (self.short_pushed(), self.why_pushed()),
            Verdict::Goal => (self.legend_den(), self.why_goal()),
            Verdict::OffMap | Verdict::NotLooked => (self.short_off_map(), self.why_off_map()),
            Verdict::Rock => (self.legend_rock(), self.why_rock()),
            Verdict::Visited => (self.legend_visited(), self.why_visited()),
            Verdict::Wet
                if side == Side::Hedgehog
                    && first_entry(Side::Water).is_some_and(|entry| now.new_water.contains(&entry)) =>
            {
                (self.short_just_flooded(), self.why_just_flooded())
            }
            Verdict::Wet => (self.legend_water(), self.why_wet()),
            Verdict::Den => (self.legend_den(), self.why_den()),
            Verdict::NeverFloods => (self.short_never_floods(), self.why_never_floods()),
        }
    }
}
