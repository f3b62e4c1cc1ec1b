// A hash whose chains run through a ring of recent cells and expire by age, as in an LZ matcher.
use std::io::Read;

type Key = u16;
type Stamp = u16;
type Coord = u8;
type Word = u32;

const HASH_BITS: u32 = 6;
const BUCKETS: usize = 1 << HASH_BITS;
const MULTIPLIER: u32 = 2654435761;
const HISTORY: usize = 128;
const WORD_BITS: usize = 32;
const APPLE_WORDS: usize = 320;
const MAX_TURNS: usize = 112;

fn bucket(key: Key) -> usize {
    ((key as u32).wrapping_mul(MULTIPLIER) >> (32 - HASH_BITS)) as usize
}

fn solve(text: &str) -> u32 {
    let mut words = text.split_ascii_whitespace();
    let mut word = || words.next().unwrap();
    let n: Coord = word().parse().unwrap();
    let k: usize = word().parse().unwrap();
    let mut apples: [Word; APPLE_WORDS] = [0; APPLE_WORDS];
    for _ in 0..k {
        let r: usize = word().parse().unwrap();
        let c: usize = word().parse().unwrap();
        let cell = (r - 1) * n as usize + c - 1;
        apples[cell / WORD_BITS] |= 1 << (cell % WORD_BITS);
    }
    let l: usize = word().parse().unwrap();
    let mut turns: [i16; MAX_TURNS] = [0; MAX_TURNS];
    for i in 0..l {
        let x: i16 = word().parse().unwrap();
        turns[i] = if word() == "D" { x } else { -x };
    }
    let mut newest: [Stamp; BUCKETS] = [0; BUCKETS];
    let mut history: [(Key, Stamp); HISTORY] = [(0, 0); HISTORY];
    let mut r: Coord = 0;
    let mut c: Coord = 0;
    let mut heading: (i8, i8) = (0, 1);
    let mut key: Key = 0;
    let mut tail: Stamp = 1;
    let mut now: Stamp = 0;
    let mut next = 0;
    loop {
        now += 1;
        history[now as usize % HISTORY] = (key, newest[bucket(key)]);
        newest[bucket(key)] = now;
        r = r.wrapping_add_signed(heading.0);
        c = c.wrapping_add_signed(heading.1);
        if r >= n || c >= n {
            return now as u32;
        }
        key = r as Key * n as Key + c as Key;
        let mut probe = newest[bucket(key)];
        while probe >= tail {
            let (seen, older) = history[probe as usize % HISTORY];
            if seen == key {
                return now as u32;
            }
            probe = older;
        }
        let slot = key as usize / WORD_BITS;
        let bit: Word = 1 << (key as usize % WORD_BITS);
        tail += (apples[slot] & bit == 0) as Stamp;
        apples[slot] &= !bit;
        if turns[next].unsigned_abs() as Stamp == now {
            let sign = turns[next].signum() as i8;
            heading = (heading.1 * sign, -heading.0 * sign);
            next += 1;
        }
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    println!("{}", solve(&text));
}
