// No board: the body is a sliding window of packed cells, scanned at even distances; apples are sorted.
use std::io::Read;

type Cell = u16;
type Clock = u16;
type Length = u8;

const SHIFT: u32 = 7;
const STRIDE: Cell = 1 << SHIFT;
const WINDOW: usize = 256;
const KEEP: usize = 104;
const MAX_APPLES: usize = 100;
const MAX_TURNS: usize = 100;
const STEP: [Cell; 4] = [1, STRIDE, Cell::MAX, STRIDE.wrapping_neg()];

fn solve(text: &str) -> u32 {
    let mut words = text.split_ascii_whitespace();
    let mut word = || words.next().unwrap();
    let n: Cell = word().parse().unwrap();
    let k: usize = word().parse().unwrap();
    let mut apples: [Cell; MAX_APPLES] = [0; MAX_APPLES];
    for i in 0..k {
        let r: Cell = word().parse().unwrap();
        let c: Cell = word().parse().unwrap();
        apples[i] = (r << SHIFT) | c;
    }
    apples[..k].sort_unstable();
    let l: usize = word().parse().unwrap();
    let mut turns: [(Clock, bool); MAX_TURNS] = [(0, false); MAX_TURNS];
    for i in 0..l {
        turns[i] = (word().parse().unwrap(), word() == "D");
    }
    let mut trail: [Cell; WINDOW] = [0; WINDOW];
    let mut eaten: u128 = 0;
    let mut head: Cell = STRIDE + 1;
    let mut length: Length = 1;
    let mut now: Clock = 0;
    let mut end = 0;
    let mut next = 0;
    let mut dir = 0;
    loop {
        if end == WINDOW {
            trail.copy_within(WINDOW - KEEP.., 0);
            end = KEEP;
        }
        trail[end] = head;
        end += 1;
        now += 1;
        head = head.wrapping_add(STEP[dir]);
        let r = head >> SHIFT;
        let c = head & (STRIDE - 1);
        if r == 0 || r > n || c == 0 || c > n {
            return now as u32;
        }
        for distance in (4..=length as usize).step_by(2) {
            if trail[end - distance] == head {
                return now as u32;
            }
        }
        if let Ok(i) = apples[..k].binary_search(&head) {
            if (eaten >> i) & 1 == 0 {
                eaten |= 1 << i;
                length += 1;
            }
        }
        if next < l && turns[next].0 == now {
            dir = (dir + if turns[next].1 { 1 } else { 3 }) & 3;
            next += 1;
        }
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    println!("{}", solve(&text));
}
