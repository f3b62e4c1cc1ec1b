//! Searches for the fewest small edits that make a submission right.
//!
//! Each edit is first tried on the smallest failing game, and only the few that pass it are tried
//! on the other games. If no edit fixes them all, the most successful one is kept and another round
//! begins, so two faults can be found one after the other. The budget counts runs and steps and not
//! time, so the load of the machine cannot change the result.

use super::check::Checked;
use super::trial::Trial;
use crate::common::error::Result;
use crate::search::run::Verdict;

const ROUNDS: usize = 4;
/// How much each round may spend, in the units of cost that [`Trial::play`] returns.
const BUDGET: [u64; ROUNDS] = [1500, 1100, 700, 500];
const BATCH: usize = 32;
/// After a patch is found, up to this many further edits are tried, because the same fault can
/// often be repaired on another line too.
const RIVALS_TRIED: usize = 128;
/// An edit that has fixed a game is given up once it has failed to fix more than this many others.
const MISSES: usize = 10;
/// Limits on real builds, which are slow. The first is for verifying edits that pass the small
/// games, and the second is for edits that the trial program cannot switch on.
const MOST_CHECKS: usize = 4;
const MOST_OWN_BUILDS: usize = 3;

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
    /// The edits that fix all the small games. The patch's own last edit can be among them.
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
        trial.each(trial.samples.len() - from, |nth| match chosen.is_empty() {
            true => Ok(trial.samples[from + nth].run.verdict == Verdict::Ac),
            false => Ok(trial.play(from + nth, chosen)?.0.verdict == Verdict::Ac),
        })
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
        for (done, batch) in ranked.chunks(BATCH).enumerate() {
            if spent >= budget || !passes.contains(&false) {
                break;
            }
            let measured = self.measure_all(kept, batch, &passes)?;
            spent += measured.iter().map(|gain| gain.cost).sum::<u64>();
            let known = passes.len();
            let complete = Vec::from_iter(measured.iter().filter(|gain| gain.is_complete()));
            for gain in &complete {
                let chosen = [kept, &[gain.change]].concat();
                if self.checks == MOST_CHECKS || self.passes(&chosen, known)?.contains(&false) {
                    continue;
                }
                let chosen = self.fewest(chosen, given)?;
                self.checks += 1;
                match (self.check)(&chosen)? {
                    Checked::Passes => {
                        // Look for other edits that work as well. This is skipped if every edit
                        // repairs a known mistake, because the faulty line is then certain.
                        if chosen.iter().any(|&each| changes[each].mistake.is_none()) {
                            let cost = changes[gain.change].cost;
                            let untried = ranked.iter().copied().skip((done + 1) * BATCH);
                            let as_likely = untried.filter(|&each| changes[each].cost <= cost);
                            let next = Vec::from_iter(as_likely.take(RIVALS_TRIED));
                            let more = self.measure_all(kept, &next, &passes)?;
                            let rivals = measured.iter().chain(&more).filter(|it| it.is_complete());
                            repair.rivals = rivals.map(|rival| rival.change).collect();
                        }
                        repair.patch = Some(chosen);
                        return Ok(gains);
                    }
                    Checked::Fails(failure) => self.trial.sample(&[failure.0.game])?,
                    Checked::Refused => {}
                }
            }
            passes.extend(self.passes(kept, known)?);
            gains.extend(measured);
        }
        Ok(gains)
    }

    fn measure_all(&self, kept: &[usize], changes: &[usize], passes: &[bool]) -> Result<Vec<Gain>> {
        self.trial.each(changes.len(), |nth| self.measure(kept, changes[nth], passes))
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
