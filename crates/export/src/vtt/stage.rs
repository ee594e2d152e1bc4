//! A part of an export's work, which reports its own progress as a share of the whole.

use crate::progress;

/// The units in which the whole is reported.
const WHOLE: usize = 10_000;

#[derive(Clone, Copy)]
pub struct Stage {
    from: f64,
    to: f64,
}

impl Stage {
    pub const ALL: Self = Self { from: 0.0, to: 1.0 };

    /// Its first `share`, and the rest.
    pub fn split(self, share: f64) -> (Self, Self) {
        let middle = self.at(share);
        (Self { to: middle, ..self }, Self { from: middle, ..self })
    }

    pub fn report(self, done: usize, total: usize) {
        progress::report((self.at(done as f64 / total.max(1) as f64) * WHOLE as f64) as usize, WHOLE);
    }

    fn at(self, share: f64) -> f64 {
        self.from + (self.to - self.from) * share
    }
}
