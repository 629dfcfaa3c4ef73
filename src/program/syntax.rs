//! One way to ask about a syntax tree, whichever of the five grammars made it.

use std::ops::Range;

use tree_sitter::Node;

use super::Dialect;
use crate::trace::LineNumber;

/// A node with the text that it was parsed from.
#[derive(Clone, Copy)]
pub(crate) struct Syntax<'a> {
    pub node: Node<'a>,
    source: &'a str,
}

impl PartialEq for Syntax<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

/// `receiver.name(arguments)`, or `name(arguments)`.
pub(crate) struct Call<'a> {
    pub receiver: Option<Syntax<'a>>,
    pub name: &'a str,
    pub arguments: Vec<Syntax<'a>>,
}

const PUTS: &[&str] = &[
    "append",
    "appendleft",
    "put",
    "put_nowait",
    "push",
    "push_back",
    "push_front",
    "emplace",
    "emplace_back",
    "emplace_front",
    "add",
    "addLast",
    "addFirst",
    "offer",
    "offerLast",
    "offerFirst",
    "unshift",
    "enqueue",
    "enQueue",
];
const TAKES: &[&str] = &[
    "popleft",
    "pop",
    "get",
    "get_nowait",
    "pop_front",
    "pop_back",
    "poll",
    "pollFirst",
    "pollLast",
    "remove",
    "removeFirst",
    "removeLast",
    "shift",
    "dequeue",
    "deQueue",
];

impl Call<'_> {
    /// Whether it puts something into a queue, a list or a set.
    pub(crate) fn is_put(&self) -> bool {
        PUTS.contains(&self.name) && !self.arguments.is_empty()
    }

    pub(crate) fn is_take(&self) -> bool {
        TAKES.contains(&self.name) && self.arguments.len() < 2
    }

    pub(crate) fn is_size(&self) -> bool {
        ["len", "size", "qsize", "length"].contains(&self.name)
    }
}

impl<'a> Syntax<'a> {
    pub(crate) fn new(node: Node<'a>, source: &'a str) -> Self {
        Self { node, source }
    }

    fn with(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub(crate) fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub(crate) fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub(crate) fn text(self) -> &'a str {
        &self.source[self.node.byte_range()]
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.node.byte_range()
    }

    pub(crate) fn line(self) -> LineNumber {
        LineNumber(self.node.start_position().row as u32 + 1)
    }

    pub(crate) fn field(self, name: &str) -> Option<Self> {
        self.node.child_by_field_name(name).map(|node| self.with(node))
    }

    /// The first of these fields that it has.
    pub(crate) fn any_field(self, names: &[&str]) -> Option<Self> {
        names.iter().find_map(|name| self.field(name))
    }

    pub(crate) fn parent(self) -> Option<Self> {
        self.node.parent().map(|node| self.with(node))
    }

    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |above| above.parent())
    }

    /// Without punctuation and comments.
    pub(crate) fn children(self) -> Vec<Self> {
        self.node
            .named_children(&mut self.node.walk())
            .filter(|node| !node.is_extra())
            .map(|node| self.with(node))
            .collect()
    }

    /// The signs and keywords between its children.
    pub(crate) fn tokens(self) -> impl Iterator<Item = Self> {
        let all: Vec<Node> = self.node.children(&mut self.node.walk()).collect();
        all.into_iter().filter(|node| !node.is_named()).map(move |node| self.with(node))
    }

    pub(crate) fn smallest_over(self, span: Range<usize>) -> Option<Self> {
        self.node.descendant_for_byte_range(span.start, span.end).map(|node| self.with(node))
    }

    pub(crate) fn descendants(self) -> impl Iterator<Item = Self> {
        super::descendants(self.node).map(move |node| self.with(node))
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.node.start_byte() <= other.node.start_byte() && other.node.end_byte() <= self.node.end_byte()
    }

    pub(crate) fn operator(self) -> &'a str {
        self.field("operator").map_or("", Self::text)
    }

    pub(crate) fn is_identifier(self) -> bool {
        self.is(&["identifier", "field_identifier", "property_identifier", "shorthand_property_identifier_pattern"])
    }

    pub(crate) fn identifiers(self) -> impl Iterator<Item = &'a str> {
        self.descendants().filter(|node| node.is_identifier()).map(Self::text)
    }

    /// A whole number that is written out, with its sign.
    pub(crate) fn integer(self) -> Option<i64> {
        self.text().replace(' ', "").parse().ok()
    }

    pub(crate) fn is_loop(self) -> bool {
        self.is(&[
            "for_statement",
            "while_statement",
            "do_statement",
            "for_range_loop",
            "enhanced_for_statement",
            "for_in_statement",
        ])
    }

    /// Whether a `break` here would have a loop to leave.
    pub(crate) fn is_in_loop(self) -> bool {
        self.ancestors().take_while(|above| !above.is_function()).any(Self::is_loop)
    }

    /// Statements one after another, the whole file's too.
    pub(crate) fn is_block(self) -> bool {
        self.is(&["block", "compound_statement", "statement_block", "constructor_body"]) || self.parent().is_none()
    }

    /// A label of a `switch`, with the statements under it.
    pub(crate) fn is_case(self) -> bool {
        self.is(&["case_statement", "switch_block_statement_group", "switch_case"])
    }

    pub(crate) fn is_jump(self) -> bool {
        self.is(&["break_statement", "continue_statement", "return_statement"])
    }

    /// All that an `if` or a loop tests, without the brackets round it.
    pub(crate) fn is_whole_condition(self) -> bool {
        let is_bracket = |it: &Self| it.is(&["parenthesized_expression", "condition_clause"]);
        let whole = self.ancestors().take_while(is_bracket).last().unwrap_or(self);
        let is_tested = |owner: Self| owner.field("condition") == Some(whole) && !owner.kind().contains("switch");
        !is_bracket(&self) && self.node.is_named() && whole.parent().is_some_and(is_tested)
    }

    pub(crate) fn is_function(self) -> bool {
        self.is(&["function_definition", "method_declaration", "constructor_declaration", "function_declaration"])
            || self.is(&["method_definition", "arrow_function", "function_expression", "lambda_expression", "lambda"])
    }

    pub(crate) fn is_class(self) -> bool {
        self.is(&["class_definition", "class_declaration", "class_specifier", "struct_specifier"])
    }

    /// The name of the function that this defines.
    pub(crate) fn function_name(self) -> Option<&'a str> {
        let name = self.any_field(&["name", "declarator"]).filter(|_| self.is_function())?;
        name.identifiers().next()
    }

    pub(crate) fn is_assignment(self) -> bool {
        self.is(&["assignment", "augmented_assignment", "assignment_expression", "augmented_assignment_expression"])
    }

    /// `owner.member`
    pub(crate) fn member(self) -> Option<(Self, &'a str)> {
        if !self.is(&["attribute", "field_expression", "field_access", "member_expression"]) {
            return None;
        }
        Some((self.any_field(&["object", "argument"])?, self.any_field(&["attribute", "field", "property"])?.text()))
    }

    pub(crate) fn call(self) -> Option<Call<'a>> {
        let arguments = self.field("arguments").filter(|list| !list.is(&["generator_expression"])).map(Self::children);
        let (receiver, name) = match self.kind() {
            "method_invocation" => (self.field("object"), self.field("name")?.text()),
            "call" | "call_expression" => {
                let function = self.field("function")?;
                function.member().map_or((None, function.text()), |(owner, name)| (Some(owner), name))
            }
            _ => return None,
        };
        Some(Call { receiver, name, arguments: arguments.unwrap_or_default() })
    }

    /// `list[index]`, or a call that means the same.
    pub(crate) fn subscript(self) -> Option<(Self, Self)> {
        if let Some(Call { receiver: Some(list), name: "get" | "at" | "charAt", arguments }) = self.call() {
            return Some((list, *arguments.first().filter(|_| arguments.len() == 1)?));
        }
        if !self.is(&["subscript", "subscript_expression", "array_access"]) {
            return None;
        }
        let list = self.any_field(&["value", "argument", "array", "object"])?;
        let index = match self.field("indices") {
            Some(indices) => *indices.children().first()?,
            None => self.any_field(&["subscript", "index"])?,
        };
        (!index.is(&["slice", "initializer_list"])).then_some((list, index))
    }

    /// The name of the variable that an expression such as `this.grid[i][j]` starts from.
    pub(crate) fn variable(self) -> &'a str {
        match (self.subscript(), self.member()) {
            (Some((list, _)), _) => list.variable(),
            (_, Some((_, member))) => member,
            _ => self.text(),
        }
    }

    /// Whether it can be written out a second time, on the same line, without changing what the program does.
    pub(crate) fn is_repeatable(self) -> bool {
        let has_effect = |node: Self| node.call().is_some() || node.is_assignment() || node.is(&["update_expression"]);
        !self.text().contains('\n') && !self.descendants().any(has_effect)
    }

    /// `and`, `or`, `not` and brackets, which only combine the tests inside them.
    pub(crate) fn is_connective(self) -> bool {
        self.is(&["boolean_operator", "not_operator", "parenthesized_expression", "condition_clause"])
            || (self.is(&["binary_expression", "unary_expression"]) && ["&&", "||", "!"].contains(&self.operator()))
    }

    pub(crate) fn is_comparison(self) -> bool {
        self.is(&["comparison_operator"])
            || (self.is(&["binary_expression"])
                && ["<", "<=", ">", ">=", "==", "!=", "===", "!=="].contains(&self.operator()))
    }

    /// Some expressions are worked out by the compiler or never at all, and no call can be put into those.
    pub(crate) fn runs_as_code(self, dialect: Dialect) -> bool {
        let is_constant = |above: Syntax| {
            above.is(&[
                "ERROR",
                "type",
                "delete_statement",
                "sizeof_expression",
                "decltype",
                "array_declarator",
                "switch_label",
            ]) || above.is(&["template_argument_list", "static_assert_declaration", "annotation", "interpolation"])
                || above
                    .field("condition")
                    .is_some_and(|test| above.kind().starts_with("preproc") && test.contains(self))
                || above.field("value").is_some_and(|label| above.is(&["case_statement"]) && label.contains(self))
                || above
                    .children()
                    .iter()
                    .any(|word| word.text() == "constexpr" || (word.text() == "static" && above.is(&["declaration"])))
        };
        let is_in_a_body = || self.ancestors().any(|above| above.is(&["compound_statement"]));
        !self.ancestors().any(is_constant) && (!dialect.is_c_like() || is_in_a_body())
    }
}
