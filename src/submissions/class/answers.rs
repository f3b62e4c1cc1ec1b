//! The table of `--settle`: baem's questions, and what the teacher has answered.

use std::collections::HashSet;
use std::path::Path;

use serde::Serialize;

use super::is_within;
use super::sheet::{MAX_BYTES, Sheet, as_text};
use crate::common::error::{Context, Result, bail};
use crate::common::text::inert;
use crate::submissions::words::is_among;
use crate::system::files::read_bounded;

/// Programs read these headings, so they are English in any locale.
const HEADINGS: [&str; 5] = ["kind", "path", "question", "suggestion", "answer"];
const AGREES: &str = "ok yes y o 예 네";
pub(super) const NONE: &str = "none 없음";
const JUDGE: &str = "judge 채점";

#[derive(Serialize)]
#[serde(tag = "@answer", rename_all = "kebab-case")]
pub(super) enum AnswerError {
    NoColumn { heading: &'static str },
    NoSuggestion { path: String },
    Twice { path: String },
    NoPoints { path: String, answer: String, most: u32 },
    NoFile { path: String },
    NoMember { path: String, member: String, count: usize },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// The answer is a member, several with `+` between them, or `none`.
    Whose,
    /// The answer is points, `judge`, or `none` for a file that is not to count.
    Worth,
}

impl Kind {
    pub fn name(self) -> &'static str {
        if self == Kind::Whose { "whose" } else { "worth" }
    }
}

/// One question. `path` is a member's name where no file is concerned.
pub(crate) struct Asked {
    pub kind: Kind,
    pub path: String,
    pub question: String,
    pub suggestion: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Worth {
    Nothing,
    Points(u32),
}

/// The sheet is kept as the teacher saved it, with any further rows and columns.
#[derive(Clone)]
pub(crate) struct Answers {
    pub sheet: Sheet,
    top: usize,
    /// The column of each of `HEADINGS`.
    columns: [usize; 5],
}

impl Default for Answers {
    fn default() -> Answers {
        Answers {
            sheet: Sheet::of(vec![HEADINGS.map(String::from).into()]),
            top: 0,
            columns: [0, 1, 2, 3, 4],
        }
    }
}

impl Answers {
    pub fn read(path: &Path) -> Result<Answers> {
        Answers::parse(&read_bounded(path, MAX_BYTES)?)
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Answers> {
        let sheet = Sheet::parse(bytes)?;
        if sheet.rows.iter().flatten().all(|cell| cell.trim().is_empty()) {
            return Ok(Answers::default());
        }
        let find = |row: &[String], heading| {
            row.iter().position(|it| it.trim().eq_ignore_ascii_case(heading))
        };
        let top = sheet.rows.iter().position(|row| find(row, "answer").is_some()).unwrap_or(0);
        let mut columns = [0; 5];
        for (column, heading) in columns.iter_mut().zip(HEADINGS) {
            *column =
                find(&sheet.rows[top], heading).context(|| AnswerError::NoColumn { heading })?;
        }
        Ok(Answers { sheet, top, columns })
    }

    fn cells<'r>(&self, row: &'r [String]) -> [&'r str; 5] {
        self.columns.map(|column| row[column].trim())
    }

    fn is_row_of(&self, row: &[String], asked: &Asked) -> bool {
        self.cells(row)[..2] == [asked.kind.name(), &as_text(&asked.path)]
    }

    /// Each path of this kind that has an answer, with `ok` replaced by the suggestion.
    pub(super) fn given(&self, kind: Kind) -> Result<Vec<(String, String)>> {
        let mut given = Vec::<(String, String)>::new();
        for row in &self.sheet.rows[self.top + 1..] {
            let [name, path, _, suggestion, answer] = self.cells(row);
            if answer.is_empty() || name.eq_ignore_ascii_case("whose") != (kind == Kind::Whose) {
                continue;
            }
            let answer = if is_among(AGREES, &answer.to_lowercase()) { suggestion } else { answer };
            let [path, answer] = [path, answer].map(|it| it.trim_start_matches('\'').to_owned());
            if answer.is_empty() {
                bail!(AnswerError::NoSuggestion { path: inert(&path) });
            }
            if given.iter().any(|(earlier, other)| *earlier == path && *other != answer) {
                bail!(AnswerError::Twice { path: inert(&path) });
            }
            given.push((path, answer));
        }
        Ok(given)
    }

    /// The paths that are to be judged although a filter leaves them out.
    pub fn wanted(&self) -> Result<HashSet<String>> {
        let given = self.given(Kind::Worth)?.into_iter();
        Ok(given
            .filter(|(_, it)| is_among(JUDGE, &it.to_lowercase()))
            .map(|(path, _)| path)
            .collect())
    }

    /// Whether the teacher has said what this file is worth, or that it is nobody's.
    pub fn has_decided(&self, label: &str) -> bool {
        let given = |kind| self.given(kind).unwrap_or_default().into_iter();
        let worths = given(Kind::Worth).filter(|(_, it)| !is_among(JUDGE, &it.to_lowercase()));
        let nobodys = given(Kind::Whose).filter(|(_, it)| is_among(NONE, &it.to_lowercase()));
        worths.chain(nobodys).any(|(path, _)| is_within(label, &path))
    }

    pub(super) fn worths(&self, most: u32) -> Result<Vec<(String, Worth)>> {
        let mut worths = Vec::new();
        for (path, answer) in self.given(Kind::Worth)? {
            let answer = answer.to_lowercase();
            match answer.trim_end_matches('점').parse::<f64>() {
                Ok(points) if (0.0..=most.into()).contains(&points) && points.fract() == 0.0 => {
                    worths.push((path, Worth::Points(points as u32)));
                }
                _ if is_among(NONE, &answer) => worths.push((path, Worth::Nothing)),
                _ if is_among(JUDGE, &answer) => {}
                _ => bail!(AnswerError::NoPoints {
                    path: inert(&path),
                    answer: inert(&answer),
                    most
                }),
            }
        }
        Ok(worths)
    }

    /// Lists a question, with this answer or none. A row that it has already is only answered.
    pub fn enter(&mut self, asked: &Asked, answer: &str) {
        let own = [asked.kind.name(), &asked.path, &asked.question, &asked.suggestion, answer]
            .map(as_text);
        if let Some(row) = self.sheet.rows.iter().position(|row| self.is_row_of(row, asked)) {
            if !answer.is_empty() {
                self.sheet.rows[row][self.columns[4]] = answer.into();
            }
            return;
        }
        let mut row = vec![String::new(); self.sheet.rows[0].len()];
        for (column, cell) in self.columns.into_iter().zip(own) {
            row[column] = cell;
        }
        self.sheet.rows.push(row);
    }

    /// Makes the table list these open questions, beside every row that the teacher has written in.
    pub fn ask(&mut self, open: &[Asked]) {
        let mut below = self.sheet.rows.split_off(self.top + 1);
        below.retain(|row| {
            let is_own =
                |column: usize| !self.columns[..4].contains(&column) && !row[column].is_empty();
            (0..row.len()).any(is_own) || open.iter().any(|asked| self.is_row_of(row, asked))
        });
        self.sheet.rows.extend(below);
        for asked in open {
            self.enter(asked, "");
        }
    }
}
