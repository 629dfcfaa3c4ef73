//! Keeps other people's code from writing outside its folder and from using TCP, where Linux's Landlock can.

use std::path::Path;

/// How much of that this system can enforce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub(crate) enum Confinement {
    Full,
    /// Linux before 6.7 has no rules for the network.
    FilesOnly,
    Unavailable,
}

impl Confinement {
    /// Tries it out, on a thread that does nothing else.
    pub(crate) fn available() -> Self {
        let trial = std::thread::Builder::new().spawn(|| Self::enter(&std::env::temp_dir()));
        trial.ok().and_then(|thread| thread.join().ok()).unwrap_or(Self::Unavailable)
    }

    /// Confines this thread for good, with every thread and program that it starts from now on.
    #[cfg(target_os = "linux")]
    pub(crate) fn enter(folder: &Path) -> Self {
        use landlock::{
            ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
            RulesetCreatedAttr, RulesetStatus, Scope,
        };
        let network = AccessNet::from_all(ABI::V4);
        let confine = || -> Result<_, Box<dyn std::error::Error>> {
            let writing = AccessFs::from_write(ABI::V3);
            let rules =
                Ruleset::default().handle_access(writing)?.handle_access(network)?.scope(Scope::Signal)?.create()?;
            let rules = rules.add_rule(PathBeneath::new(PathFd::new(folder)?, writing))?;
            let rules = rules
                .add_rule(PathBeneath::new(PathFd::new("/dev/null")?, AccessFs::WriteFile | AccessFs::Truncate))?;
            Ok(rules.restrict_self()?.ruleset)
        };
        let knows_network =
            Ruleset::default().set_compatibility(CompatLevel::HardRequirement).handle_access(network).is_ok();
        match confine() {
            Ok(RulesetStatus::NotEnforced) | Err(_) => Self::Unavailable,
            Ok(_) if knows_network => Self::Full,
            Ok(_) => Self::FilesOnly,
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn enter(_folder: &Path) -> Self {
        Self::Unavailable
    }
}
