//! What each column of a roster holds, by its heading or else by its cells.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::{Regex, RegexSet};

use crate::submissions::find::System;
use crate::submissions::words::{is_listed, is_number, squeezed, words};

/// The headings are looked for in this many rows, because a title may stand above them.
const TITLE_ROWS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    Name,
    FamilyName,
    GivenName,
    /// A student number, an account name, the URL of an account, or an email address.
    Id,
    /// The number that Moodle or Canvas puts into the file names of a download.
    SystemNumber,
    /// Moodle's column that says whether the work was submitted, and whether it was late.
    Status,
    /// Moodle's group, whose members hand in together.
    Team,
    Other,
}

pub(super) struct Columns {
    /// The row of the headings, if there is one.
    pub top: Option<usize>,
    pub system: Option<System>,
    pub kinds: Vec<Column>,
}

/// Each pattern has to match a whole heading, in lower case and without spaces or punctuation.
const HEADINGS: [(Column, &str); 5] = [
    (Column::FamilyName, "성|lastname|surname|familyname"),
    (Column::GivenName, "firstname|givenname"),
    (
        Column::Name,
        "(학생|수강생|참가자|회원|멤버|전체|한글|국문|영문|영어|student|member|full|korean|english)*\
         (이름|성명|성함|명|name)|학생|수강생|참가자|회원|멤버|student|member|(roster)?identifier",
    ),
    (
        Column::Id,
        "학번|학생번호|수험번호|id번호|idnumber|student(id|number|no)|sis(user|login)id|username|user|login|\
         (백준|boj|baekjoon|solvedac|깃허브|깃헙|github|git|이메일|메일|email|mail)\
         (id|아이디|계정|핸들|닉네임|주소|링크|url|link|handle|username|account|profile|address)?|\
         (user|login|사용자|로그인|학생)?(id|아이디|계정|핸들|닉네임|handle|nickname|account)",
    ),
    (Column::Status, "status|상태"),
];

fn by_heading(heading: &str) -> Column {
    static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
        RegexSet::new(HEADINGS.map(|(_, pattern)| format!("^({pattern})$")))
            .expect("valid patterns")
    });
    let kind = |text: &str| Some(HEADINGS[PATTERNS.matches(&squeezed(text)).iter().next()?].0);
    // A heading may end with a remark in brackets, as in `이름 (Name)` or `학번(8자리)`.
    let without_remark = || kind(heading.split(['(', '[']).next()?);
    kind(heading).or_else(without_remark).unwrap_or(Column::Other)
}

impl Columns {
    /// `None` if there are no headings, and the cells leave open which column has the names.
    pub fn of(rows: &[Vec<String>]) -> Option<Columns> {
        let names_people =
            |cell: &&String| ![Column::Other, Column::Status].contains(&by_heading(cell));
        let counts =
            rows.iter().take(TITLE_ROWS).map(|row| row.iter().filter(names_people).count());
        let Some((top, 1..)) = counts.enumerate().rev().max_by_key(|(_, count)| *count) else {
            return Some(Columns { top: None, system: None, kinds: by_cells(rows)? });
        };
        let mut kinds = Vec::from_iter(rows[top].iter().map(|heading| by_heading(heading)));
        let headings = Vec::from_iter(rows[top].iter().map(|heading| squeezed(heading)));
        let find = |any: &[&str]| headings.iter().position(|heading| any.contains(&&**heading));
        let moodle = find(&["identifier", "식별자"]).filter(|_| find(&["grade", "성적"]).is_some());
        let canvas =
            find(&["id"]).filter(|_| find(&["section"]).and(find(&["sisloginid"])).is_some());
        let system = moodle.map(|_| System::Moodle).or(canvas.map(|_| System::Canvas));
        for (column, kind) in [
            (moodle.or(canvas), Column::SystemNumber),
            // GitHub Classroom's `github_id` is a number that appears in no path, so it is ignored.
            (find(&["githubusername"]).and(find(&["githubid"])), Column::Other),
            (find(&["성"]).and(find(&["이름", "명"])), Column::GivenName),
            (find(&["status", "상태"]).filter(|_| moodle.is_none()), Column::Other),
            (moodle.and(find(&["group", "모둠"])), Column::Team),
        ] {
            column.into_iter().for_each(|column| kinds[column] = kind);
        }
        Some(Columns { top: Some(top), system, kinds })
    }

    /// Whether each row holds two members, as in an attendance list that is printed in two halves.
    pub fn has_two_lists(&self, rows: &[Vec<String>]) -> bool {
        let Some(top) = self.top else {
            let numbers = rows.iter().map(|row| {
                row.iter().filter(|it| it.len() > 4 && is_number(it) && !it.starts_with("01"))
            });
            return numbers.into_iter().any(|row| row.count() > 1);
        };
        let names = rows[top].iter().zip(&self.kinds).filter(|(_, kind)| **kind == Column::Name);
        let names = Vec::from_iter(names.map(|(heading, _)| squeezed(heading)));
        HashSet::<&String>::from_iter(&names).len() < names.len()
    }

    pub fn is_headings(&self, row: &[String]) -> bool {
        let used = row
            .iter()
            .zip(&self.kinds)
            .filter(|(_, kind)| [Column::Name, Column::Id].contains(kind));
        self.top.is_some()
            && used.clone().count() > 0
            && used.into_iter().all(|(cell, kind)| by_heading(cell) == *kind)
    }
}

/// Guesses the columns of a roster without headings. A column of long numbers holds student
/// numbers, and the column that looks most like names holds the names. A column of departments or
/// teams must not be mistaken for either.
fn by_cells(rows: &[Vec<String>]) -> Option<Vec<Column>> {
    static FORMS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        let unit = r"(학과|학부|전공|공학|컴공|수학|전자|학년|[0-9A-Z] ?(반|조|팀)|분반)$";
        [unit, r"^\p{Hangul}|\p{Alphabetic} ", r"^[!-~]+$"]
            .map(|it| Regex::new(it).expect("a valid pattern"))
    });
    let [unit, name, account] = &*FORMS;
    let width = rows.first().map_or(0, Vec::len);
    let cells = |column: usize| {
        rows.iter().map(move |row| &*row[column]).filter(|it| !squeezed(it).is_empty())
    };
    let most = |column: usize, is: &dyn Fn(&str) -> bool| {
        2 * cells(column).filter(|it| is(it)).count() > cells(column).count()
    };
    let distinct = |column: usize| HashSet::<&str>::from_iter(cells(column)).len();
    let is_long_number = |cell: &str| cell.len() > 3 && (is_number(cell) || cell.contains("E+"));
    let mut kinds = vec![Column::Other; width];
    let (numbers, mut texts): (Vec<usize>, Vec<usize>) = (0..width)
        .filter(|&column| distinct(column) > 0)
        .partition(|&column| most(column, &|it| is_number(it) || is_long_number(it)));
    let is_own = |column: usize| 2 * distinct(column) > cells(column).count();
    let numbers =
        Vec::from_iter(numbers.into_iter().filter(|&it| most(it, &is_long_number) && is_own(it)));
    numbers.iter().for_each(|&column| kinds[column] = Column::Id);

    let rank = |&column: &usize| {
        let gap = numbers.first().map(|number| usize::MAX - number.abs_diff(column));
        let is_personal = is_own(column)
            && !most(column, &|it| {
                unit.is_match(it)
                    || words(it).iter().all(|word| is_listed(&word.text) || is_number(&word.text))
            });
        (is_personal, most(column, &|it| name.is_match(it)), distinct(column), gap)
    };
    texts.sort_by_cached_key(|column| std::cmp::Reverse(rank(column)));
    if let [first, second, ..] = &texts[..]
        && rank(first) == rank(second)
    {
        return None;
    }
    for (nth, column) in texts.iter().enumerate() {
        let is_account = rank(column).0
            && distinct(*column) == cells(*column).count()
            && most(*column, &|it| account.is_match(it));
        kinds[*column] = if nth == 0 {
            Column::Name
        } else if is_account {
            Column::Id
        } else {
            Column::Other
        };
    }
    Some(kinds)
}
