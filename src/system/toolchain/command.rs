//! `--cmd`: a submission that the table of languages does not know.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::Sandbox;
use crate::common::error::{Context, Result};
use crate::common::text::path_text;
use crate::judge::toolchain::{Allowance, Built};

use crate::system::files::{ANY_SIZE, cannot_read, folder_of, read_regular};
use crate::system::os;
use crate::system::runner::Role;

impl Sandbox {
    /// Makes a program from the words of `--cmd`. The submitted `file` and any file that the words
    /// name are copied, and the command runs the copies.
    pub fn command(
        &self,
        words: &[String],
        file: Option<(&Path, Vec<u8>)>,
        allowance: Allowance,
    ) -> Result<Arc<dyn Built + '_>> {
        let scratch = self.runner.scratch()?;
        let copy = |path: &Path, bytes: Vec<u8>| -> Result<String> {
            let name = path_text(path.file_name().unwrap_or_default().as_ref());
            let mut name = name.replace("{dir}", "dir");
            // The copies share one folder, because one may import another. If the name is already
            // taken, this copy goes into a subfolder.
            while scratch.path().join(&name).exists() {
                name = format!("_/{name}");
            }
            let copy = scratch.path().join(&name);
            fs::create_dir_all(folder_of(&copy))
                .and_then(|()| fs::write(&copy, bytes))
                .and_then(|()| os::make_own(&copy))
                .context(cannot_read(path))?;
            Ok(format!("{{dir}}/{name}"))
        };
        let mut words = words.to_vec();
        for (index, word) in words.iter_mut().enumerate() {
            let is_tool = index == 0
                && (Path::new(word).is_absolute() || !word.contains(std::path::is_separator));
            if !is_tool && Path::new(word).is_file() {
                *word = copy(word.as_ref(), read_regular(word.as_ref(), ANY_SIZE)?)?;
            }
        }
        if let Some((path, bytes)) = file {
            let file = copy(path, bytes)?;
            if !words.iter().any(|word| word.contains("{file}")) {
                words.push("{file}".into());
            }
            words.iter_mut().for_each(|word| *word = word.replace("{file}", &file));
        }
        let mut program = self.program(words, scratch, allowance)?;
        program.launch.role = Role::Helper;
        Ok(Arc::new(program))
    }
}
