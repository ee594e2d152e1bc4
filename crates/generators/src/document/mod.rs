//! The document: a list of inputs, and all that a link or a saved file holds.

#[doc(hidden)]
pub mod conversion;
mod entries;
mod expanded;
mod geo;
mod grounds;
mod libraries;
mod link;
mod load;
mod selection;
mod sun;
mod themes;
mod view;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

use crate::{
    Error, ErrorCode, Result,
    block::BlockInput,
    brick::BrickWallInput,
    construction::{Stage, Timing},
    options::{Json, Options, is_default},
    plan::{BuildingInput, Library},
    row::RowInput,
    sidewalk::SidewalkInput,
    terrain::Terrain,
    theme,
    town::TownInput,
};
#[doc(hidden)]
pub use entries::{Entry, Input};
#[doc(hidden)]
pub use expanded::Expanded;
#[doc(hidden)]
pub use geo::{EQUATOR, SQUASH};
pub use geo::{Geo, Location};
pub use link::{decode_link, encode_link};
#[doc(hidden)]
pub use link::{decode_link_to_json, encode_link_of_json};
#[doc(hidden)]
pub use load::weight_of;
pub use selection::Selector;
pub(crate) use selection::read_box;
pub use sun::{SunPosition, sun_position};
pub use view::{View, ViewCamera, ViewMode};

/// The only version so far, and for ever that of a document that names none.
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Document {
    /// The version of this format.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(type = "1")]
    pub version: Option<u32>,
    /// The release of Frontage that saved this document, as a link or a file.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 64))]
    pub release: Option<String>,
    /// Blocks, each split into lots.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000))]
    pub blocks: Vec<BlockInput>,
    /// Buildings that belong to no block.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 10_000))]
    pub buildings: Vec<BuildingInput>,
    /// Rows of houses, with infill between them.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000))]
    pub rows: Vec<RowInput>,
    /// Paved paths.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 5000))]
    pub sidewalks: Vec<SidewalkInput>,
    /// Walls that are laid brick by brick.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000))]
    pub brick_walls: Vec<BrickWallInput>,
    /// Towns, each laid out into streets and blocks.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub towns: Vec<TownInput>,
    /// The land that all entries stand on. Without it the ground is flat.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: Option<Terrain>,
    /// Kinds, styles, parts and materials of the caller's own, which every entry can name.
    #[serde(skip_serializing_if = "is_default")]
    pub library: Library,
    /// Stages of construction, in place of the usual ones of their names.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 8))]
    pub timing: Vec<Stage>,
    /// Where `[0, 0]` is on the earth.
    #[serde(skip_serializing_if = "is_default")]
    pub geo: Option<Geo>,
    /// Whose map data this is: a line of plain text, shown on the page and written into exports.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 500))]
    pub credit: Option<String>,
    /// How a link opens.
    #[serde(skip_serializing_if = "is_default")]
    pub view: View,
}
crate::declare_options!(Document, first = check_version, then = themes::complete);

impl Document {
    /// Checks all that can be checked without generating anything.
    pub fn check(&self) -> Result<()> {
        require_known(&Value::from(self.version).into())?;
        self.check_limits()?;
        self.geo.as_ref().map_or(Ok(()), Geo::check).map_err(|error| error.within("geo"))?;
        sun::day_of(&self.view)?;
        Timing::with(&self.timing)?;
        self.terrain.iter().try_for_each(Terrain::check).map_err(|error| error.within("terrain"))?;
        theme::check_library(&self.pooled_library()?)?;
        load::check_towns(&self.towns)?;
        load::check_entries(&self.entries())?;
        self.check_ids()
    }
}

/// Another version may have any fields, so this comes before every other complaint.
fn check_version(document: &Value) -> Result<()> {
    require_known(&document["version"].clone().into())
}

fn require_known(version: &Json) -> Result<()> {
    if is_default(version) || version.text().parse() == Ok(f64::from(VERSION)) {
        return Ok(());
    }
    let release = env!("CARGO_PKG_VERSION");
    let reason = format!("is {:.40}, but Frontage {release} reads only version {VERSION}", version.text());
    Err(Error::new(ErrorCode::UnsupportedVersion, "version", reason))
}

#[cfg(test)]
mod tests;
