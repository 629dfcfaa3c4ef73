//! A page on which a student plays the search by hand.

use super::Storyboard;
use super::drawing::{Drawing, Lettering};
use super::sheet::{self, WIDTH};
use crate::engine::Side;
use crate::map::{Map, Position, Tile};
use crate::runs::timeline::Area;
use crate::view::scene::{Draft, Flooding, Footprint, Picture, Spot, water_sign};

/// Wider grids would be too small to write in.
pub(super) const MOST_ACROSS: usize = 3;

/// A map with only what is the same in every second: the ground, and the 0 on the start and on each spring.
struct Blank<'a>(&'a Map);

impl Picture for Blank<'_> {
    fn map(&self) -> &Map {
        self.0
    }

    fn spot(&self, position: Position, _labelled: bool) -> Spot {
        let tile = self.0.tile(position);
        Spot {
            water: (tile == Tile::Water).then(|| Flooding { second: Some(0), ..Flooding::default() }),
            footprint: (tile == Tile::Start).then(|| Footprint { distance: Some(0), ..Footprint::default() }),
            ..Spot::scenery(self.0, position)
        }
    }

    fn block(&self, area: &Area, _side: usize) -> Spot {
        self.spot(Position::new(area.rows.start, area.columns.start), false)
    }

    fn landmarks(&self) -> Vec<(Position, Spot)> {
        Vec::new()
    }
}

pub(super) fn title(board: &Storyboard) -> String {
    match Side::lone(board.timeline().map.problem()) {
        None => board.words.worksheet_title(),
        Some(Side::Hedgehog) => board.words.worksheet_title_in_maze(),
        Some(Side::Water) => board.words.worksheet_title_without_hedgehog(),
    }
}

/// The task, the map, and a grid with its queues for each second. The map's name may be its answer, so it is left out.
pub(super) fn questions(board: &Storyboard) -> Vec<Drawing> {
    let (words, map, frames) = (board.words, &board.timeline().map, board.frames());
    let mut task = Drawing::of_width(WIDTH);
    if board.has_title {
        task.paragraph(&title(board), Lettering::TITLE);
        task.height += 8;
    }
    let text = Lettering { size: 17, ..Lettering::BODY };
    task.paragraph(&words.worksheet_name(), text);
    task.height += 8;
    let trace = &board.timeline().trace;
    match &trace.commentary.introduction {
        Some(introduction) => task.paragraph(&format!("{}: {introduction}", trace.title), text),
        None => task.paragraph(&board.rules(), text),
    }
    let (what_to_do, question) = match Side::lone(map.problem()) {
        None => (words.worksheet_task(board.neighbors), words.worksheet_answer()),
        Some(Side::Water) => {
            (words.worksheet_task_without_hedgehog(board.neighbors), words.worksheet_answer_without_hedgehog())
        }
        Some(_) if map.problem().first_count() > 0 => {
            (words.worksheet_task_in_maze(board.neighbors), words.worksheet_answer_in_cells())
        }
        Some(_) => (words.worksheet_task_in_maze(board.neighbors), words.worksheet_answer()),
    };
    task.paragraph(&what_to_do, text);
    let start = map.hedgehog().map(|_| words.worksheet_start());
    let spring = map.springs().next().map(|_| words.worksheet_spring(water_sign(map.problem().cast)));
    task.paragraph(&Vec::from_iter(start.into_iter().chain(spring)).join(" "), text);
    task.height += 12;
    task.paragraph(&question, text);
    // The map takes the place of a grid, so that a short race fits on one page.
    let ((framing, across), start) = (sheet::framing(board, MOST_ACROSS), &board.scenes(frames[0])[0]);
    let (heading, forest) = match start.now.beat.0 {
        0 => (words.worksheet_map(), framing.forest(&Draft::new(map, None), false)),
        _ => (words.second_number(start.now.second.0), framing.forest(start, false)),
    };
    let mut given = framing.heading(&heading);
    given.append(0, forest);
    // The last row is filled up, and there is always a grid to spare, so that their number does not tell the answer.
    let grids = (1..(frames.len() + 1).next_multiple_of(across) as u32).map(|later| {
        let mut grid = framing.heading(&words.second_number(start.now.second.0 + later));
        grid.append(0, framing.forest(&Blank(map), false));
        grid.append(6, framing.blank_queues(start));
        grid
    });
    [task].into_iter().chain(sheet::rows([given].into_iter().chain(grids), across)).collect()
}
