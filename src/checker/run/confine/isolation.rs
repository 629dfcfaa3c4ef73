//! What a launcher gives up on any Unix, besides what the system's sandbox takes away.

use std::io;

use rustix::process::{self, Resource, Rlimit};

use crate::checker::run::limits::MOST_FILE_BYTES;

/// Starts a session, which has no terminal. Its process group has the same number as the one that was led before.
pub(super) fn leave_terminal() -> io::Result<()> {
    // The leader of a group may not start a session, so this steps into its parent's group first.
    process::setpgid(None, Some(process::getpgid(process::getppid())?))?;
    Ok(process::setsid().map(drop)?)
}

/// A program could otherwise write into any file, pipe or terminal that the user's shell has left open.
pub(super) fn close_inherited_files() {
    const FIRST_AFTER_STREAMS: i32 = 3;
    close_fds::set_fds_cloexec(FIRST_AFTER_STREAMS, &[]);
}

pub(super) fn cap_files() -> io::Result<()> {
    cap(Resource::Fsize, MOST_FILE_BYTES).and(cap(Resource::Core, 0))
}

/// Lowers a limit so that it cannot be raised again.
pub(super) fn cap(resource: Resource, most: u64) -> io::Result<()> {
    let most = Some(process::getrlimit(resource).maximum.map_or(most, |allowed| allowed.min(most)));
    Ok(process::setrlimit(resource, Rlimit { current: most, maximum: most })?)
}
