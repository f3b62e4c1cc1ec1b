//! The paths of a class's files, taken apart, and a guess at their owners if there is no roster.

use unicode_normalization::UnicodeNormalization;

use crate::submissions::find::{Prefix, System, names_nobody};

pub(super) struct Paths {
    /// Each path's folders and then its name, without the extensions of files and zips.
    pub parts: Vec<Vec<String>>,
    /// How many folders all paths begin with.
    pub shared: usize,
    /// The first so many paths are submissions. The others are skipped files.
    pub submissions: usize,
    is_from_canvas: bool,
}

impl Paths {
    /// `system` is the one that the roster is from.
    pub fn of(paths: &[&str], submissions: usize, system: Option<System>) -> Paths {
        let split = |path: &&str| {
            let is_extension = |end: &str| {
                end.starts_with(|c: char| c.is_ascii_alphabetic()) && !end.contains(['/', ' ', '_'])
            };
            let stem =
                path.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(*path, |it| it.0);
            let parts = stem.split('/').filter(|part| !["", ".", ".."].contains(part));
            Vec::from_iter(parts.map(|it| String::from_iter(it.trim_end_matches(".zip").nfkc())))
        };
        let parts = Vec::from_iter(paths.iter().map(split));
        let is_shared = |&depth: &usize| {
            parts.iter().all(|own| depth + 1 < own.len() && own[depth] == parts[0][depth])
        };
        let shared = if parts.is_empty() { 0 } else { (0..).take_while(is_shared).count() };
        // A name that a student chose can look like Canvas's prefix by chance. So such a prefix is
        // trusted only if the roster is from Canvas or every submission has a prefix.
        let has_prefix = |own: &Vec<String>| own.iter().any(|part| Prefix::of(part).is_some());
        let is_from_canvas =
            system == Some(System::Canvas) || parts[..submissions].iter().all(has_prefix);
        Paths { parts, shared, submissions, is_from_canvas }
    }

    /// What a learning system has added to this path, and in which of its parts.
    pub fn prefix(&self, path: usize) -> Option<(usize, Prefix<'_>)> {
        let prefixes =
            self.parts[path].iter().enumerate().filter_map(|(at, it)| Some((at, Prefix::of(it)?)));
        prefixes.into_iter().find(|(_, it)| it.system == System::Moodle || self.is_from_canvas)
    }

    /// Guesses the name and ID of a path's owner. In a download from a learning system, they are in
    /// the prefix. Otherwise the name is the first part of the path that says more than the problem
    /// or the week, and the ID is empty.
    pub fn guess(&self, path: usize) -> (String, String) {
        if let Some((_, prefix)) = self.prefix(path) {
            return (prefix.name.into(), prefix.number.into());
        }
        let (parts, shared) = (&self.parts[path], self.shared);
        // With only one submission, the member's own folder counts as shared, so the last shared
        // folder is tried too.
        let above =
            parts[..shared].last().and_then(|it| personal(it)).filter(|_| self.submissions == 1);
        let first = || parts.get(shared).cloned().unwrap_or_default();
        (
            parts[shared..].iter().find_map(|it| personal(it)).or(above).unwrap_or_else(first),
            String::new(),
        )
    }
}

/// The words in one part of a path that may be a person's name.
fn personal(part: &str) -> Option<String> {
    let pieces = part.split(|c: char| !c.is_alphanumeric() && c != '-');
    let pieces = pieces.flat_map(|piece| match piece.split('-').any(names_nobody) {
        true => Vec::from_iter(piece.split('-')),
        false => vec![piece],
    });
    let kept = Vec::from_iter(pieces.filter(|piece| !names_nobody(piece)));
    Some(kept.join(" ")).filter(|name| !name.is_empty())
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
            (["d.zip/kim_LATE_7_901_a.py", "d.zip/lee_8_902_b.zip/park.c"], ["kim", "lee"]),
        ] {
            assert_eq!([0, 1].map(|path| Paths::of(&paths, 2, None).guess(path).0), names);
        }
    }
}
