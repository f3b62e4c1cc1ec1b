//! Before a compile error, or a program that passes nothing, is blamed on its author, the
//! toolchain has to pass a program that is known to be right.

use anyhow::{Result, anyhow, bail};

use super::{BuildKind, Builder};
use crate::judge::verdict::Verdict;
use crate::problem::game::Game;
use crate::problem::instance::Instance;
use crate::system::language::Adaptation;
use crate::text::excerpt;

/// The snake runs straight into the wall, so a program that prints N is right.
const STRAIGHT: &str = "9/0/1/10 D";

impl Builder {
    /// The changes that this machine's compiler needs, or why the language cannot be judged here.
    pub fn prove(&self, id: &str) -> Result<Vec<Adaptation>> {
        let proven = self.proofs.get(id, || self.try_proof(id).map_err(|why| format!("{why:#}")));
        proven.map_err(|why| anyhow!(why))
    }

    fn try_proof(&self, id: &str) -> Result<Vec<Adaptation>> {
        let mut needed = Vec::new();
        let Ok(language) = self.settings.toolbox.table.get(id) else { return Ok(needed) };
        let Some(proof) = &language.proof else { return Ok(needed) };
        let build = |text: &str, adaptations: &[Adaptation]| {
            Ok(self.build_with(id, text.as_bytes(), BuildKind::Plain, adaptations)?.program)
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
        let (verdict, message) = match built? {
            Err(message) => (Verdict::Ce, message),
            Ok(program) => {
                let run = program.run(&Game::solved(Instance::literal(STRAIGHT)))?;
                (run.verdict, run.trouble().unwrap_or_else(|| run.printed()))
            }
        };
        let (name, message) = (&language.name, excerpt(&message, 4).replace('\n', " | "));
        match verdict {
            Verdict::Ac => Ok(needed),
            Verdict::Tle | Verdict::Mle => bail!(
                "even a tiny right {name} program gets {verdict} here ({message}): \
                 raise --time-limit or --memory-limit"
            ),
            _ => bail!(
                "even a tiny right {name} program gets {verdict} here ({message}): \
                 reinstall its tools, or change its commands with --languages"
            ),
        }
    }
}
