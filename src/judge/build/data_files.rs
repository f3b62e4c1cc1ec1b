//! Programs that open `input.txt` in place of reading standard input.

use anyhow::Result;

use crate::judge::program::Program;
use crate::judge::verdict::Verdict;
use crate::problem::game::{Game, SAMPLES};
use crate::problem::instance::Instance;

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
    let samples = SAMPLES.map(|text| Game::solved(Instance::literal(text)));
    if program.run(&samples[0])?.verdict == Verdict::Ac {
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
    let is_silent = supplied.run(&samples[0])?.finished.stdout.is_empty();
    if differ(program, &supplied, &samples)? {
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
    if let Some(name) = outputs.first().filter(|_| is_silent) {
        notes.push(format!("it seems to write to {name}, but only standard output is judged"));
    }
    Ok(notes)
}

/// Two crashes differ if their messages do, unless the message changes from run to run anyway.
fn differ(first: &Program<'_>, second: &Program<'_>, games: &[Game]) -> Result<bool> {
    for game in games {
        let (before, after) = (first.run(game)?, second.run(game)?);
        if (before.verdict, before.outcome()) != (after.verdict, after.outcome()) {
            return Ok(true);
        }
        if before.verdict == Verdict::Re
            && before.trouble() != after.trouble()
            && before.trouble() == first.run(game)?.trouble()
        {
            return Ok(true);
        }
    }
    Ok(false)
}
