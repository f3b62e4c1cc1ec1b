//! Tells libFuzzer what a game has reached, so that it keeps the games that reach something new.
//!
//! A short solver has all its code covered by the first few games. These counters tell games apart
//! by what matters to a solver instead: how they end, and how large they are.

use std::sync::atomic::{AtomicU8, Ordering};

use crate::problem::trace::Ending;
use crate::search::script::Outline;

/// Each of a game's features is a number below this.
const VALUES: usize = 32;

/// libFuzzer treats the bytes of this section as counters of coverage. It does so only on Linux.
#[cfg_attr(target_os = "linux", unsafe(link_section = "__libfuzzer_extra_counters"))]
#[allow(unsafe_code)]
#[used]
static COUNTERS: Counters = Counters([const { [const { AtomicU8::new(0) }; VALUES] }; 4]);

/// libFuzzer clears the counters a whole word at a time.
#[repr(align(64))]
struct Counters([[AtomicU8; VALUES]; 4]);

pub(super) fn report(side: u8, Outline { answer, length, heading, ending }: Outline) {
    // Each doubling of a number is one step, because every game that is kept takes a share of the
    // fuzzer's time away from those that have reached new code. The mutator climbs to the extremes.
    let step = |number: usize| number.ilog2() as u8;
    let kind = if ending.is_wall() { 0 } else { 1 + u8::from(ending == Ending::Tail) };
    let features =
        [3 * step(length) + kind, step(side.into()), step(answer.into()), 3 * heading as u8 + kind];
    for (counters, value) in COUNTERS.0.iter().zip(features) {
        counters[usize::from(value)].store(1, Ordering::Relaxed);
    }
}
