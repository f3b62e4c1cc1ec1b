//! Judges many submissions in parallel, and reuses the cached judgement of an unchanged one.

use sha2::{Digest, Sha256};

use super::earlier::Earlier;
use super::find::{Content, MAX_POST_BYTES, Obstacle, Submission};
use super::machine::Machine;
use crate::common::error::{Result, bail};
use crate::common::queue;
use crate::judge::{Deep, Judge, Judgement, Listener, Note, Patch};
use crate::problem::test::Test;
use crate::search::run::Verdict;

pub(crate) struct Batch<'a> {
    pub machine: &'a Machine,
    pub judge: Judge<'a>,
    /// Hears of the parts of a judgement as they are known, if there is only one submission.
    pub listener: &'a dyn Listener,
}

impl Batch<'_> {
    /// Judges all submissions. `on_each` is called with each judgement in order, as soon as all
    /// earlier ones are done.
    pub fn judge_all(
        &self,
        submissions: &[Submission],
        on_each: impl Fn(&Judgement) -> Result<()> + Sync,
    ) -> Result<Vec<Judgement>> {
        let (builder, count, hash) = (&self.machine.builder, submissions.len(), self.hash()?);
        let judge = |index: usize| {
            let (mut judgement, lanes) =
                (submissions[index].judgement(), builder.settings.lanes.div_ceil(count));
            if let Err(error) = self.judge(&submissions[index], lanes, &hash, &mut judgement) {
                (judgement.verdict, judgement.error) = (None, Some(error));
            }
            builder.toolchain.check_interrupt()?;
            Ok(judgement)
        };
        let lanes = builder.settings.lanes.min(count);
        queue::in_order(
            count,
            |work| builder.toolchain.in_parallel(lanes, work),
            judge,
            |_| false,
            on_each,
        )
    }

    /// A hash of the tests and of the flags that say how to judge on them.
    fn hash(&self) -> Result<[u8; 32]> {
        let (mut hash, judge) = (Sha256::new(), &self.judge);
        for Test { name, game } in judge.tests {
            hash.update(serde_json::to_vec(&(name, game))?);
        }
        let search = |it: &Deep<'_>| (it.most_games, it.may_play_fewer, it.counts);
        let games = [&judge.deep, &judge.patch_sweep].map(|it| it.as_ref().map(search));
        let flags = (judge.tied, judge.run_all, judge.sanitize, judge.explains, judge.hints, games);
        Ok(hash.chain_update(serde_json::to_vec(&(&judge.groups.all, flags))?).finalize().into())
    }

    fn judge(
        &self,
        submission: &Submission,
        lanes: usize,
        hash: &[u8],
        judgement: &mut Judgement,
    ) -> Result<()> {
        let Some(mut program) = self.machine.build(submission, judgement)? else { return Ok(()) };
        program.lanes = lanes;
        // Typed text may still turn out to have no verdict.
        if !matches!(submission.content, Content::Typed(_)) {
            program.listener = self.listener;
        }
        let earlier = Earlier::of(self.machine, &program, hash, &judgement.notes);
        let kept = match &earlier {
            Some(earlier) => earlier.judgement(&self.judge)?,
            None => None,
        };
        match kept {
            Some(kept) => {
                let (path, expectation) = (submission.label.clone(), judgement.expectation);
                *judgement = Judgement { path, expectation, ..kept };
            }
            None => {
                self.judge.judge(&program, judgement)?;
                self.machine.builder.toolchain.check_interrupt()?;
                if let Some(earlier) = &earlier {
                    earlier.keep(judgement);
                }
            }
        }
        // Text from a text box may have a greeting around the code. In Python that can compile and
        // then crash every run, so such text is reported as not judged and gets no verdict.
        let has_always_crashed = judgement.tests.iter().all(|test| test.verdict == Verdict::Re);
        if has_always_crashed && matches!(submission.content, Content::Typed(_)) {
            bail!(Obstacle::TextCrashes);
        }
        let id = judgement.language.clone();
        let language = self.machine.builder.table.get(&id).ok();
        match (&judgement.listing, &judgement.patched, &submission.file) {
            _ if self.judge.patch_sweep.is_none() || judgement.verdict == Some(Verdict::Ac) => {}
            _ if judgement.notes.iter().any(|it| matches!(it, Note::PatchFailsSweep)) => {}
            (Some(listing), Some(patched), Some(file)) => {
                let saved = file.read(MAX_POST_BYTES)?;
                judgement.patch = Some(Patch::of(&judgement.path, &saved, &listing.text, patched));
            }
            _ if language.is_some_and(|it| it.syntax.is_some()) => {
                judgement.notes.push(Note::NoPatch)
            }
            _ => judgement.notes.push(Note::NoPatchIn { language: id.clone() }),
        }
        if self.judge.sanitize && language.is_none_or(|it| it.sanitize.is_none()) {
            judgement.notes.push(Note::NoSanitizerIn { language: id });
        }
        Ok(())
    }
}
