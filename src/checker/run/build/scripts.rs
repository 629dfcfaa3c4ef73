//! Python and JavaScript.

use std::ffi::OsString;

use super::folder::Build;
use super::toolchain;
use crate::checker::lang::Shim;
use crate::checker::run::error::Error;
use crate::checker::run::process::Program;

pub(super) fn python(build: &Build) -> Result<Program, Error> {
    const CHECK_SYNTAX: &str =
        "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read().decode(), sys.argv[1], 'exec')";
    let (python, copy) = (toolchain::python(build.workspace)?, build.copy()?);
    // The copy is UTF-8, whatever `# coding: cp949` says of the original.
    build.write(build.source.copy_name(), without_encoding_line(build.code))?;
    // `-I` keeps the modules of the current folder out.
    build.compile_with(&python, arguments!["-I", "-S", "-X", "utf8", "-c", CHECK_SYNTAX, &copy])?;
    Ok(build.tool_program(&python, build.shims.first().into_iter().chain([&copy]).map(OsString::from).collect()))
}

pub(super) fn python_host(build: &Build, host: Shim) -> Result<Program, Error> {
    let host = build.write_shim(host)?;
    let arguments = arguments![host, build.copy()?, build.write("floodstep_shim/source.txt", &build.source.code)?];
    Ok(build.tool_program(&toolchain::python(build.workspace)?, arguments))
}

fn without_encoding_line(code: &str) -> String {
    let line = |(index, line): (usize, &str)| {
        if index < 2 && line.trim_start().starts_with('#') { line.replace("coding", "c") } else { line.to_owned() }
    };
    code.split_inclusive('\n').enumerate().map(line).collect()
}

fn node_with(build: &Build, arguments: Vec<OsString>) -> Result<Program, Error> {
    // In KiB, and only where a program inherits a stack that is so large.
    let stack = if cfg!(unix) { arguments!["--stack-size=60000"] } else { Vec::new() };
    Ok(build.tool_program(&toolchain::node(build.workspace)?, [stack, arguments].concat()))
}

pub(super) fn node(build: &Build) -> Result<Program, Error> {
    let (copy, shims) = (build.copy()?, build.shims.iter().flat_map(|shim| arguments!["--require", shim]));
    build.compile_with(&toolchain::node(build.workspace)?, arguments!["--check", &copy])?;
    node_with(build, shims.chain(arguments![&copy]).collect())
}

pub(super) fn node_host(build: &Build, host: Shim) -> Result<Program, Error> {
    // Without a limit, Node would keep the contexts of past runs until it is over the program's.
    let heap = format!("--max-old-space-size={}", (build.workspace.memory >> 20) / 2);
    node_with(build, arguments![heap, build.write_shim(host)?, build.copy()?])
}
