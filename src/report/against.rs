//! What `gen --against` found.

use super::locale::say;
use crate::common::text::inert;
use crate::problem::test::Test;
use crate::search::run::Verdict;
use crate::sets::Purpose;
use crate::submissions::{Additions, Survivor};

pub(crate) fn render(additions: &Additions, added: &[(Purpose, Test)]) -> String {
    let judgements = &additions.judgements;
    let is_rejected = |verdict| !matches!(verdict, Verdict::Ac | Verdict::Ce);
    let rejected = judgements.iter().filter(|each| each.verdict.is_some_and(is_rejected)).count();
    let mut lines = vec![say!("against-rejected", rejected, submissions = judgements.len())];
    for ((_, test), (_, paths)) in added.iter().zip(&additions.added) {
        lines.push(say!("against-added", test = test.name, paths));
    }
    for (index, judgement) in judgements.iter().enumerate() {
        let now = additions.survivors.iter().find(|it| it.index == index);
        let (path, declared) = (&judgement.path, judgement.expectation.score());
        if let Some(Survivor { is_rejected: false, games, .. }) = now {
            lines.push(say!("against-unbeaten", path, games));
        }
        if !judgement.groups.is_empty() {
            let score = now.map_or(judgement.score(), |it| Some(it.score));
            lines.push(say!("against-score", path, score, declared));
        }
    }
    let broken = judgements.iter().filter(|each| each.verdict == Some(Verdict::Ce));
    lines.extend(broken.map(|each| say!("against-broken", path = each.path)));
    lines.iter().map(|line| inert(line) + "\n").collect()
}
