//! The [host](super::warm) of a compiled program. Confining a process takes longer than such a program's whole run, so
//! floodstep is confined once, and starts the program again and again from inside:
//!
//! ```text
//! floodstep --repeat PROGRAM [ARGUMENT]... INPUT OUTPUT ERRORS
//! ```

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::process::Command;

use wait4::{ResUse, Wait4};

pub(super) const FLAG: &str = "--repeat";

pub(super) fn repeat(
    program: &OsString,
    arguments: &[OsString],
    [input, output, errors]: [&OsString; 3],
) -> io::Result<()> {
    let to_write = |name| File::options().write(true).open(name);
    for request in io::stdin().lines() {
        request?;
        writeln!(io::stdout(), "started")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(File::open(input)?).stdout(to_write(output)?).stderr(to_write(errors)?);
        let ResUse { status, rusage } = command.spawn()?.wait4()?;
        let cpu = (rusage.utime + rusage.stime).as_micros();
        writeln!(io::stdout(), "ended {cpu} {} {}", status.code().unwrap_or(1), rusage.maxrss)?;
    }
    Ok(())
}
