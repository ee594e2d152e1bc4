//! Fills the arrays of a batch. Here coordinates turn Y-up and shrink to 32 bits, and textures are laid on.

use glam::{DAffine3, Mat4, Vec3};

use super::{Batch, Bounds};
use crate::{
    Color,
    geometry::{Point, Point3},
    kit::{Material, Mesh},
    parts::Substitute,
};

impl Batch {
    pub(super) fn new(name: String, material: Material) -> Self {
        Self { name, material, ..Self::default() }
    }

    pub(super) fn add_instance(&mut self, matrix: Mat4, color: Color, owner: u32) {
        self.matrices.push(matrix.to_cols_array());
        self.colors.push(color.0);
        self.owners.push(owner);
    }

    /// One more part of a merged mesh.
    pub(super) fn add_run(&mut self, mesh: &Mesh, surface: Substitute, rigid: DAffine3, owner: u32) {
        if self.matrices.is_empty() {
            self.add_instance(Mat4::IDENTITY, Color::WHITE, owner);
        }
        self.owner_ranges.push([self.triangles.len() as u32, owner]);
        self.add_mesh(mesh, surface, rigid);
    }

    pub(super) fn add_mesh(&mut self, mesh: &Mesh, surface: Substitute, rigid: DAffine3) {
        let (first, vertices) = (self.positions.len(), || mesh.vertices.iter());
        self.positions.extend(vertices().map(|vertex| rigid.transform_point3(vertex.position).as_vec3().to_array()));
        self.normals.extend(vertices().map(|vertex| rigid.transform_vector3(vertex.normal).as_vec3().to_array()));
        self.vertex_colors
            .extend(vertices().map(|vertex| if surface.is_tinted { vertex.color.0 } else { Color::WHITE.0 }));
        self.triangles.extend(mesh.triangles.iter().map(|triangle| triangle.map(|index| first as u32 + index)));
        let in_repeats = |metres: Point| (metres * Point::from(surface.repeats)).as_vec2().to_array();
        self.uvs
            .extend(vertices().map(|it| in_repeats(uv(it.position, if it.is_draped { Point3::Z } else { it.normal }))));
        for &(index, place) in &mesh.mapped {
            self.uvs[first + index as usize] = in_repeats(place);
        }
    }

    pub(super) fn instance_bounds(&self) -> impl Iterator<Item = Bounds> {
        let points = self.positions.iter().map(|&point| Bounds { min: point.into(), max: point.into() });
        let Bounds { min, max } = points.reduce(Bounds::union).unwrap_or_default();
        self.matrices.iter().map(Mat4::from_cols_array).map(move |matrix| {
            let middle = matrix.transform_point3(min.midpoint(max));
            let reach: Vec3 = matrix.abs().transform_vector3((max - min) / 2.0);
            Bounds { min: middle - reach, max: middle + reach }
        })
    }
}

impl Bounds {
    pub(super) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }
}

/// `u` is level and `v` runs up the face, so courses of brick meet at corners and tiles lie across the slope.
fn uv(position: Point3, normal: Point3) -> Point {
    let tilt = normal.truncate().length_squared();
    let right = if tilt > 1e-4 { normal.truncate().perp().extend(0.0) / tilt.sqrt() } else { Point3::X };
    Point::new(right.dot(position), normal.cross(right).dot(position))
}
