//! `baem fuzz`

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;

use super::Status;
use super::console::{Progress, inform, print, warn};
use super::finding::{USUAL_FOLDER, explain_and_save};
use super::live::Live;
use super::outputs::check_folder;
use super::running::RunArgs;
use crate::common::error::{Blame, Context, Error, Result, bail};
use crate::common::text::inert_path;
use crate::judge::{Failure, Program, Searcher};
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::report::judge::entry;
use crate::report::locale::say;
use crate::search::executor::Executor;
use crate::search::explain::Counterexample;
use crate::search::run::Verdict;
use crate::search::stress::{Finding, Stress};
use crate::submissions::Machine;
use crate::system::files::cannot_write;
use crate::system::fuzzer::{self, Fuzzer, FuzzerError};
use crate::system::interrupt::check_interrupt;
use crate::system::runner::Gap;

#[derive(Args)]
pub(super) struct FuzzArgs {
    file: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    seconds: u64,
    // libFuzzer takes 0 to mean any seed.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    seed: Option<u32>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "DIR|URL")]
    source: Option<String>,
    #[command(flatten)]
    running: RunArgs,
}

/// A failure that does not repeat in a fresh process comes of something that adds up from game to
/// game, if the fuzzer has played this many before it. Then it is worth starting the fuzzer anew.
const GAMES_OF_A_LEAK: u64 = 1000;

/// How many games were played, and the one that the program failed.
type Outcome = (u64, Option<Counterexample>);

impl FuzzArgs {
    pub fn run(self) -> Result<Status> {
        self.out.iter().try_for_each(|it| check_folder(it).context(cannot_write(it)))?;
        if self.source.is_some() {
            fuzzer::dependency(self.source.as_deref())?;
        }
        self.running.report_gaps(&[Gap::InFuzzer])?;
        let (submission, machine) = self.running.start_one(Some(&self.file))?;
        let mut judgement = submission.judgement();
        let progress = Progress::new(say!("unit-seconds"), self.seconds);
        let live = Live::new(&progress, false);
        let Some(mut program) = machine.build(&submission, &mut judgement)? else {
            return print(entry(&judgement, false)).map(|()| Status::Rejected);
        };
        program.listener = &live;
        let seed =
            self.seed.unwrap_or_else(|| (RandomState::new().hash_one(()) % 999_999_999) as u32 + 1);
        inform(say!("stress-searching", seed));

        let searcher = Searcher::new(&machine.builder, &program);
        let guided = self.guided(&machine, (&program, &judgement.language), seed, &progress);
        let is_guided = guided.is_ok();
        let (games, failed) = match guided {
            Err(reason) if reason.blame != Blame::Interrupt && self.out.is_none() => {
                progress.clear();
                warn(say!("fuzz-slower", reason));
                self.unguided(&searcher, seed, &progress)?
            }
            other => other?,
        };
        progress.clear();
        let Some(case) = failed else {
            let seconds = self.seconds;
            let line = if is_guided {
                say!("fuzz-nothing", games, seconds, seed)
            } else {
                say!("stress-nothing", games, seed)
            };
            return print(line + "\n").map(|()| Status::Fine);
        };
        let failure = Failure { test: say!("stress-game", number = games), case };
        let path = explain_and_save(
            judgement,
            (&searcher, &live),
            failure,
            (Path::new(USUAL_FOLDER), "fuzz"),
        )?;
        progress.clear();
        print(say!("stress-saved", path, seed) + "\n").map(|()| Status::Rejected)
    }

    /// Searches with cargo fuzz. An error says why this program cannot be played in a fuzzer's process.
    fn guided(
        &self,
        machine: &Machine,
        (program, language): (&Program<'_>, &str),
        seed: u32,
        progress: &Progress,
    ) -> Result<Outcome> {
        fuzzer::check_tools(language)?;
        let other = || FuzzerError::OtherLanguage { language: language.into() };
        let text = &program.listing.as_ref().context(other)?.text;
        let temporary = tempfile::tempdir()?;
        let folder = self.out.as_deref().unwrap_or(temporary.path());
        fuzzer::write_crate(folder, language, text, &fuzzer::dependency(self.source.as_deref())?)?;
        if self.out.is_some() {
            inform(say!("fuzz-kept", path = inert_path(folder), command = fuzzer::plain_command()));
        }
        inform(say!("fuzz-building"));
        let fuzzer = Fuzzer::build(folder, machine.sandbox.cache.for_compiler("cargo fuzz")?)?;

        let (started, mut games) = (Instant::now(), 0);
        let left = || self.seconds.saturating_sub(started.elapsed().as_secs());
        for round in (0..).take_while(|_| left() > 0) {
            let search =
                fuzzer.search(left(), seed + round, &|| progress.reach(self.seconds - left()))?;
            games += search.games;
            let Some(text) = search.finding else { break };
            // Only a run in a fresh process may decide a verdict.
            let game = Game::solved(Instance::parse(text, Ties::Refuse).map_err(Error::from)?);
            let run = program.run(&game)?;
            if run.verdict != Verdict::Ac {
                return Ok((games, Some(Counterexample { game, run })));
            }
            if !search.is_out_of_memory && search.games < GAMES_OF_A_LEAK {
                bail!(FuzzerError::NotRepeated { games });
            }
        }
        Ok((games, None))
    }

    /// Plays the games of `baem stress` in the sandbox, which any program can.
    fn unguided(&self, searcher: &Searcher<'_>, seed: u32, progress: &Progress) -> Result<Outcome> {
        let stress = Stress { seed: seed.into(), most_games: usize::MAX, ties: Ties::Refuse };
        let Finding { passed, failed } = searcher.settled(|searcher| {
            let started = Instant::now();
            stress.run(searcher, |_| {
                progress.reach(started.elapsed().as_secs());
                started.elapsed().as_secs() < self.seconds && check_interrupt().is_ok()
            })
        })?;
        check_interrupt()?;
        let games = passed as u64 + u64::from(failed.is_some());
        Ok((games, failed.map(|(game, run)| Counterexample { game, run })))
    }
}
