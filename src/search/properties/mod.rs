//! What the fuzz targets check. `cargo test` replays `corpus/` through the same functions.
//! A failure panics and prints the game as problem text.

mod recipes;

use arbitrary::{Arbitrary, Unstructured};

use crate::problem::bounds::{MAX_APPLES, MAX_SECOND, MAX_TURNS};
use crate::problem::instance::{Cell, Instance, Rotation, Ties, Turn};
use crate::problem::solve::{fast, record, reference, tail};
use crate::search::entropy::{Entropy, Seeded};
use crate::search::generate::WithTies;

pub use crate::search::recipe::games_of;
pub use recipes::generate;

/// A fuzz target: its name and its check.
pub type Target = (&'static str, fn(&[u8]));

/// Every fuzz target.
pub const TARGETS: [Target; 4] = [
    ("differential", differential),
    ("parse", parse),
    ("generate", generate),
    ("symmetry", symmetry),
];

fn game_from(bytes: &[u8]) -> Instance {
    WithTies::arbitrary(&mut Unstructured::new(bytes)).expect("any bytes make a game").0
}

/// The three solvers agree on a steered game, tied turns included.
pub fn differential(bytes: &[u8]) {
    agreed_answer(&game_from(bytes));
}

/// The answer that all three solvers give.
pub fn agreed_answer(game: &Instance) -> u32 {
    let expected = reference(game);
    assert_eq!(fast(game), expected, "fast disagrees with reference on{game:?}");
    assert_eq!(tail(game), expected, "tail disagrees with reference on{game:?}");
    expected
}

/// No bytes panic a reader, strict implies lenient, and printing and parsing round-trip.
pub fn parse(bytes: &[u8]) {
    for ties in [Ties::Refuse, Ties::Allow] {
        let (strict, lenient) = (Instance::parse_strict(bytes, ties), Instance::parse(bytes, ties));
        if let Ok(game) = &strict {
            assert_eq!(lenient, strict, "the readers disagree on{game:?}");
            assert_eq!(game.to_string().as_bytes(), bytes, "a second spelling of{game:?}");
        }
        if let Ok(game) = &lenient {
            let again = Instance::parse_strict(game.to_string(), ties);
            assert_eq!(again, lenient, "printing does not round-trip for{game:?}");
            assert!(ties == Ties::Allow || !game.has_ties(), "ties got through in{game:?}");
        }
    }
}

/// Apple order, apples never reached and turns after death leave every solver's answer alone.
pub fn symmetry(bytes: &[u8]) {
    let game = game_from(bytes);
    let (trace, side) = (record(&game), u32::from(game.side()));
    let dice: &mut dyn Entropy = &mut Seeded::new(&[bytes]);
    let is_reached = |cell: &Cell| trace.frames.iter().any(|frame| frame.head == *cell);

    let mut shuffled = game.apples().to_vec();
    dice.shuffle(&mut shuffled);

    let mut apples: Vec<Cell> = game.apples().iter().copied().filter(is_reached).collect();
    for _ in 0..dice.below(8) {
        let cell = Cell { row: dice.between(1, side) as u8, col: dice.between(1, side) as u8 };
        if apples.len() < MAX_APPLES && !apples.contains(&cell) && !is_reached(&cell) {
            apples.insert(dice.index(apples.len() + 1), cell);
        }
    }

    let mut turns = game.turns()[..trace.steers()].to_vec();
    let mut second = trace.answer();
    while turns.is_empty() || (turns.len() < MAX_TURNS && dice.one_in(2)) {
        second = dice.skewed(second, MAX_SECOND.into());
        turns.push(Turn { second: second as u16, rotation: Rotation::BOTH[dice.index(2)] });
    }

    let changes = [
        ("reordering the apples", shuffled, game.turns().to_vec()),
        ("changing apples never reached", apples, game.turns().to_vec()),
        ("changing turns after death", game.apples().to_vec(), turns),
    ];
    for (change, apples, turns) in changes {
        let changed = Instance::new(game.side(), apples, turns, Ties::Allow).expect("still valid");
        let answer = agreed_answer(&changed);
        assert_eq!(answer, trace.answer(), "{change} turned{game:?}into{changed:?}");
    }
}
