//! `--cmd`: a submission that the table of languages does not know.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::cache::Cache;
use super::{Program, Workshop};

impl Workshop {
    /// The submission, and any file that the words name, are run as copies.
    pub(super) fn command(&self, words: &[String], file: Option<&Path>) -> Result<Program<'_>> {
        let scratch = self.runner.scratch()?;
        let copy = |path: &Path| -> Result<String> {
            let name = path.file_name().context("not a file")?.to_string_lossy();
            let name = name.trim_start_matches('.').replace("{dir}", "dir");
            fs::copy(path, scratch.path().join(&name))
                .with_context(|| format!("cannot read {}", path.display()))?;
            Ok(format!("{{dir}}/{name}"))
        };
        let mut words = words.to_vec();
        for (index, word) in words.iter_mut().enumerate() {
            let is_tool = index == 0 && (word.starts_with('/') || !word.contains('/'));
            if !is_tool && Path::new(word).is_file() {
                *word = copy(Path::new(word))?;
            }
        }
        if let Some(file) = file.map(copy).transpose()? {
            if !words.iter().any(|word| word.contains("{file}")) {
                words.push("{file}".into());
            }
            words.iter_mut().for_each(|word| *word = word.replace("{file}", &file));
        }
        let key = scratch.path().file_name().unwrap_or_default().to_string_lossy();
        let folder =
            Cache::at(self.runner.private_folder().join("commands"))?.put(&key, scratch.path())?;
        let mut program = self.program(words, folder, self.settings.base)?;
        program.launch.is_tool = true;
        Ok(program)
    }
}
