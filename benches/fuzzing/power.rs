//! Fuzzes the mistake that `MISTAKE` names, with the games that `GAMES` names.
#![no_main]

use std::sync::LazyLock;

use baem::mistakes::{self, Mistake, Outcome};
use baem::{Cell, Instance, Rotation, Ties, Turn, solve};
use libfuzzer_sys::arbitrary::{Arbitrary, Result, Unstructured};

static MISTAKE: LazyLock<&Mistake> =
    LazyLock::new(|| mistakes::named(&std::env::var("MISTAKE").unwrap()).unwrap());
static IS_PLAIN: LazyLock<bool> = LazyLock::new(|| std::env::var("GAMES").unwrap() == "plain");

/// The baseline: each field straight from the bytes, then made valid.
fn field_by_field(bytes: &mut Unstructured<'_>) -> Result<Instance> {
    let side = bytes.int_in_range(2..=100)?;
    let mut apples = Vec::new();
    for _ in 0..bytes.int_in_range(0..=100)? {
        let cell = Cell { row: bytes.int_in_range(1..=side)?, col: bytes.int_in_range(1..=side)? };
        if cell != (Cell { row: 1, col: 1 }) && !apples.contains(&cell) {
            apples.push(cell);
        }
    }
    let mut turns = Vec::new();
    for _ in 0..bytes.int_in_range(1..=100)? {
        let second = bytes.int_in_range(1..=10_000)?;
        let rotation = *bytes.choose(&[Rotation::Right, Rotation::Left])?;
        turns.push(Turn { second, rotation });
    }
    turns.sort_by_key(|turn| turn.second);
    turns.dedup_by_key(|turn| turn.second);
    Ok(Instance::new(side, apples, turns, Ties::Refuse).unwrap())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let draw = if *IS_PLAIN {
        field_by_field
    } else {
        |bytes: &mut Unstructured<'_>| Instance::arbitrary(bytes)
    };
    let game = draw(&mut Unstructured::new(bytes)).unwrap();
    assert_eq!(MISTAKE.run(&game), Outcome::Answer(solve::fast(&game).into()), "exposed");
});
