//! Judges the program in the page's editor, and shows each part of the judgement once it is known.

use std::sync::Arc;

use super::basics::table;
use super::channel::Channel;
use super::protocol::{Done, JudgingTask, Message, Output, Pasted, Shown};
use super::toolchain::Browser;
use crate::common::error::Result;
use crate::common::text::{excerpt, quoted};
use crate::judge::toolchain::Allowance;
use crate::judge::{
    Builder, Deep, Depth, Expectation, Judge, Judgement, Listener, Note, Part, Patch, Program,
    Settings, USUAL_GAMES, Work, judge_one,
};
use crate::problem::bounds::{MEMORY_LIMIT_MIB, TIME_LIMIT_SECONDS};
use crate::problem::game::Game;
use crate::problem::test::Test;
use crate::report::judge::progress;
use crate::report::locale::words;
use crate::report::view::{self, Reader};
use crate::search::groups::Groups;
use crate::search::recipe::DEFAULT_SEED;
use crate::sets;

/// How many lines of a program's output on one input are shown.
const OUTPUT_LINES: usize = 200;

pub(super) fn perform(task: JudgingTask, channel: &Channel) -> Result<Done> {
    let shown = match task {
        JudgingTask::Judge { program } => program.judge(channel)?,
        JudgingTask::Run { program, on } => program.run(on.game()?, channel)?,
    };
    Ok(Done::Judged(Box::new(shown)))
}

impl Listener for Channel {
    fn know(&self, part: Part, judgement: &Judgement) {
        self.tell(&Message::Know { part, view: Box::new(shown(judgement)) }).ok();
    }

    fn count(&self, work: Work, done: usize, total: usize) {
        self.tell(&Message::Count { work: words(&work), done, total }).ok();
    }
}

impl Pasted {
    /// Judges it on the default set, as `baem judge` does.
    fn judge(&self, channel: &Channel) -> Result<Shown> {
        let browser = Browser::new(channel);
        let (builder, groups) = (builder(browser.clone())?, Groups::default());
        let (mut judgement, program) = self.build(&builder)?;
        if let Some(mut program) = program {
            program.listener = channel;
            let tests = sets::built_in("default")?;
            // Every run here starts from a snapshot, which is cheap enough for all the games.
            let count = |done, total| channel.count(Work::Games, done, total);
            let deep = Some(Deep::new(&groups, DEFAULT_SEED, USUAL_GAMES, &count));
            let judge = Judge { explains: true, deep, ..Judge::plain(&builder, &tests, &groups) };
            judge.judge(&program, &mut judgement)?;
        }
        // This note tells how to install something, which nobody can do in a browser.
        judgement.notes.retain(|note| !matches!(note, Note::NoSanitizer));
        let is_incomplete = judgement.failure.is_some() && browser.has_left_out_a_game();
        judgement.notes.extend(is_incomplete.then_some(Note::GamesLeftOut));
        judgement.patch = (judgement.listing.as_ref().zip(judgement.patched.as_ref()))
            .map(|(old, new)| Patch::of(&old.name, self.text.as_bytes(), &old.text, new));
        Ok(shown(&judgement))
    }

    /// Runs it on one game, as `baem run` does.
    fn run(&self, game: Game, channel: &Channel) -> Result<Shown> {
        let builder = builder(Browser::new(channel))?;
        let (mut judgement, program) = self.build(&builder)?;
        let Some(program) = program else { return Ok(shown(&judgement)) };
        let test = Test { name: String::new(), game };
        let run = judge_one(&mut judgement, (&builder, &program), test, Depth::Lines)?;
        let printable = |text: &str| quoted(&excerpt(text.trim_ascii_end(), OUTPUT_LINES), "");
        let output = Output { stdout: printable(&run.stdout), stderr: printable(&run.stderr) };
        Ok(Shown { output: Some(output), ..shown(&judgement) })
    }

    /// There is no program after a compile error.
    fn build<'b>(&self, builder: &'b Builder) -> Result<(Judgement, Option<Program<'b>>)> {
        let mut judgement = Judgement::new("", &self.language, Expectation::ACCEPTED);
        let program = builder.build(&self.language, self.text.as_bytes())?.record(&mut judgement);
        Ok((judgement, program))
    }
}

fn builder(browser: Arc<Browser>) -> Result<Builder> {
    let settings = Settings {
        base: Allowance { cpu_ms: TIME_LIMIT_SECONDS * 1000, memory_kib: MEMORY_LIMIT_MIB << 10 },
        strict: false,
        is_cold: false,
        tries_edits: true,
        lanes: 1,
    };
    Ok(Builder::new(browser, table()?.into(), settings))
}

fn shown(judgement: &Judgement) -> Shown {
    let has_cause = !judgement.explained.mistakes().is_empty();
    Shown {
        view: view::of(judgement, Reader::Teacher),
        passed: (judgement.test_count > 0).then(|| progress(judgement)),
        cause: has_cause.then(|| view::title(&judgement.cause()).0),
        patched: judgement.patched.clone(),
        output: None,
    }
}
