use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

const SOLUTION: &[u8] = b"int main() { if (c == 'S' || c == '*') puts(\"KAKTUS\"); }";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each student, with what is shown for them and whether that is a program.
fn rows(roster: &Roster, class: &Path) -> Vec<String> {
    let row = |it: &Submission| {
        let shown = it.shown.strip_prefix(class).unwrap().to_string_lossy().replace('\\', "/");
        format!("{}: {shown}{}", it.student, if it.read().is_some() { "" } else { " (none)" })
    };
    roster.submissions.iter().map(row).collect()
}

#[test]
fn every_student_gets_one_row_with_their_main_program() {
    let (class, inner) =
        (tempfile::tempdir().unwrap(), zipped(&[("src/Main.java", b"void main()"), ("src/Node.java", b"")]));
    let files: &[(&str, &[u8])] = &[
        ("a.py", b"import b"),
        ("b.py", b""),
        ("b (1).py.txt", b""),
        ("c.go", b""),
        ("d.zip", &inner),
        ("e.zip", b"no archive"),
        ("README.md", b""),
        ("._a.py", b""),
        ("kim_1_10_main.py", b"import grid"),
        ("kim_1_11_grid.py", b""),
        ("kim_1_12_main-1.py", b"import grid"),
        ("kim_2_13_essay.pdf", b""),
        ("1/main.py", b"print(1)"),
        ("1/test_main.py", b"import main"),
        ("2/solve.py", b"from lib.grid import read"),
        ("2/lib/grid.py", b""),
        ("2/notes.md", b"No code."),
        ("3/essay.pdf", b""),
        ("3a/main.cpp", SOLUTION),
        ("3a/main_v2.cpp", SOLUTION),
        ("4/escape.cpp", SOLUTION),
        ("4/scratch.c", b"int main() {}"),
        ("Lee Ji_5_assignsubmission_file_/work.zip", &inner),
        ("__MACOSX/1/x.py", b""),
    ];
    let expected = [
        "a: a.py",
        "b: b (1).py.txt",
        "c: c.go (none)",
        "d: d.zip/src/Main.java",
        "e: e.zip (none)",
        "kim (1): kim_1_12_main-1.py",
        "kim (2): kim_2_13_essay.pdf (none)",
        "1: 1/main.py",
        "2: 2/solve.py",
        "3: 3 (none)",
        "3a: 3a/main_v2.cpp",
        "4: 4/escape.cpp",
        "Lee Ji: Lee Ji_5_assignsubmission_file_/work.zip/src/Main.java",
    ];
    let (folder, archive) = (class.path().join("class"), class.path().join("class.zip"));
    for (name, bytes) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
    }
    fs::write(&archive, zipped(files)).unwrap();
    for class in [folder, archive] {
        let roster = Roster::of(std::slice::from_ref(&class)).unwrap();
        assert_eq!(
            (rows(&roster, &class), &roster.left_out),
            (expected.map(String::from).into(), &vec![class.join("README.md")])
        );
        let owners = [0, 3, 5, 10].map(|index| roster.submissions[index].ownership);
        assert_eq!(owners, [Ownership::Nothing, Ownership::Folder, Ownership::Folder, Ownership::Folder]);
        assert!(matches!(roster.submissions[4].program, Err(ArchiveError::Unreadable(_))));
    }
}

#[test]
fn a_folder_of_one_program_and_its_helpers_is_one_student() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.py"), "import grid").unwrap();
    fs::write(folder.path().join("grid.py"), "").unwrap();
    let roster = Roster::of(&[folder.path().to_owned()]).unwrap();
    assert!(
        matches!(&roster.submissions[..], [only] if only.shown.ends_with("main.py") && only.ownership == Ownership::Folder)
    );
}

#[test]
fn no_entry_leaves_its_folder_and_no_archive_fills_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let (archive, outside) = (folder.path().join("class.zip"), folder.path().join("outside.py"));
    for name in ["../outside.py", "a/../../outside.py", "..\\outside.py", outside.to_str().unwrap()] {
        fs::write(&archive, zipped(&[(name, b"")])).unwrap();
        assert!(matches!(Roster::of(std::slice::from_ref(&archive)), Err(ArchiveError::Escapes(_))), "{name}");
    }
    assert!(!outside.exists());

    fs::write(&archive, zipped(&[("a.py", &[0; 600]), ("b.py", &[0; 600])])).unwrap();
    let mut staging = Staging::new().unwrap();
    staging.bytes_left = 1000;
    assert_eq!((staging.unpack(&archive), staging.bytes_left), (Err(ArchiveError::TooLarge), 1000));
}
