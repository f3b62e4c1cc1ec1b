//! Games at the extreme of each measure and of each pair, with an ending that makes the body matter.
//!
//! [`Climb`] keeps the best game of each kind and edits it further. Its finds are stored as the
//! records, from which every search starts, since finding them again would take minutes.

use std::rc::Rc;
use std::sync::LazyLock;

use super::demand::Demand;
use super::measure::{Measure, Measures};
use super::menu::Menu;
use crate::problem::instance::{Instance, Ties};
use crate::problem::solve::record;
use crate::problem::trace::{Ending, Frame, Trace};
use crate::search::entropy::Entropy;
use crate::search::script::{Script, edit, play, splice, transcribe};

/// How many edits a record gets, so that each seed has games of its own.
const VARIATIONS: u32 = 6;
/// How many games are tried on the way to a demand that no record meets.
const STEPS: u32 = 2000;
const FRESH_STARTS: u32 = 100;
/// The longest game has about this many cues.
pub(crate) const MOST_CUES: usize = 300;

/// The endings in which a body that is off by one cell changes the answer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Finish {
    Tail,
    Body,
    /// A wall, with a pass just behind the tail on a cell that is still in the body.
    Pass,
}

impl Finish {
    pub fn of(trace: &Trace) -> Option<Finish> {
        match trace.ending {
            Ending::Tail => Some(Finish::Tail),
            Ending::Body => Some(Finish::Body),
            _ => trace
                .body(trace.frames.len() - 1)
                .iter()
                .any(Frame::has_no_slack)
                .then_some(Finish::Pass),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Measured {
    pub game: Instance,
    pub measures: Measures,
    pub finish: Finish,
}

impl Measured {
    /// `None` if the body does not matter to the game's ending.
    pub fn of(game: Instance) -> Option<Measured> {
        let trace = record(&game);
        Some(Measured { finish: Finish::of(&trace)?, measures: Measures::of(&game, &trace), game })
    }

    /// The number and the score of each kind that it competes in. A kind is a finish and a pair of
    /// measures, which may be the same, and the score is their product.
    pub fn scores(&self) -> impl Iterator<Item = (usize, u32)> {
        let pairs =
            (0..Measure::ALL.len()).flat_map(|one| (0..=one).map(move |other| [one, other]));
        let score =
            |pair: [usize; 2]| pair.map(|it| self.measures[Measure::ALL[it]]).iter().product();
        (self.finish as usize * PAIRS..).zip(pairs.map(score))
    }

    fn edited(&self, dice: &mut dyn Entropy) -> Option<Measured> {
        Measured::of(play(&edited(transcribe(&self.game), dice), Ties::Refuse).0)
    }
}

const PAIRS: usize = Measure::ALL.len() * (Measure::ALL.len() + 1) / 2;

fn edited(mut script: Script, dice: &mut dyn Entropy) -> Script {
    for _ in 0..=dice.below(3) / 2 {
        edit(&mut script, dice);
    }
    script.cues.truncate(MOST_CUES);
    script
}

/// The records of single measures come first. `cargo bench --bench extremes` writes the file.
pub(crate) static RECORDS: LazyLock<Vec<Measured>> = LazyLock::new(|| {
    let games = include_str!("extremes.txt").lines().map(Instance::literal);
    games.map(|game| Measured::of(game).expect("the body matters in a record")).collect()
});

/// The best game so far of each kind, with its score.
pub(crate) struct Climb(Vec<Option<(u32, Rc<Measured>)>>);

impl Climb {
    pub fn from_records() -> Climb {
        let mut climb = Climb(vec![None; 3 * PAIRS]);
        RECORDS.iter().for_each(|it| climb.offer(it.game.clone()));
        climb
    }

    /// A tie goes to the newer game, so that the search drifts across level ground.
    pub fn offer(&mut self, game: Instance) {
        let Some(measured) = Measured::of(game).map(Rc::new) else { return };
        for (kind, score) in measured.scores() {
            if self.0[kind].as_ref().is_none_or(|(best, _)| score >= *best) {
                self.0[kind] = Some((score, measured.clone()));
            }
        }
    }

    /// Edits one of the best games, offers the result, and returns its script.
    pub fn step(&mut self, dice: &mut dyn Entropy) -> Script {
        let pick = |dice: &mut dyn Entropy| {
            let mut from_anywhere =
                self.0.iter().cycle().skip(dice.index(self.0.len())).take(self.0.len());
            transcribe(&from_anywhere.find_map(Option::as_ref).expect("there are records").1.game)
        };
        let mut script = pick(dice);
        if dice.one_in(8) {
            splice(&mut script, &pick(dice), dice);
        }
        let script = edited(script, dice);
        self.offer(play(&script, Ties::Refuse).0);
        script
    }

    /// The best game of each kind that has one, with the kind's number and the score.
    #[cfg(feature = "judge")]
    pub fn best(&self) -> impl Iterator<Item = (usize, u32, &Measured)> {
        self.0
            .iter()
            .enumerate()
            .filter_map(|(kind, best)| best.as_ref().map(|it| (kind, it.0, &*it.1)))
    }
}

/// The `nth` record in a circle. From the second lap on it is edited, whatever that does to it.
pub(crate) fn varied(nth: usize, dice: &mut dyn Entropy) -> Instance {
    let game = &RECORDS[nth % RECORDS.len()].game;
    if nth < RECORDS.len() {
        game.clone()
    } else {
        play(&edited(transcribe(game), dice), Ties::Refuse).0
    }
}

/// A game of the scenario `extreme`: a record that meets the demand, changed without lowering any of
/// its measures. If there is none, the game that a climb towards the demand ends in.
pub(super) fn draft(dice: &mut dyn Entropy, demand: &Demand) -> Instance {
    let distance = |it: &Measured| demand.distance(&it.measures);
    let fitting: Vec<&Measured> = RECORDS.iter().filter(|it| distance(it) == 0).collect();
    if !fitting.is_empty() {
        let nth = demand.nth.map_or_else(|| dice.index(fitting.len()), |nth| nth as usize);
        let mut best = fitting[nth % fitting.len()].clone();
        for _ in 0..VARIATIONS {
            let is_no_lower = |it: &Measured| {
                Measure::ALL.iter().all(|&each| it.measures[each] >= best.measures[each])
            };
            best = best
                .edited(dice)
                .filter(|it| it.finish == best.finish && distance(it) == 0 && is_no_lower(it))
                .unwrap_or(best);
        }
        return best.game;
    }
    let menu = Menu::within(*demand);
    let fresh = (0..FRESH_STARTS).filter_map(|_| Measured::of(menu.game(dice, Ties::Refuse)?));
    let mut best =
        fresh.chain(RECORDS.iter().cloned()).min_by_key(distance).expect("there are records");
    for _ in 0..STEPS {
        if distance(&best) > 0 {
            best = best.edited(dice).filter(|it| distance(it) <= distance(&best)).unwrap_or(best);
        }
    }
    best.game
}

/// The most of each measure that a record reaches.
#[cfg(feature = "judge")]
pub(crate) fn known_most(measure: Measure) -> u32 {
    RECORDS.iter().map(|it| it.measures[measure]).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{library, stress::Stress};

    /// A solver that keeps only the body's last `runs` runs misses a bite on an older one.
    fn bites_behind(runs: u32, game: &Instance) -> bool {
        Measured::of(game.clone())
            .is_some_and(|it| it.finish == Finish::Tail && it.measures[Measure::Bends] > runs)
    }

    #[test]
    fn thorough_and_stress_bite_behind_90_bends() {
        for seed in 1..=2 {
            assert!(
                library::set("thorough", seed)
                    .unwrap()
                    .iter()
                    .any(|it| bites_behind(90, it.game()))
            );
            let stress = Stress { seed, most_games: 0, ties: Ties::Refuse };
            assert!((0..500).any(|nth| bites_behind(90, &stress.game(nth).input)));
        }
    }

    #[test]
    #[cfg(feature = "judge")]
    fn a_climb_gains_from_a_plain_game() {
        use crate::search::entropy::Seeded;

        let (mut climb, mut dice) = (Climb(vec![None; 3 * PAIRS]), Seeded::quick(1));
        climb.offer(Instance::literal("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D"));
        (0..3000).for_each(|_| drop(climb.step(&mut dice)));
        assert!(climb.best().any(|(.., it)| it.measures[Measure::Bends] > 20));
    }
}
