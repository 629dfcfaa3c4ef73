//! Small changes to one line of a source, each of which undoes a slip that people make.
//!
//! Nothing here knows which change is right. `check` runs them, and reports one only if it passes every map.

mod additions;
mod conditions;
mod names;
mod statements;
mod tokens;
mod variables;
mod variants;

use std::collections::HashSet;
use std::ops::Range;

use variables::Variables;
pub(crate) use variants::Variants;

use crate::map::Problem;
use crate::program::{Dialect, Source, Syntax};
use crate::trace::LineNumber;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub line: LineNumber,
    pub manner: Manner,
    pub boldness: Boldness,
    /// The bytes of the source that give way to `text`.
    span: Range<usize>,
    text: String,
}

/// A change as one would tell it to the author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    Replace {
        old: String,
        new: String,
    },
    Remove(String),
    /// One more test, in the line's condition.
    Extend(String),
    /// A statement, after the line.
    Add(String),
    Indent,
    Dedent,
}

/// A bold change can patch over a slip that is elsewhere, so the plainer ones are tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Boldness {
    /// One sign, number or name for another.
    Swap,
    /// Something is taken away, or is off by one.
    Trim,
    /// A test or a statement that was not there.
    Invention,
}

impl Change {
    pub(crate) fn applied_to(&self, code: &str) -> String {
        self.applied_within(code, 0..code.len())
    }

    fn applied_within(&self, code: &str, part: Range<usize>) -> String {
        [&code[part.start..self.span.start], &self.text, &code[self.span.end..part.end]].concat()
    }
}

/// Every change worth trying, in no useful order.
pub(crate) fn changes_to(source: &Source, problem: &'static Problem) -> Vec<Change> {
    /// A solution has about 3,000 bytes.
    const LONGEST: usize = 30_000;
    /// A changed program does what its author never tried, so none is made of one that may reach outside itself.
    const FAR_REACHING: [&str; 9] =
        ["system(", "popen(", "subprocess", "child_process", "getRuntime", "shutil", "unlink", "os.remove", ".delete("];
    let (code, dialect) = (source.code.as_str(), source.dialect);
    let is_fit = code.len() <= LONGEST && !FAR_REACHING.iter().any(|word| code.contains(word));
    let Some(tree) = dialect.parse(code).filter(|_| is_fit) else { return Vec::new() };
    let root = Syntax::new(tree.root_node(), code);
    let variables = &Variables::of(root, dialect);
    let mut proposer = Proposer { code, dialect, problem, root, variables, changes: Vec::new() };
    for node in root.descendants().filter(|node| node.node.is_named() && !node.node.is_extra()) {
        proposer.change_tokens(node);
        proposer.change_names(node);
        proposer.change_conditions(node);
        proposer.change_statement(node);
        proposer.add_after(node);
    }
    let (mut changes, mut seen) = (proposer.changes, HashSet::from([code.to_owned()]));
    changes.sort_by_key(|change| change.boldness);
    // The line that opens an input file is not built as its author wrote it.
    let is_own = |change: &Change| source.input_file.is_none_or(|file| file.line != change.line.0);
    changes.retain(|change| is_own(change) && seen.insert(change.applied_to(code)));
    changes
}

struct Proposer<'a> {
    code: &'a str,
    dialect: Dialect,
    problem: &'static Problem,
    root: Syntax<'a>,
    variables: &'a Variables<'a>,
    changes: Vec<Change>,
}

impl Proposer<'_> {
    fn replace(&mut self, node: Syntax, text: impl Into<String>, boldness: Boldness) {
        self.replace_bytes(node.span(), text, boldness);
    }

    fn replace_bytes(&mut self, span: Range<usize>, text: impl Into<String>, boldness: Boldness) {
        /// A sign or a name is told with as much round it as is quick to read.
        const CONTEXT: usize = 28;
        let Some(node) = self.root.smallest_over(span.clone()).filter(|_| !self.code[span.clone()].contains('\n'))
        else {
            return;
        };
        let is_brief = |it: &Syntax| it.text().len() <= CONTEXT && !it.text().contains('\n');
        let shown = [node].into_iter().chain(node.ancestors()).take_while(is_brief).last();
        let shown = shown.map_or(span.clone(), Syntax::span);
        let line = self.line_at(span.start);
        let change = Change { line, manner: Manner::Indent, boldness, span, text: text.into() };
        let (old, new) = (self.code[shown.clone()].to_owned(), change.applied_within(self.code, shown));
        self.changes.push(Change { manner: Manner::Replace { old, new }, ..change });
    }

    fn propose(&mut self, span: Range<usize>, text: impl Into<String>, manner: Manner, boldness: Boldness) {
        self.changes.push(Change { line: self.line_at(span.start), manner, boldness, span, text: text.into() });
    }

    fn line_at(&self, byte: usize) -> LineNumber {
        LineNumber(self.code[..byte].matches('\n').count() as u32 + 1)
    }

    /// A word as the language spells it.
    fn spelled(&self, python: &'static str, others: &'static str) -> &'static str {
        if self.dialect == Dialect::Python { python } else { others }
    }

    fn symbols(&self) -> impl Iterator<Item = char> + use<> {
        self.problem.symbols().iter().map(|symbol| char::from(*symbol))
    }
}

/// What stands between the quotes of a string or a character.
fn quoted_text(node: Syntax<'_>) -> Option<&str> {
    let is_quoted = node.is(&["string", "string_literal", "char_literal", "character_literal"]);
    node.text().strip_prefix(['\'', '"'])?.strip_suffix(['\'', '"']).filter(|_| is_quoted)
}

/// `grid[row][column]`, taken apart.
#[derive(Clone, Copy)]
struct GridCell<'a> {
    grid: Syntax<'a>,
    row: Syntax<'a>,
    column: Syntax<'a>,
}

impl<'a> GridCell<'a> {
    fn of(node: Syntax<'a>) -> Option<Self> {
        let (line, column) = node.subscript().filter(|_| node.call().is_none())?;
        let (grid, row) = line.subscript().filter(|_| line.call().is_none())?;
        // A number in the brackets picks a field or a direction, and not a cell.
        let is_cell = grid.is_identifier() && row.integer().is_none() && column.integer().is_none();
        is_cell.then_some(Self { grid, row, column })
    }

    fn all_in(node: Syntax<'a>) -> impl Iterator<Item = Self> {
        node.descendants().filter_map(Self::of)
    }

    /// The same cell of another grid.
    fn in_grid(self, grid: &str) -> String {
        format!("{grid}[{}][{}]", self.row.text(), self.column.text())
    }
}
