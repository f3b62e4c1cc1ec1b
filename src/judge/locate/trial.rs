//! Plays small games with a submission's trial program. That is a copy of the submission which
//! counts the statements that it runs, and in which each run can switch edits on.

use std::sync::LazyLock;

use crate::common::error::Result;
use crate::judge::build::Builder;
use crate::judge::listing::Listing;
use crate::judge::observe::Record;
use crate::judge::program::{Play, Program, Start};
use crate::judge::searcher::Searcher;
use crate::problem::game::Game;
use crate::search::executor::Executor;
use crate::search::generate::{Demand, Measure};
use crate::search::recipe::DEFAULT_SEED;
use crate::search::run::{Run, Verdict};
use crate::search::sweep;
use crate::syntax::{Change, Counts, Forcing, Outline, Report, Switchboard};

/// How often to try to build the trial program. Several tries are needed, because javac reports
/// errors of control flow only after the type errors are gone.
const MOST_BUILDS: usize = 4;
/// A step limit that is far above what a program needs for one game.
const AMPLE_STEPS: u64 = 5_000_000;
/// The steps allowed for setting up a game. They are enough to clear the largest board and a table
/// with a slot for each second.
const SET_UP_STEPS: u64 = 30_000;
/// The cost of a run is counted in units, and a short game in a warm runner costs 1. This many
/// steps add one unit. A run that starts a runtime, or that times out, costs the units below.
const STEPS_A_UNIT: u64 = 6000;
const COLD_UNITS: u64 = 12;
const TIMEOUT_UNITS: u64 = 400;

const FURTHER_GAMES: usize = 96;
const FURTHER_BYTES: usize = 1 << 20;

/// Builds the trial program. Edits that do not compile are left out, and the build is repeated.
pub(super) fn build<'b>(
    builder: &'b Builder,
    (original, listing): (&Program<'_>, &Listing),
    switchboard: &mut Switchboard<'_>,
) -> Result<Option<Program<'b>>> {
    for _ in 0..MOST_BUILDS {
        let text = switchboard.program();
        match builder.build_trial(original, &listing.language, &text)? {
            Ok(program) => return Ok(Some(program)),
            Err(messages) if switchboard.refuse(&text, &listing.name, &messages) => {}
            Err(_) => break,
        }
    }
    Ok(None)
}

/// A game, with the result and the statement counts of the unedited submission on it.
pub(super) struct Sample {
    pub game: Game,
    pub counts: Counts,
    pub run: Run,
    /// Steps after which an edited program is taken to be endless.
    limit: u64,
}

impl Sample {
    /// Finds the loop that did not end in a stopped run, which is the one with the most iterations
    /// for each time that it was entered. Returns the byte offset at which it begins.
    pub fn endless_loop(&self, code: &Outline) -> Option<usize> {
        let rounds = |&(whole, body): &(usize, usize)| {
            self.counts.of_statement(body) / self.counts.of_statement(whole).max(1)
        };
        // A loop that sets up the game may be long too, so of the loops that come near the most
        // iterations, the last one is chosen.
        let most = code.loops().iter().map(rounds).max()?;
        let (whole, _) = code.loops().into_iter().rfind(|each| rounds(each) * 4 >= most)?;
        (most >= 256).then(|| code.statement_ranges()[whole].start)
    }
}

pub(super) struct Trial<'a> {
    pub searcher: Searcher<'a>,
    pub switchboard: &'a Switchboard<'a>,
    pub changes: &'a [Change],
    pub samples: Vec<Sample>,
    /// The steps that a run may take in addition to those allowed for each second of the game.
    set_up: u64,
}

impl<'a> Trial<'a> {
    /// `ends` is a game on which the submission is known to end, if there is one.
    pub fn new(
        searcher: Searcher<'a>,
        switchboard: &'a Switchboard<'a>,
        changes: &'a [Change],
        ends: Option<&Game>,
    ) -> Result<Trial<'a>> {
        let mut trial =
            Trial { searcher, switchboard, changes, samples: Vec::new(), set_up: SET_UP_STEPS };
        if let Some(game) = ends {
            trial.set_up +=
                2 * Counts::of(&trial.run(game, &[], AMPLE_STEPS, Report::Counts)?.stderr).steps();
        }
        Ok(trial)
    }

    fn run(&self, game: &Game, chosen: &[usize], limit: u64, report: Report) -> Result<Run> {
        let order = Some(self.switchboard.order(self.changes, chosen, limit, report));
        self.searcher.play_one(Play { game, order })
    }

    pub fn record(&self, game: &Game, forcing: Option<Forcing>) -> Result<Run> {
        self.run(game, &[], self.set_up + 500 * u64::from(game.answer), Report::Record(forcing))
    }

    /// Records short games that nothing is learned from, by which a reading of the head is tested.
    pub fn further_records(&self) -> Result<Vec<Record>> {
        static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
            let small = sweep::games(DEFAULT_SEED, Demand::ANY.with(Measure::Side, 2, 7));
            small.filter(|it| (4..=40).contains(&it.answer)).take(FURTHER_GAMES).collect()
        });
        let count = if self.searcher.program.start == Start::Cold {
            FURTHER_GAMES / 8
        } else {
            FURTHER_GAMES
        };
        // A program that scans its board in every second leaves long records.
        let (mut records, mut bytes) = (Vec::new(), 0);
        for games in GAMES[..count].chunks(8) {
            for (game, run) in
                games.iter().zip(self.each(games.len(), |nth| self.record(&games[nth], None))?)
            {
                bytes += run.record.len();
                records.extend(Record::of(game, &run, self.switchboard.watches()));
            }
            if bytes > FURTHER_BYTES {
                break;
            }
        }
        Ok(records)
    }

    /// Whether these changes keep `statement` from running in any sample, although it ran before.
    pub fn cuts_off(&self, chosen: &[usize], statement: usize) -> Result<bool> {
        let reached =
            Vec::from_iter(self.samples.iter().map(|it| it.counts.of_statement(statement) > 0));
        if !reached.contains(&true) {
            return Ok(false);
        }
        let reaches = |nth: usize| {
            let Sample { game, limit, .. } = &self.samples[nth];
            let run = self.run(game, chosen, *limit, Report::Counts)?;
            Ok(Counts::of(&run.stderr).of_statement(statement) > 0)
        };
        Ok(!self.searcher.in_order(reached.len(), reaches, |it| *it)?.contains(&true))
    }

    pub fn each<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.searcher.in_order(count, job, |_| false)
    }

    /// Runs the unedited submission on further games, and adds them to the samples.
    pub fn sample(&mut self, games: &[Game]) -> Result<()> {
        let sample = |index: usize| {
            let game = games[index].clone();
            let limit = self.set_up + 500 * u64::from(game.answer);
            let run = self.run(&game, &[], limit, Report::Counts)?;
            Ok(Sample { counts: Counts::of(&run.stderr), game, run, limit })
        };
        let is_stuck = |sample: &Sample| sample.run.verdict == Verdict::Tle;
        let samples = self.searcher.in_order(games.len(), sample, is_stuck)?;
        // A run that was stopped on a large board is dropped, unless it is the first sample. It
        // need not be endless: a program that scans the board every second exceeds the limit too.
        let is_first = self.samples.is_empty();
        let is_clear =
            |it: &Sample| is_first || !it.counts.was_stopped || it.game.input.side() <= 12;
        self.samples.extend(samples.into_iter().filter(is_clear));

        // Set each sample's step limit near the steps that a run normally takes, so that an edit
        // which causes an endless loop is stopped early.
        let ended = self.samples.iter().filter(|sample| !sample.counts.was_stopped);
        let mut steps = Vec::from_iter(ended.map(|sample| sample.counts.steps()));
        steps.sort_unstable();
        let Some(&usual) = steps.get(steps.len() / 2) else { return Ok(()) };
        for Sample { game, counts, limit, .. } in &mut self.samples {
            let own = if counts.was_stopped { usual } else { counts.steps().max(usual) };
            let (side, apples) = (u64::from(game.input.side()), game.input.apples().len() as u64);
            let each_second = 20 + 2 * side * side + 3 * (apples + game.input.turns().len() as u64);
            *limit = 4 * own + (each_second * u64::from(game.answer + 2)).min(200_000) + 300;
        }
        Ok(())
    }

    /// Runs samples in one batch, each with its own changes. Returns the runs with their costs.
    pub fn play_all(&self, tries: &[(usize, &[usize])]) -> Result<Vec<(Run, u64)>> {
        let play = |&(sample, chosen): &(usize, &[usize])| {
            let Sample { game, limit, .. } = &self.samples[sample];
            let order = self.switchboard.order(self.changes, chosen, *limit, Report::Nothing);
            Play { game, order: Some(order) }
        };
        let runs = self.searcher.play(&tries.iter().map(play).collect::<Vec<_>>(), |_| false)?;
        let with_cost = |(run, (sample, _)): (Run, &(usize, &[usize]))| {
            let cost = self.cost(&self.samples[*sample], &run);
            (run, cost)
        };
        Ok(runs.into_iter().zip(tries).map(with_cost).collect())
    }

    /// A run of one sample with these changes, and its cost.
    pub fn play(&self, sample: usize, chosen: &[usize]) -> Result<(Run, u64)> {
        Ok(self.play_all(&[(sample, chosen)])?.swap_remove(0))
    }

    fn cost(&self, Sample { limit, counts, .. }: &Sample, run: &Run) -> u64 {
        let is_cold = self.searcher.program.start == Start::Cold;
        let is_endless = Counts::of(&run.stderr).was_stopped;
        let steps = if is_endless { *limit } else { counts.steps().min(*limit) };
        match run.verdict {
            Verdict::Tle => TIMEOUT_UNITS,
            _ => steps / STEPS_A_UNIT + if is_cold { COLD_UNITS } else { 1 },
        }
    }
}
