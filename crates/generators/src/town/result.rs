//! What generating a town gives, in the caller's coordinates.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use super::{Link, Mooring, Scenery, StreetRank, StreetSurface, StreetUse};
use crate::{
    Color, Warning,
    block::{BlockInput, Land},
    geometry::{Frame, Knot, Point, Point3, Polygon, Ring, Segment, direction},
    options::{Json, is_default},
    random::Key,
    terrain::{GradedStreet, Terrain},
    theme::{StreetFinishes, StreetWidths, Theme},
};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Town {
    /// The given one, or else an invented one. It is left out if there is none.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub name: Option<String>,
    /// The given ones first. Two streets that meet share a point.
    pub streets: Vec<TownStreet>,
    /// The stretches of streets that lie over water.
    pub bridges: Vec<Bridge>,
    /// The market's first, and the paved ones of `openSpaces` last.
    pub squares: Vec<Land>,
    /// For each square that is not one of `openSpaces`, the point that opens it, as the option `squares` takes them.
    pub square_points: Vec<Point>,
    #[tsify(type = "TownWall | null")]
    pub wall: Option<TownWall>,
    pub boundary: Ring,
    pub center: Point,
    /// Every district of the town's table, with or without blocks.
    pub districts: Vec<TownDistrict>,
    /// What `generateBlock` takes, each with an `id` and a `seed` that follow from its place.
    pub blocks: Vec<BlockInput>,
    pub warnings: Vec<Warning>,
    #[serde(skip)]
    pub(crate) ground: Unbuilt,
    #[serde(skip)]
    pub(crate) terrain: Option<Terrain>,
    #[serde(skip)]
    pub(crate) extras: Json,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TownStreet {
    pub path: Vec<Point>,
    /// The path as it was laid out, if points were then added to carry its heights.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub course: Vec<Point>,
    /// Whether it was laid out as a main street, and proved too steep for that rank. It is left out if not.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub demoted: bool,
    /// The height of the roadway at each point. Without terrain it is 0, but for bridges, tunnels and their ramps.
    pub heights: Vec<f64>,
    /// For each segment, whether it is a flight of steps.
    pub stepped: Vec<bool>,
    /// The height of the ground at each point, which a bridge or a ramp leaves.
    #[serde(skip)]
    pub(crate) grounds: Vec<f64>,
    pub rank: StreetRank,
    pub width: f64,
    /// As they were given. Each is left out if it was not.
    #[serde(rename = "use", skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub usage: Option<StreetUse>,
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub surface: Option<StreetSurface>,
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub pavement: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub source_id: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional, type = "unknown")]
    pub extras: Json,
    /// The radius of the turning circle round its last point. It is left out if there is none.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub turning_circle: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub name: Option<String>,
    pub level: i32,
    #[serde(skip)]
    pub(crate) fixed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Bridge {
    /// The index of its street.
    pub street: usize,
    /// From shore to shore, at the height of its roadway.
    pub path: Vec<Point3>,
    pub width: f64,
    pub form: BridgeForm,
    /// The index of its first point in its street's path.
    #[serde(skip)]
    pub(crate) first: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BridgeForm {
    Arch,
    Trestle,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TownWall {
    /// Its middle line.
    pub path: Ring,
    pub gates: Vec<Gate>,
    pub towers: Vec<Point>,
    /// The stretches of its path that cross water on arches, and those that are left out because of water.
    pub water_gates: Vec<Segment>,
    pub gaps: Vec<Segment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Gate {
    pub at: Point,
    /// The unit vector along its street, out of the town.
    pub direction: Point,
    pub width: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TownDistrict {
    pub name: String,
    /// For maps.
    pub color: Color,
    /// Their ids.
    pub blocks: Vec<String>,
}

/// The land between the blocks, in the coordinates of `frame`. Its pieces overlap.
#[derive(Clone, Debug, PartialEq)]
pub struct Unbuilt {
    pub frame: Frame,
    pub key: Key,
    pub theme: Arc<Theme>,
    pub finishes: StreetFinishes,
    /// There are none unless the theme paints its streets or parks on them.
    pub links: Vec<Link>,
    pub paving: Vec<Polygon>,
    /// The land that unpaved streets cover.
    pub tracks: Vec<Polygon>,
    /// The same for footways, for steps, and for the pavements that streets were given.
    pub footways: Vec<Polygon>,
    pub steps: Vec<Polygon>,
    pub pavements: Vec<Polygon>,
    /// The parts of `paving` that were given a surface.
    pub surfaced: Vec<(StreetSurface, Vec<Polygon>)>,
    /// It alone is in the document's coordinates.
    pub scenery: Scenery,
    /// What is left unbuilt, if the town has a countryside.
    pub fields: Vec<Polygon>,
    /// The last stretch of each main street that leaves for the country.
    pub exits: Vec<Segment>,
    /// What levels its squares into a terrain, in the document's coordinates.
    pub terraces: Vec<GradedStreet>,
    pub moorings: Vec<Mooring>,
    /// A village has a green for a market, and hay on its meadows.
    pub is_village: bool,
    pub arches: crate::theme::Arches,
    pub countryside: crate::theme::Countryside,
}

/// Metres on each side of a street that are graded with it, for the pavements of its blocks.
const VERGE: f64 = 1.0;
/// The sides of a turning circle.
const CIRCLE_SIDES: u32 = 20;

impl Town {
    /// The streets that lie on the ground, at the height that they have without the ramps of bridges and tunnels.
    pub(crate) fn graded_streets(&self) -> Vec<GradedStreet> {
        let graded = |street: &TownStreet| GradedStreet {
            path: street.path.iter().zip(&street.grounds).map(|(at, &height)| Knot(at.extend(height))).collect(),
            width: street.width + 2.0 * street.pavement.map_or(VERGE, |width| width.clamp(VERGE, 2.0 * VERGE)),
        };
        let streets = self.streets.iter().filter(|street| street.level == 0).map(graded);
        let circle = |street: &TownStreet| {
            let GradedStreet { path, .. } = graded(street);
            let [before, end] = [2, 1].map(|back| path[path.len() - back].0);
            let path = vec![Knot(end.move_towards(before, 1.0)), Knot(end)];
            Some(GradedStreet { path, width: 2.0 * (street.turning_circle? + VERGE) })
        };
        let circles = self.streets.iter().filter(|it| it.level == 0 && it.turning_circle.is_some()).filter_map(circle);
        streets.chain(circles).chain(self.ground.terraces.iter().cloned()).collect()
    }

    /// What it was given to show besides its streets.
    #[doc(hidden)]
    pub fn scenery(&self) -> &Scenery {
        &self.ground.scenery
    }

    /// The squares that the town opened, and may furnish.
    #[doc(hidden)]
    pub fn own_squares(&self) -> &[Land] {
        &self.squares[..self.square_points.len()]
    }
}

impl TownStreet {
    pub(super) fn grown(path: Vec<Point>, rank: StreetRank, widths: StreetWidths) -> Self {
        let (course, demoted, heights, stepped, grounds) = Default::default();
        Self {
            path,
            course,
            demoted,
            heights,
            stepped,
            grounds,
            rank,
            width: rank.width_in(widths),
            usage: None,
            surface: None,
            pavement: None,
            source_id: None,
            extras: Json::default(),
            turning_circle: None,
            name: None,
            level: 0,
            fixed: false,
        }
    }

    /// Its turning circle, made `wider` by so many metres all round.
    pub(super) fn circle(&self, wider: f64) -> Option<Polygon> {
        let radius = self.turning_circle? + wider;
        let tip = self.tips()[1];
        let spoke = |side: u32| direction(360.0 * f64::from(side) / f64::from(CIRCLE_SIDES)).rotate(tip.direction());
        Some((0..CIRCLE_SIDES).map(|side| tip.b + spoke(side) * radius).collect::<Vec<_>>().into())
    }

    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Segment> + ExactSizeIterator + Clone + '_ {
        self.path.windows(2).map(|pair| Segment::new(pair[0], pair[1]))
    }

    pub fn length(&self) -> f64 {
        self.segments().map(Segment::length).sum()
    }

    pub fn ends(&self) -> [Point; 2] {
        [self.path[0], self.path[self.path.len() - 1]]
    }

    /// The first and the last segment, each pointing out of the street.
    pub(crate) fn tips(&self) -> [Segment; 2] {
        let last = self.path.len() - 1;
        [Segment::new(self.path[1], self.path[0]), Segment::new(self.path[last - 1], self.path[last])]
    }
}
