//! The bottom line: the few most useful keys, which can also be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::tui::draw;
use crate::tui::keys::{Action, Binding};
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

const GAP: u16 = 2;

struct Hint {
    binding: &'static Binding,
    keys: String,
    text: String,
    area: Rect,
}

fn hints(bindings: &[&'static Binding], mut row: Rect, ui: &Ui) -> Vec<Hint> {
    let hint = |binding: &&'static Binding| {
        Some(Hint { binding, keys: binding.label(ui, false), text: binding.footer_text(ui.words)?, area: Rect::ZERO })
    };
    let width = |hint: &Hint| draw::width_of(&hint.keys) + 1 + draw::width_of(&hint.text);
    let mut hints: Vec<Hint> = bindings.iter().filter_map(hint).collect();
    // The last two lead to the rest, so the ones before them go first.
    while hints.len() > 2 && hints.iter().map(|hint| width(hint) + GAP).sum::<u16>() > row.width + GAP {
        hints.remove(hints.len() - 3);
    }
    for hint in &mut hints {
        hint.area = draw::cut_left(&mut row, width(hint));
        draw::cut_left(&mut row, GAP);
    }
    hints
}

pub(in crate::tui) fn draw(bindings: &[&'static Binding], row: Rect, buffer: &mut Buffer, ui: &Ui) {
    for Hint { keys, text, mut area, .. } in hints(bindings, row, ui) {
        draw::write(buffer, &mut area, &keys, ui.bold(Ink::Accent));
        draw::write(buffer, &mut area, &format!(" {text}"), ui.ink(Ink::Dim));
    }
}

/// The action of the key under a click. A click on the word takes the last of its keys.
pub(in crate::tui) fn action_at(column: u16, bindings: &[&'static Binding], row: Rect, ui: &Ui) -> Option<Action> {
    let hint =
        hints(bindings, row, ui).into_iter().find(|hint| (hint.area.left()..hint.area.right()).contains(&column))?;
    let actions = hint.binding.actions;
    let index = usize::from(column - hint.area.x) * actions.len() / usize::from(draw::width_of(&hint.keys));
    actions.get(index).or(actions.last()).map(|(action, _)| *action)
}
