//! A statement that has been forgotten.

use super::Boldness::Invention;
use super::variables::{Usage, Variable};
use super::{Manner, Proposer};
use crate::program::{Dialect, Syntax};

impl<'a> Proposer<'a> {
    pub(super) fn add_after(&mut self, anchor: Syntax<'a>) {
        let is_in_block = anchor
            .parent()
            .is_some_and(|it| it.is_block() || it.kind().contains("case") || it.is(&["switch_block_statement_group"]));
        let is_statement = anchor.kind().ends_with("statement") || anchor.kind().ends_with("declaration");
        let is_outside = !self.dialect.is_script() && !anchor.ancestors().any(Syntax::is_function);
        if !is_in_block || !is_statement || is_outside || anchor.is_jump() || anchor.is(&["case_statement"]) {
            return;
        }
        let statements = [
            self.marks(anchor),
            self.skips(anchor),
            self.endings(anchor),
            self.counts(anchor),
            self.level_chores(anchor),
            self.calls(anchor),
            self.stored_parameters(anchor),
        ];
        let gap = match self.dialect {
            Dialect::Python => self.indentation_of(anchor).map(|indentation| format!("\n{indentation}")),
            Dialect::JavaScript => Some("; ".to_owned()),
            _ => Some(" ".to_owned()),
        };
        let (Some(gap), end) = (gap, anchor.span().end) else { return };
        for statement in statements.concat() {
            let statement = format!("{}{}", statement.trim_end_matches(';'), self.spelled("", ";"));
            self.propose(end..end, format!("{gap}{statement}"), Manner::Add(statement), Invention);
        }
    }

    /// A cell that is pushed is also marked.
    fn marks(&self, anchor: Syntax<'a>) -> Vec<String> {
        let cells = self.cells_near(anchor);
        let Some(&cell) = cells.first().filter(|_| calls_in(anchor).any(|call| call.is_put())) else {
            return Vec::new();
        };
        let marks = |grid: &Variable| {
            let counted =
                cells.get(1).filter(|_| grid.holds_numbers()).map(|from| format!("{} + 1", from.in_grid(grid.name)));
            let values = self.values_for(grid).into_iter().chain(counted);
            values.map(|value| format!("{} = {value}", cell.in_grid(grid.name))).collect::<Vec<_>>()
        };
        self.variables.used_as(Usage::Grid, anchor).into_iter().flat_map(marks).collect()
    }

    /// Before the loop over the neighbours, an entry that has drowned meanwhile is dropped.
    fn skips(&self, anchor: Syntax<'a>) -> Vec<String> {
        let has_popped = |block: Syntax| block.children().into_iter().flat_map(calls_in).any(|call| call.is_take());
        let is_in_loop = anchor.parent().and_then(Syntax::parent).is_some_and(Syntax::is_loop);
        let Some(next) =
            following(anchor).filter(|it| it.is_loop() && is_in_loop && anchor.parent().is_some_and(has_popped))
        else {
            return Vec::new();
        };
        let water = self.problem.symbol(crate::map::Tile::Water);
        let shows_water = |grid: &&Variable| self.values_for(grid).iter().any(|value| value.contains(water));
        let grids = self.variables.used_as(Usage::Grid, next);
        let cells = grids
            .into_iter()
            .filter(shows_water)
            .flat_map(|grid| self.cells_near(next).into_iter().map(|it| it.in_grid(grid.name)));
        let skip = |cell| match self.dialect {
            Dialect::Python => format!("if {cell} == '{water}': continue"),
            _ => format!("if ({cell} == '{water}') continue"),
        };
        cells.map(skip).collect()
    }

    /// Once the answer is printed or kept, the search ends.
    fn endings(&self, anchor: Syntax) -> Vec<String> {
        let is_last = following(anchor).is_none() && anchor.is(&["expression_statement"]);
        let owner = anchor.ancestors().find(|above| !above.is_block());
        match owner {
            Some(owner)
                if is_last && (owner.kind().contains("case") || owner.is(&["switch_block_statement_group"])) =>
            {
                vec!["break".to_owned()]
            }
            Some(owner)
                if is_last && owner.field("consequence").is_some() && !calls_in(anchor).any(|it| it.is_put()) =>
            {
                let stop = anchor
                    .ancestors()
                    .take_while(|it| !it.is_function())
                    .any(Syntax::is_loop)
                    .then(|| "break".to_owned());
                self.ways_out(anchor).into_iter().chain(stop).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A number that nothing ever changes is counted up or down, once in each round of a loop.
    fn counts(&self, anchor: Syntax) -> Vec<String> {
        let Some(round) = anchor.parent().and_then(Syntax::parent).filter(|it| it.is_loop()) else { return Vec::new() };
        let changes = |node: Syntax, name: &str| {
            let is_step = node.is(&["update_expression"]) || ["+=", "-="].contains(&node.operator());
            is_step && node.identifiers().next() == Some(name)
        };
        let is_idle = |it: &&Variable| {
            let is_set = it.origin().any_field(&["right", "value"]).is_some_and(|value| value.integer().is_some());
            let is_size = || self.saved_sizes(anchor).contains(&it.name);
            it.holds_numbers()
                && !it.starts_unset()
                && !round.contains(it.node)
                && !it.scope.descendants().any(|node| changes(node, it.name))
                && (is_set
                    || round.field("condition").is_some_and(|test| test.identifiers().any(|name| name == it.name))
                        && is_size())
        };
        if following(anchor).is_some() && !anchor.is_loop() && !following(anchor).is_some_and(Syntax::is_loop) {
            return Vec::new();
        }
        let idle = self.variables.used_as(Usage::Plain, anchor).into_iter().filter(is_idle);
        idle.map(|it| {
            format!("{} {} 1", it.name, if self.saved_sizes(anchor).contains(&it.name) { "-=" } else { "+=" })
        })
        .collect()
    }

    /// Between two levels a size is read again, or a list is emptied. What has been looked at is popped.
    fn level_chores(&self, anchor: Syntax<'a>) -> Vec<String> {
        let queues = self.variables.used_as(Usage::Queue, anchor);
        let mut chores = Vec::new();
        if let Some(head) =
            following(anchor).filter(|it| it.is_loop()).and_then(|it| it.any_field(&["condition", "right"]))
        {
            let size_of = |queue: &str| match self.dialect {
                Dialect::Python => format!("len({queue})"),
                Dialect::JavaScript => format!("{queue}.length"),
                _ => format!("{queue}.size()"),
            };
            for saved in self.saved_sizes(anchor).into_iter().filter(|name| head.identifiers().any(|it| it == *name)) {
                chores.extend(queues.iter().map(|queue| format!("{saved} = {}", size_of(queue.name))));
            }
        }
        let gone_through = anchor.any_field(&["right", "value", "condition"]).filter(|_| anchor.is_loop());
        let is_gone_through = |name: &str| gone_through.is_some_and(|head| head.identifiers().any(|it| it == name));
        let is_list = |queue: &Variable| !queue.declaration.text().contains("queue<");
        chores.extend(
            queues.iter().filter(|it| is_gone_through(it.name) && is_list(it)).map(|it| format!("{}.clear()", it.name)),
        );
        let peeked = calls_in(anchor).find(|call| call.name == "front").and_then(|call| call.receiver);
        chores.extend(peeked.map(|queue| format!("{}.pop()", queue.text())));
        chores
    }

    /// One of the program's own steps is left out, such as the spreading of the water.
    fn calls(&self, anchor: Syntax) -> Vec<String> {
        let functions: Vec<Syntax> = self.root.descendants().filter(|it| it.function_name().is_some()).collect();
        let is_own = |name: &str| functions.iter().any(|it| it.function_name() == Some(name));
        let is_beside_work = [Some(anchor), following(anchor)]
            .into_iter()
            .flatten()
            .any(|it| it.is_loop() || calls_in(it).any(|call| call.receiver.is_none() && is_own(call.name)));
        let is_step = |function: &&Syntax| {
            let parameters = function.descendants().find_map(|it| it.field("parameters"));
            let is_method =
                function.ancestors().filter(|it| it.kind().contains("class") || it.kind().contains("struct")).count()
                    > usize::from(self.dialect == Dialect::Java) * 2;
            let is_known = !self.dialect.is_c_like() || function.span().end <= anchor.span().start;
            parameters.is_some_and(|it| it.children().is_empty())
                && !is_method
                && is_known
                && !function.contains(anchor)
        };
        let steps = functions.iter().filter(is_step).filter_map(|it| it.function_name()).filter(|name| *name != "main");
        steps.filter(|_| is_beside_work).map(|name| format!("{name}()")).collect()
    }

    /// A constructor does not keep one of its parameters.
    fn stored_parameters(&self, anchor: Syntax) -> Vec<String> {
        let target = anchor.children().first().and_then(|it| it.field("left")).filter(|_| following(anchor).is_none());
        let Some((target, (_, field))) = target.and_then(|it| Some((it, it.member()?))) else { return Vec::new() };
        let owner = &target.text()[..target.text().len() - field.len()];
        let is_unused = |it: &&Variable| {
            it.scope.is_function() && it.scope.identifiers().filter(|name| *name == it.name).count() == 1
        };
        let unused = self.variables.visible_at(anchor).into_iter().filter(is_unused);
        unused.map(|it| format!("{owner}{0} = {0}", it.name)).collect()
    }
}

fn following(statement: Syntax) -> Option<Syntax> {
    statement.parent()?.children().into_iter().skip_while(|it| *it != statement).nth(1)
}

/// The calls of a statement that holds no others.
fn calls_in(statement: Syntax) -> impl Iterator<Item = crate::program::Call> {
    let is_simple = statement.is(&["expression_statement"]) || statement.kind().ends_with("declaration");
    statement.descendants().filter(move |_| is_simple).filter_map(Syntax::call)
}
