//! A situation is two or three conditions that hold in the same second, such as heading left and
//! eating an apple, together with a slip: a wrong step that would change the answer there.
//!
//! People copy a branch for each heading, or copy the whole loop for the run after the last turn,
//! and get one copy wrong. A set finds that only if some game's answer depends on that copy.

#[cfg(feature = "judge")]
pub(crate) mod details;
mod other_cell;
mod second;

use std::sync::LazyLock;

pub(crate) use second::{Condition, Second, Slip, seconds};

use crate::problem::instance::Instance;
use crate::problem::solve::record;

/// Two or three conditions whose values are combined. `slips` has a bit for each slip that forms
/// situations with them.
struct Combination {
    conditions: Vec<Condition>,
    slips: u8,
    /// Where its combinations begin in a [`Coverage`].
    offset: usize,
    /// For each condition, its index and a multiplier. The sum of each value times its multiplier
    /// numbers the combination, as the digits of a number do. Unused entries are zero.
    digits: [(usize, usize); 3],
}

impl Combination {
    fn size(&self) -> usize {
        self.conditions.iter().map(|condition| condition.values().len()).product()
    }

    fn cell(&self, Second { values, .. }: &Second) -> usize {
        let [first, second, third] =
            self.digits.map(|(at, weight)| usize::from(values[at]) * weight);
        self.offset + first + second + third
    }
}

/// Every pair of conditions, and then the triples by which copied code typically differs.
static COMBINATIONS: LazyLock<Vec<Combination>> = LazyLock::new(|| {
    use Condition::*;
    let (collision, unmarked) = (Slip::Collision.bit(), Slip::HeadUnmarked.bit());
    let slips_of = |pair: [Condition; 2]| match pair {
        // A game has one ending, so `HeadUnmarked` matters in at most one of its seconds. Covering
        // it with every pair would take many games, so only these few pairs include that slip.
        [Heading, Phase | Apple] | [Phase | Turn, Apple] => u8::MAX,
        [Heading, Turn | Move | Row | Column] | [Phase, Turn | Move] => !unmarked,
        _ => collision,
    };
    let mut combinations: Vec<(Vec<Condition>, u8)> = Vec::new();
    let paired = &Condition::ALL[..Return as usize];
    for (nth, &first) in paired.iter().enumerate() {
        let others = paired[nth + 1..].iter();
        combinations.extend(others.map(|&other| (vec![first, other], slips_of([first, other]))));
    }
    combinations.extend([
        (vec![Heading, Phase, Ahead], collision),
        (vec![Heading, Phase, Apple], !unmarked),
        (vec![Heading, Phase, Turn], !unmarked),
        (vec![Heading, Phase, Row], collision),
        (vec![Heading, Phase, Column], collision),
        (vec![Heading, Turn, Apple], !unmarked),
        (vec![Heading, Ahead, Move], collision),
        // The last two are not in `REQUIRED`. The slips of the very last belong to a whole run, so
        // no single second sets any.
        (vec![Ahead, Return], collision),
        (vec![Heading, Phase, OtherCell], 0),
    ]);
    let mut end = 0;
    let place = |(conditions, slips): (Vec<Condition>, u8)| {
        let (mut digits, mut size) = ([(0, 0); 3], 1);
        for (digit, &condition) in digits.iter_mut().zip(conditions.iter().rev()) {
            *digit = (condition as usize, size);
            size *= condition.values().len();
        }
        end += size;
        Combination { conditions, slips, offset: end - size, digits }
    };
    combinations.into_iter().map(place).collect()
});

/// Small games that between them reach every situation that any game can.
pub(crate) static WITNESSES: LazyLock<Vec<Instance>> =
    LazyLock::new(|| include_str!("witnesses.txt").lines().map(Instance::literal).collect());

pub(crate) static REACHABLE: LazyLock<Coverage> =
    LazyLock::new(|| WITNESSES.iter().map(Coverage::of).fold(Coverage::none(), Coverage::with));

/// The situations without which a recipe that asks for all is refused. The others need games that
/// end in special ways, and a stored recipe may have no room for those.
pub(crate) static REQUIRED: LazyLock<Coverage> = LazyLock::new(|| {
    let mut required = Coverage::none();
    (0..COMBINATIONS[COMBINATIONS.len() - 2].offset).for_each(|cell| required.set(cell, u8::MAX));
    required.common(&REACHABLE)
});

#[derive(Debug, PartialEq)]
pub(crate) struct Situation {
    /// A value of each of its conditions.
    pub values: Vec<&'static str>,
    pub slip: Slip,
}

/// A set of situations: for each combination of values, a byte with a bit for each slip.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Coverage(Vec<u64>);

impl Coverage {
    pub fn none() -> Coverage {
        Coverage(vec![
            0;
            COMBINATIONS.last().map_or(0, |last| last.offset + last.size()).div_ceil(8)
        ])
    }

    pub fn of(game: &Instance) -> Coverage {
        let (trace, mut covered) = (record(game), Coverage::none());
        let mut seconds = seconds(game, &trace);
        seconds.dedup();
        let (mut cells, turn) = (Vec::new(), Slip::TurnLost.bit());
        for second in &seconds {
            cells.clear();
            cells.extend(
                COMBINATIONS
                    .iter()
                    .map(|combination| (combination.cell(second), combination.slips)),
            );
            let is_news =
                || cells.iter().any(|&(cell, slips)| slips & turn & !covered.slips(cell) != 0);
            let loses_turn = second.turn.is_some_and(|index| {
                is_news() && second::turn_matters(game, index, trace.answer())
            });
            let shown = second.slips | if loses_turn { turn } else { 0 };
            cells.iter().for_each(|&(cell, slips)| covered.set(cell, slips & shown));
        }
        let last_run = COMBINATIONS[COMBINATIONS.len() - 1].cell(&seconds[seconds.len() - 1]);
        for (other, slips) in other_cell::slips(game, &trace).into_iter().flatten().enumerate() {
            covered.set(last_run + other, slips);
        }
        covered
    }

    fn set(&mut self, cell: usize, slips: u8) {
        self.0[cell / 8] |= u64::from(slips) << (cell % 8 * 8);
    }

    fn slips(&self, cell: usize) -> u8 {
        (self.0[cell / 8] >> (cell % 8 * 8)) as u8
    }

    pub fn add(&mut self, other: &Coverage) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, theirs)| *own |= theirs);
    }

    pub fn with(mut self, other: Coverage) -> Coverage {
        self.add(&other);
        self
    }

    pub fn without(&self, other: &Coverage) -> Coverage {
        Coverage(self.0.iter().zip(&other.0).map(|(own, theirs)| own & !theirs).collect())
    }

    pub fn common(&self, other: &Coverage) -> Coverage {
        Coverage(self.0.iter().zip(&other.0).map(|(own, theirs)| own & theirs).collect())
    }

    pub fn len(&self) -> usize {
        self.shared(self)
    }

    /// How many situations are in both.
    pub fn shared(&self, other: &Coverage) -> usize {
        let both = self.0.iter().zip(&other.0).map(|(own, theirs)| own & theirs);
        both.filter(|&bits| bits != 0).map(|bits| bits.count_ones() as usize).sum()
    }

    /// A number for each situation in it.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(nth, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| nth * 64 + rest.trailing_zeros() as usize)
        })
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn situations(&self) -> Vec<Situation> {
        let situation = |number: usize| {
            let cell = number / 8;
            let combination = &COMBINATIONS
                [COMBINATIONS.partition_point(|combination| combination.offset <= cell) - 1];
            let mut rest = cell - combination.offset;
            let digit = |condition: &Condition| {
                let (values, digit) = (condition.values(), rest);
                rest /= values.len();
                values[digit % values.len()]
            };
            let mut values = Vec::from_iter(combination.conditions.iter().rev().map(digit));
            values.reverse();
            Situation { values, slip: Slip::ALL[number % 8] }
        };
        self.numbers().map(situation).collect()
    }
}

#[cfg(all(test, feature = "judge"))]
mod tests;
