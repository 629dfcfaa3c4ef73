//! Reads the lines that the looks have put into a log.
//!
//! ```text
//! @LOOK                    a line begins, and what follows was seen just before it
//! =SLOT FIELD...           a scalar has a new value
//! #SLOT FIRST SECOND FIELD so has a grid, at these indices
//! >STREAM BYTES            standard output (0) or standard error (1) has grown to this length
//! ```

use std::collections::HashMap;

use super::{Change, Grid, Journal, Print, Tick};
use crate::checker::probe::model::{Model, Recording};
use crate::checker::probe::roles::Role;
use crate::checker::probe::site::{Operand, SiteId, SiteKind};
use crate::checker::probe::times::TrueTimes;
use crate::checker::probe::value::{Field, spelled};

impl Journal {
    /// `ticks` are those of the trace's events, as the replay has counted them. `None` if no line was seen to begin.
    /// `crash` is the message that the program has died with.
    pub(crate) fn read(
        model: &Model,
        recording: &Recording,
        ticks: impl Iterator<Item = usize>,
        crash: Option<&str>,
    ) -> Option<Self> {
        let first = recording.earlier_log.lines().filter(|line| line.starts_with('@')).count();
        let of_events = ticks.scan(0, |latest: &mut usize, tick| {
            Some(Tick(first + std::mem::replace(latest, tick.max(*latest)).max(tick)).before())
        });
        let grid = |(slot, (name, indices)): (usize, &(String, usize))| {
            model.decoder.grid(name, *indices)?;
            let time_grids = model.time_grids.iter().filter(|it| it.name == *name).cloned().collect();
            Some(Grid { name: name.clone(), slot, changes: HashMap::new(), time_grids })
        };
        let journal = Self {
            looks: model.looks.clone(),
            spelling: &model.tree.grammar.spelling,
            ticks: Vec::new(),
            first: Tick(first).before(),
            of_events: of_events.collect(),
            scalars: vec![Vec::new(); model.looks.scalars.len()],
            grids: model.looks.grids.iter().enumerate().filter_map(grid).collect(),
            prints: Vec::new(),
            times: TrueTimes::of(&recording.map),
        };
        let mut reader = Reader {
            model,
            recording,
            in_reach: vec![None; model.looks.grids.len()],
            writes: Vec::new(),
            ended: Vec::new(),
            printed: [0; 2],
            journal,
        };
        let lines = recording
            .earlier_log
            .lines()
            .chain(recording.log.split_inclusive('\n').filter(|line| line.ends_with('\n')));
        lines.for_each(|line| _ = reader.read(line));
        reader.print(0, recording.output.len());
        match crash.map(|message| Print { tick: reader.journal.last(), is_error: true, text: format!("{message}\n") }) {
            // The copy's own traceback quotes the probes.
            Some(print) => reader.journal.prints.push(print),
            None => _ = reader.print(1, recording.errors.len()),
        }
        reader.journal.grids.retain(|grid| !grid.changes.is_empty());
        Some(reader.journal).filter(|journal| !journal.ticks.is_empty())
    }
}

struct Reader<'a> {
    model: &'a Model,
    recording: &'a Recording,
    journal: Journal,
    /// For each grid, the last line that has ended with it in reach.
    in_reach: Vec<Option<Tick>>,
    /// The probes of elements that the running line has written, and those of the line before.
    writes: Vec<SiteId>,
    ended: Vec<SiteId>,
    printed: [usize; 2],
}

impl Reader<'_> {
    fn read(&mut self, line: &str) -> Option<()> {
        let mut words = line.split_ascii_whitespace();
        let head = words.next()?;
        let (mark, number) = head.split_at_checked(usize::from(head.starts_with(['@', '=', '#', '>'])))?;
        let (number, now): (usize, _) = (number.parse().ok()?, self.journal.last());
        match mark {
            "@" => {
                self.journal.looks.all.get(number)?;
                self.journal
                    .look(now)
                    .iter()
                    .flat_map(|look| &look.grids)
                    .for_each(|slot| self.in_reach[*slot] = Some(now));
                self.ended = std::mem::take(&mut self.writes);
                self.journal.ticks.push(number as u32);
            }
            "=" => {
                /// Anything longer is a list, and no entry.
                const MOST_FIELDS: usize = 4;
                let (looks, fields) = (&self.journal.looks, words.filter_map(Field::parse).collect::<Vec<_>>());
                let ints = if looks.scalars.get(number)?.1 { looks.leading_ints } else { 0 };
                let value = spelled(&fields, ints, self.journal.spelling).filter(|_| fields.len() <= MOST_FIELDS);
                self.journal.scalars[number].push((now, value));
            }
            "#" => self.change(
                number,
                [words.next()?.parse().ok()?, words.next()?.parse().ok()?],
                Field::parse(words.next()?)?,
            )?,
            ">" => self.print(number, words.next()?.parse().ok()?)?,
            _ => {
                let (site, _) = Operand::of_probe(number);
                self.writes.extend(
                    matches!(self.model.sites.0.get(site.0)?.kind, SiteKind::Write | SiteKind::Store).then_some(site),
                );
            }
        }
        Some(())
    }

    fn change(&mut self, slot: usize, indices: [i64; 2], value: Field) -> Option<()> {
        let (Model { decoder, sites, roles, looks, .. }, size, seen) =
            (self.model, self.recording.map.size(), self.journal.last());
        let (name, count) = looks.grids.get(slot)?;
        let cell = decoder.grid(name, *count)?.cell(&indices[2 - count..], size)?.on(size)?;
        let write = self.ended.iter().copied().rfind(|site| sites[*site].name == *name);
        // Otherwise it was changed as a whole, under another name, or in a call.
        let other = self.in_reach[slot].and_then(|tick| Some((tick, self.journal.line(tick)?)));
        let by = write.map(|site| (seen.before(), sites[site].line)).or(other);
        let is_mark = write.is_some_and(|site| roles.role(site) == Some(Role::Marks));
        let changes = self.journal.grids.iter_mut().find(|grid| grid.slot == slot)?.changes.entry(cell).or_default();
        changes.push(Change { seen, value: Some(value).filter(|it| it.is_known()), by, is_mark });
        Some(())
    }

    /// A stream has grown to `length` while the last line ran.
    fn print(&mut self, stream: usize, length: usize) -> Option<()> {
        let all = [&self.recording.output, &self.recording.errors].get(stream).copied()?;
        let text = all.get(self.printed[stream]..length).filter(|text| !text.is_empty())?.to_owned();
        self.printed[stream] = length;
        self.journal.prints.push(Print { tick: self.journal.last(), is_error: stream == 1, text });
        Some(())
    }
}
