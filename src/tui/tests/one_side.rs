//! The maze and the tomatoes show only the side that they have, and explain their count.

use super::*;
use crate::map::Tile;
use crate::runs::algorithms::ALGORITHMS;

#[test]
fn no_screen_speaks_of_a_side_that_is_not_there() {
    for (name, language) in ["small-maze", "no-way-out", "tomato-box", "odd-one-out"]
        .map(|it| [(it, Language::English), (it, Language::Korean)])
        .concat()
    {
        let problem = built_in(name).map().problem();
        let mut foreign = vec!["water", "hedgehog", "spring", "second ", "KAKTUS", "고슴도치", "물 ", "물이", "초에"];
        foreign.extend(if problem.has(Tile::Start) { ["tomato ", "토마토"] } else { ["runner", "사람"] });
        for algorithm in ALGORITHMS.iter().filter(|it| it.suits(problem) && it.name != "no-visited") {
            let screens = [
                (
                    Destination::Player(built_in(name), paused(algorithm.name)),
                    "Right Right Tab Right Tab Right Tab Right Right Right o o o o o i Down Esc End s ?",
                ),
                (Destination::Compare(built_in(name), paused(algorithm.name), Setup::default()), "Right d End"),
                (Destination::Player(built_in(name), paused(algorithm.name)), "e x ?"),
                (Destination::Quiz(built_in(name), paused(algorithm.name)), "Enter s Enter Tab Enter s"),
            ];
            for (screen, keys) in screens {
                let mut session = Session::new(screen, mono(language));
                session.resize(150, 45);
                for key in keys.split(' ') {
                    session.press(key).settled();
                    foreign.iter().for_each(|word| _ = session.lacks(word));
                }
            }
        }
    }
}

#[test]
fn the_ending_explains_the_count() {
    for (name, said) in [
        ("small-maze", "13 moves, so 14 cells"),
        ("tomato-box", "Day 7 only empties the queue"),
        ("odd-one-out", "(1,5) is still unripe"),
    ] {
        Session::new(player(name), mono(Language::English)).resize(200, 40).press("End").settled().shows(said);
    }
}

#[test]
fn the_corners_of_a_maze_stay_its_start_and_its_exit() {
    let mut session = Session::new(player("small-maze"), mono(Language::English));
    session.press("e s d w").settled().shows("14 cells").lacks("modified");
    session.press("< <").settled().shows("4×7").shows("cells");
    session.press("Home Up*9 Left*9 Right x Left Down x").settled().shows("No answer");
}
