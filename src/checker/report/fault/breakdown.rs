//! A crash or a slow line in words.

use super::parts::{and, code};
use super::sentences;
use crate::checker::explain::{Cause, Crash, Excess, LineCost, Sign};
use crate::checker::lang::Source;
use crate::checker::report::quote::{line_name, quoted};
use crate::checker::report::status::describe_status;
use crate::text::{Many, Words};

pub(super) fn crash(crash: &Crash, line: &str, source: &Source, words: Words) -> String {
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

pub(super) fn slow_line(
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
