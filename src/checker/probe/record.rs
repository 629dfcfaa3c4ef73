//! Reads a log, and puts the probes of each site back together.

use std::ops::Range;

use super::site::{Operand, Site, SiteId, SiteKind, Sites};
use super::value::Field;

/// One execution of a site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub site: SiteId,
    /// What stood in the brackets.
    pub indices: Vec<i64>,
    /// The integers in what was read, written, pushed or popped, field by field.
    pub value: Vec<i64>,
    /// The same, with the kind of each.
    pub fields: Vec<Field>,
    /// How many lines had begun, in a log that has looks.
    pub tick: usize,
}

/// The sites of all the arguments of the call that this site is one of, or else only itself.
fn arguments_with(site: SiteId, sites: &Sites) -> Range<usize> {
    let own = &sites[site];
    let is_fellow =
        |it: &&Site| matches!(it.kind, SiteKind::Put | SiteKind::Call) && (it.kind, &it.span) == (own.kind, &own.span);
    let (before, after) = (sites.0[..site.0].iter().rev(), sites.0[site.0 + 1..].iter());
    site.0 - before.take_while(is_fellow).count()..site.0 + 1 + after.take_while(is_fellow).count()
}

pub(crate) fn records(log: &str, sites: &Sites) -> Vec<Record> {
    // Languages differ in the order in which they work out the operands, so each waits for the others.
    let mut waiting: Vec<[Option<Vec<Field>>; 3]> = vec![Default::default(); sites.0.len()];
    let (mut records, mut arguments) = (Vec::new(), vec![None; sites.0.len()]);
    let assemble = |site, tick, [first, second, value]: [Option<Vec<Field>>; 3]| Record {
        site,
        indices: first.into_iter().chain(second).flatten().map(|index| index.number).collect(),
        tick,
        value: value.iter().flatten().map(|field| field.number).collect(),
        fields: value.unwrap_or_default(),
    };
    let (mut last, mut tick) = (None, 0);
    // A line without its end was cut off by the end of the program.
    for line in log.split_inclusive('\n').filter(|line| line.ends_with('\n')) {
        tick += usize::from(line.starts_with('@'));
        let mut words = line.split_ascii_whitespace();
        let Some((site, operand)) = words.next().and_then(|probe| probe.parse().ok()).map(Operand::of_probe) else {
            continue;
        };
        let Some(operands) = waiting.get_mut(site.0) else { continue };
        operands[operand as usize] = Some(words.filter_map(Field::parse).collect());
        last = Some(site);
        if operands.iter().zip(sites[site].has).all(|(seen, is_expected)| seen.is_some() == is_expected) {
            let record = assemble(site, tick, std::mem::take(operands));
            let all = arguments_with(site, sites);
            if all.len() == 1 {
                records.push(record);
                continue;
            }
            // So do the arguments of a call, which C works out from the right.
            arguments[site.0] = Some(record);
            if arguments[all.clone()].iter().all(Option::is_some) {
                records.extend(arguments[all].iter_mut().filter_map(Option::take));
            }
        }
    }
    // An access that crashes has its indices and no value.
    if let Some(site) = last.filter(|site| matches!(sites[*site].kind, SiteKind::Read | SiteKind::Write))
        && waiting[site.0][Operand::FirstIndex as usize].is_some()
    {
        records.push(assemble(site, tick, std::mem::take(&mut waiting[site.0])));
    }
    records
}
