//! Takes the strings and the lists out of a text, over as many lines as they span. No other part of a line of code is
//! ever taken for a row.

use super::lexer::{Lexeme, has_quotes_or_brackets, lexemes};
use super::stray::SourceLine;

/// What lines turn out to be.
pub(super) enum Portion {
    /// A line to be read as it stands.
    Plain(SourceLine),
    /// What is left of a line of code.
    Leftover(SourceLine),
    /// Marks that only part the lines round them, such as `[1]` or a prompt.
    Label(SourceLine),
    Excerpt(Excerpt),
}

/// Some strings that belong together, as the lines of a text.
pub(super) struct Excerpt {
    pub lines: Vec<SourceLine>,
    /// Whether there is code round it, which is full of strings that only resemble rows.
    pub is_in_code: bool,
    /// Whether it is a list of rows, and no other code stood among them.
    pub is_list: bool,
    pub is_whole: bool,
}

/// A string, or a row of strings that have one character each.
struct Strip {
    line: usize,
    text: String,
    is_cells: bool,
}

/// Whether the next line may begin with `...` as Python's prompt.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Prompt {
    #[default]
    None,
    /// Only with more after it. Alone, it is a row of the output.
    Possible,
    Likely,
}

/// A longer run of strings is cut, so that an endless one is noticed.
const MOST_STRIPS: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Structure {
    /// The brackets that are open, with the number of strips before each.
    open: Vec<(char, usize)>,
    strips: Vec<Strip>,
    /// The lines of the strips, for as long as they have neither brackets nor code.
    quoted_lines: Option<Vec<SourceLine>>,
    is_in_code: bool,
    /// Whether the next string may go on with the last strip: as its next cell, or as more of its text.
    takes_cell: bool,
    takes_text: bool,
    /// How many lists of nothing but numbers have followed one another.
    number_lists: usize,
    has_numbers: bool,
    prompt: Prompt,
    pub has_numeric_grid: bool,
    pub ready: Vec<Portion>,
}

/// The text on both sides of a quote that opens or closes a string of several lines, and whether each is code. The lines
/// between two such quotes are plain lines.
fn parts_round_long_quote(line: &str) -> Option<Vec<(String, bool)>> {
    let is_unpaired = |quote: &&str| line.matches(quote).count() % 2 == 1 && !line.contains("```");
    let quote = ["\"\"\"", "'''", "`", "\""].into_iter().find(is_unpaired)?;
    // C++ puts parentheses inside the quotes of a raw string.
    let line = line.replace("R\"(", "R\"").replace(")\"", "\"");
    let is_code = |part: &str| has_quotes_or_brackets(part) || part.contains(['=', '(', ')', ';', '|']);
    let parts: Vec<(String, bool)> =
        line.split(quote).filter(|part| !part.trim().is_empty()).map(|part| (part.to_owned(), is_code(part))).collect();
    // A single quote among symbols may as well be a mistyped cell.
    (quote != "\"" || parts.iter().any(|(part, is_code)| *is_code || part.contains(' '))).then_some(parts)
}

impl Structure {
    fn is_idle(&self) -> bool {
        self.open.is_empty() && self.strips.is_empty()
    }

    pub(super) fn is_outside_code(&self) -> bool {
        self.is_idle() && self.prompt == Prompt::None
    }

    pub(super) fn is_in_list(&self) -> bool {
        !self.open.is_empty()
    }

    /// Takes a line without Python's prompt, which would pass for three cells.
    pub(super) fn take(&mut self, source: SourceLine) {
        let (text, prompt) = (source.text.trim(), std::mem::take(&mut self.prompt));
        if text.starts_with(">>> ") {
            // Python asks for more after a statement with a colon, even one that is whole.
            let goes_on = parts_round_long_quote(text).is_some() || text.contains(':');
            self.prompt = if goes_on { Prompt::Likely } else { Prompt::Possible };
        } else if text == "..." && prompt == Prompt::Likely {
            self.prompt = Prompt::Likely;
            return self.ready.extend(self.is_idle().then_some(Portion::Label(source)));
        } else if prompt != Prompt::None
            && text.strip_prefix("...").is_some_and(|it| it.starts_with(char::is_whitespace))
        {
            self.prompt = Prompt::Likely;
            return self.take_fenced(SourceLine { text: source.text.replacen("...", "   ", 1).into(), ..source });
        }
        self.take_fenced(source);
    }

    /// In a chat a code fence need not have a line to itself, so the text on each side of it is a line.
    fn take_fenced(&mut self, source: SourceLine) {
        let parts: Vec<&str> = source.text.split("```").filter(|part| !part.trim().is_empty()).collect();
        if parts.is_empty() || !source.text.contains("```") {
            return self.take_part(source);
        }
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                self.end_run();
                self.ready.push(Portion::Label(source.clone()));
            }
            self.take_part(SourceLine { line: source.line, text: part.into() });
        }
    }

    fn take_part(&mut self, source: SourceLine) {
        if let Some(parts) = parts_round_long_quote(&source.text) {
            self.end_run();
            self.ready.extend(parts.is_empty().then(|| Portion::Label(source.clone())));
            return self.ready.extend(parts.into_iter().map(|(text, is_code)| {
                let part = SourceLine { line: source.line, text: text.into() };
                if is_code { Portion::Leftover(part) } else { Portion::Plain(part) }
            }));
        }
        let lexemes = lexemes(&source.text);
        let has_data = lexemes.iter().any(|it| matches!(it, Lexeme::Quoted(_) | Lexeme::Open('[' | '{')));
        let goes_on = !self.open.is_empty()
            && match &lexemes[..] {
                [] | [Lexeme::Code, ..] if source.text.trim_start().starts_with(['/', '#']) => {
                    return self.skip_remark(source);
                }
                [] | [Lexeme::Number] => self.has_numbers || !self.strips.is_empty(),
                _ => lexemes.iter().any(|it| matches!(it, Lexeme::Comma | Lexeme::Close)),
            };
        if has_data || goes_on {
            self.take_lexemes(lexemes, source);
        } else {
            self.end_run();
            self.ready.push(Portion::Plain(source));
        }
    }

    /// A comment in the middle of a list of rows does not end the list.
    fn skip_remark(&mut self, source: SourceLine) {
        if self.strips.is_empty() {
            self.end_run();
            self.ready.push(Portion::Plain(source));
        }
    }

    fn take_lexemes(&mut self, lexemes: Vec<Lexeme>, source: SourceLine) {
        let has_brackets =
            !self.open.is_empty() || lexemes.iter().any(|it| matches!(it, Lexeme::Open(_) | Lexeme::Close));
        let mut depth = self.open.len();
        let mut is_code = |lexeme: &Lexeme| {
            depth = match lexeme {
                Lexeme::Open(_) => depth + 1,
                Lexeme::Close => depth.saturating_sub(1),
                _ => depth,
            };
            *lexeme == Lexeme::Code || (has_brackets && depth == 0 && matches!(lexeme, Lexeme::Bare(_)))
        };
        let code: Vec<bool> = lexemes.iter().map(&mut is_code).collect();
        let has_code = code.contains(&true);
        if self.is_idle() {
            (self.quoted_lines, self.is_in_code) = (Some(Vec::new()), false);
        } else if self.open.is_empty() && (code.first() == Some(&true) || self.strips.len() > MOST_STRIPS) {
            self.end_run();
            return self.take_lexemes(lexemes, source);
        }
        self.is_in_code |= has_code;
        self.quoted_lines.take_if(|_| has_code || has_brackets);
        self.quoted_lines.iter_mut().for_each(|lines| lines.push(source.clone()));
        let is_label = self.is_idle() && !lexemes.iter().any(|it| matches!(it, Lexeme::Quoted(_) | Lexeme::Bare(_)));
        if has_code {
            self.ready.push(Portion::Leftover(source.clone()));
        } else if is_label && lexemes.contains(&Lexeme::Close) {
            self.ready.push(Portion::Label(source.clone()));
        }
        let mut lexemes = lexemes.into_iter().zip(code).peekable();
        while let Some((lexeme, is_code)) = lexemes.next() {
            // In a list, a call round each row, such as `list("S.D")`, only gives the row another type.
            let is_in_list = self.open.last().is_some_and(|(bracket, _)| *bracket != '(');
            if !(is_code && is_in_list && matches!(lexemes.peek(), Some((Lexeme::Open(_), _)))) {
                self.take_lexeme(if is_code { Lexeme::Code } else { lexeme }, source.line);
            }
        }
        // Outside brackets, as in a spreadsheet's file, each line is a row.
        self.takes_cell &= !self.open.is_empty();
    }

    fn take_lexeme(&mut self, lexeme: Lexeme, line: usize) {
        match lexeme {
            Lexeme::Quoted(text) | Lexeme::Bare(text) => return self.take_string(text, line),
            Lexeme::Plus => return,
            Lexeme::Comma => return self.takes_text = false,
            Lexeme::Number => self.has_numbers = true,
            Lexeme::Open(bracket) => {
                const DEEPEST: usize = 64;
                self.open.truncate(DEEPEST);
                self.open.push((bracket, self.strips.len()));
                self.has_numbers = false;
            }
            Lexeme::Close => self.close_list(),
            Lexeme::Semicolon if self.quoted_lines.is_some() => {}
            Lexeme::Semicolon | Lexeme::Code => {
                let is_whole = self.open.is_empty() && lexeme == Lexeme::Semicolon;
                self.flush(is_whole, false);
                (self.open, self.number_lists) = (Vec::new(), 0);
            }
        }
        (self.takes_cell, self.takes_text) = (false, false);
    }

    fn take_string(&mut self, text: String, line: usize) {
        let is_cell = text.chars().count() <= 1 && text != "\n";
        match self.strips.last_mut() {
            Some(last) if self.takes_text && (last.text.contains('\n') || text.contains('\n')) => {
                last.text += &text;
                last.is_cells = false;
            }
            // The comma keeps an empty cell in sight.
            Some(last) if self.takes_cell && last.is_cells && is_cell => last.text += &format!(",{text}"),
            _ => self.strips.push(Strip { line, text, is_cells: is_cell }),
        }
        (self.takes_cell, self.takes_text) = (true, true);
    }

    fn close_list(&mut self) {
        let Some((bracket, before)) = self.open.pop() else { return self.flush(false, false) };
        match self.strips.get(before..).unwrap_or_default() {
            [] if std::mem::take(&mut self.has_numbers) => {
                self.number_lists += 1;
                self.has_numeric_grid |= self.number_lists > 1;
            }
            // A list of cells is one row, and more rows may follow.
            [Strip { is_cells: true, .. }] if self.takes_cell => {}
            [_] if bracket == '(' && !self.open.is_empty() => {}
            [] => {}
            strips => {
                let is_list = bracket != '(' && strips.iter().all(|strip| !strip.is_cells);
                self.flush(true, is_list);
            }
        }
    }

    /// Ends the strings so far, at a line that does not go on with them.
    pub(super) fn end_run(&mut self) {
        let is_whole = std::mem::take(&mut self.open).is_empty();
        self.flush(is_whole, false);
    }

    /// For someone who types, and waits for the answer.
    pub(super) fn end_run_unless_open(&mut self) {
        if self.open.is_empty() {
            self.end_run();
        }
    }

    fn flush(&mut self, is_whole: bool, is_list: bool) {
        let strips = std::mem::take(&mut self.strips);
        self.open.iter_mut().for_each(|(_, before)| *before = 0);
        if let Some(lines) = self.quoted_lines.take() {
            return self.ready.extend(lines.into_iter().map(Portion::Plain));
        }
        // A string of several lines is a text of its own. The others are each a line of one text.
        let is_text = |strip: &Strip| strip.text.trim().contains('\n');
        for group in strips.chunk_by(|one, next| !is_text(one) && !is_text(next)) {
            let lines = group
                .iter()
                .flat_map(|strip| strip.text.lines().map(|text| SourceLine { line: strip.line, text: text.into() }));
            let is_whole = is_whole || group.len() == 1;
            self.ready.push(Portion::Excerpt(Excerpt {
                lines: lines.collect(),
                is_in_code: self.is_in_code,
                is_list,
                is_whole,
            }));
        }
    }
}
