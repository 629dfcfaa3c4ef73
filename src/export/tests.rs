use super::animation::Plan;
use super::*;
use crate::engine::Simulation;
use crate::gallery::BuiltIn;
use crate::generate::{Recipe, Style};
use crate::map::{Cast, Map, Position, Problem, Size, Tile};
use crate::scene::Ink;

fn board(timeline: &Timeline, format: Format) -> Storyboard<'_> {
    Storyboard {
        timeline,
        name: "map",
        beats: Beat(0)..=timeline.last_beat(),
        format,
        lens: Lens::default(),
        palette: Palette { theme: format.usual_theme(), cast: Cast::Flood },
        words: Words::default(),
        beats_per_second: 2.0,
    }
}

fn bytes(board: &Storyboard) -> Vec<u8> {
    let mut bytes = Vec::new();
    board.write(&mut bytes, &mut || Ok(())).unwrap();
    bytes
}

fn run(map: Map) -> Timeline {
    crate::testing::run(map, "two-queues")
}

/// Each frame as a viewer shows it, with its width.
fn decoded(bytes: &[u8]) -> (usize, Vec<Vec<u8>>) {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let width = usize::from(decoder.width());
    let (mut screen, mut frames) = (vec![0; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (old, new) in screen[usize::from(frame.top) * width..].iter_mut().zip(frame.buffer.iter()) {
            *old = if Some(*new) == frame.transparent { *old } else { *new };
        }
        frames.push(screen.clone());
    }
    (width, frames)
}

#[test]
fn a_decoded_gif_shows_the_live_simulation_cell_by_cell() {
    for name in ["first-steps", "beaver-valley", "cut-off", "boulder-field"] {
        let map = BuiltIn::named(name).unwrap().map().unwrap();
        let timeline = run(map.clone());
        let board = board(&timeline, Format::Gif);
        let ((width, frames), plan) = (decoded(&bytes(&board)), Plan::new(&board));
        assert_eq!(frames.len() as u32, timeline.last_second().0 + 1);

        let mut simulation = Simulation::new(&map);
        let (mut flooded, mut reached): (Vec<Position>, Vec<Position>) = (map.springs().collect(), vec![map.start()]);
        let mut papers: Vec<Ink> =
            map.size().positions().map(|at| if map.tile(at) == Tile::Rock { Ink::Rock } else { Ink::Ground }).collect();
        for frame in frames {
            for paper in &mut papers {
                *paper = [(Ink::NewWater, Ink::Water), (Ink::Frontier, Ink::Visited)]
                    .iter()
                    .find(|(new, _)| new == paper)
                    .map_or(*paper, |(_, old)| *old);
            }
            flooded.iter().for_each(|at| papers[map.size().index(*at)] = Ink::NewWater);
            reached.iter().for_each(|at| papers[map.size().index(*at)] = Ink::Frontier);
            papers[map.size().index(map.den().unwrap())] = Ink::Den;
            for (at, paper) in map.size().positions().zip(&papers) {
                // No figure, wave or route touches a tile's top left corner.
                let side = plan.tiling.side;
                let (x, y) = (plan.forest_corner[0] + at.column * side, plan.forest_corner[1] + at.row * side);
                let ink = Ink::all().nth(frame[y * width + x].into()).unwrap();
                let ink = [
                    (Ink::GroundAlt, Ink::Ground),
                    (Ink::WaterAlt, Ink::Water),
                    (Ink::VisitedAlt, Ink::Visited),
                    (Ink::RockLight, Ink::Rock),
                ]
                .iter()
                .find(|(shade, _)| *shade == ink)
                .map_or(ink, |(_, plain)| *plain);
                assert_eq!(ink, *paper, "{name} at {at} in second {}", simulation.second());
            }
            let tick = simulation.tick();
            (flooded, reached) = (tick.flooded().collect(), tick.reached().collect());
        }
    }
}

#[test]
fn a_judge_sized_gif_is_under_500_kb() {
    for style in [Style::Forest, Style::Maze, Style::Caves] {
        let timeline =
            run(Recipe { size: Size::new(50, 50), style, springs: Some(12), ..Recipe::new(Problem::DEFAULT, 1) }
                .generate()
                .unwrap());
        let size = bytes(&board(&timeline, Format::Gif)).len();
        assert!(size < 500_000, "{style:?}: {size}");
    }
}

#[test]
fn a_long_run_is_sampled_with_both_ends_and_says_so() {
    let timeline = run(Map::sketch(&format!("S{}D", ".".repeat(999)), Problem::DEFAULT).unwrap());
    let board = board(&timeline, Format::Svg);
    let frames = board.frames();
    assert_eq!((frames.len(), frames[0].0, frames[35].0), (36, 0, 1000));
    assert!(String::from_utf8(bytes(&board)).unwrap().contains("36 of 1001"));
}

#[test]
fn a_name_stays_text_in_a_well_formed_svg() {
    let timeline = run(BuiltIn::named("first-steps").unwrap().map().unwrap());
    let name = "</text><script>a&b\"]]>\u{1b}\u{ffff}";
    let svg = String::from_utf8(bytes(&Storyboard { name, ..board(&timeline, Format::Svg) })).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<&str> =
        document.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text()).collect();
    assert_eq!(texts[..2], ["</text><script>a&b\"]]>␛� 3×3", "Escaped in 3 seconds"]);
    assert!(
        texts.iter().filter(|text| text.starts_with("second")).eq(&["second 0", "second 1", "second 2", "second 3"])
    );
}

#[test]
fn a_hand_written_trace_is_drawn_in_both_formats() {
    let timeline = crate::testing::hand_written();
    assert_eq!(decoded(&bytes(&board(&timeline, Format::Gif))).1.len(), 5);
    let svg = String::from_utf8(bytes(&board(&timeline, Format::Svg))).unwrap();
    assert!(svg.contains("by {hand} $s (odd)") && svg.contains("second 4") && svg.contains("but should be KAKTUS"));
}
