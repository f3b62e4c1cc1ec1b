//! Tests the toolchain with a program that is known to be right, which is called its proof. This
//! happens before an author is blamed for a compile error or for a program that passes no test.

use super::{BuildError, BuildKind, Builder, rule_out_mismatch};
use crate::common::error::{Error, Reason, Result, bail};
use crate::common::text::excerpt;
use crate::judge::language::Adaptation;
use crate::problem::game::Game;
use crate::problem::instance::Instance;
use crate::search::executor::Executor;
use crate::search::run::Verdict;

/// The snake runs straight into the wall, so a program that prints N is right.
const STRAIGHT: &str = "9/0/1/10 D";

impl Builder {
    /// Tests the toolchain of a language, once. Returns the changes to the flags that this
    /// machine's compiler needs, or an error that says why the language cannot be judged here.
    pub fn prove(&self, id: &str) -> Result<Vec<Adaptation>> {
        self.proofs.get(id, || self.try_proof(id))
    }

    fn try_proof(&self, id: &str) -> Result<Vec<Adaptation>> {
        let mut needed = Vec::new();
        let Ok(language) = self.table.get(id) else { return Ok(needed) };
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
                rule_out_mismatch(language, &run.stderr)?;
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
