//! The Rust side of the web page in `web/`. It is not part of the public API.
//!
//! The page starts a WebAssembly program once for each task, and they talk in lines of JSON. The
//! first line is the task. While it judges, the program asks the page to build and to run things,
//! and reads one line for each answer.
//!
//! There are two such programs, so that a visitor downloads the grammars only in order to judge.

mod basics;
mod channel;
mod judging;
mod protocol;
mod toolchain;

use std::io::{BufRead, Write};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::common::error::Result;
use crate::report::locale::{Locale, say, words};
use crate::report::template;
use crate::search::recipe::{BUILT_IN, DEFAULT_SEED};
use crate::sets::problem_text;
use channel::Channel;
use protocol::{Done, Message};

/// Sets the locale of this process by its code.
pub fn choose_locale(code: &str) {
    Locale::named(code).into_iter().for_each(Locale::choose);
}

/// Carries out one task that runs no program.
pub fn serve_basics(input: impl BufRead + Send + 'static, output: impl Write + Send + 'static) {
    serve(basics::perform, &Channel::new(input, output));
}

/// Carries out one task that runs a program.
pub fn serve_judging(input: impl BufRead + Send + 'static, output: impl Write + Send + 'static) {
    serve(judging::perform, &Channel::new(input, output));
}

/// The last line that this writes is the result or the error.
fn serve<T: DeserializeOwned>(perform: fn(T, &Channel) -> Result<Done>, channel: &Channel) {
    let last = match channel.read().and_then(|task| perform(task, channel)) {
        Ok(result) => Message::Done(result),
        Err(error) => Message::Error(words(&error)),
    };
    // If the page has stopped listening, there is nobody left to tell.
    channel.tell(&last).ok();
}

/// The texts that never change, as JSON, for `web/build` to put into the page.
///
/// # Errors
/// If a template is faulty.
pub fn texts() -> std::result::Result<String, String> {
    let player = |has_own: bool| template::render("bare.html", json!({"replay": {"own": has_own}}));
    let all = || -> Result<Value> {
        Ok(json!({
            "statement": problem_text(Locale::chosen().code())?,
            "recipes": BUILT_IN.map(|(name, _)| (name, say!(format!("built-in-{name}")))),
            "seed": DEFAULT_SEED.to_string(),
            "phrases": template::phrases(),
            "players": {"single": player(false)?, "double": player(true)?},
        }))
    };
    all().map(|it| it.to_string()).map_err(|error| words(&error))
}

#[cfg(test)]
mod tests;
