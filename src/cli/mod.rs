//! The command line. Each command has its own file, and this one decides the exit status.

mod audit;
mod class;
mod console;
mod doctor;
mod error;
mod export;
mod finding;
mod fuzz;
mod generate;
mod help;
mod idle;
mod judge;
mod live;
mod locale;
mod mistakes;
mod options;
mod outputs;
mod replay;
mod run;
mod running;
mod settle;
mod shrink;
mod solve;
mod stress;
mod validate;
mod watch;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::common::error::{Blame, Result};
use crate::judge::language;
use crate::report::locale::{Locale, words};
use crate::system::runner;

#[derive(Parser)]
#[command(name = "baem", version, max_term_width = 100)]
enum Command {
    Gen(generate::GenArgs),
    Solve(solve::SolveArgs),
    Validate(validate::ValidateArgs),
    Audit(audit::AuditArgs),
    Judge(Box<judge::JudgeArgs>),
    Run(run::OneRunArgs),
    Stress(stress::StressArgs),
    Fuzz(fuzz::FuzzArgs),
    Shrink(shrink::ShrinkArgs),
    Replay(replay::ReplayArgs),
    Export(export::ExportArgs),
    Mistakes(mistakes::MistakesArgs),
    Doctor(doctor::DoctorArgs),
    Statement,
    Languages,
    Completions { shell: clap_complete::Shell },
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
            Command::Run(command) => command.run(),
            Command::Stress(command) => command.run(),
            Command::Fuzz(command) => command.run(),
            Command::Shrink(command) => command.run(),
            Command::Replay(command) => command.run(),
            Command::Export(command) => command.run(),
            Command::Mistakes(command) => command.run(),
            Command::Doctor(command) => command.run(),
            Command::Statement => console::print(crate::sets::plain_text(Locale::chosen().code())?)
                .map(|()| Status::Fine),
            Command::Languages => {
                console::print(language::built_in(std::env::consts::OS)?).map(|()| Status::Fine)
            }
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut command(), "baem", &mut script);
                console::print(String::from_utf8(script)?).map(|()| Status::Fine)
            }
        }
    }
}

fn command() -> clap::Command {
    help::described(Command::command().arg(locale::flag()))
}

/// Runs the `baem` program.
pub fn main() -> ExitCode {
    let outcome = match &Vec::from_iter(std::env::args_os())[..] {
        [_, role, root] if role == runner::SUPERVISE => {
            runner::supervise(root.as_ref()).map(|()| Status::Fine).map_err(Into::into)
        }
        arguments => locale::choose(arguments).and_then(|()| match command().try_get_matches() {
            Ok(matches) => {
                let idle =
                    matches.subcommand().into_iter().flat_map(|(name, own)| idle::flags(name, own));
                idle.for_each(|flag| console::warn(words(&flag)));
                Command::from_arg_matches(&matches)?.run()
            }
            Err(stop) => locale::show(&stop),
        }),
    };
    let status = outcome.unwrap_or_else(|error| {
        console::complain(&words(&error));
        match error.blame {
            Blame::Interrupt => Status::Interrupted,
            Blame::Data => Status::Rejected,
            Blame::Tool | Blame::Machine | Blame::Browser => Status::Failed,
        }
    });
    ExitCode::from(status as u8)
}

#[cfg(test)]
mod tests;
