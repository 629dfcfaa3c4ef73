//! The faults of someone's own program. A sentence tells what was seen, with its line, its cell and its second.

use std::fmt::Display;

use crate::map::Size;

phrases! {
    kind_start() "The search does not start where the map says." "탐색이 지도에 표시된 곳에서 시작하지 않습니다."
    kind_illegal_step() "It takes a step that the rules forbid." "규칙상 갈 수 없는 칸으로 갑니다."
    kind_missed_step() "It leaves out a step that the rules allow." "규칙상 갈 수 있는 칸으로 가지 않습니다."
    kind_depth_first() "The search goes deep before it goes wide." "가까운 칸을 두고 먼 칸부터 탐색합니다."
    kind_runner_first() "The $hedgehog moves before the $water." "$hedgehog가 $water보다 먼저 움직입니다."
    kind_clock() "The $water and the $hedgehog do not keep the same time." "$water과 $hedgehog의 시간이 서로 어긋납니다."
    kind_pushed_again() "The search takes the same cell again and again." "탐색이 같은 칸에 거듭 들어갑니다."
    kind_goal_missed() "The $hedgehog arrives, and that is not taken for the answer." "$hedgehog가 도착했는데 답으로 처리하지 않습니다."
    kind_early_end() "The program is done too soon." "프로그램이 너무 일찍 끝납니다."
    kind_false_goal() "The search ends on a cell that is no way out." "탈출 지점이 아닌 칸에서 탐색을 끝냅니다."
    kind_shared_rows() "Rows that should be separate are one and the same." "따로여야 할 행들이 같은 하나의 행입니다."
    kind_lost_write() "A write to the map has no effect." "지도에 쓴 값이 반영되지 않습니다."
    kind_miscount() "The number that it prints is not the $second of the arrival." "출력하는 수가 도착한 시각과 다릅니다."
    kind_misprint() "The answer is not written as the judge wants it." "답을 문제에서 요구하는 형식으로 쓰지 않습니다."
    kind_coverage() "It misjudges whether every cell $floods." "모든 칸이 $wet 칸이 되었는지를 잘못 판단합니다."
    kind_endless_loop() "A loop does not end." "반복문이 끝나지 않습니다."
    kind_search_per_source() "Each $spring gets a search of its own." "$spring마다 탐색을 따로 합니다."
    kind_start_not_tested() "The start can be the way out too." "출발점이 곧 출구일 수도 있습니다."
    kind_leftover() "Something is left over from the map before." "앞 지도의 상태가 남아 있습니다."
    kind_slow_line() "One line does too much work." "한 줄이 너무 많은 일을 합니다."
    kind_hungry_line() "One line takes much of the memory." "한 줄이 메모리를 많이 씁니다."
    see_lesson(name: &str) "See `floodstep learn {name}`." "`floodstep learn {name}` 강의를 보세요."

    found_repeat(line: impl Display, side: &str, at: impl Display, times: usize, cells: usize)
        "Line {line} takes the {side} to {at} a second time. Its first {times} steps cover only {cells} cell$s."
        "{line}번째 줄에서 {side} 탐색이 {at} 칸에 또 들어갑니다. 처음 {times}걸음이 닿는 칸은 {cells}개뿐입니다."
    found_marked_late(line: impl Display)
        "Line {line} marks a cell only when its turn comes, and until then each neighbour can add it again."
        "{line}번째 줄은 칸을 꺼낼 때에야 방문 표시를 해서, 그 전에는 이웃마다 그 칸을 또 넣을 수 있습니다."
    found_erased(line: impl Display, value: &str, name: &str, at: impl Display)
        "Line {line} puts {value} back into `{name}` for {at}, so that cell can be entered again. In a BFS a mark stays for good."
        "{line}번째 줄이 `{name}`의 {at} 칸을 {value} 값으로 되돌려서, 그 칸에 또 들어갈 수 있게 됩니다. BFS에서는 방문 표시를 지우지 않습니다."
    found_unfound(line: impl Display, name: &str, test: &str)
        "Line {line} has put that cell into `{name}`, and yet {test}. It asks for a new array or object, which equals no other, even one with the same numbers. A grid of marks needs no such comparison."
        "{line}번째 줄이 그 칸을 `{name}`에 넣었는데도 {test} 또 들어갑니다. 새로 만든 배열이나 객체는 숫자가 같아도 다른 것으로 취급됩니다. 2차원 배열에 방문 표시를 하면 이런 비교가 필요 없습니다."
    found_unlike(line: impl Display, name: &str, one: &str, other: &str)
        "Line {line} marks that cell as `{one}` and then as `{other}`, which `{name}` takes for two things. A mark has to hold the cell and nothing else."
        "{line}번째 줄이 그 칸을 `{one}`, 나중에는 `{other}` 값으로 표시해서 `{name}`에는 서로 다른 것이 됩니다. 방문 표시에는 칸만 넣어야 합니다."
    found_recursion(line: impl Display)
        "Line {line} calls the search again for one neighbour, and the others have to wait until that call returns."
        "{line}번째 줄이 이웃 하나에 대해 탐색을 다시 호출하고, 다른 이웃은 그 호출이 끝날 때까지 기다립니다."
    found_queue_jump(line: impl Display, at: impl Display, second: u32, older: impl Display, older_second: u32)
        "It goes on from {at}, reached $in $second {second}, while {older}, reached $in $second {older_second}, still waits. Line {line} decides that order. A BFS takes its oldest entry first."
        "{line}번째 줄 때문에 {older_second}$second의 {older} 칸을 두고 {second}$second의 {at} 칸을 먼저 꺼냅니다. BFS는 가장 먼저 넣은 칸부터 꺼냅니다."
    found_late(side: &str, at: impl Display, steps: u32, by: impl Display, best: u32)
        "Your search takes the {side} to {at} in {steps} steps, through {by}. The shortest way takes {best}."
        "{side} 탐색이 {by} 칸을 거쳐 {steps}걸음 만에 {at} 칸에 닿는데, {best}걸음짜리 길이 있습니다."
    found_own_search(line: impl Display, at: impl Display)
        "Line {line} starts from the $spring at {at} only after the search from another has begun. In a BFS they all start in one queue."
        "{line}번째 줄이 다른 곳의 탐색을 진행한 뒤에야 {at} 칸의 $spring에서 출발합니다. BFS에서는 모두 한 큐에 넣고 시작합니다."
    kind_fixed_order() "A table is filled in a fixed order." "표를 정해진 순서로 채웁니다."
    found_fixed_order(line: impl Display, table: &str, from: impl Display, to: impl Display)
        "A shortest way goes from {from} to {to}. But line {line} works out {to} in `{table}` for the last time before {from} has got its distance. A way can turn in any direction, so the cells have to be taken nearest first, as a queue does."
        "최단 경로는 {from} 칸에서 {to} 칸으로 갑니다. 그런데 {line}번째 줄은 {from} 칸의 거리가 정해지기 전에 `{table}`의 {to} 칸을 마지막으로 계산합니다. 길은 어느 방향으로든 꺾일 수 있으므로, 큐처럼 가까운 칸부터 처리해야 합니다."
    kind_formula() "A distance is worked out by a formula, and not by a search." "거리를 탐색하지 않고 식으로 계산합니다."
    found_formula(line: impl Display, name: &str, value: &str, at: impl Display, truth: &str)
        "Line {line} adds up the rows and columns between two cells, whatever stands in the way. So `{name}` gets {value} for {at}. {truth} It takes a BFS to find a way round."
        "{line}번째 줄은 사이에 무엇이 있든 행과 열의 차이만 더합니다. 그래서 `{name}`의 {at} 칸이 {value} 값이 됩니다. {truth} 돌아가는 길은 BFS로 찾아야 합니다."
    found_due_later(due: u32) "But the $water gets there only $in $second {due}." "그런데 $water은 {due}걸음 만에야 그 칸에 닿습니다."
    found_never_due() "But the $water never gets there." "그런데 $water은 그 칸에 닿지 못합니다."
    found_start_not_tested(line: impl Display, at: impl Display)
        "Here the $hedgehog starts on the border, at {at}, and line {line} looks for the way out only on the cells that it moves to."
        "이 지도에서 $hedgehog는 가장자리인 {at} 칸에서 출발하는데, {line}번째 줄은 새로 옮겨 간 칸만 출구인지 검사합니다."
    found_tie(at: impl Display, second: u32)
        "It enters {at} in second {second}, and the $water gets there in that same second, so the rules forbid that step."
        "{second}초에 {at} 칸에 들어가는데, 같은 초에 $water도 그 칸에 오므로 규칙상 갈 수 없습니다."
    found_queued_first(line: impl Display) "Line {line} queues it ahead of a $spring." "{line}번째 줄이 $hedgehog를 $spring보다 먼저 큐에 넣습니다."
    found_popped_first(line: impl Display)
        "Line {line} takes it out of the queue ahead of an entry of the $water's that went in earlier."
        "{line}번째 줄이 큐에 먼저 들어간 $water 칸을 두고 $hedgehog를 먼저 꺼냅니다."
    found_loop_first(line: impl Display) "Its turn, on line {line}, comes first in each second." "매초 {line}번째 줄에 있는 $hedgehog의 차례가 먼저 옵니다."
    found_skipped_turn(line: impl Display)
        "Line {line} does not let the $water spread before the $hedgehog's first step."
        "{line}번째 줄이 $hedgehog의 첫 걸음보다 먼저 $water을 퍼뜨리지 않습니다."
    found_tested_again(line: impl Display)
        "Line {line} tests that cell again, and the search goes on from it all the same."
        "{line}번째 줄이 그 칸을 다시 검사하지만 탐색은 그대로 이어집니다."
    found_untested(line: impl Display)
        "Line {line} could make up for that, since it tests the $hedgehog's cells afterwards. But it was not seen to test this one."
        "{line}번째 줄이 $hedgehog가 들어간 칸을 나중에 검사해서 이를 바로잡을 수 있는데, 이 칸을 검사하는 것은 확인되지 않았습니다."
    found_long_level(line: impl Display, side: &str, at: impl Display, second: u32)
        "The loop at line {line} moves the {side} on from {at}, of second {second}, before the other side has had its turn."
        "{line}번째 줄의 반복문이 상대편 차례를 기다리지 않고 {second}초의 {side} {at} 칸에서 계속 나아갑니다."
    found_scan_in_place(line: impl Display, side: &str, at: impl Display)
        "The scan at line {line} moves the {side} on from {at}, which that same scan has only just marked. So one scan covers more than one $second."
        "{line}번째 줄의 반복문이 지도를 훑으며 방금 표시한 {side} {at} 칸에서 또 나아갑니다. 그래서 한 번 훑을 때 1$second보다 많이 진행합니다."
    found_short_level(line: impl Display, side: &str, at: impl Display, second: u32)
        "Line {line} ends the turn of the {side} while {at}, of second {second}, still waits. Each turn has to take one whole level."
        "{line}번째 줄이 {second}초의 {at} 칸을 남겨 둔 채 {side} 차례를 끝냅니다. 한 차례에는 한 단계를 모두 처리해야 합니다."
    found_spreads_again(line: impl Display, at: impl Display, second: u32)
        "Line {line} spreads the $water again while the $hedgehog's {at}, of second {second}, still waits."
        "$hedgehog의 {second}초 {at} 칸이 아직 기다리는데 {line}번째 줄이 $water을 또 퍼뜨립니다."
    found_each_pop()
        "It spreads once for each cell that the $hedgehog goes on from, and not once a second."
        "$water이 1초에 한 번이 아니라 $hedgehog의 칸을 하나 꺼낼 때마다 퍼집니다."
    found_once_a_level() "It may spread only after a whole level." "한 단계를 모두 처리한 뒤에만 퍼져야 합니다."
    found_water_ahead(line: impl Display, at: impl Display, due: u32, second: u32)
        "The $water is due on {at} in second {due}, and the loop at line {line} has brought it there before the $hedgehog takes its step of second {second}."
        "{at} 칸에는 {due}초에 $water이 오는데, {line}번째 줄의 반복문이 $hedgehog의 {second}초 걸음보다 먼저 그 칸까지 퍼뜨립니다."
    found_water_behind(line: impl Display, at: impl Display, due: u32, second: u32)
        "The $water is due on {at} in second {due}, and the loop at line {line} brings it there only after the $hedgehog has walked in, in second {second}."
        "{at} 칸에는 {due}초에 $water이 오는데, {line}번째 줄의 반복문은 $hedgehog가 {second}초에 들어간 뒤에야 그 칸까지 퍼뜨립니다."
    found_live_size(line: impl Display, queue: &str)
        "Line {line} asks for the size of `{queue}` each time round, while the loop pops and pushes. For one level, the size has to be saved before the loop."
        "{line}번째 줄은 꺼내고 넣는 도중에 `{queue}`의 크기를 매번 다시 잽니다. 한 단계만 처리하려면 반복문 전에 크기를 저장해야 합니다."
    found_wrong_time(line: impl Display, value: &str, name: &str, at: impl Display, before: i64, from: impl Display)
        "Line {line} writes {value} into `{name}` for {at}, although the $water comes there one $second after {from}, which has {before}."
        "{line}번째 줄이 `{name}`의 {at} 칸에 {value} 값을 적습니다. 그 칸에는 값이 {before}인 {from} 칸보다 딱 1$second 뒤에 $water이 옵니다."
    found_late_spring(line: impl Display, at: impl Display, name: &str, value: &str)
        "Line {line} lets the $water spread to {at}, where it has been from the start. So `{name}` gets {value} there, and the times that are counted on from that cell are too late."
        "{line}번째 줄이 처음부터 $water이 있던 {at} 칸에 $water을 다시 퍼뜨립니다. 그래서 `{name}`의 그 칸이 {value} 값이 되고, 거기서부터 세는 시각이 모두 늦어집니다."
    found_leftover(at: impl Display, name: &str, found: &str) "On line {at}, `{name}` has {found}." "{at}번째 줄에서 `{name}`의 내용은 {found}입니다."
    found_alone(found: &str) "With this map alone in the input, it has {found} there." "이 지도만 입력하면 같은 곳에서 {found}입니다."
    found_not_alone() "With this map alone in the input, it does not." "이 지도만 입력하면 그렇지 않습니다."
    found_declared(name: &str, line: impl Display) "`{name}` is set up on line {line}." "`{name}` 변수는 {line}번째 줄에서 준비합니다."
    found_handed(name: &str, outer: &str, line: impl Display)
        "A call hands over `{outer}` as `{name}`, and line {line} sets that up only once."
        "`{name}` 자리에는 `{outer}` 변수가 넘어오는데, 그 변수는 {line}번째 줄에서 한 번만 준비합니다."
    found_cleared(name: &str, line: impl Display)
        "The loops from line {line} clear `{name}`, but that has not been enough."
        "{line}번째 줄의 반복문이 `{name}` 값을 초기화하지만 그것만으로는 부족합니다."
    found_never_reset(line: impl Display, name: &str, changed: impl Display)
        "Line {line} sets `{name}` up once, before the first map. Line {changed} changes it, and no line sets it back."
        "{line}번째 줄은 첫 지도를 풀기 전에 `{name}` 변수를 한 번만 준비합니다. {changed}번째 줄이 그 값을 바꾸는데, 되돌리는 줄이 없습니다."
    an_entry(at: impl Display) "{at} as its next entry" "{at} 원소"
    a_size(size: i64) "a size of {size}" "크기 {size}"
    a_value(value: &str, at: impl Display) "{value} for {at}" "{at} 칸의 값 {value}"
    found_searching(line: impl Display, name: &str)
        "Line {line} looks through `{name}` each time that it runs, and that takes longer as `{name}` grows."
        "{line}번째 줄은 실행될 때마다 `{name}` 전체를 뒤지고, 그 내용이 늘어날수록 오래 걸립니다."
    found_heaviest(line: impl Display, large: Size, share: u32)
        "No line's work was seen to grow faster than the map. On a {large} map, line {line} takes {share}% of the time."
        "지도보다 빠르게 일이 늘어나는 줄은 확인되지 않았습니다. {large} 지도에서는 {line}번째 줄이 전체 시간의 {share}%를 씁니다."
    on_one_line(line: impl Display) "line {line}" "{line}번째 줄"
    on_lines(first: impl Display, last: impl Display) "lines {first} to {last}" "{first}~{last}번째 줄"
    found_hungry(lines: &str, size: Size, megabytes: u64, share: u64)
        "On a {size} map, the program takes {megabytes} MB of new memory on {lines}. That is {share}% of all that it takes as it runs. A BFS needs only a few numbers for each cell."
        "{size} 지도에서 {lines}이 메모리 {megabytes} MB를 새로 씁니다. 실행 중에 늘어난 전체의 {share}%입니다. BFS에는 칸마다 수 몇 개만 있으면 됩니다."
    found_slower(line: impl Display)
        "The larger the map, the longer each single run of line {line} takes."
        "지도가 클수록 {line}번째 줄을 한 번 실행하는 데 더 오래 걸립니다."
    found_oftener(line: impl Display, few: impl Display, small: Size, many: impl Display, large: Size)
        "Line {line} runs {few} times on a {small} map, and {many} times on a {large} one."
        "{line}번째 줄이 {small} 지도에서는 {few}번, {large} 지도에서는 {many}번 실행됩니다."
    found_times_as_often(factor: u64, cells: usize)
        "That is about {factor} times as often. The cells grow only {cells}-fold, and so does the work of a BFS."
        "약 {factor}배입니다. 칸은 {cells}배가 될 뿐이고, BFS가 하는 일도 그렇습니다."
    found_growth(small: Size, large: Size, factor: u32, share: u32, cells: usize)
        "From a {small} map to a {large} one its time grows about {factor}-fold, to {share}% of the whole. The cells grow only {cells}-fold, and so does the work of a BFS."
        "{small} 지도에서 {large} 지도로 가면 이 줄의 시간이 약 {factor}배가 되어 전체의 {share}%를 차지합니다. 칸은 {cells}배가 될 뿐이고, BFS가 하는 일도 그렇습니다."

    by_the_rules(side: &str, from: impl Display, to: impl Display, second: u32)
        "The rules let the {side} go from {from} to {to} $in $second {second}."
        "규칙상 {side} 탐색은 {second}$second에 {from} 칸에서 {to} 칸으로 갈 수 있습니다."
    found_may_leave(from: impl Display, second: u32)
        "The rules let the $hedgehog leave the map from {from} $in $second {second}."
        "규칙상 $hedgehog 탐색은 {second}$second에 {from} 칸에서 지도 밖으로 나갈 수 있습니다."
    a_test(code: &str, line: impl Display, outcome: &str) "`{code}` on line {line} is {outcome}" "{line}번째 줄의 `{code}` 조건이 {outcome}"
    is_true() "true" "참이어서"
    is_false() "false" "거짓이어서"
    is_empty() "empty" "거짓(비어 있음)이어서"
    found_refusal(test: &str) "But {test}, which turns that cell down." "그런데 {test} 그 칸에 가지 않습니다."
    found_dropped(test: &str, from: impl Display) "But {test}, so the search does not go on from {from}." "그런데 {test} {from} 칸에서 탐색을 이어 가지 않습니다."
    found_passed_over(test: &str, at: impl Display)
        "The search gets to {at} in time. But afterwards {test}, so that cell does not count for the answer."
        "탐색은 {at} 칸에 제때 닿습니다. 그런데 탐색이 끝난 뒤에 {test} 그 칸이 답에 반영되지 않습니다."
    found_just_flooded()
        "The $hedgehog may leave a cell in the very second in which the $water gets there."
        "$water이 그 칸에 오는 바로 그 초에 $hedgehog가 떠나는 것은 괜찮습니다."
    found_in_else(test: &str, push: impl Display)
        "But {test}, and the step on line {push} stands in its `else`. A BFS goes on in every direction, so each needs an `if` of its own."
        "그런데 {test} 그 `else`에 있는 {push}번째 줄은 실행되지 않습니다. BFS는 모든 방향으로 나아가므로 방향마다 `if`를 따로 써야 합니다."
    found_loop_left(test: &str) "But before that, {test}, which ends the loop over the neighbours." "그런데 그 전에 {test} 이웃을 보는 반복문이 끝납니다."
    found_stopped(test: &str, from: impl Display) "But {test}, which ends the search while {from} still waits." "그런데 {test} {from} 칸이 남아 있는데도 탐색이 끝납니다."
    found_never_pushed(line: impl Display, from: impl Display, second: u32)
        "But line {line} only marks {from} $in $second {second}, and no push of it was seen. A search goes on only from the cells in its queue."
        "그런데 {line}번째 줄은 {second}$second에 {from} 칸에 표시만 하고, 그 칸을 큐에 넣는 것은 보이지 않았습니다. 탐색은 큐에 넣은 칸에서만 이어집니다."
    found_copied(line: impl Display, queue: &str, lost: impl Display, again: impl Display)
        "But the function on line {line} gets only a copy of `{queue}`. So its push of {lost} is lost, and the next call pops {again} again. With a `&` it would get the queue itself."
        "그런데 {line}번째 줄의 함수는 `{queue}`의 복사본만 받습니다. 그래서 {lost} 칸을 넣어도 사라지고, 다음 호출은 {again} 칸을 또 꺼냅니다. `&`를 붙이면 큐 자체를 받습니다."
    found_narrow_bounds(code: &str, line: impl Display, refused: usize, from: impl Display, off_map: usize)
        "But `{code}` on line {line} turns down {refused} of the cells beside {from}, though the map's edge accounts for only {off_map}."
        "그런데 {line}번째 줄의 `{code}` 조건이 {from} 칸에서 가 보는 칸 중 {refused}개를 걸러 냅니다. 지도 밖인 이웃은 {off_map}개뿐입니다."
    found_lacking_direction(line: impl Display) "But the directions on line {line} lack that one." "그런데 {line}번째 줄의 방향 목록에 그 방향이 없습니다."
    found_no_direction(line: impl Display)
        "It was not seen to try that direction, from any cell. Line {line} works out where a step leads."
        "어느 칸에서도 그 방향을 보는 것은 확인되지 않았습니다. 다음 칸은 {line}번째 줄에서 계산합니다."
    found_never_called(line: impl Display, function: &str)
        "`{function}`, on line {line}, has a search in it, but no line calls it."
        "{line}번째 줄의 `{function}` 함수에 탐색이 있는데, 이 함수를 부르는 줄이 없습니다."
    found_unpushed(line: impl Display, side: &str, at: impl Display)
        "The search was not seen to set out from the {side} at {at}. Line {line} is where it would be picked up."
        "{side} {at} 칸에서 탐색을 시작하는 것이 확인되지 않았습니다. 이 칸을 찾는 곳은 {line}번째 줄입니다."
    found_first_of_row(line: impl Display, function: &str, at: impl Display)
        "`{function}` on line {line} finds only the first $spring of a row. The one at {at} is lost, and a BFS needs them all in its queue."
        "{line}번째 줄의 `{function}` 함수는 한 행에서 첫 번째 것만 찾습니다. 그래서 $spring {at} 칸이 빠집니다. BFS는 출발점을 모두 큐에 넣어야 합니다."
    found_overwritten(line: impl Display, name: &str, at: impl Display)
        "Line {line} gives `{name}` a new value for each $spring, so only the last one is kept. The one at {at} is lost, and a BFS needs them all in its queue."
        "{line}번째 줄이 $spring을 찾을 때마다 `{name}` 값을 덮어써서 마지막 것만 남습니다. {at} 칸의 $spring은 사라지는데, BFS에서는 모두 큐에 넣어야 합니다."
    found_line_end(line: impl Display, name: &str, at: impl Display)
        "`{name}` has a line break at {at}, in place of a cell, so the map is shifted. Line {line} reads into it."
        "`{name}`의 {at} 칸에 지도 문자 대신 줄바꿈이 들어 있어서 지도가 밀립니다. 이 배열은 {line}번째 줄에서 읽어 들입니다."
    found_whole_row(line: impl Display, name: &str, value: &str, at: impl Display)
        "`{name}` has {value} at {at}, which is a whole row of the map. Its digits have no spaces between them, so line {line} takes them for one number."
        "`{name}`의 {at} 칸에 지도의 한 행 전체인 {value} 값이 들어 있습니다. 숫자 사이에 공백이 없어서 {line}번째 줄이 한 행을 수 하나로 읽습니다."
    found_misread(line: impl Display, name: &str, value: &str, at: impl Display, input: &str)
        "The input has `{input}` at {at}, but before the search begins, `{name}` has {value} there. Line {line} puts it there."
        "입력의 {at} 칸은 `{input}`인데, 탐색을 시작하기 전에 `{name}`의 그 칸에는 {value} 값이 있습니다. {line}번째 줄이 그 값을 넣습니다."
    found_sizes_rows_first(line: impl Display, first: &str, second: &str)
        "Line {line} reads `{first}`, and `{second}` comes next. The program takes `{first}` for the number of columns, but this judge gives the rows first."
        "프로그램은 {line}번째 줄부터 `{first}`, `{second}` 순서로 읽고 `{first}` 값을 열의 수로 씁니다. 그런데 입력은 행의 수가 먼저입니다."
    found_sizes_columns_first(line: impl Display, first: &str, second: &str)
        "Line {line} reads `{first}`, and `{second}` comes next. The program takes `{first}` for the number of rows, but this judge gives the columns first."
        "프로그램은 {line}번째 줄부터 `{first}`, `{second}` 순서로 읽고 `{first}` 값을 행의 수로 씁니다. 그런데 입력은 열의 수가 먼저입니다."
    found_short_scan(line: impl Display, at: impl Display, symbol: &str)
        "The loops round line {line} go over only a part of the map. They leave out {at}, which holds '{symbol}'."
        "{line}번째 줄 부근의 반복문이 지도의 일부만 훑어서, '{symbol}' 문자가 있는 {at} 칸을 빠뜨립니다."
    found_no_water() "The $water was not seen to take a step." "$water이 퍼지는 것은 확인되지 않았습니다."
    found_unnoticed(line: impl Display, at: impl Display, second: u32)
        "The search gets to the way out, {at}, $in $second {second}. But the test on line {line}, which ends it on other maps, stays false there."
        "탐색은 {second}$second에 탈출 지점인 {at} 칸에 도착합니다. 다른 지도에서는 탐색을 끝내는 {line}번째 줄의 조건이 여기서는 계속 거짓입니다."
    found_giving_up(at: impl Display, second: u32, test: &str)
        "The search gets to the way out, {at}, $in $second {second}. But then {test}, so the program prints $KAKTUS."
        "탐색은 {second}$second에 탈출 지점인 {at} 칸에 도착합니다. 그런데 그 뒤에 {test} $KAKTUS 문자열을 출력합니다."
    found_tested_afterwards(at: impl Display, second: u32, due: u32, test: &str)
        "The search lets the $hedgehog into {at} in second {second}, though the $water gets there in second {due}. Only afterwards is that cell tested: {test}, so the program gives up. But another way is safe. The search itself has to keep out of the $water."
        "$water이 {due}초에 오는 {at} 칸에 탐색이 {second}초에 들어갑니다. 그 칸은 탐색이 끝난 뒤에야 검사하는데, {test} 포기합니다. 그러나 안전한 다른 길이 있습니다. 탐색하는 동안에 $water을 피해야 합니다."
    found_replaced(line: impl Display, name: &str, first: impl Display, last: impl Display)
        "Line {line} sets `{name}` when the search first finds a way out, from {first}. But the search goes on, and the line sets it again from {last}, which is farther. In a BFS the first arrival is the answer."
        "{line}번째 줄은 {first} 칸에서 처음 탈출로를 찾았을 때 `{name}` 값을 정합니다. 그런데 탐색이 계속되어, 더 먼 {last} 칸에서 그 값을 덮어씁니다. BFS에서는 처음 도착한 것이 답입니다."
    found_farther_exit(line: impl Display, near: impl Display, sooner: u32, far: impl Display, later: u32)
        "The search gets to the border at {near} in second {sooner}. But line {line} gives the answer for {far}, of second {later}. The answer has to be that of the nearest way out."
        "탐색은 {sooner}초에 가장자리의 {near} 칸에 닿습니다. 그런데 {line}번째 줄은 {later}초에 닿는 {far} 칸의 답을 냅니다. 답은 가장 가까운 탈출로의 것이어야 합니다."
    found_special_case(test: &str, line: impl Display, printed: &str)
        "Before any search, {test}, so line {line} answers `{printed}` at once."
        "탐색을 시작하기 전에 {test} {line}번째 줄이 바로 `{printed}` 값을 답으로 냅니다."
    found_early_exit(line: impl Display)
        "Line {line} ends the whole program after one map, but the input has more. Only that map's search should end there."
        "{line}번째 줄이 지도 하나를 푼 뒤에 프로그램 전체를 끝내는데, 입력에는 지도가 더 있습니다. 거기서는 그 지도의 탐색만 끝내야 합니다."
    found_byte_overflow(line: impl Display, name: &str, last: impl Display, next: impl Display)
        "`{name}` has 127 for {last}, and -128 for its neighbour {next}. Line {line} gives each of its cells one byte, and that counts only up to 127."
        "`{name}`의 {last} 칸은 127인데 이웃인 {next} 칸은 -128입니다. {line}번째 줄에서 칸마다 1바이트만 잡았고, 1바이트로는 127까지만 셀 수 있습니다."
    found_false_goal(at: impl Display, second: u32, test: &str)
        "The search gets to {at} $in $second {second}, which is no way out. But there {test}, which ends the search."
        "탐색은 {second}$second에 {at} 칸에 닿는데, 그 칸은 탈출 지점이 아닙니다. 그런데 거기서 {test} 탐색이 끝납니다."
    found_shallow_copy(line: impl Display, name: &str, other: &str, writer: impl Display, at: impl Display)
        "Line {line} copies only the list of rows, so `{name}` and `{other}` share the rows themselves. When line {writer} marks {at} in `{name}`, the same scan finds that in `{other}`, and spreads on from it. Each row has to be copied too."
        "{line}번째 줄은 행의 목록만 복사해서 `{name}`, `{other}` 두 배열이 같은 행을 씁니다. {writer}번째 줄이 `{name}`의 {at} 칸에 표시하면 같은 훑기가 `{other}`에서 그 칸을 찾아 또 퍼뜨립니다. 행도 하나하나 복사해야 합니다."
    found_lost_write(line: impl Display, new: &str, name: &str, at: impl Display, reader: impl Display, old: &str)
        "Line {line} writes {new} into `{name}` for {at}, but afterwards line {reader} still reads {old} there. In JavaScript a write into a string does nothing, so each row has to be split into an array."
        "{line}번째 줄이 `{name}`의 {at} 칸에 {new} 값을 쓰는데, 그 뒤에도 {reader}번째 줄은 {old} 값을 읽습니다. JavaScript에서는 문자열에 값을 써도 바뀌지 않으므로 각 행을 배열로 나누어야 합니다."
    found_shared_rows(line: impl Display, name: &str, writer: impl Display, value: &str, written: impl Display, read: impl Display)
        "Line {line} makes a single row, and puts that same one into `{name}` again and again. So when line {writer} writes {value} for {written}, {read} holds it too. Each row has to be made anew."
        "{line}번째 줄은 행을 하나만 만들어서 `{name}`의 모든 행으로 씁니다. 그래서 {writer}번째 줄이 {written} 칸에 {value} 값을 적으면 {read} 칸도 그 값이 됩니다. 행마다 새로 만들어야 합니다."
    found_miscount(at: impl Display, second: u32, printed: &str)
        "The search gets to {at} $in $second {second}, but the program prints `{printed}`."
        "탐색은 {second}$second에 {at} 칸에 도착하는데 프로그램의 출력은 `{printed}`입니다."
    found_miscount_outside(edge: u32, second: u32, printed: &str)
        "The search gets to the map's edge in second {edge}, so the way out takes {second}. But the program prints `{printed}`."
        "탐색은 {edge}초에 지도 가장자리에 닿으므로 탈출에는 {second}초가 걸립니다. 그런데 프로그램의 출력은 `{printed}`입니다."
    found_at_goal(line: impl Display, at: impl Display, second: u32, printed: &str)
        "The search finds the $den, {at}, $in $second {second}. Line {line} takes the answer from there, and the program prints `{printed}`."
        "탐색은 {second}$second에 $den {at} 칸을 찾습니다. {line}번째 줄이 거기서 답을 정하는데, 프로그램의 출력은 `{printed}`입니다."
    found_unreached(at: impl Display, printed: &str)
        "When the search is over, {at} is still $dry, so the answer is $KAKTUS. But the program prints `{printed}`."
        "탐색이 끝났는데 {at} 칸은 아직 $dry 칸이므로 답은 $KAKTUS입니다. 그런데 프로그램의 출력은 `{printed}`입니다."
    found_forgotten(line: impl Display, name: &str)
        "It does set `{name}` when it finds such a cell. But then it goes on, and line {line} sets `{name}` too."
        "그런 칸을 찾으면 `{name}` 값을 정하기는 하지만, 거기서 끝나지 않고 {line}번째 줄도 `{name}` 값을 바꿉니다."
    found_overcount(line: impl Display, name: &str, counted: usize, dry: usize)
        "Before the search, line {line} counts `{name}` up to {counted}. But the number of $dry cells is {dry}."
        "탐색 전에 {line}번째 줄이 `{name}` 값을 {counted}까지 셉니다. 그런데 $dry 칸은 {dry}개입니다."
    found_so_prints(test: &str, printed: &str)
        "In the end {test}, so the program prints `{printed}`."
        "마지막에 {test} 프로그램이 `{printed}` 값을 출력합니다."
    found_unscanned(line: impl Display)
        "The loop on line {line} looks for such cells, and does not come to that one."
        "{line}번째 줄의 반복문이 그런 칸을 찾는데, 그 칸까지는 가지 않습니다."
    found_printed_on(line: impl Display) "Line {line} prints it." "출력은 {line}번째 줄에서 합니다."
    found_all_reached(at: impl Display, second: u32, printed: &str)
        "The search gets to every cell, and to the last one, {at}, $in $second {second}. But the program prints `{printed}`."
        "탐색은 모든 칸에 닿고, 마지막인 {at} 칸에는 {second}$second에 닿습니다. 그런데 프로그램의 출력은 `{printed}`입니다."
    found_nothing_to_reach(printed: &str)
        "No cell is $dry at the start, so the answer is 0. But the program prints `{printed}`."
        "처음부터 $dry 칸이 없으므로 답은 0입니다. 그런데 프로그램의 출력은 `{printed}`입니다."
    found_leading_there(test: &str) "It does so because {test}." "{test} 그렇게 됩니다."
    found_decided_on(line: impl Display) "Line {line} decides that." "그 값은 {line}번째 줄에서 정해집니다."
    found_water_arrives(line: impl Display, at: impl Display)
        "Line {line} takes the answer from a step of the $water, from {at}, as if that were the $hedgehog."
        "{line}번째 줄이 {at} 칸에서 퍼지는 $water을 $hedgehog의 도착으로 보고 답을 정합니다."
    found_silence(line: impl Display, expected: &str)
        "The program prints nothing, and the judge wants `{expected}`. The last line that was seen to run is {line}."
        "프로그램이 아무것도 출력하지 않는데, `{expected}` 문자열을 출력해야 합니다. 마지막으로 실행이 확인된 곳은 {line}번째 줄입니다."
    found_output_file(line: impl Display)
        "Nothing comes out on standard output, which is all that a judge reads. Line {line} opens a file to write to."
        "채점기는 표준 출력만 읽는데, 표준 출력에 아무것도 나오지 않습니다. {line}번째 줄은 출력용 파일을 엽니다."
    found_repeats(line: impl Display)
        "Line {line} prints the answers of the earlier maps again. Collected text has to be printed once, after the last map, or else emptied each time."
        "{line}번째 줄이 앞 지도의 답을 다시 출력합니다. 모아 둔 내용은 마지막 지도 뒤에 한 번만 출력하거나, 출력할 때마다 비워야 합니다."
    found_no_line_break(line: impl Display)
        "Line {line} puts no line break after an answer, so the next one follows on the same line."
        "{line}번째 줄이 답 뒤에 줄바꿈을 출력하지 않아서, 다음 답이 같은 줄에 이어 붙습니다."
    found_unflushed(line: impl Display, writer: &str)
        "Line {line} writes to `{writer}`, but nothing comes out. `{writer}` keeps its text until `flush` or `close` is called."
        "{line}번째 줄이 `{writer}`에 쓰지만 아무것도 출력되지 않습니다. `flush`나 `close`를 불러야 `{writer}`에 쌓인 내용이 나갑니다."
    found_dropped_result(line: impl Display, function: &str, expected: &str)
        "The program prints nothing, and the judge wants `{expected}`. Line {line} calls `{function}`, and does not use what it returns."
        "프로그램이 아무것도 출력하지 않는데, `{expected}` 문자열을 출력해야 합니다. {line}번째 줄은 `{function}` 함수를 부르고 그 반환값을 쓰지 않습니다."
    found_idle_loop(line: impl Display)
        "The loop on line {line} was still going round when the run was stopped."
        "실행을 중단할 때까지 {line}번째 줄의 반복문이 계속 돌고 있었습니다."
    found_false_start(line: impl Display, side: &str, at: impl Display)
        "Line {line} starts the {side} from {at}, which is not where the map has it."
        "{line}번째 줄 때문에 {side} 탐색이 {at} 칸에서 시작하는데, 지도에서의 위치와 다릅니다."
    found_no_spring(line: impl Display, at: impl Display)
        "This map has no $spring, but line {line} starts the $water from {at} all the same. A map may have any number of them."
        "이 지도에는 $spring이 없는데도 {line}번째 줄이 {at} 칸에서 $water을 퍼뜨리기 시작합니다. 지도에 따라 없을 수도, 여러 개일 수도 있습니다."
    found_leap(line: impl Display, side: &str, from: impl Display, at: impl Display, second: u32)
        "$In $second {second} the {side} goes from {from} to {at}, which is no neighbour. That cell comes from line {line}."
        "{second}$second에 {side} 탐색이 {from} 칸에서 이웃이 아닌 {at} 칸으로 갑니다. 그 칸은 {line}번째 줄에서 나옵니다."
    found_row_end(line: impl Display, side: &str, from: impl Display, at: impl Display, second: u32)
        "Line {line} lets the {side} go from {from} to {at} $in $second {second}. Their numbers differ by 1, but they lie at opposite ends of two rows."
        "{line}번째 줄이 {second}$second에 {side} 탐색을 {from} 칸에서 {at} 칸으로 보냅니다. 두 칸은 번호가 1 차이지만 서로 다른 행의 양 끝에 있습니다."
    found_other_cell(line: impl Display, side: &str, tried: impl Display, at: impl Display, second: u32)
        "$In $second {second} the {side} tries {tried}, but line {line} pushes {at}."
        "{second}$second에 {side} 탐색이 {tried} 칸을 검사하는데, {line}번째 줄은 {at} 칸을 넣습니다."
    found_swapped_start(at: impl Display)
        "That is {at} with its row and column swapped."
        "{at} 칸의 행과 열을 뒤바꾼 자리입니다."
    found_swapped() "Its row and column are swapped." "행과 열이 뒤바뀌었습니다."
    found_foreign_symbol(line: impl Display, symbol: char)
        "Line {line} tests for '{symbol}', which is on no map of this judge and which the program never writes."
        "{line}번째 줄이 '{symbol}' 문자와 비교하는데, 이 문자는 이 문제의 지도에 없고 프로그램이 적지도 않습니다."
    found_stray_cells(line: impl Display, at: impl Display, symbol: &str)
        "Before the search begins, line {line} pushes {at}, which holds '{symbol}' and is no place to start from."
        "탐색을 시작하기 전에 {line}번째 줄이 {at} 칸을 큐에 넣습니다. 그 칸은 '{symbol}' 문자가 있어 시작할 곳이 아닙니다."
    found_loose_pick(line: impl Display, test: &str, at: impl Display, symbol: char)
        "Before the search, `{test}` on line {line} picks out {at}, which holds '{symbol}'."
        "탐색 전에 {line}번째 줄의 `{test}` 조건이 '{symbol}' 문자가 있는 {at} 칸을 골라냅니다."
    found_idle_mark(line: impl Display, at: impl Display, second: u32, value: &str, name: &str)
        "The $water gets to {at} in second {second}, but line {line} writes {value} into `{name}`, which was there before. The $hedgehog walks in."
        "{second}초에 $water이 {at} 칸에 닿지만 {line}번째 줄은 `{name}`에 원래 있던 값({value})을 씁니다. 그래서 $hedgehog가 들어갑니다."
    found_wraps(at: impl Display)
        "Python counts a negative index from the end, so this marks {at}."
        "파이썬은 음수 인덱스를 끝에서부터 세므로 {at} 칸에 표시됩니다."
    found_last_bounds(from: impl Display, line: impl Display)
        "It was trying the neighbours of {from}, at the map's edge, and line {line} tests the bounds."
        "지도 가장자리인 {from} 칸의 이웃을 보던 중이었고, 범위 검사는 {line}번째 줄입니다."
    found_off_map(line: impl Display, side: &str, at: impl Display, second: u32)
        "Line {line} lets the {side} into {at} $in $second {second}, which is off the map."
        "{line}번째 줄이 {second}$second에 {side} 탐색을 지도 밖인 {at} 칸으로 보냅니다."
    found_in_rock(line: impl Display, side: &str, at: impl Display, second: u32)
        "Line {line} lets the {side} into {at} $in $second {second}, but that is one of the $rocks."
        "{line}번째 줄이 {second}$second에 {side} 탐색을 {at} 칸으로 보내는데, 그 칸은 $rock입니다."
    found_in_den(line: impl Display, at: impl Display, second: u32)
        "Line {line} lets the $water into the $den at {at} in second {second}."
        "{line}번째 줄이 {second}초에 $water을 $den {at} 칸으로 들여보냅니다."
    found_unmarked(line: impl Display, at: impl Display, due: u32, second: u32)
        "Line {line} pushes {at} for the $water of second {due}, but no line was seen to mark that cell. The $hedgehog enters it in second {second}."
        "{line}번째 줄이 {due}초의 $water 칸으로 {at} 칸을 큐에 넣지만, 그 칸에 표시하는 줄은 보이지 않았습니다. $hedgehog 탐색이 {second}초에 그 칸에 들어갑니다."
    found_water_marked_late(line: impl Display, at: impl Display, due: u32, second: u32)
        "The $water gets to {at} in second {due}, but line {line} marks a cell only when it is popped, a second later. The $hedgehog enters it in second {second}."
        "{at} 칸에는 {due}초에 $water이 오는데, {line}번째 줄은 1초 뒤에 그 칸을 꺼낼 때에야 표시합니다. $hedgehog 탐색이 {second}초에 그 칸에 들어갑니다."
    found_drowning(line: impl Display, at: impl Display, second: u32, due: u32)
        "Line {line} lets the $hedgehog into {at} in second {second}, but the $water gets there in second {due}."
        "{line}번째 줄이 {second}초에 $hedgehog를 {at} 칸으로 보내는데, 그 칸에는 {due}초에 $water이 옵니다."
    found_set_by(name: &str, value: &str, line: impl Display) "It reads {value} in `{name}`, which line {line} set." "`{name}`에서 읽은 값은 {value}이고, {line}번째 줄이 적은 값입니다."
    found_later_water(due: u32)
        "The $water gets there only in second {due}, after this step. Until then the cell is free."
        "그러나 $water은 {due}초에야 그 칸에 오므로 그 전에는 갈 수 있습니다."
    found_other_type(digit: char)
        "The character '{digit}' and the number {digit} are not the same."
        "문자 '{digit}'과(와) 수 {digit}은(는) 서로 다릅니다."
    found_first_value(name: &str, value: &str)
        "It reads {value} in `{name}`, which a cell keeps if the $water never comes. Such a cell is safe at any time."
        "`{name}`에서 읽은 값은 {value}입니다. $water이 끝내 오지 않는 칸에 남는 값이고, 그런 칸은 언제나 안전합니다."
    found_filled_on(line: impl Display) "That value comes from line {line}." "이 초깃값은 {line}번째 줄에서 정합니다."
    found_value(name: &str, value: &str) "It reads {value} in `{name}`." "`{name}`에서 읽은 값은 {value}입니다."
    found_counted_on(line: impl Display) "The count goes up on line {line}." "시간을 세는 곳은 {line}번째 줄입니다."
    found_counts_pops(line: impl Display)
        "Line {line} counts each cell that is popped, but one $second is a whole level of cells."
        "{line}번째 줄은 칸을 하나 꺼낼 때마다 세는데, 한 단계의 칸을 모두 꺼내야 1$second입니다."
    found_each_neighbor(line: impl Display, name: &str)
        "Line {line} adds to `{name}` for one neighbour, and the next neighbour gets that too. Each has to start from what the popped entry had."
        "{line}번째 줄이 한 이웃을 위해 `{name}`에 더한 것이 다음 이웃에게도 남습니다. 이웃마다 꺼낸 칸의 값에서 다시 시작해야 합니다."
    found_short_walk(test: &str)
        "The walk back ends as soon as {test}. It has to go on while the row or the column differs."
        "{test} 되짚어 가기가 끝납니다. 행과 열 중 하나라도 다르면 계속 가야 합니다."
    found_last_round(line: impl Display)
        "Line {line} counts each round, and so also the last one, in which no new cell $floods."
        "{line}번째 줄은 반복할 때마다 세어서, 새로 $floods 칸이 없는 마지막 반복까지 셉니다."
    found_count_starts(value: i64, line: impl Display) "The count starts at {value} on line {line}." "시간은 {line}번째 줄에서 {value}부터 셉니다."
    found_count_stays(value: i64, line: impl Display)
        "The count starts at {value} on line {line}, and no line was seen to add to it."
        "시간은 {line}번째 줄에서 {value}부터 세는데, 그 값을 늘리는 줄은 보이지 않았습니다."
    found_worked_out(line: impl Display) "The answer is worked out on line {line}." "답은 {line}번째 줄에서 계산합니다."
    found_extra_output(line: impl Display, text: &str)
        "Line {line} prints `{text}`, which is no part of the answer."
        "{line}번째 줄이 답이 아닌 `{text}` 내용을 출력합니다."
    found_short_break(line: impl Display)
        "The `break` on line {line} leaves only the innermost loop, so the search goes on after its first answer."
        "{line}번째 줄의 `break`는 가장 안쪽 반복문만 빠져나가서, 첫 답을 출력한 뒤에도 탐색이 이어집니다."
    found_spent()
        "By then no new cell was being reached, and this map's answer is $KAKTUS. The loop also has to end when a round reaches nothing new."
        "그때는 새로 닿는 칸이 더 없었고, 이 지도의 답은 $KAKTUS입니다. 한 바퀴 동안 새로 닿은 칸이 없으면 반복문을 끝내야 합니다."
    found_rewritten(line: impl Display, name: &str, at: impl Display)
        "It keeps reading `{name}` for {at}, which line {line} has written over after the search first got there. Only a cell's first arrival leads back to the start."
        "이 반복문은 `{name}`의 {at} 칸을 계속 읽는데, 그 값은 처음 도착한 뒤에 {line}번째 줄이 덮어쓴 것입니다. 처음 도착했을 때의 기록만 출발점으로 이어집니다."
    found_only_peeked(line: impl Display, queue: &str)
        "Line {line} only looks at the next entry of `{queue}`, and no line pops it."
        "{line}번째 줄은 `{queue}`의 다음 원소를 보기만 하고, 그것을 꺼내는 줄이 없습니다."
    found_bad_path(line: impl Display)
        "The path that line {line} prints is wrong."
        "{line}번째 줄이 출력하는 경로로는 도착하지 못합니다."
    found_letters(line: impl Display)
        "The letters on line {line} do not match the directions in which the steps go."
        "{line}번째 줄의 글자가 실제로 움직이는 방향과 맞지 않습니다."
    path_no_letter(letter: &str) "`{letter}` is none of L, R, U and D." "`{letter}` 문자는 L, R, U, D 중 어느 것도 아닙니다."
    path_step(place: u32, letter: char, from: impl Display, barrier: &str)
        "In step {place}, `{letter}` leads from {from} {barrier}."
        "{place}번째 글자 `{letter}`은 {from} 칸에서 {barrier}."
    path_off_map() "off the map" "지도 밖으로 나갑니다"
    path_into_rock() "into a wall" "벽으로 들어갑니다"
    path_into_water() "to a cell that a monster gets to in time" "괴물이 먼저 또는 동시에 닿는 칸으로 갑니다"
    path_ends_at(at: impl Display) "It ends on {at}." "경로는 {at} 칸에서 끝납니다."
    path_too_long() "It has more steps than the map has cells." "경로가 지도의 칸 수보다 깁니다."
    found_misprint(line: impl Display, printed: &str, expected: &str)
        "Line {line} has the program print `{printed}`, but the judge wants `{expected}`."
        "{line}번째 줄 때문에 `{printed}` 문자열을 출력하는데, `{expected}` 문자열을 출력해야 합니다."
    found_crash(line: impl Display, message: &str) "Line {line} crashes with `{message}`." "{line}번째 줄에서 런타임 에러가 납니다: {message}."
    found_crash_after(line: impl Display, message: &str)
        "The program crashes ({message}). The last line that was seen to run is {line}."
        "런타임 에러가 납니다({message}). 마지막으로 실행이 확인된 곳은 {line}번째 줄입니다."
    found_own_exit(line: impl Display, code: i32)
        "Line {line} ends the program with exit status {code}. A judge takes any status but 0 for a crash."
        "{line}번째 줄이 종료 코드 {code}(으)로 프로그램을 끝냅니다. 채점기는 0이 아닌 종료 코드를 런타임 에러로 봅니다."
    found_too_deep(line: impl Display, function: &str)
        "Line {line} calls `{function}` from within itself, and only so many calls can be open at once. A loop over a queue has no such limit."
        "{line}번째 줄이 `{function}` 함수 안에서 자신을 다시 호출하는데, 한꺼번에 열어 둘 수 있는 호출 수에는 한계가 있습니다. 큐를 도는 반복문에는 그런 한계가 없습니다."
    found_never_set(line: impl Display, name: &str)
        "Line {line} gives `{name}` a value only where it finds a $spring, and this map has none. A map may have any number of them."
        "{line}번째 줄은 $spring을 찾았을 때만 `{name}` 값을 정하는데, 이 지도에는 하나도 없습니다. 지도에 따라 없을 수도, 여러 개일 수도 있습니다."
    found_never_run(line: impl Display, name: &str)
        "Only line {line} gives `{name}` a value, and on this map its `if` has not been true before the crash."
        "`{name}` 값은 {line}번째 줄에서만 정하는데, 이 지도에서는 오류가 날 때까지 그 `if` 조건이 참이 된 적이 없습니다."
    found_made_on(at: impl Display, name: &str, line: impl Display)
        "It was trying {at}, which is on the map. `{name}` is made on line {line}."
        "지도 안에 있는 {at} 칸을 살피던 중이었습니다. `{name}` 배열은 {line}번째 줄에서 만들어집니다."
    found_too_small(at: impl Display, name: &str, line: impl Display)
        "The cell {at} is on the map, but `{name}`, made on line {line}, has no room for it."
        "{at} 칸은 지도 안에 있는데 {line}번째 줄에서 만든 `{name}`에는 그 칸이 없습니다."
    found_short_row(at: impl Display, name: &str, line: impl Display)
        "The cell {at} is on the map, but its row of `{name}`, which line {line} makes, is too short for it."
        "{at} 칸은 지도 안에 있는데 {line}번째 줄에서 만든 `{name}`의 행이 짧아서 그 칸이 없습니다."
    found_outgrown(line: impl Display, name: &str, length: i64, side: usize)
        "Line {line} gives `{name}` a length of {length}, and this map has a side of {side}."
        "{line}번째 줄에서 잡은 `{name}`의 크기는 {length}인데, 이 지도의 한 변은 {side}입니다."
    found_past_bounds(at: impl Display, line: impl Display) "The cell {at} is off the map. The bounds are tested on line {line}." "{at} 칸은 지도 밖입니다. 범위 검사는 {line}번째 줄입니다."
    found_tested_later(name: &str, line: impl Display)
        "It reads `{name}` before the bounds are tested, on line {line}. That test has to come first."
        "{line}번째 줄에서 범위를 검사하기 전에 `{name}` 배열을 읽습니다. 범위 검사를 먼저 해야 합니다."
    found_outside(at: impl Display) "The cell {at} is off the map." "{at} 칸은 지도 밖입니다."
    found_overflow(line: impl Display, index: i64, name: &str, declared: impl Display, size: i64)
        "Line {line} uses index {index} of `{name}`, but line {declared} gives it room for only {size}, counted from index 0."
        "{line}번째 줄이 `{name}`의 {index}번 인덱스를 쓰는데, {declared}번째 줄에서 잡은 크기는 {size}입니다."
    found_sanitized(line: impl Display, message: &str)
        "The compiler's sanitizer reports on line {line}: {message}."
        "컴파일러의 새니타이저가 {line}번째 줄에서 오류를 찾았습니다: {message}."
}
