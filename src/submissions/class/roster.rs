//! The list of a class, as a learning system exports it or a teacher types it.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::columns::{Column, Columns};
use super::sheet::{MAX_BYTES, Sheet};
use crate::common::error::{Context, Result, bail};
use crate::common::text::{excerpt, inert_path};
use crate::submissions::find::System;
use crate::submissions::words::{StudentNumbers, is_number, squeezed, words};
use crate::system::files::read_bounded;

/// Words that mark a row of totals, which is not a member.
const TOTALS: [&str; 8] = ["합계", "총계", "계", "평균", "총원", "total", "sum", "average"];
/// Canvas lists an account of its own, with which teachers try an assignment.
const TEST_STUDENTS: [&str; 4] = ["studenttest", "teststudent", "테스트학생", "학생테스트"];

#[derive(Serialize)]
#[serde(tag = "@roster", rename_all = "kebab-case")]
enum RosterError {
    InFile { path: String },
    Empty,
    NoHeadings,
    SideBySide,
    LineEnd { cell: String },
    Rounded { number: String },
}

pub(crate) struct Roster {
    pub(super) sheet: Sheet,
    pub(super) columns: Columns,
    pub(super) people: Vec<Person>,
    /// The number that Canvas gives to its test account, if the roster lists it.
    pub(super) test_student: Option<String>,
    /// The first text of each row that was skipped because it names no member.
    pub passed_over: Vec<String>,
}

/// What one row says of a member.
#[derive(Default)]
pub(super) struct Person {
    pub row: usize,
    pub names: Vec<String>,
    /// Student numbers and accounts, in the order of their columns.
    pub ids: Vec<String>,
    pub system_number: Option<String>,
    /// The squeezed name of the member's group in Moodle.
    pub team: Option<String>,
    pub handing: Handing,
    pub is_late: bool,
}

/// What Moodle says of a member's work.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Handing {
    #[default]
    Nothing,
    Done,
    /// Any other status, such as a reopened attempt or an extension. No file then does not mean that
    /// the member has earned nothing.
    Unsure,
}

impl Handing {
    fn of(status: &str) -> Handing {
        let says = |words: &[&str]| words.iter().any(|word| status.contains(word));
        if says(&["Submitted for", "Draft", "채점을 위해", "초안"]) {
            Handing::Done
        } else if says(&["No submission", "제출 안", "미제출", "제출하지 않", "없음", "없습니다"])
            && !says(&["Extension", "연장"])
        {
            Handing::Nothing
        } else {
            Handing::Unsure
        }
    }
}

/// Cleans a cell: removes invisible characters, and the separators and `.0` that a spreadsheet adds
/// to a student number.
fn as_typed(cell: &str) -> String {
    let cell = String::from_iter(cell.nfkc().filter(|c| !['\u{200b}', '\u{feff}'].contains(c)));
    let digits =
        cell.trim().trim_end_matches(".0").trim_end_matches(".00").replace([',', '.', ' '], "");
    if digits.chars().all(|c| c.is_ascii_digit()) { digits } else { cell.trim().into() }
}

/// Turns a typed list into a table, if it has all names on one line or only spaces between its
/// columns. Returns `None` for anything else.
fn as_table(rows: &[Vec<String>]) -> Option<Vec<Vec<String>>> {
    if let [row] = rows {
        let cells =
            Vec::from_iter(row.iter().map(|cell| as_typed(cell)).filter(|it| !it.is_empty()));
        let is_alike = |cell: &String| !is_number(cell) && cell.is_ascii() == cells[0].is_ascii();
        if cells.len() > 1 && cells.iter().all(is_alike) {
            return Some(cells.into_iter().map(|cell| vec![cell]).collect());
        }
    }
    let words =
        |row: &Vec<String>| Vec::from_iter(row.concat().split_whitespace().map(String::from));
    let table = Vec::from_iter(rows.iter().map(words));
    let last = table.last().filter(|_| rows[0].len() == 1)?;
    // A name such as `Kim Gaon` or `김 가온` contains a space too. So lines are split at spaces
    // only if every word is a number or has at least two characters and is not ASCII.
    let is_whole = |word: &String| {
        is_number(word.trim_end_matches('.')) || !word.is_ascii() && word.chars().count() > 1
    };
    let fits = |row: &Vec<String>| row.len() == last.len() && row.iter().all(is_whole);
    (last.iter().any(|word| word.len() > 3 && is_number(word)) && table.iter().all(fits))
        .then_some(table.clone())
}

impl Person {
    /// Adds the name in `cell`. A list number or bullet before it is dropped, and a student number
    /// or an account beside it is added to `ids`.
    fn add_name(&mut self, cell: &str) {
        static PARTS: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = r"(?x) ^(?:[0-9]{1,3}(?:[.)]|번?\s)|[-*•]\s)\s*
                | \(\s*(?<within>[!-'*-~]+)\s*\)
                | (?:^|\s|[_-]?(?<before>\p{Hangul})[_-]?) (?<number>[0-9][0-9-]{2,}[0-9]) (?:$|\s|[_-]?(?<after>\p{Hangul}))";
            Regex::new(pattern).expect("a valid pattern")
        });
        let mut name = cell.to_owned();
        // This runs twice, because the match of a list number can consume the space that the
        // pattern needs to find a student number after it.
        for _ in 0..2 {
            let ids =
                PARTS.captures_iter(&name).filter_map(|it| it.name("within").or(it.name("number")));
            self.ids.extend(ids.map(|id| id.as_str().to_owned()));
            name = PARTS.replace_all(&name, "${before} ${after}").trim().into();
        }
        self.names.extend(Some(name).filter(|name| !squeezed(name).is_empty()));
    }

    fn of(row: usize, cells: &[String], kinds: &[Column]) -> Result<Person> {
        let (mut person, mut family, mut given) = (Person { row, ..Person::default() }, "", "");
        for (cell, kind) in cells.iter().zip(kinds) {
            if *kind == Column::Other || squeezed(cell).is_empty() {
                continue;
            } else if cell.contains(['\n', '\r']) && *kind != Column::Status {
                bail!(RosterError::LineEnd {
                    cell: excerpt(cell.lines().next().unwrap_or(cell), 1)
                });
            } else if cell.contains("E+") && cell.parse::<f64>().is_ok() {
                bail!(RosterError::Rounded { number: cell.clone() });
            }
            match kind {
                Column::Name => person.add_name(cell),
                Column::FamilyName => family = cell,
                Column::GivenName => given = cell,
                Column::Id => person.ids.push(cell.clone()),
                Column::SystemNumber => {
                    let digits = cell.rsplit(|c: char| !c.is_ascii_digit()).next();
                    person.system_number = digits.filter(|it| !it.is_empty()).map(String::from);
                }
                Column::Status => {
                    person.handing = Handing::of(cell);
                    person.is_late = cell.contains(" late") || cell.contains('늦');
                }
                Column::Team => person.team = Some(squeezed(cell)),
                Column::Other => {}
            }
        }
        let joined = if family.is_ascii() {
            format!("{given} {family}")
        } else {
            format!("{family}{given}")
        };
        if !joined.trim().is_empty() {
            person.names.insert(0, joined.trim().into());
        }
        Ok(person)
    }

    /// The name to show, and a student number or else an account.
    pub fn name_and_id(&self, system: Option<System>) -> (String, String) {
        // Canvas's own number comes first, because it is the first ID column in Canvas's export.
        let first = self.system_number.iter().filter(|_| system == Some(System::Canvas));
        let ids = first.chain(&self.ids).chain(&self.system_number);
        let name = self.names.iter().chain(ids.clone()).next().cloned().unwrap_or_default();
        let id = ids.filter(|id| **id != name).min_by_key(|id| !is_number(id));
        (name.clone(), id.cloned().unwrap_or_default())
    }
}

impl Roster {
    pub fn read(path: &Path) -> Result<Roster> {
        let bytes = read_bounded(path, MAX_BYTES)?;
        Roster::parse(&bytes).context(|| RosterError::InFile { path: inert_path(path) })
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Roster> {
        let mut sheet = Sheet::parse(bytes)?;
        let typed = |sheet: &Sheet| {
            Vec::from_iter(
                sheet.rows.iter().map(|row| Vec::from_iter(row.iter().map(|it| as_typed(it)))),
            )
        };
        let has_headings = Columns::of(&typed(&sheet)).is_some_and(|it| it.top.is_some());
        if let Some(table) = as_table(&sheet.rows).filter(|_| !has_headings) {
            sheet.rows = table;
        }
        let rows = typed(&sheet);
        let columns = Columns::of(&rows).context(|| RosterError::NoHeadings)?;
        if columns.has_two_lists(&rows) {
            bail!(RosterError::SideBySide);
        }
        let (mut people, mut test_student, mut passed_over) = (Vec::new(), None, Vec::new());
        for (row, cells) in rows.iter().enumerate().skip(columns.top.map_or(0, |top| top + 1)) {
            let person = Person::of(row, cells, &columns.kinds)?;
            let name = squeezed(&person.name_and_id(columns.system).0);
            if columns.system.is_some() && person.system_number.is_none() {
                // A row without the system's number is not a member. Canvas uses such rows for its
                // settings and for the points possible.
                passed_over.extend(person.names.into_iter().filter(|_| name != "pointspossible"));
            } else if columns.system == Some(System::Canvas) && TEST_STUDENTS.contains(&&*name) {
                test_student = person.system_number;
                passed_over.extend(person.names);
            } else if name.is_empty()
                || cells.iter().any(|it| TOTALS.contains(&&*squeezed(it)))
                || columns.is_headings(cells)
            {
                let text = cells.iter().find(|cell| !squeezed(cell).is_empty() && !is_number(cell));
                passed_over.extend(text.map(|text| excerpt(text, 1)));
            } else {
                people.push(person);
            }
        }
        if people.is_empty() {
            bail!(RosterError::Empty);
        }
        Ok(Roster { sheet, columns, people, test_student, passed_over })
    }

    pub fn student_numbers(&self) -> StudentNumbers {
        let ids = self
            .people
            .iter()
            .flat_map(|person| person.ids.iter().chain(&person.system_number))
            .flat_map(|id| words(id));
        StudentNumbers(
            ids.map(|word| word.text).filter(|it| it.len() > 3 && is_number(it)).collect(),
        )
    }

    pub fn len(&self) -> usize {
        self.people.len()
    }

    /// The names of a workbook's visible sheets. Only the first one was read.
    pub fn sheets(&self) -> &[String] {
        &self.sheet.names
    }

    pub fn has_headings(&self) -> bool {
        self.columns.top.is_some()
    }

    /// The headings of the columns that gave the names, and of those that gave the IDs. Without
    /// headings, a column is named by its first cell.
    pub fn used_columns(&self) -> [Vec<String>; 2] {
        let row = &self.sheet.rows[self.columns.top.unwrap_or(self.people[0].row)];
        let of = |kinds: &[Column]| {
            let used = row.iter().zip(&self.columns.kinds).filter(|(_, kind)| kinds.contains(kind));
            used.map(|(cell, _)| excerpt(cell.trim(), 1)).take(20).collect()
        };
        [
            of(&[Column::Name, Column::FamilyName, Column::GivenName]),
            of(&[Column::Id, Column::SystemNumber]),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::locale::Locale;

    fn titles(bytes: impl AsRef<[u8]>) -> Result<String, String> {
        let roster =
            Roster::parse(bytes.as_ref()).map_err(|error| Locale::English.words(&error))?;
        let each = roster.people.iter().map(|it| it.name_and_id(roster.columns.system));
        Ok(Vec::from_iter(each.map(|(name, id)| format!("{name}={id}"))).join(" "))
    }

    #[test]
    fn every_way_of_saving_or_typing_gives_the_same_class() {
        let clean = "학번,이름\n20231234,김하나\n20235678,이두리\n";
        let utf16 = format!("\u{feff}{}", clean.replace(',', "\t"));
        let mut saved = vec![
            encoding_rs::EUC_KR.encode(clean).0.into(),
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Sheet::parse(clean.as_bytes()).unwrap().to_workbook().unwrap(),
        ];
        saved.extend([
            clean,
            &format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            &clean.replace(',', ";").replace('\n', "\r"),
            "자료구조 1분반,,,\n,,,\n번호,학과,학번,성 명\n1,컴공,20231234,\"김하나 \"\n2,수학,20235678,이두리\n,,,",
            "출석부\n과목,자료구조\n이름,박교수\n1\n2\n3\n4\n학번(8자리),학생이름\n20231234,김하나\n학번,이름\n20235678,이두리\n합계,2명",
            "이름,학번\n-,-\n김하나,\"20,231,234\"\n이두리,20235678.0",
            "성,이름,학번\n김,하나,20231234\n이,두리,20235678",
            "1,김하나,20231234\n\n2,이두리,20235678",
            "컴공,김하나,20231234\n경영,이두리,20235678",
            "20231234,김하나,경영\n20235678,이두리,경영",
            "김하나 20231234\n이두리 20235678",
            "학번 이름\n20231234 김하나\n20235678 이두리",
            "컴공 김하나 20231234\n경영 이두리 20235678",
            "1. 김하나(20231234)\n2) 20235678_이두리",
            "김하나 20231234, 이두리 20235678",
        ].map(|text| text.as_bytes().to_vec()));
        for bytes in saved {
            let text = String::from_utf8_lossy(&bytes);
            assert_eq!(titles(&bytes).as_deref(), Ok("김하나=20231234 이두리=20235678"), "{text}");
        }
    }

    #[test]
    fn the_exports_of_systems_give_their_members_and_nobody_else() {
        for (text, members) in [
            ("식별자,전체 이름,성적,최대 성적\n참가자101,학생 일,,100.00", "학생 일=101"),
            ("Identifier,Status,Grade\nParticipant 7,Submitted,", "7="),
            (
                "Student,ID,SIS Login ID,Section,A (7)\n,,,,Manual Posting\n    Points Possible,,,,10\n\
                 \"A, B\",101,ab,1,\n\"Student, Test\",109,0f,1,",
                "A, B=101",
            ),
            ("LastName;FirstName;ID;SIS Login ID;Section\nKim;Gaon;5;gk;1", "Gaon Kim=5"),
            ("identifier,github_username,github_id,name\n일,one,90001,Il\n삼,,,", "일=one 삼="),
            ("이름,백준 ID,깃허브 주소,주소\n가온,gaon,github.com/g,서울", "가온=gaon"),
            ("가온, 나래", "가온= 나래="),
            ("1. 가온\n- Na Rae\nkim_2023", "가온= Na Rae= kim_2023="),
            ("컴공,가온,20260001", "가온=20260001"),
            ("가온,gaon\n나래,narae", "가온=gaon 나래=narae"),
        ] {
            assert_eq!(titles(text).as_deref(), Ok(members), "{text}");
        }
    }

    #[test]
    fn what_cannot_be_read_with_certainty_is_refused() {
        let wide = format!("이름{}\n{}", ",".repeat(100), "가\n".repeat(50_000));
        for (text, words) in [
            ("이름,학번\n김하나,2.02E+09\n", "rounded"),
            ("김하나,2.02E+09\n", "rounded"),
            ("이름\n\"가온\n나래\n", "line 2"),
            ("이름\n\"가온\n\"나래\n", "line end"),
            ("가온,나래\n다온,라온", "headings"),
            ("kim,lee\npark,choi", "headings"),
            ("학번,이름,,학번,이름\n20260001,가온,,20260003,다솜", "side by side"),
            ("20260001,가온,20260003,다솜\n20260002,나래,20260004,라온", "side by side"),
            ("이름,학번\n", "nobody"),
            (&wide, "cells"),
        ] {
            assert!(
                titles(text).is_err_and(|error| error.contains(words)),
                "{words}: {:?}",
                titles(text)
            );
        }
    }
}
