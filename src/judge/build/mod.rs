//! From a file as it was saved to a program that runs, or to the compiler's complaint.

mod cache;
mod command;
mod compile;
mod data_files;
mod proof;
mod warm;

use std::path::PathBuf;
use std::sync::Arc;

use regex::Regex;
use serde::Serialize;

use cache::Cache;
pub(super) use compile::COMPILER_MESSAGES;
pub(crate) use proof::Checkup;

use super::find::{Content, Submission};
use super::lines::Listing;
use super::note::{Note, Refusal};
use super::program::{Allowance, Program};
use crate::system::error::{Context, Error, Result, bail};
use crate::system::files::{folder_of, read_regular};
use crate::system::language::{
    self, Adaptation, JavaNames, MAX_SOURCE_BYTES, Rewrites, Source, Tool, Toolbox,
};
use crate::system::memo::Memo;
use crate::system::os;
use crate::system::runner::{HAS_WARM_RUNNERS, Launch, Limits, Role, Runner, Scratch};

pub(crate) struct Settings {
    pub toolbox: Toolbox,
    /// Before each language's extra.
    pub base: Allowance,
    /// Refuse what BOJ would refuse.
    pub strict: bool,
    /// Runs every file in place of the table.
    pub command: Option<Vec<String>>,
    pub use_cache: bool,
    /// Start a fresh process for every game, also while searching.
    pub is_cold: bool,
    /// Search for a rejection's line with counters and small edits.
    pub locates: bool,
    pub also_readable: Vec<PathBuf>,
}

pub(crate) struct Builder {
    pub runner: Runner,
    pub settings: Settings,
    cache: Cache,
    proofs: Memo<Result<Vec<Adaptation>>>,
    /// The folder of each warm runner, if it could be built.
    helpers: Memo<Option<Arc<Scratch>>>,
}

pub(crate) struct Build<'b> {
    pub language: String,
    pub notes: Vec<Note>,
    pub program: Result<Program<'b>, Refusal>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BuildKind {
    Plain,
    Sanitized,
    Trial,
}

#[derive(Serialize)]
#[serde(tag = "@build", rename_all = "kebab-case")]
enum BuildError {
    CompilerMissing { program: String, output: String },
    CannotRetry { own: String, other: String },
    ProofOverLimit { language: String, verdict: &'static str, detail: Error },
    ProofFails { language: String, verdict: &'static str, detail: Error },
}

impl Builder {
    pub fn open(settings: Settings) -> Result<Builder> {
        let runner = Runner::start()?;
        let cache = match settings.use_cache.then(Cache::of_user).flatten() {
            Some(cache) => cache,
            None => Cache::at(runner.private_folder().join("cache"))?,
        };
        Ok(Builder { runner, settings, cache, proofs: Memo::default(), helpers: Memo::default() })
    }

    /// An error means that the file could not be judged at all, as when a compiler is missing.
    pub fn build(&self, submission: &Submission) -> Result<Build<'_>> {
        if let Content::Blocked(obstacle) = &submission.content {
            bail!(obstacle);
        }
        if let Some(words) = &self.settings.command {
            let program = Ok(self.command(words, submission.file.as_deref())?);
            return Ok(Build { language: submission.language.clone(), notes: Vec::new(), program });
        }
        let mut build = self.build_as(submission, &submission.language, BuildKind::Plain)?;
        let language = self.settings.toolbox.table.get(&submission.language)?;
        if let Some(other) = &language.retry_as
            && build.program.is_err()
            && !self.settings.strict
        {
            let (own, name) = (&language.name, &self.settings.toolbox.table.get(other)?.name);
            let retried = self
                .build_as(submission, other, BuildKind::Plain)
                .context(|| BuildError::CannotRetry { own: own.clone(), other: name.clone() })?;
            if retried.program.is_ok() {
                build = retried;
                build.notes.push(Note::JudgedAs { own: own.clone(), other: name.clone() });
            }
        }
        if let Content::Embedded(_, line) = submission.content {
            build.notes.insert(0, Note::Embedded { line });
        }
        Ok(build)
    }

    pub(super) fn build_as(
        &self,
        submission: &Submission,
        id: &str,
        kind: BuildKind,
    ) -> Result<Build<'_>> {
        let bytes = match &submission.content {
            Content::Embedded(code, _) => code.clone().into_bytes(),
            _ => read_regular(
                submission.file.as_deref().expect("only a command has no file"),
                MAX_SOURCE_BYTES,
            )?,
        };
        self.build_bytes(id, &bytes, kind)
    }

    /// With the compiler's flags adapted to this machine, if they have to be.
    pub(super) fn build_bytes(&self, id: &str, bytes: &[u8], kind: BuildKind) -> Result<Build<'_>> {
        let known = self.proofs.known(id).and_then(Result::ok).unwrap_or_default();
        let build = self.build_text(id, bytes, kind, &known)?;
        if build.program.is_ok() {
            return Ok(build);
        }
        let needed = self.prove(id)?;
        if needed.len() == known.len() {
            Ok(build)
        } else {
            self.build_text(id, bytes, kind, &needed)
        }
    }

    /// The trial program of `original`, or all that the compiler has against it.
    pub(super) fn build_trial(
        &self,
        original: &Program<'_>,
        id: &str,
        text: &str,
    ) -> Result<Result<Program<'_>, String>> {
        let mut adaptations = self.proofs.known(id).and_then(Result::ok).unwrap_or_default();
        adaptations.extend(self.settings.toolbox.table.get(id)?.syntax.map(Adaptation::for_trial));
        Ok(match self.build_text(id, text.as_bytes(), BuildKind::Trial, &adaptations)?.program {
            Ok(program) => Ok(Program {
                data_files: original.data_files.clone(),
                has_relative_stdin: original.has_relative_stdin,
                ..program
            }),
            Err(Refusal::Output { text }) => Err(text),
            Err(_) => Err(String::new()),
        })
    }

    /// Builds a program from its text, which need not be in any file.
    fn build_text(
        &self,
        id: &str,
        bytes: &[u8],
        kind: BuildKind,
        adaptations: &[Adaptation],
    ) -> Result<Build<'_>> {
        let language = self.settings.toolbox.table.get(id)?;
        let refused =
            |notes, refusal| Ok(Build { language: id.into(), notes, program: Err(refusal) });
        if bytes.len() > MAX_SOURCE_BYTES {
            return refused(Vec::new(), Refusal::SourceTooLarge);
        }
        let (source, strict, mut notes) = (Source::decode(bytes), self.settings.strict, Vec::new());
        let is_java = language.source.contains("{public}");
        let names =
            if is_java && !strict { JavaNames::of(&source.text) } else { JavaNames::required() };
        if let Some(encoding) = source.saved_as.filter(|_| !strict) {
            notes.push(Note::SavedAs { encoding });
        }
        notes.extend(language.untried.then(|| Note::Untried { language: language.name.clone() }));

        let named =
            |text: &str| text.replace("{public}", &names.public).replace("{main}", &names.main);
        let words = |command: &str| -> Result<Vec<String>> {
            Ok(language::split(command)?.iter().map(|word| named(word)).collect())
        };
        let compile =
            if kind == BuildKind::Sanitized { &language.sanitize } else { &language.compile };
        let (mut compile, run) =
            (compile.as_deref().map(words).transpose()?, words(&language.run)?);
        if let Some(words) = &mut compile {
            adaptations.iter().for_each(|adaptation| adaptation.apply(words));
        }
        let rewritten = language.rewrites.applied(&source.text);
        let text = if strict && rewritten == source.text { bytes } else { rewritten.as_bytes() };
        let folder = match self.compile(
            Some(language),
            compile,
            Some(&run),
            &named(&language.source),
            text,
        )? {
            Ok(folder) => folder,
            Err(refusal) if kind == BuildKind::Trial => return refused(notes, refusal),
            Err(refusal) => {
                if let Refusal::Output { text } = &refusal {
                    let applies =
                        |sign: &str| Regex::new(sign).is_ok_and(|sign| sign.is_match(text));
                    let hints = language.hints.iter().filter(|(sign, _)| applies(sign));
                    notes.extend(hints.map(|(_, hint)| Note::Hint { text: hint.clone() }));
                }
                return refused(notes, refusal.cut_to(30));
            }
        };

        if names.main != "Main" || names.public != "Main" {
            notes.push(Note::RanClass { main: names.main.clone() });
        }

        let Allowance { cpu_ms, memory_kib } = self.settings.base;
        let scaled = |base: u64, [factor, extra]: [u16; 2], unit: u64| {
            base * u64::from(factor) + u64::from(extra) * unit
        };
        let mut allowance = Allowance {
            cpu_ms: scaled(cpu_ms, language.time, 1000),
            memory_kib: scaled(memory_kib, language.memory, 1024),
        };
        if kind == BuildKind::Sanitized {
            allowance =
                Allowance { cpu_ms: 10 * allowance.cpu_ms, memory_kib: 8 * allowance.memory_kib };
        }
        let mut program = self.program(run, folder, allowance)?;
        program.out_of_memory = language.out_of_memory.as_deref().map(Regex::new).transpose()?;
        let settings = language.environment.iter().filter(|(_, value)| !value.contains("{cache}"));
        program
            .launch
            .environment
            .extend(settings.map(|(name, value)| (name.clone(), value.clone())));
        if kind == BuildKind::Sanitized {
            // The leak check needs ptrace, and a contest program frees nothing anyway.
            let options =
                [("ASAN", "detect_leaks=0:handle_abort=1"), ("UBSAN", "print_stacktrace=1")];
            let variable = |(name, value): (&str, &str)| (format!("{name}_OPTIONS"), value.into());
            program.launch.environment.extend(options.map(variable));
        }
        program.warm = language.warm.filter(|_| HAS_WARM_RUNNERS && !self.settings.is_cold);
        program.rewrites = language.rewrites.clone();
        program.has_relative_stdin = Source::has_relative_stdin(&rewritten);
        program.is_slow_to_start = language.warm.is_some();
        if kind != BuildKind::Trial {
            notes.extend(data_files::supply(&mut program, source.data_files(), strict)?);
        }
        let listing =
            Listing { language: id.into(), name: named(&language.source), text: source.text };
        program.listing = Some(listing.into());
        Ok(Build { language: id.into(), notes, program: Ok(program) })
    }

    fn program(
        &self,
        words: Vec<String>,
        folder: Scratch,
        allowance: Allowance,
    ) -> Result<Program<'_>> {
        let tools = self.tools([words.as_slice()])?;
        let mut launch = self.launch(words, &tools, allowance.limits());
        launch.readable.push(folder.path().into());
        let runner = &self.runner;
        Ok(Program {
            runner,
            launch,
            folder: folder.into(),
            allowance,
            out_of_memory: None,
            data_files: Vec::new(),
            rewrites: Rewrites::default(),
            has_relative_stdin: false,
            listing: None,
            warm: None,
            is_slow_to_start: false,
            lanes: rayon::current_num_threads(),
        })
    }

    /// The installed tools that these commands begin with.
    fn tools<'a>(
        &self,
        commands: impl IntoIterator<Item = &'a [String]>,
    ) -> Result<Vec<Arc<Tool>>> {
        let installed =
            commands.into_iter().map(|words| &words[0]).filter(|name| !name.contains("{dir}"));
        installed.map(|name| self.settings.toolbox.find(name, &self.runner)).collect()
    }

    /// `tools` begins with the one that `words` names, if that is an installed tool.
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
        let mut readable = [language::system_paths(), &self.settings.also_readable].concat();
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
