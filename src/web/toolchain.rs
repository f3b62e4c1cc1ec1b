//! The page's runtimes as a toolchain.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::channel::Channel;
use super::protocol::{Build, Compiled, Lack, Message, Ran, RunOrder};
use crate::common::error::{Blame, Result, bail};
use crate::judge::Refusal;
use crate::judge::toolchain::{Allowance, BuildKind, Built, Finished, Input, Request, Toolchain};
use crate::problem::instance::{Instance, Ties};
use crate::problem::solve;
use crate::syntax::{RECORD_FILE, TRIAL_FILE};

/// A game of this many seconds gets the whole time limit.
const FULL_LIMIT_FROM: u64 = 2500;

pub(super) struct Browser {
    channel: Channel,
    has_left_out_a_game: AtomicBool,
}

impl Browser {
    pub fn new(channel: &Channel) -> Arc<Browser> {
        Arc::new(Browser { channel: channel.clone(), has_left_out_a_game: false.into() })
    }

    pub fn has_left_out_a_game(&self) -> bool {
        self.has_left_out_a_game.load(Ordering::Relaxed)
    }
}

struct Loaded<'b> {
    browser: &'b Browser,
    program: u32,
    allowance: Allowance,
    /// A shorter game gets the time limit of one that has this many seconds.
    least_seconds: u64,
    messages: String,
}

/// The time that a run's steps may stand for. A browser needs many times as long for those steps, and
/// a student should not wait that long to hear of an endless loop. So a short game, in which a program
/// has little to do, gets only a part of the limit.
fn limit_ms(Allowance { cpu_ms, .. }: Allowance, least_seconds: u64, input: &str) -> u64 {
    let seconds = Instance::parse(input, Ties::Allow).map_or(0, |game| solve::fast(&game));
    cpu_ms * u64::from(seconds).clamp(least_seconds, FULL_LIMIT_FROM) / FULL_LIMIT_FROM
}

impl Toolchain for Browser {
    fn build(&self, request: &Request<'_>) -> Result<Result<Arc<dyn Built + '_>, Refusal>> {
        let name = request.file_name;
        let question = Message::Build(Build {
            name: name.into(),
            text: String::from_utf8_lossy(request.text).into(),
            command: request.compile.clone().unwrap_or_default(),
            is_trial: request.kind == BuildKind::Trial,
        });
        let (browser, allowance) = (self, request.allowance);
        // A millisecond of Node stands for the most steps, which take the longest here.
        let least_seconds = FULL_LIMIT_FROM / if name.ends_with(".js") { 25 } else { 5 };
        let Compiled { program, messages } = self.channel.ask(&question)?;
        Ok(match program {
            Some(program) => {
                Ok(Arc::new(Loaded { browser, program, allowance, least_seconds, messages }))
            }
            None => Err(Refusal::Output { text: messages }),
        })
    }
}

impl Built for Loaded<'_> {
    fn run(&self, input: &Input<'_>) -> Result<Finished> {
        let relative = input.has_relative_stdin.then_some("dev/stdin");
        let copies = input.data_files.iter().map(String::as_str).chain(relative);
        let files = copies.map(|name| (name, input.text)).chain(Some(TRIAL_FILE).zip(input.order));
        let question = Message::Run(RunOrder {
            program: self.program,
            input: input.text.into(),
            files: files.map(|(name, text)| (name.into(), text.into())).collect(),
            record: RECORD_FILE,
            limit_ms: limit_ms(self.allowance, self.least_seconds, input.text),
            limit_kib: self.allowance.memory_kib,
        });
        let Ran { finished, record, lack } = self.browser.channel.ask(&question)?;
        // An edit may well make a trial program recurse without end. That is a crash of the edit,
        // and no reason to give up the search.
        match lack.filter(|_| input.order.is_none()) {
            Some(Lack::Stack) => {
                self.browser.has_left_out_a_game.store(true, Ordering::Relaxed);
                bail!(Lack::Stack, Blame::Browser)
            }
            Some(lack) => bail!(lack),
            None => Ok(Finished { record, ..finished }),
        }
    }

    fn compiler_messages(&self) -> String {
        self.messages.clone()
    }

    /// WebAssembly has no signals. The page reports a crash as the one that Linux would send.
    fn signal_name(&self, number: i32) -> String {
        let names = [(4, "SIGILL"), (6, "SIGABRT"), (8, "SIGFPE"), (11, "SIGSEGV")];
        names.iter().find(|it| it.0 == number).map_or_else(|| number.to_string(), |it| it.1.into())
    }
}
