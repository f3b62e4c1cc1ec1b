//! What this machine can judge, and how safely.

use super::locale::{say, words};
use super::style::{BAD, GOOD, WARN, padded, paint};
use crate::common::text::inert;
use crate::submissions::Checkup;
use crate::system::runner::Protections;

pub(crate) fn render(checkups: &[Checkup], sandbox: Protections) -> String {
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    let mut text = format!("baem {version}, {system} {}\n\n", std::env::consts::ARCH);
    let mark = |works: bool, style| match works {
        true => paint(GOOD, padded(&say!("doctor-yes"), 4)),
        false => paint(style, padded(&say!("doctor-no"), 4)),
    };
    text += &(say!("doctor-languages") + "\n");
    for Checkup { id, name, tools, trouble, untried } in checkups {
        let mut detail = trouble.as_ref().map_or_else(|| tools.join(", "), words);
        if *untried {
            detail += &format!(" ({})", say!("doctor-untried"));
        }
        let (id, name) = (padded(&inert(id), 7), padded(&inert(name), 12));
        text += &format!("  {} {id} {name} {}\n", mark(trouble.is_none(), BAD), inert(&detail));
    }
    text += &format!("\n{}\n", say!("doctor-sandbox"));
    for (is_active, name) in [
        (sandbox.files, say!("doctor-files")),
        (sandbox.network, say!("doctor-network")),
        (sandbox.processes, say!("doctor-processes")),
        (sandbox.memory, say!("doctor-memory")),
    ] {
        text += &format!("  {} {name}\n", mark(is_active, WARN));
    }
    text
}
