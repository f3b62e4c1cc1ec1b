//! The library, through its public interface.

mod checking;
mod corpus;
mod layers;
mod mistakes;
mod reading;
mod solvers;

use baem::{Instance, Ties};

/// A game written on one line, with `/` for each line end.
fn game(text: &str) -> Instance {
    Instance::parse(text.replace('/', "\n"), Ties::Allow).unwrap()
}

/// The same `count` steered games on every run.
fn steered_games(count: u32) -> impl Iterator<Item = Instance> {
    (0..count).map(baem::properties::steered_game)
}
