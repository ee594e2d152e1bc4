//! A cut straight up a roof from some point on it, against which dormers and knee walls are measured.

/// Distances are metres of ground behind the point, and rises are metres above it.
#[derive(Clone, Debug)]
pub struct Section {
    /// Rise over run, up to the first fold.
    pub slope: f64,
    pub folds: Vec<Fold>,
}

#[derive(Clone, Copy, Debug)]
pub struct Fold {
    pub behind: f64,
    pub rise: f64,
    /// Rise over run from here on.
    pub slope: f64,
}

impl Section {
    pub fn straight(slope: f64) -> Self {
        Self { slope, folds: Vec::new() }
    }

    pub fn is_straight(&self) -> bool {
        self.folds.is_empty()
    }

    pub fn rise(&self, behind: f64) -> f64 {
        let fold = self.last(|fold| fold.behind <= behind);
        fold.rise + (behind - fold.behind) * fold.slope
    }

    /// How far behind its start it has risen by this much.
    pub fn reach(&self, rise: f64) -> f64 {
        let fold = self.last(|fold| fold.rise <= rise);
        fold.behind + (rise - fold.rise) / fold.slope
    }

    /// Rise over run, from its start up to a rise.
    pub fn mean_slope(&self, rise: f64) -> f64 {
        if self.is_straight() { self.slope } else { rise / self.reach(rise) }
    }

    /// The same, starting further up.
    pub fn from(&self, behind: f64) -> Self {
        let start = self.rise(behind);
        let moved = |fold: &Fold| Fold { behind: fold.behind - behind, rise: fold.rise - start, ..*fold };
        let folds = self.folds.iter().filter(|fold| fold.behind > behind).map(moved).collect();
        Self { slope: self.last(|fold| fold.behind <= behind).slope, folds }
    }

    fn last(&self, is_passed: impl Fn(&Fold) -> bool) -> Fold {
        self.folds.iter().copied().rfind(is_passed).unwrap_or(Fold { behind: 0.0, rise: 0.0, slope: self.slope })
    }
}
