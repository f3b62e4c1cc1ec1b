//! Lines that are found by experiment, and the patches behind them.

use std::process::Command;

use serde_json::Value;

use crate::programs::*;
use crate::{Desk, Ran};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("set/1.in", "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n")
        .write("set/2.in", crate::SAMPLE)
        .write("set/3.in", "2\n2\n1 2\n2 2\n5\n1 D\n2 D\n3 D\n4 D\n5 D\n");
    desk
}

fn shown_lines<'s>(judged: &Value, source: &'s str) -> Vec<&'s str> {
    let number = |line: &Value| line["line"].as_u64().unwrap() as usize;
    let lines = judged["lines"].as_array().unwrap().iter();
    lines.map(|line| source.lines().nth(number(line) - 1).unwrap().trim()).collect()
}

/// Judges a file, applies its patch with Git, and checks that it is then right.
#[track_caller]
fn assert_mended(name: &str, saved: &[u8]) -> Value {
    let desk = desk();
    let judged = desk
        .write(name, saved)
        .judge(&format!("'{name}' --tests set --fix=out --games 50"))
        .remove(0);
    assert_eq!(std::fs::read(desk.path(name)).unwrap(), saved);
    let patches = desk.snapshot("out");
    assert_eq!(patches.len(), 1, "{judged:#}");
    let mut git = Command::new("git");
    git.args(["apply", "--whitespace=nowarn"])
        .arg(desk.path("out").join(patches.keys().next().unwrap()));
    assert!(git.current_dir(desk.path("")).status().unwrap().success(), "{judged:#}");
    desk.baem(&format!("judge '{name}' --tests set")).exits(0);
    judged
}

#[test]
#[ignore = "slow"]
fn a_patch_applies_to_a_file_in_cp949_with_crlf_and_to_a_post() {
    needs!("python3", "git");
    let source = edited(WRONG_PYTHON, "(1, 1)])\n", "(1, 1)])  # 뱀의 몸통을 담는다\n")
        .replace('\n', "\r\n");
    let judged = assert_mended("뱀 1.py", &encoding_rs::EUC_KR.encode(&source).0);
    assert!(judged["lines"][0]["reason"].as_str().unwrap().contains("missing next to this line"));
    let post = format!("\u{feff}# 뱀\r\n\r\n```python\r\n{source}```\r\n끝");
    assert_mended("3190.md", post.as_bytes());
}

#[test]
#[ignore = "slow"]
fn each_compiled_language_and_node_get_a_patch() {
    needs!("gcc", "g++", "javac", "node", "git");
    for (name, right, old, new) in [
        ("a.c", C, "row > n", "row >= n"),
        ("a.cpp", CPP, "    board[1][1] = BODY;\n", ""),
        ("Main.java", JAVA, "body.pollFirst()", "body.pollLast()"),
        ("a.js", NODE, "col > n", "col >= n"),
    ] {
        let source = edited(right, old, new);
        let judged = assert_mended(name, source.as_bytes());
        assert!(shown_lines(&judged, &source)[0].contains(new), "{judged:#}");
    }
}

/// Marking each apple with -1 mends this program too.
#[test]
fn a_slip_that_another_line_can_make_up_for_is_still_shown() {
    needs!("gcc", "git");
    let source = edited(C, "length += apple", "length -= apple");
    let judged = assert_mended("a.c", source.as_bytes());
    assert!(shown_lines(&judged, &source).iter().any(|it| it.contains("-= apple")), "{judged:#}");
}

#[test]
#[ignore = "slow"]
fn the_patch_is_shown_only_on_request_and_lines_do_not_depend_on_lanes() {
    needs!("python3");
    let desk = desk();
    desk.write("a.py", WRONG_PYTHON);
    let ran = desk.baem("judge a.py --tests set -j 1 --json one.json --html r.html").exits(1);
    assert!(!(ran.out + &desk.read("one.json") + &desk.read("r.html")).contains("add((1, 1))"));
    let line = "judge a.py --tests set -j 5 --json many.json --fix --games 50 --locale ko";
    desk.baem(line).prints("\n+taken.add((1, 1))\n").prints("빠진 처리");
    let lines = |name: &str| desk.json(name)["submissions"][0]["lines"].clone();
    assert_eq!(lines("one.json"), lines("many.json"));
    let unedited = desk.judge("a.py --tests set --no-edits").remove(0);
    assert!(unedited["lines"][0]["reason"].as_str().unwrap().starts_with("a suspect"));
}

#[test]
#[ignore = "slow"]
fn debug_prints_get_their_lines_and_the_fault_behind_them_is_judged() {
    needs!("python3");
    let (desk, chatter) =
        (desk(), "        print('turn', second)\n        down, right = right, -down");
    let source = edited(WRONG_PYTHON, "        down, right = right, -down", chatter);
    let source = edited(&source, "int(input())\n", "int(input('N? '))\n");
    let judged = desk.write("a.py", &source).judge("a.py --tests set --fix --games 50").remove(0);
    assert_eq!(judged["diagnosis"], serde_json::json!(["debug-output", "start-cell-unmarked"]));
    let expected = ["print('turn', second)", "n = int(input('N? '))", "taken = set()"];
    assert_eq!(shown_lines(&judged, &source), expected);
    assert_judged(&judged, "WA", "without its debug prints it still gets WA");
}

#[test]
#[ignore = "slow"]
fn a_missing_stop_is_added_and_a_fault_is_never_just_moved() {
    needs!("gcc", "git");
    let source = edited(C, " || visit[row][col] > second - length) break;", ") break;\nHIT");
    let hit = "if (visit[row][col] > second - length) {\nprintf(\"%d\\n\", second);\n}";
    let judged = assert_mended("a.c", edited(&source, "HIT", hit).as_bytes());
    assert_eq!(judged["diagnosis"], serde_json::json!([]));

    let (desk, source) = (desk(), wrong_if("second == 77"));
    desk.write("a.c", source).write("set/4.in", "77\n0\n1\n99 D\n");
    desk.baem("judge a.c --tests set --fix=out --games 50").exits(1);
    assert!(desk.snapshot("").values().all(|it| !String::from_utf8_lossy(it).contains("== 78")));
}

#[test]
fn an_endless_loop_gets_a_small_input_and_its_line() {
    needs!("gcc");
    let (desk, source) = (
        desk(),
        c_main(
            "int n, k;\nscanf(\"%d %d\", &n, &k);\nfor (int i = 0; i < 9000; i++) n++;\nwhile (k > 0) {\n*(volatile int *)&n = 1;\n}",
        ),
    );
    let judged = desk.write("a.c", &source).judge("a.c --tests set --time-limit 0.1").remove(0);
    assert_judged(&judged, "TLE", "this loop never ends");
    assert_eq!(shown_lines(&judged, &source)[0], "while (k > 0) {");
    assert!(judged["counterexample"]["input"].as_str().unwrap().lines().count() <= 6);
}

#[test]
fn without_a_sanitizer_the_verdict_stands_and_a_note_says_what_to_install() {
    needs!("gcc");
    let desk = desk();
    desk.write("a.c", c_main("*(volatile int *)0 = 1;"));
    desk.write("l.json", r#"{"languages": {"c": {"sanitize": "gcc Main.c -o Main -lnot-there"}}}"#);
    let mut command = desk.command("judge a.c --tests set --languages l.json --no-edits");
    Ran::of(&mut command, "").exits(1).prints("RE ").prints("libasan");
}
