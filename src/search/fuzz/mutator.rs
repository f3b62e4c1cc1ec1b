//! What libFuzzer calls for its next input.

use std::cell::{Cell, RefCell};

use super::rehearsal::{is_last, rehearse};
use crate::problem::instance::{Instance, Ties};
use crate::search::entropy::{Entropy, Seeded};
use crate::search::generate::extremes::{Climb, MOST_CUES, RECORDS};
use crate::search::generate::mostly_small_game;
use crate::search::script::{Script, edit, keep_end, play, splice, transcribe};
use crate::search::shrink::proposals;

/// One mutation in this many ignores its input and makes a new game from a random scenario.
const FRESH_ODDS: u32 = 3;
/// One mutation in this many is a step of the climb to extreme games, which are long and so costly.
const EXTREME_ODDS: u32 = 200;
const FIRST_RECORD: usize = 5000;
/// One mutation in this many goes on from the result of the one before it.
const CHAIN_ODDS: u32 = 4;
/// libFuzzer makes five mutations in a row on every input, however long, so long games would take
/// most of its time. A script with more cues than this is therefore shortened in one of every
/// `CUT_ODDS` mutations.
const SHORT_CUES: usize = 32;
const CUT_ODDS: u32 = 8;
/// `smaller` looks at this many proposals from each pass of the shrinker.
const MOST_PROPOSALS: usize = 64;

thread_local! {
    /// The input that libFuzzer last took from its corpus.
    static KEPT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static CLIMB: RefCell<Climb> = RefCell::new(Climb::from_records());
    static MUTATIONS: Cell<usize> = const { Cell::new(0) };
}

/// Changes the first `size` bytes of `data`, and returns the new size, which is at most `most`.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let dice: &mut dyn Entropy = &mut Seeded::quick(seed);
    // libFuzzer changes an input five times in a row, each time starting from the last result. But
    // whatever made the input worth keeping seldom survives more than one or two edits, so most
    // edits start from the kept input again.
    let mut script = KEPT.with_borrow_mut(|kept| {
        if most < size || !is_last(&data[..size]) {
            data[..size].clone_into(kept);
        }
        Script::read(if dice.one_in(CHAIN_ODDS) { &data[..size] } else { kept }).0
    });
    // Only `cargo fuzz tmin`, which minimizes a failing input, asks for a result that is smaller
    // than the input.
    if most < size
        && let Some(smaller) = smaller(&script, most, dice)
    {
        script = smaller;
    } else if let Some(record) = due_record().filter(|_| most >= size) {
        script = transcribe(record);
    } else if dice.one_in(EXTREME_ODDS) {
        script = CLIMB.with_borrow_mut(|climb| climb.step(dice));
    } else if dice.one_in(FRESH_ODDS) {
        script = transcribe(&mostly_small_game(dice, Ties::Allow));
    } else {
        if script.cues.len() > SHORT_CUES && dice.one_in(CUT_ODDS) {
            keep_end(&mut script, SHORT_CUES, dice);
        }
        edit(&mut script, dice);
    }
    write(script, &mut data[..most])
}

/// Each record is played once, after the first few thousand games have had their chance to find a
/// fault with a small game.
fn due_record() -> Option<&'static Instance> {
    let nth = MUTATIONS.replace(MUTATIONS.get() + 1).checked_sub(FIRST_RECORD)?;
    RECORDS.get(nth).map(|it| &it.game)
}

/// Writes a mixture of two inputs to `out`, and returns its size, or 0 to leave it to `mutate`.
pub fn crossover(one: &[u8], other: &[u8], out: &mut [u8], seed: u32) -> usize {
    // libFuzzer asks for a crossover about every second time. Only one request in eight is
    // followed, because a crossover keeps less of a useful game than an edit does.
    if !seed.is_multiple_of(8) {
        return 0;
    }
    let (mut script, _) = Script::read(one);
    splice(&mut script, &Script::read(other).0, &mut Seeded::quick(seed));
    write(script, out)
}

/// One of the shrinker's proposals that fits in `most` bytes.
fn smaller(script: &Script, most: usize, dice: &mut dyn Entropy) -> Option<Script> {
    let game = play(script, Ties::Refuse).0;
    let passes = proposals(&game).filter_map(|pass| {
        let fewer_lines = pass.take(MOST_PROPOSALS).filter(|other| other.size() <= game.size());
        let fitting =
            fewer_lines.map(|other| transcribe(&other)).filter(|other| other.bytes().len() <= most);
        Some(Vec::from_iter(fitting)).filter(|fitting| !fitting.is_empty())
    });
    let mut passes = Vec::from_iter(passes);
    let pass = dice.index(passes.len());
    let pass = passes.get_mut(pass)?;
    Some(pass.swap_remove(dice.index(pass.len())))
}

/// Writes the script to `out` and returns the number of bytes. What does not fit is cut off, which
/// is safe because the first part of a script is a valid script too.
fn write(mut script: Script, out: &mut [u8]) -> usize {
    script.cues.truncate(MOST_CUES);
    let bytes = script.bytes();
    let size = bytes.len().min(out.len());
    out[..size].copy_from_slice(&bytes[..size]);
    rehearse(&script, bytes);
    size
}
