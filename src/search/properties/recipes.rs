//! The `generate` property. It measures each game with its own code, from the reference solver's
//! events, so that a fault in the generator's measuring cannot hide itself.

use std::fmt;

use arbitrary::{Arbitrary, Unstructured};
use serde_json::{Value, json};

use super::agreed_answer;
use crate::problem::game::Game;
use crate::problem::grid::{Heading, Point};
use crate::problem::instance::{Cell, Instance, Ties};
use crate::problem::solve::trace;
use crate::problem::trace::{Ending, Event};
use crate::search::entropy::{Entropy, Fuzzed, Seeded};
use crate::search::generate::{Measure, RecipeError, SCENARIOS};
use crate::search::mistakes::{self, Outcome};
use crate::search::recipe::Recipe;

/// The number of attempts is kept small, because an impossible demand uses up all of them.
const FEW_ATTEMPTS: u32 = 6;

type RecipeReader = fn(&[u8]) -> Result<Recipe, RecipeError>;

/// A recipe and a seed. Bytes that begin with `{` are the recipe's text; others choose its fields.
pub struct RecipeCase {
    text: Vec<u8>,
    seed: u64,
    /// A game that meets the recipe.
    known: Option<Game>,
}

impl<'a> Arbitrary<'a> for RecipeCase {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let all = bytes.peek_bytes(bytes.len()).unwrap_or_default();
        let seed = Seeded::new(&[all]).below(u32::MAX).into();
        if all.starts_with(b"{") {
            return Ok(RecipeCase { text: all.to_vec(), seed, known: None });
        }
        let dice: &mut dyn Entropy = &mut Fuzzed::new(bytes);
        let text = |entry: &Value| json!({"tests": [entry]}).to_string().into_bytes();
        let mut entry = json!({"scenario": SCENARIOS[dice.index(SCENARIOS.len())].name});
        let bare = Recipe::parse(&text(&entry)).expect("every scenario can be asked for");
        let known =
            bare.slots().next().and_then(|slot| bare.make(slot, seed, 0, FEW_ATTEMPTS).ok());
        if let Some(known) = &known {
            describe(&mut entry, &Facts::of(&known.input), dice);
        }
        Ok(RecipeCase { text: text(&entry), seed, known })
    }
}

impl fmt::Debug for RecipeCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with seed {}", String::from_utf8_lossy(&self.text), self.seed)
    }
}

/// Checks that a recipe which some game meets is never refused, that each game is what its entry
/// asks for, and that the same seed gives the same games.
pub fn generate(case: &RecipeCase) {
    check(case, Recipe::parse);
}

fn check(case: &RecipeCase, read: RecipeReader) {
    let recipe = match (read(&case.text), &case.known) {
        (Ok(recipe), _) => recipe,
        (Err(why), Some(known)) => panic!("{why:?} for {case:?}, met by {known:?}"),
        (Err(_), None) => return,
    };
    let written: Value = serde_json::from_str(&String::from_utf8_lossy(&case.text)).expect("JSON");
    // The recipe reader also accepts an entry that is written as a JSON array. Such an entry has no
    // keys to compare a game with, so the games are then not checked.
    if written["tests"].as_array().is_some_and(|tests| tests.iter().all(Value::is_object)) {
        check_games(&recipe, &written, case.seed);
    }
}

/// Adds some demands to `entry` that a game with these `facts` meets, often only just.
fn describe(entry: &mut Value, facts: &Facts, dice: &mut dyn Entropy) {
    entry["count"] = json!(2);
    for (measure, (key, value)) in Measure::SIZES.into_iter().zip(facts.measures) {
        if dice.one_in(2) {
            let below = dice.skewed(0, value - measure.bounds().low);
            entry[key] = json!([value - below, dice.skewed(value, measure.bounds().high)]);
        }
    }
    if dice.one_in(3) {
        entry["at"] = json!(facts.region);
    }
    if !facts.ending.is_wall() && dice.one_in(4) {
        entry["bite"] = json!([facts.crash.row, facts.crash.col]);
    }
}

fn check_games(recipe: &Recipe, written: &Value, seed: u64) {
    for slot in recipe.slots().take(2) {
        let (entry, make) =
            (&written["tests"][slot.entry], || recipe.make(slot, seed, 0, FEW_ATTEMPTS));
        match make() {
            Ok(game) => {
                check_game(&game, entry);
                assert_eq!(make().ok().map(|again| again.input).as_ref(), Some(&game.input));
            }
            // The recipe was accepted, so it may only fail by running out of attempts. The
            // exception is `every_side`, where one of the sides may contradict the other demands.
            Err(why) => {
                assert!(ran_out(&why) || entry["every_side"] == true, "{why:?} for {entry}")
            }
        }
    }
}

fn ran_out(error: &RecipeError) -> bool {
    match error {
        RecipeError::InEntry { cause, .. } | RecipeError::InScenario { cause, .. } => {
            ran_out(cause)
        }
        other => matches!(other, RecipeError::NoGame { .. }),
    }
}

fn check_game(made: &Game, entry: &Value) {
    let (game, facts) = (&made.input, Facts::of(&made.input));
    let holds = |is_met: bool, key: &str| assert!(is_met, "{key} of {entry} fails for{game:?}");
    let scenario = entry["scenario"].as_str().unwrap_or_default();
    let ties = if scenario == "tied-turns" { Ties::Allow } else { Ties::Refuse };
    holds(Instance::parse_strict(game.to_string(), ties).as_ref() == Ok(game), "validity");
    holds((made.answer, made.ending) == (agreed_answer(game), facts.ending), "the answer");
    holds(named_ending(scenario).is_none_or(|ending| ending == facts.ending), "the ending");
    for (key, value) in facts.measures {
        let end = |end: usize| entry[key].as_u64().or(entry[key][end].as_u64());
        holds((end(0).unwrap_or(0)..=end(1).unwrap_or(u64::MAX)).contains(&value.into()), key);
    }
    holds(entry["at"].as_str().is_none_or(|region| region == facts.region), "at");
    let bite = json!([facts.crash.row, facts.crash.col]);
    holds(entry["bite"].is_null() || (entry["bite"] == bite && !facts.ending.is_wall()), "bite");
    for name in entry["kills"].as_array().into_iter().flatten().filter_map(Value::as_str) {
        let outcome = mistakes::named(name).map(|mistake| mistake.run(game));
        holds(outcome != Some(Outcome::Answer(made.answer.into())), name);
    }
}

/// The ending that a scenario's description promises.
fn named_ending(scenario: &str) -> Option<Ending> {
    Some(match scenario {
        "wall-top" => Ending::TopWall,
        "wall-bottom" => Ending::BottomWall,
        "wall-left" => Ending::LeftWall,
        "wall-right" => Ending::RightWall,
        "body-hit" | "figure-eight" | "cut-across" => Ending::Body,
        "tail-hit" | "staircase" | "growing-chase" | "exact-length" | "closed-loop" => Ending::Tail,
        _ => return None,
    })
}

struct Facts {
    /// Each measure with its key in a recipe, in the order of [`Measure::SIZES`].
    measures: [(&'static str, u32); 6],
    region: &'static str,
    crash: Point,
    ending: Ending,
}

impl Facts {
    fn of(game: &Instance) -> Facts {
        let (mut head, mut heading, mut ending) = (Cell::START, Heading::Right, Ending::Body);
        let (mut eaten, mut steers, side) = (0, 0, game.side());
        let answer = trace(game, |_, event| match event {
            Event::Move(cell) => head = cell,
            Event::Eat(_) => eaten += 1,
            Event::Turn(_, new) => (heading, steers) = (new, steers + 1),
            Event::End(cause) => ending = cause,
        });
        let row = match head.row {
            1 => ["top-left", "top", "top-right"],
            last if last == side => ["bottom-left", "bottom", "bottom-right"],
            _ => ["left", "inside", "right"],
        };
        Facts {
            measures: [
                ("side", side.into()),
                ("apples", game.apples().len() as u32),
                ("eaten", eaten),
                ("turns", game.turns().len() as u32),
                ("steers", steers),
                ("answer", answer),
            ],
            region: row[if head.col == 1 {
                0
            } else if head.col == side {
                2
            } else {
                1
            }],
            crash: Point::from(head).step(heading),
            ending,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a recipe wrongly on purpose, by applying `change` to its first entry before parsing
    /// it.
    fn misread(text: &[u8], change: impl Fn(&mut Value)) -> Result<Recipe, RecipeError> {
        let mut written: Value = serde_json::from_slice(text).unwrap();
        change(&mut written["tests"][0]);
        Recipe::parse(written.to_string().as_bytes())
    }

    #[test]
    fn planted_faults_are_found() {
        let ignores_at: RecipeReader = |text| misread(text, |entry| entry["at"] = Value::Null);
        let swaps_walls: RecipeReader = |text| {
            Recipe::parse(String::from_utf8_lossy(text).replace("wall-top", "wall-left").as_bytes())
        };
        let refuses_the_top: RecipeReader = |text| {
            misread(text, |entry| {
                if let Some(high) = entry["answer"][1].as_u64() {
                    entry["answer"][1] = json!(high - 1);
                }
            })
        };
        for planted in [ignores_at, swaps_walls, refuses_the_top] {
            let fails = |seed: u32| {
                std::panic::catch_unwind(|| {
                    check(&super::super::typed(&seed.to_le_bytes()), planted)
                })
                .is_err()
            };
            assert!((0..1000).any(fails));
        }
    }
}
