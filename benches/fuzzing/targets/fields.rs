//! A baseline: each field straight from the bytes, then made valid.
#![no_main]

use baem::{Cell, Instance, Rotation, Ties, Turn};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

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
    baem_fuzzing::check(&field_by_field(&mut Unstructured::new(bytes)).unwrap());
});
