//! A fault in words. A sentence says what was seen, with its line, its cell and its second.

use super::quote::{line_name, quoted};
use super::status::describe_status;
use crate::checker::explain::*;
use crate::checker::judge::{Barrier, Flaw};
use crate::checker::lang::Source;
use crate::checker::probe::{Coord, Obstacle};
use crate::engine::Side;
use crate::map::{Goal, HeaderOrder};
use crate::text::{Many, Phrase, Words};
use crate::view::narration::side;

fn code(text: &str) -> String {
    quoted(text, 40)
}

impl Fault {
    /// The idea if it is one, what shows it, and the lesson that teaches it.
    pub(crate) fn describe(&self, source: &Source, words: Words) -> String {
        let seen = sentences(&self.kind, &line_name(self.line, source, words), source, words);
        match self.kind.lesson() {
            // Its idea, and its lesson, are about two sides.
            Some(_) if matches!(self.kind, Kind::Clock(_)) && !words.problem().is_race() => seen,
            Some(lesson) => format!("{} {seen} {}", self.kind.summary().1(words), words.see_lesson(lesson)),
            None => seen,
        }
    }
}

impl Kind {
    /// Its name in JSON, and a sentence that is the same for everyone who makes this mistake.
    pub(crate) fn summary(&self) -> (&'static str, Phrase) {
        match self {
            Self::PushedAgain { .. } => ("pushed-again", Words::kind_pushed_again),
            Self::DepthFirst { .. } => ("depth-first", Words::kind_depth_first),
            Self::SearchPerSource { .. } => ("search-per-source", Words::kind_search_per_source),
            Self::FixedOrder(..) => ("fixed-order", Words::kind_fixed_order),
            Self::StartNotTested(_) => ("start-not-tested", Words::kind_start_not_tested),
            Self::RunnerFirst { .. } => ("runner-first", Words::kind_runner_first),
            Self::Clock(_) => ("hazard-clock", Words::kind_clock),
            Self::LeftoverState { .. } | Self::NeverReset { .. } => ("leftover-state", Words::kind_leftover),
            Self::SlowLine(_) => ("slow-line", Words::kind_slow_line),
            Self::HungryLines { .. } => ("hungry-lines", Words::kind_hungry_line),
            Self::Start(_) => ("wrong-start", Words::kind_start),
            Self::IllegalStep(..) => ("illegal-step", Words::kind_illegal_step),
            Self::MissedStep(..) => ("missed-step", Words::kind_missed_step),
            Self::GoalMissed(..) | Self::TestedAfterwards { .. } => ("goal-missed", Words::kind_goal_missed),
            Self::EarlyEnd(_) => ("early-end", Words::kind_early_end),
            Self::FalseGoal(..) => ("false-goal", Words::kind_false_goal),
            Self::SharedRows { .. } | Self::ShallowCopy { .. } => ("shared-rows", Words::kind_shared_rows),
            Self::Miscount { .. } | Self::AnswerReplaced { .. } | Self::FartherExit { .. } | Self::ByteOverflow(_) => {
                ("miscount", Words::kind_miscount)
            }
            Self::LostWrite { .. } => ("lost-write", Words::kind_lost_write),
            Self::Coverage { .. } => ("coverage", Words::kind_coverage),
            Self::ExtraOutput(_) => ("extra-output", Words::slip_extra),
            Self::Misprint(_) => ("misprint", Words::kind_misprint),
            Self::Crash(_) => ("crash", Words::mistake_crash),
            Self::EndlessLoop(_) => ("endless-loop", Words::kind_endless_loop),
        }
    }

    /// The lesson of the built-in course that teaches it, for a fault that is an idea.
    pub(crate) fn lesson(&self) -> Option<&'static str> {
        Some(match self {
            Self::PushedAgain { .. } => "marking",
            Self::DepthFirst { .. } => "stack",
            Self::SearchPerSource { .. } => "springs",
            Self::RunnerFirst { .. } => "tie",
            Self::Clock(_) => "clock",
            // Some line takes the most time in any program.
            Self::SlowLine(LineCost { why: Excess::Heaviest, .. }) => return None,
            Self::StartNotTested(_) | Self::LeftoverState { .. } | Self::NeverReset { .. } | Self::SlowLine(_) => {
                "pitfalls"
            }
            _ => return None,
        })
    }
}

/// One sentence, and perhaps another.
fn and(first: String, second: Option<String>) -> String {
    second.map_or_else(|| first.clone(), |second| format!("{first} {second}"))
}

fn sentences(kind: &Kind, line: &str, source: &Source, words: Words) -> String {
    let name_of = |line| line_name(line, source, words);
    let lateness = |late: Option<Late>| {
        late.map(|Late { arrival, by, best }| {
            words.found_late(&side(arrival.side, words), arrival.cell, arrival.second, by, best)
        })
    };
    match *kind {
        Kind::PushedAgain { again, pushed, marked_late, pushes, cells } => and(
            words.found_repeat(name_of(pushed), &side(again.side, words), again.cell, pushes, cells),
            marked_late.map(|line| words.found_marked_late(name_of(line))),
        ),
        Kind::DepthFirst { dive: Dive::Recursion, late } => and(words.found_recursion(line), lateness(late)),
        Kind::DepthFirst { dive: Dive::Pop { popped, waiting }, late } => {
            and(words.found_queue_jump(line, popped.cell, popped.second, waiting.cell, waiting.second), lateness(late))
        }
        Kind::SearchPerSource { spring, late } => and(words.found_own_search(line, spring), lateness(late)),
        Kind::FixedOrder(ref table, Step { from, to, .. }) => words.found_fixed_order(line, &code(table), from, to),
        Kind::StartNotTested(start) => words.found_start_not_tested(line, start),
        Kind::RunnerFirst { arrival, lead } => {
            let why = match lead {
                Lead::Queued => words.found_queued_first(line),
                Lead::Popped => words.found_popped_first(line),
                Lead::Untested => words.found_untested(line),
                Lead::Loop => words.found_loop_first(line),
                Lead::Skipped => words.found_skipped_turn(line),
                Lead::Retest => words.found_tested_again(line),
            };
            and(words.found_tie(arrival.cell, arrival.second), Some(why))
        }
        Kind::Clock(ref turn) => broken_turn(turn, line, words),
        Kind::LeftoverState { ref name, at, found, alone, is_cleared } => {
            let alone = alone.map_or_else(|| words.found_not_alone(), |it| words.found_alone(&leftover(it, words)));
            let seen = and(words.found_leftover(name_of(at), &code(name), &leftover(found, words)), Some(alone));
            let set_up = if is_cleared { Words::found_cleared } else { Words::found_declared };
            and(seen, (name_of(at) != line).then(|| set_up(words, &code(name), line)))
        }
        Kind::NeverReset { ref name, changed } => words.found_never_reset(line, &code(name), name_of(changed)),
        Kind::SlowLine(ref cost) => slow_line(cost, line, words),
        Kind::HungryLines { ref lines, size, megabytes, share } => {
            let [first, last] = [*lines.start(), *lines.end()].map(name_of);
            let lines = if first == last { words.on_one_line(line) } else { words.on_lines(first, last) };
            words.found_hungry(&lines, size, megabytes, share)
        }
        Kind::Start(ref start) => wrong_start(start, line, words),
        Kind::IllegalStep(step, ref breach) => illegal_step(step, breach, line, source, words),
        Kind::MissedStep(step, ref missed) => and(
            if step.is_outward {
                words.found_may_leave(step.from, step.second)
            } else {
                words.by_the_rules(&side(step.side, words), step.from, step.to, step.second)
            },
            Some(missed_step(step, missed, line, source, words)),
        ),
        Kind::GoalMissed(goal, None) => words.found_unnoticed(line, goal.cell, goal.second),
        Kind::GoalMissed(goal, Some(ref test)) => {
            words.found_giving_up(goal.cell, goal.second, &a_test(test, source, words))
        }
        Kind::TestedAfterwards { arrival, due, ref test } => {
            words.found_tested_afterwards(arrival.cell, arrival.second, due, &a_test(test, source, words))
        }
        Kind::AnswerReplaced { ref name, first, last } => {
            words.found_replaced(line, &code(name), first.cell, last.cell)
        }
        Kind::FartherExit { nearest, farther } => {
            words.found_farther_exit(line, nearest.cell, nearest.second, farther.cell, farther.second)
        }
        Kind::EarlyEnd(Early::Answer(ref test, ref printed)) => {
            words.found_special_case(&a_test(test, source, words), line, &code(printed))
        }
        Kind::EarlyEnd(Early::Exit) => words.found_early_exit(line),
        Kind::ByteOverflow([ref last, ref next]) => {
            words.found_byte_overflow(line, &code(&last.name), last.cell, next.cell)
        }
        Kind::FalseGoal(Arrival { cell, second, .. }, ref test) => {
            words.found_false_goal(cell, second, &a_test(test, source, words))
        }
        Kind::ShallowCopy { ref mark, ref other, writer } => {
            words.found_shallow_copy(line, &code(&mark.name), &code(other), name_of(writer), mark.cell)
        }
        Kind::LostWrite { ref written, ref read, reader } => {
            let [new, old] = [written.value, read.value].map(spelled);
            words.found_lost_write(line, &new, &code(&read.name), read.cell, name_of(reader), &old)
        }
        Kind::SharedRows { ref read, written, writer } => {
            words.found_shared_rows(line, &code(&read.name), name_of(writer), &spelled(read.value), written, read.cell)
        }
        Kind::Miscount { goal, ref printed, count } => {
            let cells = |seconds: u32| {
                let counts_moves = words.problem().first_count() > 0 && *printed == seconds.to_string();
                counts_moves.then(|| words.ended_counting_cells(seconds, seconds + 1))
            };
            let why = match count {
                Count::OfWater => return words.found_water_arrives(line, goal.cell),
                Count::AtGoal(cell) => {
                    return and(
                        words.found_at_goal(line, cell, goal.second + 1, &code(printed)),
                        cells(goal.second + 1),
                    );
                }
                Count::StartsAt(value) => words.found_count_starts(value, line),
                Count::StaysAt(value) => words.found_count_stays(value, line),
                Count::GoesUp => words.found_counted_on(line),
                Count::EachPop => words.found_counts_pops(line),
                Count::WorkedOut => words.found_worked_out(line),
            };
            let seen = match goal.side {
                Side::Hedgehog if words.problem().goal == Goal::StepOff => {
                    words.found_miscount_outside(goal.second.saturating_sub(1), goal.second, &code(printed))
                }
                Side::Hedgehog => words.found_miscount(goal.cell, goal.second, &code(printed)),
                Side::Water if goal.second == 0 => words.found_nothing_to_reach(&code(printed)),
                Side::Water => words.found_all_reached(goal.cell, goal.second, &code(printed)),
            };
            and(and(seen, cells(goal.second)), Some(why))
        }
        Kind::Coverage { ref coverage, ref printed, ref test } => {
            let seen = match *coverage {
                Coverage::Lacks(cell) | Coverage::Forgotten(cell, _) => words.found_unreached(cell, &code(printed)),
                Coverage::Whole(Some(last)) => words.found_all_reached(last.cell, last.second, &code(printed)),
                Coverage::Whole(None) => words.found_nothing_to_reach(&code(printed)),
            };
            let why = match (coverage, test) {
                (Coverage::Forgotten(_, name), _) => words.found_forgotten(line, &code(name)),
                (_, Some(test)) => and(
                    words.found_leading_there(&a_test(test, source, words)),
                    (name_of(test.line) != line).then(|| words.found_decided_on(line)),
                ),
                (_, None) => words.found_printed_on(line),
            };
            and(seen, Some(why))
        }
        Kind::ExtraOutput(ref text) => words.found_extra_output(line, &code(text)),
        Kind::Misprint(Misprint::Silence { ref expected }) => words.found_silence(line, &code(expected)),
        Kind::Misprint(Misprint::Dropped { ref function, ref expected }) => {
            words.found_dropped_result(line, &code(function), &code(expected))
        }
        Kind::Misprint(Misprint::Repeats) => words.found_repeats(line),
        Kind::Misprint(Misprint::NoLineBreak) => words.found_no_line_break(line),
        Kind::Misprint(Misprint::ToFile) => words.found_output_file(line),
        Kind::Misprint(Misprint::Unflushed(ref writer)) => words.found_unflushed(line, &code(writer)),
        Kind::Misprint(Misprint::BadPath(flaw)) => and(words.found_bad_path(line), Some(path_flaw(flaw, words))),
        Kind::Misprint(Misprint::Text { ref printed, ref expected }) => {
            words.found_misprint(line, &code(printed), &code(expected))
        }
        Kind::Crash(ref how) => crash(how, line, source, words),
        Kind::EndlessLoop(ref why) => {
            let why = match why {
                Idle::Unknown => None,
                Idle::Unpopped(peek, queue) => Some(words.found_only_peeked(name_of(*peek), &code(queue))),
                Idle::Spent => Some(words.found_spent()),
            };
            and(words.found_idle_loop(line), why)
        }
    }
}

fn path_flaw(flaw: Flaw, words: Words) -> String {
    match flaw {
        Flaw::NoLetter(letter) => words.path_no_letter(&code(&letter.to_string())),
        Flaw::Step { place, letter, from, into } => {
            let barrier = match into {
                Barrier::Edge => words.path_off_map(),
                Barrier::Rock => words.path_into_rock(),
                Barrier::Water => words.path_into_water(),
            };
            words.path_step(place, letter, Coord::of(from), &barrier)
        }
        Flaw::EndsAt(end) => words.path_ends_at(Coord::of(end)),
        Flaw::TooLong => words.path_too_long(),
    }
}

fn spelled(value: Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Truth(_, word) => format!("`{word}`"),
        Value::Symbol(symbol) => format!("'{symbol}'"),
    }
}

fn leftover(found: Found, words: Words) -> String {
    match found {
        Found::Entry(cell) => words.an_entry(cell),
        Found::Size(size) => words.a_size(size),
        Found::Value(cell, value) => words.a_value(&spelled(value), cell),
    }
}

fn slow_line(
    &LineCost { sizes: [small, large], runs, factor, share, ref why }: &LineCost,
    line: &str,
    words: Words,
) -> String {
    let cells = (large.cells() + small.cells() / 2) / small.cells();
    let why = match why {
        // Its time may grow much less, while the language warms up.
        Excess::Oftener => {
            let factor = (runs[1] + runs[0] / 2) / runs[0].max(1);
            let counts = words.found_oftener(line, Many(runs[0]), small, Many(runs[1]), large);
            return and(counts, Some(words.found_times_as_often(factor, cells)));
        }
        Excess::Heaviest => return words.found_heaviest(line, large, share),
        Excess::Longer => words.found_slower(line),
        Excess::Searches(name) => words.found_searching(line, &code(name)),
    };
    and(why, Some(words.found_growth(small, large, factor, share, cells)))
}

fn wrong_start(start: &Start, line: &str, words: Words) -> String {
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
        Start::Unpushed(Side::Water, cell) => words.found_unpushed(line, &words.spring_name(), cell),
        Start::Unpushed(own, cell) => words.found_unpushed(line, &side(own, words), cell),
    }
}

fn illegal_step(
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

fn a_test(test: &Test, source: &Source, words: Words) -> String {
    let outcome = if test.outcome { words.is_true() } else { words.is_false() };
    words.a_test(&quoted(&test.code, 60), line_name(test.line, source, words), &outcome)
}

fn missed_step(step: Step, missed: &Missed, line: &str, source: &Source, words: Words) -> String {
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
        Missed::NeverPushed => words.found_never_pushed(line, step.from, step.second.saturating_sub(1)),
        Missed::Bounds { code, refused, off_map } => {
            words.found_narrow_bounds(&quoted(code, 60), line, *refused, step.from, *off_map)
        }
        Missed::NoDirection { is_of_table: true } => words.found_lacking_direction(line),
        Missed::NoDirection { is_of_table: false } => words.found_no_direction(line),
    }
}

fn broken_turn(turn: &Turn, line: &str, words: Words) -> String {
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

fn crash(crash: &Crash, line: &str, source: &Source, words: Words) -> String {
    const LONGEST: usize = 100;
    let (at, sign, cause) = match crash {
        Crash::OwnExit(code) => return words.found_own_exit(line, *code),
        Crash::Overflow { at, name, index, length } => {
            return words.found_overflow(line_name(*at, source, words), *index, &code(name), line, *length);
        }
        Crash::Died { at, sign, cause } => (line_name(*at, source, words), sign, cause),
    };
    let death = match sign {
        Sign::Traceback(message) => words.found_crash(at, &quoted(message, LONGEST)),
        Sign::Sanitizer(message) => words.found_sanitized(at, &quoted(message, LONGEST)),
        Sign::LastSeen(status) => words.found_crash_after(at, &describe_status(*status, words)),
    };
    let cause = match cause {
        None => return death,
        Some(Cause::Outgrown { name, length, side }) => words.found_outgrown(line, &code(name), *length, *side),
        Some(Cause::TooSmall { name, cell, is_row: false }) => words.found_too_small(*cell, &code(name), line),
        Some(Cause::TooSmall { name, cell, is_row: true }) => words.found_short_row(*cell, &code(name), line),
        Some(Cause::Trying { name, cell }) => words.found_made_on(*cell, &code(name), line),
        Some(Cause::OffMap { cell, is_tested: true }) => words.found_past_bounds(*cell, line),
        Some(Cause::OffMap { cell, is_tested: false }) => words.found_outside(*cell),
        Some(Cause::AtTheEdge(cell)) => words.found_last_bounds(*cell, line),
        Some(Cause::TestedLater { name, test }) => {
            words.found_tested_later(&code(name), line_name(*test, source, words))
        }
        Some(Cause::TooDeep(function)) => words.found_too_deep(line, &code(function)),
        Some(Cause::NeverSet { name, is_for_springs: true }) => words.found_never_set(line, &code(name)),
        Some(Cause::NeverSet { name, .. }) => words.found_never_run(line, &code(name)),
        Some(Cause::Earlier(kind)) => sentences(kind, line, source, words),
    };
    format!("{death} {cause}")
}

impl Obstacle {
    pub(crate) fn describe(self, words: Words) -> String {
        match self {
            Self::Language => words.lost_language(),
            Self::Rewriting => words.lost_rewriting(),
            Self::NoSearch(own) => words.lost_search(&side(own, words)),
            Self::Unsteady => words.lost_unsteady(),
            Self::Incoherent => words.lost_incoherent(),
        }
    }
}
