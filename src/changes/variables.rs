//! The variables of a source: where each can be seen, its type, and how it is used.

use std::collections::{BTreeMap, BTreeSet};

use super::{GridCell, quoted_text};
use crate::program::{Dialect, Syntax};

/// A declaration. In Python and JavaScript, which have no types, any assignment counts as one.
pub(super) struct Variable<'a> {
    pub name: &'a str,
    /// The name where it is declared.
    pub node: Syntax<'a>,
    pub declaration: Syntax<'a>,
    pub scope: Syntax<'a>,
    declared_type: DeclaredType,
}

#[derive(Clone, Default, PartialEq, Eq)]
struct DeclaredType {
    /// Empty in a script.
    base: String,
    dimensions: usize,
}

/// What a variable holds, going by what is done with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum DataStructure {
    #[default]
    Plain,
    List,
    Queue,
    Grid,
}

pub(super) struct Variables<'a> {
    all: Vec<Variable<'a>>,
    structures: BTreeMap<&'a str, DataStructure>,
    /// For each grid, the written-out values that its cells are given or compared with.
    cell_values: BTreeMap<&'a str, BTreeSet<&'a str>>,
    dialect: Dialect,
}

impl<'a> Variables<'a> {
    pub(super) fn of(root: Syntax<'a>, dialect: Dialect) -> Self {
        let declared = |node| if dialect.is_script() { Variable::assigned(node) } else { Variable::declared(node) };
        let all = root.descendants().filter(|node| node.is_identifier()).filter_map(declared).collect();
        let mut variables = Self { all, structures: BTreeMap::new(), cell_values: BTreeMap::new(), dialect };
        for node in root.descendants() {
            if let Some((user, structure)) = structure_in(node).filter(|(user, _)| user.is_identifier()) {
                let known = variables.structures.entry(user.text()).or_default();
                *known = structure.max(*known);
            }
            if let [left, .., right] = node.children()[..]
                && let Some(cell) = GridCell::of(left).filter(|_| node.is_assignment() || node.is_comparison())
                && (right.integer().is_some() || quoted_text(right).is_some() || right.is(&["true", "false"]))
            {
                variables.cell_values.entry(cell.grid.text()).or_default().insert(right.text());
            }
        }
        variables
    }

    pub(super) fn structure_of(&self, name: &str) -> DataStructure {
        self.structures.get(name).copied().unwrap_or_default()
    }

    pub(super) fn cell_values(&self, grid: &str) -> impl Iterator<Item = &'a str> {
        self.cell_values.get(grid).into_iter().flatten().copied()
    }

    pub(super) fn declarations_of(&self, name: &str) -> impl Iterator<Item = &Variable<'a>> {
        self.all.iter().filter(move |variable| variable.name == name)
    }

    /// The variables that can be named at a node, without those that a nearer one hides.
    pub(super) fn visible_at(&self, node: Syntax) -> Vec<&Variable<'a>> {
        let is_declared_in_time = |it: &Variable| {
            let is_anywhere = it.scope.is(&["class_body", "field_declaration_list"]) || self.dialect.is_script();
            is_anywhere || it.origin().span().end <= node.span().start
        };
        let mut visible: Vec<_> =
            self.all.iter().filter(|it| it.scope.contains(node) && is_declared_in_time(it)).collect();
        visible.sort_by_key(|it| it.scope.span().len());
        let mut names = BTreeSet::new();
        visible.retain(|it| names.insert(it.name));
        visible
    }

    pub(super) fn used_as(&self, structure: DataStructure, node: Syntax) -> Vec<&Variable<'a>> {
        self.visible_at(node).into_iter().filter(|it| self.structure_of(it.name) == structure).collect()
    }

    pub(super) fn named_by(&self, name: Syntax) -> Option<&Variable<'a>> {
        self.visible_at(name).into_iter().find(|it| it.name == name.text())
    }

    /// The other fields of the same class and type.
    pub(super) fn fields_like(&self, name: &str) -> BTreeSet<&'a str> {
        let is_field = |it: &&Variable| it.declaration.is(&["field_declaration"]) && !it.has_modifier("static");
        let fields = || self.all.iter().filter(is_field);
        // Which class is meant is not known, so each that has the one must have the other.
        let is_like = |other: &&Variable| {
            let is_beside = |own: &Variable| {
                fields().any(|it| it.name == other.name && it.scope == own.scope && it.has_type_of(own))
            };
            let mut owns = fields().filter(|own| own.name == name).peekable();
            owns.peek().is_some() && owns.all(is_beside)
        };
        fields().filter(is_like).map(|it| it.name).collect()
    }

    /// Whether one can be added to an expression. In a script that is a guess, and a wrong one only crashes.
    pub(super) fn is_number(&self, expression: Syntax) -> bool {
        let (mut base, mut depth) = (expression, 0);
        while let Some((list, _)) = base.subscript() {
            (base, depth) = (list, depth + 1);
        }
        let holds_numbers = |it: &Variable| it.holds_numbers() && it.declared_type.dimensions == depth;
        match base.member() {
            _ if self.dialect.is_script() => {
                base.member().is_some()
                    || base.is_identifier() && (depth > 0 || self.structure_of(base.text()) == DataStructure::Plain)
            }
            Some((_, "first" | "second")) => depth == 0,
            Some((_, field)) => self.declarations_of(field).any(holds_numbers),
            None => base.is_identifier() && self.named_by(base).is_some_and(holds_numbers),
        }
    }
}

fn structure_in(node: Syntax) -> Option<(Syntax, DataStructure)> {
    if let Some(cell) = GridCell::of(node) {
        return Some((cell.grid, DataStructure::Grid));
    }
    if let Some((list, _)) = node.subscript() {
        return Some((list, DataStructure::List));
    }
    let call = node.call()?;
    (call.is_put() || call.is_take()).then_some((call.receiver?, DataStructure::Queue))
}

impl<'a> Variable<'a> {
    /// In C, C++ and Java.
    fn declared(node: Syntax<'a>) -> Option<Self> {
        let is_value = |parent: Syntax, child: Syntax| {
            ["value", "size", "right", "default_value", "type"].iter().any(|field| parent.field(field) == Some(child))
        };
        let (mut declarator, mut dimensions) = (node, 0);
        let mut parent = node.parent().filter(|parent| !is_value(*parent, node))?;
        while parent.kind().ends_with("declarator") && !parent.is(&["function_declarator"]) {
            dimensions += usize::from(parent.is(&["array_declarator", "pointer_declarator"]));
            dimensions += parent.field("dimensions").map_or(0, |it| it.text().matches('[').count());
            (declarator, parent) = (parent, parent.parent()?);
        }
        let is_declaration =
            parent.kind().ends_with("declaration") || parent.is(&["formal_parameter"]) || parent.is_loop();
        let written = parent.field("type").filter(|_| is_declaration && !parent.is_function())?.text();
        let base = match written.replace(['[', ']', ' '], "") {
            _ if node.parent()?.is(&["structured_binding_declarator"]) => "int".to_owned(),
            // Two of these need not be alike.
            base if ["auto", "var"].contains(&base.as_str()) => format!("{base} {}", declarator.span().start),
            base => base,
        };
        let declared_type = DeclaredType { base, dimensions: dimensions + written.matches('[').count() };
        let is_scope = |above: &Syntax| match parent.kind().contains("parameter") {
            true => above.is_function(),
            false => above.is_block() || above.is_loop() || above.is(&["class_body", "field_declaration_list"]),
        };
        let scope = declarator.ancestors().find(is_scope)?;
        Some(Self { name: node.text(), node, declaration: parent, scope, declared_type })
    }

    /// In Python and JavaScript.
    fn assigned(node: Syntax<'a>) -> Option<Self> {
        let target = node.ancestors().take_while(|above| above.kind().contains("pattern")).last().unwrap_or(node);
        let declaration = target.parent()?;
        let assigns = declaration.is_assignment() || declaration.is_loop();
        let is_target = declaration.kind().ends_with("parameters")
            || (assigns || declaration.is(&["for_in_clause", "variable_declarator"]))
                && declaration.any_field(&["left", "name"]) == Some(target);
        let scope = node.ancestors().find(|above| above.is_function() || above.parent().is_none())?;
        is_target.then(|| Self { name: node.text(), node, declaration, scope, declared_type: DeclaredType::default() })
    }

    pub(super) fn has_type_of(&self, other: &Variable) -> bool {
        self.declared_type == other.declared_type
    }

    /// Whether the two are declared as a pair, like the numbers of rows and columns.
    pub(super) fn is_twin_of(&self, other: &Variable) -> bool {
        let are_neighbors = self.node.line().0.abs_diff(other.node.line().0) == 1 && self.scope == other.scope;
        self.has_type_of(other) && (self.declaration == other.declaration || are_neighbors)
    }

    /// How often its name stands in its scope, the declaration included.
    pub(super) fn mentions(&self) -> usize {
        self.scope.identifiers().filter(|name| *name == self.name).count()
    }

    pub(super) fn holds_numbers(&self) -> bool {
        ["", "int", "long", "longlong", "short"].contains(&self.declared_type.base.as_str())
    }

    fn has_modifier(&self, word: &str) -> bool {
        self.declaration.text().split_whitespace().take_while(|it| !it.contains('=')).any(|it| it == word)
    }

    pub(super) fn is_constant(&self) -> bool {
        ["const", "constexpr", "final"].iter().any(|word| self.has_modifier(word))
    }

    pub(super) fn holds_truths(&self) -> bool {
        self.declared_type.base.starts_with("bool")
    }

    pub(super) fn is_writer(&self) -> bool {
        self.declared_type.base.ends_with("Writer")
    }

    /// The statement or the part of one that gives it its first value.
    pub(super) fn origin(&self) -> Syntax<'a> {
        let is_own = |above: &Syntax| above.is(&["init_declarator", "variable_declarator"]);
        let declarator = self.node.ancestors().take_while(|above| *above != self.declaration).find(is_own);
        let head = self.declaration.any_field(&["right", "value"]).filter(|_| self.declaration.is_loop());
        declarator.or(head).unwrap_or(self.declaration)
    }

    /// Its first value, if that is a number that is written out.
    pub(super) fn first_number(&self) -> Option<i64> {
        self.origin().any_field(&["right", "value"])?.integer()
    }

    /// Whether it is counted up or down somewhere within a node.
    pub(super) fn is_counted_in(&self, node: Syntax) -> bool {
        let is_step = |it: &Syntax| it.is(&["update_expression"]) || ["+=", "-="].contains(&it.operator());
        node.descendants().filter(is_step).any(|step| step.identifiers().next() == Some(self.name))
    }

    /// The loop in whose head it is declared.
    pub(super) fn counting_loop(&self) -> Option<Syntax<'a>> {
        self.node.ancestors().take_while(|above| !above.is_block()).find(|above| above.is_loop())
    }

    /// Java refuses to read such a variable unless it is sure to have been set.
    pub(super) fn starts_unset(&self) -> bool {
        self.declaration.is(&["local_variable_declaration"]) && self.origin().field("value").is_none()
    }
}
