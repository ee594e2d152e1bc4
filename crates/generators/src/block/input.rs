//! The options of a block.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tsify::Tsify;

use super::{BuildingRule, LotEdit, Zoning};
pub use crate::geometry::spline::Interpolation;
use crate::{
    Error, Result,
    geometry::Position,
    options::{Json, Options, Range, is_default},
    plan::Library,
    random::Seed,
    sidewalk::KitName,
    terrain::Terrain,
    theme::{self, Theme, ThemeChoice, Themed},
};

/// Only `outline` is required.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BlockInput {
    /// The edge of the block.
    #[schemars(length(max = 5000))]
    pub outline: Vec<Position>,
    /// Land inside the outline that gets no lots, such as a pond. Its edges are not streets.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 100), inner(length(max = 1000)))]
    pub holes: Vec<Vec<Position>>,
    /// What lies along each edge, from point `i` to the next. Edges past the end of the list are streets.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 5000))]
    pub edges: Vec<EdgeUse>,
    /// The kind of place, which also sets the defaults of other options. By default `oldTown`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Theme", extend("group" = "Common"))]
    pub theme: Option<ThemeChoice>,
    /// Decides the lots and their buildings.
    #[serde(default)]
    #[schemars(title = "Seed", extend("group" = "Common"))]
    pub seed: Seed,
    /// How the block is divided: by rays from the street, as a ring round a courtyard, or by halving.
    #[serde(default)]
    #[schemars(title = "Method", extend("group" = "Common"))]
    pub method: LotMethod,
    /// How much street each lot gets.
    #[serde(default = "lot_width")]
    #[schemars(title = "Lot width")]
    #[schemars(extend("minimum" = 3, "maximum" = 500, "unit" = "m", "group" = "Common", "slider" = [4, 40, 0.5]))]
    pub lot_width: Range,
    /// How far lots reach back from the street.
    #[serde(default = "lot_depth_offset")]
    #[schemars(title = "Lot depth")]
    #[schemars(extend("minimum" = 3, "maximum" = 500, "unit" = "m", "group" = "Common", "slider" = [6, 60, 0.5]))]
    pub lot_depth_offset: Range,
    /// Shrinks the whole outline before lots are made, to leave room for a sidewalk.
    #[serde(default)]
    #[schemars(title = "Overall inset", range(min = 0, max = 1000))]
    #[schemars(extend("unit" = "m", "group" = "Common", "slider" = [0, 15, 0.25]))]
    pub overall_inset: f64,
    /// How far every building stands back from the edges of its lot.
    #[serde(default)]
    #[schemars(title = "Edge inset", range(min = 0, max = 100))]
    #[schemars(extend("unit" = "m", "group" = "Common", "slider" = [0, 5, 0.1]))]
    pub default_edge_inset: f64,
    /// What to build, each with its chance. With no rules, each lot gets a kind that suits it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Building rules", length(max = 100), extend("group" = "Common"))]
    pub building_rules: Vec<BuildingRule>,
    /// Set-backs and limits that every building keeps to.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Zoning", extend("group" = "Zoning"))]
    pub zoning: Zoning,
    /// The chance that a lot is left as a garden, unless it is edited.
    #[serde(default)]
    #[schemars(title = "Vacant lots", range(min = 0, max = 1), extend("group" = "Street", "slider" = [0, 1, 0.05]))]
    pub vacancy: f64,
    /// The cobbles that a scene lays round the block. With 0 there are none, and the pavement is the overall inset.
    #[serde(default = "street_width")]
    #[schemars(title = "Street width", range(min = 0, max = 50))]
    #[schemars(extend("unit" = "m", "group" = "Street", "slider" = [0, 16, 0.5]))]
    pub street_width: f64,
    /// Paves the margin round the block with slabs and kerbstones, and plants trees where it is wide enough.
    #[serde(default = "yes")]
    #[schemars(title = "Sidewalk", extend("group" = "Street"))]
    pub sidewalk: bool,
    /// How much of the overall inset is street, for an outline that runs along the middle of its streets.
    #[serde(default)]
    #[schemars(title = "Street inset", range(min = 0, max = 1000))]
    #[schemars(extend("unit" = "m", "group" = "Street", "slider" = [0, 10, 0.25]))]
    pub street_inset: f64,
    /// What the sidewalk is paved with.
    #[serde(default)]
    #[schemars(title = "Paving", extend("group" = "Street"))]
    pub sidewalk_kit: KitName,
    /// Closes the gaps between neighbours along the street with walls and roofs.
    #[serde(default = "yes")]
    #[schemars(title = "Infill", extend("group" = "Street"))]
    pub infill: bool,
    /// Whether the outline runs straight from point to point, or curves through them.
    #[serde(default)]
    #[schemars(title = "Interpolation", extend("group" = "Outline"))]
    pub interpolation: Interpolation,
    /// The stretch of the outline that is divided, as shares of its length from its first point.
    #[serde(default = "facade_coverage")]
    #[schemars(title = "Facade coverage")]
    #[schemars(extend("minimum" = 0, "maximum" = 1, "group" = "Outline", "slider" = [0, 1, 0.01]))]
    pub facade_coverage: Range,
    /// The chance that the first or last divider of a side runs parallel to the street round the corner.
    #[serde(default = "neighbor_edge_direction_chance")]
    #[schemars(title = "Follow side street", range(min = 0, max = 1))]
    #[schemars(extend("group" = "Rays", "slider" = [0, 1, 0.05]))]
    pub neighbor_edge_direction_chance: f64,
    /// After the longest side, trace the others clockwise rather than in a random order.
    #[serde(default)]
    #[schemars(title = "Trace clockwise", extend("group" = "Rays"))]
    pub process_remaining_edges_clockwise: bool,
    /// Passes over the sides. A divider that found nothing to stop at is tried again in the next.
    #[serde(default = "ray_sample_count")]
    #[schemars(title = "Passes", range(min = 1, max = 16), extend("group" = "Rays", "slider" = [1, 8, 1]))]
    pub ray_sample_count: u32,
    /// Lets dividers stop at the outline, and not only at the guide line or at each other.
    #[serde(default = "yes")]
    #[schemars(title = "Stop at the outline", extend("group" = "Rays"))]
    pub allow_boundary_collision: bool,
    /// Drops dividers that meet their stop further than this from straight on. Null turns it off.
    #[serde(default)]
    #[schemars(title = "Incidence limit", range(min = 0, max = 90))]
    #[schemars(extend("unit" = "°", "group" = "Rays", "slider" = [0, 90, 1]))]
    #[tsify(type = "number | null")]
    pub max_collision_incidence: Option<f64>,
    /// Moves divider points this near an end of the guide line onto it. Null turns it off.
    #[serde(default = "guide_boundary_proximity")]
    #[schemars(title = "Guide snap", range(min = 0, max = 100))]
    #[schemars(extend("unit" = "m", "group" = "Rays", "slider" = [0, 20, 0.5]))]
    #[tsify(type = "number | null")]
    pub guide_boundary_proximity: Option<f64>,
    /// Removes dividers that had stopped at a snapped one, rather than tracing them again.
    #[serde(default)]
    #[schemars(title = "Remove orphans", extend("group" = "Rays"))]
    pub remove_orphaned_collisions_after_snap: bool,
    /// Joins the ends of dividers that are closer than this. 0 leaves them as they are.
    #[serde(default = "node_merge_tolerance")]
    #[schemars(title = "Node merging", range(min = 0, max = 20))]
    #[schemars(extend("unit" = "m", "group" = "Rays", "slider" = [0, 5, 0.1]))]
    pub node_merge_tolerance: f64,
    /// Which buildings a scene holds as one mesh: those that ask for it, all, or none.
    #[serde(default)]
    #[schemars(title = "Mesh baking", extend("group" = "Meshes"))]
    pub mesh_bake_strategy: MeshBakeStrategy,
    /// Ready-made lots, used instead of dividing the block. Land that they leave becomes yards.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000), inner(length(max = 1000)))]
    pub lots: Vec<Vec<Position>>,
    /// Hand edits, each for the lot that holds its point or has its id. They outlast new settings and a new seed.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000))]
    pub edits: Vec<LotEdit>,
    /// An earlier result's `kept`, so that lots take the buildings that stood nearest.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 2_000_000))]
    pub kept: Option<String>,
    /// Seeds each house by its side of the block and its number there, so that a small change keeps most houses
    /// without `kept`, which then holds only locks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seeds_by_side: bool,
    /// Earlier values of options that have changed. Each lot takes the house that had its side and number with those,
    /// and `kept` holds only locks.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "Json::read_object")]
    #[schemars(with = "Map<String, Value>")]
    #[tsify(type = "Partial<BlockInput>")]
    pub basis: Json,
    /// Makes way for the other entries of its document, as the blocks of a town do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gives_way: bool,
    /// The land that it stands on. In a document that has a terrain, that one is used instead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain: Option<Box<Terrain>>,
    /// The width of the body that must pass every door, stair and passage of its buildings. By default 0.6.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Clearance", range(min = 0.6, max = 1.5), extend("group" = "Zoning", "unit" = "m", "slider" = [0.6, 1.5, 0.05]))]
    pub clearance: Option<f64>,
    /// Kinds, styles, parts and materials of the caller's own. The libraries of a document and its entries are all one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub library: Library,
    /// Names this entry in a document.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub id: Option<String>,
    /// The id that it has in the map that it came from.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub source_id: Option<String>,
    /// A name to show.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub name: Option<String>,
    /// Whether inns, shops and the like that have no name are given one. By default they are, unless it has a `sourceId`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub invents_names: Option<bool>,
    /// As a town gives it: the share of all names that this block draws from, so that it repeats no other block's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name_share: Option<u32>,
    /// Leaves this entry out of scenes and exports.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// The caller's own data, carried along untouched.
    #[serde(default, skip_serializing_if = "is_default")]
    #[tsify(type = "unknown")]
    pub extras: Json,
}
crate::declare_options!(BlockInput, then = BlockInput::completed);

impl Themed for BlockInput {
    const FIELD: &str = "block";

    fn defaults(theme: &Theme) -> &Map<String, Value> {
        &theme.block
    }

    fn theme_choice(&self) -> Option<&ThemeChoice> {
        self.theme.as_ref()
    }
}

impl BlockInput {
    /// The theme of an input that has been checked.
    #[doc(hidden)]
    pub fn theme(&self) -> std::sync::Arc<Theme> {
        theme::of(self.theme.as_ref(), &self.library)
    }

    fn completed(self, given: &str) -> Result<Self> {
        Ok(theme::complete(&self, given, &self.library)?.unwrap_or(self))
    }

    /// The block as its `basis` says that it was, if it has one.
    pub(crate) fn earlier(&self) -> Result<Option<Self>> {
        if is_default(&self.basis) {
            return Ok(None);
        }
        let earlier_values = self.basis.fields();
        if earlier_values.contains_key("basis") {
            return Err(Error::invalid("basis.basis", "cannot be nested; give each earlier value in the outer one"));
        }
        let own = Json::of(self);
        let mut options = own.fields();
        options.remove("basis");
        options.remove("library");
        options.extend(earlier_values);
        let earlier = Self::parse(Json::of(&options).text()).and_then(|it| it.check_limits().map(|()| it));
        earlier
            .map(|earlier| Some(Self { library: self.library.clone(), ..earlier }))
            .map_err(|error| error.within("basis"))
    }
}

/// Every default, and an outline still to be given.
impl Default for BlockInput {
    fn default() -> Self {
        Self::read(json!({ "outline": [] })).expect("only the outline is required")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum EdgeUse {
    #[default]
    Street,
    Closed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LotMethod {
    #[default]
    Rays,
    Perimeter,
    Split,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MeshBakeStrategy {
    #[default]
    PerBuilding,
    ForceBakeAll,
    DontBake,
}

fn lot_width() -> Range {
    Range::new(7.0, 12.0)
}

fn lot_depth_offset() -> Range {
    Range::new(18.0, 24.0)
}

fn street_width() -> f64 {
    6.0
}

fn facade_coverage() -> Range {
    Range::new(0.0, 1.0)
}

fn neighbor_edge_direction_chance() -> f64 {
    0.5
}

fn ray_sample_count() -> u32 {
    2
}

fn guide_boundary_proximity() -> Option<f64> {
    Some(6.0)
}

fn node_merge_tolerance() -> f64 {
    0.5
}

fn yes() -> bool {
    true
}
