//! Sets with groups, from the recipe to the grades and the packages.

use serde_json::json;

use crate::programs::*;
use crate::{BAEM, Desk};

/// Its tests are listed, which is quick.
const LISTED: &str = r#"{"groups": [
    {"name": "no-apples", "points": 20, "limits": {"apples": 0}, "tests": [{"scenario": "wander", "count": 2}]},
    {"name": "=큰 판_1", "points": 30, "limits": {"side": [20, 30]}, "tests": [{"scenario": "tail-hit", "count": 2}]},
    {"name": "full", "points": 50, "tests": [{"scenario": "closed-loop", "side": 2}]}]}"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("r.json", LISTED).baem("gen --recipe r.json --out set").exits(0);
    desk
}

#[test]
fn a_group_without_tests_gets_all_that_its_limits_allow() {
    let desk = Desk::new();
    desk.write("r.json", r#"{"groups": [{"name": "tiny", "points": 1, "limits": {"side": [2, 4], "answer": [2, 30]}}]}"#);
    desk.baem("gen --recipe r.json --out set --seed 5").exits(0);
    let group = desk.baem("audit set --json").exits(0).json()["groups"][0].clone();
    assert_eq!(
        (&group["survivors"], &group["covered_situations"]),
        (&json!([]), &group["situations"])
    );
    assert!((60..110).contains(&group["mistakes"].as_u64().unwrap()), "{group}");

    desk.write("r.json", r#"{"groups": [{"name": "tiny", "points": 1, "limits": {"side": 2}, "tests": [{"scenario": "wander"}]}]}"#);
    desk.baem("gen --recipe r.json --out set").exits(0);
    desk.baem("audit set --fill set").exits(1).prints("tiny: start-cell-unmarked");
    desk.baem("audit set").exits(0);
}

#[test]
fn limits_that_cannot_be_met_name_their_group() {
    let desk = Desk::new();
    for (rest, words) in [
        (r#""limits": {"side": 2, "apples": 4}"#, "it is at most 3"),
        (r#""limits": {"side": 2, "apples": 0, "bite": [1, 1]}"#, "no game was found"),
        (r#""limits": {"apples": 0}, "tests": [{"scenario": "tail-hit"}]"#, "\"eaten\""),
        (
            r#""limits": {"side": 5}, "tests": [{"scenario": "wander", "side": 9}]"#,
            "group's limits",
        ),
    ] {
        desk.write("r.json", format!(r#"{{"groups": [{{"name": "odd", "points": 1, {rest}}}]}}"#));
        desk.baem("gen --recipe r.json").exits(2).complains("group \"odd\"").complains(words);
        assert!(!desk.path("testset").exists());
    }
}

#[test]
fn validate_holds_each_test_to_its_group() {
    let desk = desk();
    desk.baem("validate set").exits(0);
    desk.write("set/01-no-apples-wander.in", crate::SAMPLE)
        .write("set/01-no-apples-wander.out", "9\n");
    desk.baem("validate set")
        .exits(1)
        .prints("\"apples\" is outside the limits of group \"no-apples\"");
}

#[test]
fn groups_score_all_or_nothing_and_keep_their_counterexamples_inside() {
    let desk = desk();
    let judged =
        desk.judge(&format!("--tests set --cmd '{BAEM} solve --mistake no-body-check'")).remove(0);
    let scores = Vec::from_iter(judged["groups"].as_array().unwrap().iter().map(|it| &it["score"]));
    assert_eq!((&judged["score"], json!(scores)), (&json!(20), json!([20, 0, 0])));
    let side = |case: &serde_json::Value| {
        case["input"].as_str().unwrap().lines().next().unwrap().parse::<u8>().unwrap()
    };
    assert!((20..=30).contains(&side(&judged["counterexample"])));
    assert_eq!(judged["groups"][1]["counterexample"], judged["counterexample"]);
    assert_eq!(
        Desk::with_one_test().judge(&format!("--tests one --cmd '{BAEM} solve'"))[0]["score"],
        100
    );
}

#[test]
fn a_class_gets_a_grade_table_and_private_pages() {
    needs!("python3");
    let desk = desk();
    desk.write("in/1주차/김하나/뱀.py", PYTHON).write("in/2주차/김하나/뱀.py", "print(");
    desk.write("in/3190_20235678.py", WRONG_PYTHON).write("in/=1+1.py", PYTHON);
    let roster = "학번,이름\r\n20231234,김하나\r\n20235678,이두리\r\n20239999,@박세찌\r\n";
    desk.write("roster.csv", encoding_rs::EUC_KR.encode(roster).0);
    let line = "judge in --tests set --no-explain --roster roster.csv --csv g.csv --pages pages --html r.html";
    for _ in 0..2 {
        let ran =
            desk.baem(line).exits(1).prints("2 of 3 members handed in").prints("missing   @박세찌");
        ran.prints("nobody's  in/=1+1.py")
            .prints("of 2 files, the best counts: in/1주차/김하나/뱀.py");
    }
    let expected = "\u{feff}member,id,status,path,language,verdict,diagnosis,score,no-apples,'=큰 판_1,full\r\n\
        김하나,20231234,counted,in/1주차/김하나/뱀.py,python,AC,,100,20,30,50\r\n\
        김하나,20231234,other,in/2주차/김하나/뱀.py,python,CE,,0,0,0,0\r\n\
        이두리,20235678,counted,in/3190_20235678.py,python,WA,,50,20,30,0\r\n\
        '@박세찌,20239999,missing,,,,,0,0,0,0\r\n\
        ,,unowned,in/=1+1.py,python,AC,,100,20,30,50\r\n";
    assert_eq!(desk.read("g.csv"), expected);
    assert_eq!(desk.snapshot("pages").len(), 3);
    let page = desk.read("pages/이두리_20235678.html");
    assert!(
        page.contains("Score: 50")
            && ["김하나", "박세찌", "1+1"].iter().all(|it| !page.contains(it))
    );
    assert!(desk.read("r.html").contains("박세찌"));
    desk.baem("judge in --tests set --csv roster.csv").exits(2);
    desk.write("r.xlsx", "PK\x03\x04")
        .baem("judge in --roster r.xlsx")
        .exits(2)
        .complains("save the sheet as CSV");
}

#[test]
fn each_judge_gets_the_groups_in_its_own_form_or_a_word_about_it() {
    let desk = desk();
    let export = |format: &str| {
        desk.baem(&format!(
            "export --tests set --format {format} --out {}",
            format.replace('-', "")
        ))
        .exits(0)
    };
    export("dmoj");
    assert!(
        desk.read("dmoj/init.yml")
            .contains("- points: 30\n  batched:\n  - {in: 3.in, out: 3.out}\n")
    );
    export("hydro");
    assert!(
        desk.read("hydro/snake/testdata/config.yaml").contains("  - score: 50\n    type: min\n")
    );
    assert!(desk.read("hydro/snake/problem_ko.md").contains("no-apples (20점): $K = 0$."));
    export("icpc-legacy").complains("DOMjudge");
    assert!(
        desk.read("icpclegacy/data/secret/no-apples/testdata.yaml").contains("accept_score: 20")
    );
    assert!(
        desk.read("icpclegacy/problem_statement/problem.ko.tex")
            .contains(r"=큰 판\_1 (30점): $20 \le N \le 30$.")
    );
    assert!(desk.read("icpclegacy/problem.html").contains("20 ≤ N ≤ 30"));
    export("icpc-2025").complains("no scoring");
    export("qingdao-problem").complains("no-apples 1-2, =큰 판_1 3-4, full 5-5");
    let problem = desk.json("qingdaoproblem/1/problem.json");
    assert!(
        problem["input_description"]["value"].as_str().unwrap().contains("strictly increasing")
    );
    assert!(problem["hint"]["value"].as_str().unwrap().contains("모두 통과해야"));
}
