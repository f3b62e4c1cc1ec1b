//! The checks that a game is what its scenario promises. They read only the input and the reference
//! trace, never the pilot, so a fault in the steering cannot hide itself.

use super::demand::Region;
use crate::problem::bounds::MAX_SECOND;
use crate::problem::grid::{Heading, Point};
use crate::problem::instance::{Cell, Instance, Rotation};
use crate::problem::trace::{Ending, Frame, Trace};
use crate::search::sensitivity::{self, Moves, Sensitivity};

fn longest_streak(frames: &[Frame], holds: impl Fn(&Frame) -> bool) -> usize {
    frames.split(|frame| !holds(frame)).map(<[Frame]>::len).max().unwrap_or(0)
}

/// The frames of each straight run, with its heading.
fn runs(trace: &Trace) -> impl Iterator<Item = (Heading, &[Frame])> {
    let mut heading = Heading::Right;
    let runs = trace.frames[1..].split_inclusive(|frame| frame.turns > 0);
    runs.map(move |run| (std::mem::replace(&mut heading, run[run.len() - 1].heading), run))
}

fn touches(cell: Cell, wall: Heading, side: u8) -> bool {
    !Point::from(cell).step(wall).is_on_board(side)
}

fn turns_before(game: &Instance, trace: &Trace, wall: Heading) -> bool {
    runs(trace).any(|(heading, run)| {
        let end = run[run.len() - 1];
        heading == wall && end.turns > 0 && touches(end.head, wall, game.side())
    })
}

fn acting<'g>(game: &'g Instance, trace: &Trace) -> &'g [crate::problem::instance::Turn] {
    &game.turns()[..trace.steers()]
}

pub(super) fn corner(game: &Instance, trace: &Trace) -> bool {
    let region = Region::of(trace.last().head.into(), game.side());
    trace.ending.is_wall() && Region::CORNERS.contains(&region)
}

pub(super) fn along_walls(game: &Instance, trace: &Trace) -> bool {
    Heading::ALL.into_iter().all(|wall| {
        let beside = |frame: &Frame| touches(frame.head, wall, game.side());
        longest_streak(&trace.frames, beside) >= game.side().into()
    })
}

pub(super) fn last_safe_cell(game: &Instance, trace: &Trace) -> bool {
    Heading::ALL.into_iter().all(|wall| turns_before(game, trace, wall))
}

pub(super) fn tail_chase(_: &Instance, trace: &Trace) -> bool {
    let chasing = |frame: &Frame| frame.length > 1 && frame.has_no_slack();
    trace
        .frames
        .split(|frame| !chasing(frame))
        .any(|chase| chase.first().is_some_and(|first| chase.len() > usize::from(first.length)))
}

pub(super) fn staircase(game: &Instance, trace: &Trace) -> bool {
    let last_five = acting(game, trace).last_chunk::<5>();
    trace.ending == Ending::Tail
        && last_five
            .is_some_and(|turns| turns.windows(2).all(|two| two[0].rotation != two[1].rotation))
}

pub(super) fn figure_eight(_: &Instance, trace: &Trace) -> bool {
    let bitten = trace.frames.iter().rfind(|frame| Point::from(frame.head) == trace.crash());
    trace.ending == Ending::Body && bitten.is_some_and(Frame::has_no_slack)
}

pub(super) fn cut_across(_: &Instance, trace: &Trace) -> bool {
    let [.., before, last] = &trace.frames[..] else { return false };
    trace.ending == Ending::Body && last.has_no_slack() && before.turns + last.turns == 0
}

pub(super) fn growing_chase(_: &Instance, trace: &Trace) -> bool {
    let passes = trace.frames.iter().filter(|frame| frame.has_no_slack());
    let mut lengths: Vec<u8> = passes.map(|frame| frame.length).collect();
    lengths.dedup();
    lengths.len() >= 2 && trace.ending == Ending::Tail
}

pub(super) fn closed_loop(_: &Instance, trace: &Trace) -> bool {
    trace.ending == Ending::Tail && trace.frames.len() == trace.eaten() + 1
}

pub(super) fn start_cell_chase(_: &Instance, trace: &Trace) -> bool {
    trace.frames.iter().any(|frame| frame.head == Cell::START && frame.has_no_slack())
}

pub(super) fn same_second(game: &Instance, trace: &Trace) -> bool {
    let turning = || trace.frames.iter().filter(|frame| frame.turns > 0);
    turning().any(|frame| frame.ate)
        && turning().any(Frame::has_no_slack)
        && Heading::ALL.into_iter().any(|wall| turns_before(game, trace, wall))
        && game.turns().iter().any(|turn| u32::from(turn.second) == trace.answer())
}

pub(super) fn tied_turns(_: &Instance, trace: &Trace) -> bool {
    trace.frames.iter().any(|frame| frame.turns > 1)
}

pub(super) fn consecutive_turns(_: &Instance, trace: &Trace) -> bool {
    longest_streak(&trace.frames, |frame| frame.turns > 0) >= 4
}

pub(super) fn turns_after_death(game: &Instance, trace: &Trace) -> bool {
    game.turns().iter().any(|turn| u32::from(turn.second) > trace.answer())
}

pub(super) fn last_second_turn(game: &Instance, _: &Trace) -> bool {
    game.turns().iter().any(|turn| turn.second == MAX_SECOND)
}

pub(super) fn long_final_run(game: &Instance, trace: &Trace) -> bool {
    let last = game.turns()[game.turns().len() - 1].second;
    trace.answer() == u32::from(last) + u32::from(game.side())
}

/// A program that keeps the wait for the next turn in one byte would make that turn during the
/// final run. The turn must lead onto the board, or the snake could just hit another wall.
pub(super) fn distant_turn(game: &Instance, trace: &Trace) -> bool {
    let ([.., last], [next, ..]) = game.turns().split_at(trace.steers()) else { return false };
    let (wait, side) = (next.second - last.second, u16::from(game.side()));
    let aside = Point::from(trace.last().head).step(trace.last().heading.turned(next.rotation));
    trace.answer() == u32::from(last.second + side)
        && aside.is_on_board(game.side())
        && wait > 256
        && (1..side).contains(&(wait % 256))
}

pub(super) fn apples_in_a_row(game: &Instance, trace: &Trace) -> bool {
    runs(trace)
        .any(|(_, run)| longest_streak(run, |frame| frame.ate) + 1 == usize::from(game.side()))
}

/// The head returns to an apple's cell and later only just misses its tail. A program that does not
/// remove eaten apples eats that one twice, and so dies there.
pub(super) fn apple_revisit(game: &Instance, trace: &Trace) -> bool {
    let again = |frame: &Frame| frame.since > 0 && game.apples().contains(&frame.head);
    let revisit = trace.frames.iter().position(again);
    revisit.zip(sensitivity::shows_too_long_until(trace)).is_some_and(|(first, pass)| first < pass)
}

pub(super) fn full_board(game: &Instance, trace: &Trace) -> bool {
    trace.eaten() + 1 == usize::from(game.side()).pow(2)
}

pub(super) fn longest_snake(_: &Instance, trace: &Trace) -> bool {
    trace.frames.get(100).is_some_and(|frame| frame.length == 101)
}

/// Eight consecutive runs turn the same way, and each is shorter than the parallel run before it.
pub(super) fn spiral(game: &Instance, trace: &Trace) -> bool {
    acting(game, trace).windows(9).any(|turns| {
        let run = |nth: usize| turns[nth + 1].second - turns[nth].second;
        turns.iter().all(|turn| turn.rotation == turns[0].rotation)
            && (2..8).all(|nth| run(nth) < run(nth - 2))
    })
}

/// The snake makes three U-turns in a row, each in the opposite direction to the one before.
pub(super) fn zigzag(game: &Instance, trace: &Trace) -> bool {
    acting(game, trace)
        .windows(6)
        .any(|turns| (0..6).all(|nth| (turns[nth].rotation == turns[0].rotation) == (nth / 2 != 1)))
}

/// At least three full circles with no turn the other way.
pub(super) fn circles(game: &Instance, trace: &Trace, rotation: Rotation) -> bool {
    acting(game, trace).split(|turn| turn.rotation != rotation).any(|streak| streak.len() >= 12)
}

pub(super) fn every_turn_matters(game: &Instance, trace: &Trace) -> bool {
    let sensitivity = Sensitivity::new(game, trace);
    // The last turns are the likeliest not to matter, so checking them first rejects a game sooner.
    (0..game.turns().len()).rev().all(|index| sensitivity.turn_matters(index))
}

/// Every turn and every apple changes the answer. A hundredth apple need not, because snakes of
/// length 100 and 101 have the same collisions.
pub(super) fn everything_matters(game: &Instance, trace: &Trace, moves: Moves) -> bool {
    every_turn_matters(game, trace)
        && Sensitivity::new(game, trace).apples_that_matter(moves) == game.apples().len().min(99)
}
