//! The roster with the scores filled in, in the form that its learning system imports.

use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;

use super::Member;
use super::columns::Column;
use super::roster::Roster;
use super::sheet::Sheet;
use crate::common::error::{Context, Result, bail};
use crate::submissions::find::{System, recognise};
use crate::submissions::words::{StudentNumbers, squeezed};

/// What a new column is called in Canvas, where it becomes a new assignment.
const ASSIGNMENT: &str = "BOJ 3190";

#[derive(Serialize)]
#[serde(tag = "@gradebook", rename_all = "kebab-case")]
enum GradebookError {
    WhichColumn { titles: Vec<String> },
    NoMaximum { found: String },
    NotWorkbook,
    Scale,
}

pub(crate) struct Gradebook<'r> {
    roster: &'r Roster,
    sheet: Sheet,
    score: usize,
    feedback: Option<usize>,
    /// For each member, the text of the cell that gives the maximum grade in the learning system.
    maxima: Vec<Option<String>>,
    is_workbook: bool,
}

/// The finished gradebook, and what happened to the members' rows.
#[derive(Default)]
pub(crate) struct Filled {
    pub bytes: Vec<u8>,
    pub graded: usize,
    /// Members who had another grade or comment in the roster, which is now replaced.
    pub replaced: Vec<String>,
    /// Members whose row was left unchanged.
    pub left: Vec<String>,
    /// Whether Moodle gets a 0, which some of its releases drop.
    pub has_zero_for_moodle: bool,
    /// Whether a row has a date that Moodle cannot read back, so that it takes the row for stale.
    pub has_unreadable_date: bool,
}

fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())
}

impl<'r> Gradebook<'r> {
    /// Finds the columns, so that a roster that cannot take the scores is refused before judging.
    /// `asked` is the user's choice of a column, and `headings` are those for new columns.
    pub fn of(
        roster: &'r Roster,
        asked: Option<&str>,
        headings: [String; 2],
        is_workbook: bool,
    ) -> Result<Gradebook<'r>> {
        static NUMBERED: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\([0-9]+\)\s*$").expect("a valid pattern"));
        let (system, top, mut sheet) =
            (roster.columns.system, roster.columns.top, roster.sheet.clone());
        if is_workbook && system.is_some() {
            bail!(GradebookError::NotWorkbook);
        }
        let titles = top.map_or(Vec::new(), |top| sheet.rows[top].clone());
        let find = |any: &[&str]| titles.iter().position(|title| any.contains(&&*squeezed(title)));
        if system == Some(System::Moodle) && find(&["scale", "척도"]).is_some() {
            bail!(GradebookError::Scale);
        }
        let points_row = sheet.rows.iter().position(|row| squeezed(&row[0]) == "pointspossible");
        let is_empty = |&column: &usize| {
            roster.people.iter().all(|it| sheet.rows[it.row][column].trim().is_empty())
        };
        let is_assignment = |&column: &usize| {
            NUMBERED.is_match(&titles[column])
                && points_row.is_none_or(|row| !sheet.rows[row][column].starts_with('('))
        };
        let offered = Vec::from_iter((0..titles.len()).filter(|&it| match system {
            Some(System::Canvas) => is_assignment(&it),
            _ => roster.columns.kinds[it] == Column::Other && !titles[it].trim().is_empty(),
        }));
        let those = |fits: &dyn Fn(usize) -> bool| {
            Vec::from_iter(offered.iter().copied().filter(|&it| fits(it)))
        };
        let own = find(&["score", "grade", "점수", "성적"]);
        let fitting = match (asked, system) {
            (Some(asked), _) => match those(&|it| titles[it].trim() == asked.trim())[..] {
                [] => those(&|it| squeezed(&titles[it]).contains(&squeezed(asked))),
                ref exact => exact.into(),
            },
            // A column that already has grades may belong to another assignment. So a column is
            // taken only if its title names this problem, or if it is the only one and is empty.
            (None, Some(System::Canvas)) => those(&|it| {
                recognise(&NUMBERED.replace(&titles[it], ""), &[], &StudentNumbers::default())
                    .is_ok()
                    || offered.len() == 1 && is_empty(&it)
            }),
            (None, Some(System::Moodle)) => Vec::from_iter(own),
            (None, None) => Vec::from_iter(own.filter(is_empty)),
        };
        let may_add =
            asked.is_none() && if system.is_some() { offered.is_empty() } else { own.is_none() };
        if fitting.len() != 1 && !may_add {
            let titles = offered.iter().map(|&it| format!("{:?}", titles[it])).take(50).collect();
            bail!(GradebookError::WhichColumn { titles });
        }
        let feedback = match system {
            Some(System::Moodle) => find(&["feedbackcomments", "피드백코멘트"]),
            Some(System::Canvas) => None,
            None => find(&["feedback", "피드백"]).filter(is_empty),
        };

        let maximum = |row: usize| match (system, fitting.first()) {
            (Some(System::Moodle), _) => {
                find(&["maximumgrade", "최대성적"]).map(|column| (row, column))
            }
            (Some(System::Canvas), Some(&column)) => points_row.map(|row| (row, column)),
            _ => None,
        };
        let maxima = Vec::from_iter(
            roster
                .people
                .iter()
                .map(|it| maximum(it.row).map(|(row, column)| sheet.rows[row][column].clone())),
        );
        if let Some(found) =
            maxima.iter().flatten().find(|it| number(it).is_none_or(|most| most <= 0.0))
        {
            bail!(GradebookError::NoMaximum { found: format!("{found:?}") });
        }

        let mut add = |heading: &str| {
            let cell = |row: usize| if Some(row) == top { heading } else { "" };
            sheet.rows.iter_mut().enumerate().for_each(|(row, cells)| cells.push(cell(row).into()));
            sheet.rows[0].len() - 1
        };
        let score = fitting
            .first()
            .copied()
            .unwrap_or_else(|| add(if system.is_some() { ASSIGNMENT } else { &headings[0] }));
        let feedback = feedback.or_else(|| system.is_none().then(|| add(&headings[1])));
        // Moodle imports only commas, while Canvas also accepts semicolons. Korean Excel needs the
        // byte order mark to recognise UTF-8.
        if system != Some(System::Canvas) || sheet.delimiter != b';' {
            sheet.delimiter = b',';
        }
        sheet.has_byte_order_mark |= system != Some(System::Canvas);
        Ok(Gradebook { roster, sheet, score, feedback, maxima, is_workbook })
    }

    /// The heading of the column that gets the scores.
    pub fn column(&self) -> Option<&str> {
        self.roster.columns.top.map(|top| &*self.sheet.rows[top][self.score])
    }

    pub fn takes_feedback(&self) -> bool {
        self.feedback.is_some()
    }

    /// Fills in the scores. A row is left unchanged if its member has an open question, has a word
    /// such as `EX` for a grade, or handed in nothing and has a grade already. A score of `most`
    /// earns the learning system's maximum grade.
    pub fn filled(
        &self,
        members: &[Member],
        most: u32,
        feedback: impl Fn(&Member) -> String,
    ) -> Result<Filled> {
        let (mut sheet, mut filled, system) =
            (self.sheet.clone(), Filled::default(), self.roster.columns.system);
        let (top, is_moodle) = (self.roster.columns.top, system == Some(System::Moodle));
        let headings =
            top.map_or(Vec::new(), |top| sheet.rows[top].iter().map(|it| squeezed(it)).collect());
        let graded_at = headings
            .iter()
            .position(|it| ["lastmodifiedgrade", "마지막수정됨성적"].contains(&&**it));
        let mut uploaded: Vec<usize> = top.into_iter().collect();
        if let Some(row) = sheet.rows.iter().position(|row| squeezed(&row[0]) == "pointspossible")
            && sheet.rows[row][self.score].is_empty()
        {
            sheet.rows[row][self.score] = most.to_string();
            uploaded.push(row);
        }
        for ((member, person), maximum) in members.iter().zip(&self.roster.people).zip(&self.maxima)
        {
            let row = &mut sheet.rows[person.row];
            let old = row[self.score].trim();
            let stays = member.is_open()
                || !old.is_empty() && old != "-" && number(old).is_none()
                || member.is_missing() && !old.is_empty();
            let Some(score) = member.score.filter(|_| !stays) else {
                filled.left.push(member.title());
                continue;
            };
            let grade = match maximum {
                Some(cell) => {
                    let points = number(cell)
                        .context(|| GradebookError::NoMaximum { found: cell.clone() })?;
                    let grade = format!("{:.2}", points * f64::from(score) / f64::from(most));
                    if cell.contains(',') { grade.replace('.', ",") } else { grade }
                }
                None => score.to_string(),
            };
            let mut replaces = !old.is_empty() && number(old) != number(&grade);
            row[self.score] = grade;
            if let Some(column) = self.feedback {
                let mut line = feedback(member);
                if is_moodle {
                    // Moodle shows the comment as HTML.
                    line = line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                }
                replaces |= !row[column].trim().is_empty() && row[column] != line;
                row[column] = line;
            }
            filled.has_zero_for_moodle |= is_moodle && score == 0;
            filled.has_unreadable_date |= graded_at.is_some_and(|column| !row[column].is_ascii());
            filled.graded += 1;
            uploaded.push(person.row);
            filled.replaced.extend(replaces.then(|| member.title()));
        }
        // A learning system takes each cell that differs from its own for a change, and so would undo
        // what was entered there since the export. It gets only what baem has graded.
        if system.is_some() {
            sheet.rows = uploaded.into_iter().map(|row| sheet.rows[row].clone()).collect();
        }
        if system == Some(System::Canvas) {
            let identity = headings.iter().position(|it| it == "section").unwrap_or(0);
            for row in &mut sheet.rows {
                *row = [&row[..=identity], &row[self.score..=self.score]].concat();
            }
        }
        filled.bytes = if self.is_workbook { sheet.to_workbook()? } else { sheet.to_text()? };
        Ok(filled)
    }
}
