//! What `gen --against` found.

use super::locale::say;
use crate::judge::Additions;
use crate::search::run::Verdict;
use crate::sets::{Purpose, Test};
use crate::system::text::inert;

pub(crate) fn render(additions: &Additions, added: &[(Purpose, Test)]) -> String {
    let judgements = &additions.judgements;
    let is_rejected = |verdict| !matches!(verdict, Verdict::Ac | Verdict::Ce);
    let rejected = judgements.iter().filter(|each| each.verdict.is_some_and(is_rejected)).count();
    let mut lines = vec![say!("against-rejected", rejected, submissions = judgements.len())];
    for ((_, test), (_, paths)) in added.iter().zip(&additions.added) {
        lines.push(say!("against-added", test = test.name, paths));
    }
    for &(index, games) in &additions.unbeaten {
        lines.push(say!("against-unbeaten", path = judgements[index].path, games));
    }
    let broken = judgements.iter().filter(|each| each.verdict == Some(Verdict::Ce));
    lines.extend(broken.map(|each| say!("against-broken", path = each.path)));
    lines.iter().map(|line| inert(line) + "\n").collect()
}
