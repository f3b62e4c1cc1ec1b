//! Checks `fast` and `tail` against `reference` on every distinct game up to a bound.
//!
//!     cargo bench --bench exhaustive

use std::time::Instant;

use baem::properties::{agreed_answer, each_small_game};
use rayon::prelude::*;

/// Each side, with the most seconds that its games last.
const BOUNDS: [(u8, u32); 7] = [(2, 32), (3, 24), (4, 17), (5, 15), (6, 14), (7, 14), (8, 14)];

fn main() {
    let started = Instant::now();
    let check = |&(side, seconds): &(u8, u32)| {
        let count = |answer: u32| {
            let mut games = 0_u64;
            each_small_game(side, answer, |game| {
                assert_eq!(agreed_answer(&game), answer, "on{game:?}");
                games += 1;
            });
            games
        };
        let games = (1..=seconds).into_par_iter().map(count).sum::<u64>();
        println!("N = {side}, up to {seconds} seconds: {games} games");
        games
    };
    let games = BOUNDS.par_iter().map(check).sum::<u64>();
    println!("The solvers agree on all {games} games, in {:.0?}", started.elapsed());
}
