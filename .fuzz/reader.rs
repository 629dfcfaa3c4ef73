//! No text may make the reader panic, and whatever it accepts is a map that it reads back the same.
#![no_main]

use floodstep::Map;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match String::from_utf8_lossy(bytes).parse::<Map>() {
        Ok(map) => assert_eq!(map.to_string().parse().as_ref(), Ok(&map)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
