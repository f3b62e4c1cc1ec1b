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

const READERS_OF_A_SET: [&str; 5] = [
    "validate set",
    "audit set",
    "judge --cmd 'echo 1' --tests set",
    "export --format dmoj --tests set --out package",
    "export --format hydro --tests set --out package.zip",
];

#[test]
fn a_folder_without_tests_is_an_error_in_every_command() {
    let (stray, emptied) = (Desk::new(), Desk::new());
    stray.write("set/1.txt", SAMPLE).write("set/1.out", "9\n");
    emptied.baem("gen --scenario sample-1 --out set").exits(0);
    std::fs::remove_file(emptied.path("set/01-sample-1.in")).unwrap();
    for line in READERS_OF_A_SET {
        stray
            .baem(line)
            .exits(2)
            .complains("found only 1.out, 1.txt, expected files named NAME.in");
        emptied.baem(line).exits(2).complains("holds no tests");
    }
    assert_eq!(stray.snapshot("").len(), 2);
}

#[test]
fn a_pipe_among_the_tests_is_named_and_never_opened() {
    for (name, status) in
        [("01-wander.in", 1), ("01-wander.out", 1), ("more.in", 1), ("manifest.json", 2)]
    {
        let desk = Desk::new();
        desk.baem("gen --scenario wander --count 2 --out set").exits(0);
        std::fs::remove_file(desk.path("set").join(name)).ok();
        Ran::of(&mut desk.command_of("mkfifo", &format!("set/{name} package.zip")), "").exits(0);
        for line in READERS_OF_A_SET {
            let ran = desk.baem(line).exits(status);
            assert!((ran.out + &ran.err).contains("regular file"), "{name} in {line}");
        }
        desk.baem("export --format boj --out package.zip").exits(2);
    }
}
