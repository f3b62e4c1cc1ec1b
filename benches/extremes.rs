//! Searches on from the stored extreme games, and rewrites them. That changes `thorough`, so
//! raise `generate::VERSION` too.
//!
//!     cargo bench --bench extremes -- STEPS FIRST_SEED

use baem::properties::records::{chosen, climbed};

fn main() {
    let numbers: Vec<u32> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let [steps, seed] = numbers[..] else { return println!("expected STEPS and FIRST_SEED") };
    let climbs = [seed, seed + 1].map(|seed| std::thread::spawn(move || climbed(seed, steps)));
    let records = chosen(climbs.map(|climb| climb.join().unwrap()).concat());
    let line = |game: &baem::Instance| game.to_string().trim_end().replace('\n', "/") + "\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/search/generate/extremes.txt");
    std::fs::write(path, String::from_iter(records.iter().map(line))).unwrap();
    println!("{} records", records.len());
}
