//! The operating system: files, interrupts, threads, the sandbox and toolchains. No snake.

pub(crate) mod error;
pub(crate) mod files;
pub(crate) mod interrupt;
pub(crate) mod language;
pub(crate) mod memo;
#[cfg_attr(unix, path = "os/unix.rs")]
#[cfg_attr(windows, path = "os/windows.rs")]
pub(crate) mod os;
pub(crate) mod queue;
pub(crate) mod runner;
pub(crate) mod text;
