use std::collections::{HashMap, HashSet, VecDeque};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let value = |word: &str| match word {
        "D" => 1,
        "L" => -1,
        number => number.parse().unwrap(),
    };
    let mut values = text.split_whitespace().map(value);
    let mut next = || -> i32 { values.next().unwrap() };
    let board = 1..=next();
    let mut apples: HashSet<(i32, i32)> = (0..next()).map(|_| (next(), next())).collect();
    let turns: HashMap<i32, i32> = (0..next()).map(|_| (next(), next())).collect();

    let (mut head, mut step, mut second) = ((1, 1), (0, 1), 0);
    let mut body = VecDeque::new();
    while board.contains(&head.0) && board.contains(&head.1) && !body.contains(&head) {
        if !apples.remove(&head) {
            body.pop_front();
        }
        body.push_back(head);
        if let Some(sign) = turns.get(&second) {
            step = (sign * step.1, -sign * step.0);
        }
        (head, second) = ((head.0 + step.0, head.1 + step.1), second + 1);
    }
    println!("{second}");
}
