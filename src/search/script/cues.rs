//! A fuzzer's bytes as a script: the board's side, then cues that steer and feed the snake.
//!
//! A cue is one byte: five bits for its act, and three for its number. Special digit bytes in front
//! of a cue make its number larger. So no byte changes the meaning of more than one cue. A cue adds
//! at most one apple or turn, so a game has no more of those than it has bytes.

use crate::problem::bounds::{MAX_SIDE, MIN_SIDE};
use crate::problem::instance::Rotation::{self, Left, Right};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Act {
    /// Goes `number` cells, or as far as is safe, and turns.
    Run(Rotation),
    /// Goes straight until `number` cells are left before the wall, or as far as is safe, and
    /// turns.
    Dash(Rotation),
    /// Passes `number` cells that the head has never been on, and eats on the next.
    Meal,
    /// Adds an apple that is never reached. It skips `number` cells in reading order after the
    /// previous such apple, or after the head's last cell if it is the first.
    Spare,
    /// A turn `number` seconds after the crash, or after the last late turn.
    Late(Rotation),
    /// The nth of these swaps the nth apple of the list with the one `number` places later.
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cue {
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
pub(crate) struct Script {
    pub side: u8,
    pub cues: Vec<Cue>,
}

/// For each value of a byte's high five bits, this gives the act and a mask for the low three bits.
/// An act that is listed more often is likelier in random bytes, and a mask with fewer bits makes
/// small numbers likelier.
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
/// The sixteen byte values from this one up stand for the hexadecimal digits 0 to 15.
const FIRST_DIGIT: u8 = 8 * ACTS.len() as u8;
/// This byte ends the script, so that a fuzz target can read another value from the bytes after it.
const END: u8 = FIRST_DIGIT - 1;

/// The largest value that the digits before a cue can have. With it, the cue's number still fits in
/// a `u16`.
const MOST_DIGITS: u32 = u16::MAX as u32 / 8;

/// Most values of the first byte give a board of at most this side, because on a small board the
/// snake meets walls, apples and its own body more often.
const SMALL_SIDE: u8 = 12;
const SMALL_SIDES: u8 = SMALL_SIDE + 1 - MIN_SIDE;
const BYTES_A_SMALL_SIDE: u8 = 14;
/// A first byte from this one up adds a multiple of `SMALL_SIDES` to the side that the next gives. So
/// a large board costs a byte, which a minimiser gains by making the board small.
const FIRST_LARGE: u8 = SMALL_SIDES * BYTES_A_SMALL_SIDE;
const BYTES_A_LARGE_STEP: u8 = 11;

impl Script {
    /// The script at the start of `bytes`, and how many of them it took.
    pub fn read(bytes: &[u8]) -> (Script, usize) {
        let byte = |nth: usize| bytes.get(nth).copied().unwrap_or(0);
        let steps =
            byte(0).checked_sub(FIRST_LARGE).map_or(0, |large| 1 + large / BYTES_A_LARGE_STEP);
        let taken = 1 + usize::from(steps > 0);
        let small = MIN_SIDE + byte(taken - 1) / BYTES_A_SMALL_SIDE % SMALL_SIDES;
        let side = MAX_SIDE.min(small + steps * SMALL_SIDES);
        let mut script = Script { side, cues: Vec::with_capacity(bytes.len()) };
        let (mut rest, mut number) = (bytes.get(taken..).unwrap_or_default().iter(), 0_u32);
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
        let (steps, small) =
            ((self.side - MIN_SIDE) / SMALL_SIDES, (self.side - MIN_SIDE) % SMALL_SIDES);
        bytes.extend((steps > 0).then(|| FIRST_LARGE + (steps - 1) * BYTES_A_LARGE_STEP));
        bytes.push(small * BYTES_A_SMALL_SIDE);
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
    /// The index of an entry of `ACTS` that has this act and the mask 7, so that it can encode any
    /// number.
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
