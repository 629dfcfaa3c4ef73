//! Keeps a file that a command writes from replacing one that matters.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use same_file::Handle;

use super::Stop;
use super::console::Console;
use crate::files::MapSource;
use crate::text::inert_path;
use crate::view::export::Format;

/// What a command writes.
#[derive(Clone, Copy)]
pub(super) enum OutputKind<'a> {
    Maps,
    /// With the names of its columns.
    Table(&'a [String]),
    Picture(Format),
}

impl OutputKind<'_> {
    /// Whether a file holds only this. Its name says nothing: `index.html` may be anyone's page.
    fn is_in(self, path: &Path) -> bool {
        const ENOUGH_TO_TELL: u64 = 4096;
        let mut start = Vec::new();
        let is_read = File::open(path).and_then(|file| file.take(ENOUGH_TO_TELL).read_to_end(&mut start)).is_ok();
        is_read
            && match self {
                Self::Maps => MapSource::File(path.to_owned()).read(None).is_ok_and(|it| it.notes.is_only_maps()),
                // A row of another length has been added by hand.
                Self::Table(columns) => csv::Reader::from_path(path).is_ok_and(|mut table| {
                    // An earlier release's table lacks the last column.
                    let is_own = |header: &csv::StringRecord| {
                        header == columns || *header == columns[..columns.len().saturating_sub(1)]
                    };
                    table.headers().is_ok_and(is_own) && table.byte_records().all(|row| row.is_ok())
                }),
                Self::Picture(format) => format.is_start_of_export(&start),
            }
    }
}

pub(super) struct OutputFile<'a> {
    pub path: &'a Path,
    pub kind: OutputKind<'a>,
    pub is_forced: bool,
}

impl OutputFile<'_> {
    /// Refuses to replace one of the command's `inputs`, or anything but an earlier output of this kind.
    pub(super) fn require_harmless<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a Path>,
        console: &Console,
    ) -> Result<(), Stop> {
        if self.path.is_dir() {
            let cause = io::Error::from(io::ErrorKind::IsADirectory).to_string();
            return Err(console.refuse(&console.words.cannot_write(&inert_path(self.path), &cause)));
        }
        let Some(existing) = self.path.metadata().ok().filter(|it| it.is_file() && !self.is_forced) else {
            return Ok(());
        };
        // Opening a pipe could wait for ever.
        let inputs = inputs.into_iter().filter(|input| input.is_file()).map(Handle::from_path);
        let mut inputs = inputs.chain([Handle::stdin()]).flatten();
        let (words, name) = (console.words, &inert_path(self.path));
        let reason = match self.kind {
            _ if Handle::from_path(self.path).is_ok_and(|own| inputs.any(|it| it == own)) => {
                words.output_is_input(name)
            }
            kind if existing.len() == 0 || kind.is_in(self.path) => return Ok(()),
            OutputKind::Maps => words.output_is_no_map(name),
            OutputKind::Table(_) => words.output_is_no_table(name),
            OutputKind::Picture(_) => words.output_is_no_export(name),
        };
        Err(console.refuse_with_help(&reason, &words.force_help()))
    }
}
