use std::convert::Infallible;

use super::*;
use crate::search::mistakes::{self, Mistake};
use crate::search::recipe::games_of;

const UNLIMITED: Budget = Budget { runs: usize::MAX, lanes: 1 };

fn shrink_for(mistake: &Mistake, start: &Instance, budget: Budget) -> Shrunk {
    let fails = |game: &Instance| mistake.is_killed_by(game, fast(game));
    let first_failing = |games: &[Instance]| {
        Ok::<_, Infallible>(games.iter().position(fails).map_or(Tried::NoneFails, Tried::Fails))
    };
    shrink(start, Vec::new(), budget, first_failing).unwrap()
}

#[test]
fn no_witness_can_be_shrunk() {
    for mistake in mistakes::all() {
        let witness = mistake.witness();
        assert_eq!(shrink_for(mistake, &witness, UNLIMITED).input, witness, "{mistake:?}");
    }
}

/// For each mistake, this shrinks the three largest games of `default` that expose it, without
/// trying the witnesses first.
#[test]
fn large_games_shrink_to_about_the_size_of_the_witness() {
    let mut games: Vec<Instance> = games_of("default", 1).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.size()));
    let (mut cases, mut misses, mut runs) = (0, Vec::new(), Vec::new());
    for mistake in mistakes::all() {
        for start in games.iter().filter(|game| mistake.is_killed_by(game, fast(game))).take(3) {
            let shrunk = shrink_for(mistake, start, Budget { runs: 600, ..UNLIMITED });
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
    let never = |games: &[Instance]| {
        assert!(games.iter().all(|game| cost(game) < cost(&start) && asked.insert(game.clone())));
        Ok::<_, Infallible>(Tried::NoneFails)
    };
    let seven = Budget { runs: 7, lanes: 3 };
    let shrunk = shrink(&start, Vec::new(), seven, never).unwrap();
    assert_eq!((shrunk.runs, asked.len(), shrunk.cut_short, &shrunk.input), (7, 7, true, &start));

    let stopped = shrink(&start, Vec::new(), seven, |_| Ok::<_, ()>(Tried::StoppedAt(2))).unwrap();
    assert_eq!((stopped.runs, stopped.cut_short), (2, true));
    assert!(shrink(&start, Vec::new(), UNLIMITED, |_| Err(())).is_err());
}

/// If a pass lost some of its proposals, shrinking would still work, only less well, and no other
/// test would notice. So this test fixes each pass's number of games and a checksum of their text.
#[test]
fn each_pass_makes_its_known_proposals() {
    let games = [
        "7/9/1 3/2 4/4 4/4 5/3 6/2 6/2 5/7 7/1 2/9/3 D/6 L/8 D/9 D/12 D/13 D/16 L/18 L/40 D",
        "9/7/1 2/1 3/2 5/4 5/4 4/4 3/3 3/5/4 D/7 D/9 D/11 D/20 L",
        "12/1/5 5/5/10 D/14 D/22 L/25 L/27 L",
        "8/0/18/7 D/14 D/21 D/28 D/35 D/42 D/49 D/56 D/63 D/70 D/77 D/84 D/91 D/98 D/105 D/\
         110 D/112 L/113 L",
    ]
    .map(Instance::literal);
    let offered = passes::PASSES.map(|pass| {
        let texts = Vec::from_iter(games.iter().flat_map(pass).map(|game| game.to_string()));
        let step = |sum: u16, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        (texts.len(), texts.concat().bytes().fold(0, step))
    });
    assert_eq!(
        offered.map(|(count, _)| count),
        [36, 52, 1536, 154, 173, 1866, 329, 44, 868, 67, 105, 3431]
    );
    let sums = [46748, 40915, 5659, 11971, 8386, 32623, 47339, 22336, 36181, 23682, 62809, 37059];
    assert_eq!(offered.map(|(_, sum)| sum), sums);
    assert_eq!(cost(&games[2]), (6, 12, 35, 108));
}

#[test]
fn bold_passes_get_another_go_after_each_success_on_any_number_of_lanes() {
    let start =
        Instance::literal("30/4/1 9/1 5/9 12/20 20/8/11 D/25 D/30 L/34 L/50 L/60 L/62 D/70 D");
    for lanes in [1, 2, 50] {
        let results = ["left-turn-from-up-wrong", "left-turn-from-left-wrong", "time-as-duration"]
            .map(|name| mistakes::named(name).unwrap())
            .map(|mistake| shrink_for(mistake, &start, Budget { lanes, ..UNLIMITED }))
            .map(|shrunk| (shrunk.input.size(), shrunk.runs, shrunk.cut_short));
        assert_eq!(results, [(4, 58, false), (3, 43, false), (2, 24, false)]);
    }
}
