//! The lenient reader. It accepts any spacing, but it reports a wrong or missing value and never
//! guesses what was meant.

use super::{ParseError, Place};
use crate::problem::fault::{Found, Item, TextFault};
use crate::problem::instance::{Instance, InvalidInstance, Rotation, Rules, Ties, Turn};

pub(super) fn instance(bytes: &[u8], ties: Ties) -> Result<Instance, ParseError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let words = words(&text);
    if let Some(stray) = words.iter().find(|word| !word.is_number() && word.rotation().is_none()) {
        return Err(stray.as_stray());
    }
    let [side, apple_count, rest @ ..] = &words[..] else {
        return Err(match words.first() {
            None => Place::START.error(TextFault::Empty),
            Some(only) => only.place.error(TextFault::EndsBeforeApples),
        });
    };
    let mut rules = side.checked(Item::Side, |side| Rules::new(side, ties))?;
    let promised = apple_count.checked(Item::AppleCount, Rules::apple_count)?;

    // The first L or D shows where the turns begin, even if the stated counts are wrong.
    let Some(letter) = rest.iter().position(|word| word.rotation().is_some()) else {
        let last = rest.last().unwrap_or(apple_count);
        return Err(last.place.error(TextFault::EndsWithNoTurn));
    };
    let Some(coordinates) = letter.checked_sub(2).filter(|count| count % 2 == 0) else {
        return Err(unpaired(&rest[..=letter], promised));
    };
    let (apple_words, turn_count, turn_words) =
        (&rest[..coordinates], &rest[coordinates], &rest[coordinates + 1..]);
    if promised != coordinates / 2 {
        return Err(apple_count
            .place
            .error(TextFault::AppleCount { said: promised, found: coordinates / 2 }));
    }
    let mut apples = Vec::with_capacity(promised);
    for pair in apple_words.chunks(2) {
        let col = pair[1].number(Item::AColumn)?;
        apples.push(pair[0].checked(Item::ARow, |row| rules.apple(row, col))?);
    }

    let promised = turn_count.checked(Item::TurnCount, Rules::turn_count)?;
    let mut turns = Vec::with_capacity(promised);
    for pair in turn_words.chunks(2) {
        let Some(rotation) = pair.get(1).and_then(Word::rotation) else {
            let word = pair[0].quoted();
            return Err(pair[0].place.error(if turns.len() == promised {
                TextFault::AfterLastTurn { word }
            } else {
                TextFault::TurnWithoutLetter { word }
            }));
        };
        let second = pair[0].checked(Item::ATime, |second| rules.second(second))?;
        turns.push(Turn { second, rotation });
    }
    if promised != turns.len() {
        return Err(turn_count
            .place
            .error(TextFault::TurnCount { said: promised, found: turns.len() }));
    }
    Instance::new(rules.side(), apples, turns, ties).map_err(|fault| side.place.error(fault.0))
}

pub(super) fn answer(bytes: &[u8]) -> Result<i64, ParseError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match &words(&text)[..] {
        [] => Err(Place::START.error(TextFault::AnswerEmpty)),
        [only] => only.number(Item::Answer),
        [_, extra, ..] => Err(extra.place.error(TextFault::SeveralAnswers)),
    }
}

/// Builds the error for an input in which the numbers before the first turn do not form pairs.
/// `words` begins after the apple count K and ends with the first L or D.
fn unpaired(words: &[Word<'_>], apples: usize) -> ParseError {
    let lines: Vec<&[Word<'_>]> = words.chunk_by(|a, b| a.place.line == b.place.line).collect();
    match lines.iter().enumerate().find(|(_, line)| line.len() != 2) {
        Some((nth, line)) if nth < apples && lines.len() > 1 => line[0]
            .place
            .error(TextFault::AppleLine { nth: nth + 1, count: apples, values: line.len() }),
        _ => words[words.len() - 1].place.error(TextFault::NumberMissing { apples }),
    }
}

struct Word<'a> {
    text: &'a str,
    place: Place,
}

/// Whether `c` separates words. Besides white space, this accepts the invisible characters that web
/// pages and editors leave in copied text.
fn is_spacing(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for (line, content) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let mut column = 1;
        for text in content.split(is_spacing) {
            if !text.is_empty() {
                words.push(Word { text, place: Place { line, column } });
            }
            column += text.chars().count() + 1;
        }
    }
    words
}

impl Word<'_> {
    fn is_number(&self) -> bool {
        let digits = self.text.strip_prefix(['-', '+']).unwrap_or(self.text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn rotation(&self) -> Option<Rotation> {
        match self.text {
            "L" | "l" => Some(Rotation::Left),
            "D" | "d" => Some(Rotation::Right),
            _ => None,
        }
    }

    fn quoted(&self) -> String {
        let start: String = self.text.chars().take(20).collect();
        format!("{start:?}{}", if start.len() < self.text.len() { "..." } else { "" })
    }

    fn as_stray(&self) -> ParseError {
        let word = self.quoted();
        self.place.error(match self.text {
            "R" | "r" => TextFault::LetterR { word },
            text if text.contains(['\0', '\u{fffd}']) => TextFault::NotText { word },
            text if text.starts_with(|c: char| c.is_ascii_digit()) => TextFault::Joined { word },
            _ => TextFault::StrayText { word },
        })
    }

    fn number(&self, item: Item) -> Result<i64, ParseError> {
        let found = |_| {
            self.place
                .error(TextFault::Unexpected { item, found: Found::Text { text: self.quoted() } })
        };
        self.text.parse().map_err(found)
    }

    fn checked<T>(
        &self,
        item: Item,
        rule: impl FnOnce(i64) -> Result<T, InvalidInstance>,
    ) -> Result<T, ParseError> {
        rule(self.number(item)?).map_err(|fault| self.place.error(fault.0))
    }
}
