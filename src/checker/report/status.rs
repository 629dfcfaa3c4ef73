//! How a program that crashed has ended, in words.

use std::process::ExitStatus;

use crate::text::{Phrase, Words};

/// Windows has no signals. A crash leaves one of these as the exit status.
const WINDOWS_CRASHES: [(u32, Phrase); 10] = [
    (0xc000_0005, Words::crash_access),
    (0xc000_001d, Words::crash_instruction),
    (0xc000_008c, Words::crash_access),
    (0xc000_0094, Words::crash_division),
    (0xc000_0095, Words::crash_division),
    (0xc000_00fd, Words::crash_stack),
    (0xc000_0135, Words::crash_library),
    (0xc000_0139, Words::crash_entry_point),
    (0xc000_0374, Words::crash_heap),
    (0xc000_0409, Words::crash_abort),
];

pub(super) fn describe_status(status: ExitStatus, words: Words) -> String {
    status.code().map_or_else(|| status.to_string(), |code| describe_code(code, words))
}

fn describe_code(code: i32, words: Words) -> String {
    let bits = code.cast_unsigned();
    match WINDOWS_CRASHES.iter().find(|(known, _)| *known == bits) {
        Some((_, name)) => format!("{}, {bits:#010X}", name(words)),
        None if bits >> 28 == 0xc => format!("{bits:#010X}"),
        None => words.exit_status(code),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_on_windows_is_named() {
        let described = [-1073741819, -1073741571, 3].map(|code| describe_code(code, Words::default()));
        assert_eq!(described, ["access violation, 0xC0000005", "stack overflow, 0xC00000FD", "exit status 3"]);
    }
}
