//! Grids of other kinds, which are refused by name.

use super::stray::SourceLine;
use super::symbols::Symbols;
use super::{Fault, ParseMapError};

/// Windows-1252's ellipsis, quotes, bullet and no-break space decode as rare Korean syllables, which swallow the next cell.
/// A row with them would then pass for a remark.
pub(super) fn refuse_western_row(bytes: &[u8], source: &SourceLine) -> Result<(), ParseMapError> {
    let may_be_in_row = |byte: &u8| match byte {
        0x80.. => matches!(byte, 0x85 | 0x91..=0x95 | 0xa0),
        _ => !byte.is_ascii_alphabetic() || Symbols::of(&[byte.to_ascii_uppercase()]).are_known(),
    };
    let is_garbled = source.text.as_bytes() != bytes && bytes.iter().all(may_be_in_row);
    if is_garbled { Err(Fault::Encoding.at(source.start())) } else { Ok(()) }
}

#[derive(Default)]
pub(super) struct Foreign {
    follows_width: bool,
    /// How many numbers or digits the last line had, if it had nothing else.
    numbers_above: usize,
    pub has_numeric_grid: bool,
}

impl Foreign {
    /// A MovingAI map is refused at once, since its `.` and `@` would pass for a map of ours.
    pub(super) fn look_at(&mut self, source: &SourceLine) -> Result<(), ParseMapError> {
        let words: Vec<&str> = source.text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
        if words == ["type", "octile"] || (words == ["map"] && self.follows_width) {
            return Err(Fault::MovingAi.at(source.start()));
        }
        self.follows_width = matches!(words[..], ["width" | "height", _]);
        let numbers = match words[..] {
            _ if !words.iter().all(|word| word.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit())) => 0,
            [digits] => digits.len(),
            _ => words.len(),
        };
        self.has_numeric_grid |= numbers > 1 && numbers == self.numbers_above;
        self.numbers_above = numbers;
        Ok(())
    }
}
