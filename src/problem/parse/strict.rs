//! The validator: exactly one spelling of each input passes.

use super::{ParseError, Place};
use crate::problem::instance::{Instance, InvalidInstance, Rotation, Rules, Ties, Turn};

pub(super) fn instance(bytes: &[u8], ties: Ties) -> Result<Instance, ParseError> {
    let mut text = Cursor { rest: bytes, place: Place::START };
    let mut rules = text.checked("the board side N", |side| Rules::new(side, ties))?;
    text.line_end()?;

    let count = text.checked("the number of apples K", Rules::apple_count)?;
    text.line_end()?;
    let mut apples = Vec::with_capacity(count);
    for nth in 1..=count {
        let row_place = text.place;
        let row = text.number(format_args!("the row of apple {nth} of {count}"))?;
        text.byte(b' ', format_args!("a space, then the column of apple {nth} of {count}"))?;
        let col_place = text.place;
        let col = text.number(format_args!("the column of apple {nth} of {count}"))?;
        let col_at_fault = rules.on_board(row) && !rules.on_board(col);
        let place = if col_at_fault { col_place } else { row_place };
        apples.push(rules.apple(row, col).map_err(|fault| place.error(fault))?);
        text.line_end()?;
    }

    let count = text.checked("the number of turns L", Rules::turn_count)?;
    text.byte(b'\n', format_args!("a line end (LF) after the number of turns L"))?;
    let mut turns = Vec::with_capacity(count);
    for nth in 1..=count {
        let what = format_args!("the time X of turn {nth} of {count}");
        let second = text.checked(what, |second| rules.second(second))?;
        text.byte(b' ', "a space, then L or D")?;
        let rotation = if text.rest.starts_with(b"L") { Rotation::Left } else { Rotation::Right };
        text.byte(rotation.letter() as u8, "L or D")?;
        text.line_end()?;
        turns.push(Turn { second, rotation });
    }
    text.end()?;
    Instance::new(rules.side(), apples, turns, ties).map_err(|fault| text.place.error(fault))
}

/// Reads an answer file: one number and one LF.
pub(crate) fn answer(bytes: &[u8]) -> Result<i64, ParseError> {
    let mut text = Cursor { rest: bytes, place: Place::START };
    let answer = text.number("the answer")?;
    text.line_end()?;
    text.end()?;
    Ok(answer)
}

struct Cursor<'a> {
    rest: &'a [u8],
    place: Place,
}

impl Cursor<'_> {
    fn number(&mut self, what: impl std::fmt::Display) -> Result<i64, ParseError> {
        let width = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, rest) = self.rest.split_at(width);
        let fault = match digits {
            [] => return Err(self.expected(what)),
            [b'0', _, ..] => "a leading zero",
            _ if width > 18 => "a number far too large",
            _ => {
                self.rest = rest;
                self.place.column += width;
                return Ok(digits.iter().fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0')));
            }
        };
        Err(self.place.error(format!("expected {what}, found {fault}")))
    }

    fn checked<T>(
        &mut self,
        what: impl std::fmt::Display,
        rule: impl FnOnce(i64) -> Result<T, InvalidInstance>,
    ) -> Result<T, ParseError> {
        let place = self.place;
        rule(self.number(what)?).map_err(|fault| place.error(fault))
    }

    fn byte(&mut self, byte: u8, what: impl std::fmt::Display) -> Result<(), ParseError> {
        self.rest = self.rest.strip_prefix(&[byte]).ok_or_else(|| self.expected(what))?;
        self.place = match byte {
            b'\n' => Place { line: self.place.line + 1, column: 1 },
            _ => Place { column: self.place.column + 1, ..self.place },
        };
        Ok(())
    }

    fn line_end(&mut self) -> Result<(), ParseError> {
        self.byte(b'\n', "a line end (LF)")
    }

    fn end(&self) -> Result<(), ParseError> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.expected("the end of the file")) }
    }

    fn expected(&self, what: impl std::fmt::Display) -> ParseError {
        let found = match self.rest {
            [] => "the end of the file".into(),
            [b'\n', ..] if self.place.column == 1 => "a blank line".into(),
            [b'\n', ..] => "a line end".into(),
            [b'\r', ..] => "a carriage return (save with LF line ends)".into(),
            [b' ', ..] => "a space".into(),
            [b'\t', ..] => "a tab".into(),
            [0xef, 0xbb, 0xbf, ..] => "a UTF-8 byte order mark".into(),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "a UTF-16 byte order mark".into(),
            [0xc2, 0xa0, ..] => "a no-break space".into(),
            [byte, ..] if byte.is_ascii_graphic() => format!("'{}'", char::from(*byte)),
            [byte, ..] => format!("the byte 0x{byte:02X}"),
        };
        self.place.error(format!("expected {what}, found {found}"))
    }
}
