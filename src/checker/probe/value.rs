//! A value as the shims write it: a word for each field, which is a whole number after a letter for its kind.
//!
//! | Letter | The number is |
//! |---|---|
//! | none | The value |
//! | `b`, `c` | A truth as 0 or 1, or a character's code |
//! | `i` | Very large, for infinity |
//! | `w` | Two or four bytes of a struct, which may or may not be a field |
//! | `u` | Only a stand-in, for a value of some other kind |

use crate::checker::lang::Spelling;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    kind: u8,
    pub number: i64,
}

impl Field {
    pub(super) fn parse(word: &str) -> Option<Self> {
        let kind = word.bytes().next().filter(u8::is_ascii_lowercase);
        Some(Self { kind: kind.unwrap_or(b' '), number: word[usize::from(kind.is_some())..].parse().ok()? })
    }

    /// `None` if it is no plain whole number.
    pub(crate) fn integer(self) -> Option<i64> {
        (self.kind == b' ').then_some(self.number)
    }

    pub(crate) fn is_truth(self) -> bool {
        self.kind == b'b'
    }

    pub(super) fn is_known(self) -> bool {
        !matches!(self.kind, b'u' | b'w')
    }

    /// As the language would write it.
    pub(crate) fn spelled(self, spelling: &Spelling) -> String {
        let character = u32::try_from(self.number).ok().and_then(char::from_u32);
        match (self.kind, character) {
            (b'b', _) => if self.number == 0 { spelling.no } else { spelling.yes }.to_owned(),
            (b'c', Some(character @ (' '..='~' | '\n' | '\r'))) => format!("{character:?}"),
            (b'i', _) => "inf".to_owned(),
            (b'u' | b'w', _) => "?".to_owned(),
            _ => self.number.to_string(),
        }
    }

    /// In as few columns as will do on a cell.
    pub(crate) fn brief(self, spelling: &Spelling) -> String {
        let digits = self.number.to_string();
        match self.spelled(spelling) {
            spelled if self.kind == b'b' => spelled.chars().take(1).collect::<String>().to_uppercase(),
            spelled if self.kind == b'c' => {
                spelled.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(&spelled).to_owned()
            }
            _ if self.kind == b' ' && digits.len() > 4 && digits[1..].bytes().all(|digit| digit == b'0') => {
                format!("{}e{}", &digits[..1], digits.len() - 1)
            }
            spelled => spelled,
        }
    }
}

/// One field as it is, or several in brackets. `None` if none is known. The first `ints` of a struct's are ints.
pub(super) fn spelled(fields: &[Field], ints: usize, spelling: &Spelling) -> Option<String> {
    let settled = |(index, field): (usize, &Field)| {
        if field.kind == b'w' && index < ints { Field { kind: b' ', ..*field } } else { *field }
    };
    let fields: Vec<Field> = fields.iter().enumerate().map(settled).collect();
    let text = fields.iter().map(|field| field.spelled(spelling)).collect::<Vec<_>>().join(", ");
    fields.iter().any(|field| field.is_known()).then(|| if fields.len() > 1 { format!("({text})") } else { text })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checker::lang::language_of;

    #[test]
    fn what_is_not_known_is_never_shown_as_a_number() {
        let python = &language_of("a.py".as_ref()).unwrap().grammar.as_ref().unwrap().spelling;
        let shown =
            |words: &str, ints| spelled(&words.split(' ').filter_map(Field::parse).collect::<Vec<_>>(), ints, python);
        assert_eq!(shown("-2 c83 b1 u0 i9", 0).unwrap(), "(-2, 'S', True, ?, inf)");
        assert_eq!(shown("w1 w2 w21843", 2).unwrap(), "(1, 2, ?)");
        assert_eq!([shown("w1 w2", 0), shown("u3", 9), shown("", 0)], [None, None, None]);
    }
}
