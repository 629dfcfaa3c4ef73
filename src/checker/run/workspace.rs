//! Where one source's programs are built and run.

use super::confinement::Confinement;
use super::error::Error;
use super::limits::Limits;
use super::process::{Job, Program};
use super::progress::Progress;
use super::result::{End, Run};
use super::scratch::Scratch;
use super::warm::WarmPool;

#[derive(Clone, Copy)]
pub(crate) struct Workspace<'a> {
    pub scratch: &'a Scratch,
    /// The limit that a JVM has to be told of, or it would grow its heap in place of collecting garbage.
    pub memory: u64,
    pub confinement: &'a Confinement,
    pub progress: &'a dyn Progress,
}

impl Workspace<'_> {
    /// In a fresh process.
    pub(crate) fn run(&self, program: &Program, input: &str, limits: Limits) -> Result<Run, Error> {
        let is_called_off = &|| self.progress.is_interrupted();
        match program.run(Job { input, limits, scratch: self.scratch.path(), is_called_off, orders: None })? {
            Run { end: End::CalledOff, .. } => Err(Error::Interrupted),
            run => Ok(run),
        }
    }

    /// The same, but started by a small process where that can be done. A peak of memory begins at the parent's.
    pub(crate) fn run_apart(&self, program: &Program, input: &str, limits: Limits) -> Result<Run, Error> {
        let is_called_off = &|| self.progress.is_interrupted();
        let job = Job { input, limits, scratch: self.scratch.path(), is_called_off, orders: None };
        let run = WarmPool::repeating(program).and_then(|pool| pool.run(job)).filter(|run| run.end != End::CalledOff);
        run.map_or_else(|| self.run(program, input, limits), Ok)
    }
}
