//! Holds a building to the height and the floor area that its zoning allows, or brings it up to the target.

use super::{footprint::Footprint, options::Finished};
use crate::{
    Result,
    block::Zoning,
    geometry::snap_value,
    plan::{BuildingInput, RoofForm, dress::Slot, roofing::roof_shell, shell::Shell},
};

/// The limits of one building.
const MOST_STOREYS: f64 = 60.0;
const MOST_FLOOR: f64 = 59_000.0;
/// The share of its target that a building may fall short by, rather than take another storey.
const NEAR_ENOUGH: f64 = 0.03;
/// A podium or a light well takes floor that only planning shows, so a size is corrected this many times.
const CORRECTIONS: usize = 3;
/// Metres of height under which a building has no room for a sloping roof.
const LOWEST_PITCHED: f64 = 3.6;
/// Metres and square metres by which rounding may pass a limit.
const SLACK: f64 = 0.005;
/// The slots of what stands above the top of a roof.
const CROWNS: [Slot; 3] = [Slot::Turret, Slot::Cupola, Slot::BellGable];

/// What can be changed about one building.
pub struct Fitter<'a> {
    pub zoning: Zoning,
    pub lot_area: f64,
    pub options: BuildingInput,
    pub footprint: Footprint,
    /// Plans its shell.
    pub plan: &'a dyn Fn(&BuildingInput, &Footprint) -> Result<Finished>,
    /// The largest footprint of at most so many square metres, if it may have another.
    pub resize: &'a dyn Fn(f64) -> Option<Footprint>,
}

#[derive(Clone, Copy)]
struct Size {
    storeys: f64,
    walls: f64,
    height: f64,
    floor: f64,
    covered: f64,
    has_crown: bool,
}

impl Size {
    fn of(built: &Finished) -> Self {
        let shell = built.shell.as_ref().expect("a building with limits is planned");
        Self {
            storeys: shell.floors() as f64,
            walls: shell.levels[shell.floors()] - shell.levels[0],
            height: height_of(shell),
            floor: shell.floor_area(),
            covered: shell.covered_area(),
            has_crown: shell.fittings().flat_map(|fitting| &fitting.rules).any(|rule| CROWNS.contains(&rule.slot)),
        }
    }
}

fn height_of(shell: &Shell) -> f64 {
    let roofing = roof_shell(shell);
    let walls = shell.masses.iter().filter_map(|mass| shell.levels.get(mass.storeys).copied());
    let tops = roofing.roofs.iter().map(|roof| roof.drawn_top(shell)).chain(walls);
    tops.fold(roofing.summit(shell), f64::max) - shell.levels[0]
}

/// The limit that a building is past, as one that is edited by hand may be.
pub fn limit_passed(built: &Finished, zoning: Zoning, lot_area: f64) -> Option<&'static str> {
    let size = Size::of(built);
    let is_past = |value: f64, limit: Option<f64>, unit: f64| limit.is_some_and(|limit| value > limit * unit + 0.05);
    let limits = [
        ("maxHeight", is_past(size.height, zoning.max_height, 1.0)),
        ("maxCoverage", is_past(size.covered, zoning.max_coverage, lot_area)),
        ("maxFloorAreaRatio", is_past(size.floor, zoning.max_floor_area_ratio, lot_area)),
    ];
    limits.into_iter().find(|limit| limit.1).map(|limit| limit.0)
}

impl Fitter<'_> {
    /// `built` is the building as it would be without limits on its height and its floor.
    pub fn fit(mut self, mut built: Finished) -> Result<Finished> {
        let tallest = self.zoning.max_height.unwrap_or(f64::INFINITY);
        let most_floor = self.zoning.max_floor_area_ratio.map_or(f64::INFINITY, |ratio| ratio * self.lot_area);
        if let Some(ratio) = self.zoning.target_floor_area_ratio {
            built = self.fill((ratio * self.lot_area).min(most_floor).min(MOST_FLOOR), built)?;
        }
        loop {
            let size = Size::of(&built);
            if size.storeys <= 1.0 || size.height <= tallest + SLACK && size.floor <= most_floor + SLACK {
                break;
            }
            let by_floor = (size.storeys * most_floor / size.floor).ceil();
            built = self.with_storeys(self.most_storeys(size).min(by_floor).min(size.storeys - 1.0))?;
            // A stair that does not fit may have left the storeys to the kind again.
            if Size::of(&built).storeys >= size.storeys {
                built = self.with_storeys(1.0)?;
                break;
            }
        }
        // A bay or a tower may reach past the footprint.
        let most_covered = self.zoning.largest_footprint(self.lot_area);
        for _ in 0..CORRECTIONS {
            let size = Size::of(&built);
            let wanted = self.footprint.outline.area() - (size.covered - most_covered) - 1.0;
            let Some(smaller) = (size.covered > most_covered).then(|| (self.resize)(wanted)).flatten() else { break };
            self.footprint = smaller;
            built = self.with_storeys(size.storeys)?;
        }
        let size = Size::of(&built);
        // Only a building with a set height goes without its steeple or its dome.
        if size.height > tallest + SLACK || size.has_crown && tallest.is_finite() {
            self.options.storeys = Some(size.storeys as u32);
            self.options.height = Some(snap_value(size.height.min(tallest - SLACK)));
            self.options.roof_height = None;
            if tallest < LOWEST_PITCHED {
                self.options.roof = Some(RoofForm::Flat);
            }
            built = (self.plan)(&self.options, &self.footprint)?;
        }
        Ok(built)
    }

    /// Takes storeys first, and a deeper footprint only where the height is used up. What is then too much comes off
    /// the footprint.
    fn fill(&mut self, goal: f64, mut built: Finished) -> Result<Finished> {
        for _ in 0..CORRECTIONS {
            let size = Size::of(&built);
            let needed = (size.storeys * (1.0 - NEAR_ENOUGH) * goal / size.floor).ceil();
            let storeys = needed.min(self.most_storeys(size));
            if storeys == size.storeys {
                break;
            }
            built = self.with_storeys(storeys)?;
        }
        for _ in 0..CORRECTIONS {
            let size = Size::of(&built);
            if ((1.0 - NEAR_ENOUGH) * goal..=goal).contains(&size.floor) {
                break;
            }
            let area = self.footprint.outline.area();
            let wanted = (area * goal / size.floor).min(MOST_FLOOR / size.storeys);
            let is_nearer = |other: &Footprint| size.floor > goal || other.outline.area() > area;
            let Some(resized) = (self.resize)(wanted).filter(is_nearer) else { break };
            self.footprint = resized;
            built = self.with_storeys(size.storeys)?;
        }
        Ok(built)
    }

    fn most_storeys(&self, size: Size) -> f64 {
        let spare = self.zoning.max_height.map_or(f64::INFINITY, |tallest| tallest + SLACK - size.height);
        let by_height = size.storeys + (spare * size.storeys / size.walls).floor();
        by_height.min((MOST_FLOOR / self.footprint.outline.area()).floor()).clamp(1.0, MOST_STOREYS)
    }

    fn with_storeys(&mut self, storeys: f64) -> Result<Finished> {
        self.options.storeys = Some(storeys.max(1.0) as u32);
        (self.plan)(&self.options, &self.footprint)
    }
}
