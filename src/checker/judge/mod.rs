//! What the judge would say: which judge, its maps, the verdict, and the smallest input that shows it.

mod choice;
mod common;
mod diagnose;
mod first_found;
mod growth;
mod options;
mod path;
mod roster;
mod runner;
mod search;
mod shapes;
mod shrink;
mod suite;
mod tally;
mod verdict;

pub(crate) use choice::{Attempt, Clues, Grounds, choose_judge, try_sample};
pub(crate) use common::{InCommon, MapTrait};
pub(crate) use diagnose::{Diagnosis, Sample, Slip, diagnose, sample, samples};
pub(crate) use first_found::first_found;
pub(crate) use growth::Growth;
pub(crate) use options::{Options, SMALL_MAP};
pub(crate) use path::{Barrier, Flaw, Rereading, flaw, printed_path};
pub(crate) use roster::{ArchiveError, MOST_BYTES, MOST_FILES, Roster, Submission, is_archive};
pub(crate) use runner::{Pools, Runner};
pub(crate) use search::{Cost, Found, Search, search};
pub(crate) use shapes::Shape;
pub(crate) use suite::Suite;
pub(crate) use tally::{Group, Grouping, Score, Tally};
pub(crate) use verdict::{Failure, Trial, Verdict, claim};
