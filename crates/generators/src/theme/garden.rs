//! What a house leaves of its lot: the ground, the boundaries, the drive, the plants and the things that stand about.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use crate::{
    Color, Error, Result,
    kit::Species,
    options::Range,
    parts,
    plan::{Library, styles::Surface},
};

/// Each lot picks one item from each list, so a repeated item is likelier.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct GardenDesign {
    /// What covers the open ground, such as grass, earth or paving.
    #[default(vec![Surface::new("grass", 0x8c9e58)])]
    #[schemars(length(max = 32))]
    pub grounds: Vec<Surface>,
    /// What covers it between the house and the street. Without any, the same.
    #[schemars(length(max = 32))]
    pub front_grounds: Vec<Surface>,
    /// Of paths and patios.
    #[default(vec![Surface::new("flagstones", 0xd6c7aa)])]
    #[schemars(length(max = 32))]
    pub pavings: Vec<Surface>,
    /// The depth of the paving before a wall. 0 is none.
    #[default = 2.4]
    #[schemars(range(min = 0, max = 20), extend("unit" = "m"))]
    pub patio: f64,
    /// Whether only the back wall has a patio, and only the main doors a path. Otherwise every open wall and door has.
    pub patio_at_rear: bool,
    /// What runs round the lot. Without any, it is open.
    #[schemars(length(max = 32))]
    pub boundaries: Vec<GardenBoundary>,
    /// What runs round the land in front of the house instead. Without any, the same.
    #[schemars(length(max = 32))]
    pub front_boundaries: Vec<GardenBoundary>,
    /// What runs round the garden behind a house of a row instead. Without any, the same.
    #[schemars(length(max = 32))]
    pub row_boundaries: Vec<GardenBoundary>,
    pub drive: GardenDrive,
    pub trees: GardenTrees,
    pub bushes: GardenBushes,
    /// The earlier ones find room first.
    #[schemars(length(max = 64))]
    pub things: Vec<GardenThing>,
    /// Whether the houses of a row have front gardens, where its `setback` is at least 3 m.
    pub before_rows: bool,
    /// Whether paving, boundaries and cars are there at the details `massing` and `facades` too.
    pub from_afar: bool,
}
crate::declare_options!(GardenDesign);

#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct GardenBoundary {
    pub kind: BoundaryKind,
    /// A weight.
    #[default = 1.0]
    #[schemars(range(min = 0, max = 1000))]
    pub chance: f64,
    /// Pickets, railings and hedges take only the colour.
    #[default(vec![Surface::new("rubble", 0xcfc2a8)])]
    #[schemars(length(max = 32))]
    pub surfaces: Vec<Surface>,
    #[default(Range::exactly(1.0))]
    #[schemars(extend("minimum" = 0.2, "maximum" = 5, "unit" = "m"))]
    pub height: Range,
    /// Along a street. By default the same.
    #[schemars(range(min = 0.2, max = 5), extend("unit" = "m"))]
    #[tsify(type = "number | null")]
    pub street_height: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BoundaryKind {
    /// Under a stone coping.
    #[default]
    Wall,
    /// Of one material all over, as a whitewashed wall is.
    PlainWall,
    Hedge,
    Pickets,
    Boards,
    Railing,
    None,
}

/// A drive leads to every door for vehicles.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct GardenDrive {
    /// That a household without such a door has one all the same, beside its house or else in front of it.
    #[schemars(range(min = 0, max = 1))]
    pub chance: f64,
    /// The most spaces that it then has side by side in front of its house, as a shop's forecourt has.
    #[default = 1]
    #[schemars(range(min = 1, max = 40))]
    pub spaces: u32,
    /// Without any, it is paved as the paths are.
    #[schemars(length(max = 32))]
    pub surfaces: Vec<Surface>,
    /// That a car stands on it.
    #[schemars(range(min = 0, max = 1))]
    pub car_chance: f64,
}

#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct GardenTrees {
    /// Each tree is one of these. Without any, it is a broadleaf.
    #[schemars(length(max = 32))]
    pub species: Vec<Species>,
    /// The open land for each one that is tried. 0 is none.
    #[default = 95.0]
    #[schemars(range(min = 0, max = 10_000), extend("unit" = "m²"))]
    pub land_each: f64,
    /// Of a crown.
    #[default(Range::new(1.7, 3.1))]
    #[schemars(extend("minimum" = 0.5, "maximum" = 8, "unit" = "m"))]
    pub radius: Range,
    /// On a lot with a house.
    #[default = 5]
    #[schemars(range(min = 0, max = 100))]
    pub most: u32,
}

#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct GardenBushes {
    /// The open land for each one that is tried. 0 is none.
    #[default = 22.0]
    #[schemars(range(min = 0, max = 10_000), extend("unit" = "m²"))]
    pub land_each: f64,
    /// On a lot with a house.
    #[default = 5]
    #[schemars(range(min = 0, max = 100))]
    pub most: u32,
    /// The share that are in flower.
    #[default = 0.35]
    #[schemars(range(min = 0, max = 1))]
    pub flowering: f64,
    /// Of the flowers. Without any, a mixture.
    #[schemars(length(max = 32))]
    pub blossoms: Vec<Color>,
}

#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct GardenThing {
    /// A built-in part, or one of the library.
    #[schemars(length(max = 100))]
    pub part: String,
    pub place: GardenPlace,
    /// Of the clear ground that it needs round its origin.
    #[default = 1.0]
    #[schemars(range(min = 0.1, max = 20), extend("unit" = "m"))]
    pub radius: f64,
    /// That a household has any. Land without a house has twice that.
    #[default = 1.0]
    #[schemars(range(min = 0, max = 1))]
    pub chance: f64,
    /// How many are tried then.
    #[default(Range::exactly(1.0))]
    #[schemars(extend("minimum" = 1, "maximum" = 20))]
    pub count: Range,
    /// Each takes one, where the part takes a colour.
    #[schemars(length(max = 32))]
    pub colors: Vec<Color>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GardenPlace {
    /// Anywhere on the open ground, and on land without a house too.
    #[default]
    Any,
    /// Between the house and the street.
    Front,
    /// Behind the house.
    Back,
    /// Against the boundary behind the house, and facing away from it.
    BackEdge,
    /// On the paving behind the house.
    Patio,
    /// Against the front or a side of the house.
    Wall,
    /// Beside a main door.
    Door,
    /// Beside the path to a main door, where it meets the street.
    Gate,
    /// Only on land without a house.
    Yard,
}

impl GardenDesign {
    pub(super) fn check(&self, library: &Library) -> Result<()> {
        let check_surfaces = |path: &str, surfaces: &[Surface], is_required: bool| {
            if is_required && surfaces.is_empty() {
                return Err(Error::invalid(path, "needs at least one entry"));
            }
            let check =
                |(index, it): (usize, &Surface)| it.check(library).map_err(|it| it.within(&format!("{path}[{index}]")));
            surfaces.iter().enumerate().try_for_each(check)
        };
        check_surfaces("grounds", &self.grounds, true)?;
        check_surfaces("frontGrounds", &self.front_grounds, false)?;
        check_surfaces("pavings", &self.pavings, true)?;
        check_surfaces("drive.surfaces", &self.drive.surfaces, false)?;
        for (field, boundaries) in [
            ("boundaries", &self.boundaries),
            ("frontBoundaries", &self.front_boundaries),
            ("rowBoundaries", &self.row_boundaries),
        ] {
            for (index, boundary) in boundaries.iter().enumerate() {
                check_surfaces(&format!("{field}[{index}].surfaces"), &boundary.surfaces, true)?;
            }
        }
        let is_unknown =
            |thing: &GardenThing| library.parts().get(&thing.part).is_none_or(|it| it.generator().is_some());
        match self.things.iter().position(is_unknown) {
            Some(index) => Err(parts::unknown(&self.things[index].part).within(&format!("things[{index}].part"))),
            None => Ok(()),
        }
    }
}
