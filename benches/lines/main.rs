//! How often a wrong program's own game and faulty line are shown, and a repair is found, for the
//! programs in `programs/`.
//!
//!     cargo bench --bench lines -- unseen    # or tuning; further words choose files by name
//!
//! A model wrote the programs and their labels without sight of baem's code. Those in `unseen` are
//! for scoring only: do not read them while changing a rule. `BAEM` names another binary, and
//! `BAEM_FLAGS` adds flags such as `--fix`. CPU times are read from Linux's /proc.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Label {
    lines: Vec<u64>,
    /// The catalogued mistakes that it has.
    causes: Vec<String>,
    /// Lines that make the program print each move, each with the number of the line before it.
    #[serde(default)]
    trace: Vec<(usize, String)>,
}

const COUNTS: [&str; 8] = [
    "Files",
    "Game shown",
    "Wrong game",
    "First line",
    "Among three",
    "Repair",
    "Cause named",
    "False cause",
];
const TIMES: [&str; 3] = ["Verdict after", "All after", "CPU time"];

/// The CPU seconds of all finished children of this process.
fn children_cpu() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let fields = stat.rsplit(") ").next().unwrap().split(' ').skip(13).take(2);
    fields.map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

/// Whether `heads` are the moves that the program itself prints, but for a fatal last one. Of an
/// endless run, they only have to be the first moves.
fn is_true(baem: &str, path: &Path, label: &Label, judged: &Value, heads: &[Value]) -> bool {
    let (folder, text) = (tempfile::tempdir().unwrap(), fs::read_to_string(path).unwrap());
    let mut lines = Vec::new();
    for (number, line) in [""].into_iter().chain(text.lines()).enumerate() {
        lines.push(line);
        lines.extend(label.trace.iter().filter(|it| it.0 == number).map(|it| it.1.as_str()));
    }
    let (name, case) = (path.file_name().unwrap(), &judged["counterexample"]);
    let case = if case.is_null() { &judged["failure"] } else { case };
    fs::write(folder.path().join(name), lines.join("\n")).unwrap();
    fs::write(folder.path().join("in"), case["input"].as_str().unwrap()).unwrap();
    let ran = Command::new(baem).arg("run").arg(name).arg("in").current_dir(&folder).output();
    let ran = String::from_utf8(ran.unwrap().stdout).unwrap();
    // The middle of a long output is left out, so then only the moves before the gap are compared.
    let (before, after) = ran.split_once("\n    | [...]").unwrap_or((&ran, ""));
    let before = before.split("\n  expected").next().unwrap();
    let cell = |line: &str| {
        let (row, col) = line.split_once("HEAD ")?.1.split_once(' ')?;
        Some(Value::from([row.parse::<i64>().ok()?, col.parse().ok()?]))
    };
    let moves = Vec::from_iter(before.lines().filter_map(cell));
    let is_cut = after.contains("HEAD ") || judged["verdict"] == "TLE";
    let shared = heads.len().min(moves.len().saturating_sub(usize::from(is_cut)));
    heads[..shared] == moves[..shared]
        && (is_cut || (heads.len()..=heads.len() + 1).contains(&moves.len()))
}

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with("--")));
    let group = words.first().map_or("tuning", String::as_str);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/lines/programs").join(group);
    let mut labels = BTreeMap::<String, Label>::new();
    for path in fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|end| end == "json") {
            labels.append(&mut serde_json::from_slice(&fs::read(path).unwrap()).unwrap());
        }
    }
    labels.retain(|name, _| words.len() < 2 || words[1..].iter().any(|word| name.contains(word)));

    let baem = std::env::var("BAEM").unwrap_or(env!("CARGO_BIN_EXE_baem").into());
    let (flags, out) =
        (std::env::var("BAEM_FLAGS").unwrap_or_default(), tempfile::tempdir().unwrap());
    let mut scores = BTreeMap::<String, Vec<([bool; 8], [f64; 3])>>::new();
    for (name, label) in &labels {
        let (mut command, json) = (Command::new(&baem), out.path().join(format!("{name}.json")));
        command.args(["judge", "--locale", "en", "--no-cache", name, "--json"]).arg(&json);
        command.args(flags.split_whitespace()).current_dir(&folder);
        let (started, cpu) = (Instant::now(), children_cpu());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let printed = BufReader::new(child.stdout.take().unwrap()).lines();
        let moments = Vec::from_iter(printed.map(|_| started.elapsed().as_secs_f64()));
        child.wait().unwrap();
        let times = [moments[0], started.elapsed().as_secs_f64(), children_cpu() - cpu];

        let report: Value = serde_json::from_slice(&fs::read(json).unwrap()).unwrap();
        let judged = &report["submissions"][0];
        let items = |field: &str| judged[field].as_array().unwrap().iter();
        let lines = Vec::from_iter(items("lines").map(|line| line["line"].as_u64().unwrap()));
        let causes = Vec::from_iter(items("diagnosis").map(|cause| cause.as_str().unwrap()));
        let place = lines.iter().position(|line| label.lines.contains(line));
        let is_false = causes.iter().any(|cause| !label.causes.iter().any(|own| own == cause));
        // Without --fix, a repair shows only in the reason of its line.
        let repairs = |text: &Value| text.to_string().contains("passes every test");
        let is_repaired = match flags.contains("--fix") {
            true => judged["patch"].is_string(),
            false => repairs(&judged["lines"]) || repairs(&judged["notes"]),
        };
        let heads = judged["observed"]["heads"].as_array();
        let is_wrong = heads.is_some_and(|heads| {
            !label.trace.is_empty() && !is_true(&baem, &folder.join(name), label, judged, heads)
        });
        let counts = [
            true,
            heads.is_some(),
            is_wrong,
            place == Some(0),
            place.is_some(),
            is_repaired,
            !causes.is_empty(),
            is_false,
        ];
        if group == "tuning" || is_false || is_wrong {
            let (faulty, seen) = (&label.lines, &judged["observed"]["description"]);
            let doubts = [(is_false, "FALSE CAUSE "), (is_wrong, "WRONG GAME ")];
            let doubts =
                String::from_iter(doubts.map(|(holds, words)| if holds { words } else { "" }));
            println!(
                "{name}: {doubts}{lines:?} for {faulty:?}, place {place:?}, repair {is_repaired}, {:.1} s, {causes:?} {seen} {}",
                times[2], judged["notes"]
            );
        }
        for language in [judged["language"].as_str().unwrap(), "all"] {
            scores.entry(language.into()).or_default().push((counts, times));
        }
    }
    println!("| Language | {} | {} |", COUNTS.join(" | "), TIMES.join(" | "));
    for (language, files) in scores {
        let count = |nth: usize| files.iter().filter(|it| it.0[nth]).count().to_string();
        let median = |nth: usize| {
            let mut all = Vec::from_iter(files.iter().map(|it| it.1[nth]));
            all.sort_by(f64::total_cmp);
            format!("{:.1} s", all[all.len() / 2])
        };
        let cells =
            Vec::from_iter((0..COUNTS.len()).map(count).chain((0..TIMES.len()).map(median)));
        println!("| {language} | {} |", cells.join(" | "));
    }
}
