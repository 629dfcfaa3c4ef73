//! What the commands say when they have no screen.

use super::Many;
use crate::map::{NeighborOrder, Size};

phrases! {
    no_such_file(name: &str) "there is no file or built-in map named `{name}`" "`{name}` 파일도, 그런 이름의 내장 지도도 없습니다"
    nearest_built_in(nearest: &str)
        "the nearest built-in name is `{nearest}`; `floodstep maps` lists them all"
        "가장 비슷한 내장 지도는 `{nearest}`입니다. 전체 목록은 `floodstep maps` 명령으로 봅니다"
    no_such_case(case: usize, maps: usize) "there is no case {case}: the input has {maps} map$s" "{case}번째 지도는 없습니다. 입력에는 지도가 {maps}개 있습니다"
    waiting_for_map()
        "Type or paste a map: its size, such as `3 3`, and then its rows. Ctrl-C cancels."
        "지도를 입력하거나 붙여 넣으세요. `3 3`처럼 크기를 먼저 쓰고 행을 차례로 씁니다. 취소는 Ctrl-C입니다."
    waiting_for_cases()
        "Type or paste the number of maps, and then each map's size and rows. Ctrl-C cancels."
        "지도의 개수를 입력하고, 이어서 각 지도의 크기와 행을 입력하세요. 취소는 Ctrl-C입니다."
    cannot_write(path: &str, cause: &str) "cannot write {path}: {cause}" "{path} 파일을 쓸 수 없습니다: {cause}"
    output_is_input(path: &str) "this would overwrite {path}, which is an input of this command" "이 명령의 입력인 {path} 파일을 덮어쓰게 됩니다"
    output_is_no_map(path: &str) "this would overwrite {path}, which holds something other than maps" "지도가 아닌 내용이 들어 있는 {path} 파일을 덮어쓰게 됩니다"
    output_is_no_table(path: &str)
        "this would overwrite {path}, which does not have the columns of floodstep's table"
        "floodstep의 성적표와 열이 다른 {path} 파일을 덮어쓰게 됩니다"
    output_is_no_export(path: &str) "this would overwrite {path}, which is not an earlier export" "floodstep으로 내보낸 것이 아닌 {path} 파일을 덮어쓰게 됩니다"
    force_help() "choose another name, or add --force to replace it" "다른 이름을 고르세요. 그래도 덮어쓰려면 --force 옵션을 쓰세요"
    cannot_write_output(cause: &str) "cannot write the output: {cause}" "출력을 쓸 수 없습니다: {cause}"
    needs_terminal() "this needs a terminal, but its output is redirected or TERM is dumb" "터미널이 필요한데 출력이 다른 곳으로 연결되어 있거나 TERM이 dumb입니다"
    terminal_unusable(cause: &str) "the terminal cannot be used: {cause}" "터미널을 쓸 수 없습니다: {cause}"
    frames_left_out() "The frames after it are left out." "그 뒤의 장면은 생략합니다."
    map_number(case: usize) "map {case}" "지도 {case}"

    comparing(left: &str, right: &str, size: Size) "{left} against {right}, on a map of {size}" "{size} 지도에서 비교: {left} 대 {right}"
    effort(algorithm: &str, side: &str, pushes: Many, longest: Many)
        "{algorithm} pushed the {side} {pushes} time$s, with up to {longest} waiting."
        "{algorithm}: {side} 칸을 큐에 {pushes}번 넣었고, 큐의 최대 길이는 {longest}입니다."

    no_such_lesson(name: &str) "there is no lesson `{name}`" "`{name}` 강의는 없습니다"
    lessons_help(lessons: usize, command: &str)
        "give a number from 1 to {lessons}, or a name from `{command} --list`"
        "1부터 {lessons}까지의 번호나 `{command} --list`에 나오는 이름을 쓰세요"

    lesson_and_list() "--list names all the lessons, so it takes no lesson of its own" "--list는 모든 강의를 보여 주므로 강의를 따로 고를 수 없습니다"

    chosen_seed(seed: u64) "seed {seed} (repeat with --seed {seed})" "시드 {seed} (같은 지도는 --seed {seed})"
    no_room(size: Size, cells: usize, needed: usize)
        "a map of {size} has {cells} cell$s, but the $springs and the figures need {needed}"
        "{size} 지도는 {cells}칸뿐인데 $spring과 나머지를 놓으려면 {needed}칸이 필요합니다"
    not_at_this_judge(judge: &str)
        "{judge} has no such maps: only a race can be `close`, and a judge that promises a way out is never `trapped`. --springs must be 0 for a maze, and 1 or more for tomatoes that all ripen"
        "{judge} 문제에는 그런 지도가 없습니다. close는 경주에만 있고, 길을 보장하는 문제에는 trapped가 없습니다. --springs는 미로에서는 0, 모두 익는 토마토에서는 1 이상이어야 합니다"
    close_without_water()
        "a close escape needs at least one $spring, or no delay could lose it"
        "아슬아슬한 탈출에는 $spring이 하나 이상 필요합니다. 없으면 늦어도 질 수가 없습니다"
    too_small_for_outcome(size: Size)
        "a map of {size} is too small for that outcome with that many $springs; make it larger, or ask for fewer"
        "{size} 지도는 그만큼의 $spring으로 그 결과를 만들기에 너무 작습니다. 크기를 늘리거나 개수를 줄이세요"

    cannot_be_broken(name: &str) "{name} is a right algorithm, so no map breaks it" "{name} 알고리즘은 정답이라 반례가 없습니다"
    no_breaking_map(name: &str, size: Size)
        "found no map of {size} on which {name} fails; make it larger, or leave --springs out"
        "{name} 알고리즘이 틀리는 {size} 지도를 찾지 못했습니다. 크기를 늘리거나 --springs를 빼 보세요"
    only_model_has_code(name: &str) "only {name} has a model solution; without --code, the others show their pseudocode" "모범 코드는 {name} 알고리즘에만 있습니다. --code를 빼면 다른 알고리즘의 의사 코드를 볼 수 있습니다"

    print_takes_no_lesson() "--print prints the built-in course, or with `class` the built-in deck" "--print는 내장 강의를, `class`와 함께 쓰면 내장 수업 슬라이드를 출력합니다"
    unknown_format(path: &str) "cannot tell the format of {path}: its name must end in .gif, .svg, .png or .html" "{path} 파일의 형식을 알 수 없습니다. 이름이 .gif, .svg, .png, .html 중 하나로 끝나야 합니다"
    exporting_first_case(maps: usize) "drawing the first of {maps} maps; --case picks another" "지도 {maps}개 중 첫 번째를 그립니다. 다른 지도는 --case로 고르세요"
    stage_recording() "Recording the run" "탐색을 기록하는 중"
    stage_drawing() "Drawing" "그리는 중"
    sampled(shown: usize, all: usize) "Sampled: {shown} of {all} frames, evenly spaced" "전체 {all}장면 중 {shown}장면을 고른 간격으로 뽑았습니다"
    first_steps_only(shown: usize) "Only the first {shown} steps are drawn; --seconds picks others" "처음 {shown}걸음만 그렸습니다. 다른 부분은 --seconds로 고르세요"
    queues_remark() "An entry has its cell's number and place, and the next to be popped is at the left. A bar ends the level that is being popped." "항목에는 칸의 숫자와 위치가 적혀 있고, 왼쪽부터 꺼냅니다. 세로 막대까지가 지금 꺼내는 단계입니다."
    looks_remark() "From the framed cell, an arrow is a push and a bar is a neighbour turned down." "테두리 친 칸에서 화살표는 넣은 이웃, 막대는 넣지 않은 이웃입니다."
    worksheet_needs_html() "a worksheet and its key are pages to print, so their names must end in .html" "학습지와 정답은 인쇄용 웹 페이지이므로 이름이 .html로 끝나야 합니다"
    worksheet_too_large(size: Size, most: usize)
        "a map of {size} is too large to fill in by hand; a worksheet takes up to {most} cells a side"
        "{size} 지도는 손으로 채우기에 너무 큽니다. 학습지는 한 변이 {most}칸까지입니다"
    slide_needs_picture() "--slide makes a .png, .svg or .gif; a web page fits its window by itself" "--slide는 .png, .svg, .gif에만 씁니다. 웹 페이지는 알아서 창에 맞춰집니다"
    no_room_on_slide() "the picture does not fit on a slide; leave out --queues or --against, or add --no-title" "그림이 슬라이드에 들어가지 않습니다. --queues나 --against를 빼거나 --no-title을 붙이세요"
    key_is_worksheet() "the key and the worksheet need two different files" "정답과 학습지는 서로 다른 파일이어야 합니다"
    seconds_from_to(first: u32, last: u32) "$seconds {first} to {last}" "{first}~{last}$second"
    wrote_worksheet(path: &str) "Wrote {path}: the worksheet, without its answers" "{path} 파일에 정답이 없는 학습지를 저장했습니다"
    web_play() "▶ Play" "▶ 재생"
    web_pause() "Pause" "일시 정지"
    web_back() "← Back" "← 뒤로"
    web_on() "Step →" "한 걸음 →"
    web_print() "Print" "인쇄"
    web_keys() "Keys: Space plays and pauses, and the arrows step." "단축키: Space는 재생과 일시 정지, 방향키는 한 걸음씩 이동입니다."
    only_in_print(note: &str) "{note}. That is in print; on screen the page has every frame" "{note}. 인쇄할 때만 그렇고, 화면에서는 모든 장면이 나옵니다"
    web_frame() "Frame" "장면"
    worksheet_title() "Worksheet: the escape" "학습지: 탈출"
    worksheet_title_in_maze() "Worksheet: the maze" "학습지: 미로"
    worksheet_title_without_hedgehog() "Worksheet: the $water" "학습지: $water"
    answer_key(map: &str) "Answer key: {map}" "정답: {map}"
    worksheet_name() "Name: ______________________________" "이름: ______________________________"
    worksheet_rules()
        "Each second the $water spreads to every open cell beside it, but never into a $rock. Then the $hedgehog steps to any cell beside it that is $dry, is no $rock and has not been visited. It must reach the $den."
        "1초마다 $water이 이웃한 빈 칸으로 먼저 퍼집니다($rock에는 들어가지 못합니다). 그다음 $hedgehog가 $rock이 아니고 방문한 적 없는 $dry 이웃 칸으로 움직입니다. 목표는 $den입니다."
    rules_without_water()
        "Each $second the $hedgehog steps to any cell beside it that is no $rock and has not been visited. It must reach the $den."
        "1$second마다 $hedgehog가 $rock이 아니고 방문한 적 없는 이웃 칸으로 움직입니다. 목표는 $den입니다."
    rules_without_hedgehog()
        "Each $second, every $dry cell beside a $wet one $floods. $Rocks never do."
        "1$second마다 $wet 칸에 이웃한 $dry 칸이 $wet 칸이 됩니다. $rock는 그대로입니다."
    worksheet_den() "The $den stays $dry." "$den에는 $water이 들어가지 못합니다."
    worksheet_task(order: NeighborOrder)
        "For each second, shade the $water, and write the distance into each cell that the $hedgehog has reached. Then write down the queues as row,column, front first. Try the neighbours in the order {order} (Right, Down, Left, Up). Stop as soon as the $den is pushed, even in the middle of a level. You may not need every grid."
        "초마다 $wet 칸을 칠하고 $hedgehog가 도달한 칸마다 거리를 적으세요. 그리고 큐의 내용을 앞에서부터 '행,열'로 적으세요. 이웃은 {order} 순서(R 오른쪽, D 아래, L 왼쪽, U 위)로 봅니다. $den을 넣으면 단계 중간이라도 바로 멈추세요. 격자가 남을 수도 있습니다."
    worksheet_task_in_maze(order: NeighborOrder)
        "For each $second, write the distance into each cell that the $hedgehog has reached. Then write down the queue as row,column, front first. Try the neighbours in the order {order} (Right, Down, Left, Up). Stop as soon as the $den is pushed, even in the middle of a level. You may not need every grid."
        "$second마다 $hedgehog가 도달한 칸에 거리를 적으세요. 그리고 큐의 내용을 앞에서부터 '행,열'로 적으세요. 이웃은 {order} 순서(R 오른쪽, D 아래, L 왼쪽, U 위)로 봅니다. $den을 넣으면 단계 중간이라도 바로 멈추세요. 격자가 남을 수도 있습니다."
    worksheet_task_without_hedgehog(order: NeighborOrder)
        "For each $second, write into each $wet cell the $second $in which it $flooded. Then write down the queue as row,column, front first. Try the neighbours in the order {order} (Right, Down, Left, Up). Stop when the queue is empty. You may not need every grid."
        "날마다 $wet 칸에 그 칸이 $flooded $seconds를 적으세요. 그리고 큐의 내용을 앞에서부터 '행,열'로 적으세요. 이웃은 {order} 순서(R 오른쪽, D 아래, L 왼쪽, U 위)로 봅니다. 큐가 비면 멈추세요. 격자가 남을 수도 있습니다."
    worksheet_answer_in_cells() "The fewest cells on a way to the $den, with both ends: ______________" "$den까지 가는 길에서 지나는 가장 적은 칸 수(양 끝 포함): ______________"
    worksheet_answer_without_hedgehog()
        "The $second $in which the last cell $floods, or $KAKTUS if one never does: ______________"
        "마지막 칸이 $floods $seconds(끝내 $dry 칸이 있으면 $KAKTUS): ______________"
    worksheet_map() "The map" "지도"
    worksheet_start() "In each grid, 0 is the start." "격자에서 0은 출발점입니다."
    worksheet_spring(sign: char) "{sign}0 is a $spring: that cell is $wet from $second 0 on." "{sign}0은 $spring, 곧 0$second부터 $wet 칸입니다."
    worksheet_answer() "The fewest $seconds to the $den, or $KAKTUS if there is no way: ______________" "$den까지 걸리는 가장 짧은 시간(길이 없으면 $KAKTUS): ______________"
    ahead_remark() "Each frame also shows the values that are still to come." "장면마다 앞으로 적힐 값도 미리 보여 줍니다."
    ramp_remark(overlay: &str, greatest: u32) "{overlay}: dark 0, light {greatest}" "{overlay}: 어두우면 0, 밝으면 {greatest}"
    wrote_frames(path: &str, frames: usize) "Wrote {path}: {frames} frame$s" "{path} 파일에 {frames}장면을 저장했습니다"
}
