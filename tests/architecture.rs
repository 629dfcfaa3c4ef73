//! Holds the source to what docs/architecture.md says of it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each module may use only those before it.
const MODULES: &str = "threads map text engine trace read generate gallery algorithms timeline narration scene lessons files export program judge follow changes check watch tui cli";

/// The same within `tui`, from the screens up. Only those after the player hold another screen.
const SCREENS: &str = "picker compare editor player welcome watcher quiz challenge course navigation app";

/// Each source file with its path from `src`, and its code without comments and tests.
fn sources() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(path) = paths.pop() {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name.starts_with("test") {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap().replace('\r', "");
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.push((path.strip_prefix(&root).unwrap().with_extension(""), code.join("\n")));
        }
    }
    sources
}

/// The word after each `prefix`.
fn words_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).filter_map(|rest| rest.split(|it: char| !it.is_alphanumeric() && it != '_').next())
}

fn part(path: &Path, depth: usize) -> &str {
    path.iter().nth(depth).map_or("", |part| part.to_str().unwrap())
}

fn rank(order: &str, name: &str) -> Option<usize> {
    order.split_whitespace().position(|known| known == name)
}

#[test]
fn imports_run_one_way() {
    for (path, code) in sources().iter().filter(|(path, _)| !["lib", "main"].contains(&part(path, 0))) {
        let own = rank(MODULES, part(path, 0)).expect("every module has its place");
        for used in words_after(code, "crate::") {
            assert!(rank(MODULES, used).is_some_and(|rank| rank <= own), "{path:?} uses {used}");
        }
        if part(path, 0) == "tui" && !["mod", "terminal"].contains(&part(path, 1)) {
            let outside = if path.iter().count() == 2 || part(path, 2) == "mod" { "super::" } else { "tui::" };
            for used in words_after(code, outside).chain(words_after(code, "tui::")) {
                assert!(rank(SCREENS, used) <= rank(SCREENS, part(path, 1)), "{path:?} uses {used}");
            }
        }
    }
}

#[test]
fn what_shows_a_run_knows_no_algorithm() {
    let views =
        ["timeline", "narration", "scene", "lessons/question", "export", "tui/panels", "tui/forest", "tui/quiz"];
    for (path, code) in sources().iter().filter(|(path, _)| views.iter().any(|view| path.starts_with(view))) {
        assert!(!code.contains("algorithms::") && !code.contains(".algorithm"), "{path:?}");
    }
}

#[test]
fn only_the_terminal_loop_knows_crossterm() {
    let mut users: Vec<PathBuf> =
        sources().into_iter().filter(|(_, code)| code.contains("crossterm")).map(|it| it.0).collect();
    users.sort();
    assert_eq!(users, [Path::new("tui/events"), Path::new("tui/terminal")]);
}

#[test]
fn a_name_means_one_thing() {
    let mut homes = BTreeMap::new();
    for (path, code) in &sources() {
        let declarations = code.lines().filter(|line| !line.starts_with(' ')).collect::<Vec<_>>().join("\n");
        for name in ["struct ", "enum ", "type ", "trait "].iter().flat_map(|kind| words_after(&declarations, kind)) {
            assert_eq!(homes.insert(name.to_owned(), path.clone()), None, "{name} in {path:?}");
        }
    }
    assert!(homes.len() > 100);
}

/// `cargo install --git URL` looks in every folder that is not hidden, and refuses to choose between two packages.
#[test]
fn cargo_install_finds_one_package() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut paths, mut manifests) = (vec![root.to_path_buf()], Vec::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() && path != root.join("target") {
            let entries = path.read_dir().unwrap().map(Result::unwrap);
            let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
            paths.extend(visible.map(|entry| entry.path()));
        } else if path.ends_with("Cargo.toml") {
            manifests.push(path);
        }
    }
    assert_eq!(manifests, [root.join("Cargo.toml")]);
}
