//! What can be read off a source without running it.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::map::Direction;
use crate::program::Syntax;
use crate::trace::LineNumber;

#[derive(Clone, Debug, Default)]
pub(super) struct Outline {
    /// In the order of the source.
    pub definitions: Vec<Definition>,
    tables: Vec<DirectionTable>,
    /// Where a direction table is used.
    table_uses: Vec<TableUse>,
    functions: BTreeSet<String>,
    /// Every whole number that is written out.
    pub constants: BTreeSet<i64>,
}

/// A statement that gives something a value: a declaration, an assignment, a `++` or a `return`.
#[derive(Clone, Debug)]
pub(super) struct Definition {
    /// The variable or the array, or for a `return` the function.
    pub name: String,
    pub line: LineNumber,
    pub span: Range<usize>,
    /// What the value is worked out from.
    pub uses: Vec<String>,
    /// The value, if that is a number written out.
    pub constant: Option<i64>,
    /// What is added at the top of the expression: 1 for `x + 1`, `x += 1` and `x++`.
    pub added: Option<i64>,
    /// Whether it sets one element, and not the variable itself.
    pub is_element: bool,
    pub is_in_loop_head: bool,
    pub is_return: bool,
}

#[derive(Clone, Debug)]
struct TableUse {
    byte: usize,
    line: LineNumber,
    loop_line: Option<LineNumber>,
}

/// A written-out list of small numbers, such as `dx = [0, 0, 1, -1]` or a list of pairs.
#[derive(Clone, Debug)]
struct DirectionTable {
    name: String,
    line: LineNumber,
    rows: Vec<Vec<i64>>,
}

impl Outline {
    pub(super) fn of(root: Syntax) -> Self {
        let mut outline = Self::default();
        for node in root.descendants().filter(|node| node.node.is_named()) {
            outline.functions.extend(node.function_name().map(str::to_owned));
            outline.definitions.extend(definitions(node));
            outline.constants.extend(node.integer());
            outline.tables.extend(DirectionTable::of(node));
        }
        let is_use = |node: &Syntax| {
            let is_named = |table: &DirectionTable| table.name == node.text() && table.line != node.line();
            node.is_identifier() && outline.tables.iter().any(is_named)
        };
        let table_use = |node: Syntax| TableUse {
            byte: node.node.start_byte(),
            line: node.line(),
            loop_line: node.ancestors().find(|above| above.is_loop()).map(Syntax::line),
        };
        outline.table_uses = root.descendants().filter(is_use).map(table_use).collect();
        outline
    }

    pub(super) fn defines(&self, function: &str) -> bool {
        self.functions.contains(function)
    }

    pub(super) fn is_direction_table(&self, name: &str) -> bool {
        self.tables.iter().any(|table| table.name == name)
    }

    pub(super) fn definitions_of<'a>(&'a self, name: &'a str) -> impl DoubleEndedIterator<Item = &'a Definition> {
        self.definitions.iter().filter(move |definition| definition.name == name)
    }

    /// The line of a table of directions that does not hold exactly the four.
    pub(super) fn faulty_table(&self) -> Option<LineNumber> {
        let mut tables = self.tables.iter().peekable();
        while let Some(table) = tables.next() {
            let zipped = |one: &[i64], other: &[i64]| one.iter().copied().zip(other.iter().copied()).collect();
            let steps: BTreeSet<(i64, i64)> = match &table.rows[..] {
                [flat] => match tables.next_if(|next| next.rows.len() == 1) {
                    Some(next) => zipped(flat, &next.rows[0]),
                    // One list may serve for both, as `[0, 1, 0, -1, 0]` does.
                    None => continue,
                },
                [down, across] => zipped(down, across),
                pairs => pairs.iter().filter_map(|pair| Some((*pair.first()?, *pair.get(1)?))).collect(),
            };
            let right = Direction::ALL.map(|direction| (direction.offset().0 as i64, direction.offset().1 as i64));
            if steps.iter().filter(|step| **step != (0, 0)).ne(&BTreeSet::from(right)) {
                return Some(table.line);
            }
        }
        None
    }

    /// The last line up to a byte of the source that uses a table of directions.
    pub(super) fn table_use_before(&self, byte: usize) -> Option<LineNumber> {
        self.table_uses.iter().rfind(|it| it.byte <= byte).map(|it| it.line)
    }

    /// The head of the loop round that line.
    pub(super) fn table_loop_before(&self, byte: usize) -> Option<LineNumber> {
        self.table_uses.iter().rfind(|it| it.byte <= byte)?.loop_line
    }
}

impl DirectionTable {
    fn of(node: Syntax) -> Option<Self> {
        let is_list = |node: &Syntax| node.is(&["list", "tuple", "array", "initializer_list", "array_initializer"]);
        if !is_list(&node) {
            return None;
        }
        let numbers =
            |list: Syntax| list.children().into_iter().map(|it| it.integer().filter(|n| n.abs() <= 2)).collect();
        let rows: Vec<Vec<i64>> = match numbers(node) {
            Some(flat) => vec![flat],
            None => {
                node.children().into_iter().map(|row| numbers(Some(row).filter(is_list)?)).collect::<Option<_>>()?
            }
        };
        let all = rows.concat();
        // A list inside a table has been seen with the table.
        let is_inner = node.parent().is_some_and(|parent| is_list(&parent) && Self::of(parent).is_some());
        if is_inner || !(3..=18).contains(&all.len()) || !all.contains(&0) || all.iter().all(|number| *number == 0) {
            return None;
        }
        let named = node.ancestors().take(3).flat_map(definitions).find(|it| it.span.contains(&node.node.start_byte()));
        Some(Self { name: named.map(|it| it.name).unwrap_or_default(), line: node.line(), rows })
    }
}

/// What a node defines. `a, b = 1, 2` defines two things.
fn definitions(node: Syntax) -> Vec<Definition> {
    let (target, value) = match node.kind() {
        _ if node.is_assignment() => (node.field("left"), node.field("right")),
        "init_declarator" | "variable_declarator" => (node.any_field(&["declarator", "name"]), node.field("value")),
        "array_declarator" if node.parent().is_some_and(|parent| parent.is(&["declaration", "field_declaration"])) => {
            (Some(node), None)
        }
        "update_expression" => (node.children().first().copied(), None),
        "preproc_def" => (node.field("name"), node.field("value")),
        "return_statement" => {
            let name = node.ancestors().find(|above| above.is_function()).map(|function| {
                function.function_name().or(function.parent().and_then(|it| it.field("name")).map(Syntax::text))
            });
            let value = node.children().first().copied();
            return Vec::from_iter(name.flatten().map(|name| Definition::new(node, name, value)));
        }
        _ => return Vec::new(),
    };
    let Some(target) = target else { return Vec::new() };
    let is_many = target.kind().contains("pattern") || target.is(&["structured_binding_declarator"]);
    let targets = if is_many { target.children() } else { vec![target] };
    let values =
        value.filter(|value| is_many && value.is(&["expression_list", "tuple", "array"])).map(Syntax::children);
    let define = |(index, target): (usize, Syntax)| {
        let name = if target.kind().ends_with("declarator") { target.identifiers().next()? } else { target.variable() };
        let value = values.as_ref().map_or(value, |values| values.get(index).copied());
        Some(Definition { is_element: target.subscript().is_some(), ..Definition::new(node, name, value) })
    };
    targets.into_iter().enumerate().filter_map(define).collect()
}

impl Definition {
    fn new(node: Syntax, name: &str, value: Option<Syntax>) -> Self {
        let mut uses: Vec<String> = match value {
            Some(value) => names_of_value(value),
            // An array's sizes.
            None => node.identifiers().skip(1).map(str::to_owned).collect(),
        };
        let sign = |text: &str| if text.contains('-') { -1 } else { 1 };
        let (constant, added) = match node.operator() {
            _ if node.is(&["update_expression"]) => (None, Some(sign(node.text()))),
            operator @ ("+=" | "-=") => (None, value.and_then(Syntax::integer).map(|step| sign(operator) * step)),
            _ => (value.and_then(Syntax::integer), value.and_then(added_in)),
        };
        if node.is(&["update_expression"]) || ["+=", "-="].contains(&node.operator()) {
            uses.push(name.to_owned());
        }
        let is_in_loop_head = node
            .ancestors()
            .take(2)
            .any(|above| above.is_loop() && above.field("body").is_some_and(|body| !body.contains(node)));
        Self {
            name: name.to_owned(),
            line: node.line(),
            span: node.span(),
            uses,
            constant,
            added,
            is_element: false,
            is_in_loop_head,
            is_return: node.is(&["return_statement"]),
        }
    }
}

/// The names that an expression's value comes from. An index only says where to look.
fn names_of_value(expression: Syntax) -> Vec<String> {
    match expression.subscript() {
        Some((list, _)) => names_of_value(list),
        None if expression.is_identifier() => vec![expression.text().to_owned()],
        None => expression.children().into_iter().flat_map(names_of_value).collect(),
    }
}

/// The number in the outermost `x + 1` or `x - 1` of an expression, indices aside.
pub(super) fn added_in(expression: Syntax) -> Option<i64> {
    if let Some((list, _)) = expression.subscript() {
        return added_in(list);
    }
    let operand = |name| expression.field(name).and_then(Syntax::integer);
    match expression.operator() {
        "+" if operand("right").or(operand("left")).is_some() => operand("right").or(operand("left")),
        "-" if operand("right").is_some() => operand("right").map(|number| -number),
        _ => expression.children().into_iter().find_map(added_in),
    }
}
