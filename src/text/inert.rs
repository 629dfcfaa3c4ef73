//! Makes text from files and programs safe to show.

use std::path::Path;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The same text, character for character, with a visible stand-in for whatever a terminal would act on.
pub(crate) fn inert(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let stand_in = |character: char| match character {
        '\t' => ' ',
        '\0'..='\u{1f}' => char::from_u32(CONTROL_PICTURES + character as u32).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\u{7f}'..='\u{9f}'
        | '\u{61c}'
        | '\u{200e}'
        | '\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{fffe}'
        | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(stand_in).collect()
}

pub(crate) fn inert_path(path: &Path) -> String {
    inert(&path.to_string_lossy())
}

/// The text cut to `width` columns, with an ellipsis if anything was lost.
pub(crate) fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used < width
    };
    text.chars().take_while(fits).chain((width > 0).then_some('…')).collect()
}

/// Someone else's lines, indented and inert. Of too many, the first and the last are kept.
pub(crate) fn excerpt(text: &str, most_lines: usize, width: usize) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > most_lines {
        lines.splice(most_lines / 2..lines.len() - most_lines / 2, ["[...]"]);
    }
    lines.into_iter().map(|line| format!("    {}", shortened(&inert(line), width))).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_become_visible() {
        assert_eq!(inert("a\u{1b}[2J\u{9b}\u{202e}한\n"), "a␛[2J��한␊");
    }

    #[test]
    fn wide_characters_count_twice() {
        assert_eq!([shortened("고슴도치", 8), shortened("고슴도치", 6), shortened("ab", 0)], ["고슴도치", "고슴…", ""]);
    }
}
