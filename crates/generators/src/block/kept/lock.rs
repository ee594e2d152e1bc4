//! What is remembered of a locked building: all that decided it, so that it can be drawn the same whatever changes.

use serde::{Deserialize, Serialize};

use crate::{
    block::{
        Zoning,
        island::StreetEdge,
        region::{Region, Source},
    },
    geometry::{Point, Polygon, Segment},
    plan::BuildingInput,
    theme::HouseSiting,
};

/// A locked building as it stood when it was locked.
#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    pub lot: Polygon,
    /// The building's options before any edit.
    pub options: BuildingInput,
    pub inset: f64,
    /// None for a house of an old town without zoning, whose kind says how it sits.
    pub terms: Option<Terms>,
    /// Version 1 of `kept` has none. They are noted when the building next stands on its lot.
    pub surroundings: Option<Surroundings>,
}

/// What a building's theme and its zoning asked of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub siting: HouseSiting,
    pub zoning: Zoning,
}

/// What the rest of the block did to a building.
#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    /// The point of the edit that locks it.
    pub at: Point,
    /// The lot's stretches of street.
    pub fronts: Vec<Segment>,
    /// The lines against which a neighbour may stand, which give its party walls.
    pub neighbours: Vec<Segment>,
    /// The walls of buildings that were locked before it, from whose windows it stands back.
    pub lit_walls: Vec<Segment>,
    /// Where infill may lean on it.
    pub ends: Vec<FrontEnd>,
    /// The name of the model that a rule's catalogue put in its place.
    pub model: Option<String>,
    /// Its kind came from the mix, and was not asked for.
    pub is_mixed: bool,
}

/// A point at which a lot's street meets that of the next built lot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrontEnd {
    pub at: Point,
    /// Whether it is the lot's right end, as seen from the street.
    pub is_right: bool,
}

impl Lock {
    /// Its lot, with the streets that it had.
    pub fn region(&self) -> Option<Region> {
        let street = |&segment: &Segment| StreetEdge { segment, side: 0, divided: true };
        let fronts = self.surroundings.as_ref()?.fronts.iter().map(street).collect();
        Some(Region::with_fronts(self.lot.clone(), fronts, Source::Given))
    }

    pub fn with_point(self, at: Point) -> Self {
        Self { surroundings: self.surroundings.map(|before| Surroundings { at, ..before }), ..self }
    }

    pub fn moved(self, carry: impl Fn(Point) -> Point) -> Self {
        let lines = |lines: Vec<Segment>| lines.into_iter().map(|line| line.map(&carry)).collect();
        let surroundings = self.surroundings.map(|before| Surroundings {
            at: carry(before.at),
            fronts: lines(before.fronts),
            neighbours: lines(before.neighbours),
            lit_walls: lines(before.lit_walls),
            ends: before.ends.into_iter().map(|end| FrontEnd { at: carry(end.at), ..end }).collect(),
            ..before
        });
        Self { lot: self.lot.map(&carry), surroundings, ..self }
    }
}
