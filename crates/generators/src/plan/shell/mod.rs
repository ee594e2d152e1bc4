//! The first step of planning: the walls, storeys and roofs, without rooms. Lots and massing stop here.

mod build;
mod choice;
mod features;
mod given;
mod height;
mod households;
mod light_wells;
mod masses;
pub mod outside_stair;
mod shapes;
mod site;
mod siting;
mod sizing;
pub mod stacking;
mod towers;

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use build::plan_shell;
#[doc(hidden)]
pub use build::{plan_any_shell, plan_lot_shell};
pub(super) use masses::corners_of;
pub use site::{OUTLOOK, outlook};
#[doc(hidden)]
pub use siting::{floor_level, sited};

use super::{
    BuildingInput, Library, PlanLayout, Shape, dress::Modules, fittings::FittingEntry, kinds::Kind, styles::Style,
};
use crate::{
    Error, Warning,
    geometry::{Frame, Point, Polygon, Position, Segment, snap_value},
    random::Key,
    roof::{RoofForm, Shaping},
};

/// A building from outside, in coordinates of its own.
#[derive(Clone, Debug)]
pub struct Shell {
    /// Its x axis runs along the front, and its y axis into the building.
    pub frame: Frame,
    pub key: Key,
    pub kind: Cow<'static, Kind>,
    pub shape: Shape,
    pub style: Cow<'static, Style>,
    pub library: Library,
    /// The sizes that its fixed parts impose.
    pub modules: Modules,
    /// The height of the ground that its floor was set from.
    pub ground: f64,
    /// The elevation of each floor, and last that of the top of the highest wall.
    pub levels: Vec<f64>,
    /// The thickness of the outer walls.
    pub wall: f64,
    /// Metres across the body that must pass everywhere.
    pub clearance: f64,
    pub cellar: Wish,
    pub attic: Wish,
    /// Whether its roof rises in gables over the street, which leave no place for the dormers of an attic.
    pub has_street_gable: bool,
    /// Whether it was built to a height, which no tower, turret or gable may pass.
    pub has_set_height: bool,
    /// The stretches of its walls that get no outer door.
    pub doorless: Vec<Segment>,
    /// Where the caller wants its main doors.
    pub entrances: Vec<Point>,
    /// The rooms that the caller gave.
    pub layout: Option<Box<PlanLayout>>,
    /// Its frame as a layout gives it: in the caller's coordinates, before `at` and `rotation` move it.
    pub placement: Frame,
    /// The one with the main roof first. They never overlap, and stand side by side unless it has a `stacking`.
    pub masses: Vec<Mass>,
    pub stacking: Option<Box<stacking::Stacking>>,
    pub outside_stair: Option<outside_stair::Flight>,
    /// Its stair must stand free, or leaves little floor beside it, so the rooms may not fit.
    pub is_cramped: bool,
    /// Why it can have no rooms, though its walls and roof can be drawn.
    pub misfit: Option<Error>,
    pub warnings: Vec<Warning>,
}

impl Shell {
    /// The number of floors with rooms. A tower may rise above them.
    pub fn floors(&self) -> usize {
        self.masses[0].storeys
    }

    /// Square metres on all of its storeys, walls included. A cellar and an attic do not count.
    pub fn floor_area(&self) -> f64 {
        (0..self.floors()).map(|storey| self.area_of(storey)).sum()
    }

    /// Square metres of its largest storey.
    pub fn covered_area(&self) -> f64 {
        (0..self.floors()).map(|storey| self.area_of(storey)).fold(0.0, f64::max)
    }

    pub(crate) fn area_of(&self, storey: usize) -> f64 {
        self.masses.iter().filter(|mass| mass.has_storey(storey)).map(|mass| mass.outline.area()).sum()
    }

    /// Those of its kind, and its sign.
    pub fn fittings(&self) -> impl Iterator<Item = &FittingEntry> {
        self.library.fittings_of(&self.kind)
    }

    /// Whether one of its style's `chances` can never come up on it.
    pub(crate) fn forbids(&self, chance: &str) -> bool {
        self.library.forbids(&self.kind, chance)
    }

    /// Metres from the ground at its front up to its ground floor.
    pub fn raised_by(&self) -> f64 {
        snap_value(self.levels[0] - self.ground)
    }

    /// The first of its `entrances` that lies on a wall, as its place among them and as metres along the wall's face.
    pub(crate) fn entrance_on(&self, face: Segment) -> Option<(usize, f64)> {
        /// Metres by which a mapped door may miss its wall.
        const OFF_WALL: f64 = 0.6;
        /// Metres before its wall at which it may be mapped, on the street's side of an arcade.
        const ACROSS_ARCADE: f64 = 6.0;
        let before = self.wall + if self.sheltered().is_empty() { OFF_WALL } else { ACROSS_ARCADE };
        let is_on = |&at: &Point| (-before..OFF_WALL).contains(&face.inward().dot(at - face.a));
        let places = self.entrances.iter().enumerate().filter(|(_, at)| is_on(at));
        let mut places = places.map(|(rank, &at)| (rank, face.direction().dot(at - face.a)));
        places.find(|(_, along)| (0.0..=face.length()).contains(along))
    }

    /// Moves it up or down onto the ground that its input gives.
    pub fn stand(&mut self, input: &BuildingInput) {
        let local = |ends: &[Position; 2]| Segment::new(ends[0].0, ends[1].0).map(|end| self.frame.to_local(end));
        self.doorless = input.doorless.iter().map(local).collect();
        self.doorless.extend(self.outside_stair.map(|flight| flight.line));
        self.entrances = input.entrances.iter().map(|at| self.frame.to_local(at.0)).collect();
        let ground = input.ground.unwrap_or(0.0);
        let rise = ground - std::mem::replace(&mut self.ground, ground);
        self.levels.iter_mut().filter(|_| rise != 0.0).for_each(|level| *level = snap_value(*level + rise));
    }
}

/// Whether a building is to have a part that may not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    No,
    /// The seed chose it, so nothing is said if it does not fit.
    IfItFits,
    Asked,
}

/// A part of a building with one height and one roof.
#[derive(Clone, Debug)]
pub struct Mass {
    pub role: MassRole,
    /// The outer face of its walls.
    pub outline: Polygon,
    /// What each of the outline's edges faces, in the order of [`Polygon::edges`].
    pub facings: Vec<Facing>,
    /// Its walls start at `levels[base]`. That is the ground, except for an oriel or where masses are stacked.
    pub base: usize,
    /// Its walls end at `levels[storeys]`.
    pub storeys: usize,
    pub top: Top,
}

impl Mass {
    pub fn has_storey(&self, storey: usize) -> bool {
        (self.base..self.storeys).contains(&storey)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MassRole {
    #[default]
    Main,
    Wing,
    Tower,
    Bay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Facing {
    Street,
    /// A yard, a courtyard or open ground.
    Open,
    /// A neighbour may stand against it, so it is blind and nothing overhangs it.
    Party,
    /// Another mass of the same building, which may be lower.
    Joined,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Top {
    /// `pitch` is the usual one, in degrees.
    Roof {
        form: RoofForm,
        pitch: f64,
        shaping: Shaping,
    },
    /// A floor in the open, behind a parapet.
    Terrace,
    /// A flat roof behind battlements.
    Battlements,
    Spire,
    /// Other masses lie on it: higher storeys, and the roofs beside them.
    Covered,
}

impl Top {
    /// A flat roof has nothing to shape.
    pub fn roof(form: RoofForm, pitch: f64, shaping: Shaping) -> Self {
        Self::Roof { form, pitch, shaping: if form == RoofForm::Flat { Shaping::default() } else { shaping } }
    }

    pub fn shaping(self) -> Shaping {
        if let Self::Roof { shaping, .. } = self { shaping } else { Shaping::default() }
    }

    /// The same top, if it is no roof.
    pub fn shaped(self, shaping: Shaping) -> Self {
        if let Self::Roof { form, pitch, .. } = self { Self::roof(form, pitch, shaping) } else { self }
    }

    pub fn is_pitched(self) -> bool {
        match self {
            Self::Roof { form, .. } => form != RoofForm::Flat,
            top => top == Self::Spire,
        }
    }
}

#[cfg(test)]
mod tests;
