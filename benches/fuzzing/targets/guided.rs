//! A target as the manual recommends it.
#![no_main]

libfuzzer_sys::fuzz_target!(|game: baem::Instance| baem_fuzzing::check(&game));
baem::game_mutator!();
