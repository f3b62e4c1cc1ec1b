//! Judgements of earlier runs, so that judging a class again costs only the files that changed.
//!
//! A judgement is kept under the hash of all that went into it: baem itself, the program with its
//! tools and limits, the tests and the flags.

use std::fs;

use sha2::{Digest, Sha256};

use super::machine::Machine;
use crate::common::error::Result;
use crate::judge::{Judge, Judgement, Note, Program};
use crate::search::executor::Executor;
use crate::search::explain::Remark;
use crate::search::run::{Trouble, Verdict};
use crate::system::toolchain::Sandbox;

const FILE: &str = "judgement.json";

pub(super) struct Earlier<'a> {
    sandbox: &'a Sandbox,
    program: &'a Program<'a>,
    key: String,
}

impl<'a> Earlier<'a> {
    /// Makes the cache key for a program. `judging` is the hash of the tests and flags, and `notes`
    /// are those of the build. Returns `None` for `--cmd`, because baem cannot know which files a
    /// command depends on.
    pub fn of(
        machine: &'a Machine,
        program: &'a Program<'a>,
        judging: &[u8],
        notes: &[Note],
    ) -> Option<Earlier<'a>> {
        let (sandbox, builder, listing) =
            (&*machine.sandbox, &machine.builder, program.listing.as_ref()?);
        let own = std::env::current_exe().and_then(fs::metadata).ok()?;
        let built = serde_json::to_vec(&(
            (own.len(), own.modified().ok()?, sandbox.runner.protections, &sandbox.also_readable),
            (
                &builder.table.text,
                builder.settings,
                program.built.tool_versions(),
                sandbox.surroundings(),
            ),
            (&listing.language, &listing.text, notes),
        ));
        let key =
            hex::encode(Sha256::new_with_prefix(judging).chain_update(built.ok()?).finalize());
        Some(Earlier { sandbox, program, key })
    }

    /// Returns the cached judgement if it still holds. A pass may have been luck, and a program can
    /// depend on things that the hash does not cover, such as a module that was installed since. So
    /// it plays again the tests that it passed, which is cheap in a warm runner, and the game that it
    /// failed. A timeout is not played again, because that would cost the time which the cache is
    /// meant to save.
    pub fn judgement(&self, judge: &Judge<'_>) -> Result<Option<Judgement>> {
        let folder = self.sandbox.runner.scratch()?;
        let is_kept = self.sandbox.cache.restore(&self.key, folder.path());
        let bytes = fs::read(folder.path().join(FILE)).ok().filter(|_| is_kept);
        let Some(kept) = bytes.and_then(|bytes| serde_json::from_slice::<Judgement>(&bytes).ok())
        else {
            return Ok(None);
        };
        let still_holds = match kept.failure.as_ref().map(|it| &it.case) {
            Some(case) if case.run.verdict == Verdict::Tle => true,
            Some(case) => self.program.run(&case.game)?.is_like(&case.run),
            None => true,
        };
        let still_holds = still_holds && judge.passes_again(self.program, &kept)?;
        let listing = self.program.listing.clone().filter(|_| kept.has_sought_lines);
        Ok(still_holds.then_some(Judgement { listing, ..kept }))
    }

    /// Stores a judgement in the cache, unless it might come out differently next time.
    pub fn keep(&self, judgement: &Judgement) {
        let is_unsteady = |note: &Note| {
            matches!(
                note,
                Note::NoTrial
                    | Note::NoSanitizer
                    | Note::WarmDisagreed
                    | Note::Remark(Remark::NotDeterministic)
            )
        };
        let mut failures =
            judgement.groups.iter().flat_map(|it| &it.failure).chain(&judgement.failure);
        let is_borderline =
            failures.any(|it| matches!(it.case.run.trouble, Some(Trouble::TookTooLong { .. })));
        let keep = || -> Result<()> {
            let folder = self.sandbox.runner.scratch()?;
            fs::write(folder.path().join(FILE), serde_json::to_vec(judgement)?)?;
            Ok(self.sandbox.cache.keep(&self.key, folder.path())?)
        };
        if !is_borderline && !judgement.notes.iter().any(is_unsteady) {
            keep().ok();
        }
    }
}
