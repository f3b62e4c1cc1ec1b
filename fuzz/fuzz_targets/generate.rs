#![no_main]

use baem::properties::{RecipeCase, generate};

libfuzzer_sys::fuzz_target!(|case: RecipeCase| generate(&case));
