//! Python and JavaScript.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;

use super::Build;
use crate::program::{Program, Trouble, locked};

impl Build<'_> {
    /// The real interpreter behind any launcher, which would slow each of the many runs. A name may also be a stub that
    /// only points to a shop, so each is tried until one tells its path.
    fn interpreter(
        &self,
        known: &Mutex<Option<String>>,
        variable: &str,
        names: &[&str],
        query: [&str; 2],
    ) -> Result<String, Trouble> {
        let mut known = locked(known);
        let chosen = env::var(variable).ok().filter(|chosen| !chosen.is_empty());
        let mut names_left = names.iter().take(if chosen.is_some() { 1 } else { names.len() });
        while known.is_none() {
            let name =
                names_left.next().ok_or_else(|| Trouble::NoCompiler(chosen.clone().unwrap_or(names.join(", "))))?;
            match self.tool(variable, &[name], query.map(OsString::from).into()) {
                Ok(path) => *known = Some(path.trim().to_owned()).filter(|path| Path::new(path).is_absolute()),
                Err(Trouble::NoCompiler(_) | Trouble::DoesNotCompile(_) | Trouble::CannotStart { .. }) => {}
                Err(trouble) => return Err(trouble),
            }
        }
        Ok(known.clone().unwrap_or_default())
    }

    fn python_with(&self, arguments: Vec<OsString>) -> Result<Program, Trouble> {
        static PYTHON: Mutex<Option<String>> = Mutex::new(None);
        // As bytes, since `print` would write the path in the console's code page.
        const OWN_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
        let names: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
        let mut program = self.program(self.interpreter(&PYTHON, "PYTHON", names, ["-c", OWN_PATH])?, arguments);
        let mut paths = vec![self.home().to_owned()];
        paths.extend(env::var_os("PYTHONPATH").iter().flat_map(env::split_paths));
        program.environment.extend(env::join_paths(paths).map(|paths| ("PYTHONPATH", paths)));
        program.environment.extend([("PYTHONDONTWRITEBYTECODE", "1".into()), ("PYTHONUTF8", "1".into())]);
        Ok(program)
    }

    pub(super) fn python(&self) -> Result<Program, Trouble> {
        const CHECK_SYNTAX: &str =
            "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read().decode(), sys.argv[1], 'exec')";
        let copy = self.copy()?;
        let program = self.python_with(match self.shims.first() {
            Some(shim) => arguments![shim, &copy, &self.source.path],
            None => arguments![&copy],
        })?;
        self.run_tool(&program.command.to_string_lossy(), arguments!["-S", "-X", "utf8", "-c", CHECK_SYNTAX, &copy])?;
        Ok(program)
    }

    pub(super) fn python_host(&self) -> Result<Program, Trouble> {
        let host = self.write_shim("warm.py", include_str!("../shims/warm.py"))?;
        self.python_with(arguments![host, self.copy()?, self.write_shim("source.txt", &self.source.code)?])
    }

    fn node_with(&self, arguments: Vec<OsString>) -> Result<Program, Trouble> {
        static NODE: Mutex<Option<String>> = Mutex::new(None);
        let node = self.interpreter(&NODE, "NODE", &["node", "nodejs"], ["-p", "process.execPath"])?;
        // In KiB, and only where a program inherits a stack that is so large.
        let stack = if cfg!(unix) { arguments!["--stack-size=60000"] } else { Vec::new() };
        let mut program = self.program(node, [stack, arguments].concat());
        // Where this is set, Node reads all its certificates at each start, which doubles the time of a short run.
        program.environment.push(("NODE_EXTRA_CA_CERTS", OsString::new()));
        Ok(program)
    }

    pub(super) fn javascript(&self) -> Result<Program, Trouble> {
        let (copy, shims) = (self.copy()?, self.shims.iter().flat_map(|shim| arguments!["--require", shim]));
        let program = self.node_with(shims.chain(arguments![&copy]).collect())?;
        self.run_tool(&program.command.to_string_lossy(), arguments!["--check", &copy])?;
        Ok(program)
    }

    pub(super) fn javascript_host(&self) -> Result<Program, Trouble> {
        // Without a limit, Node would keep the contexts of past runs until it is over the program's.
        let heap = format!("--max-old-space-size={}", (self.workshop.memory >> 20) / 2);
        self.node_with(arguments![heap, self.write_shim("warm.js", include_str!("../shims/warm.js"))?, self.copy()?])
    }
}
