//! A trace that no built-in algorithm would write, to hold the views to the format.

use std::sync::Arc;

use super::map;
use crate::engine::Side::{self, Hedgehog, Water};
use crate::engine::{Grid, Outcome};
use crate::map::Position;
use crate::runs::timeline::Timeline;
use crate::runs::trace::*;

/// Three queues, one of them a stack, a leap to a cell that is no neighbour, and steps with no queue at all.
pub(crate) fn hand_written() -> Timeline {
    let map = map("S...X./..X.../*....D");
    let grid = Grid::new(map.size());
    let cell = |row, column| grid.cell(Position::new(row, column));
    let [tide, scouts, pile] = [0, 1, 2].map(|queue| Some(QueueId(queue)));
    let push = |row, column, second, parent: Option<u32>, queue| {
        Deed::Push(Push { cell: cell(row, column), second: Second(second), parent: parent.map(Entry), queue })
    };
    let pop = |entry, queue| Deed::Pop { entry: Entry(entry), queue };
    let events: [(u32, Side, u32, Deed); _] = [
        (0, Water, 3, push(2, 0, 0, None, tide)),
        (0, Hedgehog, 4, push(0, 0, 0, None, scouts)),
        (1, Hedgehog, 50, pop(0, scouts)),
        (1, Hedgehog, 51, push(0, 1, 1, Some(0), pile)),
        (1, Hedgehog, 52, push(0, 3, 1, Some(0), pile)),
        (1, Water, 120, Deed::Loop { queue: QueueId(0), saves_size: true }),
        (1, Water, 121, pop(0, tide)),
        (1, Water, 122, push(1, 0, 1, Some(0), tide)),
        (2, Water, 150, push(2, 1, 2, None, None)),
        (2, Water, 150, push(1, 1, 2, Some(1), None)),
        (2, Hedgehog, 199, pop(2, pile)),
        (2, Hedgehog, 198, Deed::TurnDown { cell: cell(0, 4), reason: Reason::Rock }),
        (2, Hedgehog, 198, Deed::TurnDown { cell: cell(2, 0), reason: Reason::Wet }),
        (2, Hedgehog, 197, push(1, 3, 2, Some(2), None)),
        (3, Hedgehog, 10, pop(3, None)),
        (3, Hedgehog, 11, push(1, 5, 3, Some(3), scouts)),
        (4, Hedgehog, 50, pop(4, scouts)),
        (4, Hedgehog, 200, push(2, 5, 4, Some(4), None)),
    ];
    let mut log = Log::new(grid);
    for (clock, side, line, deed) in events {
        log.append(Event { clock: Second(clock), side, line: Some(LineNumber(line)), deed });
    }
    let line =
        |number| format!("\t\tstep_{number}({{$water}}, {{at}},\t\"고슴도치\") {} end_{number};", "+ long ".repeat(9));
    let queue = |name: &str, is_stack| NamedQueue { name: name.to_owned(), is_stack };
    let trace = Trace {
        held: Default::default(),
        title: "by {hand} $s".to_owned(),
        listing: Listing { lines: (1..=200).map(|number| Line::new(&line(number))).collect(), is_file: true },
        queues: vec![queue("tide", false), queue("정찰", false), queue("$pile", true)],
        flood: Flood::Live,
        log,
        ending: Ending::Answered(Outcome::Escaped { seconds: 4 }),
        last_line: None,
        commentary: Commentary {
            label: "odd".to_owned(),
            introduction: Some("It leaps.".to_owned()),
            advice: "Walk.".to_owned(),
            ..Commentary::default()
        },
    };
    Timeline::new(Arc::new(map), trace)
}
