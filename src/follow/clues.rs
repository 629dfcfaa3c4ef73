//! Turns the numbers that the probes saw into cells.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{Coord, Encoding, Evidence};
use super::record::Sighting;
use super::site::{SiteId, SiteKind, Sites};
use crate::map::{Map, Tile};

/// What a site did, in terms of the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Clue {
    pub site: SiteId,
    pub seen: Seen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Seen {
    Read(Coord, Option<i64>),
    Write(Coord, Option<i64>),
    /// With all the numbers of the entry.
    Put(Coord, Vec<i64>),
    Take(Coord),
    Size(i64),
    Test(bool),
    Print,
}

impl Seen {
    pub(super) fn cell(&self) -> Option<Coord> {
        match self {
            Self::Read(cell, _) | Self::Write(cell, _) | Self::Put(cell, _) | Self::Take(cell) => Some(*cell),
            _ => None,
        }
    }
}

/// What the probes saw on one map.
pub(super) struct Observed {
    pub map: Map,
    pub sightings: Vec<Sighting>,
}

/// Entries that go the same way through the same variable have the same fields.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Stream {
    name: String,
    is_incoming: bool,
    fields: usize,
}

/// How each variable of a program stands for cells.
#[derive(Clone, Debug, Default)]
pub(super) struct Cipher {
    /// For arrays that are indexed by a cell, in two brackets or in one.
    grids: BTreeMap<(String, usize), Encoding>,
    streams: BTreeMap<Stream, Encoding>,
}

/// What went through one stream on one map.
struct Samples {
    entries: Vec<Vec<i64>>,
    sequels: Vec<(Vec<i64>, Coord)>,
}

impl Samples {
    fn evidence<'a>(&'a self, map: &'a Map) -> Evidence<'a> {
        Evidence {
            map,
            visits: self.entries.iter().map(Vec::as_slice).collect(),
            sweeps: Vec::new(),
            symbols: Vec::new(),
            sequels: self.sequels.iter().map(|(numbers, next)| (numbers.as_slice(), *next)).collect(),
        }
    }
}

/// Whether nearly all the entries of the shorter stream are in the other, field for field.
fn are_the_same_entries(one: &[Samples], other: &[Samples]) -> bool {
    let count = |samples: &[Samples]| samples.iter().map(|it| it.entries.len()).sum::<usize>();
    let shared =
        |(one, other): (&Samples, &Samples)| one.entries.iter().filter(|it| other.entries.contains(it)).count();
    let shared: usize = one.iter().zip(other).map(shared).sum();
    shared > 1 && shared * 10 >= count(one).min(count(other)) * 9
}

/// Enough to tell encodings apart, and few enough to try hundreds of them.
const MOST_SAMPLES: usize = 150;

impl Cipher {
    pub(super) fn learn(runs: &[&Observed], sites: &Sites, constants: &BTreeSet<i64>) -> Self {
        let mut cipher = Self::default();
        let usual = cipher.learn_grids(runs, sites, constants);
        let joined: Vec<Vec<Sighting>> = runs.iter().map(|run| cipher.joined(&run.sightings, sites)).collect();
        let streams: BTreeSet<Stream> = joined.iter().flatten().filter_map(|it| cipher.stream_of(it, sites)).collect();
        let samples_of = |stream: &Stream| -> Vec<Samples> {
            runs.iter()
                .zip(&joined)
                .map(|(run, sightings)| cipher.samples(stream, &run.map, sightings, sites))
                .collect()
        };
        // What comes out is learned first, since the cells that are read next say what it means.
        let (incoming, outgoing): (Vec<_>, Vec<_>) =
            streams.into_iter().map(|stream| (samples_of(&stream), stream)).partition(|(_, stream)| stream.is_incoming);
        let learn = |samples: &[Samples], stream: &Stream| {
            let evidence: Vec<Evidence> = runs.iter().zip(samples).map(|(run, own)| own.evidence(&run.map)).collect();
            convincing(stream.fields, &evidence, constants, usual)
        };
        for (samples, stream) in &outgoing {
            cipher.streams.extend(learn(samples, stream).map(|encoding| (stream.clone(), encoding)));
        }
        for (samples, stream) in &incoming {
            let exits = outgoing.iter().filter(|(out, _)| are_the_same_entries(samples, out));
            let known = exits.filter_map(|(_, exit)| Some((exit.name == stream.name, *cipher.streams.get(exit)?)));
            let encoding = known.max_by_key(|(is_own, _)| *is_own).map(|(_, it)| it).or_else(|| learn(samples, stream));
            cipher.streams.extend(encoding.map(|encoding| (stream.clone(), encoding)));
        }
        cipher
    }

    fn samples(&self, stream: &Stream, map: &Map, sightings: &[Sighting], sites: &Sites) -> Samples {
        /// A few tests may come between a pop and the first read.
        const REACH: usize = 12;
        let own = || sightings.iter().enumerate().filter(|(_, it)| self.stream_of(it, sites).as_ref() == Some(stream));
        let cell_of = |it: &Sighting| self.grid_of(it, sites)?.cell(&it.indices, map.size());
        let sequel = |(index, it): (usize, &Sighting)| {
            Some((it.value.clone(), sightings[index..].iter().take(REACH).find_map(cell_of)?))
        };
        Samples {
            entries: distinct(own().map(|(_, it)| it.value.clone())),
            sequels: distinct(own().filter(|_| !stream.is_incoming).take(MOST_SAMPLES).filter_map(sequel)),
        }
    }

    /// Returns the way in which most arrays with two brackets are indexed, if there are any.
    fn learn_grids(&mut self, runs: &[&Observed], sites: &Sites, constants: &BTreeSet<i64>) -> Option<Encoding> {
        let seen = runs.iter().flat_map(|run| &run.sightings).filter(|it| !it.indices.is_empty());
        let arrays: BTreeSet<(&str, usize)> = seen.map(|it| (sites[it.site].name.as_str(), it.indices.len())).collect();
        let evidence = |array: (&str, usize)| -> Vec<Evidence> {
            runs.iter().map(|run| grid_evidence(run, array, sites)).collect()
        };
        let (flat, square): (Vec<_>, Vec<_>) =
            arrays.into_iter().map(|array| (array, evidence(array))).partition(|(array, _)| array.1 == 1);

        // The arrays of one program nearly always agree, so one departs from the rest only on clear evidence.
        let candidates: Vec<Encoding> =
            Encoding::candidates(2, &BTreeSet::new()).into_iter().filter(|it| !it.is_packed()).collect();
        let total = |encoding: Encoding| square.iter().map(|(_, evidence)| encoding.fit(evidence).score).sum();
        let usual = Encoding::best(&candidates, total).unwrap_or(Encoding::PLAIN);
        for ((name, count), evidence) in &square {
            const CLEAR_LEAD: i64 = 20;
            let lead =
                |encoding: Encoding| encoding.fit(evidence).score - if encoding == usual { 0 } else { CLEAR_LEAD };
            self.grids.insert(((*name).to_owned(), *count), Encoding::best(&candidates, lead).unwrap_or(usual));
        }
        for ((name, count), evidence) in &flat {
            // The slots of a hand-made queue are numbers too, but as cells they would run straight over the rocks.
            let encoding = convincing(1, evidence, constants, None).filter(|it| {
                let fit = it.fit(evidence);
                fit.cells > fit.seeds && fit.score >= fit.cells
            });
            self.grids.extend(encoding.map(|encoding| (((*name).to_owned(), *count), encoding)));
        }
        (!square.is_empty()).then_some(usual)
    }

    fn grid_of(&self, sighting: &Sighting, sites: &Sites) -> Option<Encoding> {
        let is_subscript = !sighting.indices.is_empty();
        is_subscript.then(|| self.grids.get(&(sites[sighting.site].name.clone(), sighting.indices.len())).copied())?
    }

    /// Whether a sighting is of an entry going in or coming out. `None` if it is of something else.
    fn is_incoming(&self, sighting: &Sighting, sites: &Sites) -> Option<bool> {
        match sites[sighting.site].kind {
            SiteKind::Load | SiteKind::Store if self.grid_of(sighting, sites).is_some() => None,
            SiteKind::Put | SiteKind::Mark | SiteKind::Store => Some(true),
            SiteKind::Take | SiteKind::Peek | SiteKind::Load => Some(false),
            _ => None,
        }
    }

    fn stream_of(&self, sighting: &Sighting, sites: &Sites) -> Option<Stream> {
        let (is_incoming, fields) = (self.is_incoming(sighting, sites)?, sighting.value.len());
        (fields > 0).then(|| Stream { name: sites[sighting.site].name.clone(), is_incoming, fields })
    }

    /// Joins single numbers that go the same way one after another, as they do with a queue each for x and y.
    fn joined(&self, sightings: &[Sighting], sites: &Sites) -> Vec<Sighting> {
        let mut joined: Vec<Sighting> = Vec::with_capacity(sightings.len());
        let (mut way, mut members) = (None, Vec::new());
        for sighting in sightings {
            let own_way = self.is_incoming(sighting, sites).filter(|_| sighting.value.len() == 1);
            match joined.last_mut() {
                Some(last) if own_way.is_some() && own_way == way && !members.contains(&sighting.site) => {
                    last.value.extend(&sighting.value);
                    // `front()` and `pop()` for each number add up to one pop.
                    if sites[sighting.site].kind == SiteKind::Take && sites[last.site].kind == SiteKind::Peek {
                        last.site = sighting.site;
                    }
                }
                _ => {
                    members.clear();
                    joined.push(sighting.clone());
                }
            }
            members.push(sighting.site);
            way = own_way;
        }
        joined
    }

    pub(super) fn clues(&self, run: &Observed, sites: &Sites) -> Vec<Clue> {
        let clue = |sighting: Sighting| {
            let (kind, first) = (sites[sighting.site].kind, sighting.value.first().copied());
            let seen = if let Some(encoding) = self.grid_of(&sighting, sites) {
                let cell = encoding.cell(&sighting.indices, run.map.size())?;
                if matches!(kind, SiteKind::Read | SiteKind::Load) {
                    Seen::Read(cell, first)
                } else {
                    Seen::Write(cell, first)
                }
            } else if let Some(stream) = self.stream_of(&sighting, sites) {
                let cell = self.streams.get(&stream)?.cell(&sighting.value, run.map.size())?;
                match kind {
                    SiteKind::Mark => Seen::Write(cell, None),
                    _ if stream.is_incoming => Seen::Put(cell, sighting.value),
                    _ => Seen::Take(cell),
                }
            } else {
                match kind {
                    SiteKind::Size => Seen::Size(first?),
                    SiteKind::Test | SiteKind::LoopTest => Seen::Test(first? != 0),
                    SiteKind::Print => Seen::Print,
                    _ => return None,
                }
            };
            Some(Clue { site: sighting.site, seen })
        };
        self.joined(&run.sightings, sites).into_iter().filter_map(clue).collect()
    }
}

fn distinct<T: Ord + Clone>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = BTreeSet::new();
    values.filter(|value| seen.insert(value.clone())).take(MOST_SAMPLES).collect()
}

/// The best encoding, if the numbers look like cells under it at all.
fn convincing(
    fields: usize,
    evidence: &[Evidence],
    constants: &BTreeSet<i64>,
    grids: Option<Encoding>,
) -> Option<Encoding> {
    const FEWEST_CELLS: i64 = 6;
    // Among so many ways of unpacking a number, one will fit a few cells by chance.
    const PACKING_HANDICAP: i64 = 4;
    // In a run that ends at once, an offset can move a first step onto the start of each map, and gain by that.
    const OFFSET_HANDICAP: i64 = 7;
    const SEQUEL_WORTH: i64 = 6;
    let score = |encoding: Encoding| {
        let fit = encoding.fit(evidence);
        let has_own_offset = grids.is_some_and(|grids| !encoding.counts_from_same_cell(grids));
        fit.score + SEQUEL_WORTH * fit.sequels
            - PACKING_HANDICAP * i64::from(encoding.is_packed())
            - OFFSET_HANDICAP * i64::from(has_own_offset)
    };
    let best = Encoding::best(&Encoding::candidates(fields, constants), score)?;
    let fit = best.fit(evidence);
    let is_all_seeds = fit.seeds == fit.cells && fit.seeds > 1;
    let is_borne_out = !best.is_packed() && fit.sequels > 1 && fit.sequels * 4 >= fit.cells * 3;
    (is_all_seeds || is_borne_out || (fit.cells >= FEWEST_CELLS && fit.score > 0)).then_some(best)
}

fn grid_evidence<'a>(run: &'a Observed, (name, count): (&str, usize), sites: &Sites) -> Evidence<'a> {
    let own = || run.sightings.iter().filter(|it| it.indices.len() == count && sites[it.site].name == name);
    // Only rock and the den stay what they are, whatever a program writes on its map.
    let tile = |sighting: &Sighting| {
        let tile = run.map.problem().tile(u8::try_from(*sighting.value.first()?).ok()?)?;
        matches!(tile, Tile::Rock | Tile::Den).then_some(tile as u8)
    };
    let is_write = |it: &&Sighting| matches!(sites[it.site].kind, SiteKind::Write | SiteKind::Store);
    let reads = own().filter(|it| !is_write(it)).filter_map(|it| Some((it.indices.as_slice(), tile(it)?)));
    let mut by_site: BTreeMap<SiteId, Vec<&[i64]>> = BTreeMap::new();
    for write in own().filter(is_write) {
        by_site.entry(write.site).or_default().push(&write.indices);
    }
    // In one bracket, a count from the start says nothing. In two, it still shows where the edges are.
    let (sweeps, visits): (Vec<_>, Vec<_>) =
        by_site.into_values().partition(|cells| cells.is_sorted() && (count == 1 || cells.len() > 3));
    Evidence {
        map: &run.map,
        visits: distinct(visits.into_iter().flatten()),
        sweeps: sweeps.into_iter().filter(|_| count > 1).map(|cells| distinct(cells.into_iter())).collect(),
        symbols: distinct(reads).into_iter().map(|(indices, tile)| (indices, Tile::ALL[usize::from(tile)])).collect(),
        sequels: Vec::new(),
    }
}
