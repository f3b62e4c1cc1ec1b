//! The list of a class, as a spreadsheet saves it.

use std::collections::HashMap;
use std::path::Path;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::Member;
use super::owner::tokens;
use crate::judge::find::names_nobody;
use crate::system::error::{Context, Result, bail};
use crate::system::files::read_bounded;
use crate::system::language::Source;
use crate::system::text::inert_path;

const MAX_BYTES: usize = 1 << 20;
/// Headings, as their tokens read when joined.
const NAMES: &str = "name fullname student studentname member 이름 성명 학생 학생명 회원 멤버";
const IDS: &str = "studentid studentnumber studentno 학번 id userid 아이디 username user login \
    handle github githubid 깃허브 깃허브아이디 boj bojid 백준 백준아이디 nickname 닉네임 email 이메일";

#[derive(Serialize)]
#[serde(tag = "@roster", rename_all = "kebab-case")]
enum RosterError {
    InFile { path: String },
    TooLarge,
    Workbook,
    Empty,
    Twins { name: String },
    Rounded { number: String },
}

pub(crate) struct Roster {
    pub(super) members: Vec<Member>,
    /// What a path may call a member. A key that two of them share is left out.
    pub(super) keys: HashMap<String, usize>,
}

fn is_among(list: &str, cell: &str) -> bool {
    list.split(' ').any(|heading| heading == tokens(cell).concat())
}

fn is_number(cell: &str) -> bool {
    cell.chars().all(|c| c.is_ascii_digit() || c == '-')
}

/// Without invisible characters, or the marks that a spreadsheet puts into a student number.
fn as_typed(cell: &str) -> String {
    let cell = String::from_iter(cell.nfkc().filter(|c| !['\u{200b}', '\u{feff}'].contains(c)));
    let digits = cell.trim().trim_end_matches(".0").replace([',', '.', ' '], "");
    if digits.chars().all(|c| c.is_ascii_digit()) { digits } else { cell.trim().into() }
}

impl Roster {
    pub fn read(path: &Path) -> Result<Roster> {
        let bytes = read_bounded(path, MAX_BYTES)?;
        Roster::parse(&bytes).context(|| RosterError::InFile { path: inert_path(path) })
    }

    fn parse(bytes: &[u8]) -> Result<Roster> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            bail!(RosterError::Workbook);
        }
        if bytes.len() > MAX_BYTES {
            bail!(RosterError::TooLarge);
        }
        let text = Source::decode(bytes).text;
        let delimiter =
            [b';', b'\t', b','].into_iter().max_by_key(|&it| text.matches(char::from(it)).count());
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(b','));
        let mut rows = Vec::new();
        for record in reader.from_reader(text.as_bytes()).records() {
            rows.push(Vec::from_iter(record?.iter().map(as_typed)));
        }

        // A title may stand above the headings.
        let is_heading = |cell: &String| is_among(NAMES, cell) || is_among(IDS, cell);
        let top = rows.iter().take(5).position(|row| row.iter().any(is_heading));
        let headings = top.and_then(|top| rows.drain(..=top).next_back());
        let mut roster = Roster { members: Vec::new(), keys: HashMap::new() };
        let mut owners = HashMap::<String, Vec<usize>>::new();
        for row in &rows {
            let under = |list: &str, is_unheaded: fn(&str) -> bool| {
                let belongs = |(column, cell): &(usize, &String)| match &headings {
                    Some(headings) => headings.get(*column).is_some_and(|it| is_among(list, it)),
                    None => is_unheaded(cell),
                };
                let cells = row.iter().enumerate().filter(belongs).map(|(_, cell)| cell.as_str());
                Vec::from_iter(cells.filter(|cell| !tokens(cell).is_empty()))
            };
            // A short number only counts the rows.
            let (names, ids) =
                (under(NAMES, |it| !is_number(it)), under(IDS, |it| is_number(it) && it.len() > 3));
            let Some(&name) = names.first().or(ids.first()) else { continue };
            let id = ids
                .iter()
                .filter(|id| **id != name)
                .min_by_key(|id| !is_number(id))
                .copied()
                .unwrap_or_default();
            for cell in names.iter().chain(&ids) {
                if cell.contains("E+") && cell.parse::<f64>().is_ok() {
                    bail!(RosterError::Rounded { number: cell.to_string() });
                }
                let account = cell.split('@').find(|part| !part.is_empty()).unwrap_or_default();
                let key =
                    tokens(account.trim_end_matches('/').rsplit('/').next().unwrap_or(account))
                        .concat();
                // Without headings, a further cell may be a team or a language.
                if headings.is_some() || *cell == name || *cell == id || !names_nobody(&key) {
                    owners.entry(key).or_default().push(roster.members.len());
                }
            }
            roster.members.push(Member { name: name.into(), id: id.into(), files: Vec::new() });
        }
        let is_unique =
            |(_, members): &(String, Vec<usize>)| members.iter().all(|it| *it == members[0]);
        roster.keys =
            owners.into_iter().filter(is_unique).map(|(key, members)| (key, members[0])).collect();

        let mut is_known = vec![false; roster.members.len()];
        roster.keys.values().for_each(|&member| is_known[member] = true);
        match is_known.iter().position(|known| !known) {
            Some(member) => bail!(RosterError::Twins { name: roster.members[member].title() }),
            None if roster.members.is_empty() => bail!(RosterError::Empty),
            None => Ok(roster),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Keys = Vec<(String, usize)>;

    fn read(bytes: &[u8]) -> Option<(Vec<String>, Keys)> {
        let roster = Roster::parse(bytes).ok()?;
        let mut keys = Vec::from_iter(roster.keys);
        keys.sort();
        Some((roster.members.iter().map(Member::title).collect(), keys))
    }

    #[test]
    fn every_way_of_saving_gives_the_same_class() {
        let clean = "학번,이름\n20231234,김하나\n20235678,이두리\n";
        let utf16 = format!("\u{feff}{}", clean.replace(',', "\t"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let expected = read(clean.as_bytes()).unwrap();
        assert_eq!(expected.0, ["김하나 20231234", "이두리 20235678"]);
        for saved in [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
            encoding_rs::EUC_KR.encode(clean).0.into(),
            utf16,
            clean.replace(',', ";").replace('\n', "\r").into(),
            "자료구조 1분반,,,\n,,,\n번호,학과,학번,성 명\n1,컴공,20231234,\"김하나 \"\n2,수학,20235678,이두리\n,,,".into(),
            "이름,학번\n-,-\n김하나,\"20,231,234\"\n이두리,20235678.0".into(),
            "1,김하나,20231234\n\n2,이두리,20235678".into(),
        ] {
            assert_eq!(read(&saved).unwrap(), expected);
        }
    }

    #[test]
    fn a_number_that_the_spreadsheet_rounded_is_refused() {
        assert_eq!(read("이름,학번\n김하나,2.02E+09\n".as_bytes()), None);
        assert_eq!(read("김하나,2.02E+09\n".as_bytes()), None);
    }

    #[test]
    fn namesakes_need_something_that_tells_them_apart() {
        assert_eq!(read("이름\n김하나\n김하나\n".as_bytes()), None);
        let keys = read("name,id\n김하나,a1\n김하나,a2\n".as_bytes()).unwrap().1;
        assert_eq!(keys, [("a1".into(), 0), ("a2".into(), 1)]);
    }
}
