//! The commands that open a screen.

use super::arguments::{Compare, Edit, Play};
use super::console::{Console, shell_word};
use super::frames::{self, FrameStyle};
use super::input::require_suitable;
use super::{Done, Status, answers};
use crate::checker::lang::Source;
use crate::checker::run::Error;
use crate::checker::watch::{Request, Session};
use crate::files::{MapSource, Opened, recovery};
use crate::map::{Map, Position, Problem, Size, Tile};
use crate::runs::generate::Dice;
use crate::text::Words;
use crate::tui::Launcher;
use crate::tui::{self, Destination, Doorbell, Playback};

/// `is_bare` says that the command line sets up no run.
pub(super) fn play(arguments: Play, is_bare: bool, console: &mut Console) -> Done {
    let Play { input, paused, quiz, search, showing } = arguments;
    let (source, setup) = (input.or_piped_or_showpiece(), search.setup());
    if !console.has_screen() && !quiz {
        return frames::write(
            &input,
            &source,
            setup,
            FrameStyle { view: showing.view, ..FrameStyle::default() },
            console,
        );
    }
    let opened = input.open(&source, console)?;
    require_suitable(setup.algorithm, opened.map(), console)?;
    let playback = Playback {
        lens: showing.lens(),
        paused,
        speed: showing.speed,
        seed: Dice::fresh_seed(),
        ..Playback::of(setup)
    };
    if is_bare && !matches!(source, MapSource::Stdin) {
        let doorbell = Doorbell::default();
        return show_with(
            Destination::Welcome(opened, playback, launcher(&doorbell, console.words)),
            &doorbell,
            console,
        );
    }
    show(if quiz { Destination::Quiz(opened, playback) } else { Destination::Player(opened, playback) }, console)
}

pub(super) fn compare(arguments: &Compare, console: &mut Console) -> Done {
    let Compare { name, input, against, paused, order, showing } = arguments;
    // Of a right and a wrong algorithm, it is the wrong one's map that has something to show.
    let exposed =
        if name.merit == crate::runs::algorithms::Merit::Right && against.merit != name.merit { against } else { name };
    let opened =
        match Opened::example(exposed, input.problem.unwrap_or(Problem::DEFAULT)).filter(|_| input.map.is_none()) {
            Some(example) => input.stand_in(example, console)?,
            None => input.open(&input.or_stdin(), console)?,
        };
    [name, against].into_iter().try_for_each(|algorithm| require_suitable(algorithm, opened.map(), console))?;
    let setups = [name, against].map(|algorithm| order.setup(algorithm));
    if !console.has_screen() {
        return answers::write_comparison(opened.map(), setups, console);
    }
    show(
        Destination::Compare(
            opened,
            Playback { lens: showing.lens(), paused: *paused, speed: showing.speed, ..Playback::of(setups[0]) },
            setups[1],
        ),
        console,
    )
}

pub(super) fn edit(arguments: &Edit, console: &mut Console) -> Done {
    let Edit { input, search } = arguments;
    let is_new = |path: &std::path::Path| {
        path.metadata()
            .map_or_else(|error| error.kind() == std::io::ErrorKind::NotFound, |file| file.is_file() && file.len() == 0)
    };
    let opened =
        match (input.map.as_deref().map(MapSource::named), blank_map(input.problem.unwrap_or(Problem::DEFAULT))) {
            (None, Some(blank)) if !input.is_given() => {
                input.stand_in(Opened::of_map(String::new(), blank), console)?
            }
            (Some(MapSource::File(path)), Some(blank)) if is_new(&path) => {
                input.stand_in(Opened::for_new_file(&path, blank), console)?
            }
            _ => input.open(&input.or_stdin(), console)?,
        };
    require_suitable(search.algorithm, opened.map(), console)?;
    show(Destination::Editor(opened, search.setup()), console)
}

/// Open ground with the hedgehog at the left and its goal at the right, which fills an 80×24 terminal.
fn blank_map(problem: &'static Problem) -> Option<Map> {
    let size = if problem.has_exits() { Size::new(7, 15) } else { Size::new(9, 17) };
    let (start, den) = (Position::new(size.rows / 2, 2), Position::new(size.rows / 2, size.columns - 1));
    let tile = |at| {
        [(start, Tile::Start), (den, Tile::Den)]
            .into_iter()
            .find(|(place, _)| *place == at)
            .map_or(Tile::Open, |(_, tile)| tile)
    };
    Map::from_fn(size, Problem::DEFAULT, tile)?.adapted(problem)
}

pub(super) fn show(start: Destination, console: &mut Console) -> Done {
    show_with(start, &Doorbell::default(), console)
}

/// `doorbell` lets another thread wake the screen.
pub(super) fn show_with(start: Destination, doorbell: &Doorbell, console: &mut Console) -> Done {
    let words = console.words;
    if !console.has_screen() {
        return Err(console.refuse(&words.needs_terminal()));
    }
    let open_command = |path: &std::path::PathBuf| format!("floodstep edit {}", shell_word(path));
    let recovered: Vec<String> = recovery::unmentioned().iter().map(open_command).collect();
    let message = (!recovered.is_empty()).then(|| words.recovery_found(&recovered.join("\n")));
    // Also said on the normal screen, where it can still be copied afterwards.
    if let Some(message) = &message {
        console.note(message);
    }

    let ended = tui::run(start, console.ui(), console.has_mouse, message, doorbell);
    for map in &ended.unsaved {
        match recovery::keep(map) {
            Ok(path) => console.note(&words.recovery_written(&open_command(&path))),
            Err(error) => console.note(&format!("{}\n{map}", words.recovery_failed(&error.to_string()))),
        }
    }
    match ended.status {
        Ok(0) => Ok(Status::Done),
        Ok(status) => Ok(Status::Abnormal(status)),
        Err(error) => Err(console.refuse(&words.terminal_unusable(&error.to_string()))),
    }
}

/// Lets a screen start to watch a file, as `floodstep watch FILE` would.
fn launcher(doorbell: &Doorbell, words: Words) -> Launcher {
    let doorbell = doorbell.clone();
    Box::new(move |path| {
        Source::read(path).map_err(|error| Error::from(error).describe(words))?;
        let request = Request { path: path.to_owned(), ..Request::default() };
        let doorbell = doorbell.clone();
        Session::start(request, words, move || doorbell.ring()).map_err(|error| error.to_string())
    })
}
