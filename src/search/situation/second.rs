//! Each second of a game: its conditions, and which wrong steps there would change the answer.

use crate::problem::bounds::MAX_SECOND;
use crate::problem::grid::{Grid, Point};
use crate::problem::instance::{Instance, Rotation, Turn};
use crate::problem::solve::fast;
use crate::problem::trace::{Ending, Trace};
use crate::search::sensitivity::shows_too_long_until;

/// Something that a program may branch on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Condition {
    Heading,
    Phase,
    /// The turn that is listed for this second.
    Turn,
    Apple,
    Ahead,
    Start,
    Length,
    Move,
    /// Whether the cell ahead is in the first, a middle or the last row. If a wall is ahead, the
    /// head's own row counts.
    Row,
    Column,
    /// Whether the head comes back to the start cell for the first time.
    Return,
    /// The cell that a program uses in place of the right one. See `other_cell`.
    OtherCell,
}

/// The stable names of the cells that may be used in place of the right one, in the order of the
/// list in `other_cell.rs`.
pub(super) const OTHER_CELLS: [&str; 8] = [
    "transposed-cell",
    "row-as-column",
    "column-as-row",
    "row-of-other-end",
    "column-of-other-end",
    "stale-cell",
    "next-cell",
    "vacated-cell-as-apple",
];

impl Condition {
    pub const ALL: [Condition; 12] = {
        use Condition::*;
        [Heading, Phase, Turn, Apple, Ahead, Start, Length, Move, Row, Column, Return, OtherCell]
    };

    /// The stable names of its values.
    pub fn values(self) -> &'static [&'static str] {
        match self {
            Condition::Heading => &["heading-right", "heading-down", "heading-left", "heading-up"],
            Condition::Phase => &["before-turns", "between-turns", "after-turns"],
            Condition::Turn => &["no-turn", "left-turn", "right-turn"],
            Condition::Apple => &["no-apple", "apple", "eaten-apple"],
            Condition::Ahead => {
                &["free-ahead", "vacated-ahead", "wall-ahead", "body-ahead", "tail-ahead"]
            }
            Condition::Start => &["off-start", "head-at-start", "tail-at-start"],
            Condition::Length => &["length-1", "length-2-or-3", "length-4-or-more"],
            Condition::Move => &["straight-on", "just-turned"],
            Condition::Row => &["first-row", "middle-row", "last-row"],
            Condition::Column => &["first-column", "middle-column", "last-column"],
            Condition::Return => &["no-first-return", "first-return"],
            Condition::OtherCell => &OTHER_CELLS,
        }
    }
}

/// One wrong step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    /// A crash is missed, or one is seen where there is none.
    Collision,
    TurnLost,
    NoGrowth,
    ExtraGrowth,
    HeadUnmarked,
    TailUnfreed,
    AppleStays,
    /// Another cell than the head's is added to the list of the body.
    HeadMislisted,
}

impl Slip {
    pub const ALL: [Slip; 8] = {
        use Slip::*;
        [
            Collision,
            TurnLost,
            NoGrowth,
            ExtraGrowth,
            HeadUnmarked,
            TailUnfreed,
            AppleStays,
            HeadMislisted,
        ]
    };

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn name(self) -> &'static str {
        [
            "collision",
            "turn-lost",
            "no-growth",
            "extra-growth",
            "head-unmarked",
            "tail-unfreed",
            "apple-stays",
            "head-mislisted",
        ][self as usize]
    }

    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Second {
    /// For each condition, the index of its value.
    pub values: [u8; Condition::ALL.len()],
    /// The snake's length before the move.
    pub length: u8,
    /// A bit for each slip that would change the answer here. `TurnLost` is never set, because
    /// finding that out means solving a changed game, which [`turn_matters`] does.
    pub slips: u8,
    /// The index of the turn that applies after this move.
    pub turn: Option<usize>,
}

/// Describes each second from 1 to the last. Only a lost turn changes the head's path, so every
/// other slip can be judged from the trace: it matters if it causes or prevents a collision.
pub(crate) fn seconds(game: &Instance, trace: &Trace) -> Vec<Second> {
    let (frames, turns, side) = (&trace.frames, game.turns(), i32::from(game.side()));
    let mut had_apple: Grid<bool> = Grid::new(game.side());
    game.apples().iter().for_each(|&apple| had_apple[apple.into()] = true);
    let mut next_visit = vec![None; frames.len()];
    for (second, frame) in frames.iter().enumerate().filter(|(_, frame)| frame.since > 0) {
        next_visit[second - usize::from(frame.since)] = Some(second);
    }
    let last_near_miss = shows_too_long_until(trace).unwrap_or(0);
    // This is the second in which the tail left the cell of the last near miss. An extra segment
    // makes that near miss fatal only if the snake has gained it by then.
    let vacated_at = frames[..last_near_miss].iter().rposition(|frame| !frame.ate).unwrap_or(0);
    let bitten = frames.iter().rposition(|frame| Point::from(frame.head) == trace.crash());
    let first_return = (1..=frames.len()).find(|&it| trace.target(it) == Some(Point::START));

    let mut made = 0;
    let describe = |second: usize| {
        let (before, after) = (&frames[second - 1], frames.get(second));
        made += usize::from(before.turns);
        let (ahead, tail) =
            (Point::from(before.head).step(before.heading), second - usize::from(before.length));
        let due = turns.get(made).filter(|turn| usize::from(turn.second) == second);
        let eats = after.is_some_and(|frame| frame.ate);
        let band = |at: i32| u8::from(at > 1) + u8::from(at >= side);
        let values = [
            before.heading as u8,
            u8::from(made > 0) + u8::from(made == turns.len()),
            due.map_or(0, |turn| 1 + u8::from(turn.rotation == Rotation::Right)),
            if eats { 1 } else { 2 * u8::from(had_apple[ahead]) },
            match (after, trace.ending) {
                (Some(frame), _) => frame.has_no_slack().into(),
                (None, Ending::Body) => 3,
                (None, Ending::Tail) => 4,
                (None, _) => 2,
            },
            if ahead == Point::START {
                1
            } else {
                2 * u8::from(Point::from(frames[tail].head) == Point::START)
            },
            u8::from(before.length > 1) + u8::from(before.length > 3),
            u8::from(before.turns > 0),
            band(ahead.row),
            band(ahead.col),
            u8::from(first_return == Some(second)),
            0,
        ];
        let matters = |slip: &Slip| match slip {
            Slip::Collision => true,
            _ if after.is_none() => false,
            Slip::TurnLost | Slip::HeadMislisted => false,
            Slip::NoGrowth => eats && trace.ending == Ending::Tail,
            Slip::ExtraGrowth => second <= vacated_at,
            Slip::HeadUnmarked => bitten == Some(second),
            Slip::TailUnfreed => !eats && next_visit[tail].is_some(),
            Slip::AppleStays => eats && next_visit[second].is_some_and(|again| again <= vacated_at),
        };
        let slips = Slip::ALL.into_iter().filter(matters).map(Slip::bit).sum();
        Second { values, length: before.length, slips, turn: due.and(after).map(|_| made) }
    };
    (1..=frames.len()).map(describe).collect()
}

/// Whether skipping this turn changes the answer, and so does making it the wrong way.
pub(crate) fn turn_matters(game: &Instance, index: usize, answer: u32) -> bool {
    let turn = game.turns()[index];
    // An input needs at least one turn. So a game's only turn is moved to the last allowed second,
    // which has the same effect as removing it.
    let never = (game.turns().len() == 1).then_some(Turn { second: MAX_SECOND, ..turn });
    [never, Some(Turn { rotation: turn.rotation.opposite(), ..turn })].into_iter().all(|change| {
        let mut turns = game.turns().to_vec();
        turns.splice(index..=index, change);
        game.with(game.apples().to_vec(), turns).is_some_and(|changed| fast(&changed) != answer)
    })
}
