//! A fuzzer's bytes as a script: the board's side, then cues that steer and feed the snake.
//!
//! A cue is one byte: five bits for its act, and three for its number. Digits in front of it make
//! the number larger. So no byte changes the meaning of more than one cue, and since a cue writes
//! at most one apple or turn, a game has no more of those than it has bytes.

use crate::problem::bounds::{MAX_SIDE, MIN_SIDE};
use crate::problem::instance::Rotation::{self, Left, Right};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Act {
    /// Goes `number` cells, or as far as is safe, and turns.
    Run(Rotation),
    /// The same, up to `number` cells before the wall.
    Dash(Rotation),
    /// Passes `number` cells that the head has never been on, and eats on the next.
    Meal,
    /// An apple that is never reached, `number` cells after the last one in reading order.
    Spare,
    /// A turn `number` seconds after the crash, or after the last late turn.
    Late(Rotation),
    /// The nth of these swaps the nth apple of the list with the one `number` places later.
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cue {
    pub act: Act,
    pub number: u16,
}

impl Cue {
    pub fn rotation(self) -> Option<Rotation> {
        match self.act {
            Act::Run(rotation) | Act::Dash(rotation) => Some(rotation),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Script {
    pub side: u8,
    pub cues: Vec<Cue>,
}

/// For each value of a byte's high five bits: the act, and which low bits count. An act that
/// repeats is likelier in random bytes, and a narrow mask makes small numbers likelier.
#[rustfmt::skip]
const ACTS: [(Act, u8); 30] = {
    use Act::*;
    [
        (Meal, 0), (Meal, 0), (Meal, 0), (Meal, 0), (Meal, 0), (Meal, 1), (Meal, 3), (Meal, 7),
        (Run(Right), 7), (Run(Right), 7), (Run(Right), 3), (Run(Right), 3), (Run(Right), 3),
        (Run(Left), 7), (Run(Left), 7), (Run(Left), 3), (Run(Left), 3),
        (Dash(Right), 0), (Dash(Right), 0), (Dash(Right), 7), (Dash(Left), 0), (Dash(Left), 7),
        (Spare, 0), (Spare, 7), (Late(Right), 1), (Late(Right), 7), (Late(Left), 1), (Late(Left), 7),
        (Swap, 7), (Swap, 3),
    ]
};
/// The sixteen bytes from here up are digits.
const FIRST_DIGIT: u8 = 8 * ACTS.len() as u8;
/// Ends the script, so that the bytes after it can make another value.
const END: u8 = FIRST_DIGIT - 1;

/// What digits add up to at most, so that a number fits its type.
const MOST_DIGITS: u32 = u16::MAX as u32 / 8;

/// Most first bytes are boards up to this side, where everything is near everything else.
const SMALL_SIDE: u8 = 12;
const BYTES_A_SMALL_SIDE: u8 = 14;
const FIRST_LARGE: u8 = (SMALL_SIDE + 1 - MIN_SIDE) * BYTES_A_SMALL_SIDE;

impl Script {
    /// The script at the start of `bytes`, and how many of them it took.
    pub fn read(bytes: &[u8]) -> (Script, usize) {
        let side = match bytes.first().copied().unwrap_or(0) {
            small @ ..FIRST_LARGE => MIN_SIDE + small / BYTES_A_SMALL_SIDE,
            large => MAX_SIDE.min(large - FIRST_LARGE + SMALL_SIDE + 1),
        };
        let mut script = Script { side, cues: Vec::with_capacity(bytes.len()) };
        let (mut rest, mut number) = (bytes.get(1..).unwrap_or_default().iter(), 0_u32);
        for &byte in rest.by_ref() {
            if byte < END {
                let (act, mask) = ACTS[usize::from(byte / 8)];
                let whole = (8 * std::mem::take(&mut number)) | u32::from(byte & mask);
                script.cues.push(Cue { act, number: whole as u16 });
            } else if byte == END {
                break;
            } else {
                number = MOST_DIGITS.min(16 * number + u32::from(byte - FIRST_DIGIT));
            }
        }
        (script, bytes.len() - rest.len())
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(2 * self.cues.len() + 1);
        bytes.push(match self.side {
            small @ ..=SMALL_SIDE => (small - MIN_SIDE) * BYTES_A_SMALL_SIDE,
            large => large - SMALL_SIDE - 1 + FIRST_LARGE,
        });
        for &Cue { act, number } in &self.cues {
            if number >= 8 {
                push_digits(&mut bytes, number / 8);
            }
            bytes.push(8 * act.place() + (number % 8) as u8);
        }
        bytes
    }
}

fn push_digits(bytes: &mut Vec<u8>, value: u16) {
    if value >= 16 {
        push_digits(bytes, value / 16);
    }
    bytes.push(FIRST_DIGIT + (value % 16) as u8);
}

impl Act {
    /// Where `ACTS` has this act with all three low bits.
    fn place(self) -> u8 {
        match self {
            Act::Meal => 7,
            Act::Run(Right) => 8,
            Act::Run(Left) => 13,
            Act::Dash(Right) => 19,
            Act::Dash(Left) => 21,
            Act::Spare => 23,
            Act::Late(Right) => 25,
            Act::Late(Left) => 27,
            Act::Swap => 28,
        }
    }
}
