//! Chooses a small number of items that together meet every goal (the set cover problem).

use std::cmp::Reverse;

/// `meets[i]` lists the goals that item `i` meets. Returns the sorted indexes of a few items that
/// together meet all those goals.
///
/// Each step takes the item that meets the most new goals, and on a tie the one of least `cost`.
/// The result is not always the smallest possible, but no item in it can be left out.
pub(crate) fn fewest(meets: &[Vec<usize>], cost: impl Fn(usize) -> usize) -> Vec<usize> {
    let mut times_met = vec![0_usize; meets.iter().flatten().max().map_or(0, |last| last + 1)];
    let mut chosen = Vec::new();
    loop {
        let gain = |index: usize| meets[index].iter().filter(|&&goal| times_met[goal] == 0).count();
        let best = (0..meets.len()).min_by_key(|&index| (Reverse(gain(index)), cost(index)));
        let Some(best) = best.filter(|&best| gain(best) > 0) else { break };
        meets[best].iter().for_each(|&goal| times_met[goal] += 1);
        chosen.push(best);
    }
    chosen.retain(|&index| {
        let is_needed = meets[index].iter().any(|&goal| times_met[goal] == 1);
        if !is_needed {
            meets[index].iter().for_each(|&goal| times_met[goal] -= 1);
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
