//! Finds the member in a path, whether the member, the week or the problem comes first.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::judge::find::names_nobody;

/// The words and numbers of `text`, as they are compared.
pub(super) fn tokens(text: &str) -> Vec<String> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[0-9]+|\p{Hangul}+|[\p{Alphabetic}--\p{Hangul}]+").expect("a valid pattern")
    });
    let text = String::from_iter(text.nfkc()).to_lowercase();
    TOKEN.find_iter(&text).map(|token| token.as_str().into()).collect()
}

/// Each path's folders and its name without the extension, and how many folders all share.
fn parts(paths: &[&str]) -> (Vec<Vec<String>>, usize) {
    let split = |path: &&str| {
        let stem = path
            .rsplit_once('.')
            .filter(|(_, end)| !end.contains(['/', ' ']))
            .map_or(*path, |it| it.0);
        Vec::from_iter(
            stem.split('/')
                .filter(|part| !["", ".", ".."].contains(part))
                .map(|it| String::from_iter(it.nfkc())),
        )
    };
    let all = Vec::from_iter(paths.iter().map(split));
    let is_shared = |&depth: &usize| {
        all.iter().all(|parts| depth + 1 < parts.len() && parts[depth] == all[0][depth])
    };
    let shared = if all.is_empty() { 0 } else { (0..).take_while(is_shared).count() };
    (all, shared)
}

/// A name for the owner of each path: its first part that says more than the problem or the week.
pub(super) fn guessed(paths: &[&str]) -> Vec<String> {
    let personal = |part: &String| {
        let pieces = part.split(|c: char| !c.is_alphanumeric() && c != '-');
        let pieces = pieces.flat_map(|it| {
            it.split('-')
                .any(names_nobody)
                .then(|| Vec::from_iter(it.split('-')))
                .unwrap_or(vec![it])
        });
        let kept = Vec::from_iter(pieces.filter(|piece| !names_nobody(piece)));
        Some(kept.join(" ")).filter(|name| !name.is_empty())
    };
    let (all, shared) = parts(paths);
    let has_several =
        all.iter().any(|parts| parts[shared..].iter().any(|it| personal(it).is_some()));
    let name = |parts: &Vec<String>| {
        // If no path names anybody below what they share, they are one member's, or numbered.
        let above =
            parts[..shared].last().and_then(personal).filter(|_| !has_several && all.len() == 1);
        let first = || parts.get(shared).cloned().unwrap_or_default();
        parts[shared..].iter().find_map(personal).or(above).unwrap_or_else(first)
    };
    all.iter().map(name).collect()
}

/// The member that each path names by one of `keys`, which are tokens joined together.
pub(super) fn listed(paths: &[&str], keys: &HashMap<String, usize>) -> Vec<Option<usize>> {
    // The longest key wins, so that kim2 is not kim, and a student number tells namesakes apart.
    let named = |part: &String| {
        let tokens = tokens(part);
        let runs = (0..tokens.len())
            .flat_map(|from| (from..tokens.len().min(from + 8)).map(move |to| (from, to)));
        let found =
            runs.map(|(from, to)| tokens[from..=to].concat()).filter(|run| keys.contains_key(run));
        found.rev().max_by_key(String::len).map(|run| keys[&run])
    };
    let (all, shared) = parts(paths);
    // Of the shared folders only the last can be a member's: the teacher's home may have any name.
    let owner =
        |parts: &Vec<String>| parts[shared..].iter().chain(parts[..shared].last()).find_map(named);
    all.iter().map(owner).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_member_is_found_wherever_the_path_has_it() {
        for (paths, names) in [
            (["study/kim/week3/BOJ_3190.py", "study/lee/백준/Gold/3190. 뱀/뱀.cc"], ["kim", "lee"]),
            (["3주차/김하나/Main.java", "4주차/김하나/Main.java"], ["김하나", "김하나"]),
            (
                ["3190_뱀/뱀_min-su_v2.py", "2026-03-05/20231234 이두리 (1).c"],
                ["min-su", "20231234 이두리"],
            ),
            (["class/s01/3190.py", "class/s02/main.c"], ["s01", "s02"]),
            (["in/01.py", "in/02.py"], ["01", "02"]),
            (["a/kim3190/뱀.py", "a/boj-3190-park.js"], ["kim3190", "park"]),
        ] {
            assert_eq!(guessed(&paths), names);
        }
    }

    #[test]
    fn a_key_matches_whole_words_and_the_longest_wins() {
        let keys = HashMap::from(
            [("kim", 0), ("kim2", 1), ("김하나", 2), ("20231234", 3)]
                .map(|(key, at)| (key.into(), at)),
        );
        let decomposed = format!("/home/kim/in/{}.py", String::from_iter("김하나".nfd()));
        let paths = [
            "/home/kim/in/KIM_3190.py",
            "/home/kim/in/kim2/a.c",
            "/home/kim/in/kimchi.py",
            &decomposed,
            "/home/kim/in/뱀20231234.c",
        ];
        assert_eq!(listed(&paths, &keys), [Some(0), Some(1), None, Some(2), Some(3)]);
    }
}
