//! The optimized solver: a straight run at a time, with no board and no allocation.
//!
//! The head dies on a cell that it left `gap` seconds ago exactly when `gap <= length`. It is
//! enough to test where a run crosses earlier perpendicular runs: the head can only join an old
//! parallel run at such a crossing, and from there neither the gap shrinks nor the snake grows.
//! Every turn flips the axis, so tied turns are runs of no steps, and only a reversal is special.
//!
//! Vector tests screen eight runs at once against a length that can only be too high. The few
//! runs that they suspect are then tested exactly.

use std::ops::Range;

use wide::{i16x8, u8x16};

use crate::problem::bounds::{MAX_APPLES, MAX_TURNS};
use crate::problem::instance::{Cell, Instance, Rotation};

const BLOCK: usize = 8;
/// The index of the first run. A block looks back past it, at slots that nothing crosses.
const FIRST: usize = 2 * BLOCK;
const SLOTS: usize = FIRST + MAX_TURNS + 2 * BLOCK;
const LONG_AGO: i16 = -1000;
const APPLE_LANES: usize = 16;
const APPLE_CHUNKS: usize = MAX_APPLES.div_ceil(APPLE_LANES);

/// Solves a game a straight run at a time. This is the default of `baem solve`.
pub fn fast(game: &Instance) -> u32 {
    let mut path = Path { places: [0; SLOTS], times: [LONG_AGO; SLOTS], end: FIRST };
    path.lay(game);
    let wall = path.times[path.end] as u32 + 1;

    // Apples are not looked at until some crossing would kill the longest possible snake.
    let longest = game.apples().len() as i16 + 1;
    let blocks = |from: usize| (from..path.end).step_by(BLOCK);
    let Some(first) = blocks(FIRST).find(|&block| path.suspects(block, longest) != 0) else {
        return wall;
    };
    let apples = Apples::new(game.apples());
    let mut eaten = Eaten::default();
    apples.eat(&path, FIRST..first, &mut eaten);
    for block in blocks(first) {
        let before = eaten;
        apples.eat(&path, block..path.end.min(block + BLOCK), &mut eaten);
        let longest = length(&eaten);
        let mut suspects = path.suspects(block, longest);
        while suspects != 0 {
            let run = block + suspects.trailing_zeros() as usize;
            suspects &= suspects - 1;
            let length_at = |place: i16| {
                let mut eaten = before;
                apples.eat(&path, block..run, &mut eaten);
                apples.eat_between(&path, run, place, &mut eaten);
                length(&eaten)
            };
            if let Some(second) = path.bite(run, longest, length_at) {
                return second as u32;
            }
        }
    }
    wall
}

/// Where the head would go if only walls could stop it.
///
/// Run `i` starts after second `times[i]`. It goes from `places[i]` to `places[i + 2]` along the
/// line `places[i + 1]`, which is a row if `i` is even and a column if it is odd.
struct Path {
    places: [i16; SLOTS],
    times: [i16; SLOTS],
    /// One past the last run, which stops on the cell before a wall.
    end: usize,
}

impl Path {
    #[inline(always)]
    fn lay(&mut self, game: &Instance) {
        let side = i32::from(game.side());
        let (mut start, mut line, mut sign, mut time, mut run) = (1, 1, 1, 0, FIRST);
        (self.places[run], self.places[run + 1], self.times[run]) = (1, 1, 0);
        for turn in game.turns().iter().take(MAX_TURNS) {
            let stop = start + sign * (i32::from(turn.second) - time);
            if !(1..=side).contains(&stop) {
                break;
            }
            (start, line, time) = (line, stop, turn.second.into());
            (self.places[run + 2], self.times[run + 1]) = (stop as i16, time as i16);
            // Turning right keeps the sign when leaving a row and flips it when leaving a column.
            let flips = (turn.rotation == Rotation::Right) == (run % 2 == 1);
            sign = std::hint::select_unpredictable(flips, -sign, sign);
            run += 1;
        }
        let stop = if sign > 0 { side } else { 1 };
        (self.places[run + 2], self.times[run + 1]) =
            (stop as i16, (time + (stop - start).abs()) as i16);
        self.end = run + 1;
    }

    /// A bit for each run of the block that follows a tie, or that would be fatal at `length`.
    #[inline(always)]
    fn suspects(&self, block: usize, length: i16) -> u32 {
        let lanes = |slots: &[i16]| i16x8::from_slice_unaligned(&slots[..BLOCK]);
        let [from, line, to] = [0, 1, 2].map(|ahead| lanes(&self.places[block + ahead..]));
        let (time, real) = (lanes(&self.times[block..]), (1 << BLOCK.min(self.end - block)) - 1);
        // The tail is on the cell of this second, or later.
        let oldest = time - i16x8::splat(length);
        let mut suspected = time.simd_eq(lanes(&self.times[block - 1..]));
        let mut earlier = block - 3;
        loop {
            let (places, times) =
                (&self.places[earlier..][..BLOCK + 2], &self.times[earlier..][..BLOCK + 1]);
            if lanes(&times[1..]).simd_ge(oldest).to_bitmask() & real == 0 {
                return suspected.to_bitmask() & real;
            }
            let (ours, theirs) = (lanes(&places[1..]) - from, line - lanes(places));
            // Each term is positive where its condition fails.
            let off_ours = ours * (lanes(&places[1..]) - to);
            let off_theirs = theirs * (line - lanes(&places[2..]));
            let vacated = (oldest + ours.abs()) - (lanes(times) + theirs.abs());
            suspected |= off_ours.max(off_theirs).max(vacated).simd_le(i16x8::splat(0));
            earlier -= 2;
        }
    }

    /// The second at which `run` hits the body, if it does. `length_at` gives the length with
    /// which the head arrives at a place of the run, and that is at most `longest`.
    fn bite(&self, run: usize, longest: i16, length_at: impl Fn(i16) -> i16) -> Option<i16> {
        let ([from, line, to], time) = (self.span(run), self.times[run]);
        let came = (FIRST..run).rfind(|&earlier| self.times[earlier] < time)?;
        let [came_from, _, came_to] = self.span(came);
        let reverses = (run - came).is_multiple_of(2) && (to - from) * (came_to - came_from) < 0;
        if reverses && length_at(from) > 1 {
            return Some(time + 1);
        }
        let across = (FIRST..run).rev().step_by(2);
        let bites = across
            .take_while(|&earlier| self.times[earlier + 1] + longest >= time)
            .filter_map(|earlier| {
                let [their_from, place, their_to] = self.span(earlier);
                let crosses = (place - from) * (place - to) <= 0
                    && (line - their_from) * (line - their_to) <= 0;
                let second = time + (place - from).abs();
                let gap = second - self.times[earlier] - (line - their_from).abs();
                // The crossing has been visited, so no apple lies on it to count too soon.
                (crosses && place != from && gap <= length_at(place)).then_some(second)
            });
        bites.min()
    }

    /// From, along which line, and to.
    #[inline(always)]
    fn span(&self, run: usize) -> [i16; 3] {
        [0, 1, 2].map(|ahead| self.places[run + ahead])
    }
}

/// 255 in the lane of each apple that has been eaten.
type Eaten = [u8x16; APPLE_CHUNKS];

#[inline(always)]
fn length(eaten: &Eaten) -> i16 {
    1 + i16::from(eaten.iter().fold(u8x16::splat(0), |counts, &chunk| counts - chunk).reduce_add())
}

struct Apples {
    /// Rows, then columns. Spare lanes hold 0, which is off the board.
    coordinates: [[[u8; APPLE_LANES]; APPLE_CHUNKS]; 2],
    chunks: usize,
}

impl Apples {
    #[inline(always)]
    fn new(cells: &[Cell]) -> Apples {
        let mut coordinates = [[[0; APPLE_LANES]; APPLE_CHUNKS]; 2];
        let [rows, cols] = coordinates.each_mut().map(|chunks| chunks.as_flattened_mut());
        for ((row, col), cell) in rows.iter_mut().zip(cols).zip(cells) {
            (*row, *col) = (cell.row, cell.col);
        }
        Apples { coordinates, chunks: cells.len().div_ceil(APPLE_LANES) }
    }

    #[inline(always)]
    fn eat(&self, path: &Path, runs: Range<usize>, eaten: &mut Eaten) {
        for run in runs {
            self.eat_between(path, run, path.places[run + 2], eaten);
        }
    }

    /// Eats from the start of `run` up to the place `to`.
    #[inline(always)]
    fn eat_between(&self, path: &Path, run: usize, to: i16, eaten: &mut Eaten) {
        let [from, line, _] = path.span(run);
        let [low, steps, line] =
            [from.min(to), (to - from).abs(), line].map(|value| u8x16::splat(value as u8));
        let (lines, places) = (&self.coordinates[run % 2], &self.coordinates[1 - run % 2]);
        for ((eaten, &lines), &places) in eaten.iter_mut().zip(lines).zip(places).take(self.chunks)
        {
            let beyond = (u8x16::new(places) - low).saturating_sub(steps);
            *eaten |= beyond.simd_eq(u8x16::splat(0)) & u8x16::new(lines).simd_eq(line);
        }
    }
}
