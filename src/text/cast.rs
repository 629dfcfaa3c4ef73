//! The words that change with the problem, so that a map of fire never speaks of water.

use super::Language;
use crate::map::Problem;

/// A word for each [`Cast`](crate::map::Cast), in English and in Korean. The first is also the word's name.
#[rustfmt::skip]
const WORDS: &[([&str; 4], [&str; 4])] = &[
    (["hedgehog", "runner", "runner", "runner"],                ["고슴도치", "사람", "사람", "사람"]),
    (["water", "fire", "horde", "fire"],                        ["물", "불", "몬스터", "불"]),
    (["spring", "blaze", "monster", "blaze"],                   ["물 시작점", "불 시작점", "몬스터", "불 시작점"]),
    (["springs", "blazes", "monsters", "blazes"],               ["물 시작점", "불 시작점", "몬스터", "불 시작점"]),
    (["rock", "wall", "wall", "rock"],                          ["돌", "벽", "벽", "바위"]),
    (["rocks", "walls", "walls", "rocks"],                      ["돌", "벽", "벽", "바위"]),
    (["den", "exit", "exit", "house"],                          ["비버의 굴", "출구", "출구", "집"]),
    (["flood", "burn", "overrun", "burn"],                      ["홍수", "불길", "몬스터 떼", "불길"]),
    (["floods", "catches fire", "is overrun", "catches fire"],  ["물에 잠기는", "불이 붙는", "몬스터가 오는", "불이 붙는"]),
    (["flooded", "burned", "overran", "burned"],                ["물에 잠긴", "불이 붙은", "몬스터가 온", "불이 붙은"]),
    (["wet", "burning", "overrun", "burning"],                  ["물에 잠긴", "불타는", "몬스터가 있는", "불타는"]),
    (["dry", "safe", "safe", "safe"],                           ["마른", "안전한", "안전한", "안전한"]),
    (["drowned", "burned", "caught", "burned"],                 ["물에 빠진", "불에 휩싸인", "붙잡힌", "불에 휩싸인"]),
];

/// The word that `$name` stands for. A capital in the name gives a capital in the word.
pub(super) fn word(name: &str, language: Language, problem: &Problem) -> String {
    if name == "KAKTUS" {
        return problem.failure.to_owned();
    }
    let Some((english, korean)) = WORDS.iter().find(|(english, _)| english[0].eq_ignore_ascii_case(name)) else {
        return String::new();
    };
    let mut word = if language == Language::English { english } else { korean }[problem.cast as usize].to_owned();
    if let Some(first) = word.get_mut(..1).filter(|_| name.starts_with(char::is_uppercase)) {
        first.make_ascii_uppercase();
    }
    word
}

/// Korean particles have one form after a consonant and one after a vowel. If `rest` starts with one, this gives
/// the form that suits `word`, and the text after it.
pub(super) fn particle<'a>(word: &str, rest: &'a str) -> Option<(&'static str, &'a str)> {
    const FINAL_RIEUL: u32 = 8;
    let syllable = word.chars().last().filter(|last| ('가'..='힣').contains(last))?;
    let last_sound = (syllable as u32 - '가' as u32) % 28;
    [("이나", "나"), ("이", "가"), ("은", "는"), ("을", "를"), ("과", "와"), ("으로", "로")].into_iter().find_map(
        |(closed, open)| {
            let after = rest.strip_prefix(closed).or_else(|| rest.strip_prefix(open))?;
            let is_open = last_sound == 0 || (open == "로" && last_sound == FINAL_RIEUL);
            // 이 also begins the verb "to be", which is no particle.
            (!after.starts_with(char::is_alphabetic)).then_some((if is_open { open } else { closed }, after))
        },
    )
}
