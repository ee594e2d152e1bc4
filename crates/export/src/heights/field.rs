//! The finished ground, sampled at even steps.

use frontage_generators::{
    geometry::{Aabb, Point, Point3, bounds, boxes, normal_of, ring},
    terrain::{CELL, Facet, Ground},
    world::{Fidelity, Layout, Outdoors, Parcel, Place, STREET_LEVEL},
};
use glam::{IVec2, UVec2};

/// Metres between samples from which the nodes under each are worked out alone, as most of a tile's would go unused.
const SPARSE: f64 = 3.0 * CELL;
/// Metres under a ground floor that the land is kept, so that none shows in a house which is dug into a slope.
const UNDER_FLOOR: f64 = 0.2;
/// Metres outside a facet at which a sample is still on it. Samples often lie exactly on an edge.
const ON_EDGE: f64 = 1e-6;

/// Square, with the north row first.
pub struct Field {
    pub area: Aabb,
    pub side: u32,
    pub heights: Vec<f32>,
}

impl Field {
    /// The bare land, cut and filled for its streets, and the bed of its water.
    pub fn of(ground: &Ground, area: Aabb, side: u32) -> Self {
        let mut field = Self { area, side, heights: Vec::new() };
        let is_sparse = field.cell().max_element() > SPARSE;
        let height = |at: Point| if is_sparse { between_nodes(ground, at) } else { ground.solid_height(at) };
        field.heights = field.samples_in(area).map(|(_, at)| height(at) as f32).collect();
        field
    }

    pub fn cell(&self) -> Point {
        (self.area.1 - self.area.0) / f64::from(self.side - 1)
    }

    /// Lays an entry's pavements and gardens.
    pub fn lay(&mut self, place: &Place) {
        if !matches!(place.layout, Layout::Land) {
            place.outdoors(Fidelity::FAR.lod).iter().for_each(|outdoors| self.lay_outdoors(outdoors));
        }
        for parcel in &place.parcels {
            if parcel.land.as_ref().is_none_or(|land| boxes::meet(land.shape.bounds(), self.area)) {
                place.outdoors_of(parcel, None, Fidelity::FAR).iter().for_each(|outdoors| self.lay_outdoors(outdoors));
            }
        }
    }

    /// Takes the land out of what stands on a parcel.
    pub fn dig(&mut self, parcel: &Parcel) {
        let of_model = parcel.model.as_ref().map(|placed| placed.elevation);
        let Some(floor) = parcel.building.as_ref().map(|building| building.elevation()).or(of_model) else { return };
        for footprint in parcel.footprint() {
            for (index, _) in self.samples_in(footprint.bounds()).filter(|&(_, at)| footprint.contains(at)) {
                self.heights[index] = self.heights[index].min((floor - UNDER_FLOOR) as f32);
            }
        }
    }

    fn lay_outdoors(&mut self, outdoors: &Outdoors) {
        for surface in outdoors.surfaces.iter().filter(|it| it.level != STREET_LEVEL || it.dug_to.is_some()) {
            outdoors.drape(surface, surface.level, &mut |facet| self.lay_facet(facet, outdoors));
        }
    }

    fn lay_facet(&mut self, facet: &Facet, Outdoors { frame, .. }: &Outdoors) {
        let placed = |at: Point3| (frame.origin + frame.x_axis.rotate(at.truncate())).extend(at.z);
        let corners: Vec<Point3> = facet.iter().map(|corner| placed(corner.at)).collect();
        let Some(normal) = normal_of(&corners).filter(|normal| normal.z > 0.0) else { return };
        let outline: Vec<Point> = corners.iter().map(|corner| corner.truncate()).collect();
        let [lowest, highest] = [f64::min, f64::max].map(|pick| corners.iter().map(|it| it.z).fold(corners[0].z, pick));
        for (index, at) in self.samples_in(bounds(outline.iter().copied())) {
            // By area, since a facet may have two corners a hair apart, whose edge points anywhere.
            if ring::edges(&outline).all(|edge| edge.vector().perp_dot(at - edge.a) >= -ON_EDGE) {
                let height = corners[0].z - normal.truncate().dot(at - outline[0]) / normal.z;
                // The plane of a sliver is not to be trusted beyond its corners.
                self.heights[index] = height.clamp(lowest, highest) as f32;
            }
        }
    }

    /// The index and the point of each sample in a box, in their order.
    fn samples_in(&self, area: Aabb) -> impl Iterator<Item = (usize, Point)> + use<> {
        let (low, high) = boxes::grown(area, ON_EDGE);
        let (origin, cell, side) = (self.area.0, self.cell(), self.side);
        let first = ((low - origin) / cell).ceil().as_uvec2();
        let end = (((high - origin) / cell).floor() + 1.0).as_uvec2().min(UVec2::splat(side));
        let samples = (first.y..end.y).rev().flat_map(move |y| (first.x..end.x).map(move |x| UVec2::new(x, y)));
        samples.map(move |at| (((side - 1 - at.y) * side + at.x) as usize, origin + at.as_dvec2() * cell))
    }
}

/// As [`Ground::solid_height`], from the three nodes of the point's triangle.
fn between_nodes(ground: &Ground, at: Point) -> f64 {
    let corner = (at / CELL).floor();
    let share = at / CELL - corner;
    let third = if share.x >= share.y { IVec2::X } else { IVec2::Y };
    let [first, second, last] = [IVec2::ZERO, third, IVec2::ONE].map(|step| ground.lone_node(corner.as_ivec2() + step));
    first + (second - first) * share.max_element() + (last - second) * share.min_element()
}
