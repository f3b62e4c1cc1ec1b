//! The helper programs that keep a runtime warm, and how each takes the place of a run command.

use serde::Deserialize;

use crate::system::runner::Role;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum WarmRunner {
    Python,
    Jvm,
    Node,
}

/// A young generation that fills slowly would look like a program that uses too much memory, and
/// the optimising compiler would spend its time on classes that last one game.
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

    /// For the Java that BOJ has, and so for any that can run a submission.
    pub fn compile(self) -> Option<&'static str> {
        (self == WarmRunner::Jvm).then_some("javac --release 11 -J-XX:-UsePerfData -d . Warm.java")
    }

    pub fn role(self) -> Role {
        if self == WarmRunner::Python { Role::Forker } else { Role::Submission }
    }

    /// `run` with the helper in `folder` put before the program, so that the runtime and its flags
    /// stay the user's. `None` if `run` has another shape.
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
