//! Tells debug prints from the print of the answer, by running the program with all prints but one
//! switched off.

use super::trial::Trial;
use crate::common::error::Result;
use crate::search::explain::Counterexample;
use crate::search::mistakes::Mistake;
use crate::search::run::{Run, Verdict};

const GAMES: usize = 12;
pub(super) const MOST_PRINTS: usize = 16;

/// A print statement, as the indexes of two changes: one that silences it, and possibly one that
/// trims it to its last value.
pub(super) struct Print {
    pub silenced: usize,
    pub trimmed: Option<usize>,
}

/// A program's debug prints, and how it does without them.
pub(super) struct Chatter {
    /// The changes that remove them.
    pub silenced: Vec<usize>,
    pub causes: Vec<&'static Mistake>,
    /// A game that it still fails, and its verdict there without the prints.
    pub rest: Option<(Counterexample, Verdict)>,
}

/// What one print wrote when it was the only one switched on. Each field counts games.
#[derive(Default)]
struct Tally {
    heard: usize,
    /// The games in which its first line ended in the right answer.
    right: usize,
    one_line: usize,
    one_number: usize,
}

fn is_one_number(run: &Run) -> bool {
    run.stdout.trim_ascii_end().parse::<i64>().is_ok()
}

/// Whether the output looks as if it has debug text in it. A single word without digits, such as
/// JavaScript's `undefined`, does not: that is just a wrong answer.
fn is_chatty(run: &Run) -> bool {
    let text = run.stdout.trim_ascii_end();
    text.contains([' ', '\n', ':', '=']) || !is_one_number(run) && text.contains(char::is_numeric)
}

/// Returns the changes that remove all output but the answer. The list is empty if there is no
/// debug output, or if it cannot be told apart from the answer.
pub(super) fn debug_prints(trial: &Trial<'_>, prints: &[Print]) -> Result<Vec<usize>> {
    let mut games = Vec::from_iter(0..trial.samples.len());
    games.retain(|&game| !trial.samples[game].counts.was_stopped);
    games.sort_by_key(|&game| !is_chatty(&trial.samples[game].run));
    let chatty = games.partition_point(|&game| is_chatty(&trial.samples[game].run));
    if chatty == 0 {
        return Ok(Vec::new());
    }
    let games = Vec::from_iter(games[..chatty].iter().copied().step_by(chatty.div_ceil(GAMES)));
    let tallies = trial.each(prints.len(), |own| {
        let others = prints.iter().enumerate().filter(|(other, _)| *other != own);
        let (silenced, mut tally) =
            (Vec::from_iter(others.map(|it| it.1.silenced)), Tally::default());
        for &game in &games {
            let (run, _) = trial.play(game, &silenced)?;
            let Some(first) = run.stdout.lines().next() else { continue };
            let last = first.trim_end().rsplit(|c: char| !c.is_ascii_digit()).next();
            tally.heard += 1;
            tally.right += usize::from(last == Some(&trial.samples[game].game.answer.to_string()));
            tally.one_line += usize::from(run.stdout.lines().count() == 1);
            tally.one_number += usize::from(is_one_number(&run));
        }
        Ok(tally)
    })?;

    // A print that always writes a single number and nothing else is likely to be the answer. Being
    // right cannot be required, because a program with a second fault seldom is.
    let is_bare = |tally: &Tally| tally.one_number == tally.heard;
    let is_right = |tally: &Tally| tally.heard > 0 && 2 * tally.right >= tally.heard;
    let has_bare = tallies.iter().any(|tally| tally.heard == games.len() && is_bare(tally));
    let has_right = tallies.iter().any(is_right);
    let last = tallies
        .iter()
        .rposition(|it| it.heard > 0 && it.one_line == it.heard && (is_bare(it) || !has_bare));
    let mut chosen = Vec::new();
    for (index, (print, tally)) in prints.iter().zip(&tallies).enumerate() {
        let is_answer = match print.trimmed.is_some() && has_bare {
            true => is_bare(tally),
            false => {
                is_right(tally) || is_bare(tally) && !has_right || Some(index) == last && !has_right
            }
        };
        match is_answer || tally.heard == 0 {
            true => chosen.extend(print.trimmed.filter(|_| !is_bare(tally))),
            false => chosen.push(print.silenced),
        }
    }
    let runs = trial.each(games.len(), |nth| Ok(trial.play(games[nth], &chosen)?.0))?;
    let is_settled = !runs.iter().any(is_chatty) && runs.iter().any(is_one_number);
    Ok(if is_settled { chosen } else { Vec::new() })
}
