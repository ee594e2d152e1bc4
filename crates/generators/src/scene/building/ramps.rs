//! The ramps of a car park.

use super::{Builder, FLOORING};
use crate::{
    Color,
    geometry::{Point, Point3, Polygon, ring},
    kit::Material,
    plan::{Flooring, Stair},
    scene::drawing::{Panel, Tag},
};

/// Metres through the slab.
const SLAB: f64 = 0.22;
/// Metres across the kerb on each side, and up from the slab to its top.
const KERB: (f64, f64) = (0.15, 0.18);
const PAINT: Color = Color::hex(0xe8c23a);
/// Metres by which paint lies over the slab, so that it does not flicker.
const FILM: f64 = 0.01;
/// Half of an arrow that points up the ramp, in metres from the middle of that.
const ARROW: [(f64, f64); 3] = [(0.15, -1.5), (0.15, 0.4), (0.55, 0.4)];
const ARROW_TIP: f64 = 1.5;

impl Builder<'_> {
    /// A sloping slab between two painted kerbs, with an arrow on it.
    pub(super) fn add_ramp(&mut self, ramp: &Stair, tag: Tag) {
        let [bottom, top] = [0, ramp.path.len() - 1].map(|end| ramp.path[end].z + FLOORING);
        let side = ring::edge(&ramp.polygon, 1);
        let Point { x: width, y: length } = ramp.shape().size();
        // The slab thins to an edge at its foot, or it would show through the ceiling of the floor below.
        let toe = SLAB / (top - bottom) * length;
        let slab = [(0.0, bottom), (toe, bottom), (length, top - SLAB), (length, top)];
        let kerb = [(0.0, bottom), (length, top), (length, top + KERB.1), (0.0, bottom + KERB.1)];
        let plane = |inset: f64| Panel::new(side, 0.0, 0.0).forward(-inset).plane();
        let section = |corners: [(f64, f64); 4]| Polygon::from(corners.map(Point::from).to_vec());
        let concrete = self.indoors().floor(Flooring::Concrete, None).shade(1.15);
        self.drawing.mesh(tag, concrete.material).extruded(&section(slab), plane(0.0), width, concrete.color);
        let mesh = self.drawing.mesh(tag, Material::Plain);
        for inset in [0.0, width - KERB.0] {
            mesh.extruded(&section(kerb), plane(inset), KERB.0, PAINT);
        }
        let middle = ramp.polygon[0].midpoint(ramp.polygon[2]).extend(bottom.midpoint(top) + FILM);
        let across = ring::edge(&ramp.polygon, 0).direction().extend(0.0);
        let up = side.direction().extend((top - bottom) / length);
        let left = ARROW.into_iter().rev().map(|(x, y)| (-x, y));
        let corners = ARROW.into_iter().chain([(0.0, ARROW_TIP)]).chain(left);
        mesh.face(&corners.map(|(x, y)| middle + across * x + up * y).collect::<Vec<Point3>>(), PAINT);
    }
}
