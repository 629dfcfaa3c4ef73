use std::io;

use proptest::prelude::*;

use super::*;
use crate::map::{Position, Size, Tile};
use crate::testing::{any_map, map, problem, seeded};
use crate::text::Words;

const CLEAN: &str = "3 5\n*...S\n.X..*\nD...X\n";

fn forest() -> Map {
    map("*...S/.X..*/D...X")
}

fn read(bytes: impl AsRef<[u8]>) -> Contents {
    let bytes = bytes.as_ref();
    read_all(bytes, None).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(bytes)))
}

fn refusal(text: &str) -> (Fault, usize, usize) {
    let Refusal { fault, place, .. } = *read_all(text.as_bytes(), None).expect_err(text).0;
    place.map_or((fault.clone(), 0, 0), |place| (fault, place.line, place.column))
}

fn each_line(change: impl Fn(&str) -> String) -> String {
    CLEAN.lines().map(|line| change(line) + "\n").collect()
}

fn each_row(change: impl Fn(&str) -> String) -> String {
    CLEAN.lines().skip(1).map(|line| change(line) + "\n").collect()
}

fn spaced(row: &str, gap: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

#[test]
fn forms_that_lose_nothing_are_read_without_a_note() {
    let mut forms = vec![
        CLEAN.trim_end().to_owned(),
        CLEAN.to_lowercase(),
        format!("\u{feff}{CLEAN}\u{1a}"),
        format!("1\n{CLEAN}"),
        CLEAN.replace('.', ".\u{200b}"),
        CLEAN.replace('*', "\\*"),
        CLEAN.replace('*', "&#42;"),
        CLEAN.replace('*', "＊").replace('S', "Ｓ"),
        format!("\"{}\"", CLEAN.replace('\n', "\\n")),
        format!("3 5 {}", each_row(|row| spaced(row, " ")).replace('\n', " ")),
        format!("[{}]", each_row(|row| format!("['{}'], ", spaced(row, "', '"))).replace('\n', "")),
        format!("# 3 5\n{}#\n", each_row(|row| format!("# {}", spaced(row, " ")))),
        each_row(|row| format!(",,{},,", spaced(row, ","))),
        each_row(|row| format!("\"{}\"", spaced(row, "\",\""))),
        each_row(|row| format!("    \"{row}\",")),
        each_line(|line| format!("\"{line}\\n\" +")),
        each_line(|line| format!("\t {line}\u{a0} ")),
        each_line(|line| format!("`{line}`")),
    ];
    forms.extend(["\r\n", "\r", "\n\n", "\r\r\n", "\u{2028}", " ", "<br>"].map(|ending| CLEAN.replace('\n', ending)));
    forms.extend([" ", "\t", ",", ";", ", ", " | "].map(|gap| each_row(|row| spaced(row, gap))));
    forms.extend(["// ", "# ", " * ", "> ", "> > ", "-- ", "- "].map(|mark| each_line(|line| format!("{mark}{line}"))));
    let headers = [
        "3x5",
        "3 × 5",
        "(3, 5)",
        "3,5,,,",
        "R=3 C=5",
        "rows: 3, cols: 5",
        "w=5 h=3",
        "3행 5열",
        "가로 5 세로 3",
        "3\n5",
        "",
    ];
    forms.extend(headers.map(|header| CLEAN.replace("3 5", header)));
    for form in forms {
        let contents = read(&form);
        assert_eq!((contents.maps, contents.notes), (vec![forest()], Notes::default()), "{form}");
    }
}

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

#[test]
fn a_byte_order_mark_is_honored_even_if_it_arrives_in_pieces() {
    let text = format!("예제\n{CLEAN}");
    let marked = format!("\u{feff}{text}");
    for bytes in utf16(&marked).into_iter().chain([marked.into_bytes()]) {
        let contents = read_all(bytes[..1].chain(&bytes[1..]), None).unwrap();
        assert_eq!((contents.maps, contents.notes.examples), (vec![forest()], vec![(1, "예제".to_owned())]));
        assert_eq!(decode(&bytes), text);
    }
}

#[test]
fn a_word_or_two_of_cp949_is_enough() {
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    for words in ["물", "답", "탈출", "BFS 큐에", "똠", "똠방 예제", "BFS로", "ㅠㅠ", "※ 예제", "왜죠..."]
    {
        let contents = read(cp949(&format!("{words}\n{CLEAN}")));
        assert_eq!((contents.maps, contents.notes.examples), (vec![forest()], vec![(1, words.to_owned())]));
        let source = format!("print(3)  # {words}\n");
        assert_eq!(decode(&cp949(&source)), source);
    }
    assert_eq!(read(cp949(&CLEAN.replace("3 5", "3행 5열").replace("...", "…"))).maps, [forest()]);
    assert_eq!(read([b"\xdcbung \x96 caf\xe9\n", CLEAN.as_bytes()].concat()).maps, [forest()]);
}

#[test]
fn an_encoding_that_cannot_be_read_is_named() {
    let message = |bytes: &[u8]| read_all(bytes, None).unwrap_err().to_string();
    for bytes in utf16(CLEAN) {
        assert!(message(&bytes).contains("UTF-16 without a byte-order mark"));
    }
    for row in [&b"\x85X"[..], b"\xa0\xa0..*.", b"\x93..*.\x94", b".\xb7.."] {
        let message = message(&[b"S..D\n", row].concat());
        assert!(message.starts_with("line 2,") && message.contains("Windows-1252"), "{message}");
    }
}

#[test]
fn the_end_of_a_terminal_is_read_only_once() {
    struct Terminal(bool);
    impl io::Read for Terminal {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            assert!(!std::mem::replace(&mut self.0, true));
            Ok(0)
        }
    }
    assert_eq!(Reader::new(Terminal(false), None, Pace::Typed).next_map().unwrap_err().0.fault, Fault::NoMap);
}

#[test]
fn skipped_text_is_noted() {
    let headless = each_row(str::to_owned);
    let before = [
        "Week 2, map 1",
        "Max",
        "### 예제 입력 1",
        "```text",
        "Answer:\n7",
        "KAKTUS",
        "#1 10",
        "1.",
        "=========",
        "Sample",
    ];
    let after =
        ["7", "=> 7", "답: 7", "KAKTUS", "```", "YES\n2\nDD", "#2 GAME OVER", "0 0", "Expected output\nimpossible"];
    for body in [CLEAN, &headless] {
        let forms = before
            .iter()
            .map(|text| format!("{text}\n{body}"))
            .chain(after.iter().map(|text| format!("{body}{text}\n")));
        for form in forms {
            let contents = read(&form);
            assert_eq!((contents.maps, contents.notes.skipped > 0), (vec![forest()], true), "{form}");
        }
    }
    let table = "| * | . | . | . | S |\n|---|---|---|---|---|\n| . | X | . | . | * |\n| D | . | . | . | X |";
    for form in [table.to_owned(), format!("/*\n *\n{} */", each_line(|line| format!(" * {line}")))] {
        assert_eq!(read(form).maps, [forest()]);
    }
}

#[test]
fn guesses_are_noted() {
    assert_eq!(read(CLEAN.replace("...", "…")).notes.lookalike, Some(('…', "...")));
    assert_eq!(read("*...S .X..* D...X").notes.line_of_rows, Some(1));
    assert_eq!(read("*...S/.X..*/D...X").maps, [forest()]);
    let javadoc = read("/*\n * S . D\n * . . .\n */");
    assert_eq!((javadoc.maps, javadoc.notes.comment_mark), (vec![map("S.D/...")], Some('*')));
    assert_eq!(read("S,X,D\n,,").notes.skipped, 1);
    assert_eq!(read("S.D\n.*. <- spring").notes.examples, [(2, "<- spring".to_owned())]);
    assert_eq!(read(format!("3055\n{CLEAN}cs")).notes.skipped, 2);
    assert_eq!(read("* S.D\n* ...").notes.comment_mark, Some('*'));
}

#[test]
fn any_number_above_a_single_map_is_skipped_with_a_note() {
    for number in [0, 2, 3, 4, 100] {
        let Contents { maps, notes, .. } = read(format!("{number}\n1 3\nS.D"));
        assert_eq!((maps, notes.skipped, notes.has_unmet_count), (vec![map("S.D")], 1, true));
    }
    assert!(!read("5427\n2 1\n@.").notes.has_unmet_count);
}

#[test]
fn a_number_is_a_count_wherever_more_maps_are_meant() {
    assert!(read_all("2\n1 3\nS.D".as_bytes(), Some(problem("swea7793"))).is_err());
    assert_eq!(refusal("2\n3 2\n#.#\n#@#"), (Fault::Count { found: 1, expected: 2 }, 1, 1));
    assert_eq!(refusal("3\n1 3\nS.D\n1 2\nSD"), (Fault::Count { found: 2, expected: 3 }, 1, 1));
    assert_eq!(refusal("2\n1 2\nJ.\nand\nJ"), (Fault::Count { found: 1, expected: 2 }, 1, 1));
}

#[test]
fn stars_that_touch_a_map_of_their_width_are_a_row_whatever_the_answer() {
    for rows in ["S.D/***", "SD./***", "***/S.D", "***/XXX/S.D"] {
        let Contents { maps, notes, .. } = read(rows.replace('/', "\n"));
        assert_eq!((maps, notes.has_rule_as_row), (vec![map(rows)], true));
    }
}

#[test]
fn several_maps_need_neither_count_nor_headers() {
    let both = [map("S.D/..."), map("D*/.S")];
    for text in [
        "2\n2 3\nS.D\n...\n2 2\nD*\n.S",
        "S.D\n...\n\nD*\n.S",
        "S.D\n\n...\n\n\nD*\n\n.S",
        "2 3\nS.D\n...\n\nD*\n.S",
        "2 2 3 S.D ... 2 2 D* .S",
    ] {
        assert_eq!(read(text).maps, both, "{text}");
    }
    assert_eq!("S.D\n\nD.S".parse::<Map>().unwrap_err().0.fault, Fault::SeveralMaps(2));
}

#[test]
fn the_symbols_pick_the_judge() {
    for (text, name) in
        [("1 2\nSD", "boj3055"), ("1 2\nJF", "boj4179"), ("2 1\n@*", "boj5427"), ("1 2\nA.", "cses1194")]
    {
        assert_eq!(read(text).maps[0].problem().name, name);
    }
    let error = read_all("1 2\nJF".as_bytes(), Some(Problem::DEFAULT)).unwrap_err();
    assert_eq!(error.0.fault, Fault::UnknownSymbol { symbol: 'J', fits: Some(problem("boj4179")) });
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    let unknown = |symbol| Fault::UnknownSymbol { symbol, fits: None };
    let second =
        |tile, first, second| Fault::Second { tile, first: Position::new(0, first), second: Position::new(1, second) };
    let cases = [
        (" \n\n", Fault::NoMap, 0, 0),
        ("just words", Fault::NoMap, 0, 0),
        ("0 3\n", Fault::ZeroSize, 1, 1),
        ("4097 1\nS", Fault::TooLarge, 1, 1),
        ("99999999999999999999999 1", Fault::TooLarge, 1, 1),
        ("2 3\nS.D\n  ..", Fault::RowWidth { found: 2, expected: 3 }, 3, 5),
        ("S.D\n....\n...", Fault::RowWidth { found: 4, expected: 3 }, 2, 4),
        ("2 4\nS.D\n...", Fault::HeaderWidth { found: 3, expected: 4 }, 1, 1),
        ("3 2\nS.D\n...", Fault::Swapped { found: Size::new(2, 3) }, 1, 1),
        ("3 3\nS.D\n...\nKAKTUS", Fault::MissingRows { found: 2, expected: 3 }, 1, 1),
        ("1 3\nS.D\n\n...", Fault::ExtraRows { found: 2, expected: 1 }, 4, 1),
        ("S..", Fault::Missing(Tile::Den), 1, 1),
        ("..D", Fault::Missing(Tile::Start), 1, 1),
        ("S.D\n. s .", second(Tile::Start, 0, 1), 2, 3),
        ("S.D\nD..", second(Tile::Den, 2, 0), 2, 1),
        ("S,,D\n.,,.", Fault::EmptyCell, 1, 3),
        ("S,D,\n,.,.", Fault::EmptyCell, 2, 1),
        ("S. .D\n.. ..", Fault::Gap, 1, 3),
        ("... SX..\n... ...D", Fault::Gap, 1, 4),
        ("S..D\n.... ...", Fault::Gap, 2, 5),
        ("~~~..*.\nS..D", Fault::RowInText, 1, 4),
        ("S..D\nlast -> ..*.", Fault::RowInText, 2, 9),
        ("S..D\nXXXX (rocks)", Fault::RowInText, 2, 1),
        ("solve(..*.\nS..D", Fault::RowInText, 1, 7),
        ("1 2\nSD\n\nf(S..D\n....\n....", Fault::RowInText, 4, 3),
        (">>> for row in g:\n...     print(row)\n...\nS.D", Fault::RowInText, 3, 1),
        (">>> for row in g: print(row)\n... \nSXD\n.X.", Fault::RowInText, 2, 1),
        ("2 3\nS.D\n.#.", unknown('#'), 3, 2),
        ("2 3\n.0.\nS.D", unknown('0'), 2, 2),
        ("1 3\nS.D\n.o.", unknown('o'), 3, 2),
        ("S..D\n.*.. (water)", Fault::RowInText, 2, 1),
        ("Input: . * . .\nS . . D", Fault::RowInText, 1, 8),
        ("1,3\nS,.,D,first row", Fault::RowInText, 2, 1),
        ("S..D\noooo", unknown('o'), 2, 1),
        ("0000\nS..D", unknown('0'), 1, 1),
        ("S..D\n..ㅌ.\n....", unknown('ㅌ'), 2, 3),
        ("S.D\nsecond map\nS.o.D", unknown('o'), 3, 3),
    ];
    for (text, fault, line, column) in cases {
        assert_eq!(refusal(text), (fault, line, column), "{text}");
    }
}

#[test]
fn a_map_is_read_out_of_json_and_code() {
    let rows = ["*...S", ".X..*", "D...X"];
    let cells = rows.map(|row| row.chars().map(String::from).collect::<Vec<_>>());
    let escaped = CLEAN.replace('\n', "\\n");
    let forms = [
        serde_json::to_string_pretty(&cells).unwrap(),
        serde_json::to_string_pretty(&serde_json::json!({ "size": [3, 5], "grid": cells, "name": "S.D" })).unwrap(),
        serde_json::json!({ "tests": [{ "id": 2, "input": CLEAN, "output": "7\n" }], "name": "A. Sad" }).to_string(),
        format!("board = {rows:?}"),
        format!("char[][] g = {};", format!("{cells:?}").replace('[', "{").replace(']', "}").replace('"', "'")),
        format!("{cells:?}").replace('"', ""),
        cells.map(|row| format!("{row:?}\n")).concat(),
        format!("assert solve(\"{escaped}\") == \"7\""),
        format!("String s = {};", each_line(|line| format!("\"{line}\\n\" +")).trim_end_matches(['+', '\n'])),
        format!("rows = [\n{}]", each_row(|row| format!("    '{row}',  # a row\n    // and a remark"))),
        format!("s = \"\"\"{}\"\"\".split()", CLEAN.trim()),
        format!("auto s = R\"({})\";", CLEAN.trim()),
        format!("g = [{}]", each_row(|row| format!("list('{row}'),"))),
        format!("char[][] g = {{{}}};", each_row(|row| format!("\"{row}\".toCharArray(),"))),
        format!("Title\n-----\n{}", each_row(str::to_owned)),
        format!("const input = `{}`;", CLEAN.trim()),
        format!(
            "int d[4][2] = {{\n{{0, 1}},\n{{1, 0}}\n}};\nint main() {{\n/*\n{CLEAN}*/\nif (g[y][x] == 'S') f(\"S.D\");\n}}"
        ),
        format!("...\nf(x)\n# ** 2\n%S\nf(x);\n{}", each_row(str::to_owned)),
        format!("f(\ns.x,\nd.x,\nj\n)\nq = [\n(1, 0),\n(0, 1),\n]\n...\n{}", each_line(|line| format!("# {line}"))),
    ];
    for form in forms {
        assert_eq!(read(&form).maps, [forest()], "{form}");
    }
}

#[test]
fn a_fence_or_a_prompt_that_touches_the_rows_is_no_part_of_them() {
    for (text, rows) in [
        ("```.*..\nS..D\n..X.```", ".*../S..D/..X."),
        ("why? ```2 3\nS.D\n.*.``` it says 2", "S.D/.*."),
        ("```['S.D', '.*.']```", "S.D/.*."),
        (">>> g = '''\n... S.X.\n... .X.D\n... '''", "S.X./.X.D"),
        (">>> g = '''S.D\n... ...\n... .*.'''", "S.D/.../.*."),
        (">>> g = [\n...     'S.D',\n...\n...     '.*.',\n... ]", "S.D/.*."),
        (">>> print(g)\n...\nS.D", ".../S.D"),
        (">>> 2 3\n...\nS.D", ".../S.D"),
        ("1 6\nS... .D", "S....D"),
    ] {
        assert_eq!(read(text).maps, [map(rows)], "{text}");
    }
}

#[test]
fn a_rule_or_a_remark_is_no_row() {
    for text in [
        "S.D\n\n***",
        "***\n\nS.D\n\n* * *\n",
        "1 3\nS.D\n***",
        "1 3\nS.D\n왜...",
        "S.D\n\n......",
        "A.\n\n1 3\nS.D",
        "[1]\nS.D",
    ] {
        assert_eq!(read(text).maps, [map("S.D")], "{text}");
    }
    assert_eq!(read("2 3\nS.D\n\n***").maps, [map("S.D/***")]);
    assert_eq!(read("###\n\n#J#\n\n###").maps[0].rows(), 3);
}

#[test]
fn what_is_ambiguous_or_another_kind_of_grid_is_refused_as_that() {
    for (text, fault) in [
        ("cell = grid[i][j]", Fault::NoMap),
        ("if c in 'S.D': pass", Fault::Doubtful),
        ("g = ['S.', 'D.', last_row]", Fault::Doubtful),
        ("Part\nJ", Fault::Doubtful),
        ("S..D\n(and below that)\n..*.", Fault::Missing(Tile::Start)),
        ("g = ['S..', 'D.', '...']", Fault::RowWidth { found: 2, expected: 3 }),
        ("type octile\nheight 1\nwidth 2\nmap\n.@", Fault::MovingAi),
        ("grid = [[0, 2], [1, 0]]", Fault::NumericGrid),
        ("2 3\n0 1 0\n2 0 0", Fault::NumericGrid),
        ("010\n001", Fault::NumericGrid),
    ] {
        assert_eq!(refusal(text).0, fault, "{text}");
    }
}

#[test]
fn several_counted_inputs_and_thousands_of_bare_maps_are_read() {
    let input = "2\n2 1\n@.\n1 1\n@\n\nanswer\n1\n1\n\n";
    assert_eq!(read(input.repeat(3)).maps.len(), 6);
    assert_eq!(refusal("1\n1 1\n@\n3\n1 1\n@").0, Fault::Count { found: 2, expected: 1 });
    let tall = format!("SD\n{}\n", "..\n".repeat(49));
    assert_eq!(read(tall.repeat(1400)).maps.len(), 1400);
}

/// Lines that stand round maps in notes and in source files.
#[rustfmt::skip]
const SURROUNDINGS: &[&str] = &[
    "", "", "Here is my map:", "왜 틀리죠...", "...", "***", "---", "[1]", "A.", "2", "KAKTUS", "It's `S` and `D`, isn't it?", "```", "/*", "*/",
    "\"\"\"", "cell = grid[i][j]", "if (g[y][x] == 'S' || g[y][x] == '@') {", "}", "int d[2][2] = {{1, 0}, {0, 1}};", "dirs = [", "(0, 1),", "]",
    "if c in \"S.D\":", "for c in ['S', '.', 'D']:", "print(\"J\\n\")", "j", "@Test", "s.add(d.x);", "#include <queue>", "{\"a\": \"A\"}",
];

/// What may stand before and after a row, on its line.
#[rustfmt::skip]
const TOUCHING: &[(&str, &str)] = &[
    ("```", ""), ("", "```"), ("look: ```", ""), ("", "``` why?"), ("~~~", ""), ("", "~~~"), ("`", ""), ("", "`"), ("\"", ""), ("", "\""),
    ("s = \"\"\"", ""), ("", "\"\"\".split()"), ("solve(", ""), ("", ");"), ("", " f(x);"), ("[", ""), ("", "]"), ("{", "}"), ("[1] ", ""),
    (">>> ", ""), ("... ", ""), ("...: ", ""), ("", " ..."), ("In [1]: ", ""), ("$ echo ", ""), ("Input: ", ""), ("입력:", ""), ("1: ", ""),
    ("row -> ", ""), ("=> ", ""), ("", " <- here"), ("", " it's wet"), ("", " \"wet\""), ("<pre>", ""), ("", "</pre>"), ("/* ", ""), ("", " */"),
];

/// Whether no part of a map could pass for text: a single row or column, an ellipsis, or a comment's banner.
fn stands_out(map: &Map) -> bool {
    let is_like_text = |row: String| row == "..." || row.trim_matches(['#', '*']).is_empty();
    map.rows() > 1 && map.columns() > 1 && !map.text_rows().any(is_like_text)
}

fn wrapped(map: &Map, style: usize, has_header: bool) -> String {
    let lines: Vec<String> = map.to_string().lines().skip(usize::from(!has_header)).map(String::from).collect();
    let cells: Vec<Vec<String>> = map.text_rows().map(|row| row.chars().map(String::from).collect()).collect();
    let each = |before: &str, after: &str| {
        lines.iter().map(|line| format!("{before}{line}{after}")).collect::<Vec<_>>().join("\n")
    };
    match style {
        0 => each("", ""),
        1 => each("// ", ""),
        2 => each("> ", ""),
        3 => format!("rows = {lines:?}"),
        4 => format!("run({:?});", lines.join("\n")),
        5 => serde_json::to_string_pretty(&cells).unwrap(),
        6 => serde_json::json!({ "grid": cells }).to_string(),
        _ => format!("text = (\n{}\n)", each("\"", "\\n\"")),
    }
}

/// Repeats its bytes for ever, and counts how many were taken.
struct Endless<'a>(&'a [u8], usize);

impl io::Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for byte in buffer.iter_mut() {
            *byte = self.0[self.1 % self.0.len()];
            self.1 += 1;
        }
        Ok(buffer.len())
    }
}

#[test]
fn endless_streams_are_refused_early() {
    let streams = [
        ("\0", Fault::Binary),
        (".", Fault::LineTooLong),
        ("y\n", Fault::TooMuchText),
        ("\n", Fault::TooMuchText),
        ("7\n", Fault::TooMuchText),
        ("...\n", Fault::TooLarge),
        (".\n\n", Fault::TooLarge),
        ("1 2\nSD\n", Fault::TooManyMaps),
        ("SD\n\n", Fault::TooManyMaps),
    ];
    for (pattern, fault) in streams {
        let mut stream = Endless(pattern.as_bytes(), 0);
        assert_eq!(read_all(&mut stream, None).unwrap_err().0.fault, fault, "{pattern:?}");
        assert!(stream.1 < 3 << 20, "{pattern:?}");
    }
    let padded = format!("1 2\nSD{}\n", " ".repeat(1 << 19));
    assert_eq!(read_all(Endless(padded.as_bytes(), 0), None).unwrap_err().0.fault, Fault::TooManyBytes);
}

#[test]
fn a_typed_map_needs_nothing_after_its_last_row() {
    for (text, maps) in [(CLEAN, 1), ("2\n1 2\nSD\n2 1\n@*\n", 2), ("S.D\n\n", 1)] {
        // Reading on would meet a binary file.
        let mut reader = Reader::new(text.as_bytes().chain(Endless(b"\0", 0)), None, Pace::Typed);
        assert_eq!(std::iter::from_fn(|| reader.next_map().unwrap()).count(), maps, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn what_is_written_is_read_back(map in any_map(9), copies in 1..3usize) {
        let maps = vec![map.clone(); copies];
        let chosen = Some(map.problem()).filter(|problem| !problem.is_selected_by_symbols());
        let contents = read_all(Map::judge_input(&maps).as_bytes(), chosen).unwrap();
        prop_assert_eq!((contents.maps, contents.notes), (maps, Notes::default()));
    }

    #[test]
    fn one_mistyped_cell_is_never_skipped(map in any_map(7), cell in any::<usize>(), typo in "[o0?ㅇ_=]", header in any::<bool>()) {
        prop_assume!(map.columns() > 1);
        let mut rows: Vec<String> = map.text_rows().collect();
        let Position { row, column } = map.size().position(cell % map.size().cells());
        rows[row].replace_range(column..=column, &typo);
        let header = if header { map.to_string().lines().next().unwrap().to_owned() } else { String::new() };
        let text = format!("{header}\n{}", rows.join("\n"));
        prop_assert!(read_all(text.as_bytes(), Some(map.problem())).is_err(), "{}", text);
    }

    #[test]
    fn a_map_among_code_and_prose_gives_its_own_answer_or_a_refusal(
        (map, style, has_header) in (any_map(6), 0..8usize, any::<bool>()),
        round in prop::array::uniform2(prop::collection::vec(prop::sample::select(SURROUNDINGS), 0..5)),
    ) {
        // Without a size line, a line of symbols beside a map of its width is one of its rows.
        let is_like_row = |line: &&str| ["...", "***"].contains(line) && map.columns() == 3;
        prop_assume!(has_header || style > 2 || !round.concat().iter().any(is_like_row));
        let text = format!("{}\n{}\n{}\n", round[0].join("\n"), wrapped(&map, style, has_header), round[1].join("\n"));
        if let Ok(contents) = read_all(text.as_bytes(), Some(map.problem())) {
            prop_assert!(contents.maps == [map], "{}", text);
        }
    }

    #[test]
    fn a_row_that_touches_text_is_read_rightly_or_refused_at_a_line(
        (map, has_header, is_second) in (any_map(5).prop_filter("too like text", stands_out), prop::bool::weighted(0.2), any::<bool>()),
        (before, after) in prop::sample::select(TOUCHING),
        touched in prop::sample::select(&["first", "last", "any", "all"]),
        any_row in any::<usize>(),
    ) {
        // The end of a string is the end of its map.
        prop_assume!(touched == "last" || !after.starts_with("\"\"\""));
        let is_touched = |row| match touched {
            "first" => row == 0,
            "last" => row == map.rows() - 1,
            "any" => row == any_row % map.rows(),
            _ => true,
        };
        let mut lines: Vec<String> = map.to_string().lines().take(usize::from(has_header)).map(String::from).collect();
        let touch = |(row, cells)| if is_touched(row) { format!("{before}{cells}{after}") } else { cells };
        lines.extend(map.text_rows().enumerate().map(touch));
        // After a good map, a map that is skipped whole would go unnoticed too.
        let is_second = is_second && touched != "all";
        let text = if is_second { format!("{map}\nNext\n") } else { String::new() } + &lines.join("\n");
        match read_all(text.as_bytes(), Some(map.problem())) {
            Ok(contents) => prop_assert!(contents.maps == vec![map; 1 + usize::from(is_second)], "{}", text),
            Err(error) => prop_assert!(error.0.place.is_some() || touched == "all", "{}\n{}", error, text),
        }
    }

    #[test]
    fn no_bytes_cause_a_panic(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..40),
            "([.*XSD#@JA]{1,3}|[0-3] |\n|\n|[ ,\t|…한\u{1b}\u{200b}\\]\\[\"/>]|\\\\n){0,24}".prop_map(String::into_bytes),
        ],
    ) {
        match read_all(&bytes[..], None) {
            Ok(contents) => prop_assert!(contents.maps.iter().all(|map| map.to_string().parse().as_ref() == Ok(map))),
            Err(error) => {
                let report = error.report("name", Words::default(), false);
                prop_assert!(!report.contains(|character: char| character.is_control() && character != '\n'));
            }
        }
    }
}
