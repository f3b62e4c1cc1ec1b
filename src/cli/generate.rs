//! `baem gen`

use std::path::{Path, PathBuf};

use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::Status;
use super::console::{Progress, complain, print};
use super::error::UsageError;
use super::running::RunArgs;
use crate::common::error::{Context, Error, Result, bail};
use crate::common::text::{inert, inert_path};
use crate::judge::Deep;
use crate::problem::game::Game;
use crate::problem::test::{Test, test_name};
use crate::problem::trace::Ending;
use crate::report::locale::{say, words};
use crate::report::style::padded;
use crate::report::{self, game};
use crate::search::generate::{Demand, Measure, SCENARIOS};
use crate::search::group::Group;
use crate::search::recipe::{BUILT_IN, DEFAULT_SEED, MIN_SIZE, Recipe};
use crate::sets;
use crate::sets::export::{self, Own};
use crate::sets::{AGAINST, Manifest, Purpose, Store};
use crate::submissions::{Machine, Submission, strengthen};
use crate::system::files::{folder_of, read_bounded};
use crate::system::interrupt::defer_interrupts;

/// Points of the curve in docs/audit.md, which `cargo bench --bench mutants -- kept-back` measures.
const MISSED_PERCENT: [(usize, &str); 7] =
    [(3, "43"), (12, "17"), (30, "8"), (60, "4"), (100, "3"), (200, "2"), (1000, "0.3")];
const MAX_RECIPE_BYTES: usize = 1 << 20;

#[derive(Args)]
pub(super) struct GenArgs {
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "NAME|FILE", default_value = "default")]
    recipe: PathBuf,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[arg(long, value_name = "N", conflicts_with = "scenario")]
    size: Option<u32>,
    #[arg(long, value_name = "NAME", conflicts_with = "recipe")]
    scenario: Option<String>,
    #[arg(long, value_name = "N", requires = "scenario", conflicts_with = "recipe")]
    count: Option<u32>,
    #[arg(long, value_name = "N", requires = "scenario", conflicts_with = "recipe")]
    side: Option<u32>,
    #[arg(long, conflicts_with_all = ["out", "recipe", "seed", "size", "scenario", "count", "side", "jobs"])]
    list: bool,
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with = "list")]
    against: Vec<PathBuf>,
    #[arg(long, value_name = "N", requires = "against", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[command(flatten)]
    running: RunArgs,
}

impl GenArgs {
    pub fn run(self) -> Result<Status> {
        if self.against.is_empty() && self.running.language.is_some() {
            self.running.table()?;
        }
        if self.list {
            return print(listing()).map(|()| Status::Fine);
        }
        let against = match self.against.is_empty() {
            true => self.running.jobs.start().map(|()| None)?,
            false => Some(self.running.start_all(&self.against, self.out.as_deref())?),
        };
        let (name, recipe) = match &self.scenario {
            Some(name) => {
                let any = Demand::ANY;
                let demand = self.side.map_or(any, |side| any.with(Measure::Side, side, side));
                (
                    name.clone(),
                    Recipe::of_scenario(name, self.count.unwrap_or(1), demand)
                        .map_err(Error::new)?,
                )
            }
            None => {
                let name = self.recipe.file_name().unwrap_or_default().to_string_lossy();
                let sized = |recipe: Recipe, size| recipe.sized(size, MIN_SIZE).map_err(Error::new);
                match self.size {
                    Some(size) if self.recipe == Path::new("default") => {
                        (format!("size-{size}"), sized(Recipe::EMPTY, size)?)
                    }
                    Some(size) => (name.into(), sized(read_recipe(&self.recipe)?, size)?),
                    None => (name.into(), read_recipe(&self.recipe)?),
                }
            }
        };
        if self.scenario.is_some() && self.out.is_none() && against.is_none() && recipe.len() == 1 {
            sets::build(&recipe, self.seed, |tests| print(tests[0].1.input_text()))?;
            return Ok(Status::Fine);
        }

        defer_interrupts()?;
        let folder = self.out.clone().unwrap_or_else(|| "testset".into());
        let mut manifest = Manifest::new(&name, &recipe, self.seed);
        if let Some(sources) = &recipe.package {
            // The setter's own files are read here only to check them, so that a mistake in them is
            // reported at once and not later by `baem export`.
            Own::read(sources, folder_of(&self.recipe))?;
            manifest.package = Some(export::moved(sources, folder_of(&self.recipe), &folder));
        }
        let mut store = Store::open(&folder, manifest)?;
        let progress = Progress::new(say!("unit-tests"), recipe.len());
        let mut kept = Vec::new();
        sets::build(&recipe, self.seed, |tests| {
            store.add(&tests)?;
            // The number of tests in a recipe with groups is not known in advance.
            progress.set_total(store.manifest().tests.len().max(recipe.len() as usize));
            progress.advance(tests.len());
            kept.extend(tests.into_iter().map(|(_, test)| test).filter(|_| against.is_some()));
            Ok(())
        })?;
        drop(progress);
        let (findings, status) = match &against {
            Some((submissions, machine)) => {
                self.strengthen(machine, submissions, &kept, &mut store)?
            }
            None => (String::new(), Status::Fine),
        };
        store.commit()?;

        let (tests, path) = (store.manifest().tests.len(), inert_path(&folder));
        print(say!("gen-wrote", tests, path, recipe = inert(&name), seed = self.seed) + "\n")?;
        print(summary(store.manifest(), &recipe) + &findings).map(|()| status)
    }

    /// Adds the tests of `--against`. Returns the report to print and the exit status.
    fn strengthen(
        &self,
        machine: &Machine,
        submissions: &[Submission],
        tests: &[Test],
        store: &mut Store,
    ) -> Result<(String, Status)> {
        let most_games = self.games.map_or(usize::MAX, |games| games as usize);
        let progress = Progress::new(say!("unit-inputs"), 0);
        let show = |passed: usize, total: usize| {
            progress.set_total(total);
            progress.reach(passed as u64);
        };
        let groups = store.manifest().groups();
        let mut deep = Deep::new(&groups, self.seed, most_games, &show);
        deep.repeats = true;
        let additions = strengthen(machine, (tests, &groups), submissions, &deep)?;
        drop(progress);
        let named = |(nth, (game, paths)): (usize, &(Game, Vec<String>))| {
            (
                Purpose::Rejects(paths.clone()),
                Test { name: test_name(nth, tests.len() as u64, AGAINST), game: game.clone() },
            )
        };
        let added = Vec::from_iter((tests.len() + 1..).zip(&additions.added).map(named));
        store.add(&added)?;

        let errors = report::judge::errors(&additions.judgements);
        errors.iter().for_each(|error| complain(error));
        let status = match errors.is_empty() {
            true => Status::fine_if(additions.are_as_declared()),
            false => Status::Failed,
        };
        Ok((report::against::render(&additions, &added), status))
    }
}

fn read_recipe(name: &Path) -> Result<Recipe> {
    if let Some(recipe) = name.to_str().and_then(Recipe::built_in) {
        return Ok(recipe);
    }
    let bytes = read_bounded(name, MAX_RECIPE_BYTES).context(|| UsageError::NoSuchRecipe)?;
    if bytes.len() > MAX_RECIPE_BYTES {
        bail!(UsageError::RecipeTooLarge { path: inert_path(name) });
    }
    Recipe::parse(&bytes)
        .map_err(Error::new)
        .context(|| UsageError::InRecipe { path: inert_path(name) })
}

fn summary(manifest: &Manifest, recipe: &Recipe) -> String {
    let answers = || manifest.tests.iter().map(|test| test.answer);
    let (shortest, longest) = (answers().min().unwrap_or(0), answers().max().unwrap_or(0));
    let ending = |ending: Ending| {
        let count = manifest.tests.iter().filter(|test| test.ending == ending).count();
        (count > 0).then(|| format!("{} {count}", words(&game::ending(ending))))
    };
    let endings: Vec<String> = Ending::ALL.into_iter().filter_map(ending).collect();
    let mut rows = vec![
        (say!("gen-answers"), say!("gen-answer-range", low = shortest, high = longest)),
        (say!("gen-endings"), endings.join(", ")),
    ];
    for Group { name, points, .. } in &manifest.groups {
        let tests = manifest.tests.iter().filter(|test| test.group.as_ref() == Some(name)).count();
        rows.push((say!("label-group"), say!("gen-group", name = inert(name), points, tests)));
    }
    let is_chosen = recipe.size.is_some() || recipe.groups.iter().any(|(_, own)| own.is_none());
    if let Some((tests, percent)) =
        MISSED_PERCENT.into_iter().rfind(|it| is_chosen && it.0 <= manifest.tests.len())
    {
        rows.push((say!("gen-strength"), say!("gen-expect", tests, percent)));
    }
    rows.extend(recipe.has_ties().then(|| (say!("gen-ties"), say!("gen-has-ties"))));
    let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
    rows.iter().map(|(label, text)| format!("  {}  {text}\n", padded(label, width))).collect()
}

fn listing() -> String {
    let row = |kind: &str, name: &str| format!("  {name:<18} {}\n", say!(format!("{kind}-{name}")));
    let recipes: String = BUILT_IN.iter().map(|(name, _)| row("built-in", name)).collect();
    let scenarios: String = SCENARIOS.iter().map(|each| row("scenario", each.name)).collect();
    format!("{}\n{recipes}\n{}\n{scenarios}", say!("gen-recipes"), say!("gen-scenarios"))
}
