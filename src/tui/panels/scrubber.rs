//! The timeline bar, which can be clicked and dragged.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::runs::trace::{Beat, Second};
use crate::tui::draw;
use crate::tui::transport::Transport;
use crate::tui::ui::Ui;
use crate::view::scene::Ink;

pub(in crate::tui) struct Scrubber {
    pub row: Rect,
    pub last_beat: Beat,
    /// `None` while it would give the answer away.
    pub last_second: Option<Second>,
}

const STATE_WIDTH: u16 = 17;
/// The columns kept at the right for a remark, so that the bar does not move when the remark changes.
const REMARK_WIDTH: u16 = 17;

impl Scrubber {
    fn is_roomy(&self) -> bool {
        self.row.width >= 70
    }

    fn bar(&self) -> Rect {
        let mut bar = self.row;
        draw::cut_left(&mut bar, if self.is_roomy() { STATE_WIDTH } else { 2 } + 2);
        draw::cut_right(&mut bar, self.last_beat.0.to_string().len().max(2) as u16 + 1 + REMARK_WIDTH);
        bar
    }

    fn column_of(&self, beat: Beat) -> u16 {
        let bar = self.bar();
        bar.x + (u64::from(beat.0) * u64::from(bar.width.saturating_sub(1)) / u64::from(self.last_beat.0.max(1))) as u16
    }

    /// The beat that the mouse asks for. `held` remembers that a drag began on the bar.
    pub(in crate::tui) fn seek(&self, mouse: MouseEvent, held: &mut bool) -> Option<Beat> {
        let bar = Some(self.bar()).filter(|bar| !bar.is_empty())?;
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                *held = mouse.row == bar.y && (bar.x.saturating_sub(2)..bar.right() + 2).contains(&mouse.column)
            }
            MouseEventKind::Drag(MouseButton::Left) => {}
            _ => *held = false,
        }
        let share = f64::from(mouse.column.saturating_sub(bar.x)) / f64::from(bar.width.max(2) - 1);
        held.then(|| Beat((share.min(1.0) * f64::from(self.last_beat.0)).round() as u32))
    }

    /// `flag` is a beat to point out.
    pub(in crate::tui) fn draw(
        &self,
        beat: Beat,
        flag: Option<Beat>,
        transport: &Transport,
        remark: &str,
        buffer: &mut Buffer,
        ui: &Ui,
    ) {
        let (bar, mut row) = (self.bar(), self.row);
        if bar.is_empty() {
            return;
        }
        let (sign, state) = if transport.playing { ("▶", ui.words.playing()) } else { ("‖", ui.words.paused()) };
        let mut left = draw::cut_left(&mut row, bar.x - self.row.x);
        draw::write_right(buffer, &mut left, "0 ", ui.ink(Ink::Dim));
        draw::write(buffer, &mut left, sign, ui.bold(Ink::Accent));
        if self.is_roomy() {
            draw::write(buffer, &mut left, &format!(" {state} {}/s", transport.speed()), ui.ink(Ink::Dim));
        }
        draw::fill(buffer, draw::cut_left(&mut row, bar.width), '─', ui.ink(Ink::Rule));
        draw::fill(buffer, Rect { width: self.column_of(beat) - bar.x, ..bar }, '━', ui.on(Ink::WaterText, Ink::Paper));
        if let Some(flag) = flag {
            draw::put(buffer, self.column_of(flag), bar.y, '◆', ui.on(Ink::Bad, Ink::Paper));
        }
        draw::put(buffer, self.column_of(beat), bar.y, '●', ui.on(Ink::Text, Ink::Paper));
        let end = self.last_second.map_or(" ?".to_owned(), |second| format!(" {}", second.0));
        draw::write(buffer, &mut row, &end, ui.ink(Ink::Dim));
        draw::write_right(buffer, &mut row, remark, ui.ink(Ink::Dim));
    }
}
