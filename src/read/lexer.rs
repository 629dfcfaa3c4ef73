//! Cuts a line of JSON or source code into strings, brackets and the rest. It knows no language.

use super::symbols::Symbols;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Lexeme {
    Open(char),
    Close,
    /// A string or a character, without its quotes and with its escapes undone.
    Quoted(String),
    /// A map's symbols without quotes, as Java prints an array.
    Bare(String),
    Number,
    Comma,
    Plus,
    Semicolon,
    /// A name, an operator, or a word of prose.
    Code,
}

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

pub(super) fn has_quotes_or_brackets(line: &str) -> bool {
    line.contains(|it: char| "[]{}".contains(it) || QUOTES.iter().any(|(open, _)| *open == it))
}

/// Whether a line is surely no prose: it calls, indexes, ends a statement, or names a field of JSON.
pub(super) fn is_surely_code(line: &str) -> bool {
    let is_name = |byte: u8| byte.is_ascii_lowercase() || byte == b'_';
    let applies = line.as_bytes().windows(2).any(|it| is_name(it[0]) && b"([".contains(&it[1]));
    let line = line.trim_end();
    applies
        || line.contains("\":")
        || (line.ends_with([';', '{', '}']) && line.contains([' ', '=', '(']))
        || (line.contains(" = ") && has_quotes_or_brackets(line))
}

/// The marks of a comment are left out, and so is a remark at the end.
pub(super) fn lexemes(line: &str) -> Vec<Lexeme> {
    const MARGINS: [&str; 8] = ["///", "//!", "//", "# ", "* ", "- ", ">", "\u{feff}"];
    let (mut lexemes, mut rest) = (Vec::new(), line.trim());
    while let Some(inner) = MARGINS.iter().find_map(|margin| rest.strip_prefix(margin)) {
        rest = inner.trim_start();
    }
    while let Some(first) = rest.chars().next() {
        let is_remark =
            rest.strip_prefix("# ").is_some_and(|remark| remark.starts_with(|it: char| it.is_alphanumeric()));
        if rest.starts_with("//") || rest == "\\" || is_remark {
            break;
        }
        let comment = rest.strip_prefix("/*").and_then(|inner| inner.split_once("*/"));
        let (lexeme, after) = comment.map_or_else(|| next_lexeme(first, rest), |(_, after)| (None, after));
        lexemes.extend(lexeme);
        rest = after.trim_start();
    }
    lexemes
}

fn next_lexeme(first: char, text: &str) -> (Option<Lexeme>, &str) {
    let after_first = &text[first.len_utf8()..];
    let single = match first {
        '[' | '{' | '(' => Lexeme::Open(first),
        ']' | '}' | ')' => Lexeme::Close,
        ',' => Lexeme::Comma,
        '+' => Lexeme::Plus,
        ';' => Lexeme::Semicolon,
        _ => {
            if let Some((_, close)) = QUOTES.iter().find(|(open, _)| *open == first) {
                let (content, after) = unquoted(after_first, *close).unzip();
                // Without its other half it is an apostrophe. The rest is then prose.
                return (Some(content.map_or(Lexeme::Code, Lexeme::Quoted)), after.unwrap_or(""));
            }
            let ends_word = |it: char| it.is_whitespace() || "[]{}(),+;\"'`“‘".contains(it);
            let (word, after) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
            let lexeme = match word {
                _ if Symbols::of(word.as_bytes()).are_known() => Lexeme::Bare(word.to_owned()),
                _ if word.trim_start_matches('-').parse::<u64>().is_ok() => Lexeme::Number,
                _ => Lexeme::Code,
            };
            return (Some(lexeme), after);
        }
    };
    (Some(single), after_first)
}

/// The text up to the closing quote, and what follows that.
fn unquoted(text: &str, close: char) -> Option<(String, &str)> {
    let (mut content, mut characters) = (String::new(), text.chars());
    loop {
        match characters.next()? {
            quote if quote == close => return Some((content, characters.as_str())),
            '\\' => match characters.next()? {
                'n' => content.push('\n'),
                'r' => {}
                't' => content.push('\t'),
                'u' => {
                    let digits: String = characters.by_ref().take(4).collect();
                    content.push(u32::from_str_radix(&digits, 16).ok().and_then(char::from_u32).unwrap_or('?'));
                }
                other => content.push(other),
            },
            other => content.push(other),
        }
    }
}
