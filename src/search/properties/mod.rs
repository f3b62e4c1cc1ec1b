//! What the fuzz targets check. `cargo test` replays `corpus/` through the same functions.
//! A failure panics and prints the game as problem text.

mod recipes;
#[cfg(feature = "judge")]
pub mod records;

use std::fmt;

use arbitrary::{Arbitrary, Unstructured};

use crate::problem::bounds::{MAX_APPLES, MAX_SECOND, MAX_TURNS};
use crate::problem::instance::{Cell, Instance, Rotation, Ties, Turn};
use crate::problem::solve::{fast, record, reference, tail};
use crate::search::entropy::{Entropy, Seeded};
use crate::search::exhaustive;
use crate::search::fuzz::{WithTies, to_bytes};
use crate::search::generate::mostly_small_game;
use crate::search::stress::Stress;

pub use crate::search::recipe::games_of;
pub use recipes::{RecipeCase, generate};

/// A fuzz target: its name, and its check of some bytes.
pub type Target = (&'static str, fn(&[u8]));

/// Every fuzz target.
pub const TARGETS: [Target; 4] = [
    ("differential", |bytes| differential(&typed(bytes))),
    ("parse", |bytes| parse(&typed(bytes))),
    ("generate", |bytes| generate(&typed(bytes))),
    ("symmetry", |bytes| symmetry(&typed(bytes))),
];

fn typed<'a, T: Arbitrary<'a>>(bytes: &'a [u8]) -> T {
    T::arbitrary_take_rest(Unstructured::new(bytes)).expect("any bytes will do")
}

/// A game of a random scenario, usually a small one, made from `seed` without a fuzzer.
pub fn steered_game(seed: u32) -> Instance {
    mostly_small_game(&mut Seeded::quick(seed), Ties::Refuse)
}

/// The first games that `baem judge` plays after the tests.
#[cfg(feature = "judge")]
pub fn further_games(count: usize) -> Vec<Instance> {
    let games = super::sweep::games(super::recipe::DEFAULT_SEED, super::generate::Demand::ANY);
    games.take(count).map(|game| game.input).collect()
}

/// The game that `baem stress --seed SEED` plays after `index` others.
pub fn stress_game(seed: u64, index: usize) -> Instance {
    Stress { seed, most_games: usize::MAX, ties: Ties::Refuse }.game(index).input
}

/// Calls `visit` with each distinct game on this board that ends at second `answer`.
pub fn each_small_game(side: u8, answer: u32, mut visit: impl FnMut(Instance)) {
    exhaustive::each_game(side, answer, &mut |game| visit(game.input()));
}

/// Any bytes. `Debug` prints them as lines of text, with unprintable bytes escaped.
pub struct RawText<'a>(&'a [u8]);

impl<'a> Arbitrary<'a> for RawText<'a> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        bytes.bytes(bytes.len()).map(RawText)
    }
}

impl fmt::Debug for RawText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.0.split(|&byte| byte == b'\n');
        lines.try_for_each(|line| write!(f, "\n{}", line.escape_ascii()))
    }
}

/// The three solvers agree, tied turns included.
pub fn differential(WithTies(game): &WithTies) {
    agreed_answer(game);
}

/// The answer that all three solvers give.
pub fn agreed_answer(game: &Instance) -> u32 {
    let expected = reference(game);
    assert_eq!(fast(game), expected, "fast disagrees with reference on{game:?}");
    assert_eq!(tail(game), expected, "tail disagrees with reference on{game:?}");
    expected
}

/// Checks that no bytes make a reader panic, that the lenient reader accepts all that the strict
/// one does, and that a game is unchanged when it is written as text or bytes and read back.
pub fn parse(&RawText(bytes): &RawText<'_>) {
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
            let WithTies(again) = typed(&to_bytes(game));
            assert_eq!(again, *game, "its bytes are another game");
        }
    }
}

/// Apple order, apples never reached and turns after death leave every solver's answer alone.
pub fn symmetry(WithTies(game): &WithTies) {
    let (trace, side) = (record(game), u32::from(game.side()));
    let dice: &mut dyn Entropy = &mut Seeded::new(&[&to_bytes(game)]);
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
