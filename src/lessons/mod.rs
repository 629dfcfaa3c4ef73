//! The course, as data. It holds maps and moments but no answers: the engine works those out.

mod question;

pub(crate) use question::{Mistake, Question, Task};

use crate::text::{Phrase, Words};
use crate::timeline::StepSize::{self, Phase, Pop, Second};

pub(crate) struct Lesson {
    pub name: &'static str,
    pub title: Phrase,
    pub pages: &'static [Page],
}

pub(crate) struct Page {
    pub text: Phrase,
    pub algorithm: &'static str,
    /// Rows with `/` between them.
    pub map: &'static str,
    pub activity: Activity,
}

#[derive(Clone, Copy)]
pub(crate) enum Activity {
    /// Step through the run, with the queues on screen.
    Watch(StepSize),
    /// The same, with the pseudocode too.
    ReadCode(StepSize),
    /// Predict the step that follows so many steps of this size.
    Predict(StepSize, i32),
    /// Watch the run beside that of the algorithm with this name.
    Compare(&'static str),
    /// Edit the map until the algorithm fails on it.
    Break { hints: &'static [Phrase] },
}

use Activity::*;

const MODEL: &str = "two-queues";

const fn page(text: Phrase, algorithm: &'static str, map: &'static str, activity: Activity) -> Page {
    Page { text, algorithm, map, activity }
}

#[rustfmt::skip]
pub(crate) static LESSONS: &[Lesson] = &[
    Lesson { name: "levels", title: Words::lesson_levels, pages: &[
        page(Words::levels_watch, MODEL, "......./...X.../.S.X..D/...X.../.......", Watch(Second)),
        page(Words::levels_predict, MODEL, "...../.SX../..X../X...D", Predict(Second, 1)),
        page(Words::levels_pop, MODEL, "...../.S.../...../....D", Predict(Pop, 6)),
    ] },
    Lesson { name: "springs", title: Words::lesson_springs, pages: &[
        page(Words::springs_watch, MODEL, "*....../..X.X../...S..D/..X.X../*..*...", Watch(Phase)),
        page(Words::springs_predict, MODEL, "*X.../....S/...X./.*..D", Predict(Phase, 0)),
        page(Words::springs_break, "one-source", "S...D/.XXXX/...../....*", Break { hints: &[Words::springs_hint_1, Words::springs_hint_2] }),
    ] },
    Lesson { name: "clock", title: Words::lesson_clock, pages: &[
        page(Words::clock_code, MODEL, "*..../..S../....D", ReadCode(Pop)),
        page(Words::clock_predict, MODEL, "*..../.X.../...S./....D", Predict(Phase, 2)),
        page(Words::clock_compare, "drain-water", "*..../..S../....D", Compare(MODEL)),
        page(Words::clock_break, "flood-per-pop", "*S...D/XXXXXX/XXXXXX", Break { hints: &[Words::clock_hint_1, Words::clock_hint_2] }),
    ] },
    Lesson { name: "tie", title: Words::lesson_tie, pages: &[
        page(Words::tie_watch, MODEL, "XX*XX/XX.XX/S...D", Watch(Phase)),
        page(Words::tie_predict, MODEL, "..*X./...../..S../.X..D", Predict(Second, 0)),
        page(Words::tie_break, "hedgehog-first", "S...D/XX.XX/XX.XX/XX*XX", Break { hints: &[Words::tie_hint_1, Words::tie_hint_2] }),
    ] },
    Lesson { name: "orders", title: Words::lesson_orders, pages: &[
        page(Words::orders_code, "move-then-check", "*.S../.X..D", ReadCode(Pop)),
        page(Words::orders_predict, MODEL, ".X.../*S.../.X..D", Predict(Phase, 1)),
        page(Words::orders_break, "flood-then-check", "*..S..D/XXXXXXX", Break { hints: &[Words::orders_hint_1, Words::orders_hint_2] }),
        page(Words::orders_mixed, "mixed-queue", "XX*XX/XX.XX/S...D/XX.XX/XX.XX", Break { hints: &[Words::mixed_hint_1, Words::mixed_hint_2] }),
    ] },
    Lesson { name: "stack", title: Words::lesson_stack, pages: &[
        page(Words::stack_compare, "stack", "S..D/..../....", Compare("flood-times")),
        page(Words::stack_pop, "stack", "...../..S../....D", Predict(Pop, 1)),
        page(Words::stack_break, "stack", "S...D/XXXXX/XXXXX", Break { hints: &[Words::stack_hint_1, Words::stack_hint_2] }),
    ] },
    Lesson { name: "marking", title: Words::lesson_marking, pages: &[
        page(Words::marking_compare, "mark-on-pop", "S....../......./......./......D", Compare(MODEL)),
        page(Words::marking_predict, MODEL, "S..X./...../.X.../....D", Predict(Second, 2)),
        page(Words::marking_break, "no-visited", "S..../...../....D", Break { hints: &[Words::marking_hint_1, Words::marking_hint_2] }),
        page(Words::farewell, MODEL, "*...X../..X...D/.S..X..", Watch(Second)),
    ] },
];

/// The index of the lesson with this name, or with this number counted from 1.
pub(crate) fn find(name: &str) -> Option<usize> {
    (0..LESSONS.len()).find(|index| LESSONS[*index].name == name || (index + 1).to_string() == name)
}
