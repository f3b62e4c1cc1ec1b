//! How often the faulty line is shown, and a patch is found, for the wrong programs in `programs/`.
//!
//!     cargo bench --bench lines -- kept_back    # or tuning; further words choose files by name
//!
//! A model wrote the programs and their labels without sight of the edit rules. Those in `kept_back`
//! are for scoring only: do not read them while changing a rule. `BAEM` names another binary.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Label {
    lines: Vec<u64>,
    /// The catalogued mistakes that it has.
    causes: Vec<String>,
}

#[derive(Default)]
struct Score {
    first: usize,
    among_three: usize,
    patched: usize,
    named: usize,
    false_causes: usize,
    seconds: Vec<f64>,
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
    let mut scores = BTreeMap::<String, Score>::new();
    for (name, label) in &labels {
        let (mut command, started) = (Command::new(&baem), Instant::now());
        command.args(["judge", "--fix", "--no-cache", "--json", "-", name]).current_dir(&folder);
        let report: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        let (seconds, judged) = (started.elapsed().as_secs_f64(), &report["submissions"][0]);
        let items = |field: &str| judged[field].as_array().unwrap().iter();
        let lines = Vec::from_iter(items("lines").map(|line| line["line"].as_u64().unwrap()));
        let causes = Vec::from_iter(items("diagnosis").map(|cause| cause.as_str().unwrap()));
        let place = lines.iter().position(|line| label.lines.contains(line));
        let is_false = causes.iter().any(|cause| !label.causes.iter().any(|own| own == cause));
        let is_patched = judged["patch"].is_string();
        if group == "tuning" || is_false {
            let (faulty, doubt) = (&label.lines, if is_false { "FALSE " } else { "" });
            println!(
                "{name}: {lines:?} for {faulty:?}, place {place:?}, patch {is_patched}, {seconds:.1} s, {doubt}{causes:?}"
            );
        }
        for language in [judged["language"].as_str().unwrap(), "all"] {
            let score = scores.entry(language.into()).or_default();
            score.first += usize::from(place == Some(0));
            score.among_three += usize::from(place.is_some());
            score.patched += usize::from(is_patched);
            score.named += usize::from(!causes.is_empty());
            score.false_causes += usize::from(is_false);
            score.seconds.push(seconds);
        }
    }
    println!(
        "| Language | Files | First line | Among three | Patch | Cause named | False | Median time | Longest |"
    );
    for (language, Score { first, among_three, patched, named, false_causes, mut seconds }) in
        scores
    {
        seconds.sort_by(f64::total_cmp);
        let (files, median, longest) =
            (seconds.len(), seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
        println!(
            "| {language} | {files} | {first} | {among_three} | {patched} | {named} | {false_causes} | {median:.1} s | {longest:.1} s |"
        );
    }
}
