//! A verified repair, as a diff against the file as it was saved.

use std::path::Path;

use encoding_rs::UTF_8;
use similar::{DiffTag, TextDiff};

use crate::judge::language::Source;

pub(crate) struct Patch {
    pub text: String,
    /// The same diff in the file's own encoding.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub bytes: Vec<u8>,
}

impl Patch {
    /// Makes the diff. `saved` is the file as it was saved, `judged` is the text that was compiled
    /// from it, and `mended` is that text after the repair.
    pub fn of(label: &str, saved: &[u8], judged: &str, mended: &str) -> Patch {
        let encoding = Source::decode(saved).encoding;
        let whole = encoding.decode_without_bom_handling(saved).0;
        // If the repair cannot be applied to the saved file, as in a notebook whose lines are JSON,
        // the diff is made against the extracted code.
        let (old, new) = match carried_over(&whole, judged, mended) {
            Some(new) => (&*whole, new),
            None => (judged, mended.into()),
        };
        // Git and `patch` end a line only at a line feed, but the library also ends one at a
        // carriage return. So carriage returns are hidden from it behind a code that is no character.
        let [old, new] = [old, &new].map(|it| it.replace('\r', "\u{ffff}"));
        let diff = TextDiff::from_lines(&old, &new);
        let hunks = |context: usize| {
            diff.unified_diff().context_radius(context).to_string().replace('\u{ffff}', "\r")
        };
        // For a file that is not UTF-8, fewer lines of context are used if that makes the diff all
        // ASCII. Such a diff still applies after it has been copied from a terminal.
        let fits = |hunks: &String| encoding == UTF_8 || hunks.is_ascii();
        let hunks = (1..=3).rev().map(hunks).find(fits).unwrap_or_else(|| hunks(3));

        let path = Path::new(label.strip_prefix("./").unwrap_or(label));
        let is_below = path.is_relative() && !path.starts_with("..");
        let name = if is_below { path.as_os_str() } else { path.file_name().unwrap_or_default() };
        let name = name.to_string_lossy();
        let end = if name.contains(' ') { "\t" } else { "" };
        let header = format!("--- a/{name}{end}\n+++ b/{name}{end}\n");
        Patch {
            bytes: [header.as_bytes(), &encoding.encode(&hunks).0].concat(),
            text: header + &hunks,
        }
    }
}

/// Applies the differences between `judged` and `mended` to `whole`, the text of the saved file,
/// whose lines are numbered like those of `judged`. Returns `None` if the lines to change are not
/// the same in both.
fn carried_over(whole: &str, judged: &str, mended: &str) -> Option<String> {
    let body = whole.trim_start_matches('\u{feff}');
    let saved = Vec::from_iter(body.split_inclusive(if body.contains('\n') { '\n' } else { '\r' }));
    let [old, new] = [judged, mended].map(|it| Vec::from_iter(it.lines()));
    // A post can put something before each line of its code, such as the indentation of a list
    // item. New lines get the same margin, and the same line end, as the first line of the code.
    let first = old.iter().position(|line| !line.trim().is_empty())?;
    let line = *saved.get(first)?;
    let text = line.trim_end_matches(['\r', '\n']);
    let (margin, end) = (text.strip_suffix(old[first]).unwrap_or(""), &line[text.len()..]);
    let is_same = |(own, old): (&&str, &&str)| {
        own.strip_prefix(margin).unwrap_or(own).trim_end() == old.trim_end()
    };
    let mut result = whole[..whole.len() - body.len()].to_owned();
    for step in similar::capture_diff_slices(similar::Algorithm::Myers, &old, &new) {
        let (tag, from, to) = step.as_tag_tuple();
        let own = saved.get(from.clone())?;
        if tag == DiffTag::Equal {
            result.extend(own.iter().copied());
            continue;
        }
        if !own.iter().zip(&old[from]).all(is_same) {
            return None;
        }
        // The last line of a file may lack its line end.
        if !result.is_empty() && !result.ends_with(['\r', '\n', '\u{feff}']) {
            result += end;
        }
        result.extend(new[to].iter().flat_map(|line| [margin, line, end]));
    }
    Some(result + &saved.get(old.len()..)?.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_lines_get_the_margin_and_the_line_end_of_the_saved_file() {
        for (margin, end) in
            [("", "\n"), ("", "\r\n"), ("", "\r\r\n"), ("", "\r"), ("   ", "\n"), ("> ", "\r\n")]
        {
            let saved =
                |text: &str| String::from_iter(text.lines().flat_map(|line| [margin, line, end]));
            let (judged, mended) = ("a\n  b\nc\n", "a\n  x\n  y\nc\n");
            assert_eq!(carried_over(&saved(judged), judged, mended), Some(saved(mended)));
        }
    }

    #[test]
    fn a_diff_counts_lines_as_git_does() {
        let patch = Patch::of("a", b"a\r\r\nb\r\r\n", "a\r\nb\r\n", "a\r\nc\r\n");
        assert_eq!(patch.text, "--- a/a\n+++ b/a\n@@ -1,2 +1,2 @@\n a\r\r\n-b\r\r\n+c\r\r\n");
        let patch = Patch::of("a", b"a\rb\r", "a\nb\n", "a\nc\n");
        assert_eq!(patch.text.matches("\r\n\\ No newline at end of file\n").count(), 2);
    }
}
