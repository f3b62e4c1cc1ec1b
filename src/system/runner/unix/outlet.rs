//! One of a run's two outputs, read without waiting.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::os::fd::OwnedFd;

use crate::system::runner::capture::Capture;

pub(super) struct Outlet {
    /// `None` once every writer has gone.
    pub pipe: Option<File>,
    pub capture: Capture,
}

impl Outlet {
    pub fn new(pipe: OwnedFd, allowed: u64) -> std::io::Result<Outlet> {
        rustix::io::ioctl_fionbio(&pipe, true)?;
        Ok(Outlet { pipe: Some(File::from(pipe)), capture: Capture::new(allowed) })
    }

    /// Reads the output that is waiting, but at most 1 MiB at a time, so that a program which
    /// prints without end cannot keep the supervisor from checking its limits.
    pub fn drain(&mut self) {
        let mut buffer = [0; 16 << 10];
        for _ in 0..64 {
            match self.pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
                Some(Ok(count @ 1..)) => self.capture.keep(&buffer[..count]),
                Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => return,
                _ => return self.pipe = None,
            }
        }
    }
}
