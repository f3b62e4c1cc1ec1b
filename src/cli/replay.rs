//! `baem replay`

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::Status;
use super::console::print;
use super::error::UsageError;
use super::options::TiesFlag;
use super::outputs::Outputs;
use crate::common::error::{Result, bail};
use crate::common::text::path_text;
use crate::problem::replay::Replay;
use crate::report::caption::caption;
use crate::report::html;
use crate::report::locale::say;

#[derive(Args)]
pub(super) struct ReplayArgs {
    input: PathBuf,
    #[arg(long, value_name = "SECOND", visible_alias = "second")]
    at: Option<u32>,
    #[arg(long, conflicts_with_all = ["at", "html"])]
    events: bool,
    #[arg(long, value_name = "SPEED", conflicts_with_all = ["at", "html"], value_parser = clap::value_parser!(u32).range(1..=1000))]
    play: Option<u32>,
    #[arg(long, value_name = "CELLS", default_value_t = 17, value_parser = clap::value_parser!(u8).range(3..=100))]
    window: u8,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    ties: TiesFlag,
}

impl ReplayArgs {
    pub fn run(self) -> Result<Status> {
        let game = self.ties.read(&self.input)?;
        let replay = Replay::of(&game);
        if self.at.is_some_and(|second| second > replay.answer()) {
            bail!(UsageError::PastTheEnd { answer: replay.answer() });
        }
        if let Some(path) = &self.html {
            let title = self.input.file_name().filter(|name| *name != "-");
            let title = title.map_or_else(|| say!("page-replay"), |name| path_text(name.as_ref()));
            let mut outputs = Outputs::new(true);
            outputs.claim(path)?;
            outputs.deliver(path, html::replay(&title, &game, self.at.unwrap_or(0))?.as_bytes())?;
            return Ok(Status::Fine);
        }

        let pause = self
            .play
            .filter(|_| std::io::stdout().is_terminal())
            .map(|speed| Duration::from_secs(1) / speed);
        let terminal = console::Term::stdout();
        let seconds = self.at.map_or(0..=replay.answer(), |second| second..=second);
        print(say!("replay-legend") + "\n")?;
        for second in seconds.filter(|&second| !self.events || replay.is_eventful(second)) {
            let frame =
                format!("\n{}\n{}", caption(&replay, second), replay.board(second, self.window));
            print(&frame)?;
            if let Some(pause) = pause.filter(|_| second < replay.answer()) {
                std::thread::sleep(pause);
                terminal.clear_last_lines(frame.lines().count())?;
            }
        }
        Ok(Status::Fine)
    }
}
