//! The words of a path or a name, as everything here compares them.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

pub(super) const OUR_NUMBER: u32 = 3190;
pub(super) const BOJ: &str = "boj bj baekjoon backjoon baekjun beakjoon acmicpc 백준 백준허브";
pub(super) const TITLES: &str = "뱀 snake baem 백준뱀 뱀문제 뱀풀이 뱀게임";
/// Words that often stand beside a problem's name: its kind, a week or a language.
pub(super) const USUAL: &str = "main solution solutions solve sol index code answer problem prob no \
    num gold iv week day game simulation implementation deque queue samsung src java py python cpp \
    번 문제 풀이 코드 골드 주차 주 일차 구현 시뮬레이션 덱 큐 삼성 기출 자바 파이썬 게임";
/// Words that mark a version of a solution or a collection of them, and an honorific.
const VERSIONS: &str = "final new old copy retry fixed submissions homework hw assignment js rust \
    kotlin 최종 최종본 수정 수정본 복사본 제출 제출물 과제 재제출 님";

pub(super) struct Word {
    /// In lower case.
    pub text: String,
    /// Whether nothing stands between it and the word before.
    pub is_attached: bool,
}

/// The numbers, the Korean words and the other words of `text`. A capital begins a word too.
pub(super) fn words(text: &str) -> Vec<Word> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let word = r"[0-9]+|\p{Hangul}+|\p{Lu}?\p{Ll}+|\p{Lu}+|[\p{Alphabetic}--\p{Hangul}]+";
        [r"(\p{Lu}{2})(\p{Lu}\p{Ll})", word].map(|it| Regex::new(it).expect("a valid pattern"))
    });
    let ([capitals, word], text) = (&*PATTERNS, text.nfkc().collect::<String>());
    let (mut words, mut end) = (Vec::new(), None);
    for found in word.find_iter(&capitals.replace_all(&text, "$1 $2")) {
        let is_attached = end == Some(found.start());
        words.push(Word { text: found.as_str().to_lowercase(), is_attached });
        end = Some(found.end());
    }
    words
}

/// All words of `text`, joined together.
pub(super) fn squeezed(text: &str) -> String {
    words(text).into_iter().map(|word| word.text).collect()
}

pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Whether a word says only which problem, week, language or version it is.
pub(super) fn is_listed(word: &str) -> bool {
    [BOJ, TITLES, USUAL, VERSIONS].iter().any(|list| is_among(list, word))
}

/// Whether `text` is a number. Dashes are allowed, because some schools write them in student
/// numbers.
pub(super) fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || c == '-')
}

/// Whether digits read as a year or a day, as `2026`, `0305`, `260305` and `20260305` do.
pub(super) fn is_date(digits: &str) -> bool {
    let Ok(number) = digits.parse::<u32>() else { return false };
    let is_day = (1..=12).contains(&(number / 100 % 100)) && (1..=31).contains(&(number % 100));
    let is_year = |year: u32| (2010..2040).contains(&year);
    match digits.len() {
        4 => is_day || is_year(number),
        6 => is_day && is_year(2000 + number / 10_000),
        8 => is_day && is_year(number / 10_000),
        _ => false,
    }
}

/// The numbers in a roster's IDs.
#[derive(Clone, Default)]
pub(crate) struct StudentNumbers(pub(super) Vec<String>);

impl StudentNumbers {
    /// Whether a number is as long as one of them.
    pub(super) fn are_as_long_as(&self, digits: &str) -> bool {
        digits.len() > 4 && self.0.iter().any(|own| own.len() == digits.len())
    }

    /// Whether a number is one of them, the end of one, or one slip of a finger away from one.
    pub(super) fn are_near(&self, digits: &str) -> bool {
        let is_slip = |own: &String| own.len() > 4 && strsim::osa_distance(own, digits) == 1;
        self.0.iter().any(|own| own.ends_with(digits) || is_slip(own))
    }
}
