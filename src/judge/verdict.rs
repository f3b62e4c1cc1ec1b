//! Verdicts, and how one run earns one.

use std::fmt;

use serde::Serialize;

use crate::search::mistakes::Outcome;
use crate::system::runner::{End, Finished};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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
    /// BOJ's wording.
    pub fn korean(self) -> &'static str {
        match self {
            Verdict::Ac => "맞았습니다!!",
            Verdict::Wa => "틀렸습니다",
            Verdict::Pe => "출력 형식이 잘못되었습니다",
            Verdict::Tle => "시간 초과",
            Verdict::Mle => "메모리 초과",
            Verdict::Ole => "출력 초과",
            Verdict::Re => "런타임 에러",
            Verdict::Ce => "컴파일 에러",
        }
    }

    /// The verdict on the output of a run that ended well. As on BOJ, 09 is not 9.
    pub(super) fn of_output(output: &str, expected: u32) -> Verdict {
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
        f.pad(&format!("{self:?}").to_uppercase())
    }
}

/// The verdict that a problem setter says a file must get.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(into = "String")]
pub(crate) enum Expectation {
    Exactly(Verdict),
    Rejected,
}

impl Expectation {
    pub const ACCEPTED: Expectation = Expectation::Exactly(Verdict::Ac);

    /// From a folder's name, as problem packages spell them.
    pub fn of_folder(name: &str) -> Option<Expectation> {
        Some(Expectation::Exactly(match name {
            "accepted" => Verdict::Ac,
            "wrong_answer" => Verdict::Wa,
            "presentation_error" => Verdict::Pe,
            "time_limit_exceeded" => Verdict::Tle,
            "memory_limit_exceeded" => Verdict::Mle,
            "output_limit_exceeded" => Verdict::Ole,
            "run_time_error" | "runtime_error" => Verdict::Re,
            "compile_error" => Verdict::Ce,
            "rejected" => return Some(Expectation::Rejected),
            _ => return None,
        }))
    }

    pub fn is_met_by(self, verdict: Verdict) -> bool {
        match self {
            Expectation::Exactly(expected) => verdict == expected,
            Expectation::Rejected => !matches!(verdict, Verdict::Ac | Verdict::Ce),
        }
    }
}

impl From<Expectation> for String {
    fn from(expectation: Expectation) -> String {
        match expectation {
            Expectation::Exactly(verdict) => verdict.to_string(),
            Expectation::Rejected => "rejected".into(),
        }
    }
}

/// One run of a submission on one game.
#[derive(Clone)]
pub(crate) struct Run {
    pub verdict: Verdict,
    pub finished: Finished,
}

impl Run {
    /// What the program did, in the catalogue's terms. `None` if no mistake could do that.
    pub fn outcome(&self) -> Option<Outcome> {
        let output = self.finished.stdout.trim_ascii();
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

    /// The output, cut to what fits in a report.
    pub fn printed(&self) -> String {
        crate::text::excerpt(self.finished.stdout.trim_ascii_end(), 6)
    }

    /// How the run ended, if not by a clean exit.
    pub fn trouble(&self) -> Option<String> {
        let Finished { end, cpu_ms, own_ms, peak_kib, stderr, .. } = &self.finished;
        let how = match *end {
            End::OverOwnTime => {
                format!("still waiting after {own_ms} ms, with {cpu_ms} ms of CPU time")
            }
            End::OverOutput => "stopped for writing too much".into(),
            End::OverCpu => format!("stopped after {cpu_ms} ms of CPU time"),
            End::OverMemory => format!("stopped at {} MiB", peak_kib >> 10),
            End::Signalled(signal) => format!("killed by {}", signal_name(signal)),
            End::Exited(0) if self.verdict == Verdict::Tle => {
                format!("took {cpu_ms} ms of CPU time")
            }
            End::Exited(0) if self.verdict == Verdict::Mle => {
                format!("used {} MiB", peak_kib >> 10)
            }
            End::Exited(0) => return None,
            End::Exited(status) => format!("exit status {status}"),
        };
        let crashed = matches!(end, End::Exited(1..) | End::Signalled(_));
        let stderr = if crashed { super::crash::summary(stderr) } else { String::new() };
        Some(format!("{how}\n{stderr}").trim_end().into())
    }
}

fn signal_name(signal: i32) -> String {
    match signal {
        libc::SIGSEGV => "SIGSEGV (a bad memory access or a stack overflow)".into(),
        libc::SIGABRT => "SIGABRT (an assertion or an uncaught exception)".into(),
        libc::SIGFPE => "SIGFPE (a division by zero)".into(),
        libc::SIGILL => "SIGILL (often a function that ends without its return)".into(),
        libc::SIGBUS => "SIGBUS (a bad memory access)".into(),
        libc::SIGXFSZ => "SIGXFSZ (a file that it wrote grew past 256 MiB)".into(),
        libc::SIGKILL => "SIGKILL".into(),
        other => format!("signal {other}"),
    }
}
