use baem::mistakes::{self, Outcome};
use baem::{Instance, check, shrink, solve};

use crate::{game, steered_games};

#[test]
fn a_solver_of_text_passes() {
    let solver = |text: String| format!("{}\n", solve::tail(&game(&text)));
    check(|game| solver(game.to_string())).unwrap();
}

#[test]
fn a_failure_shows_a_small_game_both_answers_and_the_cause() {
    let mistake = mistakes::named("start-cell-unmarked").unwrap();
    let solver = |game: &Instance| match mistake.run(game) {
        Outcome::Answer(answer) => answer,
        other => panic!("{other}"),
    };
    let mismatch = check(solver).unwrap_err();
    let (small, advice) = (mismatch.game(), mistake.explanation());
    assert_eq!((small.side(), small.apples().len(), small.turns().len()), (2, 3, 3));
    assert_eq!(
        format!("{mismatch:?}"),
        format!(
            "the solver fails on this game:\n{small}expected: 4\ngot: 5\n\
             cause: start-cell-unmarked: {advice}"
        )
    );
}

#[test]
fn a_panic_is_a_failure_with_its_place() {
    let solver = |game: &Instance| {
        assert!(game.apples().len() < 3, "too many apples");
        solve::fast(game)
    };
    let mismatch = check(solver).unwrap_err();
    assert_eq!((mismatch.game().apples().len(), mismatch.causes().len()), (3, 0));
    let text = mismatch.to_string();
    assert!(text.contains("got: panicked at tests/library/checking.rs:"), "{text}");
    assert!(text.contains("too many apples") && !text.contains("cause"), "{text}");
}

#[test]
fn shrinking_keeps_the_predicate_and_refuses_a_game_that_lacks_it() {
    let is_long = |game: &Instance| solve::fast(game) >= 40;
    for game in steered_games(60) {
        let small = shrink(&game, is_long);
        assert_eq!(small.is_some(), is_long(&game));
        assert!(small.is_none_or(|small| is_long(&small) && small.apples().is_empty()));
    }
}
