//! Loops that give a whole large array its first value. They get no probes, since they alone would fill the log.

use crate::checker::lang::{Syntax, Tag, Tree, Variables};

/// The outermost loop of each.
pub(super) fn fills<'a>(tree: &'a Tree, variables: &Variables<'a>) -> Vec<Syntax<'a>> {
    /// The square of a shorter side leaves room in the log.
    const LONG: i64 = 60;
    let is_long = |part: Syntax| {
        let named = || variables.named(part.text()).find_map(|it| it.constant());
        part.integer().or_else(named).is_some_and(|bound| bound >= LONG)
    };
    let has_long_bound = |round: Syntax| {
        // A macro's arguments are parsed as the update.
        let head = round.field("condition").or(round.value()).or(round.field("update"));
        head.is_some_and(|head| head.descendants().any(is_long))
    };
    let is_fill = |round: &Syntax| {
        // In a script, no call can stand before a loop on its line.
        !tree.grammar.is_script
            && round.is_under(Tag::Block)
            && tree.is_reachable(*round)
            && has_long_bound(*round)
            && only_assigns(*round)
    };
    let all: Vec<Syntax> = tree.all(Tag::Loop).filter(is_fill).collect();
    all.iter().copied().filter(|it| !all.iter().any(|outer| outer != it && outer.contains(*it))).collect()
}

/// Whether a node does nothing but give elements a value that depends on no other element.
pub(crate) fn only_assigns(node: Syntax) -> bool {
    let parts = node.children();
    if node.is(Tag::Loop) {
        node.field("body").is_some_and(only_assigns)
    } else if node.is_any(&[Tag::Block, Tag::Simple]) {
        !parts.is_empty() && parts.into_iter().all(only_assigns)
    } else {
        let is_plain = |value: Syntax| !value.has(Tag::Subscript) && !value.has(Tag::Call);
        node.is(Tag::Assignment)
            && node.field("left").is_some_and(|it| it.is(Tag::Subscript) && !it.has(Tag::Update))
            && node.value().is_some_and(|value| is_plain(value) || only_assigns(value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checker::lang::language_of;

    #[test]
    fn only_a_long_loop_that_does_nothing_else_is_a_fill() {
        let code = "#define MAX 1001
            int main() {
              for (i = 0; i < MAX; i++) for (j = 0; j <= MAX; j++) { a[i][j] = b[i][j] = -1; c[i][j] = INF; }
              for (i = 0; i < n; i++) a[i][0] = -1;
              for (i = 0; i < 1000; i++) a[i][0] = b[i][0];
              for (i = 0; i < 1000; i++) { a[i][0] = 0; count++; }
              for (i = 0; i < 1000; i++) a[i][0] = 0;
            }";
        let tree = Tree::parse(code, language_of("a.c".as_ref()).unwrap()).unwrap();
        assert_eq!(fills(&tree, &Variables::of(&tree)).iter().map(|it| it.line().0).collect::<Vec<_>>(), [3, 7]);
    }
}
