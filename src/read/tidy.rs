//! Undoes what editors, chat apps, Markdown and source code do to the characters of a line.

/// A character as it was meant, and the byte of the line that it came from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub meaning: char,
    pub offset: usize,
}

impl Glyph {
    /// Whether it ends a spreadsheet's cell, even an empty one.
    pub(super) fn is_delimiter(self) -> bool {
        matches!(self.meaning, ',' | ';' | '\t' | '|')
    }

    pub(super) fn is_separator(self) -> bool {
        self.is_delimiter() || matches!(self.meaning, ' ' | '\n')
    }
}

#[derive(Debug, Default)]
pub(super) struct Tidied {
    /// In upper case. `\n` stands where one line of the file holds several lines of the map.
    pub glyphs: Vec<Glyph>,
    /// A character that was taken for a symbol which it only resembles, and what it was taken for.
    pub lookalike: Option<(char, &'static str)>,
    /// A remark that was cut off the end.
    pub remark: Option<String>,
}

const SPELLINGS: &[(&str, &str)] = &[
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&ast;", "*"),
    ("&#42;", "*"),
    ("&#46;", "."),
    ("&#35;", "#"),
    ("&hellip;", "..."),
    ("<br>", "\n"),
    ("<br/>", "\n"),
    ("<br />", "\n"),
    ("\\r\\n", "\n"),
    ("\\n", "\n"),
    ("\\*", "*"),
    ("\\.", "."),
    ("\\#", "#"),
    ("\\@", "@"),
];

const LOOKALIKES: &[(&str, &str)] = &[("…⋯", "..."), ("‥", ".."), ("․·∙・ㆍ。", "."), ("∗⁎✱✳﹡•", "*"), ("✕✖", "X")];

/// Comment and quotation marks that are not symbols of any map.
const MARGINS: &[&str] = &["///", "//!", "//", "/**", "/*", "-- ", "- ", "% ", ">"];

const REMARKS: &[&str] = &["//", "=>", "->", "→", "<-", "←"];

pub(super) fn tidy(line: &str) -> Tidied {
    let mut tidied = Tidied::default();
    let rest = without_edges(line, &mut tidied);
    push_glyphs(line, rest, &mut tidied);
    tidied
}

/// The whole line, with its comment marks and its remark.
pub(super) fn glyphs_of(line: &str) -> Vec<Glyph> {
    let mut tidied = Tidied::default();
    push_glyphs(line, line, &mut tidied);
    tidied.glyphs
}

/// `rest` is a part of `line`.
fn push_glyphs(line: &str, mut rest: &str, tidied: &mut Tidied) {
    let end = rest.as_ptr() as usize - line.as_ptr() as usize + rest.len();
    while let Some(character) = rest.chars().next() {
        let offset = end - rest.len();
        let mut put = |meaning: &str| tidied.glyphs.extend(meaning.chars().map(|meaning| Glyph { meaning, offset }));
        let escape = matches!(character, '&' | '<' | '\\')
            .then(|| SPELLINGS.iter().find(|(spelling, _)| rest.starts_with(spelling)));
        if let Some((spelling, meaning)) = escape.flatten() {
            put(meaning);
            rest = &rest[spelling.len()..];
            continue;
        }
        rest = &rest[character.len_utf8()..];
        let lookalike = (!character.is_ascii()).then(|| LOOKALIKES.iter().find(|(forms, _)| forms.contains(character)));
        if let Some((_, meaning)) = lookalike.flatten() {
            put(meaning);
            tidied.lookalike.get_or_insert((character, meaning));
        } else if let Some(meaning) = meaning_of(character) {
            tidied.glyphs.push(Glyph { meaning, offset });
        }
    }
}

/// The line without the comment marks before it and the remark after it.
fn without_edges<'a>(line: &'a str, tidied: &mut Tidied) -> &'a str {
    let is_padding = |character: char| character.is_whitespace() || is_invisible(character);
    let mut text = line;
    while let Some(rest) = MARGINS.iter().find_map(|margin| text.trim_start_matches(is_padding).strip_prefix(margin)) {
        text = rest;
    }
    if let Some(start) = REMARKS.iter().filter_map(|mark| text.find(mark)).min() {
        tidied.remark = Some(text[start..].to_owned());
        text = &text[..start];
    }
    text = text.trim_end_matches(is_padding);
    let closers: &[&str] = if text.contains('"') { &[" */", "\\", "+"] } else { &[" */", "\\"] };
    closers.iter().fold(text, |text, closer| text.strip_suffix(closer).unwrap_or(text))
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

fn meaning_of(character: char) -> Option<char> {
    const FULL_WIDTH_SHIFT: u32 = 0xfee0;
    Some(match character {
        _ if is_invisible(character) => return None,
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => ' ',
        '\t' => '\t',
        '×' => 'X',
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_SHIFT)?.to_ascii_uppercase(),
        _ if character.is_whitespace() => ' ',
        _ => character.to_ascii_uppercase(),
    })
}
