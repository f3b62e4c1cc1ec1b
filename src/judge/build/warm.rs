//! Builds the warm runners, each once and only when a search needs it.

use std::sync::Arc;

use super::Builder;
use crate::judge::program::Program;
use crate::system::language::{WarmRunner, split};
use crate::system::runner::{Launch, Scratch};

impl Builder {
    /// What starts `program` in its warm runner. `None` if that cannot be had on this machine,
    /// which costs only time.
    pub(in crate::judge) fn warm_launch(&self, program: &Program<'_>) -> Option<Launch> {
        let runner = program.warm?;
        let folder = self.helpers.get(runner.source().0, || self.helper(runner))?;
        let mut launch = program.launch.clone();
        launch.words = runner.words(&launch.words, folder.path().to_str()?)?;
        launch.readable.push(folder.path().into());
        Some(Launch { role: runner.role(), ..launch })
    }

    fn helper(&self, runner: WarmRunner) -> Option<Arc<Scratch>> {
        let (name, text) = runner.source();
        let words = runner.compile().map(split).transpose().ok()?;
        self.compile(None, words, None, name, text.as_bytes()).ok()?.ok().map(Arc::new)
    }
}
