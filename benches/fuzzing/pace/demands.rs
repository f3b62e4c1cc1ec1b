//! How demanding the games in the folder `SAMPLE` are, as the release that it is built with reads
//! them.

use std::collections::HashSet;

use baem::mistakes::{self, Outcome};
use baem::{Ending, Event, WithTies, solve};
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};

fn main() {
    let (mut seconds, mut lengths, mut turns, mut bites) = (vec![], vec![], vec![], 0);
    let (mut exposed, mut distinct) = (vec![], HashSet::new());
    for file in std::fs::read_dir(std::env::var("SAMPLE").unwrap()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        let WithTies(game) = WithTies::arbitrary(&mut Unstructured::new(&bytes)).unwrap();
        let (mut length, mut made) = (1, 0);
        let answer = solve::trace(&game, |_, event| match event {
            Event::Eat(_) => length += 1,
            Event::Turn(..) => made += 1,
            Event::End(Ending::Body | Ending::Tail) => bites += 1,
            _ => {}
        });
        let right = Outcome::Answer(answer.into());
        exposed.push(mistakes::all().filter(|mistake| mistake.run(&game) != right).count() as u32);
        seconds.push(answer);
        lengths.push(length);
        turns.push(made);
        distinct.insert(game);
    }
    let count = seconds.len();
    let percent = |part: usize| 100 * part / count;
    println!("{count} games, {}% distinct, {}% bites", percent(distinct.len()), percent(bites));
    let rows = [("seconds", seconds), ("length", lengths), ("turns", turns), ("mistakes", exposed)];
    for (name, mut values) in rows {
        values.sort_unstable();
        let mean = f64::from(values.iter().sum::<u32>()) / count as f64;
        let [median, hundredth] = [50, 99].map(|rank| values[(count - 1) * rank / 100]);
        println!("  {name:<9} mean {mean:.1}, median {median}, 99% {hundredth}");
    }
}
