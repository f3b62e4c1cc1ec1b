//! A target that leaves mutation to libFuzzer.
#![no_main]

libfuzzer_sys::fuzz_target!(|game: baem::Instance| baem_fuzzing::check(&game));
