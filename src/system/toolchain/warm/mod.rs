//! The warm runners: helper programs that keep a runtime loaded between games. This module also
//! changes a language's run command so that it starts the helper.

use crate::judge::language::WarmRunner;
use crate::system::runner::Role;

/// The first flag keeps the heap for new objects small, or the garbage of many games would look
/// like a program that uses too much memory. The second turns off the optimising compiler, which
/// would waste its time on classes that last only one game.
const JVM_FLAGS: [&str; 2] = ["-Xmn16m", "-XX:TieredStopAtLevel=1"];

impl WarmRunner {
    /// The helper's file name and text.
    pub fn source(self) -> (&'static str, &'static str) {
        match self {
            WarmRunner::Python => ("warm.py", include_str!("warm.py")),
            WarmRunner::Jvm => ("Warm.java", include_str!("Warm.java")),
            WarmRunner::Node => ("warm.js", include_str!("warm.js")),
        }
    }

    /// The command that compiles the helper, if it needs one. It targets Java 11, as on BOJ, so
    /// that the helper works on any Java that can run a submission.
    pub fn compile(self) -> Option<&'static str> {
        (self == WarmRunner::Jvm).then_some("javac --release 11 -J-XX:-UsePerfData -d . Warm.java")
    }

    pub fn role(self) -> Role {
        if self == WarmRunner::Python { Role::Forker } else { Role::Submission }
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
