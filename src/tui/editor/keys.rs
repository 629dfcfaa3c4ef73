//! The editor's keys.

use super::{Editor, EditorMode, Purpose};
use crate::map::{Direction, Tile};
use crate::tui::input::Key::{Char, Ctrl, Named, Shift};
use crate::tui::input::Special;
use crate::tui::keys::named::{ENTER, SPACE};
use crate::tui::keys::{self, Action, Binding, Way, bindings};

bindings! {
    PAINT = key_paint, hint_paint: { Action::Apply => SPACE, ENTER }
    DRAG = key_drag: {
        Action::Drag(Direction::Left) => Char('H'), Shift(Special::Left);
        Action::Drag(Direction::Down) => Char('J'), Shift(Special::Down);
        Action::Drag(Direction::Up) => Char('K'), Shift(Special::Up);
        Action::Drag(Direction::Right) => Char('L'), Shift(Special::Right)
    }
    pub(super) OPEN = key_paint_open: { Action::Brush(Tile::Open) => Char('.'), Char('1'), Named(Special::Backspace), Named(Special::Delete) }
    pub(super) ROCK = key_paint_rock: { Action::Brush(Tile::Rock) => Char('x'), Char('2'), Char('X'), Char('#') }
    pub(super) WATER = key_paint_water: { Action::Brush(Tile::Water) => Char('w'), Char('3'), Char('*'), Char('f'), Char('F'), Char('M') }
    pub(super) START = key_paint_start: { Action::Brush(Tile::Start) => Char('s'), Char('4'), Char('S'), Char('@'), Char('A') }
    pub(super) DEN = key_paint_den: { Action::Brush(Tile::Den) => Char('d'), Char('5'), Char('D') }
    UNDO = key_undo, hint_undo: { Action::Undo => Char('u'), Char('(') }
    REDO = key_redo: { Action::Redo => Char('U'), Char(')'), Ctrl('r'), Ctrl('y') }
    RESIZE = key_resize, hint_resize: { Action::Resize => Char('r') }
    COLUMNS = key_columns: { Action::Grow(Direction::Left) => Char('<'); Action::Grow(Direction::Right) => Char('>') }
    ROWS = key_rows: { Action::Grow(Direction::Up) => Char('{'); Action::Grow(Direction::Down) => Char('}') }
    ZOOM = key_zoom: { Action::Zoom(Way::On) => Char('+'), Char('='), Char('z'); Action::Zoom(Way::Back) => Char('-'); Action::Fit => Char('/'), Char('Z') }
    TRY = key_try, hint_play: { Action::Try => Char('p'), Named(Special::F(5)) }
    SAVE = key_save, hint_save: { Action::Save => Ctrl('s'), Named(Special::F(2)) }
    SAVE_AS = key_save_as: { Action::SaveAs => Ctrl('o'), Named(Special::F(3)) }
    SAVE_FIRST = key_save, hint_save: { Action::Save => Char('y'), ENTER, Char('s'), Ctrl('s') }
    DISCARD = key_discard, key_discard: { Action::Discard => Char('n'), Char('d'), Named(Special::Delete) }
    OVERWRITE = key_overwrite, key_overwrite: { Action::Confirm => Char('y'), Char('!') }
    OTHER_NAME = key_save_as, key_save_as: { Action::SaveAs => Char('n'), Named(Special::F(3)) }
}

impl Editor {
    pub(super) fn keys(&self) -> Vec<&'static Binding> {
        match self.mode {
            EditorMode::Drawing => {}
            EditorMode::Sizing(_) | EditorMode::Naming { .. } => return keys::prompt_keys(),
            EditorMode::Leaving(_) => return vec![&SAVE_FIRST, &DISCARD, &keys::CANCEL],
            EditorMode::Overwriting { .. } => return vec![&OVERWRITE, &OTHER_NAME, &keys::CANCEL],
        }
        let has_file = self.purpose != Purpose::Challenge;
        let mut bindings = vec![&PAINT, &TRY];
        bindings.extend(has_file.then_some(&SAVE));
        bindings.extend((self.purpose == Purpose::FromPlayer).then_some(&keys::BACK));
        bindings.extend([&UNDO, &RESIZE, &keys::CURSOR, &DRAG, &OPEN, &ROCK, &WATER, &START]);
        bindings.extend(self.canvas.map().den().map(|_| &DEN));
        bindings.extend([&REDO, &COLUMNS, &ROWS, &ZOOM]);
        bindings.extend([&SAVE_AS, &keys::ALGORITHMS].into_iter().filter(|_| has_file));
        bindings
    }
}
