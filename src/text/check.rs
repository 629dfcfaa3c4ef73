//! The report of `check`.

use std::fmt::Display;

use crate::map::Size;

phrases! {
    stage_building() "Building" "빌드하는 중"
    stage_searching() "Trying maps" "지도를 넣어 보는 중"
    stage_shrinking() "Shrinking the counterexample" "반례를 줄이는 중"
    stage_explaining() "Comparing with known mistakes" "알려진 실수와 비교하는 중"
    stage_following() "Following the program" "프로그램을 따라가는 중"
    stage_fixing() "Trying small changes to a copy" "복사본을 조금씩 고쳐 보는 중"

    fix_on_small_maps() "The largest maps were not among them." "가장 큰 지도들은 시험하지 않았습니다."
    cells_are_counted() "A cell is (row, column), counted from 0." "칸은 (행, 열)로 적으며 0부터 셉니다."
    answer_counts_cells()
        "This judge's answer counts the cells of the way, which is one more than its steps."
        "이 문제의 답은 경로의 칸 수이므로 걸음 수보다 1 큽니다."
    fix_exists(line: impl Display, maps: usize)
        "One small change at line {line} makes it pass all {maps} maps that were tried."
        "{line}번째 줄에서 한 군데만 고치면 시험한 지도 {maps}개를 모두 통과합니다."
    fix_by_flag() "To see such a change, add --fix." "고치는 방법은 --fix 옵션을 붙이면 볼 수 있습니다."
    fix_by_key() "To see the change, press F." "고치는 방법은 F 키를 누르면 볼 수 있습니다."
    no_fix() "No change to one line was found with which it passes. There may still be one, since not all are tried." "한 줄만 고쳐서 통과하는 방법은 찾지 못했습니다. 모든 수정을 시험하지는 않으므로 그런 방법이 있을 수도 있습니다."
    fix_replace(new: &str, old: &str, line: impl Display, maps: usize)
        "With `{new}` in place of `{old}` on line {line}, it passes all {maps} maps that were tried."
        "{line}번째 줄의 `{old}` 대신 `{new}` 코드를 쓰면 시험한 지도 {maps}개를 모두 통과합니다."
    fix_may_make_up()
        "The mistake may be there, or the change may only make up for one elsewhere."
        "그 줄이 틀렸을 수도 있고, 이 수정이 다른 곳의 실수를 가려 줄 뿐일 수도 있습니다."
    fix_remove(code: &str, line: impl Display, maps: usize)
        "Without `{code}` on line {line}, it passes all {maps} maps that were tried."
        "{line}번째 줄에서 `{code}` 부분을 빼면 시험한 지도 {maps}개를 모두 통과합니다."
    fix_extend(test: &str, line: impl Display, maps: usize)
        "With `{test}` added to the condition on line {line}, it passes all {maps} maps that were tried."
        "{line}번째 줄의 조건에 `{test}` 부분을 더하면 시험한 지도 {maps}개를 모두 통과합니다."
    fix_add(statement: &str, line: impl Display, maps: usize)
        "With `{statement}` added after line {line}, it passes all {maps} maps that were tried."
        "{line}번째 줄 다음에 `{statement}` 문장을 넣으면 시험한 지도 {maps}개를 모두 통과합니다."
    fix_add_within(statement: &str, other: &str, line: impl Display, maps: usize)
        "With `{statement}` added right after `{other}` on line {line}, it passes all {maps} maps that were tried."
        "{line}번째 줄의 `{other}` 바로 뒤에 `{statement}` 문장을 넣으면 시험한 지도 {maps}개를 모두 통과합니다."
    fix_add_after_loop(statement: &str, line: impl Display, maps: usize)
        "With `{statement}` added after the loop that ends on line {line}, it passes all {maps} maps that were tried."
        "{line}번째 줄에서 끝나는 반복문 바깥에 `{statement}` 문장을 넣으면 시험한 지도 {maps}개를 모두 통과합니다."
    fix_indent(line: impl Display, maps: usize)
        "With line {line} indented one level more, it passes all {maps} maps that were tried."
        "{line}번째 줄을 한 단계 더 들여 쓰면 시험한 지도 {maps}개를 모두 통과합니다."
    fix_dedent(line: impl Display, maps: usize)
        "With line {line} indented one level less, it passes all {maps} maps that were tried."
        "{line}번째 줄의 들여쓰기를 한 단계 줄이면 시험한 지도 {maps}개를 모두 통과합니다."

    passed(tried: usize, problem: &str)
        "Passed: all {tried} maps tried for {problem} got the right answer.\nThis is not a proof; another --seed or a larger --random tries more."
        "통과: {problem} 지도 {tried}개에서 모두 정답이었습니다.\n증명은 아닙니다. --seed를 바꾸거나 --random을 늘리면 더 시험해 볼 수 있습니다."
    judge_named(judge: &str) "Judge: {judge}, as --problem says." "문제: {judge} (--problem 옵션으로 지정)"
    judge_by_sample(judge: &str) "Judge: {judge}, since the program answers a sample in its format." "문제: {judge} (프로그램이 이 문제 형식의 예시 입력을 맞힘)"
    judge_by_source(judge: &str)
        "Judge: {judge}, going by the symbols and words in the source. --problem picks another."
        "문제: {judge} (소스에 쓰인 문자와 단어로 판단, --problem 옵션으로 변경)"
    judge_by_map(judge: &str) "Judge: {judge}, going by the map. --problem picks another." "문제: {judge} (지도로 판단, --problem 옵션으로 변경)"
    judge_of_class(judge: &str, votes: usize, asked: usize)
        "Judge: {judge}. It was looked for in {asked} submission$s, and fits {votes}. --problem picks another."
        "문제: {judge} (살펴본 제출물 {asked}개 중 {votes}개가 이 문제용, --problem 옵션으로 변경)"
    judge_by_default(judge: &str)
        "Judge: {judge}, the default, since no judge's sample was answered. --problem picks another."
        "문제: {judge} (어느 문제의 예제도 맞히지 못해 기본값 사용, --problem 옵션으로 변경)"
    no_judge()
        "this program fits none of the judges: it answers no sample of theirs, and its source has too few of their symbols. It may solve some other problem, or be a wrong one for the maze or the tomatoes, whose digits are no clue"
        "이 프로그램은 지원하는 어느 문제에도 맞지 않습니다. 어느 예제도 맞히지 못하고 소스에 지도 문자도 거의 없습니다. 다른 문제의 풀이이거나, 숫자만으로는 알아볼 수 없는 미로·토마토의 틀린 풀이일 수 있습니다"
    no_judge_help(judges: &str) "if it is meant for one of them, name that with --problem: {judges}" "이 중 하나의 풀이라면 --problem 옵션으로 지정하세요: {judges}"
    foreign_map(judge: &str, of_map: &str)
        "the program is for {judge}, and this map of {of_map} cannot be turned into one of that judge's. Give it another map, or name its judge with --problem"
        "프로그램은 {judge} 문제용인데, 이 {of_map} 지도는 그 문제의 지도로 바꿀 수 없습니다. 다른 지도를 주거나 --problem 옵션으로 문제를 지정하세요"
    misfit(judge: &str)
        "It does not seem to be written for {judge} or any other judge here, so no line is blamed."
        "{judge} 문제나 여기서 지원하는 다른 문제의 풀이로 보이지 않아서, 틀린 줄은 찾지 않았습니다."
    misfit_for(judge: &str, own: &str)
        "It seems to be written for {own} and not for {judge}, so no line is blamed."
        "{judge} 문제가 아니라 {own} 문제의 풀이로 보여서, 틀린 줄은 찾지 않았습니다."
    cost_time(seconds: &str, limit: f64) "Slowest run: {seconds} s of CPU time (limit {limit} s)." "가장 느린 실행: CPU 시간 {seconds}초 (제한 {limit}초)."
    cost_memory(peak: u64, limit: u64) "Peak memory: {peak} MB (limit {limit} MB)." "최대 메모리: {peak} MB (제한 {limit} MB)."
    cost_memory_unknown(limit: u64) "Its runs were too short to measure their memory (limit {limit} MB)." "실행이 너무 짧아 메모리는 재지 못했습니다 (제한 {limit} MB)."
    limits_assumed() "These limits are assumed: the judge's own, for this language, are not known." "이 언어에 대한 채점기의 제한을 알 수 없어 가정한 값입니다."
    close_to_limit()
        "That is close: it is over the limit, but not clearly enough to fail here. The judge's machine may be faster or slower than this one."
        "아슬아슬합니다. 제한을 넘지만 여기서 실패로 볼 만큼은 아닙니다. 채점기는 이 컴퓨터보다 빠를 수도, 느릴 수도 있습니다."
    line_of_cell(line: u32, cell: usize) "{line} of code cell {cell}" "{cell}번째 코드 셀의 {line}"
    on_map(size: Size) "this {size} map" "이 {size} 지도"
    on_spelled_map(rows: usize, columns: usize) "this map, {columns} wide and {rows} high" "가로 {columns}, 세로 {rows}인 이 지도"
    on_cases(maps: usize) "this input of {maps} maps" "지도 {maps}개짜리 입력"
    on_case(case: usize, maps: usize) "map {case} of this input of {maps} maps" "지도 {maps}개짜리 입력의 {case}번째 지도"
    failed_wrong(place: &str) "Wrong answer on {place}:" "틀렸습니다. {place}가 반례입니다:"
    failed_crash(place: &str, how: &str) "Crash ({how}) on {place}:" "런타임 에러({how}). {place}가 반례입니다:"
    failed_time(place: &str, seconds: f64) "Time limit of {seconds} s of CPU time exceeded, also when run alone, on {place}:" "시간 초과(CPU 시간 {seconds}초, 단독으로 다시 실행해도 같음). {place}가 반례입니다:"
    failed_time_clearly(place: &str, limit: f64, stopped: f64) "Time limit of {limit} s exceeded: run alone, it was stopped after {stopped} s of CPU time on {place}:" "시간 초과(제한 {limit}초, 단독 실행을 CPU 시간 {stopped}초에서 중단). {place}가 반례입니다:"
    failed_asleep(place: &str, seconds: f64) "Stopped after sleeping or waiting for {seconds} s on {place}:" "{seconds}초 동안 잠들거나 기다리기만 해서 중단했습니다. {place}가 반례입니다:"
    failed_memory(place: &str, mebibytes: u64) "Memory limit of {mebibytes} MB exceeded on {place}:" "메모리 초과({mebibytes} MB). {place}가 반례입니다:"
    failed_output(place: &str, mebibytes: u64) "Output limit of {mebibytes} MiB exceeded on {place}:" "출력 초과({mebibytes} MiB). {place}가 반례입니다:"
    crash_access() "access violation" "잘못된 메모리 접근"
    crash_instruction() "illegal instruction" "잘못된 명령어"
    crash_division() "division by zero, or its overflow" "0으로 나누기 또는 나눗셈 오버플로"
    crash_stack() "stack overflow" "스택 오버플로"
    crash_library() "a DLL that it needs is missing" "필요한 DLL이 없음"
    crash_entry_point() "a DLL that it has loaded is of another compiler's version" "다른 버전의 컴파일러용 DLL을 불러옴"
    crash_heap() "damaged heap" "힙 손상"
    crash_abort() "aborted, or a buffer on the stack overran" "비정상 종료 또는 스택 버퍼 넘침"
    exit_status(code: i32) "exit status {code}" "종료 코드 {code}"
    right_answer() "Right answer:" "정답:"
    your_answer() "Your output: " "출력:"
    nothing_printed() "(nothing)" "(없음)"
    error_output() "Its error output:" "표준 오류 출력:"
    not_minimal() "Shrinking stopped early to save time, so a smaller map may fail too." "시간을 아끼려고 줄이기를 일찍 멈췄습니다. 더 작은 반례가 있을 수도 있습니다."

    answers_like(algorithm: &str, maps: usize)
        "On all {maps} maps that tell the known mistakes apart, your program answers like {algorithm}."
        "알려진 실수를 가려내는 지도 {maps}개 모두에서 답이 다음과 같습니다: {algorithm}."
    wastes_like(algorithm: &str)
        "This known mistake blows up on the same map: {algorithm}."
        "알려진 실수 중 다음이 같은 지도에서 제한을 넘습니다: {algorithm}."
    also_like(others: &str) "These fit as well: {others}." "다음과도 들어맞습니다: {others}."
    no_cause() "No cause could be shown, so no line is blamed." "원인을 확인하지 못해서 틀린 줄을 짚지 않았습니다."
    slip_state()
        "Each of these maps is answered rightly when it is alone in the input. So look at what happens between two cases: what is cleared, read and printed."
        "지도를 하나씩 주면 모두 맞습니다. 그러니 케이스 사이에서 무엇을 초기화하고, 읽고, 출력하는지 살펴보세요."
    fails_only(failed: usize, tried: usize, traits: &str)
        "Of {tried} small maps that were tried, it fails on {failed}, and in each of those {traits}."
        "시험한 작은 지도 {tried}개 중 {failed}개에서 틀렸고, 모두 {traits} 경우였습니다."
    and_only() " and " " 동시에 "
    only_several_springs() "there are two or more $springs" "$spring이 둘 이상인"
    only_no_water() "there is no $spring" "$water이 없는"
    only_not_square() "the rows and columns differ in number" "지도가 정사각형이 아닌"
    only_long_answer(least: u32) "the answer is {least} or more" "답이 {least} 이상인"
    only_start_on_border() "the $hedgehog starts on the border" "$hedgehog가 가장자리에서 출발하는"
    on_another_map() "It also fails on this map:" "다음 지도에서도 틀립니다:"
    on_a_clearer_map() "No cause could be shown on that map. It also fails on this one:" "그 지도에서는 원인을 찾지 못했습니다. 다음 지도에서도 틀립니다:"
    on_a_smaller_map() "This smaller map shows where the work goes:" "더 작은 다음 지도에서 어디에 일이 몰리는지 볼 수 있습니다:"
    too_large_to_print() "It is too large to print. --save FILE writes it to a file." "너무 커서 출력하지 않습니다. --save 파일 옵션으로 저장할 수 있습니다."
    shape_open() "The map is open, and the way leads from corner to corner." "장애물 없이 한 모서리에서 반대쪽 모서리까지 가는 지도입니다."
    shape_in_a_wall() "A wall with one gap stands round it." "둘레는 한 칸만 뚫린 벽입니다."
    shape_winding() "The map is one long corridor that winds back and forth." "긴 통로 하나가 구불구불 이어지는 지도입니다."
    shape_springs() "Nearly every cell of the map is $wet from the start." "거의 모든 칸이 처음부터 $wet 칸인 지도입니다."
    shape_one_spring() "The map is open, with one $spring in a corner." "트여 있고 한 모서리에 $spring이 하나 있는 지도입니다."
    shape_row_of_springs() "The map is open, and its whole first row is $wet from the start." "트여 있고 첫 행이 모두 처음부터 $wet 칸인 지도입니다."
    shape_walled() "The map is open, and the way out is walled off." "출구만 막혀 있고 나머지는 트여 있는 지도입니다."
    shape_chase() "The map is open, and the $water is one step behind the $hedgehog." "장애물 없이 $water이 $hedgehog를 한 걸음 뒤에서 쫓는 지도입니다."
    shape_apart()
        "One half of the map is left to the $water. In the other, the $hedgehog follows a long corridor."
        "지도의 절반에는 $water만 퍼지고, 나머지 절반에서 $hedgehog가 긴 통로를 지나는 지도입니다."
    slip_word(word: &str) "When there is no $escape it prints `{word}`, but the judge wants `$KAKTUS`." "$escape 수 없을 때 `{word}` 대신 `$KAKTUS` 문자열을 출력해야 합니다."
    slip_silent() "When there is no $escape it prints nothing, but the judge wants `$KAKTUS`." "$escape 수 없을 때 아무것도 출력하지 않습니다. `$KAKTUS` 문자열을 출력해야 합니다."
    slip_too_high() "It is off by one: every wrong time that was seen is 1 too high. The start is $second 0." "확인한 오답은 모두 1만큼 큽니다. 출발점은 0$second입니다."
    slip_too_low() "It is off by one: every wrong time that was seen is 1 too low. The last step counts too." "확인한 오답은 모두 1만큼 작습니다. 마지막 걸음도 세어야 합니다."
    slip_counting_cells(offset: i64)
        "Every wrong answer that was seen is off by {offset}. The judge counts the cells of the route, with both ends: one more than its $seconds."
        "확인한 오답은 모두 {offset}만큼 어긋납니다. 이 문제는 양 끝을 포함해 경로의 칸을 세므로 답은 $seconds보다 1 큽니다."
    slip_last_level(offset: i64)
        "Every wrong answer that was seen is off by {offset}. The $springs of the input are $second 0, and the answer is the $second in which the last cell $floods."
        "확인한 오답은 모두 {offset}만큼 어긋납니다. 처음부터 $wet 칸은 0$second이고, 답은 마지막 칸이 $wet 칸이 되는 때입니다."
    slip_rows_first() "Rows and columns seem mixed up: with the map's two sizes swapped in the input, it was right on every map tried. This judge gives the rows first." "행과 열을 혼동한 것 같습니다. 입력에서 지도의 두 크기를 바꿔 주면 시험한 지도에서 모두 맞습니다. 이 문제는 행의 수가 먼저입니다."
    slip_columns_first() "Rows and columns seem mixed up: with the map's two sizes swapped in the input, it was right on every map tried. This judge gives the columns first." "행과 열을 혼동한 것 같습니다. 입력에서 지도의 두 크기를 바꿔 주면 시험한 지도에서 모두 맞습니다. 이 문제는 열의 수(너비)가 먼저입니다."
    slip_extra() "It prints text that is no part of the answer. Remove any debug output or prompt." "답이 아닌 내용도 출력합니다. 남아 있는 디버그 출력이나 안내 문구를 지우세요."
    slip_format() "The output is not laid out as the judge wants it. Compare the two character by character, line breaks included." "출력 형식이 문제에서 요구하는 것과 다릅니다. 줄바꿈까지 한 글자씩 비교해 보세요."
    slip_path()
        "It rightly answers YES, but what it prints is no path of that length that the rules allow."
        "YES는 맞지만 출력한 경로는 규칙에 맞지 않습니다."
    slip_path_backwards()
        "On every map tried, its path is right when read from the end. A path that is traced back from the goal has to be reversed."
        "시험한 모든 지도에서, 경로를 끝에서부터 읽으면 맞습니다. 도착점에서 역추적한 경로는 뒤집어야 합니다."
    slip_path_letters(letters: &str)
        "On every map tried, its path is right with other letters: {letters}."
        "시험한 모든 지도에서, 경로의 글자를 이렇게 바꾸면 맞습니다: {letters}."
    slip_path_both(letters: &str)
        "On every map tried, its path is right when read from the end and with other letters: {letters}."
        "시험한 모든 지도에서, 경로를 끝에서부터 읽고 글자를 이렇게 바꾸면 맞습니다: {letters}."
    letter_for(meant: char, own: char) "{meant} for {own}" "{own} 대신 {meant}"
    ignores_input()
        "It was not seen to read standard input, and it does the same on every map as it does with no input."
        "표준 입력을 읽는 것이 확인되지 않았고, 어느 지도에서나 입력이 없을 때와 똑같이 동작합니다."
    unsteady()
        "This failure does not repeat: on the same input the program also gave the right answer. The usual causes are a variable that is read before it is set, an index outside an array, and a use of random numbers, of the clock, of threads or of the order of a set."
        "이 실패는 재현되지 않습니다. 같은 입력에서 정답을 낸 적도 있습니다. 흔한 원인은 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 그리고 난수, 시각, 스레드, 집합의 순서에 기대는 코드입니다."
    asleep_causes()
        "It was hardly using the CPU. Look for a sleep, a pause, or a wait on an empty queue, such as `Queue.get()`."
        "CPU는 거의 쓰지 않았습니다. sleep이나 pause, 또는 `Queue.get()`처럼 빈 큐를 기다리는 곳이 있는지 찾아보세요."
    time_on(side: usize, seconds: &str) "{seconds} s on {side}x{side}" "{side}x{side}에서 {seconds}초"
    time_grows(times: &str) "It is right on smaller maps of one shape, where it takes {times}." "더 작은 같은 모양의 지도에서는 정답이며, 걸린 시간은 {times}입니다."
    time_factor(factor: u64)
        "Twice the side takes it about {factor} times as long, start-up aside. A BFS takes 4 times as long, since it does a fixed amount of work for each cell."
        "한 변이 두 배가 되면 시작 시간을 빼고 약 {factor}배가 걸립니다. BFS는 칸마다 일정한 만큼만 일하므로 4배가 걸립니다."
    borrowed_class(class: &str, file: &str)
        "The class {class} was taken from {file}. A judge gets only one file, so copy it in before you submit."
        "{class} 클래스는 {file} 파일에서 가져왔습니다. 채점기에는 파일을 하나만 내므로 제출하기 전에 복사해 넣으세요."
    unused_import(import: &str)
        "`{import}` was left out, since this JDK does not have it and nothing uses it. Remove it before you submit."
        "`{import}` 문장은 이 JDK에 없고 쓰이지도 않아서 빼고 빌드했습니다. 제출하기 전에 지우세요."
    java_class(own: &str, wanted: &str)
        "The program starts in the class {own}. Baekjoon will refuse that: before you submit, name the class {wanted} and remove any `package` line."
        "프로그램이 {own} 클래스에서 시작합니다. 백준은 이를 받지 않으니, 제출하기 전에 클래스 이름을 {wanted}(으)로 하고 `package` 줄을 지우세요."
    spelled_out() "Both are spelled out above, so that white space and hidden characters show." "공백과 보이지 않는 문자가 드러나도록 위에 둘 다 풀어 썼습니다."
    source_as_command(path: &str) "to have a source file built, leave out the `--`: floodstep check {path}" "소스 파일을 빌드해 검사하려면 `--` 없이 쓰세요: floodstep check {path}"
    if_written_so() "If it is written that way, this is why:" "실제로 그렇게 작성했다면 이유는 다음과 같습니다:"
    opens_input_file(line: impl Display)
        "Line {line} opens an input file, so the maps were given through that file. Before you submit, read standard input in its place."
        "{line}번째 줄이 입력 파일을 열기 때문에 지도를 그 파일로 넣었습니다. 제출하기 전에 표준 입력을 읽도록 바꾸세요."
    watch_it() "Watch it:" "직접 보려면:"
    too_large_to_paste() "To watch it, check again with --save FILE, and then run: floodstep FILE" "직접 보려면 --save 파일 옵션으로 다시 검사한 뒤 `floodstep 파일` 명령을 실행하세요."

    cannot_read(path: &str, cause: &str) "cannot read {path}: {cause}" "{path} 파일을 읽을 수 없습니다: {cause}"
    unknown_language(path: &str, extensions: &str)
        "{path} is not a source file that can be built here ({extensions}); to check any program, write: floodstep check -- COMMAND"
        "{path} 파일은 빌드할 수 있는 소스({extensions})가 아닙니다. 다른 프로그램은 `floodstep check -- 명령` 형식으로 검사하세요"
    no_notebook(path: &str, cause: &str) "{path} is not a notebook: {cause}" "{path} 파일은 노트북이 아닙니다: {cause}"
    no_code(path: &str) "{path} has no code in a language that can be checked" "{path} 파일에 검사할 수 있는 언어의 코드가 없습니다"
    several_blocks(path: &str, count: usize)
        "{path} has {count} code blocks, and only one can be the program; save that one in a file of its own"
        "{path} 파일에 코드 블록이 {count}개 있습니다. 프로그램 하나만 따로 파일에 저장하세요"
    no_compiler(names: &str) "no compiler was found: looked for {names} on the PATH" "컴파일러를 찾을 수 없습니다. PATH에서 찾아본 이름: {names}"
    does_not_compile(messages: &str) "the program does not compile:\n{messages}" "컴파일 에러:\n{messages}"
    cannot_start(command: &str, cause: &str) "cannot start `{command}`: {cause}" "`{command}` 명령을 실행할 수 없습니다: {cause}"
    no_scratch(cause: &str) "cannot use a temporary folder: {cause}" "임시 폴더를 쓸 수 없습니다: {cause}"
    no_threads(cause: &str) "cannot start a thread: {cause}" "스레드를 시작할 수 없습니다: {cause}"
    interrupted() "interrupted" "중단되었습니다"
}
