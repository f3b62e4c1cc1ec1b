//! `baem fuzz`

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;

use super::Status;
use super::console::{Progress, inform, print};
use super::finding::{USUAL_FOLDER, explain_and_save};
use super::live::Live;
use super::outputs::check_folder;
use super::running::RunArgs;
use crate::common::error::{Context, Error, Result, bail};
use crate::common::text::inert_path;
use crate::judge::{Failure, Program, Searcher};
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::report::judge::entry;
use crate::report::locale::say;
use crate::search::executor::Executor;
use crate::search::explain::Counterexample;
use crate::search::run::Verdict;
use crate::system::files::cannot_write;
use crate::system::fuzzer::{self, Fuzzer, FuzzerError};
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

impl FuzzArgs {
    pub fn run(self) -> Result<Status> {
        let findings = Path::new(USUAL_FOLDER);
        self.out.iter().try_for_each(|it| check_folder(it).context(cannot_write(it)))?;
        let dependency = fuzzer::dependency(self.source.as_deref())?;
        self.running.report_gaps(&[Gap::InFuzzer])?;
        let (submission, machine) = self.running.start_one(Some(&self.file))?;
        fuzzer::check_tools(&submission.language)?;
        let mut judgement = submission.judgement();
        let Some(program) = machine.build(&submission, &mut judgement)? else {
            return print(entry(&judgement, false)).map(|()| Status::Rejected);
        };
        let language = judgement.language.clone();
        let other = || FuzzerError::OtherLanguage { language: language.clone() };
        let text = &program.listing.as_ref().context(other)?.text;

        let temporary = tempfile::tempdir()?;
        let folder = self.out.as_deref().unwrap_or(temporary.path());
        fuzzer::write_crate(folder, &language, text, &dependency)?;
        if self.out.is_some() {
            inform(say!("fuzz-kept", path = inert_path(folder), command = fuzzer::plain_command()));
        }
        inform(say!("fuzz-building"));
        let fuzzer = Fuzzer::build(folder, machine.sandbox.cache.for_compiler("cargo fuzz")?)?;
        let seed =
            self.seed.unwrap_or_else(|| (RandomState::new().hash_one(()) % 999_999_999) as u32 + 1);
        inform(say!("stress-searching", seed));

        let (progress, started) =
            (Progress::new(say!("unit-seconds"), self.seconds), Instant::now());
        let (live, mut games) = (Live::new(&progress, false), 0);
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
                drop(fuzzer);
                let mut program: Program<'_> = program;
                program.listener = &live;
                let (test, case) =
                    (say!("stress-game", number = games), Counterexample { game, run });
                let searcher = Searcher::new(&machine.builder, &program);
                let failure = Failure { test, case };
                let path =
                    explain_and_save(judgement, (&searcher, &live), failure, (findings, "fuzz"))?;
                progress.clear();
                return print(say!("stress-saved", path, seed) + "\n").map(|()| Status::Rejected);
            }
            // Memory that is never freed adds up from game to game, so the fuzzer is started anew.
            if !search.is_out_of_memory {
                progress.clear();
                bail!(FuzzerError::NotRepeated { games });
            }
        }
        progress.clear();
        print(say!("fuzz-nothing", games, seconds = self.seconds, seed) + "\n")
            .map(|()| Status::Fine)
    }
}
