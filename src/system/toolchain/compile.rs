//! Runs a compiler in the sandbox, unless the cache has its result.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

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

pub(super) struct Compilation<'a> {
    /// `None` when a warm runner is compiled.
    pub language: Option<&'a Language>,
    /// `None` if the text runs as it is.
    pub words: Option<Vec<String>>,
    /// A compiler may need the runtime, as kotlinc needs java.
    pub run: Option<&'a [String]>,
    pub name: &'a str,
    pub text: &'a [u8],
}

impl Compilation<'_> {
    fn environment(&self) -> &BTreeMap<String, String> {
        static NONE: BTreeMap<String, String> = BTreeMap::new();
        self.language.map_or(&NONE, |language| &language.environment)
    }

    fn commands(&self) -> impl Iterator<Item = &[String]> {
        self.words.as_deref().into_iter().chain(self.run)
    }

    fn write_source(&self, folder: &Path, additions: &Additions) -> Result<()> {
        if self.words.iter().flatten().any(|word| word == OWN_HEADERS) {
            let headers = folder.join(OWN_HEADERS.trim_start_matches("-I")).join("bits");
            fs::create_dir_all(&headers)?;
            fs::write(headers.join("stdc++.h"), include_str!("stdc++.h"))?;
        }
        for (name, bytes) in &additions.files {
            fs::write(folder.join(name), bytes).context(|| RunnerError::CannotWrite)?;
        }
        fs::write(folder.join(self.name), self.text).context(|| RunnerError::CannotWrite)
    }
}

#[derive(Default)]
pub(super) struct Additions {
    pub words: Vec<String>,
    /// Files to put beside the source.
    pub files: Vec<(&'static str, Vec<u8>)>,
    /// A folder of precompiled headers. A build is the same with and without them.
    pub headers: Option<PathBuf>,
}

impl Additions {
    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.headers.is_none()
    }
}

impl Sandbox {
    /// Returns the folder of built files, or the compiler's message if it fails.
    pub(super) fn compile(
        &self,
        compilation: &Compilation<'_>,
        additions: &Additions,
    ) -> Result<Result<Scratch, Refusal>> {
        let (folder, key) = (self.runner.scratch()?, self.key(compilation, additions)?);
        if compilation.words.is_none() {
            compilation.write_source(folder.path(), additions)?;
            return Ok(Ok(folder));
        }
        if self.cache.restore(&key, folder.path()) {
            return Ok(Ok(folder));
        }
        let built = self.run_compiler(compilation, additions)?;
        if let Ok(built) = &built {
            self.cache.keep(&key, built.path()).ok();
        }
        Ok(built)
    }

    /// A hash of all that goes into a build.
    pub(super) fn key(
        &self,
        compilation: &Compilation<'_>,
        additions: &Additions,
    ) -> Result<String> {
        let Compilation { words, name, text, .. } = compilation;
        let mut key = Sha256::new();
        key.update(serde_json::to_vec(&(
            (env!("CARGO_PKG_VERSION"), COMPILER_MESSAGES, self.surroundings()),
            (name, words, compilation.environment(), &additions.words),
        ))?);
        for tool in self.tools(compilation.commands())? {
            key.update(tool.version_mark()?);
        }
        for (_, bytes) in &additions.files {
            key.update(bytes);
        }
        Ok(hex::encode(key.chain_update(text).finalize()))
    }

    pub(super) fn run_compiler(
        &self,
        compilation: &Compilation<'_>,
        additions: &Additions,
    ) -> Result<Result<Scratch, Refusal>> {
        let mut words =
            [compilation.words.as_deref().unwrap_or_default(), &additions.words].concat();
        words.extend(additions.headers.iter().map(|folder| format!("-I{}", folder.display())));
        let tools = self.tools(compilation.commands())?;
        let owner = compilation.language.map_or("", |language| &language.name);
        let attempt = |cache: &Cache| {
            let mut launch = self.launch(words.clone(), &tools, COMPILER_LIMITS);
            launch.role = Role::Helper;
            launch.readable.extend(additions.headers.clone());
            for (name, value) in compilation.environment() {
                let mut value = value.clone();
                if value.contains("{cache}") {
                    let own = cache.for_compiler(owner)?;
                    value = value.replace("{cache}", &own.to_string_lossy());
                    launch.writable.push(own);
                }
                launch.environment.push((name.clone(), value));
            }
            self.run_once(&launch, |folder| compilation.write_source(folder, additions))
        };
        let built = attempt(&self.cache);
        // The compiler's own cache may have been deleted or damaged while it ran, so a failed build
        // is tried again with a private cache.
        let has_cache = compilation.environment().values().any(|value| value.contains("{cache}"));
        if has_cache && !matches!(built, Ok(Ok(_))) {
            return attempt(&Cache::at(self.runner.private_folder().join("cache"))?);
        }
        built
    }

    fn run_once(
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
