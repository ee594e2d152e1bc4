//! The figures of a building, an entry or a whole selection, and how they add up.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use crate::{block::Zoning, plan::kinds::FloorUse};

/// Studios, and dwellings of one, two, three, and four or more bedrooms.
pub const DWELLING_SIZES: usize = 5;

/// In metres and square metres.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    /// Yards included.
    pub lots: usize,
    pub buildings: usize,
    pub lot_area: f64,
    /// The length of street along the lots.
    pub frontage: f64,
    /// The ground floor of each building on a lot.
    pub built_area: f64,
    /// The largest storey of each building on a lot.
    pub covered_area: f64,
    /// All storeys of all buildings, walls included. Cellars and attics do not count.
    pub gross_floor_area: f64,
    /// The covered area over the lot area. Null without lots.
    #[tsify(type = "number | null")]
    pub coverage: Option<f64>,
    /// The gross floor area of the buildings on lots over the lot area. Null without lots.
    #[tsify(type = "number | null")]
    pub floor_area_ratio: Option<f64>,
    /// The greatest, from a ground floor to the top of its roof.
    pub height: f64,
    /// The most that a building has.
    pub storeys: usize,
    /// Those limits on height, coverage and floor area, and that target, which all of the lots have.
    pub zoning: Zoning,
    /// Null at a detail that plans no rooms.
    #[tsify(type = "PlannedFigures | null")]
    pub planned: Option<PlannedFigures>,
}

/// The figures that need rooms. Those of the parts of a selection add up to those of the whole.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlannedFigures {
    /// The floor of all indoor rooms, between their walls. Cellars and attics count.
    pub floor_area: f64,
    pub rooms: usize,
    /// How many people its beds sleep.
    pub beds: u32,
    /// By the number of their bedrooms: studios first, and those of four or more last.
    #[tsify(type = "DwellingCount[]")]
    pub dwellings: [DwellingCount; DWELLING_SIZES],
    /// The gross floor area, by its use.
    #[tsify(type = "Record<FloorUse, number>")]
    pub uses: BTreeMap<FloorUse, f64>,
    pub parking: ParkingSpaces,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct DwellingCount {
    pub count: usize,
    /// Of them all, between their walls.
    pub area: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct ParkingSpaces {
    /// In garages and car parks.
    pub buildings: u32,
    /// In the open, off the street.
    pub lots: u32,
    pub kerb: u32,
}

impl Default for PlannedFigures {
    fn default() -> Self {
        Self {
            floor_area: 0.0,
            rooms: 0,
            beds: 0,
            dwellings: Default::default(),
            uses: FloorUse::ALL.into_iter().map(|usage| (usage, 0.0)).collect(),
            parking: ParkingSpaces::default(),
        }
    }
}

impl Figures {
    pub(super) fn add(&mut self, other: &Self) {
        let lot_area = self.lot_area + other.lot_area;
        let floor_on_lots = |figures: &Self| figures.floor_area_ratio.unwrap_or(0.0) * figures.lot_area;
        self.floor_area_ratio = over(floor_on_lots(self) + floor_on_lots(other), lot_area);
        self.coverage = over(self.covered_area + other.covered_area, lot_area);
        if other.lots > 0 {
            self.zoning = if self.lots > 0 { shared_limits(self.zoning, other.zoning) } else { other.zoning };
        }
        self.lot_area = lot_area;
        self.lots += other.lots;
        self.buildings += other.buildings;
        self.frontage += other.frontage;
        self.built_area += other.built_area;
        self.covered_area += other.covered_area;
        self.gross_floor_area += other.gross_floor_area;
        self.height = self.height.max(other.height);
        self.storeys = self.storeys.max(other.storeys);
        if let Some((own, others)) = self.planned.as_mut().zip(other.planned.as_ref()) {
            own.add(others);
        }
    }
}

impl PlannedFigures {
    pub(super) fn add_floor(&mut self, usage: FloorUse, area: f64) {
        *self.uses.entry(usage).or_default() += area;
    }

    fn add(&mut self, other: &Self) {
        self.floor_area += other.floor_area;
        self.rooms += other.rooms;
        self.beds += other.beds;
        for (own, others) in self.dwellings.iter_mut().zip(other.dwellings) {
            own.count += others.count;
            own.area += others.area;
        }
        other.uses.iter().for_each(|(&usage, &area)| self.add_floor(usage, area));
        self.parking.buildings += other.parking.buildings;
        self.parking.lots += other.parking.lots;
        self.parking.kerb += other.parking.kerb;
    }
}

/// None where there is no land to divide by.
pub(super) fn over(area: f64, lot_area: f64) -> Option<f64> {
    (lot_area > 0.0).then(|| area / lot_area)
}

/// The limits on bulk that both have alike.
pub(super) fn shared_limits(a: Zoning, b: Zoning) -> Zoning {
    let shared = |limit: fn(Zoning) -> Option<f64>| limit(a).filter(|_| limit(a) == limit(b));
    Zoning {
        max_height: shared(|zoning| zoning.max_height),
        max_coverage: shared(|zoning| zoning.max_coverage),
        max_floor_area_ratio: shared(|zoning| zoning.max_floor_area_ratio),
        target_floor_area_ratio: shared(|zoning| zoning.target_floor_area_ratio),
        ..Zoning::default()
    }
}
