//! Observation of a made-up program, whose record is written here in place of a real run.

use super::coding::Stride;
use super::*;
use crate::judge::observed::{Difference, Finish};
use crate::problem::grid::Heading;
use crate::problem::trace::Ending;
use crate::search::entropy::{Entropy, Seeded};
use crate::search::run::{Run, Verdict};
use crate::syntax::{Dialect, Forcing, Switchboard};

/// The names say nothing. `a` is the column, `b` the row and `c` the clock, all counted from 0.
const SOURCE: &str = "\
while True:
    c = tick()
    b = one()
    a = other()
    if crashed(a, b):
        break
    rest()
    more()
    last()
print(c)
";

/// What `SOURCE` records if its head goes through `heads`, and it takes the last one for a crash.
fn record(game: &Game, heads: &[Point], printed: usize, watches: &[Watch]) -> Record {
    let mut text = String::new();
    let mut pass = |start: &str, value: i32| {
        let at = SOURCE.find(start).unwrap();
        for (nth, watch) in watches.iter().enumerate().filter(|it| it.1.range.start == at) {
            let is_plain = watch.kind == Watched::Statement;
            text += &if is_plain { format!("{nth}\n") } else { format!("{nth} {value}\n") };
        }
    };
    for (second, head) in (1..).zip(heads) {
        let is_last = second as usize == heads.len();
        pass("c =", second);
        pass("b =", head.row - 1);
        pass("a =", head.col - 1);
        pass("if", is_last.into());
        let rest: &[&str] = if is_last { &["break", "print"] } else { &["rest", "more", "last"] };
        rest.iter().for_each(|it| pass(it, 0));
    }
    let run = Run { record: text, ..Run::unmeasured(Verdict::Wa, printed.to_string()) };
    Record::of(game, &run, watches).unwrap()
}

fn right_heads(game: &Game) -> Vec<Point> {
    let trace = crate::problem::solve::record(&game.input);
    (1..).map_while(|second| trace.target(second)).collect()
}

/// Observes `SOURCE`, which is right in the lessons, on a game in which it has these heads.
/// Forcing its test in the second `decisive` makes it play the right game.
fn observed(game: &Game, heads: &[Point], printed: usize, decisive: usize) -> Observed {
    let code = Outline::of(Dialect::Python, SOURCE).unwrap();
    let switchboard = Switchboard::new(&code, &[]);
    let watches = switchboard.watches();
    let lesson = |it: &Game| record(it, &right_heads(it), it.answer as usize, watches);
    let lessons = Vec::from_iter(LESSONS.iter().map(lesson));
    let observer = Observer::of(&code, watches, &Vec::from_iter(&lessons), &[]).unwrap();
    let force = |forcing: Forcing| Ok((forcing.pass == decisive).then(|| lesson(game)));
    observer.observe(&record(game, heads, printed, watches), &force).unwrap().unwrap().0
}

#[test]
fn the_first_wrong_second_is_found_whatever_the_names() {
    let game = Game::solved(Instance::literal("4/3/1 2/2 2/2 1/3/1 D/2 D/3 D"));
    let right = right_heads(&game);

    let seen = observed(&game, &right, 5, 0);
    assert_eq!((seen.difference, seen.first_wrong_second()), (Difference::Output, None));
    assert_eq!(Vec::from_iter(seen.snakes[1..].iter().map(|it| it.head)), right[..3]);
    assert_eq!(seen.deed, Some((10, Deed::Prints)));

    let further = [&right[..], &[right[3].step(Heading::Up)]].concat();
    let seen = observed(&game, &further, 5, 4);
    assert_eq!((seen.first_wrong_second(), seen.deed), (Some(4), Some((5, Deed::LetsThrough))));

    let seen = observed(&game, &right[..2], 2, 2);
    assert!(seen.finish == Finish::Hits { cell: Some(right[1]) });
    assert_eq!((seen.first_wrong_second(), seen.deed), (Some(2), Some((5, Deed::EndsGame))));
    assert_eq!(observed(&game, &right[..2], 2, 0).deed, None, "forcing has not confirmed it");

    let straight = [2, 3, 4, 5].map(|col| Point::new(1, col));
    let seen = observed(&game, &straight, 4, 0);
    assert_eq!(seen.difference, Difference::Move { cell: straight[1], after_turn: true });
    assert_eq!(seen.first_wrong_second(), Some(1));
    assert_eq!(seen.deed, Some((4, Deed::Sets { names: "a".into(), values: "2".into() })));
}

#[test]
fn a_cause_that_dies_in_the_same_second_but_on_another_cell_is_refused() {
    let code = Outline::of(Dialect::Python, SOURCE).unwrap();
    let switchboard = Switchboard::new(&code, &[]);
    let watches = switchboard.watches();
    // The program turns the right way, and takes the first cell after its first turn for a crash.
    let played = |game: &Game| {
        let mut heads = right_heads(game);
        heads.truncate(game.input.turns()[0].second as usize + 1);
        record(game, &heads, heads.len(), watches)
    };
    let lessons = Vec::from_iter(LESSONS.iter().map(played));
    let observer = Observer::of(&code, watches, &Vec::from_iter(&lessons), &[]).unwrap();

    assert!(
        observer.agreement(&[mistakes::named("letter-never-matches").unwrap()]) == Agreement::None
    );
}

#[test]
fn random_numbers_are_never_taken_for_a_head() {
    let code = Outline::of(Dialect::Python, SOURCE).unwrap();
    let switchboard = Switchboard::new(&code, &[]);
    let (watches, dice): (_, &mut dyn Entropy) = (switchboard.watches(), &mut Seeded::quick(1));
    for _ in 0..50 {
        let mut noise = |game: &Game| {
            let mut cell = |_| Point::new(dice.between(0, 3) as i32, dice.between(0, 4) as i32);
            record(game, &Vec::from_iter((0..game.answer).map(&mut cell)), 7, watches)
        };
        let records = Vec::from_iter(LESSONS.iter().map(&mut noise));
        assert!(Observer::of(&code, watches, &Vec::from_iter(&records), &[]).is_none());
    }
}

#[test]
fn a_cell_is_read_in_every_coding() {
    for (base, is_transposed, stride, numbers) in [
        (1, false, None, &[2, 5][..]),
        (0, true, None, &[4, 1]),
        (0, false, Some(Stride::Side(0)), &[10]),
        (1, false, Some(Stride::Side(2)), &[21]),
        (1, true, Some(Stride::Fixed(128)), &[642]),
    ] {
        let coding = Coding { base, is_transposed, stride };
        assert!(Coding::all(&[7]).contains(&coding));
        assert_eq!(coding.cell(numbers, 6), Some(Point::new(2, 5)), "{coding:?}");
    }
}

#[test]
fn the_lessons_are_short_and_end_at_each_wall_and_on_the_snake() {
    let endings = HashSet::<Ending>::from_iter(LESSONS.iter().map(|it| it.ending));
    assert_eq!(endings.iter().filter(|it| it.is_wall()).count(), 4, "{endings:?}");
    assert!(endings.len() > 4 && LESSONS.iter().all(|it| it.answer <= SHORT_GAME));
}
