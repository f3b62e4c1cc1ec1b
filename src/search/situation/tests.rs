use std::collections::{HashSet, VecDeque};

use super::*;
use crate::problem::grid::{Heading, Point};
use crate::problem::instance::Ties;
use crate::search::cover::fewest;
use crate::search::entropy::Seeded;
use crate::search::generate::any_game;
use crate::search::recipe::games_of;

fn dense(count: u32, sides: &str) -> impl Iterator<Item = Instance> + use<> {
    games_of(
        &format!(r#"{{"tests": [{{"scenario": "dense", "count": {count}, "side": {sides}}}]}}"#),
        1,
    )
}

/// The answer of a program that makes `slip` in second `at`, and is otherwise right.
fn answer_with(game: &Instance, slip: Slip, at: usize) -> usize {
    let mut apples: HashSet<Point> = game.apples().iter().map(|&apple| apple.into()).collect();
    let (mut body, mut solid) = (VecDeque::from([Point::START]), HashSet::from([Point::START]));
    let (mut head, mut heading) = (Point::START, Heading::Right);
    for second in 1.. {
        let slips = |kind: Slip| second == at && kind == slip;
        head = head.step(heading);
        if (!head.is_on_board(game.side()) || solid.contains(&head)) != slips(Slip::Collision) {
            return second;
        }
        body.push_back(head);
        solid.extend((!slips(Slip::HeadUnmarked)).then_some(head));
        let eats =
            if slips(Slip::AppleStays) { apples.contains(&head) } else { apples.remove(&head) };
        if slips(Slip::ExtraGrowth) {
            body.push_front(Point::new(0, 0));
        }
        if !eats || slips(Slip::NoGrowth) {
            let tail = body.pop_front().unwrap();
            if !slips(Slip::TailUnfreed) {
                solid.remove(&tail);
            }
        }
        for turn in game.turns().iter().filter(|turn| usize::from(turn.second) == second) {
            heading = heading.turned(turn.rotation);
        }
    }
    unreachable!()
}

#[test]
fn a_slip_matters_exactly_where_a_program_that_makes_it_gets_another_answer() {
    let mut shown = 0;
    for game in dense(150, "[2, 7]") {
        let seconds = seconds(&game, &record(&game));
        for (at, second) in (1..).zip(&seconds) {
            for slip in Slip::ALL.into_iter().filter(|&slip| slip != Slip::TurnLost) {
                let matters = answer_with(&game, slip, at) != seconds.len();
                assert_eq!(second.slips & slip.bit() != 0, matters, "{slip:?} at {at} of{game:?}");
            }
            shown |= second.slips;
        }
    }
    assert_eq!(shown.count_ones(), 6);
}

#[test]
fn known_faults_of_pasted_code_are_situations() {
    for (input, values, slip) in [
        (
            "4/12/2 1/4 2/2 4/2 2/1 3/1 2/1 4/4 3/4 1/3 1/3 3/3 4/4/1 D/2 L/4 L/5 L",
            &["heading-left", "after-turns", "apple"][..],
            Slip::NoGrowth,
        ),
        ("2/2/1 2/2 2/3/1 D/2 D/3 D", &["vacated-ahead", "head-at-start"], Slip::Collision),
        ("2/2/1 2/2 2/3/1 D/2 D/3 D", &["vacated-ahead", "first-return"], Slip::Collision),
        ("3/0/1/2 D", &["heading-down", "after-turns", "next-cell"], Slip::HeadUnmarked),
        ("3/0/3/2 D/4 D/6 D", &["heading-up", "after-turns", "wall-ahead"], Slip::Collision),
    ] {
        let situation = Situation { values: values.into(), slip };
        assert!(
            Coverage::of(&Instance::literal(input)).situations().contains(&situation),
            "{situation:?}"
        );
    }
}

/// On failure this prints the lines that `witnesses.txt` lacks.
fn witnesses_reach_all_that_these_do(count: u32) {
    let mut dice = Seeded::new(&[b"situations"]);
    let steered = (0..count / 10).map(|_| any_game(&mut dice, Ties::Refuse));
    let (mut reached, mut news, mut richest) = (REACHABLE.clone(), Vec::new(), [0; 4]);
    for game in dense(count / 2, "[2, 4]").chain(dense(count / 2, "[4, 9]")).chain(steered) {
        let covered = Coverage::of(&game);
        // The more that a witness covers, the fewer places of a set are needed.
        let (gain, heading) = (covered.without(&REACHABLE).len(), record(&game).last().heading);
        let is_rich = 3 * gain > 2 * richest[heading as usize];
        richest[heading as usize] = richest[heading as usize].max(gain);
        if is_rich || covered.without(&reached).len() > 0 {
            reached.add(&covered);
            news.push(game);
        }
    }
    let gains = Vec::from_iter(
        news.iter().map(|game| Coverage::of(game).without(&REACHABLE).numbers().collect()),
    );
    let line = |index: usize| news[index].to_string().trim_end().replace('\n', "/") + "\n";
    let lines: String = fewest(&gains, |index| news[index].size()).into_iter().map(line).collect();
    assert!(lines.is_empty(), "these reach more than the {}:\n{lines}", REACHABLE.len());
}

#[test]
fn the_witnesses_reach_every_situation() {
    witnesses_reach_all_that_these_do(10_000);
}

#[test]
#[ignore = "a minute; .ci/release runs it"]
fn the_witnesses_reach_every_rare_situation() {
    witnesses_reach_all_that_these_do(400_000);
}
