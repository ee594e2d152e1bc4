//! What every step of the solver works with.

use super::{
    contact::Passing,
    draft::Draft,
    programme::Programme,
    rhythm::Column,
    trace::Step,
    weights::{Score, WHIM},
};
use crate::random::Random;

pub struct Solver<'a> {
    pub programme: &'a Programme<'a>,
    /// Partitions keep clear of these where they can.
    pub columns: &'a [Column],
    pub random: Random,
    /// How many attempts have gone before. Chance counts for more with each.
    pub attempt: u32,
    /// The number of the level that is being laid out.
    pub level: i32,
    pub trace: Option<&'a mut Vec<Step>>,
}

impl Solver<'_> {
    pub fn whim(&mut self) -> f64 {
        WHIM * f64::from(1 + 2 * self.attempt.min(5)) * self.random.unit()
    }

    pub fn passing(&self) -> Passing {
        Passing::new(self.programme.clearance)
    }

    /// Records the draft after a step, if anyone is watching.
    pub fn note(&mut self, action: &str, draft: &Draft, score: Score) {
        if let Some(trace) = &mut self.trace {
            trace.push(Step::of(action, self.level, draft, self.programme, score));
        }
    }
}
