//! The strict reader. It accepts an input only in exactly the form in which baem prints it.

use super::{ParseError, Place};
use crate::problem::fault::{Found, Item, TextFault};
use crate::problem::instance::{Instance, InvalidInstance, Rotation, Rules, Ties, Turn};

pub(super) fn instance(bytes: &[u8], ties: Ties) -> Result<Instance, ParseError> {
    let mut text = Cursor { rest: bytes, place: Place::START };
    let mut rules = text.checked(Item::Side, |side| Rules::new(side, ties))?;
    text.line_end()?;

    let count = text.checked(Item::AppleCount, Rules::apple_count)?;
    text.line_end()?;
    let mut apples = Vec::with_capacity(count);
    for nth in 1..=count {
        let row_place = text.place;
        let row = text.number(Item::Row { nth, count })?;
        text.byte(b' ', Item::SpaceAndColumn { nth, count })?;
        let col_place = text.place;
        let col = text.number(Item::Column { nth, count })?;
        let col_at_fault = rules.on_board(row) && !rules.on_board(col);
        let place = if col_at_fault { col_place } else { row_place };
        apples.push(rules.apple(row, col).map_err(|fault| place.error(fault.0))?);
        text.line_end()?;
    }

    let count = text.checked(Item::TurnCount, Rules::turn_count)?;
    text.byte(b'\n', Item::LineEndAfterTurnCount)?;
    let mut turns = Vec::with_capacity(count);
    for nth in 1..=count {
        let item = Item::Time { nth, count };
        let second = text.checked(item, |second| rules.second(second))?;
        text.byte(b' ', Item::SpaceAndLetter)?;
        let rotation = if text.rest.starts_with(b"L") { Rotation::Left } else { Rotation::Right };
        text.byte(rotation.letter() as u8, Item::Letter)?;
        text.line_end()?;
        turns.push(Turn { second, rotation });
    }
    text.end()?;
    Instance::new(rules.side(), apples, turns, ties).map_err(|fault| text.place.error(fault.0))
}

/// Reads an answer file: one number and one LF.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn answer(bytes: &[u8]) -> Result<i64, ParseError> {
    let mut text = Cursor { rest: bytes, place: Place::START };
    let answer = text.number(Item::Answer)?;
    text.line_end()?;
    text.end()?;
    Ok(answer)
}

struct Cursor<'a> {
    rest: &'a [u8],
    place: Place,
}

impl Cursor<'_> {
    fn number(&mut self, item: Item) -> Result<i64, ParseError> {
        let width = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, rest) = self.rest.split_at(width);
        let found = match digits {
            [] => return Err(self.expected(item)),
            [b'0', _, ..] => Found::LeadingZero,
            _ if width > 18 => Found::HugeNumber,
            _ => {
                self.rest = rest;
                self.place.column += width;
                return Ok(digits.iter().fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0')));
            }
        };
        Err(self.place.error(TextFault::Unexpected { item, found }))
    }

    fn checked<T>(
        &mut self,
        item: Item,
        rule: impl FnOnce(i64) -> Result<T, InvalidInstance>,
    ) -> Result<T, ParseError> {
        let place = self.place;
        rule(self.number(item)?).map_err(|fault| place.error(fault.0))
    }

    fn byte(&mut self, byte: u8, item: Item) -> Result<(), ParseError> {
        self.rest = self.rest.strip_prefix(&[byte]).ok_or_else(|| self.expected(item))?;
        self.place = match byte {
            b'\n' => Place { line: self.place.line + 1, column: 1 },
            _ => Place { column: self.place.column + 1, ..self.place },
        };
        Ok(())
    }

    fn line_end(&mut self) -> Result<(), ParseError> {
        self.byte(b'\n', Item::LineEnd)
    }

    fn end(&self) -> Result<(), ParseError> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.expected(Item::FileEnd)) }
    }

    fn expected(&self, item: Item) -> ParseError {
        let found = match self.rest {
            [] => Found::FileEnd,
            [b'\n', ..] if self.place.column == 1 => Found::BlankLine,
            [b'\n', ..] => Found::LineEnd,
            [b'\r', ..] => Found::CarriageReturn,
            [b' ', ..] => Found::Space,
            [b'\t', ..] => Found::Tab,
            [0xef, 0xbb, 0xbf, ..] => Found::ByteOrderMark { encoding: "UTF-8" },
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Found::ByteOrderMark { encoding: "UTF-16" },
            [0xc2, 0xa0, ..] => Found::NoBreakSpace,
            [byte, ..] if byte.is_ascii_graphic() => {
                Found::Text { text: format!("'{}'", char::from(*byte)) }
            }
            [byte, ..] => Found::Byte { hex: format!("0x{byte:02X}") },
        };
        self.place.error(TextFault::Unexpected { item, found })
    }
}
