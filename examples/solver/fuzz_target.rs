#![no_main]

libfuzzer_sys::fuzz_target!(|game: baem::Instance| {
    assert_eq!(snake::solve(&game.to_string()), baem::solve::reference(&game));
});
baem::game_mutator!();
