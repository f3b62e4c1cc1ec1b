//! `baem solve`

use std::hint::black_box;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Status;
use super::console::{complain, inform, print};
use super::error::UsageError;
use super::mistakes::by_name;
use super::options::TiesFlag;
use crate::common::error::{Result, bail};
use crate::common::text::inert_path;
use crate::problem::instance::Instance;
use crate::problem::solve;
use crate::report::locale::{say, words};
use crate::search::mistakes::{Mistake, Outcome};
use crate::sets::{FaultKind, Folder};
use crate::system::files::write_whole;

#[derive(Args)]
pub(super) struct SolveArgs {
    #[arg(default_value = "-")]
    file: PathBuf,
    #[arg(long, value_enum, default_value_t = Solver::Fast)]
    solver: Solver,
    #[arg(long, value_name = "NAME", value_parser = by_name, conflicts_with = "solver")]
    mistake: Option<&'static Mistake>,
    #[command(flatten)]
    ties: TiesFlag,
}

#[derive(Clone, Copy, ValueEnum)]
enum Solver {
    Fast,
    Reference,
    Tail,
}

impl SolveArgs {
    pub fn run(self) -> Result<Status> {
        if self.file.is_dir() {
            return self.answer_folder();
        }
        let game = self.ties.read(&self.file)?;
        if let Some(mistake) = self.mistake {
            return imitate(mistake, &game);
        }
        let answer = match self.solver {
            Solver::Fast => solve::fast(&game),
            Solver::Reference => solve::reference(&game),
            Solver::Tail => solve::tail(&game),
        };
        print(format!("{answer}\n")).map(|()| Status::Fine)
    }

    /// Writes the answers that are missing. One that is there is checked, and never replaced.
    fn answer_folder(&self) -> Result<Status> {
        if self.mistake.is_some() {
            bail!(UsageError::MistakeOnFolder);
        }
        let folder = Folder::scan(&self.file)?;
        let (extension, Folder { pairs, mut faults, groups }) = (folder.answer_extension(), folder);
        let mut answers = 0;
        for pair in &pairs {
            let (test, found) = pair.inspect(&groups, self.ties.get())?;
            faults.extend(found);
            let path = pair.input.with_extension(extension);
            if let Some(test) = test.filter(|_| pair.answers.is_empty() && !path.exists()) {
                write_whole(&path, test.answer_text().as_bytes())?;
                answers += 1;
            }
        }
        faults.retain(|fault| matches!(fault.kind, FaultKind::Invalid | FaultKind::WrongAnswer));
        faults.iter().for_each(|fault| complain(&words(fault)));
        print(say!("solve-wrote", answers, path = inert_path(&self.file)) + "\n")?;
        Ok(Status::fine_if(faults.is_empty()))
    }
}

fn imitate(mistake: &Mistake, game: &Instance) -> Result<Status> {
    let (outcome, waste) = mistake.model().run_counting(game);
    // A slow mistake only counts its wasted steps. This loop really performs that many, so that a
    // judge which times this command sees it as slow.
    black_box((0..waste).fold(1_u64, |state, step| (state ^ step).wrapping_mul(state | 3)));
    match outcome {
        Outcome::Answer(answer) => print(format!("{answer}\n"))?,
        Outcome::Buried(answer) => print(format!("N = {}\n{answer}\n", game.side()))?,
        Outcome::TooSlow => print(format!("{}\n", solve::fast(game)))?,
        Outcome::Silent => {}
        Outcome::Crash => {
            inform(say!("solve-crash"));
            return Ok(Status::Rejected);
        }
    }
    Ok(Status::Fine)
}
