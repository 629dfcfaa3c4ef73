//! What the reader says about a map that it refuses, or about text that it skipped.

use super::Many;
use crate::map::Position;

phrases! {
    error_label() "error" "오류"
    help_label() "help" "도움말"
    note_label() "note" "참고"
    at_line(line: usize, column: usize) "line {line}, column {column}" "{line}번째 줄 {column}번째 글자"

    unreadable(cause: &str) "the input cannot be read: {cause}" "입력을 읽을 수 없습니다: {cause}"
    unreadable_fix() "name a text file that you may read" "읽을 수 있는 텍스트 파일을 지정하세요"
    binary() "this is a binary file, or UTF-16 without a byte-order mark" "바이너리 파일이거나 BOM이 없는 UTF-16 파일입니다"
    binary_fix() "save the map as plain text in UTF-8, or a spreadsheet as CSV" "지도는 UTF-8 일반 텍스트로, 스프레드시트는 CSV로 저장하세요"
    encoding() "this line is in an encoding that cannot be read, such as Windows-1252" "이 줄은 Windows-1252처럼 읽을 수 없는 인코딩으로 되어 있습니다"
    encoding_fix() "save the file as UTF-8" "파일을 UTF-8로 저장하세요"
    too_many_bytes(mebibytes: usize) "the input is longer than the limit of {mebibytes} MiB" "입력이 한도인 {mebibytes} MiB를 넘습니다"
    too_many_maps(most: Many) "the input has more than the limit of {most} maps" "지도가 한도인 {most}개를 넘습니다"
    split_input_fix() "split it into smaller files" "더 작은 파일로 나누세요"
    line_too_long(mebibytes: usize) "a line is longer than the limit of {mebibytes} MiB" "한 줄이 한도인 {mebibytes} MiB를 넘습니다"
    line_too_long_fix(side: usize) "write one row on each line, of at most {side} cells" "한 줄에 한 행씩, {side}칸 이하로 쓰세요"
    too_much_text(lines: Many, mebibytes: usize)
        "no map in more than {lines} lines or {mebibytes} MiB of text"
        "{lines}줄 또는 {mebibytes} MiB가 넘도록 지도가 나오지 않습니다"
    no_map() "there is no map in the input" "입력에 지도가 없습니다"
    no_map_fix()
        "a map is a line with its rows and columns, such as `3 3`, and then rows such as `D.*`"
        "지도는 `3 3`처럼 행과 열의 수를 쓴 줄과, 그 뒤에 오는 `D.*` 같은 행들로 이루어집니다"
    doubtful() "this could be a map, but it could as well be part of the text or the code round it" "지도일 수도 있지만 주변 글이나 코드의 일부일 수도 있습니다"
    size_line_fix() "write the map on lines of its own, below a line with its size, such as `3 3`" "`3 3`처럼 크기를 쓴 줄 아래에 지도를 한 줄에 한 행씩 쓰세요"
    moving_ai() "this is a MovingAI benchmark map, which has no start, no goal and no water" "MovingAI 벤치마크 지도입니다. 출발점, 목표, 물이 없는 형식입니다"
    numeric_grid() "this is a grid of numbers, and nothing says what each number stands for" "숫자로 된 격자입니다. 각 숫자가 무엇을 뜻하는지 알 수 없습니다"
    numeric_grid_fix(options: &str, otherwise: &str)
        "if it is for one of these judges, say so: {options}. That also points at any mistake in it. For a race, {otherwise}"
        "{options} 중 하나의 입력이라면 그 옵션을 붙이세요. 틀린 곳이 있으면 알려 줍니다. 탈출 문제라면 {otherwise}"
    blocked_corner(judge: &str)
        "in {judge} the first cell is the start and the last is the exit, and this map has no two such open cells"
        "{judge} 문제에서는 첫 칸이 출발점이고 마지막 칸이 출구인데, 이 지도에서는 그 두 칸이 열려 있지 않습니다"
    blocked_corner_fix(open: char) "make the top left cell and the bottom right one `{open}`" "왼쪽 위 칸과 오른쪽 아래 칸을 `{open}` 값으로 바꾸세요"
    took_for_judge(judge: &str)
        "read as {judge}, the only judge that these numbers fit; `--problem {judge}` says so"
        "이 숫자 격자에 맞는 문제는 {judge}뿐이라 그렇게 읽었습니다. `--problem {judge}` 옵션으로 직접 지정할 수 있습니다"
    promises_a_path(judge: &str)
        "This maze has no path, and {judge} promises one. So it has no answer."
        "이 미로에는 길이 없습니다. {judge} 문제는 길이 있다고 보장하므로 답이 없습니다."
    promises_ground(judge: &str)
        "This box has no tomato, and {judge} promises one. So it has no answer."
        "이 상자에는 토마토가 없습니다. {judge} 문제는 토마토가 하나 이상 있다고 보장하므로 답이 없습니다."
    other_grid_fix() "write it with `.` open, `X` rock, `*` water, `S` hedgehog and `D` den" "`.` 빈 칸, `X` 돌, `*` 물, `S` 고슴도치, `D` 비버의 굴로 바꿔 쓰세요"
    several_maps(found: usize) "the text holds {found} maps where one was expected" "지도가 하나여야 하는데 {found}개입니다"
    several_maps_fix() "pass one map at a time" "한 번에 지도 하나만 넘기세요"
    too_large(side: usize) "the map is larger than the limit of {side} cells a side" "지도의 한 변이 한도인 {side}칸을 넘습니다"
    zero_size() "the header gives a side of 0" "첫 줄에 적힌 크기가 0입니다"
    side_fix(side: usize) "rows and columns may each number from 1 to {side}" "행과 열의 수는 각각 1 이상 {side} 이하여야 합니다"

    unknown_symbol(symbol: &str, problem: &str) "`{symbol}` is not a symbol of {problem}" "`{symbol}` 문자는 {problem} 지도의 기호가 아닙니다"
    symbols_fix(symbols: &str)
        "use {symbols}; or delete the line if it is not a row"
        "{symbols} 중에서 쓰세요. 지도의 행이 아니라면 그 줄을 지우세요"
    other_problem_fix(problem: &str) "these are the symbols of {problem}: pass `--problem {problem}`" "{problem}의 기호입니다. `--problem {problem}` 옵션을 쓰세요"
    row_in_text() "this line may be a row, but it has other text on it" "지도의 행처럼 보이는데 같은 줄에 다른 글이 있습니다"
    row_in_text_fix() "remove the label, number or remark beside the row, or delete the line if it is not a row" "행 옆의 이름표, 줄 번호, 설명을 지우세요. 지도의 행이 아니라면 그 줄을 지우세요"
    empty_cell() "a cell of this row is empty" "이 행에 비어 있는 칸이 있습니다"
    empty_cell_fix() "write `.` for open ground" "빈 칸은 `.`으로 쓰세요"
    gap() "this row has a gap in it, so a part of it may be a prompt or a label" "이 행은 중간이 끊겨 있어 일부가 프롬프트나 이름표일 수 있습니다"
    gap_fix() "remove whatever is not a cell, and write `.` for open ground" "칸이 아닌 것은 지우고, 빈 칸은 `.`으로 쓰세요"
    row_width(found: usize, expected: usize) "this row has {found} cell$s, but the map is {expected} wide" "이 행은 {found}칸인데 지도의 너비는 {expected}칸입니다"
    short_digits_fix(missing: usize) "add {missing} cell$s" "{missing}칸을 더 쓰세요"
    short_row_fix(missing: usize)
        "add {missing} cell$s; Markdown and chat apps often swallow `*`, so copy the map from a code block"
        "{missing}칸을 채우세요. 마크다운이나 메신저는 `*`를 지워 버리곤 하니 코드 블록에서 복사하세요"
    long_row_fix(extra: usize) "remove {extra} cell$s" "{extra}칸을 지우세요"
    header_width(found: usize, expected: usize)
        "the header gives {expected} column$s, but every row has {found}"
        "첫 줄에는 {expected}열이라고 되어 있는데 모든 행이 {found}칸입니다"
    header_width_fix(found: usize) "change the header to {found} column$s, or fix the rows" "첫 줄의 열 수를 {found}(으)로 바꾸거나 행을 고치세요"
    swapped(rows: usize, columns: usize)
        "rows and columns look swapped: the map has {rows} row$s of {columns}"
        "행과 열이 뒤바뀐 것 같습니다. 지도는 {rows}행 {columns}열입니다"
    rows_first_fix(size: &str) "this problem gives the rows first: write `{size}`" "이 문제는 행 수가 먼저입니다. `{size}`처럼 쓰세요"
    columns_first_fix(size: &str) "this problem gives the columns first: write `{size}`" "이 문제는 열 수가 먼저입니다. `{size}`처럼 쓰세요"
    row_count(found: usize, expected: usize)
        "the header gives {expected} row$s, but the map has {found}"
        "첫 줄에는 {expected}행이라고 되어 있는데 지도는 {found}행입니다"
    missing_rows_fix(missing: usize) "add {missing} row$s, or correct the header" "빠진 {missing}행을 채우거나 첫 줄을 고치세요"
    extra_rows_fix(extra: usize) "remove {extra} row$s, or correct the header" "{extra}행을 지우거나 첫 줄을 고치세요"
    no_hedgehog() "the map has no $hedgehog" "지도에 $hedgehog가 없습니다"
    no_den() "the map has no $den" "지도에 $den이 없습니다"
    missing_fix(symbol: char) "write `{symbol}` in one cell" "한 칸에 `{symbol}` 기호를 쓰세요"
    second_hedgehog(first: Position, second: Position)
        "a second $hedgehog at {second}; the first is at {first}"
        "$hedgehog가 {first}, {second} 두 곳에 있습니다"
    second_den(first: Position, second: Position) "a second $den at {second}; the first is at {first}" "$den이 {first}, {second} 두 곳에 있습니다"
    second_fix(symbol: char)
        "keep one `{symbol}`; if these are two maps, give each a line with its size"
        "`{symbol}` 기호는 하나만 남기세요. 지도 두 개라면 각 지도 앞에 크기를 쓰세요"
    the_first() "the first" "첫 번째"
    the_header() "the header" "지도의 크기"
    map_count(found: usize, expected: usize)
        "this line announces {expected} map$s, but the input has {found}"
        "이 줄에는 지도가 {expected}개라고 되어 있는데 실제로는 {found}개입니다"
    map_count_fix(found: usize) "change the count to {found}, or delete the line" "개수를 {found}(으)로 바꾸거나 이 줄을 지우세요"

    skipped_text(lines: usize, examples: &str) "skipped text on {lines} line$s: {examples}" "지도가 아닌 글 {lines}줄을 건너뛰었습니다: {examples}"
    skipped_example(line: usize, text: &str) "line {line} `{text}`" "{line}번째 줄 `{text}`"
    took_lookalike(written: char, meant: &str) "read `{written}` as `{meant}`" "`{written}` 문자를 `{meant}` 기호로 읽었습니다"
    took_comment_mark(mark: char) "read the `{mark}` before each row as a comment mark" "각 행 앞의 `{mark}` 문자를 주석 표시로 읽었습니다"
    took_rule_for_row() "read a line of `*` as a row, not as a dividing line" "`*`만 있는 줄을 구분선이 아닌 지도의 행으로 읽었습니다"
    took_for_no_count()
        "found only one map, so the number above it was not read as a count of maps"
        "지도가 하나뿐이어서 그 위의 수를 지도의 개수로 읽지 않았습니다"
    took_from_code(line: usize) "read a map out of the strings on line {line}" "{line}번째 줄의 문자열에서 지도를 읽었습니다"
    took_words_for_rows(line: usize) "read each word of line {line} as a row" "{line}번째 줄의 낱말을 각각 한 행으로 읽었습니다"
}
