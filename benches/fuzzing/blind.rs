//! Usage: blind SEED SECONDS
//!
//! The baseline: steered games with no fuzzer, and so with no instrumentation to slow them. It
//! prints after how many seconds a search for one needle alone would have found that needle,
//! after a first line with its games a second.

use std::hint::black_box;
use std::time::Instant;

use baem::properties::steered_game;
use baem_fuzzing::moment::any_second;
use baem_fuzzing::needles;

const TIMED_GAMES: u32 = 300_000;

fn main() {
    let numbers = Vec::from_iter(std::env::args().skip(1).map(|word| word.parse::<u32>().unwrap()));
    let game = |index: u32| steered_game((numbers[0] << 28) + index);
    let start = Instant::now();
    for index in 0..TIMED_GAMES {
        any_second(&game(index), black_box((|_| false) as fn(&_) -> bool));
    }
    let pace = start.elapsed().as_secs_f64() / f64::from(TIMED_GAMES);
    println!("pace {:.0}", 1.0 / pace);

    // The games are the same for every needle, so one pass serves all.
    let mut hidden = Vec::from_iter(needles());
    for index in 0..(f64::from(numbers[1]) / pace) as u32 {
        any_second(&game(index), |moment| {
            for found in hidden.extract_if(.., |needle| (needle.strikes)(moment)) {
                println!("{} {:.2}", found.name, pace * f64::from(index + 1));
            }
            false
        });
    }
}
