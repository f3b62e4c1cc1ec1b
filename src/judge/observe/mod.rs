//! Works out the game that a program really played from what its trial program recorded, and finds
//! where that game leaves the rules. Nothing here runs a program.

mod body;
mod coding;
mod compare;
mod dependence;
mod forcing;
mod head;
mod played;
mod proof;
mod ranking;
mod record;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::LazyLock;

use body::View;
use coding::Coding;
use dependence::{Names, derived};
use forcing::Force;
use head::Head;
use played::{Played, agreeing};
pub(super) use record::Record;
use record::{Event, Series};

use super::observed::{Deed, Observed};
use crate::common::error::Result;
use crate::problem::game::Game;
use crate::problem::grid::Point;
use crate::problem::instance::Instance;
use crate::search::mistakes::{self, Mistake};
use crate::syntax::{Outline, Watch, Watched};

/// The games from which a program's variables are learned. Between them the snake grows, crosses its
/// own path, and ends at each wall and on its body. The last one turns the first one's way round, so
/// that a program which swaps left and right has a long game too.
pub(super) static LESSONS: LazyLock<[Game; 6]> = LazyLock::new(|| {
    [
        "8/3/1 3/2 5/4 3/6/4 D/7 D/10 D/12 D/17 L/30 D",
        "7/2/3 4/5 5/4/3 D/7 L/9 D/10 D",
        "6/4/1 2/1 3/1 4/1 5/3/4 D/5 D/6 D",
        "5/1/1 4/1/9 D",
        "9/1/9 9/5/1 D/3 L/5 L/6 L/8 L",
        "8/3/1 3/2 5/4 3/6/4 L/7 L/10 L/12 L/17 D/30 L",
    ]
    .map(|text| Game::solved(Instance::literal(text)))
});

/// A counterexample up to this long is learned from as well.
const SHORT_GAME: u32 = 60;

/// A byte offset in the source, and what the code there did.
pub(super) type Suspect = (usize, Deed);

/// How the moves of a diagnosis compare with those that were read.
#[derive(PartialEq)]
pub(super) enum Agreement {
    Same,
    /// They agree on a transposed or shifted board, so the cells that were read are not the real ones.
    OnAnotherBoard,
    None,
}

/// What is known of one program's variables.
pub(super) struct Observer<'a> {
    code: &'a Outline,
    watches: &'a [Watch],
    head: Head,
    /// The other readings of the head that have survived.
    rivals: Vec<Head>,
    /// Whether the head's variables also get the cell on which the game ends. In some programs they
    /// are set only once the move is known to be safe.
    stores_last_cell: bool,
    lessons: Vec<Played<'a>>,
    further: Vec<Played<'a>>,
    /// The head's variables, and all that the game computes from them.
    moved: Names<'a>,
    /// The tests that have found a crash in some game, each with whether that was at a wall.
    alarms: HashSet<(usize, bool)>,
    bodies: Vec<View>,
    apples: Option<View>,
    /// The statements and the outcomes of tests that occur in seconds which the snake survives.
    usual: HashSet<(usize, Option<i64>)>,
    /// The watches that occur in every such second.
    constant: BTreeSet<usize>,
    /// For each watch, the most times that it occurs in one such second.
    most_times: Vec<usize>,
}

impl<'a> Observer<'a> {
    /// `None` if no variable behaves like the head.
    pub fn of(
        code: &'a Outline,
        watches: &'a [Watch],
        records: &[&'a Record],
        further: &[&'a Record],
    ) -> Option<Observer<'a>> {
        let records =
            Vec::from_iter(records.iter().copied().filter(|it| it.game.answer <= SHORT_GAME));
        let codings = Coding::all(&code.numbers());
        records.first()?;
        let mut heads =
            Head::learn(watches, &Series::all(watches, &records), &codings, &records, further)
                .into_iter();
        let (head, rivals) = (heads.next()?, heads.collect());
        let (lessons, further) = (head.played(&records), head.played(further));
        let (bodies, apples) = body::learn(watches, &codings, &lessons);
        let (mut usual, mut constant) = (HashSet::new(), None::<BTreeSet<usize>>);
        let mut most_times = vec![1; watches.len()];
        for game in lessons.iter().chain(&further) {
            let survived =
                agreeing(game.record, &game.moves).min(game.record.game.answer as usize - 1);
            for second in 1..=survived.min(game.moves.len().saturating_sub(1)) {
                let events = &game.record.events[game.during(second)];
                usual.extend(events.iter().map(|it| outcome(watches, it)));
                for (watch, times) in times(events) {
                    most_times[watch] = most_times[watch].max(times);
                }
                let own = BTreeSet::from_iter(events.iter().map(|it| it.watch));
                constant = Some(constant.map_or(own.clone(), |known| &known & &own));
            }
        }
        let constant = constant.unwrap_or_default();
        let is_in_a_game = |(nth, _): &(usize, &Watch)| {
            let runs = |it: &Played<'_>| it.record.places[*nth].last() >= Some(&it.during(1).start);
            lessons.iter().chain(&further).any(runs)
        };
        let playing: Vec<_> =
            watches.iter().enumerate().filter(is_in_a_game).map(|it| it.1).collect();
        let own = head.series.iter().flat_map(|it| &it.watches);
        let moved = derived(own.map(|&it| watches[it].name.as_str()).collect(), &playing);
        let mut observer = Observer {
            moved,
            alarms: HashSet::new(),
            code,
            watches,
            head,
            stores_last_cell: true,
            rivals,
            further,
            most_times,
            lessons,
            bodies,
            apples,
            usual,
            constant,
        };
        // A game with the right answer shows for certain whether the last cell was stored. Without
        // one, a last second that is cut short right after its move suggests that it was.
        let vote = |game: &Played<'_>| match game.record.is_right()
            && agreeing(game.record, &game.moves) == game.moves.len()
        {
            true if game.moves.len() == game.record.game.answer as usize => 10,
            true => -10,
            false if observer.is_cut_short(game) || game.has_left_the_board() => 1,
            false => -1,
        };
        observer.stores_last_cell = observer.lessons.iter().map(vote).sum::<i32>() >= 0;
        let games = observer.lessons.iter().chain(&observer.further);
        observer.alarms = games.flat_map(|it| observer.alarms_in(it)).collect();
        Some(observer)
    }

    /// The tests that found the crash of a game that was played rightly, and whether that is at a wall.
    fn alarms_in(&self, game: &Played<'_>) -> Vec<(usize, bool)> {
        let Record { game: Game { ending, .. }, events, .. } = game.record;
        let last = events[game.during(game.moves.len())].iter().filter(|_| game.record.is_right());
        let unusual = last.filter(|it| !self.usual.contains(&outcome(self.watches, it)));
        let tests = unusual.filter(|it| self.watches[it.watch].kind == Watched::Test);
        tests.map(|it| (it.watch, ending.is_wall())).collect()
    }

    /// The second in which the move of `second` is tested: after it is computed, or before it is stored.
    fn testing_second(&self, second: usize) -> usize {
        second - usize::from(!self.stores_last_cell)
    }

    /// The game of `record`, with the places that may hold the fault, the likeliest first. `None` if
    /// the head was lost on the way.
    pub fn observe(
        &self,
        record: &Record,
        force: Force<'_>,
    ) -> Result<Option<(Observed, Vec<Suspect>)>> {
        let mut game = Played { record, moves: self.head.moves(record) };
        let Some(mut observed) = self.compared(&mut game) else { return Ok(None) };
        observed.stale = self.stale(&game, &observed);
        let (deciders, deed) = self.deciders(&game, &observed, force)?;
        let told = match deciders[..] {
            [only] if deed != Deed::Feeds => Some((self.watches[only].range.start, deed)),
            _ => self.plain_deed(&game, &observed),
        };
        let mut suspects = self.ranked(&game, &observed, &deciders);
        if let Some((at, deed)) = told {
            let line = self.code.line_at(at);
            let own = suspects.iter_mut().filter(|it| self.code.line_at(it.0) == line);
            own.for_each(|it| it.1 = deed.clone());
            observed.deed = Some((line, deed));
        }
        Ok(Some((observed, suspects)))
    }

    /// Whether a program with these mistakes moves as this one did in every recorded game.
    ///
    /// Values alone cannot tell a snake that starts downwards from one whose program stores the
    /// column first, nor one that starts a cell too far in from one that counts from 1.
    pub fn agreement(&self, named: &[&'static Mistake]) -> Agreement {
        if named.is_empty() {
            return Agreement::Same;
        }
        let frames: [fn(Point) -> Point; 3] =
            [|it| it, Point::transposed, |it| it + Point::new(1, 1)];
        let models = mistakes::models(named);
        let fits = |frame: &fn(Point) -> Point| {
            models.iter().any(|model| {
                self.lessons.iter().chain(&self.further).all(|Played { record, moves }| {
                    let side = record.game.input.side();
                    let own = moves.iter().map(|it| frame(it.cell));
                    let mut both = own.zip(model.heads(&record.game.input, moves.len()));
                    // A cell beyond a wall may be read wrongly, so there it is enough that both
                    // snakes have left the board.
                    both.find(|(own, other)| own != other || !own.is_on_board(side)).is_none_or(
                        |(own, other)| !own.is_on_board(side) && !other.is_on_board(side),
                    )
                })
            })
        };
        match frames.iter().position(fits) {
            Some(0) => Agreement::Same,
            Some(_) => Agreement::OnAnotherBoard,
            None => Agreement::None,
        }
    }

    /// Whether every variable that holds the body has the start cell in it before the first move.
    pub fn has_marked_the_start(&self) -> bool {
        let views = self.bodies.iter().filter(|it| !it.is_count());
        let mut first = views.map(|view| self.lessons[0].read(view, 0).swap_remove(0)).peekable();
        first.peek().is_some() && first.all(|it| it.is_some_and(|it| it.contains(&Point::START)))
    }

    /// Whether more happened after the last move than fits into one second, so that the head may have
    /// moved on in other variables.
    fn goes_on_unseen(&self, game: &Played<'_>) -> bool {
        let events = &game.record.events[game.during(game.moves.len())];
        times(events).into_iter().any(|(watch, times)| times > self.most_times[watch] + 1)
    }

    /// Whether the program skipped most of a usual second after its last move.
    fn is_cut_short(&self, game: &Played<'_>) -> bool {
        let events = &game.record.events[game.during(game.moves.len())];
        let own = BTreeSet::from_iter(events.iter().map(|it| it.watch));
        2 * (&own & &self.constant).len() < self.constant.len()
    }
}

/// How often each watch occurs.
fn times(events: &[Event]) -> BTreeMap<usize, usize> {
    let mut times = BTreeMap::new();
    events.iter().for_each(|it| *times.entry(it.watch).or_default() += 1);
    times
}

/// The watch of an event and, if it is a test, its outcome.
fn outcome(watches: &[Watch], event: &Event) -> (usize, Option<i64>) {
    (
        event.watch,
        event.values.first().copied().filter(|_| watches[event.watch].kind == Watched::Test),
    )
}

#[cfg(test)]
mod tests;
