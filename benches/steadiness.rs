//! Whether 200 mixed submissions get the same results warm and cold, idle and busy.
//!
//! Needs gcc, g++, python3, node and a JDK. Name `idle`, `cold`, `crowded` or `busy` to run only
//! those, add `few` for one submission of each kind, and set `BAEM` to measure another build.

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use std::{env, fs, thread};

use serde_json::{Value, json};

const SUBMISSIONS: usize = 200;
const BUSY_LOOPS: usize = 10;

/// A right solution with its extension, its comment mark, and edits as `old => new`.
/// Each edit makes one kind of submission; the empty one leaves it right.
const FAMILIES: [(&str, &str, &str, &[&str]); 5] = [
    (
        include_str!("../examples/solutions/snake.c"),
        "c",
        "//",
        &[
            " => ",
            "col = visit[1][1] = 1 => col = 1",
            "apple[row][col] = 0; => ",
            "> second - length => > second - length + 1",
            "row > n => row >= n",
            "col < 1 => col < 0",
            "? 1 : 3 => ? 3 : 1",
            "apple[row][col] = 1 => apple[col][row] = 1",
            "quarters[second] => quarters[second - 1]",
            "printf(\"%d => printf(\" %d",
            "return 0; => return n == 100;",
            "return 0; => return 0",
            "return 0; => while (n == 2) puts(\"again\");",
            "return 0; => for (volatile long i = 0; n == 2 && i < 1L << 40; i++);",
            "return 0; => extern unsigned sleep(unsigned); sleep(100);",
            "return 0; => extern long clock(void); while (second == 9 && clock() < 400000);",
        ],
    ),
    (
        include_str!("../examples/solutions/snake.cpp"),
        "cpp",
        "//",
        &[
            " => ",
            "board[1][1] = BODY; => ",
            "if (board[row][col] == BODY) break; => ",
            "col > n => col > n + 1",
            "<< second << => << second - 1 <<",
            "body.pop_front(); => if (second != 77) body.pop_front();",
            "second++; => if (++second > n * n) return 0;",
            "int n, => std::deque<char> hoard(300 << 20, 1); int n,",
        ],
    ),
    (
        include_str!("../examples/solutions/snake.py"),
        "py",
        "#",
        &[
            " => ",
            "taken = {(1, 1)} => taken = set()",
            "apples.remove((row, col)) => pass",
            "1 <= row <= n => 0 <= row <= n",
            "print(second) => print(body)\nprint(second)",
            "turns.get(str(second)) == \"D\" => turns[str(second)] == \"D\"",
            "print(second) => print(second",
            "second += 1 => second += 1\n    while second == 3 == n:\n        pass",
        ],
    ),
    (
        include_str!("../examples/solutions/snake.js"),
        "js",
        "//",
        &[
            " => ",
            "new Set([\"1,1\"]) => new Set([\"0,0\"])",
            "apples.delete(cell) => apples.has(cell)",
            "body.add(cell); => body.push(cell);",
        ],
    ),
    (
        include_str!("../examples/solutions/Main.java"),
        "java",
        "//",
        &[
            " => ",
            "apples.remove(head) => apples.contains(head)",
            "new int[10001] => new int[10000]",
            "println(second) => println(answer)",
        ],
    ),
];

/// Each copy differs in a comment, so that none is spared its build.
fn write_submissions(copies: bool) {
    let kinds = FAMILIES.iter().flat_map(|&(right, extension, comment, edits)| {
        edits.iter().map(move |edit| {
            let (old, new) = edit.split_once(" => ").unwrap();
            assert!(right.contains(old), "no {old:?} in the {extension} solution");
            (right.replacen(old, new, 1), extension, comment)
        })
    });
    fs::create_dir("class").unwrap();
    let count = if copies { SUBMISSIONS } else { kinds.clone().count() };
    for (nth, (source, extension, comment)) in kinds.cycle().take(count).enumerate() {
        fs::write(format!("class/{nth:03}.{extension}"), format!("{source}\n{comment} {nth}\n"))
            .unwrap();
    }
}

/// What must not depend on the load, for each submission.
fn judge(flags: &[&str]) -> Vec<Value> {
    let baem = env::var_os("BAEM").unwrap_or(env!("CARGO_BIN_EXE_baem").into());
    let mut command = Command::new(baem);
    command.args(["judge", "class", "--no-cache", "--json", "-"]).args(flags);
    let output = command.stderr(Stdio::null()).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let steady = |each: &Value| {
        assert!(each["error"].is_null(), "{}: {}", each["path"], each["error"]);
        let small = &each["counterexample"];
        json!({
            "path": each["path"], "verdict": each["verdict"], "failed": each["failure"]["test"],
            "input": small["input"], "got": small["got"], "notes": each["notes"],
            "diagnosis": each["diagnosis"], "explanation": each["explanation"],
        })
    };
    report["submissions"].as_array().unwrap().iter().map(steady).collect()
}

fn beside_busy_loops(loops: usize, flags: &[&str]) -> Vec<Value> {
    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..loops {
            scope.spawn(|| while !black_box(&done).load(Ordering::Relaxed) {});
        }
        let results = std::panic::catch_unwind(|| judge(flags));
        done.store(true, Ordering::Relaxed);
        results.unwrap()
    })
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    env::set_current_dir(&folder).unwrap();
    let conditions: [(&str, usize, &[&str]); 4] = [
        ("idle", 0, &[]),
        ("cold", 0, &["--cold"]),
        ("crowded", 0, &["-j", "32"]),
        ("busy", BUSY_LOOPS, &["-j", "10"]),
    ];
    let is_named = |name: &str| env::args().any(|word| word == name);
    write_submissions(!is_named("few"));
    let runs_all = !conditions.iter().any(|(name, ..)| is_named(name));
    let (mut first, mut differences) = (None, 0);
    for (name, loops, flags) in conditions.into_iter().filter(|each| runs_all || is_named(each.0)) {
        let started = Instant::now();
        let results = beside_busy_loops(loops, flags);
        let mut verdicts = Vec::from_iter(results.iter().map(|each| each["verdict"].to_string()));
        verdicts.sort();
        let tally = verdicts.chunk_by(PartialEq::eq).map(|same| (same.len(), &same[0]));
        let tally = Vec::from_iter(tally.map(|(count, verdict)| format!("{count} {verdict}")));
        let named = results.iter().filter(|each| each["diagnosis"] != json!([])).count();
        let seconds = started.elapsed().as_secs();
        println!("{name}: {seconds} s; {}; {named} causes", tally.join(", ").replace('"', ""));
        let first: &Vec<Value> = first.get_or_insert_with(|| results.clone());
        for (before, now) in first.iter().zip(&results).filter(|(before, now)| before != now) {
            println!("  was {before}\n  now {now}");
            differences += 1;
        }
    }
    assert_eq!(differences, 0, "results depend on the conditions");
}
