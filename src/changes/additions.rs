//! A statement that has been forgotten.

use super::Boldness::Invention;
use super::variables::{DataStructure, Variable};
use super::{GridCell, Manner, Proposer, quoted_text};
use crate::map::Tile;
use crate::program::{Call, Dialect, Syntax};

impl<'a> Proposer<'a> {
    pub(super) fn add_after(&mut self, anchor: Syntax<'a>) {
        let is_in_block = anchor.parent().is_some_and(|it| it.is_block() || it.is_case());
        let is_statement = anchor.kind().ends_with("statement") || anchor.kind().ends_with("declaration");
        let is_outside = !self.dialect.is_script() && !anchor.ancestors().any(Syntax::is_function);
        if !is_in_block || !is_statement || is_outside || anchor.is_jump() || anchor.is_case() {
            return;
        }
        let statements = [
            if pushes(anchor) { self.marks(anchor) } else { Vec::new() },
            self.skips(anchor),
            self.endings(anchor),
            self.counts(anchor),
            self.resets(anchor),
            self.tallies(anchor),
            self.branch_chores(anchor),
            self.flushes(anchor),
            self.level_chores(anchor),
            self.handovers(anchor),
            self.calls(anchor),
            self.stored_parameters(anchor),
        ];
        let gap = match self.dialect {
            Dialect::Python => self.indentation_of(anchor).map(|indentation| format!("\n{indentation}")),
            Dialect::JavaScript => Some("; ".to_owned()),
            _ => Some(" ".to_owned()),
        };
        if let Some(gap) = gap {
            self.insert(anchor.span().end, &gap, statements.concat());
        }
    }

    /// A branch that does nothing, or only leaves, has no statement to add one after.
    pub(super) fn add_to_bare_branch(&mut self, block: Syntax<'a>) {
        let first = block.children().first().copied();
        let is_bare = first.is_none_or(|it| it.is(&["break_statement", "return_statement", "pass_statement"]));
        if !block.is_block() || !is_bare {
            return;
        }
        let place = match first {
            Some(first) if self.dialect == Dialect::Python => {
                let head_end = self.code[..first.span().start].rfind('\n');
                head_end.zip(self.indentation_of(first).map(|indentation| format!("\n{indentation}")))
            }
            _ => block.text().starts_with('{').then(|| (block.span().start + 1, " ".to_owned())),
        };
        if let Some((start, gap)) = place {
            self.insert(start, &gap, self.chores_of_branch(block));
        }
    }

    fn insert(&mut self, end: usize, gap: &str, statements: Vec<String>) {
        for statement in statements {
            let statement = format!("{}{}", statement.trim_end_matches(';'), self.spelled("", ";"));
            self.propose(end..end, format!("{gap}{statement}"), Manner::Add(statement), Invention);
        }
    }

    fn branch_chores(&self, anchor: Syntax<'a>) -> Vec<String> {
        let is_last = following(anchor).is_none_or(Syntax::is_jump);
        anchor.parent().filter(|_| is_last).map(|branch| self.chores_of_branch(branch)).unwrap_or_default()
    }

    /// A branch raises a flag. One that is taken for a symbol of the map also notes it in a grid.
    fn chores_of_branch(&self, branch: Syntax<'a>) -> Vec<String> {
        let head = match branch.parent() {
            _ if branch.is_case() => branch.children().first().copied(),
            Some(owner) if owner.field("consequence") == Some(branch) => owner.field("condition"),
            _ => None,
        };
        let Some(head) = head else { return Vec::new() };
        let is_for_a_symbol = head.descendants().any(|it| quoted_text(it).is_some());
        [self.flags(branch), if is_for_a_symbol { self.marks(branch) } else { Vec::new() }].concat()
    }

    /// What Java's writers hold back is lost at the end.
    fn flushes(&self, anchor: Syntax) -> Vec<String> {
        let is_in_main = anchor.parent().and_then(Syntax::parent).and_then(Syntax::function_name) == Some("main");
        if !is_in_main || following(anchor).is_some() {
            return Vec::new();
        }
        let writers = self.variables.visible_at(anchor).into_iter().filter(|it| it.is_writer());
        writers.map(|writer| format!("{}.flush()", writer.name)).collect()
    }

    /// The nearest cell is marked, in any of the grids.
    fn marks(&self, anchor: Syntax<'a>) -> Vec<String> {
        let cells = self.cells_near(anchor);
        let Some(cell) = cells.first().copied().or_else(|| self.cell_scanned(anchor)) else { return Vec::new() };
        let marks = |grid: &Variable| {
            let counted =
                cells.get(1).filter(|_| grid.holds_numbers()).map(|from| format!("{} + 1", from.in_grid(grid.name)));
            let values = self.values_for(grid).into_iter().chain(counted);
            values.map(|value| format!("{} = {value}", cell.in_grid(grid.name))).collect::<Vec<_>>()
        };
        self.variables.used_as(DataStructure::Grid, anchor).into_iter().flat_map(marks).collect()
    }

    /// Before the loop over the neighbours, an entry that has drowned meanwhile is dropped.
    fn skips(&self, anchor: Syntax<'a>) -> Vec<String> {
        let has_popped = |block: Syntax| block.children().into_iter().flat_map(calls_in).any(|call| call.is_take());
        let is_in_loop = loop_round(anchor).is_some();
        let Some(next) =
            following(anchor).filter(|it| it.is_loop() && is_in_loop && anchor.parent().is_some_and(has_popped))
        else {
            return Vec::new();
        };
        let water = self.problem.symbol(Tile::Water);
        let shows_water = |grid: &&Variable| self.values_for(grid).iter().any(|value| value.contains(water));
        let grids = self.variables.used_as(DataStructure::Grid, next);
        let mut places = self.cells_near(next);
        places.extend(GridCell::all_in(next).find_map(|neighbor| self.cell_before(neighbor)));
        let cells =
            grids.into_iter().filter(shows_water).flat_map(|grid| places.iter().map(|it| it.in_grid(grid.name)));
        let skip = |cell| match self.dialect {
            Dialect::Python => format!("if {cell} == '{water}': continue"),
            _ => format!("if ({cell} == '{water}') continue"),
        };
        cells.map(skip).collect()
    }

    /// Once the answer is printed or kept, the search ends. So does a case of a `switch`.
    fn endings(&self, anchor: Syntax) -> Vec<String> {
        let is_last = following(anchor).is_none() && anchor.is(&["expression_statement"]);
        let Some(owner) = anchor.ancestors().find(|above| !above.is_block()).filter(|_| is_last) else {
            return Vec::new();
        };
        if owner.is_case() {
            return vec!["break".to_owned()];
        }
        if owner.field("consequence").is_none() || pushes(anchor) {
            return Vec::new();
        }
        self.ways_out(anchor).into_iter().chain(anchor.is_in_loop().then(|| "break".to_owned())).collect()
    }

    /// Between two levels a size is read again, or a list is emptied. What has been looked at is popped.
    fn level_chores(&self, anchor: Syntax<'a>) -> Vec<String> {
        let queues = self.variables.used_as(DataStructure::Queue, anchor);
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

    /// The list or the grid that a loop has filled for the next second takes the place of the one that it went through.
    fn handovers(&self, anchor: Syntax) -> Vec<String> {
        let Some(block) = anchor.parent().filter(|_| anchor.is_loop()) else { return Vec::new() };
        let mut used = self.variables.visible_at(anchor);
        used.retain(|it| anchor.identifiers().any(|name| name == it.name) && !anchor.contains(it.node));
        let structure = |it: &Variable| self.variables.structure_of(it.name);
        let is_next = |it: &&&Variable| it.declaration.parent().is_some_and(|above| block.contains(above));
        let head = anchor.any_field(&["right", "value", "condition"]);
        let mut handovers = Vec::new();
        for next in used.iter().filter(is_next).filter(|it| structure(it) >= DataStructure::Queue) {
            let is_replaced = |it: &&&Variable| {
                let is_alike = structure(it) == structure(next) || head.is_some_and(|head| head.text() == it.name);
                it.name != next.name && it.has_type_of(next) && is_alike && !it.is_constant()
            };
            handovers.extend(used.iter().filter(is_replaced).map(|old| format!("{} = {}", old.name, next.name)));
        }
        handovers
    }

    /// One of the program's own steps is left out, such as the spreading of the water.
    fn calls(&self, anchor: Syntax) -> Vec<String> {
        let functions: Vec<Syntax> = self.root.descendants().filter(|it| it.function_name().is_some()).collect();
        let is_own = |name: &str| functions.iter().any(|it| it.function_name() == Some(name));
        let is_beside_work = [Some(anchor), following(anchor)]
            .into_iter()
            .flatten()
            .any(|it| it.is_loop() || calls_in(it).any(|call| call.receiver.is_none() && is_own(call.name)));
        // In Java every function is in a class.
        let own_classes = usize::from(self.dialect == Dialect::Java);
        let is_step = |function: &&Syntax| {
            let parameters = function.descendants().find_map(|it| it.field("parameters"));
            let is_method = function.ancestors().filter(|it| it.is_class()).count() > own_classes;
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
    fn stored_parameters(&self, anchor: Syntax<'a>) -> Vec<String> {
        let field_set_by = |statement: Syntax<'a>| {
            let target = statement.children().first()?.field("left")?;
            Some((target, target.member()?.1))
        };
        let is_last = following(anchor).and_then(field_set_by).is_none();
        let Some((target, field)) = field_set_by(anchor).filter(|_| is_last) else { return Vec::new() };
        let owner = &target.text()[..target.text().len() - field.len()];
        let is_unused = |it: &&Variable| it.scope.is_function() && it.mentions() == 1;
        let unused = self.variables.visible_at(anchor).into_iter().filter(is_unused);
        unused.map(|it| format!("{owner}{0} = {0}", it.name)).collect()
    }
}

pub(super) fn following(statement: Syntax) -> Option<Syntax> {
    statement.parent()?.children().into_iter().skip_while(|it| *it != statement).nth(1)
}

/// The loop in whose own block a statement stands.
pub(super) fn loop_round(statement: Syntax) -> Option<Syntax> {
    statement.parent()?.parent().filter(|it| it.is_loop())
}

pub(super) fn pushes(statement: Syntax) -> bool {
    calls_in(statement).any(|call| call.is_put())
}

/// The calls of a statement that holds no others.
fn calls_in(statement: Syntax) -> impl Iterator<Item = Call> {
    let is_simple = statement.is(&["expression_statement"]) || statement.kind().ends_with("declaration");
    statement.descendants().filter(move |_| is_simple).filter_map(Syntax::call)
}
