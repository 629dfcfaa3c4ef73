//! The programs in `tests/programs` and `tests/corpus`, as they are or with a slip in them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

pub fn source(name: &str) -> String {
    format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// A right program, from `floodstep algorithms --code`.
pub fn model(language: &str) -> String {
    super::outcome(super::floodstep(&[]).args(["algorithms", "two-queues", "--code", language])).1
}

/// Makes the folders in `name` too.
pub fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

/// A copy in `folder` with one piece of text replaced, and the number of that line.
pub fn slipped(name: &str, text: &str, becomes: &str, folder: &Path) -> (PathBuf, u64) {
    let code = fs::read_to_string(source(name)).unwrap().replace('\r', "");
    assert_eq!(code.matches(text).count(), 1, "{text} in {name}");
    fs::write(folder.join(name), code.replace(text, becomes)).unwrap();
    (folder.join(name), code[..code.find(text).unwrap()].matches('\n').count() as u64 + 1)
}

/// What `check --json` or `watch --json` prints. The exit status has to agree with it.
pub fn json_of(command: &mut assert_cmd::Command) -> Value {
    let (status, output, messages) = super::outcome(command);
    let report: Value = serde_json::from_str(&output).expect(&messages);
    assert_eq!(status, i32::from(report["verdict"] != "passed"));
    report
}

pub fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

/// The sentence on a right program of the corpus with one piece of text replaced.
pub fn finding_with(name: &str, judge: &str, [old, new]: [&str; 2]) -> String {
    let code = fs::read_to_string(in_tests("corpus/right").join(name)).unwrap();
    assert!(code.contains(old), "{name} lacks {old}");
    let folder = tempfile::tempdir().unwrap();
    let program = write(folder.path(), name, &code.replacen(old, new, 1));
    let report = json_of(super::floodstep(&["check", "--json", "--problem", judge]).arg(program));
    assert_ne!(report["verdict"], "passed", "{name} with {new}");
    report["finding"]["text"].to_string()
}
