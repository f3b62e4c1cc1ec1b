//! `baem run`

use std::io::IsTerminal;
use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{inform, print};
use super::options::TiesFlag;
use super::running::RunArgs;
use crate::common::error::Result;
use crate::common::text::path_text;
use crate::judge::{Depth, judge_one};
use crate::problem::game::Game;
use crate::problem::test::Test;
use crate::report;
use crate::report::locale::say;
use crate::search::run::Verdict;

#[derive(Args)]
pub(super) struct OneRunArgs {
    file: PathBuf,
    #[arg(default_value = "-")]
    input: PathBuf,
    #[command(flatten)]
    ties: TiesFlag,
    #[command(flatten)]
    running: RunArgs,
}

impl OneRunArgs {
    pub fn run(self) -> Result<Status> {
        let (submission, machine) = self.running.start_one(Some(&self.file))?;
        let mut judgement = submission.judgement();
        let Some(program) = machine.build(&submission, &mut judgement)? else {
            return print(report::judge::entry(&judgement, false)).map(|()| Status::Rejected);
        };
        if self.input == *"-" && std::io::stdin().is_terminal() {
            inform(if cfg!(windows) { say!("run-paste-windows") } else { say!("run-paste") });
        }
        let game = Game::solved(self.ties.read(&self.input)?);
        let test = Test { name: path_text(&self.input), game: game.clone() };
        let run = judge_one(&mut judgement, (&machine.builder, &program), test, Depth::Lines)?;
        print(report::run::render(&judgement, &game, &run))?;
        Ok(Status::fine_if(run.verdict == Verdict::Ac))
    }
}
