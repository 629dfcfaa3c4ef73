//! From a source to a program, with the user's own compiler. What is built is always a copy.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs};

use super::java::JavaOutline;
use super::process::{End, Limits, Program, Run};
use super::{Dialect, Source, Trouble};

const COMPILING: Limits = Limits { time: Duration::from_secs(120), memory: u64::MAX };

pub(crate) struct Workshop<'a> {
    pub folder: &'a Path,
    /// The limit that a JVM has to be told of, or it would grow its heap in place of collecting garbage.
    pub memory: u64,
    pub is_interrupted: &'a (dyn Fn() -> bool + Sync),
}

/// Which of a source's programs to build.
#[derive(Clone, Copy)]
pub(crate) enum Flavor<'a> {
    /// As the judge would build it.
    Plain,
    /// With the compiler's checks of array bounds. Only for C and C++.
    Sanitized,
    /// From rewritten code, with the files that its probes need, by name and text. The first is their entry point.
    Probed { code: &'a str, shims: &'a [(&'a str, &'a str)] },
}

macro_rules! arguments {
    ($($argument:expr),*) => { vec![$(OsString::from($argument)),*] };
}

/// One build, in a folder of its own.
struct Build<'a> {
    workshop: &'a Workshop<'a>,
    source: &'a Source,
    flavor: Flavor<'a>,
    folder: PathBuf,
    code: &'a str,
    shims: Vec<PathBuf>,
}

impl Workshop<'_> {
    pub(crate) fn build(&self, source: &Source, flavor: Flavor) -> Result<Program, Trouble> {
        let folder = tempfile::tempdir_in(self.folder).map_err(Trouble::Scratch)?.keep();
        let mut build = Build { workshop: self, source, flavor, folder, code: &source.code, shims: Vec::new() };
        if let Flavor::Probed { code, shims } = flavor {
            let paths = shims.iter().map(|(name, text)| build.write(&format!("floodstep_shim/{name}"), text));
            (build.code, build.shims) = (code, paths.collect::<Result<_, _>>()?);
        }
        match source.dialect {
            Dialect::Python => build.python(),
            Dialect::C | Dialect::Cpp => build.c_or_cpp(),
            Dialect::Java => build.java(),
            Dialect::JavaScript => build.javascript(),
            Dialect::Rust => build.rust(),
        }
    }

    pub(crate) fn run(&self, program: &Program, input: &str, limits: Limits) -> Result<Run, Trouble> {
        match program.run(input, limits, self.folder, self.is_interrupted) {
            Ok(Run { end: End::CalledOff, .. }) => Err(Trouble::Interrupted),
            ran => ran.map_err(|cause| Trouble::CannotStart { command: program.command.clone(), cause }),
        }
    }
}

impl Build<'_> {
    fn write(&self, name: &str, text: &str) -> Result<PathBuf, Trouble> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, text))
            .map_err(Trouble::Scratch)?;
        Ok(path)
    }

    /// The copy keeps the file's name, which is what the messages of its tools then speak of.
    fn copy(&self) -> Result<PathBuf, Trouble> {
        self.write(&self.source.file_name(), self.code)
    }

    /// Where the source's own modules, headers and classes are.
    fn home(&self) -> &Path {
        self.source.path.parent().unwrap_or(&self.folder)
    }

    fn program(&self, command: impl Into<OsString>, arguments: Vec<OsString>) -> Program {
        Program {
            is_at_home: false,
            build_folder: Some(self.folder.clone()),
            ..Program::command(command.into(), arguments)
        }
    }

    fn binary(&self) -> PathBuf {
        self.folder.join("program").with_extension(env::consts::EXE_EXTENSION)
    }

    /// Runs the tool that the environment variable names, or else the first of `names` that exists, and returns its output.
    fn tool(&self, variable: &str, names: &[&str], arguments: Vec<OsString>) -> Result<String, Trouble> {
        let chosen = env::var(variable).ok().filter(|name| !name.is_empty());
        let names = chosen.as_deref().map_or(names.to_vec(), |name| vec![name]);
        for name in &names {
            // In the user's folder, where a version manager finds their settings.
            let tool = Program { is_at_home: true, ..self.program(name, arguments.clone()) };
            match tool.run("", COMPILING, self.workshop.folder, self.workshop.is_interrupted) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(cause) => return Err(Trouble::CannotStart { command: name.into(), cause }),
                Ok(run) if run.end == End::CalledOff => return Err(Trouble::Interrupted),
                Ok(run) if run.is_success() => return Ok(run.output),
                Ok(run) => return Err(Trouble::DoesNotCompile(run.output + &run.errors)),
            }
        }
        Err(Trouble::NoCompiler(names.join(", ")))
    }

    /// The real interpreter behind any launcher, which would slow each of the many runs.
    fn interpreter(
        &self,
        known: &OnceLock<String>,
        find: impl FnOnce() -> Result<String, Trouble>,
    ) -> Result<String, Trouble> {
        let path = known.get().cloned().map_or_else(find, Ok)?;
        Ok(known.get_or_init(|| path.trim().to_owned()).clone())
    }

    fn python(&self) -> Result<Program, Trouble> {
        static PYTHON: OnceLock<String> = OnceLock::new();
        const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], encoding='utf-8').read(), sys.argv[1], 'exec')";
        let find =
            || self.tool("PYTHON", &["python3", "python"], arguments!["-c", "import sys; print(sys.executable)"]);
        let (python, copy) = (self.interpreter(&PYTHON, find)?, self.copy()?);
        self.tool("", &[&python], arguments!["-S", "-c", CHECK_SYNTAX, &copy])?;
        let mut program = match self.shims.first() {
            Some(shim) => self.program(python, arguments!["-B", shim, &copy, &self.source.path]),
            None => self.program(python, arguments!["-B", &copy]),
        };
        let paths = [self.home().to_owned()]
            .into_iter()
            .chain(env::var_os("PYTHONPATH").iter().flat_map(env::split_paths).collect::<Vec<_>>());
        program.environment.extend(env::join_paths(paths).map(|paths| ("PYTHONPATH", paths)));
        Ok(program)
    }

    fn javascript(&self) -> Result<Program, Trouble> {
        static NODE: OnceLock<String> = OnceLock::new();
        let node =
            self.interpreter(&NODE, || self.tool("NODE", &["node", "nodejs"], arguments!["-p", "process.execPath"]))?;
        let copy = self.copy()?;
        self.tool("", &[&node], arguments!["--check", &copy])?;
        let shim = self.shims.iter().flat_map(|shim| arguments!["--require", shim]);
        Ok(self.program(node, shim.chain(arguments![&copy]).collect()))
    }

    fn c_or_cpp(&self) -> Result<Program, Trouble> {
        let mut arguments = match self.flavor {
            Flavor::Plain => arguments!["-O2"],
            Flavor::Sanitized => arguments!["-O0", "-g", "-w", "-fsanitize=address,bounds"],
            Flavor::Probed { .. } => arguments!["-O0", "-w"],
        };
        let (variable, names, language) = match self.source.dialect {
            Dialect::C => ("CC", ["cc", "gcc", "clang"], arguments!["-x", "c"]),
            _ => ("CXX", ["c++", "g++", "clang++"], arguments!["-std=gnu++17", "-x", "c++"]),
        };
        arguments.extend(language);
        if let [header, rest @ ..] = &self.shims[..] {
            arguments.extend(arguments!["-include", header].into_iter().chain(rest.iter().map(OsString::from)));
        }
        arguments.extend(arguments![
            "-DONLINE_JUDGE",
            "-iquote",
            self.home(),
            "-o",
            self.binary(),
            self.copy()?,
            "-lm"
        ]);
        self.tool(variable, &names, arguments)?;
        let mut program = self.program(self.binary(), Vec::new());
        program.environment.push(("ASAN_OPTIONS", "detect_leaks=0".into()));
        Ok(program)
    }

    fn rust(&self) -> Result<Program, Trouble> {
        let arguments =
            arguments!["-O", "--edition=2021", "--crate-name=program", "-o", self.binary(), &self.source.path];
        self.tool("RUSTC", &["rustc"], arguments)?;
        Ok(self.program(self.binary(), Vec::new()))
    }

    fn java(&self) -> Result<Program, Trouble> {
        let outline = JavaOutline::of(self.code);
        let stem = self.source.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        // javac insists that a public class be in a file of its name.
        let copy = self.write(&format!("{}.java", outline.public_class.as_ref().unwrap_or(&stem)), self.code)?;
        let mut arguments =
            arguments!["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"];
        arguments.extend(arguments!["-encoding", "UTF-8", "-d", &self.folder, &copy]);
        arguments.extend(self.shims.iter().map(OsString::from));
        self.tool("JAVAC", &["javac"], arguments)?;

        let class = outline.package + &outline.main_class.or(outline.public_class).unwrap_or(stem);
        // The rest is for the JVM's own needs.
        let heap = format!("-Xmx{}m", (self.workshop.memory >> 20) * 2 / 3);
        let mut arguments =
            arguments!["-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xss64m", heap];
        arguments.extend(arguments!["-cp", &self.folder, class]);
        Ok(self.program(env::var_os("JAVA").unwrap_or_else(|| "java".into()), arguments))
    }
}
