//! Decodes a submitted file from the encoding that its author saved it in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use encoding_rs::Encoding;
use regex::Regex;
use serde::Deserialize;

use crate::common::text::decoded;

/// BOJ's limit.
pub(crate) const MAX_SOURCE_BYTES: usize = 512 << 10;

pub(crate) struct Source {
    pub text: String,
    pub encoding: &'static Encoding,
    /// The name of the file's encoding, or `None` for plain UTF-8. The name "UTF-8" means UTF-8
    /// with a byte order mark.
    pub saved_as: Option<&'static str>,
}

/// Patterns and their replacements, which change a source so that it behaves on this system as it
/// does on BOJ.
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>")]
pub(crate) struct Rewrites(Vec<(Regex, String)>);

impl TryFrom<BTreeMap<String, String>> for Rewrites {
    type Error = regex::Error;

    fn try_from(written: BTreeMap<String, String>) -> Result<Rewrites, regex::Error> {
        let rewrite = |(pattern, new): (String, String)| Ok((Regex::new(&pattern)?, new));
        written.into_iter().map(rewrite).collect::<Result<_, _>>().map(Rewrites)
    }
}

impl Rewrites {
    pub fn applied(&self, text: &str) -> String {
        self.0
            .iter()
            .fold(text.into(), |text, (pattern, new)| pattern.replace_all(&text, new).into())
    }
}

impl Source {
    pub fn decode(bytes: &[u8]) -> Source {
        // A `# coding: ...` line is changed to say utf-8. Otherwise Python would read the converted
        // copy in the old encoding.
        static DECLARED: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").expect("a valid pattern")
        });
        let (text, encoding) = decoded(bytes);
        let saved_as = match encoding.name() {
            _ if text.as_bytes() == bytes => None,
            "EUC-KR" => Some("CP949"),
            name => Some(name),
        };
        // Compilers and editors disagree on how many lines a stray carriage return ends, so line
        // numbers are certain only once each line ends in LF or CRLF.
        static SURPLUS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\r{2,}\n").expect("a valid pattern"));
        let text = match text.contains('\n') {
            true => SURPLUS.replace_all(&text, "\r\n").into_owned(),
            false => text.replace('\r', "\n"),
        };
        Source { text: DECLARED.replace(&text, "${1}utf-8").into(), encoding, saved_as }
    }

    /// Whether `text` names `dev/stdin` without the leading slash, which works on BOJ.
    pub fn has_relative_stdin(text: &str) -> bool {
        static RELATIVE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r#"["'`](\./)?dev/stdin"#).expect("a valid pattern"));
        RELATIVE.is_match(text)
    }

    /// Paths of data files that the source names in quotes, such as `input.txt`.
    pub fn data_files(&self) -> Vec<String> {
        static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"["'`}]([-\w ().:/\\]{1,120}\.(?:txt|in))["'`]"#).expect("a valid pattern")
        });
        let quoted = QUOTED.captures_iter(&self.text).map(|found| found[1].replace(r"\\", r"\"));
        quoted.collect::<BTreeSet<String>>().into_iter().take(8).collect()
    }
}
