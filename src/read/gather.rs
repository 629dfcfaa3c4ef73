//! Gathers lines into blocks, and decides what the numbers and the text between them are.

use std::collections::VecDeque;

use super::block::{Block, RowSource};
use super::classify::{self, Header, Item, RowShape};
use super::stray::{Notes, SourceLine};
use super::symbols::Symbols;
use super::{Fault, MAX_MAPS, MAX_STRAY_BYTES, MAX_STRAY_LINES, Pace, ParseMapError, lines, tidy};
use crate::engine::Outcome;
use crate::map::{MAX_SIDE, Map, PROBLEMS, Problem, Size};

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
    /// The number before the first map, and whether it could be that map's answer or its problem's number instead.
    count: Option<(usize, SourceLine, bool)>,
    maps: usize,
    last_problem: &'static Problem,
    pub ready: VecDeque<Map>,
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
            count: None,
            maps: 0,
            last_problem: problem.unwrap_or(Problem::DEFAULT),
            ready: VecDeque::new(),
            notes: Notes::default(),
        }
    }

    pub(super) fn is_typed_out(&self) -> bool {
        self.pace == Pace::Typed && self.maps >= self.count.as_ref().map_or(1, |(count, ..)| *count)
    }

    pub(super) fn take_line(&mut self, line: usize, bytes: &[u8]) -> Result<(), ParseMapError> {
        // A judge's own rows need no tidying, and a large map is nothing else.
        let symbols = Symbols::of(bytes);
        if symbols.are_known() && bytes.contains(&b'.') {
            return self.take_row(bytes, symbols, RowSource { line, text: None, shape: RowShape::default() });
        }
        self.stray_lines += 1;
        self.stray_bytes += bytes.len();
        let source = SourceLine { line, text: lines::decode(bytes).into() };
        let tidied = tidy::tidy(&source.text);
        if let Some(remark) = &tidied.remark {
            self.notes.skip(&SourceLine { line, text: remark.as_str().into() });
        }
        self.is_in_comment |= source.text.trim_start().starts_with("/*");
        let pieces = tidied.glyphs.split(|glyph| glyph.meaning == '\n');
        let items: Vec<Item> = pieces.flat_map(|piece| classify::classify(piece, &source.text)).collect();
        let alone = items.len() == 1;
        for item in items {
            if matches!(item, Item::Row(_)) {
                self.notes.lookalike = self.notes.lookalike.or(tidied.lookalike);
            }
            self.take_item(item, &source, alone)?;
        }
        self.is_in_comment &= !source.text.contains("*/");
        if self.stray_lines > MAX_STRAY_LINES || self.stray_bytes > MAX_STRAY_BYTES {
            return Err(Fault::TooMuchText.nowhere());
        }
        Ok(())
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
                self.take_header(header, source)?;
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
        self.interrupt(source)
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

    fn take_header(&mut self, header: Header, source: &SourceLine) -> Result<(), ParseMapError> {
        if header.numbers.contains(&0) {
            return Err(Fault::ZeroSize.at(source.start()));
        } else if header.numbers.iter().any(|side| *side > MAX_SIDE) {
            return Err(Fault::TooLarge.at(source.start()));
        }
        self.block.header = Some((header, source.clone()));
        self.block.before = None;
        Ok(())
    }

    fn take_row(&mut self, cells: &[u8], symbols: Symbols, source: RowSource) -> Result<(), ParseMapError> {
        (self.stray_lines, self.stray_bytes) = (0, 0);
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
        if let Some(ornament) = block.as_ornament() {
            self.notes.skip(&ornament);
            return Ok(());
        }
        self.adopt_numbers_as_header(&mut block);
        let maps = block.into_maps(self.problem, &mut self.notes)?;
        self.last_problem = maps.last().map_or(self.last_problem, Map::problem);
        if self.maps == 0 && !self.numbers.is_empty() {
            let (count, source) = self.numbers.remove(0);
            let is_answer =
                || u32::try_from(count).is_ok_and(|seconds| Outcome::of(&maps[0]) == Outcome::Escaped { seconds });
            let is_title = PROBLEMS
                .iter()
                .any(|problem| problem.name.trim_start_matches(char::is_alphabetic) == count.to_string());
            let may_be_answer = !self.problem.is_some_and(|problem| problem.counted)
                && maps.len() == 1
                && count != 1
                && (is_title || is_answer());
            self.count = Some((count, source, may_be_answer));
        }
        self.skip_strays()?;
        self.maps += maps.len();
        self.ready.extend(maps);
        if self.maps > MAX_MAPS { Err(Fault::TooManyMaps.nowhere()) } else { Ok(()) }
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
        self.texts.drain(..).try_for_each(|text| text.refuse_if_row(self.last_problem, None))
    }

    pub(super) fn finish(&mut self) -> Result<(), ParseMapError> {
        self.close_block()?;
        self.skip_strays()?;
        match &self.count {
            _ if self.maps == 0 => Err(Fault::NoMap.nowhere()),
            Some((_, source, true)) if self.maps == 1 => {
                self.notes.skip(source);
                Ok(())
            }
            Some((count, source, _)) if *count != self.maps => {
                Err(Fault::Count { found: self.maps, expected: *count }.at(source.start()))
            }
            _ => Ok(()),
        }
    }
}
