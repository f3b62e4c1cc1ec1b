//! A program against the first release's public API. It must compile and pass unchanged.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;

use arbitrary::{Arbitrary, Unstructured};
use baem::mistakes::{self, Mistake, Outcome};
use baem::{
    Cell, Ending, Event, Heading, Instance, InvalidInstance, ParseError, Rotation, Ties, Turn,
    WithTies, solve,
};

const LOOP: &str = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n";

fn as_error(error: impl Error + Clone + Eq + Send + Sync + 'static) -> String {
    error.to_string()
}

#[test]
fn games_are_built_read_and_printed() {
    let apples = [(1, 2), (2, 2), (2, 1)].map(|(row, col)| Cell { row, col });
    let turns = [1, 2, 3].map(|second: u16| Turn { second, rotation: Rotation::Right });
    let game = Instance::new(2_u8, apples.to_vec(), turns.to_vec(), Ties::Refuse).unwrap();
    assert_eq!((game.side(), game.apples(), game.turns()), (2, &apples[..], &turns[..]));
    assert_eq!((game.to_string(), format!("{game:?}")), (LOOP.into(), format!("\n{LOOP}")));
    assert_eq!(Instance::parse(LOOP.to_lowercase(), Ties::Allow), Ok(game.clone()));
    assert_eq!(Instance::parse_strict(LOOP.as_bytes(), Ties::Refuse), Ok(game.clone()));
    assert!(!game.has_ties() && HashSet::from([game.clone()]).contains(&game));
    assert_eq!(BTreeSet::from(apples).last().unwrap().to_string(), "(2, 2)");
}

#[test]
fn errors_keep_their_words() {
    let invalid: InvalidInstance = Instance::new(1, vec![], vec![], Ties::Refuse).unwrap_err();
    assert_eq!(as_error(invalid), "the board side N is 1: expected 2 to 100");
    let error: ParseError = Instance::parse("5 0 1\n1  R", Ties::Refuse).unwrap_err();
    let message: &str = error.message();
    assert_eq!(message, "unexpected text \"R\": a right turn is written D");
    assert_eq!((error.line(), error.column()), (2_usize, 4_usize));
    assert_eq!(as_error(error.clone()), format!("line 2, column 4: {message}"));
}

#[test]
fn solvers_answer_and_trace() {
    let game = Instance::parse(LOOP, Ties::Refuse).unwrap();
    let solvers: [fn(&Instance) -> u32; 3] = [solve::fast, solve::reference, solve::tail];
    assert_eq!(solvers.map(|solver| solver(&game)), [4; 3]);
    let mut events: Vec<(u32, Event)> = Vec::new();
    assert_eq!(solve::trace(&game, |second, event| events.push((second, event))), 4);
    let cell = Cell { row: 1, col: 2 };
    let first = [Event::Move(cell), Event::Eat(cell), Event::Turn(Rotation::Right, Heading::Down)];
    assert_eq!(events[..3], first.map(|event| (1, event)));
    let words = ["moves to (1, 2)", "eats an apple", "turns D, now heading down"];
    assert_eq!(first.map(|event| event.to_string()), words);
    assert_eq!(events.last(), Some(&(4, Event::End(Ending::Tail))));
    assert_eq!(Event::End(Ending::Tail).to_string(), "hits its own tail");
    assert_eq!(Event::End(Ending::TopWall).to_string(), "hits the top wall");
    assert_eq!(format!("{:>10}", Ending::LeftWall), " left wall");
    assert_eq!(serde_json::to_string(&Ending::LeftWall).unwrap(), "\"left-wall\"");
    assert_eq!(serde_json::from_str::<Ending>("\"body\"").unwrap(), Ending::Body);
}

/// A new variant of these would break a user's `match`.
#[test]
fn closed_enums_stay_closed() {
    let variants = |heading, rotation, ties, ending| {
        let (Heading::Right | Heading::Down | Heading::Left | Heading::Up) = heading;
        let (Rotation::Left | Rotation::Right) = rotation;
        let (Ties::Allow | Ties::Refuse) = ties;
        match ending {
            Ending::TopWall | Ending::BottomWall | Ending::LeftWall | Ending::RightWall => "wall",
            Ending::Body | Ending::Tail => "snake",
        }
    };
    assert_eq!(variants(Heading::Up, Rotation::Left, Ties::Allow, Ending::Tail), "snake");
}

#[test]
fn any_bytes_make_a_game() {
    let plain = Instance::arbitrary(&mut Unstructured::new(b"bytes")).unwrap();
    let WithTies(tied) = WithTies::arbitrary(&mut Unstructured::new(b"bytes")).unwrap().clone();
    assert!(!plain.has_ties());
    assert_eq!(solve::fast(&tied), solve::reference(&tied));
}

#[test]
fn mistakes_keep_their_names_and_words() {
    for row in include_str!("format-1/mistakes.txt").lines() {
        let (name, explanation) = row.split_once(' ').unwrap();
        let mistake: &'static Mistake = mistakes::named(name).unwrap();
        let words: [&'static str; 2] = [mistake.name(), mistake.explanation()];
        assert_eq!(words, [name, explanation.trim_start()]);
        assert!(mistakes::all().clone().any(|listed| format!("{listed:?}") == name));
    }
    let mistake = mistakes::named("start-cell-unmarked").unwrap();
    assert_eq!(mistake.run(&mistake.witness()), Outcome::Answer(5_i64));
    let outcomes =
        [Outcome::Answer(5), Outcome::Buried(5), Outcome::Silent, Outcome::Crash, Outcome::TooSlow];
    assert_eq!(
        outcomes.map(|outcome| outcome.to_string()),
        [
            "prints 5",
            "prints 5 after other output",
            "prints nothing",
            "crashes",
            "runs out of time"
        ]
    );
}
