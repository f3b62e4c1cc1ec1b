//! Whether a path names this problem, by its number or its title.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;

const OURS: u32 = 3190;
const PROBLEM_NUMBERS: RangeInclusive<u32> = 1000..=39_999;

const BOJ: &str = "boj bj baekjoon backjoon baekjun beakjoon acmicpc 백준 백준허브";
const TITLES: &str = "뱀 snake baem 백준뱀 뱀문제 뱀풀이 뱀게임";
/// Words from the titles of other problems that also have a snake in their title, or that have the
/// number 3190 on another judge.
const OTHER_TITLES: &str =
    "뱀과 뱀과사다리 뱀과사다리게임 사다리 사다리게임 찾기 수열 ladder ladders case joi divisible";
const OTHER_JUDGES: &str =
    "leetcode leet programmers 프로그래머스 swea codeup 코드업 jungol 정올 codeforces";
/// Words that often appear beside a problem's name, and that do not identify who solved it.
const USUAL: &str = "main solution solutions solve sol index code answer problem prob no num \
    gold iv week day game simulation implementation deque queue samsung src java py python cpp \
    번 문제 풀이 코드 골드 주차 주 일차 구현 시뮬레이션 덱 큐 삼성 기출 자바 파이썬 게임";
/// Words that mark a version of a solution, or a collection of submissions.
const VERSIONS: &str = "final new old copy retry fixed submissions homework hw assignment \
    최종 수정 수정본 복사본 제출 과제 재제출";
const NOTES: &str = "readme note notes memo review approach idea explanation description statement \
    todo 메모 노트 정리 설명 해설 회고 접근 후기";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Why `--discover` takes a file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "@clue", rename_all = "kebab-case")]
pub(crate) enum Clue {
    NumberInName,
    NumberInFolder,
    TitleInName,
    TitleInFolder,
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
    fn of(text: &str) -> Name {
        static CAPITALS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new("([A-Z]{2})([A-Z][a-z])").expect("a valid pattern"));
        static WORD: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"[A-Z]?[a-z]+|[A-Z]+|\p{Hangul}+|[0-9]+").expect("a valid pattern")
        });
        let (text, mut name, mut end) = (CAPITALS.replace_all(text, "$1 $2"), Name::default(), 0);
        for word in WORD.find_iter(&text) {
            if let Ok(number) = word.as_str().parse() {
                let before = name.words.last().map_or("", String::as_str);
                let is_personal = end == word.start() && !is_usual(before);
                let may_be_a_date = word.len() == 4 && is_date(number) && !is_among(BOJ, before);
                if number == OURS {
                    (name.has_our_number, name.is_personal) = (true, is_personal);
                } else if PROBLEM_NUMBERS.contains(&number) && !is_personal && !may_be_a_date {
                    name.other_number = Some(number);
                }
            }
            name.words.push(word.as_str().to_lowercase());
            end = word.end();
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

/// Whether one word of a path says only which problem, week, language or version it is.
pub(in crate::submissions) fn names_nobody(text: &str) -> bool {
    let words = Name::of(text).words;
    let is_listed =
        |word: &String| [BOJ, TITLES, USUAL, VERSIONS].iter().any(|list| is_among(list, word));
    let is_letter = |word: &String| word.len() == 1 && word.parse::<u8>().is_err();
    match (text.parse::<u64>(), &words[..]) {
        // A short number names nobody. A longer one is a student number, unless it is a date such
        // as 20260305 or 260305.
        (Ok(number), _) => {
            text.len() <= 5
                || text.len() <= 8 && is_date(number as u32 % 10_000) && number % 10_000 < 1300
        }
        (_, [first, number]) if first == "v" || first == "w" => number.parse::<u32>().is_ok(),
        _ => {
            let is_ours = |word: &String| is_listed(word) || word.parse() == Ok(OURS);
            text.is_empty()
                || words.iter().any(is_ours)
                    && words.iter().all(|it| {
                        is_listed(it)
                            || is_usual(it) && !is_letter(it)
                            || words.len() == 2 && is_letter(it)
                    })
        }
    }
}

/// Whether a number reads as a year, such as 2026, or as a month and a day, such as 0305.
pub(in crate::submissions) fn is_date(number: u32) -> bool {
    (2010..2040).contains(&number) || (number / 100 <= 12 && (1..=31).contains(&(number % 100)))
}

/// Whether a text file named `notes` is about the file `solution` beside it, and so is no
/// submission itself. `kim.md` beside `lee.py` is not, nor `3190.md` beside `1000.py`.
pub(super) fn is_about(notes: &str, solution: &str) -> bool {
    let (notes, solution) = (Name::of(notes), Name::of(solution));
    let is_ours = |name: &Name| name.has_our_number || name.has(TITLES);
    let is_unsigned = notes
        .words
        .iter()
        .all(|word| is_usual(word) || is_among(NOTES, word) || solution.words.contains(word));
    is_unsigned && (is_ours(&solution) || !is_ours(&notes))
}

/// Decides whether a path names this problem. `folders` go from the file's own folder upwards. The
/// error gives the reason against it, and whether the path still resembles this problem's.
pub(in crate::submissions) fn recognise(
    stem: &str,
    folders: &[String],
) -> Result<Clue, (Doubt, bool)> {
    let resembles = |text: &str| {
        let text = text.to_lowercase();
        text.contains(&OURS.to_string()) || text.contains('뱀') || text.contains("snake")
    };
    let is_near = resembles(stem) || folders.iter().any(|folder| resembles(folder));
    let names = Vec::from_iter(folders.iter().map(|folder| Name::of(folder)));
    let file = Name::of(stem);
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
    file.other_problem().map_or(Ok(()), Err)?;
    let mut by_title = file.has(TITLES).then_some(Clue::TitleInName);
    for (height, folder) in folders.iter().enumerate() {
        if folder.has_our_number && !folder.is_personal && !folder.has(OTHER_TITLES) {
            // A folder such as `kim_3190` may be named after a member and hold other problems too,
            // so only a file directly in it with a plain name, such as `main.py`, counts.
            let leads = folder.words[0].parse() == Ok(OURS);
            if leads || folder.is_plain() || folder.has(TITLES) || (height == 0 && file.is_plain())
            {
                return Ok(Clue::NumberInFolder);
            }
        } else if let Some(doubt) = folder.other_problem() {
            return by_title.filter(|_| height > 1).ok_or(doubt);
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
        recognise(&parts.next().unwrap(), &Vec::from_iter(parts))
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
