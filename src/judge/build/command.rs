//! `--cmd`: a submission that the table of languages does not know.

use std::fs;
use std::path::Path;

use super::Builder;
use crate::judge::program::Program;
use crate::system::error::{Context, Result};
use crate::system::files::{cannot_read, folder_of};
use crate::system::os;
use crate::system::runner::Role;
use crate::system::text::path_text;

impl Builder {
    /// The submission, and any file that the words name, are run as copies.
    pub(super) fn command(&self, words: &[String], file: Option<&Path>) -> Result<Program<'_>> {
        let scratch = self.runner.scratch()?;
        let copy = |path: &Path| -> Result<String> {
            let name = path_text(path.file_name().unwrap_or_default().as_ref());
            let mut name = name.replace("{dir}", "dir");
            // Side by side, since one may import another, unless that would replace a namesake.
            while scratch.path().join(&name).exists() {
                name = format!("_/{name}");
            }
            let copy = scratch.path().join(&name);
            fs::create_dir_all(folder_of(&copy))
                .and_then(|()| fs::copy(path, &copy))
                .and_then(|_| os::make_own(&copy))
                .context(cannot_read(path))?;
            Ok(format!("{{dir}}/{name}"))
        };
        let mut words = words.to_vec();
        for (index, word) in words.iter_mut().enumerate() {
            let is_tool = index == 0
                && (Path::new(word).is_absolute() || !word.contains(std::path::is_separator));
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
        let mut program = self.program(words, scratch, self.settings.base)?;
        program.launch.role = Role::Helper;
        Ok(program)
    }
}
