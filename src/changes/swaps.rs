//! Two things that have changed places, which mostly are a row and a column.

use super::Boldness::Swap;
use super::variables::Variable;
use super::{GridCell, Proposer};
use crate::program::Syntax;

type NodePair<'a> = (Syntax<'a>, Syntax<'a>);

impl<'a> Proposer<'a> {
    pub(super) fn swap_neighbors(&mut self, node: Syntax<'a>) {
        let indices = GridCell::of(node).map(|cell| (cell.row, cell.column));
        let pairs = indices
            .into_iter()
            .chain(field_and_parameter(node))
            .chain(read_in_turn(node))
            .chain(self.items(node))
            .chain(self.sides(node));
        for (one, other) in pairs.collect::<Vec<_>>() {
            let swapped = [other.text(), &self.code[one.span().end..other.span().start], one.text()].concat();
            self.replace_bytes(one.span().start..other.span().end, swapped, Swap);
        }
    }

    /// Neighbours of one type, among arguments or in a list.
    fn items(&self, node: Syntax<'a>) -> Vec<NodePair<'a>> {
        let is_list =
            node.is(&["argument_list", "arguments", "initializer_list", "array_initializer", "expression_list"])
                || node.is(&["tuple", "list", "array", "pattern_list", "tuple_pattern", "array_pattern"]);
        let is_number =
            |it: Syntax| it.integer().is_some() || self.variables.is_number(it) || it.field("left").is_some();
        let are_alike = |&(one, other): &NodePair| match [one, other].map(|it| self.variables.named_by(it)) {
            [Some(one), Some(other)] => one.has_type_of(other),
            _ => is_number(one) && is_number(other),
        };
        let items = if is_list { node.children() } else { Vec::new() };
        items.windows(2).map(|it| (it[0], it[1])).filter(are_alike).collect()
    }

    /// The sides of the map, as in `x == R || y == C` or `new int[R][C]`.
    fn sides(&self, node: Syntax<'a>) -> Vec<NodePair<'a>> {
        if !node.is_whole_condition()
            && !node.is(&["array_creation_expression", "list_comprehension", "binary_operator"])
        {
            return Vec::new();
        }
        let names: Vec<Syntax> = node.descendants().filter(|it| it.is(&["identifier"])).collect();
        let stands_once = |name: &&Syntax| names.iter().filter(|it| it.text() == name.text()).count() == 1;
        let lone: Vec<(Syntax, &Variable)> =
            names.iter().filter(stands_once).filter_map(|it| Some((*it, self.variables.named_by(*it)?))).collect();
        let mut pairs = Vec::new();
        for (index, (one, variable)) in lone.iter().enumerate() {
            let twins = lone[index + 1..].iter().filter(|(_, other)| variable.is_twin_of(other));
            pairs.extend(twins.map(|(other, _)| (*one, *other)));
        }
        pairs
    }
}

/// `time = this.time`
fn field_and_parameter(node: Syntax<'_>) -> Option<NodePair<'_>> {
    let (left, right) = (node.field("left").filter(|_| node.is_assignment())?, node.field("right")?);
    (right.member()?.1 == left.text()).then_some((left, right))
}

/// `cin >> rows >> columns`, and `scanf("%d %d", &rows, &columns)`.
fn read_in_turn(node: Syntax<'_>) -> Option<NodePair<'_>> {
    if let Some(call) = node.call().filter(|call| call.name.starts_with("scanf")) {
        return call.arguments.get(1).copied().zip(call.arguments.get(2).copied());
    }
    let earlier = node.field("left").filter(|left| node.operator() == ">>" && left.operator() == ">>")?;
    earlier.field("right").zip(node.field("right"))
}
