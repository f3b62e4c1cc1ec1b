//! Whether a path names this problem, by its number or its title.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::submissions::words::{
    BOJ, OUR_NUMBER, StudentNumbers, TITLES, USUAL, Word, is_among, is_date, words,
};

const PROBLEM_NUMBERS: RangeInclusive<u32> = 1000..=39_999;
/// Other problems that have a snake in their title.
const NAMESAKES: [u32; 2] = [10875, 16928];

/// Words from the titles of other problems that also have a snake in their title, or that have the
/// number 3190 on another judge.
const OTHER_TITLES: &str =
    "뱀과 뱀과사다리 뱀과사다리게임 사다리 사다리게임 찾기 수열 ladder ladders case joi divisible";
const OTHER_JUDGES: &str =
    "leetcode leet programmers 프로그래머스 swea codeup 코드업 jungol 정올 codeforces";
const NOTES: &str = "readme note notes memo review approach idea explanation description statement \
    todo 메모 노트 정리 설명 해설 회고 접근 후기";

/// Why `--discover` takes a file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "@clue", rename_all = "kebab-case")]
pub(crate) enum Clue {
    NumberInName,
    NumberInFolder,
    TitleInName,
    TitleInFolder,
    Comment,
}

/// Why `--discover` leaves a file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "@doubt", rename_all = "kebab-case")]
pub(crate) enum Doubt {
    OtherNumber {
        number: u32,
    },
    OtherTitle,
    OtherJudge,
    /// The number or the title is only part of some other name, such as a member's.
    PartOfAName,
    /// Nothing in the path says which problem it is.
    NotNamed,
}

/// What the name of one file or folder says.
#[derive(Default)]
struct Name {
    words: Vec<String>,
    has_our_number: bool,
    /// Whether 3190 is attached to an unknown word, as in `kim3190`, which may be a person's
    /// account.
    is_personal: bool,
    other_number: Option<u32>,
}

impl Name {
    /// A number that `may_be_a_members` is no problem's.
    fn of(text: &str, may_be_a_members: &dyn Fn(&str) -> bool) -> Name {
        let mut name = Name::default();
        for Word { text, is_attached } in words(text) {
            if let Ok(number) = text.parse() {
                let before = name.words.last().map_or("", String::as_str);
                let is_personal = is_attached && !is_usual(before);
                let may_be_a_date = is_date(&text) && !is_among(BOJ, before);
                if number == OUR_NUMBER {
                    (name.has_our_number, name.is_personal) = (true, is_personal);
                } else if PROBLEM_NUMBERS.contains(&number)
                    && !(is_personal || may_be_a_date || may_be_a_members(&text))
                {
                    name.other_number = Some(number);
                }
            }
            name.words.push(text);
        }
        name
    }

    fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_among(list, word))
    }

    /// Whether the name has only common words and numbers, and none that could be a person's name.
    fn is_plain(&self) -> bool {
        self.words.iter().all(|word| is_usual(word))
    }

    fn other_problem(&self) -> Option<Doubt> {
        let by_title = self.has(OTHER_TITLES).then_some(Doubt::OtherTitle);
        self.other_number.map(|number| Doubt::OtherNumber { number }).or(by_title)
    }
}

fn is_usual(word: &str) -> bool {
    word.len() <= 1
        || word.starts_with(|c: char| c.is_ascii_digit())
        || [BOJ, TITLES, USUAL].iter().any(|list| is_among(list, word))
}

/// Whether a text file named `notes` is about the file `solution` beside it, and so is no
/// submission itself. `kim.md` beside `lee.py` is not, nor `3190.md` beside `1000.py`.
pub(super) fn is_about(notes: &str, solution: &str) -> bool {
    let (notes, solution) = (Name::of(notes, &|_| false), Name::of(solution, &|_| false));
    let is_ours = |name: &Name| name.has_our_number || name.has(TITLES);
    let is_unsigned = notes
        .words
        .iter()
        .all(|word| is_usual(word) || is_among(NOTES, word) || solution.words.contains(word));
    is_unsigned && (is_ours(&solution) || !is_ours(&notes))
}

/// Whether the comment at the top of a source names this problem.
pub(super) fn opens_with_our_name(source: &str) -> bool {
    let (mut comment, mut is_in_block) = (String::new(), false);
    for line in source.lines().map(str::trim).filter(|line| !line.is_empty()).take(8) {
        let marks = ["/*", "*/", "\"\"\"", "'''"].map(|mark| line.matches(mark).count());
        let marks: usize = marks.iter().sum();
        if is_in_block || marks > 0 || line.starts_with("//") || line.starts_with('#') {
            comment = comment + line + "\n";
        } else if !line.starts_with("package ") && !line.starts_with("import ") {
            break;
        }
        is_in_block ^= marks % 2 == 1;
    }
    let name = Name::of(&comment, &|_| false);
    let is_ours =
        name.has_our_number || name.has(BOJ) && name.has(TITLES) && name.other_number.is_none();
    is_ours && !name.has(OTHER_TITLES) && !name.has(OTHER_JUDGES)
}

/// Decides whether a path names this problem. `folders` go from the file's own folder upwards. The
/// error gives the reason against it, and whether the path still resembles this problem's.
pub(in crate::submissions) fn recognise(
    stem: &str,
    folders: &[String],
    students: &StudentNumbers,
) -> Result<Clue, (Doubt, bool)> {
    let resembles = |text: &str| {
        let text = text.to_lowercase();
        text.contains(&OUR_NUMBER.to_string()) || text.contains('뱀') || text.contains("snake")
    };
    let is_near = resembles(stem) || folders.iter().any(|folder| resembles(folder));
    // A number as long as a student's is a problem's only in a path that names the judge.
    let has_judge = |text: &str| Name::of(text, &|_| false).has(BOJ);
    let names_judge = has_judge(stem) || folders.iter().any(|folder| has_judge(folder));
    let may_be_a_members =
        |digits: &str| students.are_near(digits) || !names_judge && students.are_as_long_as(digits);
    let names: Vec<Name> = folders.iter().map(|it| Name::of(it, &may_be_a_members)).collect();
    let file = Name::of(stem, &may_be_a_members);
    let clue = clue(&file, &names).map_err(|doubt| match doubt {
        Doubt::PartOfAName if !is_near => (Doubt::NotNamed, false),
        doubt => (doubt, is_near),
    })?;
    let mut nearest_first = [&file].into_iter().chain(&names);
    match nearest_first.find(|name| name.has(BOJ) || name.has(OTHER_JUDGES)) {
        Some(judge) if !judge.has(BOJ) => Err((Doubt::OtherJudge, true)),
        _ => Ok(clue),
    }
}

/// Finds this problem's number or title in a path. The name nearest to the file decides. A title is
/// weaker evidence than the number, because other problems have the same title.
fn clue(file: &Name, folders: &[Name]) -> Result<Clue, Doubt> {
    let is_signed_other = file.is_personal && file.other_number.is_some();
    if file.has_our_number && !is_signed_other && !file.has(OTHER_TITLES) {
        return Ok(Clue::NumberInName);
    }
    // Beside our title, a number is more likely a person's than a problem's.
    let doubted = |doubt: Doubt| match doubt {
        Doubt::OtherNumber { number }
            if file.has(TITLES) && !file.has(OTHER_TITLES) && !NAMESAKES.contains(&number) =>
        {
            Doubt::PartOfAName
        }
        other => other,
    };
    file.other_problem().map(doubted).map_or(Ok(()), Err)?;
    let mut by_title = file.has(TITLES).then_some(Clue::TitleInName);
    for (height, folder) in folders.iter().enumerate() {
        if folder.has_our_number && !folder.is_personal && !folder.has(OTHER_TITLES) {
            // A folder such as `kim_3190` may be named after a member and hold other problems too,
            // so only a file directly in it with a plain name, such as `main.py`, counts.
            let leads = folder.words[0].parse() == Ok(OUR_NUMBER);
            if leads || folder.is_plain() || folder.has(TITLES) || (height == 0 && file.is_plain())
            {
                return Ok(Clue::NumberInFolder);
            }
        } else if let Some(doubt) = folder.other_problem() {
            return by_title.filter(|_| height > 1).ok_or(doubted(doubt));
        } else if height <= 1 && folder.has(TITLES) && folder.is_plain() {
            by_title.get_or_insert(Clue::TitleInFolder);
        }
    }
    by_title.ok_or(Doubt::PartOfAName)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(path: &str) -> Result<Clue, Option<Doubt>> {
        let mut parts = path.rsplit('/').map(String::from);
        recognise(&parts.next().unwrap(), &Vec::from_iter(parts), &StudentNumbers::default())
            .map_err(|(doubt, is_near)| is_near.then_some(doubt))
    }

    #[test]
    fn this_problem_is_found_however_it_is_spelled() {
        for (clue, paths) in [
            (
                Clue::NumberInName,
                "3190|BOJ_03190|003190|boj3190_v2|kim/Main3190|kim3190|\
                [BOJ]3190번|G4_3190_뱀|1203_3190|3000/3190|swea/boj/3190|kim3190/3190",
            ),
            (
                Clue::NumberInFolder,
                "3190/main|백준/Gold/3190. 뱀/뱀|boj3190/kim|3190/kim/a|\
                3190_review/kim|week3_3190/kim1234|3190/20201234|3190/1203|kim_3190/Main|p3190/src/Main",
            ),
            (
                Clue::TitleInName,
                "뱀|snake|kim/SnakeGame|BOJSnake|뱀_김철수|2024/0412/뱀|1203_뱀|\
                kim3190/뱀|kim1234/뱀|20201234/뱀|top 1500/kim/week/뱀",
            ),
            (Clue::TitleInFolder, "뱀/kim|week2/snake/main|뱀/kim/Main"),
        ] {
            paths.split('|').for_each(|path| assert_eq!(of(path), Ok(clue), "{path}"));
        }
    }

    #[test]
    fn only_an_opening_comment_names_the_problem() {
        for source in [
            "# BOJ 3190 뱀\nn = 1",
            "package a;\n/*\n * 백준 뱀\n */",
            "\"\"\"\nproblem/3190\n\"\"\"",
        ] {
            assert!(opens_with_our_name(source), "{source}");
        }
        for source in ["n = 1\n# 3190", "# BOJ 10875 뱀", "// LeetCode 3190", "# 13190", "x = 3190"]
        {
            assert!(!opens_with_our_name(source), "{source}");
        }
    }

    #[test]
    fn other_problems_are_left() {
        for (doubt, paths) in [
            (Some(Doubt::OtherNumber { number: 13190 }), "13190|BOJ_13190/main"),
            (Some(Doubt::OtherNumber { number: 31907 }), "31907"),
            (
                Some(Doubt::OtherNumber { number: 1000 }),
                "kim3190/1000|kim3190/1000/main|kim3190_1000|3190/1000",
            ),
            (Some(Doubt::OtherNumber { number: 10875 }), "10875. 뱀/뱀|10875_snake|10875/kim/뱀"),
            (
                Some(Doubt::OtherTitle),
                "뱀과 사다리 게임|SnakeAndLadder|snake_case|뱀과 사다리 게임/main",
            ),
            (Some(Doubt::OtherJudge), "LeetCode/3190|swea/kim/snake"),
            (
                Some(Doubt::PartOfAName),
                "kim3190/dfs|kim3190/main|kim3190/1012|kim_3190/dfs|snakes|코뱀",
            ),
            (None, "1000|kim/main|2024/dfs"),
        ] {
            paths.split('|').for_each(|path| assert_eq!(of(path), Err(doubt), "{path}"));
        }
    }
}
