//! One way to ask about a syntax tree, whichever grammar made it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::OnceLock;

use tree_sitter::{Node, Parser, Query, QueryCursor, StreamingIterator};

use super::language::{Grammar, Language};
use super::macros::with_plain_loops;
use super::tag::Tag;
use crate::runs::trace::LineNumber;

/// Parsed code, with the tags of its nodes.
pub(crate) struct Tree {
    pub code: String,
    pub grammar: &'static Grammar,
    nodes: tree_sitter::Tree,
    tags: HashMap<usize, u128>,
    /// The bytes of each function, by its name.
    functions: HashMap<String, Range<usize>>,
    unreachable: OnceLock<Vec<Range<usize>>>,
}

impl Tree {
    /// `None` for a language with no grammar.
    pub(crate) fn parse(code: &str, language: &'static Language) -> Option<Self> {
        let (grammar, mut parser) = (language.grammar.as_ref()?, Parser::new());
        let query = grammar.query.get_or_init(|| Query::new(&(grammar.parser)(), grammar.tags).ok()).as_ref()?;
        parser.set_language(&(grammar.parser)()).ok()?;
        let nodes = parser.parse(with_plain_loops(code), None)?;
        let bits: Vec<u128> = query.capture_names().iter().map(|name| Tag::named(name).map_or(0, Tag::bit)).collect();
        let (mut tags, mut cursor) = (HashMap::new(), QueryCursor::new());
        cursor.matches(query, nodes.root_node(), code.as_bytes()).for_each(|found| {
            for capture in found.captures() {
                *tags.entry(capture.node.id()).or_default() |= bits[capture.index as usize];
            }
        });
        let tree = Self {
            code: code.to_owned(),
            grammar,
            nodes,
            tags,
            functions: HashMap::new(),
            unreachable: OnceLock::new(),
        };
        let functions =
            tree.all(Tag::Function).filter_map(|it| Some((it.function_name()?.to_owned(), it.span()))).collect();
        Some(Self { functions, ..tree })
    }

    pub(crate) fn root(&self) -> Syntax<'_> {
        Syntax { node: self.nodes.root_node(), tree: self }
    }

    /// The smallest node that holds these bytes.
    pub(crate) fn at(&self, span: &Range<usize>) -> Syntax<'_> {
        let root = self.root();
        root.node.descendant_for_byte_range(span.start, span.end).map_or(root, |node| root.with(node))
    }

    /// In the order of the source.
    pub(crate) fn all(&self, tag: Tag) -> impl Iterator<Item = Syntax<'_>> {
        self.root().find_all(tag)
    }

    /// The function of this name that the program defines.
    pub(crate) fn function(&self, name: &str) -> Option<Syntax<'_>> {
        self.functions.get(name).map(|span| self.at(span))
    }

    /// Whether a node may run. Contestants paste a whole library above their `main`, and use little of it.
    pub(crate) fn is_reachable(&self, node: Syntax) -> bool {
        let unreachable = self.unreachable.get_or_init(|| self.functions_never_named());
        let after = unreachable.partition_point(|function| function.start <= node.span().start);
        unreachable[..after].last().is_none_or(|function| function.end < node.span().end)
    }

    /// In other languages a library may call a function that the source never names.
    fn functions_never_named(&self) -> Vec<Range<usize>> {
        let is_outermost = |it: &Syntax| self.root().is(Tag::OnlyFunctionsRun) && it.enclosing(Tag::Function).is_none();
        let named =
            self.all(Tag::Function).filter(is_outermost).filter_map(|it| Some((it.function_name()?, it.span())));
        let mut unused: Vec<(&str, Range<usize>)> = named.collect();
        // Going by words takes in the bodies of macros too.
        let words = |span: Range<usize>| self.code[span].split(|it: char| !it.is_alphanumeric() && it != '_');
        let starts = [0].into_iter().chain(unused.iter().map(|(_, span)| span.end));
        let ends = unused.iter().map(|(_, span)| span.start).chain([self.code.len()]);
        let mut used: HashSet<&str> =
            starts.zip(ends).flat_map(|(start, end)| words(start..end)).chain(["main"]).collect();
        while let Some(index) = unused.iter().position(|(name, _)| used.contains(name)) {
            used.extend(words(unused.remove(index).1));
        }
        unused.into_iter().map(|(_, span)| span).collect()
    }
}

/// A node of a [`Tree`].
#[derive(Clone, Copy)]
pub(crate) struct Syntax<'a> {
    node: Node<'a>,
    tree: &'a Tree,
}

impl PartialEq for Syntax<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

/// `receiver.name(arguments)`, or `name(arguments)`.
pub(crate) struct Call<'a> {
    pub receiver: Option<Syntax<'a>>,
    pub name: Syntax<'a>,
    pub arguments: Vec<Syntax<'a>>,
}

/// Getting about in the tree.
impl<'a> Syntax<'a> {
    fn with(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub(crate) fn is(self, tag: Tag) -> bool {
        self.tree.tags.get(&self.node.id()).is_some_and(|tags| tags & tag.bit() != 0)
    }

    pub(crate) fn is_any(self, tags: &[Tag]) -> bool {
        tags.iter().any(|tag| self.is(*tag))
    }

    pub(crate) fn text(self) -> &'a str {
        &self.tree.code[self.span()]
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.node.byte_range()
    }

    pub(crate) fn line(self) -> LineNumber {
        LineNumber(self.node.start_position().row as u32 + 1)
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.node.start_byte() <= other.node.start_byte() && other.node.end_byte() <= self.node.end_byte()
    }

    /// The grammars agree on such names as `left`, `right`, `condition`, `consequence` and `body`.
    pub(crate) fn field(self, name: &str) -> Option<Self> {
        // Python gives no names to the parts of `a if c else b`.
        let by_place = || {
            let place = ["consequence", "condition", "alternative"].iter().position(|it| *it == name)?;
            self.is(Tag::Ternary).then(|| self.children().get(place).copied())?
        };
        self.node.child_by_field_name(name).map(|node| self.with(node)).or_else(by_place)
    }

    pub(crate) fn parent(self) -> Option<Self> {
        self.node.parent().map(|node| self.with(node))
    }

    pub(crate) fn is_under(self, tag: Tag) -> bool {
        self.parent().is_some_and(|parent| parent.is(tag))
    }

    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |above| above.parent())
    }

    pub(crate) fn and_ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain(self.ancestors())
    }

    /// The nearest ancestor with this tag.
    pub(crate) fn enclosing(self, tag: Tag) -> Option<Self> {
        self.ancestors().find(|above| above.is(tag))
    }

    /// Without punctuation and comments.
    pub(crate) fn children(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        self.node.named_children(&mut cursor).filter(|node| !node.is_extra()).map(|node| self.with(node)).collect()
    }

    /// The signs and keywords between its children.
    pub(crate) fn tokens(self) -> Vec<Self> {
        self.node.children(&mut self.node.walk()).filter(|node| !node.is_named()).map(|node| self.with(node)).collect()
    }

    pub(crate) fn is_token(self) -> bool {
        !self.node.is_named()
    }

    /// The next child of its parent.
    pub(crate) fn following(self) -> Option<Self> {
        self.parent()?.children().into_iter().skip_while(|it| *it != self).nth(1)
    }

    /// Itself and all that is below it, each before its children. Tokens and comments are among them.
    pub(crate) fn descendants(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self.node];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            let first = waiting.len();
            waiting.extend(node.children(&mut node.walk()));
            waiting[first..].reverse();
            Some(self.with(node))
        })
    }

    pub(crate) fn find_all(self, tag: Tag) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.is(tag))
    }

    pub(crate) fn has(self, tag: Tag) -> bool {
        self.find_all(tag).next().is_some()
    }

    pub(crate) fn has_error(self) -> bool {
        self.node.has_error()
    }
}

/// What a node means.
impl<'a> Syntax<'a> {
    /// Every grammar ends the names of its statements alike.
    pub(crate) fn is_statement(self) -> bool {
        self.node.kind().ends_with("statement") || self.is_any(&[Tag::Declaration, Tag::Loop])
    }

    pub(crate) fn is_jump(self) -> bool {
        self.is_any(&[Tag::Break, Tag::Continue, Tag::Return])
    }

    pub(crate) fn is_variable(self) -> bool {
        self.is(Tag::Name) && !self.is(Tag::Field)
    }

    pub(crate) fn names(self) -> impl Iterator<Item = &'a str> {
        self.find_all(Tag::Name).map(Self::text)
    }

    pub(crate) fn mentions(self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }

    pub(crate) fn operator(self) -> &'a str {
        self.field("operator").or_else(|| self.field("operators")).map_or("", Self::text)
    }

    /// Whether it holds numbers against each other by their size, with a sign or as `x in range(n)` does.
    pub(crate) fn compares_by_size(self) -> bool {
        let is_range = |it: &Self| it.call().is_some_and(|call| call.name.text() == "range");
        self.find_all(Tag::Comparison)
            .any(|it| it.operator().starts_with(['<', '>']) || it.children().iter().any(is_range))
    }

    /// What an assignment or a declarator gives, or what a loop goes through.
    pub(crate) fn value(self) -> Option<Self> {
        ["right", "value", "default_value"].iter().find_map(|name| self.field(name)).filter(|_| !self.is(Tag::Binary))
    }

    /// A whole number that is written out, with its sign.
    pub(crate) fn integer(self) -> Option<i64> {
        self.text().trim().replace(' ', "").parse().ok()
    }

    /// What stands between the quotes of a string or a character.
    pub(crate) fn quoted(self) -> Option<&'a str> {
        const QUOTES: [char; 3] = ['\'', '"', '`'];
        self.text().strip_prefix(QUOTES)?.strip_suffix(QUOTES).filter(|_| self.is(Tag::Text))
    }

    /// The one character between its quotes, as a map's symbol is written.
    pub(crate) fn symbol(self) -> Option<char> {
        self.quoted()?.parse().ok().filter(char::is_ascii_graphic)
    }

    pub(crate) fn symbols(self) -> impl Iterator<Item = char> {
        self.descendants().filter_map(Self::symbol)
    }

    /// The innermost loop round it in its own function.
    pub(crate) fn loop_round(self) -> Option<Self> {
        self.ancestors().take_while(|above| !above.is(Tag::Function)).find(|above| above.is(Tag::Loop))
    }

    /// The `if`, the loop or the `?:` whose condition it is, or is joined into.
    pub(crate) fn tested_by(self) -> Option<Self> {
        let whole = self.ancestors().take_while(|above| above.is(Tag::Connective)).last().unwrap_or(self);
        whole
            .parent()
            .filter(|it| it.field("condition") == Some(whole) && it.is_any(&[Tag::If, Tag::Ternary, Tag::Loop]))
    }

    /// Whether it is all that an `if` or a loop tests, without the brackets round it.
    pub(crate) fn is_whole_condition(self) -> bool {
        let is_alone = self.ancestors().take_while(|above| above.is(Tag::Connective)).all(|it| it.is(Tag::Brackets));
        is_alone && !self.is(Tag::Brackets) && !self.is_token() && self.tested_by().is_some()
    }

    /// The function of the source's own that this calls.
    pub(crate) fn callee(self) -> Option<Self> {
        self.tree.function(self.call()?.name.text())
    }

    /// The name of the function that this defines.
    pub(crate) fn function_name(self) -> Option<&'a str> {
        // As in `const search = () => ...`.
        let given = || self.parent().filter(|it| it.is(Tag::Declarator) && it.value() == Some(self))?.field("name");
        self.field("name")
            .or(self.field("declarator"))
            .or_else(given)
            .filter(|_| self.is(Tag::Function))?
            .names()
            .next()
    }

    /// `owner.name`
    pub(crate) fn member(self) -> Option<(Self, Self)> {
        match self.is(Tag::Member).then(|| self.children())?[..] {
            [owner, .., name] => Some((owner, name)),
            _ => None,
        }
    }

    pub(crate) fn call(self) -> Option<Call<'a>> {
        let list = self.field("arguments").filter(|_| self.is(Tag::Call))?;
        let (receiver, name) = match self.field("function") {
            Some(function) => function.member().map_or((None, function), |(owner, name)| (Some(owner), name)),
            None => (self.field("object"), self.field("name")?),
        };
        Some(Call { receiver, name, arguments: if list.is(Tag::Arguments) { list.children() } else { Vec::new() } })
    }

    /// The queue or the list that a put, a take or a size is about.
    pub(crate) fn container(self) -> Option<Self> {
        let Some(call) = self.call() else { return Some(self.member()?.0) };
        call.arguments.into_iter().find(|argument| argument.is(Tag::Container)).or(call.receiver)
    }

    /// The list and the index.
    pub(crate) fn subscript(self) -> Option<(Self, Self)> {
        let (list, index) = match (self.is(Tag::Subscript).then(|| self.call())?, &self.children()[..]) {
            (Some(call), _) => (call.receiver?, *call.arguments.first()?),
            (None, [list, .., brackets]) if brackets.is(Tag::Arguments) => (*list, *brackets.children().first()?),
            (None, [list, .., index]) => (*list, *index),
            _ => return None,
        };
        (!index.is(Tag::Opaque)).then_some((list, index))
    }

    /// The name of the variable that an expression such as `this.grid[i][j]` starts from.
    pub(crate) fn variable(self) -> &'a str {
        let list = std::iter::successors(Some(self), |it| Some(it.subscript()?.0)).last().unwrap_or(self);
        list.member().map_or(list, |(_, name)| name).text()
    }

    /// Whether it can be written out a second time, on the same line, without changing what the program does.
    pub(crate) fn is_repeatable(self) -> bool {
        !self.text().contains('\n')
            && !self.descendants().any(|it| it.is_any(&[Tag::Call, Tag::Assignment, Tag::Update]))
    }

    /// Whether a call can be put in its place.
    pub(crate) fn runs_as_code(self) -> bool {
        let is_in_a_body = || self.enclosing(Tag::Block).is_some_and(|block| !block.is(Tag::OnlyFunctionsRun));
        !self.and_ancestors().any(|it| it.is(Tag::Constant) || it.node.is_error())
            && (!self.tree.root().is(Tag::OnlyFunctionsRun) || is_in_a_body())
    }

    /// The number in the outermost `x + 1` or `x - 1` of an expression, indices aside.
    pub(crate) fn added(self) -> Option<i64> {
        let operand = |name| self.field(name).and_then(Self::integer);
        match (self.subscript(), self.operator(), operand("left"), operand("right")) {
            (Some((list, _)), ..) => list.added(),
            (_, "+", _, Some(number)) | (_, "+", Some(number), _) => Some(number),
            (_, "-", _, Some(number)) => number.checked_neg(),
            _ => self.children().into_iter().find_map(Self::added),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checker::lang::table::LANGUAGES;

    #[test]
    fn every_query_compiles_and_every_capture_is_a_tag() {
        for grammar in LANGUAGES.iter().filter_map(|language| language.grammar.as_ref()) {
            let query = Query::new(&(grammar.parser)(), grammar.tags).unwrap();
            for name in query.capture_names().iter().filter(|name| !name.starts_with('_')) {
                assert!(Tag::named(name).is_some(), "{name}");
            }
        }
    }
}
