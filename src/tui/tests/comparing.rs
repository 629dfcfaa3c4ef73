//! Two runs side by side.

use super::*;
use crate::map::PROBLEMS;
use crate::runs::algorithms::ALGORITHMS;

fn comparing(name: &str) -> Session {
    Session::new(comparison(name), ui(Language::English))
}

#[test]
fn d_goes_to_the_very_pop_at_which_a_stack_and_a_queue_part() {
    let mut session = comparing("stack");
    session
        .press("d")
        .shows("by neighbour")
        .shows("hedgehog top  1 (0,1)")
        .shows("front  1 (1,0)")
        .shows("(0,1) was left waiting");
    session.press("Left").shows("So far the runs are the same.");
}

#[test]
fn d_shows_one_run_pushing_what_the_other_turns_down() {
    let mut session = comparing("hedgehog-first");
    session
        .shows("The two loops are swapped")
        .shows("first the hedgehog's, lines 5-13")
        .shows("first the water's, lines 5-9");
    let forests = session.press("d").shows("stepped to (0,1)").text();
    assert!(
        forests.lines().any(|line| line.find('→').zip(line.rfind('✗')).is_some_and(|(yes, no)| yes < no)),
        "{forests}"
    );
}

#[test]
fn tab_gives_all_four_step_sizes() {
    let mut session = comparing("drain-water");
    for size in ["by phase", "by pop", "by neighbour", "by second"] {
        session.press("Tab Right").shows(size).shows("hedgehog ");
    }
}

#[test]
fn at_80_by_24_the_decisive_difference_is_whole_and_no_line_is_cut() {
    let pairs = ALGORITHMS.iter().flat_map(|it| PROBLEMS.iter().map(move |problem| (it, problem)));
    for (algorithm, problem) in pairs.filter(|(algorithm, problem)| algorithm.suits(problem)) {
        let (example, words) = (Opened::example(algorithm, problem).unwrap(), Words::default().about(problem));
        let destination = Destination::Compare(example, paused(algorithm.name), Setup::default());
        let mut session = Session::new(destination, ui(Language::English));
        let [own, model] = [algorithm, Algorithm::MODEL].map(|it| it.listing(words));
        let [differences, _] = own.differences(&model).map(|it| it.lines);
        let all_fit = differences.len() <= 4;
        for difference in differences.iter().filter(|it| all_fit || it.line.decisive) {
            // A line that is longer than its half of the screen goes on below.
            textwrap::wrap(difference.line.text.trim(), 34).iter().for_each(|part| _ = session.shows(part));
        }
        assert!(session.text().lines().skip(14).all(|line| !line.contains('…')), "{}", session.text());
    }
}

#[test]
fn f_goes_back_to_following_the_action() {
    let mut session = comparing("stack");
    let following = session.press("f z*4").buffer();
    assert!(session.press("L*4 J*4").buffer() != following);
    assert!(session.press("f").buffer() == following);
}
