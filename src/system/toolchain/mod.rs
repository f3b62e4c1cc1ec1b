//! Builds and runs programs on this machine, in the sandbox.

mod additions;
mod built;
mod command;
mod compile;
mod tools;
mod warm;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use built::Fresh;
use compile::{Additions, Compilation};
pub(crate) use tools::system_paths;
use tools::{Tool, Toolbox};

use super::cache::Cache;
use super::files::{folder_of, stamp};
use super::runner::{Launch, Limits, Role, Runner, Scratch};
use super::{interrupt, os};
use crate::common::error::Result;
use crate::common::memo::Memo;
use crate::judge::Refusal;
use crate::judge::language::{Table, WarmRunner, split};
use crate::judge::toolchain::{Allowance, BuildKind, Built, Request, Toolchain};

pub(crate) struct Sandbox {
    pub runner: Runner,
    pub cache: Cache,
    pub toolbox: Toolbox,
    pub also_readable: Vec<PathBuf>,
    /// The folder of each warm runner, if it could be built.
    helpers: Memo<Option<Arc<Scratch>>>,
    /// The folder of each precompiled header, if it could be made.
    headers: Memo<Option<PathBuf>>,
    surroundings: OnceLock<String>,
}

impl Toolchain for Sandbox {
    fn build(&self, request: &Request<'_>) -> Result<Result<Arc<dyn Built + '_>, Refusal>> {
        let Request { language, compile, run, file_name, text, .. } = request;
        let tools = self.tools(compile.iter().chain([run]).map(Vec::as_slice))?;
        let (words, name) = (compile.clone(), *file_name);
        let plain = Compilation { language: Some(language), words, run: Some(run), name, text };
        let mut additions = self.additions(request, &plain);
        let mut built = self.compile(&plain, &additions);
        // Only the language's own command may refuse a submission. A trial program is expected to
        // have errors in its text, and those stand.
        let stands = match &built {
            Ok(Ok(_)) => true,
            Ok(Err(Refusal::Output { text })) if request.kind == BuildKind::Trial => {
                text.contains(name) && !text.contains("fatal error")
            }
            _ => false,
        };
        if !stands && !additions.is_empty() {
            additions = Additions::default();
            built = self.compile(&plain, &additions);
        }
        let folder = match built? {
            Ok(folder) => folder,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let mut program = self.program(run.clone(), folder, request.allowance)?;
        program.tool_versions =
            tools.iter().map(|tool| tool.version_mark()).collect::<Result<_>>()?;
        let lacks_runner =
            language.warm.is_some_and(WarmRunner::is_linked) && additions.files.is_empty();
        program.warm = if lacks_runner { None } else { language.warm };
        let environment = &mut program.launch.environment;
        environment.extend(
            language.environment.clone().into_iter().filter(|it| !it.1.contains("{cache}")),
        );
        if request.kind == BuildKind::Sanitized {
            // The check for leaks is turned off. It needs ptrace, which the sandbox forbids, and
            // contest programs do not free their memory anyway.
            environment.push(("ASAN_OPTIONS".into(), "detect_leaks=0:handle_abort=1".into()));
            environment.push(("UBSAN_OPTIONS".into(), "print_stacktrace=1".into()));
        }
        Ok(Ok(Arc::new(program)))
    }

    fn in_parallel(&self, lanes: usize, work: &(dyn Fn() + Sync)) {
        (0..lanes).into_par_iter().for_each(|_| work());
    }

    fn check_interrupt(&self) -> Result<()> {
        interrupt::check_interrupt()
    }
}

impl Sandbox {
    pub fn open(
        table: Arc<Table>,
        use_cache: bool,
        also_readable: Vec<PathBuf>,
    ) -> Result<Sandbox> {
        let (runner, toolbox) = (Runner::start()?, Toolbox::new(table));
        let cache = match use_cache.then(Cache::of_user).flatten() {
            Some(cache) => cache,
            None => Cache::at(runner.private_folder().join("cache"))?,
        };
        let (helpers, headers, surroundings) = Default::default();
        Ok(Sandbox { runner, cache, toolbox, also_readable, helpers, headers, surroundings })
    }

    /// Text that changes with any file that a user has put where compilers and programs can read it,
    /// such as a header or a script that runs submissions.
    pub fn surroundings(&self) -> &str {
        self.surroundings.get_or_init(|| {
            let own_headers = PathBuf::from("/usr/local/include");
            stamp(self.also_readable.iter().chain([&own_headers]))
        })
    }

    fn program(
        &self,
        words: Vec<String>,
        folder: Scratch,
        allowance: Allowance,
    ) -> Result<Fresh<'_>> {
        let tools = self.tools([words.as_slice()])?;
        let mut launch = self.launch(words, &tools, built::limits(allowance));
        launch.readable.push(folder.path().into());
        Ok(Fresh {
            sandbox: self,
            launch,
            folder,
            allowance,
            tool_versions: Vec::new(),
            warm: None,
        })
    }

    /// The folder of a warm runner, which is built when a search first needs it. If that fails,
    /// the search only takes longer.
    fn helper(&self, runner: WarmRunner) -> Option<Arc<Scratch>> {
        let (name, text) = runner.source();
        self.helpers.get(name, || {
            let words = runner.compile().map(split).transpose().ok()?;
            let helper =
                Compilation { language: None, words, run: None, name, text: text.as_bytes() };
            self.compile(&helper, &Additions::default()).ok()?.ok().map(Arc::new)
        })
    }

    /// The installed tools that these commands begin with.
    fn tools<'a>(
        &self,
        commands: impl IntoIterator<Item = &'a [String]>,
    ) -> Result<Vec<Arc<Tool>>> {
        let installed =
            commands.into_iter().map(|words| &words[0]).filter(|name| !name.contains("{dir}"));
        installed.map(|name| self.toolbox.find(name, &self.runner)).collect()
    }

    /// Prepares a command to run in the sandbox. If `words` begins with an installed tool, that
    /// tool has to be the first of `tools`.
    fn launch(&self, mut words: Vec<String>, tools: &[Arc<Tool>], limits: Limits) -> Launch {
        if let Some(tool) = tools.first().filter(|_| !words[0].contains("{dir}")) {
            words[0] = tool.executable.to_string_lossy().into();
        }
        let own = tools.iter().rev().map(|tool| folder_of(&tool.executable).to_path_buf());
        let path = std::env::join_paths(own.chain(os::system_programs())).unwrap_or_default();
        let path = path.to_string_lossy().into();
        // Without a UTF-8 locale the JVM cannot load a class with a Korean name.
        let mut environment = vec![("PATH".into(), path), ("LC_ALL".into(), "C.UTF-8".into())];
        let conda = tools.iter().find_map(|tool| tool.conda_prefix.as_ref());
        environment
            .extend(conda.map(|prefix| ("CONDA_PREFIX".into(), prefix.to_string_lossy().into())));
        let mut readable = [system_paths(), &self.also_readable].concat();
        readable.extend(tools.iter().flat_map(|tool| &tool.readable).cloned());
        readable.sort();
        readable.dedup();
        Launch {
            words,
            environment,
            readable,
            writable: Vec::new(),
            role: Role::Submission,
            limits,
        }
    }
}
