//! The options of a row of houses.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;
use tsify::Tsify;

use crate::{
    geometry::{Position, spline::Interpolation},
    model::Model,
    options::{Json, Range, is_default},
    plan::{Library, StyleChoice},
    random::Seed,
    terrain::Terrain,
    theme::{self, Theme, ThemeChoice, Themed},
};

/// Give `houses`, or a `street` or `plot` to have them chosen and placed.
#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct RowInput {
    /// Houses that stand already, from left to right as seen from the street.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 5000))]
    pub houses: Option<Vec<HouseInput>>,
    /// The edge of the street, along which houses are placed.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 5000))]
    pub street: Option<Vec<Position>>,
    /// Land that the houses stay inside. Without a `street`, they face outwards all round it.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 5000))]
    pub plot: Option<Vec<Position>>,
    /// The kind of place, which also sets the defaults of other options. By default `oldTown`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Theme", extend("group" = "Common"))]
    pub theme: Option<ThemeChoice>,
    /// Decides the houses, their places and the templates between them.
    #[schemars(title = "Seed", extend("group" = "Common"))]
    pub seed: Seed,
    /// Closes the gaps between the houses with walls and roofs.
    #[default(true)]
    #[schemars(title = "Infill", extend("group" = "Common"))]
    pub infill: bool,
    /// The gap between the fronts of placed houses, before they are spread to fill the street.
    #[default(Range::new(2.5, 7.0))]
    #[schemars(title = "Spacing")]
    #[schemars(extend("minimum" = 0, "maximum" = 200, "unit" = "m", "group" = "Common", "slider" = [0, 20, 0.5]))]
    pub spacing: Range,
    /// How far placed houses stand back from the street.
    #[default(Range::new(0.0, 0.5))]
    #[schemars(title = "Setback")]
    #[schemars(extend("minimum" = 0, "maximum" = 100, "unit" = "m", "group" = "Common", "slider" = [0, 10, 0.25]))]
    pub setback: Range,
    /// What the houses and the infill are built of. By default each has its own.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Style", extend("group" = "Common"))]
    pub style: Option<StyleChoice>,
    /// The side of the street on which houses are placed, looking from its first point.
    #[schemars(title = "Side", extend("group" = "Street"))]
    pub side: RowSide,
    /// Whether the street or plot runs straight from point to point, or curves through them.
    #[schemars(title = "Interpolation", extend("group" = "Street"))]
    pub interpolation: Interpolation,
    /// Whether a scene shows a sidewalk and a road along the street or round the plot.
    #[default(true)]
    #[schemars(title = "Sidewalk", extend("group" = "Street"))]
    pub sidewalk: bool,
    /// A wider gap is left open, with a warning.
    #[default(60.0)]
    #[schemars(title = "Widest gap", range(min = 0, max = 300))]
    #[schemars(extend("unit" = "m", "group" = "Street", "slider" = [0, 60, 1]))]
    pub widest_gap: f64,
    /// Your own houses to choose from. By default they are generated.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub catalogue: Vec<Model>,
    /// Your own bays of wall and of roof. The walls must be of one width.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub templates: Vec<Model>,
    /// Changes to single houses.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 5000))]
    pub edits: Vec<HouseEdit>,
    /// The land that it stands on. In a document that has a terrain, that one is used instead.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: Option<Box<Terrain>>,
    /// Kinds, styles, parts and materials of the caller's own. The libraries of a document and its entries are all one.
    #[serde(skip_serializing_if = "is_default")]
    pub library: Library,
    /// Names this entry in a document.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub id: Option<String>,
    /// A name to show.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub name: Option<String>,
    /// Leaves this entry out of scenes and exports.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// The caller's own data, carried along untouched.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(type = "unknown")]
    pub extras: Json,
}
crate::declare_options!(RowInput, then = RowInput::completed);

impl Themed for RowInput {
    const FIELD: &str = "row";

    fn defaults(theme: &Theme) -> &Map<String, Value> {
        &theme.row
    }

    fn theme_choice(&self) -> Option<&ThemeChoice> {
        self.theme.as_ref()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct HouseInput {
    /// Front left, front right, rear right and rear left, as seen from the street.
    #[schemars(length(max = 5))]
    pub corners: Vec<Position>,
    /// The top of its walls. By default 6 m, or less under a low ridge.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 200), extend("unit" = "m"))]
    pub eave_height: Option<f64>,
    /// The top of its roof. By default 3.5 m above the eaves.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 250), extend("unit" = "m"))]
    pub ridge_height: Option<f64>,
}

/// A change to one house of a row. It moves none of the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct HouseEdit {
    /// Its index among the houses of the result.
    pub house: u32,
    /// Decides its rooms and its looks, in place of the row's seed.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Seed")]
    pub seed: Option<Seed>,
    /// Takes the place of an invented name. An empty one leaves it without.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub name: Option<String>,
    /// Leaves its place open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cleared: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RowSide {
    #[default]
    Left,
    Right,
}

impl RowInput {
    /// The theme of an input that has been checked.
    #[doc(hidden)]
    pub fn theme(&self) -> std::sync::Arc<Theme> {
        theme::of(self.theme.as_ref(), &self.library)
    }

    fn completed(self, given: &str) -> crate::Result<Self> {
        Ok(theme::complete(&self, given, &self.library)?.unwrap_or(self))
    }

    /// Some point of it, if it has any.
    pub(crate) fn first_point(&self) -> Option<Position> {
        let corners = self.houses.iter().flatten().flat_map(|house| &house.corners);
        corners.chain(self.street.iter().chain(&self.plot).flatten()).next().copied()
    }
}
