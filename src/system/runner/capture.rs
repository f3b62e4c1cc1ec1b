//! Drains a program's output without holding much of it.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::os::fd::OwnedFd;

/// Of the output that is allowed, this part is kept at each end. It is small, since a forked child
/// starts with the supervisor's memory counted as its own.
const KEPT_PART: u64 = 64;

#[derive(Default)]
pub(super) struct Capture {
    /// `None` once every writer has gone.
    pub pipe: Option<File>,
    pub total: u64,
    kept: usize,
    head: Vec<u8>,
    tail: Vec<u8>,
    dropped_text: bool,
}

impl Capture {
    pub fn new(pipe: OwnedFd, allowed: u64) -> std::io::Result<Capture> {
        rustix::io::ioctl_fionbio(&pipe, true)?;
        let kept = (allowed / KEPT_PART) as usize;
        Ok(Capture { pipe: Some(File::from(pipe)), kept, ..Capture::default() })
    }

    /// Takes what a full pipe can hold and no more, so a flood cannot keep limits unchecked.
    pub fn drain(&mut self) {
        let mut buffer = [0; 16 << 10];
        for _ in 0..64 {
            match self.pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
                Some(Ok(count @ 1..)) => self.keep(&buffer[..count]),
                Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => return,
                _ => return self.pipe = None,
            }
        }
    }

    fn keep(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (head, tail) = bytes.split_at(bytes.len().min(self.kept - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        let excess = self.tail.len().saturating_sub(self.kept);
        self.dropped_text |= !self.tail.drain(..excess).as_slice().trim_ascii().is_empty();
    }

    /// What has come since the last call.
    pub fn take_text(&mut self) -> String {
        let gap: &[u8] = if self.dropped_text { b"\n[...]\n" } else { b"" };
        let text = String::from_utf8_lossy(&[&self.head, gap, &self.tail].concat()).into();
        *self = Capture { pipe: self.pipe.take(), kept: self.kept, ..Capture::default() };
        text
    }
}
