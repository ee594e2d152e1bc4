//! The land of a terrain that no entry covers, out to the horizon.
//!
//! It is a quadtree of squares on the ground's lattice, which are single cells where they meet an entry and grow with
//! the distance from all entries. A square beside smaller ones has a corner in the middle of that side, so no crack
//! opens between them.

mod country;
mod focus;
mod planting;
mod roads;
mod rows;
mod shores;

pub use focus::Focus;
use glam::IVec2;

use super::{
    Cover, Outdoors,
    claims::Rank,
    rivals::{Rivals, bounds_of},
};
use crate::{
    Color,
    document::{Entry, Input},
    geometry::{Aabb, Point, Polygon, boolean, boxes},
    kit::Material,
    terrain::{CELL, Corner, Facet, Ground},
    theme::Countryside,
};
use country::Country;

/// Metres from the entries to the edge of the land, unless the terrain says.
const HORIZON: f64 = 4000.0;
/// Cells along the side of each of the four first squares, which reach past any coordinate, and of the largest that is
/// drawn.
const ROOT: i32 = 1 << 25;
const LARGEST: i32 = 128;
/// Cells along a square that is cut round the entries as one. The focus makes all of such a square single cells.
const TILE: i32 = 8;
/// The bits of the hash by which heights are remembered. Each node is asked for some twenty times.
const REMEMBERED: u32 = 13;

/// Planar, convex and anticlockwise.
pub struct LandFacet {
    pub cover: Cover,
    pub material: Material,
    pub corners: Vec<(Corner, Color)>,
}

#[derive(Clone, Copy)]
struct Square {
    /// Its south-west node, and its side in cells.
    node: IVec2,
    side: i32,
}

struct Mesher<'a> {
    focus: &'a Focus,
    rivals: &'a Rivals,
    horizon: f64,
    /// The box that is being laid.
    asked: Aabb,
    /// For each hash of a node, the latest one and its height.
    heights: Vec<(IVec2, f64)>,
    country: Country<'a>,
}

pub(super) fn outdoors(entry: &Entry, focus: &Focus, rivals: &Rivals) -> Outdoors {
    let terrain = entry.ground.terrain().expect("the land has a terrain");
    let horizon = terrain.horizon.unwrap_or(HORIZON);
    let mut mesher = Mesher::new(&entry.ground, focus, rivals, horizon);
    for area in asked_of(entry).filter(|_| horizon > 0.0) {
        mesher.asked = area;
        Square { node: IVec2::splat(-ROOT), side: 2 * ROOT }
            .quarters()
            .into_iter()
            .for_each(|it| mesher.lay(it, false, 0.0));
    }
    mesher.country.outdoors
}

/// None for an entry that has no theme.
pub(super) fn countryside_of(entry: &Entry) -> Option<Countryside> {
    match entry.input {
        Input::Town(town) => Some(town.ground.countryside.clone()),
        Input::Block(block) => Some(block.theme().land.clone()),
        Input::Row(row) => Some(row.theme().land.clone()),
        _ => None,
    }
}

/// The water in some shapes of the document's, with its bed and its quays.
pub(super) fn water_over(entry: &Entry, shapes: &[Polygon]) -> Option<Outdoors> {
    let focus = Focus::at(shapes.first()?.outer[0], countryside_of(entry).unwrap_or_default());
    let rivals = Rivals::default();
    let mut mesher = Mesher::new(&entry.ground, &focus, &rivals, 0.0);
    let frame = mesher.country.outdoors.frame;
    let shapes: Vec<Polygon> = shapes.iter().map(|shape| frame.localised(shape)).collect();
    for area in asked_of(entry) {
        mesher.asked = area;
        mesher.lay_water(&shapes, CELL);
    }
    Some(mesher.country.outdoors)
}

fn asked_of<'a>(entry: &'a Entry) -> impl Iterator<Item = Aabb> + 'a {
    entry.within.as_deref().unwrap_or(&[[Point::MIN, Point::MAX]]).iter().map(|&area| area.into())
}

impl Square {
    fn area(self) -> Aabb {
        (self.node.as_dvec2() * CELL, (self.node + self.side).as_dvec2() * CELL)
    }

    fn quarters(self) -> [Self; 4] {
        let side = self.side / 2;
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|step| Self { node: self.node + step * side, side })
    }
}

impl<'a> Mesher<'a> {
    fn new(ground: &Ground, focus: &'a Focus, rivals: &'a Rivals, horizon: f64) -> Self {
        let heights = vec![(IVec2::MAX, 0.0); 1 << REMEMBERED];
        Self { focus, rivals, horizon, asked: Aabb::default(), heights, country: Country::new(ground, focus) }
    }

    /// `is_clear` says that nothing is known to cut it. What is planted on it is as simple as on a square that is
    /// `coarseness` metres wide, so that the fine squares along a far shore have far trees.
    fn lay(&mut self, square: Square, mut is_clear: bool, coarseness: f64) {
        let area @ (low, high) = square.area();
        if low.cmpge(self.asked.1).any() || high.cmple(self.asked.0).any() || !self.focus.is_within(area, self.horizon)
        {
            return;
        }
        let frame = self.country.outdoors.frame;
        if !is_clear && !self.focus.cuts(area) {
            let middle = low.midpoint(high);
            let is_taken = self.rivals.block(Rank::Land, frame, frame.to_local(middle), 0.0);
            if is_taken && !self.country.outdoors.ground.waters().is_wet(middle) {
                return;
            }
            is_clear = true;
        }
        if !is_clear && square.side == TILE {
            let tile = vec![Polygon::rectangle(frame.to_local(low), frame.to_local(high))];
            let ground = self.country.outdoors.ground.clone();
            let metres = coarseness.max(self.focus.finest_in(area));
            let wet = self.lay_water(&tile, metres);
            let free = self.rivals.leave(Rank::Land, frame, tile);
            for piece in if wet.is_empty() { free } else { boolean::difference(&free, &wet) } {
                ground.drape(&piece, frame, &mut |facet| self.add(facet, metres));
            }
        } else if square.side > LARGEST || self.focus.divides(area) {
            let is_for_water = square.side <= LARGEST && !self.focus.divides_land(area);
            let coarseness = coarseness.max(if is_for_water { high.x - low.x } else { 0.0 });
            square.quarters().into_iter().for_each(|quarter| self.lay(quarter, is_clear, coarseness));
        } else {
            self.lay_whole(square, coarseness.max(high.x - low.x));
        }
    }

    /// Lays what is wet of some shapes, cut exactly at the shore, and returns that.
    fn lay_water(&mut self, shapes: &[Polygon], metres: f64) -> Vec<Polygon> {
        let Outdoors { ground, frame, .. } = &self.country.outdoors;
        let (bed, frame) = (ground.bed(), *frame);
        let water = ground.waters().within_frame(frame, boxes::grown(bounds_of(shapes), 1.0));
        if water.is_empty() {
            return water;
        }
        let wet = boolean::intersection(shapes, &water);
        wet.iter().for_each(|piece| bed.drape(piece, frame, &mut |facet| self.add(facet, metres)));
        for line in Outdoors::shore_of(&wet, &water) {
            let middle = frame.to_world(line.middle());
            if middle.cmpge(self.asked.0).all() && middle.cmplt(self.asked.1).all() {
                self.country.outdoors.add_quay(line);
            }
        }
        wet
    }

    fn lay_whole(&mut self, Square { node, side }: Square, metres: f64) {
        let mut rim = Vec::with_capacity(8);
        let mut at = node;
        for way in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            rim.push(self.corner(at, side));
            if self.focus.divides(Square { node: node - way.perp() * side, side }.area()) {
                rim.push(self.corner(at + way * (side / 2), side));
            }
            at += way * side;
        }
        if let [a, b, c, d] = rim[..] {
            self.add(&[a, b, c], metres);
            self.add(&[a, c, d], metres);
        } else {
            let middle = self.corner(node + side / 2, side);
            (0..rim.len()).for_each(|index| self.add(&[middle, rim[index], rim[(index + 1) % rim.len()]], metres));
        }
    }

    /// Its slope is measured over `side` cells each way.
    fn corner(&mut self, node: IVec2, side: i32) -> Corner {
        let Outdoors { ground, frame, .. } = &self.country.outdoors;
        let mut height = |node: IVec2| {
            let hash = (node.x.wrapping_mul(73_856_093) ^ node.y.wrapping_mul(19_349_663)) as u32;
            let known = &mut self.heights[(hash.wrapping_mul(0x9e37_79b9) >> (32 - REMEMBERED)) as usize];
            if known.0 != node {
                *known = (node, ground.lone_node(node));
            }
            known.1
        };
        let rises = [IVec2::X, IVec2::Y].map(|way| height(node + way * side) - height(node - way * side));
        let at = (node.as_dvec2() * CELL - frame.origin).extend(height(node));
        Corner { at, gradient: Point::from(rises) / (2.0 * CELL * f64::from(side)) }
    }

    /// Adds what was asked for of a facet of a square that is so many metres wide.
    fn add(&mut self, facet: &Facet, metres: f64) {
        let origin = self.country.outdoors.frame.origin;
        let (low, high) = (self.asked.0 - origin, self.asked.1 - origin);
        if facet.iter().all(|corner| boxes::meet((corner.at.truncate(), corner.at.truncate()), (low, high))) {
            return self.country.cover(facet, metres);
        }
        let sides = [(Point::X, low), (Point::Y, low), (Point::NEG_X, high), (Point::NEG_Y, high)];
        let inside = |part: Vec<Corner>, (way, limit): (Point, Point)| {
            Corner::clipped(&part, |at| way.dot(at.truncate() - limit))
        };
        self.country.cover(&sides.into_iter().fold(facet.to_vec(), inside), metres);
    }
}
