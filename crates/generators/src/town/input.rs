//! The options of a town.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{Barrier, OpenCover, Railway, Tree, density::USUAL_DENSITY};
use crate::{
    geometry::{Position, Segment, TOUCH},
    options::{Json, Range, is_default},
    plan::{Library, StyleChoice},
    random::Seed,
    terrain::Terrain,
    theme::{self, StreetWidths, Theme, ThemeChoice, Themed},
};

/// Every field may be left out.
#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct TownInput {
    /// The kind of place, which also sets the defaults of other options. By default `oldTown`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Theme", extend("group" = "Common"))]
    pub theme: Option<ThemeChoice>,
    /// Decides the streets, the districts and every block.
    #[schemars(title = "Seed", extend("group" = "Common"))]
    pub seed: Seed,
    /// How streets grow. By default `organic`, or `none` where streets are given.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Pattern", extend("group" = "Common"))]
    pub pattern: Option<StreetPattern>,
    /// The size of a town that has no boundary. By default 250, or as far as the given streets reach.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Radius", range(min = 40, max = 4000))]
    #[schemars(extend("unit" = "m", "group" = "Common", "slider" = [80, 1000, 10]))]
    pub radius: Option<f64>,
    /// The short and the long side of a grown block, between the middles of its streets.
    #[default(Range::new(54.0, 84.0))]
    #[schemars(title = "Block size")]
    #[schemars(extend("minimum" = 30, "maximum" = 400, "unit" = "m", "group" = "Common", "slider" = [30, 160, 2]))]
    pub block_size: Range,
    /// From 0, a loose village with farms and a green, to 1, a town that is packed to its edge. By default 0.5.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Density", range(min = 0, max = 1))]
    #[schemars(extend("group" = "Common", "slider" = [0, 1, 0.05], "default" = USUAL_DENSITY))]
    pub density: Option<f64>,
    /// Rings the town with a wall, with towers, and a gate for each road.
    #[schemars(title = "Town wall", extend("group" = "Common"))]
    pub wall: bool,
    /// The share of the way from the edge to the centre that lies outside the wall.
    #[default(0.25)]
    #[schemars(title = "Outside the wall", range(min = 0, max = 0.6))]
    #[schemars(extend("group" = "Town", "slider" = [0, 0.6, 0.05]))]
    pub suburbs: f64,
    /// One style for all houses, instead of those of their districts.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Style", extend("group" = "Town"))]
    pub style: Option<StyleChoice>,
    /// Fields and orchards on the land that is left, and roads that lead away. By default, where streets grow.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Countryside", extend("group" = "Town"))]
    pub countryside: Option<bool>,
    /// Makes no blocks, for a map that brings its own buildings.
    #[schemars(title = "Streets only", extend("group" = "Town"))]
    pub streets_only: bool,
    /// A given street that ends this near another, or on its paving, is joined to it.
    #[default(3.0)]
    #[schemars(title = "Snap distance", range(min = 0, max = 20))]
    #[schemars(extend("unit" = "m", "group" = "Town", "slider" = [0, 10, 0.5]))]
    pub snap_distance: f64,
    /// The edge of the town. Nothing is built or grown outside it.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000))]
    pub boundary: Option<Vec<Position>>,
    /// Where the market is. By default the middle of the boundary or of the streets, or else `[0, 0]`.
    #[serde(skip_serializing_if = "is_default")]
    pub center: Option<Position>,
    /// The point that the town is measured from, which decides the ids and seeds of its blocks. By default `center`,
    /// or else the first point of the boundary or of the streets. With it, a grid ignores how the boundary lies.
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Option<Position>,
    /// Turns all that the town chooses anticlockwise about its origin. Points that are given stay where they are.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = -3600, max = 3600), extend("unit" = "°"))]
    pub rotation: f64,
    /// Streets that are there before any grow. Unless one of them is `main`, a pattern grows main streets too.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 20_000))]
    pub streets: Vec<Street>,
    /// Where squares open, the market's first: at the nearest junction, or on the block that holds the point.
    /// By default the town chooses.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub squares: Option<Vec<Position>>,
    /// Land on which no block is made, such as water, a railway, a park or a square. Streets still cross it.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 20_000))]
    pub open_spaces: Vec<OpenSpace>,
    /// Tracks of railways and trams. Blocks make way only for `openSpaces`, here as for `barriers` and `trees`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 10_000))]
    pub railways: Vec<Railway>,
    /// Walls, hedges, fences and ramparts.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 20_000))]
    pub barriers: Vec<Barrier>,
    /// Trees that stand where they are told.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 50_000))]
    pub trees: Vec<Tree>,
    /// Changes to the built-in districts, and new ones. Null removes one.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 64))]
    #[tsify(type = "Record<string, (District & { extends?: string }) | null>")]
    #[serde(deserialize_with = "Json::read_object")]
    #[schemars(with = "Map<String, Value>")]
    pub districts: Json,
    /// Painted districts, each for the block that holds its point. The last one wins.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 10_000))]
    pub zones: Vec<Zone>,
    /// The blocks that hold these points are left out, so that copies of them can be edited by hand.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 10_000))]
    pub taken_over: Vec<Position>,
    /// How many of the terrain's marks its streets and blocks are laid out for. Later marks regrade the streets, and
    /// move none. By default all.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(max = 1000))]
    pub follows_marks: Option<u32>,
    /// The land that it stands on. In a document that has a terrain, that one is used instead.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: Option<Box<Terrain>>,
    /// The width of the body that must pass every door, stair and passage of its buildings. By default 0.6.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Clearance", range(min = 0.6, max = 1.5), extend("group" = "Town", "unit" = "m", "slider" = [0.6, 1.5, 0.05]))]
    pub clearance: Option<f64>,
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
    /// Gives a name to the town, its streets and its inns and shops, where they have none. By default a town does if its
    /// streets grew, and none of them has a `sourceId`.
    #[serde(skip_serializing_if = "is_default")]
    pub invents_names: Option<bool>,
    /// Names for streets that have none of their own, each for the whole street that runs over its point.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000))]
    pub street_names: Vec<StreetName>,
    /// Leaves this entry out of scenes and exports.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// The caller's own data, carried along untouched.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(type = "unknown")]
    pub extras: Json,
}
crate::declare_options!(TownInput, then = TownInput::completed);

impl Themed for TownInput {
    const FIELD: &str = "town";

    fn defaults(theme: &Theme) -> &Map<String, Value> {
        &theme.town
    }

    fn theme_choice(&self) -> Option<&ThemeChoice> {
        self.theme.as_ref()
    }

    /// Given streets grow no others unless they are asked to, and reach as far as they do.
    fn decided(&self) -> &[&str] {
        if self.streets.is_empty() { &[] } else { &["pattern", "radius"] }
    }
}

impl TownInput {
    /// The theme of an input that has been checked.
    #[doc(hidden)]
    pub fn theme(&self) -> std::sync::Arc<Theme> {
        theme::of(self.theme.as_ref(), &self.library)
    }

    fn completed(self, given: &str) -> crate::Result<Self> {
        Ok(theme::complete(&self, given, &self.library)?.unwrap_or(self))
    }

    /// The one point that everything is measured from, so that moving the whole town changes nothing else.
    #[doc(hidden)]
    pub fn anchor(&self) -> Position {
        let first = self.boundary.iter().flatten().chain(self.streets.iter().flat_map(|street| &street.path)).next();
        self.origin.or(self.center).or(first.copied()).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StreetPattern {
    Organic,
    Grid,
    Radial,
    Suburban,
    None,
}

/// The middle line of a street. Only `path` is required.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Street {
    #[schemars(length(max = 10_000))]
    pub path: Vec<Position>,
    /// By default `main` where a pattern grows from it, and otherwise `street`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Rank")]
    pub rank: Option<StreetRank>,
    /// From kerb to kerb. By default as its theme says for its rank: in an old town 8, 6, 4 or 3 m.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Width", range(min = 1, max = 100), extend("unit" = "m", "slider" = [2, 24, 0.5]))]
    pub width: Option<f64>,
    /// Makes it a way for people on foot.
    #[serde(default, rename = "use", skip_serializing_if = "is_default")]
    #[schemars(title = "Use")]
    pub usage: Option<StreetUse>,
    /// What its roadway is paved with. By default as its theme says.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Surface")]
    pub surface: Option<StreetSurface>,
    /// The width of a pavement on each side, wherever no block lays its own.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Pavement", range(min = 0, max = 20), extend("unit" = "m", "slider" = [0, 8, 0.1]))]
    pub pavement: Option<f64>,
    /// The radius of a turning circle round its last point.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Turning circle", range(min = 1, max = 50), extend("unit" = "m", "slider" = [5, 20, 0.5]))]
    pub turning_circle: Option<f64>,
    /// A name to show.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub name: Option<String>,
    /// The id that it has in the map that it came from.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub source_id: Option<String>,
    /// The caller's own data, carried along untouched.
    #[serde(default, skip_serializing_if = "is_default")]
    #[tsify(type = "unknown")]
    pub extras: Json,
    /// Above 0 a bridge, below 0 a tunnel. It crosses streets of other levels without a junction.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Level", range(min = -5, max = 5), extend("slider" = [-2, 2, 1]))]
    pub level: i32,
    /// Marks a street that was copied from a town's result, so that it is laid as it was there: its ends are not
    /// snapped to others that are marked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fixed: bool,
    /// As a town's result gives it. It is laid instead of `path`, as long as that runs along it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 10_000))]
    pub course: Vec<Position>,
    /// As a town's result gives it. The street is laid out as a main street, whatever its `rank`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub demoted: bool,
    /// Taken, so that a result can be given back, and worked out anew.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 10_000))]
    pub heights: Vec<f64>,
    /// Likewise.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 10_000))]
    pub stepped: Vec<bool>,
}

impl Street {
    /// Its line, without the points that a result has added to carry heights.
    pub(super) fn line(&self) -> &[Position] {
        let mut spans = self.course.windows(2).map(|ends| Segment::new(ends[0].0, ends[1].0)).peekable();
        let mut follows = |point: &Position| {
            spans.next_if(|span| span.b == point.0).is_some()
                || spans.peek().is_some_and(|span| span.distance(point.0) < TOUCH)
        };
        let is_along = self.course.first() == self.path.first() && self.path.iter().all(&mut follows);
        if is_along && spans.next().is_none() { &self.course } else { &self.path }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StreetRank {
    Main,
    Street,
    Lane,
    /// Unpaved.
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StreetUse {
    /// It is paved as a pavement is, and gives way to the roadways that it crosses.
    Footway,
    /// It has steps wherever it climbs.
    Steps,
}

/// Where two meet, the junction has the earlier of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StreetSurface {
    Asphalt,
    Cobbles,
}

impl StreetRank {
    /// Metres, in an old town.
    pub fn width(self) -> f64 {
        self.width_in(theme::old_town().street.widths)
    }

    #[doc(hidden)]
    pub fn width_in(self, widths: StreetWidths) -> f64 {
        [widths.main, widths.street, widths.lane, widths.path][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct StreetName {
    /// Any point of the street.
    pub at: Position,
    /// An empty one leaves the street without a name.
    #[schemars(length(max = 1000))]
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    /// Any point of the block.
    pub at: Position,
    /// The name of a district.
    #[schemars(length(max = 200))]
    pub district: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OpenSpace {
    #[schemars(length(max = 100_000))]
    pub outline: Vec<Position>,
    /// Islands, which may be built on.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 10_000), inner(length(max = 100_000)))]
    pub holes: Vec<Vec<Position>>,
    /// Makes it a square, which houses face.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paved: bool,
    /// What is drawn on it, unless it is `paved`. By default it is left as the land round it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: Option<OpenCover>,
    /// A name to show.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub name: Option<String>,
    /// The id that it has in the map that it came from.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub source_id: Option<String>,
}
