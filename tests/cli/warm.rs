//! Warm runners: as right as fresh processes, or openly not used.

use serde_json::{Value, json};

use crate::Desk;
use crate::programs::*;

/// Both notes about a search that went cold say this.
const WENT_COLD: &str = "as --cold does";
const JAVA_START: &str = "Scanner in = new Scanner(System.in);";
const JAVA_END: &str = "System.out.println(second);";
const NODE_INPUT: &str = r#"require("fs").readFileSync("/dev/stdin", "utf8")"#;

/// Stresses right programs. Returns the names of those that were searched cold.
fn searched_cold(extension: &str, flags: &str, programs: &[(&str, String)]) -> Vec<String> {
    let desk = Desk::new();
    for (name, source) in programs {
        desk.write(&format!("s/{name}.{extension}"), source);
    }
    let ran =
        desk.baem(&format!("stress s --games 12 --seconds 999 --seed 1 -j 1 {flags}")).exits(0);
    assert_eq!(ran.out.matches("No counterexample in 12 games").count(), programs.len());
    let lines = ran.err.lines().filter(|line| line.contains(WENT_COLD));
    lines.map(|line| line[2..line.find('.').unwrap()].into()).collect()
}

fn python_styles() -> Vec<(&'static str, String)> {
    let around = |before: &str, after: &str| format!("{before}\n{PYTHON}{after}\n");
    let as_main = format!("def main():\n    {}\n", PYTHON.trim_end().replace('\n', "\n    "));
    let in_thread = "import threading\nthreading.stack_size(1 << 27)\n\
        if __name__ == '__main__':\n    threading.Thread(target=main).start()\n";
    let leaves_state = "import builtins, collections\n\
        assert not hasattr(collections, 'seen') and 'seen' not in globals() and abs(-1) == 1\n\
        seen = collections.seen = builtins.abs = open('left', 'w')";
    vec![
        ("open", around("input = open(0).readline", "exit()")),
        (
            "readline",
            around("import os, sys\ninput = sys.stdin.readline", "sys.stdout.flush()\nos._exit(0)"),
        ),
        ("at-exit", format!("{as_main}import atexit\natexit.register(main)\n")),
        (
            "rewrapped",
            around("import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())", ""),
        ),
        ("thread", as_main + in_thread),
        ("state", around(leaves_state, "")),
    ]
}

#[test]
fn python_runs_warm_as_people_write_it() {
    needs!("python3");
    let mut styles = python_styles();
    styles.push((
        "own-file",
        format!("out = open(1, 'w')\n{}", edited(PYTHON, "(second)\n", "(second, file=out)\n")),
    ));
    styles.push(("data-file", format!("import sys\nsys.stdin = open('input.txt')\n{PYTHON}")));
    let leaves_file = "import os\nassert not os.listdir('.')\nopen('left', 'w')\n";
    styles.push(("leaves-file", leaves_file.to_owned() + PYTHON));
    assert_eq!(searched_cold("py", "", &styles), ["leaves-file"]);
}

#[test]
fn pypy_runs_warm() {
    needs!("pypy3");
    assert_eq!(searched_cold("py", "--language pypy", &python_styles()), [""; 0]);
}

#[test]
#[ignore = "slow"]
fn node_runs_warm_as_people_write_it() {
    needs!("node");
    let in_function = format!("function solve(text) {{\n{}}}\n", edited(NODE, NODE_INPUT, "text"));
    let by_lines = "const lines = [];\n\
        require('readline').createInterface({ input: process.stdin, output: process.stdout })\n\
        .on('line', (line) => lines.push(line))\n\
        .on('close', () => { solve(lines.join(' ')); process.exit(); });";
    let by_chunks = "(async () => { let all = '';\n\
        for await (const chunk of process.stdin) all += chunk;\n solve(all); })();";
    let leaves_state = "const fs = require('node:fs');\n\
        if (globalThis.seen || [].seen || fs.seen) throw 1;\n\
        seen = Array.prototype.seen = fs.seen = 1; fs.writeFileSync('left', '');\n";
    let exits = "setInterval(() => console.log(1), 1);\n\
        try { process.exit(0); } finally { console.log(2); }";
    let patches_host = "if (Buffer.prototype.seen) throw 1; Buffer.prototype.seen = 1;\n";
    let styles = [
        ("lines", in_function.clone() + by_lines),
        ("chunks", in_function + by_chunks),
        ("descriptor", edited(NODE, "\"/dev/stdin\"", "0") + exits),
        ("relative", edited(NODE, "/dev/stdin", "./dev/stdin")),
        ("state", leaves_state.to_owned() + NODE),
        ("patches-inside", "require('util').inspect.defaultOptions.depth = 0;\n".to_owned() + NODE),
        ("patches-host", patches_host.to_owned() + NODE),
    ];
    assert_eq!(searched_cold("js", "", &styles), ["patches-inside"]);
}

#[test]
#[ignore = "slow"]
fn java_runs_warm_as_people_write_it() {
    needs!("javac", "java");
    let fields = "public class Main { static int runs; static long wide = 1L << 40;\n\
        static java.io.BufferedReader reader =\n\
        new java.io.BufferedReader(new java.io.InputStreamReader(System.in));";
    let start = "if (runs++ > 0 || System.setProperty(\"seen\", \"1\") != null) return;\n\
        Scanner in = new Scanner(reader);";
    let end = "int answer = second; in.close();\n\
        new Thread(null, () -> {\n\
            System.out.println(answer); \n\
            try { System.exit(0); } finally { System.out.println(wide); }\n\
        }, \"solver\", 1 << 28).start();";
    let stateful = edited(&edited(JAVA, "public class Main {", fields), JAVA_START, start);
    let daemon = "Thread idle = new Thread(() -> java.util.concurrent.locks.LockSupport.park());\n\
        idle.setDaemon(true); idle.start(); System.out.println(second); System.out.close();";
    let styles =
        [("state", edited(&stateful, JAVA_END, end)), ("daemon", edited(JAVA, JAVA_END, daemon))];
    assert_eq!(searched_cold("java", "", &styles), ["daemon"]);
}

#[test]
fn c_and_rust_run_warm_whatever_they_leave_or_name() {
    needs!("gcc", "rustc");
    let names = "int read, open, fork, wait4, runs;\nint main(void) { if (runs++) return 1;";
    let styles = [
        ("names", edited(C, "int main(void) {", names)),
        ("closes", edited(C, "return 0;", "fclose(stdin); return fclose(stdout);")),
        ("reopens", edited(C, "int n,", "freopen(\"/dev/stdin\", \"r\", stdin); int n,")),
    ];
    assert_eq!(searched_cold("c", "", &styles), [""; 0]);
    assert_eq!(searched_cold("rs", "", &[("plain", RUST.into())]), [""; 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_warm_game_in_c_cannot_fork_either() {
    needs!("gcc");
    let source = edited(C, "int n,", "int fork(void); if (fork() >= 0) return 1; int n,");
    assert_eq!(searched_cold("c", "", &[("forks", source)]), [""; 0]);
}

#[test]
fn kotlin_runs_warm_with_its_own_line_reader() {
    needs!("kotlinc", "javac", "java");
    let lines = "generateSequence(::readLine).joinToString(\" \")";
    let source = edited(KOTLIN, "System.`in`.bufferedReader().readText()", lines);
    let source =
        edited(&source, "println(second)", "println(second); kotlin.system.exitProcess(0)");
    assert_eq!(searched_cold("kt", "", &[("lines", source)]), [""; 0]);
}

/// What a person is told, warm and cold.
fn explanations(desk: &Desk, file: &str) -> [Value; 2] {
    ["", "--cold"].map(|flag| {
        let judged = desk.judge(&format!("{file} --no-edits {flag}")).remove(0);
        json!([judged["verdict"], judged["counterexample"], judged["diagnosis"], judged["notes"]])
    })
}

#[test]
#[ignore = "slow"]
fn a_crash_at_the_recursion_limit_is_explained_alike_warm_and_cold() {
    needs!("python3");
    let desk = Desk::new();
    let recursion =
        "import sys\nsys.setrecursionlimit(30)\nf = lambda n: n and f(n - 1)\nf(second)\n";
    let [warm, cold] = explanations(desk.write("a.py", format!("{PYTHON}{recursion}")), "a.py");
    assert_eq!(warm, cold);
    assert!(warm[1]["input"].is_string() && warm[0] == "RE", "{warm}");
}

#[test]
#[ignore = "slow"]
fn unsynchronised_cpp_streams_are_flushed_in_a_warm_run() {
    needs!("g++");
    let desk = Desk::new();
    let unsync = "#include <iostream>\nbool was = std::ios::sync_with_stdio(false);\n";
    desk.write("a.cpp", format!("{unsync}{CPP}"));
    let ran = desk.baem("stress a.cpp --games 20 --seconds 999 --seed 1").exits(0);
    assert!(!ran.err.contains(WENT_COLD), "{}", ran.err);
}

#[test]
#[ignore = "slow"]
fn a_warm_run_never_decides() {
    needs!("python3");
    let desk = Desk::new();
    let is_warm = "import sys\nis_warm = sys._getframe().f_back is not None\n";
    let off_by = |amount: &str| {
        is_warm.to_owned() + &edited(PYTHON, "print(second", &format!("print(second + ({amount})"))
    };
    desk.write("right.py", off_by("is_warm and n > 50")).write("wrong.py", off_by("not is_warm"));
    let flags = "--games 20 --seconds 999 --seed 1 --no-edits";
    desk.baem(&format!("stress right.py {flags}")).exits(0).complains(WENT_COLD);
    assert!(
        !desk.baem(&format!("stress right.py {flags} --cold")).exits(0).err.contains(WENT_COLD)
    );
    desk.baem(&format!("stress wrong.py {flags}"))
        .exits(1)
        .prints("answer-one-more")
        .prints(WENT_COLD);
}

#[test]
fn a_loop_a_flood_or_a_hard_crash_costs_one_game() {
    needs!("python3");
    let desk = Desk::new();
    let troubles = "import os\n\
        while n == 2 and len(turns) == 1 and turns.get('1') == 'L': pass\n\
        while n == 2 and len(turns) == 1 and turns.get('1') == 'D': print('again' * 999)\n\
        if n == 2 and len(turns) == 2: os.abort()\n";
    let table = r#"{"languages": {"python": {"time": [1, 0]}}}"#;
    desk.write("a.py", edited(PYTHON, "print(second)", "print(second + 1)") + troubles);
    desk.write("table.json", table).write("big.in", crate::SAMPLE);
    let ran = desk.baem("shrink a.py big.in --languages table.json").exits(1);
    assert!(!ran.err.contains(WENT_COLD), "{}", ran.err);
    assert_eq!(ran.out, "2\n0\n1\n2 L\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_warm_game_can_do_no_more_than_a_fresh_one() {
    needs!("python3");
    let desk = Desk::new();
    let attempts = format!(
        "import os, socket\n\
         for attempt in os.fork, socket.socket, lambda: open({:?}), lambda: os.mkdir('a'):\n\
         \x20   try:\n        attempt()\n    except OSError:\n        continue\n    os._exit(1)\n",
        desk.path("a.py")
    );
    let ran = desk.write("a.py", attempts + PYTHON).baem("stress a.py --games 5 --seconds 999");
    assert!(!ran.exits(0).err.contains(WENT_COLD));
}

#[test]
#[ignore = "slow"]
fn a_failure_at_the_exit_of_a_node_program_is_found() {
    needs!("node");
    let desk = Desk::with_one_test();
    for (name, handler) in [
        ("code", "'exit', () => { if (isLate) process.exitCode = 3; }"),
        ("exit", "'exit', () => { if (isLate) process.exit(3); }"),
        ("throw", "'exit', () => { if (isLate) throw 3; }"),
        ("before", "'beforeExit', () => { if (isLate) process.exit(3); }"),
    ] {
        let source = format!(
            "const isLate = require('fs').readFileSync('/dev/stdin', 'utf8').startsWith('3\\n'); process.on({handler});\n{NODE}"
        );
        desk.write(&format!("{name}.js"), source);
        let ran = desk.baem(&format!("judge {name}.js --tests one --deep --games 99 --no-explain"));
        // The first game of a search is played in a fresh process anyway.
        assert!(!ran.exits(1).prints("failed    deep-").prints("RE ").out.contains("deep-1 "));
    }
}
