//! The game that a program really played, and how the help about it arrives.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::Desk;
use crate::programs::*;

/// The snake grows to length 4 on a square, and bites its tail in second 4.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("set/1.in", "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n");
    desk
}

/// Judges a program that cannot find its tail, and checks its game and that `faulty` is blamed.
#[track_caller]
fn assert_enters_its_tail(name: &str, source: &str, faulty: &str) {
    let judged = desk().write(name, source).judge(&format!("{name} --tests set --no-edits"));
    let (observed, first) = (&judged[0]["observed"], &judged[0]["lines"][0]["line"]);
    assert_eq!(observed["heads"][3], json!([1, 1]), "{:#}", judged[0]);
    assert_eq!(observed["first_wrong_second"], 4);
    let line = source.lines().nth(first.as_u64().unwrap() as usize - 1).unwrap();
    assert!(line.contains(faulty), "{:#}", judged[0]);
}

#[test]
fn the_game_of_a_c_and_a_python_program_is_seen() {
    needs!("gcc", "python3");
    assert_enters_its_tail("a.c", &edited(C, "- length)", "- length + 1)"), "length + 1");
    assert_enters_its_tail(
        "a.py",
        &edited(PYTHON, "(row, col) in taken", "(row,) in taken"),
        "(row,)",
    );
}

#[test]
#[ignore = "slow"]
fn the_game_of_a_cpp_a_java_and_a_node_program_is_seen() {
    needs!("g++", "javac", "node");
    assert_enters_its_tail("a.cpp", &edited(CPP, "== BODY)", "> BODY)"), "> BODY");
    let java = edited(JAVA, "contains(head)", "contains(-head)");
    assert_enters_its_tail("Main.java", &java, "while (head");
    assert_enters_its_tail("a.js", &edited(NODE, "has(cell)", "has([row, col])"), "has([row");
}

#[test]
fn a_right_game_with_a_wrong_output_is_told_apart_from_a_snake_that_stops() {
    needs!("gcc");
    let desk = desk();
    desk.write("a.c", wrong_if("1"));
    let line = "judge a.c --tests set --no-edits --json r.json --html r.html";
    desk.baem(line).prints("Your snake plays the right game");
    assert_eq!(
        desk.json("r.json")["submissions"][0]["observed"]["first_wrong_second"],
        Value::Null
    );
    assert!(!desk.read("r.html").contains("They part here"));

    desk.write("a.c", edited(C, "for (;;)", "while (second < 3)"));
    desk.baem(line).prints(
        "your snake is alive, but your program makes no further move. \
         By the rules it hits the right wall at second 4,",
    );
    assert!(desk.read("r.html").contains("has stopped, alive"));
}

fn description(name: &str, source: &str) -> String {
    let judged = desk().write(name, source).judge(&format!("{name} --tests set --no-edits"));
    judged[0]["observed"]["description"].as_str().unwrap_or_default().into()
}

#[test]
fn a_snake_that_leaves_the_rules_at_once_is_followed_by_its_apples() {
    needs!("python3");
    let downwards = edited(PYTHON, "0, 1", "1, 0");
    assert!(description("a.py", &downwards).starts_with("At second 1 your snake goes to (2, 1)."));
    let diagonal = edited(PYTHON, "down, right = right, -down", "down = right; right = -down");
    assert!(description("a.py", &diagonal).starts_with("At second 2 your snake goes to (2, 1)."));
}

#[test]
fn a_snake_that_waits_for_a_second_is_not_said_to_move_in_it() {
    needs!("python3");
    let waits = edited(PYTHON, "col + right", "col + right * (second > 1)");
    let waits = edited(&waits, "(row, col) in taken", "second > 1 and (row, col) in taken");
    assert_eq!(description("a.py", &waits), "");
}

#[test]
fn a_move_that_only_a_loops_test_works_out_is_not_denied() {
    needs!("gcc");
    let ahead = "row + down[heading] > 0 && row + down[heading] <= n \
        && col + right[heading] > 1 && col + right[heading] <= n";
    let source = edited(C, "for (;;)", &format!("while (second++, {ahead})"));
    let source = edited(&source, "second++;", "");
    assert!(!description("a.c", &source).contains("no further move"));
}

#[test]
fn a_start_cell_that_is_marked_but_never_tested_is_not_called_unmarked() {
    needs!("python3");
    let exempt = edited(PYTHON, "(row, col) in taken", "(row, col) in taken - {(1, 1)}");
    let judged = desk().write("a.py", exempt).judge("a.py --tests set");
    assert_eq!(judged[0]["verdict"], "WA");
    assert_eq!(judged[0]["diagnosis"].as_array().unwrap().len(), 0);
}

#[test]
fn of_two_tests_for_a_crash_the_one_for_the_body_is_blamed_for_a_bite() {
    needs!("gcc");
    let (wall, body) = (
        " || visit[row][col] > second - length) break;",
        "if (visit[row][col] > second - length + 1) break;",
    );
    let source = edited(C, wall, &format!(") break;\n{body}"));
    let line = 1 + source.lines().position(|it| it == body).unwrap();
    let words = description("a.c", &source);
    assert!(
        words.ends_with(&format!("Line {line} tested that move and let it through.")),
        "{words}"
    );
}

#[test]
fn hints_stop_the_help_in_every_output() {
    needs!("gcc");
    let desk = desk();
    desk.write("a.c", edited(C, "visit[1][1] = 1", "1"));
    let all = |hints: &str| {
        let outputs = "--json r.json --html r.html --junit r.xml";
        let ran = desk.baem(&format!("judge a.c --tests set --no-edits --hints {hints} {outputs}"));
        let judged = desk.json("r.json")["submissions"][0].clone();
        (ran.out + &desk.read("r.html") + &desk.read("r.xml") + &judged.to_string(), judged)
    };
    for (hints, has_cause, has_line) in
        [("counterexample", false, false), ("cause", true, false), ("line", true, true)]
    {
        let (text, judged) = all(hints);
        assert_eq!(judged["counterexample"]["expected"], "4");
        assert_eq!(text.contains("start-cell-unmarked"), has_cause, "{hints}");
        assert_eq!(text.contains("a suspect"), has_line, "{hints}");
        assert_eq!(judged["lines"] != json!([]), has_line, "{hints}");
    }
    desk.baem("judge a.c --hints cause --fix").exits(2).complains("leave out one of them");
}

#[test]
fn watch_judges_again_after_a_save() {
    needs!("gcc");
    let desk = desk();
    desk.write("a.c", wrong_if("1"));
    let mut child = desk.command("judge a.c --tests set --no-explain --watch").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|it| it.starts_with("WA")));
    desk.write("a.c", C);
    assert!(lines.any(|it| it.starts_with("AC")));
    crate::signal(&child, rustix::process::Signal::INT);
    child.wait().unwrap();
}

#[test]
fn a_compile_error_and_another_input_format_are_explained() {
    needs!("gcc", "python3");
    let desk = desk();
    desk.write("a.c", edited(C, "second++;", "seconds++;"));
    desk.baem("judge a.c --tests set").prints("line 18").prints("a name is not declared");
    let body = PYTHON.lines().map(|line| format!("    {line}\n")).collect::<String>();
    desk.write("a.py", format!("for case in range(int(input())):\n{body}"));
    desk.baem("judge a.py --tests set --no-edits").prints("it reads a count of cases first");
}

#[test]
fn an_accepted_program_is_warned_of_a_read_out_of_bounds() {
    needs!("gcc -fsanitize=address,undefined");
    let (desk, lucky) = (desk(), "volatile int past = quarters[9999 + n];\nfor (;;)");
    desk.write("a.c", edited(C, "for (;;)", lucky));
    desk.baem("judge a.c --tests set").exits(0).prints("out of bounds");
    assert!(!desk.baem("judge a.c --tests set --no-explain").exits(0).out.contains("bounds"));
}

#[test]
fn the_statement_is_printed_in_both_languages() {
    let desk = Desk::new();
    desk.baem("statement").exits(0).prints("\n4. ").prints("Sample input 1\n6\n");
    desk.baem("statement --locale ko").exits(0).prints("뱀").prints("15 L");
}
