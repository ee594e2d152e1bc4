//! Roofs over any outline.
//!
//! A hipped roof is the straight skeleton of its outline. For a gable, the outline is drawn on past that wall, as if
//! the wing went further, and the hipped roof of the larger shape is cut off at the wall:
//!
//! ```text
//!     . . . .+-----------+. . . .
//!     . `.   |           |   .' .
//!     .   >--|---ridge---|--<   .
//!     . .'   |           |   `. .
//!     . . . .+-----------+. . . .
//!          gable       gable
//! ```
//!
//! However crooked the walls, the result is part of one unbroken surface, and each wall is raised to meet it.

mod ends;
mod extension;
pub mod skeleton;
mod surface;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::geometry::{Point, Point3, Polygon, Ring, Segment, TOUCH, boolean, normal_of, outset, ring};
use surface::Surface;

/// The roof reaches past a gable by this share of its overhang at the eaves.
const VERGE_SHARE: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RoofForm {
    Gable,
    Hip,
    Flat,
}

/// What a roof does at a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Slopes down to it, and overhangs.
    Eave,
    /// Ends in a gable, and overhangs.
    Gable,
    /// Ends in a gable on the line of the wall.
    Party,
    /// Runs into something taller.
    Abutment,
}

/// The edges of one ring, each with its role.
type Walls = Vec<(Segment, Role)>;

/// A pitched roof to be built.
#[derive(Clone, Copy, Debug)]
pub struct Design {
    /// Whether the ends of wings get gables rather than hips.
    pub gabled: bool,
    /// The elevation of the top of the walls, through whose outer edge the roof passes.
    pub base: f64,
    /// Degrees, lowered where the roof would rise too far.
    pub pitch: f64,
    /// Metres past the walls, at the eaves.
    pub overhang: f64,
    pub rise: Rise,
}

/// The most that a roof may rise over its walls: `fixed`, and `per_metre` of the way from eave to ridge.
#[derive(Clone, Copy, Debug)]
pub struct Rise {
    pub fixed: f64,
    pub per_metre: f64,
    /// Metres, whatever the span.
    pub most: f64,
}

#[derive(Clone, Debug)]
pub struct Roof {
    pub faces: Vec<Face>,
    /// The edge of the roof seen from above, overhangs included.
    pub rim: Polygon,
    /// Rise over run.
    pub slope: f64,
}

#[derive(Clone, Debug)]
pub struct Face {
    pub kind: FaceKind,
    /// Simple, planar, and anticlockwise seen from outside.
    pub ring: Vec<Point3>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceKind {
    Slope,
    /// Upright, from the top of a wall to the slopes. Its first side is the top of the wall.
    Gable,
    Flat,
}

/// `roles` follow [`Polygon::edges`]. None if the skeleton cannot be found.
pub fn pitched(outline: &Polygon, roles: &[Role], design: &Design) -> Option<Roof> {
    let mut roles = roles.iter().copied();
    let mut rings: Vec<Walls> = outline.rings().map(|each| straightened(ring::edges(each).zip(&mut roles))).collect();
    if design.gabled {
        ends::gable_wing_ends(&mut rings[0], &outline.holes);
    }
    let corners = |walls: &Walls| walls.iter().map(|(edge, _)| edge.a).collect::<Ring>();
    let outline = Polygon { outer: corners(&rings[0]), holes: rings[1..].iter().map(corners).collect() };
    let reach = |&(_, role): &(Segment, Role)| match role {
        Role::Eave => design.overhang,
        Role::Gable => design.overhang * VERGE_SHARE,
        Role::Party | Role::Abutment => 0.0,
    };
    let rim = outset::by_edge(&outline, &rings.iter().flatten().map(reach).collect::<Vec<_>>())?;
    let surface = match extension::past_gables(&outline, &rings) {
        Some(larger) => {
            let eaves = outset::by_edge(&larger, &vec![design.overhang; larger.edges().count()])?;
            Surface::new(skeleton::facets(&eaves)?, Some(&rim), design)
        }
        None => Surface::new(skeleton::facets(&rim)?, None, design),
    };
    let mut faces = surface.slopes();
    faces.extend(outline.edges().flat_map(|wall| surface.gables(wall)));
    Some(Roof { faces, rim, slope: surface.slope })
}

pub fn flat(outline: &Polygon, elevation: f64) -> Roof {
    let face = |ring: Ring| Face { kind: FaceKind::Flat, ring: ring.iter().map(|p| p.extend(elevation)).collect() };
    Roof { faces: simple_rings(outline.clone()).into_iter().map(face).collect(), rim: outline.clone(), slope: 0.0 }
}

impl Roof {
    /// The elevation of the roof over a point; none past its rim.
    pub fn height_at(&self, point: Point) -> Option<f64> {
        let covering = self.faces.iter().filter(|face| face.kind != FaceKind::Gable);
        let (face, depth) =
            covering.map(|face| (face, Polygon::from(face.plan()).depth(point))).max_by(|a, b| a.1.total_cmp(&b.1))?;
        let (corner, normal) = (face.ring[0], face.normal());
        (depth >= -TOUCH).then(|| corner.z - normal.truncate().dot(point - corner.truncate()) / normal.z)
    }
}

impl Face {
    /// Seen from above.
    pub fn plan(&self) -> Ring {
        self.ring.iter().map(|corner| corner.truncate()).collect()
    }

    pub fn normal(&self) -> Point3 {
        normal_of(&self.ring).unwrap_or(Point3::Z)
    }
}

/// Joins neighbours that lie on one line and have one role.
fn straightened(walls: impl Iterator<Item = (Segment, Role)>) -> Walls {
    let joined = |(first, before): (Segment, Role), (second, after): (Segment, Role)| {
        let whole = Segment::new(first.a, second.b);
        (before == after && whole.distance(first.b) <= TOUCH).then_some((whole, after))
    };
    let mut kept: Walls = Vec::new();
    for wall in walls {
        match kept.last_mut().and_then(|last| joined(*last, wall).zip(Some(last))) {
            Some((whole, last)) => *last = whole,
            None => kept.push(wall),
        }
    }
    if let Some(whole) = joined(kept[kept.len() - 1], kept[0]) {
        kept[0] = whole;
        kept.pop();
    }
    kept
}

/// The polygon, cut through each of its holes.
fn simple_rings(polygon: Polygon) -> Vec<Ring> {
    if polygon.holes.is_empty() {
        return vec![polygon.outer];
    }
    let (low, high) = polygon.bounds();
    let cut = |hole: &Ring| {
        let (bottom, top) = crate::geometry::bounds(hole.iter().copied());
        [low.x - 1.0, high.x + 1.0].map(|x| Point::new(x, bottom.y.midpoint(top.y))).to_vec()
    };
    let cuts: Vec<_> = polygon.holes.iter().map(cut).collect();
    boolean::slice(&polygon, &cuts).into_iter().map(|piece| piece.outer).collect()
}
