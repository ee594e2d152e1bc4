//! Battle maps for virtual tabletops, as Universal VTT files: a picture of one floor, with its walls, doors and lights.

mod board;
mod canvas;
mod easel;
mod picture;
mod section;
mod shading;
mod sight;
mod slope;
mod water;

use base64::{Engine, prelude::BASE64_STANDARD};
use frontage_generators::{
    Error, Result,
    document::{Document, Selector},
    geometry::{Point, Position},
    options::Options,
    plan::{Detail, Level, Planning},
    world::{Fidelity, World},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{Export, features::properties, limit::BuildingLimit, names::Stems, png, storeys::turned};
use board::Board;
use picture::{Set, Studio};

/// Megapixels in one picture, which a tabletop's graphics card must hold, and in one export: a block of houses.
const LARGEST_PICTURE: f64 = 25.0;
const MOST_IN_ALL: f64 = 200.0;
const MOST_BUILDINGS: usize = 200;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
#[schemars(title = "Battle maps", description = "Universal VTT, one for each floor")]
#[schemars(extend("extensions" = ["dd2vtt", "uvtt"]))]
pub struct VttOptions {
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// The side of a grid square. The default is five feet.
    #[default(1.524)]
    #[schemars(title = "Square", range(min = 0.25, max = 10), extend("unit" = "m", "slider" = [0.5, 3, 0.05]))]
    pub square: f64,
    /// How fine the picture is.
    #[default(100)]
    #[schemars(title = "Pixels per square", range(min = 10, max = 512), extend("slider" = [20, 300, 10]))]
    pub pixels_per_square: u32,
    /// Squares of street and garden on each side of the building.
    #[default(2)]
    #[schemars(title = "Margin", range(min = 1, max = 50), extend("slider" = [1, 12, 1]))]
    pub margin: u32,
    /// Draws the grid into the picture, for printing. A tabletop draws its own.
    #[schemars(title = "Grid lines")]
    pub grid: bool,
    /// Furniture, and the lights that come with it, are there at `interior` only.
    #[default(Detail::Interior)]
    #[schemars(title = "Detail")]
    pub detail: Detail,
    /// Taken as by every export. A map is centred on its building, so it does not move it.
    pub origin: Option<Position>,
}
frontage_generators::declare_options!(VttOptions);

/// `<entry>[-<lot>]-floor-<n>.dd2vtt` for each floor of each selected building. Those of one building lie exactly over
/// one another.
pub fn export_vtt(document: &Document, options: &VttOptions) -> Result<Export> {
    document.check()?;
    options.check_limits()?;
    let (mut export, mut maps, mut megapixels) = (Export::default(), Vec::new(), 0.0);
    let only = options.only.as_deref();
    let mut limit = BuildingLimit::new(MOST_BUILDINGS, document, only)?;
    let expanded = document.expanded()?;
    let world = World::resolve(&expanded, expanded.selected(only)?, |entry, layout| limit.admit(entry, layout))?;
    export.warnings.clone_from(&world.warnings);
    for (place, building) in world.places.iter().flat_map(|place| place.buildings().map(move |each| (place, each))) {
        let planned = building.planned(Planning::Furniture, &mut export.warnings);
        let Some(plan) = building.plan_in_world(&planned) else { continue };
        let board = Board::under(&plan, options);
        let each = board.pixels().element_product() / 1e6;
        megapixels += each * plan.levels().count() as f64;
        if each > LARGEST_PICTURE {
            let reason = format!("gives a picture of {each:.0} megapixels, over {LARGEST_PICTURE}");
            return Err(Error::too_large("pixelsPerSquare", reason));
        } else if megapixels > MOST_IN_ALL {
            let reason =
                format!("selects over {MOST_IN_ALL} megapixels of maps; choose fewer, or lower `pixelsPerSquare`");
            return Err(Error::too_large("only", reason));
        }
        maps.push((place, building, turned(&plan, board.frame), board));
    }

    let is_furnished = Fidelity::from(options.detail).is_furnished();
    let (mut stems, mut studio) = (Stems::default(), Studio::default());
    for (place, building, plan, board) in &maps {
        let stem = stems.fresh(&building.address());
        studio.surround(place, &expanded, document, board)?;
        let set = Set::new(place, building, plan, board)?.with_waterside(&expanded, document)?;
        for level @ Level { number, floor, .. } in crate::storeys::cellar_last(plan) {
            let picture = png::encode(&studio.picture(&set, level, options), board.pixels().x as usize);
            let resolution = properties(&[
                ("map_origin", sight::position(Point::ZERO)),
                ("map_size", json!({ "x": board.squares.x as u32, "y": board.squares.y as u32 })),
                ("pixels_per_grid", options.pixels_per_square.into()),
            ]);
            let lights = if is_furnished { sight::lights(floor, board) } else { Vec::new() };
            let map = properties(&[
                ("format", 0.3.into()),
                ("resolution", resolution.into()),
                ("line_of_sight", sight::walls(floor, board).into()),
                ("objects_line_of_sight", json!([])),
                ("portals", sight::portals(floor, board).into()),
                ("environment", json!({ "baked_lighting": false, "ambient_light": "ffffffff" })),
                ("lights", lights.into()),
                ("credit", document.credit.as_deref().into()),
                ("image", BASE64_STANDARD.encode(picture).into()),
            ]);
            let bytes = serde_json::to_vec(&map).expect("a map is plain data");
            export.add(format!("{stem}-floor-{number}.dd2vtt"), "application/json", bytes);
        }
    }
    Ok(export.finished())
}
