//! Where a source declares its variables, and where it gives them values.

use std::collections::BTreeSet;

use super::syntax::{Syntax, Tree};
use super::tag::Tag;

/// A declaration, an assignment, a `++` or a `return`.
#[derive(Clone)]
pub(crate) struct Definition<'a> {
    /// The variable or the array, or for a `return` the function.
    pub name: &'a str,
    /// What gets the value: a name, or an element such as `dist[y][x]`.
    pub target: Syntax<'a>,
    /// The whole of it, which for a loop's variable is the loop.
    pub node: Syntax<'a>,
    pub value: Option<Syntax<'a>>,
    /// Where the name can be used, if this declares it.
    pub scope: Option<Syntax<'a>>,
    /// The type as it is written, which is empty in a script.
    type_name: String,
    /// How many indices that type takes.
    pub dimensions: usize,
}

/// All the definitions of a source, in its order.
pub(crate) struct Variables<'a> {
    pub all: Vec<Definition<'a>>,
    is_script: bool,
}

impl<'a> Variables<'a> {
    pub(crate) fn of(tree: &'a Tree) -> Self {
        let is_script = tree.grammar.is_script;
        Self { all: tree.root().descendants().filter_map(|node| Definition::at(node, is_script)).collect(), is_script }
    }

    pub(crate) fn named(&self, name: &str) -> impl DoubleEndedIterator<Item = &Definition<'a>> {
        self.all.iter().filter(move |definition| definition.name == name)
    }

    /// The declarations that can be named at a node, without those that a nearer one hides.
    pub(crate) fn visible_at(&self, node: Syntax) -> Vec<&Definition<'a>> {
        let is_visible = |it: &&Definition| {
            let is_earlier = it.value.unwrap_or(it.target).span().end <= node.span().start;
            it.scope
                .is_some_and(|scope| scope.contains(node) && (self.is_script || is_earlier || scope.is(Tag::Members)))
        };
        let mut visible: Vec<_> = self.all.iter().filter(is_visible).collect();
        visible.sort_by_key(|it| it.scope.map(|scope| scope.span().len()));
        let mut names = BTreeSet::new();
        visible.retain(|it| names.insert(it.name));
        visible
    }

    /// The declaration that a name refers to.
    pub(crate) fn declaration_of(&self, name: Syntax) -> Option<&Definition<'a>> {
        self.visible_at(name).into_iter().find(|it| it.name == name.text())
    }
}

impl<'a> Definition<'a> {
    /// If `target` is what gets a value or is declared.
    fn at(target: Syntax<'a>, is_script: bool) -> Option<Self> {
        let plain = |name, node, value| Self {
            name,
            target,
            node,
            value,
            scope: None,
            type_name: String::new(),
            dimensions: 0,
        };
        if target.is(Tag::Return) {
            let function = target.enclosing(Tag::Function)?;
            let name = function.function_name().or_else(|| Some(function.parent()?.field("name")?.text()))?;
            return Some(plain(name, target, target.children().first().copied()));
        }
        let is_wrapper = |above: &Syntax| above.is_any(&[Tag::Pattern, Tag::Declarator]);
        let wrapped: Vec<Syntax> = [target].into_iter().chain(target.ancestors().take_while(is_wrapper)).collect();
        let (outer, node) = (*wrapped.last()?, wrapped.last()?.parent()?);
        let is_assigned = node.is(Tag::Assignment) && node.field("left") == Some(outer) || target.is_under(Tag::Update);
        let is_place = target.is_any(&[Tag::Name, Tag::Subscript, Tag::Member]);
        if !(target.is(Tag::Declared) || is_assigned && is_place) {
            return None;
        }
        let value = wrapped[1..].iter().chain([&node]).find_map(|it| it.value());
        // `a, b = 1, 2` gives each its own.
        let own_part = |list: Syntax<'a>| {
            let pattern = target.parent().filter(|it| it.is(Tag::Pattern) && list.is(Tag::List))?;
            list.children().get(pattern.children().iter().position(|it| *it == target)?).copied()
        };
        let definition = plain(target.variable(), node, value.map(|value| own_part(value).unwrap_or(value)));
        Some(if target.is(Tag::Declared) { definition.declared(&wrapped, is_script) } else { definition })
    }

    /// With its scope and its type. `wrapped` is its name, and the declarators round that.
    fn declared(self, wrapped: &[Syntax<'a>], is_script: bool) -> Self {
        let bounds_names = |above: &Syntax| match is_script {
            true => above.is(Tag::Function) || above.parent().is_none(),
            false => above.is_any(&[Tag::Function, Tag::Block, Tag::Loop, Tag::Members]),
        };
        let written = self.node.field("type").filter(|_| !is_script).map_or("", Syntax::text);
        let brackets = wrapped.iter().filter_map(|it| it.field("dimensions")).map(Syntax::text).chain([written]);
        let dimensions = brackets.map(|text| text.matches('[').count()).sum::<usize>()
            + wrapped.iter().filter(|it| it.is(Tag::Dimension)).count();
        let type_name = match written.replace(['[', ']', ' '], "") {
            _ if self.target.is_under(Tag::Pattern) && !is_script => "int".to_owned(),
            // Two of these need not be alike.
            name if ["auto", "var"].contains(&name.as_str()) => format!("{name} {}", self.target.span().start),
            name => name,
        };
        Self { scope: self.target.ancestors().find(bounds_names), type_name, dimensions, ..self }
    }

    pub(crate) fn is_element(&self) -> bool {
        self.target.is(Tag::Subscript)
    }

    /// Whether it changes the old value, as `x += 1` and `x++` do.
    pub(crate) fn is_step(&self) -> bool {
        self.node.is(Tag::Update) || ["+=", "-="].contains(&self.node.operator())
    }

    /// The value, if that is a number written out.
    pub(crate) fn constant(&self) -> Option<i64> {
        self.value?.integer().filter(|_| !self.is_step())
    }

    /// What it adds at the top of its expression: 1 for `x + 1`, `x += 1` and `x++`.
    pub(crate) fn added(&self) -> Option<i64> {
        let sign = if self.node.tokens().iter().any(|sign| sign.text().starts_with('-')) { -1 } else { 1 };
        match self.value {
            Some(value) if self.is_step() => value.integer()?.checked_mul(sign),
            Some(value) => value.added(),
            None => self.is_step().then_some(sign),
        }
    }

    /// The names that its value comes from, or those of an array's sizes. An index only says where to look.
    pub(crate) fn uses(&self) -> Vec<&'a str> {
        let sizes = self.target.ancestors().take_while(|it| it.is(Tag::Dimension)).filter_map(|it| it.field("size"));
        // What a function gives comes from its `return` alone.
        let is_value = |it: &Syntax| !it.is(Tag::Function) || it.field("body").is_some_and(|body| !body.is(Tag::Block));
        let mut waiting: Vec<Syntax> = self.value.filter(is_value).into_iter().chain(sizes).collect();
        let mut names = Vec::from_iter(self.is_step().then_some(self.name));
        while let Some(node) = waiting.pop() {
            names.extend(node.is(Tag::Name).then(|| node.text()));
            waiting.extend(node.subscript().map_or_else(|| node.children(), |(list, _)| vec![list]));
        }
        names
    }

    /// The loop in whose head it stands.
    pub(crate) fn counting_loop(&self) -> Option<Syntax<'a>> {
        let head_of = self.target.ancestors().take_while(|above| !above.is(Tag::Block)).find(|it| it.is(Tag::Loop));
        head_of.filter(|it| it.field("body").is_none_or(|body| !body.contains(self.target)))
    }

    pub(crate) fn has_type_of(&self, other: &Self) -> bool {
        self.type_name == other.type_name && self.dimensions == other.dimensions
    }

    /// Whether it may give a whole number after so many indices. In a script anything may.
    pub(crate) fn holds_numbers(&self, indices: usize) -> bool {
        self.type_name.is_empty()
            || ["int", "long", "longlong", "short"].contains(&self.type_name.as_str()) && self.dimensions == indices
    }

    pub(crate) fn is_int(&self) -> bool {
        self.type_name == "int" && !self.is_array()
    }

    /// A pointer counts too.
    pub(crate) fn is_array(&self) -> bool {
        self.dimensions > 0
    }

    pub(crate) fn holds_truths(&self) -> bool {
        self.type_name.starts_with("bool") || self.value.is_some_and(|it| it.has(Tag::False) || it.has(Tag::True))
    }

    pub(crate) fn is_immutable(&self) -> bool {
        let mut before = self.node.descendants().take_while(|it| *it != self.target);
        before.any(|word| word.is(Tag::Immutable))
    }
}
