//! Programs that open `input.txt` in place of reading standard input.

use anyhow::Result;

use super::{Program, Verdict};
use crate::generate::{Game, SAMPLES};
use crate::instance::Instance;
use crate::runner::Company;

/// Many files name `input.txt` only in a comment or for their author's own machine, so the file
/// is supplied only if that changes what the program does on a sample. Returns notes.
pub(super) fn supply(
    program: &mut Program<'_>,
    names: Vec<String>,
    strict: bool,
) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    if names.is_empty() {
        return Ok(notes);
    }
    let sample = Game::solved(Instance::literal(SAMPLES[0]));
    let without = program.run_once(&sample, Company::Shared)?;
    if without.verdict == Verdict::Ac {
        return Ok(notes);
    }
    let is_output = |name: &String| {
        name.rsplit(['/', '\\']).next().is_some_and(|file| file.to_lowercase().contains("out"))
    };
    let (outputs, inputs): (Vec<String>, Vec<String>) = names.into_iter().partition(is_output);
    // Each stays inside the scratch folder. A leading slash may follow the script's own folder.
    let inside = inputs
        .iter()
        .filter(|name| !name.contains("../"))
        .map(|name| name.trim_start_matches('/').into());
    let supplied = Program { data_files: inside.collect(), ..program.clone() };
    let with = supplied.run_once(&sample, Company::Shared)?;
    if (with.verdict, with.outcome()) != (without.verdict, without.outcome()) {
        let names = supplied.data_files.join(" or ");
        if strict {
            notes.push(format!("it reads {names}, but BOJ gives the input on standard input only"));
        } else {
            notes.push(format!("it reads {names}, so that was supplied: BOJ would refuse it"));
            *program = supplied;
        }
    } else if let Some(name) =
        inputs.iter().find(|name| name.starts_with('/') || name.contains("../"))
    {
        notes.push(format!("it names {name}, which cannot be supplied: read standard input"));
    }
    if let Some(name) = outputs.first().filter(|_| with.finished.stdout.is_empty()) {
        notes.push(format!("it seems to write to {name}, but only standard output is judged"));
    }
    Ok(notes)
}
