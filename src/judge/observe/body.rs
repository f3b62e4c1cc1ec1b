//! Learns which of a program's variables hold its snake's body and its apples, by comparing them
//! with the right game for as long as the head follows that.

use std::collections::{BTreeMap, BTreeSet};

use super::coding::Coding;
use super::played::{Played, agreeing};
use crate::problem::grid::Point;
use crate::syntax::{MOST_VALUES, Watch, Watched};

/// An array with more marked elements than this holds no snake.
const MOST_MARKS: usize = 1200;

pub(super) type Cells = BTreeSet<Point>;
/// What a variable holds at one moment, if that is known: indexes and a value for each marked
/// element of an array, or else one entry with all of a container's numbers.
type State = Option<Vec<(Vec<i64>, i64)>>;

#[derive(Clone, Debug, PartialEq)]
enum Form {
    /// A list or a set of cells, with this many numbers for each.
    Items(Coding, usize),
    /// A board on which this value marks a cell.
    Marked(Coding, i64),
    /// A board on which a cell is marked by any value but zero and this one.
    MarkedOtherwise(Coding, i64),
    /// The length, as a number that starts at this value.
    Length(i64),
    /// The moves of the tail, counted from this value, like the index of a queue's front.
    TailMoves(i64),
}

/// One way to read cells out of one variable.
#[derive(Clone, Debug)]
pub(super) struct View {
    pub name: String,
    pub watches: Vec<usize>,
    form: Form,
    /// Whether it was seen to follow the right snake both as that grew and as its tail moved on.
    pub is_proven: bool,
}

impl Played<'_> {
    /// What the variable of these watches holds after each second from 0, which is when the next
    /// move is computed.
    fn states(&self, watches: &[usize], is_array: bool, seconds: usize) -> Vec<State> {
        let mut places = self.record.places_of(watches).into_iter().peekable();
        let (mut marks, mut latest, mut blank) = (BTreeMap::new(), None, None);
        let state = |second: usize| {
            let end = self.moves.get(second).map_or(usize::MAX, |it| it.place);
            while let Some(place) = places.next_if(|&it| it < end) {
                let event = &self.record.events[place];
                latest = Some(&event.values);
                match event.values[..] {
                    [value] if is_array && Some(value) != blank => {
                        marks.insert(event.indexes.clone(), value)
                    }
                    _ => marks.remove(&event.indexes),
                };
            }
            if !is_array {
                return latest.filter(|it| it.len() < MOST_VALUES).map(|it| vec![(it.clone(), 0)]);
            }
            // A board that is filled before the game is filled with the value of an empty cell.
            if blank.is_none() {
                let mut values = Vec::from_iter(marks.values().copied());
                values.sort_unstable();
                let is_filled = values.len() >= usize::from(self.record.game.input.side()).pow(2);
                let common = values.chunk_by(i64::eq).max_by_key(|it| it.len());
                blank = Some(common.filter(|it| is_filled && it.len() > 200).map_or(0, |it| it[0]));
                marks.retain(|_, value| Some(*value) != blank);
            }
            (marks.len() <= MOST_MARKS).then(|| marks.clone().into_iter().collect())
        };
        (0..=seconds).map(state).collect()
    }

    /// The seconds from 0 after which both games have the head on the same cell.
    fn shared(&self) -> usize {
        let known = agreeing(self.record, &self.moves).min(self.moves.len().saturating_sub(1));
        known.min(self.record.trace.frames.len() - 1)
    }

    pub fn right_body(&self, second: usize) -> Cells {
        self.record.trace.body(second).iter().map(|frame| frame.head.into()).collect()
    }

    fn right_apples(&self, second: usize) -> Cells {
        let frames = &self.record.trace.frames[..=second];
        let apples = self.record.game.input.apples().iter();
        apples
            .filter(|&&it| frames.iter().all(|frame| frame.head != it))
            .map(|&it| it.into())
            .collect()
    }

    fn cells(&self, form: &Form, state: &State, second: usize) -> Option<Cells> {
        let side = self.record.game.input.side();
        let marked = |coding: Coding, is_mark: &dyn Fn(i64) -> bool| {
            let marks =
                state.as_ref()?.iter().filter(|it| it.0.len() == coding.width() && is_mark(it.1));
            let cells = marks.filter_map(|it| coding.cell(&it.0, side));
            Some(cells.filter(|it| it.is_on_board(side)).collect())
        };
        let counted =
            |origin: i64| state.as_ref().and_then(|it| it[0].0.first()).map_or(0, |it| it - origin);
        let latest = |length: i64| {
            let heads = self.moves[..second].iter().rev().map(|it| it.cell).chain([Point::START]);
            (1..=second as i64 + 1).contains(&length).then(|| heads.take(length as usize).collect())
        };
        match *form {
            Form::Items(coding, width) => {
                let numbers = Some(&state.as_ref()?[0].0).filter(|it| it.len() % width == 0)?;
                numbers.chunks(width).map(|it| coding.cell(it, side)).collect()
            }
            Form::Marked(coding, mark) => marked(coding, &|value| value == mark),
            Form::MarkedOtherwise(coding, other) => {
                marked(coding, &|value| value != other && value != 0)
            }
            Form::Length(origin) => latest(counted(origin) + 1),
            Form::TailMoves(origin) => latest(second as i64 + 1 - counted(origin)),
        }
    }

    /// The cells that `view` gives after each second from 0 to `seconds`.
    pub fn read(&self, view: &View, seconds: usize) -> Vec<Option<Cells>> {
        let states = self.states(&view.watches, view.is_board(), seconds);
        states.iter().enumerate().map(|(second, it)| self.cells(&view.form, it, second)).collect()
    }
}

/// The views of the body, the most faithful first, and a view of the apples.
pub(super) fn learn(
    watches: &[Watch],
    codings: &[Coding],
    games: &[Played<'_>],
) -> (Vec<View>, Option<View>) {
    let mut variables = BTreeMap::<(&str, bool), Vec<usize>>::new();
    for (nth, watch) in watches.iter().enumerate().filter(|(_, it)| it.writes()) {
        let is_array = matches!(watch.kind, Watched::Element { .. });
        variables.entry((&watch.name, is_array)).or_default().push(nth);
    }
    let mut variables = Vec::from_iter(variables);
    variables.sort_by_key(|(_, own)| own[0]);
    let (mut bodies, mut apples) = (Vec::new(), Vec::new());
    for ((name, is_array), own) in variables {
        let states = Vec::from_iter(games.iter().map(|it| it.states(&own, is_array, it.shared())));
        let marks = BTreeSet::from_iter(states.iter().flatten().flatten().flatten().map(|it| it.1));
        let is_changed = own.iter().any(|&it| watches[it].kind == Watched::Contents);
        let forms = |&coding: &Coding| match is_array {
            true if marks.len() > 8 => Vec::new(),
            true => marks
                .iter()
                .flat_map(|&it| [Form::Marked(coding, it), Form::MarkedOtherwise(coding, it)])
                .chain([Form::MarkedOtherwise(coding, 0)])
                .collect(),
            false => {
                Vec::from_iter((0..2).map(|extra| Form::Items(coding, coding.width() + extra)))
            }
        };
        let counts = (0..3).flat_map(|it| [Form::Length(it), Form::TailMoves(it)]);
        let counts = counts.filter(|_| !is_array && !is_changed);
        let forms = Vec::from_iter(codings.iter().flat_map(forms).chain(counts));
        let view = |form: &Form, is_proven| View {
            name: name.into(),
            watches: own.clone(),
            form: form.clone(),
            is_proven,
        };
        let read = |form: &Form| {
            let each = |(game, states): (&Played<'_>, &Vec<State>)| {
                Vec::from_iter(
                    states.iter().enumerate().map(|(second, it)| game.cells(form, it, second)),
                )
            };
            Vec::from_iter(games.iter().zip(&states).map(each))
        };
        let (mut body, mut food) = (None, None);
        for form in &forms {
            let cells = read(form);
            if let Some((score, is_proven)) = as_body(games, &cells, form, is_array || is_changed)
                && body.as_ref().is_none_or(|(known, _)| score > *known)
            {
                body = Some((score, view(form, is_proven)));
            }
            if food.is_none() && are_apples(games, &cells) {
                food = Some(view(form, true));
            }
        }
        bodies.extend(body);
        apples.extend(food);
    }
    bodies.sort_by_key(|(score, view)| (usize::MAX - score, view.is_count(), view.is_board()));
    (bodies.into_iter().map(|(_, view)| view).collect(), apples.into_iter().next())
}

impl View {
    pub fn is_count(&self) -> bool {
        matches!(self.form, Form::Length(_) | Form::TailMoves(_))
    }

    fn is_board(&self) -> bool {
        matches!(self.form, Form::Marked(..) | Form::MarkedOtherwise(..))
    }
}

/// Rates `cells` as the body, and says whether they are proven. `None` if they cannot be the body.
fn as_body(
    games: &[Played<'_>],
    cells: &[Vec<Option<Cells>>],
    form: &Form,
    is_container: bool,
) -> Option<(usize, bool)> {
    let (mut score, mut seconds, mut longest, mut has_moved_on) = (0, 0, 0, false);
    for (game, cells) in games.iter().zip(cells) {
        let frames = &game.record.trace.frames;
        for (second, own) in cells.iter().enumerate() {
            // A list of all the cells that the head has been on looks like a body that never
            // shrinks, until the head crosses its own path and the program plays on.
            let next = frames.get(second + 1).filter(|_| second + 1 < cells.len());
            if next.zip(own.as_ref()).is_some_and(|(next, own)| own.contains(&next.head.into())) {
                return None;
            }
            seconds += 1;
            if own.as_ref().is_some_and(|own| {
                own.len() == usize::from(frames[second].length) && *own == game.right_body(second)
            }) {
                score += 1;
                longest = longest.max(frames[second].length);
                has_moved_on |= frames[second].length > 1 && !frames[second].ate;
            }
        }
    }
    let is_proven = longest > 2 && has_moved_on;
    let is_likely = match form {
        Form::Length(_) | Form::TailMoves(_) => is_proven && 5 * score >= 4 * seconds,
        _ => score >= games.len() && (is_container || longest > 1),
    };
    is_likely.then_some((score, is_proven))
}

/// Whether `cells` are the right apples at every second, also after some have been eaten.
fn are_apples(games: &[Played<'_>], cells: &[Vec<Option<Cells>>]) -> bool {
    let is_right = |(game, cells): (&Played<'_>, &Vec<Option<Cells>>)| {
        cells
            .iter()
            .enumerate()
            .all(|(second, own)| own.as_ref() == Some(&game.right_apples(second)))
    };
    let has_eaten = |game: &Played<'_>| game.record.trace.frames[game.shared()].length > 1;
    games.iter().zip(cells).all(is_right) && games.iter().any(has_eaten)
}
