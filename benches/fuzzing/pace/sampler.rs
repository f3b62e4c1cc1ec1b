//! The `differential` target of any release, which also saves a sample of its inputs in `SAMPLE`.
#![no_main]

use std::sync::atomic::{AtomicU32, Ordering};

static RUNS: AtomicU32 = AtomicU32::new(0);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let run = RUNS.fetch_add(1, Ordering::Relaxed);
    if run.is_multiple_of(97) {
        std::fs::write(format!("{}/{run}", std::env::var("SAMPLE").unwrap()), bytes).unwrap();
    }
    baem::properties::TARGETS[0].1(bytes);
});
