//! A wrong start, step or turn in words.

use super::parts::{a_test, and, code, spelled};
use crate::checker::explain::{Breach, Lapse, Missed, Origin, Reading, Start, Step, Test, Turn, WaterFault};
use crate::checker::lang::Source;
use crate::checker::report::quote::{line_name, quoted};
use crate::engine::Side;
use crate::map::HeaderOrder;
use crate::text::Words;
use crate::view::narration::side;

pub(super) fn wrong_start(start: &Start, line: &str, words: Words) -> String {
    match *start {
        Start::ForeignSymbol(symbol) => words.found_foreign_symbol(line, symbol),
        Start::LineEnd(ref name, cell) => words.found_line_end(line, &code(name), cell),
        Start::WholeRow(Reading { ref name, cell, value }) => {
            words.found_whole_row(line, &code(name), &spelled(value), cell)
        }
        Start::Misread(Reading { ref name, cell, value }, ref input) => {
            words.found_misread(line, &code(name), &spelled(value), cell, input)
        }
        Start::SwappedSizes([ref first, ref second]) => match words.problem().header {
            HeaderOrder::RowsFirst => words.found_sizes_rows_first(line, &code(first), &code(second)),
            HeaderOrder::ColumnsFirst => words.found_sizes_columns_first(line, &code(first), &code(second)),
        },
        Start::ShortScan(cell, ref symbol) => words.found_short_scan(line, cell, symbol),
        Start::LoosePick { ref test, cell, symbol } => words.found_loose_pick(line, &code(test), cell, symbol),
        Start::StrayCells(cell, ref symbol) => words.found_stray_cells(line, cell, symbol),
        Start::WrongCell { side: own, cell, is_swapped } => and(
            words.found_false_start(line, &side(own, words), cell),
            is_swapped.then(|| words.found_swapped_start(cell.swapped())),
        ),
        Start::NoSpring(cell) => words.found_no_spring(line, cell),
        Start::NeverCalled(ref function) => words.found_never_called(line, &code(function)),
        Start::Overwritten(ref name, cell) => words.found_overwritten(line, &code(name), cell),
        Start::FirstOfRow(ref function, cell) => words.found_first_of_row(line, function, cell),
        Start::Unpushed(Side::Water, cell) => words.found_unpushed(line, &words.spring_name(), cell),
        Start::Unpushed(own, cell) => words.found_unpushed(line, &side(own, words), cell),
    }
}

pub(super) fn illegal_step(
    Step { side: own, from, to, second, .. }: Step,
    breach: &Breach,
    line: &str,
    source: &Source,
    words: Words,
) -> String {
    let who = &side(own, words);
    match breach {
        Breach::NoNeighbor => words.found_leap(line, who, from, to, second),
        Breach::RowEnd => words.found_row_end(line, who, from, to, second),
        Breach::OtherCell { tried } => and(
            words.found_other_cell(line, who, *tried, to, second),
            (*tried == to.swapped()).then(|| words.found_swapped()),
        ),
        Breach::OffMap { wraps_to } => {
            and(words.found_off_map(line, who, to, second), wraps_to.map(|it| words.found_wraps(it)))
        }
        Breach::Rock(read) => and(
            words.found_in_rock(line, who, to, second),
            read.as_ref().map(|(Reading { name, value, .. }, digit)| {
                and(words.found_value(&code(name), &spelled(*value)), Some(words.found_other_type(*digit)))
            }),
        ),
        Breach::Den => words.found_in_den(line, to, second),
        Breach::Wet { due, water: WaterFault::IdleMark(mark) } => {
            words.found_idle_mark(line, to, *due, &spelled(mark.value), &code(&mark.name))
        }
        Breach::Wet { due, water: WaterFault::Misled(read, writer) } => and(
            words.found_drowning(line, to, second, *due),
            Some(words.found_set_by(&code(&read.name), &spelled(read.value), line_name(*writer, source, words))),
        ),
        Breach::Wet { due, water: WaterFault::Unmarked } => words.found_unmarked(line, to, *due, second),
        Breach::Wet { due, water: WaterFault::MarkedLate } => words.found_water_marked_late(line, to, *due, second),
        Breach::Wet { due, water } => and(
            words.found_drowning(line, to, second, *due),
            (*water == WaterFault::Unseen).then(|| words.found_no_water()),
        ),
    }
}

pub(super) fn missed_step(step: Step, missed: &Missed, line: &str, source: &Source, words: Words) -> String {
    let name_of = |line| line_name(line, source, words);
    let test = |it: &Test| a_test(it, source, words);
    let read = |reading: &Reading, origin| {
        let (name, value) = (&code(&reading.name), &spelled(reading.value));
        match origin {
            Origin::Unknown => words.found_value(name, value),
            Origin::OtherType(digit) => and(words.found_value(name, value), Some(words.found_other_type(digit))),
            Origin::Written(line) => words.found_set_by(name, value, name_of(line)),
            Origin::LaterWater(line, due) => {
                let seen = line
                    .map_or_else(|| words.found_value(name, value), |it| words.found_set_by(name, value, name_of(it)));
                and(seen, Some(words.found_later_water(due)))
            }
            Origin::Filling(line) => {
                and(words.found_first_value(name, value), line.map(|it| words.found_filled_on(name_of(it))))
            }
        }
    };
    match missed {
        Missed::Refused(it, seen) => {
            and(words.found_refusal(&test(it)), seen.as_ref().map(|(it, origin)| read(it, *origin)))
        }
        Missed::Dropped { test: it, read: seen, is_just_flooded } => and(
            and(words.found_dropped(&test(it), step.from), seen.as_ref().map(|it| read(it, Origin::Unknown))),
            is_just_flooded.then(|| words.found_just_flooded()),
        ),
        Missed::PassedOver(it, seen) => {
            and(words.found_passed_over(&test(it), step.from), seen.as_ref().map(|(it, origin)| read(it, *origin)))
        }
        Missed::LoopLeft(it) => words.found_loop_left(&test(it)),
        Missed::InElse(it, push) => words.found_in_else(&test(it), name_of(*push)),
        Missed::Stopped(it, waiting) => words.found_stopped(&test(it), waiting),
        Missed::Copied(queue, again) => words.found_copied(line, &code(queue), step.from, again),
        Missed::NeverPushed => words.found_never_pushed(line, step.from, step.second.saturating_sub(1)),
        Missed::Bounds { code, refused, off_map } => {
            words.found_narrow_bounds(&quoted(code, 60), line, *refused, step.from, *off_map)
        }
        Missed::NoDirection { is_of_table: true } => words.found_lacking_direction(line),
        Missed::NoDirection { is_of_table: false } => words.found_no_direction(line),
    }
}

pub(super) fn broken_turn(turn: &Turn, line: &str, words: Words) -> String {
    match *turn {
        Turn::TooLong { entry, is_scan: true } => words.found_scan_in_place(line, &side(entry.side, words), entry.cell),
        Turn::TooLong { entry, .. } => words.found_long_level(line, &side(entry.side, words), entry.cell, entry.second),
        Turn::TooShort(waiting) => {
            words.found_short_level(line, &side(waiting.side, words), waiting.cell, waiting.second)
        }
        Turn::SpreadsAgain { waiting, is_for_each_pop } => {
            let why = if is_for_each_pop { words.found_each_pop() } else { words.found_once_a_level() };
            and(words.found_spreads_again(line, waiting.cell, waiting.second), Some(why))
        }
        Turn::WaterAhead(water, second) => words.found_water_ahead(line, water.cell, water.second, second),
        Turn::WaterBehind(water, second) => words.found_water_behind(line, water.cell, water.second, second),
        Turn::LiveSize(ref queue, ref seen) => {
            let cause = words.found_live_size(line, &code(queue));
            seen.as_ref().map_or_else(|| cause.clone(), |seen| format!("{} {cause}", broken_turn(seen, line, words)))
        }
        Turn::LateSpring(ref written, _) => {
            words.found_late_spring(line, written.cell, &code(&written.name), &spelled(written.value))
        }
        Turn::WrongTime { ref written, from, before } => {
            words.found_wrong_time(line, &spelled(written.value), &code(&written.name), written.cell, before, from)
        }
    }
}

pub(super) fn failed_mark(lapse: &Lapse, source: &Source, words: Words) -> String {
    let line = line_name(lapse.line(), source, words);
    match lapse {
        Lapse::MarkedLate(_) => words.found_marked_late(line),
        Lapse::Erased(_, it) => words.found_erased(line, &spelled(it.value), &code(&it.name), it.cell),
        Lapse::Unlike(_, name, [one, other]) => words.found_unlike(line, &code(name), &code(one), &code(other)),
        Lapse::Unfound { added, name, test } => {
            words.found_unfound(line_name(*added, source, words), &code(name), &a_test(test, source, words))
        }
    }
}
