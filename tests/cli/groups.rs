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
    let [covered, all] =
        ["covered_situations", "situations"].map(|key| group[key].as_u64().unwrap());
    assert!(group["survivors"] == json!([]) && 100 * covered >= 98 * all, "{group}");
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
    let line = "judge in --tests set --games 0 --no-explain --roster roster.csv --csv g.csv --pages pages --html r.html";
    for _ in 0..2 {
        let ran =
            desk.baem(line).exits(2).prints("2 of 3 members handed in, and 2 scores are not final");
        ran.prints("nobody's  in/=1+1.py")
            .prints("of 2 files, the best counts: in/1주차/김하나/뱀.py");
    }
    let expected = "\u{feff}member,id,status,path,language,verdict,diagnosis,score,no-apples,'=큰 판_1,full,late,reason,settle\r\n\
        김하나,20231234,counted,in/1주차/김하나/뱀.py,python,AC,,100,20,30,50,,,\r\n\
        김하나,20231234,other,in/2주차/김하나/뱀.py,python,CE,,0,0,0,0,,,\r\n\
        이두리,20235678,counted,in/3190_20235678.py,python,WA,,50,20,30,0,,,in/=1+1.py may be this member's\r\n\
        '@박세찌,20239999,counted,,,,,,,,,,,in/=1+1.py may be this member's\r\n\
        ,,unowned,in/=1+1.py,python,AC,,100,20,30,50,,,its path names nobody on the roster\r\n";
    assert_eq!(desk.read("g.csv"), expected);
    assert_eq!(desk.snapshot("pages").len(), 3);
    let page = desk.read("pages/이두리_20235678.html");
    assert!(
        page.contains("50 of 100 points")
            && ["김하나", "박세찌", "1+1"].iter().all(|it| !page.contains(it))
    );
    assert!(desk.read("r.html").contains("박세찌"));
    desk.baem("judge in --tests set --csv roster.csv").exits(2);
    desk.write("r.xls", b"\xD0\xCF\x11\xE0")
        .baem("judge in --roster r.xls")
        .exits(2)
        .complains("save it as .xlsx or CSV");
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
            .contains("  - {in: 3.in, out: 3.out}\n  - {in: 4.in, out: 4.out}\n- points: 50\n")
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
    assert!(desk.read("latex/lang/ko.tex").contains("kotex"));
    assert!(desk.read("icpc2025/statement/problem.en.tex").contains("group02 (30 points)"));
    desk.baem("export --tests set --format icpc-legacy --no-scores --out plain").exits(0);
    assert!(!desk.read("plain/problem.yaml").contains("scoring"));
    assert!(desk.snapshot("plain").keys().all(|path| !path.ends_with("testdata.yaml")));
    desk.baem("export --format hydro --out whole").exits(0).complains("stops at 100 files");
    export("qingdao-problem").complains("no-apples 1-2, =큰 판_1 1 3-4, full 1-5");
    let problem = desk.json("qingdaoproblem/1/problem.json");
    assert!(
        problem["input_description"]["value"].as_str().unwrap().contains("strictly increasing")
    );
    assert!(problem["hint"]["value"].as_str().unwrap().contains("모두 통과해야"));
}

#[test]
fn a_test_counts_for_every_group_whose_limits_it_keeps() {
    needs!("gcc", "g++");
    let desk = desk();
    let side = desk.read("set/01-no-apples-wander.in").lines().next().unwrap().to_owned();
    let judged =
        desk.write("a.c", wrong_if(&format!("n == {side}"))).judge("a.c --tests set --no-explain");
    assert_eq!(judged[0]["groups"][2]["test"], "01-no-apples-wander");
    desk.baem("export --tests set --format dmoj --out dmoj").exits(0);
    assert!(
        desk.read("dmoj/init.yml")
            .contains("- points: 50\n  batched:\n  - {in: 1.in, out: 1.out}\n")
    );
    desk.baem("export --tests set --format icpc-legacy --out snake").exits(0);
    assert_eq!(
        desk.read("snake/data/secret/full/01-no-apples-wander.in"),
        desk.read("set/01-no-apples-wander.in")
    );
    let declared = desk.judge("snake/submissions/partially_accepted --tests set --no-explain");
    assert!(declared.iter().all(|it| it["score"] == it["expected_score"] && it["score"] != 0));
}

const NESTED: &str = r#"{"groups": [
    {"name": "early", "points": 40, "limits": {"side": [2, 6], "times": [1, 9]}, "tests": [{"scenario": "wander", "side": 6}]},
    {"name": "small", "points": 60, "limits": {"side": [2, 9]}, "tests": [{"scenario": "wander", "side": 9}]}]}"#;

#[test]
#[ignore = "slow"]
fn the_deep_search_never_puts_a_worse_program_above_a_better_one() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write("r.json", NESTED).baem("gen --recipe r.json --out set").exits(0);
    desk.write("s/a.c", wrong_if("n == 7"))
        .write("s/b.c", wrong_if("n == 3"))
        .write("s/c.c", wrong_if("n == 3 || n == 9"));
    let scores = |flags: &str| {
        json!(Vec::from_iter(
            desk.judge(&format!("s --tests set --no-explain {flags}"))
                .iter()
                .map(|it| &it["score"])
        ))
    };
    assert_eq!(
        [scores(""), scores("--deep --games 2150")],
        [json!([100, 100, 40]), json!([40, 0, 0])]
    );
}

#[test]
#[ignore = "slow"]
fn against_takes_away_each_group_until_the_declared_score_is_met() {
    needs!("gcc");
    let desk = Desk::new();
    let declaring = |score: u32, condition: &str| {
        format!("// @EXPECTED_SCORE@: {score}\n{}", wrong_if(condition))
    };
    desk.write("r.json", NESTED).write("s/both.c", wrong_if("n == 3 || n == 9"));
    desk.write("s/partially_accepted/a.c", declaring(40, "n == 7"));
    let line = "gen --recipe r.json --against s --games 2150";
    desk.baem(line)
        .exits(0)
        .prints("s/both.c now gets 0 points")
        .prints("a.c now gets 40 points, and declares 40");
    desk.baem("judge s/partially_accepted --tests testset --no-explain").exits(0);
    desk.write("s/partially_accepted/b.c", declaring(40, "n == 4"))
        .baem(line)
        .exits(1)
        .prints("b.c now gets 0 points, and declares 40");
}

#[test]
fn a_group_reaches_and_keeps_its_sides_and_times() {
    let desk = Desk::new();
    let recipe = r#"{"groups": [{"name": "a", "points": 1, "limits": {"apples": 0, "side": [8, 40], "times": [5, 60]}}]}"#;
    desk.write("r.json", recipe).baem("gen --recipe r.json").exits(0);
    let inputs =
        desk.snapshot("testset").into_iter().filter(|(path, _)| path.extension().unwrap() == "in");
    let games = Vec::from_iter(
        inputs.map(|(_, text)| baem::Instance::parse(text, baem::Ties::Refuse).unwrap()),
    );
    let sides = std::collections::BTreeSet::from_iter(games.iter().map(|game| game.side()));
    let times = std::collections::BTreeSet::from_iter(
        games.iter().flat_map(|game| game.turns()).map(|turn| turn.second),
    );
    assert_eq!((sides.first(), sides.last()), (Some(&8), Some(&40)));
    assert_eq!((times.first(), times.last()), (Some(&5), Some(&60)));
}

#[test]
fn a_recipe_gives_the_package_its_title_statement_and_solutions() {
    let desk = Desk::new();
    let package = r#"{"title": "긴 뱀: <2>", "statement": {"ko": "ko.md"}, "solutions": "mine"}"#;
    desk.write(
        "task/r.json",
        format!(r#"{{"tests": [{{"scenario": "wander"}}], "package": {package}}}"#),
    );
    desk.baem("gen --recipe task/r.json").exits(2).complains("task/ko.md");
    desk.write("task/ko.md", "첫 판").write("task/mine/accepted/secret.py", PYTHON);
    desk.baem("gen --recipe task/r.json").exits(0);
    assert!(!desk.read("testset/manifest.json").contains("deque"));
    desk.write("task/ko.md", "# 제목\n\n100% $N$칸\n\n## 입력\n\n하나\n\n## 출력\n\n둘\n");
    desk.baem("export --tests testset --format icpc-2025 --out snake").exits(0);
    assert!(desk.read("snake/problem.yaml").contains(r#"name: {ko: "긴 뱀: <2>"}"#));
    assert!(
        desk.read("snake/statement/problem.ko.tex").contains("100\\% $N$칸\n\n\\section*{입력}")
    );
    assert_eq!(
        Vec::from_iter(desk.snapshot("snake/submissions").into_keys()),
        [std::path::Path::new("accepted/secret.py")]
    );
    assert!(!desk.path("snake/statement/problem.en.tex").exists());
    desk.baem("export --tests testset --format qingdao-problem --out q")
        .exits(0)
        .complains("no solutions");
    assert_eq!(desk.json("q/1/problem.json")["output_description"]["value"], "<p>둘</p>\n");
}
