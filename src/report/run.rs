//! One run in full, beside the game as the rules play it.

use super::caption::caption;
use super::judge::{self, WINDOW, field, headline, lines};
use super::locale::{say, words};
use crate::common::text::quoted;
use crate::judge::Judgement;
use crate::problem::game::Game;
use crate::problem::replay::Replay;
use crate::search::run::Run;

pub(crate) fn render(judgement: &Judgement, game: &Game, run: &Run) -> String {
    let mut text = headline(judgement);
    let got = Some(run.stdout.trim_ascii_end()).filter(|got| !got.is_empty());
    text += &field(say!("label-got"), got.unwrap_or(&say!("no-output")));
    if !run.stderr.is_empty() {
        text += &field("stderr".into(), run.stderr.trim_ascii_end());
    }
    text.extend(run.trouble.iter().map(|how| field(say!("label-ended"), &words(how))));
    text += &field(say!("label-expected"), &game.answer.to_string());
    text.extend(judgement.notes.iter().map(|note| field(say!("label-note"), &words(note))));

    let replay = Replay::of(&game.input);
    let eventful = (1..=game.answer).filter(|&second| replay.is_eventful(second));
    let story = Vec::from_iter(eventful.map(|second| caption(&replay, second)));
    text += &field(say!("label-rules"), &story.join("\n"));
    text += &match judgement.observed {
        Some(_) => judge::game(judgement),
        None => quoted(&(replay.board(game.answer, WINDOW) + &say!("replay-legend")), "    "),
    };
    text + &lines(judgement)
}
