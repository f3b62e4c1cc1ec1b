//! What can be wrong with an input or an answer.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "@input", rename_all = "kebab-case")]
pub(crate) enum TextFault {
    OutOfBounds { item: Item, value: i64, min: i64, max: i64 },
    AppleOffBoard { row: i64, col: i64, side: u8 },
    AppleOnStart { row: i64, col: i64 },
    AppleTwice { row: i64, col: i64 },
    TimeFalls { last: u16, second: u16 },
    TiedTurns { second: u16 },
    Unexpected { item: Item, found: Found },
    TooLarge,
    Empty,
    EndsBeforeApples,
    EndsWithNoTurn,
    AfterLastTurn { word: String },
    TurnWithoutLetter { word: String },
    AnswerEmpty,
    SeveralAnswers,
    AppleLine { nth: usize, count: usize, values: usize },
    NumberMissing { apples: usize },
    LetterR { word: String },
    NotText { word: String },
    Joined { word: String },
    StrayText { word: String },
    AppleCount { said: usize, found: usize },
    TurnCount { said: usize, found: usize },
}

/// A part of an input that a reader expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "@item", rename_all = "kebab-case")]
pub(crate) enum Item {
    Side,
    AppleCount,
    TurnCount,
    TheTime,
    ATime,
    ARow,
    AColumn,
    Row { nth: usize, count: usize },
    SpaceAndColumn { nth: usize, count: usize },
    Column { nth: usize, count: usize },
    Time { nth: usize, count: usize },
    SpaceAndLetter,
    Letter,
    LineEnd,
    LineEndAfterTurnCount,
    FileEnd,
    Answer,
}

/// What a reader found where it expected an [`Item`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "@found", rename_all = "kebab-case")]
pub(crate) enum Found {
    Text { text: String },
    LeadingZero,
    HugeNumber,
    FileEnd,
    BlankLine,
    LineEnd,
    CarriageReturn,
    Space,
    Tab,
    ByteOrderMark { encoding: &'static str },
    NoBreakSpace,
    Byte { hex: String },
}
