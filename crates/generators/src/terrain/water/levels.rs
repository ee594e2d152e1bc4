//! Gives a water its level. A river's never climbs, and is that of any water which it runs through or into.

use super::{
    Body, FREEBOARD, Station, Waters,
    drawing::{Bend, Drawing, Shape},
};
use crate::{
    Warning,
    geometry::{Path, Point, Polygon, snap_value},
};

/// Metres down for each metre along: what every river falls, what any may fall, and what none passes by itself.
const LEAST_FALL: f64 = 0.0001;
const USUAL_FALL: f64 = 0.004;
const STEEPEST_FALL: f64 = 0.1;
/// Metres by which the land at a river's mouth must be higher than at its source, for it to be turned round.
const UPHILL: f64 = 3.0;
/// Metres by which two waters that meet may differ, and up for each metre along that the land between two may climb.
const SAME_LEVEL: f64 = 0.5;
const BETWEEN_WATERS: f64 = 0.15;
/// Metres of land over a river that are worth a warning.
const DEEP_CUT: f64 = 60.0;
/// Metres from one look at the land along a shore to the next, and the most looks at one ring.
const ALONG_SHORE: f64 = 12.0;
const MOST_LOOKS: f64 = 600.0;

/// `earlier` are the waters that are settled already, `all` are those of the round before, and `land` is as it is
/// without any.
pub fn settle(drawing: &Drawing, earlier: &Waters, all: &Waters, land: &dyn Fn(Point) -> f64) -> (Body, Vec<Warning>) {
    let Drawing { index, input, shape } = drawing;
    let half_width = match shape {
        Shape::Course(bends) => bends.iter().map(|bend| bend.width / 2.0).fold(0.0, f64::max),
        Shape::Basin(_) => 0.0,
    };
    let under_bank = |at: Point| {
        let own = earlier.as_quay(at, earlier.shaped(at, land(at))) - FREEBOARD;
        let others = all.shores(at).filter(|shore| shore.body.index != *index);
        let highest = others.map(|it| it.level + BETWEEN_WATERS * (it.distance - half_width - FREEBOARD).max(0.0));
        highest.filter(|most| *most < own - SAME_LEVEL).fold(own, f64::min)
    };
    let met = |at: Point| earlier.shore_at(at).filter(|shore| shore.distance < 0.0).map(|shore| shore.level);
    match shape {
        Shape::Basin(polygons) => {
            let lowest = |of: &dyn Fn(Point) -> Option<f64>| shore_points(polygons).filter_map(of).reduce(f64::min);
            let given = input.level.as_ref().map(|level| level.values()[0]);
            let level = given.or_else(|| lowest(&met)).or_else(|| lowest(&|at| Some(under_bank(at))));
            (Body::basin(*index, input, polygons.clone(), snap_value(level.unwrap_or_default())), Vec::new())
        }
        Shape::Course(bends) => {
            let has_one_level = input.level.as_ref().is_some_and(|level| level.values().len() == 1);
            let mut river = River::of(bends, has_one_level, &under_bank, &met);
            let warnings = river.fall(input.level.is_none());
            let station = |it: &Reach| Station { at: it.bend.at, width: it.bend.width, level: snap_value(it.level) };
            let middle = snap_value(river.reaches[river.middle()].level);
            let warnings = if input.fixed { Vec::new() } else { warnings };
            (Body::river(*index, input, river.reaches.iter().map(station).collect(), middle), warnings)
        }
    }
}

fn shore_points(polygons: &[Polygon]) -> impl Iterator<Item = Point> {
    polygons.iter().flat_map(Polygon::rings).flat_map(|ring| {
        let path = Path::round(ring);
        let count = (path.length() / ALONG_SHORE).clamp(3.0, MOST_LOOKS).ceil();
        let even = (0..count as u32).map(move |step| path.at(path.length() * f64::from(step) / count));
        // A vast sea has most of its corners where its shore matters.
        even.chain(ring.iter().copied().step_by(1 + ring.len() / MOST_LOOKS as usize))
    })
}

struct River {
    reaches: Vec<Reach>,
}

#[derive(Clone, Copy)]
struct Reach {
    bend: Bend,
    /// The level that the land would give it, and the one that it must have.
    natural: f64,
    held: Option<f64>,
    level: f64,
}

impl River {
    fn of(
        bends: &[Bend],
        has_one_level: bool,
        under_bank: &dyn Fn(Point) -> f64,
        met: &dyn Fn(Point) -> Option<f64>,
    ) -> Self {
        let reach = |&bend: &Bend| {
            let held = bend.given_level.or_else(|| met(bend.at));
            let natural = held.unwrap_or_else(|| under_bank(bend.at));
            Reach { bend, natural, held, level: natural }
        };
        let mut river = Self { reaches: bends.iter().map(reach).collect() };
        let path = Path::new(bends.iter().map(|bend| bend.at).collect());
        let middle = path.along[river.middle()];
        for (reach, along) in river.reaches.iter_mut().zip(path.along).filter(|_| has_one_level) {
            if let Some(given) = reach.bend.given_level {
                reach.level = given + LEAST_FALL * (middle - along);
                reach.held = Some(reach.level);
            }
        }
        river
    }

    /// The index of the middle point of those that were drawn.
    fn middle(&self) -> usize {
        let is_drawn = |reach: &Reach| reach.bend.is_drawn;
        let first = self.reaches.iter().position(is_drawn).unwrap_or(0);
        first.midpoint(self.reaches.iter().rposition(is_drawn).unwrap_or(0))
    }

    fn fall(&mut self, may_turn: bool) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let middle = self.reaches[self.middle()].bend.at;
        if may_turn && self.climb() > UPHILL {
            self.reaches.reverse();
            let message = "A river was drawn uphill, so it runs the other way.";
            warnings.push(Warning::new("riverUphill", message).at(middle));
        }
        let runs: Vec<f64> = self.reaches.windows(2).map(|it| it[0].bend.at.distance(it[1].bend.at)).collect();
        let reaches = &mut self.reaches;
        for (index, run) in runs.iter().enumerate() {
            reaches[index + 1].level = reaches[index + 1].level.min(reaches[index].level - LEAST_FALL * run);
        }
        // A steep stretch is cut back upstream, as far as it takes to be no steeper than twice the whole.
        let mean = (reaches[0].level - reaches[runs.len()].level) / runs.iter().sum::<f64>();
        let steepest = (2.0 * mean).clamp(USUAL_FALL, STEEPEST_FALL);
        for (index, run) in runs.iter().enumerate().rev() {
            reaches[index].level = reaches[index].level.min(reaches[index + 1].level + steepest * run);
        }
        if let Some(at) = self.hold(&runs) {
            let message = "A river cannot climb to a water that it meets, so it passes lower. Give them levels.";
            warnings.push(Warning::new("riverUphill", message).at(at));
        }
        let deep = self.reaches.iter().find(|it| it.bend.is_drawn && it.natural - it.level > DEEP_CUT);
        let message = format!("A river cannot run downhill along its path, so it cuts over {DEEP_CUT} m into a hill.");
        warnings.extend(deep.map(|reach| Warning::new("riverCutsHill", message).at(reach.bend.at)));
        warnings
    }

    /// Metres by which the last quarter of what was drawn lies above the first.
    fn climb(&self) -> f64 {
        let drawn: Vec<&Reach> = self.reaches.iter().filter(|reach| reach.bend.is_drawn).collect();
        let count = drawn.len().div_ceil(4);
        let mean = |part: &[&Reach]| part.iter().map(|reach| reach.natural).sum::<f64>() / count as f64;
        // It runs into a water that only its mouth lies in, whatever the land on the way.
        let has_mouth = drawn[drawn.len() - 1].held.is_some() && drawn[0].held.is_none();
        if has_mouth { 0.0 } else { mean(&drawn[drawn.len() - count..]) - mean(&drawn[..count]) }
    }

    /// Raises it to the levels that it must have. Returns a place where it would have to climb to one.
    fn hold(&mut self, runs: &[f64]) -> Option<Point> {
        let (mut lowest, mut climbs) = (f64::INFINITY, None);
        for reach in &mut self.reaches {
            if let Some(held) = reach.held {
                climbs = climbs.or((held > lowest + SAME_LEVEL).then_some(reach.bend.at));
                lowest = lowest.min(held);
                reach.level = lowest;
            }
        }
        let reaches = &mut self.reaches;
        for index in (0..runs.len()).rev() {
            reaches[index].level = reaches[index].level.max(reaches[index + 1].level);
        }
        for (index, run) in runs.iter().enumerate() {
            if reaches[index + 1].held.is_none() {
                reaches[index + 1].level = reaches[index + 1].level.max(reaches[index].level - STEEPEST_FALL * run);
            }
        }
        climbs
    }
}
