//! The optimized solver. It handles a whole run (the straight stretch between two turns) at a time,
//! and it keeps no board and allocates no memory.
//!
//! If the head enters a cell that it was last on `gap` seconds ago, it dies exactly when
//! `gap <= length`. It is enough to test the cells where a run crosses an earlier perpendicular
//! run. The head can get onto an old parallel run only at such a crossing, and while it follows
//! that run the gap does not shrink and the snake does not grow.
//!
//! Every turn switches between a row and a column. Two turns in the same second therefore have a
//! run of zero steps between them, and only turning straight back needs a test of its own.
//!
//! Vector (SIMD) instructions first test a block of eight runs at once. They use a length that is
//! at least the true one, so they miss no collision but may report a false one. The few runs that
//! they report are then tested exactly.

use std::ops::Range;

use wide::{i16x8, u8x16};

use crate::problem::bounds::{MAX_APPLES, MAX_TURNS};
use crate::problem::instance::{Cell, Instance, Rotation};

const BLOCK: usize = 8;
/// The index of the first run. The vector tests also read slots before a block, so the slots below
/// this index are padding that no run can hit.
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

    // Where the apples lie only matters if some run could kill a snake that had eaten them all.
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
    /// The index after that of the last run. The last run ends on the cell before a wall.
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

    /// Returns a bit for each run of the block. The bit is set if the run begins with tied turns,
    /// or if a snake of this `length` could hit its body on that run.
    #[inline(always)]
    fn suspects(&self, block: usize, length: i16) -> u32 {
        let lanes = |slots: &[i16]| i16x8::from_slice_unaligned(&slots[..BLOCK]);
        let [from, line, to] = [0, 1, 2].map(|ahead| lanes(&self.places[block + ahead..]));
        let (time, real) = (lanes(&self.times[block..]), (1 << BLOCK.min(self.end - block)) - 1);
        // The body holds no cell that the head was on before second `oldest`, so runs that ended
        // earlier cannot be hit.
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
            // A collision needs three things: the crossing lies on our run, it lies on their run,
            // and the tail has not left it. Each term is positive if its condition fails.
            let off_ours = ours * (lanes(&places[1..]) - to);
            let off_theirs = theirs * (line - lanes(&places[2..]));
            let vacated = (oldest + ours.abs()) - (lanes(times) + theirs.abs());
            suspected |= off_ours.max(off_theirs).max(vacated).simd_le(i16x8::splat(0));
            earlier -= 2;
        }
    }

    /// The second at which the head hits the body during `run`, if it does. `length_at` gives the
    /// snake's length when the head reaches a place on the run. It never exceeds `longest`.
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
                // `length_at` would count an apple on the crossing itself. That does no harm,
                // because the head has been there before and has already eaten it.
                (crosses && place != from && gap <= length_at(place)).then_some(second)
            });
        bites.min()
    }

    /// Returns where `run` starts, the row or column that it follows, and where it ends.
    #[inline(always)]
    fn span(&self, run: usize) -> [i16; 3] {
        [0, 1, 2].map(|ahead| self.places[run + ahead])
    }
}

/// One byte for each apple: 255 if it has been eaten, and 0 if not.
type Eaten = [u8x16; APPLE_CHUNKS];

#[inline(always)]
fn length(eaten: &Eaten) -> i16 {
    1 + i16::from(eaten.iter().fold(u8x16::splat(0), |counts, &chunk| counts - chunk).reduce_add())
}

struct Apples {
    /// The rows of all apples, then their columns. Unused bytes hold 0, which is off the board and
    /// so is never eaten.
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

    /// Marks as eaten the apples that lie on `run` between its start and the place `to`.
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
