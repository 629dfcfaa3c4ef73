//! A system on which floodstep cannot confine a program, such as Windows.

use std::error::Error;
use std::io;
use std::path::PathBuf;

use super::launch::Launch;

pub(crate) const CAN_CONFINE: bool = false;

pub(super) fn system_paths() -> Vec<PathBuf> {
    Vec::new()
}

pub(crate) fn launch(_launch: &Launch) -> Result<(), Box<dyn Error>> {
    Err(io::Error::from(io::ErrorKind::Unsupported).into())
}
