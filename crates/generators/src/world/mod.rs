//! What a document resolves to: its buildings, surfaces, walls and props, each with its address.
//!
//! ```text
//! entries ─► layouts ─► claims ─► places ─┬─► buildings: a shell, then rooms and furniture on demand
//!             lots,     the land   what   └─► outdoors: surfaces, walls and props
//!             houses    of each    is left
//! ```
//!
//! Every decision about where a thing is and how large is made here or before. A scene only makes meshes of it, and an
//! export only writes it. An entry knows the others by their outlines alone, so any part can be resolved by itself.

mod allowance;
mod apron;
mod arches;
mod block;
mod building;
mod cache;
mod cars;
mod claims;
mod contours;
mod decks;
mod description;
mod draping;
mod fidelity;
mod flights;
mod footings;
mod garden;
mod heights;
mod kerbside;
mod land;
mod layout;
mod masonry;
mod neighbours;
mod outdoors;
mod parcels;
mod patio;
mod pavement;
mod place;
mod quays;
mod rivals;
mod roadway;
mod row;
#[doc(hidden)]
pub mod sidewalk;
mod soffit;
mod stoop;
#[doc(hidden)]
pub mod town;

pub use crate::facade::Part;
#[doc(hidden)]
pub use crate::palette;
pub use contours::{ContourLine, ContourOptions, Contours, contour_lines};
pub use decks::DeckKind;
pub use description::{
    WorldBuilding, WorldDeck, WorldDescription, WorldOptions, WorldProp, WorldSurface, WorldWall, resolve_world,
};
pub use heights::{crop_terrain, ground_at};
pub use outdoors::{Cover, WallKind};
#[doc(hidden)]
pub use {
    allowance::Allowance,
    arches::{Arch, ArchRoom},
    building::{Building, Planned, grounded},
    cache::Cache,
    claims::reach_of,
    decks::{Beam, Deck},
    fidelity::{Fidelity, Lod},
    footings::CELLAR_LIGHT,
    layout::{Infill, Layout},
    masonry::INFILL_THICKNESS,
    outdoors::{Marking, Outdoors, Prop, PropKind, STREET_LEVEL, Surface, Wall},
    parcels::{LotLand, Parcel, PlacedModel},
    place::Place,
    roadway::BAY,
    row::slabs_of_row,
    soffit::Soffit,
};

use crate::{
    Result, Warning,
    document::{Entry, Expanded},
    plan::Library,
};
use claims::ClaimIndex;

#[doc(hidden)]
pub struct World<'a> {
    /// In the order of the document.
    pub places: Vec<Place<'a>>,
    pub library: Library,
    /// Those of layouts and neighbours. Planning a building may add more.
    pub warnings: Vec<Warning>,
}

impl<'a> World<'a> {
    /// Resolves some entries of a document. `admit` sees each layout before any building is planned or any ground is
    /// laid, so that it can refuse too much work quickly.
    pub fn resolve(
        document: &'a Expanded,
        entries: Vec<Entry<'a>>,
        mut admit: impl FnMut(&Entry, &Layout) -> Result<()>,
    ) -> Result<Self> {
        let mut layouts = Vec::new();
        for entry in &entries {
            let layout = Layout::of(entry).map_err(|error| error.within(&entry.path))?;
            admit(entry, &layout)?;
            layouts.push(layout);
        }
        let index = ClaimIndex::of(document.entries());
        let mut world = Self { places: Vec::new(), library: document.library().clone(), warnings: Vec::new() };
        for (entry, layout) in entries.into_iter().zip(layouts) {
            world.places.push(Place::resolve(entry, layout, &index, &mut world.warnings)?);
        }
        Ok(world)
    }

    pub fn buildings(&self) -> impl Iterator<Item = &Building> + Clone {
        self.places.iter().flat_map(Place::buildings)
    }
}
