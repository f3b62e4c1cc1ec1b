//! Two readers: one as strict as a judge's validator, one for text as people paste it.

mod lenient;
mod strict;

use std::sync::OnceLock;

use crate::problem::fault::TextFault;
use crate::problem::instance::{Instance, Ties};

#[cfg(feature = "cli")]
pub(crate) use strict::answer as strict_answer;

/// Longer text is refused unread. The limit is generous: the largest valid input is under 2 KiB.
pub(crate) const MAX_INPUT_BYTES: usize = 1 << 20;

/// Why some text is not an input, and where.
#[derive(Clone, Debug)]
pub struct ParseError {
    line: usize,
    column: usize,
    pub(crate) fault: TextFault,
    /// The text that `message` returns. It is stored here on first use, because `message` returns a
    /// borrowed `&str`.
    pub(crate) words: OnceLock<String>,
}

impl PartialEq for ParseError {
    fn eq(&self, other: &ParseError) -> bool {
        (self.line, self.column, &self.fault) == (other.line, other.column, &other.fault)
    }
}

impl Eq for ParseError {}

impl ParseError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column at fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

/// Reads text as people paste it, and refuses tied turns.
impl std::str::FromStr for Instance {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Instance, ParseError> {
        Instance::parse(text, Ties::Refuse)
    }
}

#[derive(Clone, Copy)]
struct Place {
    line: usize,
    column: usize,
}

impl Place {
    const START: Place = Place { line: 1, column: 1 };

    fn error(self, fault: TextFault) -> ParseError {
        ParseError { line: self.line, column: self.column, fault, words: OnceLock::new() }
    }
}

impl Instance {
    /// Reads an input as people paste or save it: any spacing and line ends, lower-case letters,
    /// UTF-8, or UTF-16 with a byte order mark.
    ///
    /// # Errors
    /// If the text breaks a rule of the problem or is over 1 MiB.
    pub fn parse(bytes: impl AsRef<[u8]>, ties: Ties) -> Result<Instance, ParseError> {
        lenient::instance(within_limit(bytes.as_ref())?, ties)
    }

    /// Reads an input only if it is, byte for byte, what [`Instance`] prints.
    ///
    /// # Errors
    /// At the first byte that a judge's validator would refuse.
    pub fn parse_strict(bytes: impl AsRef<[u8]>, ties: Ties) -> Result<Instance, ParseError> {
        strict::instance(within_limit(bytes.as_ref())?, ties)
    }

    /// A game written in the source on one line, with `/` for each line end.
    pub(crate) fn literal(text: &str) -> Instance {
        Instance::parse(text.replace('/', "\n"), Ties::Allow).expect("a literal game is valid")
    }
}

/// Reads an answer file as people save it.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn lenient_answer(bytes: &[u8]) -> Result<i64, ParseError> {
    lenient::answer(within_limit(bytes)?)
}

fn within_limit(bytes: &[u8]) -> Result<&[u8], ParseError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(Place::START.error(TextFault::TooLarge));
    }
    Ok(bytes)
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::{lenient_answer, strict_answer};

    #[test]
    fn an_answer_is_one_number() {
        assert_eq!(strict_answer(b"21\n"), Ok(21));
        for untidy in ["21", "\u{feff} 21\r\n", "021\n", "21\n\n"] {
            assert_eq!(lenient_answer(untidy.as_bytes()), Ok(21));
            assert!(strict_answer(untidy.as_bytes()).is_err());
        }
        for wrong in ["", "21 22\n", "x\n"] {
            assert!(lenient_answer(wrong.as_bytes()).is_err());
        }
    }
}
