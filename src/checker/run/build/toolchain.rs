//! Finds the user's compilers and interpreters, and the folders that each has to read.
//!
//! A name on the PATH is often a version manager's script, which reads all over the user's home. Such a tool is asked
//! once, unconfined and with no source in sight, where the real one is.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::checker::run::error::Error;
use crate::checker::run::limits::COMPILING;
use crate::checker::run::lock::locked;
use crate::checker::run::process::Program;
use crate::checker::run::result::Run;
use crate::checker::run::workspace::Workspace;

#[derive(Clone, Debug)]
pub(super) struct Tool {
    pub command: PathBuf,
    /// The further words of the variable that has chosen it, as in `CC="gcc -g"`.
    pub options: Vec<OsString>,
    pub readable: Vec<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
}

/// The words of an environment variable. A path may have spaces in it without being quoted.
pub(super) fn words_of(variable: &str) -> Vec<String> {
    let text = env::var(variable).unwrap_or_default();
    // A backslash is no escape on Windows.
    let escaped = if cfg!(windows) { text.replace('\\', "/") } else { text.clone() };
    if Path::new(&text).is_file() { vec![text] } else { shlex::split(&escaped).unwrap_or(vec![text]) }
}

/// The entries of a folder whose names fit.
fn entries(folder: &Path, fits: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter(|entry| fits(&entry.file_name().to_string_lossy())).map(|entry| entry.path()).collect()
}

/// The parts of a folder into which a tool was installed. Not all of it, since it may be `~/.local` or a project.
fn installation(prefix: &Path) -> Vec<PathBuf> {
    const PARTS: [&str; 7] = ["bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg", "build.txt"];
    // A cross compiler, such as conda's, keeps its C library under the name of its target.
    let mut parts = entries(prefix, |name| PARTS.contains(&name) || name.ends_with("-linux-gnu"));
    parts.push(prefix.join("ssl/openssl.cnf"));
    parts
}

/// Distributions move a language's settings to folders such as /etc/java-17-openjdk.
fn settings(language: &str) -> Vec<PathBuf> {
    entries(Path::new("/etc"), |name| name.starts_with(language))
}

impl Tool {
    fn at(command: PathBuf) -> Self {
        let real = command.canonicalize().unwrap_or_else(|_| command.clone());
        let prefixes =
            [&command, &real].into_iter().filter_map(|it| it.parent().filter(|bin| bin.ends_with("bin"))?.parent());
        let readable = prefixes.flat_map(installation).chain([real.clone()]).collect();
        Self { command, options: Vec::new(), readable, environment: Vec::new() }.searching(&["LD_LIBRARY_PATH"])
    }

    /// The command in an environment variable, or else each of `names` that is on the PATH.
    fn candidates<'a>(variable: &str, names: &'a [&str]) -> impl Iterator<Item = Self> + use<'a> {
        let mut chosen = words_of(variable).into_iter();
        let names =
            chosen.next().map_or_else(|| names.iter().map(|name| name.to_string()).collect(), |name| vec![name]);
        let options: Vec<String> = chosen.collect();
        names.into_iter().flat_map(which::which).map(move |command| Self::at(command).with_options(&options))
    }

    fn missing(variable: &str, names: &[&str]) -> Error {
        Error::NoCompiler(words_of(variable).into_iter().next().unwrap_or_else(|| names.join(", ")))
    }

    fn find(variable: &str, names: &[&str]) -> Result<Self, Error> {
        Self::candidates(variable, names).next().ok_or_else(|| Self::missing(variable, names))
    }

    /// A file or a folder that the user names in an option, as in `-I/opt/lib`, is part of the toolchain.
    fn with_options(mut self, options: &[String]) -> Self {
        for option in options {
            let attached = ["-I", "-L", "-B", "-isystem", "-iquote"].iter().find_map(|flag| option.strip_prefix(flag));
            self.readable.extend(option.split([',', '=']).chain(attached).map(PathBuf::from));
            self.options.push(option.into());
        }
        self
    }

    /// Passes on variables that list folders. A relative entry would let in whatever folder floodstep was started in.
    fn searching(mut self, variables: &[&'static str]) -> Self {
        for (name, list) in variables.iter().filter_map(|name| Some((*name, env::var_os(name)?))) {
            let folders: Vec<PathBuf> = env::split_paths(&list).filter(|folder| folder.is_absolute()).collect();
            self.environment.extend(env::join_paths(&folders).map(|list| (name, list)));
            self.readable.extend(folders);
        }
        self
    }

    fn reading(mut self, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        self.readable.extend(paths);
        self
    }

    pub(super) fn c() -> Result<Self, Error> {
        Self::find("CC", &["cc", "gcc", "clang"]).map(|tool| tool.for_c_family("CFLAGS"))
    }

    pub(super) fn cpp() -> Result<Self, Error> {
        Self::find("CXX", &["c++", "g++", "clang++"]).map(|tool| tool.for_c_family("CXXFLAGS"))
    }

    /// The options in `flags` are left for the caller to place.
    fn for_c_family(self, flags: &str) -> Self {
        let options = self.options.clone();
        let tool = self.with_options(&words_of(flags)).reading(settings("clang"));
        Self { options, ..tool }.searching(&[
            "CPATH",
            "C_INCLUDE_PATH",
            "CPLUS_INCLUDE_PATH",
            "LIBRARY_PATH",
            "SDKROOT",
        ])
    }
}

/// The first candidate for which `resolve` finds the real tool. A name may be a stub that only points to a shop.
fn resolved(
    variable: &'static str,
    names: &[&str],
    resolve: impl Fn(Tool) -> Result<Option<Tool>, Error>,
) -> Result<Tool, Error> {
    static KNOWN: Mutex<BTreeMap<&str, Tool>> = Mutex::new(BTreeMap::new());
    let mut known = locked(&KNOWN);
    if let Some(tool) = known.get(variable) {
        return Ok(tool.clone());
    }
    let tool = Tool::candidates(variable, names).find_map(|candidate| resolve(candidate).transpose());
    let tool = tool.ok_or_else(|| Tool::missing(variable, names))??;
    known.insert(variable, tool.clone());
    Ok(tool)
}

/// In the user's folder, where a version manager finds their settings. `None` if the tool fails.
fn ask(workspace: &Workspace, tool: &Tool, question: &[&str]) -> Result<Option<Run>, Error> {
    let words = [tool.command.clone().into()].into_iter().chain(tool.options.iter().cloned());
    let words = words.chain(question.iter().map(OsString::from)).collect();
    let program = Program { environment: tool.environment.clone(), ..Program::command(words) };
    match workspace.run(&program, "", COMPILING) {
        Err(Error::CannotStart { .. }) => Ok(None),
        run => Ok(Some(run?).filter(Run::is_success)),
    }
}

pub(super) fn python(workspace: &Workspace) -> Result<Tool, Error> {
    // As bytes, since `print` would write in the console's code page. It imports nothing, which could be the user's.
    const WHERE: &str = "import sys; user = getattr(sys.modules.get('site'), 'USER_BASE', '') or ''; \
            sys.stdout.buffer.write(chr(10).join([sys.executable, user, sys.base_prefix] + sys.path).encode())";
    const SEARCHED: [&str; 2] = ["PYTHONPATH", "PYTHONHOME"];
    let names: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
    resolved("PYTHON", names, |launcher| {
        let answer =
            ask(workspace, &launcher.searching(&SEARCHED), &["-c", WHERE])?.map_or(String::new(), |run| run.output);
        let paths: Vec<PathBuf> = answer.split('\n').map(PathBuf::from).collect();
        let [command, user_base, base_prefix, modules @ ..] = &paths[..] else { return Ok(None) };
        let modules = modules.iter().filter(|folder| folder.is_absolute()).cloned();
        let mut python = Tool::at(command.clone()).searching(&SEARCHED).reading(modules);
        python.readable.extend([installation(base_prefix), settings("python"), settings("pypy")].concat());
        // It would look for the user's packages in HOME, which is the scratch folder.
        python.environment.push(("PYTHONUSERBASE", user_base.into()));
        python.environment.extend(["PYTHONDONTWRITEBYTECODE", "PYTHONUTF8"].map(|name| (name, "1".into())));
        Ok(Some(python).filter(|_| command.is_absolute()))
    })
}

pub(super) fn node(workspace: &Workspace) -> Result<Tool, Error> {
    resolved("NODE", &["node", "nodejs"], |mut launcher| {
        // Where this is set, Node reads all its certificates at each start, which doubles the time of a short run.
        let no_certificates = ("NODE_EXTRA_CA_CERTS", OsString::new());
        launcher.environment.push(no_certificates.clone());
        let command =
            ask(workspace, &launcher, &["-p", "process.execPath"])?.map(|run| PathBuf::from(run.output.trim()));
        let mut node = command.filter(|path| path.is_absolute()).map(|path| Tool::at(path).searching(&["NODE_PATH"]));
        node.iter_mut().for_each(|node| node.environment.push(no_certificates.clone()));
        Ok(node)
    })
}

pub(super) fn javac(workspace: &Workspace) -> Result<Tool, Error> {
    jdk_tool(workspace, "JAVAC", "javac", "-J-XshowSettings:properties")
}

pub(super) fn java(workspace: &Workspace) -> Result<Tool, Error> {
    // An older `java` on the PATH cannot run what a newer `javac` has built.
    let beside_javac = javac(workspace).ok().filter(|_| words_of("JAVA").is_empty()).and_then(|javac| {
        let command = which::which(javac.command.canonicalize().ok()?.with_file_name("java")).ok()?;
        Some(Tool { command, options: Vec::new(), ..javac })
    });
    beside_javac.map_or_else(|| jdk_tool(workspace, "JAVA", "java", "-XshowSettings:properties"), Ok)
}

fn jdk_tool(workspace: &Workspace, variable: &'static str, name: &str, show_settings: &str) -> Result<Tool, Error> {
    resolved(variable, &[name], |mut tool| {
        let real = tool.command.canonicalize().unwrap_or_default();
        let mut home = real.ancestors().nth(2).filter(|home| home.join("release").is_file()).map(Path::to_owned);
        // A JVM is slow to start, so only a tool that stands in no JDK is asked.
        if home.is_none()
            && let Some(run) = ask(workspace, &tool, &[show_settings, "-version"])?
        {
            home = run.errors.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).map(PathBuf::from);
            tool.command =
                home.iter().find_map(|it| which::which(it.join("bin").join(name)).ok()).unwrap_or(tool.command);
        }
        Ok(Some(tool.reading(home).reading(settings("java"))))
    })
}

pub(super) fn kotlinc(workspace: &Workspace) -> Result<Tool, Error> {
    let (mut kotlinc, java) = (Tool::find("KOTLINC", &["kotlinc"])?, java(workspace)?);
    kotlinc.environment.push(("JAVACMD", java.command.into()));
    // conda's is a script that finds the real one by this.
    kotlinc.environment.extend(env::var_os("CONDA_PREFIX").map(|prefix| ("CONDA_PREFIX", prefix)));
    Ok(kotlinc.reading(java.readable))
}

pub(super) fn rustc(workspace: &Workspace) -> Result<Tool, Error> {
    resolved("RUSTC", &["rustc"], |mut rustc| {
        let Some(run) = ask(workspace, &rustc, &["--print", "sysroot"])? else { return Ok(None) };
        let sysroot = Path::new(run.output.trim());
        if let Ok(real) = which::which(sysroot.join("bin/rustc")) {
            // `+nightly` was for rustup.
            rustc.options.retain(|option| !option.to_string_lossy().starts_with('+'));
            rustc.command = real;
        }
        let linker = which::which("cc").into_iter().flat_map(|cc| Tool::at(cc).readable);
        Ok(Some(rustc.reading(installation(sysroot)).reading(linker)))
    })
}
