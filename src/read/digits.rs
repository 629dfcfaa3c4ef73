//! Grids of digits or numbers. Their cells do not tell the judge, so one is named, or just one may fit.

use super::error::{Fault, ParseMapError};
use super::stray::{Notes, SourceLine};
use super::tidy::tidy;
use super::{MAX_MAPS, MAX_STRAY_LINES, decode};
use crate::map::{MAX_SIDE, Map, Notation, PROBLEMS, Problem, Size, Tile};

/// A line that is not blank.
struct Line {
    source: SourceLine,
    /// Its words with nothing but spaces between them, if it holds only numbers.
    numbers: Option<std::rc::Rc<str>>,
    /// The two sides that it begins with.
    header: Option<[usize; 2]>,
}

fn is_numeric(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |so_far, byte| so_far & (byte.is_ascii_digit() | (*byte == b' ') | (*byte == b'-')))
}

fn is_cell(word: &str) -> bool {
    matches!(word, "0" | "1" | "-1")
}

/// No judge of these has a map of one cell, so two cells are no header.
fn sides_in(words: &[&str]) -> Option<[usize; 2]> {
    let sides = *words.first_chunk()?;
    let is_side = |word: &str| !word.starts_with(['-', '0']);
    let number = |word: &str| word.parse().unwrap_or(usize::MAX);
    (sides.into_iter().all(is_side) && !sides.into_iter().all(is_cell)).then(|| sides.map(number))
}

impl Line {
    fn words(&self) -> impl Iterator<Item = &str> {
        self.numbers.iter().flat_map(|it| it.split(' ')).filter(|word| !word.is_empty())
    }

    /// At the start of one of its words, if it was read as it stands.
    fn fault(&self, fault: Fault, word: &str) -> ParseMapError {
        let offset = (word.as_ptr() as usize).checked_sub(self.source.text.as_ptr() as usize);
        fault.at(offset
            .filter(|it| *it < self.source.text.len())
            .map_or(self.source.start(), |it| self.source.place(it)))
    }

    /// Adds the cells in some of its words.
    fn cells<'a>(
        &self,
        words: impl Iterator<Item = &'a str>,
        problem: &Problem,
        tiles: &mut Vec<Tile>,
    ) -> Result<(), ParseMapError> {
        let [zero, one, minus_one] = b"01-".map(|symbol| problem.tile(symbol));
        for word in words {
            match (problem.notation, word) {
                (Notation::Numbers, "0") => tiles.extend(zero),
                (Notation::Numbers, "1") => tiles.extend(one),
                (Notation::Numbers, "-1") => tiles.extend(minus_one),
                (Notation::Digits, _) if word.bytes().fold(true, |so_far, byte| so_far & (byte | 1 == b'1')) => {
                    let [zero, one] = [zero, one].map(|tile| tile.unwrap_or(Tile::Open));
                    tiles.extend(word.as_bytes().iter().map(|byte| if *byte == b'1' { one } else { zero }))
                }
                (Notation::Digits, _) => {
                    let wrong = word.trim_start_matches(['0', '1']);
                    return Err(self.fault(Fault::NoCell(wrong.chars().take(1).collect()), wrong));
                }
                _ => return Err(self.fault(Fault::NoCell(word.to_owned()), word)),
            }
        }
        Ok(())
    }
}

/// The lines of an input, kept until it is known whether they are such a grid.
#[derive(Default)]
pub(super) struct Digits {
    lines: Vec<Line>,
    texts: usize,
    /// Where the latest header stands, if no text has come since.
    header: Option<usize>,
}

impl Digits {
    /// Returns whether the line is one of a grid's, with a header before its cells.
    pub(super) fn take_line(&mut self, line: usize, bytes: &[u8]) -> Result<bool, ParseMapError> {
        let source = |text: &str| SourceLine { line, text: text.into() };
        if let Some(text) = str::from_utf8(bytes).ok().filter(|_| is_numeric(bytes) && !bytes.ends_with(b"-")) {
            let source = source(text);
            return self.take(Some(source.text.clone()), source);
        }
        // A map of letters has to pass by quickly, and only text near numbers is of any interest.
        let source = source(&decode(
            &bytes[..if bytes.iter().any(u8::is_ascii_digit) || !bytes.is_ascii() {
                bytes.len()
            } else {
                bytes.len().min(80)
            }],
        ));
        let meaning = |it: char| match it {
            ',' | ';' | '|' | '\t' | '[' | '{' => ' ',
            ']' | '}' => '\n',
            '−' | '–' => '-',
            _ => it,
        };
        let text: String = tidy(&source.text).glyphs.iter().map(|glyph| meaning(glyph.meaning)).collect();
        let is_rule =
            |it: &str| !it.contains(|it: char| it.is_ascii_digit()) && it.chars().all(|it| "-+=:~ \n".contains(it));
        if is_rule(&text)
            || source.text.trim_start().starts_with("```") && !text.contains(|it: char| it.is_ascii_digit())
        {
            return Ok(false);
        } else if !text.split('\n').all(|piece| is_numeric(piece.as_bytes())) {
            return self.take(None, source);
        }
        text.split('\n').try_fold(false, |is_row, piece| Ok(self.take(Some(piece.into()), source.clone())? || is_row))
    }

    fn take(&mut self, numbers: Option<std::rc::Rc<str>>, source: SourceLine) -> Result<bool, ParseMapError> {
        let line = Line { source, numbers, header: None };
        let first_words: Vec<&str> = line.words().take(3).collect();
        let (header, words) = (sides_in(&first_words), first_words.len());
        let (line, is_header) = (Line { header, ..line }, header.is_some());
        match line.numbers {
            Some(_) if words == 0 => return Ok(false),
            Some(_) if is_header => self.header = Some(self.lines.len()),
            Some(_) => {}
            None => (self.header, self.texts) = (None, self.texts + 1),
        }
        if self.texts > MAX_STRAY_LINES {
            return Err(Fault::TooMuchText.nowhere());
        } else if self.lines.len() - self.header.unwrap_or(self.lines.len()) > 2 * MAX_SIDE {
            return Err(Fault::TooLarge.at(line.source.start()));
        }
        self.lines.push(line);
        Ok(self.header.is_some() && (!is_header || words > 2))
    }

    /// Whether someone who types has nothing more to type.
    pub(super) fn is_typed_out(&self, chosen: Option<&'static Problem>) -> bool {
        let Some((at, sides)) = self.header.and_then(|at| Some((at, self.lines[at].header?))) else { return false };
        let Some(last) = self.lines.last() else { return false };
        let of_row = if last.words().nth(1).is_some() { Notation::Numbers } else { Notation::Digits };
        let problem = chosen.or(PROBLEMS.iter().find(|problem| problem.notation == of_row));
        let rows = problem.map_or(0, |problem| problem.header.size(sides).rows);
        self.lines[at].words().nth(2).is_some() || self.lines.len() - at > rows.min(MAX_SIDE)
    }

    /// The maps for a judge that was named, or else for the only one that fits. `None` if there is no such grid.
    pub(super) fn maps(&self, chosen: Option<&'static Problem>) -> Option<Result<(Vec<Map>, Notes), ParseMapError>> {
        if let Some(problem) = chosen {
            return Some(self.read(problem).map_err(|error| error.for_problem(problem)));
        }
        let has_grid = |(at, line): (usize, &Line)| {
            let first = line.words().nth(2).or(self.lines.get(at + 1).and_then(|next| next.words().next()));
            line.header.is_some() && first.is_some_and(|word| word.bytes().all(|byte| b"01-".contains(&byte)))
        };
        self.lines.iter().enumerate().any(has_grid).then_some(())?;
        let fitting = |problem: &'static Problem| {
            let (maps, notes) = self.read(problem).ok().filter(|_| problem.notation != Notation::Letters)?;
            let is_as_written = |map: &Map| {
                let is_spaced = self.lines.iter().any(|it| it.header.is_none() && it.words().nth(1).is_some());
                let has_its_sides = [map.rows(), map.columns()].iter().all(|side| problem.sides.contains(side));
                has_its_sides && (problem.notation == Notation::Numbers || !is_spaced && !self.has_line_of_cells())
            };
            maps.iter().all(is_as_written).then_some((maps, Notes { judge: Some(problem.name), ..notes }))
        };
        let fits = PROBLEMS.iter().filter(|it| it.notation != Notation::Letters).filter_map(fitting);
        Some(<[_; 1]>::try_from(fits.collect::<Vec<_>>()).map(|[only]| only).map_err(|_| Fault::NumericGrid.nowhere()))
    }

    /// Whether a header has single cells after it on its own line.
    fn has_line_of_cells(&self) -> bool {
        self.lines.iter().any(|line| line.header.is_some() && line.words().nth(2).is_some_and(is_cell))
    }

    fn read(&self, problem: &'static Problem) -> Result<(Vec<Map>, Notes), ParseMapError> {
        let (mut maps, mut notes, mut rest) = (Vec::new(), Notes::default(), &self.lines[..]);
        // Only an input with nothing else in it can do without a header, since no row may go missing unnoticed.
        if let Some(text) = rest.iter().find(|line| line.numbers.is_none()).or(rest.first())
            && rest.iter().all(|line| line.header.is_none())
        {
            let has_numbers = rest.iter().any(|line| line.numbers.is_some());
            return match text.numbers {
                Some(_) => Ok((vec![grid(None, rest, problem)?], notes)),
                None if has_numbers => Err(Fault::Doubtful.at(text.source.start())),
                None => Err(not_a_row(text)),
            };
        }
        while let [line, after @ ..] = rest {
            let rows = after.iter().take_while(|it| it.numbers.is_some() && it.header.is_none()).count();
            rest = after;
            match line.header {
                Some(sides)
                    if rows > 0
                        || line.words().nth(2).is_some()
                        || maps.is_empty() && after.iter().all(|it| it.header.is_none()) =>
                {
                    let size = problem.header.size(sides);
                    // A lone number after the rows is the answer.
                    let is_answer = |last: &Line| {
                        last.words().count() == 1
                            && last
                                .words()
                                .all(|word| word.len() != size.columns || problem.notation == Notation::Numbers)
                    };
                    let own = rows
                        - usize::from(
                            after[..rows].last().is_some_and(is_answer)
                                && (rows > size.rows || line.words().nth(2).is_some()),
                        );
                    if let Some(text) = after
                        .get(rows)
                        .filter(|it| rows < size.rows && line.words().nth(2).is_none() && it.numbers.is_none())
                    {
                        return Err(not_a_row(text));
                    }
                    maps.push(grid(Some((line, size)), &after[..own], problem)?);
                    rest = &after[own..];
                }
                // Cells with no header over them may be rows that a line of text has cut off.
                None if line.words().count() > 1 && !maps.is_empty() => {
                    return Err(Fault::Doubtful.at(line.source.start()));
                }
                _ => notes.skip(&line.source),
            }
        }
        match maps.len() {
            0 => Err(Fault::NoMap.nowhere()),
            1..=MAX_MAPS => Ok((maps, notes)),
            _ => Err(Fault::TooManyMaps.nowhere()),
        }
    }
}

/// For a line of text where a row is due.
fn not_a_row(line: &Line) -> ParseMapError {
    let wrong = line.source.text.trim_start_matches(['0', '1', '-', ' ', ',', '\t']);
    line.fault(Fault::NoCell(wrong.chars().take(1).collect()), wrong)
}

/// One map. Its cells may also follow the header on the same line.
fn grid(header: Option<(&Line, Size)>, rows: &[Line], problem: &'static Problem) -> Result<Map, ParseMapError> {
    let (mut tiles, mut widths) = (Vec::new(), Vec::new());
    let first = header.map(|(line, _)| line).or(rows.first()).ok_or_else(|| Fault::NoMap.nowhere())?;
    let at_first = |fault: Fault| fault.at(first.source.start());
    match header {
        Some((_, size)) if size.rows.min(size.columns) == 0 => return Err(at_first(Fault::ZeroSize)),
        Some((_, size)) if size.rows.max(size.columns) > MAX_SIDE => return Err(at_first(Fault::TooLarge)),
        Some((line, size)) => {
            tiles.reserve_exact(size.cells());
            line.cells(line.words().skip(2), problem, &mut tiles)?;
            let by_word =
                line.words().skip(2).map(str::len).filter(|length| problem.notation == Notation::Digits && *length > 1);
            widths.extend(by_word.map(|width| (line, width)));
            if widths.is_empty() {
                widths.extend(tiles.chunks(size.columns).map(|row| (line, row.len())));
            }
        }
        None => {}
    }
    for row in rows {
        let before = tiles.len();
        match row.numbers.as_deref().filter(|_| problem.notation == Notation::Numbers) {
            // The same words, but much sooner where they are short.
            Some(numbers) => row.cells(numbers.split_ascii_whitespace(), problem, &mut tiles)?,
            None => row.cells(row.words(), problem, &mut tiles)?,
        }
        widths.push((row, tiles.len() - before));
    }
    let found = Size::new(widths.len(), widths.first().map_or(0, |(_, width)| *width));
    let (size, promise) = (header.map_or(found, |(_, size)| size), header.map(|(line, _)| line.source.start()));
    match widths.iter().find(|(_, width)| *width != size.columns) {
        Some(_) if found == Size::new(size.columns, size.rows) => Err(at_first(Fault::Swapped { found })),
        Some((row, width)) => {
            Err(Fault::RowWidth { found: *width, expected: size.columns }.at(row.source.start()).against(promise))
        }
        None if let Some((row, _)) = widths.get(size.rows) => {
            Err(Fault::ExtraRows { found: found.rows, expected: size.rows }.at(row.source.start()).against(promise))
        }
        None if found.rows < size.rows => Err(at_first(Fault::MissingRows { found: found.rows, expected: size.rows })),
        None if size.rows.max(size.columns) > MAX_SIDE => Err(at_first(Fault::TooLarge)),
        None => Map::new(size, tiles, problem).ok_or_else(|| at_first(Fault::BlockedCorner)),
    }
}
