//! From bytes to text, for maps, sources and courses alike. The libraries make every decision.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The text in the encoding that its byte-order mark names, or else in the likeliest one.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without the hint, a word or two of CP949 is too little to tell it from other encodings.
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

/// A stream that can be cut into lines to [`decode`]: UTF-16 becomes UTF-8, and other bytes pass as they are.
pub(super) fn ascii_compatible<'a>(input: impl Read + 'a) -> Box<dyn Read + 'a> {
    // The search for a byte-order mark may meet the end. A chain remembers that, so a terminal needs only one Ctrl-D.
    let input = input.chain(io::empty());
    Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
}
