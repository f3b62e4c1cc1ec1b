//! Every language, and files as people really save them.

use std::os::unix::fs::PermissionsExt;

use crate::programs::*;
use crate::{Desk, Ran};

/// The right solution passes `quick`, and a broken file is a compile error.
fn works(name: &str, source: &str, id: &str, limits: (u64, u64)) {
    let desk = Desk::with_one_test();
    desk.baem("gen --recipe quick").exits(0);
    let judged = desk
        .write(name, source)
        .judge(&format!("{name} --tests testset --games 50 --language {id}"));
    assert_judged(&judged[0], "AC", "\"notes\":[]");
    assert_eq!(judged[0]["language"], id);
    assert_eq!(judged[0]["tests"].as_array().unwrap().len(), 12);
    assert_eq!(judged[0]["time_limit_ms"], limits.0 * 1000);
    assert_eq!(judged[0]["memory_limit_kib"], limits.1 * 1024);
    let broken = desk.judge_one(name, format!("{source}\n) oops"), &format!("--language {id}"));
    assert_judged(&broken, "CE", "Main.");
}

macro_rules! language_tests {
    ($($id:ident: $($tool:literal)+, $name:literal, $source:expr, $limits:expr;)*) => {$(
        #[test]
        fn $id() {
            needs!($($tool),+);
            works($name, $source, stringify!($id), $limits);
        }
    )*};
}

language_tests! {
    // A file that is no C is tried as C++ before it is a compile error.
    c: "gcc" "g++", "a.c", C, (1, 128);
    cpp: "g++", "a.cpp", CPP, (1, 128);
    python: "python3", "a.py", PYTHON, (5, 288);
    pypy: "pypy3", "a.py", PYTHON, (5, 384);
    java: "javac", "a.java", JAVA, (3, 272);
    kotlin: "kotlinc", "a.kt", KOTLIN, (3, 272);
    node: "node", "a.js", NODE, (5, 256);
    rust: "rustc", "a.rs", RUST, (1, 128);
    go: "go", "a.go", GO, (3, 640);
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}

#[test]
#[ignore = "slow"]
fn java_takes_any_class_and_package_unless_strict() {
    needs!("javac");
    let desk = Desk::with_one_test();
    let korean = format!("package 백준.gold;\n{}", edited(JAVA, "class Main", "class 뱀_3190"));
    let interface = edited(JAVA, "public class Main", "interface Snake");
    for (source, class) in [
        (korean.clone().into_bytes(), "백준.gold.뱀_3190"),
        (cp949(&korean.replace('\n', "\r\n")), "백준.gold.뱀_3190"),
        (interface.into_bytes(), "Snake"),
    ] {
        assert_judged(
            &desk.judge_one("Other.java", source, ""),
            "AC",
            &format!("{class}: BOJ would refuse"),
        );
    }
    assert_judged(&desk.judge_one("A.java", &korean, "--strict"), "CE", "뱀_3190");
    assert_judged(
        &desk.judge_one("A.java", format!("package a;\n{JAVA}"), "--strict"),
        "RE",
        "Main",
    );
    assert_judged(
        &desk.judge_one("A.java", format!("\u{feff}{JAVA}"), ""),
        "AC",
        "byte order mark",
    );
}

#[test]
fn sources_in_any_encoding_run_and_are_left_as_they_were() {
    needs!("g++", "python3");
    let desk = Desk::with_one_test();
    let checked = format!("assert ord('뱀') == 0xBC40\n{PYTHON}").replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{checked}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes, note) in [
        ("a.cpp", cp949(&format!("// 사과를 먹는 뱀\r\n{CPP}")), "CP949"),
        ("a.py", cp949(&checked), "CP949"),
        ("a.py", cp949(&format!("# -*- coding: cp949 -*-\n{checked}")), "CP949"),
        ("a.py", format!("\u{feff}{checked}").into(), "byte order mark"),
        ("a.py", utf16, "UTF-16"),
        ("a.py", checked.clone().into(), "\"notes\":[]"),
    ] {
        assert_judged(&desk.judge_one(name, &bytes, ""), "AC", note);
        assert_eq!(std::fs::read(desk.path(name)).unwrap(), bytes);
    }
    assert_eq!(desk.snapshot("").len(), 4);
}

#[test]
fn any_path_works() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    for name in [
        "백준/Gold/3190.\u{2005}뱀/뱀.c",
        "my file.C",
        "it's \"x\".c",
        "-o.c",
        "$(touch x);{dir}.c",
    ] {
        let judged = desk.judge_one(name, C, "");
        assert_judged(&judged, "AC", "");
        assert_eq!(judged["path"], name);
    }
}

#[test]
fn standard_input_is_a_file_that_can_be_opened_by_name() {
    needs!("python3");
    let desk = Desk::with_one_test();
    for opener in
        ["open('/dev/stdin')", "open(0)", "io.StringIO(os.read(0, os.fstat(0).st_size).decode())"]
    {
        let source = format!("import io, os, sys\nsys.stdin = {opener}\n{PYTHON}");
        assert_judged(&desk.judge_one("a.py", source, ""), "AC", "\"notes\":[]");
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_opens_input_txt_gets_it_unless_strict() {
    needs!("gcc", "python3", "node");
    let desk = Desk::with_one_test();
    let reopen = "    freopen(\"input.txt\", \"r\", stdin);\n";
    for (name, source) in [
        ("a.c", edited(C, "    int n,", &format!("{reopen}    int n,"))),
        ("a.py", format!("import sys\nsys.stdin = open('./data/input.txt')\n{PYTHON}")),
        ("a.py", format!("import sys\nsys.stdin = open('workout\\\\input.txt')\n{PYTHON}")),
        ("a.js", edited(NODE, "\"/dev/stdin\"", "__dirname + \"/input.txt\"")),
    ] {
        assert_judged(&desk.judge_one(name, &source, ""), "AC", "input.txt, so that was supplied");
        assert_judged(&desk.judge_one(name, &source, "--strict"), "RE", "standard input only");
    }
    for path in ["/Users/me/input.txt", "../input.txt"] {
        assert_judged(
            &desk.judge_one("a.py", format!("open('{path}')"), ""),
            "RE",
            "cannot be supplied",
        );
    }
    let local_only =
        edited(C, "    int n,", &format!("#ifndef ONLINE_JUDGE\n{reopen}#endif\n    int n,"));
    assert_judged(&desk.judge_one("b.c", local_only, "--strict"), "AC", "\"notes\":[]");
}

#[test]
fn a_program_with_input_txt_shows_its_own_crash() {
    needs!("python3");
    let desk = Desk::with_one_test();
    let judged =
        desk.judge_one("a.py", "first = open('input.txt').readline()\n\nprint(1 + first)", "");
    assert_judged(&judged, "RE", "input.txt, so that was supplied");
    assert_judged(&judged, "RE", "line 3");
    let unused = "import sys, time\n# open('input.txt')\nsys.exit(str(time.time_ns()))";
    assert_judged(&desk.judge_one("a.py", unused, ""), "RE", "\"notes\":[]");
}

#[test]
fn standard_input_has_the_relative_path_that_it_has_on_boj() {
    needs!("node");
    let desk = Desk::with_one_test();
    for (path, flags) in [("./dev/stdin", ""), ("dev/stdin", "--strict")] {
        let source = edited(NODE, "/dev/stdin", path);
        assert_judged(&desk.judge_one("a.js", source, flags), "AC", "\"notes\":[]");
    }
}

#[test]
#[ignore = "slow"]
fn a_crash_report_has_the_line_that_names_the_error() {
    needs!("node", "javac", "python3");
    let desk = Desk::with_one_test();
    let java = "class Main { static int down(int n) { return n == 0 ? 1 / n : down(n - 1); } \
                public static void main(String[] words) { \
                for (int i = 0; i < 20; i++) System.err.println(i); down(20); } }";
    for (name, source, error, place) in [
        ("a.js", "const rows = [];\nrows[3][1] = 1;", "TypeError: Cannot set", "Main.js:2"),
        ("a.js", "\nrequire('fs').readFileSync('absent');", "Error: ENOENT", "Main.js:2"),
        ("Main.java", java, "ArithmeticException", "Main.java:1"),
        (
            "a.py",
            "def f(n):\n    return g(n)\ndef g(n):\n    return f(n - 1) if n else [][0]\nf(9)",
            "IndexError",
            "line 4",
        ),
    ] {
        let trouble = desk.judge_one(name, source, "")["failure"]["trouble"].to_string();
        assert!(trouble.contains(error) && trouble.contains(place), "{trouble}");
        assert!(!trouble.contains("node:internal"), "{trouble}");
    }
}

#[test]
fn a_class_that_does_not_compile_is_not_said_to_have_run() {
    needs!("javac");
    let source = edited(JAVA, "class Main", "class 3190");
    assert_judged(&Desk::with_one_test().judge_one("A.java", source, ""), "CE", "\"notes\":[]");
}

#[test]
#[ignore = "slow"]
fn common_c_and_cpp_slips_get_a_note() {
    needs!("gcc", "g++");
    let desk = Desk::with_one_test();
    assert_judged(&desk.judge_one("a.c", CPP, ""), "AC", "judged as C++17");
    assert_judged(&desk.judge_one("a.c", CPP, "--strict"), "CE", "deque");
    let global_time = format!("#include <ctime>\nint time;\n{CPP}");
    assert_judged(&desk.judge_one("a.cpp", global_time, ""), "CE", "another name");
    assert_judged(&desk.judge_one("a.c", " ".repeat(513 << 10), ""), "CE", "512 KiB");
}

#[test]
#[ignore = "slow"]
fn match_picks_this_problem_and_finding_nothing_is_an_error() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    // The second is 뱀 as macOS stores it.
    desk.write("repo/Gold/3190. 뱀/a.c", C).write("repo/etc/\u{1107}\u{1162}\u{11b7}.c", C);
    desk.write("repo/Gold/3190. 뱀/README.md", "")
        .write("repo/1000/a.c", "")
        .write("repo/.git/x.c", "");
    assert_eq!(desk.judge("repo --tests one").len(), 3);
    desk.baem("judge repo --tests one --match '*3190*' --match 뱀.c")
        .exits(0)
        .prints("2 submissions: 2 AC");
    desk.write("hub/3190.\u{2005}뱀/a.c", C).write("hub/3190.\u{2005}뱀/b.rb", "");
    desk.baem("judge hub --tests one --match '3190. 뱀'").exits(2).complains("b.rb is not judged");
    desk.baem("judge repo --match '*9999*'").exits(2).complains("no submission found");
    desk.baem("judge one").exits(2).complains("no submission found");
    desk.baem("judge one/1.in").exits(2).complains("--language");
}

#[test]
fn a_missing_toolchain_is_exit_2_and_the_rest_is_judged() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    desk.write("all/a.c", C).write("all/b.go", GO);
    let table = r#"{"languages": {"go": {"compile": "no-such-go Main.go"}},
                    "tools": {"no-such-go": {"install": "get it here"}}}"#;
    let ran =
        desk.write("mine.json", table).baem("judge all --tests one --languages mine.json --json -");
    let report =
        ran.exits(2).complains("no-such-go was not found: install it (get it here)").json();
    assert_judged(&report["submissions"][0], "AC", "");
    assert!(report["submissions"][1]["verdict"].is_null());
    let mut bare = desk.command("judge all/b.go --tests one");
    Ran::of(bare.env("PATH", "/nonexistent"), "").exits(2).complains("golang");
    let typo = desk.write("mine.json", r#"{"languages": {"c": {"compiel": ""}}}"#);
    typo.baem("judge all --languages mine.json").exits(2).complains("compiel");
}

#[test]
fn a_version_managers_shim_is_seen_through() {
    needs!("python3");
    let desk = Desk::with_one_test();
    let real = which::which("python3").unwrap();
    let shim = format!("#!/bin/sh\n[ -n \"$CHOSEN\" ] && exec '{}' \"$@\"\n", real.display());
    desk.write("shims/python3", shim).write("a.py", PYTHON);
    std::fs::set_permissions(desk.path("shims/python3"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", desk.path("shims").display(), std::env::var("PATH").unwrap());
    Ran::of(desk.command("judge a.py --tests one").env("PATH", path).env("CHOSEN", "3"), "")
        .exits(0);
}

#[test]
fn cmd_and_the_table_run_anything_else() {
    let desk = Desk::with_one_test();
    desk.write("nine.sh", "echo $(echo 9)");
    for line in
        ["nine.sh --cmd sh", "nine.sh --cmd 'sh -e {file}'", "--cmd 'sh nine.sh'", "--cmd 'echo 9'"]
    {
        desk.baem(&format!("judge --tests one {line}")).exits(0).prints("맞았습니다!!");
    }
    let table = r#"{"languages": {"text":
        {"name": "Text", "extensions": ["txt"], "source": "a.txt", "run": "cat {dir}/a.txt"}}}"#;
    desk.write("mine.json", table);
    assert_judged(&desk.judge_one("a.txt", "9", "--languages mine.json"), "AC", "\"text\"");
    desk.baem("judge --cmd no-such-program").exits(2).complains("not found");
}

#[test]
fn files_of_a_command_may_share_a_name() {
    let desk = Desk::with_one_test();
    desk.write("tools/main.sh", "cat \"$1\"").write("kim/main.sh", "9").write("lee/main.sh", "8");
    let judged = desk.judge("kim lee --tests one --no-explain --cmd 'sh tools/main.sh'");
    assert_judged(&judged[0], "AC", "kim");
    assert_judged(&judged[1], "WA", "\"got\":\"8\"");
}

#[test]
fn builds_are_cached_by_content_and_survive_rivals_and_damage() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    desk.write("a.c", C).write("b.c", C);
    let rivals = ["a.c", "b.c", "a.c"]
        .map(|name| desk.command(&format!("judge {name} --tests one --no-explain")).spawn());
    assert!(rivals.into_iter().all(|rival| rival.unwrap().wait().unwrap().success()));
    let kept = std::fs::read_dir(desk.path("../cache/baem/builds")).unwrap();
    let builds =
        Vec::from_iter(kept.map(|it| it.unwrap().path().join("Main")).filter(|it| it.exists()));
    assert_eq!(builds.len(), 1);

    let binary = &builds[0];
    let made = || binary.metadata().unwrap().modified().unwrap();
    let first = made();
    desk.baem("judge b.c --tests one").exits(0);
    assert_eq!(made(), first);
    std::fs::write(binary, "damaged").unwrap();
    desk.baem("judge b.c --tests one").exits(0);
    assert_judged(&desk.judge_one("b.c", c_main("puts(\"8\");"), ""), "WA", "");
}

#[test]
fn doctor_names_versions_and_what_to_install() {
    needs!("python3");
    let desk = Desk::new();
    desk.baem("doctor --language python").exits(0).prints("python3 3.").prints("yes  processes");
    let mut command = desk.command("doctor --locale ko");
    let ran = crate::Ran::of(command.env("PATH", desk.path("")), "").exits(2);
    ran.prints("apt install g++").prints("swift.org").prints("시험해 본 적 없음");
}

#[test]
fn a_tool_that_does_not_work_gives_way_to_its_alias() {
    needs!("python3");
    let desk = Desk::with_one_test();
    let (commands, stub) = (
        r#"{"compile": null, "run": "false {dir}/Main.py"}"#,
        r#"{"ask": "-c \"import os, sys; print(os.path.realpath(sys.executable))\"", "aliases": ["python3"]}"#,
    );
    desk.write(
        "l.json",
        format!(r#"{{"languages": {{"python": {commands}}}, "tools": {{"false": {stub}}}}}"#),
    );
    assert_judged(&desk.judge_one("a.py", PYTHON, "--languages l.json"), "AC", "python");
}
