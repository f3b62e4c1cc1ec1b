//! Inserts an opening and a closing text around ranges of a source.

use std::cmp::Reverse;
use std::ops::Range;

#[derive(Clone)]
pub(super) struct Wrap {
    pub range: Range<usize>,
    pub opening: String,
    pub closing: String,
}

pub(super) fn wrap(
    range: Range<usize>,
    opening: impl Into<String>,
    closing: impl Into<String>,
) -> Wrap {
    Wrap { range, opening: opening.into(), closing: closing.into() }
}

/// Applies `wraps` to `text`. Any two ranges must be separate, or one must lie inside the other. If
/// two are equal, the earlier wrap goes outside.
pub(super) fn wrapped(text: &str, wraps: &[Wrap]) -> String {
    let mut marks = Vec::new();
    for (index, Wrap { range, opening, closing }) in wraps.iter().enumerate() {
        let (size, index) = (range.len() as isize, index as isize);
        // Several marks can fall on the same byte. The closing texts come first, then the wraps of
        // empty ranges, and then the opening texts.
        if range.is_empty() {
            marks.push(((range.start, 1, Reverse(0), index), [opening.as_str(), closing].concat()));
        } else {
            marks.push(((range.start, 2, Reverse(size), index), opening.clone()));
            marks.push(((range.end, 0, Reverse(-size), -index), closing.clone()));
        }
    }
    marks.sort_by_key(|(place, _)| *place);
    let (mut result, mut from) = (String::new(), 0);
    for ((at, ..), mark) in marks {
        result.extend([&text[from..at], &mark]);
        from = at;
    }
    result + &text[from..]
}
