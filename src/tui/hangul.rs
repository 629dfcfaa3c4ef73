//! With the Korean input method on, `q` arrives as `ㅂ`. This finds the keys that were pressed on a two-set keyboard.

const INITIALS: [&str; 19] =
    ["r", "R", "s", "e", "E", "f", "a", "q", "Q", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g"];
#[rustfmt::skip]
const VOWELS: [&str; 21] = [
    "k", "o", "i", "O", "j", "p", "u", "P", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b", "m", "ml", "l",
];
#[rustfmt::skip]
const FINALS: [&str; 28] = [
    "", "r", "R", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "qt", "t", "T",
    "d", "w", "c", "z", "x", "v", "g",
];
#[rustfmt::skip]
const LONE_CONSONANTS: [&str; 30] = [
    "r", "R", "rt", "s", "sw", "sg", "e", "E", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "Q", "qt", "t",
    "T", "d", "w", "W", "c", "z", "x", "v", "g",
];

/// The Latin keys behind a character. Keys pressed in quick succession arrive as one syllable.
pub(super) fn keys_of(character: char) -> String {
    let after = |first: char| character as usize - first as usize;
    match character {
        'ㄱ'..='ㅎ' => LONE_CONSONANTS[after('ㄱ')].to_owned(),
        'ㅏ'..='ㅣ' => VOWELS[after('ㅏ')].to_owned(),
        '가'..='힣' => {
            let (body, last) = (after('가') / FINALS.len(), after('가') % FINALS.len());
            [INITIALS[body / VOWELS.len()], VOWELS[body % VOWELS.len()], FINALS[last]].concat()
        }
        _ => character.to_string(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_whole_keyboard_maps_back() {
        let typed = |text: &str| text.chars().map(super::keys_of).collect::<String>();
        assert_eq!(typed("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃ?"), "qwertyuiopasdfghjklzxcvbnmQ?");
        assert_eq!(typed("한글왔힣"), "gksrmfdhkTglg");
    }
}
