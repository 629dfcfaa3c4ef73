//! The maps and the near misses of a whole input, and which of them count.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::stray::{Notes, SourceLine};
use super::symbols::Symbols;
use super::{Fault, MAX_MAPS, ParseMapError};
use crate::map::{Map, PROBLEMS, Problem, Size};

/// How sure it is that some rows are meant as a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Certainty {
    /// They have a size line, or the look of a grid.
    Strong,
    /// They would do among prose, but code is full of such lines.
    UnlessCode,
    /// They count only if the input has nothing else.
    OnlyAlone,
}

/// What is known of rows that have no size line.
#[derive(Clone)]
pub(super) struct Extent {
    pub size: Size,
    pub symbols: Symbols,
    /// Their lines, and those on which one more row would stand.
    pub lines: RangeInclusive<usize>,
}

pub(super) struct Candidate {
    pub map: Result<Map, ParseMapError>,
    pub evidence: Certainty,
    pub first_line: SourceLine,
    /// `None` if it has a size line, or comes out of code.
    pub extent: Option<Extent>,
    /// The lone numbers before it: counts of maps, or answers.
    pub numbers: Vec<(usize, SourceLine)>,
}

#[derive(Default)]
pub(super) struct Findings {
    candidates: Vec<Candidate>,
    pub has_code: bool,
    /// The candidates that have code between them and the one before.
    after_code: BTreeSet<usize>,
    /// The first line away from any map that may be a mistyped row.
    pub mistyped: Option<ParseMapError>,
    /// The first rows that were passed over for lack of evidence, although they would make a map.
    pub doubtful: Option<SourceLine>,
}

impl Findings {
    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn note_code(&mut self) {
        self.has_code = true;
        self.after_code.insert(self.len());
    }

    pub(super) fn add(&mut self, candidate: Candidate) -> Result<(), ParseMapError> {
        if let (Err(error), Certainty::Strong) = (&candidate.map, candidate.evidence) {
            return Err(error.clone());
        }
        self.candidates.push(candidate);
        if self.len() > MAX_MAPS { Err(Fault::TooManyMaps.nowhere()) } else { Ok(()) }
    }

    /// The maps, and whether a count stood before them.
    pub(super) fn settle(
        &mut self,
        chosen: Option<&Problem>,
        notes: &mut Notes,
    ) -> Result<(Vec<Map>, bool), ParseMapError> {
        if let Some(error) = self.mistyped.take().filter(|_| !self.has_code) {
            return Err(error);
        }
        let is_alone = self.len() == 1 && notes.skipped == 0 && !self.has_code;
        let holds = |candidate: &Candidate| match candidate.evidence {
            Certainty::Strong => true,
            Certainty::UnlessCode => !self.has_code,
            Certainty::OnlyAlone => is_alone,
        };
        // Rows that are as wide as a map beside them may be the rest of it.
        let may_be_part = |index: usize| {
            let own = &self.candidates[index];
            let beside = [index.checked_sub(1), Some(index + 1)].into_iter().flatten();
            let beside =
                beside.filter(|at| !self.after_code.contains(at.max(&index))).filter_map(|at| self.candidates.get(at));
            let width = |candidate: &Candidate| candidate.extent.as_ref().map(|extent| extent.size.columns);
            own.map.is_err() && own.extent.is_some() && { beside }
                .any(|other| width(other) == width(own) && holds(other))
        };
        let counts: Vec<bool> =
            (0..self.len()).map(|index| holds(&self.candidates[index]) || may_be_part(index)).collect();

        let (mut maps, mut numbers_before, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        for (candidate, counts) in std::mem::take(&mut self.candidates).into_iter().zip(counts) {
            numbers.extend(candidate.numbers);
            if counts {
                maps.push(candidate.map?);
                numbers_before.push(std::mem::take(&mut numbers));
            } else {
                notes.skip(&candidate.first_line);
                let may_be_map = candidate.map.err().is_none_or(|error| error.0.fault == Fault::RowInText);
                self.doubtful = self.doubtful.take().or(may_be_map.then_some(candidate.first_line));
            }
        }
        let counts = counts_among(&numbers_before);
        let is_counted = counts.is_some();
        if let Some((count, source)) = numbers_before.first().and_then(|numbers| numbers.first())
            && !(is_counted || self.has_code)
        {
            // Above a single map it may be an answer or a title, unless the judge wants a count or another map may be meant.
            match &maps[..] {
                [_] if is_problem_number(*count) && !chosen.is_some_and(|problem| problem.counted) => {}
                [map] if !map.problem().counted && self.doubtful.is_none() => notes.has_unmet_count = true,
                _ => return Err(Fault::Count { found: maps.len(), expected: *count }.at(source.start())),
            }
        }
        let counts = counts.unwrap_or_default();
        for (_, source) in numbers_before.iter().flatten().chain(&numbers).filter(|(_, it)| !counts.contains(&it.line))
        {
            notes.skip(source);
        }
        Ok((maps, is_counted))
    }
}

/// The lines of numbers that share the maps out between them, each counting those that follow it.
fn counts_among(numbers_before: &[Vec<(usize, SourceLine)>]) -> Option<BTreeSet<usize>> {
    let all = numbers_before.len();
    // From the end: the count at each map from which the rest adds up.
    let mut chosen: Vec<Option<&(usize, SourceLine)>> = vec![None; all];
    for index in (0..all).rev() {
        let adds_up = |count: usize| {
            count == all - index || ((1..all - index).contains(&count) && chosen[index + count].is_some())
        };
        chosen[index] = numbers_before[index].iter().rfind(|(count, _)| adds_up(*count));
    }
    let first = (0, (*chosen.first()?)?);
    let next =
        |(index, (count, _)): &(usize, &(usize, SourceLine))| Some((index + count, (*chosen.get(index + count)?)?));
    Some(std::iter::successors(Some(first), next).map(|(_, (_, source))| source.line).collect())
}

fn is_problem_number(number: usize) -> bool {
    PROBLEMS.iter().any(|problem| problem.name.trim_start_matches(char::is_alphabetic) == number.to_string())
}
