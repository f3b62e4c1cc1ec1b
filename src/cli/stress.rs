//! `baem stress`

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use sha2::{Digest, Sha256};

use super::Status;
use super::console::{Progress, inform, print};
use super::options::TiesFlag;
use super::running::{RunArgs, milliseconds};
use crate::judge::Judgement;
use crate::report::judge::entry;
use crate::search::explain::Effort;
use crate::search::stress::Stress;
use crate::sets::Test;
use crate::system::files::write_new;
use crate::text::{counted, inert_path};

/// Search fresh games for a counterexample, then shrink, diagnose and save it
#[derive(Args)]
#[command(after_help = "Examples:
  baem stress 뱀.py
  baem stress main.cpp --seconds 60 --seed 7 --out found
  baem judge main.cpp --tests found")]
pub(super) struct StressArgs {
    /// The source file
    #[arg(required_unless_present = "cmd")]
    file: Option<PathBuf>,
    /// How long to search
    #[arg(long, value_name = "N", default_value = "10", value_parser = milliseconds)]
    seconds: u64,
    /// Stop after this many games
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// The same seed plays the same games [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where to save a finding, as an .in and .out pair
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    out: PathBuf,
    #[command(flatten)]
    ties: TiesFlag,
    #[command(flatten)]
    running: RunArgs,
}

impl StressArgs {
    pub fn run(self) -> Result<Status> {
        let (submission, builder) = self.running.start_one(self.file.as_deref())?;
        let mut judgement = Judgement::new(&submission);
        let Some(program) = judgement.built(builder.build(&submission)?) else {
            return print(entry(&judgement, false)).map(|()| Status::Rejected);
        };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        inform(format_args!("Searching with --seed {seed}"));
        let (started, time) = (Instant::now(), Duration::from_millis(self.seconds));
        let most_games = self.games.map_or(usize::MAX, |games| games as usize);
        let stress = Stress { seed, deadline: started + time, most_games, ties: self.ties.get() };
        let progress = Progress::new("seconds", time.as_secs());
        let (passed, finding) =
            stress.run(&program, || progress.reach(started.elapsed().as_secs()))?;
        drop(progress);
        let Some((test, run)) = finding else {
            print(format!("No counterexample in {} (seed {seed})\n", counted(passed, "game")))?;
            return Ok(Status::Fine);
        };

        judgement.fail(
            &builder,
            &program,
            (&test, &run),
            &[],
            Some(Effort::usual(rayon::current_num_threads())),
        )?;
        print(entry(&judgement, false))?;
        let game = judgement.explained.counterexample.map_or(test.game, |small| small.game);
        let name = format!("stress-{}", &hex::encode(Sha256::digest(game.input.to_string()))[..8]);
        write_new(&self.out, &Test { name: name.clone(), game }.files(&name, "out"))?;
        print(format!(
            "Saved as {}.in and .out (seed {seed})\n",
            inert_path(&self.out.join(name))
        ))?;
        Ok(Status::Rejected)
    }
}
