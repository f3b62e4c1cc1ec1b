use std::collections::HashSet;

use baem::mistakes::{self, Mistake, Outcome};
use baem::properties::games_of;
use baem::{Instance, solve};

use crate::game;

fn kills(game: &Instance, mistake: &Mistake) -> bool {
    mistake.run(game) != Outcome::Answer(solve::reference(game).into())
}

#[test]
fn each_mistake_has_its_own_name_one_sentence_and_a_witness() {
    let mut names = HashSet::new();
    for mistake in mistakes::all() {
        assert!(names.insert(mistake.name()));
        let explanation = mistake.explanation();
        assert!(explanation.ends_with('.') && !explanation.contains(". "), "{explanation}");
        assert!(!mistake.witness().has_ties() && kills(&mistake.witness(), mistake), "{mistake:?}");
    }
    assert!(names.len() >= 50);
}

#[test]
fn faults_of_real_submissions_are_modelled() {
    for (name, input, outcome) in [
        ("start-cell-unmarked", "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D", Outcome::Answer(5)),
        ("final-run-stops-at-area", "2/0/4/1 D/2 D/3 D/4 D", Outcome::Silent),
        ("apple-stays", "2/2/2 2/1 2/5/1 D/2 D/3 D/4 D/5 D", Outcome::Answer(6)),
        ("eating-skips-turn", "2/1/1 2/1/1 D", Outcome::Answer(2)),
        ("left-turn-absolute-value", "3/0/3/1 D/3 L/4 L", Outcome::Answer(5)),
        ("turn-table-too-small", "2/0/1/10000 D", Outcome::Crash),
        ("border-too-small", "100/0/1/1 D", Outcome::Crash),
    ] {
        assert_eq!(mistakes::named(name).unwrap().run(&game(input)), outcome, "{name}");
    }
}

fn kills_everything_for_100_seeds(recipe: &str) {
    for seed in 0..100 {
        let games: Vec<_> = games_of(recipe, seed).collect();
        for mistake in mistakes::all() {
            assert!(
                games.iter().any(|game| kills(game, mistake)),
                "seed {seed} spares {mistake:?}"
            );
        }
    }
}

#[test]
fn default_kills_everything() {
    kills_everything_for_100_seeds("default");
}

#[test]
fn quick_kills_everything() {
    kills_everything_for_100_seeds("quick");
}

/// A game is only accepted if it exposes what its entry lists, so this holds for every seed.
#[test]
fn built_in_recipes_demand_every_kill() {
    for text in [
        include_str!("../../generators/default.json"),
        include_str!("../../generators/quick.json"),
        include_str!("../../generators/thorough.json"),
    ] {
        for mistake in mistakes::all() {
            assert!(text.contains(&format!("\"{mistake:?}\"")), "no entry lists {mistake:?}");
        }
    }
}
