use super::animation::Reel;
use super::drawing::Element;
use super::*;
use crate::engine::Simulation;
use crate::map::{Cast, Map, Position, Problem, Size, Tile};
use crate::runs::gallery::BuiltIn;
use crate::runs::generate::{Recipe, Style};
use crate::view::scene::Picture;

fn board(timeline: &Timeline, format: Format) -> Storyboard<'_> {
    Storyboard {
        lockstep: Lockstep::alone(timeline),
        step: StepSize::Second,
        has_queues: false,
        most_frames: format.most_frames(),
        has_title: true,
        is_slide: false,
        handout: None,
        neighbors: NeighborOrder::default(),
        glide: Duration::ZERO,
        name: "map",
        beats: Beat(0)..=timeline.last_beat(),
        format,
        lens: Lens::default(),
        palette: Palette { theme: format.usual_theme(), cast: Cast::Flood },
        words: Words::default(),
        steps_per_second: 2.0,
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
        let ((width, frames), reel) = (decoded(&bytes(&board)), Reel::new(&board).unwrap());
        let picture = reel.picture(board.lockstep.end(), None);
        let corner = picture
            .shapes
            .iter()
            .find(|(_, shape)| matches!(shape, Element::Tiles(_)))
            .unwrap()
            .0
            .map(|at| at as usize);
        assert_eq!(frames.len() as u32, timeline.last_second().0 + 1);

        let mut simulation = Simulation::new(&map);
        let (mut flooded, mut reached): (Vec<Position>, Vec<Position>) = (map.springs().collect(), vec![map.start()]);
        let mut seconds: Vec<[Option<u32>; 2]> = vec![[None; 2]; map.size().cells()];
        for frame in frames {
            let (now, is_over) = (simulation.second(), simulation.outcome().is_some());
            for (side, cells) in [&flooded, &reached].into_iter().enumerate() {
                cells.iter().for_each(|at| seconds[map.size().index(*at)][side] = Some(now));
            }
            let scene = Scene::new(&timeline, timeline.end_of_beat(Beat(now)), Lens::default());
            let shade = |second: u32, [old, new]: [Ink; 2]| match second == now && !is_over {
                true => new.shade((second % 2) as u8),
                false => old.shade((second % scene::RINGS) as u8),
            };
            for at in
                map.size().positions().filter(|at| Some(*at) != scene.hero() && scene.spot(*at, true).crux.is_none())
            {
                let paper = match (map.tile(at), seconds[map.size().index(at)]) {
                    (Tile::Rock, _) => Ink::Rock,
                    (Tile::Den, _) => Ink::Den,
                    (_, [Some(second), _]) => shade(second, [Ink::Water, Ink::NewWater]),
                    (_, [_, Some(second)]) => shade(second, [Ink::Visited, Ink::Waiting]),
                    _ => Ink::Ground,
                };
                // No number, wave or route touches a tile's top left corner.
                let side = reel.framing.side as usize;
                let (x, y) = (corner[0] + at.column * side, corner[1] + at.row * side);
                let ink = match Ink::all().nth(frame[y * width + x].into()).unwrap() {
                    Ink::GroundAlt => Ink::Ground,
                    Ink::RockLight => Ink::Rock,
                    ink => ink,
                };
                assert_eq!(ink, paper, "{name} at {at} in second {now}");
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
        let size = bytes(&Storyboard { glide: Duration::from_millis(400), ..board(&timeline, Format::Gif) }).len();
        assert!(size < 500_000, "{style:?}: {size}");
    }
}

#[test]
fn a_long_run_is_sampled_with_both_ends_and_says_so() {
    let timeline = run(Map::sketch(&format!("S{}D", ".".repeat(999)), Problem::DEFAULT).unwrap());
    let board = board(&timeline, Format::Svg);
    let frames = board.frames();
    assert_eq!((frames.len(), frames[0][0], frames[35][0]), (36, timeline.start(), timeline.end()));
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

#[test]
fn a_gif_moves_between_its_seconds_and_takes_no_longer_for_it() {
    let timeline = run(BuiltIn::named("first-steps").unwrap().map().unwrap());
    let still = board(&timeline, Format::Gif);
    let moving = Storyboard { glide: Duration::from_millis(400), ..still.clone() };
    let [still, moving] = [bytes(&still), bytes(&moving)];
    let (stills, pictures) = (decoded(&still).1, decoded(&moving).1);
    assert_eq!(pictures.len(), 3 * 10 + 1);
    assert!(pictures.iter().step_by(10).eq(&stills));
    assert!(pictures[..10].windows(2).all(|pair| pair[0] != pair[1]));
    let length = |bytes: &[u8]| {
        let decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
        decoder.into_iter().map(|frame| frame.unwrap().delay).sum::<u16>()
    };
    assert_eq!(length(&still), length(&moving));
}

#[test]
fn a_worksheet_keeps_its_answer_for_the_key() {
    let timeline = run(BuiltIn::named("first-steps").unwrap().map().unwrap());
    let board = Storyboard {
        handout: Some(Handout::WorksheetAndKey),
        has_queues: true,
        name: "<b>",
        ..board(&timeline, Format::Html)
    };
    let page = String::from_utf8(bytes(&board)).unwrap();
    let (questions, key) = page.split_once("</section>").unwrap();
    assert!(!questions.contains("Escaped") && !questions.contains(">2,0<") && questions.contains("second 5"));
    assert!(key.contains("Answer key: &lt;b&gt;") && key.contains("Escaped in 3 seconds") && key.contains(">2,0<"));
}

#[test]
fn no_frame_of_an_svg_lies_across_a_page_break() {
    let timeline = run(BuiltIn::named("hedge-maze").unwrap().map().unwrap());
    let svg = String::from_utf8(bytes(&board(&timeline, Format::Svg))).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let pages: Vec<[i32; 2]> = (document.descendants().filter_map(|node| node.attribute("transform")))
        .map(|transform| {
            let numbers: Vec<f64> = transform.split(['(', ')', ' ']).filter_map(|part| part.parse().ok()).collect();
            [numbers[1], numbers[1] + numbers[2] * 12.0 * timeline.map.rows() as f64].map(|y| y as i32 / 1414)
        })
        .collect();
    assert!(
        pages.iter().all(|[top, bottom]| top == bottom) && pages.last().unwrap()[0] > 1 && !svg.contains("<pattern")
    );
}

#[test]
fn every_format_draws_pops_and_two_runs() {
    let map = crate::testing::map("S..D/.*XX");
    let runs = ["hedgehog-first", "stack"].map(|name| crate::testing::run(map.clone(), name));
    for format in [Format::Gif, Format::Svg, Format::Png, Format::Html] {
        let lockstep = Lockstep::of(runs.each_ref());
        let board = Storyboard { lockstep, step: StepSize::Pop, has_queues: true, ..board(&runs[0], format) };
        let bytes = bytes(&board);
        match format {
            Format::Gif => assert_eq!(decoded(&bytes).1.len(), board.frames().len()),
            Format::Png => {
                assert_eq!(png::Decoder::new(io::Cursor::new(bytes)).read_info().unwrap().info().width, 2000)
            }
            _ => assert!(
                ["Popped the hedgehog at (0,0)", ">stack<", ">0,1<"]
                    .iter()
                    .all(|it| String::from_utf8_lossy(&bytes).contains(it))
            ),
        }
    }
}

fn text(board: &Storyboard) -> String {
    String::from_utf8(bytes(board)).unwrap()
}

fn built_in(name: &str) -> Timeline {
    run(BuiltIn::named(name).unwrap().map().unwrap())
}

#[test]
fn a_worksheet_has_no_name_and_its_grids_keep_the_zeros() {
    let timeline = built_in("lost-tie");
    let page =
        |handout| text(&Storyboard { handout: Some(handout), name: "lost-tie", ..board(&timeline, Format::Html) });
    let (worksheet, key) = (page(Handout::Worksheet), page(Handout::Key));
    assert!(["lost-tie", "Answer key", "cut off", "<script"].iter().all(|it| !worksheet.contains(it)));
    assert_eq!(worksheet.matches(">≈0<").count(), worksheet.matches(">second ").count());
    assert!(key.contains("Answer key: lost-tie") && key.contains("cut off") && !key.contains("Name:"));
}

#[test]
fn the_documented_worksheet_fits_one_page_and_says_when_to_stop() {
    /// A sheet of US Letter, which is shorter than A4, without its margins.
    const PAGE_HEIGHT: i32 = sheet::WIDTH * 255 / 192;
    let timeline = run(crate::testing::map(".S*..*/..XXXD/....../......"));
    let board =
        Storyboard { handout: Some(Handout::WorksheetAndKey), has_queues: true, ..board(&timeline, Format::Html) };
    for language in [crate::text::Language::English, crate::text::Language::Korean] {
        let parts = worksheet::questions(&Storyboard { words: Words::new(language), ..board.clone() });
        assert!(parts.iter().map(|part| part.height + sheet::WIDTH / 50).sum::<i32>() <= PAGE_HEIGHT);
    }
    let words = words_of(&board);
    for said in ["Stop as soon as the den is pushed", "≈0 is a spring", "at (0,1) the water is 1 second behind"] {
        assert!(words.contains(said), "{said}");
    }
}

/// Without the tags, however the lines are wrapped.
fn words_of(board: &Storyboard) -> String {
    let page = text(board);
    page.split('<')
        .filter_map(|it| it.split_once('>'))
        .flat_map(|it| it.1.split_whitespace())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_page_has_the_rules_of_its_map() {
    let [wet, dry] = ["first-steps", "dry-day"].map(|name| words_of(&board(&built_in(name), Format::Html)));
    assert!(wet.contains("The den stays dry.") && !dry.contains("water spreads"));
}

#[test]
fn the_legend_names_the_numbers_of_the_overlay_and_no_others() {
    let timeline = built_in("first-steps");
    let names = [
        (Overlay::Water, "water's second"),
        (Overlay::Hedgehog, "steps from start"),
        (Overlay::Order, "pop number"),
        (Overlay::Tree, "to the parent"),
    ];
    for (overlay, name) in names {
        let board = Storyboard { lens: Lens { overlay, ..Lens::default() }, ..board(&timeline, Format::Svg) };
        let mut legend = board.legend(CellRoom { has_numbers: true, is_dotted: false });
        legend.retain(|(spot, _)| *spot != spot.without_numbers());
        assert!(matches!(&legend[..], [(spot, only)] if spot.label.is_some() && only == name), "{legend:?}");
    }
}

#[test]
fn only_a_whole_run_is_headed_by_its_ending() {
    let timeline = built_in("two-ways");
    let places = |first, last, has_title| {
        let svg = text(&Storyboard { beats: Beat(first)..=Beat(last), has_title, ..board(&timeline, Format::Svg) });
        let is_above = |words| svg.rfind(words).map(|at| at < svg.find("<g transform").unwrap());
        [is_above("map 4×9"), is_above("Escaped in 11"), is_above("No way is shorter")]
    };
    assert_eq!(places(0, 11, true), [Some(true); 3]);
    assert_eq!(places(2, 4, true), [Some(true), None, None]);
    assert_eq!(places(9, 11, true), [Some(true), Some(false), Some(false)]);
    assert_eq!(places(0, 11, false), [None; 3]);
}

#[test]
fn a_slide_has_its_size_and_holds_all_that_is_drawn() {
    for (name, step) in
        [("first-steps", StepSize::Pop), ("two-ways", StepSize::Second), ("boulder-field", StepSize::Second)]
    {
        let runs = [built_in(name), crate::testing::run(BuiltIn::named(name).unwrap().map().unwrap(), "stack")];
        for lockstep in [Lockstep::alone(&runs[0]), Lockstep::of(runs.each_ref())] {
            let [still, moving] = [Format::Png, Format::Gif].map(|format| {
                Storyboard { lockstep, step, has_queues: true, is_slide: true, ..board(&runs[0], format) }.fitted()
            });
            for slide in [slide::sheet(&still).unwrap(), Reel::new(&moving).unwrap().picture(lockstep.end(), None)] {
                assert_eq!([slide.width, slide.height], [960, 540], "{name}");
                assert!(slide.shapes.iter().all(|([x, y], _)| (0..960).contains(x) && (0..530).contains(y)), "{name}");
            }
        }
    }
    let timeline = built_in("first-steps");
    let slide = |format| Storyboard { is_slide: true, beats: Beat(1)..=Beat(1), ..board(&timeline, format) }.fitted();
    let png = png::Decoder::new(io::Cursor::new(bytes(&slide(Format::Png)))).read_info().unwrap().info().size();
    assert_eq!((png, decoded(&bytes(&slide(Format::Gif))).0), ((1920, 1080), 1920));
    assert!(text(&slide(Format::Svg)).contains(r#"width="1920" height="1080""#));
}

#[test]
fn an_animation_with_queues_has_axes() {
    let timeline = built_in("two-ways");
    let has_last_column = |has_queues| {
        let board = Storyboard { has_queues, ..board(&timeline, Format::Gif) };
        let picture = Reel::new(&board).unwrap().picture(board.frames()[0], None);
        picture.shapes.iter().any(|(_, shape)| matches!(shape, Element::Text(text, _) if text == "8"))
    };
    assert_eq!([true, false].map(has_last_column), [true, false]);
}

#[test]
fn a_web_page_plays_every_second_and_links_to_nothing() {
    let timeline = built_in("ring-dikes");
    let page = text(&Storyboard { name: "</script><a href=x>", ..board(&timeline, Format::Html) });
    let (sheet, player) = page.split_once("</section>").unwrap();
    assert_eq!([sheet.matches(">second ").count(), player.matches("<template data-delay=\"500\">").count()], [36, 54]);
    assert_eq!([page.matches("</script>").count(), page.matches("<a ").count()], [1, 0]);
    assert_eq!(page.matches("href=\"").count(), page.matches("href=\"#").count());
    assert!(["src=", "url(", "@import"].iter().all(|link| !page.contains(link)));
}
