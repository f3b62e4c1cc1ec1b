use crate::{Desk, Ran, SAMPLE};

#[test]
fn every_faulty_file_of_a_folder_is_reported() {
    let desk = Desk::new();
    for name in ["good", "crlf", "wrong", "untidy", "alone"] {
        desk.write(&format!("set/{name}.in"), SAMPLE);
    }
    desk.write("set/good.ans", "9\n").write("set/crlf.out", "9\n").write("set/orphan.out", "1\n");
    desk.write("set/crlf.in", SAMPLE.replace('\n', "\r\n"));
    desk.write("set/wrong.out", "8\n").write("set/untidy.out", "9");
    let ran = desk.baem("validate set").exits(1).prints("5 faulty files");
    let ran = ran.prints("set/crlf.in:1:2: expected a line end (LF), found a carriage return");
    let ran = ran.prints("set/wrong.out: wrong answer 8: expected 9").prints("set/untidy.out:1:2");
    assert!(!ran.prints("set/alone.in").prints("set/orphan.out").out.contains("good"));
    desk.baem("validate set/good.in set/good.ans").exits(0);
    desk.baem("validate set/wrong.out").exits(1);
}

#[test]
fn nothing_to_check_is_no_pass() {
    let desk = Desk::new();
    desk.baem("validate .").exits(2).complains("holds no tests");
    desk.baem("validate missing.in").exits(2).complains("missing.in");
}

#[test]
fn solve_takes_pasted_text_and_blames_bad_text() {
    let desk = Desk::new();
    let pasted = format!("\u{feff}{}", SAMPLE.replace('\n', " \r\n\r\n").to_lowercase());
    assert_eq!(desk.write("a.txt", pasted).baem("solve a.txt").exits(0).out, "9\n");
    Ran::of(&mut desk.command("solve"), "6\n1\n7 7\n1\n1 D").exits(1).complains("off the board");
    desk.baem("solve /dev/zero").exits(1).complains("1 MiB");
    let escaped = Ran::of(&mut desk.command("solve"), "\u{1b}[2J").exits(1);
    assert!(!escaped.err.contains('\u{1b}'));
}
