//! `stress --exhaustive`, and what `baem fuzz` says before it builds anything.

use crate::Desk;
use crate::programs::*;

#[test]
fn an_exhaustive_search_states_its_bound_or_finds_a_smallest_game() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write("a.c", C).write("b.c", wrong_if("length == 3 && heading == 2"));
    let line = "stress a.c --exhaustive --side 2 --games 30 --seconds 999";
    desk.baem(line).exits(0).prints("Right on all 29 games with N ≤ 2 that last up to 4 seconds");
    let ran = desk.baem("stress b.c --exhaustive --seconds 999 --no-edits").exits(1);
    ran.prints("(N = 2, K = 2, L = 2)").prints("Saved as counterexamples/stress-");
    desk.baem("stress a.c --exhaustive --seed 1").exits(2);
}

#[test]
#[cfg(target_os = "linux")]
fn fuzz_names_what_it_lacks() {
    needs!("python3");
    let desk = Desk::new();
    desk.write("a.py", PYTHON).write("a.rs", RUST).write("empty/file", "");
    desk.baem("fuzz a.py --seconds 1")
        .exits(0)
        .complains("only Rust, C and C++")
        .prints("No counterexample");
    desk.baem("fuzz a.py --out kept").exits(2).complains("only Rust, C and C++");
    desk.baem("fuzz a.rs --source empty").exits(2).complains("neither a clone of baem");
    desk.baem("fuzz a.rs --require-sandbox").exits(2).complains("inside the fuzzer");
}

#[test]
fn a_fuzzers_finding_is_read_as_its_game() {
    let (desk, name) = (Desk::new(), format!("crash-{}", "a".repeat(40)));
    desk.write(&name, baem::fuzz::to_bytes(&crate::SAMPLE.parse().unwrap()));
    assert_eq!(desk.baem(&format!("solve {name}")).exits(0).out, "9\n");
    desk.baem(&format!("replay {name}")).exits(0);
}

#[test]
fn a_recipe_may_demand_a_shape() {
    let desk = Desk::new();
    let recipe =
        r#"{"tests": [{"scenario": "extreme", "side": [2, 20], "shape": {"bends": [40, 100]}}]}"#;
    desk.write("r.json", recipe).baem("gen --recipe r.json --out set").exits(0);
    let audit = desk.baem("audit set --json").json();
    let bends =
        audit["extremes"].as_array().unwrap().iter().find(|it| it["measure"] == "bends").unwrap();
    assert!(bends["reached"].as_u64().unwrap() >= 40 && bends["known"] == 100, "{bends}");
}

#[test]
fn a_cargo_project_is_told_how_it_can_be_judged() {
    needs!("rustc");
    let desk = Desk::with_one_test();
    desk.write("p/Cargo.toml", "").write("p/src/main.rs", format!("mod board;\n{RUST}"));
    desk.write("p/src/board.rs", "pub struct Board;\n");
    desk.baem("judge p --tests one").exits(2).complains("baem judge --cmd target/release/NAME");
    desk.baem("judge p/src/main.rs --tests one").exits(1).prints("give its program to --cmd");
    desk.write("q/Cargo.toml", "").write("q/src/main.rs", RUST);
    desk.baem("judge q --tests one").exits(0);
}
