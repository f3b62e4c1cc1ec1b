//! Reduces a failing input to a small one that still fails.

mod passes;
mod route;

use std::collections::HashSet;

use crate::problem::instance::Instance;
use crate::problem::solve::fast;

/// The limits on shrinking. When the runs are used up, the best input so far is the result.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub runs: usize,
    /// How many inputs to offer at once. The result is the same for any number.
    pub lanes: usize,
}

pub(crate) struct Shrunk {
    pub input: Instance,
    pub runs: usize,
    /// Whether the budget ran out while there were still proposals to try.
    pub cut_short: bool,
}

/// What came of trying some inputs in order.
pub(crate) enum Tried {
    NoneFails,
    /// This one is the first that fails.
    Fails(usize),
    /// The caller's own budget ran out before this one.
    StoppedAt(usize),
}

/// The size by which games are compared, where smaller is easier to read. It compares the number of
/// lines first, then the board's side, the game's duration, and the sum of its numbers.
pub(crate) fn cost(game: &Instance) -> (usize, u8, u32, u32) {
    let apples = game.apples().iter().map(|apple| u32::from(apple.row) + u32::from(apple.col));
    let turns = game.turns().iter().map(|turn| u32::from(turn.second));
    (game.size(), game.side(), fast(game), apples.chain(turns).sum())
}

/// Shrinks `failing`, which must be known to fail. The games in `shortcuts` are tried first, the
/// smallest first. `first_failing` is given only valid inputs that cost less than the best so far,
/// and never one for which it has already answered.
pub(crate) fn shrink<E>(
    failing: &Instance,
    mut shortcuts: Vec<Instance>,
    budget: Budget,
    first_failing: impl FnMut(&[Instance]) -> Result<Tried, E>,
) -> Result<Shrunk, E> {
    let result = Shrunk { input: failing.clone(), runs: 0, cut_short: false };
    let mut shrinker = Shrinker { result, budget, first_failing, tried: HashSet::new() };
    shortcuts.sort_by_cached_key(cost);
    shrinker.improve(shortcuts.into_iter())?;

    // The early passes make the largest cuts. After a later pass succeeds they may work again, so
    // the search goes back to the first pass.
    let mut pass = 0;
    while pass < passes::PASSES.len() && !shrinker.result.cut_short {
        let mut improved = false;
        while shrinker.improve(passes::PASSES[pass](&shrinker.result.input.clone()))? {
            improved = true;
        }
        pass = if improved && pass > 0 { 0 } else { pass + 1 };
    }
    Ok(shrinker.result)
}

/// The proposals of each pass, for a caller that does its own choosing.
pub(crate) fn proposals(game: &Instance) -> impl Iterator<Item = impl Iterator<Item = Instance>> {
    passes::PASSES.into_iter().map(move |pass| pass(game))
}

struct Shrinker<F> {
    result: Shrunk,
    budget: Budget,
    first_failing: F,
    tried: HashSet<Instance>,
}

impl<E, F: FnMut(&[Instance]) -> Result<Tried, E>> Shrinker<F> {
    /// Takes the first proposal that is cheaper and still fails.
    fn improve(&mut self, proposals: impl Iterator<Item = Instance>) -> Result<bool, E> {
        let best = cost(&self.result.input);
        let mut cheaper = proposals.filter(|proposal| cost(proposal) < best);
        loop {
            let runs_left = self.budget.runs - self.result.runs;
            let untried = cheaper.by_ref().filter(|proposal| self.tried.insert(proposal.clone()));
            let mut batch = Vec::from_iter(untried.take(runs_left.clamp(1, self.budget.lanes)));
            if batch.is_empty() {
                return Ok(false);
            }
            if runs_left == 0 || self.result.cut_short {
                self.result.cut_short = true;
                return Ok(false);
            }
            let index = match (self.first_failing)(&batch)? {
                Tried::Fails(index) => index,
                Tried::NoneFails => {
                    self.result.runs += batch.len();
                    continue;
                }
                Tried::StoppedAt(index) => {
                    self.result.runs += index;
                    self.result.cut_short = true;
                    return Ok(false);
                }
            };
            for unanswered in batch.drain(index + 1..) {
                self.tried.remove(&unanswered);
            }
            self.result.runs += batch.len();
            self.result.input = batch.swap_remove(index);
            return Ok(true);
        }
    }
}

#[cfg(test)]
mod tests;
