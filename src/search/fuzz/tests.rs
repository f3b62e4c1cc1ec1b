use arbitrary::{Arbitrary, Unstructured};

use super::*;
use crate::problem::solve::record;
use crate::problem::trace::Ending;
use crate::search::entropy::{Entropy, Seeded};
use crate::search::generate::any_game;
use crate::search::mistakes;
use crate::search::recipe::games_of;
use crate::search::script::Outline;

fn game_of(bytes: &[u8], ties: Ties) -> Instance {
    take_game(&mut Unstructured::new(bytes), ties).unwrap()
}

fn noise(dice: &mut dyn Entropy) -> Vec<u8> {
    (0..dice.skewed(0, 400)).map(|_| dice.below(256) as u8).collect()
}

#[test]
fn every_game_comes_back_from_its_bytes() {
    let dice: &mut dyn Entropy = &mut Seeded::quick(1);
    let mut games = Vec::from_iter(games_of("thorough", 1));
    games.extend(games_of(r#"{"tests": [{"scenario": "uniform", "count": 200}]}"#, 1));
    games.extend(mistakes::all().map(|mistake| mistake.witness()));
    for _ in 0..3000 {
        games.extend([any_game(dice, Ties::Allow), game_of(&noise(dice), Ties::Allow)]);
    }
    for game in games {
        let bytes = to_bytes(&game);
        assert_eq!(game_of(&bytes, Ties::Allow), game);
        assert!(game.has_ties() || game_of(&bytes, Ties::Refuse) == game, "{game:?}");
    }
}

#[test]
fn any_bytes_are_a_valid_game_of_no_more_lines() {
    let dice: &mut dyn Entropy = &mut Seeded::quick(2);
    let repeated =
        (0..=255).flat_map(|byte| [0, 255].map(|side| [&[side], &[byte; 300][..]].concat()));
    for bytes in repeated.chain((0..5000).map(|_| noise(dice))) {
        let game = game_of(&bytes, Ties::Refuse);
        assert_eq!(Instance::parse_strict(game.to_string(), Ties::Refuse).as_ref(), Ok(&game));
        assert!(game.size() <= bytes.len().max(1), "{bytes:?}");
    }
}

#[test]
fn a_changed_byte_leaves_the_turns_before_it_alone() {
    let dice: &mut dyn Entropy = &mut Seeded::quick(3);
    for _ in 0..3000 {
        let game = any_game(dice, Ties::Refuse);
        let mut bytes = to_bytes(&game);
        let side = 1 + usize::from(game.side() > 12);
        let place = side + dice.index(bytes.len() - side);
        let (before, _) = Script::read(&bytes[..place]);
        let settled = before.cues.iter().filter_map(|cue| cue.rotation()).count().saturating_sub(1);
        bytes[place] = dice.below(256) as u8;
        let changed = game_of(&bytes, Ties::Refuse);
        assert_eq!(changed.turns()[..settled], game.turns()[..settled]);
    }
}

#[test]
fn an_apple_less_leaves_the_route_alone() {
    let game = Instance::literal("9/3/1 3/1 6/4 8/4/7 D/12 D/15 L/17 L");
    let (mut script, _) = Script::read(&to_bytes(&game));
    script.cues.remove(1);
    let fewer = game_of(&script.bytes(), Ties::Refuse);
    assert_eq!((fewer.turns(), record(&fewer).eaten()), (game.turns(), 2));
}

#[test]
fn one_input_can_hold_several_games() {
    let dice: &mut dyn Entropy = &mut Seeded::quick(4);
    let bytes = Vec::from_iter((0..20_000).map(|_| dice.below(256) as u8));
    let games = <[Instance; 10]>::arbitrary(&mut Unstructured::new(&bytes)).unwrap();
    assert!(games[5..].iter().any(|game| game.size() > 10));
}

#[test]
fn mutations_fit_their_room_and_vary() {
    let (mut data, mut size) = (vec![0; 500], 0);
    let mut seen = std::collections::HashSet::new();
    for seed in 0..5000 {
        let most = [500, 40, 500, 500, 1][seed as usize / 100 % 5].max(size / 2);
        let before = data[..size].to_vec();
        size = mutate(&mut data, size, most, seed);
        assert!((1..=most).contains(&size));
        // The same bytes are read twice below. The first read may get the game that the mutator
        // kept, and the second always plays the script again.
        let ties = if seed % 7 < 4 { Ties::Allow } else { Ties::Refuse };
        let [game, again] = [(); 2].map(|()| game_of(&data[..size], ties));
        assert_eq!(game, again);
        seen.insert(game);
        assert!(crossover(&before, &data[..size], &mut [0; 30], 8 * seed) <= 30);
    }
    assert!(seen.len() > 2000, "{}", seen.len());
}

#[test]
fn the_outline_is_that_of_the_game() {
    let dice: &mut dyn Entropy = &mut Seeded::quick(5);
    for _ in 0..2000 {
        let (game, found) = play(&Script::read(&noise(dice)).0, Ties::Refuse);
        let trace = record(&game);
        let (answer, last) = (trace.answer() as u16, trace.last());
        let length = last.length.into();
        let ending = if trace.ending.is_wall() { Ending::TopWall } else { trace.ending };
        assert_eq!(found, Outline { answer, length, heading: last.heading, ending });
    }
}

#[test]
fn a_game_with_ties_prints_as_problem_text() {
    let game = Instance::literal("5/0/2/2 D/2 D");
    assert_eq!(format!("{:#?}", WithTies(game)), "\n5\n0\n2\n2 D\n2 D\n");
}
