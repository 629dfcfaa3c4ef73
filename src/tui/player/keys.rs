//! The player's keys.

use super::{Mode, Player, Purpose};
use crate::tui::keys::{self, Action, Binding, Panel, Way, bindings};

bindings! {
    GO_TO = key_go_to: { Action::GoToSecond => Char(':') }
    GO = key_confirm, key_confirm: { Action::Confirm => Enter, Char('G'), Char('g') }
    NEIGHBORS = key_neighbors: { Action::Neighbors => Char('n') }
    PANELS = key_panels: { Action::Toggle(Panel::Code) => Char('c'); Action::Toggle(Panel::Queues) => Char('u'); Action::Toggle(Panel::Chart) => Char('s') }
    ALL_PANELS = key_all_panels: { Action::ToggleAllPanels => Char('b') }
    INSPECT = key_inspect, hint_inspect: { Action::Inspect => Char('i') }
    INSPECT_CELL = key_inspect_cell, hint_inspect_cell: { Action::Inspect => Char('i') }
    STOP_INSPECTING = key_stop_inspecting, hint_close: { Action::Cancel => Esc }
    CLOSE_CURSOR = key_stop_inspecting, hint_close: { Action::Cancel => Esc, Char('i') }
    JUMP = key_jump, hint_jump: { Action::Confirm => Enter }
    STEP_WHILE_INSPECTING = key_step, hint_step: { Action::Step(Way::Back) => Char(','); Action::Step(Way::On) => Char('.') }
    CASES = key_cases, hint_cases: {
        Action::Case(Way::Back) => Char('['), PageUp;
        Action::Case(Way::On) => Char(']'), PageDown
    }
    MAPS = key_maps, hint_maps: { Action::Maps => Char('m') }
    ROLL = key_roll: { Action::Roll => Char('r') }
    COMPARE = key_compare: { Action::Compare => Char('d') }
    EDIT = key_edit: { Action::Edit => Char('e') }
    STEER = key_steer, hint_steer: { Action::Steer => Char('p'), F(5) }
    LEARN = key_learn: { Action::Learn => Char('t') }
    BACK_TO_EDITOR = key_back_to_editor, hint_edit: { Action::Try => Char('p'), Char('e'), Esc }
}

impl Player {
    pub(super) fn keys(&self) -> Vec<&'static Binding> {
        if self.recording.ready().is_none() {
            return Vec::new();
        }
        let mut bindings: Vec<&Binding> = match self.mode {
            Mode::Typing(_) => return [&GO].into_iter().chain(keys::prompt_keys().split_off(1)).collect(),
            Mode::Inspecting => {
                vec![&keys::CURSOR, &JUMP, &CLOSE_CURSOR, &STEP_WHILE_INSPECTING, self.controls.transport.binding()]
            }
            Mode::Playing if self.inspected.is_some() => {
                vec![&JUMP, &STOP_INSPECTING, self.controls.transport.binding(), &keys::STEP]
            }
            Mode::Playing if self.purpose == Purpose::Trial => {
                vec![&BACK_TO_EDITOR, self.controls.transport.binding(), &keys::STEP]
            }
            Mode::Playing => vec![self.controls.transport.binding(), &keys::STEP],
        };
        if let Some(debugger) = &self.debugger {
            let own = debugger.bindings(self.mode == Mode::Inspecting, self.inspected.is_some());
            let is_replaced = |it: &&Binding| {
                it.actions
                    .iter()
                    .all(|(_, keys)| own.iter().flat_map(|it| it.actions).any(|(_, own)| own[0] == keys[0]))
            };
            bindings.retain(|it| !is_replaced(it));
            bindings.extend(own);
        }
        let can_run_again = self.source.setup().is_some();
        let is_watching = self.purpose == Purpose::Watching && can_run_again;
        bindings.extend((is_watching && self.opened.maps.len() > 1).then_some(&CASES));
        bindings.extend([&keys::STEP_SIZE, &keys::STEP_SIZE_BACK]);
        bindings.extend((self.mode == Mode::Playing).then_some(&keys::SPEED));
        bindings.extend([&keys::ENDS, &GO_TO]);
        bindings.extend(is_watching.then_some(&MAPS));
        bindings.extend((is_watching && self.map().hedgehog().is_some()).then_some(&STEER));
        let inspect = if self.map().hedgehog().is_some() { &INSPECT } else { &INSPECT_CELL };
        bindings.extend((self.mode == Mode::Playing).then_some(inspect));
        bindings.extend(self.map().hedgehog().map(|_| &keys::VIEW));
        bindings.extend([&keys::OVERLAY, &keys::AHEAD, &keys::ZOOM, &keys::PAN, &keys::FOLLOW]);
        bindings.extend([&PANELS, &ALL_PANELS].into_iter().filter(|_| self.debugger.is_none()));
        bindings.extend((self.purpose != Purpose::Exhibit && can_run_again).then_some(&NEIGHBORS));
        if is_watching {
            bindings.extend([&keys::ALGORITHMS, &COMPARE, &ROLL, &EDIT, &LEARN]);
        }
        bindings
    }
}
