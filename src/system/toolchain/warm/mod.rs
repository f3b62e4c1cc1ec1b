//! The warm runners: helper programs that play many games in one process. An interpreter's runner is
//! put into the command that runs a program, and a compiled language's into the one that links it.

use crate::judge::language::WarmRunner;

/// The first flag keeps the heap for new objects small, or the garbage of many games would look
/// like a program that uses too much memory. The second turns off the optimising compiler, which
/// would waste its time on classes that last only one game. The last two spare each game a check of
/// its classes, which they have passed in a fresh process.
const JVM_FLAGS: [&str; 4] = [
    "-Xmn16m",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
];
/// The object file that `warm.c` becomes.
pub(super) const OBJECT: &str = "warm.o";

impl WarmRunner {
    /// The helper's file name and text.
    pub fn source(self) -> (&'static str, &'static str) {
        match self {
            WarmRunner::Python => ("warm.py", include_str!("warm.py")),
            WarmRunner::Jvm => ("Warm.java", include_str!("Warm.java")),
            WarmRunner::Node => ("warm.js", include_str!("warm.js")),
            WarmRunner::C | WarmRunner::Rust => ("warm.c", include_str!("warm.c")),
        }
    }

    /// The command that compiles the helper, if it needs one.
    pub fn compile(self) -> Option<&'static str> {
        match self {
            WarmRunner::Python | WarmRunner::Node => None,
            // It targets Java 11, as on BOJ, so that it works on any Java that can run a submission.
            WarmRunner::Jvm => Some("javac --release 11 -J-XX:-UsePerfData -d . Warm.java"),
            WarmRunner::C | WarmRunner::Rust => {
                Some("cc -c warm.c -O2 -w -fPIC -ffreestanding -fno-stack-protector")
            }
        }
    }

    /// What makes a compiler link the helper, which lies in its folder.
    pub fn link_word(self) -> String {
        if self == WarmRunner::Rust { format!("-Clink-arg={OBJECT}") } else { OBJECT.into() }
    }

    /// Inserts the helper from `folder` into the command `run`, just before the program, so that
    /// the user's runtime and flags are still used. Returns `None` if `run` is not a runtime
    /// followed by a program.
    pub fn words(self, run: &[String], folder: &str) -> Option<Vec<String>> {
        let program = run.iter().position(|word| word.contains("{dir}"))?;
        let (place, helper) = match self {
            WarmRunner::Jvm => {
                let words = JVM_FLAGS.into_iter().chain(["-cp", folder, "Warm"]);
                (program.checked_sub(1)?, words.map(String::from).collect())
            }
            _ => (program, vec![format!("{folder}/{}", self.source().0)]),
        };
        (place > 0).then(|| [&run[..place], &helper, &run[place..]].concat())
    }
}
