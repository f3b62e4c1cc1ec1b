#![no_main]

use baem::properties::{RawText, parse};

libfuzzer_sys::fuzz_target!(|text: RawText<'_>| parse(&text));
