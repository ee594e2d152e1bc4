//! The options of a building.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Detail, KindChoice, Library, MassTop, PlanLayout, StyleChoice};
use crate::{
    construction::Scaffold,
    geometry::Position,
    kit::GroundFinish,
    options::{Json, is_default},
    random::Seed,
    roof::{Ridge, RoofForm},
    terrain::Terrain,
};

/// In a footprint or one of its holes, and segments in a list of walls.
pub(super) const MOST_POINTS: usize = 2000;

/// Every field may be left out, so this is also the form of a change to a building.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct BuildingInput {
    /// What the building is for, which decides its rooms. By default one that suits the footprint.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Kind")]
    pub kind: Option<KindChoice>,
    /// Decides everything that is left open.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Seed")]
    pub seed: Option<Seed>,
    /// What it is built of. By default one that suits the kind.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Style")]
    pub style: Option<StyleChoice>,
    /// The number of floors. By default as the kind and the footprint allow.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Storeys", range(min = 1, max = 60), extend("slider" = [1, 6, 1]))]
    pub storeys: Option<u32>,
    /// From the ground floor to the top of the roof. Storeys that are not given are chosen to suit it.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Height", range(min = 2.2, max = 300), extend("unit" = "m", "slider" = [3, 30, 0.1]))]
    pub height: Option<f64>,
    /// From each floor to the next, ground floor first. The last goes on for any further `storeys`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Storey heights", length(max = 60), inner(range(min = 2.2, max = 10)), extend("unit" = "m"))]
    pub storey_heights: Vec<f64>,
    /// The form of the main roof.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Roof")]
    pub roof: Option<RoofForm>,
    /// How steep the roof is. On a broken or curved one, it is the pitch of the line from the eaves to the top.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Roof pitch", range(min = 5, max = 75))]
    #[schemars(extend("unit" = "°", "slider" = [10, 70, 1], "group" = "Roof shape"))]
    pub roof_pitch: Option<f64>,
    /// From the top of the walls to the top of the roof. It takes the place of `roofPitch`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Roof height", range(min = 0.5, max = 60))]
    #[schemars(extend("unit" = "m", "slider" = [1, 12, 0.1], "group" = "Roof shape"))]
    pub roof_height: Option<f64>,
    /// The way that one ridge runs over the whole building. By default each wing has its own.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Ridge", extend("group" = "Roof shape"))]
    pub ridge: Option<Ridge>,
    /// Where the roof falls to, anticlockwise from east. It takes the place of `ridge`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Roof direction", range(min = -360, max = 360))]
    #[schemars(extend("unit" = "°", "slider" = [0, 360, 15], "group" = "Roof shape"))]
    pub roof_direction: Option<f64>,
    /// How far the roof curves out at its foot. By default as the style says.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Flared eaves", range(min = 0, max = 1), extend("slider" = [0, 1, 0.05], "group" = "Roof shape"))]
    pub roof_flare: Option<f64>,
    /// The storeys of a wider base, on which the rest stands as a tower. 0 is none.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Podium", range(min = 0, max = 59))]
    #[schemars(extend("slider" = [0, 4, 1], "group" = "Masses"))]
    pub podium: Option<u32>,
    /// How far the tower stands in from the edge of its podium. By default 3.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Tower inset", range(min = 0.5, max = 100))]
    #[schemars(extend("unit" = "m", "slider" = [1, 10, 0.5], "group" = "Masses"))]
    pub podium_inset: Option<f64>,
    /// How far the top storey stands back from the street, behind a terrace. 0 is not at all.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Top set back", range(min = 0, max = 30))]
    #[schemars(extend("unit" = "m", "slider" = [0, 6, 0.1], "group" = "Masses"))]
    pub set_back: Option<f64>,
    /// How many storeys at the top stand back. By default 1.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Storeys set back", range(min = 1, max = 59))]
    #[schemars(extend("slider" = [1, 4, 1], "group" = "Masses"))]
    pub set_back_storeys: Option<u32>,
    /// Whether they stand back from every wall but party walls, and not only from the street.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Set back all round")]
    #[schemars(extend("group" = "Masses"))]
    pub set_back_all_round: Option<bool>,
    /// The depth of a covered walk along the street, behind posts. It is at least 2, and 0 is none.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Arcade", range(min = 0, max = 12))]
    #[schemars(extend("unit" = "m", "slider" = [0, 5, 0.1], "group" = "Masses"))]
    pub arcade: Option<f64>,
    /// The width of a way through the ground floor, from front to rear. It is at least 1.5, and 0 is none.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Passage", range(min = 0, max = 12))]
    #[schemars(extend("unit" = "m", "slider" = [0, 6, 0.1], "group" = "Masses"))]
    pub passage: Option<f64>,
    /// Whether the ground floor is open, on posts. One storey is only a roof; more have a hall for their stair.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "On posts")]
    #[schemars(extend("group" = "Masses"))]
    pub open: Option<bool>,
    /// Parts of the footprint that stand on or beside one another, and may overlap. They take the place of `shape`,
    /// `podium`, `setBack`, `arcade`, `passage` and `open`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub masses: Vec<MassInput>,
    /// The plan of its wings. A named shape is fitted inside the footprint; `footprint` follows it.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Shape")]
    pub shape: Option<Shape>,
    /// Whether it has a cellar. By default by the kind's chance.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Cellar")]
    pub cellar: Option<bool>,
    /// Whether its roof has rooms in it, or a walk on it. By default by the kind's chance, where the roof suits.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Attic")]
    pub attic: Option<bool>,
    /// The width of the body that must pass every door, stair and passage. By default 0.6.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Clearance", range(min = 0.6, max = 1.5), extend("unit" = "m", "slider" = [0.6, 1.5, 0.05]))]
    pub clearance: Option<f64>,
    /// Its walls, rooms, doors and stairs, in place of generated ones: a plan's `layout`, or one written by hand.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(type = "PlanLayout")]
    pub layout: Option<Box<PlanLayout>>,
    /// The land that the walls stay inside.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST_POINTS))]
    pub footprint: Option<Vec<Position>>,
    /// Courtyards in the footprint.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32), inner(length(max = MOST_POINTS)))]
    pub holes: Vec<Vec<Position>>,
    /// The stretches of the footprint's edge that face the street. By default those that face south and east.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST_POINTS))]
    pub front: Vec<[Position; 2]>,
    /// The stretches of the footprint's edge that are blind, because a neighbour may stand against them.
    /// On a lot they are found from its neighbours, unless an edit gives a list, even an empty one.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST_POINTS))]
    #[tsify(type = "[Position, Position][]")]
    pub party_walls: Option<Vec<[Position; 2]>>,
    /// Stretches of its walls that get no outer door, because the ground is far from the floor there. On a terrain
    /// they are found from the ground.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST_POINTS))]
    #[tsify(type = "[Position, Position][]")]
    pub doorless: Vec<[Position; 2]>,
    /// Points of its walls at which its main doors are wanted, the chief one first. Each is used if a door fits there.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 100))]
    pub entrances: Vec<Position>,
    /// The paving round a building that belongs to no block.
    #[serde(skip_serializing_if = "is_default")]
    pub apron: Option<Apron>,
    /// Where trees stand round a building that belongs to no block.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub trees: Vec<Position>,
    /// Where the middle of a building without a footprint stands.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Position>,
    /// Turns a building without a footprint anticlockwise, front and all.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Rotation", range(min = -3600, max = 3600), extend("unit" = "°", "slider" = [0, 360, 5]))]
    pub rotation: Option<f64>,
    /// The height of the ground at its front. By default that of the terrain, or else 0.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = -100_000, max = 100_000), extend("unit" = "m"))]
    pub ground: Option<f64>,
    /// The height of the ground floor above the ground.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Elevation", range(min = -10_000, max = 10_000), extend("unit" = "m"))]
    pub elevation: Option<f64>,
    /// Whether a scene holds the building as one mesh rather than as instances.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Bake")]
    pub bake: Option<bool>,
    /// How much of this building a scene holds, whatever is asked for the rest.
    #[serde(skip_serializing_if = "is_default")]
    pub detail: Option<Detail>,
    /// Hand edits to the scaffolding of its construction.
    #[serde(skip_serializing_if = "is_default")]
    pub scaffold: Option<Scaffold>,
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
    /// The id that it has in the map that it came from.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub source_id: Option<String>,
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
crate::declare_options!(BuildingInput);

impl BuildingInput {
    pub fn party_walls(&self) -> &[[Position; 2]] {
        self.party_walls.as_deref().unwrap_or_default()
    }

    /// The number of storeys that is asked for, outright or by a list of their heights.
    pub(crate) fn asked_storeys(&self) -> Option<usize> {
        let listed = Some(self.storey_heights.len()).filter(|&count| count > 0);
        self.storeys.map(|storeys| storeys as usize).or(listed)
    }

    /// The height that is asked for a storey.
    pub(crate) fn storey_height(&self, storey: usize) -> Option<f64> {
        self.storey_heights.get(storey).or(self.storey_heights.last()).copied()
    }

    /// With only the options that a rule of a block can set.
    pub(crate) fn ruled(self) -> Self {
        Self {
            kind: self.kind,
            style: self.style,
            storeys: self.storeys,
            shape: self.shape,
            roof: self.roof,
            roof_pitch: self.roof_pitch,
            roof_height: self.roof_height,
            ridge: self.ridge,
            roof_direction: self.roof_direction,
            roof_flare: self.roof_flare,
            podium: self.podium,
            podium_inset: self.podium_inset,
            set_back: self.set_back,
            set_back_storeys: self.set_back_storeys,
            set_back_all_round: self.set_back_all_round,
            arcade: self.arcade,
            passage: self.passage,
            open: self.open,
            bake: self.bake,
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields, default)]
pub struct Apron {
    /// By default 2.2.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.3, max = 2.2), extend("unit" = "m"))]
    pub width: Option<f64>,
    /// By default cobbles.
    #[serde(skip_serializing_if = "is_default")]
    pub finish: Option<GroundFinish>,
}

/// A part of a building. Each storey is the union of the masses that have it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct MassInput {
    /// In the coordinates of the footprint. By default the footprint itself.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST_POINTS))]
    pub outline: Option<Vec<Position>>,
    /// Courtyards in the outline.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32), inner(length(max = MOST_POINTS)))]
    pub holes: Vec<Vec<Position>>,
    /// How many storeys lie below it.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(max = 59))]
    pub from: u32,
    /// How many storeys lie below its top. By default all those of the building.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 60))]
    pub to: Option<u32>,
    /// What covers it where nothing stands on it. By default the building's roof at the top, and a flat one below.
    #[serde(skip_serializing_if = "is_default")]
    pub roof: Option<MassTop>,
    /// From the top of its walls to the top of that roof.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.5, max = 60), extend("unit" = "m"))]
    pub roof_height: Option<f64>,
    /// It has no walls, and is cut out of the masses before it. What lies over it stands on posts.
    #[serde(skip_serializing_if = "is_default")]
    pub open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Block,
    #[serde(rename = "L")]
    L,
    #[serde(rename = "T")]
    T,
    #[serde(rename = "U")]
    U,
    #[serde(rename = "H")]
    H,
    Cross,
    Courtyard,
    Footprint,
}
