//! Chooses items for the goals that they meet (the set cover problem).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What a goal is worth to the first item that meets it, to the second, and so on.
pub(crate) type Worth = &'static [u32];

/// How many of the chosen items meet each goal.
pub(crate) struct Tally<F> {
    times: Vec<u32>,
    worth: F,
}

impl<F: Fn(usize) -> (u32, Worth)> Tally<F> {
    /// `worth` gives a goal's weight, by which its worth is multiplied.
    pub fn new(worth: F) -> Tally<F> {
        Tally { times: Vec::new(), worth }
    }

    pub fn times(&self, goal: usize) -> u32 {
        self.times.get(goal).copied().unwrap_or(0)
    }

    pub fn gain(&self, meets: &[usize]) -> u64 {
        let one = |&goal: &usize| {
            let (weight, worth) = (self.worth)(goal);
            u64::from(weight * worth.get(self.times(goal) as usize).unwrap_or(&0))
        };
        meets.iter().map(one).sum()
    }

    pub fn add(&mut self, meets: &[usize]) {
        for &goal in meets {
            self.times.resize(self.times.len().max(goal + 1), 0);
            self.times[goal] += 1;
        }
    }

    pub fn remove(&mut self, meets: &[usize]) {
        meets.iter().for_each(|&goal| self.times[goal] -= 1);
    }

    /// Takes the item of most gain, and on a tie the one of least `cost`, for as long as `takes` agrees.
    /// That gets the items so far and the index of the next.
    pub fn choose(
        &mut self,
        meets: &[&[usize]],
        cost: impl Fn(usize) -> usize,
        takes: impl Fn(&Self, &[usize], usize) -> bool,
    ) -> Vec<usize> {
        let rank =
            |tally: &Self, index: usize| (tally.gain(meets[index]), Reverse((cost(index), index)));
        let mut left: BinaryHeap<_> = (0..meets.len()).map(|index| rank(self, index)).collect();
        let mut chosen = Vec::new();
        // A gain only ever falls, so an item whose gain has not fallen is still the best.
        while let Some(earlier @ (_, Reverse((_, index)))) = left.pop() {
            let now = rank(self, index);
            if now != earlier {
                left.push(now);
            } else if takes(self, &chosen, index) {
                self.add(meets[index]);
                chosen.push(index);
            } else {
                break;
            }
        }
        chosen
    }
}

/// `meets[i]` lists the goals that item `i` meets. Returns the sorted indexes of a few items that
/// together meet all those goals. They are not always the fewest, but none can be left out.
pub(crate) fn fewest(meets: &[Vec<usize>], cost: impl Fn(usize) -> usize) -> Vec<usize> {
    let (meets, mut tally) =
        (Vec::from_iter(meets.iter().map(Vec::as_slice)), Tally::new(|_| (1, &[1])));
    let mut chosen = tally.choose(&meets, cost, |tally, _, next| tally.gain(meets[next]) > 0);
    chosen.retain(|&index| {
        let is_needed = meets[index].iter().any(|&goal| tally.times(goal) == 1);
        if !is_needed {
            tally.remove(meets[index]);
        }
        is_needed
    });
    chosen.sort_unstable();
    chosen
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_choice_that_later_ones_make_needless_is_dropped() {
        let meets = [vec![1, 2, 3, 4], vec![1, 2, 5], vec![3, 4, 6], vec![6], vec![]];
        assert_eq!(super::fewest(&meets, |_| 0), [1, 2]);
    }
}
