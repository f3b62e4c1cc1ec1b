//! Ways to propose a smaller game. Each yields only valid inputs, the largest cuts first.

use std::ops::Range;

use super::route::{Route, Step};
use crate::problem::bounds::MAX_SIDE;
use crate::problem::grid::{Heading, Point};
use crate::problem::instance::{Cell, Instance, Turn};
use crate::problem::solve::record;

type Proposals<'a> = Box<dyn Iterator<Item = Instance> + 'a>;

pub(super) const PASSES: [fn(&Instance) -> Proposals<'_>; 12] = [
    drop_unused,
    cut_end,
    cut_start,
    go_directly,
    lap_the_walls,
    pull_board_in,
    cut_laps,
    drop_apples,
    shorten_runs,
    drop_turns,
    lower_numbers,
    keep_middle,
];

/// `length`, half of it, and so on down to 1.
fn halvings(length: usize) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(length), |size| Some(size / 2)).take_while(|&size| size > 0)
}

/// Pieces of `0..length`, from the whole down to single items.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(length).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

fn without<T: Clone>(items: &[T], piece: Range<usize>) -> Vec<T> {
    [&items[..piece.start], &items[piece.end..]].concat()
}

fn eaten_apples(game: &Instance) -> Vec<Cell> {
    let frames = record(game).frames;
    let eaten: Vec<Cell> =
        frames.iter().filter(|frame| frame.ate).map(|frame| frame.head).collect();
    game.apples().iter().copied().filter(|apple| eaten.contains(apple)).collect()
}

fn drop_unused(game: &Instance) -> Proposals<'_> {
    let (turns, acting) = (game.turns(), record(game).steers());
    let counts = [acting, acting + 1, turns.len()].map(|count| count.clamp(1, turns.len()));
    let larders = [Vec::new(), eaten_apples(game), game.apples().to_vec()];
    Box::new(larders.into_iter().flat_map(move |apples| {
        counts
            .into_iter()
            .filter_map(move |count| game.with(apples.clone(), turns[..count].to_vec()))
    }))
}

fn cut_end(game: &Instance) -> Proposals<'_> {
    let all = game.turns().len();
    let mut counts: Vec<usize> = halvings(all).flat_map(|size| [size, all - size]).collect();
    counts.sort_unstable();
    let cut = |count: usize| game.with(game.apples().to_vec(), game.turns()[..count].to_vec());
    Box::new(counts.into_iter().filter_map(cut).flat_map(|cut| {
        cut.with(eaten_apples(&cut), cut.turns().to_vec()).into_iter().chain([cut])
    }))
}

/// Returns games in which the snake goes to a place near the start cell and then follows `steps`.
/// The steps are used unchanged, rotated and mirrored.
fn games_with_steps(route: &Route, steps: &[Step]) -> Vec<Instance> {
    let first = steps[0].heading as usize;
    let unchanged = |heading: Heading| heading;
    let turned = |heading: Heading| heading.clockwise(4 - first);
    let mirrored = |heading: Heading| Heading::Right.clockwise(4 + first - heading as usize);
    let views: [&dyn Fn(Heading) -> Heading; 3] = [&unchanged, &turned, &mirrored];
    let view = |view: &dyn Fn(Heading) -> Heading| {
        route.with_steps(steps.iter().map(|&step| Step { heading: view(step.heading), ..step }))
    };
    let led_from_start = views.into_iter().flat_map(|each| view(each).led_from_start());
    let mut games: Vec<Instance> = led_from_start.flat_map(|route| route.games()).collect();
    games.sort_by_key(Instance::size);
    games
}

/// Keeps the last few runs, where the game is decided.
fn cut_start(game: &Instance) -> Proposals<'_> {
    let route = Route::of(game);
    let starts = route.run_starts();
    let runs = starts.len() - 1;
    let mut kept: Vec<usize> = (1..=runs.min(7)).collect();
    kept.extend(halvings(runs / 2).map(|cut| runs - cut).filter(|&count| count > 7));
    Box::new(
        kept.into_iter()
            .flat_map(move |count| games_with_steps(&route, &route.steps[starts[runs - count]..])),
    )
}

/// Keeps a few runs from anywhere, for a fault that strikes long before the end.
fn keep_middle(game: &Instance) -> Proposals<'_> {
    let route = Route::of(game);
    let starts = route.run_starts();
    let runs = starts.len() - 1;
    let spans = [3, 5, 7].into_iter().flat_map(move |count| {
        (0..runs.saturating_sub(count - 1)).map(move |first| (first, first + count))
    });
    Box::new(spans.flat_map(move |(first, end)| {
        games_with_steps(&route, &route.steps[starts[first]..starts[end]])
    }))
}

fn straight(heading: Heading, count: usize) -> impl Iterator<Item = Step> + Clone {
    std::iter::repeat_n(Step { heading, apple: false }, count)
}

/// The smallest loops: four steps that return to where they began.
fn curls() -> impl Iterator<Item = Vec<Step>> {
    let curl = |first: Heading, quarters: usize| {
        (0..4).flat_map(|nth| straight(first.clockwise(nth * quarters), 1)).collect()
    };
    Heading::ALL.into_iter().flat_map(move |first| [curl(first, 1), curl(first, 3)])
}

/// Ends on the same cell by the shortest way, for a fault that depends on the place.
fn go_directly(game: &Instance) -> Proposals<'_> {
    let (route, trace) = (Route::of(game), record(game));
    let way_to = |cell: Point| {
        straight(Heading::Right, cell.col as usize - 1)
            .chain(straight(Heading::Down, cell.row as usize - 1))
    };
    let last = Point::from(trace.last().head);
    let exit = |to: Point| route.with_steps(way_to(to).chain(straight(trace.last().heading, 1)));
    let mut routes = vec![exit(last), exit(Point::new(1, last.col))];
    if !trace.ending.is_wall() {
        for cell in [trace.crash(), Point::new(1, trace.crash().col), last] {
            routes.extend(curls().map(|curl| route.with_steps(way_to(cell).chain(curl))));
        }
    }
    Box::new(routes.into_iter().flat_map(|route| route.games()))
}

/// Ends at the same second with the fewest turns, for a fault that depends on the time.
fn lap_the_walls(game: &Instance) -> Proposals<'_> {
    let route = Route::of(game);
    let laps =
        Heading::ALL.into_iter().cycle().flat_map(|way| straight(way, usize::from(MAX_SIDE) - 1));
    let exits = Heading::ALL.map(|way| straight(way, 1).collect()).into_iter();
    Box::new(exits.chain(curls()).flat_map(move |finale: Vec<Step>| {
        let lead = laps.clone().take(route.steps.len().saturating_sub(finale.len()));
        route.with_steps(lead.chain(finale)).games()
    }))
}

/// Removes a band of rows or of columns. Every run across it gets shorter, so loops stay closed.
fn pull_board_in(game: &Instance) -> Proposals<'_> {
    let route = Route::of(game);
    let cells = route.cells();
    let (_, high) = Point::bounds(cells.iter().copied());
    let bands = pieces(high.row.max(high.col) as usize);
    let cuts = bands.flat_map(|band| [(band.clone(), false), (band, true)]);
    Box::new(cuts.flat_map(move |(band, rows)| {
        let line = |cell: Point| if rows { cell.row } else { cell.col };
        let crosses = |index: usize| {
            let (from, to) = (line(cells[index]), line(cells[index + 1]));
            from != to && band.contains(&(from.min(to) as usize))
        };
        // One variant keeps the last step of each run. Otherwise a run could vanish, and the two
        // sides of a narrow loop would fall on the same cells.
        let ends_run = |index: usize| {
            route.steps.get(index + 1).is_none_or(|next| next.heading != route.steps[index].heading)
        };
        let kept = |keep_bends: bool| {
            let kept =
                (0..route.steps.len()).filter(|&at| !crosses(at) || keep_bends && ends_run(at));
            route.with_steps(kept.map(|index| route.steps[index])).games()
        };
        [kept(false), kept(true)].concat()
    }))
}

/// Removes whole runs from the middle: laps, or a detour.
fn cut_laps(game: &Instance) -> Proposals<'_> {
    let route = Route::of(game);
    let starts = route.run_starts();
    let runs = starts.len() - 1;
    let sizes = halvings(runs.next_power_of_two() / 2);
    let spans = sizes.flat_map(move |size| {
        (0..=runs - size).step_by(size.div_ceil(4)).map(move |first| (first, first + size))
    });
    Box::new(spans.flat_map(move |(first, end)| {
        route.with_steps(without(&route.steps, starts[first]..starts[end])).games()
    }))
}

/// Shortens one run, alone or together with the next one that goes back the other way.
fn shorten_runs(game: &Instance) -> Proposals<'_> {
    let route = Route::of(game);
    let starts = route.run_starts();
    let runs: Vec<Range<usize>> = starts.windows(2).map(|ends| ends[0]..ends[1]).collect();
    Box::new((0..runs.len()).flat_map(move |nth| {
        let (run, steps) = (&runs[nth], &route.steps);
        let back = steps[run.start].heading.reversed();
        let opposite = runs[nth..].iter().find(|other| steps[other.start].heading == back);
        let mut games = Vec::new();
        for count in halvings(run.len()) {
            let shortened = |steps: &[Step]| without(steps, run.start..run.start + count);
            if let Some(other) = opposite.filter(|other| other.len() >= count) {
                let both = shortened(&without(steps, other.start..other.start + count));
                games.extend(route.with_steps(both).games());
            }
            games.extend(route.with_steps(shortened(steps)).games());
        }
        games
    }))
}

fn drop_apples(game: &Instance) -> Proposals<'_> {
    let count = game.apples().len();
    // Also drop two apples at a time. That keeps the length even or odd, which a tail hit or a near
    // miss depends on.
    let pairs = (1..count).map(|end| end - 1..end + 1);
    let drop = |piece| game.with(without(game.apples(), piece), game.turns().to_vec());
    Box::new(pieces(count).chain(pairs).filter_map(drop))
}

fn drop_turns(game: &Instance) -> Proposals<'_> {
    let drop = |piece| game.with(game.apples().to_vec(), without(game.turns(), piece));
    Box::new(pieces(game.turns().len()).filter_map(drop))
}

/// A smaller N, earlier times and apples nearer the start, with no regard for the path.
fn lower_numbers(game: &Instance) -> Proposals<'_> {
    let (apples, turns) = (game.apples(), game.turns());
    let boards = halvings(game.side().into()).filter_map(move |cut| {
        let side = game.side() - cut as u8;
        let inside = apples.iter().copied().filter(|&apple| Point::from(apple).is_on_board(side));
        Instance::new(side, inside.collect(), turns.to_vec(), game.ties()).ok()
    });
    let times = (0..turns.len()).flat_map(move |from| {
        let wait = turns[from].second - from.checked_sub(1).map_or(0, |last| turns[last].second);
        halvings(wait.into()).filter_map(move |cut| {
            let earlier = |turn: &Turn| Turn { second: turn.second - cut as u16, ..*turn };
            let moved = turns[..from].iter().copied().chain(turns[from..].iter().map(earlier));
            game.with(apples.to_vec(), moved.collect())
        })
    });
    let cells = (0..apples.len()).flat_map(move |index| {
        let Cell { row, col } = apples[index];
        let up = halvings(row.into()).map(move |cut| Cell { row: row - cut as u8, col });
        let left = halvings(col.into()).map(move |cut| Cell { row, col: col - cut as u8 });
        up.chain(left).filter_map(move |cell| {
            let mut moved = apples.to_vec();
            moved[index] = cell;
            game.with(moved, turns.to_vec())
        })
    });
    Box::new(boards.chain(times).chain(cells))
}
