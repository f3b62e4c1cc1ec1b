//! How many mechanically broken solutions do baem's sets let through?
//!
//! `cargo bench --bench mutants -- [tuning] [hard] [kept-back] [survivors]`; needs gcc 12 or later.
//! `BAEM` names another baem binary and `SEEDS` another number of seeds than 20. With `PROGRAMS`,
//! each mutant that counts is also written into that folder as a whole program.
//!
//! The styles are right solutions in C, model-written without sight of the generators. Tune the
//! generators on `tuning/` and `hard/`, and take only the figures from the five styles in `kept-back/`.
//! A mutant counts if it passes the samples and some valid
//! game proves it wrong. A crash, an index out of bounds and a hang are all wrong results.
//! Programs and verdicts are cached in `baem-mutants` under the temporary directory.

mod games;
mod mutate;
mod program;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitCode};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, thread};

use games::{Dice, Game, Set};
use mutate::Mutant;
use program::Program;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A style with more mutants than this gives a fixed random sample of them.
const MOST_PER_STYLE: usize = 400;

const GROUPS: [&str; 3] = ["tuning", "hard", "kept-back"];

/// The scored sets, their options to `baem gen`, and the most seeds that each gets.
const SCORED: [(&str, &str, u32); 11] = [
    ("default", "--recipe default", u32::MAX),
    ("quick", "--recipe quick", u32::MAX),
    ("uniform", "--scenario uniform --count 100", 3),
    ("judge", JUDGE, 1),
    ("size 3", "--size 3", 3),
    ("size 12", "--size 12", 3),
    ("size 30", "--size 30", 3),
    ("size 60", "--size 60", u32::MAX),
    ("size 100", "--size 100", 3),
    ("size 200", "--size 200", u32::MAX),
    ("size 1000", "--size 1000", 1),
];
/// Stands for all that `baem judge` plays by default, which is the same for every seed.
const JUDGE: &str = "judge";

struct Sets {
    samples: Set,
    /// Sets that only prove mutants wrong.
    proofs: [Set; 2],
    /// Each seed's set, with its index in `SCORED`.
    scored: Vec<(usize, Set)>,
}

/// A mutant that counts.
struct Counted<'a> {
    style: String,
    mutant: Mutant,
    proof: &'a Game,
    /// Whether it passes each of `Sets::scored`.
    survives: Vec<bool>,
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The standard output of a command that must succeed.
fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let result = command.output().map_err(|error| format!("{name}: {error}"))?;
    if !result.status.success() {
        let log = String::from_utf8_lossy(&result.stderr);
        return Err(format!("{name}: {}: {}", result.status, log.trim()).into());
    }
    Ok(String::from_utf8(result.stdout)?)
}

/// The files of a directory that have an extension, sorted.
fn files(dir: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(dir).map_err(|error| format!("{}: {error}", dir.display()))? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}

fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.to_owned(), |(at, _)| format!("{}...", &text[..at]))
}

/// How many mutants of a style compile, how many pass the samples, and those that count.
type Score<'a> = ([usize; 2], Vec<Counted<'a>>);

fn score<'a>(path: &Path, sets: &'a Sets, cache: &Path) -> Result<Score<'a>> {
    let style = path.file_stem().unwrap_or_default().display().to_string();
    let source = fs::read_to_string(path)?;
    let mut mutants = mutate::mutants(&source);
    Dice(3190).shuffle(&mut mutants);
    mutants.truncate(MOST_PER_STYLE);
    mutants.sort_by_key(|mutant| mutant.line);
    let (program, compiled) = Program::build(&source, &mutants, cache)?;
    let on_samples = compiled.iter().zip(program.first_failures(&compiled, &sets.samples)?);
    let ids: Vec<_> = on_samples.filter(|(_, wrong)| wrong.is_none()).map(|(&id, _)| id).collect();
    let mut verdicts = Vec::new();
    for set in sets.proofs.iter().chain(sets.scored.iter().map(|(_, set)| set)) {
        verdicts.push((set, program.first_failures(&ids, set)?));
    }
    let counted = mutants.into_iter().zip(1..).filter_map(|(mutant, id)| {
        let at = ids.binary_search(&id).ok()?;
        let proofs = verdicts.iter().filter_map(|(set, wrong)| Some(&set.games[wrong[at]?]));
        let proof = proofs.min_by_key(|game| game.size())?;
        let scored = verdicts[sets.proofs.len()..].iter();
        let survives = scored.map(|(_, wrong)| wrong[at].is_none()).collect();
        Some(Counted { style: style.clone(), mutant, proof, survives })
    });
    Ok(([compiled.len(), ids.len()], counted.collect()))
}

/// Scores the styles on every core.
fn score_all<'a>(styles: &[PathBuf], sets: &'a Sets, cache: &Path) -> Vec<Result<Score<'a>>> {
    let results: Vec<_> = styles.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some((path, result)) =
            styles.iter().zip(&results).nth(next.fetch_add(1, Ordering::Relaxed))
        {
            let name = |error| format!("{}: {error}", path.display()).into();
            result.get_or_init(|| score(path, sets, cache).map_err(name));
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// The indices in `Sets::scored` of one kind of set.
fn seeds_of(sets: &Sets, kind: usize) -> impl Iterator<Item = usize> {
    (0..sets.scored.len()).filter(move |&at| sets.scored[at].0 == kind)
}

fn print_figures(counted: &[Counted], sets: &Sets) {
    println!("  missed by    min     mean    max   mean %");
    for (kind, (name, ..)) in SCORED.iter().enumerate() {
        let missed = |at: usize| counted.iter().filter(|one| one.survives[at]).count();
        let mut missed: Vec<_> = seeds_of(sets, kind).map(missed).collect();
        missed.sort_unstable();
        let (min, max) = (missed[0], missed[missed.len() - 1]);
        let mean = missed.iter().sum::<usize>() as f64 / missed.len() as f64;
        let percent = 100.0 * mean / counted.len().max(1) as f64;
        println!("  {name:<9} {min:>6} {mean:>8.2} {max:>6} {percent:>8.2}");
    }
}

fn print_survivors(counted: &[Counted], sets: &Sets) {
    for Counted { style, mutant, proof, survives } in counted {
        let [default, sixty, judge] =
            [0, 7, 3].map(|kind| seeds_of(sets, kind).filter(|&at| survives[at]).count());
        if default + sixty + judge > 0 {
            let (line, edit) = (mutant.line, cut(&mutant.edit, 160));
            println!("\n{style}:{line}  default {default}  size 60 {sixty}  judge {judge}  {edit}");
            println!("    {}", mutant.source.lines().nth(line - 1).unwrap_or_default().trim());
            println!("    {}", cut(&proof.one_line(), 160));
        }
    }
}

fn run() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let Some(arg) = args.iter().find(|arg| *arg != "survivors" && !GROUPS.contains(&&arg[..])) {
        return Err(format!("{arg}: expected tuning, hard, kept-back or survivors").into());
    }
    let given = |word: &str| args.iter().any(|arg| arg == word);
    let seeds = env::var("SEEDS").map_or(Some(20), |text| text.parse::<u32>().ok());
    let seeds = seeds.filter(|&seeds| seeds > 0).ok_or("SEEDS must be a positive number")?;
    let root = Path::new(option_env!("CARGO_MANIFEST_DIR").unwrap_or("."));
    let cache = env::temp_dir().join("baem-mutants");
    fs::create_dir_all(&cache)?;
    let scratch = cache.join(format!("set-{}", process::id()));
    let proofs = [Set::steered(), Set::generated("--recipe thorough", 1, &scratch)?];
    let mut sets = Sets { samples: Set::samples(), proofs, scored: Vec::new() };
    for (kind, (_, options, most)) in SCORED.iter().enumerate() {
        if *options == JUDGE {
            sets.scored.push((kind, Set::judged(&scratch)?));
            continue;
        }
        for seed in 1..=seeds.min(*most) {
            sets.scored.push((kind, Set::generated(options, seed, &scratch)?));
        }
    }
    for group in GROUPS.into_iter().filter(|group| given(group) || !GROUPS.into_iter().any(given)) {
        let styles = files(&root.join("benches/mutants").join(group), "c")?;
        let (mut compiled, mut passing, mut counted) = (0, 0, Vec::new());
        for result in score_all(&styles, &sets, &cache) {
            let (totals, found) = result?;
            compiled += totals[0];
            passing += totals[1];
            counted.extend(found);
        }
        println!("{group}: {} counted mutants, seeds 1 to {seeds}", counted.len());
        println!(
            "  {} styles, {compiled} mutants compile, {passing} pass the samples",
            styles.len()
        );
        print_figures(&counted, &sets);
        if let Some(folder) = env::var_os("PROGRAMS").map(PathBuf::from) {
            fs::create_dir_all(&folder)?;
            for (nth, Counted { style, mutant, .. }) in counted.iter().enumerate() {
                let text =
                    [include_str!("game.h"), &mutant.source, include_str!("reader.c")].concat();
                fs::write(folder.join(format!("{style}-{nth}.c")), text)?;
            }
        }
        if given("survivors") {
            print_survivors(&counted, &sets);
        }
        println!();
    }
    Ok(())
}

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
