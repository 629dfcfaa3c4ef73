//! One build, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::toolchain::Tool;
use crate::checker::lang::{Shim, Source, own_files};
use crate::checker::run::error::Error;
use crate::checker::run::limits::COMPILING;
use crate::checker::run::process::{Program, Start};
use crate::checker::run::result::End;
use crate::checker::run::workspace::Workspace;

/// What Baekjoon defines. Programs test for these to switch their debugging off.
pub(super) const JUDGE_DEFINES: [&str; 2] = ["-DONLINE_JUDGE=1", "-DBOJ=1"];

/// Which of a source's programs to build.
#[derive(Clone, Copy)]
pub(crate) enum Mode<'a> {
    /// As the judge would build it.
    Plain,
    /// With the compiler's checks of array bounds.
    Sanitized,
    /// From other code, with the files that this needs. The first is their entry point.
    Rewritten { code: &'a str, shims: &'a [Shim] },
}

pub(super) struct Build<'a> {
    pub workspace: &'a Workspace<'a>,
    pub source: &'a Source,
    pub mode: Mode<'a>,
    pub folder: PathBuf,
    pub code: &'a str,
    pub shims: Vec<PathBuf>,
}

impl<'a> Build<'a> {
    pub(super) fn begin(workspace: &'a Workspace, source: &'a Source, mode: Mode<'a>) -> Result<Self, Error> {
        let folder = tempfile::tempdir_in(workspace.scratch.path()).map_err(Error::Scratch)?.keep();
        let mut build = Self { workspace, source, mode, folder, code: &source.code, shims: Vec::new() };
        if let Mode::Rewritten { code, shims } = mode {
            let paths = shims.iter().map(|shim| build.write_shim(*shim));
            (build.code, build.shims) = (code, paths.collect::<Result<_, _>>()?);
        }
        Ok(build)
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, text: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
        let path = self.folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(&self.folder)).and_then(|()| fs::write(&path, text));
        written.map(|()| path).map_err(Error::Scratch)
    }

    pub(super) fn write_shim(&self, (name, text): Shim) -> Result<PathBuf, Error> {
        self.write(format!("floodstep_shim/{name}"), text)
    }

    /// The copy keeps the file's name, which is what the messages of its tools then speak of. Its own files go with it.
    pub(super) fn copy(&self) -> Result<PathBuf, Error> {
        own_files(self.source).into_iter().try_for_each(|(name, bytes)| self.write(name, bytes).map(drop))?;
        self.write(self.source.copy_name(), self.code)
    }

    /// Runs `command` with what `tool` needs. A compiled program needs its compiler's libraries.
    pub(super) fn program(&self, tool: &Tool, command: impl Into<OsString>, arguments: Vec<OsString>) -> Program {
        Program {
            start: Start::Fresh,
            build_folder: Some(self.folder.clone()),
            arguments,
            environment: tool.environment.clone(),
            sandbox: self.workspace.confinement.sandbox(&tool.readable),
            ..Program::command(vec![command.into()])
        }
    }

    /// The tool itself, with the user's options before these arguments.
    pub(super) fn tool_program(&self, tool: &Tool, arguments: Vec<OsString>) -> Program {
        self.program(tool, &tool.command, [tool.options.clone(), arguments].concat())
    }

    pub(super) fn compile_with(&self, tool: &Tool, arguments: Vec<OsString>) -> Result<(), Error> {
        // In the user's folder, from where the paths in their options start.
        self.compile(&Program { start: Start::Home, ..self.tool_program(tool, arguments) })
    }

    pub(super) fn compile(&self, compiler: &Program) -> Result<(), Error> {
        let run = self.workspace.run(compiler, "", COMPILING)?;
        if run.is_success() {
            Ok(())
        } else if run.errors.contains("No space left on device") {
            Err(Error::Scratch(io::Error::from(ErrorKind::StorageFull)))
        } else if run.has_crashed() || run.end == End::TooMuchOutput {
            Err(Error::DoesNotCompile(run.output + &run.errors))
        } else {
            Err(Error::BuildTooLarge)
        }
    }
}
