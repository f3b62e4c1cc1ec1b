//! Runs a compiler in the sandbox, unless the cache has its result.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};

use super::Workshop;
use crate::language::Language;
use crate::runner::{Company, End, Limits};
use crate::text::excerpt;

const COMPILER_LIMITS: Limits = Limits {
    cpu_ms: 120_000,
    own_ms: 240_000,
    memory_kib: 3 << 20,
    stack_kib: 64 << 10,
    output_bytes: 16 << 20,
    file_bytes: 256 << 20,
};

impl Workshop {
    /// The folder of built files, or the compiler's message.
    pub(super) fn compile(
        &self,
        language: &Language,
        words: Option<Vec<String>>,
        run: &[String],
        name: &str,
        text: &[u8],
    ) -> Result<Result<PathBuf, String>> {
        // A compiler may need the runtime, as kotlinc needs java.
        let tools = self.tools(words.iter().map(Vec::as_slice).chain([run]))?;
        let mut key = Sha256::new();
        key.update(serde_json::to_vec(&(
            env!("CARGO_PKG_VERSION"),
            name,
            &words,
            &language.environment,
        ))?);
        for tool in &tools {
            let file = fs::metadata(&tool.executable)?;
            key.update(format!("{:?}", (&tool.executable, file.len(), file.modified().ok())));
        }
        let key = hex::encode(key.chain_update(text).finalize());
        if let Some(folder) = self.cache.get(&key) {
            return Ok(Ok(folder));
        }

        let mut scratch = self.runner.scratch()?;
        let write_source = |folder: &std::path::Path| {
            fs::write(folder.join(name), text).context("cannot write to the temporary folder")
        };
        write_source(scratch.path())?;
        if let Some(words) = words {
            let mut launch = self.launch(words, &tools, COMPILER_LIMITS);
            launch.is_tool = true;
            for (name, value) in &language.environment {
                let mut value = value.clone();
                if value.contains("{cache}") {
                    let own = self.cache.for_compiler(&language.name)?;
                    value = value.replace("{cache}", &own.to_string_lossy());
                    launch.writable.push(own);
                }
                launch.environment.push((name.clone(), value));
            }
            let finished;
            (finished, scratch) = self
                .runner
                .run("", Company::Shared, |folder| write_source(folder).map(|()| launch.clone()))?;
            let message = format!("{}{}", finished.stdout, finished.stderr);
            let message = message.replace(&format!("{}/", scratch.path().display()), "");
            match finished.end {
                End::Exited(0) => {}
                _ if message.contains("No space left on device") => {
                    bail!("cannot compile: the disk is full")
                }
                // A wrapper script's way to say that what it wraps is not there.
                End::Exited(126 | 127) => {
                    bail!("the {} compiler does not start: {}", language.name, excerpt(&message, 3))
                }
                End::Exited(_) | End::Signalled(_) => return Ok(Err(message.trim().into())),
                _ => {
                    return Ok(Err(
                        "the compiler ran past its limit of time, memory or output".into()
                    ));
                }
            }
        }
        self.cache.put(&key, scratch.path()).map(Ok).context("cannot write to the compile cache")
    }
}
