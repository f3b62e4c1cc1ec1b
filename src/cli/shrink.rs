//! `baem shrink`

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{inform, print};
use super::options::TiesFlag;
use super::running::{RunArgs, milliseconds};
use crate::common::error::Result;
use crate::common::text::path_text;
use crate::judge::{Depth, judge_one};
use crate::problem::game::Game;
use crate::problem::test::Test;
use crate::report::judge::entry;
use crate::report::locale::say;
use crate::search::explain::Effort;
use crate::search::run::Verdict;

#[derive(Args)]
#[command(allow_missing_positional = true)]
pub(super) struct ShrinkArgs {
    #[arg(required_unless_present = "cmd")]
    file: Option<PathBuf>,
    input: PathBuf,
    #[arg(long, value_name = "N", value_parser = milliseconds)]
    seconds: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 5000)]
    runs: usize,
    #[arg(long)]
    no_witnesses: bool,
    #[command(flatten)]
    ties: TiesFlag,
    #[command(flatten)]
    running: RunArgs,
}

impl ShrinkArgs {
    pub fn run(self) -> Result<Status> {
        let game = Game::solved(self.ties.read(&self.input)?);
        let (submission, machine) = self.running.start_one(self.file.as_deref())?;
        let mut judgement = submission.judgement();
        if let Some(program) = machine.build(&submission, &mut judgement)? {
            let effort = Effort {
                runs: self.runs,
                own_ms: self.seconds,
                try_witnesses: !self.no_witnesses,
                within: None,
            };
            let test = Test { name: path_text(&self.input), game };
            let run = judge_one(
                &mut judgement,
                (&machine.builder, &program),
                test,
                Depth::Cause(effort),
            )?;
            if run.verdict == Verdict::Ac {
                inform(say!("shrink-passes"));
                return Ok(Status::Fine);
            }
        }
        inform(entry(&judgement, false).trim_end());
        if let Some(smallest) = judgement.smallest_case() {
            if judgement.explained.counterexample.is_none() {
                inform(say!("shrink-unchanged"));
            }
            print(smallest.game.input.to_string())?;
        }
        Ok(Status::Rejected)
    }
}
