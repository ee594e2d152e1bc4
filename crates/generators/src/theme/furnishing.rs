//! What stands on a theme's pavements and squares.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use crate::{Color, Error, Result, kit::Species, parts, plan::Library};

#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct StreetLamp {
    /// Its front is to the roadway.
    #[default = "streetLamp"]
    #[schemars(length(max = 100))]
    pub part: String,
    /// From one to the next.
    #[default = 20.0]
    #[schemars(range(min = 4, max = 500), extend("unit" = "m"))]
    pub spacing: f64,
    /// Turns it round.
    pub faces_houses: bool,
}

/// They grow on a pavement that is over 2 m wide, or lies in an inset of 2 m.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct StreetTrees {
    /// Each block or row has one of them. With none it has broadleaves.
    #[schemars(length(max = 32))]
    pub species: Vec<Species>,
    /// From one to the next.
    #[default = 12.0]
    #[schemars(range(min = 4, max = 500), extend("unit" = "m"))]
    pub spacing: f64,
    /// The radius of the largest crown.
    #[default = 2.5]
    #[schemars(range(min = 0.5, max = 8), extend("unit" = "m"))]
    pub crown: f64,
    /// How far a crown may reach over the lots. Below 0 it stays that far from them.
    #[schemars(range(min = -0.5, max = 8), extend("unit" = "m"))]
    pub overhang: f64,
}

/// One kind of thing on a pavement.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct StreetFurniture {
    /// A built-in part, or one of the library. Its front is to the roadway.
    #[schemars(length(max = 100))]
    pub part: String,
    pub place: PavementPlace,
    /// The length of street for each one. Corners ignore it.
    #[default = 40.0]
    #[schemars(range(min = 2, max = 5000), extend("unit" = "m"))]
    pub spacing: f64,
    /// The ground that it takes round its pivot: `[along the street, across]`.
    #[default([0.6, 0.6])]
    #[schemars(inner(range(min = 0.1, max = 20)))]
    #[tsify(type = "readonly number[]")]
    pub size: [f64; 2],
    /// Each takes one of them. With none it is as it was made.
    #[schemars(length(max = 32))]
    pub colors: Vec<Color>,
    /// Turns it round.
    pub faces_houses: bool,
    /// Keeps cars from the kerb before it.
    pub no_parking: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PavementPlace {
    /// Wherever it leaves room to walk behind it.
    #[default]
    Kerb,
    /// Against the lots, clear of their doors.
    Wall,
    /// At the kerb, at each end of a side.
    Corner,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct SquareDesign {
    /// The roadway round its edge. With 0 it is all for walking.
    #[schemars(range(min = 0, max = 20), extend("unit" = "m"))]
    pub margin: f64,
    /// Whether it is grass in every town, and not only in a village.
    pub green: bool,
    /// The part in its middle.
    #[schemars(length(max = 100))]
    #[tsify(type = "string | null")]
    pub centrepiece: Option<String>,
    /// The one that a large market has instead.
    #[schemars(length(max = 100))]
    #[tsify(type = "string | null")]
    pub grand_centrepiece: Option<String>,
    /// How many it tries to plant. A green has two more.
    #[schemars(range(max = 40))]
    pub trees: u32,
    /// Each of its trees is one of them. With none they are broadleaves.
    #[schemars(length(max = 32))]
    pub species: Vec<Species>,
    /// Whether the market has stalls and carts, and every other square a cart.
    pub stalls: bool,
    /// What else stands on it. The earlier have the first pick of places.
    #[schemars(length(max = 16))]
    pub furniture: Vec<SquareFurniture>,
}

/// One kind of thing on a square. Its front is to the middle.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct SquareFurniture {
    /// A built-in part, or one of the library.
    #[schemars(length(max = 100))]
    pub part: String,
    pub place: SquarePlace,
    /// How many it tries to place.
    #[default = 4]
    #[schemars(range(max = 100))]
    pub count: u32,
    /// The radius of the ground that each takes.
    #[default = 1.0]
    #[schemars(range(min = 0.1, max = 20), extend("unit" = "m"))]
    pub radius: f64,
    /// Each takes one of them, and a group shares one. With none it is as it was made.
    #[schemars(length(max = 32))]
    pub colors: Vec<Color>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SquarePlace {
    /// In a ring round the middle, outside any earlier ring.
    #[default]
    Centre,
    /// Spread round the edge, clear of the streets that come in.
    Edge,
    /// Close together before one side, as the tables of a café are.
    Group,
}

impl SquareDesign {
    pub(super) fn check(&self, library: &Library) -> Result<()> {
        for (path, part) in [("centrepiece", &self.centrepiece), ("grandCentrepiece", &self.grand_centrepiece)] {
            part.iter().try_for_each(|part| check_part(part, path, library))?;
        }
        for (index, item) in self.furniture.iter().enumerate() {
            check_part(&item.part, &format!("furniture[{index}].part"), library)?;
        }
        Ok(())
    }
}

pub(super) fn check_part(name: &str, path: &str, library: &Library) -> Result<()> {
    match library.parts().get(name) {
        None => Err(parts::unknown(name).within(path)),
        Some(part) if part.generator().is_some() => {
            Err(Error::invalid(path, "dresses a building; name a mesh or an assembly"))
        }
        Some(_) => Ok(()),
    }
}
