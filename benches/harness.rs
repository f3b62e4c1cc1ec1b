//! The program beside what people would use instead, and its memory at scale.
//!
//! Needs g++, bash and GNU time. With `oj` on the PATH, that is timed too.

mod common;

use std::fs;
use std::hint::black_box;
use std::process::{Command, Stdio};

use baem::{Instance, Ties, solve};
use common::race;

const BAEM: &str = env!("CARGO_BIN_EXE_baem");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn bash(script: &str) -> String {
    let mut command = Command::new("bash");
    command.args(["-ec", script]).env("BAEM", BAEM).env("ROOT", ROOT).stderr(Stdio::null());
    let output =
        command.env("XDG_CACHE_HOME", std::path::absolute("cache").unwrap()).output().unwrap();
    assert!(output.status.success(), "failed: {script}");
    String::from_utf8(output.stdout).unwrap()
}

fn generating() {
    bash("$BAEM gen --recipe thorough --out set");
    let (mut generated, mut copied) = (0.., 0..);
    let [generate, copy] = race(
        9,
        [
            &mut || {
                _ = bash(&format!(
                    "$BAEM gen --recipe thorough --out g{}",
                    generated.next().unwrap()
                ))
            },
            &mut || _ = bash(&format!("cp -r set c{}", copied.next().unwrap())),
        ],
    );
    println!(
        "gen thorough: {:.0} ms, cp -r: {:.0} ms, {:.1}x its time",
        generate * 1e3,
        copy * 1e3,
        generate / copy
    );
}

fn judging() {
    bash("cp $ROOT/examples/solutions/snake.cpp . && g++ -O2 -static snake.cpp -o snake");
    let judge = &mut || _ = bash("$BAEM judge snake.cpp --tests set --require-sandbox");
    judge();
    let by_hand = r#"for t in set/*.in; do ./snake < $t | diff -q - ${t%.in}.out; done"#;
    let [ours, by_hand] = race(5, [judge, &mut || _ = bash(by_hand)]);
    println!("judge: {ours:.2} ms a test, bash loop: {by_hand:.2} ms, {:.1}x", by_hand / ours);
    if which::which("oj").is_ok() {
        // Without this record, oj looks online for a newer version of itself.
        let checked = r#"{"time": 9999999999, "version": "0.0.0"}"#;
        let record =
            format!(r#"{{"online-judge-tools": {checked}, "online-judge-api-client": {checked}}}"#);
        fs::create_dir_all("cache/online-judge-tools").unwrap();
        fs::write("cache/online-judge-tools/pypi.json", record).unwrap();
        bash("$BAEM export --format oj --tests set --out pairs");
        let [ours, oj] = race(3, [judge, &mut || _ = bash("oj test -j2 -c ./snake -d pairs")]);
        println!("judge: {ours:.2} ms a test, oj test -j2: {oj:.2} ms, {:.1}x", oj / ours);
    }
}

/// The baseline's generator and validator only copy a sample, so a real pipeline is slower.
fn in_memory() {
    const GAMES: u32 = 20_000;
    const PIPELINES: u32 = 200;
    fs::write("pass.cpp", "#include <iostream>\nint main() { std::cout << std::cin.rdbuf(); }")
        .unwrap();
    bash("g++ -O2 pass.cpp -o pass && g++ -O2 snake.cpp -o solver");
    let recipe = format!(r#"{{"tests": [{{"scenario": "wander", "count": {GAMES}}}]}}"#);
    let make_check_solve = |seed: u64| {
        for game in baem::properties::games_of(&recipe, seed) {
            let read = Instance::parse_strict(game.to_string(), Ties::Refuse).unwrap();
            black_box(solve::fast(&read));
        }
    };
    let pipeline = "./pass < set/0001-sample-1.in | ./pass | ./solver";
    let [ours, processes] = race(
        5,
        [&mut || _ = rayon::join(|| make_check_solve(1), || make_check_solve(2)), &mut || {
            _ = bash(&format!("for _ in {{1..{PIPELINES}}}; do {pipeline}; done"))
        }],
    );
    let (ours, processes) = (f64::from(2 * GAMES) / ours, f64::from(PIPELINES) / processes);
    println!(
        "in memory: {ours:.0} games a second, three processes: {processes:.0}, {:.0}x",
        ours / processes
    );
}

fn scaling() {
    bash(
        "mkdir many; for n in {1..1000}; do cp snake.cpp many/$n.cpp; done; $BAEM gen --recipe quick",
    );
    for lines in [
        [10_000, 100_000]
            .map(|count| format!("gen --scenario wander --count {count} --out w{count}")),
        [10_000, 100_000]
            .map(|count| format!("stress snake.cpp --seed 1 --seconds 999 --games {count}")),
        ["1/10", "1/1"].map(|shard| format!("judge many --tests testset --shard {shard}")),
    ] {
        for line in lines {
            let figures = bash(&format!(
                "command time -o took -f '%e s, %M KiB' $BAEM {line} > /dev/null; cat took"
            ));
            println!("{line}: {}", figures.trim());
        }
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    generating();
    judging();
    in_memory();
    if std::env::args().any(|word| word == "scaling") {
        scaling();
    }
}
