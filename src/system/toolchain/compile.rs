//! Runs a compiler in the sandbox, unless the cache has its result.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::Sandbox;
use crate::common::error::{Context, Result, bail};
use crate::common::text::{excerpt, without_folder};
use crate::judge::Refusal;
use crate::judge::language::Language;
use crate::system::cache::Cache;
use crate::system::files::copy_files;
use crate::system::runner::{Concurrency, End, Launch, Limits, Role, RunnerError, Scratch};

/// The file beside a built program that holds what its compiler said.
pub(super) const COMPILER_MESSAGES: &str = "compiler-messages";

/// A compiler that is given this flag finds baem's `bits/stdc++.h`.
const OWN_HEADERS: &str = "-Ibaem-headers";

const COMPILER_LIMITS: Limits = Limits {
    cpu_ms: 120_000,
    own_ms: 240_000,
    memory_kib: 3 << 20,
    stack_kib: 64 << 10,
    output_bytes: 16 << 20,
    file_bytes: 256 << 20,
};

#[derive(Serialize)]
#[serde(tag = "@build", rename = "compiler-missing")]
struct CompilerMissing {
    program: String,
    output: String,
}

impl Sandbox {
    /// Compiles `text`. Returns the folder of built files, or the compiler's message if it fails.
    /// `language` is `None` when a warm runner is compiled.
    pub(super) fn compile(
        &self,
        language: Option<&Language>,
        words: Option<Vec<String>>,
        run: Option<&[String]>,
        name: &str,
        text: &[u8],
    ) -> Result<Result<Scratch, Refusal>> {
        // A compiler may need the runtime, as kotlinc needs java.
        let tools = self.tools(words.iter().map(Vec::as_slice).chain(run))?;
        let (none, owner) = (BTreeMap::new(), language.map_or("", |language| &language.name));
        let environment = language.map_or(&none, |language| &language.environment);
        let mut key = Sha256::new();
        key.update(serde_json::to_vec(&(
            env!("CARGO_PKG_VERSION"),
            COMPILER_MESSAGES,
            name,
            &words,
            environment,
        ))?);
        for tool in &tools {
            key.update(tool.version_mark()?);
        }
        let key = hex::encode(key.chain_update(text).finalize());
        let has_headers = words.iter().flatten().any(|word| word == OWN_HEADERS);
        let write_source = |folder: &Path| {
            let headers = folder.join(OWN_HEADERS.trim_start_matches("-I")).join("bits");
            if has_headers {
                fs::create_dir_all(&headers)?;
                fs::write(headers.join("stdc++.h"), include_str!("stdc++.h"))?;
            }
            fs::write(folder.join(name), text).context(|| RunnerError::CannotWrite)
        };
        let Some(words) = words else {
            let built = self.runner.scratch()?;
            return write_source(built.path()).map(|()| Ok(built));
        };
        let restored = self.runner.scratch()?;
        if self.cache.restore(&key, restored.path()) {
            return Ok(Ok(restored));
        }

        let attempt = |cache: &Cache| {
            let mut launch = self.launch(words.clone(), &tools, COMPILER_LIMITS);
            launch.role = Role::Helper;
            for (name, value) in environment {
                let mut value = value.clone();
                if value.contains("{cache}") {
                    let own = cache.for_compiler(owner)?;
                    value = value.replace("{cache}", &own.to_string_lossy());
                    launch.writable.push(own);
                }
                launch.environment.push((name.clone(), value));
            }
            self.run_compiler(&launch, write_source)
        };
        let mut built = attempt(&self.cache);
        // The compiler's own cache may have been deleted or damaged while it ran, so a failed build
        // is tried again with a private cache.
        let has_cache = environment.values().any(|value| value.contains("{cache}"));
        if has_cache && !matches!(built, Ok(Ok(_))) {
            built = attempt(&Cache::at(self.runner.private_folder().join("cache"))?);
        }
        if let Ok(Ok(built)) = &built {
            self.cache.keep(&key, built.path()).ok();
        }
        built
    }

    fn run_compiler(
        &self,
        launch: &Launch,
        write_source: impl Fn(&Path) -> Result<()>,
    ) -> Result<Result<Scratch, Refusal>> {
        let prepare = |folder: &Path| write_source(folder).map(|()| launch.clone());
        let (finished, scratch) = self.runner.run("", Concurrency::Shared, prepare)?;
        let message = format!("{}{}", finished.stdout, finished.stderr);
        let message = without_folder(&message, scratch.path());
        if finished.end == End::Exited(0) {
            let built = self.runner.scratch()?;
            copy_files(scratch.path(), built.path()).context(|| RunnerError::CannotWrite)?;
            fs::write(built.path().join(COMPILER_MESSAGES), message)
                .context(|| RunnerError::CannotWrite)?;
            return Ok(Ok(built));
        }
        drop(scratch);
        self.runner.rule_out_machine(&finished, launch)?;
        match finished.end {
            // A wrapper script exits with 126 or 127 if the compiler that it calls cannot be run.
            End::Exited(126 | 127) => {
                bail!(CompilerMissing {
                    program: launch.words[0].clone(),
                    output: excerpt(&message, 3)
                })
            }
            End::Exited(_) | End::Signalled(_) => {
                Ok(Err(Refusal::Output { text: message.trim().into() }))
            }
            _ => Ok(Err(Refusal::OverLimit)),
        }
    }
}
