//! The top line: what is shown, and how it stands.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::runs::timeline::Timeline;
use crate::runs::trace::Ending;
use crate::tui::draw;
use crate::tui::ui::Ui;
use crate::view::narration;
use crate::view::scene::Ink;

/// The status has the first claim on the row. Of the `subject`, what comes first stays longest.
pub(in crate::tui) fn draw(
    subject: &[(String, Ink)],
    status: &[(String, Ink)],
    mut row: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) {
    for (text, ink) in status.iter().rev() {
        if draw::width_of(text) <= row.width || status.last().is_some_and(|(last, _)| last == text) {
            draw::write_right(buffer, &mut row, text, ui.bold(*ink));
            draw::cut_right(&mut row, 2);
        }
    }
    const NAME: &str = "floodstep  ";
    if subject.iter().map(|(text, _)| usize::from(draw::width_of(text)) + 2).sum::<usize>() + NAME.len()
        <= row.width.into()
    {
        draw::write(buffer, &mut row, NAME, ui.bold(Ink::WaterText));
    }
    for (index, (text, ink)) in subject.iter().enumerate() {
        if index == 0 || draw::width_of(text) <= row.width {
            draw::write(buffer, &mut row, text, ui.ink(*ink));
            draw::cut_left(&mut row, 2);
        }
    }
}

/// A run's result in words, in the colour of good or bad news.
pub(in crate::tui) fn result(timeline: &Timeline, ui: &Ui) -> (String, Ink) {
    let ink = match timeline.is_true_escape() {
        true => Ink::Good,
        false if timeline.ending() == Ending::Flooded => Ink::WaterText,
        false => Ink::Bad,
    };
    (narration::result(timeline, ui.words), ink)
}
