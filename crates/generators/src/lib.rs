//! The generators, the world that a document resolves to, and its scenes. The crate `frontage` is their public face.
//!
//! Items that are hidden from these pages serve the importers, the exporters and tests, and may change at any time.

pub mod block;
pub mod brick;
mod color;
pub mod construction;
mod detail;
pub mod document;
mod error;
mod facade;
pub mod figures;
#[doc(hidden)]
pub mod furniture;
pub mod geometry;
#[doc(hidden)]
pub mod kit;
pub mod model;
mod names;
pub mod options;
#[doc(hidden)]
pub mod order;
#[doc(hidden)]
pub mod palette;
pub mod parts;
pub mod plan;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod roof;
pub mod row;
pub mod scene;
pub mod sidewalk;
pub mod terrain;
pub mod theme;
pub mod town;
pub mod world;

pub use color::Color;
pub use error::{Error, ErrorCode, Result, Warning};
pub use random::Seed;

store_schemas!(
    block::BlockInput,
    block::Zoning,
    brick::BrickWallInput,
    document::Document,
    document::Geo,
    figures::MeasureOptions,
    plan::BuildingInput,
    plan::PlanEdit,
    plan::fittings::FittingEntry,
    plan::kinds::Kind,
    plan::styles::Style,
    row::RowInput,
    scene::SceneOptions,
    sidewalk::SidewalkInput,
    terrain::Terrain,
    theme::HouseSiting,
    theme::Theme,
    town::TownInput,
    town::districts::District,
    world::ContourOptions,
    world::WorldOptions,
);
