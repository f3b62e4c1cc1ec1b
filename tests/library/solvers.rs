use baem::properties::agreed_answer;
use baem::{Cell, Ending, Event, Heading, Instance, Rotation, Ties, Turn, solve};

use crate::{game, steered_games};

#[test]
fn official_samples() {
    assert_eq!(agreed_answer(&game("6/3/3 4/2 5/5 3/3/3 D/15 L/17 D")), 9);
    assert_eq!(agreed_answer(&game("10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L")), 21);
    assert_eq!(agreed_answer(&game("10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L")), 13);
}

fn events(text: &str) -> Vec<(u32, Event)> {
    let mut events = Vec::new();
    solve::trace(&game(text), |second, event| events.push((second, event)));
    events
}

#[test]
fn a_second_is_move_then_eat_then_turn() {
    let cell = |row, col| Cell { row, col };
    let expected = [
        (1, Event::Move(cell(1, 2))),
        (1, Event::Eat(cell(1, 2))),
        (1, Event::Turn(Rotation::Right, Heading::Down)),
        (2, Event::Move(cell(2, 2))),
        (3, Event::End(Ending::BottomWall)),
    ];
    assert_eq!(events("2/1/1 2/1/1 D"), expected);
}

#[test]
fn each_ending_is_named() {
    for (text, second, ending) in [
        ("2/0/1/1 L", 2, Ending::TopWall),
        ("2/0/1/1 D", 3, Ending::BottomWall),
        ("2/0/2/1 D/2 D", 4, Ending::LeftWall),
        ("2/0/1/2 D", 2, Ending::RightWall),
        ("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D", 4, Ending::Tail),
        ("3/4/1 2/1 3/2 3/2 2/3/2 D/3 D/4 D", 5, Ending::Body),
    ] {
        assert_eq!(events(text).pop(), Some((second, Event::End(ending))), "{text}");
    }
}

/// Checks the game of `turns`, then every way to go on steering it from `second` to `depth`.
/// Returns how many games that was.
fn every_steering(
    (side, apples): (u8, &[Cell]),
    turns: &mut Vec<Turn>,
    second: u16,
    depth: u16,
    choices: &[&[Rotation]],
) -> u32 {
    // A turn that never acts stands in for an empty list.
    let listed = turns.iter().copied().chain([Turn { second: 10_000, rotation: Rotation::Left }]);
    let game = Instance::new(side, apples.to_vec(), listed.collect(), Ties::Allow).unwrap();
    let last_alive = agreed_answer(&game) as u16 - 1;
    let mut games = 1;
    for second in second..=last_alive.min(depth) {
        for rotations in choices {
            turns.extend(rotations.iter().map(|&rotation| Turn { second, rotation }));
            games += every_steering((side, apples), turns, second + 1, depth, choices);
            turns.truncate(turns.len() - rotations.len());
        }
    }
    games
}

fn every_game(side: u8, depth: u16, choices: &[&[Rotation]]) -> u32 {
    let cell = |nth: u8| Cell { row: nth / side + 1, col: nth % side + 1 };
    let games = |set: u32| {
        let apples = (1..side * side).filter(|nth| set >> (nth - 1) & 1 == 1).map(cell);
        every_steering((side, &apples.collect::<Vec<_>>()), &mut Vec::new(), 1, depth, choices)
    };
    (0..1 << (side * side - 1)).map(games).sum()
}

#[test]
fn solvers_agree_on_every_small_game_steered_for_16_seconds() {
    let choices: [&[Rotation]; 2] = [&[Rotation::Left], &[Rotation::Right]];
    assert!(every_game(2, 16, &choices) > 200);
    assert!(every_game(3, 16, &choices) > 100_000);
}

#[test]
fn solvers_agree_on_every_small_game_with_ties_steered_for_6_seconds() {
    use Rotation::{Left, Right};
    let choices: [&[Rotation]; 6] =
        [&[Left], &[Right], &[Left, Left], &[Right, Right], &[Left, Right], &[Right, Right, Right]];
    assert!(every_game(2, 6, &choices) > 1000);
    assert!(every_game(3, 6, &choices) > 100_000);
}

#[test]
fn steered_games_are_valid_without_ties_and_reach_every_ending() {
    let mut endings = std::collections::HashSet::new();
    for game in steered_games(2000) {
        assert_eq!(Instance::parse_strict(game.to_string(), Ties::Refuse).as_ref(), Ok(&game));
        solve::trace(&game, |_, event| {
            if let Event::End(ending) = event {
                endings.insert(ending);
            }
        });
    }
    assert_eq!(endings.len(), 6);
}
