//! Windows reports a paste as keys, all at once. This tells such a burst from typing.

use crossterm::event::{Event, KeyCode, KeyEvent};

use super::keys;
use crate::read::read_all;

/// The events that came together: as one paste if they spell several lines or a map, and else as they are.
pub(super) fn recognized(events: Vec<Event>) -> Vec<Event> {
    let typed = |event: &Event| match keys::normalized(event.as_key_event()?) {
        KeyEvent { code: KeyCode::Enter, .. } => Some('\n'),
        KeyEvent { code: KeyCode::Tab, .. } => Some('\t'),
        key => keys::typed(key),
    };
    // Shift, which a terminal presses for each capital, types nothing.
    let is_silent =
        |event: &Event| matches!(event, Event::Key(KeyEvent { code: KeyCode::Modifier(_) | KeyCode::Null, .. }));
    let keys = events.iter().filter(|event| !is_silent(event));
    let is_paste =
        |text: &String| text.trim().contains('\n') || (text.len() > 2 && read_all(text.as_bytes(), None).is_ok());
    keys.map(typed).collect::<Option<String>>().filter(is_paste).map_or(events, |text| vec![Event::Paste(text)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_is_a_paste_and_quick_keys_are_not() {
        let keys = |text: &str| -> Vec<Event> {
            text.chars()
                .map(|it| Event::Key(if it == '\n' { KeyCode::Enter } else { KeyCode::Char(it) }.into()))
                .collect()
        };
        for text in ["2 2\nS.\n.D\n", "S..D", "S?\nD"] {
            assert_eq!(recognized(keys(text)), [Event::Paste(text.to_owned())]);
        }
        for text in ["j", "llll", "sd", "12\n", "jjj"] {
            assert_eq!(recognized(keys(text)), keys(text));
        }
    }
}
