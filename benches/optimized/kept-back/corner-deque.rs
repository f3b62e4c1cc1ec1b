// The body is a ring of its corners, tested as boxes; apples live in a small open-addressing set.
use std::io::Read;

type Coord = i8;
type Clock = u16;
type Key = u16;
type Point = (Coord, Coord);

const MAX_CORNERS: usize = 128;
const SLOTS: usize = 199;
const VACANT: Key = 0;
const EATEN: Key = 1;

fn pack(p: Point) -> Key {
    ((p.0 as Key) << 8) | p.1 as Key
}

fn probe(table: &[Key; SLOTS], key: Key) -> usize {
    let mut slot = key as usize % SLOTS;
    while table[slot] != VACANT && table[slot] != key {
        slot = (slot + 1) % SLOTS;
    }
    slot
}

fn between(x: Coord, a: Coord, b: Coord) -> bool {
    x >= a.min(b) && x <= a.max(b)
}

fn solve(text: &str) -> u32 {
    let mut words = text.split_ascii_whitespace();
    let mut word = || words.next().unwrap();
    let n: Coord = word().parse().unwrap();
    let k: u8 = word().parse().unwrap();
    let mut apples = [VACANT; SLOTS];
    for _ in 0..k {
        let key = pack((word().parse().unwrap(), word().parse().unwrap()));
        let slot = probe(&apples, key);
        apples[slot] = key;
    }
    let mut left: u8 = word().parse().unwrap();
    let mut turn_at: Clock = word().parse().unwrap();
    let mut corners: [Point; MAX_CORNERS] = [(1, 1); MAX_CORNERS];
    let mut back = 0;
    let mut front = 1;
    let mut step: Point = (0, 1);
    let mut now: Clock = 0;
    loop {
        now += 1;
        let head = (corners[front].0 + step.0, corners[front].1 + step.1);
        if !between(head.0, 1, n) || !between(head.1, 1, n) {
            return now as u32;
        }
        let mut i = back;
        while i != front {
            let a = corners[i];
            i = (i + 1) % MAX_CORNERS;
            if between(head.0, a.0, corners[i].0) && between(head.1, a.1, corners[i].1) {
                return now as u32;
            }
        }
        corners[front] = head;
        let slot = probe(&apples, pack(head));
        if apples[slot] != VACANT {
            apples[slot] = EATEN;
        } else {
            let after = (back + 1) % MAX_CORNERS;
            if corners[back] == corners[after] {
                back = after;
            }
            let goal = corners[(back + 1) % MAX_CORNERS];
            corners[back].0 += (goal.0 - corners[back].0).signum();
            corners[back].1 += (goal.1 - corners[back].1).signum();
        }
        if now == turn_at {
            step = if word() == "D" { (step.1, -step.0) } else { (-step.1, step.0) };
            front = (front + 1) % MAX_CORNERS;
            corners[front] = head;
            left -= 1;
            if left > 0 {
                turn_at = word().parse().unwrap();
            }
        }
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    println!("{}", solve(&text));
}
