//! The operating system: files, interrupts, the sandbox, compilers and warm runners.

pub(crate) mod cache;
pub(crate) mod files;
pub(crate) mod fuzzer;
pub(crate) mod interrupt;
#[cfg_attr(unix, path = "os/unix.rs")]
#[cfg_attr(windows, path = "os/windows.rs")]
pub(crate) mod os;
pub(crate) mod runner;
pub(crate) mod toolchain;
