//! The file of `--settle`, and answering its questions in a terminal.

use std::io::IsTerminal;
use std::path::Path;

use super::console::inform;
use super::outputs::Outputs;
use crate::common::error::{Context, Result};
use crate::common::text::{has_extension, inert_path};
use crate::report::locale::say;
use crate::submissions::{Answers, Asked, Kind};
use crate::system::files::{cannot_read, write_whole};
use crate::system::interrupt::check_interrupt;

pub(super) fn read(path: &Path) -> Result<Answers> {
    if path.exists() {
        Answers::read(path).context(cannot_read(path))
    } else {
        Ok(Answers::default())
    }
}

/// Text keeps every cell. A workbook loses its styles and further sheets, so an edited one is copied.
fn write(path: &Path, answers: &Answers, outputs: &Outputs) -> Result<()> {
    match has_extension(path, &["xlsx"]) {
        true => outputs.deliver(path, &answers.sheet.to_workbook()?),
        false => write_whole(path, &answers.sheet.to_text()?),
    }
}

/// Makes the file list the `open` questions. It is read anew, since the teacher may have saved it
/// during the run.
pub(super) fn list(path: &Path, open: &[Asked], outputs: &Outputs) -> Result<()> {
    let saved = read(path)?;
    let mut answers = saved.clone();
    answers.ask(open);
    if path.exists() && answers.sheet.rows == saved.sheet.rows {
        Ok(())
    } else {
        write(path, &answers, outputs)
    }
}

/// Asks each question if someone is at the terminal, and saves each answer at once. Returns whether
/// any was answered.
pub(super) fn interview(path: &Path, open: &[Asked], outputs: &Outputs) -> Result<bool> {
    if open.is_empty() || !std::io::stdin().is_terminal() || !std::io::stderr().is_terminal() {
        return Ok(false);
    }
    inform(say!("settle-offer", count = open.len(), path = inert_path(path)));
    let (mut answers, mut has_answered) = (read(path)?, false);
    for asked in open {
        inform(format_args!("\n{}: {}", asked.path, asked.question));
        let suggestion = Some(&asked.suggestion).filter(|it| !it.is_empty());
        inform(match asked.kind {
            Kind::Whose => say!("settle-whose", suggestion),
            Kind::Worth => say!("settle-worth", suggestion),
        });
        let mut line = String::new();
        let has_ended = std::io::stdin().read_line(&mut line)? == 0;
        check_interrupt()?;
        if has_ended || line.trim() == "q" {
            break;
        }
        if !line.trim().is_empty() {
            answers.enter(asked, line.trim());
            write(path, &answers, outputs)?;
            has_answered = true;
        }
    }
    Ok(has_answered)
}
