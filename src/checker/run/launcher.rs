//! The hidden commands with which floodstep starts itself.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use super::confine::{Launch, launch};
use super::{confinement, repeater};

/// `None` if this process was started as anything but a launcher, or a program of floodstep's own that runs in one.
pub(crate) fn run_if_launcher() -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    Some(match &arguments[..] {
        [flag, decoy] if flag == confinement::FLAG => confinement::try_to_get_out(Path::new(decoy)),
        [flag, program, rest @ .., input, output, errors] if flag == repeater::FLAG => {
            repeater::repeat(program, rest, [input, output, errors]).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
        }
        _ => launch(&Launch::parse(&arguments)?).map_or_else(|cause| Launch::fail(&*cause), |()| ExitCode::SUCCESS),
    })
}
