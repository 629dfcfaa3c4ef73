//! How `check` and `watch` both write down a finding and a program's output.

use std::io::{self, Write};

use serde::Serialize;

use super::console::Console;
use crate::follow::Finding;
use crate::map::Map;
use crate::text::{inert, shortened};

/// Fields may be added, but none may go or change.
#[derive(Serialize)]
pub(super) struct JsonFinding {
    line: u32,
    text: String,
    /// The rows of the map on which it was seen.
    map: Vec<String>,
}

impl JsonFinding {
    pub(super) fn of(finding: &Finding, map: &Map) -> Self {
        Self { line: finding.line.0, text: finding.text.clone(), map: map.text_rows().collect() }
    }
}

/// An output for JSON, where a flood of it is of no use.
pub(super) fn cut_output(output: &str) -> String {
    const MOST_CHARACTERS: usize = 2000;
    output.trim().chars().take(MOST_CHARACTERS).collect()
}

pub(super) fn write_finding(finding: &Finding, line: &str, console: &mut Console) -> io::Result<()> {
    console.paragraph(&finding.text)?;
    write_source_line(finding.line.0, line, console)
}

pub(super) fn write_source_line(number: u32, line: &str, console: &mut Console) -> io::Result<()> {
    const WIDEST: usize = 160;
    writeln!(console.out, "\n    {number} | {}", shortened(&inert(line.trim()), WIDEST))
}
