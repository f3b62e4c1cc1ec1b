//! Searches on from the stored extreme games, prints the best of each measure at a tail hit, a bite
//! and a pass, and rewrites the records. That changes `thorough`, so raise `generate::VERSION` too.
//!
//!     cargo bench --bench extremes -- STEPS FIRST_SEED

fn main() {
    let numbers: Vec<u32> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let [steps, seed] = numbers[..] else { return println!("expected STEPS and FIRST_SEED") };
    let records = baem::properties::records::search(seed..seed + 2, steps);
    let line = |game: &baem::Instance| game.to_string().trim_end().replace('\n', "/") + "\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/search/generate/extremes.txt");
    std::fs::write(path, String::from_iter(records.iter().map(line))).unwrap();
    println!("{} records", records.len());
}
