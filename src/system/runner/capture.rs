//! Takes in a program's output without holding much of it.

/// The output limit divided by this is how much is kept of the beginning, and of the end. Little is
/// kept, because the supervisor's memory counts towards that of each child that it forks.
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

    /// Returns the output that has arrived since the last call.
    pub fn take_text(&mut self) -> String {
        let gap: &[u8] = if self.dropped_text { b"\n[...]\n" } else { b"" };
        let text = String::from_utf8_lossy(&[&self.head, gap, &self.tail].concat()).into();
        *self = Capture { kept: self.kept, ..Capture::default() };
        text
    }
}
