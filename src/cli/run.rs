//! `baem run`

use std::io::IsTerminal;
use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{inform, print};
use super::options::TiesFlag;
use super::running::RunArgs;
use crate::judge::{Judgement, Searcher};
use crate::problem::game::Game;
use crate::report;
use crate::report::locale::say;
use crate::search::executor::Executor;
use crate::search::explain::Counterexample;
use crate::search::run::Verdict;
use crate::system::error::Result;
use crate::system::text::path_text;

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
        let (submission, builder) = self.running.start_one(Some(&self.file))?;
        let mut judgement = Judgement::new(&submission);
        let Some(program) = judgement.built(builder.build(&submission)?) else {
            return print(report::judge::entry(&judgement, false)).map(|()| Status::Rejected);
        };
        if self.input == *"-" && std::io::stdin().is_terminal() {
            inform(if cfg!(windows) { say!("run-paste-windows") } else { say!("run-paste") });
        }
        let game = Game::solved(self.ties.read(&self.input)?);
        let run = program.run(&game)?;
        if run.verdict != Verdict::Ac {
            let searcher = Searcher::new(&builder, &program);
            let case = Counterexample { game: game.clone(), run: run.clone() };
            judgement.fail(&searcher, (path_text(&self.input), case), &[], None)?;
            judgement.find_lines(&searcher);
        }
        print(report::run::render(&judgement, &game, &run))?;
        Ok(Status::fine_if(run.verdict == Verdict::Ac))
    }
}
