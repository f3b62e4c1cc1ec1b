//! What baem and a warm runner say to each other. A warm runner is a process in the sandbox that
//! plays one game after another.
//!
//! Games and results travel in two files, so that a whole batch costs one round trip:
//!
//! 1. The runner writes a dot to its standard output to say that it is ready.
//! 2. baem fills the file `$BAEM_GAMES`, and writes a byte to the runner's standard input.
//! 3. That file holds entries: a line `SIZE NAME`, and then that many bytes. An entry named `-` is
//!    the input of a game, which is now played. Any other is a file to write into the folder first.
//! 4. After each game, the runner appends a line `STATUS OUT ERR` to the file `$BAEM_RESULTS`, and
//!    then that many bytes of standard output and of standard error. A signal is a negative status.
//! 5. After the last game it goes back to step 1.
//!
//! If the runner ends, or a game exceeds a limit, the results so far stand. If anything but the dot
//! reaches its real standard output, some game's output was missed, so no result of the batch does.

use std::io::Write;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::capture::Capture;
use super::protocol::{End, Finished};

pub(super) const READY: &str = ".";
/// A runtime may leak a little in every game, so a runner is replaced after this many.
pub(super) const LIFETIME_GAMES: u64 = 200_000;

#[derive(Default)]
pub(crate) struct Batch {
    pub(super) bytes: Vec<u8>,
    pub(super) games: usize,
}

impl Batch {
    /// Adds a file that the next game finds in its folder.
    pub fn add_file(&mut self, name: &str, text: &str) {
        writeln!(self.bytes, "{} {name}", text.len()).expect("a vector takes any bytes");
        self.bytes.extend(text.as_bytes());
    }

    pub fn add_game(&mut self, input: &str) {
        self.add_file("-", input);
        self.games += 1;
    }
}

/// How a runner did with a batch.
#[derive(Serialize, Deserialize)]
pub(super) struct Played {
    /// All that reached its real standard output.
    pub said: String,
    pub cpu_ms: u64,
    pub elapsed: Duration,
}

impl Played {
    /// Reads the complete results among `bytes`. Single games are too short to measure, so each gets
    /// an equal share of the batch's time.
    pub fn results(&self, mut bytes: &[u8], games: usize, output_limit: u64) -> Vec<Finished> {
        let mut results = Vec::new();
        if !self.said.is_empty() && self.said != READY {
            return results;
        }
        let text = |bytes: &[u8]| {
            let mut capture = Capture::new(output_limit);
            capture.keep(bytes);
            capture.take_text()
        };
        while results.len() < games
            && let Some((status, stdout, stderr)) = next_result(&mut bytes)
        {
            results.push(Finished {
                end: if status < 0 { End::Signalled(-status) } else { End::Exited(status) },
                cpu_ms: self.cpu_ms / games as u64,
                own_ms: self.elapsed.as_micros().div_ceil(1000 * games as u128) as u64,
                peak_kib: 0,
                stdout: text(stdout),
                stderr: text(stderr),
                record: String::new(),
            });
        }
        results
    }
}

fn next_result<'b>(bytes: &mut &'b [u8]) -> Option<(i32, &'b [u8], &'b [u8])> {
    let line = bytes.split_off(..=bytes.iter().position(|&byte| byte == b'\n')?)?;
    let mut words = str::from_utf8(line).ok()?.split_ascii_whitespace();
    let status: i16 = words.next()?.parse().ok()?;
    let stdout = bytes.split_off(..words.next()?.parse().ok()?)?;
    let stderr = bytes.split_off(..words.next()?.parse().ok()?)?;
    Some((status.into(), stdout, stderr))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outputs(said: &str, bytes: &[u8], games: usize) -> Vec<String> {
        let played = Played { said: said.into(), cpu_ms: 0, elapsed: Duration::ZERO };
        played.results(bytes, games, 1 << 20).into_iter().map(|it| it.stdout).collect()
    }

    #[test]
    fn only_whole_results_of_a_quiet_runner_stand() {
        let bytes = b"0 2 0\n9\n-11 1 2\nabc0 5 0\ncut";
        assert_eq!(outputs(READY, bytes, 9), ["9\n", "a"]);
        assert_eq!(outputs("", bytes, 1), ["9\n"]);
        assert_eq!(outputs("debug.", bytes, 9), [""; 0]);
        assert_eq!(outputs(READY, b"0 99999999999999999999 0\n", 9), [""; 0]);
    }
}
