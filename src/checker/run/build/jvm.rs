//! Java and Kotlin.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::folder::{Build, JUDGE_DEFINES};
use super::java_classes::{Classes, missing_classes, unused_imports};
use super::toolchain;
use crate::checker::lang::Shim;
use crate::checker::run::error::Error;
use crate::checker::run::process::{Liberty, Program};

/// For a JVM that lives for a second or two.
const QUICK_START: [&str; 3] = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];

pub(super) fn java(build: &Build) -> Result<Program, Error> {
    let (main_class, mut liberties) = compile_java(build, build.code, &build.folder, &build.shims)?;
    liberties.push(Liberty::MainClass(main_class.clone()));
    Ok(Program { liberties, ..jvm(build, arguments!["-cp", &build.folder, main_class])? })
}

/// `None` if the program reaches past what the host can give it afresh for each run.
pub(super) fn java_host(build: &Build, host: Shim) -> Result<Option<Program>, Error> {
    const OUT_OF_REACH: [&str; 4] = ["FileDescriptor", "Runtime", "/dev/", "import static java.lang.System"];
    if OUT_OF_REACH.iter().any(|word| build.code.contains(word)) {
        return Ok(None);
    }
    let code = build.code.replace("System.exit(", "floodstep_shim.Warm.exit(");
    let shim = build.write_shim(host)?;
    let (classes, host) = (build.folder.join("classes"), build.folder.join("host"));
    [&classes, &host].iter().try_for_each(std::fs::create_dir).map_err(Error::Scratch)?;
    let (main_class, _) = compile_java(build, &code, &classes, &[&build.shims[..], &[shim]].concat())?;
    // The JVM's own class path must not have the program's classes, or they would be loaded only once.
    std::fs::rename(classes.join("floodstep_shim"), host.join("floodstep_shim")).map_err(Error::Scratch)?;
    Ok(Some(jvm(build, arguments!["-cp", host, "floodstep_shim.Warm", classes, main_class])?))
}

/// Returns the class to start, and what it took to compile it.
fn compile_java(build: &Build, code: &str, classes: &Path, shims: &[PathBuf]) -> Result<(String, Vec<Liberty>), Error> {
    let names = Classes::of(build.source);
    // javac insists that a public class be in a file of its name. A file with no class at all gives it its name.
    let stem = names.public.clone().unwrap_or("Main".to_owned());
    let copy = build.write(format!("{stem}.java"), code)?;
    let mut arguments: Vec<OsString> = QUICK_START.map(|option| format!("-J{option}").into()).into();
    arguments.extend(arguments![
        "-Xmaxerrs",
        "1000",
        "-proc:none",
        "-encoding",
        "UTF-8",
        "-cp",
        classes,
        "-d",
        classes,
        &copy
    ]);
    arguments.extend(shims.iter().map(OsString::from));

    let (javac, mut liberties) = (toolchain::javac(build.workspace)?, Vec::new());
    if let Err(error) = build.compile_with(&javac, arguments.clone()) {
        let (lent, unused) = (missing_classes(build.source, names.package.as_deref()), unused_imports(build.source));
        let Error::DoesNotCompile(messages) = &error else { return Err(error) };
        let mut code = code.to_owned();
        for import in unused.into_iter().filter(|import| messages.contains(import)) {
            code = code.replacen(&import, "", 1);
            liberties.push(Liberty::UnusedImport(import));
        }
        build.write(&copy, code)?;
        for (class, file, code) in lent {
            arguments.push(build.write(format!("borrowed/{class}.java"), &code)?.into());
            liberties.push(Liberty::Borrowed { class, file });
        }
        if liberties.is_empty() {
            return Err(error);
        }
        build.compile_with(&javac, arguments)?;
    }
    let package = names.package.map_or(String::new(), |name| name + ".");
    Ok((package + &names.main.unwrap_or(stem), liberties))
}

pub(super) fn kotlin(build: &Build) -> Result<Program, Error> {
    let jar = build.folder.join("program.jar");
    let temporary = temporary_folder(build, "-J");
    let arguments =
        arguments!["-J-XX:-UsePerfData", temporary, "-nowarn", build.copy()?, "-include-runtime", "-d", &jar];
    build.compile_with(&toolchain::kotlinc(build.workspace)?, arguments)?;
    jvm(build, arguments!["-jar", jar])
}

/// Java does not look at TMPDIR.
fn temporary_folder(build: &Build, prefix: &str) -> OsString {
    OsString::from_iter(arguments![prefix, "-Djava.io.tmpdir=", &build.folder])
}

fn jvm(build: &Build, what_to_run: Vec<OsString>) -> Result<Program, Error> {
    // The rest is for the JVM's own needs. A heap that starts small grows only with what the program really keeps.
    let limit = build.workspace.memory >> 20;
    let heap = limit.saturating_sub(64).max(limit * 2 / 3);
    let sizes = [format!("-Xmx{heap}m"), format!("-Xms{}m", heap.min(64)), format!("-Xmn{}m", heap.min(192) / 6)];
    let options = QUICK_START.into_iter().chain(JUDGE_DEFINES).chain(["-Xss64m", "-Dfile.encoding=UTF-8"]);
    let options = options.chain(sizes.iter().map(String::as_str));
    let options = options.map(OsString::from).chain([temporary_folder(build, "")]);
    Ok(build.tool_program(&toolchain::java(build.workspace)?, options.chain(what_to_run).collect()))
}
