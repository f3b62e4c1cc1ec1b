//! Takes in a program's output without holding much of it.

/// Of the output that is allowed, this part is kept at each end. It is small, since a forked child
/// starts with the supervisor's memory counted as its own.
const KEPT_PART: u64 = 64;

#[derive(Default)]
pub(super) struct Capture {
    pub total: u64,
    kept: usize,
    head: Vec<u8>,
    tail: Vec<u8>,
    dropped_text: bool,
}

impl Capture {
    pub fn new(allowed: u64) -> Capture {
        Capture { kept: (allowed / KEPT_PART) as usize, ..Capture::default() }
    }

    pub fn keep(&mut self, bytes: &[u8]) {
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
        *self = Capture { kept: self.kept, ..Capture::default() };
        text
    }
}
