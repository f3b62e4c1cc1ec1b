//! A setter's own wrong programs.

use serde_json::json;

use crate::programs::*;
use crate::{Desk, SAMPLE};

#[test]
#[ignore = "slow"]
fn programs_that_are_wrong_in_one_place_are_rejected_by_few_tests() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write("s/side.c", wrong_if("n == 73")).write("s/same-side.c", wrong_if("73 == n"));
    desk.write("s/answer.c", wrong_if("second == 777")).write("s/plain.c", wrong_if("1"));
    let stunted = "length += apple[row][col] && !(heading == 3 && length == 58);";
    desk.write("s/heading.c", edited(C, "length += apple[row][col];", stunted));
    desk.write("s/accepted/right.c", C).write("s/broken.c", "oops");
    desk.write(
        "samples.json",
        r#"{"tests": [{"scenario": "sample-1"}, {"scenario": "sample-2"}]}"#,
    );
    let ran = desk.baem("gen --recipe samples.json --against s").exits(0).prints("reject 1 of 7");
    assert!(!ran.prints("s/broken.c does not compile").out.contains("Nothing found"));

    let manifest = desk.json("testset/manifest.json");
    let added = &manifest["tests"].as_array().unwrap()[2..];
    assert!(added.len() <= 3 && added.iter().all(|test| test["scenario"] == "against"));
    assert!(added.iter().any(|test| test["rejects"] == json!(["s/same-side.c", "s/side.c"])));
    desk.baem("validate testset").exits(0);
    desk.baem("judge s --tests testset --no-explain").prints("7 submissions: 1 AC, 5 WA, 1 CE");
}

#[test]
#[ignore = "slow"]
fn a_program_for_which_nothing_is_found_is_listed_with_the_effort() {
    needs!("gcc");
    let desk = Desk::new();
    let line = "gen --scenario sample-1 --against s --games 20";
    desk.write("s/wrong_answer/a.c", C).baem(line).exits(1).prints("a.c: it passed 20 games more");
    assert_eq!(desk.snapshot("testset").len(), 3);
    desk.write("t/a.rb", "")
        .baem("gen --scenario sample-1 --against t")
        .exits(2)
        .complains("not judged");
    desk.baem("gen --against testset").exits(2).complains("no submission found");
}

#[test]
#[ignore = "slow"]
fn stress_takes_a_folder_and_its_findings_are_a_set() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write("s/a.c", wrong_if("n % 2"))
        .write("s/b.c", wrong_if("heading == 3"))
        .write("s/c.c", C);
    let ran =
        desk.baem("stress s --seed 1 --games 60 --seconds 100 --out found --no-edits").exits(1);
    ran.prints("s/c.c: No counterexample in 60 games");
    desk.baem("validate found").exits(0);
    desk.baem("judge s --tests found --no-explain").prints("1 AC, 2 WA");
}

#[test]
fn solve_writes_a_folders_missing_answers_and_replaces_none() {
    let desk = Desk::new();
    desk.write("set/1.in", SAMPLE).write("set/deep/2.in", "2 0 1 1 D\r\n");
    desk.baem("solve set").exits(0).prints("Wrote 2 answers");
    assert_eq!([desk.read("set/1.out"), desk.read("set/deep/2.out")], ["9\n", "3\n"]);
    desk.write("set/1.out", "8\n").write("set/3.in", "1").write("set/4.in", SAMPLE);
    desk.baem("solve set")
        .exits(1)
        .prints("Wrote 1 answer ")
        .complains("wrong answer 8")
        .complains("3.in");
    assert_eq!([desk.read("set/1.out"), desk.read("set/4.out")], ["8\n", "9\n"]);
}
