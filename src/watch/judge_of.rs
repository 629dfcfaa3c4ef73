//! Tells from its words which judge a program was written for.

use crate::map::{PROBLEMS, Problem, Tile};
use crate::program::Source;

/// `of_map` is the judge that the map's symbols select. Only one with the same symbols can then take its place.
pub(super) fn guess(source: &Source, of_map: Option<&'static Problem>) -> &'static Problem {
    let has_literal = |text: &str| {
        ['"', '\'']
            .iter()
            .any(|quote| source.text.contains(&format!("{text}{quote}")) || source.text.contains(&format!("{text}\\n")))
    };
    let fits = |problem: &&Problem| {
        let has_runner = ['"', '\'']
            .iter()
            .any(|quote| source.text.contains(&format!("{quote}{}{quote}", problem.symbol(Tile::Start))));
        has_literal(problem.failure) && has_runner && of_map.is_none_or(|own| own.symbols() == problem.symbols())
    };
    PROBLEMS.iter().find(fits).or(of_map).unwrap_or(Problem::DEFAULT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Dialect;
    use crate::testing::problem;

    #[test]
    fn the_word_for_failure_and_the_runners_symbol_name_the_judge() {
        let judge = |text: &str, of_map: Option<&str>| {
            guess(&Source::new("a.py".into(), Dialect::Python, text.into()), of_map.map(problem)).name
        };
        assert_eq!(judge("c == 'J'; print('IMPOSSIBLE')", None), "boj4179");
        assert_eq!(judge("c == '@'; print('IMPOSSIBLE')", None), "boj5427");
        assert_eq!(judge("c == 'S'; print(f'#{t} GAME OVER')", Some("boj3055")), "swea7793");
        assert_eq!(judge("c == 'S'; print('KAKATUS')", None), "boj3055");
        assert_eq!(judge("c == 'J'; print('IMPOSSIBLE')", Some("cses1194")), "cses1194");
    }
}
