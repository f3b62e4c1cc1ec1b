//! How deep the `Arbitrary` games go, on random bytes that no fuzzer guides.

use std::collections::BTreeMap;

use arbitrary::{Arbitrary, Unstructured};
use baem::{Event, Instance, solve};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

const BYTES: usize = 128;
const GAMES: u32 = 200_000;

fn main() {
    let mut endings = BTreeMap::<String, u32>::new();
    let (mut lengths, mut durations) = (Vec::new(), Vec::new());
    for seed in 0..GAMES {
        let mut bytes = [0; BYTES];
        ChaCha8Rng::seed_from_u64(seed.into()).fill_bytes(&mut bytes);
        let game = Instance::arbitrary(&mut Unstructured::new(&bytes)).unwrap();
        let mut length = 1;
        durations.push(solve::trace(&game, |_, event| match event {
            Event::Eat(_) => length += 1,
            Event::End(ending) => *endings.entry(ending.to_string()).or_default() += 1,
            _ => {}
        }));
        lengths.push(length);
    }
    for (ending, count) in endings {
        println!("{ending:<12}{:>5.1}%", f64::from(count) * 100.0 / f64::from(GAMES));
    }
    for (name, mut values) in [("length", lengths), ("duration", durations)] {
        values.sort_unstable();
        let [median, tenth, hundredth, most] =
            [50, 90, 99, 100].map(|percent| values[(values.len() - 1) * percent / 100]);
        println!("{name:<12}median {median}, 90% {tenth}, 99% {hundredth}, most {most}");
    }
}
