//! Turns an outline into a street: lots, buildings planned room by room, and scenes to draw.
//!
//! Every generator is a pure function of one input, and gives the same result on every platform.
//! Lengths are in metres and angles in degrees; a point is `[east, north]`.
//!
//! ```
//! use frontage::{
//!     block::{BlockInput, generate_block},
//!     document::Document,
//!     options::Options,
//!     plan::plan_building,
//!     scene::{SceneOptions, build_scene},
//! };
//! use serde_json::json;
//!
//! let input = BlockInput::read(json!({ "outline": [[0, 0], [40, 0], [40, 30], [0, 30]], "seed": "harbour" }))?;
//! let block = generate_block(&input)?;
//! for building in block.lots.iter().filter_map(|lot| lot.building.as_ref()) {
//!     let plan = plan_building(building)?;
//!     assert!(plan.floors[0].doors.iter().any(|door| door.main));
//! }
//!
//! let document = Document { blocks: vec![input], ..Document::default() };
//! let scene = build_scene(&document, &SceneOptions::default())?;
//! assert!(scene.stats.buildings > 1);
//! # Ok::<(), frontage::Error>(())
//! ```
//!
//! An input is a struct with a default in every optional field. Fill it in, or read it from the JSON that the npm
//! package takes with [`options::Options::read`]. A caller's mistake is an [`Error`] that names the field, a fallback
//! is a [`Warning`] in the result, and a panic is a bug.
//!
//! | To | Start at |
//! |---|---|
//! | lay out streets, districts and blocks | [`town::generate_town`] |
//! | divide an outline into lots | [`block::generate_block`] |
//! | plan rooms, stairs and furniture | [`plan::plan_building`] |
//! | close the gaps between houses | [`row::fill_row`] |
//! | pave a path | [`sidewalk::populate_sidewalk`] |
//! | lay a wall | [`brick::lay_bricks`] |
//! | turn a map into a document | [`import::import_geo_json`], [`import::import_osm`], [`import::import_maps`] |
//! | turn a raster of heights into a terrain | [`import::import_heights`] |
//! | list the buildings, ground and walls of a document | [`world::resolve_world`] |
//! | find the outline and the level of each water | [`terrain::resolve_waters`] |
//! | measure floor area, dwellings and parking | [`figures::measure`] |
//! | find the sun | [`document::sun_position`] |
//! | ask for the height of the ground | [`world::ground_at`] |
//! | get meshes to draw | [`scene::build_scene`] |
//! | write GLB, SVG, GeoJSON, CSV, Universal VTT or a heightmap | [`export`] |
//! | read and write links | [`document::decode_link`], [`document::encode_link`] |
//!
//! The features `import` and `export` are on by default. A build without them has no importer or exporter.
//!
//! # The public API
//!
//! It is what these pages show: the generators, their inputs and results, and the types that those are made of. Later
//! releases may add fields, variants and functions, so build an input with `..Default::default()` or from JSON, and
//! end a `match` with `_`. Items that are hidden from these pages serve Frontage's own crates and tests, and may change at any time.

#[cfg(feature = "export")]
#[doc(inline)]
pub use frontage_export as export;
#[doc(hidden)]
pub use frontage_generators::random;
#[doc(inline)]
pub use frontage_generators::{
    Color, Error, ErrorCode, Result, Seed, Warning, block, brick, construction, document, figures, geometry, model,
    options, parts, plan, row, scene, sidewalk, terrain, theme, town, world,
};
#[cfg(feature = "import")]
#[doc(inline)]
pub use frontage_import as import;

#[cfg(target_arch = "wasm32")]
mod bindings;
