use crate::programs::*;
use crate::{Desk, SAMPLE};

#[test]
fn output_is_compared_as_boj_does() {
    let desk = Desk::with_one_test();
    for (output, verdict, words) in [
        ("9\n", "AC", ""),
        ("9", "AC", ""),
        ("9  \r\n\n\n", "AC", ""),
        (" 9\n", "PE", "come before it"),
        ("\n9\n", "PE", ""),
        ("09\n", "WA", "\"notes\":[]"),
        ("9.0\n", "WA", ""),
        ("", "WA", ""),
        ("0 0 1\n9\n", "WA", "buried"),
        ("9\ndone\n", "WA", "buried"),
        ("time: 9\n", "WA", "buried"),
        (&format!("9{0}x{0}", " ".repeat(100_000)), "WA", ""),
        (&format!("9{}", " ".repeat(100_000)), "AC", ""),
    ] {
        assert_judged(&desk.judge_one("out.txt", output, "--cmd cat"), verdict, words);
    }
}

const HOG: &str = "for (int i = 0; i < 400; i++) { volatile char *p = malloc(1 << 20); \
                   for (int j = 0; j < 1 << 20; j += 4096) p[j] = 1; } puts(\"9\");";
const SPIN: &str = "for (volatile long i = 0; i < 1L << 36; i++);";

/// Bodies of `main`, with the verdict on the first sample and words from the report.
const MISBEHAVING: [(&str, &str, &str); 11] = [
    (
        "FILE *own = fopen(\"own\", \"w\"); fseek(own, 17 << 20, SEEK_SET); fputs(\"x\", own); fclose(own); puts(\"9\");",
        "AC",
        "",
    ),
    (
        "FILE *own = fopen(\"own\", \"w\"); fseek(own, 257 << 20, SEEK_SET); fputs(\"x\", own); fclose(own);",
        "RE",
        "grew past 256 MiB",
    ),
    (SPIN, "TLE", "CPU time"),
    ("sleep(100);", "TLE", "still waiting"),
    (HOG, "MLE", "MiB"),
    ("for (int i = 0; i < 1 << 24; i++) puts(\"9\");", "OLE", "too much"),
    ("*(volatile int *)0 = 1;", "RE", "SIGSEGV"),
    ("abort();", "RE", "SIGABRT"),
    ("puts(\"9\"); fputs(\"my last words\", stderr); return 3;", "RE", "status 3\\nmy last words"),
    ("undeclared = 1;", "CE", "undeclared"),
    ("for (int i = 0; i < 99999; i++) fprintf(stderr, \"%300d\", i); puts(\"9\");", "AC", ""),
];

#[test]
fn every_verdict_of_a_c_program() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    for (body, verdict, words) in MISBEHAVING {
        assert_judged(&desk.judge_one("a.c", c_main(body), "--strict"), verdict, words);
    }
}

#[test]
fn peak_memory_is_the_programs_own_and_the_stack_may_be_deep() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let peak =
        |source: &str| desk.judge_one("a.c", source, "")["tests"][0]["peak_kib"].as_u64().unwrap();
    assert!(peak(C) < 4 << 10);
    assert!((50 << 10..56 << 10).contains(&peak(&c_main(&HOG.replace("400", "50")))));
    let deep = "volatile char frame[60 << 20]; for (int i = 0; i < 60 << 20; i += 4096) frame[i] = 9; \
                printf(\"%d\", frame[0]);";
    assert_judged(&desk.judge_one("a.c", c_main(deep), ""), "AC", "");
}

#[test]
#[ignore = "slow"]
fn a_runtime_that_is_refused_memory_is_mle() {
    needs!("javac", "python3");
    let desk = Desk::with_one_test();
    let huge = edited(JAVA, "new int[10001]", "new int[2000000000]");
    assert_judged(&desk.judge_one("Main.java", huge, ""), "MLE", "OutOfMemoryError");
    assert_judged(&desk.judge_one("a.py", "x = [0] * 10**14", ""), "MLE", "MemoryError");
    assert_judged(&desk.judge_one("a.py", "x = 1 // 0", ""), "RE", "ZeroDivisionError");
}

#[test]
fn judging_stops_at_the_first_failure_unless_all() {
    let desk = Desk::new();
    let count = |flags: &str| {
        desk.judge(&format!("--cmd 'echo 9' --no-explain {flags}"))[0]["tests"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!((count("-j 4"), count("--all")), (2, 60));
}

#[test]
#[ignore = "slow"]
fn sanitizer_findings_are_warnings() {
    needs!("g++ -fsanitize=address,undefined");
    let desk = Desk::with_one_test();
    let with = |line: &str| edited(CPP, "    int n,", &format!("    {line}\n    int n,"));
    for (line, finding) in [
        ("std::deque<int> none; (void)none.front();", "empty()"),
        ("volatile int big = 2147483647; big = big + 1;", "signed integer overflow"),
        ("volatile char *volatile gone = new char; delete gone; (void)*gone;", "use-after-free"),
    ] {
        let judged = desk.judge_one("a.cpp", with(line), "--sanitize");
        assert_judged(&judged, "AC", finding);
        assert_eq!(judged["warnings"].as_array().unwrap().len(), 1);
    }
    assert_judged(&desk.judge_one("a.cpp", CPP, "--sanitize"), "AC", "\"warnings\":[]");
}

#[test]
fn ties_are_added_on_request_and_the_treatment_is_named() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let first_wins = edited(C, "quarters[x] +=", "quarters[x] += quarters[x] ? 0 :");
    let stuck = edited(C, "== 2) quarters[x] +=", "== 2 && !quarters[x]) quarters[x] +=");
    for (source, verdict, treatment) in [
        (C.into(), "AC", "all apply"),
        (edited(C, "quarters[x] +=", "quarters[x] ="), "WA", "the last wins"),
        (first_wins, "WA", "the first wins"),
        (stuck, "WA", "then no turn ever again"),
    ] {
        assert_judged(&desk.judge_one("a.c", &source, "--ties"), verdict, treatment);
        desk.baem("judge a.c").exits(0);
    }
}

#[test]
fn folders_declare_verdicts() {
    let desk = Desk::with_one_test();
    desk.write("s/accepted/a", "9").write("s/wrong_answer/b", "8").write("s/rejected/c", " 9");
    desk.baem("judge s --tests one --cmd cat --junit j.xml").exits(0).prints("0 not as declared");
    assert!(!desk.read("j.xml").contains("<failure"));
    desk.write("s/time_limit_exceeded/d", "9");
    desk.baem("judge s --tests one --cmd cat --junit j.xml").exits(1).prints("but declared: TLE");
    assert!(desk.read("j.xml").contains("<failure"));
}

#[test]
fn shards_split_the_submissions_exactly() {
    let desk = Desk::with_one_test();
    (0..5).for_each(|nth| _ = desk.write(&format!("s/{nth}"), "9"));
    let shard = |k: u32| desk.judge(&format!("s --tests one --cmd cat --shard {k}/3"));
    let mut paths: Vec<String> =
        (1..=3).flat_map(shard).map(|each| each["path"].to_string()).collect();
    paths.sort();
    assert_eq!(paths, Vec::from_iter((0..5).map(|nth| format!("\"s/{nth}\""))));
    desk.baem("judge s --shard 0/3").exits(2);
}

#[test]
fn a_folder_of_tests_may_be_untidy_but_not_wrong() {
    let desk = Desk::with_one_test();
    desk.write("one/2.in", SAMPLE.replace('\n', " \r\n")).write("clean", SAMPLE);
    desk.baem("judge --tests one --cmd \"sh -c 'cmp -s \\$0 && echo 9' clean\"")
        .exits(0)
        .prints("2 tests passed");
    desk.write("one/2.out", "8\n");
    desk.baem("judge --tests one --cmd 'echo 9'").exits(1).complains("wrong answer 8");
}

#[test]
fn a_report_replaces_only_a_report() {
    let desk = Desk::with_one_test();
    desk.write("recipe.json", r#"{"format": 1, "tests": [{"scenario": "wander"}]}"#);
    desk.write("pom.xml", "<?xml version=\"1.0\"?>\n<project/>")
        .write("mine.html", "<!doctype html>");
    desk.baem("gen --recipe recipe.json --out set").exits(0);
    let before = desk.write("a.py", PYTHON).snapshot("");
    desk.baem("judge --cmd true --json same --junit ./same").exits(2).complains("two reports");
    for line in [
        "judge --cmd true --json set/manifest.json",
        "audit set --json recipe.json",
        "judge --cmd true --junit pom.xml",
        "judge --cmd true --html mine.html",
        "judge --cmd true --json a.py",
        "audit one --json one/1.out",
        "replay one/1.in --html a.py",
    ] {
        desk.baem(line).exits(2).complains("not a report");
    }
    assert_eq!(desk.snapshot(""), before);
    for _ in 0..2 {
        desk.baem("judge --cmd 'echo 9' --tests one --json r --junit x --html h").exits(0);
        desk.baem("audit one --json a").exits(1);
        desk.baem("replay one/1.in --html p").exits(0);
    }
}

#[test]
fn only_folders_from_the_given_one_down_declare_verdicts() {
    let desk = Desk::with_one_test();
    desk.write("rejected/kim/a", "9")
        .write("rejected/kim/README.md", "")
        .write("wrong_answer/b", "8");
    for path in ["rejected/kim", "rejected/kim/a", "wrong_answer/b", "wrong_answer/."] {
        desk.baem(&format!("judge {path} --tests one --cmd cat --no-explain")).exits(0);
    }
}

#[test]
fn only_takes_a_list_and_never_misreads_it_silently() {
    let desk = Desk::with_one_test();
    desk.write("s/뱀", "8").write("s/other", "9");
    let judge = |list: &str| {
        desk.write("list", list).baem("judge s --tests one --cmd cat --only list --no-explain")
    };
    judge("s/뱀\0gone\0").exits(1);
    judge("s/other\r\n").exits(0);
    judge("\"s/\\353\\261\\200\"\n").exits(2).complains("git diff -z");
    judge("elsewhere/뱀\n").exits(0).complains("no file in the list");
}

#[test]
fn a_list_is_read_as_people_save_it() {
    let desk = Desk::with_one_test();
    desk.write("repo/.git/HEAD", "").write("repo/s/뱀", "8").write("repo/s/other", "9");
    let judge = |list: &[u8]| {
        desk.write("list", list).baem("judge repo/s --tests one --cmd cat --only list --no-explain")
    };
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for list in [
        "\u{feff}repo/s/뱀\r\n".into(),
        utf16("\u{feff}repo/s/뱀\r\ngone\r\n"),
        utf16("\u{feff}repo/s/뱀\0\r\n"),
        encoding_rs::EUC_KR.encode("repo/s/뱀\r\n").0.into(),
        " \"repo\\s\\뱀\" \n\n".into(),
        "s/뱀\0".into(),
    ] {
        judge(&list).exits(1).prints("repo/s/뱀");
    }
    judge(b"repo/s\n").exits(1).prints("2 submissions");
    judge("M\trepo/s/뱀\n".as_bytes()).exits(2).complains("--name-only");
    judge(b"").exits(0).prints("nothing was judged");
}

#[test]
fn other_tools_files_do_not_spoil_a_folder_of_tests() {
    let desk = Desk::with_one_test();
    desk.write("one/a.out", "\u{7f}ELF");
    for manifest in ["[1]", "\u{feff}{}", r#"{"format": "polygon", "generator": "gen.cpp"}"#] {
        desk.write("one/manifest.json", manifest).baem("judge --cmd 'echo 9' --tests one").exits(0);
    }
}
