//! The paths of a class's files, taken apart.

use unicode_normalization::UnicodeNormalization;

use crate::judge::Expectation;
use crate::submissions::find::{Prefix, System, path_parts};

pub(super) struct Path {
    /// Its folders and then its name, without extensions, and without folders that declare a
    /// verdict. Of a learning system's prefix, only the name is left, as a part of its own.
    pub parts: Vec<String>,
    /// How many of those all paths begin with.
    pub shared: usize,
    pub stamp: Option<Stamp>,
}

/// What a learning system says of a file.
pub(super) struct Stamp {
    pub system: System,
    pub name: String,
    pub number: String,
    pub is_late: bool,
}

/// `outer` folders only lead to the class. `system` is the one that the roster is from.
pub(super) fn split(labels: &[&str], outer: usize, system: Option<System>) -> Vec<Path> {
    let parts = |label: &&str| -> Vec<String> {
        let is_extension = |end: &str| {
            end.starts_with(|c: char| c.is_ascii_alphabetic()) && !end.contains(['/', ' ', '_'])
        };
        let stem = match label.rsplit_once('.') {
            Some((stem, end)) if is_extension(end) && !stem.ends_with('/') => stem,
            _ => label,
        };
        let parts = path_parts(stem).filter(|part| Expectation::of_folder(part).is_none());
        parts.map(|part| part.trim_end_matches(".zip").nfkc().collect()).collect()
    };
    let all: Vec<Vec<String>> = labels.iter().map(parts).collect();
    let is_shared = |&depth: &usize| {
        all.iter().all(|own| {
            depth + 1 < own.len()
                && own[depth] == all[0][depth]
                && Prefix::of(&own[depth]).is_none()
        })
    };
    let shared = (0..all.first().map_or(0, Vec::len)).take_while(is_shared).count();
    // A name that a student chose can look like Canvas's prefix by chance. So such a prefix is
    // trusted only if the roster is from Canvas or most files have a prefix.
    let prefixed = all.iter().filter(|own| own.iter().any(|part| Prefix::of(part).is_some()));
    let is_from_canvas = system == Some(System::Canvas) || 2 * prefixed.count() > all.len();
    let path = |own: Vec<String>| {
        let outer = outer.min(shared);
        let mut path = Path { parts: Vec::new(), shared: shared - outer, stamp: None };
        for part in own.into_iter().skip(outer) {
            match Prefix::of(&part) {
                Some(Prefix { system, name, number, is_late, rest })
                    if path.stamp.is_none() && (system == System::Moodle || is_from_canvas) =>
                {
                    path.parts.extend([name.into(), rest.into()]);
                    path.stamp =
                        Some(Stamp { system, name: name.into(), number: number.into(), is_late });
                }
                _ => path.parts.push(part),
            }
        }
        path
    };
    all.into_iter().map(path).collect()
}
