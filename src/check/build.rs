//! From a source file to a program, with the user's own compiler.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use super::Trouble;
use super::process::{End, Limits, Program};

const COMPILING: Limits = Limits { time: Duration::from_secs(120), memory: u64::MAX };

pub(crate) const EXTENSIONS: &str = ".py, .c, .cpp, .java, .rs";

pub(super) struct Workshop<'a> {
    pub folder: &'a Path,
    /// The limit that a JVM has to be told of, or it would grow its heap in place of collecting garbage.
    pub memory: u64,
    pub is_interrupted: &'a dyn Fn() -> bool,
}

macro_rules! arguments {
    ($($argument:expr),*) => { vec![$(OsString::from($argument)),*] };
}

impl Workshop<'_> {
    pub(super) fn build(&self, source: &Path) -> Result<Program, Trouble> {
        let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let unreadable = |cause| Trouble::Unreadable { path: source.to_owned(), cause };
        let (text, source) = (fs::read(source).map_err(unreadable)?, std::path::absolute(source).map_err(unreadable)?);
        let binary = self.folder.join("program").with_extension(env::consts::EXE_EXTENSION);
        match extension.as_str() {
            "py" => return self.python(&source),
            "java" => return self.java(&source, &text),
            "c" => self.tool(
                "CC",
                &["cc", "gcc", "clang"],
                arguments!["-O2", "-DONLINE_JUDGE", "-o", &binary, &source, "-lm"],
            )?,
            "cpp" | "cc" | "cxx" => self.tool(
                "CXX",
                &["c++", "g++", "clang++"],
                arguments!["-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-o", &binary, &source],
            )?,
            "rs" => self.tool(
                "RUSTC",
                &["rustc"],
                arguments!["-O", "--edition=2021", "--crate-name=program", "-o", &binary, &source],
            )?,
            _ => return Err(Trouble::UnknownLanguage(source)),
        };
        Ok(self.program(binary, Vec::new()))
    }

    fn program(&self, command: impl Into<OsString>, arguments: Vec<OsString>) -> Program {
        Program { command: command.into(), arguments, folder: Some(self.folder.to_owned()) }
    }

    /// Runs the tool that the environment variable names, or else the first of `names` that exists, and returns its output.
    fn tool(&self, variable: &str, names: &[&str], arguments: Vec<OsString>) -> Result<String, Trouble> {
        let chosen = env::var(variable).ok().filter(|name| !name.is_empty());
        let names = chosen.as_deref().map_or(names.to_vec(), |name| vec![name]);
        for name in &names {
            // In the user's folder, where a version manager finds their settings.
            let tool = Program { folder: None, ..self.program(name, arguments.clone()) };
            match tool.run("", COMPILING, self.folder, self.is_interrupted) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(cause) => return Err(Trouble::CannotStart { command: name.into(), cause }),
                Ok(run) if run.end == End::CalledOff => return Err(Trouble::Interrupted),
                Ok(run) if matches!(run.end, End::Exited(status) if status.success()) => return Ok(run.output),
                Ok(run) => return Err(Trouble::DoesNotCompile(run.output + &run.errors)),
            }
        }
        Err(Trouble::NoCompiler(names.join(", ")))
    }

    /// Checks the syntax, and finds the real interpreter behind any launcher, which would slow each of the many runs.
    fn python(&self, source: &Path) -> Result<Program, Trouble> {
        const SCRIPT: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
        let interpreter = self.tool("PYTHON", &["python3", "python"], arguments!["-c", SCRIPT, source])?;
        Ok(self.program(interpreter.trim(), arguments!["-B", source]))
    }

    fn java(&self, source: &Path, bytes: &[u8]) -> Result<Program, Trouble> {
        // Korean editors on Windows save CP949, which javac refuses. The copy is UTF-8 without a byte-order mark.
        let text = match encoding_rs::UTF_8.decode(bytes) {
            (text, _, false) => text,
            _ => encoding_rs::EUC_KR.decode(bytes).0,
        };
        let outline = JavaOutline::of(&text);
        let stem = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        // javac insists that a public class be in a file of its name.
        let copy: PathBuf = self.folder.join(outline.public_class.as_ref().unwrap_or(&stem).clone() + ".java");
        fs::write(&copy, text.as_bytes()).map_err(Trouble::Scratch)?;
        self.tool(
            "JAVAC",
            &["javac"],
            arguments![
                "-J-XX:-UsePerfData",
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-d",
                self.folder,
                &copy
            ],
        )?;

        let class = outline.package + &outline.main_class.or(outline.public_class).unwrap_or(stem);
        let heap = format!("-Xmx{}m", (self.memory >> 20) * 2 / 3);
        let java = env::var_os("JAVA").unwrap_or_else(|| "java".into());
        Ok(self.program(
            java,
            arguments![
                "-XX:-UsePerfData",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xss64m",
                heap,
                "-cp",
                self.folder,
                class
            ],
        ))
    }
}

/// The names that it takes to compile and start a Java file.
#[derive(Debug, Default, PartialEq, Eq)]
struct JavaOutline {
    /// With its closing dot, or empty.
    package: String,
    public_class: Option<String>,
    /// With `$` between a nested class and the one round it.
    main_class: Option<String>,
}

impl JavaOutline {
    fn of(source: &str) -> Self {
        let code = without_comments_and_strings(source).replace('{', " { ").replace('}', " } ");
        let words: Vec<&str> = code
            .split(|it: char| !it.is_alphanumeric() && !"_$.{}".contains(it))
            .filter(|word| !word.is_empty())
            .collect();
        let mut outline = Self::default();
        // For each open brace, the class that it opens.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for pair in words.windows(2) {
            match *pair {
                ["package", name] if scopes.is_empty() => outline.package = format!("{name}."),
                ["public", _] => is_public = scopes.is_empty(),
                ["class" | "interface" | "enum" | "record", name] if name != "{" && name != "}" => {
                    declared = Some(name)
                }
                ["{", _] => {
                    if std::mem::take(&mut is_public) {
                        outline.public_class = declared.map(str::to_owned);
                    }
                    scopes.push(declared.take());
                }
                ["}", _] => _ = scopes.pop(),
                ["void", "main"] => {
                    let class = scopes.iter().flatten().copied().collect::<Vec<_>>().join("$");
                    if outline.main_class.is_none() || outline.public_class.as_ref() == Some(&class) {
                        outline.main_class = Some(class).filter(|class| !class.is_empty());
                    }
                }
                _ => {}
            }
        }
        outline
    }
}

fn without_comments_and_strings(mut source: &str) -> String {
    const PAIRS: [(&str, &str); 5] = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut code = String::new();
    while let Some(first) = source.chars().next() {
        let Some((opener, closer)) = PAIRS.iter().find(|(opener, _)| source.starts_with(opener)) else {
            code.push(first);
            source = &source[first.len_utf8()..];
            continue;
        };
        let mut rest = source[opener.len()..].chars();
        while !rest.as_str().starts_with(closer)
            && let Some(character) = rest.next()
        {
            if character == '\\' && opener == closer {
                rest.next();
            }
        }
        source = rest.as_str().strip_prefix(closer).unwrap_or("");
        code.push(' ');
    }
    code
}

#[cfg(test)]
mod tests {
    use super::JavaOutline;

    #[test]
    fn the_class_with_main_is_found_wherever_it_is() {
        let source = r#"
            // package old; public class Gone { void main
            package week3.bfs;
            class Point { char open = '{'; String text = "public class Quoted { \" void main"; }
            public final class 탈출 { /* } */ static class Inner { public static void main(String[] args) { } } }
        "#;
        let outline = JavaOutline {
            package: "week3.bfs.".into(),
            public_class: Some("탈출".into()),
            main_class: Some("탈출$Inner".into()),
        };
        assert_eq!(JavaOutline::of(source), outline);
        assert_eq!(JavaOutline::of("class Main { public static void main(String[] a) {} }").public_class, None);
    }
}
