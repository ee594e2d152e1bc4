//! What every step of the solver works with.

use std::rc::Rc;

use super::{
    contact::Passing,
    draft::Draft,
    exterior::Exterior,
    programme::Programme,
    trace::Step,
    weights::{Score, WHIM},
};
use crate::{
    geometry::{Point, Segment},
    random::{Key, Random},
};

/// Metres. Walls often stand at round distances, where a key by place would change with the least rounding.
const OFF_GRID: f64 = 0.137;

pub struct Solver<'a> {
    pub programme: &'a Programme<'a>,
    pub exterior: &'a Exterior,
    /// Those of the exterior, for each level from the ground floor up.
    pub openings: &'a [Rc<[Segment]>],
    pub random: Random,
    /// The source of the whims of the present step.
    pub mood: Key,
    /// How many attempts have gone before. Chance counts for more with each.
    pub attempt: u32,
    /// The number of the level that is being laid out.
    pub level: i32,
    pub has_floor_above: bool,
    /// Whether a floor of the house is let, so that its stair is a common one.
    pub has_lodgers: bool,
    pub trace: Option<&'a mut Vec<Step>>,
}

impl Solver<'_> {
    /// What chance adds to the score of a choice that lies between two points. It goes by place, so that a footprint
    /// which rounding has changed by a hair, and has one choice more or fewer, still gets the same plan.
    pub fn whim(&self, (first, second): (Point, Point)) -> f64 {
        let metres = [first.x, first.y, second.x, second.y].map(|value| (value + OFF_GRID).floor() as i64 as u16);
        let key = self.mood.nth(metres.into_iter().fold(0, |all, each| all << 16 | u64::from(each)));
        WHIM * f64::from(1 + 2 * self.attempt.min(5)) * (key.0 as f64 / u64::MAX as f64)
    }

    /// Gives every place another whim.
    pub fn change_mood(&mut self) {
        self.mood = Key(self.random.unit().to_bits());
    }

    /// For the level that is being laid out.
    pub fn passing(&self) -> Passing {
        let openings = usize::try_from(self.level).ok().map(|level| self.openings[level].clone());
        Passing { openings: openings.unwrap_or_default(), ..Passing::new(self.programme.clearance) }
    }

    /// Ends a step, and records the draft if anyone is watching.
    pub fn note(&mut self, action: &str, draft: &Draft, score: Score) {
        self.change_mood();
        if let Some(trace) = &mut self.trace {
            trace.push(Step::of(action, self.level, draft, self.programme, score));
        }
    }
}
