//! macOS, through `sandbox-exec`. This has been compiled, and never run.

use std::error::Error;
use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use super::isolation;
use super::launch::{Launch, LaunchMode};

pub(crate) const CAN_CONFINE: bool = true;

/// The paths are parameters, so that no name can be read as a rule.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow file-read* (literal "/") (literal "/dev/urandom") (literal "/dev/random") (literal "/dev/zero"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* (subpath (param "SCRATCH")))
(deny file-write-create (vnode-type SYMLINK))
"#;

pub(super) fn system_paths() -> Vec<PathBuf> {
    #[rustfmt::skip]
    const PATHS: &[&str] = &[
        "/bin", "/usr/bin", "/usr/lib", "/usr/libexec", "/usr/share",
        "/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes",
        "/Library/Apple", "/Library/Developer", "/Library/Frameworks", "/Library/Java", "/Applications/Xcode.app",
        "/private/var/db/dyld", "/private/var/db/timezone", "/private/etc/ssl/openssl.cnf",
        "/opt/homebrew/Cellar", "/opt/homebrew/lib", "/opt/homebrew/etc/openssl@3",
        "/usr/local/Cellar", "/usr/local/lib", "/usr/local/etc/openssl@3", "/nix/store",
    ];
    PATHS.iter().map(PathBuf::from).collect()
}

pub(crate) fn launch(launch: &Launch) -> Result<(), Box<dyn Error>> {
    if launch.mode != LaunchMode::Run {
        return Err(io::Error::from(io::ErrorKind::Unsupported).into());
    }
    isolation::leave_terminal()?;
    isolation::close_inherited_files();
    isolation::cap_files()?;
    let (mut command, mut profile) = (Command::new("/usr/bin/sandbox-exec"), PROFILE.to_owned());
    let mut define = |name: &str, path: PathBuf| {
        command.arg("-D").arg(OsString::from_iter([format!("{name}=").into(), path.into_os_string()]));
    };
    define("SCRATCH", launch.scratch.canonicalize()?);
    for (index, path) in launch.readable.iter().enumerate() {
        profile += &format!("(allow file-read* (subpath (param \"READABLE_{index}\")))\n");
        define(&format!("READABLE_{index}"), path.clone());
    }
    Err(command.arg("-p").arg(profile).arg(launch.program).args(launch.arguments).exec().into())
}
