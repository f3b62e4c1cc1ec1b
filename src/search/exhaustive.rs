//! Every distinct game on small boards, the shortest first.
//!
//! Two inputs are the same game if the snake takes the same path and eats in the same seconds. So
//! apples that are never eaten and turns that never act are left out, and the apples are listed in
//! the order in which they are eaten.

use super::executor::Executor;
use super::stress::{Finding, hunt};
use crate::problem::bounds::{MIN_ANSWER, MIN_SIDE};
use crate::problem::game::Game;
use crate::problem::grid::{Grid, Heading, Point};
use crate::problem::instance::{Instance, Rotation, Ties, Turn};

/// The longest game that a [`SmallGame`] has bits for.
pub(crate) const MOST_SECONDS: u32 = 32;
/// The smallest board on which the snake can turn both ways and pass beside its own body.
pub(crate) const USUAL_SIDE: u8 = 3;

/// A game in a few bytes, so that millions can be sorted. Bit `n` of each number stands for second `n`.
#[derive(Clone, Copy)]
pub(crate) struct SmallGame {
    side: u8,
    answer: u8,
    lefts: u32,
    rights: u32,
    meals: u32,
}

impl SmallGame {
    pub fn input(self) -> Instance {
        let (mut head, mut heading) = (Point::START, Heading::Right);
        let mut apples = Vec::with_capacity(self.meals.count_ones() as usize);
        let mut turns = Vec::with_capacity(self.answer.into());
        for second in 1..u16::from(self.answer) {
            head = head.step(heading);
            apples.extend((self.meals >> second & 1 == 1).then(|| head.cell()));
            for (bits, rotation) in [(self.lefts, Rotation::Left), (self.rights, Rotation::Right)] {
                if bits >> second & 1 == 1 {
                    turns.push(Turn { second, rotation });
                    heading = heading.turned(rotation);
                }
            }
        }
        // An input needs at least one turn. One at the second of the crash does not act.
        if turns.is_empty() {
            turns.push(Turn { second: self.answer.into(), rotation: Rotation::Left });
        }
        Instance::new(self.side, apples, turns, Ties::Refuse).expect("within the bounds")
    }
}

struct Walk<'v> {
    /// For each cell, the second of the head's last visit plus one, or 0 if it was never visited.
    visited: Grid<u8>,
    visit: &'v mut dyn FnMut(SmallGame),
}

impl Walk<'_> {
    /// Tries every way to go on from the move of `second`, which takes the head to `cell`.
    fn enter(&mut self, game: SmallGame, second: u8, cell: Point, heading: Heading) {
        let (stamp, length) = (self.visited[cell], game.meals.count_ones() as u8 + 1);
        let crashes = !cell.is_on_board(game.side) || stamp != 0 && stamp + length > second;
        if crashes || second == game.answer {
            if crashes && second == game.answer {
                (self.visit)(game);
            }
            return;
        }
        self.visited[cell] = second + 1;
        let now = 1 << second;
        // An apple is eaten on the first visit to its cell, so no later visit can find one.
        for meals in [game.meals].into_iter().chain((stamp == 0).then_some(game.meals | now)) {
            let game = SmallGame { meals, ..game };
            for (game, heading) in [
                (game, heading),
                (SmallGame { rights: game.rights | now, ..game }, heading.turned(Rotation::Right)),
                (SmallGame { lefts: game.lefts | now, ..game }, heading.turned(Rotation::Left)),
            ] {
                self.enter(game, second + 1, cell.step(heading), heading);
            }
        }
        self.visited[cell] = stamp;
    }
}

/// Calls `visit` with each game on this board that ends at second `answer`.
pub(crate) fn each_game(side: u8, answer: u32, visit: &mut dyn FnMut(SmallGame)) {
    assert!(answer <= MOST_SECONDS, "a game of {answer} seconds is too long to enumerate");
    let mut walk = Walk { visited: Grid::new(side), visit };
    walk.visited[Point::START] = 1;
    let game = SmallGame { side, answer: answer as u8, lefts: 0, rights: 0, meals: 0 };
    walk.enter(game, 1, Point::START.step(Heading::Right), Heading::Right);
}

/// The games that end at second `answer`: the smallest boards first, and on each board those with
/// the fewest apples and turns.
pub(crate) fn ending_at(answer: u32, most_side: u8) -> Vec<SmallGame> {
    let mut games = Vec::new();
    (MIN_SIDE..=most_side).for_each(|side| each_game(side, answer, &mut |game| games.push(game)));
    games.sort_by_key(|it| {
        (it.side, it.meals.count_ones() + (it.lefts | it.rights).count_ones().max(1))
    });
    games
}

/// All games on boards up to `USUAL_SIDE`, the smallest first.
#[cfg_attr(not(feature = "judge"), expect(dead_code))]
pub(crate) fn smallest() -> impl Iterator<Item = Instance> {
    let games = (MIN_ANSWER..=MOST_SECONDS).flat_map(|answer| ending_at(answer, USUAL_SIDE));
    games.map(SmallGame::input)
}

/// The games that a program is known to get right: all those that last up to `seconds`.
#[derive(Default)]
pub(crate) struct Bound {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub seconds: u32,
    pub games: usize,
}

/// Plays every game on boards up to `most_side`, the smallest first, until one fails or `goes_on`
/// returns false. That is called with the number of games passed.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn search<X: Executor>(
    program: &X,
    most_side: u8,
    goes_on: impl Fn(usize) -> bool + Sync,
) -> Result<(Finding, Bound), X::Error> {
    let mut bound = Bound::default();
    for answer in MIN_ANSWER..=MOST_SECONDS {
        if bound.games > 0 && !goes_on(bound.games) {
            break;
        }
        let (games, before) = (ending_at(answer, most_side), bound.games);
        let game = |nth: usize| Game::solved(games[nth].input());
        let Finding { passed, failed } =
            hunt(program, games.len(), game, |nth| before == 0 || goes_on(before + nth))?;
        if passed < games.len() {
            return Ok((Finding { passed: before + passed, failed }, bound));
        }
        bound = Bound { seconds: answer, games: before + passed };
    }
    Ok((Finding { passed: bound.games, failed: None }, bound))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::problem::solve::record;
    use crate::search::executor::Fake;
    use crate::search::mistakes::{self, Outcome};
    use crate::search::properties::agreed_answer;

    /// Tries every set of apples with every list of turns, and keeps the inputs in which all of them
    /// act. It knows nothing of paths, and leaves the rules to the reference solver.
    fn naive(side: u8, most_seconds: u32) -> HashSet<Instance> {
        let cells = Vec::from_iter((1..u32::from(side).pow(2)).map(|it| Point::at_place(it, side)));
        let mut found = HashSet::new();
        for chosen in 0..1_u32 << cells.len() {
            let apples = (0..cells.len()).filter(|nth| chosen >> nth & 1 == 1);
            let apples = Vec::from_iter(apples.map(|nth| cells[nth].cell()));
            for digits in 0..3_usize.pow(most_seconds - 1) {
                let turn = |second: u16| {
                    let digit = digits / 3_usize.pow(u32::from(second) - 1) % 3;
                    Rotation::BOTH.get(digit).map(|&rotation| Turn { second, rotation })
                };
                let turns = Vec::from_iter((1..most_seconds as u16).filter_map(turn));
                let game = plain(side, apples.clone(), turns.clone());
                let trace = record(&game);
                let all_act = (trace.eaten(), trace.steers()) == (apples.len(), turns.len());
                found.extend((all_act && trace.answer() <= most_seconds).then_some(game));
            }
        }
        found
    }

    /// The input with its apples sorted, and with a last turn that never acts.
    fn plain(side: u8, mut apples: Vec<crate::Cell>, mut turns: Vec<Turn>) -> Instance {
        apples.sort();
        turns.push(Turn { second: 999, rotation: Rotation::Left });
        Instance::new(side, apples, turns, Ties::Refuse).unwrap()
    }

    #[test]
    fn it_finds_exactly_the_games_that_a_naive_search_finds() {
        for (side, most_seconds) in [(2, 10), (3, 8)] {
            let mut found = Vec::new();
            for answer in 1..=most_seconds {
                each_game(side, answer, &mut |game| {
                    let game = game.input();
                    let turns = game.turns()[..record(&game).steers()].to_vec();
                    found.push(plain(side, game.apples().to_vec(), turns));
                });
            }
            let expected = naive(side, most_seconds);
            assert_eq!(found.len(), expected.len());
            assert!(HashSet::from_iter(found) == expected);
        }
    }

    #[test]
    fn the_three_solvers_agree_on_every_small_game() {
        let mut count = 0;
        for answer in MIN_ANSWER..=9 {
            for game in ending_at(answer, 5) {
                assert_eq!(agreed_answer(&game.input()), answer);
                count += 1;
            }
        }
        assert!(count > 100_000, "{count}");
    }

    #[test]
    fn a_search_states_only_the_bound_that_it_finished() {
        let right = Fake(|game: &Game| Outcome::Answer(game.answer.into()));
        let (found, bound) = search(&right, 3, |games| games < 500).unwrap();
        let count = |seconds| (2..=seconds).map(|it| ending_at(it, 3).len()).sum::<usize>();
        assert_eq!((found.passed, bound.games), (500, count(bound.seconds)));
        assert!(bound.games <= 500 && count(bound.seconds + 1) > 500);

        let mistake = mistakes::named("tail-moves-first").unwrap();
        let (found, bound) =
            search(&Fake(|it: &Game| mistake.run(&it.input)), 3, |_| true).unwrap();
        let smallest = Instance::literal("2/3/1 2/2 2/2 1/3/1 D/2 D/3 D");
        assert_eq!((found.failed.unwrap().0.input, bound.seconds), (smallest, 3));
    }

    #[test]
    fn the_smallest_come_first() {
        let size = |game: Instance| (record(&game).answer(), game.side(), game.size());
        assert!(smallest().take(5000).map(size).is_sorted());
    }
}
