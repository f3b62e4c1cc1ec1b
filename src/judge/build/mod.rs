//! Builds a source text into a program that can run, or returns the compiler's error.

mod data_files;
mod proof;

use std::sync::Arc;

use regex::Regex;
use serde::Serialize;

use super::judgement::Judgement;
use super::language::{
    self, Adaptation, Advice, Language, MAX_SOURCE_BYTES, Rewrites, Source, Table,
};
use super::listing::Listing;
use super::note::{Note, Refusal};
use super::program::{Program, Start};
use super::toolchain::{Allowance, BuildKind, Built, Request, Toolchain};
use crate::common::error::{Context, Error, Result, bail};
use crate::common::memo::Memo;
use crate::common::text::excerpt;
use crate::search::run::Verdict;
use crate::syntax::JavaNames;

/// How GCC and Clang say that the linker has failed.
const LINK_ERRORS: [&str; 2] = ["ld returned", "linker command failed"];

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Settings {
    /// The time and memory limits, before a language's extra allowance is added.
    pub base: Allowance,
    /// Refuse what BOJ would refuse.
    pub strict: bool,
    /// The user has asked for a fresh process for every game, also in searches.
    pub is_cold: bool,
    /// Whether to search for the faulty line of a rejected program by trying small edits.
    pub tries_edits: bool,
    /// How many runs to make at once. No result depends on this.
    #[serde(skip)]
    pub lanes: usize,
}

pub(crate) struct Builder {
    pub toolchain: Arc<dyn Toolchain>,
    pub table: Arc<Table>,
    pub settings: Settings,
    proofs: Memo<Result<Vec<Adaptation>>>,
}

pub(crate) struct Build<'b> {
    pub language: String,
    pub notes: Vec<Note>,
    pub program: Result<Program<'b>, Refusal>,
    /// The text that the compiler refused.
    pub refused: Option<Listing>,
}

#[derive(Serialize)]
#[serde(tag = "@build", rename_all = "kebab-case")]
enum BuildError {
    Mismatch { advice: Advice, output: String },
    CannotRetry { own: String, other: String },
    ProofOverLimit { language: String, verdict: &'static str, detail: Error },
    ProofFails { language: String, verdict: &'static str, detail: Error },
}

impl<'b> Build<'b> {
    /// Records the outcome of the build in `judgement`. Returns `None` after a compile error.
    pub fn record(self, judgement: &mut Judgement) -> Option<Program<'b>> {
        (judgement.language, judgement.notes) = (self.language, self.notes);
        judgement.verdict = Some(if self.program.is_ok() { Verdict::Ac } else { Verdict::Ce });
        if let (Some(listing), Err(Refusal::Output { text })) = (self.refused, &self.program) {
            judgement.lines = listing.lines(listing.compile_error(text));
            judgement.listing = Some(listing.into());
        }
        let program = self.program.map_err(|refusal| judgement.refusal = Some(refusal)).ok()?;
        judgement.allowance = Some(program.allowance);
        Some(program)
    }
}

impl Builder {
    pub fn new(toolchain: Arc<dyn Toolchain>, table: Arc<Table>, settings: Settings) -> Builder {
        Builder { toolchain, table, settings, proofs: Memo::default() }
    }

    /// Builds a text in the language `id`. If it does not compile, the language in `retry_as` is
    /// tried too, unless the settings are strict. An error means that the text could not be judged
    /// at all, as when a compiler is missing.
    pub fn build(&self, id: &str, bytes: &[u8]) -> Result<Build<'_>> {
        let (build, language) = (self.build_as(id, bytes, BuildKind::Plain)?, self.table.get(id)?);
        // A text that only fails to link is in the right language. As another, it could mean
        // something else.
        let retries = match &build.program {
            Err(Refusal::Output { text }) => !LINK_ERRORS.iter().any(|sign| text.contains(sign)),
            other => other.is_err(),
        };
        let (Some(next), true, false) = (&language.retry_as, retries, self.settings.strict) else {
            return Ok(build);
        };
        let (own, other) = (language.name.clone(), self.table.get(next)?.name.clone());
        let mut retried = self
            .build_as(next, bytes, BuildKind::Plain)
            .context(|| BuildError::CannotRetry { own: own.clone(), other: other.clone() })?;
        retried.notes.push(Note::JudgedAs { own, other });
        Ok(if retried.program.is_ok() { retried } else { build })
    }

    /// Builds a text in exactly this language. If it does not compile, the toolchain is tested, and
    /// the build is repeated with other flags if this machine's compiler needs them.
    pub(super) fn build_as(&self, id: &str, bytes: &[u8], kind: BuildKind) -> Result<Build<'_>> {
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

    /// Builds `text` as the trial program of `original`. If it does not compile, the inner error
    /// holds the compiler's whole output.
    pub(super) fn build_trial(
        &self,
        original: &Program<'_>,
        id: &str,
        text: &str,
    ) -> Result<Result<Program<'_>, String>> {
        let mut adaptations = self.proofs.known(id).and_then(Result::ok).unwrap_or_default();
        adaptations.extend(self.table.get(id)?.syntax.map(Adaptation::for_trial));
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

    fn build_text(
        &self,
        id: &str,
        bytes: &[u8],
        kind: BuildKind,
        adaptations: &[Adaptation],
    ) -> Result<Build<'_>> {
        let language = self.table.get(id)?;
        let refused = |notes, refusal| {
            Ok(Build { language: id.into(), notes, program: Err(refusal), refused: None })
        };
        // Code from a post is padded with blank lines to keep its line numbers. The author did not
        // write those, so blank lines do not count towards the size limit.
        let blank = bytes.windows(2).filter(|pair| pair == b"\n\n").count();
        if bytes.len() - blank > MAX_SOURCE_BYTES {
            return refused(Vec::new(), Refusal::SourceTooLarge);
        }
        let (source, strict, mut notes) = (Source::decode(bytes), self.settings.strict, Vec::new());
        let is_java = language.source.contains("{public}");
        let names =
            if is_java && !strict { JavaNames::of(&source.text) } else { JavaNames::required() };
        if let Some(encoding) = source.saved_as.filter(|_| !strict) {
            notes.push(Note::SavedAs { encoding: encoding.into() });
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
        let (name, allowance) = (named(&language.source), self.allowance(language, kind));
        let request = Request { language, kind, file_name: &name, text, compile, run, allowance };
        let built = match self.toolchain.build(&request)? {
            Ok(built) => built,
            Err(refusal) if kind == BuildKind::Trial => return refused(notes, refusal),
            Err(refusal) => {
                if let Refusal::Output { text } = &refusal {
                    rule_out_mismatch(language, text)?;
                    let applies =
                        |sign: &str| Regex::new(sign).is_ok_and(|sign| sign.is_match(text));
                    let hints = language.hints.iter().filter(|(sign, _)| applies(sign));
                    notes.extend(hints.map(|(_, hint)| Note::Hint { advice: Advice::of(hint) }));
                }
                let listing = Listing { language: id.into(), name, text: source.text };
                let build = refused(notes, refusal.cut_to(30));
                return build.map(|build| Build { refused: Some(listing), ..build });
            }
        };

        if names.main != "Main" || names.public != "Main" {
            notes.push(Note::RanClass { main: names.main.clone() });
        }

        let mut program = self.program(built, allowance);
        program.out_of_memory = language.out_of_memory.as_deref().map(Regex::new).transpose()?;
        program.rewrites = language.rewrites.clone();
        program.has_relative_stdin = Source::has_relative_stdin(&rewritten);
        program.start = match language.warm {
            Some(_) if !self.settings.is_cold => Start::Warm,
            Some(runner) if !runner.is_linked() => Start::Cold,
            _ => Start::Quick,
        };
        if kind != BuildKind::Trial {
            notes.extend(data_files::supply(&mut program, source.data_files(), strict)?);
        }
        let listing = Listing { language: id.into(), name, text: source.text };
        program.listing = Some(listing.into());
        Ok(Build { language: id.into(), notes, program: Ok(program), refused: None })
    }

    fn allowance(&self, language: &Language, kind: BuildKind) -> Allowance {
        let Allowance { cpu_ms, memory_kib } = self.settings.base;
        let scaled = |base: u64, [factor, extra]: [u16; 2], unit: u64| {
            base * u64::from(factor) + u64::from(extra) * unit
        };
        // Sanitizers make a program slower and larger, which is not its own fault.
        let (slower, larger) = if kind == BuildKind::Sanitized { (10, 8) } else { (1, 1) };
        Allowance {
            cpu_ms: slower * scaled(cpu_ms, language.time, 1000),
            memory_kib: larger * scaled(memory_kib, language.memory, 1024),
        }
    }

    /// Wraps `built` as a program that has no source text and no settings of a language.
    pub fn program<'b>(&'b self, built: Arc<dyn Built + 'b>, allowance: Allowance) -> Program<'b> {
        Program {
            toolchain: &*self.toolchain,
            built,
            allowance,
            out_of_memory: None,
            data_files: Vec::new(),
            rewrites: Rewrites::default(),
            has_relative_stdin: false,
            listing: None,
            start: Start::Cold,
            lanes: self.settings.lanes,
            listener: &(),
        }
    }
}

/// Returns an error if `output` shows that this machine's compiler or runtime differs from BOJ's,
/// so that the submission is not blamed for it.
fn rule_out_mismatch(language: &Language, output: &str) -> Result<()> {
    for (sign, advice) in &language.mismatches {
        let sign = Regex::new(sign)?;
        if let Some(line) = output.lines().find(|line| sign.is_match(line)) {
            bail!(BuildError::Mismatch { advice: Advice::of(advice), output: excerpt(line, 1) });
        }
    }
    Ok(())
}
