//! Replays a game as a program with the diagnosed mistake plays it, and finds the first second in
//! which its snake differs from the correct one.

use super::Counterexample;
use crate::problem::grid::Point;
use crate::problem::solve::record;
use crate::search::mistakes::{self, Course, Mistake};

/// Longer games are not replayed, because nobody would watch them second by second.
const MOST_SECONDS: u32 = 400;

pub(crate) struct Detour {
    pub course: Course,
    pub second: u32,
}

/// Returns `None` if the game is too long, or if no model of the mistakes in `named` has the same
/// outcome on it as the program had.
pub(crate) fn detour(named: &[&'static Mistake], case: &Counterexample) -> Option<Detour> {
    let (game, seen) = (&case.game, case.run.outcome()?);
    let mut models = match named {
        [only] => Vec::from_iter(
            mistakes::spellings().filter(|it| it.0.name() == only.name()).map(|it| it.1),
        ),
        [first, second] => Vec::from_iter(first.combined(second)),
        _ => Vec::new(),
    };
    models.retain(|model| game.answer <= MOST_SECONDS && model.run(&game.input) == seen);
    let course = models.first()?.course(&game.input, MOST_SECONDS as usize)?;
    let trace = record(&game.input);
    let is_alike = |second: &usize| {
        let body = || trace.body(*second).iter().map(|frame| Point::from(frame.head));
        *second < trace.frames.len()
            && course.snakes.get(*second).is_some_and(|(own, _)| body().eq(own.iter().copied()))
    };
    let second = (0..).take_while(is_alike).count() as u32;
    Some(Detour { course, second })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::game::Game;
    use crate::problem::instance::Instance;
    use crate::search::executor::{Executor, Fake};

    #[test]
    fn it_parts_where_the_snakes_first_differ() {
        for (name, input, second, seconds_alive) in [
            ("left-right-swapped", "4/0/1/2 D", 3, 3),
            ("start-cell-unmarked", "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D", 4, 5),
            ("grows-by-two", "4/1/1 3/1/9 D", 2, 4),
        ] {
            let (mistake, game) =
                (mistakes::named(name).unwrap(), Game::solved(Instance::literal(input)));
            let run = Fake(|game: &Game| mistake.run(&game.input)).run(&game).unwrap();
            let found = detour(&[mistake], &Counterexample { game, run }).unwrap();
            assert_eq!(
                (found.second, found.course.snakes.len()),
                (second, seconds_alive),
                "{name}"
            );
        }
    }
}
