//! A demand says what a finished game must look like. A plan holds the exact values, drawn at
//! random from a demand, that one attempt aims for.

use serde::{Deserialize, Serialize};

use super::error::{Ceiling, Extent, RecipeError};
use super::measure::Measure::{self, Answer, Apples, Eaten, Side, Steers, Turns};
use super::measure::Measures;
use crate::problem::bounds::{MAX_SECOND, MIN_ANSWER};
use crate::problem::grid::Point;
use crate::problem::instance::{Instance, Ties};
use crate::problem::solve::record;
use crate::problem::trace::Trace;
use crate::search::entropy::Entropy;

/// An inclusive range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "WrittenSpan", into = "[u32; 2]")]
pub(crate) struct Span {
    pub low: u32,
    pub high: u32,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or a range such as [2, 10]")]
enum WrittenSpan {
    Exact(u32),
    Range(u32, u32),
}

impl From<WrittenSpan> for Span {
    fn from(written: WrittenSpan) -> Span {
        match written {
            WrittenSpan::Exact(value) => Span { low: value, high: value },
            WrittenSpan::Range(low, high) => Span { low, high },
        }
    }
}

impl From<Span> for [u32; 2] {
    fn from(span: Span) -> [u32; 2] {
        [span.low, span.high]
    }
}

impl Span {
    /// The times at which the problem allows a turn.
    pub const TIMES: Span = Span { low: 1, high: MAX_SECOND as u32 };

    pub fn contains(self, value: u32) -> bool {
        (self.low..=self.high).contains(&value)
    }

    fn clamp(self, value: u32) -> u32 {
        value.clamp(self.low, self.high)
    }

    /// Whether it is a range within `bounds`. `key` is what the recipe calls it.
    fn check(self, key: &'static str, bounds: Span) -> Result<(), RecipeError> {
        if self.low > self.high {
            return Err(RecipeError::Backwards { key, asked: self.shown() });
        }
        if !bounds.contains(self.low) || !bounds.contains(self.high) {
            let (asked, allowed) = (self.shown(), bounds.shown());
            return Err(RecipeError::OutsideProblem { key, asked, allowed });
        }
        Ok(())
    }

    /// The part of it that a group allows.
    fn inside(self, key: &'static str, allowed: Span) -> Result<Span, RecipeError> {
        if self.low > allowed.high || self.high < allowed.low {
            return Err(RecipeError::OutsideGroup { key });
        }
        Ok(Span { low: allowed.clamp(self.low), high: allowed.clamp(self.high) })
    }

    fn shown(self) -> Extent {
        let Span { low, high } = self;
        if low == high { Extent::Exact { value: low } } else { Extent::Range { low, high } }
    }
}

impl Measure {
    pub const fn bounds(self) -> Span {
        let (low, high) = self.range();
        Span { low, high }
    }
}

/// One of the nine parts of a board: corners, edges without their corners, and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Region {
    TopLeft,
    Top,
    TopRight,
    Left,
    Inside,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Region {
    pub const ALL: [Region; 9] = {
        use Region::*;
        [TopLeft, Top, TopRight, Left, Inside, Right, BottomLeft, Bottom, BottomRight]
    };
    pub const CORNERS: [Region; 4] =
        [Region::TopLeft, Region::TopRight, Region::BottomRight, Region::BottomLeft];

    pub fn of(point: Point, side: u8) -> Region {
        let band = |at: i32| usize::from(at > 1) + usize::from(at == i32::from(side));
        Region::ALL[band(point.row) * 3 + band(point.col)]
    }

    pub fn draw(self, dice: &mut dyn Entropy, side: u8) -> Point {
        let mut at = |band: usize| match band {
            0 => 1,
            1 => dice.between(2, u32::from(side) - 1) as i32,
            _ => side.into(),
        };
        Point::new(at(self as usize / 3), at(self as usize % 3))
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Demand {
    spans: [Span; Measure::ALL.len()],
    /// Every turn's X lies in this range.
    pub times: Span,
    /// Where the head is when the game ends.
    pub at: Option<Region>,
    /// The cell of its own body that the head runs into.
    pub bite: Option<Point>,
    pub ties: Ties,
    /// Which game of its entry this is. The scenario `extreme` then goes through its records in order.
    pub nth: Option<u32>,
}

impl Demand {
    pub const ANY: Demand = Demand {
        spans: {
            let (mut spans, mut nth) = ([Span::TIMES; Measure::ALL.len()], 0);
            while nth < spans.len() {
                spans[nth] = Measure::ALL[nth].bounds();
                nth += 1;
            }
            spans
        },
        nth: None,
        times: Span::TIMES,
        at: None,
        bite: None,
        ties: Ties::Refuse,
    };

    /// `spans` are in the order of [`Measure::SIZES`]; one that is missing means any value.
    pub fn of(spans: [Option<Span>; 6], at: Option<Region>, bite: Option<Point>) -> Demand {
        let span = |measure: Measure| {
            spans.get(measure as usize).copied().flatten().unwrap_or(measure.bounds())
        };
        Demand { spans: Measure::ALL.map(span), at, bite, ..Demand::ANY }
    }

    /// The narrowest ranges of sizes that `game` is within.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn exactly(game: &Instance) -> Demand {
        let (trace, turns) = (record(game), game.turns());
        let only = |value: u32| Span { low: value, high: value };
        let times =
            Span { low: turns[0].second.into(), high: turns[turns.len() - 1].second.into() };
        let sizes = Measure::SIZES.map(|it| Some(only(it.of(game, &trace))));
        Demand { times, ..Demand::of(sizes, None, None) }
    }

    pub const fn with(mut self, measure: Measure, low: u32, high: u32) -> Demand {
        self.spans[measure as usize] = Span { low, high };
        self
    }

    pub const fn with_ties(self) -> Demand {
        Demand { ties: Ties::Allow, ..self }
    }

    pub fn span(&self, measure: Measure) -> Span {
        self.spans[measure as usize]
    }

    /// Narrows the ranges to what a scenario's `needs` and the other ranges allow. The error says
    /// which range cannot be met.
    pub fn narrowed(mut self, needs: &Demand) -> Result<Demand, RecipeError> {
        self.times.check("times", Span::TIMES)?;
        for measure in Measure::ALL {
            let (key, asked, needed) = (measure.name(), self.span(measure), needs.span(measure));
            asked.check(key, measure.bounds())?;
            if asked.low > needed.high || asked.high < needed.low {
                return Err(RecipeError::OutsideScenario {
                    key,
                    asked: asked.shown(),
                    needed: needed.shown(),
                });
            }
            self = self.with(measure, needed.clamp(asked.low), needed.clamp(asked.high));
        }
        let high = |measure: Measure| self.span(measure).high;
        let runs = high(Steers).min(high(Turns)) + 1;
        let cells = high(Side).pow(2) - 1;
        // Without ties each turn needs a second of its own, so the number of seconds limits the
        // number of turns. With ties it does not.
        let turn_seconds = if needs.ties == Ties::Refuse { high(Answer) - 1 } else { u32::MAX };
        let times = self.times.high - self.times.low + 1;
        let times = if needs.ties == Ties::Refuse { times } else { u32::MAX };
        let ceilings = [
            (Turns, times, Ceiling::Times),
            (Steers, times, Ceiling::Times),
            (Answer, self.times.high + high(Side), Ceiling::Times),
            (Apples, cells, Ceiling::Board),
            (Eaten, cells.min(high(Apples)), Ceiling::BoardAndApples),
            (Eaten, high(Answer) - 1, Ceiling::Answer),
            (Steers, high(Turns), Ceiling::Turns),
            (Steers, turn_seconds, Ceiling::Answer),
            (Answer, runs * (high(Side) - 1) + 1, Ceiling::BoardAndTurns),
        ];
        for (measure, ceiling, cause) in ceilings {
            let (key, span) = (measure.name(), self.span(measure));
            if span.low > ceiling {
                return Err(RecipeError::OverCeiling {
                    key,
                    asked: span.shown(),
                    cause,
                    most: ceiling,
                });
            }
            self = self.with(measure, span.low, span.high.min(ceiling));
        }
        Ok(self)
    }

    /// Restricts this demand to a group's `limits`, for a scenario with these `needs`.
    pub fn inside(mut self, limits: &Demand, needs: &Demand) -> Result<Demand, RecipeError> {
        for measure in Measure::ALL {
            let Span { low, high } =
                self.span(measure).inside(measure.name(), limits.span(measure))?;
            self = self.with(measure, low, high);
        }
        self.times = self.times.inside("times", limits.times)?;
        if self.at.zip(limits.at).is_some_and(|(own, allowed)| own != allowed) {
            return Err(RecipeError::OutsideGroup { key: "at" });
        }
        if self.bite.zip(limits.bite).is_some_and(|(own, allowed)| own != allowed) {
            return Err(RecipeError::OutsideGroup { key: "bite" });
        }
        (self.at, self.bite) = (self.at.or(limits.at), self.bite.or(limits.bite));
        // Calling `narrowed` a second time can lower an upper bound further. It is skipped when
        // there are no limits, so that it does not change the games of a recipe without groups.
        if limits.spans == Demand::ANY.spans { Ok(self) } else { self.narrowed(needs) }
    }

    pub fn admits(&self, game: &Instance) -> bool {
        self.unmet(game, &record(game)).is_none()
    }

    /// The recipe key that `game` fails, if any.
    pub fn unmet(&self, game: &Instance, trace: &Trace) -> Option<&'static str> {
        let strays = |at: Region| Region::of(trace.last().head.into(), game.side()) != at;
        let fails = |measure: &Measure| {
            self.span(*measure) != measure.bounds()
                && !self.span(*measure).contains(measure.of(game, trace))
        };
        let measure = Measure::ALL.into_iter().find(fails).map(Measure::name);
        let misses = |bite: Point| trace.ending.is_wall() || trace.crash() != bite;
        let is_on_time = game.turns().iter().all(|turn| self.times.contains(turn.second.into()));
        measure
            .or((!is_on_time).then_some("times"))
            .or(self.at.is_some_and(strays).then_some("at"))
            .or(self.bite.is_some_and(misses).then_some("bite"))
    }

    /// How far the measures lie outside their ranges, in thousandths of what each can be.
    pub(super) fn distance(&self, measures: &Measures) -> u32 {
        let outside = |measure: Measure| {
            let (span, value) = (self.span(measure), measures[measure]);
            (1000 * value.abs_diff(span.clamp(value))).div_ceil(measure.bounds().high)
        };
        Measure::ALL.into_iter().map(outside).sum()
    }

    pub fn plan(&self, dice: &mut dyn Entropy) -> Plan {
        let [side, apples, eaten, turns, steers, answer, ..] = self.spans;
        let seconds = (answer.low > MIN_ANSWER).then(|| dice.between(answer.low, answer.high));
        let moves = seconds.map_or(0, |seconds| seconds - 1);
        let for_apples = apples.low.max(eaten.low).isqrt() + 1;
        let for_moves = moves.div_ceil(steers.high + 1) + 1;
        let side = dice.skewed(side.clamp(for_apples.max(for_moves)), side.high);
        let room = side * side - 1;
        let eaten = dice.skewed(eaten.low, eaten.high.min(room));
        let fewest = steers.clamp(moves.div_ceil(side - 1).saturating_sub(1));
        let steers = dice.skewed(fewest, steers.high.min(seconds.unwrap_or(u32::MAX)));
        let mut listed = |span: Span, most: u32| match dice.below(2) {
            0 => span.low,
            _ => dice.skewed(span.low, span.high.min(most)),
        };
        let (apples, turns) = (listed(apples, room), listed(turns, u32::MAX));
        let side = side as u8;
        let end = self.at.map(|region| region.draw(dice, side));
        Plan {
            side,
            apples,
            eaten,
            turns,
            steers,
            times: self.times,
            seconds,
            end,
            bite: self.bite,
        }
    }
}

/// What one attempt aims for. Missing it is fine as long as the demand is met.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub side: u8,
    /// The input lists at least this many apples. Apples that are never reached fill the list up.
    pub apples: u32,
    pub eaten: u32,
    /// The input lists at least this many turns. Turns that come too late fill the list up.
    pub turns: u32,
    pub steers: u32,
    pub times: Span,
    pub seconds: Option<u32>,
    /// The head's last cell.
    pub end: Option<Point>,
    pub bite: Option<Point>,
}
