//! The optimized solver: a straight run at a time, with no board and no allocation.
//!
//! The head dies on a cell that it left `gap` seconds ago exactly when `gap <= length`. It is
//! enough to test where a run crosses earlier perpendicular runs: the head can only join an old
//! parallel run at such a crossing, and from there neither the gap shrinks nor the snake grows.
//! Every turn flips the axis, so tied turns are runs of no steps, and only a reversal is special.

use wide::{i16x8, u8x16};

use crate::instance::{Cell, Instance, MAX_APPLES, MAX_TURNS, Rotation};

const RUN_LANES: usize = 8;
const APPLE_LANES: usize = 16;
const APPLE_CHUNKS: usize = MAX_APPLES.div_ceil(APPLE_LANES);
/// A window of lanes may reach back past the first run, into slots that nothing crosses.
const SLOTS: usize = RUN_LANES + MAX_TURNS / 2 + 1;

/// Solves a game a straight run at a time. This is the default of `baem solve`.
pub fn fast(game: &Instance) -> u32 {
    let mut path = Path { axes: [Axis::EMPTY; 2], runs: 0 };
    let wall = path.lay(game);

    // Apples are not looked at until some crossing would kill the longest possible snake.
    let longest = game.apples().len() as i16 + 1;
    let alarming = |index: usize| path.reverses(index) || path.is_cut(index, longest);
    let Some(first) = (2..path.runs).find(|&index| alarming(index)) else { return wall };

    let apples = Apples::new(game.apples());
    let mut eaten = [Eaten::default(); 2];
    for index in 0..first {
        apples.eat_along(path.run(index), &mut eaten[first % 2]);
    }
    for index in first..path.runs {
        let run = path.run(index);
        let [even, odd] = &mut eaten;
        let (before, after) = if index % 2 == 0 { (&*even, odd) } else { (&*odd, even) };
        if path.reverses(index) && apples.length_after(Run { steps: 0, ..run }, before, after) > 1 {
            return run.time as u32 + 1;
        }
        let length = apples.length_after(run, before, after);
        if path.is_cut(index, length) {
            let length_at = |steps: i16| {
                apples.length_after(Run { steps: steps - 1, ..run }, before, &mut Eaten::default())
            };
            if let Some(steps) = path.first_hit(index, length, length_at) {
                return (run.time + steps) as u32;
            }
        }
    }
    wall
}

/// `steps` moves along one line of the board, from `start`, after second `time`.
#[derive(Clone, Copy)]
struct Run {
    /// 0 along a row, 1 along a column.
    axis: usize,
    line: i16,
    start: i16,
    sign: i16,
    steps: i16,
    time: i16,
}

/// The runs of one axis, a field to an array so that eight are tested at once.
struct Axis {
    line: [i16; SLOTS],
    start: [i16; SLOTS],
    sign: [i16; SLOTS],
    steps: [i16; SLOTS],
    time: [i16; SLOTS],
}

impl Axis {
    const EMPTY: Axis = Axis {
        line: [0; SLOTS],
        start: [0; SLOTS],
        sign: [0; SLOTS],
        steps: [0; SLOTS],
        time: [0; SLOTS],
    };

    /// For the runs from slot `from`: a bit for each that `run` crosses within `length` seconds,
    /// then the step of `run` at each crossing, and the gap there.
    #[inline(always)]
    fn crossings(&self, from: usize, run: Run, length: i16) -> (u32, i16x8, i16x8) {
        let lanes = |field: &[i16; SLOTS]| i16x8::from_slice_unaligned(&field[from..][..RUN_LANES]);
        let ours = (lanes(&self.line) - i16x8::splat(run.start)) * i16x8::splat(run.sign);
        let theirs = (i16x8::splat(run.line) - lanes(&self.start)) * lanes(&self.sign);
        let gap = (i16x8::splat(run.time) + ours) - (lanes(&self.time) + theirs);
        // Each term is negative where its condition fails.
        let misses = (ours - i16x8::splat(1))
            | (i16x8::splat(run.steps) - ours)
            | theirs
            | (lanes(&self.steps) - theirs)
            | (i16x8::splat(length) - gap);
        (!misses.to_bitmask() & 0xff, ours, gap)
    }
}

/// Where the head would go if only walls could stop it. Run `i` lies on axis `i % 2`.
struct Path {
    axes: [Axis; 2],
    runs: usize,
}

impl Path {
    /// Returns the second at which a wall ends the game.
    #[inline(always)]
    fn lay(&mut self, game: &Instance) -> u32 {
        let side = i16::from(game.side());
        let (mut line, mut start, mut sign, mut time) = (1, 1, 1, 0);
        let mut index = 0;
        loop {
            let turn = game.turns().get(index);
            let room = if sign > 0 { side - start } else { start - 1 };
            let wanted = turn.map_or(i16::MAX, |turn| turn.second as i16 - time);
            let (axis, slot) = (&mut self.axes[index % 2], RUN_LANES + index / 2);
            axis.line[slot] = line;
            axis.start[slot] = start;
            axis.sign[slot] = sign;
            axis.time[slot] = time;
            let Some(turn) = turn.filter(|_| wanted <= room) else {
                axis.steps[slot] = room;
                self.runs = index + 1;
                return (time + room + 1) as u32;
            };
            axis.steps[slot] = wanted;
            (line, start, time) = (start + sign * wanted, line, time + wanted);
            // Turning right keeps the sign when leaving a row and flips it when leaving a column.
            let flips = (turn.rotation == Rotation::Right) == (index % 2 == 1);
            sign *= 1 - 2 * i16::from(flips);
            index += 1;
        }
    }

    #[inline(always)]
    fn run(&self, index: usize) -> Run {
        let (axis, slot) = (&self.axes[index % 2], RUN_LANES + index / 2);
        Run {
            axis: index % 2,
            line: axis.line[slot],
            start: axis.start[slot],
            sign: axis.sign[slot],
            steps: axis.steps[slot],
            time: axis.time[slot],
        }
    }

    /// Whether tied turns send run `index` straight back the way the head came.
    #[inline(always)]
    fn reverses(&self, index: usize) -> bool {
        if self.run(index - 1).steps > 0 {
            return false;
        }
        let run = self.run(index);
        let came = (0..index).rev().map(|earlier| self.run(earlier)).find(|run| run.steps > 0);
        run.steps > 0 && came.is_some_and(|came| came.axis == run.axis && came.sign != run.sign)
    }

    /// Calls `visit` with the crossings of run `index`, newest first, as far back as a snake of
    /// `length` reaches.
    #[inline(always)]
    fn each_window(&self, index: usize, length: i16, mut visit: impl FnMut(u32, i16x8, i16x8)) {
        let (run, across) = (self.run(index), &self.axes[1 - index % 2]);
        let mut from = index.div_ceil(2);
        loop {
            let (hits, steps, gaps) = across.crossings(from, run, length);
            visit(hits, steps, gaps);
            if across.time[from] + length <= run.time || from <= RUN_LANES {
                return;
            }
            from -= RUN_LANES;
        }
    }

    /// Whether a snake that had `length` all along would hit itself during run `index`.
    #[inline(always)]
    fn is_cut(&self, index: usize, length: i16) -> bool {
        let mut any = 0;
        self.each_window(index, length, |hits, _, _| any |= hits);
        any != 0
    }

    /// The first fatal step of run `index`, given the snake's length before each step.
    fn first_hit(&self, index: usize, longest: i16, length_at: impl Fn(i16) -> i16) -> Option<i16> {
        let mut first: Option<i16> = None;
        self.each_window(index, longest, |mut hits, steps, gaps| {
            while hits != 0 {
                let lane = hits.trailing_zeros() as usize;
                hits &= hits - 1;
                let (step, gap) = (steps.as_array()[lane], gaps.as_array()[lane]);
                if gap <= length_at(step) {
                    first = Some(first.map_or(step, |known| known.min(step)));
                }
            }
        });
        first
    }
}

/// 255 in the lane of each apple that has been eaten.
type Eaten = [u8x16; APPLE_CHUNKS];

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

    /// For each chunk, 255 in the lanes of the apples on `run`.
    #[inline(always)]
    fn on(&self, run: Run) -> impl Iterator<Item = u8x16> {
        let low = u8x16::splat(run.start.min(run.start + run.sign * run.steps) as u8);
        let (line, steps) = (u8x16::splat(run.line as u8), u8x16::splat(run.steps as u8));
        let (lines, places) = (&self.coordinates[run.axis], &self.coordinates[1 - run.axis]);
        lines.iter().zip(places).take(self.chunks).map(move |(&lines, &places)| {
            let beyond = (u8x16::new(places) - low).saturating_sub(steps);
            (beyond | (u8x16::new(lines) ^ line)).simd_eq(u8x16::splat(0))
        })
    }

    #[inline(always)]
    fn eat_along(&self, run: Run, eaten: &mut Eaten) {
        for (eaten, met) in eaten.iter_mut().zip(self.on(run)) {
            *eaten |= met;
        }
    }

    /// Writes what is eaten once `run` is over to `after`, and returns the snake's length then.
    #[inline(always)]
    fn length_after(&self, run: Run, before: &Eaten, after: &mut Eaten) -> i16 {
        let mut counts = u8x16::splat(0);
        for ((before, after), met) in before.iter().zip(after).zip(self.on(run)) {
            *after = *before | met;
            counts -= *after;
        }
        i16::from(counts.reduce_add()) + 1
    }
}
