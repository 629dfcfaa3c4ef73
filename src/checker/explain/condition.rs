//! What the outcome of one test means for the `if` or the loop that it is part of.

use std::ops::Range;

use super::fault::{Test, Value};
use crate::checker::lang::{Syntax, Tag};

/// A condition that has come out one way.
#[derive(Clone, Copy)]
pub(super) struct Condition<'a> {
    /// The `if` or the loop, and whether its condition holds.
    pub owner: Syntax<'a>,
    pub holds: bool,
    /// The smallest part that is enough to settle it, and that part's outcome.
    pub part: Syntax<'a>,
    outcome: bool,
}

impl<'a> Condition<'a> {
    /// `None` if more tests have to follow, as after a true one before `and`.
    pub(super) fn settled_by(test: Syntax<'a>, outcome: bool) -> Option<Self> {
        let (mut node, mut holds, mut part) = (test, outcome, None);
        while let Some(above) = node.parent().filter(|above| above.is(Tag::Connective)) {
            if above.is(Tag::Not) {
                holds = !holds;
            } else if above.is(Tag::Binary) && holds != ["&&", "and"].contains(&above.operator()) {
                part = part.or(Some((node, holds)));
            } else if above.is(Tag::Binary) {
                // It has taken both sides.
                above.field("right").filter(|right| *right == node)?;
                part = None;
            }
            node = above;
        }
        let (part, outcome) = part.unwrap_or((node, holds));
        let part =
            std::iter::successors(Some(part), |it| it.children().pop().filter(|_| it.is(Tag::Brackets))).last()?;
        Some(Self { owner: test.tested_by()?, holds, part, outcome })
    }

    pub(super) fn test(self) -> Test {
        Test { line: self.part.line(), code: self.part.text().to_owned(), outcome: self.outcome }
    }

    /// What an `if` runs because it holds.
    pub(super) fn branch(self) -> Option<Syntax<'a>> {
        self.owner.field("consequence").filter(|_| self.holds)
    }

    /// What an `if` or a `?:` goes on with, and what it leaves out.
    pub(super) fn arms(self) -> Option<[Option<Syntax<'a>>; 2]> {
        let own = Some(self.owner).filter(|it| !it.is(Tag::Loop))?;
        let (yes, no) = (own.field("consequence"), own.field("alternative"));
        Some(if self.holds { [yes, no] } else { [no, yes] })
    }

    /// Whether it holds, and this stands in its `else`.
    pub(super) fn skips(self, node: Syntax) -> bool {
        // An `elif` is a part of its `if`.
        let statement = self.owner.and_ancestors().find(|it| it.is_statement()).unwrap_or(self.owner);
        self.branch().is_some_and(|branch| statement.contains(node) && branch.span().end <= node.span().start)
    }

    /// The `break`, `continue` or `return` that this branch ends in.
    pub(super) fn jump(self) -> Option<Syntax<'a>> {
        let branch = self.branch()?;
        Some(if branch.is(Tag::Block) { branch.children().pop()? } else { branch }).filter(|last| last.is_jump())
    }

    /// The same for its `else`, if that is what runs.
    pub(super) fn jump_of_else(self) -> Option<Syntax<'a>> {
        let arm = self.owner.field("alternative").filter(|it| !self.holds && it.field("condition").is_none())?;
        let is_wrapper = |it: &Syntax| it.is(Tag::Block) || !it.is_statement();
        std::iter::successors(Some(arm), |it| it.children().pop().filter(|_| is_wrapper(it)))
            .last()
            .filter(|it| it.is_jump())
    }

    /// Whether it keeps the program from code that `has_it`, for this round of its loop.
    pub(super) fn bars(self, has_it: impl Fn(Range<usize>) -> bool) -> bool {
        let Some(consequence) = self.owner.field("consequence") else { return false };
        // An `elif` is a part of its `if`.
        let statement = self.owner.and_ancestors().find(|it| it.is_statement()).unwrap_or(self.owner);
        let (is_inside, is_in_else) =
            (has_it(consequence.span()), has_it(consequence.span().end..statement.span().end));
        let round = statement.ancestors().find(|it| it.is_any(&[Tag::Loop, Tag::Function]));
        let is_after = || round.is_some_and(|round| has_it(statement.span().end..round.span().end));
        if self.holds {
            !is_inside && (is_in_else || self.jump().is_some() && is_after())
        } else {
            is_inside && !is_in_else
        }
    }
}

/// If a comparison holds a digit as a character against the same one as a number.
pub(super) fn digit_of_other_type(test: Syntax, value: Value) -> Option<char> {
    let sides = Some(test).filter(|it| it.is(Tag::Comparison))?.children();
    let as_digit = |number: i64| char::from_digit(number.try_into().ok()?, 10);
    match value {
        Value::Symbol(own) => sides.iter().filter_map(|it| as_digit(it.integer()?)).find(|it| *it == own),
        Value::Number(own) => sides.iter().filter_map(|it| it.symbol()).find(|it| Some(*it) == as_digit(own)),
        Value::Truth(..) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checker::lang::{Tree, language_of};

    #[test]
    fn only_the_test_that_settles_a_condition_bars_a_push() {
        let code = "for n in m:\n  if a or not b: continue\n  if c: f()\n  elif d and (e or g):\n    push()";
        let tree = Tree::parse(code, language_of("a.py".as_ref()).unwrap()).unwrap();
        let barring = |name: &str, outcome| {
            let condition = Condition::settled_by(tree.all(Tag::Name).find(|it| it.text() == name).unwrap(), outcome)?;
            let test = Some(condition.test()).filter(|_| condition.bars(|span| code[span].contains("push")))?;
            Some(format!("{} is {}", test.code, test.outcome))
        };
        let bars = [
            ("a", true, "a is true"),
            ("b", false, "not b is true"),
            ("c", true, "c is true"),
            ("d", false, "d is false"),
            ("g", false, "e or g is false"),
        ];
        for (name, outcome, told) in bars {
            assert_eq!((barring(name, outcome).as_deref(), barring(name, !outcome)), (Some(told), None));
        }
        assert_eq!([barring("e", true), barring("e", false)], [None, None]);
    }
}
