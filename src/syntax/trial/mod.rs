//! The trial program: a submission that counts its steps, and takes any edits without a new build.
//!
//! It reads its order from the file [`TRIAL_FILE`]: a limit on steps, and 1 if it is to report.
//! For a compiled language, pairs of a site and a choice follow; for the others, the edited text.
//!
//! Probe 0 counts steps: the rounds of all loops, and calls. Probe `n + 1` counts statement `n`.
//! A report is the line `baem-hit PROBE` on stderr whenever a count reaches a power of two, so it
//! survives a crash. At the limit the program writes `baem-stop` and ends, which finds an endless
//! loop without a clock. The probes are baem's own, so no coverage tool has to be installed.

mod probes;
mod sites;
mod wraps;

use std::collections::BTreeMap;

pub(crate) use sites::Switchboard;

pub(crate) const TRIAL_FILE: &str = "baem-trial";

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
