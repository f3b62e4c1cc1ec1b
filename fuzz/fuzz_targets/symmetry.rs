#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| baem::properties::symmetry(bytes));
