//! Judges a program on a set: runs the tests, scores the groups and explains the first failure.

use std::collections::BTreeMap;

use super::build::Builder;
use super::deep::Deep;
use super::depth::{Depth, Help, Hints};
use super::judgement::{Failure, GroupResult, Judgement, TestResult};
use super::listener::{Part, Work};
use super::note::{Note, Warning};
use super::program::Program;
use super::rejection::reject;
use super::sanitizer;
use super::searcher::Searcher;
use super::toolchain::BuildKind;
use crate::common::error::{Blame, Result};
use crate::problem::test::Test;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort, explain};
use crate::search::groups::{GroupTests, Groups};
use crate::search::run::{Run, Verdict};
use crate::search::ties;

/// How many of the tests an accepted C or C++ program plays again under the sanitizers, unasked.
const SANITIZED_TESTS: usize = 16;

/// The tests and options that all submissions of one `baem judge` command share.
pub(crate) struct Judge<'a> {
    pub builder: &'a Builder,
    /// All tests. The last `tied` of them are the games that `--ties` adds.
    pub tests: &'a [Test],
    pub tied: usize,
    pub groups: &'a Groups,
    pub run_all: bool,
    pub sanitize: bool,
    pub explains: bool,
    pub hints: Hints,
    pub deep: Option<Deep<'a>>,
    /// The search that a patch has to pass before it is shown. It is given only if patches are.
    pub patch_sweep: Option<Deep<'a>>,
}

impl<'a> Judge<'a> {
    /// A judge that gives only verdicts and scores, without explanations or further searches.
    pub fn plain(builder: &'a Builder, tests: &'a [Test], groups: &'a Groups) -> Judge<'a> {
        Judge {
            builder,
            tests,
            groups,
            tied: 0,
            run_all: false,
            sanitize: false,
            explains: false,
            hints: Hints::Line,
            deep: None,
            patch_sweep: None,
        }
    }

    pub fn judge(&self, program: &Program<'_>, judgement: &mut Judgement) -> Result<()> {
        let counted = self.groups.with_tests(self.tests);
        let runs = self.run_tests(program, &counted)?;
        let result = |(&index, run): (&usize, &Run)| TestResult::of(&self.tests[index].name, run);
        (judgement.test_count, judgement.run_count) = (self.tests.len(), runs.len());
        judgement.tests = runs.iter().map(result).collect();
        let failure_of = |index: &usize| {
            let run = runs.get(index).filter(|run| run.verdict != Verdict::Ac)?.clone();
            let Test { name, game } = self.tests[*index].clone();
            Some(Failure { test: name, case: Counterexample { game, run } })
        };
        let result = |GroupTests { group, tests }| GroupResult {
            group,
            failure: tests.iter().find_map(failure_of),
        };
        judgement.groups = counted.into_iter().map(result).collect();

        let searcher = Searcher::new(self.builder, program);
        let passed = runs.iter().filter(|(_, run)| run.verdict == Verdict::Ac);
        let passed = Vec::from_iter(passed.map(|(&index, _)| self.tests[index].clone()));
        let mut failure = runs.keys().find_map(failure_of);
        if let Some(deep) = &self.deep {
            self.search_deeper(deep, &searcher, judgement, &mut failure)?;
        }
        if let Some(failure) = failure {
            let is_home = |result: &GroupResult| {
                result.failure.as_ref().is_some_and(|it| it.test == failure.test)
            };
            let home = judgement.groups.iter().position(is_home);
            let within = home.map(|home| judgement.groups[home].group.limits.demand());
            let effort = Effort { within, ..Effort::USUAL };
            let help = Help { effort, tests: self.tests, hints: self.hints };
            let depth = if self.explains { Depth::Repair(help) } else { Depth::Verdict };
            reject(judgement, &searcher, failure, &passed, depth)?;
            if self.explains {
                shrink_in_groups(judgement, &searcher, home)?;
            }
        } else {
            program.listener.know(Part::Verdict, judgement);
        }
        drop(searcher);
        self.sweep_patch(program, judgement)?;

        let (plain, tied) = self.tests.split_at(self.tests.len() - self.tied);
        if !tied.is_empty() {
            let treatment = ties::treatment(program, tied.iter().map(|test| &test.game))?;
            judgement.notes.push(Note::Ties { treatment });
        }
        if self.sanitize {
            // Only the tests that were run above are run again. A program with an endless loop
            // would otherwise use up its time on every test of the set.
            let reached =
                Vec::from_iter(runs.keys().filter_map(|&index| plain.get(index).cloned()));
            judgement.warnings.extend(sanitizer::warning(self.builder, program, &reached)?);
        } else if self.explains && self.hints == Hints::Line && judgement.failure.is_none() {
            // Nobody has asked for this, so a machine without sanitizers causes no warning.
            let few = Vec::from_iter(
                plain.iter().step_by(plain.len().div_ceil(SANITIZED_TESTS).max(1)).cloned(),
            );
            let warning = sanitizer::warning(self.builder, program, &few).ok().flatten();
            judgement.warnings.extend(warning.filter(|it| matches!(it, Warning::Sanitizer { .. })));
            self.builder.toolchain.check_interrupt()?;
        }
        Ok(())
    }

    /// Plays further games for each group that the program has passed. Where they count, a failed
    /// game is added to the judgement's tests, and becomes its `first` failure if there is none yet.
    fn search_deeper(
        &self,
        deep: &Deep<'_>,
        searcher: &Searcher<'_>,
        judgement: &mut Judgement,
        first: &mut Option<Failure>,
    ) -> Result<()> {
        let found = deep.search(searcher, judgement.passed_groups(), &[])?;
        if first.is_none() && found.failures.is_empty() {
            let games = found.passed;
            judgement.further_games = games;
            judgement.notes.extend(found.is_shortened.then_some(Note::FewerPassed { games }));
            judgement.notes.extend(searcher.has_disagreed().then_some(Note::WarmDisagreed));
        }
        for (index, run) in found.failures {
            let (game, groups) = deep.games()[index].clone();
            let case = Counterexample { game, run };
            if !deep.counts {
                let home =
                    self.groups.limits()[(groups & judgement.passed_groups()).ilog2() as usize];
                let effort = Effort { within: Some(home), ..Effort::USUAL };
                let explained = searcher.settled(|it| explain(it, &case, [].iter(), effort))?;
                let small = explained.counterexample.unwrap_or(case);
                judgement.warnings.push(Warning::of_finding(&small));
                judgement.findings.push(small.game);
                continue;
            }
            let test = format!("deep-{}", index + 1);
            judgement.tests.push(TestResult::of(&test, &case.run));
            let failure = Failure { test, case };
            for (nth, group) in judgement.groups.iter_mut().enumerate() {
                if groups >> nth & 1 == 1 {
                    group.failure.get_or_insert_with(|| failure.clone());
                }
            }
            first.get_or_insert(failure);
        }
        Ok(())
    }

    /// Whether the program passes again each test that it has passed in `judgement`.
    #[cfg(feature = "cli")]
    pub fn passes_again(&self, program: &Program<'_>, judgement: &Judgement) -> Result<bool> {
        let passed = judgement.tests.iter().filter(|it| it.verdict == Verdict::Ac);
        let names: std::collections::HashSet<_> = passed.map(|it| &it.name).collect();
        let tests: Vec<_> = self.tests.iter().filter(|test| names.contains(&test.name)).collect();
        let searcher = Searcher::new(self.builder, program);
        let play = |searcher: &Searcher<'_>| {
            crate::search::stress::hunt(
                searcher,
                tests.len(),
                |nth| tests[nth].game.clone(),
                |_| true,
            )
        };
        Ok(searcher.settled(play)?.failed.is_none() && !searcher.has_disagreed())
    }

    /// Plays the whole sweep with the repaired program, and drops the repair if that fails a game.
    fn sweep_patch(&self, program: &Program<'_>, judgement: &mut Judgement) -> Result<()> {
        let (Some(sweep), Some(text)) = (&self.patch_sweep, &judgement.patched) else {
            return Ok(());
        };
        let build =
            self.builder.build_as(&judgement.language, text.as_bytes(), BuildKind::Plain)?;
        let search = |patched: Program<'_>| {
            let patched = Program { lanes: program.lanes, ..patched };
            sweep.search(&Searcher::new(self.builder, &patched), 1, &[])
        };
        match build.program.ok().map(search).transpose()?.filter(|it| it.failures.is_empty()) {
            Some(found) => judgement.notes.push(Note::PatchSwept { games: found.passed }),
            None => {
                judgement.patched = None;
                judgement.notes.push(Note::PatchFailsSweep);
            }
        }
        Ok(())
    }

    /// Runs the tests, and returns the runs by the index of their test. Each group stops at its own
    /// first failure, unless `run_all` is set. A test that cannot be played is left out, because a
    /// later one may still show that the program is wrong. If none does, there is no verdict.
    fn run_tests(
        &self,
        program: &Program<'_>,
        counted: &[GroupTests],
    ) -> Result<BTreeMap<usize, Run>> {
        let (all, mut runs) = (Vec::from_iter(0..self.tests.len()), BTreeMap::<usize, Run>::new());
        let batches = counted.iter().map(|counted| &counted.tests);
        for batch in batches.chain(counted.is_empty().then_some(&all)) {
            let run = |nth: usize| {
                program.listener.count(Work::Tests, nth, batch.len());
                let earlier = runs.get(&batch[nth]).cloned();
                match earlier.map_or_else(|| program.run(&self.tests[batch[nth]].game), Ok) {
                    Ok(run) if run.verdict == Verdict::Ac => {
                        Ok(Ok(Run { stdout: String::new(), stderr: String::new(), ..run }))
                    }
                    Err(error) if error.blame != Blame::Browser => Err(error),
                    other => Ok(other),
                }
            };
            let fails = |run: &Result<Run>| run.as_ref().is_ok_and(|it| it.verdict != Verdict::Ac);
            let made = program.in_order(batch.len(), run, |run| !self.run_all && fails(run))?;
            let is_wrong = made.iter().any(fails);
            for (&index, run) in batch.iter().zip(made).filter(|(_, it)| it.is_ok() || !is_wrong) {
                runs.insert(index, run?);
            }
        }
        Ok(runs)
    }
}

/// Finds a small failing game for each failed group, within that group's limits. The judgement's
/// main counterexample is reused if it fits those limits and has the same verdict. `home` is the
/// group whose failure decides the verdict, and the main counterexample is replaced if it does not
/// fit that group.
fn shrink_in_groups(
    judgement: &mut Judgement,
    searcher: &Searcher<'_>,
    home: Option<usize>,
) -> Result<()> {
    let Judgement { groups, explained, observed, .. } = judgement;
    for (index, GroupResult { group, failure }) in groups.iter_mut().enumerate() {
        let (Some(Failure { case, .. }), limits) = (failure, group.limits.demand()) else {
            continue;
        };
        let fits = |small: &&Counterexample| {
            small.run.verdict == case.run.verdict && limits.admits(&small.game.input)
        };
        let mut small = explained.counterexample.as_ref().filter(fits).cloned();
        if small.is_none() && matches!(case.run.verdict, Verdict::Wa | Verdict::Re) {
            let effort = Effort { within: Some(limits), ..Effort::USUAL };
            small = searcher
                .settled(|searcher| explain(searcher, case, [].iter(), effort))?
                .counterexample;
        }
        if Some(index) == home {
            let input =
                |case: &Option<Counterexample>| case.as_ref().map(|it| it.game.input.clone());
            observed.take_if(|_| input(&small) != input(&explained.counterexample));
            explained.counterexample = small.clone();
        }
        if let Some(small) = small {
            *case = small;
        }
    }
    Ok(())
}
