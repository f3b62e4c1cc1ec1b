//! `baem judge`

use std::collections::HashSet;
use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Progress, check_report_path, complain, deliver, inform, print, warn};
use super::error::UsageError;
use super::running::RunArgs;
use crate::judge::{Builder, Class, Deep, Found, Judge, Judgement, List, Roster, Selection};
use crate::problem::game::Game;
use crate::problem::instance::Ties;
use crate::report::locale::say;
use crate::report::{self, github};
use crate::search::subtask::Subtask;
use crate::search::ties;
use crate::sets::{self, Test};
use crate::system::error::{Context, Result, bail};
use crate::system::files::{FileNames, cannot_write, write_whole};
use crate::system::runner::Protections;
use crate::system::text::inert_path;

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
    #[arg(long, value_name = "N", default_value_t = 6000, requires = "deep", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long)]
    ties: bool,
    #[arg(long)]
    sanitize: bool,
    #[arg(long)]
    no_explain: bool,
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
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pages: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    running: RunArgs,
}

fn shard(text: &str) -> Result<(usize, usize), String> {
    let parts = text.split_once('/').and_then(|(k, n)| k.parse().ok().zip(n.parse().ok()));
    parts.filter(|&(k, n)| (1..=n).contains(&k)).ok_or_else(|| say!("value-shard"))
}

impl JudgeArgs {
    pub fn run(self) -> Result<Status> {
        self.reports().try_for_each(|path| check_report_path(path))?;
        let mut targets = HashSet::new();
        if let Some(twice) =
            self.reports().find(|path| !targets.insert(std::path::absolute(path).ok()))
        {
            bail!(UsageError::TwoReports { path: inert_path(twice) });
        }
        let roster = self.roster.as_deref().map(Roster::read).transpose()?;
        for folder in self.pages.iter().chain(self.fix.iter().flatten()) {
            std::fs::create_dir_all(folder).context(cannot_write(folder))?;
        }
        let builder = self.running.start(&self.paths, self.tests.as_deref())?;
        let Found { submissions, left } = self.find(&builder)?;
        if self.list {
            return print(report::found::listing(&submissions, &left)).map(|()| Status::Fine);
        }
        if self.discover && !submissions.is_empty() {
            inform(report::found::listing(&submissions, &[]).trim_end());
        }
        let ties = if self.ties { Ties::Allow } else { Ties::Refuse };
        let (mut tests, grouping) = sets::chosen(self.tests.as_deref(), ties)?;
        let tied = if self.ties { ties::games() } else { Vec::new() };
        let named =
            |(nth, game): (u32, &Game)| Test { name: format!("ties-{nth:02}"), game: game.clone() };
        tests.extend((1..).zip(&tied).map(named));
        let progress = Progress::new(say!("unit-submissions"), submissions.len() as u64);
        let count_games = |games| progress.count_games(games);
        let judge = Judge {
            builder: &builder,
            tests: &tests,
            tied: tied.len(),
            grouping: &grouping,
            run_all: self.all,
            sanitize: self.sanitize,
            explains: !self.no_explain,
            shows_patch: self.fix.is_some(),
            deep: self
                .deep
                .then_some(Deep { most_games: self.games as usize, progress: &count_games }),
        };

        let judgements = judge.judge_all(&submissions, |judgement| {
            progress.advance(1);
            match self.prints_text() {
                true => progress.print(&report::judge::entry(judgement, self.verbose)),
                false => Ok(()),
            }
        })?;
        drop(progress);
        if self.prints_text() && judgements.len() != 1 {
            print(report::judge::summary(&judgements))?;
        }
        let has_members = roster.is_some() || self.csv.is_some() || self.pages.is_some();
        let class = has_members.then(|| Class::of(&judgements, roster));
        self.write_reports(&judgements, class.as_ref(), builder.runner.protections)?;
        if let Some(class) = &class {
            self.write_grades(class, &judgements, &grouping.subtasks)?;
        }
        let errors = report::judge::errors(&judgements);
        errors.iter().for_each(|error| complain(error));
        Ok(match errors.is_empty() {
            true => Status::fine_if(judgements.iter().all(Judgement::is_fine)),
            false => Status::Failed,
        })
    }

    fn find(&self, builder: &Builder) -> Result<Found> {
        let (patterns, excluded) = (self.patterns.clone(), self.exclude.clone());
        let selection = Selection { patterns, excluded, discovers: self.discover };
        let mut found = self.running.find(builder, &self.paths, &selection)?;
        // A group may set up its CI before anyone has solved this problem.
        let may_be_empty = self.discover && (self.only.is_some() || self.list);
        if found.submissions.is_empty() && !may_be_empty {
            bail!(match (self.discover, self.patterns.len() + self.exclude.len()) {
                (true, _) => UsageError::NothingDiscovered,
                (false, 0) => UsageError::NothingFound,
                (false, _) => UsageError::NothingSelected,
            });
        }
        if let Some(list) = &self.only {
            let list = List::read(list, &self.paths)?;
            list.select(&mut found.submissions)?;
            if list.is_lost() {
                warn(say!("only-list-is-lost"));
            }
        }
        if let Some((k, n)) = self.shard {
            found.submissions = found.submissions.into_iter().skip(k - 1).step_by(n).collect();
        }
        Ok(found)
    }

    fn reports(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.json, &self.junit, &self.html, &self.csv].into_iter().flatten()
    }

    fn prints_text(&self) -> bool {
        self.reports().all(|path| path != "-")
    }

    fn write_grades(
        &self,
        class: &Class,
        judgements: &[Judgement],
        subtasks: &[Subtask],
    ) -> Result<()> {
        if self.prints_text() {
            print(report::grades::summary(class, judgements))?;
        }
        if let Some(path) = &self.csv {
            deliver(path, &report::grades::table(class, judgements, subtasks)?)?;
        }
        let (Some(folder), mut names) = (&self.pages, FileNames::default()) else { return Ok(()) };
        class.members.iter().try_for_each(|member| {
            let path = folder.join(names.unused(&member.title(), "html"));
            deliver(&path, &report::html::member(member, judgements)?)
        })
    }

    fn write_reports(
        &self,
        judgements: &[Judgement],
        class: Option<&Class>,
        sandbox: Protections,
    ) -> Result<()> {
        if let Some(path) = &self.json {
            deliver(path, &report::json::judged(judgements, sandbox)?)?;
        }
        if let Some(path) = &self.junit {
            deliver(path, &report::junit::render(judgements)?)?;
        }
        if let Some(path) = &self.html {
            deliver(path, &report::html::class(judgements, class)?)?;
        }
        if let Some(Some(folder)) = &self.fix {
            let mut names = FileNames::default();
            for (path, patch) in
                judgements.iter().filter_map(|it| Some((&it.path, it.patch.as_ref()?)))
            {
                write_whole(&folder.join(names.unused(path, "diff")), &patch.bytes)?;
            }
        }
        if std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true") {
            // The runner reads both streams.
            match github::annotations(judgements) {
                lines if self.prints_text() => print(lines)?,
                lines => lines.lines().for_each(inform),
            }
        }
        if let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty())
        {
            let file = OpenOptions::new().create(true).append(true).open(path);
            file.and_then(|mut file| file.write_all(github::summary(judgements).as_bytes()))
                .context(cannot_write("GITHUB_STEP_SUMMARY".as_ref()))?;
        }
        Ok(())
    }
}
