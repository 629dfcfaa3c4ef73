//! The words that change with the problem, so that a map of fire never speaks of water.

use super::Language;
use crate::map::Problem;

/// A word for each [`Cast`](crate::map::Cast), in English and in Korean. The first is also the word's name.
/// A cast that lacks a side has that side's words only to fill its place.
#[rustfmt::skip]
const WORDS: &[[[&str; 6]; 2]] = &[
    [["hedgehog", "runner", "runner", "runner", "runner", "runner"],
     ["고슴도치", "사람", "사람", "사람", "사람", "사람"]],
    [["water", "fire", "monsters", "fire", "water", "ripening"],
     ["물", "불", "몬스터", "불", "물", "익음"]],
    [["spring", "blaze", "monster", "blaze", "spring", "ripe tomato"],
     ["물 시작점", "불 시작점", "몬스터", "불 시작점", "물 시작점", "익은 토마토"]],
    [["springs", "blazes", "monsters", "blazes", "springs", "ripe tomatoes"],
     ["물 시작점", "불 시작점", "몬스터", "불 시작점", "물 시작점", "익은 토마토"]],
    [["open", "open", "open", "open", "open", "unripe"],
     ["빈 칸", "빈 칸", "빈 칸", "빈 칸", "빈 칸", "안 익은 토마토"]],
    [["rock", "wall", "wall", "rock", "wall", "empty"],
     ["돌", "벽", "벽", "바위", "벽", "빈자리"]],
    [["rocks", "walls", "walls", "rocks", "walls", "empty cells"],
     ["돌", "벽", "벽", "바위", "벽", "빈자리"]],
    [["den", "exit", "exit", "house", "exit", "exit"],
     ["비버의 굴", "출구", "출구", "집", "출구", "출구"]],
    [["flood", "burn", "overrun", "burn", "flood", "ripen"],
     ["홍수", "불길", "몬스터 떼", "불길", "홍수", "익음"]],
    [["floods", "catches fire", "is overrun", "catches fire", "floods", "ripens"],
     ["물에 잠기는", "불이 붙는", "몬스터가 오는", "불이 붙는", "물에 잠기는", "익는"]],
    [["flooded", "burned", "overran", "burned", "flooded", "ripened"],
     ["물에 잠긴", "불이 붙은", "몬스터가 온", "불이 붙은", "물에 잠긴", "익은"]],
    [["wet", "burning", "overrun", "burning", "wet", "ripe"],
     ["물에 잠긴", "불타는", "몬스터가 있는", "불타는", "물에 잠긴", "익은"]],
    [["dry", "safe", "safe", "safe", "open", "unripe"],
     ["마른", "안전한", "안전한", "안전한", "열린", "안 익은"]],
    [["drowned", "burned", "caught", "burned", "drowned", "drowned"],
     ["물에 빠진", "불에 휩싸인", "붙잡힌", "불에 휩싸인", "물에 빠진", "물에 빠진"]],
    [["escape", "escape", "escape", "escape", "path", "way to ripen them all"],
     ["탈출할", "탈출할", "탈출할", "탈출할", "도착할", "모두 익을"]],
    [["second", "second", "second", "second", "move", "day"],
     ["초", "초", "초", "초", "걸음", "일"]],
    [["seconds", "seconds", "seconds", "seconds", "moves", "days"],
     ["시각", "시각", "시각", "시각", "걸음 수", "날짜"]],
    [["in", "in", "in", "in", "on", "on"],
     ["", "", "", "", "", ""]],
];

/// The word that `$name` stands for. A capital in the name gives a capital in the word.
pub(super) fn word(name: &str, language: Language, problem: &Problem) -> String {
    match name {
        "KAKTUS" => return problem.failure.to_owned(),
        "plus_first" if problem.first_count() > 0 => return format!(" + {}", problem.first_count()),
        _ => {}
    }
    let Some([english, korean]) = WORDS.iter().find(|[english, _]| english[0].eq_ignore_ascii_case(name)) else {
        return String::new();
    };
    let mut word = if language == Language::English { english } else { korean }[problem.cast as usize].to_owned();
    if let Some(first) = word.get_mut(..1).filter(|_| name.starts_with(char::is_uppercase)) {
        first.make_ascii_uppercase();
    }
    word
}

/// The English phrases are written for "the water". After "the monsters", this gives the start of `rest` in the plural,
/// and the text after it.
pub(super) fn plural<'a>(word: &str, rest: &'a str) -> Option<(&'static str, &'a str)> {
    #[rustfmt::skip]
    const FORMS: [(&str, &str); 16] = [
        ("'s", "'"), (" is", " are"), (" was", " were"), (" has", " have"), (" does", " do"), (" goes", " go"),
        (" arrives", " arrive"), (" comes", " come"), (" never comes", " never come"), (" covers", " cover"),
        (" enters", " enter"), (" gets", " get"), (" moves", " move"), (" runs", " run"), (" spreads", " spread"),
        (" takes", " take"),
    ];
    FORMS.into_iter().filter(|_| word.eq_ignore_ascii_case("monsters")).find_map(|(one, many)| {
        Some((many, rest.strip_prefix(one).filter(|after| !after.starts_with(char::is_alphabetic))?))
    })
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
