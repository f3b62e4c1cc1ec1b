use std::convert::Infallible;

use super::*;
use crate::mistakes::{self, Mistake};
use crate::properties::games_of;

const UNLIMITED: Budget = Budget { runs: usize::MAX, deadline: None };

fn shrink_for(mistake: &Mistake, start: &Instance, budget: Budget) -> Shrunk {
    let fails = |game: &Instance| Ok::<_, Infallible>(mistake.is_killed_by(game, fast(game)));
    shrink(start, Vec::new(), budget, fails).unwrap()
}

#[test]
fn no_witness_can_be_shrunk() {
    for mistake in mistakes::all() {
        let witness = mistake.witness();
        assert_eq!(shrink_for(mistake, &witness, UNLIMITED).input, witness, "{mistake:?}");
    }
}

/// The largest few games of `default` that expose each mistake, shrunk with no shortcut.
#[test]
fn large_games_shrink_to_about_the_size_of_the_witness() {
    let mut games: Vec<Instance> = games_of("default", 1).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.size()));
    let (mut cases, mut misses, mut runs) = (0, Vec::new(), Vec::new());
    for mistake in mistakes::all() {
        for start in games.iter().filter(|game| mistake.is_killed_by(game, fast(game))).take(3) {
            let shrunk = shrink_for(mistake, start, Budget { runs: 600, deadline: None });
            assert!(mistake.is_killed_by(&shrunk.input, fast(&shrunk.input)));
            cases += 1;
            runs.push(shrunk.runs);
            if shrunk.input.size() > 2 * mistake.witness().size() {
                misses.push((mistake, shrunk.input.size()));
            }
        }
    }
    runs.sort_unstable();
    println!("{} of {cases} small, in a median of {} runs", cases - misses.len(), runs[cases / 2]);
    assert!(misses.len() * 10 <= cases, "{misses:?}");
}

#[test]
fn the_budget_is_kept_and_an_error_ends_the_search() {
    let start = games_of("quick", 1).last().unwrap();
    let mut asked = HashSet::new();
    let never = |game: &Instance| {
        assert!(cost(game) < cost(&start) && asked.insert(game.clone()));
        Ok::<_, Infallible>(false)
    };
    let shrunk = shrink(&start, Vec::new(), Budget { runs: 7, deadline: None }, never).unwrap();
    assert_eq!((shrunk.runs, asked.len(), shrunk.cut_short, &shrunk.input), (7, 7, true, &start));

    let over = Budget { deadline: Some(Instant::now()), ..UNLIMITED };
    assert_eq!(shrink(&start, Vec::new(), over, |_| Err(())).map(|shrunk| shrunk.runs), Ok(0));
    assert!(shrink(&start, Vec::new(), UNLIMITED, |_| Err(())).is_err());
}
