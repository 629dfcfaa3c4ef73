//! The labels and notices of the player.

use super::Many;
use crate::map::{NeighborOrder, Position};

phrases! {
    too_small(width: u16, height: u16, least_width: u16, least_height: u16)
        "Terminal too small: {width}×{height}, needs {least_width}×{least_height}"
        "터미널이 너무 작습니다: {width}×{height}, 최소 {least_width}×{least_height}"
    recording(rows: usize, columns: usize, percent: u32) "Recording the run on {rows}×{columns}: {percent}%" "{rows}×{columns} 지도의 탐색을 기록하는 중: {percent}%"
    playing() "playing" "재생"
    paused() "paused" "정지"
    turn_of(side: &str) "{side}'s turn" "{side} 차례"
    case_of(case: usize, cases: usize) "map {case} of {cases}" "지도 {case}/{cases}"
    following() "following" "따라가는 중"
    not_following() "zoomed" "확대"
    seed_name(seed: u64) "seed {seed}" "시드 {seed}"
    pasted_name() "pasted map" "붙여 넣은 지도"
    maps_title() "Built-in maps" "내장 지도"
    algorithms_title() "Algorithms" "알고리즘"

    by_second() "by second" "초 단위"
    by_phase() "by phase" "차례 단위"
    by_pop() "by pop" "꺼내기 단위"
    by_neighbor() "by neighbour" "이웃 단위"
    go_to_second(last: u32, digits: &str) "Go to second (0 to {last}): {digits}_" "이동할 초 (0~{last}): {digits}_"
    no_such_second(second: u32) "The run is over before second {second}." "{second}초가 되기 전에 탐색이 끝납니다."
    order_changed(order: NeighborOrder) "Neighbours are now tried in the order {order}." "이제 이웃을 {order} 순서로 살펴봅니다."
    nothing_to_compare() "This is the model answer. Press a and pick another algorithm first." "지금은 모범 답안입니다. 먼저 a 키로 다른 알고리즘을 고르세요."
    nothing_to_follow() "The whole map is in view. Zoom in with z, and the view follows the action." "지도가 다 보이는 상태입니다. z 키로 확대하면 화면이 탐색을 따라갑니다."
    nothing_arrives() "Nothing arrives on this cell before the run is over." "탐색이 끝날 때까지 이 칸에는 아무것도 오지 않습니다."

    legend_open() "open" "빈 칸"
    legend_water() "$water" "$water"
    legend_new_water() "new $water" "새 $water"
    legend_frontier() "could be here" "가능한 위치"
    legend_hedgehog() "$hedgehog" "$hedgehog"
    legend_visited() "visited" "방문"
    legend_drowned() "$drowned" "$drowned 곳"
    legend_den() "$den" "$den"
    legend_route() "route" "경로"
    legend_rock() "$rock" "$rock"

    overlay_water() "The second in which the $water arrives" "$water이 도착하는 시각(초)"
    overlay_hedgehog() "The second in which the $hedgehog arrives" "$hedgehog가 도착하는 시각(초)"
    overlay_order() "The order of the $hedgehog's pops" "$hedgehog 큐에서 꺼내는 순서"
    overlay_tree() "The BFS tree: each arrow points to the cell's parent" "BFS 트리: 화살표는 그 칸을 넣은 부모 칸을 가리킵니다"

    code_title() "Code" "코드"
    queues_title() "Queues" "큐"
    shared_queue() "both" "공용 큐"
    no_queues() "No queue shows in this run." "이 실행에는 보이는 큐가 없습니다."
    outside_chip() "outside" "바깥"
    this_level() "this level" "이번 단계"
    next_level() "next level" "다음 단계"
    front_is_left() "popped from the left" "왼쪽부터 꺼냄"
    top_is_left() "the stack's top is at the left" "스택의 맨 위가 왼쪽"
    chart_title() "Queue lengths" "큐의 길이"
    chart_caption(side: &str, now: Many, most: Many) "{side}: {now} now, {most} at most" "{side}: 지금 {now}, 최대 {most}"
    pushes(pushes: Many) "pushed {pushes}" "넣은 횟수 {pushes}"

    inspect_rock() "$rock: nothing enters it" "$rock: 아무것도 들어가지 못합니다"
    inspect_water(second: u32) "$water: second {second}" "$water: {second}초"
    inspect_never_floods() "$water: never" "$water: 오지 않음"
    inspect_hedgehog(second: u32, from: Position) "$hedgehog: second {second}, from {from}" "$hedgehog: {second}초, {from}에서"
    inspect_start() "$hedgehog: starts here" "$hedgehog: 출발점"
    inspect_unreached() "$hedgehog: not reached" "$hedgehog: 오지 않음"
    inspect_margin(seconds: i64) "margin: {seconds}" "여유: {seconds}초"
}
