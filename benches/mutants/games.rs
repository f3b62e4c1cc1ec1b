//! Games: the samples, the sets that baem writes, and steered random ones that owe nothing to baem.

use std::collections::VecDeque;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::Result;

type Cell = (i32, i32);

const STEPS: [Cell; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    /// A number in `low..=high`.
    pub fn roll(&mut self, low: i32, high: i32) -> i32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + ((z ^ (z >> 31)) % (high - low + 1) as u64) as i32
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for i in 1..items.len() {
            items.swap(i, self.roll(0, i as i32) as usize);
        }
    }
}

/// An input and its answer.
pub struct Game {
    n: i32,
    apples: Vec<Cell>,
    turns: Vec<(i32, char)>,
    answer: i32,
}

impl Game {
    fn parse(input: &str, answer: &str) -> Option<Self> {
        let mut words = input.split_whitespace();
        let n = words.next()?.parse().ok()?;
        let apples = (0..words.next()?.parse().ok().filter(|k: &u8| *k <= 100)?)
            .map(|_| Some((words.next()?.parse().ok()?, words.next()?.parse().ok()?)))
            .collect::<Option<_>>()?;
        let turns = (0..words.next()?.parse().ok().filter(|l: &u8| *l <= 100)?)
            .map(|_| Some((words.next()?.parse().ok()?, words.next()?.parse().ok()?)))
            .collect::<Option<_>>()?;
        Some(Self { n, apples, turns, answer: answer.trim().parse().ok()? })
    }

    /// Orders games by their number of lines, then by length of play, then by board.
    pub fn size(&self) -> (usize, i32, i32) {
        (self.apples.len() + self.turns.len(), self.answer, self.n)
    }

    /// The input with `/` for a line end.
    pub fn one_line(&self) -> String {
        let apples: String = self.apples.iter().map(|(r, c)| format!("/{r} {c}")).collect();
        let turns: String = self.turns.iter().map(|(x, c)| format!("/{x} {c}")).collect();
        format!("{}/{}{apples}/{}{turns}", self.n, self.apples.len(), self.turns.len())
    }
}

/// Games, smallest first, so that the first one a mutant fails is its smallest proof.
pub struct Set {
    /// The games.
    pub games: Vec<Game>,
    /// The games as the driver reads them.
    pub bytes: Vec<u8>,
    /// A hash of the content.
    pub key: u64,
}

impl Set {
    fn new(mut games: Vec<Game>) -> Self {
        games.sort_by_key(Game::size);
        let mut words = vec![games.len() as i32];
        for game in &games {
            words.extend([game.answer, game.n, game.apples.len() as i32, game.turns.len() as i32]);
            words.extend(game.apples.iter().flat_map(|&(r, c)| [r, c]));
            words.extend(game.turns.iter().flat_map(|&(x, c)| [x, c as i32]));
        }
        let bytes: Vec<u8> = words.into_iter().flat_map(i32::to_ne_bytes).collect();
        Self { games, key: crate::hash(&bytes), bytes }
    }

    /// The three samples of the problem statement.
    pub fn samples() -> Self {
        let samples = [
            ("6 3 3 4 2 5 5 3 3 3 D 15 L 17 D", "9"),
            ("10 4 1 2 1 3 1 4 1 5 4 8 D 10 D 11 D 13 L", "21"),
            ("10 5 1 5 1 3 1 2 1 6 1 7 4 8 D 10 D 11 D 13 L", "13"),
        ];
        Self::new(samples.map(|(i, o)| Game::parse(i, o).expect("a sample parses")).into())
    }

    /// Steered random games: many on small boards, fewer on large ones.
    pub fn steered() -> Self {
        let mut dice = Dice(3190);
        let mut games = Vec::new();
        for (count, low, high) in [(1500, 2, 5), (3000, 4, 8), (500, 9, 16), (100, 17, 99)] {
            for _ in 0..count {
                let n = dice.roll(low, high);
                games.push(steer(&mut dice, n));
            }
        }
        games.extend((0..200).map(|_| steer(&mut dice, 100)));
        Self::new(games)
    }

    /// The default set, and the games that `baem judge` plays after it.
    pub fn judged(dir: &Path) -> Result<Self> {
        let mut games = Self::generated("--recipe default", 3190, dir)?.games;
        for game in baem::properties::further_games(4000) {
            games
                .extend(Game::parse(&game.to_string(), &baem::solve::reference(&game).to_string()));
        }
        Ok(Self::new(games))
    }

    /// The set that `baem gen` writes with these options, by way of the scratch directory `dir`.
    pub fn generated(options: &str, seed: u32, dir: &Path) -> Result<Self> {
        let baem = env::var_os("BAEM").or(option_env!("CARGO_BIN_EXE_baem").map(Into::into));
        let mut command = Command::new(baem.ok_or("set BAEM to the baem binary")?);
        command.arg("gen").args(options.split(' ')).args(["--seed", &seed.to_string()]);
        crate::output(command.arg("--out").arg(dir))?;
        let mut paths = crate::files(dir, "in")?.into_iter();
        let games = paths.try_fold(Vec::new(), |mut games, path| -> Result<_> {
            let answer = fs::read_to_string(path.with_extension("out"))?;
            let game = Game::parse(&fs::read_to_string(&path)?, &answer);
            games.push(game.ok_or_else(|| format!("{} is not a game", path.display()))?);
            Ok(games)
        })?;
        fs::remove_dir_all(dir)?;
        Ok(Self::new(games))
    }
}

/// Plays a game, choosing apples and turns on the way. The snake avoids death up to a random
/// second, and then takes the first chance to die on a wall, its body or its tail.
fn steer(dice: &mut Dice, n: i32) -> Game {
    let most = (n * n - 1).min(100) as usize;
    let quota = if dice.roll(0, 3) == 0 { most } else { dice.roll(0, most as i32) as usize };
    let hunger = [1, 2, 4, 3 * n][dice.roll(0, 3) as usize];
    let calm = [1, 3, n, 100 * n][dice.roll(0, 3) as usize];
    let patience = [2, 8, 100][dice.roll(0, 2) as usize] * n;
    let (deadline, ending) = (dice.roll(0, patience), dice.roll(0, 2));
    let index = |(r, c): Cell| ((r - 1) * n + c - 1) as usize;
    let outside = |(r, c): Cell| r < 1 || c < 1 || r > n || c > n;
    let mut visited = vec![false; (n * n) as usize];
    visited[0] = true;
    let mut game = Game { n, apples: Vec::new(), turns: Vec::new(), answer: 0 };
    let (mut body, mut heading) = (VecDeque::from([(1, 1)]), 0);
    loop {
        let (now, head) = (game.answer, body[0]);
        let ahead = |by: usize| {
            let (dr, dc) = STEPS[(heading + by) % 4];
            (head.0 + dr, head.1 + dc)
        };
        let mut by = 0;
        if (1..=10_000).contains(&now) && game.turns.len() < 100 {
            let mut choices = if dice.roll(0, 1) == 0 { [0, 1, 3] } else { [0, 3, 1] };
            if dice.roll(0, calm) == 0 {
                choices.rotate_left(1);
            }
            let wanted = |&by: &usize| match ending {
                _ if now < deadline => false,
                0 => outside(ahead(by)),
                1 => body.contains(&ahead(by)),
                _ => body.back() == Some(&ahead(by)),
            };
            let safe = |&by: &usize| !outside(ahead(by)) && !body.contains(&ahead(by));
            let choices = || choices.into_iter();
            by = choices().find(wanted).or_else(|| choices().find(safe)).unwrap_or(0);
        }
        if by != 0 {
            game.turns.push((now, if by == 1 { 'D' } else { 'L' }));
        }
        let cell = ahead(by);
        heading = (heading + by) % 4;
        game.answer += 1;
        if outside(cell) || body.contains(&cell) {
            break;
        }
        body.push_front(cell);
        if !visited[index(cell)] && game.apples.len() < quota && dice.roll(1, hunger) == 1 {
            game.apples.push(cell);
        } else {
            body.pop_back();
        }
        visited[index(cell)] = true;
    }
    // Apples that are never reached and turns that come too late leave the answer alone.
    for _ in 0..dice.roll(0, 1) * 2 * (quota - game.apples.len()) as i32 {
        let cell = (dice.roll(1, n), dice.roll(1, n));
        if !visited[index(cell)] && game.apples.len() < quota {
            visited[index(cell)] = true;
            game.apples.push(cell);
        }
    }
    let late = game.answer + dice.roll(0, 3);
    if game.turns.is_empty() || (game.turns.len() < 100 && late <= 10_000 && dice.roll(0, 2) == 0) {
        game.turns.push((late, if dice.roll(0, 1) == 0 { 'D' } else { 'L' }));
    }
    dice.shuffle(&mut game.apples);
    game
}
