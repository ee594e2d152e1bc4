//! What a caller may ask of an import, and what it gives.

use std::collections::BTreeMap;

use frontage_generators::Warning;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct ImportOptions {
    /// What every polygon becomes. By default its tags decide, or else the sizes and shared edges of its like.
    pub polygons: Option<PolygonUse>,
    /// The layers to import; by default all.
    #[schemars(length(max = 100))]
    pub layers: Option<Vec<ImportLayer>>,
    /// The part to import: `[west, south, east, north]`, in the file's coordinates.
    #[schemars(length(max = 4))]
    pub bbox: Option<Vec<f64>>,
    /// The file's grid, such as `EPSG:3857`, in place of the one that it names.
    #[schemars(length(max = 200))]
    pub crs: Option<String>,
    /// Reads the coordinates as a grid with a unit of this length: 1 for metres, 0.3048 for feet.
    #[schemars(range(min = 0.001, max = 1000), extend("unit" = "m"))]
    pub unit: Option<f64>,
    /// A document to add the map to, in its place by that document's `geo`.
    #[tsify(type = "Document")]
    pub add_to: Option<Value>,
    /// The credit line, in place of the file's.
    #[schemars(length(max = 500))]
    pub credit: Option<String>,
    /// Whether the town builds houses of its own along the streets. By default only where the map has no buildings.
    pub invent_houses: Option<bool>,
    /// The kind of place that the map is built as. By default it follows the tags, dates and neighbours of each
    /// building, and is `oldTown` for a map without buildings.
    pub theme: Option<frontage_generators::theme::ThemeChoice>,
    /// The kind to build for a tag, in place of the usual one. A name is a value of `building`, or `key=value`.
    #[schemars(extend("maxProperties" = 200))]
    #[tsify(type = "Record<string, string>")]
    pub kinds: BTreeMap<String, String>,
    /// Keeps the properties of each building, block and street as its `extras`.
    pub keep_properties: bool,
    /// Gives `found` with its `sketch`, and no entries. It works on a map too large to import whole.
    pub survey: bool,
}
frontage_generators::declare_options!(ImportOptions);

impl ImportOptions {
    pub(crate) fn wants(&self, layer: ImportLayer) -> bool {
        self.layers.as_ref().is_none_or(|layers| layers.contains(&layer))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PolygonUse {
    Blocks,
    Lots,
    Buildings,
}

/// `paths` are footways, tracks, driveways and parking aisles. `scenery` is parks and other open land, railways, walls and
/// trees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ImportLayer {
    Streets,
    Paths,
    Blocks,
    Lots,
    Buildings,
    Water,
    Scenery,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Import {
    /// Checked, and without defaults, as a saved file is.
    #[tsify(type = "Document")]
    pub document: Value,
    pub found: Found,
    pub warnings: Vec<Warning>,
}

/// What the whole file holds, whatever part of it was asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Found {
    pub features: usize,
    /// The features in each layer that has any.
    pub layers: Vec<FoundLayer>,
    /// `[west, south, east, north]`, in the file's coordinates. Across the antimeridian, longitudes run on past 180.
    #[tsify(type = "[west: number, south: number, east: number, north: number]")]
    pub bbox: [f64; 4],
    /// Metres across that box, and up it.
    #[tsify(type = "[number, number]")]
    pub size: [f64; 2],
    /// The coordinates are not degrees, and their unit had to be assumed.
    #[serde(rename = "unitAssumed")]
    pub unit_assumed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FoundLayer {
    pub layer: ImportLayer,
    pub count: usize,
    /// With `survey`, its outlines as the `d` of an SVG path: `size` metres across, from the north-west corner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sketch: Option<String>,
}
