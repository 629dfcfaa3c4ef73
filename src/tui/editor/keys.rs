//! The editor's keys.

use super::{Editor, Mode, Purpose};
use crate::map::{Direction, Tile};
use crate::tui::keys::{self, Action, Binding, Way, bindings};

bindings! {
    PAINT = key_paint, hint_paint: { Action::Apply => Char(' '), Enter }
    DRAG = key_drag: {
        Action::Drag(Direction::Left) => Char('H'), Left + SHIFT;
        Action::Drag(Direction::Down) => Char('J'), Down + SHIFT;
        Action::Drag(Direction::Up) => Char('K'), Up + SHIFT;
        Action::Drag(Direction::Right) => Char('L'), Right + SHIFT
    }
    pub(super) OPEN = key_paint_open: { Action::Brush(Tile::Open) => Char('.'), Char('1'), Backspace, Delete }
    pub(super) ROCK = key_paint_rock: { Action::Brush(Tile::Rock) => Char('x'), Char('2'), Char('X'), Char('#') }
    pub(super) WATER = key_paint_water: { Action::Brush(Tile::Water) => Char('w'), Char('3'), Char('*'), Char('f'), Char('F'), Char('M') }
    pub(super) START = key_paint_start: { Action::Brush(Tile::Start) => Char('s'), Char('4'), Char('S'), Char('@'), Char('A') }
    pub(super) DEN = key_paint_den: { Action::Brush(Tile::Den) => Char('d'), Char('5'), Char('D') }
    UNDO = key_undo, hint_undo: { Action::Undo => Char('u'), Char('(') }
    REDO = key_redo: { Action::Redo => Char('U'), Char(')'), Char('r') + CONTROL, Char('y') + CONTROL }
    RESIZE = key_resize, hint_resize: { Action::Resize => Char('r') }
    COLUMNS = key_columns: { Action::Grow(Direction::Left) => Char('<'); Action::Grow(Direction::Right) => Char('>') }
    ROWS = key_rows: { Action::Grow(Direction::Up) => Char('{'); Action::Grow(Direction::Down) => Char('}') }
    ZOOM = key_zoom: { Action::Zoom(Way::On) => Char('+'), Char('='), Char('z'); Action::Zoom(Way::Back) => Char('-'); Action::Fit => Char('/'), Char('Z') }
    TRY = key_try, hint_play: { Action::Try => Char('p'), F(5) }
    SAVE = key_save, hint_save: { Action::Save => Char('s') + CONTROL, F(2) }
    SAVE_AS = key_save_as: { Action::SaveAs => Char('o') + CONTROL, F(3) }
    SAVE_FIRST = key_save, hint_save: { Action::Save => Char('y'), Enter, Char('s'), Char('s') + CONTROL }
    DISCARD = key_discard, key_discard: { Action::Discard => Char('n'), Char('d'), Delete }
    OVERWRITE = key_overwrite, key_overwrite: { Action::Confirm => Char('y'), Char('!') }
    OTHER_NAME = key_save_as, key_save_as: { Action::SaveAs => Char('n'), F(3) }
}

impl Editor {
    pub(super) fn keys(&self) -> Vec<&'static Binding> {
        match self.mode {
            Mode::Drawing => {}
            Mode::Sizing(_) | Mode::Naming { .. } => return keys::prompt_keys(),
            Mode::Leaving(_) => return vec![&SAVE_FIRST, &DISCARD, &keys::CANCEL],
            Mode::Overwriting { .. } => return vec![&OVERWRITE, &OTHER_NAME, &keys::CANCEL],
        }
        let has_file = self.purpose != Purpose::Challenge;
        let mut bindings = vec![&PAINT, &TRY];
        bindings.extend(has_file.then_some(&SAVE));
        bindings.extend((self.purpose == Purpose::FromPlayer).then_some(&keys::BACK));
        bindings.extend([&UNDO, &RESIZE, &keys::CURSOR, &DRAG, &OPEN, &ROCK]);
        let brushes = [(Tile::Water, &WATER), (Tile::Start, &START), (Tile::Den, &DEN)];
        bindings.extend(brushes.into_iter().filter(|(tile, _)| self.can_paint(*tile)).map(|(_, binding)| binding));
        bindings.extend([&REDO, &COLUMNS, &ROWS, &ZOOM]);
        bindings.extend([&SAVE_AS, &keys::ALGORITHMS].into_iter().filter(|_| has_file));
        bindings
    }
}
