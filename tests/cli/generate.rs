use std::collections::HashSet;

use baem::{Instance, Ties, solve};
use sha2::{Digest, Sha256};

use crate::{Desk, Ran, SAMPLE};

#[test]
fn the_default_set_is_valid_distinct_and_starts_small() {
    let desk = Desk::new();
    desk.baem("gen").exits(0).prints("Wrote 60 tests to testset").prints("2 to 10000");
    desk.baem("validate testset").exits(0).prints("60 inputs and 60 answers: all valid");
    assert_eq!(desk.read("testset/01-sample-1.in"), SAMPLE);

    let manifest = desk.json("testset/manifest.json");
    assert_eq!((&manifest["format"], &manifest["seed"]), (&1.into(), &3190.into()));
    let mut inputs = HashSet::new();
    for (index, test) in manifest["tests"].as_array().unwrap().iter().enumerate() {
        let input = desk.read(&format!("testset/{}.in", test["name"].as_str().unwrap()));
        let game = Instance::parse_strict(&input, Ties::Refuse).unwrap();
        assert_eq!(test["answer"], solve::tail(&game));
        assert_eq!(test["input_sha256"], hex::encode(Sha256::digest(&input)));
        assert!(index >= 25 || game.side() <= 10);
        assert!(inputs.insert(input));
    }
}

/// If these change, raise the generator version.
#[test]
fn a_seed_fixes_the_bytes_on_any_number_of_threads() {
    let desk = Desk::new();
    for (recipe, tests, hash) in [
        ("quick", 12, "36178b87ac26c5b7"),
        ("default", 60, "65258fe770c80ef1"),
        ("thorough", 1000, "1e7fb6687bfb0c16"),
    ] {
        desk.baem(&format!("gen --recipe {recipe} --out one -j 1")).exits(0);
        desk.baem(&format!("gen --recipe {recipe} --out many -j 5")).exits(0);
        assert_eq!(desk.snapshot("one"), desk.snapshot("many"));
        assert_eq!(desk.snapshot("one").len(), 2 * tests + 1);
        assert_eq!(desk.json("one/manifest.json")["generator"], 5);
        assert_eq!(&hex::encode(Sha256::digest(desk.read("one/manifest.json")))[..16], hash);
    }
    assert_ne!(
        desk.baem("gen --scenario wander").out,
        desk.baem("gen --scenario wander --seed 1").out
    );
}

#[test]
fn thorough_wanders_on_every_board_size() {
    let sides: HashSet<u8> =
        baem::properties::games_of("thorough", 5).map(|game| game.side()).collect();
    assert_eq!(sides.len(), 99);
}

#[test]
fn every_listed_scenario_prints_a_valid_game() {
    let desk = Desk::new();
    let listing = desk.baem("gen --list").exits(0).out;
    let scenarios: Vec<&str> = listing.split("Scenarios\n").nth(1).unwrap().lines().collect();
    assert!(scenarios.len() > 30);
    for name in scenarios.iter().filter_map(|line| line.split_whitespace().next()) {
        let text = desk.baem(&format!("gen --scenario {name}")).exits(0).out;
        let game = Instance::parse_strict(&text, Ties::Allow).unwrap();
        assert_eq!(game.has_ties(), name == "tied-turns", "{name}");
    }
    assert!(desk.snapshot("").is_empty());
}

#[test]
fn tied_turns_need_the_flag_everywhere_else() {
    let desk = Desk::new();
    desk.baem("gen --scenario tied-turns --count 5 --out tied").exits(0).prints("--ties");
    assert_eq!(desk.json("tied/manifest.json")["ties"], true);
    desk.baem("validate tied").exits(1).prints("--ties");
    desk.baem("validate tied --ties").exits(0);
    let input = "5\n0\n3\n2 D\n2 D\n3 L\n";
    Ran::of(&mut desk.command("solve"), input).exits(1).complains("--ties");
    for solver in ["fast", "reference", "tail"] {
        let solved = Ran::of(&mut desk.command(&format!("solve --ties --solver {solver}")), input);
        assert_eq!(solved.exits(0).out, "8\n");
    }
}

#[test]
fn tied_turns_may_outnumber_the_seconds() {
    let desk = Desk::new();
    let recipe = r#"{"tests": [{"scenario": "tied-turns", "steers": [7, 20], "answer": [4, 7]}]}"#;
    desk.write("mine.json", recipe).baem("gen --recipe mine.json").exits(0);
}

#[test]
fn a_users_recipe_is_obeyed() {
    let desk = Desk::new();
    let recipe =
        r#"{"tests": [{"scenario": "tail-hit", "count": 3, "side": [7, 8], "apples": 9}]}"#;
    desk.write("mine.json", format!("\u{feff}{recipe}\r\n"))
        .baem("gen --recipe mine.json")
        .exits(0);
    for nth in 1..=3 {
        let text = desk.read(&format!("testset/0{nth}-tail-hit.in"));
        assert!(text.starts_with("7\n9\n") || text.starts_with("8\n9\n"), "{text}");
    }
}

#[test]
fn a_bad_recipe_is_explained_and_writes_nothing() {
    let desk = Desk::new();
    for (entry, words) in [
        (r#""scenario": "wander", "sise": 5"#, "unknown field `sise`"),
        (r#""scenario": "wonder""#, "unknown scenario \"wonder\""),
        (r#""scenario": "wander", "side": "big""#, "a whole number, or a range"),
        (r#""scenario": "wander", "side": [9, 3]"#, "runs backwards"),
        (r#""scenario": "wander", "side": 101"#, "the problem allows 2 to 100"),
        (r#""scenario": "wander", "side": 3, "apples": 9"#, "at most 8"),
        (r#""scenario": "wander", "side": 3, "answer": 500"#, "at most 203"),
        (r#""scenario": "longest-game", "side": 50"#, "the scenario needs 100"),
        (r#""scenario": "wall-top", "side": 3, "at": "bottom""#, "no game found"),
        (r#""scenario": "sample-1", "count": 2"#, "too few distinct games"),
        (r#""scenario": "wander", "count": 1000001"#, "expected 1 to 1000000"),
        (r#""scenario": "wander", "kills": ["nope"]"#, "unknown mistake"),
    ] {
        desk.write("bad.json", format!(r#"{{"tests": [{{{entry}}}]}}"#));
        desk.baem("gen --recipe bad.json").exits(2).complains(words);
        assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1, "{entry}");
    }
    desk.baem("gen --recipe defualt").exits(2).complains("default, quick, thorough");
}

#[test]
fn a_new_set_replaces_the_old_one_and_nothing_else() {
    // Plain files allow a swap of the folder; a subfolder, or standing in it, does not.
    for (foreign, out) in [("set/notes.txt", "set"), ("set/deep/mine.in", "set"), ("mine.in", ".")]
    {
        let desk = Desk::new();
        desk.write(foreign, "mine").baem(&format!("gen --out {out}")).exits(0);
        desk.write(&format!("{out}/60-longest-snake.out"), "edited");
        desk.baem(&format!("gen --recipe quick --out {out}")).exits(0);
        assert_eq!(desk.read(foreign), "mine");
        assert_eq!(desk.read(&format!("{out}/60-longest-snake.out")), "edited");
        assert_eq!(desk.snapshot("").len(), 2 * 12 + 1 + 2, "{foreign}");
    }
}

#[test]
fn gen_never_overwrites_a_file_it_did_not_write() {
    for name in ["01-sample-1.in", "manifest.json"] {
        let desk = Desk::new();
        let before = desk.write(&format!("testset/{name}"), "{}").snapshot("");
        desk.baem("gen").exits(2).complains(name);
        assert_eq!(desk.snapshot(""), before);
    }
    let desk = Desk::new();
    desk.baem("gen").exits(0);
    let before = desk.write("testset/01-sample-1.out", "10\n").snapshot("");
    desk.baem("gen --seed 1").exits(2).complains("edited since");
    assert_eq!(desk.snapshot(""), before);
}
