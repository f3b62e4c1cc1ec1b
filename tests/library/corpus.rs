use std::fs;
use std::path::{Path, PathBuf};

use baem::properties::{TARGETS, agreed_answer};
use baem::{Instance, Ties};

fn files(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(folder);
    let files: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty(), "{} is empty", folder.display());
    files
}

#[test]
fn fuzz_seeds_replay() {
    for (target, check) in TARGETS {
        files(target).iter().for_each(|seed| check(&fs::read(seed).unwrap()));
    }
}

#[test]
fn fuzz_properties_hold_on_seeded_bytes() {
    for (_, check) in TARGETS {
        (0..3000_u32).for_each(|seed| check(&seed.to_le_bytes()));
        crate::steered_games(1000).for_each(|game| check(&baem::fuzz::to_bytes(&game)));
    }
}

#[test]
fn regression_games_keep_their_answers() {
    for input in files("regressions").iter().filter(|path| path.extension().unwrap() == "in") {
        let game = Instance::parse_strict(fs::read(input).unwrap(), Ties::Allow).unwrap();
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(format!("{}\n", agreed_answer(&game)), expected, "{}", input.display());
    }
}
