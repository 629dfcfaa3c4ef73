//! Keys and what they do. One table a screen drives its input, its footer and its help.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::ui::Ui;
use crate::map::{Direction, Tile};
use crate::text::{Phrase, Words};

/// A key with only the modifiers that bindings tell apart: Ctrl with a character, and Shift with an arrow.
pub(super) fn normalized(key: KeyEvent) -> KeyEvent {
    // AltGr arrives as Ctrl with Alt on Windows, and types a plain character.
    let is_control = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    match key.code {
        // An Enter that was typed before raw mode began arrives as a line feed.
        KeyCode::Char('j') if is_control => KeyCode::Enter.into(),
        KeyCode::Char(character) if is_control => {
            KeyEvent::new(KeyCode::Char(character.to_ascii_lowercase()), KeyModifiers::CONTROL)
        }
        KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down => {
            KeyEvent::new(key.code, key.modifiers & KeyModifiers::SHIFT)
        }
        code => code.into(),
    }
}

/// The character that a normalized key types, if any.
pub(super) fn typed(key: KeyEvent) -> Option<char> {
    key.code.as_char().filter(|_| key.modifiers.is_empty())
}

fn key_name(key: KeyEvent, ui: &Ui) -> String {
    let name = match key.code {
        KeyCode::Left if !ui.is_ascii() => "←".to_owned(),
        KeyCode::Right if !ui.is_ascii() => "→".to_owned(),
        KeyCode::Up if !ui.is_ascii() => "↑".to_owned(),
        KeyCode::Down if !ui.is_ascii() => "↓".to_owned(),
        KeyCode::PageUp => "PgUp".to_owned(),
        KeyCode::PageDown => "PgDn".to_owned(),
        KeyCode::BackTab => "Shift-Tab".to_owned(),
        KeyCode::Char(_) | KeyCode::F(_) => key.code.to_string(),
        // crossterm's own names for the rest differ between systems.
        code => format!("{code:?}"),
    };
    match key.modifiers {
        KeyModifiers::CONTROL => format!("Ctrl-{}", name.to_ascii_uppercase()),
        KeyModifiers::SHIFT => format!("Shift-{name}"),
        _ => name,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Panel {
    Code,
    Queues,
    Chart,
}

/// Which way to go through a list or through time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Back,
    On,
}

impl Way {
    pub(super) fn sign(self) -> i32 {
        if self == Self::On { 1 } else { -1 }
    }

    /// The next index in a list of `length`, going round at its ends.
    pub(super) fn cycle(self, index: usize, length: usize) -> usize {
        (index + if self == Self::On { 1 } else { length - 1 }) % length
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Quit,
    /// Leaves a screen that lies over another.
    GoBack,
    Help,
    /// Leaves whatever is innermost: a prompt, the inspector or a screen.
    Cancel,
    Confirm,
    Erase,

    PlayPause,
    Step(Way),
    ToEnd(Way),
    Speed(Way),
    StepSize(Way),
    GoToSecond,
    ToParting,
    /// In a real program: one line, and one run of the chosen line.
    StepLine(Way),
    RunOfLine(Way),
    ToWriter,

    OwnGrid,
    WideCode,
    View,
    Overlay,
    ChooseLine(Way),
    PageCode(Way),
    LookAhead,
    Neighbors,
    Toggle(Panel),
    ToggleAllPanels,
    Zoom(Way),
    Fit,
    Follow,
    Pan(Direction),
    Inspect,
    Cursor(Direction),

    Maps,
    Case(Way),
    Roll,
    Algorithms,
    Example,
    Compare,
    Edit,
    Learn,
    Watch,

    /// Paints, or marks a guess, at the cursor.
    Apply,
    Brush(Tile),
    Drag(Direction),
    Undo,
    Redo,
    Resize,
    Grow(Direction),
    Save,
    SaveAs,
    Discard,
    Try,

    Page(Way),
    /// A presenter's clicker: a step, an answer or a page, whichever is next.
    Advance(Way),
    Scroll(Way),
    Steer,
    Hint,
    Skip,
}

/// A group of keys in the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Time,
    Looking,
    Drawing,
    Elsewhere,
}

impl Action {
    pub(super) fn topic(self) -> Topic {
        use Action::*;
        match self {
            PlayPause | Step(_) | ToEnd(_) | Speed(_) | StepSize(_) | GoToSecond | ToParting | Neighbors => Topic::Time,
            StepLine(_) | RunOfLine(_) | ToWriter => Topic::Time,
            OwnGrid | WideCode | ChooseLine(_) | PageCode(_) => Topic::Looking,
            View | Overlay | LookAhead | Toggle(_) | ToggleAllPanels | Zoom(_) | Fit | Follow | Pan(_) | Inspect
            | Cursor(_) => Topic::Looking,
            Apply | Brush(_) | Drag(_) | Undo | Redo | Resize | Grow(_) | Save | SaveAs | Discard => Topic::Drawing,
            _ => Topic::Elsewhere,
        }
    }
}

/// One line of the help: related actions, and the keys of each with the best known first.
#[derive(Debug)]
pub(super) struct Binding {
    pub actions: &'static [(Action, &'static [KeyEvent])],
    pub help: Phrase,
    /// Its word in the footer, if it is one of the few that are shown there.
    pub hint: Option<Phrase>,
}

/// Declares bindings as `NAME = help, hint: { action => keys; ... }`. The hint may be left out.
///
/// A key is a variant of `KeyCode`, which may have a modifier: `Enter`, `Char('q')`, `Left + SHIFT`.
macro_rules! bindings {
    ($(
        $visibility:vis $name:ident = $help:ident $(, $hint:ident)?: {
            $($action:expr => $($code:ident $(($value:literal))? $(+ $modifier:ident)?),+);+
        }
    )*) => {
        $($visibility static $name: $crate::tui::keys::Binding = $crate::tui::keys::Binding {
            actions: &[$(($action, &[$(crossterm::event::KeyEvent::new(
                crossterm::event::KeyCode::$code $(($value))?,
                crossterm::event::KeyModifiers::NONE $(.union(crossterm::event::KeyModifiers::$modifier))?,
            )),+])),+],
            help: $crate::text::Words::$help,
            hint: { let hints: &[$crate::text::Phrase] = &[$($crate::text::Words::$hint)?]; hints.first().copied() },
        };)*
    };
}
pub(super) use bindings;

bindings! {
    pub(super) HELP = key_help, hint_help: { Action::Help => Char('?'), F(1) }
    pub(super) QUIT = key_quit, hint_quit: { Action::Quit => Char('q'), Char('c') + CONTROL }
    pub(super) GO_BACK = key_back, hint_back: { Action::GoBack => Char('q') }
    pub(super) BACK = key_back: { Action::Cancel => Esc }
    pub(super) PLAY = key_play, hint_play: { Action::PlayPause => Char(' ') }
    pub(super) PAUSE = key_play, hint_pause: { Action::PlayPause => Char(' ') }
    pub(super) STEP = key_step, hint_step: { Action::Step(Way::Back) => Left, Char('h'); Action::Step(Way::On) => Right, Char('l') }
    pub(super) STEP_SIZE = key_step_size, hint_step_size: { Action::StepSize(Way::On) => Tab }
    pub(super) STEP_SIZE_BACK = key_step_size_back: { Action::StepSize(Way::Back) => BackTab }
    pub(super) ENDS = key_ends: {
        Action::ToEnd(Way::Back) => Home, Char('g');
        Action::ToEnd(Way::On) => End, Char('G'), Char('$')
    }
    pub(super) SPEED = key_speed, hint_speed: { Action::Speed(Way::On) => Char('+'), Char('k'), Char('='), Up; Action::Speed(Way::Back) => Char('-'), Char('j'), Char('_'), Down }
    pub(super) VIEW = key_view, hint_view: { Action::View => Char('v') }
    pub(super) OVERLAY = key_overlay: { Action::Overlay => Char('o') }
    pub(super) AHEAD = key_ahead: { Action::LookAhead => Char('O'), Char('>') }
    pub(super) ZOOM = key_zoom: { Action::Zoom(Way::On) => Char('z'), Char(')'); Action::Zoom(Way::Back) => Char('x'), Char('('); Action::Fit => Char('Z'), Char('/') }
    pub(super) PAN = key_pan: {
        Action::Pan(Direction::Left) => Char('H'), Left + SHIFT;
        Action::Pan(Direction::Down) => Char('J'), Down + SHIFT;
        Action::Pan(Direction::Up) => Char('K'), Up + SHIFT;
        Action::Pan(Direction::Right) => Char('L'), Right + SHIFT
    }
    pub(super) FOLLOW = key_follow: { Action::Follow => Char('f') }
    pub(super) CURSOR = key_cursor, hint_cursor: {
        Action::Cursor(Direction::Left) => Left, Char('h');
        Action::Cursor(Direction::Down) => Down, Char('j');
        Action::Cursor(Direction::Up) => Up, Char('k');
        Action::Cursor(Direction::Right) => Right, Char('l')
    }
    pub(super) WALK = key_walk, hint_step: {
        Action::Cursor(Direction::Left) => Left, Char('h');
        Action::Cursor(Direction::Down) => Down, Char('j');
        Action::Cursor(Direction::Up) => Up, Char('k');
        Action::Cursor(Direction::Right) => Right, Char('l')
    }
    pub(super) CHECK = key_check, hint_check: { Action::Confirm => Enter }
    pub(super) ANSWER = key_skip, hint_skip: { Action::Skip => Char('a'), F(4) }
    pub(super) NEXT_PAGE = key_next_question, hint_next: { Action::Page(Way::On) => Enter, Char(' ') }
    pub(super) ALGORITHMS = key_algorithms: { Action::Algorithms => Char('a') }
    PROMPT_CONFIRM = key_confirm, key_confirm: { Action::Confirm => Enter }
    pub(super) PROMPT_ERASE = key_erase: { Action::Erase => Backspace, Char('h') + CONTROL }
    pub(super) CANCEL = key_cancel, key_cancel: { Action::Cancel => Esc }
}

/// The keys of a line of text that is being typed.
pub(super) fn prompt_keys() -> Vec<&'static Binding> {
    vec![&PROMPT_CONFIRM, &PROMPT_ERASE, &CANCEL]
}

impl Binding {
    /// The first key of each action and, if `with_seconds`, the second where every action has one of a kind.
    pub(super) fn label(&self, ui: &Ui, with_seconds: bool) -> String {
        let nth = |index: usize| {
            let keys: Vec<KeyEvent> =
                self.actions.iter().map(|(_, keys)| keys.get(index).copied()).collect::<Option<_>>()?;
            let names: Vec<String> = keys.iter().map(|key| key_name(*key, ui)).collect();
            let is_punctuation = |key: &KeyEvent| matches!(key.code, KeyCode::Char('[' | ',' | '<' | '{' | '/'));
            Some(match keys[..] {
                [first, _, _, _] if first.modifiers == KeyModifiers::SHIFT => {
                    format!("Shift-{}", ui.words.arrow_keys())
                }
                [first, _, _, _] if first.code == KeyCode::Left && ui.is_ascii() => ui.words.arrow_keys(),
                // A slash between these would pass for a key.
                _ if keys.iter().any(is_punctuation) => names.join(" "),
                [_, _, _, _] => names.concat(),
                _ => names.join("/"),
            })
        };
        [nth(0), nth(1).filter(|_| with_seconds)].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub(super) fn footer_text(&self, words: Words) -> Option<String> {
        self.hint.map(|hint| hint(words))
    }
}

pub(super) fn action_for(key: KeyEvent, bindings: &[&Binding]) -> Option<Action> {
    bindings.iter().flat_map(|binding| binding.actions).find(|(_, keys)| keys.contains(&key)).map(|(action, _)| *action)
}

#[cfg(test)]
mod tests {
    use KeyCode::{BackTab, Char, Enter, Left};

    use super::*;

    #[test]
    fn only_the_modifiers_that_bindings_tell_apart_are_kept() {
        let [none, shift, control, alt] =
            [KeyModifiers::NONE, KeyModifiers::SHIFT, KeyModifiers::CONTROL, KeyModifiers::ALT];
        for (pressed, meant) in [
            ((Char('G'), shift), (Char('G'), none)),
            ((Char('['), control | alt), (Char('['), none)),
            ((Char('S'), control | shift), (Char('s'), control)),
            ((Char('j'), control), (Enter, none)),
            ((Left, control | shift), (Left, shift)),
            ((BackTab, shift), (BackTab, none)),
        ] {
            let key = normalized(KeyEvent::new(pressed.0, pressed.1));
            assert_eq!((key.code, key.modifiers), meant);
        }
    }
}
