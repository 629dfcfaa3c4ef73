//! Tells which judge a program was written for: from the words in its source, and from the samples that it can answer.

use std::cmp::Reverse;

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::options::Options;
use super::verdict::{Trial, claim};
use crate::checker::lang::{Source, own_files};
use crate::checker::run::{Error, Limits, Program, Run, Workspace};
use crate::engine::Outcome;
use crate::map::{Map, Notation, PROBLEMS, Problem, Tile};

/// Why a judge was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grounds {
    /// By `--problem`.
    Named,
    /// The program answers its sample.
    Sample,
    /// The source has its symbols, its word for failure or its number.
    Source,
    /// Only the map that was given says so.
    Map,
    /// It is the judge of so many of the submissions that were asked.
    Class { votes: usize, asked: usize },
    /// Nothing says so.
    Default,
}

impl Grounds {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Named => "named",
            Self::Sample => "sample",
            Self::Source => "source",
            Self::Map => "map",
            Self::Class { .. } => "class",
            Self::Default => "default",
        }
    }
}

/// How strongly a source points to each judge, in the order of [`PROBLEMS`].
pub(crate) struct Clues(Vec<u32>);

impl Clues {
    /// Two of a judge's symbols, or one with its word for failure. Other problems have a `*`, an `A` or a `NO` too.
    const ENOUGH: u32 = 2;
    /// Its number in the name of the file or the folder, which outweighs all that a source can have in it.
    const NAMED: u32 = 10;

    pub(crate) fn of(source: Option<&Source>) -> Self {
        let Some(source) = source else { return Self(vec![0; PROBLEMS.len()]) };
        let mut text = source.text.clone();
        text.extend(own_files(source).iter().map(|(_, bytes)| String::from_utf8_lossy(bytes)));
        let name: Vec<_> = source.path.iter().rev().take(2).map(|part| part.to_string_lossy()).collect();
        Self(PROBLEMS.iter().map(|problem| points(problem, &text, &name.join("/"))).collect())
    }

    fn of_judge(&self, problem: &Problem) -> u32 {
        PROBLEMS.iter().zip(&self.0).find(|(own, _)| *own == problem).map_or(0, |(_, points)| *points)
    }

    pub(crate) fn point_to(&self, problem: &Problem) -> bool {
        self.of_judge(problem) >= Self::ENOUGH
    }

    pub(crate) fn strongest(&self) -> u32 {
        self.0.iter().copied().max().unwrap_or(0)
    }

    pub(crate) fn likeliest(&self) -> &'static Problem {
        PROBLEMS.iter().min_by_key(|problem| Reverse(self.of_judge(problem))).unwrap_or(Problem::DEFAULT)
    }
}

/// This needs no grammar, so it holds for a source in any language, and for one that does not parse.
fn points(problem: &Problem, text: &str, path: &str) -> u32 {
    let quoted = || text.split(['"', '\'', '`']);
    let is_of_symbols = |it: &&str| it.bytes().all(|byte| problem.tile(byte).is_some());
    // Any program has a `0` and a `1`.
    let is_telling = |tile: &Tile| problem.has(*tile) && problem.notation == Notation::Letters;
    let figures = [Tile::Water, Tile::Start, Tile::Den].into_iter().filter(is_telling);
    let symbols =
        figures.filter(|tile| quoted().filter(is_of_symbols).any(|it| it.contains(problem.symbol(*tile)))).count();
    let has_word = problem.failure.len() > "NO".len()
        && quoted().any(|it| it.trim_end_matches("\\n").trim_end().ends_with(problem.failure));
    let number = problem.name.trim_start_matches(char::is_alphabetic);
    let has_number = |text: &str| text.split(|it: char| !it.is_ascii_digit()).any(|digits| digits == number);
    // A number outweighs the word, since a wrong word is a common slip.
    let of_number = if has_number(path) { Clues::NAMED } else { 3 * u32::from(has_number(text)) };
    symbols as u32 + 2 * u32::from(has_word && symbols > 0) + of_number
}

/// One with a long way out, which the water stays clear of, and one with none, if the judge has such. Most wrong programs get these right.
fn samples(problem: &'static Problem) -> Option<[Trial; 2]> {
    let trial = |rows: &str| {
        let map = Map::sketch(rows, Problem::DEFAULT)?.adapted(problem)?;
        Some(Trial(vec![map; if problem.counted { 2 } else { 1 }]))
    };
    // Digits are no clue, so there even a program that mixes up its rows and columns has to get by.
    let escape =
        if problem.notation == Notation::Letters { "S..X*./XX.XXX/X....D" } else { "S..XX/XX.XX/X...X/XXX.X/XXX.D" };
    let other = match problem.notation {
        Notation::Letters => "S.X*/..XD",
        // With a detour, since rows + columns is near to the answer of any maze without one.
        _ if problem.failure.is_empty() => "S..XX/XX.XX/...XX/.XXXX/....D",
        _ => "S.X/.X./X.D",
    };
    Some([trial(escape)?, trial(other)?])
}

/// A run on a judge's first sample.
pub(crate) struct Attempt {
    pub input: String,
    pub run: Run,
    pub is_right: bool,
}

/// The same memory for every judge, so that a program which is over its own judge's is not given to another.
fn sample_limits(options: &Options) -> Limits {
    let most = PROBLEMS.iter().map(|problem| Options { problem, ..*options }.allowed(0).memory).max();
    Limits { memory: most.unwrap_or_default(), ..options.screening(0) }
}

pub(crate) fn try_sample(workspace: &Workspace, program: &Program, options: &Options) -> Result<Attempt, Error> {
    let [escape, _] = samples(options.problem).ok_or(Error::NoJudge)?;
    let run = workspace.run(program, &escape.input(), sample_limits(options))?;
    Ok(Attempt { input: escape.input(), is_right: escape.judge(&run).is_none(), run })
}

/// How well a program does on a judge's samples.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Answers {
    #[default]
    Nothing,
    /// It ends well, with a line for each map.
    InForm,
    /// Its last number is the answer, or one beside it, on the first sample, and is just as near on the second.
    Near,
    Escape,
    Both,
}

/// With `is_likely`, both samples are run at once. Otherwise the second waits for the first to show that it is of use.
fn answers(workspace: &Workspace, program: &Program, options: &Options, is_likely: bool) -> Result<Answers, Error> {
    let [escape, trapped] = samples(options.problem).ok_or(Error::NoJudge)?;
    let run_other = || workspace.run(program, &trapped.input(), sample_limits(options));
    let (first, early) = rayon::join(|| try_sample(workspace, program, options), || is_likely.then(run_other));
    let (Attempt { run, is_right, .. }, mut early) = (first?, early);
    let mut run_other = || early.take().unwrap_or_else(run_other);
    if is_right {
        let other = run_other()?;
        // One that always prints the same is right only by chance.
        if other.output != run.output {
            return Ok(if trapped.judge(&other).is_none() { Answers::Both } else { Answers::Escape });
        }
    }
    let offset = |trial: &Trial, run: &Run| match (Outcome::of(&trial.0[0]), claim(&run.output, options.problem)) {
        _ if !run.is_success() => None,
        (Outcome::Escaped { seconds: right }, Outcome::Escaped { seconds }) => {
            Some(i64::from(seconds) - i64::from(right))
        }
        _ => None,
    };
    if let Some(own @ -1..=1) =
        offset(&escape, &run).filter(|_| options.problem.notation != Notation::Letters && !is_right)
    {
        let other = run_other()?;
        if offset(&trapped, &other) == Some(own)
            || other.output.split_whitespace().last() == Some(options.problem.failure)
        {
            return Ok(Answers::Near);
        }
    }
    let is_in_form = run.is_success() && run.output.trim().lines().count() == escape.expected().lines().count();
    Ok(if is_in_form { Answers::InForm } else { Answers::Nothing })
}

/// `None` if the program fits no judge.
pub(crate) fn choose_judge(
    workspace: &Workspace,
    program: &Program,
    clues: &Clues,
    options: &Options,
) -> Result<Option<(&'static Problem, Grounds)>, Error> {
    let ask = |problem| {
        let is_likely = problem == clues.likeliest() && clues.point_to(problem);
        Ok((problem, answers(workspace, program, &Options { problem, ..*options }, is_likely)?))
    };
    let first = ask(clues.likeliest())?;
    // A run on another judge's input may well hang, so as few are asked as can be.
    let is_rival =
        |it: &&Problem| first.1 != Answers::Both && *it != first.0 && (clues.point_to(it) || !clues.point_to(first.0));
    let rivals: Vec<&'static Problem> = PROBLEMS.iter().filter(is_rival).collect();
    let others: Vec<_> = rivals.par_iter().map(|problem| ask(problem)).collect::<Result<_, Error>>()?;
    let rank = |(problem, answers): &(&Problem, Answers)| {
        // A comment may mention a sister problem, and a program that is right for one judge is not blamed for that.
        let points = clues.of_judge(problem);
        Reverse((*answers >= Answers::Escape, points >= Clues::NAMED, *answers == Answers::Both, points, *answers))
    };
    Ok([first].into_iter().chain(others).min_by_key(rank).and_then(|(problem, answers)| match answers {
        Answers::Escape | Answers::Both => Some((problem, Grounds::Sample)),
        _ if clues.point_to(problem) => Some((problem, Grounds::Source)),
        Answers::Near => Some((problem, Grounds::Sample)),
        Answers::Nothing | Answers::InForm => None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_the_word_for_failure_and_the_number_point_to_a_judge() {
        for (file, text, judge) in [
            ("a.py", "c == 'J'; print('IMPOSSIBLE')", Some("boj4179")),
            ("a.py", "c == '@'; print('IMPOSSIBLE')", Some("boj5427")),
            ("a.py", "c == 'S'; print(f'#{t} GAME OVER')", Some("swea7793")),
            ("a.py", "c in '.S' or c == '*'; print('KAKATUS')", Some("boj3055")),
            ("a.py", "c in 'S*D'; print('impossible')", Some("jungol1082")),
            ("boj_3055.py", "c in 'S*D'; print('impossible')", Some("boj3055")),
            ("a.rs", "b'A' | b'M' => {}", Some("cses1194")),
            ("a.py", "c == 'A' or c == 'B'; print('NO')", Some("cses1193")),
            ("a.py", "c == 'A' or c == '1' or c == '0'; print('-1')", None),
            ("7576.py", "c == 1; print(-1)", Some("boj7576")),
            ("a.py", "print('IMPOSSIBLE', 30550)", None),
        ] {
            let clues = Clues::of(Some(&Source::new(file.into(), text.into()).unwrap()));
            assert_eq!(Some(clues.likeliest()).filter(|it| clues.point_to(it)).map(|it| it.name), judge, "{text}");
        }
    }

    #[test]
    fn every_judge_has_its_samples() {
        for problem in PROBLEMS {
            let [escape, trapped] = samples(problem).unwrap();
            assert!(escape.is_legal() && trapped.is_legal());
            assert!(matches!(Outcome::of(&escape.0[0]), Outcome::Escaped { seconds: 7.. }));
            assert_eq!(Outcome::of(&trapped.0[0]) == Outcome::Trapped, !problem.failure.is_empty());
        }
    }
}
