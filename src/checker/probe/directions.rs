//! The tables of directions in a source, such as `dx = [0, 0, 1, -1]` or a list of pairs.

use std::collections::BTreeSet;

use crate::checker::lang::{Syntax, Tag, Tree, Variables};
use crate::map::Direction;

pub(crate) struct Directions<'a> {
    tables: Vec<Table<'a>>,
    tree: &'a Tree,
}

struct Table<'a> {
    /// Empty if it stands in the head of a loop.
    name: &'a str,
    node: Syntax<'a>,
    rows: Vec<Vec<i64>>,
}

/// Of a written-out list of small numbers, or of lists of them.
fn rows_of(list: Syntax) -> Option<Vec<Vec<i64>>> {
    let numbers = |list: Syntax| -> Option<Vec<i64>> {
        let small = |item: Syntax| item.integer().filter(|number| (-2..=2).contains(number));
        list.is(Tag::List).then(|| list.children().into_iter().map(small).collect())?
    };
    let rows = numbers(list).map(|flat| vec![flat]).or_else(|| list.children().into_iter().map(numbers).collect())?;
    let all: Vec<i64> = rows.concat();
    (list.is(Tag::List) && (2..=18).contains(&all.len()) && all.contains(&0) && all.iter().any(|it| *it != 0))
        .then_some(rows)
}

impl<'a> Directions<'a> {
    pub(crate) fn of(tree: &'a Tree, variables: &Variables<'a>) -> Self {
        let table = |node: Syntax<'a>| {
            let rows = rows_of(node).filter(|_| node.parent().and_then(rows_of).is_none())?;
            let mut definitions = variables.all.iter().filter(|it| !it.node.is(Tag::Loop));
            let definition = definitions.find(|it| it.value.is_some_and(|value| value.contains(node)));
            Some(Table { name: definition.map_or("", |it| it.name), node, rows })
        };
        let mut tables: Vec<Table> = tree.all(Tag::List).filter_map(table).collect();
        // Two numbers may be anything, unless they are those of the steps right and down.
        let is_short = |it: &Table| it.rows.concat().len() == 2;
        let short: BTreeSet<Vec<i64>> =
            tables.iter().filter(|it| is_short(it) && !it.name.is_empty()).map(|it| it.rows.concat()).collect();
        let is_pair = tables.len() == 2 && short == BTreeSet::from([vec![0, 1], vec![1, 0]]);
        tables.retain(|it| is_pair || !is_short(it));
        Self { tables, tree }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.tables.iter().any(|table| table.name == name)
    }

    /// A table that does not hold exactly the four directions.
    pub(crate) fn faulty(&self) -> Option<Syntax<'a>> {
        let mut tables = self.tables.iter().peekable();
        while let Some(table) = tables.next() {
            let zipped = |one: &[i64], other: &[i64]| one.iter().copied().zip(other.iter().copied()).collect();
            // Each of two lists has a step forth and a step back.
            let is_whole = |list: &[i64]| {
                list.iter().filter(|it| **it != 0).copied().map(i64::abs).eq([1, 1]) && list.iter().sum::<i64>() == 0
            };
            let mut blamed = table;
            let steps: BTreeSet<(i64, i64)> = match &table.rows[..] {
                [flat] => match tables.next_if(|next| next.rows.len() == 1) {
                    Some(next) => {
                        blamed = if is_whole(flat) && !is_whole(&next.rows[0]) { next } else { table };
                        zipped(flat, &next.rows[0])
                    }
                    // One list may serve for both, as `[0, 1, 0, -1, 0]` does.
                    None => continue,
                },
                [down, across] => zipped(down, across),
                pairs => pairs.iter().filter_map(|pair| Some((*pair.first()?, *pair.get(1)?))).collect(),
            };
            let right = Direction::ALL.map(|direction| (direction.offset().0 as i64, direction.offset().1 as i64));
            if steps.iter().filter(|step| **step != (0, 0)).ne(&BTreeSet::from(right)) {
                return Some(blamed.node);
            }
        }
        None
    }

    /// The last use of a table up to a byte of the source.
    pub(crate) fn use_before(&self, byte: usize) -> Option<Syntax<'a>> {
        let is_use =
            |name: &Syntax| self.tables.iter().any(|it| it.name == name.text() && it.node.line() != name.line());
        self.tree.all(Tag::Name).take_while(|name| name.span().start <= byte).filter(is_use).last()
    }
}
