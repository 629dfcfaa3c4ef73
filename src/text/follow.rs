//! What is said about someone's own program. A finding tells what was seen, with its line, its cell and its second.

use super::Many;

phrases! {
    found_false_start(line: u32, side: &str, at: &str)
        "Line {line} starts the {side} from {at}, which is not where the map has it."
        "{line}번째 줄 때문에 {side} 탐색이 {at} 칸에서 시작하는데, 지도에서의 위치와 다릅니다."
    found_leap(line: u32, side: &str, from: &str, at: &str, second: u32)
        "In second {second} the {side} goes from {from} to {at}, which is no neighbour. Line {line} gives the directions."
        "{second}초에 {side} 탐색이 {from} 칸에서 이웃이 아닌 {at} 칸으로 갑니다. 방향은 {line}번째 줄에서 정합니다."
    found_swapped(line: u32, side: &str, tried: &str, at: &str, second: u32)
        "In second {second} the {side} tries {tried}, but line {line} pushes {at}, with row and column swapped."
        "{second}초에 {side} 탐색이 {tried} 칸을 검사하는데, {line}번째 줄은 행과 열이 뒤바뀐 {at} 칸을 넣습니다."
    found_foreign_symbol(line: u32, symbol: &str)
        "Line {line} tests for {symbol}, which is on no map of this judge and which the program never writes."
        "{line}번째 줄이 {symbol} 문자와 비교하는데, 이 문자는 이 문제의 지도에 없고 프로그램이 적지도 않습니다."
    found_short_scan(line: u32, at: &str, symbol: &str)
        "The loops round line {line} go over the map, but never come to {at}, which holds {symbol}."
        "{line}번째 줄 부근의 반복문이 지도를 훑지만 {symbol} 문자가 있는 {at} 칸에는 가지 않습니다."
    found_loose_pick(line: u32, test: &str, at: &str, symbol: &str)
        "Before the search, `{test}` on line {line} picks out {at}, which holds {symbol}."
        "탐색 전에 {line}번째 줄의 `{test}` 조건이 {symbol} 문자가 있는 {at} 칸을 골라냅니다."
    found_idle_mark(line: u32, at: &str, second: u32, value: &str, name: &str)
        "The $water gets to {at} in second {second}, but line {line} writes {value} into `{name}`, which was there before. The $hedgehog walks in."
        "{second}초에 $water이 {at} 칸에 닿지만 {line}번째 줄은 `{name}`에 원래 있던 값({value})을 씁니다. 그래서 $hedgehog가 들어갑니다."
    found_wraps(at: &str)
        "Python counts a negative index from the end, so this marks {at}."
        "파이썬은 음수 인덱스를 끝에서부터 세므로 {at} 칸에 표시됩니다."
    found_last_bounds(from: &str, line: u32)
        "It was trying the neighbours of {from}, at the map's edge, and line {line} was the last test of the bounds."
        "지도 가장자리인 {from} 칸의 이웃을 보던 중이었고, 마지막 범위 검사는 {line}번째 줄입니다."
    found_off_map(line: u32, side: &str, at: &str, second: u32)
        "Line {line} lets the {side} into {at} in second {second}, which is off the map."
        "{line}번째 줄이 {second}초에 {side} 탐색을 지도 밖인 {at} 칸으로 보냅니다."
    found_in_rock(line: u32, side: &str, at: &str, second: u32)
        "Line {line} lets the {side} into {at} in second {second}, but that is $rock."
        "{line}번째 줄이 {second}초에 {side} 탐색을 {at} 칸으로 보내는데, 그 칸은 $rock입니다."
    found_in_den(line: u32, at: &str, second: u32)
        "Line {line} lets the $water into the $den at {at} in second {second}."
        "{line}번째 줄이 {second}초에 $water을 $den {at} 칸으로 들여보냅니다."
    found_drowning(line: u32, at: &str, second: u32, due: u32)
        "Line {line} lets the $hedgehog into {at} in second {second}, but the $water gets there in second {due}."
        "{line}번째 줄이 {second}초에 $hedgehog를 {at} 칸으로 보내는데, 그 칸에는 {due}초에 $water이 옵니다."
    found_unwritten(line: u32, at: &str, second: u32)
        "Line {line} pushes the $water at {at} in second {second}, but no line was seen to mark that cell, and the $hedgehog walks into it."
        "{line}번째 줄이 {second}초에 {at} 칸의 $water을 큐에 넣지만 그 칸에 표시하는 줄은 보이지 않고, $hedgehog가 그 칸으로 들어갑니다."
    found_queued_first(line: u32)
        "Line {line} queues the $hedgehog ahead of a $spring, so it moves first in every second."
        "{line}번째 줄이 $hedgehog를 $spring보다 먼저 큐에 넣어서, 매초 $hedgehog가 먼저 움직입니다."
    found_moves_first(line: u32)
        "The $hedgehog moves before the $water, and line {line} goes on from that cell all the same."
        "$hedgehog가 $water보다 먼저 움직이는데, {line}번째 줄이 그 칸에서 탐색을 그대로 이어 갑니다."
    found_wrong_note(line: u32, value: i64, name: &str, at: &str, before: i64, from: &str)
        "Line {line} writes {value} into `{name}` for {at}, although the $water comes there one second after {from}, which has {before}."
        "{line}번째 줄이 `{name}`의 {at} 칸에 {value} 값을 적습니다. 그 칸에는 값이 {before}인 {from} 칸보다 딱 1초 뒤에 $water이 옵니다."
    found_early(line: u32, at: &str, second: u32, due: u32)
        "The loop at line {line} brings the $water to {at} in second {second}, but it is not due before second {due}."
        "{line}번째 줄이 속한 반복문이 {second}초에 {at} 칸까지 $water을 퍼뜨리는데, 원래는 {due}초에야 오는 칸입니다."
    found_short_level(line: u32, side: &str, second: u32, at: &str)
        "In second {second} the loop at line {line} ends the {side}'s turn while {at}, of the same level, still waits."
        "{second}초에 {line}번째 줄이 속한 반복문이 같은 단계의 {at} 칸을 남겨 둔 채 {side} 차례를 끝냅니다."
    found_long_level(line: u32, side: &str, at: &str)
        "The loop at line {line} goes on from the {side} at {at} in the very turn that pushed it, so one turn covers more than one second."
        "{line}번째 줄이 속한 반복문이 방금 넣은 {side} {at} 칸을 같은 차례에 또 꺼내서, 한 차례에 1초보다 많이 진행합니다."
    found_elsewhere(finding: &str) "On another map, this was seen: {finding}" "다른 지도에서 확인한 내용입니다: {finding}"
    found_queue_jump(line: u32, at: &str, second: u32, older: &str, older_second: u32)
        "Line {line} has {at}, of second {second}, popped while {older}, of second {older_second}, still waits. A BFS pops its oldest entry."
        "{line}번째 줄 때문에 {older_second}초의 {older} 칸을 두고 {second}초의 {at} 칸을 먼저 꺼냅니다. BFS는 가장 먼저 넣은 칸부터 꺼내야 합니다."
    found_unpushed(line: u32, side: &str, at: &str)
        "The {side} at {at} never gets into a queue. Line {line} is where it would be picked up."
        "{side} {at} 칸이 큐에 한 번도 들어가지 않습니다. 이 칸을 찾아 넣는 곳은 {line}번째 줄입니다."
    found_late_pop(line: u32, side: &str, at: &str, second: u32, due: u32)
        "The loop at line {line} pops the {side} at {at} only in second {second}, but its turn is in second {due}."
        "{line}번째 줄이 속한 반복문이 {due}초에 꺼내야 할 {side} {at} 칸을 {second}초에야 꺼냅니다."
    found_never_left(line: u32, side: &str, at: &str)
        "Line {line} has the {side} on {at}, but the program never goes on from there."
        "{line}번째 줄에서 {side} {at} 칸을 다루지만, 그 칸에서 탐색을 이어 가지 않습니다."
    found_never_popped(pushed: u32, side: &str, at: &str, line: u32)
        "Line {pushed} pushes the {side} at {at}, but it is never popped. Line {line} decides what is."
        "{pushed}번째 줄이 {side} {at} 칸을 넣지만 끝내 꺼내지 않습니다. 무엇을 꺼낼지는 {line}번째 줄이 정합니다."
    found_stopped_early(line: u32, test: &str, at: &str)
        "The search stops after `{test}` on line {line}, while the $hedgehog at {at} still waits."
        "$hedgehog {at} 칸이 아직 큐에 있는데 {line}번째 줄의 `{test}` 검사 뒤에 탐색이 끝납니다."
    found_refusal(line: u32, side: &str, at: &str, second: u32)
        "Line {line} keeps the {side} out of {at} in second {second}, which the rules let it enter."
        "{line}번째 줄이 {second}초에 {side} 탐색이 {at} 칸에 들어가는 것을 막는데, 규칙상 들어갈 수 있는 칸입니다."
    found_set_by(name: &str, value: &str, line: u32) "It reads {value} in `{name}`, which line {line} set." "`{name}`에서 읽은 값은 {value}이고, {line}번째 줄이 적은 값입니다."
    found_first_value(name: &str, value: &str, line: u32)
        "It reads {value} in `{name}`, the value from line {line} that a cell keeps if the $water never comes."
        "`{name}`에서 읽은 값은 {value}입니다. $water이 오지 않는 칸에 남는 {line}번째 줄의 초깃값입니다."
    found_value(name: &str, value: &str) "It reads {value} in `{name}`." "`{name}`에서 읽은 값은 {value}입니다."
    found_no_way_out(line: u32, at: &str, second: u32)
        "The $hedgehog is on the border at {at} in second {second}, but line {line} does not let it out."
        "$hedgehog가 {second}초에 가장자리인 {at} 칸에 있는데 {line}번째 줄에서 탈출로 처리하지 않습니다."
    found_no_direction(line: u32, side: &str, from: &str, to: &str)
        "The {side} never tries {to} from {from}, nor that direction from any other cell. Line {line} gives the directions."
        "{side} 탐색이 {from} 칸에서 {to} 칸을 보지 않고, 다른 칸에서도 그 방향은 보지 않습니다. 방향은 {line}번째 줄에서 정합니다."
    found_not_looked(line: u32, test: &str, side: &str, from: &str, to: &str, second: u32)
        "In second {second} the {side} should go from {from} to {to}, but after `{test}` on line {line} that cell is never read."
        "{second}초에 {side} 탐색이 {from} 칸에서 {to} 칸으로 가야 하는데, {line}번째 줄의 `{test}` 검사 뒤에 그 칸을 읽지도 않습니다."
    found_unnoticed(line: u32, at: &str, second: u32)
        "The $hedgehog gets to the $den at {at} in second {second}, but line {line} does not take that for the answer."
        "$hedgehog가 {second}초에 $den {at} 칸에 도착하는데 {line}번째 줄에서 답으로 처리하지 않습니다."
    found_miscount(at: &str, second: u32, line: u32, printed: u32)
        "The search gets to {at} in second {second}, but line {line} prints {printed}."
        "탐색은 {second}초에 {at} 칸에 도착하는데 {line}번째 줄은 {printed} 값을 출력합니다."
    found_counted_on(line: u32) "The count goes up on line {line}." "시간을 세는 곳은 {line}번째 줄입니다."
    found_not_counted(line: u32)
        "No count was seen to go up with the step on line {line}." "{line}번째 줄에서 한 칸 움직일 때 늘어나는 값을 찾지 못했습니다."
    found_count_starts(value: i64, line: u32) "The count starts at {value} on line {line}." "시간은 {line}번째 줄에서 {value}부터 셉니다."
    found_worked_out(line: u32) "The answer is worked out on line {line}." "답은 {line}번째 줄에서 계산합니다."
    found_water_arrives(line: u32, at: &str, printed: u32)
        "Line {line} takes the $water's arrival at {at} for the $hedgehog's, and the program prints {printed}."
        "{line}번째 줄이 {at} 칸에 온 $water을 $hedgehog의 도착으로 처리해서 {printed} 값을 출력합니다."
    found_no_arrival(line: u32, printed: u32)
        "The $hedgehog never gets to the $den, but after line {line} the program prints {printed}."
        "$hedgehog는 $den에 도착하지 못했는데 {line}번째 줄을 지나 {printed} 값을 출력합니다."
    found_extra_output(line: u32, text: &str)
        "Line {line} prints `{text}`, which is no part of the answer."
        "{line}번째 줄이 답이 아닌 `{text}` 내용을 출력합니다."
    found_silence(line: u32, expected: &str)
        "The program ends after line {line} and prints nothing. The judge wants `{expected}`."
        "프로그램이 {line}번째 줄 뒤에 아무것도 출력하지 않고 끝납니다. `{expected}` 문자열을 출력해야 합니다."
    found_bad_path(line: u32)
        "The search finds a way out, but the path that line {line} prints is not one."
        "탐색은 탈출로를 찾았지만 {line}번째 줄이 출력하는 경로로는 탈출할 수 없습니다."
    found_misprint(line: u32, printed: &str, expected: &str)
        "Line {line} has the program print `{printed}`, but the judge wants `{expected}`."
        "{line}번째 줄 때문에 `{printed}` 문자열을 출력하는데, `{expected}` 문자열을 출력해야 합니다."
    found_crash(line: u32, message: &str) "Line {line} crashes with `{message}`." "{line}번째 줄에서 런타임 에러가 납니다: {message}."
    found_crash_after(line: u32, message: &str)
        "The program crashes ({message}). The last line that was seen to run is {line}."
        "런타임 에러가 납니다({message}). 마지막으로 실행이 확인된 곳은 {line}번째 줄입니다."
    found_own_exit(line: u32, code: i32)
        "Line {line} ends the program with exit status {code}. A judge takes any status but 0 for a crash."
        "{line}번째 줄이 종료 코드 {code}(으)로 프로그램을 끝냅니다. 채점기는 0이 아닌 종료 코드를 런타임 에러로 봅니다."
    found_made_on(at: &str, name: &str, line: u32)
        "It was trying {at}, which is on the map. `{name}` is made on line {line}."
        "지도 안에 있는 {at} 칸을 살피던 중이었습니다. `{name}` 배열은 {line}번째 줄에서 만들어집니다."
    found_too_small(at: &str, name: &str, line: u32)
        "The cell {at} is on the map, but `{name}`, made on line {line}, has no room for it."
        "{at} 칸은 지도 안에 있는데 {line}번째 줄에서 만든 `{name}`에는 그 칸이 없습니다."
    found_past_bounds(at: &str, line: u32) "The cell {at} is off the map, and got past the test on line {line}." "{at} 칸은 지도 밖인데 {line}번째 줄의 검사를 통과했습니다."
    found_outside(at: &str) "The cell {at} is off the map." "{at} 칸은 지도 밖입니다."
    found_overflow(line: u32, index: i64, name: &str, declared: u32, size: i64)
        "Line {line} uses index {index} of `{name}`, but line {declared} gives it room for only {size}."
        "{line}번째 줄이 `{name}`의 {index}번 인덱스를 쓰는데, {declared}번째 줄에서 잡은 크기는 {size}입니다."
    found_sanitized(line: u32, message: &str)
        "The compiler's sanitizer reports on line {line}: {message}."
        "컴파일러의 새니타이저가 {line}번째 줄에서 오류를 찾았습니다: {message}."
    found_repeat(line: u32, side: &str, at: &str, second: u32, first: u32)
        "Line {line} pushes the {side} at {at} again in second {second}, after it got there in second {first}, and goes on doing so."
        "{line}번째 줄이 {first}초에 이미 도착한 {side} {at} 칸을 {second}초에 또 넣고, 그 뒤로도 계속 넣습니다."
    found_idle_loop(line: u32)
        "The loop on line {line} goes round and round, although nothing is pushed any more."
        "더 넣는 칸이 없는데도 {line}번째 줄의 반복문이 계속 돕니다."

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
    watch_is_unexplained()
        "The answer on this map is wrong, but no single step was seen to cause that. Press w to put the right search beside it."
        "이 지도에서는 오답인데, 원인이 되는 한 단계를 찾지는 못했습니다. w 키를 누르면 올바른 탐색과 나란히 볼 수 있습니다."
    watch_cut_short(steps: Many)
        "The answer is right. The run is too long to record whole, so this is its first {steps} steps."
        "정답입니다. 실행이 너무 길어서 처음 {steps}단계만 기록했습니다."
    ended_crashed() "crashed" "런타임 에러"
    ended_over_limit() "over a limit" "제한 초과"
    ended_misprinted() "wrong output" "잘못된 출력"
    watch_fixed() "This map is right now." "이제 이 지도는 맞습니다."
    watch_next() "The map before is right now. This is the next one that fails." "앞의 지도는 이제 맞습니다. 이번에는 이 지도에서 틀립니다."
    watch_all_pass(tried: usize) "All {tried} maps that were tried get the right answer." "시험한 지도 {tried}개에서 모두 정답입니다."
    watch_only_together()
        "Every map is right on its own, but not several in one input. `floodstep check` shows that input."
        "지도를 하나씩 주면 모두 맞지만 여러 개를 한 번에 주면 틀립니다. 그 입력은 `floodstep check` 명령으로 볼 수 있습니다."
    watch_again() "Saved, and run again." "저장한 내용으로 다시 실행했습니다."
    watch_waiting() "Save the file, and it is run again." "파일을 저장하면 다시 실행합니다."
    watch_step(second: u32, line: u32, side: &str, at: &str) "second {second}, line {line}: {side} to {at}" "{second}초, {line}번째 줄: {side} {at}"
    watch_tables() "By the rules, the seconds in which each cell is reached:" "규칙대로라면 각 칸에 도착하는 시각(초)은 다음과 같습니다:"
    watch_outputs(got: &str, expected: &str) "It prints `{got}`, but the right answer is `{expected}`." "출력은 `{got}`인데 정답은 `{expected}`입니다."
    watch_outputs_right(got: &str) "It prints `{got}`, which is right." "출력은 `{got}`이고 정답입니다."
    watch_outputs_crash(expected: &str) "It crashes. The right answer is `{expected}`." "런타임 에러가 납니다. 정답은 `{expected}`입니다."
    watch_outputs_limit(expected: &str)
        "It runs into a limit of time, memory or output. The right answer is `{expected}`."
        "시간, 메모리 또는 출력 제한을 넘습니다. 정답은 `{expected}`입니다."
    watch_unfair_map(problem: &str, least: usize, most: usize)
        "The maps of {problem} have sides of {least} to {most}, so failing on this one is no fault."
        "{problem} 문제의 지도는 한 변이 {least} 이상 {most} 이하이므로, 이 지도에서 틀리는 것은 잘못이 아닙니다."
}
