//! `baem gen`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::Status;
use super::console::{Progress, print};
use super::options::Jobs;
use crate::problem::trace::Ending;
use crate::search::generate::{Demand, Measure, SCENARIOS};
use crate::search::recipe::{BUILT_IN, Recipe};
use crate::sets::{self, DEFAULT_SEED, Manifest, Store};
use crate::system::files::read_bounded;
use crate::system::interrupt::defer_interrupts;
use crate::text::{counted, inert, inert_path};

const MAX_RECIPE_BYTES: usize = 1 << 20;

/// Write a test set, or print one game
#[derive(Args)]
#[command(after_help = "Examples:
  baem gen                                  the default set, into testset/
  baem gen --recipe thorough --seed 7 --out big
  baem gen --scenario tail-hit --side 6     one game, to stdout
  baem gen --scenario wander --count 50 --out wander")]
pub(super) struct GenArgs {
    /// The folder to write to [default: testset]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// default, quick, thorough, or a JSON file
    #[arg(long, value_name = "NAME|FILE", default_value = "default")]
    recipe: PathBuf,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Make games of one kind instead of following a recipe
    #[arg(long, value_name = "NAME", conflicts_with = "recipe")]
    scenario: Option<String>,
    /// How many games of the scenario
    #[arg(long, value_name = "N", requires = "scenario", conflicts_with = "recipe")]
    count: Option<u32>,
    /// The board side for the scenario
    #[arg(long, value_name = "N", requires = "scenario", conflicts_with = "recipe")]
    side: Option<u32>,
    /// List the recipes and scenarios
    #[arg(long, exclusive = true)]
    list: bool,
    #[command(flatten)]
    jobs: Jobs,
}

impl GenArgs {
    pub fn run(self) -> Result<Status> {
        if self.list {
            return print(listing()).map(|()| Status::Fine);
        }
        self.jobs.start()?;
        let (name, recipe) = match &self.scenario {
            Some(name) => {
                let any = Demand::ANY;
                let demand = self.side.map_or(any, |side| any.with(Measure::Side, side, side));
                (name.clone(), Recipe::of_scenario(name, self.count.unwrap_or(1), demand)?)
            }
            None => {
                let name = self.recipe.file_name().unwrap_or_default().to_string_lossy();
                (name.into(), read_recipe(&self.recipe)?)
            }
        };
        if self.scenario.is_some() && self.out.is_none() && recipe.len() == 1 {
            sets::build(&recipe, self.seed, |tests| print(tests[0].1.input_text()))?;
            return Ok(Status::Fine);
        }

        defer_interrupts()?;
        let folder = self.out.unwrap_or_else(|| "testset".into());
        let mut store = Store::open(&folder, Manifest::new(&name, self.seed, recipe.has_ties()))?;
        let progress = Progress::new("tests", recipe.len());
        sets::build(&recipe, self.seed, |tests| {
            store.add(&tests)?;
            progress.advance(tests.len());
            Ok(())
        })?;
        store.commit()?;
        drop(progress);

        let (tests, folder) = (counted(store.manifest().tests.len(), "test"), inert_path(&folder));
        print(format!("Wrote {tests} to {folder} ({}, seed {})\n", inert(&name), self.seed))?;
        print(summary(store.manifest(), &recipe))?;
        Ok(Status::Fine)
    }
}

fn read_recipe(name: &Path) -> Result<Recipe> {
    if let Some(recipe) = name.to_str().and_then(Recipe::built_in) {
        return Ok(recipe);
    }
    let bytes = read_bounded(name, MAX_RECIPE_BYTES)
        .context("a recipe is default, quick, thorough or a JSON file")?;
    if bytes.len() > MAX_RECIPE_BYTES {
        bail!("recipe {} is over the limit of 1 MiB", inert_path(name));
    }
    Recipe::parse(&bytes).with_context(|| format!("recipe {}", inert_path(name)))
}

fn summary(manifest: &Manifest, recipe: &Recipe) -> String {
    let answers = || manifest.tests.iter().map(|test| test.answer);
    let (shortest, longest) = (answers().min().unwrap_or(0), answers().max().unwrap_or(0));
    let ending = |ending: Ending| {
        let count = manifest.tests.iter().filter(|test| test.ending == ending).count();
        (count > 0).then(|| format!("{ending} {count}"))
    };
    let endings: Vec<String> = Ending::ALL.into_iter().filter_map(ending).collect();
    let mut text =
        format!("  answers  {shortest} to {longest}\n  endings  {}\n", endings.join(", "));
    if recipe.has_ties() {
        text += "  ties     this set has tied turns: other commands need --ties to read it\n";
    }
    text
}

fn listing() -> String {
    let mut text = String::from("Recipes\n");
    for (name, _) in BUILT_IN {
        let about = Recipe::built_in(name).map(|recipe| recipe.description).unwrap_or_default();
        text += &format!("  {name:<18} {about}\n");
    }
    text += "\nScenarios\n";
    for scenario in SCENARIOS {
        text += &format!("  {:<18} {}\n", scenario.name, scenario.about);
    }
    text
}
