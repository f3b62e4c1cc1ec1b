//! One run of a program on one game, and its verdict.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::mistakes::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(crate) enum Verdict {
    Ac,
    Wa,
    Pe,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Ac => "AC",
            Verdict::Wa => "WA",
            Verdict::Pe => "PE",
            Verdict::Tle => "TLE",
            Verdict::Mle => "MLE",
            Verdict::Ole => "OLE",
            Verdict::Re => "RE",
            Verdict::Ce => "CE",
        }
    }

    /// The verdict on the output of a run that exited normally. As on BOJ, the output is compared
    /// as text, so `09` is wrong when the answer is 9.
    pub fn of_output(output: &str, expected: u32) -> Verdict {
        let (output, expected) = (output.trim_ascii_end(), expected.to_string());
        if output == expected {
            Verdict::Ac
        } else if output.trim_ascii_start() == expected {
            Verdict::Pe
        } else {
            Verdict::Wa
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// How a run ended, if not by a clean exit within its limits.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "@trouble", rename_all = "kebab-case")]
pub(crate) enum Trouble {
    StillWaiting { own_ms: u64, cpu_ms: u64 },
    StoppedForOutput,
    StoppedForTime { cpu_ms: u64 },
    StoppedForSteps,
    StoppedForMemory { mib: u64 },
    TookTooLong { cpu_ms: u64 },
    UsedTooMuch { mib: u64 },
    Killed { signal: String },
    ExitStatus { status: i32 },
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Run {
    pub verdict: Verdict,
    pub trouble: Option<Trouble>,
    pub stdout: String,
    pub stderr: String,
    /// What a trial program has recorded of itself, if it was asked to.
    #[serde(skip)]
    #[cfg_attr(not(feature = "judge"), expect(dead_code))]
    pub record: String,
    pub cpu_ms: u64,
    /// CPU time plus time asleep.
    pub own_ms: u64,
    pub peak_kib: u64,
    /// Whether the run was made in a process that plays many games, and not in a fresh one.
    pub is_warm: bool,
}

impl Run {
    /// The run of a function, of which only the result is known.
    pub fn unmeasured(verdict: Verdict, stdout: String) -> Run {
        let stderr = String::new();
        Run {
            verdict,
            trouble: None,
            stdout,
            stderr,
            record: String::new(),
            cpu_ms: 1,
            own_ms: 1,
            peak_kib: 1,
            is_warm: false,
        }
    }

    /// Whether the program did the same in both, as far as a verdict or a diagnosis can tell.
    pub fn is_like(&self, other: &Run) -> bool {
        (self.verdict, self.outcome()) == (other.verdict, other.outcome())
    }

    /// What the program did, as an outcome that can be compared with that of a known mistake. It is
    /// `None` for behaviour that no mistake has, such as using too much memory.
    pub fn outcome(&self) -> Option<Outcome> {
        let output = self.stdout.trim_ascii();
        let number =
            |text: &str| text.parse().ok().filter(|number: &i64| number.to_string() == text);
        match self.verdict {
            Verdict::Re => Some(Outcome::Crash),
            Verdict::Tle => Some(Outcome::TooSlow),
            Verdict::Mle | Verdict::Ole | Verdict::Ce => None,
            _ if output.is_empty() => Some(Outcome::Silent),
            _ => number(output).map(Outcome::Answer).or_else(|| {
                let (_, last) =
                    output.rsplit_once(|c: char| c.is_whitespace() || c == ':' || c == '=')?;
                number(last).map(Outcome::Buried)
            }),
        }
    }
}
