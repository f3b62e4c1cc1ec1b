//! The lines that a rejection points at.

use serde_json::Value;

use crate::programs::*;
use crate::{Desk, Ran};

/// The number of the line that holds `words`.
fn line_of(source: &str, words: &str) -> usize {
    1 + source.lines().position(|line| line.contains(words)).unwrap()
}

/// Judges `right` with one edit, and checks that the edited line comes first.
#[track_caller]
fn assert_points_at_the_edit(name: &str, right: &str, old: &str, new: &str, reason: &str) -> Value {
    let (desk, source) = (Desk::with_one_test(), edited(right, old, new));
    let judged = desk
        .write(name, source.replace('\n', "\r\n"))
        .judge(&format!("{name} --tests one --no-edits"))
        .remove(0);
    assert_eq!(judged["lines"][0]["line"], line_of(right, old), "{judged:#}");
    assert!(judged["lines"][0]["reason"].as_str().unwrap().contains(reason), "{judged:#}");
    judged
}

#[test]
fn a_python_crash_gives_the_innermost_line_in_every_report() {
    needs!("python3");
    let desk = Desk::with_one_test();
    desk.write(
        "a.md",
        "# 3190\n\n```python\ndef f():\n    return [][0] # <b>\nn = input()\nprint(f())\n```\n",
    );
    let mut command = desk.command("judge a.md --tests one --no-edits --html r.html");
    let ran = Ran::of(command.env("GITHUB_ACTIONS", "true"), "").exits(1);
    ran.prints("  line 5    it crashed here\n    | return [][0] # <b>\n")
        .prints("file=a.md,line=5,");
    assert!(desk.read("r.html").contains("<mark>    return [][0] # &lt;b&gt;</mark>"));
    desk.baem("judge a.md --tests one --no-edits --locale ko").prints("5번째 줄");
}

#[test]
#[ignore = "slow"]
fn node_and_java_crashes_give_their_lines() {
    needs!("node", "javac");
    assert_points_at_the_edit("a.js", NODE, "body.add(cell)", "body.push(cell)", "crashed");
    let old = "body.addLast(head)";
    assert_points_at_the_edit("a.java", JAVA, old, "body.remove(); body.add(head)", "crashed");
}

#[test]
fn a_printed_trace_is_no_crash() {
    needs!("node");
    let desk = Desk::with_one_test();
    let judged =
        desk.write("a.js", "console.trace();").judge("a.js --tests one --no-edits").remove(0);
    assert_eq!((&judged["verdict"], &judged["lines"]), (&"WA".into(), &serde_json::json!([])));
}

#[test]
fn rust_and_go_crashes_give_their_lines() {
    needs!("rustc", "go");
    assert_points_at_the_edit(
        "a.rs",
        "fn main() {\n    f();\n}\n",
        "f();",
        "None::<u8>.unwrap();",
        "crashed",
    );
    let go = "package main\n\nfunc main() {\n\tf()\n}\n";
    assert_points_at_the_edit("a.go", go, "f()", "panic(1)", "crashed");
}

#[test]
#[ignore = "slow"]
fn a_fault_inside_the_library_gives_the_line_that_called_it() {
    needs!("g++ -fsanitize=address,undefined");
    let new = "body.at(500).first++;";
    assert_points_at_the_edit("a.cpp", CPP, "body.pop_front();", new, "std::out_of_range");
}

#[test]
fn only_warnings_that_are_faults_are_shown() {
    needs!("gcc");
    let right = c_main("int unused, n, letter = -1;\nscanf(\"%d\", &n);\nprintf(\"%d\", letter);");
    let judged =
        assert_points_at_the_edit("a.c", &right, "\"%d\", &n", "\"%c\", &letter", "-Wformat");
    assert_eq!(judged["lines"].as_array().unwrap().len(), 1);
    let desk = Desk::with_one_test();
    assert_eq!(
        desk.write("a.c", right).judge("a.c --tests one --no-edits")[0]["lines"],
        serde_json::json!([])
    );
}

#[test]
fn run_shows_all_the_output_beside_the_right_game() {
    needs!("python3");
    let desk = Desk::with_one_test();
    let chatty = edited(PYTHON, "second += 1", "second += 1\n    print('at', second, '\\x1b')");
    desk.write("right.py", PYTHON).write("chatty.py", chatty + "1 / 0\n");
    let pasted = crate::SAMPLE.replace('\n', " \r\n");
    let ran = Ran::of(&mut desk.command("run right.py"), &pasted).exits(0);
    ran.prints("got       9\n  expected  9\n").prints("bottom wall");
    let ran = desk.baem("run chatty.py one/1.in").exits(1).prints("ZeroDivisionError");
    let ran = ran.prints("it crashed here\n    | 1 / 0");
    assert!((1..=9).all(|second| ran.out.contains(&format!("| at {second} \\u{{1b}}\n"))));
    desk.baem("run right.py missing.in").exits(2).complains("missing.in");
}
