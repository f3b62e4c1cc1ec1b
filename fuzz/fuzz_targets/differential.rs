#![no_main]

use baem::WithTies;
use baem::properties::differential;

libfuzzer_sys::fuzz_target!(|game: WithTies| differential(&game));
baem::game_mutator!();
