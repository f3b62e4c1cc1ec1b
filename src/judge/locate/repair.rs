//! Searches for the fewest small edits that make a submission right.
//!
//! Each edit is first tried on the smallest failing game, and only the few that pass it are tried
//! on the other games. If no edit fixes them all, the most successful one is kept and another round
//! begins, so two faults can be found one after the other. The budget counts runs and steps and not
//! time, so the load of the machine cannot change the result.

use super::check::Checked;
use super::trial::Trial;
use crate::common::error::Result;
use crate::judge::listener::{Listener, Work};
use crate::search::executor::Executor;
use crate::search::run::Verdict;
use crate::syntax::{Effect, Outline};

const ROUNDS: usize = 4;
const BATCH: usize = 32;
/// How much each round may spend, in the units of cost that [`Trial::play`] returns.
const BUDGET: [u64; ROUNDS] = [1500, 1100, 700, 500];
/// After a patch is found, up to this many further edits are tried, because the same fault can
/// often be repaired on another line too.
const RIVALS_TRIED: usize = 48;
/// An edit that has fixed a game is given up once it has failed to fix more than this many others.
const MISSES: usize = 10;
/// Limits on real builds, which are slow. The first is for verifying edits that pass the small
/// games, and the second is for edits that the trial program cannot switch on.
const MOST_CHECKS: usize = 4;
const MOST_OWN_BUILDS: usize = 6;

/// What one edit did to the samples: how many failing ones it fixed (`mended`) or did not fix
/// (`missed`), and how many passing ones it made fail (`broken`).
#[derive(Clone, Copy, Default)]
pub(super) struct Gain {
    pub change: usize,
    pub mended: usize,
    pub missed: usize,
    pub broken: usize,
    cost: u64,
}

impl Gain {
    fn is_complete(&self) -> bool {
        self.missed + self.broken == 0
    }

    fn worth(&self) -> isize {
        if self.broken > 1 { 0 } else { self.mended as isize - 4 * self.broken as isize }
    }
}

#[derive(Default)]
pub(super) struct Repair {
    /// The changes of a verified patch.
    pub patch: Option<Vec<usize>>,
    /// The best edit of each round, followed by the other useful edits of the first round.
    pub leads: Vec<Gain>,
    /// Edits of other lines that also fix all the small games.
    pub rivals: Vec<usize>,
}

pub(super) struct RepairSearch<'m, 't> {
    pub trial: &'m mut Trial<'t>,
    /// The changes to try, the likeliest first, and whether each can affect the first sample.
    pub ranked: Vec<(usize, bool)>,
    /// The changes that the trial program cannot switch on, so that each needs its own build.
    pub unswitched: Vec<usize>,
    /// Applies these changes to the source text, builds it and judges it.
    pub check: &'m (dyn Fn(&[usize]) -> Result<Checked> + Sync),
    pub checks: usize,
    pub code: &'m Outline,
    pub listener: &'m dyn Listener,
    /// Whether each edit is first tried on a failing sample from the middle of the list, in place
    /// of the first failing sample.
    pub aims_aside: bool,
}

impl RepairSearch<'_, '_> {
    /// Runs the search. `given` are changes that are already known to be needed.
    pub fn run(mut self, given: &[usize]) -> Result<Repair> {
        let (mut repair, mut kept, mut runners_up) =
            (Repair::default(), given.to_vec(), Vec::new());
        for (round, budget) in BUDGET.into_iter().enumerate() {
            let mut gains = self.round(&kept, given.len(), budget, &mut repair)?;
            if repair.patch.is_none() && round == 0 {
                repair.patch = self.own_builds(&kept)?;
            }
            gains.retain(|gain| gain.worth() > 0);
            gains.sort_by_key(|gain| -gain.worth());
            if repair.patch.is_some() || gains.is_empty() && self.aims_aside {
                break;
            }
            // If no edit has helped, the next round starts from another failing game. The smallest
            // one may need two edits at once, while another needs only one.
            self.aims_aside = gains.is_empty();
            let Some(&best) = gains.first() else { continue };
            kept.push(best.change);
            repair.leads.push(best);
            runners_up.extend(gains.into_iter().skip(1).filter(|_| round == 0));
        }
        repair.leads.extend(runners_up);
        Ok(repair)
    }

    fn passes(&self, chosen: &[usize], from: usize) -> Result<Vec<bool>> {
        let trial = &*self.trial;
        if chosen.is_empty() {
            return Ok(trial.samples[from..]
                .iter()
                .map(|it| it.run.verdict == Verdict::Ac)
                .collect());
        }
        let tries: Vec<_> = (from..trial.samples.len()).map(|sample| (sample, chosen)).collect();
        Ok(trial.play_all(&tries)?.iter().map(|(run, _)| run.verdict == Verdict::Ac).collect())
    }

    /// Tries each edit together with those in `kept`. The first `given` of those are known to be
    /// needed, and are never dropped.
    fn round(
        &mut self,
        kept: &[usize],
        given: usize,
        budget: u64,
        repair: &mut Repair,
    ) -> Result<Vec<Gain>> {
        let (changes, mut passes) = (self.trial.changes, self.passes(kept, 0)?);
        let fits = |&(change, matters): &(usize, bool)| {
            let is_free = kept.iter().all(|&other| !changes[change].overlaps(&changes[other]));
            (is_free && (matters || !kept.is_empty() || self.aims_aside)).then_some(change)
        };
        let ranked = Vec::from_iter(self.ranked.iter().filter_map(fits));
        let (mut gains, mut spent) = (Vec::<Gain>::new(), 0);
        while gains.len() < ranked.len() && spent < budget && passes.contains(&false) {
            self.listener.count(Work::Edits, gains.len(), ranked.len());
            let untried = &ranked[gains.len()..];
            let measured = self.measure_all(kept, &untried[..untried.len().min(BATCH)], &passes)?;
            spent += measured.iter().map(|gain| gain.cost).sum::<u64>();
            let complete =
                measured.last().filter(|it| it.is_complete() && self.checks < MOST_CHECKS);
            let complete = complete.map(|gain| gain.change);
            gains.extend(measured);
            let Some(change) = complete else { continue };
            let mut chosen = self.fewest([kept, &[change]].concat(), given)?;
            if self.disables_a_branch(&chosen)? {
                gains.last_mut().into_iter().for_each(|it| it.mended = 0);
                continue;
            }
            match (self.check)(&chosen)? {
                Checked::Passes => {
                    // The faulty line is certain if every edit repairs a known mistake.
                    if chosen.iter().any(|&each| changes[each].mistake.is_none()) {
                        repair.rivals =
                            self.rivals(kept, change, &ranked[gains.len()..], &passes)?;
                    }
                    // An edit of the faulty expression is a better patch than a step that makes up for it.
                    let alters = |it: &usize| changes[*it].effect == Effect::Alters;
                    if let Some(nth) =
                        repair.rivals.iter().position(alters).filter(|_| !alters(&change))
                    {
                        let other = self.fewest([kept, &[repair.rivals[nth]]].concat(), given)?;
                        if let Checked::Passes = (self.check)(&other)? {
                            (chosen, repair.rivals[nth]) = (other, change);
                        }
                    }
                    repair.patch = Some(chosen);
                    break;
                }
                Checked::Fails(failure) => self.trial.sample(&[failure.0.game])?,
                Checked::Refused => {}
                Checked::Unplayable => break,
                Checked::Dead => {
                    gains.last_mut().into_iter().for_each(|it| it.mended = 0);
                    continue;
                }
            }
            self.checks += 1;
            passes.extend(self.passes(kept, passes.len())?);
        }
        Ok(gains)
    }

    /// Up to two edits of other lines that work as well as `found`, and are as likely.
    fn rivals(
        &self,
        kept: &[usize],
        found: usize,
        untried: &[usize],
        passes: &[bool],
    ) -> Result<Vec<usize>> {
        let changes = self.trial.changes;
        let line = |change: usize| self.code.line_at(changes[change].anchor);
        let is_likely =
            |it: &usize| changes[*it].cost <= changes[found].cost && line(*it) != line(found);
        let mut left = Vec::from_iter(untried.iter().copied().filter(is_likely).take(RIVALS_TRIED));
        let mut rivals = Vec::new();
        while !left.is_empty() && rivals.len() < 2 {
            let measured = self.measure_all(kept, &left, passes)?;
            left.drain(..measured.len());
            rivals.extend(measured.last().filter(|it| it.is_complete()).map(|it| it.change));
            left.retain(|&it| rivals.iter().all(|&other| line(other) != line(it)));
        }
        Ok(rivals)
    }

    /// Tries these edits in order, up to the first that fixes every sample.
    fn measure_all(&self, kept: &[usize], changes: &[usize], passes: &[bool]) -> Result<Vec<Gain>> {
        let measure = |nth: usize| self.measure(kept, changes[nth], passes);
        self.trial.searcher.in_order(changes.len(), measure, Gain::is_complete)
    }

    /// Tries one edit on failing and passing samples by turns. It stops early if the edit does not
    /// fix the first sample, misses too many others, or breaks passing ones.
    fn measure(&self, kept: &[usize], change: usize, passes: &[bool]) -> Result<Gain> {
        let (chosen, mut gain) = ([kept, &[change]].concat(), Gain { change, ..Gain::default() });
        let (mut failing, mut passing): (Vec<usize>, Vec<usize>) =
            (0..passes.len()).partition(|&sample| !passes[sample]);
        // Samples are taken from the end of each list. The one that has to be fixed goes first, and
        // then come the last samples, which test the most.
        let aim = failing.remove(if self.aims_aside { failing.len() / 2 } else { 0 });
        failing.push(aim);
        let is_over = |gain: &Gain| {
            gain.missed > gain.mended.min(1) * MISSES || gain.broken > usize::from(gain.mended > 3)
        };
        while !is_over(&gain) && failing.len() + passing.len() > 0 {
            for sample in [failing.pop(), passing.pop()].into_iter().flatten() {
                let (run, cost) = self.trial.play(sample, &chosen)?;
                gain.cost += cost;
                match (passes[sample], run.verdict == Verdict::Ac) {
                    (false, true) => gain.mended += 1,
                    (false, false) => gain.missed += 1,
                    (true, false) => gain.broken += 1,
                    (true, true) => {}
                }
                if is_over(&gain) {
                    break;
                }
            }
        }
        Ok(gain)
    }

    /// Whether the changes work by making a condition such that one of its branches never runs. The
    /// honest repair is then to remove that branch.
    fn disables_a_branch(&self, chosen: &[usize]) -> Result<bool> {
        let changes = Vec::from_iter(chosen.iter().map(|&it| &self.trial.changes[it]));
        // Other kinds of change give the statements new numbers.
        if changes.iter().all(|it| it.effect == Effect::Alters) {
            for branch in changes.iter().flat_map(|it| self.code.branches_of(it)) {
                if self.trial.cuts_off(chosen, branch)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Drops each edit of an earlier round that a later one has made needless.
    fn fewest(&self, mut chosen: Vec<usize>, given: usize) -> Result<Vec<usize>> {
        for index in (given..chosen.len() - 1).rev() {
            let others = [&chosen[..index], &chosen[index + 1..]].concat();
            if !self.passes(&others, 0)?.contains(&false) {
                chosen = others;
            }
        }
        Ok(chosen)
    }

    fn own_builds(&self, kept: &[usize]) -> Result<Option<Vec<usize>>> {
        for &change in self.unswitched.iter().take(MOST_OWN_BUILDS) {
            let chosen = [kept, &[change]].concat();
            if let Checked::Passes = (self.check)(&chosen)? {
                return Ok(Some(chosen));
            }
        }
        Ok(None)
    }
}
