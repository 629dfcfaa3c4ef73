//! The command line, as clap reads it.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Parser, Subcommand, ValueEnum, ValueHint};

use crate::checker::judge::Options;
use crate::engine::Side;
use crate::map::{NeighborOrder, PROBLEMS, Problem, Size};
use crate::runs::algorithms::{ALGORITHMS, Algorithm, Setup, SolutionLanguage, alone};
use crate::runs::generate::{Recipe, Style, Wish};
use crate::runs::timeline::StepSize;
use crate::text::Language;
use crate::tui::Speed;
use crate::view::scene::{Lens, Overlay, ThemeName, View};

pub(super) const EXAMPLES: &str = "\
Examples:
  floodstep                          watch the hedgehog race the flood
  floodstep map.txt --paused         step through your own map
  floodstep solve < map.txt          print the judge's answer
  floodstep compare hedgehog-first   watch a wrong order beside the right one
  floodstep watch main.py            watch your own program, and see the line that goes wrong
  floodstep check main.py            find a small map that your program gets wrong
  floodstep learn --lang ko          take the course, in Korean";

/// Step through the flood-escape BFS of Baekjoon 3055, and see why its order matters
#[derive(Parser)]
#[command(name = "floodstep", version, max_term_width = 100, before_help = EXAMPLES)]
#[command(help_template = "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}")]
#[command(override_usage = "floodstep [OPTIONS] [MAP]\n       floodstep <COMMAND> [OPTIONS]")]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    #[command(flatten)]
    pub look: DisplayOptions,
    #[arg(skip)]
    pub is_bare: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Display")]
pub(super) struct DisplayOptions {
    /// The language of messages and screens [default: from the locale]
    #[arg(long, global = true, value_name = "LANG")]
    pub lang: Option<Language>,
    /// The colours [default: dark, or mono under NO_COLOR]
    #[arg(long, global = true)]
    pub theme: Option<ThemeName>,
    /// Draw with ASCII only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Go from step to step at once, on screen and in a GIF
    #[arg(long, global = true)]
    pub no_motion: bool,
    /// Leave the mouse to the terminal. Without this, Shift-drag selects text
    #[arg(long, global = true)]
    pub no_mouse: bool,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print the answer exactly as the judge wants it
    Solve(Solve),
    /// Print the grid of every second, as text or JSON
    Trace(TraceOptions),
    /// Run two algorithms side by side, and find where they part
    Compare(Compare),
    /// Play the run of your own program, and see the line that goes wrong
    Watch(WatchOptions),
    /// Find a small map on which your program is wrong, or grade a whole class
    Check(Check),
    /// Take the course, present it to a class, or play your own lessons
    Learn(Learn),
    /// Draw a map and see its answer change
    Edit(Edit),
    /// Print a random map
    Generate(Generate),
    /// Save a run as an animation, a web page, a sheet of frames or a worksheet
    Export(Export),
    /// List the built-in maps
    Maps,
    /// List the right, wrong and wasteful ways of writing the search
    Algorithms(Algorithms),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
}

fn problem_names() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(PROBLEMS.iter().map(|problem| problem.name))
        .try_map(|name| Problem::named(&name).ok_or("no such problem"))
}

fn algorithm_names() -> impl TypedValueParser<Value = &'static Algorithm> {
    // With one side alone, the model has another name.
    let lone_models = Side::BOTH.map(|side| alone::searches(side)[0].name);
    let value = |algorithm: &&Algorithm| {
        PossibleValue::new(algorithm.name).aliases(lone_models.into_iter().filter(|_| *algorithm == Algorithm::MODEL))
    };
    PossibleValuesParser::new(ALGORITHMS.iter().map(value))
        .map(|name| Algorithm::named(&name).unwrap_or(Algorithm::MODEL))
}

#[derive(Args)]
pub(super) struct MapOptions {
    /// A file, `-` for standard input, or the name of a built-in map
    #[arg(value_hint = ValueHint::FilePath)]
    pub map: Option<PathBuf>,
    /// The judge whose format and rules apply [default: told from the symbols]
    #[arg(long, value_parser = problem_names())]
    pub problem: Option<&'static Problem>,
    /// Take only the Nth map of a file that has several
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
}

#[derive(Args)]
pub(super) struct SearchOptions {
    /// The way of writing the search; `floodstep algorithms` lists them
    #[arg(long, value_name = "NAME", value_parser = algorithm_names(), default_value = Algorithm::MODEL.name, hide_possible_values = true)]
    pub algorithm: &'static Algorithm,
    #[command(flatten)]
    pub order: Order,
}

#[derive(Args)]
pub(super) struct Order {
    /// The order in which neighbours are tried: right, down, left and up in any order
    #[arg(long, value_name = "ORDER", default_value_t, alias = "neighbours")]
    pub neighbors: NeighborOrder,
}

impl Order {
    pub(super) fn setup(&self, algorithm: &'static Algorithm) -> Setup {
        Setup { order: self.neighbors, ..Setup::of(algorithm) }
    }
}

impl SearchOptions {
    pub(super) fn setup(&self) -> Setup {
        self.order.setup(self.algorithm)
    }
}

#[derive(Args)]
pub(super) struct ViewOptions {
    /// Show the search, or only its route [default: frontier]
    #[arg(long)]
    pub view: Option<View>,
    /// Numbers or arrows to draw over the forest
    #[arg(long, value_enum, default_value_t)]
    pub overlay: Overlay,
    /// Also show what is still to come: an overlay's later values, and the last second
    #[arg(long)]
    pub ahead: bool,
    /// Seconds of the run for each real second [default: to suit the run]
    #[arg(long)]
    pub speed: Option<Speed>,
}

impl ViewOptions {
    pub(super) fn lens(&self) -> Lens {
        Lens { view: self.view.unwrap_or_default(), overlay: self.overlay, looks_ahead: self.ahead }
    }
}

#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    pub input: MapOptions,
    /// Start paused at second 0
    #[arg(long)]
    pub paused: bool,
    /// Hide each next step until it has been predicted
    #[arg(long)]
    pub quiz: bool,
    #[command(flatten)]
    pub search: SearchOptions,
    #[command(flatten)]
    pub showing: ViewOptions,
}

impl Play {
    /// Whether nothing was said of which run to show, or how. `matches` tells a default from the same value typed out.
    pub(super) fn is_bare(matches: &ArgMatches) -> bool {
        let own = Self::augment_args(clap::Command::new(""));
        own.get_arguments().all(|it| matches.value_source(it.get_id().as_str()) != Some(ValueSource::CommandLine))
    }
}

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub input: MapOptions,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum TraceFormat {
    /// A heading and a grid for each second
    #[default]
    Text,
    /// One object a line
    Json,
}

#[derive(Args)]
pub(super) struct TraceOptions {
    #[command(flatten)]
    pub input: MapOptions,
    #[command(flatten)]
    pub search: SearchOptions,
    /// What the hedgehog stands for [default: route, or frontier with the queues]
    #[arg(long)]
    pub view: Option<View>,
    /// How to write the frames
    #[arg(long, value_enum, default_value_t)]
    pub format: TraceFormat,
    #[command(flatten)]
    pub detail: Detail,
}

#[derive(Args, Clone, Copy, Default)]
pub(super) struct Detail {
    /// What each frame adds
    #[arg(long, value_enum, default_value_t, value_name = "SIZE")]
    pub step: StepSize,
    /// Show the queues too. A step smaller than a second always does
    #[arg(long)]
    pub queues: bool,
}

impl Detail {
    pub(super) fn has_queues(self) -> bool {
        self.queues || self.step > StepSize::Second
    }
}

#[derive(Args)]
pub(super) struct Compare {
    /// The algorithm on the left. Without a MAP, it runs on the map that exposes it
    #[arg(value_parser = algorithm_names())]
    pub name: &'static Algorithm,
    #[command(flatten)]
    pub input: MapOptions,
    /// The algorithm on the right
    #[arg(long, value_name = "NAME", value_parser = algorithm_names(), default_value = Algorithm::MODEL.name, hide_possible_values = true)]
    pub against: &'static Algorithm,
    /// Start paused at second 0
    #[arg(long)]
    pub paused: bool,
    #[command(flatten)]
    pub order: Order,
    #[command(flatten)]
    pub showing: ViewOptions,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.01 to 3600")
}

#[derive(Args)]
#[command(
    override_usage = "floodstep check [OPTIONS] <FILE>\n       floodstep check [OPTIONS] <FOLDER or FILES>...\n       floodstep check [OPTIONS] -- <COMMAND> [ARGS]..."
)]
#[command(
    after_help = "On Linux and macOS a source is confined: it cannot touch your files or the network. A COMMAND is not.\nExit status: 0 for a pass, 1 for a counterexample, 2 if the program cannot be built or started, or was blocked."
)]
pub(super) struct Check {
    /// A .py, .c, .cpp, .java, .js, .kt or .rs source, or a notebook or Markdown note with one. Several, a folder or a .zip are graded as a class
    #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath, required_unless_present = "command", conflicts_with = "command")]
    pub files: Vec<PathBuf>,
    /// A program that reads a map and prints the answer. It is run without a shell
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// The judge that the program is written for [default: found from its source and its answers]
    #[arg(long, value_parser = problem_names())]
    pub problem: Option<&'static Problem>,
    /// Picks the random maps. The same seed gives the same result
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// How many random maps to try, besides the chosen ones
    #[arg(long, default_value_t = Options::RANDOM_MAPS, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    pub random: u32,
    #[command(flatten)]
    pub limits: LimitOptions,
    /// Look longer for a change to one line with which the program passes, and show it
    #[arg(long, conflicts_with_all = ["command", "csv"])]
    pub fix: bool,
    /// Write the counterexample to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub save: Option<PathBuf>,
    /// Write a row for each submission to this file, for a spreadsheet
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "command")]
    pub csv: Option<PathBuf>,
    /// Let --save or --csv replace any file, and not only an earlier output of its kind
    #[arg(long)]
    pub force: bool,
    /// Print the result as one JSON object, or as one a line for a class
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Clone, Copy, Default)]
pub(super) struct LimitOptions {
    /// CPU time for one run [default: twice the judge's limit for the language]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// For one run [default: the judge's limit for the language]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(32..=1 << 20))]
    pub memory_limit: Option<u64>,
    /// Build and run sources with all of your rights. Only for code that you trust
    #[arg(long)]
    pub unconfined: bool,
}

#[derive(Args)]
#[command(mut_arg("map", |map| map.help("A file, `-` for standard input, or the name of a built-in map [default: the smallest map that fails]")))]
#[command(
    after_help = "On Linux and macOS the program is confined: it cannot touch your files or the network. It is run again whenever its file is saved.\nExit status without a screen: 0 for a right answer, 1 for a wrong one, 2 if the program cannot be built or started, or was blocked."
)]
pub(super) struct WatchOptions {
    /// A solution in Python, C, C++, Java or JavaScript, as it is
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    #[command(flatten)]
    pub input: MapOptions,
    #[command(flatten)]
    pub limits: LimitOptions,
    /// Where no screen is opened: look longer for a change to one line with which the program passes, and show it
    #[arg(long)]
    pub fix: bool,
    /// Open no screen, and print the steps and the finding as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Learn {
    /// The lesson to start with, by number or name; `class` for a 20-minute deck to present; or a .toml file with your own lessons [default: the first that is not done]
    #[arg(value_hint = ValueHint::FilePath)]
    pub lesson: Option<PathBuf>,
    /// The lesson of that deck or file to start with
    #[arg(value_name = "START")]
    pub lesson_of_file: Option<String>,
    /// Name the lessons
    #[arg(long)]
    pub list: bool,
    /// Print the built-in course or deck, as a starting point for your own
    #[arg(long, conflicts_with = "list")]
    pub print: bool,
}

#[derive(Args)]
#[command(mut_arg("map", |map| map.value_name("FILE").help("A file, which need not exist yet, or the name of a built-in map to start from")))]
pub(super) struct Edit {
    #[command(flatten)]
    pub input: MapOptions,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(Args)]
pub(super) struct Generate {
    /// Rows and columns, each up to 4096
    #[arg(long, value_name = "ROWSxCOLS", default_value_t = Recipe::DEFAULT_SIZE)]
    pub size: Size,
    /// The lie of the rocks
    #[arg(long, value_enum, default_value_t)]
    pub style: Style,
    /// How many cells are wet at the start [default: to suit the size]
    #[arg(long, value_name = "N")]
    pub springs: Option<usize>,
    /// How the race is to end
    #[arg(long, value_enum, default_value_t)]
    pub outcome: Wish,
    /// Make a map on which this wrong algorithm fails
    #[arg(long, value_name = "ALGORITHM", value_parser = algorithm_names(), hide_possible_values = true, conflicts_with = "outcome")]
    pub breaks: Option<&'static Algorithm>,
    /// The same seed and options always give the same map [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The judge whose format and rules apply
    #[arg(long, value_parser = problem_names(), default_value = Problem::DEFAULT.name)]
    pub problem: &'static Problem,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SecondRange {
    pub first: u32,
    pub last: Option<u32>,
}

impl FromStr for SecondRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = ["..=", "..", "-"].iter().find_map(|mark| text.split_once(mark)).unwrap_or((text, text));
        let end = |text: &str| if text.is_empty() { Ok(None) } else { text.parse().map(Some) };
        match (end(first), end(last)) {
            (Ok(first), Ok(last)) if last.is_none() || first <= last => Ok(Self { first: first.unwrap_or(0), last }),
            _ => Err("expected FIRST..LAST such as 2..8, with FIRST no greater than LAST; either may be left out"),
        }
    }
}

#[derive(Args)]
pub(super) struct Export {
    #[command(flatten)]
    pub input: MapOptions,
    /// The file to write. Its extension picks the format: .gif, .svg, .png or .html
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: PathBuf,
    /// Replace any file, and not only an earlier export
    #[arg(long)]
    pub force: bool,
    /// Draw the run of your own program, as `watch` shows it
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["algorithm", "neighbors"])]
    pub program: Option<PathBuf>,
    /// Build and run that program with all of your rights. Only for code that you trust
    #[arg(long, requires = "program")]
    pub unconfined: bool,
    /// The seconds to draw, both ends included: 2..8, 5.., ..8 or 5 [default: all]
    #[arg(long, value_name = "FIRST..LAST")]
    pub seconds: Option<SecondRange>,
    #[command(flatten)]
    pub detail: Detail,
    /// Draw this algorithm's run beside it
    #[arg(long, value_name = "NAME", value_parser = algorithm_names(), hide_possible_values = true)]
    pub against: Option<&'static Algorithm>,
    /// Make a page to fill in, with the answers on a page of their own. The output must be .html
    #[arg(long, conflicts_with_all = ["program", "against", "step", "view", "slide"])]
    pub worksheet: bool,
    /// Write the worksheet's answers to this .html file, and leave them out of the worksheet
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "worksheet")]
    pub key: Option<PathBuf>,
    /// Make a .png, .svg or .gif of 1920x1080, to fill a slide
    #[arg(long)]
    pub slide: bool,
    /// Leave out the map's name and how the run ends
    #[arg(long)]
    pub no_title: bool,
    #[command(flatten)]
    pub search: SearchOptions,
    #[command(flatten)]
    pub showing: ViewOptions,
}

#[derive(Args)]
pub(super) struct Algorithms {
    /// Explain this one, with its pseudocode, its fix and the map that exposes it
    #[arg(value_parser = algorithm_names(), hide_possible_values = true)]
    pub name: Option<&'static Algorithm>,
    /// Print a model solution of two-queues for Baekjoon 3055
    #[arg(long, value_name = "LANGUAGE")]
    pub code: Option<SolutionLanguage>,
    /// The judge whose algorithms and words are shown
    #[arg(long, value_name = "JUDGE", value_parser = problem_names(), default_value = Problem::DEFAULT.name, conflicts_with = "code", hide_possible_values = true)]
    pub problem: &'static Problem,
}
