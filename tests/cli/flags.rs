//! No flag is ignored: each one changes what its command does, or is refused or answered.

use std::collections::{BTreeSet, HashMap};

use regex::Regex;

use crate::programs::*;
use crate::{Desk, SAMPLE};

/// Each command as it is called without the flag, and then its own flags, with `|` between them.
/// What stands before a `+` is given in both calls.
const COMMANDS: [(&str, &str); 15] = [
    (
        "gen",
        "--list|--recipe quick|--size 3|--scenario wander|--scenario wander + --out o|--scenario wander + --seed 1|\
         --scenario wander + --count 2|--scenario wander + --side 77|--scenario wander + --against a.c|\
         --scenario sample-1 --against nine.c --games 1 + --games 2",
    ),
    ("solve one/1.in", "--mistake answer-one-less|--ties|--solver tail"),
    ("validate one", "--ties"),
    ("audit one", "--json|--html r|--fill f|--subset s|--verbose|--ties|--jobs 1"),
    (
        "judge a.c --tests one --no-edits",
        "--tests absent|--discover|--exclude *.c|--list|--match *.py|--only absent|--shard 2/2|--ties|\
         --sanitize|--no-explain|--hints cause|--verbose|--json r|--junit r|--html r|--csv r|--pages p|--roster r.csv|\
         --ties + --all|--roster r.csv + --gradebook g|--roster r.csv --gradebook g + --column note|\
         --roster r.csv + --assign a.c=lee|kim.c kim-2.c --csv g + --counts last|--csv g + --settle s|--pages p + --web https://a.example|nine.c + --deep|\
         nine.c + --games 1|nine.c + --add-tests",
    ),
    ("run a.c one/1.in", "--ties"),
    (
        "stress a.c --seed 1 --no-edits",
        "--seed 2|--out o|--ties|--games 0|--seconds 0|--exhaustive|--side 4",
    ),
    (
        "shrink a.c one/1.in",
        "--no-witnesses + --runs 1|--no-witnesses + --seconds 0.001|--runs 1 + --no-witnesses|--ties",
    ),
    ("replay one/1.in", "--at 2|--events|--play 9|--window 3|--html r|--ties"),
    (
        "export --tests one --format dmoj --out o",
        "--tests absent|--format oj|--out p|--author Kim|--license cc0|--no-scores|--time-limit 2|--ties",
    ),
    ("mistakes", ""),
    ("doctor --language c", ""),
    ("statement", ""),
    ("languages", ""),
    ("completions bash", ""),
];

const RUNNING: &str = "--language nope|--cmd true|--languages absent|--strict|--time-limit 0.001|\
    --memory-limit 1|--allow-read absent|--allow-read . + --require-sandbox|--no-cache|--cold|\
    --no-edits|--jobs 1";

/// These change only the speed, which other tests and the benchmarks look at.
const ONLY_SPEED: [&str; 3] = ["--jobs", "--cold", "--solver"];

/// All that a call does, without the figures and the lines of progress that vary.
fn effects(line: &str) -> String {
    let desk = Desk::with_one_test();
    // It is one too high, needs more than the lowest limits, and overflows a number.
    let waste = "memset(pad, 1, sizeof pad); volatile int most = 2147483647; most++; return 0;";
    let wrong =
        format!("#include <string.h>\n{}", edited(&wrong_if("1"), "printf(", "waste(); printf("));
    let wrong = edited(
        &wrong,
        "int main",
        &format!("char pad[8 << 20];\nint waste(void) {{ {waste} }}\nint main"),
    );
    desk.write("a.c", format!("\u{feff}{wrong}")).write("nine.c", C);
    desk.write("kim.c", C).write("kim-2.c", wrong_if("1"));
    desk.write("r.csv", "name,note\nlee,\n")
        .write("tied/1.in", "5\n0\n2\n2 D\n2 D\n")
        .write("one/2.in", SAMPLE)
        .write("one/2.out", "9\n");
    let ran = desk.baem(line);
    let kept = desk.0.path().join("cache/baem/builds").read_dir().map_or(0, Iterator::count);
    let files = Vec::from_iter(
        desk.snapshot("")
            .into_iter()
            .map(|(path, bytes)| (path, String::from_utf8_lossy(&bytes).into_owned())),
    );
    let all = format!("{:?} {} {} {files:?} {}", ran.code, ran.out, ran.err, kept.min(1));
    Regex::new(r"[\d.]+ (ms|MiB)|\d+/\d+ .*\n").unwrap().replace_all(&all, "").into()
}

/// The effects of a call that has them every time. If they varied, any flag would seem to act.
fn steady_effects(line: &str) -> String {
    let first = effects(line);
    assert_eq!(first, effects(line), "`baem {line}` varies from run to run");
    first
}

/// `line` with `flag`, which takes the place of an earlier one of its name.
fn with(line: &str, flag: &str) -> String {
    let name = flag.split(' ').next().unwrap();
    format!("{} {flag}", Regex::new(&format!(r" {name} \S+")).unwrap().replace(line, ""))
}

#[test]
#[ignore = "minutes; .ci/release runs it"]
fn every_flag_of_every_command_acts_or_is_refused_or_answered() {
    needs!("gcc");
    let (desk, flag) = (Desk::new(), Regex::new(r"(?m)^  (?:-\w, |    )(--[\w-]+)").unwrap());
    let listed =
        Regex::new(r"(?m)^  ([a-z]+)  ").unwrap().captures_iter(&desk.baem("--help").out).count();
    // One is `help`. The other is `fuzz`, which builds for minutes, so .ci/test_fuzzing.py tries it.
    assert_eq!(listed, COMMANDS.len() + 2, "a command is missing here");
    let (mut plain, mut ignored) = (HashMap::new(), Vec::new());
    for (base, own) in COMMANDS {
        let help = desk.baem(&format!("{} --help", base.split(' ').next().unwrap())).out;
        let mut untried = BTreeSet::from_iter(flag.captures_iter(&help).map(|it| it[1].to_owned()));
        let running = RUNNING.split('|').filter(|_| help.contains("--allow-read"));
        let fix = (base.starts_with("judge")).then_some("--games 9 --deep + --fix");
        for row in own.split('|').filter(|row| !row.is_empty()).chain(running).chain(fix) {
            let (context, flag) = row.split_once(" + ").unwrap_or(("", row));
            let name = flag.split(' ').next().unwrap();
            untried.remove(name);
            let before = match name {
                "--no-edits" | "--fix" => format!("{base} {context}").replace(" --no-edits", ""),
                "--ties" if !base.starts_with("judge") => base.replace("one", "tied"),
                _ if base == "gen" && context.is_empty() && RUNNING.contains(row) => {
                    "gen --list".into()
                }
                _ => format!("{base} {context}"),
            };
            let is_unseen = ONLY_SPEED.contains(&name)
                // The program that proves a compiler is within any time limit.
                || base.starts_with("doctor") && name.ends_with("-limit");
            if is_unseen {
                continue;
            }
            let without = plain.entry(before.clone()).or_insert_with(|| steady_effects(&before));
            if *without == effects(&with(&before, flag)) {
                ignored.push(with(&before, flag));
            }
        }
        // It never ends by itself, so it has a test of its own.
        untried.remove("--watch");
        assert_eq!(untried, ["--help", "--locale"].map(String::from).into(), "{base}");
    }
    assert_eq!(ignored, [""; 0]);
}

#[test]
fn a_flag_that_cannot_act_says_why() {
    let desk = Desk::with_one_test();
    desk.baem("gen --language nope").exits(2).complains("unknown language");
    for (line, words) in [
        ("gen --scenario wander --cold", "--cold has no effect without --against"),
        ("shrink --cmd true one/1.in --no-edits", "--no-edits has no effect in `baem shrink`"),
        ("judge --cmd true --tests one --strict", "--strict has no effect together with `--cmd`"),
        ("judge --cmd true --tests one --json - -v", "together with `--json -`"),
        ("solve one --solver tail", "on a folder"),
    ] {
        desk.baem(line).complains(words);
    }
    desk.baem("judge --cmd true --tests one --fix --sanitize")
        .prints("--fix has no patch")
        .prints("--sanitize checked nothing");
}
