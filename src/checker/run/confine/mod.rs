//! Keeps a program, and the compiler that builds it, away from the user's files, the network and the terminal.
//!
//! floodstep starts itself as a launcher, which gives up its rights and then becomes the program. So floodstep's
//! own process stays outside, where the program cannot reach it. docs/safety.md says what is allowed.

#[cfg(unix)]
mod isolation;
mod launch;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux/mod.rs"]
mod platform;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod platform;
#[cfg(not(any(target_os = "macos", all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))))]
#[path = "unsupported.rs"]
mod platform;
mod sandbox;

pub(super) use launch::{Launch, LaunchMode, launch_failure, own_program};
pub(super) use platform::{CAN_CONFINE, launch};
pub(super) use sandbox::Sandbox;
