//! Reduces a failing input to a small one that still fails.

mod passes;
mod route;

use std::collections::HashSet;
use std::time::Instant;

use crate::instance::Instance;
use crate::solve::fast;

/// When to settle for the best input so far.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub runs: usize,
    pub deadline: Option<Instant>,
}

pub(crate) struct Shrunk {
    pub input: Instance,
    pub runs: usize,
    /// Whether the budget ran out before the ideas did.
    pub cut_short: bool,
}

/// Smaller is easier to read: few lines first, then a small board, a short game, small numbers.
pub(crate) fn cost(game: &Instance) -> (usize, u8, u32, u32) {
    let apples = game.apples().iter().map(|apple| u32::from(apple.row) + u32::from(apple.col));
    let turns = game.turns().iter().map(|turn| u32::from(turn.second));
    (game.size(), game.side(), fast(game), apples.chain(turns).sum())
}

/// `failing` is known to fail. `shortcuts` are tried first, smallest first; `fails` sees only
/// valid inputs that cost less than the best so far, and none twice.
pub(crate) fn shrink<E>(
    failing: &Instance,
    mut shortcuts: Vec<Instance>,
    budget: Budget,
    fails: impl FnMut(&Instance) -> Result<bool, E>,
) -> Result<Shrunk, E> {
    let result = Shrunk { input: failing.clone(), runs: 0, cut_short: false };
    let mut search = Search { result, budget, fails, tried: HashSet::new() };
    shortcuts.sort_by_cached_key(cost);
    search.improve(shortcuts.into_iter())?;

    // After a success the bolder passes get another go before the finer ones.
    let mut pass = 0;
    while pass < passes::PASSES.len() && !search.result.cut_short {
        let mut improved = false;
        while search.improve(passes::PASSES[pass](&search.result.input.clone()))? {
            improved = true;
        }
        pass = if improved && pass > 0 { 0 } else { pass + 1 };
    }
    Ok(search.result)
}

struct Search<F> {
    result: Shrunk,
    budget: Budget,
    fails: F,
    tried: HashSet<Instance>,
}

impl<E, F: FnMut(&Instance) -> Result<bool, E>> Search<F> {
    /// Takes the first proposal that is cheaper and still fails.
    fn improve(&mut self, proposals: impl Iterator<Item = Instance>) -> Result<bool, E> {
        let best = cost(&self.result.input);
        for proposal in proposals {
            if cost(&proposal) >= best || !self.tried.insert(proposal.clone()) {
                continue;
            }
            let late = self.budget.deadline.is_some_and(|deadline| Instant::now() >= deadline);
            if late || self.result.runs >= self.budget.runs {
                self.result.cut_short = true;
                break;
            }
            self.result.runs += 1;
            if (self.fails)(&proposal)? {
                self.result.input = proposal;
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests;
