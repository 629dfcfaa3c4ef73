//! From bytes to lines: line endings, and the limits on how much is read.

use std::io::{ErrorKind, Read};

use super::encoding::ascii_compatible;
use super::error::Fault;

/// Enough for the largest map with a comma and a space after each cell.
pub(crate) const MAX_BYTES: usize = 80 << 20;
/// Enough for a judge's largest map on one line.
pub(crate) const MAX_LINE_BYTES: usize = 2 << 20;

const CHUNK: usize = 64 << 10;

/// Hands out each line as soon as it is whole, so that a map can be answered while the terminal is still open.
pub(super) struct Lines<'a> {
    input: Box<dyn Read + 'a>,
    chunk: Vec<u8>,
    /// Text in an encoding that agrees with ASCII. The lines before `start` have been handed out.
    buffer: Vec<u8>,
    start: usize,
    bytes_read: usize,
    at_end: bool,
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        Self {
            input: ascii_compatible(input),
            chunk: vec![0; CHUNK],
            buffer: Vec::new(),
            start: 0,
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
        let count = loop {
            match self.input.read(&mut self.chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => break read.map_err(|error| Fault::Io(error.to_string()))?,
            }
        };
        self.bytes_read += count;
        self.at_end = count == 0;
        self.buffer.extend_from_slice(&self.chunk[..count]);
        match memchr::memchr(0, &self.chunk[..count]) {
            Some(_) => Err(Fault::Binary),
            None if self.bytes_read > MAX_BYTES => Err(Fault::TooManyBytes),
            None => Ok(()),
        }
    }
}
