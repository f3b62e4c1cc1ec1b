//! `baem solve`

use std::hint::black_box;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Status;
use super::console::{inform, print};
use super::mistakes::by_name;
use super::options::TiesFlag;
use crate::problem::instance::Instance;
use crate::problem::solve;
use crate::report::locale::say;
use crate::search::mistakes::{Mistake, Outcome};
use crate::system::error::Result;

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
}

fn imitate(mistake: &Mistake, game: &Instance) -> Result<Status> {
    let (outcome, waste) = mistake.model().run_counting(game);
    // The wasted work is really done, so that a judge can time it.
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
