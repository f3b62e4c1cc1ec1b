//! Before a compile error, or a program that passes nothing, is blamed on its author, the
//! toolchain has to pass a program that is known to be right.

use super::{BuildError, BuildKind, Builder};
use crate::problem::game::Game;
use crate::problem::instance::Instance;
use crate::search::executor::Executor;
use crate::search::run::Verdict;
use crate::system::error::{Error, Reason, Result, bail};
use crate::system::language::{Adaptation, split};
use crate::system::text::excerpt;

/// The snake runs straight into the wall, so a program that prints N is right.
const STRAIGHT: &str = "9/0/1/10 D";

/// Whether a language can be judged on this machine.
pub(crate) struct Checkup {
    pub id: String,
    pub name: String,
    /// Each with its version.
    pub tools: Vec<String>,
    pub trouble: Option<Error>,
    pub untried: bool,
}

impl Builder {
    pub fn examine(&self, id: &str) -> Result<Checkup> {
        let toolbox = &self.settings.toolbox;
        let language = toolbox.table.get(id)?;
        let commands = language.compile.iter().chain([&language.run]);
        let mut names =
            commands.map(|it| Ok(split(it)?.swap_remove(0))).collect::<Result<Vec<_>>>()?;
        names.dedup();
        names.retain(|name| !name.contains("{dir}"));
        let missing = names.iter().find_map(|name| toolbox.find(name, &self.runner).err());
        let trouble = missing.or_else(|| self.prove(id).err());
        let with_version = |name: &String| {
            let version = toolbox.version(name, &self.runner).unwrap_or_default();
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

    /// The changes that this machine's compiler needs, or why the language cannot be judged here.
    pub fn prove(&self, id: &str) -> Result<Vec<Adaptation>> {
        self.proofs.get(id, || self.try_proof(id))
    }

    fn try_proof(&self, id: &str) -> Result<Vec<Adaptation>> {
        let mut needed = Vec::new();
        let Ok(language) = self.settings.toolbox.table.get(id) else { return Ok(needed) };
        let Some(proof) = &language.proof else { return Ok(needed) };
        let build = |text: &str, adaptations: &[Adaptation]| {
            Ok(self.build_text(id, text.as_bytes(), BuildKind::Plain, adaptations)?.program)
        };
        for adaptation in &language.adaptations {
            let probe = adaptation.probe.as_ref().unwrap_or(proof);
            let with_it = [&needed[..], std::slice::from_ref(adaptation)].concat();
            let compiles = |adaptations| -> Result<bool> { Ok(build(probe, adaptations)?.is_ok()) };
            if !compiles(&needed)? && compiles(&with_it)? {
                needed = with_it;
            }
        }
        let built: Result<_> = build(proof, &needed);
        let (verdict, detail) = match built? {
            Err(refusal) => (Verdict::Ce, Error::new(refusal.cut_to(4))),
            Ok(program) => {
                let run = program.run(&Game::solved(Instance::literal(STRAIGHT)))?;
                let text = excerpt((run.stdout + &run.stderr).trim(), 4);
                let mut detail = Error::new(Reason::Other { text });
                if let Some(trouble) = run.trouble {
                    detail = detail.within(trouble);
                }
                (run.verdict, detail)
            }
        };
        let (language, code) = (language.name.clone(), verdict.code());
        match verdict {
            Verdict::Ac => Ok(needed),
            Verdict::Tle | Verdict::Mle => {
                bail!(BuildError::ProofOverLimit { language, verdict: code, detail })
            }
            _ => bail!(BuildError::ProofFails { language, verdict: code, detail }),
        }
    }
}
