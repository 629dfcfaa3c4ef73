//! Says what one line is, as far as that can be told without its neighbours.

use super::symbols::Symbols;
use super::tidy::Glyph;
use crate::map::{HeaderOrder, Problem};

#[derive(Debug)]
pub(super) enum Item {
    Blank,
    /// A code fence, an empty row of a spreadsheet, a table's rule or the end of a comment.
    Decoration,
    /// A count of maps, an answer, or half of a header.
    Number(usize),
    Header(Header),
    Row(Row),
    Text,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub numbers: [usize; 2],
    /// The order that the header's own words give, as in `width 6, height 4`.
    pub named_order: Option<HeaderOrder>,
    /// Whether it stands in a comment whose mark, `#` or `*`, is also a symbol.
    pub in_comment: bool,
}

#[derive(Debug, Default)]
pub(super) struct Row {
    pub cells: Vec<u8>,
    pub shape: RowShape,
}

/// How a row was written.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RowShape {
    /// The byte of the line at which its first cell stands.
    pub offset: usize,
    /// The empty spreadsheet cells before it.
    pub indent: usize,
    /// The byte at which an empty spreadsheet cell stands between two full ones.
    pub hole: Option<usize>,
    /// The byte at which it is broken into words that are not its single cells, as in `... S..D`.
    pub gap: Option<usize>,
    pub margin: Margin,
    /// Whether it is one of several words on its line.
    pub shares_line: bool,
}

/// Whether a row's first cell might be a comment mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Margin {
    #[default]
    None,
    /// `# . . S`
    Possible,
    /// `# ..S`
    Likely,
}

type Token<'a> = &'a [Glyph];

pub(super) fn tokens(glyphs: &[Glyph]) -> Vec<Token<'_>> {
    glyphs.split(|glyph| glyph.is_separator()).filter(|token| !token.is_empty()).collect()
}

fn text_of(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.meaning).collect()
}

fn bytes_of(token: Token<'_>) -> impl Iterator<Item = u8> {
    token.iter().map(|glyph| u8::try_from(glyph.meaning).unwrap_or(0))
}

fn is_symbols(token: Token) -> bool {
    bytes_of(token).all(|byte| Symbols::of(&[byte]).are_known())
}

/// A number too large to hold still counts as one, so that it is refused as too large.
fn number(digits: &str) -> Option<usize> {
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The items of one line. `raw` is the line before it was tidied.
pub(super) fn classify(glyphs: &[Glyph], raw: &str) -> Vec<Item> {
    let tokens = tokens(glyphs);
    let raw = raw.trim();
    let is_fence = raw.starts_with("```") || raw.starts_with("~~~");
    if tokens.is_empty() {
        return vec![if is_fence || raw.contains([',', ';']) { Item::Decoration } else { Item::Blank }];
    }
    if tokens.iter().all(|token| is_symbols(token)) {
        return rows(glyphs, &tokens);
    }
    if let [word] = tokens[..] {
        let parts: Vec<Token> = word.split(|glyph| glyph.meaning == '/').collect();
        if parts.len() > 1
            && parts.iter().all(|part| !part.is_empty() && part.len() == parts[0].len() && is_symbols(part))
        {
            return rows_of_one_line(&parts);
        }
    }
    let is_table_rule =
        (raw.contains(['|', '+']) || raw.len() >= 3) && raw.chars().all(|character| "|+-=: ".contains(character));
    let uncommented = if is_comment_mark(tokens[0]) { &tokens[1..] } else { &tokens };
    let lone_number = if let [token] = uncommented { number(&text_of(token)) } else { None };
    let single = lone_number.map(Item::Number).or_else(|| header(glyphs).map(Item::Header));
    let other = if is_fence || is_table_rule || matches!(raw, "*/" | "**/") { Item::Decoration } else { Item::Text };
    whole_input(&tokens).unwrap_or_else(|| vec![single.unwrap_or(other)])
}

fn is_comment_mark(token: Token) -> bool {
    matches!(token, [Glyph { meaning: '#' | '*', .. }])
}

fn row_of(tokens: &[Token]) -> Row {
    let cells = tokens.iter().flat_map(|token| bytes_of(token)).collect();
    Row { cells, shape: RowShape { offset: tokens[0][0].offset, ..RowShape::default() } }
}

fn rows_of_one_line(words: &[Token]) -> Vec<Item> {
    words
        .chunks(1)
        .map(row_of)
        .map(|row| Item::Row(Row { shape: RowShape { shares_line: true, ..row.shape }, ..row }))
        .collect()
}

fn rows(glyphs: &[Glyph], tokens: &[Token]) -> Vec<Item> {
    if tokens.len() > 1 && tokens.iter().all(|token| token.len() == tokens[0].len() && token.len() > 1) {
        return rows_of_one_line(tokens);
    }
    let mut row = row_of(tokens);
    // "Max" is made of symbols, but of no one judge's.
    if row.cells.iter().all(u8::is_ascii_alphabetic)
        && !Problem::lettered().any(|problem| Symbols::of(&row.cells).fit(problem))
    {
        return vec![Item::Text];
    }
    if tokens.len() > 1 && is_comment_mark(tokens[0]) {
        row.shape.margin = if tokens.len() == 2 && tokens[1].len() > 1 { Margin::Likely } else { Margin::Possible };
    }
    if tokens.iter().all(|token| token.len() == 1) {
        let gaps: Vec<&[Glyph]> = glyphs.split(|glyph| !glyph.is_separator()).collect();
        let delimiters = |gap: &[Glyph]| gap.iter().filter(|glyph| glyph.is_delimiter()).count();
        if gaps[1..tokens.len()].iter().any(|gap| delimiters(gap) > 0) {
            row.shape.indent = delimiters(gaps[0]);
            row.shape.hole = gaps[1..tokens.len()].iter().find(|gap| delimiters(gap) > 1).map(|gap| gap[1].offset);
        }
    } else if let [_, second, ..] = tokens {
        row.shape.gap = Some(second[0].offset.saturating_sub(1));
    }
    vec![Item::Row(row)]
}

/// A header and its rows on one line, as a chat or a shell's `echo` leaves them.
fn whole_input(tokens: &[Token]) -> Option<Vec<Item>> {
    let numeric = |token: &Token| number(&text_of(token));
    let runs: Vec<&[Token]> =
        tokens.chunk_by(|one, other| numeric(one).is_some() == numeric(other).is_some()).collect();
    let mut items = Vec::new();
    for (index, pair) in runs.chunks(2).enumerate() {
        let numbers: Vec<usize> = pair[0].iter().map(numeric).collect::<Option<_>>()?;
        match (&numbers[..], pair.get(1)) {
            (&[answer], None) if index > 0 => items.push(Item::Number(answer)),
            (&[.., first, second], Some(words)) if numbers.len() <= 3 && words.iter().all(|word| is_symbols(word)) => {
                items.extend(numbers[..numbers.len() - 2].iter().copied().map(Item::Number));
                items.push(Item::Header(Header { numbers: [first, second], named_order: None, in_comment: false }));
                let symbols = Symbols::of(&row_of(words).cells);
                let size = symbols.likeliest_problem().header.size([first, second]);
                let one_word_a_cell = size.rows.checked_mul(size.columns) == Some(words.len());
                items.extend(
                    words.chunks(if one_word_a_cell { size.columns } else { 1 }).map(|row| Item::Row(row_of(row))),
                );
            }
            _ => return None,
        }
    }
    Some(items)
}

const ROW_WORDS: &[&str] = &["R", "H", "ROW", "ROWS", "HEIGHT", "행", "세로", "높이"];
const COLUMN_WORDS: &[&str] = &["C", "W", "COL", "COLS", "COLUMN", "COLUMNS", "WIDTH", "열", "가로", "너비"];
const OTHER_WORDS: &[&str] = &["N", "M", "X", "BY", "AND", "SIZE", "GRID", "INPUT", "크기", "입력"];

/// Two numbers with nothing round them but punctuation and the words of a size.
fn header(glyphs: &[Glyph]) -> Option<Header> {
    let text = text_of(glyphs);
    let characters: Vec<char> = text.chars().collect();
    // `#1 10` is an answer, `-3 3` is no size, and `1.5` and `12/25` are not two numbers.
    if characters.windows(2).any(|pair| "#-./".contains(pair[0]) && pair[1].is_ascii_digit()) {
        return None;
    }
    let numbers: Vec<usize> = text.split(|character: char| !character.is_ascii_digit()).filter_map(number).collect();
    let words: Vec<&str> =
        text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_punctuation = |character: char| character.is_alphanumeric() || " \t,;|:=()*#".contains(character);
    let known = |word: &&str| [ROW_WORDS, COLUMN_WORDS, OTHER_WORDS].iter().any(|list| list.contains(word));
    if !text.chars().all(is_punctuation) || !words.iter().all(known) {
        return None;
    }
    let named_order = words.iter().find_map(|word| match (ROW_WORDS.contains(word), COLUMN_WORDS.contains(word)) {
        (true, _) => Some(HeaderOrder::RowsFirst),
        (_, true) => Some(HeaderOrder::ColumnsFirst),
        _ => None,
    });
    Some(Header {
        numbers: numbers.try_into().ok()?,
        named_order,
        in_comment: text.trim_start().starts_with(['#', '*']),
    })
}
