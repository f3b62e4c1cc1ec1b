//! `baem judge`

use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::class::ClassArgs;
use super::console::{Progress, complain, inform, print, warn};
use super::error::UsageError;
use super::finding;
use super::live::Live;
use super::outputs::{Outputs, check_folder};
use super::running::RunArgs;
use super::settle;
use super::watch::Watcher;
use crate::common::error::{Blame, Context, Result, bail};
use crate::judge::{Deep, Hints, Judge, Judgement, USUAL_GAMES};
use crate::problem::game::Game;
use crate::problem::instance::Ties;
use crate::problem::test::Test;
use crate::report::locale::{say, words};
use crate::report::matrix::Matrix;
use crate::report::{self, github, questions};
use crate::search::group::{Group, most_points};
use crate::search::groups::Groups;
use crate::search::recipe::DEFAULT_SEED;
use crate::search::ties;
use crate::sets;
use crate::submissions::{
    Answers, Batch, Class, Found, List, Machine, Roster, Selection, Skip, Skipped,
};
use crate::system::files::{FileNames, cannot_write, place};
use crate::system::runner::Protections;

#[derive(Args)]
pub(super) struct JudgeArgs {
    #[arg(value_name = "PATH", required_unless_present_any = ["cmd", "discover"], default_value_if("discover", "true", "."))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[arg(long)]
    discover: bool,
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    #[arg(long)]
    list: bool,
    #[arg(long = "match", value_name = "GLOB")]
    patterns: Vec<String>,
    #[arg(long, value_name = "FILE")]
    only: Option<PathBuf>,
    #[arg(long, value_name = "K/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    #[arg(long)]
    all: bool,
    #[arg(long)]
    deep: bool,
    #[arg(long, value_name = "N")]
    games: Option<u32>,
    #[arg(long, requires = "tests", conflicts_with_all = ["deep", "watch"])]
    add_tests: bool,
    #[arg(long)]
    ties: bool,
    #[arg(long)]
    sanitize: bool,
    #[arg(long)]
    no_explain: bool,
    #[arg(long, value_name = "LEVEL", default_value = "line")]
    hints: Hints,
    #[arg(long, requires = "paths", conflicts_with = "list")]
    watch: bool,
    #[arg(long, value_name = "DIR", num_args = 0..=1, require_equals = true, conflicts_with_all = ["no_explain", "no_edits"])]
    fix: Option<Option<PathBuf>>,
    #[arg(short, long)]
    verbose: bool,
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    class: ClassArgs,
    #[command(flatten)]
    running: RunArgs,
}

fn shard(text: &str) -> Result<(usize, usize), String> {
    let parts = text.split_once('/').and_then(|(k, n)| k.parse().ok().zip(n.parse().ok()));
    parts.filter(|&(k, n)| (1..=n).contains(&k)).ok_or_else(|| say!("value-shard"))
}

impl JudgeArgs {
    pub fn run(self) -> Result<Status> {
        if self.fix.is_some() && self.hints < Hints::Line {
            bail!(UsageError::FixWithoutLines);
        }
        let mut outputs = Outputs::new(!self.running.no_cache);
        self.reports().try_for_each(|path| outputs.claim(path))?;
        self.class.settle.iter().try_for_each(|path| outputs.reserve(path))?;
        for folder in self.class.pages.iter().chain(self.fix.iter().flatten()) {
            check_folder(folder).context(cannot_write(folder))?;
        }
        if !self.watch {
            return self.judge(outputs);
        }
        let written = self.reports().chain(&self.class.pages).chain(self.fix.iter().flatten());
        let watched: Vec<PathBuf> = self
            .paths
            .iter()
            .chain(&self.class.roster)
            .chain(&self.class.settle)
            .cloned()
            .collect();
        let mut watcher = Watcher::new(&watched, written.map(|it| place(it)).collect());
        watcher.unless_saved(|| self.judge(outputs.clone()))?;
        loop {
            watcher.wait(|| inform(say!("watch-waiting")))?;
            // A file that is half written or briefly missing is no reason to stop watching.
            match watcher.unless_saved(|| self.judge(outputs.clone())) {
                Err(error) if error.blame == Blame::Interrupt => return Err(error),
                Err(error) => complain(&words(&error)),
                Ok(()) => {}
            }
        }
    }

    fn judge(&self, claimed: Outputs) -> Result<Status> {
        let mut outputs = claimed.clone();
        let (roster, answers) = (self.class.read_roster()?, self.class.read_answers()?);
        let machine = &self.running.start(&self.paths, self.tests.as_deref())?;
        let (found, passed_over) = self.find(machine, roster.as_ref(), &answers)?;
        let Found { submissions, skipped, .. } = &found;
        if self.list {
            let left = report::found::listed(skipped, self.verbose);
            return print(report::found::taken(submissions) + &left).map(|()| Status::Fine);
        }
        if self.discover {
            report::found::taken(submissions).lines().for_each(inform);
        }
        report::found::notice(skipped).lines().for_each(inform);
        report::found::passed_over(&passed_over).lines().for_each(inform);
        let is_setters =
            self.all && roster.is_none() && submissions.iter().any(|it| it.declared.is_some());
        let mut grading = self.class.prepare(&found, roster.as_ref(), &answers, &mut outputs)?;
        grading.take_if(|it| is_setters && it.class.members.is_empty());
        let ties = if self.ties { Ties::Allow } else { Ties::Refuse };
        let (mut tests, groups) = sets::chosen(self.tests.as_deref(), ties)?;
        let tied = if self.ties { ties::games() } else { Vec::new() };
        let named =
            |(nth, game): (u32, &Game)| Test { name: format!("ties-{nth:02}"), game: game.clone() };
        tests.extend((1..).zip(&tied).map(named));
        let progress = Progress::new(say!("unit-submissions"), submissions.len() as u64);
        let is_live = submissions.len() == 1 && self.prints_text();
        let count_games = |games, _| progress.count_games(games);
        let count_sweep = |games: usize, total| {
            if is_live && games.is_multiple_of(100) {
                progress.show(say!("unit-patch-games"), games, total);
            }
        };
        let (whole, games) = (Groups::default(), self.games.map(|it| it as usize));
        let judge = Judge {
            builder: &machine.builder,
            tests: &tests,
            tied: tied.len(),
            groups: &groups,
            run_all: self.all,
            sanitize: self.sanitize,
            explains: !self.no_explain,
            hints: self.hints,
            deep: self.further_games(&groups, &count_games),
            patch_sweep: self.fix.as_ref().map(|_| {
                Deep::new(&whole, DEFAULT_SEED, games.unwrap_or(usize::MAX), &count_sweep)
            }),
        };

        let live = Live::new(&progress, self.verbose);
        let batch = Batch { machine, judge, listener: if is_live { &live } else { &() } };
        let judgements = batch.judge_all(submissions, |judgement| {
            if !is_live {
                progress.advance(1);
            }
            if self.prints_text() { live.finish(judgement) } else { Ok(()) }
        })?;
        progress.clear();
        if self.prints_text() && judgements.len() != 1 {
            print(report::judge::summary(&judgements))?;
        }
        if let Some(grading) = &mut grading {
            let scores = Vec::from_iter(judgements.iter().map(Judgement::score));
            grading.class.grade(submissions, &scores, most_points(&groups.all), &answers)?;
        }
        let class = grading.as_ref().map(|it| (&it.class, &groups.all[..]));
        let matrix = is_setters.then(|| Matrix::of(&tests, &judgements));
        if let Some(matrix) = &matrix {
            if self.prints_text() {
                print(matrix.text())?;
            }
            if let Some(path) = self.class.csv.as_ref().filter(|_| grading.is_none()) {
                outputs.deliver(path, &matrix.table()?)?;
            }
        }
        self.write_reports(
            &judgements,
            skipped,
            (class, matrix.as_ref()),
            machine.sandbox.runner.protections,
            &outputs,
        )?;
        self.tell_github(&judgements, &passed_over)?;
        if let Some(grading) = &grading {
            match self.class.write(grading, &judgements, &groups.all, &outputs)? {
                text if self.prints_text() => print(text)?,
                text => text.lines().for_each(inform),
            }
        }
        if let Some(folder) = &self.tests {
            finding::offer_or_add(&judgements, folder, self.add_tests)?;
        }
        // A file that could not be judged is no error once the teacher has decided about it.
        let is_left = |it: &&Judgement| it.error.is_none() || !answers.has_decided(&it.path);
        let errors = report::judge::errors(judgements.iter().filter(is_left));
        errors.iter().for_each(|error| complain(error));
        let unsettled = grading.as_ref().map(|it| &it.class).filter(|it| !it.is_settled());
        if let Some(class) = unsettled {
            self.class.ask(class);
            if let Some(path) = self.class.settle.as_ref().filter(|_| !self.watch)
                && settle::interview(path, &questions::asked(class), &outputs)?
            {
                return self.judge(claimed);
            }
        }
        Ok(match errors.is_empty() && unsettled.is_none() {
            true => Status::fine_if(judgements.iter().all(Judgement::is_fine)),
            false => Status::Failed,
        })
    }

    /// The user's own set decides the score, since a judge elsewhere will use it.
    fn further_games<'a>(
        &self,
        groups: &'a Groups,
        progress: &'a (dyn Fn(usize, usize) + Sync),
    ) -> Option<Deep<'a>> {
        let games = match self.games {
            Some(0) => return None,
            Some(games) => games as usize,
            None if self.deep => usize::MAX,
            None => USUAL_GAMES,
        };
        let mut deep = Deep::new(groups, DEFAULT_SEED, games, progress);
        deep.counts = self.deep || self.tests.is_none();
        deep.may_play_fewer = !self.deep && self.games.is_none();
        Some(deep)
    }

    /// Also returns the source files that `--only` lists, but that are not judged.
    fn find(
        &self,
        machine: &Machine,
        roster: Option<&Roster>,
        answers: &Answers,
    ) -> Result<(Found, Vec<Skipped>)> {
        let selection = Selection {
            patterns: self.patterns.clone(),
            excluded: self.exclude.clone(),
            discovers: self.discover,
            students: roster.map(Roster::student_numbers).unwrap_or_default(),
            wanted: answers.wanted()?,
        };
        let mut found = self.running.find(machine, &self.paths, &selection)?;
        self.mark_given(&mut found.skipped);
        // Finding nothing is allowed here, because a study group may set up its CI before anyone
        // has solved this problem.
        let may_be_empty = self.discover && (self.only.is_some() || self.list);
        if found.submissions.is_empty() && !may_be_empty {
            report::found::notice(&found.skipped).lines().for_each(inform);
            bail!(match (self.discover, self.patterns.len() + self.exclude.len()) {
                (true, _) => UsageError::NothingDiscovered,
                (false, 0) => UsageError::NothingFound,
                (false, _) => UsageError::NothingSelected,
            });
        }
        let mut passed_over = Vec::new();
        if let Some(list) = &self.only {
            let list = List::read(list, &self.paths)?;
            passed_over = list.passed_over(&found);
            list.select(&mut found)?;
            if list.is_lost() {
                warn(say!("only-list-is-lost"));
            }
        }
        if let Some((k, n)) = self.shard {
            found.keep_part(|index, _| index % n == k - 1);
        }
        Ok((found, passed_over))
    }

    /// Marks the skipped files that were given to this command: the roster, the tests and earlier
    /// reports. They may lie among the submissions, but no student handed them in.
    fn mark_given(&self, skipped: &mut [Skipped]) {
        let folders = [&self.class.roster, &self.class.settle, &self.class.pages, &self.tests]
            .into_iter()
            .flatten();
        let given = Vec::from_iter(
            self.reports().chain(folders).chain(self.fix.iter().flatten()).map(|it| place(it)),
        );
        // A given folder that contains the submissions, such as `.`, is ignored. Otherwise every
        // skipped file would be marked.
        let holds_all = |it: &PathBuf| self.paths.iter().any(|path| place(path).starts_with(it));
        let given = Vec::from_iter(given.into_iter().filter(|it| !holds_all(it)));
        for file in skipped.iter_mut().filter(|it| !given.is_empty() && it.reason.is_handed_in()) {
            let path = place(file.label.as_ref());
            if given.iter().any(|it| path.starts_with(it)) {
                file.reason = Skip::Given;
            }
        }
    }

    fn reports(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.json, &self.junit, &self.html, &self.class.csv, &self.class.gradebook]
            .into_iter()
            .flatten()
    }

    fn prints_text(&self) -> bool {
        self.reports().all(|path| path != "-")
    }

    fn write_reports(
        &self,
        judgements: &[Judgement],
        skipped: &[Skipped],
        (class, matrix): (Option<(&Class, &[Group])>, Option<&Matrix<'_>>),
        sandbox: Protections,
        outputs: &Outputs,
    ) -> Result<()> {
        if let Some(path) = &self.json {
            outputs
                .deliver(path, report::json::judged(judgements, skipped, sandbox)?.as_bytes())?;
        }
        if let Some(path) = &self.junit {
            outputs.deliver(path, report::junit::render(judgements)?.as_bytes())?;
        }
        if let Some(path) = &self.html {
            outputs.deliver(
                path,
                report::html::class(judgements, skipped, class, matrix)?.as_bytes(),
            )?;
        }
        if let Some(Some(folder)) = &self.fix {
            let mut names = FileNames::default();
            for (path, patch) in
                judgements.iter().filter_map(|it| Some((&it.path, it.patch.as_ref()?)))
            {
                outputs.write_patch(&folder.join(names.unused(path, "diff")), &patch.bytes)?;
            }
        }
        Ok(())
    }

    fn tell_github(&self, judgements: &[Judgement], passed_over: &[Skipped]) -> Result<()> {
        if std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true") {
            // GitHub's runner reads annotations from both stdout and stderr, so they can go to
            // stderr when stdout carries a report.
            match github::annotations(judgements) {
                lines if self.prints_text() => print(lines)?,
                lines => lines.lines().for_each(inform),
            }
        }
        if let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty())
        {
            let file = OpenOptions::new().create(true).append(true).open(path);
            file.and_then(|mut file| {
                file.write_all(github::summary(judgements, passed_over).as_bytes())
            })
            .context(cannot_write("GITHUB_STEP_SUMMARY".as_ref()))?;
        }
        Ok(())
    }
}
