//! Holds the source to what docs/architecture.md says of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each layer may use only those before it.
const LAYERS: &str = "map engine text read runs view files checker tui cli";

/// The same within the checker.
const CHECKER: &str = "lang run judge probe explain mutate pipeline report watch";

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

type Module = Vec<String>;

fn module_of(path: &Path) -> Module {
    path.iter()
        .map(|part| part.to_str().unwrap().to_owned())
        .filter(|part| !["mod", "lib"].contains(&&**part))
        .collect()
}

/// The paths in `a::{b, c::d}`, which `text` starts with, and the rest of the text.
fn paths_in(text: &str) -> (Vec<Module>, &str) {
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        while !rest.starts_with('}') {
            let (paths, after) = paths_in(rest.trim_start_matches([',', ' ', '\n']));
            all.extend(paths);
            rest = &after[after.find([',', '}']).unwrap()..];
        }
        return (all, &rest[1..]);
    }
    let (word, rest) = text.split_at(text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len()));
    let (tails, rest) = rest.strip_prefix("::").map_or((vec![Vec::new()], rest), paths_in);
    (tails.into_iter().map(|tail| [vec![word.to_owned()], tail].concat()).collect(), rest)
}

/// Each module with each path from the crate's root that it names.
fn uses() -> Vec<(Module, Module)> {
    let mut uses = Vec::new();
    for (path, code) in sources() {
        let (own, starts) = (module_of(&path), code.match_indices("crate::").chain(code.match_indices("super::")));
        for (start, _) in starts.filter(|(start, _)| !code[..*start].ends_with("::")) {
            for used in paths_in(&code[start..]).0 {
                let ups = used.iter().take_while(|part| *part == "super").count();
                let whole =
                    if ups == 0 { used[1..].to_vec() } else { [&own[..own.len() - ups], &used[ups..]].concat() };
                uses.push((own.clone(), whole));
            }
        }
    }
    uses
}

#[test]
fn layers_use_only_those_before_them() {
    for (folder, order) in [(&[][..], LAYERS), (&["checker".to_owned()][..], CHECKER)] {
        let rank = |module: &Module| {
            let name = module.strip_prefix(folder)?.first()?;
            Some(order.split(' ').position(|known| known == name).unwrap_or_else(|| panic!("{name} has no place")))
        };
        for (user, used) in uses().iter().filter(|(user, _)| user.starts_with(folder)) {
            assert!(rank(used) <= rank(user), "{user:?} uses {used:?}");
        }
    }
}

/// A folder's `mod.rs` may share its own types with its files. What it only hands on counts as the file's that has it.
#[test]
fn no_files_or_folders_use_each_other_in_a_circle() {
    let sources: BTreeMap<Module, String> =
        sources().into_iter().map(|(path, code)| (module_of(&path), code)).collect();
    let mut edges = BTreeSet::new();
    for (user, used) in uses() {
        let shared = user.iter().zip(&used).take_while(|(one, other)| one == other).count();
        let (folder, Some(from), Some(name)) = (&user[..shared], user.get(shared), used.get(shared)) else { continue };
        let child = |name: &String| [folder, std::slice::from_ref(name)].concat();
        let handed_on = sources[folder].split("use ").skip(1).flat_map(|rest| paths_in(rest).0);
        let mut owners =
            [name.clone()].into_iter().chain(handed_on.filter(|it| it.last() == Some(name)).map(|it| it[0].clone()));
        edges.extend(
            owners.find(|it| it != from && sources.contains_key(&child(it))).map(|to| (child(from), child(&to))),
        );
    }
    // What is left when nothing more can be taken off either end lies on a circle.
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| before.iter().any(|it| it.0 == *to) && before.iter().any(|it| it.1 == *from));
        if edges == before {
            break;
        }
    }
    let circles: Vec<String> =
        edges.iter().map(|(from, to)| format!("{} uses {}", from.join("/"), to.join("/"))).collect();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn only_the_report_words_what_the_checker_finds() {
    for (path, code) in sources().iter().filter(|(path, _)| path.starts_with("checker")) {
        let is_allowed = ["report", "watch"].iter().any(|it| path.starts_with(Path::new("checker").join(it)));
        assert!(is_allowed || !code.contains("Words"), "{path:?}");
    }
}

#[test]
fn what_shows_a_run_knows_no_algorithm() {
    let views = [
        "runs/timeline",
        "view/narration",
        "view/scene",
        "view/lessons/question",
        "view/export",
        "tui/panels",
        "tui/forest",
        "tui/quiz",
    ];
    for (path, code) in sources().iter().filter(|(path, _)| views.iter().any(|view| path.starts_with(view))) {
        assert!(!code.contains("algorithms::") && !code.contains(".algorithm"), "{path:?}");
    }
}

/// Any screen may name crossterm's keys and mouse events, which are plain data.
#[test]
fn only_the_terminal_loop_reads_or_writes_the_terminal() {
    let touches_terminal = |(path, code): &(PathBuf, String)| {
        let has_streams = ["stdin", "stdout", "stderr", "print!", "println!"].iter().any(|it| code.contains(it));
        let reads_events = words_after(code, "event::").any(|it| ["read", "poll"].contains(&it));
        let sends_commands = words_after(code, "crossterm::").any(|it| it != "event");
        (path.starts_with("tui") && has_streams) || (code.contains("crossterm") && reads_events) || sends_commands
    };
    let mut users: Vec<PathBuf> = sources().into_iter().filter(touches_terminal).map(|it| it.0).collect();
    users.sort();
    assert_eq!(users, [Path::new("tui/events"), Path::new("tui/terminal")]);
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
