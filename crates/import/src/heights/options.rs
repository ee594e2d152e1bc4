//! What a caller may say of a file of heights, and what its import gives.

use frontage_generators::{Warning, geometry::Position};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct HeightImportOptions {
    /// A document to put the heights under. They take the place of its terrain's `grid`.
    #[tsify(type = "Document")]
    pub add_to: Option<Value>,
    /// Keeps the grid of `addTo` wherever the file has no heights, so that neighbouring files are joined.
    pub join: bool,
    /// From one sample to the next. It takes the place of all that the file says of its size and its place.
    #[schemars(range(min = 0.01, max = 100_000), extend("unit" = "m"))]
    pub cell: Option<f64>,
    /// The metres of height in one unit of a value: 0.01 for centimetres, 0.3048 for feet.
    #[schemars(range(min = -10_000, max = 10_000), extend("unit" = "m"))]
    pub scale: Option<f64>,
    /// Added to every height.
    #[schemars(range(min = -20_000, max = 20_000), extend("unit" = "m"))]
    pub offset: Option<f64>,
    /// The heights of black and of white in a grey picture, in place of `scale` and `offset`.
    #[tsify(type = "readonly number[]")]
    pub range: Option<[f64; 2]>,
    /// A value that stands for no data, besides the one that the file names.
    pub no_data: Option<f64>,
    /// How the colours of a picture hold its heights. By default the colours themselves tell.
    pub encoding: Option<HeightEncoding>,
    /// Which tile of a web map the picture is: `[zoom, x, y]`, with y counted from the north.
    #[tsify(type = "readonly number[]")]
    pub tile: Option<[u32; 3]>,
    /// The file's name or path. One that ends as `13-4023-2553.png` does gives the `tile`.
    #[schemars(length(max = 5000))]
    pub name: Option<String>,
    /// The outer edges of the picture: `[west, south, east, north]`, in degrees or on the grid `crs`.
    #[tsify(type = "readonly number[]")]
    pub bbox: Option<[f64; 4]>,
    /// The file's grid, such as `EPSG:32630`, in place of the one that it names.
    #[schemars(length(max = 200))]
    pub crs: Option<String>,
    /// Reads the file's coordinates as a grid with a unit of this length: 1 for metres, 0.3048 for feet.
    #[schemars(range(min = 0.001, max = 1000), extend("unit" = "m"))]
    pub unit: Option<f64>,
    /// Where in the document the file's middle goes, whatever its place on the earth.
    pub at: Option<Position>,
    /// Keeps just this box of the document, given by its south-west and its north-east corner.
    pub within: Option<[Position; 2]>,
    /// Makes the cells larger where that is needed to have no more than this many samples by this many. By default 4097.
    #[schemars(range(min = 3, max = 4097))]
    pub samples: Option<u32>,
    /// Added to the document's credit line.
    #[schemars(length(max = 500))]
    pub credit: Option<String>,
    /// Gives the heights as packed text, as a file or a link should hold them. Otherwise they are a list of numbers,
    /// unless there are over 1,025 × 1,025.
    pub packed: bool,
    /// Gives `found` with its `preview`, and no terrain. It needs none of the options that `found.needs` names.
    pub survey: bool,
}
frontage_generators::declare_options!(HeightImportOptions);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HeightEncoding {
    Grey,
    Terrarium,
    Mapbox,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HeightFormat {
    Tiff,
    AsciiGrid,
    Png,
}

/// An option without which a file cannot be imported. `tile` and `cell` stand in for each other, as do `range` and
/// `scale`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HeightNeed {
    Cell,
    Tile,
    Range,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct HeightImport {
    /// Checked, and without defaults, as a saved file is.
    #[tsify(type = "Document")]
    pub document: Value,
    pub found: FoundHeights,
    pub warnings: Vec<Warning>,
}

/// What the whole file holds, as read with the options that were given.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FoundHeights {
    pub format: HeightFormat,
    /// For a picture, which is no file of plain heights.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub encoding: Option<HeightEncoding>,
    pub columns: u32,
    pub rows: u32,
    pub needs: Vec<HeightNeed>,
    /// The least and the greatest height; or value, while it needs a `range`.
    #[tsify(type = "[number, number]")]
    pub range: [f64; 2],
    /// Metres across it, and up it, once they are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "[number, number]")]
    pub size: Option<[f64; 2]>,
    /// The grid of its coordinates: `"degrees"`, a name such as `"EPSG:32630"`, or `"local"` if it names none. It is
    /// left out if the file has no coordinates.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub crs: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub preview: Option<HeightPreview>,
}

/// A few samples of the whole file, top row first.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct HeightPreview {
    pub columns: u32,
    /// From 0 at the least of `range` to 1 at the greatest, and null where there is no data.
    #[tsify(type = "(number | null)[]")]
    pub levels: Vec<Option<f64>>,
}
