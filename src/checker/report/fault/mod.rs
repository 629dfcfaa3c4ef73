//! A fault in words. A sentence says what was seen, with its line, its cell and its second.

mod breakdown;
mod kind;
mod parts;
mod search;

use breakdown::{crash, slow_line};
use parts::{a_test, and, code, spelled};
use search::{broken_turn, failed_mark, illegal_step, missed_step, wrong_start};

use super::quote::line_name;
use crate::checker::explain::*;
use crate::checker::judge::{Barrier, Flaw};
use crate::checker::lang::Source;
use crate::checker::probe::{Coord, Obstacle};
use crate::engine::Side;
use crate::map::Goal;
use crate::text::Words;
use crate::view::narration::side;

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

fn sentences(kind: &Kind, line: &str, source: &Source, words: Words) -> String {
    let name_of = |line| line_name(line, source, words);
    let lateness = |late: Option<Late>| {
        // Water that runs over a spring has not thereby made it late.
        late.filter(|it| it.best > 0).map(|Late { arrival, by, best }| {
            words.found_late(&side(arrival.side, words), arrival.cell, arrival.second, by, best)
        })
    };
    match *kind {
        Kind::PushedAgain { again, pushed, ref lapse, steps, cells } => and(
            words.found_repeat(name_of(pushed), &side(again.side, words), again.cell, steps, cells),
            lapse.as_ref().map(|it| failed_mark(it, source, words)),
        ),
        Kind::DepthFirst { dive: Dive::Recursion(ref lapse), late } => and(
            and(words.found_recursion(line), lateness(late)),
            lapse.as_ref().map(|it| failed_mark(it, source, words)),
        ),
        Kind::DepthFirst { dive: Dive::Pop { popped, waiting }, late } => {
            and(words.found_queue_jump(line, popped.cell, popped.second, waiting.cell, waiting.second), lateness(late))
        }
        Kind::SearchPerSource { spring, late } => and(words.found_own_search(line, spring), lateness(late)),
        Kind::Table(TableFault::FixedOrder(ref table, Step { from, to, .. })) => {
            words.found_fixed_order(line, &code(table), from, to)
        }
        Kind::Table(TableFault::Formula { ref written, due, .. }) => {
            let truth = due.map_or_else(|| words.found_never_due(), |due| words.found_due_later(due));
            words.found_formula(line, &code(&written.name), &spelled(written.value), written.cell, &truth)
        }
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
        Kind::LeftoverState { ref name, at, found, alone, ref making } => {
            let alone = alone.map_or_else(|| words.found_not_alone(), |it| words.found_alone(&leftover(it, words)));
            let seen = and(words.found_leftover(name_of(at), &code(name), &leftover(found, words)), Some(alone));
            let set_up = match making {
                Making::Declared => words.found_declared(&code(name), line),
                Making::Cleared => words.found_cleared(&code(name), line),
                Making::Handed(outer) => words.found_handed(&code(name), &code(outer), line),
            };
            and(seen, (name_of(at) != line).then_some(set_up))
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
        Kind::Miscount { goal, ref printed, ref count } => {
            let cells = |seconds: u32| {
                let counts_moves = words.problem().first_count() > 0 && *printed == seconds.to_string();
                counts_moves.then(|| words.ended_counting_cells(seconds, seconds + 1))
            };
            let why = match *count {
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
                Count::EachNeighbor(ref name) => words.found_each_neighbor(line, &code(name)),
                Count::WalkEnds(ref test) => words.found_short_walk(&a_test(test, source, words)),
                Count::LastRound => words.found_last_round(line),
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
                Coverage::Lacks(cell) | Coverage::Unscanned(cell) | Coverage::Forgotten(cell, _) => {
                    words.found_unreached(cell, &code(printed))
                }
                Coverage::Whole(Some(last)) => words.found_all_reached(last.cell, last.second, &code(printed)),
                Coverage::Overcounted { ref name, counted, dry } => {
                    words.found_overcount(line, &code(name), counted, dry)
                }
                Coverage::Whole(None) => words.found_nothing_to_reach(&code(printed)),
            };
            let why = match (coverage, test) {
                (Coverage::Unscanned(_), _) => words.found_unscanned(line),
                (Coverage::Forgotten(_, name), _) => words.found_forgotten(line, &code(name)),
                (Coverage::Overcounted { .. }, Some(test)) => {
                    words.found_so_prints(&a_test(test, source, words), &code(printed))
                }
                (_, Some(test)) => and(
                    words.found_leading_there(&a_test(test, source, words)),
                    (name_of(test.line) != line).then(|| words.found_decided_on(line)),
                ),
                (_, None) => words.found_printed_on(line),
            };
            and(seen, Some(why))
        }
        Kind::ExtraOutput(ref text, None) => words.found_extra_output(line, &code(text)),
        Kind::ExtraOutput(ref text, Some(print)) => {
            and(words.found_extra_output(name_of(print), &code(text)), Some(words.found_short_break(line)))
        }
        Kind::Misprint(Misprint::Silence { ref expected }) => words.found_silence(line, &code(expected)),
        Kind::Misprint(Misprint::Dropped { ref function, ref expected }) => {
            words.found_dropped_result(line, &code(function), &code(expected))
        }
        Kind::Misprint(Misprint::Letters) => words.found_letters(line),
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
                Idle::Rewritten(round, note) => {
                    let why = words.found_rewritten(line, &code(&note.name), note.cell);
                    return and(words.found_idle_loop(name_of(*round)), Some(why));
                }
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

fn leftover(found: Found, words: Words) -> String {
    match found {
        Found::Entry(cell) => words.an_entry(cell),
        Found::Size(size) => words.a_size(size),
        Found::Value(cell, value) => words.a_value(&spelled(value), cell),
    }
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
