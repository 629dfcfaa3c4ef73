//! Reads a log, and puts the probes of each site back together.

use super::site::{Operand, SiteId, SiteKind, Sites};

/// One execution of a site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sighting {
    pub site: SiteId,
    /// What stood in the brackets.
    pub indices: Vec<i64>,
    /// The integers in what was read, written, pushed or popped, field by field.
    pub value: Vec<i64>,
}

pub(super) fn sightings(log: &str, sites: &Sites) -> Vec<Sighting> {
    // Languages differ in the order in which they work out the operands, so each waits for the others.
    let mut waiting: Vec<[Option<Vec<i64>>; 3]> = vec![Default::default(); sites.0.len()];
    let mut sightings = Vec::new();
    let assemble = |site, [first, second, value]: [Option<Vec<i64>>; 3]| Sighting {
        site,
        indices: first.into_iter().chain(second).flatten().collect(),
        value: value.unwrap_or_default(),
    };
    let mut last = None;
    // A line without its end was cut off by the end of the program.
    for line in log.split_inclusive('\n').filter(|line| line.ends_with('\n')) {
        let mut words = line.split_ascii_whitespace();
        let Some((site, operand)) = words.next().and_then(|probe| probe.parse().ok()).map(Operand::of_probe) else {
            continue;
        };
        let Some(operands) = waiting.get_mut(site.0) else { continue };
        operands[operand as usize] = Some(words.filter_map(|word| word.parse().ok()).collect());
        last = Some(site);
        if operands.iter().zip(sites[site].has).all(|(seen, is_expected)| seen.is_some() == is_expected) {
            sightings.push(assemble(site, std::mem::take(operands)));
        }
    }
    // An access that crashes has its indices and no value.
    if let Some(site) = last.filter(|site| matches!(sites[*site].kind, SiteKind::Read | SiteKind::Write))
        && waiting[site.0][Operand::FirstIndex as usize].is_some()
    {
        sightings.push(assemble(site, std::mem::take(&mut waiting[site.0])));
    }
    sightings
}
