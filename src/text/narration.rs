//! The sentence that says what just happened, and why.

use super::Many;
use crate::map::Position;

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
    after_phase(side: &str, popped: Many, pushed: Many)
        "The {side}'s turn: {popped} popped, and {pushed} pushed."
        "{side} 차례: {popped}개를 꺼내고 {pushed}개를 넣었습니다."
    after_scan(side: &str, marked: Many) "The {side}'s turn: {marked} more marked, with no queue." "{side} 차례: 큐 없이 {marked}개를 더 표시했습니다."
    repeats_itself(second: u32, earlier: u32)
        "The run goes round in circles: second {second} has the same $water and the same places as second {earlier}."
        "탐색이 제자리를 맴돕니다. {second}초의 $water과 $hedgehog의 위치가 {earlier}초와 똑같습니다."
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
    popped_front(side: &str, at: &str) "Popped the {side} at {at}, the oldest entry of its queue." "큐에 가장 먼저 들어간 {side} {at} 칸을 꺼냈습니다."
    popped_top(side: &str, at: &str) "Popped the {side} at {at}, the newest entry on the stack." "스택에 가장 나중에 들어간 {side} {at} 칸을 꺼냈습니다."
    popped_between(side: &str, at: &str) "Popped the {side} at {at}, ahead of an older entry." "더 먼저 들어간 칸을 두고 {side} {at} 칸을 꺼냈습니다."
    turned_to(side: &str, at: &str) "The search goes on from the {side} at {at}." "{side} {at} 칸에서 탐색을 이어 갑니다."
    dropped(side: &str, at: &str) "Popped the {side} at {at}. That cell is $wet by now, so the entry is dropped." "{side} {at} 칸을 꺼냈지만 이미 $wet 칸이라 버립니다."
    dropped_plainly(side: &str, at: &str) "Popped the {side} at {at}, and dropped it." "{side} {at} 칸을 꺼내서 버립니다."
    whole_pop(side: &str, at: &str, looks: &str) "Popped the {side} at {at}, and looked {looks}." "{side} {at} 칸을 꺼내 이웃을 봅니다. {looks}"
    whole_scan(side: &str, at: &str, looks: &str) "From the {side} at {at}, the search looked {looks}." "{side} {at} 칸에서 이웃을 봅니다. {looks}"
    short_look(direction: &str, what: &str) "{direction} ({what})" "{direction}({what})"
    one_look(at: &str, direction: &str, what: &str) "From {at}, {direction} is {what}." "{at}의 {direction}: {what}."
    one_look_at(at: &str, direction: &str, next: Position, what: &str) "From {at}, {direction} is {next}: {what}." "{at}의 {direction} {next}: {what}."
    one_leap(at: &str, next: &str, what: &str) "From {at} to {next}, which is no neighbour: {what}." "{at}에서 이웃이 아닌 {next} 칸으로: {what}."
    one_find(side: &str, at: &str, what: &str) "The {side} comes to {at}: {what}." "{side} {at} 칸: {what}."
    right() "right" "오른쪽"
    down() "down" "아래"
    left() "left" "왼쪽"
    up() "up" "위"

    why_flooded() "$dry and open, so it $floods and is pushed" "$dry 빈 칸이므로 $water이 퍼지고 큐에 넣습니다"
    why_noted() "open and without a time, so it gets one and is pushed" "아직 시각이 없는 빈 칸이므로 시각을 적고 큐에 넣습니다"
    why_pushed() "$dry and not visited, so it is pushed" "아직 방문하지 않은 $dry 칸이므로 큐에 넣습니다"
    why_pushed_again() "not marked, so it is pushed again" "방문 표시가 없어서 큐에 또 넣습니다"
    why_pushed_too_late() "pushed, although by the rules the $hedgehog is $drowned by then" "큐에 넣지만, 규칙대로라면 $hedgehog는 이미 $drowned 뒤입니다"
    why_pushed_plainly() "pushed" "큐에 넣습니다"
    why_marked() "marked, with no queue" "큐에 넣지 않고 표시만 합니다"
    why_goal_reached() "the $den" "$den입니다"
    why_goal() "the $den, so the search is over" "$den에 도착했으므로 탐색이 끝납니다"
    why_off_map() "off the map, so it is turned down" "지도 밖이므로 넣지 않습니다"
    why_rock() "$rock, so it is turned down" "$rock이므로 넣지 않습니다"
    why_visited() "visited already, so it is turned down" "이미 방문한 칸이므로 넣지 않습니다"
    why_wet() "already $water, so it is turned down" "이미 $wet 칸이므로 넣지 않습니다"
    why_just_flooded() "the $water took it this very second, so it is turned down" "바로 이번 초에 $flooded 칸이므로 넣지 않습니다"
    why_den() "the den, which water cannot enter" "비버의 굴에는 물이 들어갈 수 없습니다"
    why_never_floods() "its time is -1, which no arrival beats, so it is turned down" "표의 시각이 -1이라 더 일찍 도착할 수 없으므로 넣지 않습니다"
    short_pushed() "pushed" "넣음"
    short_marked() "marked" "표시"
    short_off_map() "off the map" "지도 밖"
    short_just_flooded() "new $water" "방금 $flooded 칸"
    short_never_floods() "time -1" "시각 -1"

    ended_escaped() "The first arrival is the earliest, so no route is shorter than this one." "처음 도착한 때가 가장 이른 때이므로 이보다 짧은 길은 없습니다."
    ended_cut_off() "The $hedgehog's queue is empty. There was a way, but the $water cut it off." "$hedgehog의 큐가 비었습니다. 길은 있었지만 $water에 막혔습니다."
    ended_walled_in() "The queue is empty. The $hedgehog is walled in, whatever the $water does." "큐가 비었습니다. $water과 상관없이 $rock에 막혀 길이 없습니다."
    ended_by_luck() "This answer is right, but on other maps this algorithm is not." "이 지도에서는 답이 맞지만 다른 지도에서는 틀리는 알고리즘입니다."
}
