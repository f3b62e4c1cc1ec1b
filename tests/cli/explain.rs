//! Counterexamples, diagnoses, stress and replay.

use baem::{Instance, Ties, mistakes, solve};

use crate::programs::*;
use crate::{BAEM, Desk, SAMPLE};

fn as_program(mistake: &str) -> String {
    format!("--cmd \"'{BAEM}' solve --mistake {mistake}\"")
}

#[test]
#[ignore = "slow"]
fn judge_names_mistakes_that_are_run_as_an_outside_program() {
    let desk = Desk::new();
    // A unit test names each mistake without a process, so here a few stand for all. Only the one
    // that is diagnosed by its running time needs a real process.
    let few = mistakes::all().step_by(23).filter(|it| it.name() != "history-copied");
    let chosen = few.chain(mistakes::named("history-copied"));
    for mistake in chosen.clone() {
        desk.write(&format!("s/{mistake:?}"), format!("exec '{BAEM}' solve --mistake {mistake:?}"));
    }
    let judged = desk.judge(&format!("s --cmd sh --allow-read '{BAEM}'"));
    assert_eq!(judged.len(), chosen.count());
    let mut unnamed = Vec::new();
    for submission in judged {
        let name = &submission["path"].as_str().unwrap()[2..];
        if submission["diagnosis"] != serde_json::json!([name]) {
            unnamed.push(format!("{name}: {} {}", submission["diagnosis"], submission["growth"]));
        }
        if submission["verdict"] == "TLE" {
            assert!(submission["counterexample"].is_null());
            assert!(submission["growth"].as_array().unwrap().len() > 6);
            continue;
        }
        let small = &submission["counterexample"];
        let game = Instance::parse_strict(small["input"].as_str().unwrap(), Ties::Refuse).unwrap();
        assert_eq!(small["expected"], solve::reference(&game).to_string());
        assert_ne!(small["got"], small["expected"]);
    }
    assert_eq!(unnamed, [""; 0]);
}

#[test]
fn the_commonest_fault_is_explained_on_one_screen() {
    needs!("python3");
    let desk = Desk::new();
    let ran = desk.write("뱀.py", WRONG_PYTHON).baem("judge 뱀.py --junit j.xml").exits(1);
    let ran = ran.prints("틀렸습니다").prints(":\n2\n3\n").prints("expected  4\n  got       5");
    let ran = ran.prints("1 # X o #").prints("mark (1, 1)").prints("enters (1, 1) and goes on");
    assert!(ran.out.lines().count() <= 27);
    assert!(desk.read("j.xml").contains("start-cell-unmarked"));
}

#[test]
#[ignore = "slow"]
fn a_folder_ends_grouped_by_cause_and_strangers_get_no_diagnosis() {
    needs!("gcc");
    let desk = Desk::new();
    let unmarked = edited(C, "row = col = visit[1][1] = 1", "row = col = 1");
    desk.write("s/a.c", &unmarked).write("s/b.c", unmarked + "\n").write("s/right.c", C);
    desk.write("s/constant.c", c_main("puts(\"9\");"));
    let random = "unsigned x; fread(&x, 4, 1, fopen(\"/dev/urandom\", \"r\")); printf(\"%u\", x);";
    desk.write("s/random.c", c_main(random));
    let ran = desk.baem("judge s --json r.json").exits(1).prints("5 submissions: 1 AC, 4 WA");
    ran.prints("start-cell-unmarked (2)")
        .prints("  - s/a.c\n  - s/b.c\n")
        .prints("No known mistake");
    let report = desk.json("r.json");
    assert!((2..5).all(|nth| report["submissions"][nth]["diagnosis"] == serde_json::json!([])));
    assert_judged(&report["submissions"][3], "WA", "not deterministic");
}

#[test]
fn stress_is_reproducible_and_saves_a_usable_test() {
    let desk = Desk::new();
    let program = as_program("tail-moves-first");
    let first = desk.baem(&format!("stress {program} --seconds 100 -j 1")).exits(1);
    let seed = first.err.split_whitespace().nth(3).unwrap();
    let again = desk.baem(&format!("stress {program} --seconds 100 -j 4 --seed {seed}")).exits(1);
    assert_eq!(first.out, again.prints("tail-moves-first").out);
    assert_eq!(desk.snapshot("counterexamples").len(), 2);
    desk.baem("validate counterexamples").exits(0);
    desk.baem(&format!("judge {program} --tests counterexamples --no-explain"))
        .exits(1)
        .prints("WA");

    let right = format!("stress --cmd \"'{BAEM}' solve\"");
    desk.baem(&format!("{right} --games 40 --seconds 100")).exits(0).prints("in 40 games");
    desk.baem("stress --cmd true --seconds 0.001 -j 1").exits(1);
    desk.baem(&format!("{right} --seconds 0.2")).exits(0).prints("No counterexample");
}

#[test]
fn shrink_prints_only_a_small_valid_input() {
    let desk = Desk::new();
    desk.write("big.in", desk.baem("gen --scenario sensitive --side 100").out);
    let program = as_program("one-segment-long");
    let ran = desk.baem(&format!("shrink {program} big.in --no-witnesses")).exits(1);
    let small =
        Instance::parse_strict(ran.complains("one-segment-long").out, Ties::Refuse).unwrap();
    assert!(small.apples().len() + small.turns().len() <= 10, "{small:?}");
    desk.baem(&format!("shrink {program} big.in --no-witnesses --runs 1"))
        .exits(1)
        .complains("limit");
    let padded = desk.write("a.in", SAMPLE).baem("shrink --cmd \"echo ' 9'\" a.in").exits(1);
    assert_eq!(padded.complains("as it was").out, SAMPLE);
    let passed = desk.baem(&format!("shrink --cmd \"'{BAEM}' solve\" big.in")).exits(0);
    assert_eq!(passed.complains("nothing to shrink").out, "");
}

#[test]
fn shrinking_stops_at_the_same_input_whatever_runs_beside_it() {
    let desk = Desk::new();
    desk.write("big.in", desk.baem("gen --scenario sensitive --side 100").out);
    let line = format!("shrink {} big.in --no-witnesses --runs 9", as_program("one-segment-long"));
    let shrunk =
        |jobs: u32| desk.baem(&format!("{line} -j {jobs}")).exits(1).complains("after 9 runs").out;
    assert_eq!(shrunk(1), shrunk(7));
    let line = format!("shrink {} big.in --no-witnesses", as_program("one-segment-long"));
    desk.baem(&format!("{line} --seconds 0.001"))
        .exits(1)
        .complains("after 1 runs")
        .complains("one-segment-long");
}

#[test]
fn replay_draws_the_trace() {
    let desk = Desk::new();
    desk.write("a.in", SAMPLE);
    let expected = "
second 5: moves to (3, 4), eats an apple (length 2)
      1 2 3 4 5 6
    # # # # # # # #
  1 # . . . . . . #
  2 # . . . t * . #
  3 # . . . v . . #
  4 # . . . . . . #
  5 # . . * . . . #
  6 # . . . . . . #
    # # # # # # # #
";
    desk.baem("replay a.in --at 5").exits(0).prints(expected);
    let seconds =
        |flags: &str| desk.baem(&format!("replay a.in {flags}")).out.matches("\nsecond ").count();
    assert_eq!((seconds(""), seconds("--events")), (10, 3));
    desk.baem("replay a.in --at 9").prints("hits the bottom wall").prints("# # # # X # # #");
    desk.baem("replay a.in --at 10").exits(2).complains("ends at second 9");
    desk.baem("replay a.in --html a.in").exits(2);

    desk.write("big.in", desk.baem("gen --scenario longest-snake").out);
    let window = desk.baem("replay big.in --at 10000").exits(0).prints("100").out;
    assert!(
        window.lines().count() <= 24 && window.lines().all(|line| line.len() <= 80),
        "{window}"
    );
}
