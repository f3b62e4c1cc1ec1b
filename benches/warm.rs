//! `stress` beside `stress --cold`, and beside its warm runner alone with no sandbox.
//!
//! Needs python3, node and a JDK. With `memory` it follows 100,000 games of each instead.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Seek, Write};
use std::os::unix::fs::FileExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use baem::properties::stress_game;
use common::race;

const BAEM: &str = env!("CARGO_BIN_EXE_baem");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const GAMES: usize = 3000;
/// A fresh process for each of them all would take many minutes.
const COLD_GAMES: usize = 100;

/// A right solution, and the command of its warm runner.
const LANGUAGES: [(&str, &str); 3] = [
    ("snake.py", "python3 $HELPERS/warm.py snake.py"),
    ("snake.js", "node $HELPERS/warm.js $PWD/snake.js"),
    (
        "Main.java",
        "java -XX:+UseSerialGC -Xmn16m -XX:TieredStopAtLevel=1 -cp warm Warm -cp main Main",
    ),
];

fn shell(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-ec", script]).env("BAEM", BAEM).env("ROOT", ROOT);
    command.env("HELPERS", format!("{ROOT}/src/system/toolchain/warm"));
    command.env("XDG_CACHE_HOME", std::path::absolute("cache").unwrap());
    command
}

fn run(script: &str) {
    let output = shell(script).output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !complaints.contains("--cold"), "{script}: {complaints}");
}

fn stress(file: &str, games: usize, flags: &str) -> String {
    format!("exec $BAEM stress {file} --seed 1 --seconds 9999 --games {games} {flags}")
}

/// The games are made beforehand, and nothing looks at the answers until the end.
fn bare_loop(runner: &str, games: &[String]) {
    let mut input = tempfile::tempfile().unwrap();
    let (its_go, mut go) = std::io::pipe().unwrap();
    let mut command = shell(&format!("exec {runner} 3<&2 4>&1 >output 2>/dev/null"));
    command.stdin(input.try_clone().unwrap()).stdout(Stdio::piped()).stderr(its_go);
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    answers.next().unwrap().unwrap();
    for game in games {
        input.write_all_at(game.as_bytes(), 0).unwrap();
        input.set_len(game.len() as u64).unwrap();
        input.rewind().unwrap();
        go.write_all(b"\n").unwrap();
        answers.next().unwrap().unwrap();
    }
    drop(go);
    child.wait().unwrap();
    assert_eq!(fs::read_to_string("output").unwrap().lines().count(), games.len());
}

fn searching() {
    let games = Vec::from_iter((0..GAMES).map(|index| stress_game(1, index).to_string()));
    for (file, runner) in LANGUAGES {
        run(&stress(file, 1, ""));
        // What a command pays once, such as finding the runtime, counts for neither side.
        let [start, cold, warm, one_lane, bare] = race(
            1,
            [
                &mut || run(&stress(file, 1, "--cold")),
                &mut || run(&stress(file, COLD_GAMES + 1, "--cold")),
                &mut || run(&stress(file, GAMES, "")),
                &mut || run(&stress(file, GAMES, "-j 1")),
                &mut || bare_loop(runner, &games),
            ],
        );
        let cold = COLD_GAMES as f64 / (cold - start);
        let [warm, one_lane, bare] =
            [warm - start, one_lane - start, bare].map(|time| GAMES as f64 / time);
        println!(
            "{file}: cold {cold:.0} games a second, warm {warm:.0} ({:.1}x); \
             on one lane {one_lane:.0}, bare {bare:.0} ({:.2}x the time)",
            warm / cold,
            bare / one_lane
        );
    }
}

fn explaining() {
    let [right, wrong, cold, patched] = race(
        3,
        [
            &mut || run("$BAEM judge snake.py"),
            &mut || run("$BAEM judge wrong.py --no-edits | grep start-cell"),
            &mut || run("$BAEM judge wrong.py --no-edits --cold | grep start-cell"),
            &mut || run("$BAEM judge wrong.py | grep 'line 8'"),
        ],
    );
    println!("judge: right {right:.2} s, wrong {wrong:.2} s, wrong and cold {cold:.2} s");
    println!("judge: wrong, with the search for a patch {patched:.2} s");
}

/// The resident memory of a process and of all below it.
fn resident_mib(id: u32) -> u64 {
    let mut command = Command::new("ps");
    let listing = command.args(["-eo", "pid=,ppid=,rss="]).output().unwrap().stdout;
    let words = String::from_utf8(listing).unwrap();
    let numbers = Vec::from_iter(words.split_whitespace().map(|word| word.parse::<u64>().unwrap()));
    let (mut wanted, mut total) = (vec![u64::from(id)], 0);
    while let Some(id) = wanted.pop() {
        total += numbers.chunks(3).filter(|row| row[0] == id).map(|row| row[2]).sum::<u64>();
        wanted.extend(numbers.chunks(3).filter(|row| row[1] == id).map(|row| row[0]));
    }
    total >> 10
}

fn memory() {
    for (file, _) in LANGUAGES.into_iter().rev() {
        let mut baem = shell(&stress(file, 100_000, "2>/dev/null")).spawn().unwrap();
        let mut samples = Vec::new();
        while baem.try_wait().unwrap().is_none() {
            samples.push(resident_mib(baem.id()));
            std::thread::sleep(Duration::from_millis(500));
        }
        let fifths = samples.chunks(samples.len().div_ceil(5));
        let peaks = Vec::from_iter(fifths.filter_map(|fifth| fifth.iter().max()));
        println!("{file}: peak MiB of all its processes in each fifth: {peaks:?}");
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    run("cp $ROOT/examples/solutions/* $ROOT/examples/wrong.py .");
    run("javac --release 11 -d main Main.java; javac --release 11 -d warm $HELPERS/Warm.java");
    if std::env::args().any(|word| word == "memory") {
        return memory();
    }
    searching();
    explaining();
}
