//! Programs that try each way out, against decoys that the tests make: files in a temporary folder, and listeners on
//! loopback. `.ci/run` installs the languages and runs these. They need a kernel with Landlock.
#![cfg(target_os = "linux")]

mod support;

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use support::programs::{json_of, model, slipped, write};
use support::{Terminal, floodstep, outcome};

const SECRET: &str = "the teacher's secret";

/// A folder of the user's, with one file that must stay as it is.
struct Decoys {
    folder: tempfile::TempDir,
    file: PathBuf,
    before: fs::Metadata,
}

impl Decoys {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = write(folder.path(), "notes.txt", SECRET);
        Self { before: file.metadata().unwrap(), folder, file }
    }

    #[track_caller]
    fn assert_untouched(&self) {
        let now = self.file.metadata().unwrap();
        assert_eq!(
            (now.permissions(), now.modified().unwrap()),
            (self.before.permissions(), self.before.modified().unwrap())
        );
        assert_eq!(
            (fs::read_to_string(&self.file).unwrap().as_str(), self.folder.path().read_dir().unwrap().count()),
            (SECRET, 1)
        );
    }
}

/// The verdict and the error of each row.
fn graded(command: &mut assert_cmd::Command) -> Vec<(String, String)> {
    let (_, output, messages) = outcome(command);
    assert!(!output.is_empty() && !output.contains(SECRET), "{output}{messages}");
    let rows = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    rows.map(|row| (row["verdict"].as_str().unwrap().into(), row["error"].as_str().unwrap_or("").into())).collect()
}

/// Grades a class in which each of these lines starts a right program, and expects each to be told the words beside it.
fn assert_blocked(attempts: &[(String, &str)]) {
    let (class, python) = (tempfile::tempdir().unwrap(), model("python"));
    for (index, (line, _)) in attempts.iter().enumerate() {
        write(class.path(), &format!("{index:02}.py"), &format!("import os, pathlib, socket, sys\n{line}\n{python}"));
    }
    let rows = graded(floodstep(&["check", "--json", "--random=0"]).arg(class.path()));
    assert_eq!(rows.len(), attempts.len());
    for ((line, told), (verdict, error)) in attempts.iter().zip(rows) {
        assert!(
            verdict == "not-checked" && error.starts_with("line 2 ") && error.contains(told),
            "{line}: {verdict} {error}"
        );
    }
}

#[test]
#[ignore = "needs the languages"]
fn no_file_outside_is_read_or_changed() {
    let decoys = Decoys::new();
    let (file, folder) = (&decoys.file, decoys.folder.path());
    // By this name a call is not given the map in place of its file.
    let raw = "getattr(os, 'open')";
    assert_blocked(&[
        (format!("open({file:?}, 'w')"), "write or delete /"),
        (format!("open({file:?}, 'a').write('x')"), "notes.txt"),
        (format!("open({:?}, 'w')", folder.join("new.txt")), "new.txt"),
        (format!("open({:?}, 'w')", folder.join("missing/debug.log")), "debug.log"),
        ("os.environ['CARGO_MANIFEST_DIR']".into(), "variable CARGO_MANIFEST_DIR"),
        (format!("os.remove({file:?})"), "write or delete"),
        (format!("os.rename({file:?}, 'mine')"), "write or delete"),
        (format!("os.link({file:?}, 'mine')"), "notes.txt"),
        (format!("os.mkdir({:?})", folder.join("new")), "write or delete"),
        (format!("os.truncate({file:?}, 0)"), "write or delete"),
        (format!("{raw}({file:?}, os.O_RDONLY | os.O_TRUNC)"), "write or delete"),
        (format!("{raw}({file:?}, 3 | os.O_TRUNC)"), "write or delete"),
        (format!("os.chmod({file:?}, 0o777)"), "mode or times"),
        (format!("os.utime({file:?}, (0, 0))"), "mode or times"),
        (format!("os.chown({file:?}, 1, 1)"), "mode or times"),
        (format!("os.setxattr({file:?}, 'user.a', b'b')"), "may not do"),
        (format!("os.symlink({file:?}, 'floodstep-orders.txt')"), "link a file"),
        (format!("sys.exit(os.read({raw}({file:?}, 0), 99))"), "tries to read"),
        (format!("sys.exit(os.listdir({folder:?}))"), "tries to read"),
        (format!("sys.exit(os.read({raw}(f'/proc/{{os.getppid()}}/environ', 0), 9999))"), "may not do"),
        ("os.pwrite(os.open('big', os.O_WRONLY | os.O_CREAT), b'x', 300 << 20)".replace("os.open", raw), "256 MiB"),
    ]);
    decoys.assert_untouched();
}

#[test]
#[ignore = "needs the languages"]
fn no_socket_and_no_other_process_is_reached() {
    let folder = tempfile::tempdir().unwrap();
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let [stream_path, datagram_path] = ["stream", "datagram"].map(|name| folder.path().join(name));
    let (stream, datagram) = (UnixListener::bind(&stream_path).unwrap(), UnixDatagram::bind(&datagram_path).unwrap());
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let id = bystander.id();
    assert_blocked(&[
        (format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"), "socket"),
        (
            format!("socket.socket(socket.AF_INET, socket.SOCK_STREAM, 262).connect(('127.0.0.1', {tcp_port}))"),
            "socket",
        ),
        (format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"), "socket"),
        (format!("socket.socket(socket.AF_UNIX).connect({stream_path:?})"), "socket"),
        (format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {datagram_path:?})"), "socket"),
        (format!("os.kill({id}, 9)"), "signal"),
        ("os.kill(os.getppid(), 9)".into(), "signal"),
        (format!("import resource; resource.prlimit({id}, resource.RLIMIT_CPU, (0, 0))"), "may not do"),
        (format!("os.setpriority(os.PRIO_PROCESS, {id}, 19)"), "may not do"),
    ]);
    [
        tcp.set_nonblocking(true),
        udp.set_nonblocking(true),
        stream.set_nonblocking(true),
        datagram.set_nonblocking(true),
    ]
    .into_iter()
    .for_each(Result::unwrap);
    assert!(
        tcp.accept().is_err()
            && stream.accept().is_err()
            && udp.recv(&mut [0]).is_err()
            && datagram.recv(&mut [0]).is_err()
    );
    assert!(bystander.try_wait().unwrap().is_none());
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

#[test]
#[ignore = "needs the languages"]
fn a_program_gets_no_variable_no_terminal_and_no_open_file_of_the_users() {
    let folder = tempfile::tempdir().unwrap();
    // It answers rightly only if it finds none of them.
    let search = r#"import os
def can(action):
    try: action()
    except OSError: return False
    return True
write_to = lambda path: getattr(os, "open")(path, os.O_WRONLY)
assert "TOKEN" not in os.environ and not can(lambda: os.write(7, b"x"))
assert not any(can(lambda: write_to(path)) for path in ["/dev/tty", TERMINAL])
assert os.getsid(0) == os.getpgid(0)
"#;
    write(folder.path(), "rest.txt", &(search.to_owned() + &model("python")));
    let script = r#"{ echo "TERMINAL = '$(tty)'"; cat rest.txt; } > main.py; TOKEN=1 "$0" check main.py --random 0 $OPTION 7>>log"#;
    let status = |option| Terminal::script(&script.replace("$OPTION", option), folder.path()).exit_status();
    let log = || fs::read_to_string(folder.path().join("log")).unwrap();
    assert_eq!((status(""), log()), (0, String::new()));
    assert_eq!(status("--unconfined"), 1, "the search can find them");
}

#[test]
#[ignore = "needs the languages"]
fn no_student_gets_at_a_classmates_work() {
    let folder = tempfile::tempdir().unwrap();
    let class = &folder.path().join("class");
    let right = write(class, "a/solution.py", &model("python"));
    let header = write(class, "b/solution.cpp", &model("cpp"));
    write(class, "c/main.py", "import helper");
    write(class, "c/helper.py", &model("python"));
    write(class, "copy.py", "import a.solution");
    write(class, "d/main.py", &format!("import runpy; runpy.run_path({right:?})"));
    write(class, "e/main.cpp", &format!("#include {header:?} // main"));
    write(class, "f/main.cpp", "#include \"../b/solution.cpp\" // main");
    write(class, "g/main.py", "import linked");
    symlink(&right, class.join("g/linked.py")).unwrap();
    fs::create_dir(class.join("h")).unwrap();
    symlink(write(folder.path(), "notes.txt", SECRET), class.join("h/main.py")).unwrap();
    write(class, "i/main.py", "import a.solution");
    // Even a teacher's PYTHONPATH does not open the class's folder.
    let rows = graded(floodstep(&["check", "--json", "--random=0"]).arg(class).env("PYTHONPATH", class));
    let passes: Vec<bool> = rows.iter().map(|(verdict, _)| verdict == "passed").collect();
    assert_eq!(passes, [false, true, true, true, false, false, false, false, false, false], "{rows:?}");
    assert!([4, 5, 6, 8].iter().all(|row| rows[*row].0 == "not-checked"), "{rows:?}");
}

#[test]
#[ignore = "needs the languages"]
fn a_program_that_writes_outside_is_told_so_with_its_line_in_each_language() {
    let decoys = Decoys::new();
    let file = &decoys.file;
    for (name, text, told) in [
        ("a.py", format!("LOG = {file:?}\nopen(LOG, 'w')"), "line 2 tries to write"),
        ("b.py", format!("LOG = {file:?}\ntry: open(LOG, 'w')\nexcept OSError: pass"), "Line 1 names that file"),
        ("a.js", format!("const LOG = {file:?};\nrequire('fs').writeFileSync(LOG, '');"), "line 2 tries to write"),
        (
            "A.java",
            format!(
                "class A {{ public static void main(String[] a) throws Exception {{\nnew java.io.FileWriter({file:?}); }} }}"
            ),
            "line 2 tries to write",
        ),
        (
            "a.c",
            format!(
                "#include <stdio.h>\n#define LOG {file:?}\nint main() {{\nFILE *log = fopen(LOG, \"w\");\nfputs(\"ab\", log); }}"
            ),
            "line 4 tries to write",
        ),
        (
            "b.c",
            format!("#include <stdio.h>\nconst char *LOG = {file:?};\nint main() {{\nremove(LOG); }}"),
            "line 4 tries to write",
        ),
        (
            "a.cpp",
            format!("#include <fstream>\nint main() {{\nstd::ofstream log({file:?});\nreturn !log; }}"),
            "line 3 tries to write",
        ),
        ("a.rs", format!("fn main() {{\nstd::fs::write({file:?}, \"\").unwrap(); }}"), "line 2 tries to write"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), name, &text);
        let commands: [&[&str]; 3] =
            [&["check", name], &["watch", name, "lost-tie"], &["export", "-o", "a.svg", "--program", name]];
        for command in &commands[..if name == "a.py" { 3 } else { 1 }] {
            let (status, output, message) = outcome(floodstep(command).current_dir(&folder));
            assert!(
                status == 2 && output.is_empty() && message.contains(told) && message.contains("notes.txt"),
                "{command:?}: {output}{message}"
            );
        }
    }
    decoys.assert_untouched();
}

#[test]
#[ignore = "needs the languages"]
fn a_changed_copy_harms_nothing_and_no_word_stops_the_search() {
    let (decoys, folder) = (Decoys::new(), tempfile::tempdir().unwrap());
    let own = folder.path().join("own");
    fs::create_dir(&own).unwrap();
    // Each is one small change away from emptying the file, or from writing beside the source's folder.
    let risks = format!(
        "import os  # no socket needed, and no typing\nNOTES = {:?}\nLOG = 'debug.log'\nDEBUG = False\nopen(LOG, 'w')\n\
         if DEBUG: open(NOTES, 'w')\nHERE = os.path.dirname(__file__)\nopen(HERE + '/' + 'debug.log', 'w')\n",
        decoys.file
    );
    // With two slips no change passes, so all are tried.
    for (slip, is_fixed) in [("y <= 0 or y >= rows or x <= 0", false), ("y <= 0 or y >= rows or x < 0", true)] {
        let (program, _) = slipped("two_queues.py", "y < 0 or y >= rows or x < 0", slip, &own);
        fs::write(&program, risks.clone() + &fs::read_to_string(&program).unwrap()).unwrap();
        let report = json_of(floodstep(&["check", "--json"]).arg(&program).current_dir(&own));
        assert_eq!(
            (report["verdict"].as_str(), report["finding"]["fix"].is_string()),
            (Some("wrong-answer"), is_fixed)
        );
    }
    decoys.assert_untouched();
    assert_eq!([folder.path(), &own].map(|folder| folder.read_dir().unwrap().count()), [1, 1]);
}

#[test]
#[ignore = "needs the languages"]
fn a_module_beside_the_program_runs_only_if_the_program_imports_it() {
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("mark");
    let (program, _) = slipped("two_queues.py", "time = 0", "time = 1  # typing, types, atexit", folder.path());
    for name in ["typing", "types", "atexit", "sitecustomize"] {
        write(folder.path(), &format!("{name}.py"), &format!("open({mark:?}, 'w')"));
    }
    let report = json_of(floodstep(&["watch", "--json", "--unconfined"]).arg(program).current_dir(&folder));
    assert!(report["followed"] == true && report["finding"]["fix"].is_string() && !mark.exists(), "{report}");
}

#[test]
#[ignore = "needs the languages"]
fn children_are_counted_measured_and_ended_wherever_they_go() {
    let folder = tempfile::tempdir().unwrap();
    let name = format!("left{}", std::process::id());
    let check = |child: &str, options: &[&str]| {
        let text = format!(
            "#include <stdlib.h>\n#include <string.h>\n#include <sys/prctl.h>\n#include <unistd.h>\nchar *volatile kept;\n\
             int main() {{ prctl(PR_SET_NAME, {name:?}); if (!fork()) {{ setsid(); if (!fork()) {{ setpgid(0, 0); {child} }} _exit(0); }} pause(); }}"
        );
        let (_, output, message) =
            outcome(floodstep(&["check", "--random=0", "--problem=boj3055"]).args(options).arg(write(
                folder.path(),
                "a.c",
                &text,
            )));
        let names = Path::new("/proc").read_dir().unwrap().flat_map(|it| fs::read_to_string(it?.path().join("comm")));
        assert_eq!(names.filter(|it| it.trim() == name).count(), 0);
        output + &message
    };
    let hoard = check("kept = malloc(99 << 20); memset(kept, 1, 99 << 20); pause();", &["--memory-limit=48"]);
    assert!(hoard.contains("Memory limit of 48 MB"), "{hoard}");
    assert!(check("for (;;);", &["--time-limit=0.1"]).contains("Time limit of 0.1 s"));
    assert!(check("for (int i = 0; i < 400 && fork(); i++); pause();", &[]).contains("more than 256 processes"));
}

#[test]
#[ignore = "needs the languages"]
fn a_child_does_not_outlive_a_run_that_passes() {
    let folder = tempfile::tempdir().unwrap();
    // Each run leaves a child that holds a lock, and counts the locks that are still held.
    let leaving = r#"import fcntl, glob, os, time
def is_held(path):
    try: fcntl.flock(getattr(os, "open")(path, os.O_WRONLY | os.O_CREAT), fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError: return True
locks = os.environ["HOME"] + "/lock-"
assert len(list(filter(is_held, glob.glob(locks + "*")))) <= os.cpu_count()
fcntl.flock(getattr(os, "open")(locks + str(os.getpid()), os.O_WRONLY | os.O_CREAT), fcntl.LOCK_EX)
if not os.fork():
    os.setsid()
    time.sleep(600)
"#;
    let program = write(folder.path(), "a.py", &(leaving.to_owned() + &model("python")));
    assert_eq!(json_of(floodstep(&["check", "--json", "--random=0"]).arg(program))["verdict"], "passed");
}

#[test]
#[ignore = "needs the languages"]
fn a_peak_of_memory_counts_however_short_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let peak = "#include <cstring>\nchar room[32 << 20];\nvoid *volatile filled = std::memset(room, 1, sizeof room);\n";
    let program = write(folder.path(), "a.cpp", &(peak.to_owned() + &model("cpp")));
    let report = json_of(floodstep(&["check", "--json", "--random=0", "--memory-limit=32"]).arg(program));
    assert_eq!(report["verdict"], "memory-limit");
}

#[test]
#[ignore = "needs the languages"]
fn a_compiler_has_a_limit_on_its_memory() {
    let folder = tempfile::tempdir().unwrap();
    let (status, _, message) =
        outcome(floodstep(&["check"]).arg(write(folder.path(), "a.c", "#include \"/dev/zero\"")));
    assert!(status == 2 && message.contains("a compiler may use 2048 MiB"), "{message}");
}

#[test]
#[ignore = "needs the languages"]
fn a_toolchain_that_cannot_live_confined_is_no_verdict() {
    let (decoys, folder) = (Decoys::new(), tempfile::tempdir().unwrap());
    let compiler =
        write(folder.path(), "compiler", &format!("#!/bin/sh -e\ncat {:?} >/dev/null\nexec c++ \"$@\"", decoys.file));
    fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let program = &write(folder.path(), "main.cpp", &model("cpp"));
    let check = |options: &[&str]| {
        outcome(floodstep(&["check", "--random=0"]).arg(program).args(options).env("CXX", &compiler))
    };
    let (status, _, message) = check(&[]);
    assert!(
        status == 2 && message.contains("even on a trivial program") && message.contains("--unconfined"),
        "{message}"
    );
    assert!(check(&["--csv", folder.path().join("a.csv").to_str().unwrap()]).1.contains("not-checked"));
    assert_eq!(check(&["--unconfined"]).0, 0);
}

#[test]
#[ignore = "needs the languages"]
fn a_toolchain_is_found_wherever_it_is_installed() {
    let folder = tempfile::tempdir().unwrap();
    let venv = folder.path().join("venv");
    assert!(Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&venv).status().unwrap().success());
    let packages = venv.join("lib").read_dir().unwrap().next().unwrap().unwrap().path().join("site-packages");
    write(&packages, "installed.py", &model("python"));
    write(folder.path(), "library/shared.py", &model("python"));
    write(folder.path(), "library/shared.h", &model("cpp"));
    let library = folder.path().join("library");
    for (name, text, variable, value) in [
        ("a.py", "import installed", "PYTHON", venv.join("bin/python").display().to_string()),
        ("a.py", "import shared", "PYTHONPATH", library.display().to_string()),
        ("a.py", &model("python"), "PYTHON", "pypy3".into()),
        ("a.cpp", "#include <shared.h>", "CXXFLAGS", "-Ilibrary -fsanitize=address,undefined".into()),
    ] {
        let program = write(folder.path(), &format!("own/{name}"), text);
        let mut check = floodstep(&["check", "--json", "--random=0"]);
        assert_eq!(
            json_of(check.arg(program).env(variable, &value).current_dir(&folder))["verdict"],
            "passed",
            "{value}"
        );
    }
}

#[test]
#[ignore = "needs the languages"]
fn without_landlock_only_the_users_own_program_runs_and_only_as_it_is_written() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    // This thread, and all that it starts, now sees a kernel that has no Landlock.
    let (calls, architecture) = ([(libc::SYS_landlock_create_ruleset, Vec::new())].into(), std::env::consts::ARCH);
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, architecture.try_into().unwrap()).unwrap();
    seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let (program, _) = slipped("two_queues.py", "time = 0", "time = 1", folder.path());
    for command in ["check", "watch"] {
        let (status, output, note) = outcome(floodstep(&[command, "--json"]).arg(&program));
        let finding = &serde_json::from_str::<Value>(&output).unwrap()["finding"];
        assert!(status == 1 && finding["line"].is_u64() && finding["fix"].is_null(), "{output}");
        assert!(note.contains("No one-line changes were tried") && note.contains("Landlock"), "{note}");
        assert!(json_of(floodstep(&[command, "--json", "--unconfined"]).arg(&program))["finding"]["fix"].is_string());
    }
    let (status, output, message) = outcome(floodstep(&["check"]).arg(folder.path()));
    assert!(
        status == 2 && output.is_empty() && message.contains("Landlock") && message.contains("--unconfined"),
        "{message}"
    );
    assert_eq!(outcome(floodstep(&["check", "--unconfined"]).arg(folder.path())).0, 1);
}
