//! A verified repair, as a diff against the file as it was saved.

use std::path::Path;

use encoding_rs::UTF_8;
use similar::{DiffTag, TextDiff};

use crate::judge::language::Source;

pub(crate) struct Patch {
    pub text: String,
    /// The same diff in the file's own encoding.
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
        let diff = TextDiff::from_lines(old, &new);
        let hunks = |context: usize| diff.unified_diff().context_radius(context).to_string();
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
    let [saved, old, new] =
        [body, judged, mended].map(|it| Vec::from_iter(it.split_inclusive('\n')));
    let mut result = whole[..whole.len() - body.len()].to_owned();
    for step in similar::capture_diff_slices(similar::Algorithm::Myers, &old, &new) {
        let (tag, from, to) = step.as_tag_tuple();
        let own = saved.get(from.clone())?;
        if tag == DiffTag::Equal {
            result.extend(own.iter().copied());
            continue;
        }
        if !own.iter().map(|it| it.trim_end()).eq(old[from].iter().map(|it| it.trim_end())) {
            return None;
        }
        // Code taken from a post has lost its carriage returns, so the new lines get them back.
        let lacks_return = body.contains("\r\n") && !judged.contains('\r');
        result.extend(
            new[to].iter().map(|it| it.replace('\n', if lacks_return { "\r\n" } else { "\n" })),
        );
    }
    Some(result + &saved.get(old.len()..)?.concat())
}
