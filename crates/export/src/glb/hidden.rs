//! Removes the triangles that lie inside other things, such as the back of a beam on a wall.
//!
//! From open air one sees the fronts of faces, and from inside a solid their backs. So a triangle is hidden if the
//! rays from just above every part of it meet backs. That holds in a room or a deep porch as well as in the street.

use frontage_generators::geometry::Norm;
use glam::Vec3;

use super::{faces::doubled_area, geometry::Geometry, rays::Rays};

/// Metres above a triangle at which its rays start: inside whatever lies against it.
const LIFT: f32 = 0.002;
/// Metres between the points that are tried, as long as a side has no more than so many steps.
const SPACING: f32 = 0.3;
const MOST_STEPS: f32 = 8.0;
/// Metres by which the points at its corners are drawn in. What shows of a triangle past them is too thin to miss.
const MARGIN: f32 = 0.003;
/// Unit vectors along two tangents and the normal, spread unevenly so that none runs along a wall.
const DIRECTIONS: [[f32; 3]; 7] = [
    [0.11, 0.07, 0.991],
    [0.74, 0.31, 0.597],
    [-0.68, 0.43, 0.594],
    [-0.13, -0.79, 0.599],
    [0.21, 0.83, 0.517],
    [0.66, -0.57, 0.489],
    [-0.81, -0.33, 0.485],
];
/// The slope of the rays that leave a triangle over its sides.
const GRAZING: f32 = 0.25;
/// By how many the backs that a point sees must outnumber the fronts: at a triangle's middle, and elsewhere on it.
const LEAD_AT_MIDDLE: i32 = 3;
const LEAD: i32 = 2;

/// Only these hide one another, so that a mesh stays whole when another one is moved or switched off.
pub fn remove<'a>(solids: impl Iterator<Item = &'a mut Geometry>) {
    let mut solids: Vec<&mut Geometry> = solids.collect();
    let all = solids.iter().flat_map(|solid| (0..solid.triangles.len()).map(|triangle| solid.corners(triangle)));
    let rays = Rays::at(all.collect());
    for solid in &mut solids {
        **solid = solid.part((0..solid.triangles.len()).filter(|&triangle| !is_hidden(&rays, solid.corners(triangle))));
    }
}

fn is_hidden(rays: &Rays, corners @ [a, b, c]: [Vec3; 3]) -> bool {
    let normal = doubled_area(corners).unit();
    if !normal.is_finite() {
        return true;
    }
    let (one, other) = normal.any_orthonormal_pair();
    let directions = DIRECTIONS.map(|[x, y, z]| one * x + other * y + normal * z);
    let middle = (a + b + c) / 3.0;
    let is_buried = |point: Vec3, lead| is_inside(rays, point + normal * LIFT, &directions, lead);
    if !is_buried(middle, LEAD_AT_MIDDLE) {
        return false;
    }
    let [a, b, c] = drawn_in(corners);
    // A panel that stands off a wall hides it from the front, and still leaves a glimpse from the side.
    let is_glimpsed = |(from, to): (Vec3, Vec3)| {
        let direction = ((to - from).cross(normal).unit() + normal * GRAZING).unit();
        direction.y > -GRAZING && rays.cast(from.midpoint(to) + normal * LIFT, direction).is_none()
    };
    if [(a, b), (b, c), (c, a)].into_iter().any(is_glimpsed) {
        return false;
    }
    let longest = [b - a, c - b, a - c].map(Norm::norm).into_iter().fold(0.0, f32::max);
    let steps = (longest / SPACING).ceil().clamp(1.0, MOST_STEPS) as u32;
    let at = |(i, j): (u32, u32)| a + ((b - a) * i as f32 + (c - a) * j as f32) / steps as f32;
    // The points of a sliver crowd together, and those that come near the last one tell nothing new.
    let mut last = middle;
    let is_new =
        |point: &Vec3| (*point - last).norm() > SPACING / 2.0 && std::mem::replace(&mut last, *point) != *point;
    let grid = (0..=steps).flat_map(|i| (0..=steps - i).map(move |j| (i, j))).map(at);
    [a, b, c].into_iter().chain(grid.filter(|_| steps > 1).filter(is_new)).all(|point| is_buried(point, LEAD))
}

/// The triangle whose sides are `MARGIN` inside these, or half as far from its middle if it is too small for that.
fn drawn_in(corners @ [a, b, c]: [Vec3; 3]) -> [Vec3; 3] {
    let sides = [c - b, a - c, b - a].map(Norm::norm);
    let perimeter: f32 = sides.iter().sum();
    let incentre = (a * sides[0] + b * sides[1] + c * sides[2]) / perimeter;
    let inradius = doubled_area(corners).norm() / perimeter;
    corners.map(|corner| corner + (incentre - corner) * (MARGIN / inradius).min(0.5))
}

fn is_inside(rays: &Rays, point: Vec3, directions: &[Vec3], lead: i32) -> bool {
    let mut backs = 0;
    for &direction in directions {
        match rays.cast(point, direction) {
            Some(hit) => backs += if hit.is_from_behind { 1 } else { -1 },
            None if direction.y > 0.0 => return false,
            // A building has no underside, so a ray that leaves downward tells nothing.
            None => {}
        }
        if backs >= lead || backs <= -LEAD {
            break;
        }
    }
    backs >= lead
}
