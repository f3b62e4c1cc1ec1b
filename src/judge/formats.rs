//! Recognises a program that was written for another judge's version of the input.

use super::note::Note;
use super::program::Program;
use crate::common::error::Result;
use crate::problem::game::{Game, SAMPLES};
use crate::problem::instance::Instance;

/// A note is given only if the program fails the first sample as it is, and answers all three samples
/// once they are rewritten.
pub(super) fn other_format(program: &Program<'_>) -> Result<Option<Note>> {
    let answers = |rewrite: fn(String) -> String, samples: &[&str]| -> Result<bool> {
        for game in samples.iter().map(|it| Game::solved(Instance::literal(it))) {
            let text = rewrite(game.input.to_string());
            let finished = program.built.run(&program.input(&text, None))?;
            if finished.stdout.split_whitespace().last() != Some(&game.answer.to_string()) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    Ok(if answers(|text| text, &SAMPLES[..1])? {
        None
    } else if answers(|text| format!("1\n{text}"), &SAMPLES)? {
        Some(Note::ReadsCaseCount)
    } else {
        answers(|text| text.replacen('\n', " ", 1), &SAMPLES)?.then_some(Note::ReadsJoinedLines)
    })
}
