//! What a user can do, apart from how a terminal reports it.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum UserEvent {
    Key(Key),
    Mouse(Mouse),
    Paste(String),
    /// The new columns and rows.
    Resize(u16, u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Char(char),
    Ctrl(char),
    Named(Special),
    /// Only the arrows are told apart by Shift.
    Shift(Special),
}

/// A key that types nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Special {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    BackTab,
    Enter,
    Esc,
    Backspace,
    Delete,
    F(u8),
    /// No screen binds it, but it still counts as "any key".
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mouse {
    pub kind: Gesture,
    pub column: u16,
    pub row: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Down(Button),
    Drag(Button),
    Up(Button),
    /// With no button down.
    Move,
    ScrollUp,
    ScrollDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    Middle,
    Right,
}
