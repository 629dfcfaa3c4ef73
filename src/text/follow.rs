//! What `watch` says of a run.

use std::fmt::Display;

use super::Many;
use crate::map::Size;

phrases! {
    lost_language() "only Python, C, C++, Java and JavaScript can be followed" "파이썬, C, C++, 자바, 자바스크립트만 따라갈 수 있습니다"
    lost_rewriting() "the copy with probes in it does not build" "기록용 코드를 넣은 사본이 빌드되지 않습니다"
    lost_search(side: &str) "no queue or grid was seen to follow the {side}" "{side}의 움직임을 담은 큐나 배열을 찾지 못했습니다"
    lost_unsteady()
        "it prints something else when it is watched, as a program does that reads outside an array or uses a variable before setting it"
        "기록하며 실행하면 출력이 달라집니다. 배열 밖을 읽거나 초기화하지 않은 변수를 쓸 때 생기는 일입니다"
    lost_incoherent() "the steps that were seen do not add up to its answer" "확인된 단계만으로는 프로그램의 답이 나오지 않습니다"
    not_followed(name: &str, why: &str) "The steps of {name} cannot be shown: {why}." "{name}의 실행 과정은 보여 줄 수 없습니다: {why}."

    watch_is_right() "The answer on this map is right. Space plays the run, and Tab looks closer." "이 지도에서는 정답입니다. Space 키로 재생하고 Tab 키로 자세히 봅니다."
    watch_is_wrong() "The answer on this map is wrong. Press d to go to the step that matters." "이 지도에서는 오답입니다. d 키를 누르면 문제가 생기는 순간으로 갑니다."
    watch_has_failed() "It fails on this map. Press d to go to the step that matters." "이 지도에서는 통과하지 못합니다. d 키를 누르면 문제가 생기는 순간으로 갑니다."
    watch_is_unexplained()
        "It fails on this map, but no single step was seen to cause that. Press w to put the right search beside it."
        "이 지도에서는 통과하지 못하는데, 원인이 되는 한 단계를 찾지는 못했습니다. w 키를 누르면 올바른 탐색과 나란히 볼 수 있습니다."
    watch_cut_short(steps: Many)
        "The answer is right. The run is too long to record whole, so this is its first {steps} steps."
        "정답입니다. 실행이 너무 길어서 처음 {steps}단계만 기록했습니다."
    ended_crashed() "crashed" "런타임 에러"
    ended_over_limit() "over a limit" "제한 초과"
    ended_without_answer(how: &str, right: &str) "{how} (the answer is {right})" "{how} (정답은 {right})"
    ended_misprinted() "wrong output" "잘못된 출력"
    watch_fixed() "This map is right now." "이제 이 지도는 맞습니다."
    watch_next() "The map before is right now. This is the next one that fails." "앞의 지도는 이제 맞습니다. 이번에는 이 지도에서 틀립니다."
    watch_all_pass(tried: usize) "All {tried} maps that were tried get the right answer." "시험한 지도 {tried}개에서 모두 정답입니다."
    watch_stand_in(large: Size, small: Size)
        "It runs into a limit on a {large} map. This {small} map is small enough to watch."
        "{large} 지도에서 제한을 넘습니다. 지켜볼 수 있도록 작은 {small} 지도를 보여 줍니다."
    watch_case(case: usize, maps: usize)
        "This is map {case} of an input of {maps} maps, and the program has run the others first."
        "지도 {maps}개짜리 입력의 {case}번째 지도입니다. 프로그램은 앞의 지도들을 먼저 처리했습니다."
    watch_finding() "Press d to go to what was found." "d 키를 누르면 찾아낸 내용을 볼 수 있습니다."
    watch_lines_only(why: &str)
        "The search cannot be drawn: {why}. The arrows step through its lines."
        "탐색을 그릴 수 없습니다: {why}. 방향키로 한 줄씩 볼 수 있습니다."
    watch_opening() "These are the first steps. The rest of the run is still being recorded." "실행의 첫 부분입니다. 나머지는 아직 기록하고 있습니다."
    watch_log_full() "The log was cut short, so this is only the beginning of the run." "기록이 도중에 끊겨서 실행의 앞부분만 보여 줍니다."
    half_water_right(maps: usize) "Your $water is right on all {maps} maps that were tried." "$water은 시험한 지도 {maps}개에서 모두 맞습니다."
    half_water_wrong(map: &str, at: impl Display, due: u32, own: u32)
        "On the map {map}, the rules bring the $water to {at} in second {due}, and your program in second {own}."
        "{map} 지도의 {at} 칸에 $water이 오는 때는 규칙상 {due}초인데, 프로그램에서는 {own}초입니다."
    half_water_astray(map: &str, at: impl Display, symbol: char, second: u32)
        "On the map {map}, your $water enters {at}, the `{symbol}`, in second {second}. By the rules it never gets there."
        "{map} 지도에서 $water이 {second}초에 {at} 칸(`{symbol}`)으로 들어갑니다. 규칙상 그 칸에는 가지 못합니다."
    half_water_missing(map: &str, at: impl Display, due: u32)
        "On the map {map}, the rules bring the $water to {at} in second {due}. Yours was not seen to get there."
        "{map} 지도의 {at} 칸에는 규칙상 {due}초에 $water이 오는데, 프로그램에서는 오는 것이 확인되지 않았습니다."
    half_hedgehog_right(maps: usize) "Your $hedgehog is right on all {maps} maps that have no $spring." "$hedgehog는 $water이 없는 지도 {maps}개에서 모두 맞습니다."
    half_hedgehog_wrong(map: &str) "The answer is wrong even on the map {map}, which has no $spring." "$water이 없는 {map} 지도에서도 답이 틀립니다."
    half_absent(side: &str) "There is no code for the {side} yet." "{side} 부분은 아직 없습니다."
    half_unseen(side: &str) "No step of the {side} was seen." "{side}의 움직임은 확인되지 않았습니다."

    values_title(line: u32) "Values after line {line}" "{line}번째 줄 뒤의 값"
    output_title() "Output" "출력"
    value_unknown() "unknown" "알 수 없음"
    set_on_line(line: impl Display) "line {line}" "{line}번째 줄"
    grid_on_show(name: &str) "Cells: {name}" "칸: {name}"
    grid_has_times() "(red: wrong time)" "(빨강: 틀린 시각)"
    grid_too_small() "Zoom in with z to read it." "z 키로 확대하면 읽을 수 있습니다."
    no_grids() "No grid of the program's was seen on this map." "이 지도에서는 프로그램의 배열을 확인하지 못했습니다."
    no_other_run(line: impl Display) "Line {line} does not run again in that direction." "그쪽으로는 {line}번째 줄이 더 실행되지 않습니다."
    watch_again() "Saved, and run again." "저장한 내용으로 다시 실행했습니다."
    watch_waiting() "Save the file, and it is run again." "파일을 저장하면 다시 실행합니다."
    watch_step(second: u32, line: impl Display, side: &str, at: &str) "$second {second}, line {line}: {side} to {at}" "{second}$second, {line}번째 줄: {side} {at}"
    watch_tables()
        "The right search ends as soon as it has the answer. Until then it reaches each cell $in this $second:"
        "올바른 탐색은 답을 얻으면 바로 끝납니다. 그때까지 각 칸에 도착하는 $seconds은 다음과 같습니다:"
    watch_outputs(got: &str, expected: &str) "It prints `{got}`, but the right answer is `{expected}`." "출력은 `{got}`인데 정답은 `{expected}`입니다."
    watch_outputs_nothing(expected: &str) "It prints nothing. The right answer is `{expected}`." "아무것도 출력하지 않습니다. 정답은 `{expected}`입니다."
    watch_outputs_right(got: &str) "It prints `{got}`, which is right." "출력은 `{got}`이고 정답입니다."
    watch_outputs_crash(expected: &str) "It crashes. The right answer is `{expected}`." "런타임 에러가 납니다. 정답은 `{expected}`입니다."
    watch_outputs_limit(expected: &str)
        "It runs into a limit of time, memory or output. The right answer is `{expected}`."
        "시간, 메모리 또는 출력 제한을 넘습니다. 정답은 `{expected}`입니다."
    watch_unfair_map(problem: &str, least: usize, most: usize)
        "The maps of {problem} have sides of {least} to {most}, so failing on this one is no fault."
        "{problem} 문제의 지도는 한 변이 {least} 이상 {most} 이하이므로, 이 지도에서 틀리는 것은 잘못이 아닙니다."
}
