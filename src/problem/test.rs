//! A test: one game of a test set, with its name.

use super::game::Game;

#[derive(Clone)]
pub(crate) struct Test {
    pub name: String,
    pub game: Game,
}

impl Test {
    pub fn input_text(&self) -> String {
        self.game.input.to_string()
    }

    pub fn answer_text(&self) -> String {
        format!("{}\n", self.game.answer)
    }

    /// The input and answer files, as `STEM.in` and `STEM.<answer_extension>`.
    #[cfg_attr(not(feature = "judge"), expect(dead_code))]
    pub fn files(&self, stem: &str, answer_extension: &str) -> [(String, Vec<u8>); 2] {
        [
            (format!("{stem}.in"), self.input_text().into()),
            (format!("{stem}.{answer_extension}"), self.answer_text().into()),
        ]
    }
}

/// Names a test. Its number is padded with zeros, so that all `count` tests sort in order.
pub(crate) fn test_name(nth: usize, count: u64, scenario: &str) -> String {
    format!("{nth:0width$}-{scenario}", width = count.ilog10().max(1) as usize + 1)
}
