//! This machine as a judge: the sandbox, and a builder that works in it.

use std::sync::Arc;

use super::find::{Content, Obstacle, Submission};
use crate::common::error::{Error, Result, bail};
use crate::judge::language::{MAX_SOURCE_BYTES, split};
use crate::judge::{Build, Builder, Judgement, Note, Program, Refusal};
use crate::system::files::ANY_SIZE;
use crate::system::toolchain::Sandbox;

pub(crate) struct Machine {
    pub sandbox: Arc<Sandbox>,
    pub builder: Builder,
    /// The words of `--cmd`. If given, this command runs every file, and the table of languages is
    /// not used.
    pub command: Option<Vec<String>>,
}

/// Whether a language can be judged on this machine.
pub(crate) struct Checkup {
    pub id: String,
    pub name: String,
    /// The compiler and runtime that the language uses, each with its version.
    pub tools: Vec<String>,
    pub trouble: Option<Error>,
    pub untried: bool,
}

impl Machine {
    /// Builds a submission, and records the outcome in `judgement`. Returns `None` after a compile
    /// error.
    pub fn build(
        &self,
        submission: &Submission,
        judgement: &mut Judgement,
    ) -> Result<Option<Program<'_>>> {
        let (id, builder) = (&submission.language, &self.builder);
        let plain =
            |program| Build { language: id.clone(), notes: Vec::new(), program, refused: None };
        let build = match (&submission.content, &self.command) {
            (Content::Blocked(obstacle), _) => bail!(obstacle),
            (_, Some(words)) => {
                let file = submission
                    .file
                    .as_ref()
                    .map(|it| it.read(ANY_SIZE).map(|all| (it.name(), all)));
                let built =
                    self.sandbox.command(words, file.transpose()?, builder.settings.base)?;
                plain(Ok(builder.program(built, builder.settings.base)))
            }
            (Content::Whole, None) => {
                let file = submission.file.as_ref().expect("only a command has no file");
                match file.read(MAX_SOURCE_BYTES)? {
                    bytes if bytes.len() > MAX_SOURCE_BYTES => plain(Err(Refusal::SourceTooLarge)),
                    bytes => builder.build(id, &bytes)?,
                }
            }
            (&Content::Embedded(ref code, line), None) => {
                let mut build = builder.build(id, code.as_bytes())?;
                build.notes.insert(0, Note::Embedded { line });
                build
            }
            (Content::Typed(code), None) => {
                let (mut build, language) =
                    (builder.build(id, code.as_bytes())?, builder.table.get(id)?.name.clone());
                // This is not reported as a compile error, because the student may not be at fault:
                // baem may have guessed the wrong language, or taken a greeting for code.
                if let Err(refusal) = build.program {
                    bail!(Obstacle::TextDoesNotCompile {
                        language,
                        cause: Error::new(refusal.cut_to(4))
                    });
                }
                build.notes.insert(0, Note::Typed { language });
                build
            }
        };
        Ok(build.record(judgement))
    }

    pub fn examine(&self, id: &str) -> Result<Checkup> {
        let Sandbox { toolbox, runner, .. } = &*self.sandbox;
        let language = self.builder.table.get(id)?;
        let commands = language.compile.iter().chain([&language.run]);
        let mut names =
            commands.map(|it| Ok(split(it)?.swap_remove(0))).collect::<Result<Vec<_>>>()?;
        names.dedup();
        names.retain(|name| !name.contains("{dir}"));
        let missing = names.iter().find_map(|name| toolbox.find(name, runner).err());
        let trouble = missing.or_else(|| self.builder.prove(id).err());
        let with_version = |name: &String| {
            let version = toolbox.version(name, runner).unwrap_or_default();
            format!("{name} {version}").trim_end().to_owned()
        };
        let tools = names.iter().filter(|_| trouble.is_none()).map(with_version).collect();
        Ok(Checkup {
            id: id.into(),
            name: language.name.clone(),
            tools,
            trouble,
            untried: language.untried,
        })
    }
}
