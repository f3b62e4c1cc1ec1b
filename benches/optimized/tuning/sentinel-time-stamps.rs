// One flat grid of 16-bit visit stamps with sentinels for walls and apples; no body is stored.
use std::io::Read;

type Stamp = u16;
type Cell = i16;
type Length = u8;

const STRIDE: usize = 101;
const ROWS: usize = 102;
const WALL: Stamp = Stamp::MAX;
const APPLE: Stamp = 1;
const EPOCH: Stamp = 128;
const STEP: [Cell; 4] = [1, STRIDE as Cell, -1, -(STRIDE as Cell)];

fn solve(text: &str) -> u32 {
    let mut words = text.split_ascii_whitespace();
    let mut word = || words.next().unwrap();
    let n: usize = word().parse().unwrap();
    let k: usize = word().parse().unwrap();
    let mut grid: [Stamp; ROWS * STRIDE] = [WALL; ROWS * STRIDE];
    for r in 1..=n {
        grid[r * STRIDE + 1..=r * STRIDE + n].fill(0);
    }
    for _ in 0..k {
        let r: usize = word().parse().unwrap();
        let c: usize = word().parse().unwrap();
        grid[r * STRIDE + c] = APPLE;
    }
    let mut left: u8 = word().parse().unwrap();
    let mut cell = STRIDE as Cell + 1;
    let mut now: Stamp = EPOCH;
    let mut length: Length = 1;
    let mut dir: u8 = 0;
    grid[cell as usize] = now;
    loop {
        let mut until = WALL;
        let mut spin: u8 = 0;
        if left > 0 {
            left -= 1;
            until = word().parse::<Stamp>().unwrap() + EPOCH;
            spin = if word() == "L" { 3 } else { 1 };
        }
        let step = STEP[dir as usize];
        while now < until {
            now += 1;
            cell += step;
            let seen = grid[cell as usize];
            if seen >= now - length as Stamp {
                return (now - EPOCH) as u32;
            }
            length += (seen == APPLE) as Length;
            grid[cell as usize] = now;
        }
        dir = (dir + spin) & 3;
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    println!("{}", solve(&text));
}
