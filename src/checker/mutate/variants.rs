//! One program that runs as any of many changes, since a build for each would take minutes.
//!
//! A compiled program holds them all, as in `number == 7 ? x <= rows : x < rows`. A script is handed its changed text.
//! Either way a run finds its orders in a file: the change's number and how often its loops may go round, and on the
//! next lines the script. So a change that makes a loop endless costs a millisecond, and not a time limit.

use super::mutation::{Edit, Mutation};
use super::rounds::{moved, round_counters};
use super::switches;
use crate::checker::lang::{Source, Tree, Wrap, with_wraps};
use crate::checker::run::{Error, Job, Mode, Program, Run, WarmPool, Workspace, build, build_host};

pub(super) struct Variants<'a> {
    source: &'a Source,
    /// Those that could be built in.
    pub mutations: Vec<Mutation>,
    counters: Vec<Wrap>,
    built: Built,
}

enum Built {
    Warm(WarmPool),
    Cold(Program),
}

impl<'a> Variants<'a> {
    /// `None` if no such program can be built. The changes keep their order.
    pub(super) fn build(
        source: &'a Source,
        tree: &Tree,
        mut mutations: Vec<Mutation>,
        workspace: &Workspace,
    ) -> Result<Option<Self>, Error> {
        const ATTEMPTS: usize = 4;
        let (is_script, shims) = (tree.grammar.is_script, tree.grammar.variants.shims);
        mutations.retain(|mutation| is_script || switches::can_switch(mutation, tree));
        for _ in 0..ATTEMPTS {
            let (code, shims) = if is_script {
                (shims[0].1.to_owned(), &[][..])
            } else {
                (switches::switched(tree, &mutations), shims)
            };
            let mode = Mode::Rewritten { code: &code, shims };
            let built = build_host(workspace, source, mode).and_then(|warm| match warm {
                Some(pool) => Ok(Built::Warm(pool)),
                None => build(workspace, source, mode)
                    .map(|program| WarmPool::repeating(&program).map_or(Built::Cold(program), Built::Warm)),
            });
            match built {
                Ok(built) => return Ok(Some(Self { source, mutations, counters: round_counters(tree), built })),
                Err(Error::DoesNotCompile(errors)) => drop_refused(&mut mutations, &code, &errors),
                Err(Error::BuildTooLarge) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    /// With the change of this index, or with none. `None` if it cannot be run.
    pub(super) fn run(&self, index: Option<usize>, cells: usize, job: Job) -> Result<Option<Run>, Error> {
        // Enough for a program that scans the whole map in every second.
        let rounds = 1000 + 8 * cells * cells;
        let mut orders = format!("{} {rounds}\n", index.map_or(0, |index| index + 1));
        if self.source.language.is_script() {
            let own = &self.source.code;
            let code = index.map_or_else(|| own.clone(), |index| self.mutations[index].applied_to(own));
            // Parsing it again would take longer than its run.
            let moved =
                index.and_then(|index| self.counters.iter().map(|it| moved(it, &self.mutations[index])).collect());
            let Some(counters) = moved.or_else(|| Some(round_counters(&Tree::parse(&code, self.source.language)?)))
            else {
                return Ok(None);
            };
            orders += &with_wraps(&code, &counters);
        }
        let job = Job { orders: Some(&orders), ..job };
        match &self.built {
            Built::Warm(pool) => Ok(pool.run(job)),
            Built::Cold(program) => program.run(job).map(Some),
        }
    }
}

/// Takes out the changes that a compiler complains of. If it names none, the less likely half goes.
fn drop_refused(mutations: &mut Vec<Mutation>, code: &str, errors: &str) {
    let refused = switches::refused_in(code, errors);
    let mut indices = 0..;
    mutations.retain(|_| indices.next().is_some_and(|index| !refused.contains(&index)));
    if refused.is_empty() {
        mutations.truncate(mutations.len() / 2);
        mutations.retain(|mutation| !matches!(mutation.edit, Edit::Add { .. }));
    }
}
