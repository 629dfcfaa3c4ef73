//! Turns the numbers that the probes saw into cells.

use std::collections::{BTreeMap, BTreeSet};

use super::coord::Coord;
use super::encoding::{Encoding, Evidence};
use super::event::{Action, Event};
use super::record::Record;
use super::roles::{LOOKS_FOR_A_POP, scans};
use super::site::{SiteId, SiteKind, Sites};
use crate::map::{Map, Tile};

/// What the probes saw on one map.
pub(crate) struct Observed {
    pub map: Map,
    pub records: Vec<Record>,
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
pub(crate) struct Decoder {
    /// For arrays that are indexed by a cell, in two brackets or in one.
    grids: BTreeMap<(String, usize), Encoding>,
    /// That of most arrays with two brackets. One that no calibration run has come to is taken to be like them.
    usual: Option<Encoding>,
    streams: BTreeMap<Stream, Encoding>,
    /// The arguments of calls that hold no fixed count of numbers, such as a grid or the path so far.
    bulky: BTreeSet<SiteId>,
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
    // The last few entries are never popped.
    shared > 1 && shared * 10 >= count(one).min(count(other)) * 9
}

/// Enough to tell encodings apart, and few enough to try hundreds of them.
const MOST_SAMPLES: usize = 150;
/// A few tests may come between the record of an entry and the use of its cell in a grid.
const REACH: usize = 12;
/// A counter or a direction, taken for a cell, gives four or five good ones by chance.
const FEWEST_CELLS: i64 = 6;
/// A cell, with a count or two.
const MOST_IN_AN_ARGUMENT: usize = 4;
/// In a run that ends at once, an offset can move a first step onto the start. That gains 2 on each of the three
/// maps, and this is one more.
const OFFSET_HANDICAP: i64 = 7;

impl Decoder {
    pub(crate) fn learn(runs: &[Observed], sites: &Sites, constants: &BTreeSet<i64>) -> Self {
        let mut counts: BTreeMap<SiteId, BTreeSet<usize>> = BTreeMap::new();
        for record in runs.iter().flat_map(|run| &run.records).filter(|it| sites[it.site].kind == SiteKind::Call) {
            counts.entry(record.site).or_default().insert(record.value.len());
        }
        // An argument is the same thing at every place from which its function is called.
        let place = |id: SiteId| {
            (&sites[id].name, sites.0[..id.0].iter().rev().take_while(|it| it.span == sites[id].span).count())
        };
        let is_bulky = |counts: &BTreeSet<usize>| {
            counts.len() > 1 || counts.iter().any(|count| !(1..=MOST_IN_AN_ARGUMENT).contains(count))
        };
        let places: BTreeSet<_> =
            counts.iter().filter(|(_, counts)| is_bulky(counts)).map(|(id, _)| place(*id)).collect();
        let bulky = sites.iter().filter(|(id, site)| site.kind == SiteKind::Call && places.contains(&place(*id)));
        let mut decoder = Self { bulky: bulky.map(|(id, _)| id).collect(), ..Self::default() };
        let usual = decoder.learn_grids(runs, sites, constants);
        decoder.usual = usual;
        let joined: Vec<Vec<Record>> = runs.iter().map(|run| decoder.joined(&run.records, sites)).collect();
        let streams: BTreeSet<Stream> = joined.iter().flatten().filter_map(|it| decoder.stream_of(it, sites)).collect();
        let samples_of = |stream: &Stream| -> Vec<Samples> {
            runs.iter().zip(&joined).map(|(run, records)| decoder.samples(stream, &run.map, records, sites)).collect()
        };
        // What comes out is learned first, since the cells that are read next say what it means.
        let (incoming, outgoing): (Vec<_>, Vec<_>) =
            streams.into_iter().map(|stream| (samples_of(&stream), stream)).partition(|(_, stream)| stream.is_incoming);
        let learn = |samples: &[Samples], stream: &Stream| {
            // The letters of a path are the same few numbers on every map, and no cells.
            let values: BTreeSet<&Vec<i64>> = samples.iter().flat_map(|it| &it.entries).collect();
            if stream.fields == 1 && (2..=4).contains(&values.len()) && samples.iter().all(|it| it.entries.len() > 1) {
                return None;
            }
            let evidence: Vec<Evidence> = runs.iter().zip(samples).map(|(run, own)| own.evidence(&run.map)).collect();
            let mut candidates = Encoding::candidates(stream.fields, constants);
            // A recursion may call itself for rock, so an offset could look better than the truth.
            let is_of_calls = sites.iter().any(|(_, site)| site.kind == SiteKind::Call && site.name == stream.name);
            if is_of_calls {
                candidates.retain(|it| usual.is_none_or(|grids| it.counts_from_same_cell(grids)));
            }
            // It is called for cells off the map too, and no read follows those.
            let is_read_next = |it: &Encoding| {
                let fit = it.fit(&evidence);
                is_of_calls && !it.is_packed() && fit.sequels * 2 > fit.cells.max(FEWEST_CELLS)
            };
            let by_reads = || Encoding::best(&candidates, |it| it.fit(&evidence).sequels).filter(is_read_next);
            convincing(&candidates, &evidence, usual).or_else(by_reads)
        };
        for (samples, stream) in &outgoing {
            decoder.streams.extend(learn(samples, stream).map(|encoding| (stream.clone(), encoding)));
        }
        for (samples, stream) in &incoming {
            let exits = outgoing.iter().filter(|(out, _)| are_the_same_entries(samples, out));
            let known = exits.filter_map(|(_, exit)| Some((exit.name == stream.name, *decoder.streams.get(exit)?)));
            let own = || learn(samples, stream).filter(|it| decoder.grids_agree(stream, *it, runs, &joined, sites));
            let encoding = known.max_by_key(|(is_own, _)| *is_own).map(|(_, it)| it).or_else(own);
            decoder.streams.extend(encoding.map(|encoding| (stream.clone(), encoding)));
        }
        decoder
    }

    /// Among so many encodings, one makes cells of any few numbers. But a cell that a search keeps is a source, or has
    /// just been read or marked in a grid, or is about to be.
    fn grids_agree(
        &self,
        stream: &Stream,
        encoding: Encoding,
        runs: &[Observed],
        joined: &[Vec<Record>],
        sites: &Sites,
    ) -> bool {
        let (mut all, mut agreed) = (0, 0);
        for (Observed { map, .. }, records) in runs.iter().zip(joined) {
            let own = records.iter().enumerate().filter(|(_, it)| self.stream_of(it, sites).as_ref() == Some(stream));
            for (index, record) in own.take(MOST_SAMPLES) {
                let Some(cell) = encoding.cell(&record.value, map.size()) else { continue };
                let mut near = records.iter().take(index + REACH).skip(index.saturating_sub(REACH));
                let is_used = near.any(|it| self.cell_of(it, map, sites) == Some(cell));
                // A recursive search may call itself for cells that it then finds to be off the map.
                all += usize::from(cell.tile(map).is_some() || sites[record.site].kind != SiteKind::Call);
                agreed += usize::from(is_used || matches!(cell.tile(map), Some(Tile::Start | Tile::Water)));
            }
        }
        self.grids.is_empty() || agreed * 2 > all
    }

    fn cell_of(&self, record: &Record, map: &Map, sites: &Sites) -> Option<Coord> {
        self.grid_of(record, sites)?.cell(&record.indices, map.size())
    }

    fn samples(&self, stream: &Stream, map: &Map, records: &[Record], sites: &Sites) -> Samples {
        let own = || records.iter().enumerate().filter(|(_, it)| self.stream_of(it, sites).as_ref() == Some(stream));
        let cell_of = |it: &Record| self.cell_of(it, map, sites);
        // A scan of the map begins in its corner, whatever has been popped.
        let scans = scans(records.iter().filter_map(|it| Some((it.site, cell_of(it)?))));
        let sequel = |(index, it): (usize, &Record)| {
            let (site, cell) =
                records[index..].iter().take(REACH).find_map(|next| Some((next.site, cell_of(next)?)))?;
            (!scans.contains(&site)).then(|| (it.value.clone(), cell))
        };
        Samples {
            entries: distinct(own().map(|(_, it)| it.value.clone())),
            sequels: distinct(
                own()
                    .filter(|(_, it)| !stream.is_incoming || sites[it.site].kind == SiteKind::Call)
                    .take(MOST_SAMPLES * LOOKS_FOR_A_POP)
                    .filter_map(sequel),
            ),
        }
    }

    /// Returns the way in which most arrays with two brackets are indexed, if there are any.
    fn learn_grids(&mut self, runs: &[Observed], sites: &Sites, constants: &BTreeSet<i64>) -> Option<Encoding> {
        let seen = runs.iter().flat_map(|run| &run.records).filter(|it| !it.indices.is_empty());
        let arrays: BTreeSet<(&str, usize)> = seen.map(|it| (sites[it.site].name.as_str(), it.indices.len())).collect();
        let evidence = |array: (&str, usize)| -> Vec<Evidence> {
            runs.iter().map(|run| grid_evidence(run, array, sites)).collect()
        };
        let (flat, square): (Vec<_>, Vec<_>) =
            arrays.into_iter().map(|array| (array, evidence(array))).partition(|(array, _)| array.1 == 1);

        // The arrays of one program nearly always agree, so one departs from the rest only on clear evidence.
        let candidates: Vec<Encoding> =
            Encoding::candidates(2, &BTreeSet::new()).into_iter().filter(|it| !it.is_packed()).collect();
        let total = |encoding: Encoding| {
            let handicap = OFFSET_HANDICAP * i64::from(!encoding.counts_from_same_cell(Encoding::PLAIN));
            square.iter().map(|(_, evidence)| encoding.fit(evidence).score).sum::<i64>() - handicap
        };
        let usual = Encoding::best(&candidates, total).unwrap_or(Encoding::PLAIN);
        for ((name, count), evidence) in &square {
            /// Twenty cells are most of one side's room, which is more than a slip moves.
            const CLEAR_LEAD: i64 = 20;
            let lead =
                |encoding: Encoding| encoding.fit(evidence).score - if encoding == usual { 0 } else { CLEAR_LEAD };
            self.grids.insert(((*name).to_owned(), *count), Encoding::best(&candidates, lead).unwrap_or(usual));
        }
        let score = |((name, count), evidence): &((&str, usize), Vec<Evidence>)| {
            self.grid(name, *count).map(|it| it.fit(evidence).score)
        };
        if let Some(((surest, _), _)) = square.iter().max_by_key(|it| score(it)) {
            square.iter().for_each(|((name, _), _)| self.align(name, surest, runs, sites));
        }
        for ((name, count), evidence) in &flat {
            // The slots of a hand-made queue are numbers too, but as cells they would run straight over the rocks.
            let encoding = convincing(&Encoding::candidates(1, constants), evidence, None).filter(|it| {
                let fit = it.fit(evidence);
                fit.cells > fit.seeds && fit.score >= fit.cells
            });
            self.grids.extend(encoding.map(|encoding| (((*name).to_owned(), *count), encoding)));
        }
        (!square.is_empty()).then_some(usual)
    }

    /// An array that is used with the very indices that another has just had is indexed like that one.
    fn align(&mut self, name: &str, other: &str, runs: &[Observed], sites: &Sites) {
        let Some((own, like)) = self.grid(name, 2).zip(self.grid(other, 2)).filter(|(own, like)| own != like) else {
            return;
        };
        let mut lead = 0;
        for Observed { map, records } in runs {
            let uses: Vec<&Record> = records.iter().filter(|it| it.indices.len() == 2).collect();
            for pair in
                uses.windows(2).filter(|pair| sites[pair[0].site].name == other && sites[pair[1].site].name == name)
            {
                let agrees =
                    |it: Encoding| it.cell(&pair[1].indices, map.size()) == like.cell(&pair[0].indices, map.size());
                lead += i64::from(agrees(like)) - i64::from(agrees(own));
            }
        }
        self.grids.insert((name.to_owned(), 2), if lead > FEWEST_CELLS { like } else { own });
    }

    /// How the array of this name is indexed, if that is by cells.
    pub(super) fn grid(&self, name: &str, indices: usize) -> Option<Encoding> {
        self.grids.get(&(name.to_owned(), indices)).copied().or(self.usual.filter(|_| indices == 2))
    }

    fn grid_of(&self, record: &Record, sites: &Sites) -> Option<Encoding> {
        let is_subscript = !record.indices.is_empty();
        is_subscript.then(|| self.grid(&sites[record.site].name, record.indices.len()))?
    }

    /// Whether a record is of an entry going in or coming out. `None` if it is of something else.
    fn is_incoming(&self, record: &Record, sites: &Sites) -> Option<bool> {
        match sites[record.site].kind {
            SiteKind::Load | SiteKind::Store if self.grid_of(record, sites).is_some() => None,
            // One index into a grid gives a whole row.
            SiteKind::Load | SiteKind::Store if self.grids.contains_key(&(sites[record.site].name.clone(), 2)) => None,
            SiteKind::Put | SiteKind::Mark | SiteKind::Store | SiteKind::Call => Some(true),
            SiteKind::Take | SiteKind::Peek | SiteKind::Load => Some(false),
            _ => None,
        }
    }

    fn stream_of(&self, record: &Record, sites: &Sites) -> Option<Stream> {
        let (is_incoming, fields) = (self.is_incoming(record, sites)?, record.value.len());
        (fields > 0).then(|| Stream { name: sites[record.site].name.clone(), is_incoming, fields })
    }

    /// Joins single numbers that go the same way one after another, as they do with a queue each for x and y.
    fn joined(&self, records: &[Record], sites: &Sites) -> Vec<Record> {
        let mut joined: Vec<Record> = Vec::with_capacity(records.len());
        let (mut way, mut members) = (None, Vec::new());
        for record in records.iter().filter(|record| !self.bulky.contains(&record.site)) {
            let is_part = record.value.len() == 1 || sites[record.site].kind == SiteKind::Call;
            let own_way = self.is_incoming(record, sites).filter(|_| is_part);
            match joined.last_mut() {
                Some(last)
                    if own_way.is_some()
                        && own_way == way
                        && !members.contains(&record.site)
                        && is_of_one_call(last, record, sites) =>
                {
                    last.value.extend(&record.value);
                    // A queue class may be seen twice over, from outside and from inside.
                    let is_echo =
                        sites[last.site].loop_span != sites[record.site].loop_span && last.fields == record.fields;
                    last.fields.extend(record.fields.iter().filter(|_| !is_echo));
                    last.tick = record.tick;
                    // `front()` and `pop()` for each number add up to one pop.
                    if sites[record.site].kind == SiteKind::Take && sites[last.site].kind == SiteKind::Peek {
                        last.site = record.site;
                    }
                }
                _ => {
                    members.clear();
                    joined.push(record.clone());
                }
            }
            members.push(record.site);
            way = own_way;
        }
        joined
    }

    pub(crate) fn events(&self, run: &Observed, sites: &Sites) -> Vec<Event> {
        let event = |record: Record| {
            let (kind, first) = (sites[record.site].kind, record.value.first().copied());
            let has_negative_index = record.indices.iter().any(|index| *index < 0);
            let action = if let Some(encoding) = self.grid_of(&record, sites) {
                let cell = encoding.cell(&record.indices, run.map.size())?;
                if matches!(kind, SiteKind::Read | SiteKind::Load) {
                    Action::Read(cell, first)
                } else {
                    Action::Write(cell, first)
                }
            } else if let Some(stream) = self.stream_of(&record, sites) {
                let cell = self.streams.get(&stream)?.cell(&record.value, run.map.size())?;
                match kind {
                    SiteKind::Mark => Action::Write(cell, None),
                    _ if stream.is_incoming => Action::Put(cell, record.value),
                    _ => Action::Take(cell),
                }
            } else {
                match kind {
                    SiteKind::Size => Action::Size(first?),
                    SiteKind::Test | SiteKind::LoopTest => Action::Test(first? != 0),
                    SiteKind::Print => Action::Print,
                    SiteKind::Return if self.streams.keys().any(|it| it.name == sites[record.site].name) => {
                        Action::Return
                    }
                    _ => return None,
                }
            };
            Some(Event { site: record.site, action, has_negative_index, fields: record.fields, tick: record.tick })
        };
        without_idle_calls(self.joined(&run.records, sites).into_iter().filter_map(event).collect(), &run.map, sites)
    }
}

/// Unless neither is an argument of a recursive call.
fn is_of_one_call(one: &Record, other: &Record, sites: &Sites) -> bool {
    let [one, other] = [one, other].map(|record| &sites[record.site]);
    one.span == other.span || one.kind != SiteKind::Call && other.kind != SiteKind::Call
}

/// Many recursive searches call themselves for every neighbour, and test it only then. A call that does not go on from
/// its cell is just a look at the cell, unless it or its caller marks the cell, or it is the hedgehog's arrival.
fn without_idle_calls(events: Vec<Event>, map: &Map, sites: &Sites) -> Vec<Event> {
    let (mut kept, mut calls): (Vec<Event>, Vec<(usize, Coord, bool)>) = Default::default();
    for event in events {
        match (&event.action, calls.last_mut()) {
            (Action::Put(cell, _), caller) if sites[event.site].kind == SiteKind::Call => {
                caller.into_iter().for_each(|(.., has_worked)| *has_worked = true);
                // The first step may be taken by hand, with a call for each neighbour of the start.
                let is_first_step = |cell: Coord| {
                    Coord::start(map).is_some_and(|start| start.touches(cell)) && cell.tile(map) != Some(Tile::Water)
                };
                let first = calls.first().map_or(*cell, |(_, first, _)| *first);
                let is_arrival = (Some(first) == Coord::start(map) || is_first_step(first)) && cell.is_goal(map);
                let last_write = kept.iter().rev().find(|it| !matches!(it.action, Action::Read(..)));
                let is_marked = last_write.is_some_and(|it| matches!(it.action, Action::Write(at, _) if at == *cell));
                calls.push((kept.len(), *cell, is_arrival || is_marked || calls.is_empty() && !is_first_step(first)));
            }
            (Action::Write(cell, _), Some((_, own, has_worked))) => *has_worked |= cell == own,
            (Action::Return, _) => match calls.pop() {
                Some((.., true)) => {}
                Some((call, cell, false)) => {
                    kept[call].action = Action::Read(cell, None);
                    continue;
                }
                None => continue,
            },
            _ => {}
        }
        kept.push(event);
    }
    kept
}

fn distinct<T: Ord + Clone>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = BTreeSet::new();
    values.filter(|value| seen.insert(value.clone())).take(MOST_SAMPLES).collect()
}

/// The best encoding, if the numbers look like cells under it at all.
fn convincing(candidates: &[Encoding], evidence: &[Evidence], grids: Option<Encoding>) -> Option<Encoding> {
    /// Among so many ways of unpacking a number, one will gain a source and a cell by chance.
    const PACKING_HANDICAP: i64 = 4;
    /// More than the widest gap between two cells' worths, since a read beside the popped cell is surer than any.
    const SEQUEL_WORTH: i64 = 6;
    let score = |encoding: Encoding| {
        let fit = encoding.fit(evidence);
        let has_own_offset = grids.is_some_and(|grids| !encoding.counts_from_same_cell(grids));
        // Any encoding puts a few entries beside the next read.
        let is_beyond_chance = fit.sequels as usize * 3 > evidence.iter().map(|it| it.sequels.len()).sum();
        fit.score + SEQUEL_WORTH * fit.sequels * i64::from(is_beyond_chance)
            - PACKING_HANDICAP * i64::from(encoding.is_packed())
            - OFFSET_HANDICAP * i64::from(has_own_offset)
    };
    // A search that walks into rock looks better with any offset. But only under the true one does it begin on a source.
    let is_like_grids = |it: &Encoding| grids.is_none_or(|grids| it.counts_from_same_cell(grids));
    let seeds_at_start = |encoding: Encoding| {
        let begins_well = |it: &&Evidence| {
            let first = it.visits.first().and_then(|numbers| encoding.cell(numbers, it.map.size())?.tile(it.map));
            matches!(first, Some(Tile::Start | Tile::Water))
        };
        evidence.iter().filter(begins_well).count()
    };
    let (mut kept, own): (Vec<Encoding>, Vec<Encoding>) = candidates.iter().partition(|it| is_like_grids(it));
    let usual_seeds = kept
        .iter()
        .filter(|it| !it.is_packed())
        .copied()
        .chain(Encoding::best(&kept, score))
        .map(seeds_at_start)
        .max()
        .unwrap_or(0);
    kept.extend(own.into_iter().filter(|it| usual_seeds == 0 || seeds_at_start(*it) >= usual_seeds));
    let best = Encoding::best(&kept, score)?;
    let fit = best.fit(evidence);
    let is_all_seeds = fit.seeds == fit.cells && fit.seeds > 1;
    // A pop that is dropped, or ends a level, is followed by some other read.
    let is_borne_out = !best.is_packed() && fit.sequels > 1 && fit.sequels * 4 >= fit.cells * 3;
    (is_all_seeds || is_borne_out || (fit.cells >= FEWEST_CELLS && fit.score > 0)).then_some(best)
}

fn grid_evidence<'a>(run: &'a Observed, (name, count): (&str, usize), sites: &Sites) -> Evidence<'a> {
    let own = || run.records.iter().filter(|it| it.indices.len() == count && sites[it.site].name == name);
    let (problem, is_write) =
        (run.map.problem(), |it: &&Record| matches!(sites[it.site].kind, SiteKind::Write | SiteKind::Store));
    // A number stands for rock only in an array that no line writes to. In any other it may be a mark or a count.
    let rock = problem.written(&[Tile::Rock]).parse().ok().filter(|_| count > 1 && !own().any(|it| is_write(&it)));
    // Only rock and the den stay what they are, whatever a program writes on its map.
    let tile = |record: &Record| {
        let value = *record.value.first()?;
        let tile = if Some(value) == rock { Tile::Rock } else { problem.tile(u8::try_from(value).ok()?)? };
        matches!(tile, Tile::Rock | Tile::Den).then_some(tile as u8)
    };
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
