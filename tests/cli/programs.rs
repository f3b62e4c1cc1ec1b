//! Right solutions to bend into test submissions, and the toolchains that they need.

use std::io::Write;

use serde_json::Value;

use crate::{Desk, SAMPLE};

pub const C: &str = include_str!("../../examples/solutions/snake.c");
pub const CPP: &str = include_str!("../../examples/solutions/snake.cpp");
pub const PYTHON: &str = include_str!("../../examples/solutions/snake.py");
pub const JAVA: &str = include_str!("../../examples/solutions/Main.java");
pub const KOTLIN: &str = include_str!("../../examples/solutions/snake.kt");
pub const NODE: &str = include_str!("../../examples/solutions/snake.js");
pub const RUST: &str = include_str!("../../examples/solutions/snake.rs");
pub const GO: &str = include_str!("../../examples/solutions/snake.go");
/// Never marks the start cell.
pub const WRONG_PYTHON: &str = include_str!("../../examples/wrong.py");

/// A C or C++ compiler that is given with flags has to build a program with them, since it may
/// lack the libraries that they need.
fn works(tool: &str) -> bool {
    let Some((compiler, flags)) = tool.split_once(' ') else { return which::which(tool).is_ok() };
    let (desk, header) = (Desk::new(), if compiler.ends_with("++") { "cstdio" } else { "stdio.h" });
    desk.write("a.c", format!("#include <{header}>\nint main() {{ return 0; }}\n"));
    desk.command_of(compiler, &format!("a.c {flags}"))
        .output()
        .is_ok_and(|built| built.status.success())
}

/// Whether all `tools` are installed. If not, says so, or fails where none may be skipped.
pub fn have(tools: &[&str]) -> bool {
    let Some(missing) = tools.iter().find(|tool| !works(tool)) else { return true };
    assert!(std::env::var_os("BAEM_TEST_ALL").is_none(), "{missing} is not installed");
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    // Past the test harness, which hides what a passing test prints.
    writeln!(std::io::stderr(), "skipped {test}: {missing} is not installed").ok();
    false
}

/// Ends the test early unless these tools are installed.
macro_rules! needs {
    ($($tool:expr),+) => {
        if !crate::programs::have(&[$($tool),+]) {
            return;
        }
    };
}
pub(crate) use needs;

/// `source` with one piece of it replaced.
pub fn edited(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "no {old:?} to replace");
    source.replacen(old, new, 1)
}

/// The right C program, but for adding one to its answer where `condition` holds.
pub fn wrong_if(condition: &str) -> String {
    edited(C, "\\n\", second", &format!("\\n\", second + ({condition})"))
}

/// A C program with this body for `main`.
pub fn c_main(body: &str) -> String {
    let headers = ["fcntl", "signal", "stdio", "stdlib", "string", "time", "unistd"];
    let includes: String = headers.map(|name| format!("#include <{name}.h>\n")).concat();
    format!("{includes}int main(void) {{\n{body}\nreturn 0;\n}}\n")
}

impl Desk {
    /// With the first sample, whose answer is 9, in the folder `one`.
    pub fn with_one_test() -> Desk {
        let desk = Desk::new();
        desk.write("one/1.in", SAMPLE).write("one/1.out", "9\n");
        desk
    }

    /// The JSON report on each submission.
    pub fn judge(&self, line: &str) -> Vec<Value> {
        let report = self.baem(&format!("judge --json - {line}")).json();
        report["submissions"].as_array().unwrap().clone()
    }

    /// Saves one file and judges it on the one test alone.
    pub fn judge_one(&self, name: &str, source: impl AsRef<[u8]>, flags: &str) -> Value {
        let name_word = shlex::try_quote(name).unwrap();
        let line = format!("--tests one --games 0 --no-explain {flags} -- {name_word}");
        self.write(name, source).judge(&line).remove(0)
    }
}

/// Checks the verdict, and that `words` stand somewhere in the report.
#[track_caller]
pub fn assert_judged(submission: &Value, verdict: &str, words: &str) {
    assert_eq!(submission["verdict"], verdict, "{submission:#}");
    assert!(submission.to_string().contains(words), "no {words:?} in {submission:#}");
}
