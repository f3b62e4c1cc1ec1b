//! Rates how suspicious each statement is, by how many failing and passing runs reach it.

use std::ops::Range;

use super::trial::Sample;
use crate::search::run::Verdict;
use crate::syntax::Outline;

pub(super) struct Spectrum {
    ranges: Vec<Range<usize>>,
    /// For each statement: how many failing runs reach it, and how many passing ones.
    reached: Vec<(usize, usize)>,
    pub failing: usize,
    pub passing: usize,
}

/// A statement that failing runs reach more than passing ones do.
pub(super) struct Outlier {
    pub at: usize,
    pub failing: usize,
    pub passing: usize,
    pub suspicion: f64,
}

impl Spectrum {
    pub fn of(code: &Outline, samples: &[Sample]) -> Spectrum {
        let (passing, failing): (Vec<&Sample>, Vec<&Sample>) =
            samples.iter().partition(|sample| sample.run.verdict == Verdict::Ac);
        let ranges = code.statement_ranges();
        let reached = |statement: usize| {
            let count = |samples: &[&Sample]| {
                samples.iter().filter(|each| each.counts.of_statement(statement) > 0).count()
            };
            (count(&failing), count(&passing))
        };
        let reached = (0..ranges.len()).map(reached).collect();
        Spectrum { ranges, reached, failing: failing.len(), passing: passing.len() }
    }

    /// The innermost statement at this byte.
    pub fn statement_at(&self, at: usize) -> Option<usize> {
        self.ranges.iter().rposition(|range| range.start <= at && at <= range.end)
    }

    /// How suspicious a statement is, from 0 to 1. This is Ochiai's coefficient, scaled so that a
    /// statement which every run reaches gets 0.
    fn suspicion(&self, statement: usize) -> f64 {
        let ochiai = |(failing, passing): (usize, usize)| {
            failing as f64 / ((self.failing * (failing + passing)).max(1) as f64).sqrt()
        };
        let always = ochiai((self.failing, self.passing));
        ((ochiai(self.reached[statement]) - always) / (1.0 - always).max(0.01)).max(0.0)
    }

    /// The suspicion of the statement at this byte or, if that is higher, of the first statement
    /// nested in it. So the condition of an `if` shares the suspicion of its body.
    pub fn suspicion_at(&self, at: usize) -> f64 {
        let Some(own) = self.statement_at(at) else { return 0.0 };
        let guards = self.ranges.get(own + 1).is_some_and(|next| next.end <= self.ranges[own].end);
        self.suspicion(own).max(self.suspicion(own + usize::from(guards)))
    }

    /// The statements that stand out as suspicious, the most suspicious first.
    pub fn outliers(&self) -> Vec<Outlier> {
        let outlier = |(statement, &(failing, passing)): (usize, &(usize, usize))| {
            let (at, suspicion) = (self.ranges[statement].start, self.suspicion(statement));
            Outlier { at, failing, passing, suspicion }
        };
        let mut all = Vec::from_iter(self.reached.iter().enumerate().map(outlier));
        all.retain(|each| each.suspicion > 0.05);
        all.sort_by(|a, b| b.suspicion.total_cmp(&a.suspicion));
        all
    }
}

/// Finds the loop that did not end in a stopped run, which is the one with the most iterations for
/// each time that it was entered. Returns the byte offset at which it begins.
pub(super) fn endless_loop(code: &Outline, stopped: &Sample) -> Option<usize> {
    let rounds = |&(whole, body): &(usize, usize)| {
        stopped.counts.of_statement(body) / stopped.counts.of_statement(whole).max(1)
    };
    // A loop that sets up the game may be long too, so of the loops that come near the most
    // iterations, the last one is chosen.
    let most = code.loops().iter().map(rounds).max()?;
    let (whole, _) = code.loops().into_iter().rfind(|each| rounds(each) * 4 >= most)?;
    (most >= 256).then(|| code.statement_ranges()[whole].start)
}
