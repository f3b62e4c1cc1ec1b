//! The games that follow the tests, and the cache that must not stand in for them.

use std::io::{BufRead, BufReader};

use crate::programs::*;
use crate::{Desk, SAMPLE};

/// It passes the default set.
const RARE: &str = "n == 3 && second == 6 && heading == 1 && length == 2";

#[test]
fn by_default_a_further_game_rejects_and_a_pass_says_how_many_there_were() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write("s/right.c", C).write("s/wrong.c", wrong_if(RARE));
    desk.baem("judge s --no-explain --games 0").exits(0);
    let judged = desk.judge("s --no-explain");
    assert_judged(&judged[0], "AC", "\"further_games\":4000");
    assert_judged(&judged[1], "WA", "\"test\":\"deep-");
    assert_judged(&desk.judge("s/right.c --no-explain --cold")[0], "AC", "only 500 games");
}

#[test]
fn with_a_set_of_the_users_a_finding_is_a_warning_until_it_is_added() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    desk.write("a b.c", wrong_if("n == 7"));
    let ran = desk.baem("judge 'a b.c' --tests one --no-explain").exits(0);
    let ran = ran.prints("does not count: 7/0/1/7 D").prints("expected 7, got 8");
    let command = ran.err.split_once(": baem ").unwrap().1.lines().next().unwrap();
    desk.baem("judge 'a b.c' --tests one --no-explain --deep").exits(1).prints("failed    deep-");
    desk.baem(command).exits(0).complains("Wrote 1 test");
    desk.baem("validate one").exits(0);
    desk.baem("judge 'a b.c' --tests one --no-explain").exits(1).prints("failed    found-");
}

#[test]
fn a_report_says_where_judging_stopped() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    desk.write("one/2.in", "7 0 1 1 L").write("one/3.in", SAMPLE).write("a.c", wrong_if("n == 7"));
    desk.baem("judge a.c --tests one --no-explain").prints("stopped at test 2 of 3");
    desk.baem("judge a.c --tests one --no-explain --all").prints("2 of 3 tests passed");
}

#[test]
fn a_pass_that_was_luck_is_not_kept() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    // Whether a file exists can be seen from the sandbox, and no key of the cache covers it.
    let luck = desk.path("luck");
    let source = wrong_if(&format!("n == 7 && access({luck:?}, 0)"));
    desk.write("one/2.in", "7 0 1 1 L").write("luck", "");
    let source = format!("int access(const char *, int);\n{source}");
    assert_eq!(desk.judge_one("a.c", &source, "")["verdict"], "AC");
    std::fs::remove_file(luck).unwrap();
    assert_eq!(desk.judge_one("a.c", &source, "")["verdict"], "WA");
}

#[test]
fn a_changed_header_is_compiled_again() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let source = format!("#include {:?}\n{}", desk.path("own/bug.h"), wrong_if("BUG"));
    for (bug, verdict) in [("0", "AC"), ("(1)", "WA")] {
        desk.write("own/bug.h", format!("#define BUG {bug}\n"));
        assert_eq!(desk.judge_one("a.c", &source, "--allow-read own")["verdict"], verdict);
    }
}

#[test]
fn c_that_does_not_link_is_not_taken_for_cpp() {
    needs!("gcc", "g++");
    let source = format!(
        "inline int zero(int n) {{ return n ? zero(n - 1) * zero(n / 2) : 0; }}\n\
        int (*volatile call)(int) = zero;\n{}",
        wrong_if("call(1)")
    );
    assert_judged(&Desk::with_one_test().judge_one("a.c", source, ""), "CE", "undefined reference");
}

#[test]
#[ignore = "slow"]
fn a_precompiled_header_is_kept_and_its_damage_is_no_verdict() {
    needs!("g++");
    let desk = Desk::with_one_test();
    let judged = |nth: u8| {
        let source = format!("#include <bits/stdc++.h>\nint nth = {nth};\n{CPP}");
        desk.judge_one("a.cpp", source, "")["verdict"].clone()
    };
    assert_eq!([judged(1), judged(2)], ["AC", "AC"]);
    let files = walkdir::WalkDir::new(desk.path("../cache")).into_iter().flatten();
    let header = files.into_iter().find(|it| it.file_name() == "stdc++.h.gch").unwrap();
    std::fs::File::options().write(true).open(header.path()).unwrap().set_len(1 << 20).unwrap();
    assert_eq!(judged(3), "AC");
}

#[test]
fn watching_drops_the_work_on_a_text_that_has_been_saved_again() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    // Its tests alone would take over an hour.
    desk.write("a.c", edited(C, "int n,", "unsigned sleep(unsigned); sleep(1); int n,"));
    for nth in 2..4000 {
        desk.write(&format!("one/{nth}.in"), SAMPLE);
    }
    let mut baem = desk.command("judge a.c --tests one --watch --no-explain -j 1").spawn().unwrap();
    let mut progress = BufReader::new(baem.stderr.take().unwrap()).lines();
    progress.find(|line| line.as_ref().unwrap().contains("/3999")).unwrap().unwrap();
    desk.write("a.c", wrong_if("1"));
    let verdict = BufReader::new(baem.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    baem.kill().unwrap();
    baem.wait().unwrap();
    assert!(verdict.starts_with("WA"), "{verdict}");
}
