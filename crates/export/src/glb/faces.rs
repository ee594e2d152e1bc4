//! The flat faces that a primitive's triangles make up.

use frontage_generators::geometry::Norm;
use glam::{Vec2, Vec3};

use super::geometry::Geometry;

/// The cosine between the normals of two triangles that still lie in one plane.
const FLAT: f32 = 0.9999;

/// Triangles that follow one another, share vertices and lie in one plane.
pub struct Face {
    pub triangles: Vec<usize>,
    pub area: f32,
    /// Unit vectors in its plane, of which the first runs along its longer side.
    axes: [Vec3; 2],
    /// The corner of its box along those axes, and the size of that.
    low: Vec2,
    pub size: Vec2,
}

impl Face {
    /// Metres from the corner of its box.
    pub fn flattened(&self, position: Vec3) -> Vec2 {
        Vec2::from(self.axes.map(|axis| axis.dot(position))) - self.low
    }

    /// Its mean width, which is that of a bar even where the bar bends.
    pub fn width(&self) -> f32 {
        self.area / self.size.x.max(f32::MIN_POSITIVE)
    }
}

pub fn faces_of(geometry: &Geometry) -> Vec<Face> {
    let mut groups: Vec<(Vec3, Vec<usize>)> = Vec::new();
    let mut latest_group = vec![usize::MAX; geometry.positions.len()];
    for (triangle, indices) in geometry.triangles.iter().enumerate() {
        let normal = doubled_area(geometry.corners(triangle)).unit_or(Vec3::ZERO);
        let mut touched = indices.iter().map(|&index| latest_group[index as usize]);
        let found = touched.find(|&group| groups.get(group).is_some_and(|(other, _)| other.dot(normal) > FLAT));
        let group = found.unwrap_or_else(|| {
            groups.push((normal, Vec::new()));
            groups.len() - 1
        });
        groups[group].1.push(triangle);
        indices.iter().for_each(|&index| latest_group[index as usize] = group);
    }
    groups.into_iter().map(|(normal, triangles)| measured(geometry, normal, triangles)).collect()
}

/// Its box lies along the side of its first triangle that makes it smallest.
fn measured(geometry: &Geometry, normal: Vec3, triangles: Vec<usize>) -> Face {
    let boxed = |side: Vec3| {
        let along = side.unit_or(Vec3::X);
        let axes = [along, normal.cross(along)];
        let corners = triangles.iter().flat_map(|&triangle| geometry.corners(triangle));
        let flat = corners.map(|corner| Vec2::from(axes.map(|axis| axis.dot(corner))));
        let (low, high) = flat.fold((Vec2::MAX, Vec2::MIN), |(low, high), it| (low.min(it), high.max(it)));
        let size = high - low;
        if size.x >= size.y {
            (axes, low, size)
        } else {
            ([axes[1], -along], Vec2::new(low.y, -high.x), Vec2::new(size.y, size.x))
        }
    };
    let [a, b, c] = geometry.corners(triangles[0]);
    let boxes = [b - a, c - b, a - c].map(boxed);
    let smaller = |a: ([Vec3; 2], Vec2, Vec2), b: ([Vec3; 2], Vec2, Vec2)| {
        if b.2.element_product() < a.2.element_product() { b } else { a }
    };
    let (axes, low, size) = smaller(smaller(boxes[0], boxes[1]), boxes[2]);
    let area = triangles.iter().map(|&triangle| doubled_area(geometry.corners(triangle)).norm() / 2.0).sum();
    Face { triangles, area, axes, low, size }
}

/// Along the triangle's normal.
pub fn doubled_area([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a)
}
