// Finished runs are chained per row and per column, newest first; apples are chained per row.
use std::io::Read;

type Coord = u8;
type Clock = u16;
type Link = u8;

const LINES: usize = 102;
const MAX_RUNS: usize = 104;
const MAX_APPLES: usize = 104;

#[derive(Clone, Copy, Default)]
struct Run {
    from: Coord,
    to: Coord,
    end: Clock,
    older: Link,
}

fn covers(runs: &[Run], mut link: Link, at: Coord, oldest: Clock) -> bool {
    while link != 0 && runs[link as usize].end >= oldest {
        let run = runs[link as usize];
        if at >= run.from.min(run.to) && at <= run.from.max(run.to) {
            return run.end - at.abs_diff(run.to) as Clock >= oldest;
        }
        link = run.older;
    }
    false
}

fn solve(text: &str) -> u32 {
    let mut words = text.split_ascii_whitespace();
    let mut word = || words.next().unwrap();
    let n: Coord = word().parse().unwrap();
    let k: usize = word().parse().unwrap();
    let mut first_apple: [Link; LINES] = [0; LINES];
    let mut apples: [(Coord, Link); MAX_APPLES] = [(0, 0); MAX_APPLES];
    for i in 1..=k {
        let r: usize = word().parse().unwrap();
        apples[i] = (word().parse().unwrap(), first_apple[r]);
        first_apple[r] = i as Link;
    }
    let l: Link = word().parse().unwrap();
    let mut runs = [Run::default(); MAX_RUNS];
    let mut newest: [[Link; LINES]; 2] = [[0; LINES]; 2];
    let mut at: [Coord; 2] = [1, 1];
    let mut axis = 1;
    let mut forward = true;
    let mut count: Link = 0;
    let mut now: Clock = 0;
    let mut oldest: Clock = 0;
    loop {
        let until = if count < l { word().parse().unwrap() } else { Clock::MAX };
        let from = at[axis];
        while now < until {
            now += 1;
            at[axis] = if forward { at[axis] + 1 } else { at[axis] - 1 };
            if at[axis] == 0 || at[axis] > n {
                return now as u32;
            }
            for side in 0..2 {
                if covers(&runs, newest[side][at[1 - side] as usize], at[side], oldest) {
                    return now as u32;
                }
            }
            let mut link = first_apple[at[0] as usize];
            while link != 0 && apples[link as usize].0 != at[1] {
                link = apples[link as usize].1;
            }
            if link != 0 {
                apples[link as usize].0 = 0;
            } else {
                oldest += 1;
            }
        }
        count += 1;
        let line = at[1 - axis] as usize;
        runs[count as usize] = Run { from, to: at[axis], end: now, older: newest[axis][line] };
        newest[axis][line] = count;
        if (word() == "D") == (axis == 0) {
            forward = !forward;
        }
        axis = 1 - axis;
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    println!("{}", solve(&text));
}
