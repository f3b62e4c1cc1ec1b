//! An input together with its answer, and the official samples.

use serde::{Deserialize, Serialize};

use super::instance::{Instance, Ties};
use super::parse::ParseError;
use super::solve::trace;
use super::trace::{Ending, Event};

/// The problem's three official samples.
pub(crate) const SAMPLES: [&str; 3] = [
    "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D",
    "10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L",
    "10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L",
];

/// An input with the answer and the ending that the reference solver gives for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Game {
    pub input: Instance,
    pub answer: u32,
    pub ending: Ending,
}

impl Game {
    pub fn solved(input: Instance) -> Game {
        let mut ending = Ending::Body;
        let answer = trace(&input, |_, event| {
            if let Event::End(cause) = event {
                ending = cause;
            }
        });
        Game { input, answer, ending }
    }
}

impl From<Game> for String {
    fn from(game: Game) -> String {
        game.input.to_string()
    }
}

impl TryFrom<String> for Game {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Game, ParseError> {
        Instance::parse(text, Ties::Allow).map(Game::solved)
    }
}
