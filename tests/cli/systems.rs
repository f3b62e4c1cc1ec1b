//! What macOS and Windows do differently, imitated on Linux.

use serde_json::{Value, json};

use crate::machine::install;
use crate::programs::*;
use crate::{Desk, Ran, wait_until};

/// One language of the table for macOS, as a file for `--languages`.
fn as_on_macos(desk: &Desk, id: &str, compiler: &str) {
    let overlay = include_str!("../../src/judge/language/macos.json");
    // Only Apple's linker has this flag.
    let overlay = overlay
        .replace(" -Wl,-stack_size,0x8000000", "")
        .replace("\"g++ Main", &format!("\"{compiler} Main"));
    let table: Value = serde_json::from_str(&overlay).unwrap();
    desk.write("mac.json", json!({"languages": {id: table["languages"][id]}}).to_string());
}

#[test]
fn no_supervisor_inherits_the_pipe_of_another() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    desk.write("slow.c", include_str!("../programs/slow_pipe.c"));
    Ran::of(&mut desk.command_of("gcc", "-shared -fPIC slow.c -o slow.so"), "").exits(0);
    (0..12).for_each(|nth| _ = desk.write(&format!("s/{nth}"), "sleep 0.3; echo 9"));
    let mut command = desk.command("judge s --cmd sh --tests one -j 12");
    let mut judge = command.env("LD_PRELOAD", desk.path("slow.so")).spawn().unwrap();
    wait_until(|| judge.try_wait().unwrap().is_some());
    assert!(judge.wait().unwrap().success());
}

#[test]
#[ignore = "slow"]
fn clang_takes_what_gcc_takes_or_gives_no_verdict() {
    needs!("clang++ -stdlib=libc++");
    let desk = Desk::with_one_test();
    as_on_macos(&desk, "cpp", "clang++ -stdlib=libc++");
    let judge = |before: &str, body: &str| {
        let source = format!(
            "#include <bits/stdc++.h>\n{before}\nint main() {{ long n; std::cin >> n; {body} }}"
        );
        desk.judge_one("a.cpp", source, "--languages mac.json")
    };
    let narrowing = "int a[] = {n + 3}; std::cout << a[0];";
    assert_judged(&judge("#ifndef _LIBCPP_VERSION\n#error\n#endif", narrowing), "AC", "cpp");
    assert_judged(&judge("int time;", ""), "CE", "another name");
    let refused = judge("", "int a[n] = {0};");
    assert!(
        refused["verdict"].is_null()
            && refused["error"].as_str().unwrap().contains("brew install gcc")
    );
}

#[test]
#[ignore = "slow"]
fn a_real_gcc_on_macos_loses_the_flag_for_clang() {
    needs!("g++");
    let desk = Desk::with_one_test();
    as_on_macos(&desk, "cpp", "g++");
    let source = "#include <cstdio>\nint main() { puts(\"9\"); }";
    assert_judged(&desk.judge_one("a.cpp", source, "--languages mac.json"), "AC", "cpp");
}

#[test]
fn node_keeps_within_the_stack_of_macos() {
    needs!("node");
    let desk = Desk::with_one_test();
    as_on_macos(&desk, "node", "");
    desk.write("a.js", "const down = () => down() + 1; try { down() } catch { console.log(9) }");
    desk.baem_after("ulimit -s 65520;", "judge a.js --tests one --languages mac.json").exits(0);
}

#[test]
#[ignore = "slow"]
fn an_old_java_is_named_as_the_cause() {
    needs!("javac", "java");
    for (tool, message) in [
        ("javac", "javac: invalid flag: --release"),
        ("java", "java.lang.UnsupportedClassVersionError: Main"),
    ] {
        let desk = Desk::with_one_test();
        // It answers the question where it lives, and fails at all else.
        let script = format!(
            "case $* in *-version*) echo \"java.home = ${{0%/bin/*}}\"; exit; esac; echo '{message}' >&2; exit 2"
        );
        desk.write("Main.java", JAVA)
            .baem_after(&install(&desk, tool, &script), "judge Main.java --tests one")
            .exits(2)
            .complains("older than 11");
    }
}
