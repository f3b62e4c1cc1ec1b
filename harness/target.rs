//! Checks the solution against the reference solver.
#![no_main]

libfuzzer_sys::fuzz_target!(|game: baem::Instance| {
    let printed = baem_solution::run(&game.to_string()).expect("the exit status should be 0");
    assert_eq!(printed.trim_end(), baem::solve::reference(&game).to_string(), "on{game:?}");
});
baem::game_mutator!();
