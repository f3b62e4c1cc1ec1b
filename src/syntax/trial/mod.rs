//! The trial program: a copy of a submission that counts its steps and can run with any of the
//! proposed edits, without being built again.
//!
//! It reads its instructions, called the order, from the file [`TRIAL_FILE`]. The order begins with
//! a limit on steps, the number of a [`Report`], and the two numbers of a [`Forcing`], which are 0 if
//! there is none. For a compiled language, pairs of a site's number and a version's number follow,
//! which switch edits on. For the other languages, the edited source follows.
//!
//! A probe is a counter that is inserted into the source. Probe 0 counts steps, which are loop
//! iterations and function calls. Probe `n + 1` counts how often statement `n` runs. Whenever a
//! count reaches a power of two, the program writes `baem-hit PROBE` to stderr, so the counts are
//! known even if it crashes later. At the step limit it writes `baem-stop` and exits, so an endless
//! loop is found without measuring time. The probes are baem's own, so no coverage tool has to be
//! installed.

mod probes;
mod sites;
mod watches;
mod wraps;

use std::collections::BTreeMap;

pub(crate) use sites::Switchboard;

pub(crate) use watches::{Watch, Watched};

pub(crate) const TRIAL_FILE: &str = "baem-trial";
/// The file that the program writes its watches to, so that they cannot mix with its own output.
pub(crate) const RECORD_FILE: &str = "baem-record";
/// The program stops recording once the file is this long, and it cuts each value after
/// `MOST_VALUES` numbers. The four probe files repeat both numbers.
pub(crate) const MOST_RECORD_BYTES: usize = 4 << 20;
pub(crate) const MOST_VALUES: usize = 320;

/// What a run tells besides its output. Each includes those before it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Report {
    Nothing,
    Counts,
    Record(Option<Forcing>),
}

impl Report {
    fn number(self) -> u8 {
        match self {
            Report::Nothing => 0,
            Report::Counts => 1,
            Report::Record(_) => 2,
        }
    }
}

/// Makes one test take its other outcome, once.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Forcing {
    pub watch: usize,
    /// Which of the program's passes over the test, from 1.
    pub pass: usize,
}

/// What one run reported. Each count is rounded down to a power of two.
pub(crate) struct Counts {
    by_probe: BTreeMap<usize, u64>,
    pub was_stopped: bool,
}

impl Counts {
    pub fn of(stderr: &str) -> Counts {
        let mut by_probe = BTreeMap::<usize, u64>::new();
        for probe in stderr.lines().filter_map(|line| line.strip_prefix("baem-hit ")?.parse().ok())
        {
            by_probe.entry(probe).and_modify(|count| *count = count.saturating_mul(2)).or_insert(1);
        }
        Counts { by_probe, was_stopped: stderr.lines().any(|line| line == "baem-stop") }
    }

    pub fn steps(&self) -> u64 {
        self.by_probe.get(&0).copied().unwrap_or(0)
    }

    pub fn of_statement(&self, statement: usize) -> u64 {
        self.by_probe.get(&(statement + 1)).copied().unwrap_or(0)
    }
}
