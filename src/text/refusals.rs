//! What the reader says about a map that it refuses, or about text that it skipped.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Many, Words, inert, shortened};
use crate::map::{HeaderOrder, MAX_SIDE, Position, Size, Tile};
use crate::read::{
    Fault, MAX_BYTES, MAX_LINE_BYTES, MAX_MAPS, MAX_STRAY_BYTES, MAX_STRAY_LINES, Notes, ParseMapError, Place, Refusal,
};

phrases! {
    error_label() "error" "오류"
    help_label() "help" "도움말"
    note_label() "note" "참고"
    at_line(line: usize, column: usize) "line {line}, column {column}" "{line}번째 줄 {column}번째 글자"

    unreadable(cause: &str) "the input cannot be read: {cause}" "입력을 읽을 수 없습니다: {cause}"
    unreadable_mend() "name a text file that you may read" "읽을 수 있는 텍스트 파일을 지정하세요"
    binary() "this is a binary file, not text" "텍스트가 아닌 바이너리 파일입니다"
    binary_mend() "save the map as plain text, or a spreadsheet as CSV" "지도는 일반 텍스트로, 스프레드시트는 CSV로 저장하세요"
    too_many_bytes(mebibytes: usize) "the input is longer than the limit of {mebibytes} MiB" "입력이 한도인 {mebibytes} MiB를 넘습니다"
    too_many_maps(most: Many) "the input has more than the limit of {most} maps" "지도가 한도인 {most}개를 넘습니다"
    split_input_mend() "split it into smaller files" "더 작은 파일로 나누세요"
    line_too_long(mebibytes: usize) "a line is longer than the limit of {mebibytes} MiB" "한 줄이 한도인 {mebibytes} MiB를 넘습니다"
    line_too_long_mend(side: usize) "write one row on each line, of at most {side} cells" "한 줄에 한 행씩, {side}칸 이하로 쓰세요"
    too_much_text(lines: Many, mebibytes: usize)
        "no map in more than {lines} lines or {mebibytes} MiB of text"
        "{lines}줄 또는 {mebibytes} MiB가 넘도록 지도가 나오지 않습니다"
    no_map() "there is no map in the input" "입력에 지도가 없습니다"
    no_map_mend()
        "a map is a line with its rows and columns, such as `3 3`, and then rows such as `D.*`"
        "지도는 `3 3`처럼 행과 열의 수를 쓴 줄과, 그 뒤에 오는 `D.*` 같은 행들로 이루어집니다"
    several_maps(found: usize) "the text holds {found} maps where one was expected" "지도가 하나여야 하는데 {found}개입니다"
    several_maps_mend() "pass one map at a time" "한 번에 지도 하나만 넘기세요"
    too_large(side: usize) "the map is larger than the limit of {side} cells a side" "지도의 한 변이 한도인 {side}칸을 넘습니다"
    zero_size() "the header gives a side of 0" "첫 줄에 적힌 크기가 0입니다"
    side_mend(side: usize) "rows and columns may each number from 1 to {side}" "행과 열의 수는 각각 1 이상 {side} 이하여야 합니다"

    unknown_symbol(symbol: &str, problem: &str) "`{symbol}` is not a symbol of {problem}" "`{symbol}` 문자는 {problem} 지도의 기호가 아닙니다"
    symbols_mend(open: char, rock: char, water: char, start: char, den: &str)
        "use `{open}` open, `{rock}` $rock, `{water}` $water, `{start}` $hedgehog{den}; or delete the line if it is not a row"
        "`{open}` 빈 칸, `{rock}` $rock, `{water}` $water, `{start}` $hedgehog{den} 중에서 쓰세요. 지도의 행이 아니라면 그 줄을 지우세요"
    den_symbol(den: char) ", `{den}` den" ", `{den}` 비버의 굴"
    other_problem_mend(problem: &str) "these are the symbols of {problem}: pass `--problem {problem}`" "{problem}의 기호입니다. `--problem {problem}` 옵션을 쓰세요"
    row_in_text() "this line may be a row, but it has other text on it" "지도의 행처럼 보이는데 같은 줄에 다른 글이 있습니다"
    row_in_text_mend() "remove the label, number or remark beside the row, or delete the line if it is not a row" "행 옆의 이름표, 줄 번호, 설명을 지우세요. 지도의 행이 아니라면 그 줄을 지우세요"
    empty_cell() "a cell of this row is empty" "이 행에 비어 있는 칸이 있습니다"
    empty_cell_mend() "write `.` for open ground" "빈 칸은 `.`으로 쓰세요"
    row_width(found: usize, expected: usize) "this row has {found} cell$s, but the map is {expected} wide" "이 행은 {found}칸인데 지도의 너비는 {expected}칸입니다"
    short_row_mend(missing: usize)
        "add {missing} cell$s; Markdown and chat apps often swallow `*`, so copy the map from a code block"
        "{missing}칸을 채우세요. 마크다운이나 메신저는 `*`를 지워 버리곤 하니 코드 블록에서 복사하세요"
    long_row_mend(extra: usize) "remove {extra} cell$s" "{extra}칸을 지우세요"
    header_width(found: usize, expected: usize)
        "the header gives {expected} column$s, but every row has {found}"
        "첫 줄에는 {expected}열이라고 되어 있는데 모든 행이 {found}칸입니다"
    header_width_mend(found: usize) "change the header to {found} column$s, or mend the rows" "첫 줄의 열 수를 {found}(으)로 바꾸거나 행을 고치세요"
    swapped(rows: usize, columns: usize)
        "rows and columns look swapped: the map has {rows} row$s of {columns}"
        "행과 열이 뒤바뀐 것 같습니다. 지도는 {rows}행 {columns}열입니다"
    rows_first_mend(size: &str) "this problem gives the rows first: write `{size}`" "이 문제는 행 수가 먼저입니다. `{size}`처럼 쓰세요"
    columns_first_mend(size: &str) "this problem gives the columns first: write `{size}`" "이 문제는 열 수가 먼저입니다. `{size}`처럼 쓰세요"
    row_count(found: usize, expected: usize)
        "the header gives {expected} row$s, but the map has {found}"
        "첫 줄에는 {expected}행이라고 되어 있는데 지도는 {found}행입니다"
    missing_rows_mend(missing: usize) "add {missing} row$s, or correct the header" "빠진 {missing}행을 채우거나 첫 줄을 고치세요"
    extra_rows_mend(extra: usize) "remove {extra} row$s, or correct the header" "{extra}행을 지우거나 첫 줄을 고치세요"
    no_hedgehog() "the map has no $hedgehog" "지도에 $hedgehog가 없습니다"
    no_den() "the map has no den" "지도에 비버의 굴이 없습니다"
    missing_mend(symbol: char) "write `{symbol}` in one cell" "한 칸에 `{symbol}` 기호를 쓰세요"
    second_hedgehog(first: Position, second: Position)
        "a second $hedgehog at {second}; the first is at {first}"
        "$hedgehog가 {first}, {second} 두 곳에 있습니다"
    second_den(first: Position, second: Position) "a second den at {second}; the first is at {first}" "비버의 굴이 {first}, {second} 두 곳에 있습니다"
    second_mend(symbol: char)
        "keep one `{symbol}`; if these are two maps, give each a line with its size"
        "`{symbol}` 기호는 하나만 남기세요. 지도 두 개라면 각 지도 앞에 크기를 쓰세요"
    the_first() "the first" "첫 번째"
    the_header() "the header" "지도의 크기"
    map_count(found: usize, expected: usize)
        "this line announces {expected} map$s, but the input has {found}"
        "이 줄에는 지도가 {expected}개라고 되어 있는데 실제로는 {found}개입니다"
    map_count_mend(found: usize) "change the count to {found}, or delete the line" "개수를 {found}(으)로 바꾸거나 이 줄을 지우세요"

    skipped_text(lines: usize, examples: &str) "skipped text on {lines} line$s: {examples}" "지도가 아닌 글 {lines}줄을 건너뛰었습니다: {examples}"
    skipped_example(line: usize, text: &str) "line {line} `{text}`" "{line}번째 줄 `{text}`"
    took_lookalike(written: char, meant: &str) "read `{written}` as `{meant}`" "`{written}` 문자를 `{meant}` 기호로 읽었습니다"
    took_comment_mark(mark: char) "read the `{mark}` before each row as a comment mark" "각 행 앞의 `{mark}` 문자를 주석 표시로 읽었습니다"
    took_words_for_rows(line: usize) "read each word of line {line} as a row" "{line}번째 줄의 낱말을 각각 한 행으로 읽었습니다"
}

impl Words {
    /// The whole report: the cause, the line with a caret, and the mend.
    pub(crate) fn refusal(self, source_name: &str, error: &ParseMapError, colored: bool) -> String {
        let refusal = &*error.0;
        let (cause, mend) = self.about(refusal.problem).cause_and_mend(refusal);
        let name = inert(source_name);
        let title = if refusal.place.is_some() { cause } else { format!("{name}: {cause}") };
        let mut group = Group::with_title(Level::ERROR.with_name(self.error_label()).primary_title(title));
        if let Some(place) = &refusal.place {
            let label =
                if matches!(refusal.fault, Fault::Second { .. }) { self.the_first() } else { self.the_header() };
            group = group.element(snippet(place, refusal.earlier.as_ref(), label).path(name));
        }
        let renderer = if colored { Renderer::styled() } else { Renderer::plain() };
        renderer.term_width(100).render(&[group.element(Level::HELP.with_name(self.help_label()).message(mend))])
    }

    pub(crate) fn refusal_in_one_line(self, error: &ParseMapError) -> String {
        let (cause, mend) = self.about(error.0.problem).cause_and_mend(&error.0);
        let place = error.0.place.as_ref().map(|place| self.at_line(place.line, place.column) + ": ");
        format!("{}{cause} ({mend})", place.unwrap_or_default())
    }

    fn cause_and_mend(self, refusal: &Refusal) -> (String, String) {
        let symbol = |tile| refusal.problem.symbol(tile);
        match refusal.fault {
            Fault::Io(ref cause) => (self.unreadable(cause), self.unreadable_mend()),
            Fault::Binary => (self.binary(), self.binary_mend()),
            Fault::TooManyBytes => (self.too_many_bytes(MAX_BYTES >> 20), self.split_input_mend()),
            Fault::TooManyMaps => (self.too_many_maps(Many(MAX_MAPS as u64)), self.split_input_mend()),
            Fault::LineTooLong => (self.line_too_long(MAX_LINE_BYTES >> 20), self.line_too_long_mend(MAX_SIDE)),
            Fault::TooMuchText => {
                (self.too_much_text(Many(MAX_STRAY_LINES as u64), MAX_STRAY_BYTES >> 20), self.no_map_mend())
            }
            Fault::NoMap => (self.no_map(), self.no_map_mend()),
            Fault::SeveralMaps(found) => (self.several_maps(found), self.several_maps_mend()),
            Fault::TooLarge => (self.too_large(MAX_SIDE), self.side_mend(MAX_SIDE)),
            Fault::ZeroSize => (self.zero_size(), self.side_mend(MAX_SIDE)),
            Fault::UnknownSymbol { symbol: found, fits } => {
                let den = if refusal.problem.has_den() { self.den_symbol(symbol(Tile::Den)) } else { String::new() };
                let list = self.symbols_mend(
                    symbol(Tile::Open),
                    symbol(Tile::Rock),
                    symbol(Tile::Water),
                    symbol(Tile::Start),
                    &den,
                );
                (
                    self.unknown_symbol(&inert(&found.to_string()), refusal.problem.name),
                    fits.map_or(list, |other| self.other_problem_mend(other.name)),
                )
            }
            Fault::RowInText => (self.row_in_text(), self.row_in_text_mend()),
            Fault::EmptyCell => (self.empty_cell(), self.empty_cell_mend()),
            Fault::RowWidth { found, expected } if found < expected => {
                (self.row_width(found, expected), self.short_row_mend(expected - found))
            }
            Fault::RowWidth { found, expected } => {
                (self.row_width(found, expected), self.long_row_mend(found - expected))
            }
            Fault::HeaderWidth { found, expected } => {
                (self.header_width(found, expected), self.header_width_mend(found))
            }
            Fault::Swapped { found: Size { rows, columns } } => match refusal.problem.header {
                HeaderOrder::RowsFirst => {
                    (self.swapped(rows, columns), self.rows_first_mend(&format!("{rows} {columns}")))
                }
                HeaderOrder::ColumnsFirst => {
                    (self.swapped(rows, columns), self.columns_first_mend(&format!("{columns} {rows}")))
                }
            },
            Fault::MissingRows { found, expected } => {
                (self.row_count(found, expected), self.missing_rows_mend(expected - found))
            }
            Fault::ExtraRows { found, expected } => {
                (self.row_count(found, expected), self.extra_rows_mend(found - expected))
            }
            Fault::Missing(tile) => {
                (if tile == Tile::Den { self.no_den() } else { self.no_hedgehog() }, self.missing_mend(symbol(tile)))
            }
            Fault::Second { tile: Tile::Den, first, second } => {
                (self.second_den(first, second), self.second_mend(symbol(Tile::Den)))
            }
            Fault::Second { tile, first, second } => {
                (self.second_hedgehog(first, second), self.second_mend(symbol(tile)))
            }
            Fault::Count { found, expected } => (self.map_count(found, expected), self.map_count_mend(found)),
        }
    }

    /// One line on all that the reader skipped or assumed, if there was anything.
    pub(crate) fn notes(self, notes: &Notes) -> Option<String> {
        let examples: Vec<String> = notes
            .examples
            .iter()
            .map(|(line, text)| self.skipped_example(*line, &shortened(&inert(text), 24)))
            .collect();
        let more = if notes.skipped > examples.len() { ", ..." } else { "" };
        let remarks = [
            (notes.skipped > 0).then(|| self.skipped_text(notes.skipped, &(examples.join(", ") + more))),
            notes.lookalike.map(|(written, meant)| self.took_lookalike(written, meant)),
            notes.comment_mark.map(|mark| self.took_comment_mark(mark)),
            notes.line_of_rows.map(|line| self.took_words_for_rows(line)),
        ];
        Some(remarks.into_iter().flatten().collect::<Vec<_>>().join("; ")).filter(|line| !line.is_empty())
    }
}

/// The faulty line, below the earlier one if there is one. The lines between were not kept, and are folded away.
fn snippet(
    place: &Place,
    earlier: Option<&Place>,
    earlier_label: String,
) -> Snippet<'static, annotate_snippets::Annotation<'static>> {
    let span = |place: &Place, line: &str, line_start: usize| {
        let offset =
            |column: usize| line_start + line.char_indices().nth(column - 1).map_or(line.len(), |(offset, _)| offset);
        offset(place.column)..offset(place.column + 1)
    };
    let first = earlier.unwrap_or(place);
    let (first_line, line) = (inert(&first.text), inert(&place.text));
    let between = place.line - first.line;
    let above = if between == 0 { String::new() } else { first_line.clone() + &"\n".repeat(between) };
    let mut annotations = vec![AnnotationKind::Primary.span(span(place, &line, above.len()))];
    annotations.extend(
        earlier.map(|earlier| AnnotationKind::Context.span(span(earlier, &first_line, 0)).label(earlier_label)),
    );
    Snippet::source(above + &line).line_start(first.line).annotations(annotations)
}
