//! What the experiments have found, and what a judgement says because of it.

use super::prints::Chatter;
use super::recording::Sight;
use super::repair::{Gain, Repair};
use crate::judge::depth::Hints;
use crate::judge::judgement::Judgement;
use crate::judge::listing::{Evidence, Listing};
use crate::judge::note::Note;
use crate::judge::observed::Difference;
use crate::search::explain::{Counterexample, Explanation, Remark};
use crate::search::mistakes;
use crate::syntax::{Change, Outline, applied};

/// So many debug prints are listed before a fault in the logic.
const PRINTS_FIRST: usize = 2;

/// A small game on which the program never ends, and the byte offset of the loop if that is known.
pub(super) struct Endless {
    pub case: Counterexample,
    pub at: Option<usize>,
}

#[derive(Default)]
pub(super) struct Findings {
    pub endless: Option<Endless>,
    pub chatter: Option<Chatter>,
    pub sight: Sight,
}

impl Findings {
    /// Whether the program notices its crash, and perhaps prints the answer, but plays on.
    pub fn plays_on(&self) -> bool {
        let difference = self.sight.observed.as_ref().map(|it| it.difference);
        difference == Some(Difference::GoesOn { is_noticed: true })
    }

    /// The changes that remove the debug prints.
    pub fn silenced(&self) -> &[usize] {
        self.chatter.as_ref().map_or(&[], |it| &it.silenced)
    }

    /// Gives the judgement its final counterexample, and the game on it.
    pub fn tell_game(&mut self, judgement: &mut Judgement, hints: Hints) {
        let Judgement { explained, notes, observed, .. } = judgement;
        if let Some(Endless { case, .. }) = &self.endless {
            *explained =
                Explanation { counterexample: Some(case.clone()), ..Explanation::default() };
            notes.retain(|it| !matches!(it, Note::Remark(Remark::SlowOnShortGame { .. })));
            notes.push(Note::Remark(Remark::SlowOnShortGame { seconds: case.game.answer }));
        }
        if let Some(Chatter { causes, rest, .. }) = &self.chatter {
            explained.diagnosis = Some(causes.clone());
            notes.push(match rest {
                Some((_, verdict)) => Note::WrongBehindPrints { verdict: *verdict },
                None => Note::RightBehindPrints,
            });
        }
        let rest = self.chatter.as_ref().and_then(|it| it.rest.as_ref());
        if let Some((case, _)) = rest {
            explained.counterexample = Some(case.clone());
        }
        if rest.is_some() || self.plays_on() {
            notes.retain(|it| !matches!(it, Note::Buried));
        }
        if let Some(causes) = &mut explained.diagnosis {
            let is_refuted = |name: &str| match name {
                "debug-output" if self.chatter.is_some() => false,
                "debug-output" => self.plays_on() || self.sight.refutes_causes,
                _ => self.sight.refutes_causes,
            };
            causes.retain(|it| !is_refuted(it.name()));
        }
        notes.extend(self.sight.excuse.take());
        *observed = self.sight.observed.take();
        if let Some(observed) = observed.as_mut().filter(|_| hints < Hints::Line) {
            observed.deed = None;
        }
    }

    /// Gives the judgement its patch and its lines: those that an experiment has confirmed, then those
    /// that a crash, a sanitizer or a warning points at, and then those that are only suspected.
    pub fn tell_lines(
        &self,
        judgement: &mut Judgement,
        (code, listing): (&Outline, &Listing),
        (repair, changes): (&Repair, &[Change]),
    ) {
        let (silenced, patch) = (self.silenced(), repair.patch.as_deref().unwrap_or_default());
        let prints: Vec<_> =
            silenced.iter().map(|&it| (changes[it].anchor, Evidence::DebugPrint)).collect();
        let mut prints = prints.into_iter();
        let mut marks: Vec<_> = prints.by_ref().take(PRINTS_FIRST).collect();
        let edits = patch.iter().filter(|it| !silenced.contains(it)).map(|&it| &changes[it]);
        let mends =
            |it: &Change| (it.anchor, Evidence::Patch { effect: it.effect, edits: patch.len() });
        marks.extend(edits.clone().map(mends));
        marks.extend(self.endless.iter().filter_map(|it| Some((it.at?, Evidence::EndlessLoop))));
        marks.extend(edits.filter_map(|it| Some((it.arrival()?, Evidence::Arrival))));
        let suspects = match repair.patch {
            Some(_) => {
                let rivals = repair.rivals.iter().map(|&it| (changes[it].anchor, Evidence::Rival));
                rivals.chain(prints).collect()
            }
            None => self.suspects(repair, changes),
        };
        let numbered = |(at, evidence): (usize, Evidence)| (code.line_at(at), evidence);
        let known = judgement.lines.drain(..).map(|it| (it.number, it.evidence));
        let all =
            marks.into_iter().map(numbered).chain(known).chain(suspects.into_iter().map(numbered));
        judgement.lines = listing.lines(all);
        if repair.patch.is_some() {
            judgement.patched = Some(applied(&code.text, patch.iter().map(|&it| &changes[it])));
        }
        // Two mistakes together can give the same answers as a third, so if one edit repairs the
        // program, it has no two causes. It has the one that the edit is made for, if any.
        if let (&[only], []) = (patch, silenced)
            && let mistake = changes[only].mistake
            && (mistake.is_some() || judgement.explained.mistakes().len() > 1)
        {
            judgement.explained.diagnosis = Some(Vec::from_iter(mistake.and_then(mistakes::named)));
        }
    }

    /// The ranking, after an edit that mends most failures and breaks nothing, and before lesser edits.
    fn suspects(&self, repair: &Repair, changes: &[Change]) -> Vec<(usize, Evidence)> {
        let lead = |it: &Gain| (changes[it.change].anchor, Evidence::Lead { games: it.mended });
        let is_strong = |it: &&Gain| it.broken == 0 && it.mended >= it.missed.max(3);
        let (strong, weak): (Vec<&Gain>, Vec<&Gain>) = repair.leads.iter().partition(is_strong);
        let seen = self.sight.suspects.iter();
        let seen = seen.map(|(at, deed)| (*at, Evidence::Seen { deed: deed.clone() }));
        let first = strong.iter().take(1).copied().map(lead);
        first.chain(seen).chain(strong.iter().chain(&weak).copied().map(lead)).collect()
    }
}
