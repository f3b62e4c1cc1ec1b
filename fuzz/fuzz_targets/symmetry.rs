#![no_main]

use baem::WithTies;
use baem::properties::symmetry;

libfuzzer_sys::fuzz_target!(|game: WithTies| symmetry(&game));
baem::game_mutator!();
