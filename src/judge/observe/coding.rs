//! The ways in which programs write down a cell.

use crate::problem::grid::Point;

/// How a row and a column are packed into one number, as `first * stride + second`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stride {
    /// The side of the board plus this.
    Side(i64),
    Fixed(i64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Coding {
    /// The number of the first row and of the first column.
    pub base: i64,
    pub is_transposed: bool,
    /// `None` if a cell is two numbers.
    pub stride: Option<Stride>,
}

impl Coding {
    /// `numbers` are those that are written in the source. A fixed stride is one of them, or is
    /// near one, or is a power of two that one of them shifts by.
    pub fn all(numbers: &[i32]) -> Vec<Coding> {
        let near = |&number: &i32| match i64::from(number) {
            bits @ 7..=12 => vec![1 << bits, bits],
            number @ 100..=200 => Vec::from_iter(number..=number + 2),
            number @ 13..=100_000 => vec![number],
            _ => Vec::new(),
        };
        let fixed = numbers.iter().flat_map(near).take(24).map(Stride::Fixed);
        let strides = (0..3).map(Stride::Side).chain(fixed).map(Some);
        let codings = |stride: Option<Stride>| {
            let both = move |base| {
                [false, true].map(|is_transposed| Coding { base, is_transposed, stride })
            };
            (0..2).flat_map(both)
        };
        [None].into_iter().chain(strides).flat_map(codings).collect()
    }

    pub fn width(self) -> usize {
        if self.stride.is_some() { 1 } else { 2 }
    }

    /// Reads a cell from the first of `numbers`.
    pub fn cell(self, numbers: &[i64], side: u8) -> Option<Point> {
        let (first, second) = match (self.stride, numbers) {
            (None, [first, second, ..]) => (*first, *second),
            (Some(stride), [packed, ..]) => {
                let stride = match stride {
                    Stride::Side(extra) => i64::from(side) + extra,
                    Stride::Fixed(stride) => stride,
                };
                // If the stride leaves room for it, the column before the first one is read as
                // that, and not as the end of the row above.
                let lowest = self.base - i64::from(stride >= i64::from(side) + 2);
                (
                    (packed - lowest).div_euclid(stride),
                    (packed - lowest).rem_euclid(stride) + lowest,
                )
            }
            _ => return None,
        };
        let cell = Point::new((first + 1 - self.base) as i32, (second + 1 - self.base) as i32);
        Some(if self.is_transposed { cell.transposed() } else { cell })
    }
}
