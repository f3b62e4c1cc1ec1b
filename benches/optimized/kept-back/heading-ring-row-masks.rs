// The body is a ring of 2-bit headings packed in words; rows are 128-bit masks.
use std::io::Read;

type Row = u128;
type Word = u64;
type Clock = u16;
type Coord = i8;

const MAX_SIDE: usize = 100;
const RING_WORDS: usize = 4;
const PER_WORD: usize = 32;
const RING: usize = RING_WORDS * PER_WORD;
const MAX_TURNS: usize = 101;
const DR: [Coord; 4] = [0, 1, 0, -1];
const DC: [Coord; 4] = [1, 0, -1, 0];

fn solve(text: &str) -> u32 {
    let mut words = text.split_ascii_whitespace();
    let mut word = || words.next().unwrap();
    let n: Coord = word().parse().unwrap();
    let k: usize = word().parse().unwrap();
    let mut apples: [Row; MAX_SIDE] = [0; MAX_SIDE];
    for _ in 0..k {
        let r: usize = word().parse().unwrap();
        let c: usize = word().parse().unwrap();
        apples[r - 1] |= 1 << (c - 1);
    }
    let l: usize = word().parse().unwrap();
    let mut turns: [(Clock, u8); MAX_TURNS] = [(0, 0); MAX_TURNS];
    for i in 0..l {
        turns[i].0 = word().parse().unwrap();
        turns[i].1 = if word() == "D" { 1 } else { 3 };
    }
    let mut body: [Row; MAX_SIDE] = [0; MAX_SIDE];
    let mut ring: [Word; RING_WORDS] = [0; RING_WORDS];
    let mut head: (Coord, Coord) = (0, 0);
    let mut tail = head;
    let mut front = 0;
    let mut back = 0;
    let mut next = 0;
    let mut dir: u8 = 0;
    let mut now: Clock = 0;
    body[0] = 1;
    loop {
        now += 1;
        head.0 += DR[dir as usize];
        head.1 += DC[dir as usize];
        if head.0 < 0 || head.0 >= n || head.1 < 0 || head.1 >= n {
            return now as u32;
        }
        let row = head.0 as usize;
        let bit: Row = 1 << head.1;
        if body[row] & bit != 0 {
            return now as u32;
        }
        body[row] |= bit;
        let shift = front % PER_WORD * 2;
        ring[front / PER_WORD] &= !(3 << shift);
        ring[front / PER_WORD] |= (dir as Word) << shift;
        front = (front + 1) % RING;
        if apples[row] & bit != 0 {
            apples[row] ^= bit;
        } else {
            let old = (ring[back / PER_WORD] >> (back % PER_WORD * 2)) & 3;
            back = (back + 1) % RING;
            body[tail.0 as usize] &= !(1 << tail.1);
            tail.0 += DR[old as usize];
            tail.1 += DC[old as usize];
        }
        if turns[next].0 == now {
            dir = (dir + turns[next].1) & 3;
            next += 1;
        }
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    println!("{}", solve(&text));
}
