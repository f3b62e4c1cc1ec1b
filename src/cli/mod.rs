//! The command line: one file a command, and the exit status of them all.

mod audit;
mod console;
mod error;
mod export;
mod generate;
mod judge;
mod mistakes;
mod options;
mod replay;
mod running;
mod shrink;
mod solve;
mod stress;
mod validate;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::report::locale::words;
use crate::system::error::{Blame, Result};
use crate::system::{language, runner};

/// Test sets, fuzzing and a judge for BOJ 3190 (뱀), the snake simulation
#[derive(Parser)]
#[command(name = "baem", version, max_term_width = 100)]
#[command(after_help = "Exit status: 0 all is well, 1 the thing examined is at fault, \
                        2 wrong usage or baem itself failed.")]
enum Command {
    Gen(generate::GenArgs),
    Solve(solve::SolveArgs),
    Validate(validate::ValidateArgs),
    Audit(audit::AuditArgs),
    Judge(judge::JudgeArgs),
    Stress(stress::StressArgs),
    Shrink(shrink::ShrinkArgs),
    Replay(replay::ReplayArgs),
    Export(export::ExportArgs),
    Mistakes(mistakes::MistakesArgs),
    /// Print the table of languages, which --languages overrides
    #[command(after_help = "Examples:
  baem languages > mine.json
  baem judge main.cpp --languages mine.json")]
    Languages,
    /// Print a completion script for a shell
    #[command(after_help = "Examples:
  baem completions bash > ~/.local/share/bash-completion/completions/baem
  baem completions fish > ~/.config/fish/completions/baem.fish")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Fine = 0,
    Rejected = 1,
    Failed = 2,
    Interrupted = 130,
}

impl Status {
    fn fine_if(fine: bool) -> Status {
        if fine { Status::Fine } else { Status::Rejected }
    }
}

impl Command {
    fn run(self) -> Result<Status> {
        match self {
            Command::Gen(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Validate(command) => command.run(),
            Command::Audit(command) => command.run(),
            Command::Judge(command) => command.run(),
            Command::Stress(command) => command.run(),
            Command::Shrink(command) => command.run(),
            Command::Replay(command) => command.run(),
            Command::Export(command) => command.run(),
            Command::Mistakes(command) => command.run(),
            Command::Languages => console::print(language::BUILT_IN).map(|()| Status::Fine),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Command::command(), "baem", &mut script);
                console::print(String::from_utf8(script)?).map(|()| Status::Fine)
            }
        }
    }
}

/// Runs the `baem` program.
pub fn main() -> ExitCode {
    let outcome = match &Vec::from_iter(std::env::args_os())[..] {
        [_, role, root] if role == runner::SUPERVISE => {
            runner::supervise(root.as_ref()).map(|()| Status::Fine).map_err(Into::into)
        }
        _ => Command::parse().run(),
    };
    let status = outcome.unwrap_or_else(|error| {
        console::complain(&words(&error));
        match error.blame {
            Blame::Interrupt => Status::Interrupted,
            Blame::Data => Status::Rejected,
            Blame::Tool | Blame::Machine => Status::Failed,
        }
    });
    ExitCode::from(status as u8)
}
