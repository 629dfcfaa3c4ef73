//! Windows reports a paste as keys, all at once. This tells such a burst from typing.

use super::input::{Key, Special, UserEvent};
use crate::read::read_all;

/// The events that came together: as one paste if they spell several lines or a map, and else as they are.
pub(super) fn recognized(events: Vec<UserEvent>) -> Vec<UserEvent> {
    let typed = |event: &UserEvent| match event {
        UserEvent::Key(Key::Char(character)) => Some(*character),
        UserEvent::Key(Key::Named(Special::Enter)) => Some('\n'),
        UserEvent::Key(Key::Named(Special::Tab)) => Some('\t'),
        _ => None,
    };
    // Shift, which a terminal presses for each capital, types nothing.
    let keys = events.iter().filter(|event| **event != UserEvent::Key(Key::Named(Special::Other)));
    let is_paste =
        |text: &String| text.trim().contains('\n') || (text.len() > 2 && read_all(text.as_bytes(), None).is_ok());
    keys.map(typed).collect::<Option<String>>().filter(is_paste).map_or(events, |text| vec![UserEvent::Paste(text)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_is_a_paste_and_quick_keys_are_not() {
        let keys = |text: &str| -> Vec<UserEvent> {
            text.chars()
                .map(|it| UserEvent::Key(if it == '\n' { Key::Named(Special::Enter) } else { Key::Char(it) }))
                .collect()
        };
        for text in ["2 2\nS.\n.D\n", "S..D", "S?\nD"] {
            assert_eq!(recognized(keys(text)), [UserEvent::Paste(text.to_owned())]);
        }
        for text in ["j", "llll", "sd", "12\n", "jjj"] {
            assert_eq!(recognized(keys(text)), keys(text));
        }
    }
}
