//! How well a change suits the rest of its program.
//!
//! Programs repeat themselves, and a slip sticks out: one `[ny][ny]` among many `[ny][nx]`, or a variable that is never
//! read. Of several changes that pass the same maps, the one that makes the program more regular is the one meant.

use std::collections::HashMap;

use super::context::{Context, mentions};
use super::mutation::Mutation;

/// How many tokens in a row make a phrase.
const PHRASE_LENGTHS: [usize; 2] = [3, 5];

/// One lone phrase weighs as much as the step from the mildest operator to the boldest.
const PHRASE: i32 = 2;
/// One changed token stands in up to eight phrases, and a long addition must not count for more than that does.
const MOST_PHRASES: i32 = 6;
/// More than all the phrases together, since nobody declares a variable in order to leave it unused.
const IDLE_VARIABLE: i32 = 16;

pub(super) struct Regularity<'a> {
    code: &'a str,
    context: &'a Context<'a>,
    phrases: HashMap<Vec<&'a str>, usize>,
}

impl<'a> Regularity<'a> {
    pub(super) fn of(context: &'a Context<'a>) -> Self {
        let (code, mut phrases) = (&context.tree.code, HashMap::new());
        for phrase in code.lines().flat_map(phrases_of) {
            *phrases.entry(phrase).or_default() += 1;
        }
        Self { code, context, phrases }
    }

    /// Below 0, the change makes the program more regular.
    pub(super) fn oddness_of(&self, mutation: &Mutation) -> i32 {
        PHRASE * self.new_phrases(mutation).clamp(-MOST_PHRASES, MOST_PHRASES)
            + IDLE_VARIABLE * self.idle_variables(mutation)
    }

    /// How many more phrases the line has afterwards that stand nowhere else. Below 0, the change takes some away.
    fn new_phrases(&self, mutation: &Mutation) -> i32 {
        let start = self.code[..mutation.span.start].rfind('\n').map_or(0, |end| end + 1);
        let end = self.code[mutation.span.end..].find('\n').map_or(self.code.len(), |rest| mutation.span.end + rest);
        let (old, new) = (phrases_of(&self.code[start..end]), mutation.applied_within(self.code, start..end));
        let is_lone = |phrase: &&Vec<&str>| {
            self.phrases.get(*phrase).copied().unwrap_or(0) <= old.iter().filter(|own| own == phrase).count()
        };
        phrases_of(&new).iter().filter(is_lone).count() as i32 - old.iter().filter(is_lone).count() as i32
    }

    /// How many more variables are of no use afterwards. Below 0, the change puts one to use.
    fn idle_variables(&self, mutation: &Mutation) -> i32 {
        let at = self.context.tree.at(&mutation.span);
        let (old, new) = (tokens_of(&self.code[mutation.span.clone()]), tokens_of(&mutation.text));
        let count = |tokens: &[&str], name: &str| tokens.iter().filter(|token| **token == name).count();
        let changed =
            self.context.variables.visible_at(at).into_iter().filter(|it| count(&old, it.name) != count(&new, it.name));
        let idleness = changed.map(|variable| {
            let before = mentions(variable);
            let after = (before + count(&new, variable.name)).saturating_sub(count(&old, variable.name));
            i32::from(after <= 1) - i32::from(before <= 1)
        });
        idleness.sum()
    }
}

fn phrases_of(line: &str) -> Vec<Vec<&str>> {
    let tokens = tokens_of(line);
    PHRASE_LENGTHS.iter().flat_map(|length| tokens.windows(*length)).map(<[&str]>::to_vec).collect()
}

/// Words and numbers whole, and signs one by one.
fn tokens_of(code: &str) -> Vec<&str> {
    let is_of_word = |character: char| character.is_alphanumeric() || character == '_';
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let word_end = rest.find(|it| !is_of_word(it)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word_end.max(first.len_utf8()));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}
