//! From bytes to lines: encodings, line endings, and the limits on how much is read.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::Fault;

/// Enough for the largest map as comma-separated UTF-16.
pub(crate) const MAX_BYTES: usize = 80 << 20;
/// Enough for a judge's largest map on one line.
pub(crate) const MAX_LINE_BYTES: usize = 2 << 20;

const CHUNK: usize = 64 << 10;

/// Hands out each line as soon as it is whole, so that a map can be answered while the terminal is still open.
pub(super) struct Lines<R> {
    input: R,
    chunk: Vec<u8>,
    /// Text in an encoding that agrees with ASCII. The lines before `start` have been handed out.
    buffer: Vec<u8>,
    start: usize,
    utf16: Option<Decoder>,
    bytes_read: usize,
    at_end: bool,
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            chunk: vec![0; CHUNK],
            buffer: Vec::new(),
            start: 0,
            utf16: None,
            bytes_read: 0,
            at_end: false,
            after_return: false,
        }
    }

    pub(super) fn next_line(&mut self) -> Result<Option<&[u8]>, Fault> {
        loop {
            if self.after_return && self.start < self.buffer.len() {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_return = false;
            }
            let rest = &self.buffer[self.start..];
            let ending = memchr::memchr2(b'\n', b'\r', rest);
            let length = ending.unwrap_or(rest.len());
            if length > MAX_LINE_BYTES {
                return Err(Fault::LineTooLong);
            }
            if ending.is_some() || (self.at_end && length > 0) {
                let line = self.start..self.start + length;
                self.after_return = rest.get(length) == Some(&b'\r');
                self.start = self.buffer.len().min(line.end + 1);
                return Ok(Some(&self.buffer[line]));
            }
            if self.at_end {
                return Ok(None);
            }
            self.fill()?;
        }
    }

    fn fill(&mut self) -> Result<(), Fault> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let is_first = self.bytes_read == 0;
        let mut filled = self.read_into(0)?;
        // A byte-order mark may arrive in pieces.
        while is_first && !self.at_end && filled < 3 && !self.chunk[..filled].contains(&b'\n') {
            filled += self.read_into(filled)?;
        }
        let mut bytes = &self.chunk[..filled];
        if is_first {
            let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_without_mark(bytes), 0));
            self.utf16 = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
            bytes = &bytes[mark..];
        }
        let old_length = self.buffer.len();
        match &mut self.utf16 {
            None => self.buffer.extend_from_slice(bytes),
            Some(decoder) => {
                let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
                let _ = decoder.decode_to_string(bytes, &mut text, self.at_end);
                self.buffer.extend_from_slice(text.as_bytes());
            }
        }
        match memchr::memchr(0, &self.buffer[old_length..]) {
            Some(_) => Err(Fault::Binary),
            None if self.bytes_read > MAX_BYTES => Err(Fault::TooManyBytes),
            None => Ok(()),
        }
    }

    fn read_into(&mut self, offset: usize) -> Result<usize, Fault> {
        loop {
            match self.input.read(&mut self.chunk[offset..]) {
                Ok(count) => {
                    self.bytes_read += count;
                    self.at_end = count == 0;
                    return Ok(count);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Fault::Io(error.to_string())),
            }
        }
    }
}

/// A map is mostly ASCII, so in UTF-16 every other byte is zero.
fn guess_without_mark(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(256)];
    let zeros = |parity: usize| head.iter().skip(parity).step_by(2).filter(|byte| **byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > head.len() / 4 && even <= odd / 8 => UTF_16LE,
        (even, odd) if even > head.len() / 4 && odd <= even / 8 => UTF_16BE,
        _ => UTF_8,
    }
}

/// Reads a line as UTF-8, or else as Korean Windows saves it, or else as Western Windows does.
pub(super) fn decode(line: &[u8]) -> Cow<'_, str> {
    // A Western no-break space or ellipsis before a letter would also pass for one rare Korean syllable.
    let looks_western = line.iter().all(|byte| byte.is_ascii() || matches!(byte, 0x85 | 0x91..=0x95 | 0xa0));
    let candidates = if looks_western { &[UTF_8][..] } else { &[UTF_8, EUC_KR] };
    let strict =
        candidates.iter().find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(line));
    strict.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(line).0)
}
