//! Gathers lines into blocks, and decides what the numbers and the text between them are.

use std::collections::VecDeque;

use super::block::{Block, RowSource};
use super::classify::{self, Header, Item, RowShape};
use super::findings::{Candidate, Certainty, Findings};
use super::foreign::{self, Foreign};
use super::lexer::is_surely_code;
use super::neighbors::Neighbors;
use super::stray::{Notes, SourceLine};
use super::structure::{Excerpt, Portion, Structure};
use super::symbols::Symbols;
use super::{Fault, MAX_LINE_BYTES, MAX_STRAY_BYTES, MAX_STRAY_LINES, Pace, ParseMapError, decode, tidy};
use crate::map::{Map, Problem, Size, Tile};

/// What has been read so far.
pub(super) struct Gathered {
    problem: Option<&'static Problem>,
    pace: Pace,
    block: Block,
    /// The text and the lone numbers since the last block.
    texts: Vec<SourceLine>,
    numbers: Vec<(usize, SourceLine)>,
    stray_lines: usize,
    stray_bytes: usize,
    /// Whether a `/*` is open.
    is_in_comment: bool,
    structure: Structure,
    foreign: Foreign,
    neighbors: Neighbors,
    findings: Findings,
    /// How many maps there have been, and how many someone who types has announced.
    maps: usize,
    announced: Option<usize>,
    last_problem: &'static Problem,
    pub ready: VecDeque<Map>,
    pub is_counted: bool,
    pub notes: Notes,
}

impl Gathered {
    pub(super) fn new(problem: Option<&'static Problem>, pace: Pace) -> Self {
        Self {
            problem,
            pace,
            block: Block::default(),
            texts: Vec::new(),
            numbers: Vec::new(),
            stray_lines: 0,
            stray_bytes: 0,
            is_in_comment: false,
            structure: Structure::default(),
            foreign: Foreign::default(),
            neighbors: Neighbors::default(),
            findings: Findings::default(),
            maps: 0,
            announced: None,
            last_problem: problem.unwrap_or(Problem::DEFAULT),
            ready: VecDeque::new(),
            is_counted: false,
            notes: Notes::default(),
        }
    }

    /// Whether it has come upon a map, or upon several rows of one.
    pub(super) fn has_grid(&self) -> bool {
        self.maps > 0 || self.block.rough_size().rows > 2
    }

    pub(super) fn is_typed_out(&self) -> bool {
        self.pace == Pace::Typed && self.maps >= self.announced.unwrap_or(1)
    }

    pub(super) fn take_line(&mut self, line: usize, bytes: &[u8]) -> Result<(), ParseMapError> {
        // A judge's own rows need no tidying, and a large map is nothing else.
        let symbols = Symbols::of(bytes);
        if symbols.are_known() && bytes.contains(&b'.') && self.structure.is_outside_code() {
            return self.take_row(bytes, symbols, RowSource { line, text: None, shape: RowShape::default() });
        }
        let source = SourceLine { line, text: decode(bytes).into() };
        foreign::refuse_western_row(bytes, &source)?;
        if !self.structure.is_in_list() {
            self.neighbors.remember(&source);
        }
        self.structure.take(source);
        if self.pace == Pace::Typed {
            self.structure.end_run_unless_open();
        }
        self.take_portions()
    }

    fn take_portions(&mut self) -> Result<(), ParseMapError> {
        for portion in std::mem::take(&mut self.structure.ready) {
            match portion {
                Portion::Plain(source) => self.take_plain(&source)?,
                Portion::Leftover(source) => {
                    self.count_stray(&source)?;
                    self.take_text(&source)?;
                }
                Portion::Label(source) => {
                    self.count_stray(&source)?;
                    self.notes.skip(&source);
                    if self.block.has_rows() {
                        self.close_block()?;
                    }
                }
                Portion::Excerpt(excerpt) if excerpt.is_in_code || !excerpt.is_whole => {
                    self.take_from_code(&excerpt)?
                }
                Portion::Excerpt(Excerpt { lines, is_list, .. }) => {
                    if self.block.has_rows() {
                        self.close_block()?;
                    }
                    // Quotes and brackets say where these rows end, so the lines round them do not matter.
                    let neighbors = std::mem::take(&mut self.neighbors);
                    lines.iter().try_for_each(|source| self.take_plain(source))?;
                    self.block.is_quoted |= !is_list;
                    self.close_block()?;
                    self.neighbors = neighbors;
                }
            }
        }
        Ok(())
    }

    /// Strings from code are read on their own. Most of them are no map, and that is no error.
    fn take_from_code(&mut self, excerpt: &Excerpt) -> Result<(), ParseMapError> {
        let is_start =
            |it: char| Problem::lettered().any(|problem| problem.symbol(Tile::Start).eq_ignore_ascii_case(&it));
        let Some(first_line) = excerpt.lines.iter().find(|line| line.text.contains(is_start)) else { return Ok(()) };
        let mut inner = Self::new(self.problem, Pace::WholeInput);
        inner.findings.has_code = true;
        inner.block.is_quoted = !excerpt.is_list;
        let read = excerpt.lines.iter().try_for_each(|source| inner.take_plain(source)).and_then(|()| inner.finish());
        let is_grid = |line: &&SourceLine| {
            2 * line.text.matches(['.', '*', '#', 'X']).count() >= line.text.replace(',', "").len().max(1)
        };
        match read {
            Ok(()) if excerpt.is_whole => {
                self.close_block()?;
                self.notes.line_of_code.get_or_insert(first_line.line);
                self.findings.note_code();
                let candidate = |map| Candidate {
                    map: Ok(map),
                    evidence: Certainty::Strong,
                    first_line: first_line.clone(),
                    extent: None,
                    numbers: Vec::new(),
                };
                inner.ready.into_iter().try_for_each(|map| self.add(candidate(map)))
            }
            Err(error)
                if error.is_about_a_map()
                    && excerpt.is_whole
                    && excerpt.lines.len() > 1
                    && excerpt.lines.iter().any(|line| is_grid(&line)) =>
            {
                Err(error)
            }
            read => {
                let would_do = read.is_ok() || inner.findings.doubtful.is_some_and(|row| row.text.len() > 2);
                self.findings.doubtful = self.findings.doubtful.take().or(would_do.then(|| first_line.clone()));
                self.notes.skip(first_line);
                Ok(())
            }
        }
    }

    fn count_stray(&mut self, source: &SourceLine) -> Result<(), ParseMapError> {
        self.stray_lines += 1;
        self.stray_bytes += source.text.len();
        let is_too_much = self.stray_lines > MAX_STRAY_LINES || self.stray_bytes > MAX_STRAY_BYTES + MAX_LINE_BYTES;
        if is_too_much { Err(Fault::TooMuchText.nowhere()) } else { Ok(()) }
    }

    fn take_plain(&mut self, source: &SourceLine) -> Result<(), ParseMapError> {
        self.count_stray(source)?;
        self.foreign.look_at(source)?;
        let tidied = tidy::tidy(&source.text);
        if let Some(remark) = &tidied.remark {
            self.notes.skip(&SourceLine { line: source.line, text: remark.as_str().into() });
        }
        self.is_in_comment |= source.text.trim_start().starts_with("/*");
        let pieces = tidied.glyphs.split(|glyph| glyph.meaning == '\n');
        let items: Vec<Item> = pieces.flat_map(|piece| classify::classify(piece, &source.text)).collect();
        let alone = items.len() == 1;
        for item in items {
            if matches!(item, Item::Row(_)) {
                self.notes.lookalike = self.notes.lookalike.or(tidied.lookalike);
            }
            self.take_item(item, source, alone)?;
        }
        self.is_in_comment &= !source.text.contains("*/");
        if self.stray_bytes > MAX_STRAY_BYTES { Err(Fault::TooMuchText.nowhere()) } else { Ok(()) }
    }

    fn take_item(&mut self, item: Item, source: &SourceLine, alone: bool) -> Result<(), ParseMapError> {
        match item {
            Item::Blank if self.pace == Pace::Typed && self.block.header.is_none() && self.block.has_rows() => {
                self.close_block()?
            }
            Item::Blank => self.block.blank_lines += 1,
            Item::Decoration => {
                self.block.blank_lines += 1;
                self.notes.skip(source);
            }
            // Some judges end their input with these two zeros.
            Item::Header(Header { numbers: [0, 0], .. }) if self.maps > 0 || self.block.has_rows() => {
                self.take_text(source)?
            }
            Item::Header(header) => {
                self.close_block()?;
                (self.block.header, self.block.before) = (Some((header, source.clone())), None);
                if self.pace == Pace::Typed {
                    self.block.check_header()?;
                }
            }
            Item::Row(row) if self.follows_yes() && row.cells.iter().all(|cell| *cell == b'D') => {
                self.notes.skip(source)
            }
            Item::Row(row) => {
                let from = RowSource { line: source.line, text: Some(source.text.clone()), shape: row.shape };
                self.take_row(&row.cells, Symbols::of(&row.cells), from)?;
            }
            Item::Number(number) => {
                // The line may hold a whole map besides, which is no stray text.
                let source = &if alone {
                    source.clone()
                } else {
                    SourceLine { line: source.line, text: number.to_string().into() }
                };
                let is_answer =
                    self.texts.last().is_some_and(|text| text.announces_answer() && self.numbers.is_empty());
                self.interrupt(source)?;
                if is_answer && self.maps == 0 {
                    self.notes.skip(source)
                } else {
                    self.numbers.push((number, source.clone()))
                }
            }
            Item::Text => self.take_text(source)?,
        }
        Ok(())
    }

    /// Whether the path of a CSES answer is due, which may be all `D` and so look like a row.
    fn follows_yes(&self) -> bool {
        !self.block.has_rows()
            && self.block.header.is_none()
            && self.texts.iter().rev().nth(1).is_some_and(|text| text.text.trim() == "YES")
    }

    fn take_text(&mut self, source: &SourceLine) -> Result<(), ParseMapError> {
        self.notes.skip(source);
        if !is_surely_code(&source.text) {
            return self.interrupt(source);
        }
        // No map reaches across code, and no number before it counts the maps after it.
        self.close_block()?;
        self.findings.note_code();
        self.block.before = None;
        self.skip_strays()
    }

    /// Takes a line that is neither a header nor a row. It ends the rows before it.
    fn interrupt(&mut self, source: &SourceLine) -> Result<(), ParseMapError> {
        if self.block.has_rows() {
            self.block.after = Some(source.clone());
            self.close_block()?;
        } else if self.pace == Pace::Typed
            && let Some((header, _)) = &self.block.header
        {
            source.refuse_if_row(self.last_problem, Some(header.numbers[1]))?;
        }
        self.block.before = Some(source.clone());
        self.texts.push(source.clone());
        Ok(())
    }

    fn take_row(&mut self, cells: &[u8], symbols: Symbols, source: RowSource) -> Result<(), ParseMapError> {
        (self.stray_lines, self.stray_bytes) = (0, 0);
        if self.block.is_due_for_a_cut() {
            self.close_block()?;
        }
        self.block.is_in_comment |= self.is_in_comment;
        self.block.push(cells, symbols, source);
        if self.block.is_overgrown() || (self.pace == Pace::Typed && self.block.is_typed_out()) {
            self.close_block()?;
        }
        Ok(())
    }

    fn close_block(&mut self) -> Result<(), ParseMapError> {
        if self.block.header.is_none() && !self.block.has_rows() {
            return Ok(());
        }
        let mut block = std::mem::take(&mut self.block);
        self.adopt_numbers_as_header(&mut block);
        let mut numbers = std::mem::take(&mut self.numbers);
        let own_lines = block.row_lines();
        for mut candidate in block.into_candidates(self.problem, &mut self.notes) {
            candidate.numbers = std::mem::take(&mut numbers);
            self.neighbors.check(&mut candidate, &own_lines, self.problem);
            self.add(candidate)?;
        }
        self.skip_strays()
    }

    fn add(&mut self, candidate: Candidate) -> Result<(), ParseMapError> {
        self.last_problem = candidate.map.as_ref().map_or(self.last_problem, Map::problem);
        self.maps += usize::from(candidate.map.is_ok());
        if candidate.map.is_ok() {
            (self.stray_lines, self.stray_bytes) = (0, 0);
        }
        if self.pace == Pace::WholeInput {
            return self.findings.add(candidate);
        }
        // Whoever types a map means it.
        if self.maps == 1 {
            self.announced = self.announced.or(candidate.numbers.first().map(|(count, _)| *count));
        }
        self.ready.push_back(candidate.map?);
        Ok(())
    }

    /// A header may be spread over two lines, or be the one side of a square.
    fn adopt_numbers_as_header(&mut self, block: &mut Block) {
        let Size { rows, columns } = block.rough_size();
        let (numbers, lines) = match self.numbers[..] {
            _ if block.header.is_some() => return,
            [.., (first, _), (second, _)]
                if [first, second] == [rows, columns] || [first, second] == [columns, rows] =>
            {
                ([first, second], 2)
            }
            [.., (side, _)] if side > 1 && [side, side] == [rows, columns] => ([side, side], 1),
            _ => return,
        };
        let header = Header { numbers, named_order: None, in_comment: false };
        block.header = self.numbers.drain(self.numbers.len() - lines..).next().map(|(_, source)| (header, source));
    }

    fn skip_strays(&mut self) -> Result<(), ParseMapError> {
        self.numbers.drain(..).for_each(|(_, source)| self.notes.skip(&source));
        let suspect = self.texts.drain(..).find_map(|text| text.refuse_if_row(self.last_problem, None).err());
        match suspect {
            Some(error) if self.pace == Pace::Typed => return Err(error),
            suspect => self.findings.mistyped = self.findings.mistyped.take().or(suspect),
        }
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), ParseMapError> {
        self.structure.end_run();
        let settled = self.take_portions().and_then(|()| self.close_block()).and_then(|()| self.skip_strays());
        let settled = settled.and_then(|()| self.findings.settle(self.problem, &mut self.notes));
        if self.maps == 0 && self.foreign.has_numeric_grid && !self.findings.has_code {
            return Err(Fault::NumericGrid.nowhere());
        }
        let (maps, is_counted) = settled?;
        match (&self.findings.doubtful, self.announced) {
            (_, Some(expected)) if expected != self.maps => Err(Fault::Count { found: self.maps, expected }.nowhere()),
            _ if !maps.is_empty() || (self.pace == Pace::Typed && self.maps > 0) => {
                self.ready.extend(maps);
                self.is_counted = is_counted;
                Ok(())
            }
            (Some(rows), _) => Err(Fault::Doubtful.at(rows.start())),
            (None, _) if self.structure.has_numeric_grid => Err(Fault::NumericGrid.nowhere()),
            (None, _) => Err(Fault::NoMap.nowhere()),
        }
    }
}
