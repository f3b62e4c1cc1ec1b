//! `baem stress`

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;

use super::Status;
use super::console::{Progress, complain, inform, print};
use super::finding::{USUAL_FOLDER, explain_and_save};
use super::live::Live;
use super::options::TiesFlag;
use super::outputs::check_folder;
use super::running::{RunArgs, milliseconds};
use crate::common::error::{Blame, Context, Result};
use crate::common::text::inert;
use crate::judge::{Failure, Searcher};
use crate::problem::bounds::{MAX_SIDE, MIN_SIDE};
use crate::report::judge::entry;
use crate::report::locale::{say, words};
use crate::search::exhaustive::{self, Bound, USUAL_SIDE};
use crate::search::explain::Counterexample;
use crate::search::stress::{Finding, Stress};
use crate::submissions::{Machine, Submission};
use crate::system::files::cannot_write;
use crate::system::interrupt::check_interrupt;

#[derive(Args)]
pub(super) struct StressArgs {
    #[arg(required_unless_present = "cmd")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "10", value_parser = milliseconds)]
    seconds: u64,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "DIR", default_value = USUAL_FOLDER)]
    out: PathBuf,
    #[arg(long, conflicts_with_all = ["seed", "ties"])]
    exhaustive: bool,
    #[arg(long, value_name = "N", requires = "exhaustive", conflicts_with_all = ["seed", "ties"],
        default_value_t = USUAL_SIDE,
        value_parser = clap::value_parser!(u8).range(i64::from(MIN_SIDE)..=i64::from(MAX_SIDE)))]
    side: u8,
    #[command(flatten)]
    ties: TiesFlag,
    #[command(flatten)]
    running: RunArgs,
}

impl StressArgs {
    pub fn run(self) -> Result<Status> {
        check_folder(&self.out).context(cannot_write(&self.out))?;
        let paths = Vec::from_iter(self.file.clone());
        let (submissions, machine) = self.running.start_all(&paths, None)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        if !self.exhaustive {
            inform(say!("stress-searching", seed));
        }
        let mut worst = Status::Fine;
        for submission in &submissions {
            let status = self.search(&machine, submission, seed).or_else(|error| {
                if error.blame == Blame::Interrupt {
                    return Err(error);
                }
                complain(&say!("files-not-judged", path = submission.label, more = 0, error));
                Ok(Status::Failed)
            });
            worst = worst.max(status?);
        }
        Ok(worst)
    }

    fn search(&self, machine: &Machine, submission: &Submission, seed: u64) -> Result<Status> {
        let (mut judgement, time) = (submission.judgement(), Duration::from_millis(self.seconds));
        let progress = Progress::new(say!("unit-seconds"), time.as_secs());
        let live = Live::new(&progress, false);
        let Some(mut program) = machine.build(submission, &mut judgement)? else {
            return print(entry(&judgement, false)).map(|()| Status::Rejected);
        };
        let most_games = self.games.map_or(usize::MAX, |games| games as usize);
        let stress = Stress { seed, most_games, ties: self.ties.get() };
        program.listener = &live;
        let searcher = Searcher::new(&machine.builder, &program);
        // The clock starts inside the closure, so a search that is repeated without the warm runner
        // gets its full time again.
        let (Finding { passed, failed }, bound) = searcher.settled(|searcher| {
            let started = Instant::now();
            let goes_on = |games: usize| {
                if games.is_multiple_of(20) {
                    progress.reach(started.elapsed().as_secs());
                }
                progress.count_games(games);
                games < most_games && started.elapsed() < time && check_interrupt().is_ok()
            };
            match self.exhaustive {
                true => exhaustive::search(searcher, self.side, goes_on),
                false => stress.run(searcher, goes_on).map(|found| (found, Bound::default())),
            }
        })?;
        progress.clear();
        check_interrupt()?;
        let Some((game, run)) = failed else {
            let is_one_of_many = self.file.as_ref().is_some_and(|path| path.is_dir());
            let whose =
                if is_one_of_many { inert(&submission.label) + ": " } else { String::new() };
            searcher.note().iter().for_each(|note| inform(whose.clone() + &words(note)));
            let (side, Bound { seconds, games }) = (self.side, bound);
            let outcome = match self.exhaustive {
                true => say!("stress-right-on-all", games, side, seconds, more = passed - games),
                false => say!("stress-nothing", games = passed, seed),
            };
            print(whose + &outcome + "\n")?;
            return Ok(Status::Fine);
        };

        let (test, case) = (say!("stress-game", number = passed + 1), Counterexample { game, run });
        let place = (self.out.as_path(), "stress");
        let path = explain_and_save(judgement, (&searcher, &live), Failure { test, case }, place)?;
        progress.clear();
        print(match self.exhaustive {
            true => say!("finding-saved", path) + "\n",
            false => say!("stress-saved", path, seed) + "\n",
        })?;
        Ok(Status::Rejected)
    }
}
