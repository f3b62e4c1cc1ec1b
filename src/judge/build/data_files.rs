//! Programs that open `input.txt` in place of reading standard input.

use crate::common::error::Result;
use crate::judge::note::Note;
use crate::judge::program::Program;
use crate::problem::game::{Game, SAMPLES};
use crate::problem::instance::Instance;
use crate::search::executor::Executor;
use crate::search::run::{Run, Verdict};

/// Gives `program` its input in the data files that its source names. Many sources name `input.txt`
/// only in a comment or for use on the author's own machine, so the files are supplied only if that
/// changes what the program does on a sample. With `strict` they are never supplied. Returns notes
/// for the judgement.
pub(super) fn supply(
    program: &mut Program<'_>,
    names: Vec<String>,
    strict: bool,
) -> Result<Vec<Note>> {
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
    // A supplied file must stay inside the scratch folder, so names with `../` are dropped. A
    // leading slash is removed, because a script may append `/input.txt` to its own folder.
    let inside = inputs
        .iter()
        .filter(|name| !name.contains("../"))
        .map(|name| name.trim_start_matches('/').into());
    let supplied = Program { data_files: inside.collect(), ..program.clone() };
    let is_silent = supplied.run(&samples[0])?.stdout.is_empty();
    if differ(program, &supplied, &samples)? {
        let names = supplied.data_files.clone();
        if strict {
            notes.push(Note::FileRefused { names });
        } else {
            notes.push(Note::FileSupplied { names });
            *program = supplied;
        }
    } else if let Some(name) =
        inputs.iter().find(|name| name.starts_with('/') || name.contains("../"))
    {
        notes.push(Note::FileOutOfReach { name: name.clone() });
    }
    if let Some(name) = outputs.first().filter(|_| is_silent) {
        notes.push(Note::WritesFile { name: name.clone() });
    }
    Ok(notes)
}

/// Whether the two programs behave differently on any of `games`. Two crashes count as different if
/// their messages differ, unless the message changes from run to run anyway.
fn differ(first: &Program<'_>, second: &Program<'_>, games: &[Game]) -> Result<bool> {
    let crash_alike =
        |one: &Run, other: &Run| (&one.trouble, &one.stderr) == (&other.trouble, &other.stderr);
    for game in games {
        let (before, after) = (first.run(game)?, second.run(game)?);
        if !before.is_like(&after) {
            return Ok(true);
        }
        if before.verdict == Verdict::Re
            && !crash_alike(&before, &after)
            && crash_alike(&before, &first.run(game)?)
        {
            return Ok(true);
        }
    }
    Ok(false)
}
