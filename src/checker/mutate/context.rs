//! What an operator may know of a program: its variables, what each is used as, and the cells that it names.

use std::collections::{BTreeMap, BTreeSet};

use crate::checker::lang::{Definition, Spelling, Syntax, Tag, Tree, Variables};
use crate::map::Problem;

pub(super) struct Context<'a> {
    pub tree: &'a Tree,
    pub spelling: &'static Spelling,
    pub problem: &'static Problem,
    pub variables: Variables<'a>,
    structures: BTreeMap<&'a str, Structure>,
}

/// What a variable holds, going by what is done with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Structure {
    #[default]
    Plain,
    List,
    Queue,
    Grid,
}

/// `grid[row][column]`, taken apart.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub grid: Syntax<'a>,
    pub row: Syntax<'a>,
    pub column: Syntax<'a>,
}

impl<'a> Cell<'a> {
    pub(super) fn of(node: Syntax<'a>) -> Option<Self> {
        let (line, column) = node.subscript().filter(|_| !node.is(Tag::Call))?;
        let (grid, row) = line.subscript().filter(|_| !line.is(Tag::Call))?;
        // A number in the brackets picks a field or a direction, and not a cell.
        let is_cell = grid.is(Tag::Name) && row.integer().is_none() && column.integer().is_none();
        is_cell.then_some(Self { grid, row, column })
    }

    pub(super) fn all_in(node: Syntax<'a>) -> impl Iterator<Item = Self> {
        node.descendants().filter_map(Self::of)
    }

    /// The same cell of another grid.
    pub(super) fn in_grid(self, grid: &str) -> String {
        format!("{grid}[{}][{}]", self.row.text(), self.column.text())
    }
}

impl<'a> Context<'a> {
    pub(super) fn new(tree: &'a Tree, problem: &'static Problem) -> Self {
        let mut structures: BTreeMap<&str, Structure> = BTreeMap::new();
        for node in tree.root().descendants() {
            let (user, structure) = match (Cell::of(node), node.subscript(), node.container()) {
                (Some(cell), ..) => (cell.grid, Structure::Grid),
                (_, Some((list, _)), _) => (list, Structure::List),
                (.., Some(queue)) if node.is_any(&[Tag::Put, Tag::Take]) => (queue, Structure::Queue),
                _ => continue,
            };
            let known = structures.entry(user.text()).or_default();
            *known = structure.max(*known);
        }
        Self { tree, spelling: &tree.grammar.spelling, problem, variables: Variables::of(tree), structures }
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = char> + use<> {
        self.problem.symbols().iter().map(|symbol| char::from(*symbol))
    }

    pub(super) fn structure_of(&self, name: &str) -> Structure {
        self.structures.get(name).copied().unwrap_or_default()
    }

    /// The variables of one structure that can be named at a node.
    pub(super) fn used_as(&self, structure: Structure, node: Syntax) -> Vec<&Definition<'a>> {
        self.variables.visible_at(node).into_iter().filter(|it| self.structure_of(it.name) == structure).collect()
    }

    /// Whether one can be added to an expression. In a script that is a guess, and a wrong one only crashes.
    pub(super) fn is_number(&self, expression: Syntax) -> bool {
        let lists: Vec<Syntax> = std::iter::successors(Some(expression), |it| Some(it.subscript()?.0)).collect();
        let (base, indices) = (lists[lists.len() - 1], lists.len() - 1);
        let holds_numbers = |it: &Definition| it.scope.is_some() && it.holds_numbers(indices);
        match base.member() {
            // The library's own fields, such as a pair's, are not declared.
            Some((_, field)) => {
                !expression.is_under(Tag::Call)
                    && self.variables.named(field.text()).all(|it| it.holds_numbers(indices))
            }
            None if indices == 0 && self.structure_of(base.text()) != Structure::Plain => false,
            None => base.is(Tag::Name) && self.variables.declaration_of(base).is_some_and(holds_numbers),
        }
    }

    /// The written-out values that the cells of a grid are given or compared with.
    pub(super) fn values_in(&self, grid: &str) -> BTreeSet<&'a str> {
        let value_beside = |node: Syntax<'a>| match node.children()[..] {
            [cell, value] if Cell::of(cell)?.grid.text() == grid => {
                (value.integer().is_some() || value.is_any(&[Tag::Text, Tag::True, Tag::False])).then(|| value.text())
            }
            _ => None,
        };
        self.tree.all(Tag::Assignment).chain(self.tree.all(Tag::Comparison)).filter_map(value_beside).collect()
    }

    /// What the cells of a grid may hold, as it is written.
    pub(super) fn values_for(&self, grid: &Definition) -> Vec<String> {
        let known = self.values_in(grid.name);
        match known.iter().find_map(|value| value.chars().next().filter(|quote| ['\'', '"'].contains(quote))) {
            _ if grid.holds_truths() => vec![self.spelling.yes.to_owned()],
            Some(quote) => self.symbols().map(|symbol| format!("{quote}{symbol}{quote}")).collect(),
            None => known.union(&["0", "1", "-1"].into()).map(|value| value.to_string()).collect(),
        }
    }

    /// The cells that are named in the two innermost loops, as far as their names can be seen from a node.
    pub(super) fn cells_near(&self, node: Syntax<'a>) -> Vec<Cell<'a>> {
        const MOST: usize = 3;
        let visible: BTreeSet<&str> = self.variables.visible_at(node).iter().map(|it| it.name).collect();
        let can_be_named = |index: Syntax| {
            index.is_repeatable()
                && index.descendants().filter(|it| it.is_variable()).all(|it| visible.contains(it.text()))
        };
        let place = node.ancestors().filter(|above| above.is_any(&[Tag::Loop, Tag::Function])).take(2).last();
        let cells = Cell::all_in(place.unwrap_or(self.tree.root()));
        let mut cells: Vec<Cell> = cells.filter(|it| can_be_named(it.row) && can_be_named(it.column)).collect();
        cells.sort_by_key(|cell| cell.grid.span().start.abs_diff(node.span().start));
        let mut seen = BTreeSet::new();
        cells.retain(|cell| seen.insert(cell.in_grid("").replace(' ', "")));
        cells.truncate(MOST);
        cells
    }

    /// `None` if the node is not the first thing on its line.
    pub(super) fn indentation_of(&self, node: Syntax) -> Option<&'a str> {
        self.tree.code[..node.span().start].rsplit('\n').next().filter(|before| before.trim().is_empty())
    }

    /// The statements that leave more than the innermost loop.
    pub(super) fn ways_out(&self, node: Syntax) -> Vec<String> {
        let own = node.enclosing(Tag::Function).and_then(|function| match function.field("type").map(Syntax::text) {
            None | Some("void") => Some("return"),
            Some(_) => (function.function_name() == Some("main")).then_some("return 0"),
        });
        own.into_iter().chain(self.spelling.exit).map(str::to_owned).collect()
    }
}

/// Whether two variables are declared as a pair, like the numbers of rows and columns.
pub(super) fn are_twins(one: &Definition, other: &Definition) -> bool {
    let are_neighbors = one.target.line().0.abs_diff(other.target.line().0) <= 1 && one.scope == other.scope;
    one.name != other.name && one.has_type_of(other) && are_neighbors
}

/// How often a variable's name stands in its scope, the declaration included.
pub(super) fn mentions(variable: &Definition) -> usize {
    variable.scope.map_or(0, |scope| scope.names().filter(|name| *name == variable.name).count())
}
