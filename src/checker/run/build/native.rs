//! C, C++ and Rust.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::folder::{Build, JUDGE_DEFINES, Mode};
use super::toolchain::{self, Tool, words_of};
use crate::checker::lang::Standard;
use crate::checker::run::error::Error;
use crate::checker::run::limits::STACK_BYTES;
use crate::checker::run::process::{Program, Start};

fn binary(build: &Build) -> PathBuf {
    build.folder.join("floodstep-program").with_extension(EXE_EXTENSION)
}

/// Under the first standard that takes the source. If none does, the one with the fewest errors is heard.
pub(super) fn gcc(build: &Build, standards: &[Standard]) -> Result<Program, Error> {
    let mut refusals = Vec::new();
    let known = &build.workspace.scratch.standard;
    for (index, standard) in standards.iter().enumerate() {
        // A copy is built as its source was, once that is known.
        if known.get().is_some_and(|own| *own != index) {
            continue;
        }
        match compile_soonest(build, *standard) {
            Err(Error::DoesNotCompile(messages)) => refusals.push(messages),
            Err(Error::NoCompiler(_)) if !refusals.is_empty() => {}
            built => return built.inspect(|_| _ = matches!(build.mode, Mode::Plain).then(|| known.set(index))),
        }
    }
    let is_about_source = |messages: &String| messages.contains(&build.source.copy_name());
    let fewest = refusals.into_iter().min_by_key(|it| (!is_about_source(it), it.matches("error").count()));
    Err(Error::DoesNotCompile(fewest.unwrap_or_default()))
}

/// The user's own program always gets the judge's whole header.
fn compile_soonest(build: &Build, standard: Standard) -> Result<Program, Error> {
    let may_be_lean = matches!((build.mode, standard), (Mode::Rewritten { .. }, Standard::Cpp(..)));
    let known = &build.workspace.scratch.is_lean_enough;
    let attempt = |is_lean| compile(build, standard, is_lean).inspect(|_| _ = known.set(is_lean));
    match known.get() {
        _ if !may_be_lean => compile(build, standard, false),
        Some(is_lean) => attempt(*is_lean),
        None => attempt(true).or_else(|error| if error.is_build_error() { attempt(false) } else { Err(error) }),
    }
}

fn compile(build: &Build, standard: Standard, is_lean: bool) -> Result<Program, Error> {
    let mut arguments = match build.mode {
        Mode::Plain => arguments!["-O2"],
        Mode::Sanitized => arguments!["-O0", "-g", "-w", "-fsanitize=address,bounds"],
        Mode::Rewritten { .. } => arguments!["-O0", "-w"],
    };
    let (compiler, flags, language, standard) = match standard {
        Standard::C(standard) => {
            // The judges' GCC only warns of these, where GCC 14 and later stop.
            let lax = ["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types"];
            arguments.extend(lax.iter().chain(&["return-mismatch"]).map(|name| format!("-Wno-{name}").into()));
            (Tool::c()?, "CFLAGS", "c", standard)
        }
        Standard::Cpp(standard, header) => {
            let (header, search) = if is_lean { (header.lean, "-isystem") } else { (header.stand_in, "-idirafter") };
            build.write_shim(header)?;
            arguments.extend(arguments![search, build.folder.join("floodstep_shim")]);
            (Tool::cpp()?, "CXXFLAGS", "c++", standard)
        }
    };
    arguments.extend(arguments![format!("-std={standard}"), "-o", binary(build)]);
    // For a header that was not copied, as in `../`. Confined, the compiler then says that it may not read it.
    arguments.extend(build.source.home().into_iter().flat_map(|home| arguments!["-iquote", home]));
    // As the judge does. Otherwise Windows may load another compiler's DLL of the same name.
    arguments.extend(cfg!(windows).then(|| "-static".into()));
    arguments.extend(JUDGE_DEFINES.map(OsString::from).into_iter().chain(large_stack().map(OsString::from)));
    arguments.extend(words_of(flags).into_iter().map(OsString::from).chain(arguments!["-x", language]));
    if let [header, rest @ ..] = &build.shims[..] {
        arguments.extend(arguments!["-include", header].into_iter().chain(rest.iter().map(OsString::from)));
    }
    arguments.extend(arguments![build.copy()?, "-lm"]);
    if cfg!(windows) {
        // MinGW cannot open a path with letters that its code page lacks, as in a Hangul user name.
        let mut command = build.tool_program(&compiler, relative_to(&build.folder, arguments));
        command.environment.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".".into())));
        build.compile(&Program { start: Start::In(build.folder.clone()), ..command })?;
    } else {
        build.compile_with(&compiler, arguments)?;
    }
    let mut program = linked(build, &compiler)?;
    program.environment.push(("ASAN_OPTIONS", "detect_leaks=0".into()));
    Ok(program)
}

pub(super) fn rust(build: &Build) -> Result<Program, Error> {
    let arguments = arguments!["-O", "--edition=2021", "--crate-name=program", "-o", binary(build), build.copy()?];
    let rustc = toolchain::rustc(build.workspace)?;
    build.compile_with(&rustc, arguments)?;
    linked(build, &rustc)
}

fn relative_to(folder: &Path, arguments: Vec<OsString>) -> Vec<OsString> {
    arguments
        .into_iter()
        .map(|it| Path::new(&it).strip_prefix(folder).map_or(it.clone(), |rest| Path::new(".").join(rest).into()))
        .collect()
}

fn linked(build: &Build, compiler: &Tool) -> Result<Program, Error> {
    // A confined linker may not change the mode of its output.
    #[cfg(unix)]
    std::fs::set_permissions(binary(build), std::os::unix::fs::PermissionsExt::from_mode(0o700))
        .map_err(Error::Scratch)?;
    Ok(build.program(compiler, binary(build), Vec::new()))
}

/// On these systems it is the linker that sizes the stack. Elsewhere a program inherits the size.
fn large_stack() -> Option<String> {
    if cfg!(windows) {
        Some(format!("-Wl,--stack,{STACK_BYTES}"))
    } else {
        cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_path_for_mingw_has_the_users_name_in_it() {
        let folder = Path::new("/Users/홍길동/Temp");
        let arguments = relative_to(folder, arguments!["-o", folder.join("a.exe"), folder.join("main.c")]);
        assert_eq!(arguments, arguments!["-o", Path::new(".").join("a.exe"), Path::new(".").join("main.c")]);
    }
}
