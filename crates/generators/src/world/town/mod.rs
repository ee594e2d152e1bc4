//! What a town has besides its blocks: streets, squares, bridges, its wall, and the land round it.

mod arches;
mod bridges;
mod country;
mod crossings;
mod harbour;
mod rampart;
mod scenery;
mod squares;
mod tiling;
mod traffic;

pub use rampart::{Bearing, Gatehouse, Rampart, Tower, WaterGate};

use super::{
    Lod, Outdoors,
    claims::{Claim, Rank},
    rivals::Rivals,
};
use crate::{
    document::Entry,
    geometry::{Aabb, Frame, Point, Polygon, Segment, boolean, bounds, boxes, snap},
    order::SortByNumber,
    terrain::Waters,
    town::{SHORE, Town, Unbuilt},
};

/// Metres past a town's boundary and streets that its paving and the roads that leave it can reach.
pub(super) const OUTSKIRTS: f64 = 200.0;
/// Metres across the widest thing that goes with its middle, and so may reach out of a box that was asked for.
pub(super) const WIDEST_THING: f64 = 120.0;

/// The part of a town that was asked for, while its ground is laid.
struct TownGround<'a> {
    town: &'a Town,
    entry: &'a Entry<'a>,
    rivals: &'a Rivals,
    lod: Lod,
    outdoors: Outdoors,
}

/// How much there is of what can be vast in a town of few streets, told without laying any of it.
pub struct Amounts {
    /// Square metres that are sure to be fields or orchards.
    pub farmland: f64,
    pub bridge_spans: usize,
    pub battlements: usize,
    pub towers: usize,
}

pub fn amounts(entry: &Entry, town: &Town) -> Amounts {
    let rivals = Rivals::default();
    let ground = TownGround::new(entry, town, &rivals, Lod::Far);
    Amounts {
        farmland: ground.least_farmland(),
        bridge_spans: ground.count_spans(),
        battlements: ground.least_battlements(),
        towers: town.wall.iter().flat_map(|wall| &wall.towers).filter(|&&at| entry.holds(at)).count(),
    }
}

/// Only other towns ever look at these, since every other entry is stronger.
pub(super) fn claims(town: &Town, waters: &Waters) -> Vec<Claim> {
    let Unbuilt { paving, tracks, footways, steps, pavements, .. } = &town.ground;
    let paved = [paving, tracks, footways, steps, pavements].into_iter().flatten();
    let streets = paved.map(|piece| Claim::new(Rank::TownStreet, town.ground.frame.placed(piece)));
    let frame = town.ground.frame;
    let trails = country::trails(town, frame).into_iter().map(|trail| frame.placed(&trail.shape));
    let inland = inland(town, waters, frame).into_iter().map(|land| frame.placed(&land));
    let country: Vec<Polygon> = if waters.is_empty() { vec![town.boundary.clone().into()] } else { inland.collect() };
    streets.chain(trails.chain(country).map(|land| Claim::new(Rank::Country, land))).collect()
}

/// Its boundary less its shores, which it leaves to the land unless it paves them. It is in the frame's coordinates.
fn inland(town: &Town, waters: &Waters, frame: Frame) -> Vec<Polygon> {
    let boundary = frame.localised(&town.boundary.clone().into());
    let shores = waters.with_margin(frame, boxes::grown(boundary.bounds(), 1.0), SHORE);
    if shores.is_empty() { vec![boundary] } else { boolean::difference([&boundary], &shores) }
}

pub(super) fn outdoors(entry: &Entry, town: &Town, rivals: &Rivals, lod: Lod) -> Vec<Outdoors> {
    let mut ground = TownGround::new(entry, town, rivals, lod);
    let mut farmed = Vec::new();
    let ways = ground.ways();
    if lod > Lod::Map {
        ways.iter().for_each(|ways| ground.add_scenery(ways));
        ground.furnish_squares();
        ground.mark_streets();
        ground.add_bridges();
        farmed = ground.lay_out_country();
    }
    ground.tile(farmed);
    ground.add_water_bridges();
    if lod > Lod::Map {
        ground.open_trenches();
        ground.span_lanes();
        for street in &town.streets {
            let stepped = street.segments().zip(&street.stepped).filter(|(_, is_stepped)| **is_stepped);
            stepped.for_each(|(line, _)| ground.outdoors.add_flight(line, street.width));
        }
    }
    ground.outdoors.rampart = ground.rampart();
    ways.iter().for_each(|ways| ground.add_ramparts(ways));
    ground.harbour().into_iter().chain([ground.outdoors]).collect()
}

/// The stretches of a line, in the document's coordinates, that were asked for and lie on no rival's lots.
pub(super) fn stretches(line: &[Point], entry: &Entry, rivals: Option<&Rivals>) -> Vec<Vec<Point>> {
    let parts_of = |ends: &[Point]| {
        let segment = Segment::new(ends[0], ends[1]);
        let near = |rivals: &Rivals| {
            rivals.near(Frame::at(Point::ZERO), bounds(ends.iter().copied()), |rival| rival.claim.rank == Rank::Lots)
        };
        let lots = rivals.map(near).unwrap_or_default();
        let box_corners = entry.within.iter().flatten().flatten();
        let at_boxes = box_corners.flat_map(|&corner| ((corner - segment.a) / segment.vector()).to_array());
        let crossings = lots.iter().flat_map(Polygon::edges).filter_map(|edge| segment.meets(edge));
        let at_lots = crossings.filter(|(_, on_edge)| (0.0..=1.0).contains(on_edge)).map(|(share, _)| share);
        let mut shares: Vec<f64> = at_boxes.chain(at_lots).filter(|&share| share > 0.0 && share < 1.0).collect();
        shares.extend([0.0, 1.0]);
        shares.sort_by_number(|&share| share);
        let is_kept = |part: &Segment| {
            part.a != part.b && entry.holds(part.middle()) && !lots.iter().any(|land| land.contains(part.middle()))
        };
        let parts = shares.windows(2).map(|ends| Segment::new(snap(segment.at(ends[0])), snap(segment.at(ends[1]))));
        parts.filter(is_kept).collect::<Vec<_>>()
    };
    let parts: Vec<Segment> = line.windows(2).flat_map(parts_of).collect();
    let points = |stretch: &[Segment]| std::iter::once(stretch[0].a).chain(stretch.iter().map(|part| part.b)).collect();
    parts.chunk_by(|before, after| before.b == after.a).map(points).collect()
}

impl<'a> TownGround<'a> {
    fn new(entry: &'a Entry, town: &'a Town, rivals: &'a Rivals, lod: Lod) -> Self {
        let outdoors =
            Outdoors::of_street(town.ground.frame.origin).on(&entry.ground).finished_as(town.ground.finishes);
        Self { town, entry, rivals, lod, outdoors }
    }

    /// Converts from the document's coordinates.
    fn local(&self, point: Point) -> Point {
        self.outdoors.frame.to_local(point)
    }

    /// Converts from the coordinates that the town was laid out in.
    fn of_ground(&self, shape: &Polygon) -> Polygon {
        shape.map(|point| self.local(self.town.ground.frame.to_world(point)))
    }

    fn boundary(&self) -> Polygon {
        self.outdoors.frame.localised(&self.town.boundary.clone().into())
    }

    fn shows(&self, at: Point) -> bool {
        self.entry.holds(self.outdoors.frame.to_world(at))
    }

    /// Whether a thing of this radius would stand on the land of another entry.
    fn is_blocked(&self, at: Point, radius: f64) -> bool {
        self.rivals.block(Rank::TownStreet, self.outdoors.frame, at, radius)
    }

    /// The parts of a box that were asked for.
    fn shown_of(&self, (low, high): Aabb) -> Vec<Polygon> {
        let Some(boxes) = &self.entry.within else { return vec![Polygon::rectangle(low, high)] };
        let parts = boxes.iter().map(|&[from, to]| (self.local(from).max(low), self.local(to).min(high)));
        parts.filter(|(from, to)| from.cmplt(*to).all()).map(|(from, to)| Polygon::rectangle(from, to)).collect()
    }

    /// The parts of a shape that were asked for.
    fn clipped(&self, shape: Polygon) -> Vec<Polygon> {
        if self.entry.within.is_none() {
            vec![shape]
        } else {
            boolean::intersection([&shape], &self.shown_of(shape.bounds()))
        }
    }
}
