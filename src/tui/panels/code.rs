//! The pseudocode, with the line that has just run and the values that it sees.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::algorithms::{Line, Role};
use crate::record::{Looping, Side, Verdict};
use crate::scene::Ink;
use crate::timeline::{Event, Snapshot, StepSize, Timeline};
use crate::tui::draw;
use crate::tui::ui::Ui;

/// The longest line, with its two markers.
pub(in crate::tui) const WIDTH: u16 = 41;

/// The roles that stand for the last step, the best first. Not every listing has every role.
fn roles(timeline: &Timeline, now: &Snapshot, size: StepSize) -> Vec<Role> {
    let Some(side) = now.side else { return vec![Role::Setup] };
    match (size, &now.event) {
        _ if now.finished && timeline.escaped() => vec![Role::Goal],
        _ if now.finished && !timeline.is_over_budget() => vec![Role::Fail],
        (StepSize::Second, _) | (_, Event::Start) => vec![Role::Clock],
        (StepSize::Phase, _) => vec![Role::Repeat(side), Role::Pop(side)],
        (_, Event::Begin) => vec![Role::SaveSize(side), Role::Repeat(side)],
        (_, Event::Drop { .. }) => vec![Role::Drop],
        (StepSize::Neighbor, Event::Pop { looks, .. }) if !looks.is_empty() => match looks[looks.len() - 1].verdict {
            Verdict::Pushed => vec![Role::Push(side)],
            Verdict::Wet | Verdict::NeverFloods if side == Side::Hedgehog => vec![Role::TestTime, Role::Test(side)],
            _ => vec![Role::Test(side)],
        },
        (_, Event::Pop { .. }) => vec![Role::Pop(side)],
    }
}

fn live_values(timeline: &Timeline, now: &Snapshot, size: StepSize) -> String {
    let in_loop = now.side.filter(|_| size > StepSize::Second).and_then(|side| {
        let (size, popped) = (now.level_size(side), now.pops_in_loop(side));
        match timeline.lane(side).looping {
            Looping::SavedSize => Some(format!(" size={size} left={}", size - popped)),
            Looping::LiveSize => Some(format!(" i={popped} len={}", now.waiting(side))),
            Looping::UntilEmpty | Looping::Survey => Some(format!(" len={}", now.waiting(side))),
            Looping::OneByOne => None,
        }
    });
    format!(" second={}{}", now.second, in_loop.unwrap_or_default())
}

pub(in crate::tui) fn draw(
    timeline: &Timeline,
    now: &Snapshot,
    size: StepSize,
    mut area: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) {
    let code = timeline.setup.algorithm.code();
    let mut rule = draw::heading(buffer, &mut area, &ui.words.code_title(), ui);
    draw::write_right(buffer, &mut rule, &live_values(timeline, now, size), ui.on(Ink::Accent, Ink::Paper));
    let current =
        roles(timeline, now, size).iter().find_map(|role| code.iter().position(|line| line.roles.contains(role)));
    // A listing that is too long rests on its main loop, and scrolls only as far as the current line needs.
    let (rows, current_line) = (usize::from(area.height), current.unwrap_or(0));
    let resting = code.iter().position(|line| line.roles.contains(&Role::Clock)).unwrap_or(0);
    let first =
        resting.max((current_line + 2).saturating_sub(rows)).min(code.len().saturating_sub(rows)).min(current_line);
    for ((index, line), row) in code.iter().enumerate().skip(first).zip(area.rows()) {
        draw_line(line, current == Some(index), row, buffer, ui);
    }
}

/// Some lines of a listing, less the indentation that they share. If they do not all fit, the decisive one does.
pub(in crate::tui) fn draw_excerpt(lines: &[(usize, Line)], area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let indent = lines.iter().map(|(_, line)| line.text.len() - line.text.trim_start().len()).min().unwrap_or(0);
    let decisive = lines.iter().position(|(_, line)| line.decisive).unwrap_or(0);
    let is_cut = lines.len() > area.height.into();
    let shown = usize::from(area.height) - usize::from(is_cut && area.height > 1);
    let mut rows = area.rows();
    for ((number, line), mut row) in lines.iter().skip((decisive + 1).saturating_sub(shown)).take(shown).zip(&mut rows)
    {
        draw::write(buffer, &mut row, &format!("{number:2}"), ui.ink(Ink::Dim));
        draw_line(&Line { text: &line.text[indent..], ..*line }, false, row, buffer, ui);
    }
    if let Some(mut row) = rows.next().filter(|_| is_cut) {
        draw::write(buffer, &mut row, " …", ui.ink(Ink::Dim));
    }
}

fn draw_line(line: &Line, is_current: bool, mut row: Rect, buffer: &mut Buffer, ui: &Ui) {
    if is_current {
        draw::fill(buffer, row, ' ', ui.on(Ink::Text, Ink::Highlight));
    }
    draw::write(buffer, &mut row, if is_current { "▶" } else { " " }, ui.bold(Ink::Accent));
    let ink = if line.decisive { Ink::Accent } else { Ink::Text };
    draw::write(buffer, &mut row, &ui.words.code(line.text), if is_current { ui.bold(ink) } else { ui.ink(ink) });
    if line.decisive {
        draw::write(buffer, &mut row, " ◆", ui.ink(Ink::Accent));
    }
}

#[cfg(test)]
mod tests {
    use super::WIDTH;
    use crate::algorithms::ALGORITHMS;
    use crate::map::PROBLEMS;
    use crate::text::Words;

    #[test]
    fn every_line_fits_in_every_problem() {
        for (algorithm, problem) in
            ALGORITHMS.iter().flat_map(|algorithm| PROBLEMS.iter().map(move |problem| (algorithm, problem)))
        {
            for line in algorithm.code() {
                let text = Words::default().about(problem).code(line.text);
                assert!(1 + text.len() + 2 * usize::from(line.decisive) <= WIDTH.into(), "{text}");
            }
        }
    }
}
