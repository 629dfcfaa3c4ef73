//! Judges one run as the judge would.

use unicode_width::UnicodeWidthChar;

use super::path::flaw;
use crate::checker::run::{End, Run};
use crate::engine::{Answer, Guarantee, Outcome};
use crate::map::{AnswerFormat, Direction, Map, NeighborOrder, Problem, Spacing};

/// One input: a map, or for some judges several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial(pub Vec<Map>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
        }
    }
}

/// How a wrong answer is wrong. Shrinking keeps this, so that it does not wander off to another bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mismatch {
    EscapesTheInescapable,
    GivesUp,
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub trial: Trial,
    pub verdict: Verdict,
    pub run: Run,
    /// The first map whose answer is missing or wrong.
    pub case: usize,
    pub(crate) mismatch: Option<Mismatch>,
}

impl Failure {
    pub(crate) fn map(&self) -> &Map {
        &self.trial.0[self.case]
    }

    pub(crate) fn claim(&self) -> Outcome {
        claim(&self.run.output, self.map().problem())
    }

    /// Whether it goes wrong in more than its printing.
    pub(crate) fn is_search_wrong(&self) -> bool {
        let ([map], Verdict::WrongAnswer) = (&self.trial.0[..], self.verdict) else { return true };
        let (claimed, truth) = (self.claim(), Outcome::of(map));
        let is_any_path = map.problem().takes_any_path() && claimed != Outcome::Trapped && truth != Outcome::Trapped;
        // Text after a right answer garbles the claim.
        claimed != truth && !is_any_path && !self.run.output.trim_start().starts_with(&self.trial.expected())
    }

    /// Whether it would be right but for white space, or for characters that cannot be seen.
    pub(crate) fn differs_invisibly(&self) -> bool {
        let seen = |text: &str| text.replace(is_unseen, "");
        self.verdict == Verdict::WrongAnswer && seen(&self.run.output) == seen(&self.trial.expected())
    }

    /// Whether it prints more lines than any answer has.
    pub(crate) fn has_extra_output(&self) -> bool {
        let lines_a_map = if self.map().problem().answer == AnswerFormat::Path { 3 } else { 1 };
        let lines = self.run.output.lines().filter(|line| !line.trim().is_empty()).count();
        self.verdict == Verdict::WrongAnswer && lines > lines_a_map * self.trial.0.len()
    }

    /// Whether it gives up, with a word that is not the judge's.
    pub(crate) fn has_wrong_word(&self) -> bool {
        let gives_up = self.verdict == Verdict::WrongAnswer && self.claim() == Outcome::Trapped;
        let output = self.run.output.trim();
        gives_up && !output.ends_with(self.map().problem().failure) && !output.starts_with(&self.trial.expected())
    }

    pub(crate) fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    /// Whether it has run out of time or memory on a large input. On a small one it is not slow: it hangs.
    pub(crate) fn is_too_large_for_it(&self) -> bool {
        const SMALL: usize = 64;
        self.is_over_a_limit() && self.run.end != End::Asleep && self.map().size().cells() > SMALL
    }

    /// Whether the race is over with its first step, so that most of the search has had no part in it.
    pub(crate) fn is_corner_case(&self) -> bool {
        matches!(Outcome::of(self.map()), Outcome::Escaped { seconds: ..=1 })
    }

    /// Whether it is of the same kind as `larger`, from which it was cut.
    pub(crate) fn is_like(&self, larger: &Self) -> bool {
        self.verdict == larger.verdict && larger.mismatch.is_none_or(|mismatch| self.mismatch == Some(mismatch))
    }
}

impl Trial {
    pub(crate) fn cells(&self) -> usize {
        self.0.iter().map(|map| map.size().cells()).sum()
    }

    pub(crate) fn input(&self) -> String {
        Map::judge_input(&self.0)
    }

    fn outputs(&self) -> impl Iterator<Item = String> {
        (1..)
            .zip(&self.0)
            .map(|(case, map)| Answer::of(map, NeighborOrder::default()).judge_output(map.problem(), case))
    }

    pub(crate) fn expected(&self) -> String {
        self.outputs().collect()
    }

    pub(crate) fn is_legal(&self) -> bool {
        let is_legal = |map: &Map| {
            [map.rows(), map.columns()].iter().all(|side| map.problem().sides.contains(side))
                && Guarantee::broken_by(map).is_none()
        };
        self.0.first().is_some_and(|first| first.problem().counted || self.0.len() == 1) && self.0.iter().all(is_legal)
    }

    pub(crate) fn judge(&self, run: &Run) -> Option<Failure> {
        const NO_MEMORY: [&str; 4] = ["MemoryError", "bad_alloc", "memory allocation of", "heap out of memory"];
        let wrong_case = self.first_wrong_case(&run.output);
        let verdict = match run.end {
            End::Exited(status) if status.success() => wrong_case.map(|_| Verdict::WrongAnswer)?,
            End::Exited(_) if NO_MEMORY.iter().any(|words| run.errors.contains(words)) => Verdict::MemoryLimit,
            End::Exited(_) | End::Failed | End::TooManyTasks => Verdict::Crash,
            End::OutOfTime | End::Asleep => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
            End::CalledOff => return None,
        };
        let case = wrong_case.unwrap_or(self.0.len() - 1);
        let mismatch =
            (verdict == Verdict::WrongAnswer).then(|| match (&self.0[..], claim(&run.output, self.0[0].problem())) {
                ([map], Outcome::Escaped { .. }) if Outcome::of(map) == Outcome::Trapped => {
                    Mismatch::EscapesTheInescapable
                }
                ([map], Outcome::Trapped) if Outcome::of(map) != Outcome::Trapped => Mismatch::GivesUp,
                _ => Mismatch::Other,
            });
        // A file of several maps may shrink to one, whose answer can be wrong in any way.
        Some(Failure {
            trial: self.clone(),
            verdict,
            run: run.clone(),
            case,
            mismatch: mismatch.filter(|_| self.0.len() == 1),
        })
    }

    fn first_wrong_case(&self, output: &str) -> Option<usize> {
        match self.0.first()?.problem().spacing {
            Spacing::Lines => self.first_wrong_line(output),
            Spacing::Tokens => self.first_wrong_token(output),
        }
    }

    fn first_wrong_line(&self, output: &str) -> Option<usize> {
        let mut lines = output.trim_ascii_end().lines().map(str::trim_ascii_end);
        let wrong = self.outputs().position(|expected| lines.next() != Some(expected.trim_end()));
        wrong.or(lines.next().map(|_| self.0.len() - 1))
    }

    fn first_wrong_token(&self, output: &str) -> Option<usize> {
        let mut words = output.split_ascii_whitespace();
        let wrong = self.0.iter().zip(self.outputs()).position(|(map, expected)| {
            if map.problem().answer == AnswerFormat::Path && expected.starts_with("YES") {
                let length =
                    words.next().filter(|word| *word == "YES").and(words.next()).and_then(|word| word.parse().ok());
                let path: String = words.by_ref().collect();
                let is_too_long = !map.problem().takes_any_path()
                    && Outcome::of(map) != Outcome::Escaped { seconds: path.len() as u32 };
                return length != Some(path.len()) || is_too_long || flaw(map, &path).is_some();
            }
            expected.split_whitespace().any(|word| words.next() != Some(word))
        });
        wrong.or(words.next().map(|_| self.0.len() - 1))
    }
}

/// White space, and what else leaves no mark on a screen, such as a byte order mark.
pub(crate) fn is_unseen(character: char) -> bool {
    character.is_whitespace() || character.is_control() || UnicodeWidthChar::width(character) == Some(0)
}

/// What an output for one map claims, however it is worded: the time on its last line, or else no escape.
pub(crate) fn claim(output: &str, problem: &Problem) -> Outcome {
    let is_path = |word: &&str| word.chars().all(|letter| Direction::from_letter(letter).is_some());
    let last = output.split(is_unseen).filter(|word| !word.is_empty()).rev().find(|word| !is_path(word));
    last.and_then(|word| word.parse::<u32>().ok()?.checked_sub(problem.first_count()))
        .map_or(Outcome::Trapped, |seconds| Outcome::Escaped { seconds })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{map, problem};

    #[test]
    fn any_safe_cses_path_is_right() {
        let trial = Trial(vec![Map::sketch("#####/#A.../#..##/#.##M", problem("cses1194")).unwrap()]);
        for right in ["YES\n2\nDD\n", "YES 3 RRR", "YES\n4\nRDLD"] {
            assert_eq!(trial.first_wrong_case(right), None, "{right}");
        }
        for wrong in ["NO", "YES\n1\nD", "YES\n3\nDD", "YES\n1\nU", "YES\n2\ndd", "YES\n3\nDDD", "2\nDD"] {
            assert_eq!(trial.first_wrong_case(wrong), Some(0), "{wrong}");
        }
        let tie = Trial(vec![Map::sketch("#.###/#A..M/#####", problem("cses1194")).unwrap()]);
        assert_eq!([tie.first_wrong_case("YES 3 RLU"), tie.first_wrong_case("YES 3 RRR")], [None, Some(0)]);
    }

    #[test]
    fn baekjoon_forgives_white_space_only_at_the_ends_of_lines() {
        let trial = Trial(vec![map("S.D"), map("SXD")]);
        for right in ["2\nKAKTUS", "2 \r\nKAKTUS \r\n\r\n"] {
            assert_eq!(trial.first_wrong_case(right), None, "{right:?}");
        }
        for wrong in ["2 KAKTUS", " 2\nKAKTUS", "\n2\nKAKTUS", "\u{feff}2\nKAKTUS", "2\u{a0}\nKAKTUS", "3\nKAKTUS"] {
            assert_eq!(trial.first_wrong_case(wrong), Some(0), "{wrong:?}");
        }
        for wrong in ["2\n3", "2\n\nKAKTUS", "2\nKAKTUS\n1", "2\nKAKTUS\0"] {
            assert_eq!(trial.first_wrong_case(wrong), Some(1), "{wrong:?}");
        }
    }
}
