//! Which files were taken as submissions, and why.

use crate::judge::{Clue, Doubt, Submission};
use crate::text::inert;

pub(crate) fn listing(taken: &[Submission], left: &[(String, Doubt)]) -> String {
    let taken = taken.iter().map(|submission| {
        let why = match submission.clue {
            None => "",
            Some(Clue::NumberInName) => "  (the number is in its name)",
            Some(Clue::NumberInFolder) => "  (the number is in its folder's name)",
            Some(Clue::TitleInName) => "  (the title is in its name)",
            Some(Clue::TitleInFolder) => "  (the title is its folder's name)",
        };
        format!("taken  {}{why}\n", inert(&submission.label))
    });
    let left = left.iter().map(|(path, doubt)| {
        let why = match doubt {
            Doubt::OtherNumber(number) => &format!("it is problem {number}"),
            Doubt::OtherTitle => "it has another problem's title",
            Doubt::OtherJudge => "it is for another judge",
            Doubt::PartOfAName => "the number or the title is only part of another name",
        };
        format!("left   {}  ({why})\n", inert(path))
    });
    taken.chain(left).collect()
}
