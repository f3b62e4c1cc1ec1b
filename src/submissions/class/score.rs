//! Each member's score, and the questions that keep it from being final.
//!
//! A score is final only if no other file could change it: no file of the member's that was not
//! judged, and no file without an owner that could be theirs. Where the best file counts, nothing can
//! change full marks.

use serde::Serialize;

use super::answers::{Answers, Worth};
use super::roster::Handing;
use super::{Class, Member, Unowned, is_within};
use crate::common::error::Result;
use crate::common::text::inert;
use crate::submissions::find::{Skip, Submission};
use crate::submissions::words::{is_number, words};

/// Times that differ by no more than this count as equal, because a zip stores times only to two
/// seconds.
const SAME_TIME_SECONDS: u64 = 2;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(crate) enum Counts {
    #[default]
    Best,
    Last,
}

/// Why the teacher has to check a member's score before using it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "@question", rename_all = "kebab-case")]
pub(crate) enum Question {
    NotJudged { path: String },
    Skipped { path: String, reason: Skip },
    MayBeTheirs { path: String },
    WhichIsLast { paths: Vec<String> },
    InParts { paths: Vec<String> },
    NotInDownload,
    MayStillCome,
}

struct Scoring<'a> {
    submissions: &'a [Submission],
    scores: &'a [Option<u32>],
    worths: Vec<(String, Worth)>,
    counts: Counts,
}

impl Class {
    /// `scores` are those of the `submissions`, each `None` if it could not be judged.
    pub fn grade(
        &mut self,
        submissions: &[Submission],
        scores: &[Option<u32>],
        most: u32,
        answers: &Answers,
    ) -> Result<()> {
        let scoring =
            Scoring { submissions, scores, worths: answers.worths(most)?, counts: self.counts };
        for (index, member) in self.members.iter_mut().enumerate() {
            scoring.score(member);
            if self.counts == Counts::Best && member.score == Some(most) {
                member.questions.clear();
                continue;
            }
            let mut strays = Vec::new();
            for file in self.unowned.iter_mut().filter(|it| scoring.could_change(it, index, member))
            {
                file.is_open = true;
                strays.push((
                    file.likeliest != Some(index),
                    !file.named.contains(&index),
                    &file.label,
                ));
            }
            // The question names the file that concerns this member most.
            if let Some((.., label)) = strays.into_iter().min() {
                member.questions.push(Question::MayBeTheirs { path: inert(label) });
            }
            if member.score.is_none() && !member.is_open() {
                member.score = Some(0);
            }
        }
        self.unowned.retain(|it| it.is_open || it.submission.is_ok());
        Ok(())
    }
}

impl Scoring<'_> {
    /// What the teacher has said of this file, or else of the nearest folder above it.
    fn worth(&self, label: &str) -> Option<Worth> {
        let given = self.worths.iter().filter(|(path, _)| is_within(label, path));
        given.max_by_key(|(path, _)| path.len()).map(|(_, worth)| *worth)
    }

    fn could_change(&self, file: &Unowned, index: usize, member: &Member) -> bool {
        let is_named = file.named.contains(&index);
        let has_nothing = member.files.is_empty() && !member.is_by_hand;
        let can_matter = match file.submission {
            Ok(judged) if self.counts == Counts::Last => self.scores[judged] != member.score,
            Ok(judged) => self.scores[judged].is_none_or(|score| Some(score) > member.score),
            Err(Skip::Excluded) => has_nothing,
            Err(reason) => reason.may_hold_solution() || has_nothing && is_named,
        };
        (is_named || file.may_be_anyones)
            && can_matter
            && self.worth(&file.label) != Some(Worth::Nothing)
    }

    /// Sets the score and the questions that follow from the member's own files.
    fn score(&self, member: &mut Member) {
        let (submissions, scores) = (self.submissions, self.scores);
        let label = |file: &usize| submissions[*file].label.as_str();
        let labels =
            member.files.iter().map(label).chain(member.skipped.iter().map(|it| &*it.label));
        let own_worth = self.worths.iter().find(|(path, _)| *path == inert(&member.address));
        let worths: Vec<Worth> =
            labels.filter_map(|it| self.worth(it)).chain(own_worth.map(|it| it.1)).collect();
        let points =
            |worth: &Worth| if let Worth::Points(points) = worth { Some(*points) } else { None };
        let by_hand = worths.iter().filter_map(points).max();

        member.files.sort_by(|a, b| {
            scores[*b]
                .cmp(&scores[*a])
                .then_with(|| alphanumeric_sort::compare_str(label(b), label(a)))
        });
        let mut rivals = member.files.clone();
        rivals.retain(|file| self.worth(label(file)).is_none());
        if self.counts == Counts::Last {
            rivals = latest(submissions, rivals);
        }
        member.files.sort_by_key(|file| !rivals.contains(file));
        let judged = rivals.first().and_then(|&file| scores[file]);
        member.score =
            if self.counts == Counts::Last { by_hand.or(judged) } else { by_hand.max(judged) };
        member.is_by_hand = member.score != judged;
        if member.is_by_hand && self.counts == Counts::Last {
            return;
        }

        let paths: Vec<String> = rivals.iter().map(|file| inert(label(file))).collect();
        let mut questions = Vec::new();
        for (file, path) in rivals.iter().zip(&paths) {
            if scores[*file].is_none() {
                questions.push(Question::NotJudged { path: path.clone() });
            }
        }
        let has_nothing = member.score.is_none() && worths.is_empty();
        let has_candidate = !member.files.is_empty()
            || member.skipped.iter().any(|it| it.reason.may_hold_solution());
        for file in member.skipped.iter().filter(|it| self.worth(&it.label).is_none()) {
            let matters = match file.reason {
                Skip::Excluded => has_nothing,
                reason => {
                    reason.may_hold_solution()
                        || has_nothing && !has_candidate && questions.is_empty()
                }
            };
            if matters {
                questions.push(Question::Skipped { path: inert(&file.label), reason: file.reason });
            }
        }
        // Each file is judged alone, so a program that imports the member's other files can score 0
        // although it is right.
        let is_in_parts =
            rivals.len() > 1 && rivals.iter().any(|&file| submissions[file].is_part());
        if self.counts == Counts::Last && rivals.iter().any(|&file| scores[file] != judged) {
            questions.push(Question::WhichIsLast { paths });
        } else if member.score == Some(0) && by_hand.is_none() && is_in_parts {
            questions.push(Question::InParts { paths });
        } else if has_nothing && questions.is_empty() {
            match member.handing {
                Handing::Nothing => {}
                Handing::Done => questions.push(Question::NotInDownload),
                Handing::Unsure => questions.push(Question::MayStillCome),
            }
        }
        member.questions = questions;
    }
}

/// Returns those of `files` that may be the member's last attempt. The time of saving decides
/// first. A download or a checkout can give all files the same time, and then the higher number
/// wins among paths that differ only in their numbers.
fn latest(submissions: &[Submission], mut files: Vec<usize>) -> Vec<usize> {
    // A file that does not both read and print, such as an empty file or a helper module, is not
    // counted as an attempt.
    if files.iter().any(|&file| submissions[file].is_whole_program()) {
        files.retain(|&file| submissions[file].is_whole_program());
    }
    let time =
        |file: usize, depth: usize| submissions[file].file.as_ref()?.saved_at.get(depth).copied();
    for depth in 0.. {
        let times: Option<Vec<u64>> = files.iter().map(|&file| time(file, depth)).collect();
        let Some(newest) = times.and_then(|times| times.into_iter().max()) else { break };
        files
            .retain(|&file| time(file, depth).is_some_and(|own| newest - own <= SAME_TIME_SECONDS));
    }
    let split = |&file: &usize| {
        let all = words(&submissions[file].label).into_iter().map(|word| word.text);
        let (numbers, rest): (Vec<String>, _) =
            all.filter(|word| word != "v").partition(|it| is_number(it));
        (rest, Vec::from_iter(numbers.iter().filter_map(|it| it.parse::<u64>().ok())))
    };
    let all = Vec::from_iter(files.iter().map(split));
    let is_passed = |(rest, numbers): (Vec<String>, Vec<u64>)| {
        all.iter().any(|it| it.0 == rest && it.1 > numbers)
    };
    files.retain(|file| !is_passed(split(file)));
    files
}
